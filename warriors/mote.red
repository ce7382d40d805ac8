;redcode-nano
;name Mote
;author Corescope
;kind nano stone
;strategy Bombs every fifth cell, so no five-line warrior is
;strategy missed, and damages other cells on the way.
;assert CORESIZE == 80

; Every multiple of 5 keeps the bombs off our code.
stride  equ 7 ;tune 1..15
step    equ (5*stride)
first   equ 5 ;tune 1..15
nick    equ 30 ;tune 5..75
trail   equ 60 ;tune 5..75

; With five lines, no operand can be idle. This "<"
; takes 1 from a distant cell every time it runs.
        spl #0, <nick

; The aim starts level with the bomb, so the only line
; of ours that it ever hits is the bomb itself.
throw   mov bomb, bomb+5*first
        add #step, throw

; DJN loops, and leaves a trail of damaged cells.
        djn.f throw, <trail
bomb    dat <1, <-1
