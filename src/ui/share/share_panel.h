/* The panel that shares a game: it studies it, writes its page among the user's
 * reports, opens that, and says where it is. */
#ifndef UI_SHARE_SHARE_PANEL_H
#define UI_SHARE_SHARE_PANEL_H

#include "referee/game.h"
#include "ui/desk.h"
#include "ui/widgets/panel.h"

/* Makes the panel, closed. */
Panel *share_panel_create(Desk *desk);

/* Opens it, and starts on a copy of `game`. */
void share_panel_open(Panel *panel, const Game *game);

#endif
