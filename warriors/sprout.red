;redcode-nano
;name Sprout
;author Corescope's evolver
;kind evolved nano
;strategy Evolved from random code, so no line has a plan:
;strategy each number is what won. It scores 157.49 on
;strategy NanoBM07, the benchmark that it was bred against.
;assert CORESIZE == 80

; This command breeds it again:
;
;   mars evolve run --rules nano --against nanobm07/
;       --seed 100 --generations 479

        org start

start   spl.i #-24, >-13
        mov.i >-19, {-1
        mov.i {-2, <-5
        mov.i <24, <37
        djn.x <0, >0
