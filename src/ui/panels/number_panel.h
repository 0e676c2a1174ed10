/* The panel that asks for a number: to be typed, or one of the usual few. */
#ifndef UI_PANELS_NUMBER_PANEL_H
#define UI_PANELS_NUMBER_PANEL_H

#include "ui/widgets/panel.h"

enum { USUAL_ANSWER_COUNT = 4 };

typedef struct {
    const char *title;
    const char *verb; /* on the button that answers */
    uint64_t least, most;
    uint64_t usual[USUAL_ANSWER_COUNT];
    uint64_t offered; /* the answer until another is given */
    size_t subject;   /* for `answer`, to tell what the question was about */
    void (*answer)(void *context, size_t subject, uint64_t number);
} NumberPrompt;

/* Makes the panel, closed. Every `answer` is given `context`. */
Panel *number_panel_create(void *context);

/* Opens the panel. The answer comes only if a valid number is confirmed. */
void ask_number(Panel *panel, NumberPrompt prompt);

#endif
