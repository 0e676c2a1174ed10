/* Painting pieces and walls on a board, and the row of tools for it. Design and
 * the table's set-up mode both use it. */
#ifndef UI_BOARD_BRUSH_H
#define UI_BOARD_BRUSH_H

#include "ui/board/piece_painter.h"
#include "ui/widgets/icon.h"
#include "ui/widgets/menu.h"

/* A zone is no part of a position, so whoever offers that tool applies it. */
typedef enum { TOOL_PIECE, TOOL_WALL, TOOL_ERASE, TOOL_ZONE } Tool;

/* Zeroed, it paints Blue's men. */
typedef struct {
    Tool tool;
    Piece piece; /* never a wall, and kept while another tool is in use */
    bool erases; /* in the present stroke */
} Brush;

/* Makes the tool the one that paints `piece`, which may be a wall. */
void brush_choose(Brush *brush, Piece piece);

/* Starts a stroke, which erases if `square` has what the tool would paint. */
void brush_begin(Brush *brush, const Position *position, Square square);

/* Takes the stroke over `square`. */
void brush_paint(const Brush *brush, Position *position, Square square);

/* A tile with its label beneath. It shows its icon, or else its figure, or else
 * its piece. */
typedef struct {
    const char *label;
    Command command;
    bool is_chosen, has_menu;
    Icon icon;
    const char *figure;
    Piece piece;
} ToolButton;

typedef struct {
    Brush *brush;
    const RuleSpec *spec; /* NULL for a plug-in */
    bool has_walls;
    Command open_kinds;     /* must call add_kind_items() */
    const ToolButton *more; /* after the brush's own */
    size_t more_count;
} ToolRow;

enum { TOOL_ROW_HEIGHT = 58, TIGHT_TOOL_ROW_HEIGHT = 46 };

/* Draws a tool for each side, the kind, walls and erasing, and then the rest.
 */
void draw_tool_row(Widgets *widgets, Rect rect, ToolRow row);

/* Adds the kinds of piece to an open menu. */
void add_kind_items(Menu *menu, Brush *brush, const RuleSpec *spec);

#endif
