/* Finds the parts of a window that differ from its last frame, so that only
 * those are painted. The window is cut into tiles, and each tile keeps a hash
 * of the marks that touch it. */
#ifndef SDL_DAMAGE_H
#define SDL_DAMAGE_H

#include "sdl/painter.h"

/* Zeroed, it takes the whole of the next frame to have changed. */
typedef struct {
    uint64_t *tiles;
    int columns, rows;
    SDL_Rect *parts; /* what changed; they do not overlap */
    int part_count;
} Damage;

/* Sets the parts in which `canvas` differs from the one before it. The surface
 * must have kept its size since damage_free(). */
void damage_find(Damage *damage, const Painter *painter, const Canvas *canvas,
                 const SDL_Surface *surface);

/* Forgets the last frame, so that all of the next is painted. */
void damage_free(Damage *damage);

#endif
