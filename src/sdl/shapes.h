/* Shapes with smooth edges. Lengths here are in pixels. */
#ifndef SDL_SHAPES_H
#define SDL_SHAPES_H

#include "sdl/raster.h"

/* Paints a rounded box. Straight edges fall between pixels, so that they are
 * crisp and neighbours leave no seam. */
void paint_box(const Raster *raster, Box box, Colour colour);

/* Paints a line with round ends through the points. */
void paint_line(const Raster *raster, const Point *points, size_t count,
                float thickness, Colour colour);

/* Fills the outline through the points, which may be concave. */
void paint_polygon(const Raster *raster, const Point *points, size_t count,
                   Colour colour);

#endif
