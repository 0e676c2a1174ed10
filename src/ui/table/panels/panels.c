#include "ui/table/panels/panels.h"

#include "base/memory.h"

#include <stdlib.h>

static void destroy(Panel *panel) {
    free(panel);
}

Panel *table_panel_create(Table *table, Panel panel) {
    TablePanel *made = allocate(1, sizeof *made);
    made->panel = panel;
    made->panel.destroy = destroy;
    made->table = table;
    return &made->panel;
}
