// The duel's steps on amd64: see duel.h. An address counts cells.

// Registers that last through a slice.
#ifdef FIRST_MOVER
#define OWN_PC   R10
#define OTHER_PC R11
#define TAIL     R8
#define COMING   BP  // the handler of the instruction at OTHER_PC
#define GOING    R14 // the other seat's COMING, which is free until PASS fills it
#define END_CYCLE
#else
#define OWN_PC    R11
#define OTHER_PC  R10
#define TAIL      R9
#define COMING    R14
#define GOING     BP
#define END_CYCLE INCL HEAD; CMPL HEAD, STATE(duelState_end); JEQ stop
#endif
#define BASE       DI  // the core's end
#define HEAD       SI  // the head of both queues, which counts the cycles
#define MINUS_SIZE R12 // also the address of cell 0

// Registers that last through an instruction. AX and DX are scratch once the operands are read.
#define SOURCE  R13 // where the A operand leads
#define X_0     R13 // what is read there; no opcode needs both the address and the content
#define X_1     GOING
#define TARGET  R15 // where the B operand leads
#define Y_0     BX  // what is read there
#define Y_1     CX
#define POINTER AX  // the cell through which an indirect operand goes
#define SPARE   DX  // a pointer's number, kept for later

#define A duelCell_a
#define B duelCell_b
#define SLOT(i, ahead) (duelState_queue-duelState_size+8*ahead+4*SEAT)(BASE)(i*8)

#define HANDLER(name) TEXT name<>(SB), NOSPLIT|NOFRAME, $0; PCALIGN $64;

#define LOAD(cell, field, r)  MOVWLZX field(BASE)(cell*8), r
#define LOAD_CELL(cell, r)    MOVQ (BASE)(cell*8), r
#define STORE(r, cell, field) MOVW r, field(BASE)(cell*8)

// OFFSET turns the number in r into the address that lies so far beyond another.
#define OFFSET(r, from, scratch) ADDQ from, r; LEAQ (r)(MINUS_SIZE*1), scratch; CMOVQCS scratch, r
#define DECREMENT(r)             SUBL $1, r; CMOVLCS STATE(duelState_last), r

// Under limits. FOLD brings the offset in r within reach, by one of the state's two tables.
// FROM_PC turns an offset from a pointer into one from the instruction.
#define FOLD(table, r)               MOVWLZX (table-duelState_size+2*const_duelCore)(BASE)(r*2), r
#define FROM_PC(offset, pointer, to) LEAQ (offset)(pointer*1), to; SUBQ OWN_PC, to
#define SAME(from, to)               MOVL from, to
#define PLUS(from, to)               ADDL from, to

// A postincrement is worked out before its operand is read, and stored afterwards.
#define INCREMENT(r) LEAL 1(r), SPARE
#define STORE_INCREMENT(cell, field) \
	CMPL SPARE, STATE(duelState_size); CMOVLEQ STATE(duelState_zero), SPARE; STORE(SPARE, cell, field)

// Turns.

#define LOOK_UP(pc, seat, to) \
	MOVL duelCell_word(BASE)(pc*8), AX; \
	MOVQ (duelState_handlers-duelState_size+8*const_wordCount*(seat))(BASE)(AX*8), to

// PASS looks up this seat's next instruction a turn ahead. When the jump to it is
// mispredicted, as three in ten are, the processor then finds out without waiting for memory.
#define PASS MOVLQSX SLOT(HEAD, 1), OWN_PC; LOOK_UP(OWN_PC, SEAT, GOING); END_CYCLE; JMP COMING

// ADVANCE nearly always takes its branch. That is 7% faster than a conditional move, or than a
// branch that is seldom taken.
#define ADVANCE ADDQ $1, OWN_PC; JNE 2(PC); MOVQ MINUS_SIZE, OWN_PC

#define JUMP(address) MOVL address, SLOT(TAIL, 0); INCL TAIL; PASS
#define DIE           LEAL 1(HEAD), AX; CMPL AX, TAIL; JEQ dead; PASS; dead: MOVL $(SEAT+1), STATE(duelState_loser); RET

// Operations on one pair of fields.

#define OP_ADD(x, y, to, field) ADDL x, y; MOVL y, AX; ADDL MINUS_SIZE, AX; CMOVLCS AX, y; STORE(y, to, field)
#define OP_SUB(x, y, to, field) MOVL y, AX; SUBL MINUS_SIZE, AX; SUBL x, AX; SUBL x, y; CMOVLCS AX, y; STORE(y, to, field)
#define OP_MUL(x, y, to, field) MOVL x, AX; MULL y; DIVL STATE(duelState_size); STORE(DX, to, field)
#define DIVIDE(x, y, result, to, field, byZero) \
	TESTL x, x; JEQ byZero; MOVL y, AX; XORL DX, DX; DIVL x; STORE(result, to, field); byZero:
#define OP_DIV(x, y, to, field, byZero) DIVIDE(x, y, AX, to, field, byZero)
#define OP_MOD(x, y, to, field, byZero) DIVIDE(x, y, DX, to, field, byZero)
#define DECREMENT_FIELD(cell, field) LOAD(cell, field, AX); DECREMENT(AX); STORE(AX, cell, field)
#define DIFFER(x, y)                 XORQ x, y
#define UNLESS_LESS(x, y)            CMPL x, y; JCC next

// PSPACE points AX at the seat's P-space cell with this index.
#define PSPACE(index) \
	MOVL index, AX; XORL DX, DX; DIVL STATE(duelState_pspaceSize); \
	MOVQ STATE(duelState_pspace+8*SEAT), AX; LEAQ (AX)(DX*4), AX; \
	TESTL DX, DX; CMOVQEQ STATE(duelState_result+8*SEAT), AX
#define OP_LDP(x, y, to, field) PSPACE(x); MOVL (AX), AX; STORE(AX, to, field)
#define OP_STP(x, y, to, field) PSPACE(y); MOVL x, (AX)

// Endings.

// COPY is the only step that changes a word, and so the only one that can outdate COMING.
#define COPY(to) \
	MOVQ X_0, (BASE)(to*8); CMPQ to, OTHER_PC; JEQ outdated; next: NEXT; \
	outdated: LOOK_UP(OTHER_PC, 1-SEAT, COMING); JMP next

// SPLIT always writes both processes, and counts the second only if the limit allows it.
#define SPLIT(address) \
	MOVL address, SLOT(TAIL, 1); ADVANCE; MOVL OWN_PC, SLOT(TAIL, 0); \
	MOVL STATE(duelState_processes), AX; ADDL HEAD, AX; CMPL TAIL, AX; ADCL $1, TAIL; PASS

#define NEXT_IF_ZERO(r, s)     ORQ r, s; JEQ next
#define NEXT_UNLESS_ZERO(r, s) ORQ r, s; JNE next
#define TIMES(r, s)            IMULL r, s

// A word without a handler of its own takes two: one for its modes, which keeps copies of both
// cells in the state, and one for its operation, which reads those.
#define KEEP(cell, copy)  MOVQ (BASE)(cell*8), X0; MOVQ X0, STATE(copy)
#define KEPT(copy, r)     MOVQ $((copy-duelState_size)/8), r
#define OPERATE(from, to) \
	MOVQ from, SOURCE; MOVQ to, TARGET; MOVL duelCell_word(BASE)(OWN_PC*8), AX; SHRL $6, AX; \
	JMP (duelState_operations-duelState_size+8*const_operationCount*SEAT)(BASE)(AX*8)

#ifdef FIRST_MOVER
// func runDuel(state *duelState)
// The frame makes the assembler save BP, which the handlers use.
TEXT ·runDuel(SB), NOSPLIT, $8-8
	MOVQ    state+0(FP), BASE
	ADDQ    $duelState_size, BASE
	MOVL    STATE(duelState_size), MINUS_SIZE
	NEGQ    MINUS_SIZE
	MOVL    STATE(duelState_head), HEAD
	MOVL    STATE(duelState_tails), TAIL
	MOVL    STATE(duelState_tails+4), R9
	MOVLQSX SLOT(HEAD, 0), OWN_PC
	MOVLQSX (duelState_queue-duelState_size+4)(BASE)(HEAD*8), OTHER_PC
	LOOK_UP(OWN_PC, 0, DX)
	LOOK_UP(OTHER_PC, 1, COMING)
	CALL    DX
	MOVL    HEAD, STATE(duelState_head)
	MOVL    TAIL, STATE(duelState_tails)
	MOVL    R9, STATE(duelState_tails+4)
	RET
#endif
