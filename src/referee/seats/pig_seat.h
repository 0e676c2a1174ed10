#ifndef REFEREE_SEATS_PIG_SEAT_H
#define REFEREE_SEATS_PIG_SEAT_H

#include "ai/pig/solver.h"

const PigSolution *pig_solution_for(PigRules rules);

#endif
