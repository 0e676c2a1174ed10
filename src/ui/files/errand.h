/* What the files panel was asked to do with a file, and the doing of it. */
#ifndef UI_FILES_ERRAND_H
#define UI_FILES_ERRAND_H

#include "referee/record.h"
#include "ui/desk.h"

typedef enum { ERRAND_OPEN, ERRAND_SAVE, ERRAND_EXPORT } ErrandKind;

/* Zeroed but for `desk`, it is an errand to open a file. */
typedef struct {
    ErrandKind kind;
    Desk *desk;
    Rules *rules; /* with `position`, for a diagram */
    Position position;
    /* What stopped the last try, or nothing. If the user can overrule it,
     * `offer` is the label for that. */
    Text obstacle;
    const char *offer;
    char *path;
    Record good_part;
} Errand;

/* Returns the extensions of the files that matter, the one to write first, and
 * then NULL. */
const char *const *errand_extensions(const Errand *errand);

/* Returns a free name in `folder` to write to, for the caller to free(). */
char *errand_usual_path(const Errand *errand, const char *folder);

/* Does the errand with the file at `path`, or else sets the obstacle. */
bool errand_try(Errand *errand, const char *path);

/* Takes the offer: replaces the file, or opens a damaged one's good part. */
bool errand_insist(Errand *errand);

/* Forgets the obstacle. */
void errand_dismiss(Errand *errand);

/* Releases the memory and leaves an errand to open a file. */
void errand_free(Errand *errand);

#endif
