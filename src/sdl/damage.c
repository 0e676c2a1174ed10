#include "sdl/damage.h"

#include "base/hash.h"
#include "base/memory.h"
#include "base/random.h"

#include <stdlib.h>
#include <string.h>

enum { TILE_PIXELS = 32 };

/* Field by field, since the padding in a struct may hold anything. */
static uint64_t hash_mark(const Mark *mark, SDL_Rect reach) {
    const DiePose *die = &mark->die;
    const float numbers[] = {(float)mark->kind, mark->radius, mark->thickness,
                             (float)mark->face, mark->size,   die->lift,
                             die->face,         die->spin,    die->tumble,
                             die->heading};
    uint64_t hash = hash_bytes(0, numbers, sizeof numbers);
    hash = hash_bytes(hash, &reach, sizeof reach);
    hash = hash_bytes(hash, &mark->rect, sizeof mark->rect);
    hash = hash_bytes(hash, &mark->colour, sizeof mark->colour);
    hash = hash_bytes(hash, mark->points, mark->point_count * sizeof(Point));
    return hash_bytes(hash, mark->text, mark->text ? strlen(mark->text) : 0);
}

static void add_mark(Damage *damage, SDL_Rect reach, uint64_t hash) {
    const int last_column =
        SDL_min((reach.x + reach.w - 1) / TILE_PIXELS, damage->columns - 1);
    const int last_row =
        SDL_min((reach.y + reach.h - 1) / TILE_PIXELS, damage->rows - 1);
    for (int y = reach.y / TILE_PIXELS; y <= last_row; y++)
        for (int x = reach.x / TILE_PIXELS; x <= last_column; x++) {
            uint64_t *tile = &damage->tiles[y * damage->columns + x];
            *tile = scramble(*tile + hash);
        }
}

/* Returns one row's tiles, from the first that changed to the last. */
static SDL_Rect changed_strip(const Damage *damage, const uint64_t *earlier,
                              int row) {
    const int base = row * damage->columns;
    int first = 0, end = damage->columns;
    while (earlier && first < end &&
           earlier[base + first] == damage->tiles[base + first])
        first++;
    while (earlier && first < end &&
           earlier[base + end - 1] == damage->tiles[base + end - 1])
        end--;
    return (SDL_Rect){first * TILE_PIXELS, row * TILE_PIXELS,
                      (end - first) * TILE_PIXELS, TILE_PIXELS};
}

static void add_part(Damage *damage, SDL_Rect strip) {
    if (damage->part_count > 0) {
        SDL_Rect *above = &damage->parts[damage->part_count - 1];
        if (above->x == strip.x && above->w == strip.w &&
            above->y + above->h == strip.y) {
            above->h += strip.h;
            return;
        }
    }
    damage->parts[damage->part_count++] = strip;
}

void damage_find(Damage *damage, const Painter *painter, const Canvas *canvas,
                 const SDL_Surface *surface) {
    Damage earlier = *damage;
    const int columns = surface->w / TILE_PIXELS + 1;
    const int rows = surface->h / TILE_PIXELS + 1;
    *damage = (Damage){
        .tiles = allocate((size_t)columns * (size_t)rows, sizeof(uint64_t)),
        .columns = columns,
        .rows = rows,
        .parts = allocate((size_t)rows, sizeof(SDL_Rect))};
    for (size_t i = 0; i < canvas->mark_count; i++) {
        const SDL_Rect reach = painter_reach(painter, &canvas->marks[i]);
        add_mark(damage, reach, hash_mark(&canvas->marks[i], reach));
    }
    for (int row = 0; row < rows; row++) {
        const SDL_Rect strip = changed_strip(damage, earlier.tiles, row);
        SDL_Rect visible;
        if (SDL_IntersectRect(&strip, &surface->clip_rect, &visible))
            add_part(damage, visible);
    }
    damage_free(&earlier);
}

void damage_free(Damage *damage) {
    free(damage->tiles);
    free(damage->parts);
    *damage = (Damage){0};
}
