/* The panel that asks for a player's name. */
#ifndef UI_PANELS_NAME_PANEL_H
#define UI_PANELS_NAME_PANEL_H

#include "ui/settings.h"
#include "ui/widgets/panel.h"

/* Makes the panel, closed. It keeps the names in `settings`. */
Panel *name_panel_create(Settings *settings);

/* Opens the panel on one of the settings' names, ready for typing. */
void ask_name(Panel *panel, Widgets *widgets, Side slot);

#endif
