/* The panel that asks for a number: to be typed, or one of the usual few. */
#ifndef UI_TABLE_PANELS_NUMBER_H
#define UI_TABLE_PANELS_NUMBER_H

#include "ui/table/state.h"

enum { USUAL_ANSWER_COUNT = 4 };

typedef struct {
    const char *title;
    const char *verb; /* on the button that answers */
    uint64_t least, most;
    uint64_t usual[USUAL_ANSWER_COUNT];
    uint64_t offered; /* the answer until another is given */
    size_t subject;   /* for `answer`, to tell what the question was about */
    void (*answer)(Table *table, size_t subject, uint64_t number);
} Question;

/* Makes the panel, which its `destroy` releases. */
Panel *number_panel_create(Table *table);

/* Opens the table's panel on `question`. */
void ask_number(Table *table, Question question);

#endif
