/* The column beside the board or felt: a card for each player, the game's own
 * cards between them, the status, and a row of buttons. */
#ifndef UI_TABLE_SIDEBAR_H
#define UI_TABLE_SIDEBAR_H

#include "ui/table/table_state.h"
#include "ui/widgets/button.h"

/* A screen with less height than this is laid out more tightly. */
enum { ROOMY_HEIGHT = 540 };

/* Tells whether the sidebar is compact, as on a phone: with the players side by
 * side, and the status only if any question or note leaves room. */
bool sidebar_is_compact(const Table *table);

/* Cuts the sidebar off the right of `*area`, which keeps no more than the width
 * of `most_stage`. In a wider window the two are centred together. In an
 * upright page it comes off the bottom, with `least_middle` for the cards. */
Rect cut_sidebar(const Table *table, Rect *area, Point most_stage,
                 float least_middle);

/* Returns status_of() the scene, with what the table itself waits for. */
Status table_status(const Table *table);

/* Returns the height that a note must leave to the list of moves. */
float least_list_height(const Table *table);

/* Draws any hint, refusal or news, and cuts it off the top of `*area`. */
void flow_note(Table *table, Rect *area);

/* Draws any error at the top of `*stage`, and cuts it off. The sidebar has no
 * height to spare for it. */
void flow_problem(Table *table, Rect *stage);

typedef struct {
    Status status;
    Button action; /* beside the status, if it has a label */
    Side nearer;   /* whose card is the lower, unless one is "you" */
    /* Fills the room between the cards that offers and notes have left. */
    void (*draw_middle)(Table *table, Rect area);
} Sidebar;

/* Draws the column, and releases the status. */
void draw_sidebar(Table *table, Rect area, Sidebar sidebar);

/* Tells whether the computers can be paused or restarted. */
bool can_pause(const Table *table);

/* Returns the button that pauses or resumes the computers. */
Button pause_button(Table *table);

/* Returns the button that starts the same game again. */
Button play_again_button(Table *table);

#endif
