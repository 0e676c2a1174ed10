/* The gallery page: every game as a picture, to choose from. It holds nothing,
 * and reads nothing, while another page is shown. */
#ifndef UI_GALLERY_GALLERY_H
#define UI_GALLERY_GALLERY_H

#include "ui/table/page.h"

Page *gallery_create(Table *table);

#endif
