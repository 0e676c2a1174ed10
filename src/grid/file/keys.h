/* The keys of a rules file: one table that reading, writing and the starter
 * file's comments all follow. */
#ifndef GRID_FILE_KEYS_H
#define GRID_FILE_KEYS_H

#include "base/text.h"
#include "grid/spec.h"

enum {
    RULES_FORMAT = 1,
    DIE_FACES = 6,
    MAX_TURN_MOVES = 6,
    MAX_DRAW_COUNT = 1000000
};

typedef enum {
    SECTION_TOP, /* the lines before the first section */
    SECTION_BOARD,
    SECTION_MOVE,
    SECTION_TURN,
    SECTION_END,
    SECTION_COUNT
} Section;

typedef enum {
    KEY_FORMAT,
    KEY_EXTENDS,
    KEY_NAME,
    KEY_ABOUT,
    KEY_CREDIT,
    KEY_SIDE,
    KEY_DIRECTIONS,
    KEY_DISTANCE,
    KEY_OVER,
    KEY_ONTO,
    KEY_PUSH,
    KEY_COPY,
    KEY_CAPTURES,
    KEY_AROUND,
    KEY_CAPTURED,
    KEY_FIRST,
    KEY_MOVES,
    KEY_DIE,
    KEY_MUST_CAPTURE,
    KEY_CHAIN,
    KEY_GOAL,
    KEY_BLUE_GOAL,
    KEY_RED_GOAL,
    KEY_GOAL_PIECES,
    KEY_CONNECTED,
    KEY_LINE,
    KEY_MIN_PIECES,
    KEY_STUCK,
    KEY_REPETITIONS,
    KEY_QUIET_TURNS,
    KEY_COUNT
} KeyId;

/* Lists of these end with a NULL word. */
typedef struct {
    const char *word;
    unsigned value;
} Keyword;

typedef enum {
    FORM_SPECIAL, /* read and written by code of its own */
    FORM_TEXT,
    FORM_CHOICE, /* one of `words` */
    FORM_LIST,   /* some of `words`, whose values are flags */
    FORM_NUMBER  /* `least` to `most`, or one of `words` */
} Form;

typedef struct {
    const char *name;
    Section section;
    Form form;
    /* The member that holds the value: of a MoveSpec for the keys of [move],
     * and otherwise of the RuleSpec. */
    size_t offset, size;
    const Keyword *words;
    unsigned least, most;
    const char *values; /* what may be written, where `words` do not say */
} Key;

extern const Key KEYS[KEY_COUNT];

/* Tells whether `key` is `goal`, `blue-goal` or `red-goal`. */
static inline bool is_goal(KeyId key) {
    return key == KEY_GOAL || key == KEY_BLUE_GOAL || key == KEY_RED_GOAL;
}

/* Returns "move" for [move], and "" for SECTION_TOP. */
const char *section_word(Section section);

/* Returns the key with this folded name, or KEY_COUNT. */
KeyId key_find(const char *name);

/* Returns the entry for a folded word, or NULL. `words` may be NULL. */
const Keyword *keyword_find(const Keyword *words, const char *word);

/* Returns the word for `value`, or NULL. `words` may be NULL. */
const char *keyword_for(const Keyword *words, unsigned value);

/* Returns the value of a choice, a list or a number. `move` is an index into
 * the spec's moves, and matters only to the keys of [move]. */
unsigned key_get(const RuleSpec *spec, size_t move, KeyId key);

/* Changes what key_get() returns. */
void key_set(RuleSpec *spec, size_t move, KeyId key, unsigned value);

/* Appends what may be written for a key: "yes or no". */
void key_write_values(KeyId key, Text *out);

#endif
