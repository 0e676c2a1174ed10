/* From the evidence of a grid game's trials to its findings. */
#ifndef LAB_CHECKUP_FINDINGS_H
#define LAB_CHECKUP_FINDINGS_H

#include "lab/checkup/contents.h"

/* Adds every finding that holds, the gravest first, with an example. */
void diagnose(Checkup *checkup, const Workshop *shop);

#endif
