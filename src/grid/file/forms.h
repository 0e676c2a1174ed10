/* The forms that a value in a rules file can take. Each knows how to read,
 * write and describe itself, whichever key it serves. */
#ifndef GRID_FILE_FORMS_H
#define GRID_FILE_FORMS_H

#include "grid/file/problems.h"
#include "grid/spec.h"

/* Lists of these end with a NULL word. */
typedef struct {
    const char *word;
    unsigned value;
} Keyword;

/* What a word of the file is called on the screen. Lists end with a NULL. */
typedef struct {
    const char *word, *plain;
} Gloss;

typedef struct ValueForm ValueForm;

/* What may be written for one key. */
typedef struct {
    const ValueForm *form;
    const Keyword *words;
    unsigned least, most;
    const char *summary; /* where the form's own would mislead */
} AllowedValues;

/* A value on its way into a spec. It is read twice: on its line, to find
 * mistakes, and again once no later line can change what it refers to. */
typedef struct {
    const char *key;
    const AllowedValues *allowed;
    char *rest; /* what is left to read */
    void *member;
    size_t size;
    Side side;             /* whose it is, for a key that has sides */
    const RuleSpec *whole; /* NULL until the second reading */
    Text misfit;           /* why it cannot stand with the final board */
    Problems *problems;
    Place place;
} ValueReader;

/* A value on its way out. */
typedef struct {
    const AllowedValues *allowed;
    const void *member;
    size_t size;
    Side side;
    const RuleSpec *whole;
    const char *usual; /* preferred where other words would mean the same */
    unsigned format;   /* of the whole, if the form varies by it */
} StoredValue;

struct ValueForm {
    /* Returns false after reporting a problem or filling in `misfit`. */
    bool (*read)(ValueReader *reader);
    void (*write)(const StoredValue *value, Text *out);
    /* Appends what may be written: "yes or no". NULL where `summary` says. */
    void (*describe)(const AllowedValues *allowed, Text *out);
    const char *summary;
    const char
        *term; /* shorter, for the starter file, which explains it once */
    const Keyword *words; /* that every key of this form takes, or NULL */
    const Gloss *glosses; /* for those */
    bool is_list;
    bool is_zone;
    bool is_free_text; /* it keeps the whole line, and may be empty */
    bool names_sections;
    bool varies_by_format; /* only a key of format 1 may have such a form */
};

/* The member of a choice, list or number is a byte or as wide as an unsigned.
 * directions.h, references.h and zones.h have more forms. */
extern const ValueForm FORM_TEXT;     /* at least `least` bytes */
extern const ValueForm FORM_CHOICE;   /* one of `words` */
extern const ValueForm FORM_LIST;     /* some of `words`, which are flags */
extern const ValueForm FORM_NUMBER;   /* `least` to `most`, or one of `words` */
extern const ValueForm FORM_SIDES;    /* a choice, into a bool for each side */
extern const ValueForm FORM_DISTANCE; /* into a MoveSpec */
extern const ValueForm FORM_LENGTHS;  /* of turns, into a TurnSpec */

/* Returns the entry for a word however it is spelt, or NULL. `words` may be
 * NULL. */
const Keyword *keyword_find(const Keyword *words, const char *typed);

/* Returns the word for `value`, or NULL. `words` may be NULL. */
const char *keyword_for(const Keyword *words, unsigned value);

/* Appends what may be written, as it would follow "Write ". */
void describe_allowed(const AllowedValues *allowed, Text *out);

/* Reads a tidy value, which may still have its comment and quotes. */
bool reader_read(ValueReader *reader, const char *value);

/* Cuts off and returns the next item of a list, or NULL after the last. A
 * comma within round brackets does not end an item. */
char *reader_next_item(ValueReader *reader);

/* Reports that `item` is no value of the key, with the nearest of `words`,
 * which may be NULL, and what may be written instead. Returns false. */
bool reader_refuse(const ValueReader *reader, const char *item,
                   const Keyword *words);

#endif
