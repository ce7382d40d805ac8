;redcode-94
;name Moth
;author Corescope
;kind paper
;strategy Copies itself all over the core, and every copy does
;strategy the same. DAT bombs cannot kill them fast enough,
;strategy but SPL bombs bring the swarm to a halt.
;assert CORESIZE == 8000

; How far away the two children go.
near    equ 1811 ;tune 20..7980
far     equ 3119 ;tune 20..7980
; Where each copy drops its bombs.
left    equ 2711 ;tune 20..7980
right   equ 5519 ;tune 20..7980

; Each SPL 1 doubles the processes. The eight then run
; in step, so every line below runs eight times over.
        spl 1
        spl 1
        spl 1

; Send eight processes to the child before it exists.
; They wait their turn while the MOV builds it: "}"
; steps the source along and ">" the destination.
child   spl @0, near
        mov }child, >child

; Lay two rows of eight bombs.
        mov bomb, >left
        mov bomb, }right

; Build a second child, backwards this time ("{" and
; "<" step down), and move into it.
        mov {child, <leave
leave   jmp @0, far

; An imp spiral that runs this bomb has its next two
; points damaged as well.
bomb    dat <2667, <5334
