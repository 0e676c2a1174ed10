/* One game's file in the games folder, which other copies of the program may
 * be writing to as well. `Shelf shelf = {0};` has no file yet. */
#ifndef REFEREE_SAVE_SHELF_H
#define REFEREE_SAVE_SHELF_H

#include "referee/record.h"

typedef struct {
    char *path;
    Text contents; /* of the file as this program last saw it */
} Shelf;

/* Takes over a file that holds the same game as `record`, if there is one: most
 * likely the file it was `opened` from. The shelf must have none yet. */
void shelf_adopt(Shelf *shelf, const Record *record, const char *opened);

/* Writes `contents`, the text of `record`. If someone else has changed the
 * file, theirs is left alone and a new one is started. */
bool shelf_write(Shelf *shelf, const Record *record, const Text *contents,
                 Text *error);

/* Leaves the file as it is, so that the next write starts another. */
void shelf_release(Shelf *shelf);

#endif
