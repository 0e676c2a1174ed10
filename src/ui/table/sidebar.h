/* The column beside the board or felt: the parts that both games share. */
#ifndef UI_TABLE_SIDEBAR_H
#define UI_TABLE_SIDEBAR_H

#include "ui/table/table_state.h"
#include "ui/widgets/button.h"

/* A screen with less height than this is laid out more tightly. */
enum { ROOMY_HEIGHT = 540 };

/* Cuts the sidebar off the right of `*area`, which keeps no more than
 * `most_stage_width`. In a wider window the two are centred together. */
Rect cut_sidebar(Rect *area, float most_stage_width);

/* Returns status_of() the scene, with what the table itself waits for. */
Status table_status(const Table *table);

/* Draws any hint, refusal or news, and cuts it off the top of `*area`. */
void flow_note(Table *table, Rect *area);

/* Draws any error at the top of `*stage`, and cuts it off. The sidebar has no
 * height to spare for it. */
void flow_problem(Table *table, Rect *stage);

/* Draws a seat's card, which opens the menu of who may sit there. */
void draw_seat_picker(Table *table, Rect rect, Side side);

typedef struct {
    Rect actions, stepper;
} Footer;

/* Cuts the two rows of buttons off the bottom of `*area`. They are drawn last,
 * since Tab follows the order of drawing. */
Footer cut_footer(Rect *area);

/* Tells whether the computers can be paused or restarted. */
bool can_pause(const Table *table);

/* Returns the button that pauses or resumes the computers. */
Button pause_button(Table *table);

/* Returns the button that opens the menu of who resigns. */
Button resign_button(Table *table);

/* Returns the button that starts the same game again. */
Button play_again_button(Table *table);

#endif
