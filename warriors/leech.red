;redcode-94
;name Leech
;author Corescope
;kind vampire
;strategy Scatters fangs: jumps that lead into a pit. An enemy
;strategy that runs one is trapped there, splitting until its
;strategy free processes starve. A sweep then kills them all.
;assert CORESIZE == 8000

; A multiple of 8, so fangs land on every eighth cell
; from "fang". The code fits in between.
stride  equ 381 ;tune 1..999
step    equ (8*stride)

        org bite

; The pit lies just behind the sweep's pointer, which
; makes it the last thing to be swept.
pit     spl #0, 0
        spl pit
        jmp pit
gate    dat 0, last+2
kill    dat <2667, last+2-gate

; The B-field is where the fang goes. The A-field is
; the way from there to the pit.
fang    jmp pit-step, step

; As the one grows, the other must shrink to match.
; Stop when the aim is back at 0, the fang itself.
bite    mov fang, @fang
        add.f steps, fang
        jmn bite, fang

; Sweep the core with DAT.
steps   spl #-step, step
sweep   mov kill, >gate
last    jmp sweep
