/* The versions of a design side by side, each with a way back to it. */
#ifndef UI_DESIGN_VERSIONS_PANEL_H
#define UI_DESIGN_VERSIONS_PANEL_H

#include "ui/design/design_state.h"

/* Returns the panel, closed. It holds nothing that needs releasing. */
Panel versions_panel(Design *design);

#endif
