/* The control for one key, which follows from the form of its value. */
#ifndef UI_DESIGN_KEY_CONTROLS_H
#define UI_DESIGN_KEY_CONTROLS_H

#include "ui/design/key_choices.h"
#include "ui/design/key_notes.h"
#include "ui/widgets/menu.h"

enum { KEY_ROW_HEIGHT = 31, KEY_CONTROL_HEIGHT = 25 };

/* What all the controls share. Past the first four, it starts zeroed. */
typedef struct {
    Document *document;
    Widgets *widgets;
    Menu *menu;
    Command paint;

    KeyNotes notes;
    Setting open; /* whose menu was last opened */
    uint64_t open_revision;
    KeyChoices choices;
    Setting zone;
    /* Bits for the sections in which a key shows each side's value. */
    unsigned split[MAX_RULE_KEYS];
    int reach[MAX_MOVE_SECTIONS]; /* of each pad, where more was asked for */
    Scroll scroll;
    bool reveals; /* the first note or the focus, when next drawn */
} KeyControls;

/* Returns the rules that the controls show. */
const RuleSpec *shown_spec(const KeyControls *controls);

/* Shows `*why` by its subject, or clears the last refusal, and releases it. */
void key_explain(KeyControls *controls, Subject subject, Text *why);

/* Sets a key, or explains in place why not. */
void key_apply(KeyControls *controls, Setting setting, const char *value);

/* Returns the command that opens a key's menu. */
Command key_menu_command(KeyControls *controls, Setting setting);

/* Returns a line on what a control is for, or NULL if it is not a key's. */
const char *key_help_for(Command control);

/* Tells whether a key that is FOR_BOTH gives way to one for each side. */
bool key_is_split(const KeyControls *controls, Setting setting);

/* Draws a label at the left of `*row`, and cuts it off. */
void draw_key_label(Canvas *canvas, Rect *row, float width, const char *label);

/* Draws a key's label and its control. */
void draw_key_row(KeyControls *controls, Rect row, float label_width,
                  Setting setting);

/* Draws the notes on one subject at the top of `*area`, and cuts them off. */
void flow_key_notes(KeyControls *controls, Rect *area, Subject subject);

/* Scrolls to `rect`, if something is waiting to be revealed. */
void key_reveal(KeyControls *controls, Rect rect);

#endif
