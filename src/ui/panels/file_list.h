/* The rows of the files panel: what is in a folder. */
#ifndef UI_PANELS_FILE_LIST_H
#define UI_PANELS_FILE_LIST_H

#include "ui/canvas.h"
#include "ui/gallery/exhibit.h"

typedef struct {
    char *path;
    bool is_folder;
    double modified; /* seconds since 1970 */
    Exhibit game;    /* zeroed unless it is a saved game */
} FileRow;

/* Zeroed, it is empty. */
typedef struct {
    FileRow *rows;
    size_t count, capacity;
} FileList;

/* Replaces the rows with a folder's folders, and then its files that end in one
 * of the `extensions`, which end with NULL. On failure the rows stay. */
bool file_list_folder(FileList *list, const char *folder,
                      const char *const *extensions, Text *error);

enum { FILE_ROW_HEIGHT = 54 };

/* Draws a row, reading a saved game the first time. */
void draw_file_row(Canvas *canvas, Rect rect, FileRow *row);

/* Releases the rows and leaves the list empty. */
void file_list_free(FileList *list);

#endif
