;redcode-94
;name Evolved 96b3bc43
;author Corescope's evolver
;strategy Evolved in generation 0 of the unguided run with seed 1.
;strategy It scores 54.17 against a field of 4, on every placement.
;assert CORESIZE==30

        ORG    0
        SPL.B  <-11, $1
        SPL.B  }-11, <1
        DJN.F  @-1, {3
        SPL.B  $0, <-1
        DJN.F  <2, }4
        END
