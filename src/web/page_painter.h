/* Hands a canvas's marks to the page's script to paint. */
#ifndef WEB_PAGE_PAINTER_H
#define WEB_PAGE_PAINTER_H

#include "ui/marks.h"

/* Returns the ruler of the browser's fonts. */
Ruler page_ruler(void);

/* Paints every mark, on a page that has `scale` pixels to the point. */
void page_paint(const Canvas *canvas, float scale);

#endif
