#include "ui/panels/file_list.h"

#include "base/memory.h"
#include "base/paths.h"
#include "base/platform/system.h"
#include "base/words.h"
#include "referee/narration.h"
#include "referee/save/save.h"
#include "ui/game_screen.h"
#include "ui/theme.h"

#include <stdlib.h>

/* Replaying a longer game would make the list stutter. */
enum { MOST_PREVIEWED_BYTES = 256 * 1024 };

enum { PADDING = 5, FACTS_WIDTH = 150 };

static void add_row(FileList *list, FileRow row) {
    list->rows =
        reserve(list->rows, &list->capacity, list->count + 1, sizeof row);
    list->rows[list->count++] = row;
}

static bool is_wanted(const char *name, const char *const *extensions) {
    while (*extensions && !has_suffix(name, *extensions))
        extensions++;
    return *extensions != NULL;
}

static void add_entry(FileList *list, const char *folder, FolderEntry entry) {
    add_row(list, (FileRow){.path = path_join(folder, entry.name),
                            .is_folder = entry.is_folder,
                            .modified = entry.modified});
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

static void describe(Preview *preview, const Record *record, SaveState state) {
    const Step *now = record_now(record);
    preview->has_state = true;
    preview->game = game_copy(&record->game);
    preview->state = now->state;
    text_add(&preview->title, game_title(&record->game));
    text_addf(&preview->players, "Blue: %s · Red: %s",
              player_label(record->seats[BLUE]).chars,
              player_label(record->seats[RED]).chars);
    if (state == SAVE_DAMAGED)
        text_add(&preview->result, "Damaged");
    else if (is_over(now->outcome))
        narrate_result(record, AUDIENCE_ALL, &preview->result);
    else
        text_addf(&preview->result, "%s to play",
                  side_name(record_mover(record)));
}

static bool is_quick_to_read(const char *path) {
    const PathFacts facts = path_facts(path);
    return facts.type == PATH_FILE && facts.size <= MOST_PREVIEWED_BYTES;
}

/* The file is read only when its row is first drawn. */
static const Preview *file_row_preview(FileRow *row) {
    Preview *preview = &row->preview;
    const bool was_read = preview->is_read;
    preview->is_read = true;
    if (was_read || !has_suffix(row->path, SAVE_EXTENSION) ||
        !is_quick_to_read(row->path))
        return preview;
    Record record;
    const SaveState state = save_read(row->path, (Changes){0}, &record, NULL);
    if (state == SAVE_UNREADABLE)
        text_add(&preview->result, "Cannot be opened");
    else
        describe(preview, &record, state);
    record_free(&record);
    return preview;
}

void file_list_free(FileList *list) {
    for (size_t i = 0; i < list->count; i++) {
        free(list->rows[i].path);
        game_free(&list->rows[i].preview.game);
        text_free(&list->rows[i].preview.title);
        text_free(&list->rows[i].preview.players);
        text_free(&list->rows[i].preview.result);
    }
    free(list->rows);
    *list = (FileList){0};
}

static void draw_emblem(Canvas *canvas, Rect room, const FileRow *row) {
    const Preview *preview = &row->preview;
    if (!preview->has_state)
        canvas_picture(canvas, row->is_folder ? "folder" : "page", room, 1);
    else
        screen_for(preview->game.kind)
            ->draw_thumbnail(canvas, room, &preview->game, &preview->state);
}

static void draw_date(Canvas *canvas, Rect box, double seconds) {
    Text date = {0};
    text_add_local_time(&date, seconds);
    canvas_text(canvas, box, ALIGN_RIGHT, regular_pen(SIZE_SMALL, COLOUR_DIM),
                text_string(&date));
    text_free(&date);
}

static void add_detail(const FileRow *row, Text *out) {
    const Preview *preview = &row->preview;
    if (preview->has_state)
        text_addf(out, "%s · ", text_string(&preview->title));
    text_add(out, text_string(&preview->players));
    if (out->length == 0)
        text_add(out, has_suffix(row->path, ".rules") ? "Rules"
                      : has_suffix(row->path, ".png") ? "Picture"
                                                      : "Saved game");
}

void draw_file_row(Canvas *canvas, Rect rect, FileRow *row) {
    const Preview *preview = file_row_preview(row);
    const char *name = path_name(row->path);
    const Pen pen = bold_pen(SIZE_BODY, COLOUR_TEXT);
    rect = rect_inset(rect, PADDING);
    draw_emblem(canvas, cut_left(&rect, rect.height), row);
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
                text_string(&preview->result));
    canvas_text(canvas, upper, ALIGN_LEFT, pen, name);
    draw_date(canvas, cut_right(&rect, FACTS_WIDTH), row->modified);
    Text detail = {0};
    add_detail(row, &detail);
    canvas_text(canvas, rect, ALIGN_LEFT, regular_pen(SIZE_SMALL, COLOUR_DIM),
                text_string(&detail));
    text_free(&detail);
}
