;redcode-94
;name Janus
;author Corescope
;kind P-switcher
;strategy Has two faces, a paper and a scanner. It keeps the
;strategy one that won the last round, and otherwise turns to
;strategy the other. P-space is its memory between rounds.
;assert CORESIZE == 8000 && PSPACESIZE > 1

; The scanner's numbers (see Heron).
step    equ 2755 ;tune 1..7999
first   equ 5722 ;tune 100..7900
passes  equ 44 ;tune 5..60
; The paper's numbers (see Moth).
near    equ 1811 ;tune 20..7980
far     equ 3119 ;tune 20..7980
left    equ 7099 ;tune 20..7980
right   equ 5558 ;tune 20..7980
; The P-space cell that remembers the face.
memory  equ 1

        org think

; Face 0: the scanner.
eye     dat 0, first
        dat 0, 0
        dat 0, 0
        dat 0, 0
kill    dat <2667, last+2-eye
strike  mov stun, >eye
        jmn.f strike, @eye
scan    add #step, eye
look    jmz.f scan, @eye
        slt eye, #bomb+1-eye
        jmp strike
        djn scan, #passes
        mov kill, eye
stun    spl #0, 0
wipe    mov kill, >eye
last    jmp wipe
        dat 0, 0

; P-space cell 0 holds the last round's result: 0 for
; a loss, 1 for a win, 2 for a tie, and -1 at first.
think   ldp #0, result
        ldp #memory, face

; After anything but a win, add 1 to the face.
result  seq #1, #0
        add #1, face
        mod #2, face
        stp face, #memory
face    jmz look, #0

; Face 1: the paper.
        spl 1
        spl 1
        spl 1
child   spl @0, near
        mov }child, >child
        mov bomb, >left
        mov bomb, }right
        mov {child, <leave
leave   jmp @0, far
bomb    dat <2667, <5334
