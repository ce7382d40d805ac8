;redcode-94
;name Flint
;author Corescope
;kind stone with a clear
;strategy Scatters bombs over the core, two at a time, to kill
;strategy small enemies. Paper outbreeds bombs, so it then
;strategy sweeps twice with SPL to stun, and with DAT to kill.
;assert CORESIZE == 8000

; A long step spreads the bombs evenly from the first
; moment. As a multiple of 16 it can only reach every
; 16th cell from "aim", and the code fits in between.
stride  equ 193 ;tune 1..499
step    equ (16*stride)
throws  equ 249 ;tune 50..249
; The first cell past our code, counted from "aim".
clear   equ (last+1-aim)

        org throw

; Two aims, one in each field.
aim     dat step, 2*step

; The bombs. Their numbers steer the sweep (see Broom).
kill    dat kill-aim, clear
again   spl #kill-aim, clear
stun    spl #again-aim, clear

; "*" follows the A-field and "@" the B-field. ADD.F
; moves both aims at once. DJN counts the throws down.
throw   mov kill, *aim
        mov kill, @aim
        add.f steps, aim
        djn throw, #throws

; From here on, the A-field of "aim" picks the bomb.
        mov.a #stun-aim, aim

; This SPL feeds processes to the sweep. It needs
; neither of its numbers, so they store the steps.
steps   spl #2*step, 2*step

; ">" moves the aim on by one cell after each use.
sweep   mov *aim, >aim
        mov *aim, >aim
last    jmp sweep
