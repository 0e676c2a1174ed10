#include "base/memory.h"
#include "base/words.h"
#include "referee/referee.h"
#include "ui/table/panels/panels.h"
#include "ui/theme.h"
#include "ui/widgets/card.h"

#include <ctype.h>

enum { MOST_DIGITS = 4, FIELD_HEIGHT = 48, FIELD_TEXT_SIZE = 26 };

/* Returns the goal that was typed, the present one if none was, or 0. */
static int goal_of(const TablePanel *asker) {
    uint64_t goal = 0;
    if (asker->typed.length == 0)
        return table_game(asker->table)->pig.goal;
    return parse_number(text_string(&asker->typed), PIG_LEAST_GOAL,
                        PIG_MOST_GOAL, &goal)
               ? (int)goal
               : 0;
}

static void start(void *context) {
    TablePanel *asker = context;
    const int goal = goal_of(asker);
    if (goal == 0 || !table_is_pig(asker->table))
        return;
    Game game = game_copy(table_game(asker->table));
    game.pig.goal = goal;
    referee_new_from(&game, NULL);
    game_free(&game);
    text_free(&asker->typed);
    asker->panel.open = false;
}

static void choose_goal(void *context, size_t goal) {
    TablePanel *asker = context;
    text_truncate(&asker->typed, 0);
    text_addf(&asker->typed, "%zu", goal);
}

static void draw_field(Canvas *canvas, Rect rect, const TablePanel *asker) {
    const bool is_valid = goal_of(asker) > 0;
    const Pen pen = bold_pen(FIELD_TEXT_SIZE, COLOUR_TEXT);
    canvas_fill(canvas, rect, CONTROL_RADIUS, COLOUR_WINDOW);
    canvas_outline(canvas, rect, CONTROL_RADIUS, 1,
                   is_valid ? COLOUR_EDGE : COLOUR_RED);
    if (asker->typed.length > 0)
        canvas_text(canvas, rect, ALIGN_CENTRE, pen,
                    text_string(&asker->typed));
    else
        draw_textf(canvas, rect, ALIGN_CENTRE,
                   bold_pen(FIELD_TEXT_SIZE, COLOUR_DIM), "%d", goal_of(asker));
}

static void draw(Panel *panel, Widgets *widgets, Rect area) {
    TablePanel *asker = (TablePanel *)panel;
    const Button usual[] = {
        {"30", .command = choice(choose_goal, asker, 30)},
        {"50", .command = choice(choose_goal, asker, 50)},
        {"100", .command = choice(choose_goal, asker, 100)},
        {"200", .command = choice(choose_goal, asker, 200)}};
    draw_textf(widgets->canvas, cut_top(&area, LINE_HEIGHT), ALIGN_LEFT,
               regular_pen(SIZE_BODY, COLOUR_DIM),
               "Choose one, or type any from %d to %d.", PIG_LEAST_GOAL,
               PIG_MOST_GOAL);
    cut_top(&area, GAP);
    draw_field(widgets->canvas, cut_top(&area, FIELD_HEIGHT), asker);
    cut_top(&area, GAP);
    draw_button_row(widgets, cut_top(&area, CONTROL_HEIGHT), usual,
                    COUNT_OF(usual));
    draw_button(widgets, cut_bottom(&area, CONTROL_HEIGHT),
                (Button){"Start a new game", command(start, asker), BUTTON_MAIN,
                         .disabled = goal_of(asker) == 0});
}

static bool handle_input(Panel *panel, const Input *input) {
    Text *typed = &((TablePanel *)panel)->typed;
    const int key = input->kind == INPUT_KEY ? input->key : 0;
    if (input->kind == INPUT_TEXT && isdigit((unsigned char)input->text[0]) &&
        typed->length < MOST_DIGITS)
        text_add_bytes(typed, input->text, 1);
    else if (key == KEY_BACKSPACE && typed->length > 0)
        text_truncate(typed, typed->length - 1);
    else if (key == KEY_ENTER)
        start(panel);
    else
        return false;
    return true;
}

Panel *goal_panel_create(Table *table) {
    return table_panel_create(table, (Panel){.title = "The winning score",
                                             .width = 380,
                                             .height = 256,
                                             .draw = draw,
                                             .input = handle_input});
}
