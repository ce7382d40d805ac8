;redcode-94
;name Flint
;author Corescope
;kind stone
;strategy Bombs every fourth cell.
;assert CORESIZE == 8000

step    equ 2924

        spl #0, 0
loop    add #step, throw
throw   mov bomb, bomb
        djn.f loop, <-20
        dat 0, 0
bomb    dat <1, 1
