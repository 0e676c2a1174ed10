#include "grid/strategy.h"
