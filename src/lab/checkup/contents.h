/* The inside of a check-up, for those who show it. */
#ifndef LAB_CHECKUP_CONTENTS_H
#define LAB_CHECKUP_CONTENTS_H

#include "lab/checkup/findings.h"

#endif
