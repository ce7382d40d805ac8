;redcode-tiny
;name Grit
;author Corescope
;kind tiny stone
;strategy A short burst of bombs, then a sweep. A tiny core is
;strategy swept so soon that the bombs need only a head start.
;assert CORESIZE == 800

; Bombs land on every tenth cell from "aim", and the
; code fits in between.
stride  equ 31 ;tune 1..79
step    equ (10*stride)
throws  equ 35 ;tune 10..39

        org throw

; Two aims. The B-field later leads the sweep.
aim     dat step, 2*step
bomb    dat <267, last+2-aim

; Throw at both aims, move them on, and count down.
throw   mov bomb, *aim
        mov bomb, @aim
        add.f steps, aim
        djn throw, #throws

; The sweep resets its pointer by bombing it.
steps   spl #2*step, 2*step
sweep   mov bomb, >aim
last    djn.f sweep, >aim
