/* The gallery page. */
#ifndef UI_GALLERY_GALLERY_H
#define UI_GALLERY_GALLERY_H

#include "ui/table/page.h"

Page *gallery_create(Table *table);

#endif
