;redcode-tiny
;name Wren
;author Corescope
;kind tiny scanner
;strategy Compares pairs of cells until two differ, then sweeps
;strategy from there: SPL to stun, and DAT to kill.
;assert CORESIZE == 800

; The sweep begins where the scan stops, which must not
; be in our own code. Multiples of 16 step over it.
stride  equ 3 ;tune 1..49
step    equ (16*stride)
lead    equ 2 ;tune 1..49
first   equ (16*lead)
; The distance between the two cells compared.
gap     equ 8 ;tune 3..14
; Where the scan lays a false trail.
trail   equ 700 ;tune 30..770
clear   equ (last+1-eyes)

        org look

; Two pointers for the scan. In the sweep, the A-field
; picks the bomb and the B-field is the target.
eyes    dat first+gap, first

; A sweep ends by bombing "eyes", so each bomb's
; A-field names the bomb for the sweep after it.
kill    dat kill-eyes, clear
again   spl #kill-eyes, clear
stun    spl #again-eyes, clear

; SNE leaves the loop when the two cells differ.
scan    add.f steps, eyes
look    sne *eyes, @eyes
        djn.f scan, <trail

; Pick the first bomb, and sweep from the find.
        mov.a #stun-eyes, eyes
steps   spl #step, step
sweep   mov *eyes, >eyes
        mov *eyes, >eyes
last    djn.f sweep, {eyes-20
