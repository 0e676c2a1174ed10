/* The desk holds the four windows' views and what they share: settings, the
 * pace of the game, and the services of whatever shows them. */
#ifndef UI_DESK_H
#define UI_DESK_H

#include "grid/rules.h"
#include "ui/pace.h"
#include "ui/settings.h"
#include "ui/sounds.h"
#include "ui/view.h"

/* What the desk needs of whatever shows it. */
typedef struct {
    double (*now)(void);
    void (*copy)(const char *text);
    void (*paste)(Text *out);
    bool (*edit_file)(const char *path, Text *error);
    bool (*browse_file)(const char *path, Text *error);
    bool (*export_diagram)(const Rules *rules, const Position *position,
                           const char *path, Text *error);
    Speaker *play;
    /* It has no other windows, pages or games, and no files or clipboard, so
     * of the functions above it needs only `now` and `play`. */
    bool has_only_table;
    /* Then this is how the user gets a file. */
    void (*download)(const char *name, const Text *contents);
    bool is_touched; /* by fingers, and may have no keys */
} Host;

/* Views use the functions below. The fields are for those and for host.c. */
typedef struct Desk {
    Host host;
    Pace pace;
    Sounds sounds;
    View *views[WINDOW_COUNT];
    bool wants_raising[WINDOW_COUNT];
    bool has_quit;
    Settings settings;
    Text saved_settings;
    double save_at; /* INFINITY while nothing has changed */
    bool saving_failed;
} Desk;

/* Returns the settings. Changes take effect, and are saved, by themselves; so
 * `places[role].open` opens or closes a window. */
Settings *desk_settings(Desk *desk);

/* Tells whether there is only the table, so that nothing may lead elsewhere. */
bool desk_has_only_table(const Desk *desk);

/* Tells whether controls must suit a finger. */
bool desk_is_touched(const Desk *desk);

/* Where there is only the table, gives the user a file named for `title`, and
 * appends the news of that. */
void desk_download(Desk *desk, const char *title, const char *extension,
                   const Text *contents, Text *news);

/* Opens a window, or brings it to the front. */
void desk_raise(Desk *desk, WindowRole role);

/* Returns the animation under way. Its address never changes. */
const Motion *desk_motion(const Desk *desk);

/* Tells whether the animation is of dice, and they have not landed. */
bool desk_dice_are_rolling(const Desk *desk);

/* Finishes the animation, and the pause before the computer's next action.
 * Returns whether anything was still moving. */
bool desk_skip(Desk *desk);

/* Returns the time, on the clock of canvas_now(). */
double desk_now(const Desk *desk);

/* Puts `text` on the clipboard. */
void desk_copy(Desk *desk, const char *text);

/* Appends the clipboard's text. */
void desk_paste(Desk *desk, Text *out);

/* Says that the move just made was dragged, so that it is heard at once. */
void desk_piece_was_dropped(Desk *desk);

/* Raises the table, and gives it `text` as if that were dropped on it. */
void desk_pass_to_table(Desk *desk, const char *text);

/* Opens a text file in the user's editor. */
bool desk_edit_file(Desk *desk, const char *path, Text *error);

/* Opens a page in the user's browser. */
bool desk_browse_file(Desk *desk, const char *path, Text *error);

/* Writes a PNG of draw_diagram(). */
bool desk_export_diagram(Desk *desk, const Rules *rules,
                         const Position *position, const char *path,
                         Text *error);

/* Ends the program at the end of this frame. */
void desk_quit(Desk *desk);

#endif
