;redcode-nano
;name Sprout
;author Corescope's evolver
;kind evolved nano
;strategy Evolved from random code, so no line has a plan:
;strategy each number is what won. It scores 169.48 on
;strategy NanoBM07, the benchmark that it was bred against.
;assert CORESIZE == 80

; This command breeds it again:
;
;   mars evolve run --rules nano --against nanobm07/
;       --seed 3 --generations 3470

        org start

start   spl.ab #19, <-2
        mov.i <-35, {-1
        mov.i <30, <-4
        mov.i {-1, <-37
        djn.x $-2, <-27
