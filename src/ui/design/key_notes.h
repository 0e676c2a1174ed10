/* What is said beside the controls: why a choice was refused, and the warnings
 * of `parlour check`, which are found in the background after each change. */
#ifndef UI_DESIGN_KEY_NOTES_H
#define UI_DESIGN_KEY_NOTES_H

#include "base/task.h"
#include "ui/design/key_words.h"

typedef struct {
    Subject subject;
    char *words;
    bool is_refusal;
} KeyNote;

/* Zeroed, there are none. */
typedef struct {
    KeyNote *items; /* any refusal is first */
    size_t count, capacity;
    uint64_t revision, refused_revision; /* of the document */
    Task *task;
    Rules *checked; /* these two are the task's while it runs */
    Text warnings;
} KeyNotes;

/* Takes in finished warnings, and starts on those of newer rules. */
void key_notes_update(KeyNotes *notes, const Document *document);

/* Shows `why` by its subject, in place of the last refusal, until the rules
 * change. An empty one only takes that away. */
void key_notes_refuse(KeyNotes *notes, const Document *document,
                      Subject subject, const char *why);

/* Tells whether a refusal is being shown. */
static inline bool key_notes_have_refusal(const KeyNotes *notes) {
    return notes->count > 0 && notes->items->is_refusal;
}

/* Waits for any check, and releases everything. */
void key_notes_free(KeyNotes *notes);

#endif
