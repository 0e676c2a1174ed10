/* Finding the fonts that are installed. */
#ifndef SDL_FONT_FILES_H
#define SDL_FONT_FILES_H

#include "base/text.h"
#include "ui/canvas.h"

/* One more than the views' faces: it has the symbols that those lack. */
enum { FACE_SYMBOLS = FACE_MONO + 1, FACE_COUNT };

typedef struct {
    char *path; /* the caller's to free(), or NULL if there is no font at all */
    long index; /* of the face within the file */
} FontFile;

/* Returns Parlour's own choice for `face`, or else the nearest there is. */
FontFile font_file(int face);

#endif
