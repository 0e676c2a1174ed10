/* The table's panel for opening, saving and exporting. */
#ifndef UI_PANELS_FILES_PANEL_H
#define UI_PANELS_FILES_PANEL_H

#include "ui/desk.h"
#include "ui/widgets/panel.h"

/* Makes the panel, closed. */
Panel *files_panel_create(Desk *desk);

/* Asks for a saved game or a rules file to open. */
void files_panel_open(Panel *panel);

/* Asks where to save the live game. */
void files_panel_save(Panel *panel);

/* Asks where to write a diagram of `position` under the live game's rules. */
void files_panel_export(Panel *panel, const Position *position);

/* Opens a saved game or a rules file, never a plug-in. The panel appears only
 * if there is something to say. */
void files_panel_drop(Panel *panel, const char *path);

/* Likewise opens the record of a game that was pasted or dropped as text. */
void files_panel_take_record(Panel *panel, const char *text);

#endif
