#include "ui/panels/file_list.h"

#include "base/memory.h"
#include "base/paths.h"
#include "base/platform/system.h"
#include "base/words.h"
#include "referee/save/save.h"
#include "ui/theme.h"

#include <stdlib.h>

enum { PADDING = 5, FACTS_WIDTH = 150 };

static bool is_wanted(const char *name, const char *const *extensions) {
    while (*extensions && !has_suffix(name, *extensions))
        extensions++;
    return *extensions != NULL;
}

static void add_entry(FileList *list, const char *folder, FolderEntry entry) {
    FileRow row = {path_join(folder, entry.name), entry.is_folder,
                   .modified = entry.modified};
    if (!row.is_folder && has_suffix(row.path, SAVE_EXTENSION))
        row.game = (Exhibit){EXHIBIT_SAVED, .source = copy_string(row.path)};
    list->rows =
        reserve(list->rows, &list->capacity, list->count + 1, sizeof row);
    list->rows[list->count++] = row;
}

bool file_list_folder(FileList *list, const char *folder,
                      const char *const *extensions, Text *error) {
    Listing listing;
    if (!folder_list(folder, &listing, error))
        return false;
    file_list_free(list);
    const FolderEntry *entries = listing.entries;
    for (size_t i = 0; i < listing.count; i++)
        if (entries[i].is_folder)
            add_entry(list, folder, entries[i]);
    for (size_t i = 0; i < listing.count; i++)
        if (!entries[i].is_folder && is_wanted(entries[i].name, extensions))
            add_entry(list, folder, entries[i]);
    listing_free(&listing);
    return true;
}

void file_list_free(FileList *list) {
    for (size_t i = 0; i < list->count; i++) {
        free(list->rows[i].path);
        exhibit_free(&list->rows[i].game);
    }
    free(list->rows);
    *list = (FileList){0};
}

static void draw_date(Canvas *canvas, Rect box, double seconds) {
    Text date = {0};
    text_add_local_time(&date, seconds);
    canvas_text(canvas, box, ALIGN_RIGHT, regular_pen(SIZE_SMALL, COLOUR_DIM),
                text_string(&date));
    text_free(&date);
}

static const char *sort_of_file(const FileRow *row) {
    if (row->game.game.type)
        return text_string(&row->game.title);
    return has_suffix(row->path, ".rules") ? "Rules"
           : has_suffix(row->path, ".png") ? "Picture"
                                           : "Saved game";
}

void draw_file_row(Canvas *canvas, Rect rect, FileRow *row) {
    const char *name = path_name(row->path);
    const Pen pen = bold_pen(SIZE_BODY, COLOUR_TEXT);
    rect = rect_inset(rect, PADDING);
    const Rect emblem = cut_left(&rect, rect.height);
    if (row->game.source)
        draw_exhibit(canvas, emblem, &row->game);
    else
        canvas_picture(canvas, row->is_folder ? "folder" : "page", emblem, 1);
    cut_left(&rect, MARGIN);
    cut_right(&rect, PADDING);
    if (row->is_folder) {
        canvas_text(canvas, rect, ALIGN_LEFT, pen, name);
        return;
    }
    rect = rect_around(rect_centre(rect), rect.width, 2 * LINE_HEIGHT);
    Rect upper = cut_top(&rect, LINE_HEIGHT);
    canvas_text(canvas, cut_right(&upper, FACTS_WIDTH), ALIGN_RIGHT,
                regular_pen(SIZE_BODY, COLOUR_TEXT),
                text_string(&row->game.line));
    canvas_text(canvas, upper, ALIGN_LEFT, pen, name);
    draw_date(canvas, cut_right(&rect, FACTS_WIDTH), row->modified);
    canvas_text(canvas, rect, ALIGN_LEFT, regular_pen(SIZE_SMALL, COLOUR_DIM),
                sort_of_file(row));
}
