/* The design page. */
#ifndef UI_DESIGN_DESIGN_H
#define UI_DESIGN_DESIGN_H

#include "ui/table/page.h"

Page *design_create(Table *table);

#endif
