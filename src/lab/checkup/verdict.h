/* A check-up in a few plain sentences. */
#ifndef LAB_CHECKUP_VERDICT_H
#define LAB_CHECKUP_VERDICT_H

#include "lab/checkup/contents.h"

/* Appends the verdict of a check-up whose findings are complete. */
void write_verdict(const Checkup *checkup, Text *out);

#endif
