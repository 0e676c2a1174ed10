/* The computer's seat in the live game. */
#ifndef REFEREE_COMPUTER_H
#define REFEREE_COMPUTER_H

#include "referee/record.h"

typedef enum { COMPUTER_THINKS, COMPUTER_ROLLS, COMPUTER_ACTS } ComputerChoice;

/* Starts on the mover's decision if need be, and returns it if it is ready, or
 * with `wait`, when it is. COMPUTER_ACTS comes with `*action`. */
ComputerChoice computer_choose(bool wait, Action *action);

/* Stops any thinking. */
void computer_stop(void);

#endif
