;redcode-nano
;name Spore
;author Corescope
;kind nano paper
;strategy A chain of three-line copies that races round the
;strategy core, overwriting whatever lies in its way.
;assert CORESIZE == 80

step    equ 23 ;tune 5..75
target  equ 11 ;tune 5..75
nick    equ 30 ;tune 5..75
notch   equ 50 ;tune 5..75

; Make four processes that run in step. The spare
; operands damage two distant cells.
        spl 1, <nick
        spl 1, {notch

; Split to the child, then build it before it runs.
child   spl @0, step
        mov }child, >child

; The cell after this one is empty, and so a DAT.
; Throw it, then run into it: the child carries on.
        mov 1, <target
