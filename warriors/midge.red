;redcode-tiny
;name Midge
;author Corescope
;kind tiny paper
;strategy Fills a tiny core with copies in a few hundred turns,
;strategy each of which bombs as it breeds.
;assert CORESIZE == 800

; How far away the three children and the bombs go.
one     equ 233 ;tune 10..790
two     equ 149 ;tune 10..790
three   equ 387 ;tune 10..790
target  equ 91 ;tune 10..790

; Eight processes in step, one for each line to copy.
        spl 1
        spl 1
        spl 1

; Split to a child, then build it before it runs.
elder   spl @0, one
        mov }elder, >elder

; The later children leave out the two lines above.
middle  spl @0, two
        mov }middle, >middle
        mov bomb, >target

; Build the last one backwards, and move into it.
        mov {middle, <young
young   jmp @0, three
bomb    dat <267, <534
