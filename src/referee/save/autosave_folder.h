#include "referee/save/recent.h"
