;redcode-94
;name Sling
;author Corescope
;kind stone
;strategy Scatters bombs over the core, two at a time, then
;strategy sweeps up whatever they missed. Small and quick:
;strategy good against scanners, poor against paper.
;assert CORESIZE == 8000

; A long step spreads the bombs evenly from the first
; moment. As a multiple of 10 it can only reach every
; tenth cell from "aim", and the code fits in between.
stride  equ 309 ;tune 1..799
step    equ (10*stride)
throws  equ 399 ;tune 250..399

        org throw

; Two aims, one in each field.
aim     dat step, 2*step
bomb    dat <2667, last+2-aim

; "*" follows the A-field and "@" the B-field. ADD.F
; moves both aims at once. DJN counts the throws down.
throw   mov bomb, *aim
        mov bomb, @aim
        add.f steps, aim
        djn throw, #throws

; The sweep. This SPL feeds it processes, and its two
; numbers, which it does not need, store the steps.
steps   spl #2*step, 2*step

; ">" moves the pointer on after each use. The sweep
; ends by bombing its own pointer, which resets it.
sweep   mov bomb, >aim
last    djn.f sweep, >aim
