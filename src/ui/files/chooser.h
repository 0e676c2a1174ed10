/* The state of the files panel, and the commands behind its controls. */
#ifndef UI_FILES_CHOOSER_H
#define UI_FILES_CHOOSER_H

#include "ui/console/line_editor.h"
#include "ui/files/errand.h"
#include "ui/files/file_list.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/scroll.h"

typedef struct {
    Panel panel;
    Errand errand;
    char *folder; /* that is listed, or was before the recent games */
    FileList list;
    Scroll scroll, obstacle_scroll;
    LineEditor field;
    char *usual_path;   /* what an empty field stands for, or NULL */
    Command next_focus; /* to be given the keyboard in the next frame */
    bool moves_focus;
} Chooser;

/* Opens the panel for an errand. */
void chooser_begin(Chooser *chooser, ErrandKind kind);

/* Does the errand with `path` and closes the panel, or lists `path` if it is a
 * folder, or shows what is in the way. */
void chooser_choose(Chooser *chooser, const char *path);

/* Gives the keyboard to a control; with a zeroed command, to the field. */
void chooser_focus(Chooser *chooser, Command control);

/* Lists the recent games. From here on, `context` is the Chooser. */
void chooser_show_recent(void *context);

/* Lists the folder that was last listed. */
void chooser_show_folder(void *context);

/* Lists the home folder. */
void chooser_go_home(void *context);

/* Lists the folder above. */
void chooser_go_up(void *context);

/* Acts on a click on a row of the list. */
void chooser_pick_row(void *context, size_t index);

/* Chooses the path in the field. */
void chooser_submit(void *context);

/* Overwrites the file, or opens the good part of a damaged one. */
void chooser_insist(void *context);

/* Returns from an obstacle to the list. */
void chooser_go_back(void *context);

#endif
