#include "ui/design/move_pad.h"

#include "ui/board/piece_painter.h"
#include "ui/theme.h"
#include "ui/widgets/icon.h"

#include <stdlib.h>

enum {
    LONGEST = GRID_SIZE - 1,
    SPAN = 2 * LONGEST + 1,
    STEP_PITCH = 30,
    LEAP_PITCH = 21,
    CELL_GAP = 3,
    CELL_RADIUS = 5
};

/* A place on the screen: right of the piece, and below it. */
typedef struct {
    size_t index;
    int x, y;
} Cell;

static size_t number_of(Cell cell) {
    return cell.index * SPAN * SPAN +
           (size_t)((cell.y + LONGEST) * SPAN + cell.x + LONGEST);
}

static Cell cell_numbered(size_t number) {
    return (Cell){number / SPAN / SPAN, (int)(number % SPAN) - LONGEST,
                  (int)(number / SPAN % SPAN) - LONGEST};
}

/* Seen from Blue's side, column H is on the left. */
static bool is_step(Cell cell, Direction step) {
    return step.across == -cell.x && step.ahead == -cell.y;
}

static bool is_on(const MoveSpec *move, Cell cell) {
    for (size_t i = 0; i < move->direction_count; i++)
        if (is_step(cell, move->directions[i]))
            return true;
    return false;
}

static int reach_of(const KeyControls *controls, size_t index) {
    const MoveSpec *move = &shown_spec(controls)->moves[index];
    int reach = controls->reach[index];
    for (size_t i = 0; i < move->direction_count; i++) {
        const int across = abs(move->directions[i].across);
        const int ahead = abs(move->directions[i].ahead);
        reach = across > reach ? across : reach;
        reach = ahead > reach ? ahead : reach;
    }
    return reach;
}

static float pitch_of(int reach) {
    return reach > 1 ? LEAP_PITCH : STEP_PITCH;
}

float move_pad_size(const KeyControls *controls, size_t index) {
    const int reach = reach_of(controls, index);
    return (float)(2 * reach + 1) * pitch_of(reach) - CELL_GAP;
}

static void toggle(KeyControls *controls, Setting setting, Cell cell) {
    const MoveSpec *move = &shown_spec(controls)->moves[cell.index];
    Text value = {0}, why = {0};
    for (size_t i = 0; i < move->direction_count; i++)
        if (!is_step(cell, move->directions[i]))
            text_addf(&value, "(%d,%d),", move->directions[i].across,
                      move->directions[i].ahead);
    if (!is_on(move, cell))
        text_addf(&value, "(%d,%d)", -cell.x, -cell.y);
    /* The pad must not shrink from under the pointer. */
    controls->reach[cell.index] = reach_of(controls, cell.index);
    if (value.length > 0)
        document_set(controls->document, setting, text_string(&value), &why);
    else
        refuse(&why, "A move needs a direction. Switch on another first.");
    key_explain(controls, (Subject){SECTION_MOVE, cell.index, setting.key},
                &why);
    text_free(&value);
}

static void use_cell(void *context, size_t number) {
    KeyControls *controls = context;
    const Cell cell = cell_numbered(number);
    const Setting setting = {key_named("directions"), cell.index};
    if (!cell.x && !cell.y)
        command_run(key_menu_command(controls, setting));
    else if (cell.index < shown_spec(controls)->move_count)
        toggle(controls, setting, cell);
}

static void draw_face(Canvas *canvas, Rect rect, Cell cell, bool on) {
    static const Icon ARROWS[3][3] = {
        {ICON_UP_LEFT, ICON_UP, ICON_UP_RIGHT},
        {ICON_LEFT, ICON_NONE, ICON_RIGHT},
        {ICON_DOWN_LEFT, ICON_DOWN, ICON_DOWN_RIGHT}};
    const Colour ink = on ? COLOUR_WINDOW : COLOUR_DIM;
    draw_plate(canvas, rect, CELL_RADIUS, on ? COLOUR_BLUE : COLOUR_CONTROL);
    if (abs(cell.x) <= 1 && abs(cell.y) <= 1)
        draw_icon(canvas, ARROWS[cell.y + 1][cell.x + 1], rect_centre(rect),
                  ink);
    else if (on)
        canvas_fill(canvas, rect_around(rect_centre(rect), 6, 6), 3, ink);
}

/* Tab stops once on a wide pad, and the arrows go on from there. */
void draw_move_pad(KeyControls *controls, Point corner, size_t index) {
    const MoveSpec *move = &shown_spec(controls)->moves[index];
    const int reach = reach_of(controls, index);
    const float pitch = pitch_of(reach), size = pitch - CELL_GAP;
    for (int y = -reach; y <= reach; y++)
        for (int x = -reach; x <= reach; x++) {
            const Cell cell = {index, x, y};
            const Rect rect = {corner.x + (float)(x + reach) * pitch,
                               corner.y + (float)(y + reach) * pitch, size,
                               size};
            if (x || y)
                draw_face(controls->widgets->canvas, rect, cell,
                          is_on(move, cell));
            else
                draw_token(controls->widgets->canvas, BLUE, rect_centre(rect),
                           size - 2);
            const ControlState state =
                widgets_add(controls->widgets, rect,
                            choice(use_cell, controls, number_of(cell)),
                            reach == 1 || (!x && !y));
            draw_control_state(controls->widgets->canvas, rect, CELL_RADIUS,
                               state);
            if (state.focused && !key_notes_have_refusal(&controls->notes))
                key_reveal(controls, rect);
        }
}

const char *move_pad_help_for(Command control) {
    const Cell cell = cell_numbered(control.value);
    if (control.choose != use_cell)
        return NULL;
    return cell.x || cell.y ? "Switch this direction on or off. Up is forward"
                            : "Choose several directions at once, or leaps";
}

bool move_pad_input(KeyControls *controls, const Input *input) {
    const Command focused = controls->widgets->focused;
    Cell cell = cell_numbered(focused.value);
    const int key = input->key;
    if (input->kind != INPUT_KEY || key < KEY_LEFT || key > KEY_DOWN ||
        focused.choose != use_cell ||
        cell.index >= shown_spec(controls)->move_count)
        return false;
    const int reach = reach_of(controls, cell.index);
    cell.x += (key == KEY_RIGHT) - (key == KEY_LEFT);
    cell.y += (key == KEY_DOWN) - (key == KEY_UP);
    if (abs(cell.x) <= reach && abs(cell.y) <= reach)
        widgets_focus(controls->widgets,
                      choice(use_cell, controls, number_of(cell)));
    controls->reveals = true;
    return true;
}
