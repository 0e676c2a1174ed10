/* A check-up's attempt to solve its game. */
#ifndef LAB_CHECKUP_PROOF_H
#define LAB_CHECKUP_PROOF_H

#include "grid/grid_game.h"
#include "lab/checkup/work_budget.h"

typedef struct {
    const WorkBudget *budget;
    double seconds; /* that it may take, and then that it took */
    Result value;
    uint32_t length;
    GridGame line; /* the owner's to free */
} Proof;

/* Returns the seconds of one core that a proof of this game is worth. */
double proof_seconds(const CheckupPlan *plan);

/* Fills in the Proof that `context` points to. It can be run as a task. */
void proof_seek(void *context, const atomic_bool *own_cancel);

#endif
