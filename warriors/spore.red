;redcode-nano
;name Spore
;author Corescope
;kind nano paper
;strategy A chain of three-line copies that races round the
;strategy core. Each copy then stays behind to do damage.
;assert CORESIZE == 80

step    equ 35 ;tune 5..75
trail   equ 11 ;tune 5..75
nick    equ 30 ;tune 5..75
notch   equ 50 ;tune 5..75

; Make four processes that run in step. The spare
; operands damage two distant cells.
        spl 1, <nick
        spl 1, {notch

; Split to the child, then build it before it runs.
child   spl @0, step
copy    mov }child, >child

; Go on copying. What follows us is mostly empty core,
; so this lays DATs, while DJN leaves a trail as well.
        djn.f copy, <trail
