;redcode-94
;name Helix
;author Corescope
;kind imp spiral
;strategy Three imps, a third of the core apart, each writing
;strategy the next one's instruction just in time. Many
;strategy processes follow them round, so a bomb only trims
;strategy the tail. It outlasts stones, though it seldom wins.
;assert CORESIZE == 8000

; Three hops make 8001: once round, and one cell on.
hop     equ 2667

; Double up to sixteen processes that run in step.
        spl 1
        spl 1
        spl 1
        spl 1

; Split each in two, so that the JMP and the ADD take
; turns. Each jump then lands one hop past the last.
        spl shift
launch  jmp imp
shift   add.a #hop, launch

; The processes that ran the ADD end here.
        dat 0, 0

; A "#" operand points at its own cell whatever its
; number, so damage to the A-field does no harm.
imp     mov.i #0, hop
