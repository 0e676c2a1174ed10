/* Stand-ins for the two panels, until they exist. */
#include "base/memory.h"
#include "ui/table/panels/panels.h"
#define AWAITED(panel) ((void)(panel))
#if __has_include("ui/files/files_panel.h")
#include "ui/files/files_panel.h"
#else
#define files_panel_create(desk) table_panel_create(NULL, (Panel){0})
#define files_panel_open AWAITED
#define files_panel_save AWAITED
#define files_panel_export(panel, more) (AWAITED(panel), AWAITED(more))
#define files_panel_drop(panel, more) (AWAITED(panel), AWAITED(more))
#endif
#if __has_include("ui/lab/lab_panel.h")
#include "ui/lab/lab_panel.h"
#else
#define lab_panel_create(desk) table_panel_create(NULL, (Panel){0})
#define lab_panel_show(panel, more) (AWAITED(panel), AWAITED(more))
#endif
