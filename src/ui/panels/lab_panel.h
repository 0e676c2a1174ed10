/* The table's Lab panel: a check-up of the live game's rules, which goes on in
 * the background while the panel is closed. */
#ifndef UI_PANELS_LAB_PANEL_H
#define UI_PANELS_LAB_PANEL_H

#include "ui/desk.h"
#include "ui/widgets/panel.h"

/* Makes the panel, closed. */
Panel *lab_panel_create(Desk *desk);

/* Shows the check-up from `start`, or with NULL from the rules' own start. It
 * begins one, unless the last was of the same. */
void lab_panel_show(Panel *panel, const Position *start);

/* Tells the players if the check-up has just finished behind a closed panel. */
void lab_panel_watch(Panel *panel);

#endif
