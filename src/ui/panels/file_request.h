/* What the files panel was asked to do with a file, and the doing of it. */
#ifndef UI_PANELS_FILE_REQUEST_H
#define UI_PANELS_FILE_REQUEST_H

#include "referee/save/game_file.h"
#include "ui/desk.h"

typedef enum { TO_OPEN, TO_SAVE, TO_EXPORT } FilePurpose;

/* Zeroed but for `desk`, it is a request to open a file. */
typedef struct {
    FilePurpose purpose;
    Desk *desk;
    Rules *rules; /* with `position`, for a diagram */
    Position position;
    /* What stopped the last try, or nothing. If the user can overrule it,
     * `offer` is the label for that. */
    Text obstacle;
    const char *offer;
    char *path;
    OpenedGame opened;
} FileRequest;

/* Returns the extensions of the files that matter, the one to write first, and
 * then NULL. */
const char *const *file_request_extensions(const FileRequest *request);

/* Returns the path in `folder` to offer for writing, to free(). */
char *file_request_usual_path(const FileRequest *request, const char *folder);

/* Carries out the request on the file at `path`, or else sets the obstacle. */
bool file_request_try(FileRequest *request, const char *path);

/* Likewise opens the record of a game that is in `text`. */
bool file_request_try_text(FileRequest *request, const char *text);

/* Takes the offer: replaces the file, or opens a damaged one's good part. */
bool file_request_confirm(FileRequest *request);

/* Forgets the obstacle and its offer. */
void file_request_dismiss(FileRequest *request);

/* Releases the memory and leaves a request to open a file. */
void file_request_free(FileRequest *request);

#endif
