;redcode-nano
;name Whisk
;author Corescope
;kind nano clear
;strategy Sweeps the core with DAT, over and over. Eighty cells
;strategy take so little time that it need not look first.
;assert CORESIZE == 80

; How far behind us the pointer is, and how far past
; us each sweep begins.
behind  equ 1 ;tune 1..6
ahead   equ 4 ;tune 1..12
nick    equ 40 ;tune 5..75
trail   equ 60 ;tune 5..75

; There is no room for a pointer, so an empty cell
; serves. It points at itself, which makes the first
; bomb land on it and set it to the bomb's B-field.
hand    equ (start-behind)

start   spl #0, {nick
sweep   mov bomb, >hand
        mov bomb, >hand

; DJN loops, and leaves a trail of damaged cells.
        djn.f sweep, {trail
bomb    dat -9, bomb+ahead-hand
