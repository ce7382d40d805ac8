//go:build !purego

// The second mover's copy of the handlers. Its turn ends the cycle.

#define SEAT      1
#define TABLE     ·secondHandlers
#define OWN_PC    R11
#define TAIL      R9
#define OTHER_PC  R10
#define END_CYCLE INCL HEAD; CMPL HEAD, STATE(duelState_end); JEQ stop

#include "duel_amd64.h"
#include "handlers_gen.h"
