;redcode-94
;name Moth
;author Corescope
;kind paper
;strategy Copies itself all over the core.
;assert CORESIZE == 8000

        spl 1
        spl 1
copy    spl @0, 1811
        mov }copy, >copy
        mov bomb, >2711
bomb    dat <1, 1
