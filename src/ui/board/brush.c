#include "ui/board/brush.h"

#include "grid/english/nouns.h"
#include "ui/theme.h"
#include "ui/widgets/button.h"

#include <ctype.h>
#include <math.h>

enum {
    OWN_TOOLS = 5,
    MOST_PITCH = 72,
    LEAST_ROOMY_PITCH = 46,
    TILE_GAP = 6,
    LABEL_HEIGHT = 18,
    LABEL_SIZE = 12,
    TIGHT_LABEL_SIZE = 10
};

void brush_choose(Brush *brush, Piece piece) {
    brush->tool = piece.kind == WALL_KIND ? TOOL_WALL : TOOL_PIECE;
    if (piece.kind != WALL_KIND)
        brush->piece = piece;
}

void brush_begin(Brush *brush, const Position *position, Square square) {
    const Piece piece = brush->piece;
    const Bitboard alike =
        brush->tool == TOOL_PIECE
            ? position_pieces(position, piece.side, 1U << piece.kind)
            : position->walls;
    brush->erases = brush->tool == TOOL_ERASE || has_square(alike, square);
}

void brush_paint(const Brush *brush, Position *position, Square square) {
    position_clear(position, square);
    if (brush->erases)
        return;
    if (brush->tool == TOOL_WALL)
        position->walls |= square_bit(square);
    else
        position_put(position, square, brush->piece.side, brush->piece.kind);
}

static void choose_side(void *context, size_t side) {
    Brush *brush = context;
    brush_choose(brush, (Piece){(Side)side, brush->piece.kind});
}

static void choose_kind(void *context, size_t kind) {
    Brush *brush = context;
    brush_choose(brush, (Piece){brush->piece.side, (unsigned)kind});
}

static void choose_tool(void *context, size_t tool) {
    Brush *brush = context;
    brush->tool = (Tool)tool;
}

static Noun kind_title(const RuleSpec *spec, unsigned kind) {
    Noun title = kind_noun(spec, kind, 1);
    title.chars[0] = (char)toupper((unsigned char)title.chars[0]);
    return title;
}

void add_kind_items(Menu *menu, Brush *brush, const RuleSpec *spec) {
    for (unsigned kind = 0; spec && kind < spec->kind_count; kind++)
        menu_add(menu, (MenuItem){kind_title(spec, kind).chars,
                                  .command = choice(choose_kind, brush, kind),
                                  .checked = kind == brush->piece.kind});
}

static void draw_face(Canvas *canvas, Rect tile, const RuleSpec *spec,
                      const ToolButton *tool) {
    const Point centre = rect_centre(tile);
    const float size = floorf(fminf(tile.width, tile.height) *
                              (tool->piece.kind == WALL_KIND ? 0.66F : 0.86F));
    if (tool->icon)
        draw_icon(canvas, tool->icon, centre, COLOUR_TEXT);
    else if (tool->figure)
        canvas_text(canvas, tile, ALIGN_CENTRE,
                    regular_pen(tile.width < LEAST_ROOMY_PITCH - TILE_GAP
                                    ? LABEL_SIZE
                                    : SIZE_BODY,
                                COLOUR_TEXT),
                    tool->figure);
    else
        draw_piece(canvas, spec, tool->piece, rect_around(centre, size, size),
                   1);
}

/* A corner is turned down where a menu will open. */
static void draw_corner(Canvas *canvas, Rect tile) {
    const float x = tile.x + tile.width - 3, y = tile.y + tile.height - 3;
    canvas_polygon(canvas, (Point[]){{x, y - 5}, {x, y}, {x - 5, y}}, 3,
                   COLOUR_DIM);
}

static void draw_tool(Widgets *widgets, Rect cell, const RuleSpec *spec,
                      const ToolButton *tool) {
    Canvas *canvas = widgets->canvas;
    const bool is_roomy = cell.width >= LEAST_ROOMY_PITCH;
    const ControlState state = widgets_add(widgets, cell, tool->command, true);
    const Rect label = cut_bottom(&cell, LABEL_HEIGHT);
    const Rect tile =
        rect_around(rect_centre(cell),
                    cell.width - TILE_GAP / (is_roomy ? 1.0F : 2), cell.height);
    draw_plate(canvas, tile, CONTROL_RADIUS, COLOUR_CONTROL);
    draw_control_state(canvas, tile, CONTROL_RADIUS, state);
    draw_face(canvas, tile, spec, tool);
    if (tool->has_menu)
        draw_corner(canvas, tile);
    if (tool->is_chosen)
        canvas_outline(canvas, rect_inset(tile, -2), CONTROL_RADIUS + 2, 2,
                       COLOUR_GOLD);
    canvas_text(canvas, label, ALIGN_CENTRE,
                regular_pen(is_roomy ? LABEL_SIZE : TIGHT_LABEL_SIZE,
                            tool->is_chosen ? COLOUR_TEXT : COLOUR_DIM),
                tool->label);
}

static size_t list_own_tools(const ToolRow *row, const char *kind,
                             ToolButton tools[OWN_TOOLS]) {
    Brush *brush = row->brush;
    size_t count = 0;
    for (Side side = BLUE; side <= RED; side++)
        tools[count++] =
            (ToolButton){side_name(side), choice(choose_side, brush, side),
                         brush->tool == TOOL_PIECE && brush->piece.side == side,
                         .piece = {side, brush->piece.kind}};
    if (row->spec && row->spec->kind_count > 1)
        tools[count++] = (ToolButton){"Kind", row->open_kinds, .has_menu = true,
                                      .figure = kind};
    if (row->has_walls)
        tools[count++] =
            (ToolButton){"Wall", choice(choose_tool, brush, TOOL_WALL),
                         brush->tool == TOOL_WALL, .piece.kind = WALL_KIND};
    tools[count++] =
        (ToolButton){"Erase", choice(choose_tool, brush, TOOL_ERASE),
                     brush->tool == TOOL_ERASE, .icon = ICON_ERASE};
    return count;
}

void draw_tool_row(Widgets *widgets, Rect rect, ToolRow row) {
    ToolButton own[OWN_TOOLS];
    const Noun kind = kind_title(row.spec, row.brush->piece.kind);
    const size_t own_count = list_own_tools(&row, kind.chars, own);
    const size_t count = own_count + row.more_count;
    /* The outer tiles, rather than their cells, line up with the edges. */
    const float pitch =
        fminf(MOST_PITCH, (rect.width + TILE_GAP) / (float)count);
    rect = rect_around(rect_centre(rect), pitch * (float)count, rect.height);
    for (size_t i = 0; i < count; i++)
        draw_tool(widgets, cut_left(&rect, pitch), row.spec,
                  i < own_count ? &own[i] : &row.more[i - own_count]);
}
