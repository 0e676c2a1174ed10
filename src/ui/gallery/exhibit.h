/* One game in the gallery: its words, and the moment that is its picture. It is
 * read only when someone looks at it. */
#ifndef UI_GALLERY_EXHIBIT_H
#define UI_GALLERY_EXHIBIT_H

#include "referee/catalogue.h"
#include "ui/canvas.h"

typedef enum {
    EXHIBIT_SHIPPED,
    EXHIBIT_OWN,        /* a rules file of the user's, or rules in C */
    EXHIBIT_INVITATION, /* to invent one */
    EXHIBIT_SAVED
} ExhibitKind;

/* The first three members are given, and the rest start zeroed. */
typedef struct {
    ExhibitKind kind;
    char *source; /* for game_load(), or a saved game's path */
    Text about;   /* for a file, its own takes the place of this */

    bool is_read;
    Text title;
    Text line;    /* to go under the title */
    Text problem; /* why it does not load, if so */
    unsigned families;
    bool is_finished;

    bool is_loaded;
    Game game; /* zeroed unless it is loaded, and could be */
    State state;
} Exhibit;

/* Gives it its words and families, which it keeps, unless it has them. */
void exhibit_read(Exhibit *exhibit);

/* Gives it its game and state too, and tells whether it has them. */
bool exhibit_load(Exhibit *exhibit);

/* Gives up the game, whose compiled rules are large. */
void exhibit_unload(Exhibit *exhibit);

/* Leaves it zeroed. */
void exhibit_free(Exhibit *exhibit);

/* Loads it, and draws its picture in the middle of `room`. */
void draw_exhibit(Canvas *canvas, Rect room, Exhibit *exhibit);

#endif
