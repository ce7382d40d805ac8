;redcode-94
;name Evolved 074ed7d9
;author Corescope's evolver
;strategy Evolved in generation 0 of the unguided run with seed 1.
;strategy It scores 259.52 against a field of 4, on every placement.
;assert CORESIZE==30

        ORG    0
        MOV.I  <-14, }3
        DJN.F  #-5, {-5
        MOV.I  *0, $15
        DJN.F  @7, }14
        MOV.I  @11, <14
        END
