/* What stands beside any game: its status, and a card for each player. */
#ifndef UI_SCOREBOARD_H
#define UI_SCOREBOARD_H

#include "ui/scene.h"

/* Returns whose turn it is or how the game ended, for the caller to release. */
Status status_of(const Scene *scene);

/* Draws the status at the top of `*area`, and cuts that off. */
void flow_status(Canvas *canvas, Rect *area, const Status *status);

/* Draws a player's card to suit `rect`. Returns the room under the name,
 * for saying who sits there; on a small card it has no height. */
Rect draw_seat(Canvas *canvas, Rect rect, const Scene *scene, Side side);

#endif
