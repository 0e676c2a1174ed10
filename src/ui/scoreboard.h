/* What stands beside any game: its status, and a card for each player. */
#ifndef UI_SCOREBOARD_H
#define UI_SCOREBOARD_H

#include "ui/scene.h"

/* Returns whose turn it is or how the game ended, for the caller to release. */
Status status_of(const Scene *scene);

/* Draws the status at the top of `*area`, and cuts that off. */
void flow_status(Canvas *canvas, Rect *area, const Status *status);

/* Appends who sits at `side`, to go under scene_name(): "Person", "Medium". */
void describe_seat(const Scene *scene, Side side, Text *out);

/* Draws the ground of a player's card, ringed if they move or have won. */
void draw_seat_card(Canvas *canvas, Rect rect, const Scene *scene, Side side);

/* Draws a player's piece, name and figure to suit `rect`. Returns the room
 * under the name, for describe_seat(); on a small card it has no height. */
Rect draw_seat(Canvas *canvas, Rect rect, const Scene *scene, Side side);

#endif
