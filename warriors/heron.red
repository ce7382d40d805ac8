;redcode-94
;name Heron
;author Corescope
;kind scanner
;strategy Looks for cells that are not empty and covers them
;strategy with SPL, which slows the enemy to a crawl. Then it
;strategy wipes the core with DAT. The answer to paper.
;assert CORESIZE == 8000

; How far the eye moves, and where it begins.
step    equ 2719 ;tune 1..7999
first   equ 3000 ;tune 100..7900
; How often to pass our own code before the wipe.
passes  equ 22 ;tune 3..40

        org look

; The B-field points at the cell that we are watching.
; The gap below keeps it away from the busy code.
eye     dat 0, first
        dat 0, 0
        dat 0, 0
        dat 0, 0
kill    dat <2667, last+2-eye

; Lay SPL from the find onwards, until the next cell
; is empty.
strike  mov stun, >eye
        jmn.f strike, @eye

; Move on while both numbers of the cell are 0.
scan    add #step, eye
look    jmz.f scan, @eye

; A small pointer means that we have found ourselves.
; SLT then skips the strike, and DJN counts the pass.
        slt eye, #last+1-eye
        jmp strike
        djn scan, #passes

; Point the wipe just past our code.
        mov kill, eye

; The bomb is all zeros, so the scan ignores it. Here
; it also feeds processes to the wipe.
stun    spl #0, 0
wipe    mov kill, >eye
last    jmp wipe
