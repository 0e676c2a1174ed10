/* The sections and keys of a rules file. Reading, defaults, checking, writing,
 * --set, the starter file, the warnings and the Design screen all walk these
 * two tables. */
#ifndef GRID_FILE_KEYS_H
#define GRID_FILE_KEYS_H

#include "grid/file/forms.h"
#include "grid/file/idle.h"

enum {
    RULES_FORMAT = 2, /* the newest */
    MAX_TURN_MOVES = 6,
    MAX_RULE_KEYS = 64,
    MAX_NAMED_SECTIONS = MAX_MOVE_SECTIONS /* with any one word */
};

typedef enum {
    SECTION_TOP, /* the lines before the first section */
    SECTION_BOARD,
    SECTION_PIECE,
    SECTION_MOVE,
    SECTION_TURN,
    SECTION_END,
    SECTION_COUNT
} Section;

typedef struct {
    const char *word;
    /* A section that takes names fills an array in the spec, of `most` items
     * that start with their name. The first is always there. */
    size_t most, offset, item_size, count_offset;
    const char *first_name;
    const char *help; /* comment lines for the starter file */
    unsigned format;  /* that brought it in, if later than 1 */
} SectionKind;

/* A key FOR_BOTH is followed by its FOR_BLUE and FOR_RED, which hold the values
 * and override it within a file. */
typedef enum { FOR_GAME, FOR_BOTH, FOR_BLUE, FOR_RED } KeySides;

/* When the Design screen has a key in view, rather than behind More. */
typedef enum {
    SHOWN_IF_SET,
    SHOWN_IF_USEFUL, /* whenever its `why_idle` finds nothing to say */
    SHOWN_ALWAYS
} Prominence;

/* What one key asks of another in its section. Lists end with a NULL key. */
typedef struct {
    const char *key;
    /* Items of that key's value as it is written, ending with NULL. Without
     * them, any value but the default is meant. */
    const char *const *words;
    const char *cure; /* NULL for a general one */
    /* The item of the first key's value that brings the limit. Without one,
     * any value but the default does. */
    const char *when;
} KeyLimit;

typedef struct {
    const char *name;
    Section section;
    KeySides sides;
    /* The member that holds the value: of the item in a section that takes
     * names, and otherwise of the RuleSpec. Without one, `size` is 0. */
    size_t offset, size;
    AllowedValues allowed;
    const char *usual; /* the default, as it is written; NULL for none */
    const char *help;
    const char *label;    /* in plain words, for key_label() */
    const Gloss *glosses; /* for words that are not plain by themselves */
    const char *unit;     /* that a number counts, in the singular, or NULL */
    Prominence prominence;
    unsigned format; /* that brought it in, if later than 1 */
    /* In an older key, the words that are all that `format` brought in. */
    const char *const *new_words;
    Ending ending; /* that it asks for */
    const KeyLimit *takes_no, *needs;
    /* Where the default is itself an ending: tells whether it holds only
     * because no file said otherwise. */
    bool (*is_implied)(const RuleSpec *spec);
    WhyIdle *why_idle;
} RuleKey;

extern const SectionKind SECTIONS[SECTION_COUNT];

/* In the order in which they are written, ending with a NULL name. */
extern const RuleKey RULE_KEYS[];

/* Returns the key with this folded name, or NULL. */
const RuleKey *key_named(const char *name);

/* Returns the key that holds the value of `side`, given the one FOR_BOTH. */
static inline const RuleKey *key_of_side(const RuleKey *both, Side side) {
    return both + 1 + side;
}

/* Returns the key FOR_BOTH, given one side's. Any other is returned as it is.
 */
static inline const RuleKey *key_of_both(const RuleKey *key) {
    return key->sides > FOR_BOTH ? key - (key->sides - FOR_BOTH) : key;
}

/* Returns whose member a key has: Blue's, unless it is FOR_RED. */
static inline Side side_of_key(const RuleKey *key) {
    return key->sides == FOR_RED ? RED : BLUE;
}

/* Returns what the screen calls a key. */
static inline const char *key_label(const RuleKey *key) {
    return key->label ? key->label : key->name;
}

/* Tells whether the value is the whole rest of its line, with no comment. */
static inline bool key_is_free_text(const RuleKey *key) {
    return key->allowed.form && key->allowed.form->is_free_text;
}

/* Returns the sections that the key's value names, or SECTION_COUNT. */
Section key_names_section(const RuleKey *key);

#endif
