//go:build !purego

// The first mover's copy of the handlers, and the way in and out of both.

#define SEAT     0
#define TABLE    ·firstHandlers
#define OWN_PC   R10
#define TAIL     R8
#define OTHER_PC R11
#define END_CYCLE

#include "duel_amd64.h"
#include "handlers_gen.h"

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
	LOOK_UP(OWN_PC, 0)
	MOVQ    COMING, DX
	LOOK_UP(OTHER_PC, 1)
	CALL    DX
	MOVL    HEAD, STATE(duelState_head)
	MOVL    TAIL, STATE(duelState_tails)
	MOVL    R9, STATE(duelState_tails+4)
	RET
