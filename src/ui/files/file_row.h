/* How a folder or a file looks in the files panel. */
#ifndef UI_FILES_FILE_ROW_H
#define UI_FILES_FILE_ROW_H

#include "ui/canvas.h"
#include "ui/files/file_list.h"

enum { FILE_ROW_HEIGHT = 54 };

/* Draws a row. An autosave goes by its game, and any other file by its name. */
void draw_file_row(Canvas *canvas, Rect rect, FileRow *row, bool is_autosave);

#endif
