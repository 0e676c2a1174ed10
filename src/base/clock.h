/* Going: include base/platform/system.h instead. */
#include "base/platform/system.h"
