#include "ui/design/board_editor.h"

#include "base/memory.h"
#include "grid/reshape.h"
#include "grid/traits.h"
#include "ui/board/board_painter.h"
#include "ui/board/overlays.h"
#include "ui/design/board_commands.h"
#include "ui/design/key_words.h"
#include "ui/theme.h"

#include <math.h>
#include <stdio.h>

static const float VEIL_OPACITY = 0.45F, GHOST_OPACITY = 0.4F;

/* A command's value holds two small numbers as the digits of this base. */
enum { PAIR = 256 };

BoardLayout design_layout(Rect room, const Rules *rules) {
    return board_layout(room, rules,
                        !(spec_sorts(rules_spec(rules)) & SORT_SUPPORTED));
}

static const RuleSpec *spec_of(const BoardEditor *editor) {
    return document_spec(editor->document);
}

static void tell(const BoardEditor *editor, Text *why) {
    Text plain = {0};
    add_plain_message(spec_of(editor), text_string(why), &plain);
    banner_show_any(editor->note, BANNER_REFUSAL, &plain);
    text_free(why);
}

/* The rules may have changed under the tools. */
static void follow_rules(BoardEditor *editor) {
    const RuleSpec *spec = spec_of(editor);
    const Position board = empty_board(&spec->board);
    if (editor->brush.piece.kind >= spec->kind_count)
        editor->brush.piece.kind = MAN;
    if (editor->brush.tool == TOOL_ZONE && !is_zone_of(spec, editor->zone))
        editor->brush.tool = TOOL_PIECE;
    if (!has_square(position_area(&board), editor->cursor))
        editor->cursor = 0;
}

/* A far row is drawn as a line beyond the squares, and so is not on one. */
static bool erase_goals(const BoardEditor *editor, Square square, Text *why) {
    for (Side side = BLUE; side <= RED; side++) {
        const RuleSpec *spec = spec_of(editor);
        const Bitboard goal = spec->end.goals[side];
        const Setting zone = {key_of_side(key_named("goal"), side), 0};
        if (has_square(goal, square) && goal != far_row(&spec->board, side) &&
            !document_paint(editor->document, zone, square_bit(square), false,
                            why))
            return false;
    }
    return true;
}

static bool paint_square(const BoardEditor *editor, Square square, Text *why) {
    const Brush *brush = &editor->brush;
    Position position = full_board(&spec_of(editor)->board);
    const Position before = position;
    if (!has_square(position_area(&position), square))
        return true;
    if (brush->tool == TOOL_ZONE)
        return has_square(position.walls, square) ||
               document_paint(editor->document, editor->zone,
                              square_bit(square), !brush->erases, why);
    brush_paint(brush, &position, square);
    if (position_equal(&position, &before))
        return brush->tool != TOOL_ERASE || erase_goals(editor, square, why);
    const BoardSpec board = board_of(&position);
    return document_set_board(editor->document, &board, why);
}

static void paint(BoardEditor *editor, Square square) {
    Text why = {0};
    if (square == NO_SQUARE || square == editor->last)
        return;
    editor->last = editor->cursor = square;
    paint_square(editor, square, &why);
    tell(editor, &why);
}

static void begin_stroke(BoardEditor *editor, Square square) {
    const Position position = full_board(&spec_of(editor)->board);
    board_editor_let_go(editor);
    if (editor->brush.tool == TOOL_ZONE)
        editor->brush.erases =
            has_square(zone_squares(editor->document, editor->zone), square);
    else
        brush_begin(&editor->brush, &position, square);
    editor->is_stroking = true;
    editor->last = NO_SQUARE;
    document_begin_step(editor->document);
    paint(editor, square);
}

void board_editor_let_go(BoardEditor *editor) {
    if (editor->is_stroking)
        document_end_step(editor->document);
    editor->is_stroking = false;
}

/* A quick hand crosses several squares from one event to the next. */
static void drag_to(BoardEditor *editor, Point to) {
    const Point from = editor->pointer;
    const int steps = 1 + (int)(hypotf(to.x - from.x, to.y - from.y) /
                                editor->layout.square_size);
    for (int i = 1; i <= steps; i++) {
        const float part = (float)i / (float)steps;
        paint(editor, square_under(&editor->layout,
                                   (Point){from.x + (to.x - from.x) * part,
                                           from.y + (to.y - from.y) * part}));
    }
}

static void paint_at_cursor(void *context) {
    BoardEditor *editor = context;
    begin_stroke(editor, editor->cursor);
    board_editor_let_go(editor);
}

static bool press(BoardEditor *editor, Point point) {
    const Square square = square_under(&editor->layout, point);
    Piece piece;
    editor->layout.spec = spec_of(editor);
    if (square == NO_SQUARE && !slot_under(&editor->layout, point, &piece))
        return false;
    widgets_focus(editor->widgets, (Command){0});
    if (square == NO_SQUARE)
        brush_choose(&editor->brush, piece);
    else
        begin_stroke(editor, square);
    return true;
}

bool board_editor_input(BoardEditor *editor, const Input *input) {
    bool is_used = false;
    follow_rules(editor);
    if (input->kind == INPUT_PRESS) {
        is_used = press(editor, input->point);
    } else if (input->kind == INPUT_MOTION && editor->is_stroking) {
        drag_to(editor, input->point);
    } else if (input->kind == INPUT_KEY && editor->has_focus &&
               input->key >= KEY_LEFT && input->key <= KEY_DOWN) {
        editor->cursor =
            square_toward(&editor->layout, editor->cursor, input->key);
        is_used = true;
    } else if (input->kind != INPUT_LEAVE && input->kind != INPUT_FOCUS) {
        board_editor_let_go(editor);
    }
    if (input->kind <= INPUT_MOTION)
        editor->pointer = input->point;
    return is_used;
}

void board_editor_choose_zone(BoardEditor *editor, Setting zone) {
    editor->zone = zone;
    editor->brush.tool = TOOL_ZONE;
}

static void choose_zone(void *context, size_t pair) {
    board_editor_choose_zone(context,
                             (Setting){&RULE_KEYS[pair / PAIR], pair % PAIR});
}

static void empty_zone(void *context) {
    const BoardEditor *editor = context;
    Text why = {0};
    if (is_zone_of(spec_of(editor), editor->zone))
        document_set(editor->document, editor->zone, "none", &why);
    tell(editor, &why);
}

static void open_zones(void *context) {
    BoardEditor *editor = context;
    const bool is_in_use = editor->brush.tool == TOOL_ZONE;
    Menu *menu = menu_open(editor->menu, editor->widgets);
    ZoneList list;
    list_zones(spec_of(editor), &list);
    if (is_in_use)
        menu_add(menu, (MenuItem){"Empty this zone",
                                  .command = command(empty_zone, editor)});
    for (size_t i = 0; i < list.count; i++) {
        const Setting zone = list.zones[i], last = list.zones[i - (i > 0)];
        const size_t pair = (size_t)(zone.key - RULE_KEYS) * PAIR + zone.index;
        Text name = {0};
        name_zone(spec_of(editor), zone, &name);
        menu_add(
            menu,
            (MenuItem){text_string(&name),
                       .command = choice(choose_zone, editor, pair),
                       .checked = is_in_use && zone.key == editor->zone.key &&
                                  zone.index == editor->zone.index,
                       .starts_group = (is_in_use && i == 0) ||
                                       zone.index != last.index ||
                                       zone.key->section != last.key->section});
        text_free(&name);
    }
}

static void open_kinds(void *context) {
    BoardEditor *editor = context;
    add_kind_items(menu_open(editor->menu, editor->widgets), &editor->brush,
                   spec_of(editor));
}

static void clear(void *context) {
    const BoardEditor *editor = context;
    Text why = {0};
    clear_board(editor->document, &why);
    tell(editor, &why);
}

static void mirror(void *context, size_t pair) {
    const BoardEditor *editor = context;
    Text why = {0};
    mirror_board(editor->document, (Side)(pair / PAIR), pair % PAIR, &why);
    tell(editor, &why);
}

static void open_mirrors(void *context) {
    static const struct {
        const char *label, *detail;
        size_t pair;
    } WAYS[] = {
        {"Reflect Blue onto Red", "Each faces its twin, as in chess",
         FLIP_ROWS},
        {"Turn Blue onto Red", "A half turn, as in checkers",
         FLIP_ROWS | FLIP_COLUMNS},
        {"Reflect Red onto Blue", NULL, PAIR + FLIP_ROWS},
        {"Turn Red onto Blue", NULL, PAIR + (FLIP_ROWS | FLIP_COLUMNS)}};
    BoardEditor *editor = context;
    Menu *menu = menu_open(editor->menu, editor->widgets);
    for (size_t i = 0; i < COUNT_OF(WAYS); i++)
        menu_add(menu,
                 (MenuItem){WAYS[i].label, WAYS[i].detail,
                            .command = choice(mirror, editor, WAYS[i].pair),
                            .starts_group = i == COUNT_OF(WAYS) / 2});
}

static void resize(void *context, size_t pair) {
    const BoardEditor *editor = context;
    Text why = {0};
    resize_board(editor->document, (int)(pair / PAIR), (int)(pair % PAIR),
                 &why);
    tell(editor, &why);
}

static void add_size(BoardEditor *editor, MenuItem item, int columns,
                     int rows) {
    const BoardSpec *board = &spec_of(editor)->board;
    item.command =
        choice(resize, editor, (size_t)columns * PAIR + (size_t)rows);
    item.checked = columns == board->columns && rows == board->rows;
    if (columns >= LEAST_GRID_SIZE && columns <= GRID_SIZE &&
        rows >= LEAST_GRID_SIZE && rows <= GRID_SIZE)
        menu_add(editor->menu, item);
}

static void open_sizes(void *context) {
    BoardEditor *editor = context;
    const int columns = spec_of(editor)->board.columns;
    const int rows = spec_of(editor)->board.rows;
    menu_open(editor->menu, editor->widgets);
    add_size(editor, (MenuItem){.label = "Add a column"}, columns + 1, rows);
    add_size(editor, (MenuItem){.label = "Remove a column"}, columns - 1, rows);
    add_size(editor, (MenuItem){.label = "Add a row"}, columns, rows + 1);
    add_size(editor, (MenuItem){.label = "Remove a row"}, columns, rows - 1);
    for (int size = GRID_SIZE; size > LEAST_GRID_SIZE; size--) {
        char label[32];
        snprintf(label, sizeof label, "%d by %d", size, size);
        add_size(editor, (MenuItem){label, .starts_group = size == GRID_SIZE},
                 size, size);
    }
    menu_add(editor->menu,
             (MenuItem){"Clear the board", .command = command(clear, editor),
                        .starts_group = true});
}

static void draw_tools(BoardEditor *editor, Rect row) {
    const RuleSpec *spec = spec_of(editor);
    const bool paints_zone = editor->brush.tool == TOOL_ZONE;
    char size[16];
    snprintf(size, sizeof size, "%d×%d", spec->board.columns, spec->board.rows);
    const ToolButton more[] = {
        {paints_zone && editor->zone.key->section != SECTION_END ? "Zone"
                                                                 : "Goal",
         command(open_zones, editor), paints_zone, true, .icon = ICON_FLAG},
        {"Mirror", command(open_mirrors, editor), .has_menu = true,
         .icon = ICON_MIRROR},
        {"Size", command(open_sizes, editor), .has_menu = true,
         .figure = size}};
    draw_tool_row(editor->widgets, row,
                  (ToolRow){&editor->brush, spec, true,
                            command(open_kinds, editor), more, COUNT_OF(more)});
}

/* A square that only one side has bears that side's sign. */
static void draw_zone_square(const BoardEditor *editor, Square square) {
    Canvas *canvas = editor->widgets->canvas;
    const Rect rect = square_rect(&editor->layout, square);
    const float sign = rect.width * 0.3F;
    const Bitboard blue = document_zone(editor->document, editor->zone, BLUE);
    const Bitboard red = document_zone(editor->document, editor->zone, RED);
    canvas_outline(canvas, rect_inset(rect, 1), 3, 2,
                   board_inks(&editor->layout)->advice);
    if (has_square(blue ^ red, square) && editor->zone.key->sides <= FOR_BOTH)
        draw_token(canvas, has_square(blue, square) ? BLUE : RED,
                   (Point){rect.x + sign * 0.7F, rect.y + sign * 0.7F}, sign);
}

static void draw_zone(const BoardEditor *editor) {
    Canvas *canvas = editor->widgets->canvas;
    const BoardLayout *layout = &editor->layout;
    const Position board = empty_board(&layout->spec->board);
    const Bitboard zone = zone_squares(editor->document, editor->zone);
    for (Bitboard rest = position_area(&board); rest;) {
        const Square square = take_square(&rest);
        if (has_square(zone, square))
            draw_zone_square(editor, square);
        else
            canvas_fill(canvas, square_rect(layout, square), 0,
                        faded(COLOUR_BLACK, VEIL_OPACITY));
    }
    Rect frame = layout->frame;
    Text name = {0};
    text_add(&name, "Painting: ");
    name_zone(layout->spec, editor->zone, &name);
    canvas_text(canvas, cut_bottom(&frame, layout->squares.x - frame.x),
                ALIGN_CENTRE,
                bold_pen(SIZE_CAPTION, board_inks(layout)->lettering),
                text_string(&name));
    text_free(&name);
}

/* Shows what a click would put on an empty square. */
static void draw_ghost(const BoardEditor *editor, const Position *position,
                       Square square) {
    const Brush *brush = &editor->brush;
    if (square == NO_SQUARE || brush->tool > TOOL_WALL || editor->is_stroking ||
        !has_square(position_empty(position), square))
        return;
    draw_piece(editor->widgets->canvas, editor->layout.spec,
               brush->tool == TOOL_WALL ? (Piece){BLUE, WALL_KIND}
                                        : brush->piece,
               square_rect(&editor->layout, square), GHOST_OPACITY);
}

void board_editor_draw(BoardEditor *editor, Rect room, Rect row) {
    Canvas *canvas = editor->widgets->canvas;
    const BoardLayout *layout = &editor->layout;
    const Position start = spec_start(spec_of(editor));
    follow_rules(editor);
    editor->layout = design_layout(room, document_rules(editor->document));
    draw_board(canvas, layout);
    draw_hands(canvas, layout, &start);
    draw_pieces(canvas, layout, &start);
    const ControlState state =
        widgets_add(editor->widgets, layout->squares,
                    command(paint_at_cursor, editor), true);
    editor->has_focus = state.focused;
    if (editor->brush.tool == TOOL_ZONE)
        draw_zone(editor);
    if (state.focused)
        draw_cursor(canvas, layout, editor->cursor);
    else if (state.hovered)
        draw_ghost(editor, &start, square_under(layout, editor->pointer));
    draw_tools(editor, row);
}
