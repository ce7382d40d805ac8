;redcode-94
;name Evolved 4b1bc701
;author Corescope's evolver
;strategy Evolved in generation 25 of the guided run with seed 1.
;strategy It scores 235.12 against a field of 4, on every placement.
;assert CORESIZE==30

        ORG    0
        MOV.I  >-1, <-7
        MOV.I  }9, <-11
        MOV.I  <1, {-5
        MOV.I  @-1, >11
        DJN.F  @-5, $-3
        END
