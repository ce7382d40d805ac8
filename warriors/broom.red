;redcode-94
;name Broom
;author Corescope
;kind core clear
;strategy Overwrites the whole core, cell by cell, for ever.
;strategy The first sweep lays SPL, which bogs the enemy down
;strategy in useless processes. The rest lay DAT, which kills.
;assert CORESIZE == 8000

; Where the first sweep begins.
first   equ 120 ;tune 20..4000
; The first cell past our code, counted from "hand".
clear   equ (last+1-hand)

        org start

; The A-field points at the bomb in use, and the
; B-field at the next cell to sweep.
hand    dat stun, first

; A sweep ends when it comes round to "hand" and drops
; a bomb on that too. So each bomb carries the orders
; for the next sweep: which bomb, and where to begin.
kill    dat kill-hand, clear
stun    spl #kill-hand, clear

; SPL #0 starts a new process every time it runs, so
; the sweep goes on even if one of them dies.
start   spl #0, 0

; "*" follows an A-field. ">" follows a B-field and
; then adds 1 to it.
sweep   mov *hand, >hand
        mov *hand, >hand
last    jmp sweep
