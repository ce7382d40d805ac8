;redcode
;name Pebble
;author Corescope
;kind dwarf
;strategy Stays put and drops a bomb on every third cell.
;strategy A process that runs a DAT dies, so DAT is the bomb.
;assert CORESIZE > 8

step    equ 3

; The bomb's B-field, its second number, is the aim.
; "#" marks a plain number. Move the aim along.
loop    add #step, bomb

; An aim of -4 to -1 points at these four lines. The
; core stores -1 as CORESIZE-1, so those are the four
; largest numbers. SLT skips the throw for them.
        slt #CORESIZE-5, bomb

; "@" follows a pointer: copy the bomb to the cell
; that its own B-field points at.
        mov bomb, @bomb
        jmp loop

bomb    dat #0, #0

        end loop
