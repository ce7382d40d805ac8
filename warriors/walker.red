;redcode
;name Walker
;author Corescope
;kind imp
;strategy Copies itself one cell ahead, then runs the copy.
;strategy Hard to hit, but it ties far more than it wins:
;strategy an enemy that it runs over becomes an imp too.
;assert CORESIZE > 1

; Every address counts from the instruction that holds
; it: 0 is this cell and 1 is the next. The core is a
; ring, so the walk never ends.
walk    mov 0, 1

        end walk
