;redcode-94
;name Glance
;author Corescope
;kind quickscan
;strategy Checks 64 cells in its first 35 turns, to catch a
;strategy large enemy before it has set itself up. It bombs
;strategy any find, and carries on as paper either way.
;assert CORESIZE == 8000

; The scan looks at cells this far apart.
gap     equ 102 ;tune 60..118
first   equ 367 ;tune 150..400
; The bombs' spacing, and how many pairs to throw.
spread  equ 8 ;tune 2..12
pairs   equ 10 ;tune 4..20
; The paper's steps and target.
one     equ 702 ;tune 20..7980
two     equ 1499 ;tune 20..7980
three   equ 4635 ;tune 20..7980
target  equ 5877 ;tune 20..7980

        org scan

; The paper (see Moth), with three children a copy.
paper   spl 1
        spl 1
        spl 1
elder   spl @0, one
        mov }elder, >elder
middle  spl @0, two
        mov }middle, >middle
        mov bomb, >target
        mov {middle, <young
young   jmp @0, three
bomb    dat <2667, <5334

; A loop would waste turns on adding and jumping, so
; FOR writes every look out. SNE and SEQ check four
; cells in two turns, and let the MOV note the place
; only if a pair differs. Each row ends with a JMN
; that acts on the note.
spot    equ (found+first+gap*(16*row+4*col-20))
scan
row     for 4
col     for 4
        sne spot, spot+gap
        seq spot+2*gap, spot+3*gap
        mov #spot-found, found
        rof
        jmn which, found
        rof
        jmp paper

; Which of the four cells was it?
next    add #gap, found
which   jmn.f attack, @found
        djn next, #4
        jmp paper

; Bomb outwards from it, in both directions.
attack  mov.ba found, found
throw   mov bomb, @found
        add.f apart, found
        mov bomb, *found
        djn throw, #pairs
        jmp paper

apart   dat -spread, spread
found   dat 0, 0
