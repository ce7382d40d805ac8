;redcode-94
;name Osprey
;author Corescope
;kind one-shot scanner
;strategy Scans fast until it sees anything at all, then dives
;strategy once: a core clear that starts on the spot. Two
;strategy sweeps of SPL stun the enemy, and DAT finishes it.
;assert CORESIZE == 8000

; How far the scan moves, and where it begins.
step    equ 24 ;tune 1..7999
first   equ 200 ;tune 50..7900
; The distance between the two cells compared.
gap     equ 8 ;tune 4..20
; Where the scan lays its false trail.
trail   equ 7059 ;tune 100..7900
clear   equ (last+1-eyes)

        org look

; Two pointers for the scan. In the dive, the A-field
; picks the bomb and the B-field is the target.
eyes    dat first+gap, first

; A sweep ends by bombing "eyes", so each bomb's
; A-field names the bomb for the sweep after it.
kill    dat kill-eyes, clear
again   spl #kill-eyes, clear
stun    spl #again-eyes, clear

; Empty cells are all alike, so two cells that differ
; mean a find. A find at the first SNE skips the ADD,
; and so is a find at the second too.
scan    add.f steps, eyes
look    sne *eyes, @eyes
        add.f steps, eyes
        sne *eyes, @eyes

; DJN loops, and marks a cell for other scanners to
; waste their time on.
        djn.f scan, <trail

; The dive: pick the first bomb and sweep (see Broom).
; The last DJN damages more cells as it loops.
        mov.a #stun-eyes, eyes
steps   spl #step, step
sweep   mov *eyes, >eyes
        mov *eyes, >eyes
last    djn.f sweep, {eyes-30
