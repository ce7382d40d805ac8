;redcode-94
;name Comet
;author Corescope
;kind stone with imps
;strategy A stone to win with and an imp spiral to survive
;strategy with. Both are copied away first, which leaves this
;strategy code behind as a decoy.
;assert CORESIZE == 8000

; The stone bombs every fifth cell. Of its own lines
; that means the bomb and a SPL that it can spare.
stride  equ 617 ;tune 1..1599
step    equ (5*stride)
; Where its DJN starts a trail of damaged cells.
trail   equ 7000 ;tune 100..7900
; Where the two parts go.
camp    equ 2000 ;tune 100..7900
nest    equ 5000 ;tune 100..7900
; The distance between imps.
hop     equ 2667

        org boot

; Copy the stone, last line first, and start it.
boot
line    for 6
        mov {from, <away
        rof
away    spl @0, camp

; The same for the imp pump.
line    for 4
        mov <from, <leave
        rof
leave   jmp @0, nest
from    dat bomb+1, imp+1

; The stone. Its SPLs keep the loop full of processes,
; so it holds its share of the turns against the imps.
        spl #0, 0
        spl #0, 0
throw   mov bomb, bomb+step
        add #step, throw
        djn.f throw, <trail
bomb    dat >-1, >1

; The pump. Each new process jumps one hop further
; than the last, and lengthens the spiral (see Helix).
pump    spl #hop, 0
        add.a pump, launch
launch  jmp imp-hop
imp     mov.i #0, hop
