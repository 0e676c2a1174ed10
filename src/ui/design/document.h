/* The game that is being designed. Its file is the truth: each change is made
 * to what the file says at that moment, and is saved at once. */
#ifndef UI_DESIGN_DOCUMENT_H
#define UI_DESIGN_DOCUMENT_H

#include "grid/file/keys.h"
#include "referee/game.h"

typedef struct Document Document;

/* One key of one section. `index` is as in grid/file/setting.h. */
typedef struct {
    const RuleKey *key;
    size_t index;
} Setting;

/* Opens the user's file of `game`. Any other grid game is copied into the
 * user's rules folder, at the first change. Returns NULL for a game that has
 * no rules file to start from. */
Document *document_open(const Game *game, Text *error);

/* Opens a rules file, even one that has errors. */
Document *document_open_file(const char *path);

/* Starts a copy of `original`, with no parent, whose file is made in the user's
 * rules folder at the first change. */
Document *document_open_copy(const RuleSpec *original);

/* Starts a game with an empty board, whose file is made at the first change. */
Document *document_open_empty(void);

/* Does nothing with NULL. */
void document_close(Document *document);

/* Returns the last rules that loaded. They last until the revision changes. */
const Rules *document_rules(const Document *document);

/* Returns the spec of those rules. */
const RuleSpec *document_spec(const Document *document);

/* Returns a number that grows whenever the rules change. */
uint64_t document_revision(const Document *document);

/* Returns the file's path, or NULL while a copy has not been made. */
const char *document_path(const Document *document);

/* Returns the path that the file has, or is to have. */
const char *document_home(const Document *document);

/* Tells whether the file has been moved or deleted since it was last written.
 */
bool document_is_gone(const Document *document);

/* Writes the file if there is none, for a text editor or the table. */
bool document_save(Document *document, Text *error);

/* Returns the file's errors, a line each, or "". While there are any, every
 * change is refused. */
const char *document_errors(const Document *document);

/* Returns a value as a file would write it, for the caller to free(). */
char *document_value(const Document *document, Setting setting);

/* Takes in what a text editor has saved. Appends to
 * `news` what the user must be told. Returns the seconds until it is next due,
 * or INFINITY. */
double document_poll(Document *document, double now, Text *news);

/* The functions that change the rules return false, with the reason in `why`,
 * if nothing was saved. */

/* Makes the changes by which `wanted` differs from document_spec(). */
bool document_change(Document *document, const RuleSpec *wanted, Text *why);

/* Replaces the board. Zones such as the far row follow it. */
bool document_set_board(Document *document, const BoardSpec *board, Text *why);

/* Gives a key a value, written as in a file, along with the keys it needs. */
bool document_set(Document *document, Setting setting, const char *value,
                  Text *why);

/* Returns the squares that a key such as `goal` or `to` has for `side`. */
Bitboard document_zone(const Document *document, Setting zone, Side side);

/* Puts `squares` in or out of a zone: for one side if the key is that side's,
 * and otherwise for both. */
bool document_paint(Document *document, Setting zone, Bitboard squares,
                    bool is_in, Text *why);

/* Makes the changes until document_end_step() one step to undo. */
void document_begin_step(Document *document);

/* Lets each change be a step of its own again. */
void document_end_step(Document *document);

/* Tells whether there is a step to undo, made here or in a text editor. */
bool document_can_undo(const Document *document);

/* Tells whether there is an undone step to make again. */
bool document_can_redo(const Document *document);

/* Puts back the file as it was before the last step. */
bool document_undo(Document *document, Text *why);

/* Makes an undone step again. */
bool document_redo(Document *document, Text *why);

#endif
