#include "ui/design/example.h"

#include "base/memory.h"
#include "grid/english/citation.h"
#include "ui/board/board_painter.h"
#include "ui/board/last_turn.h"
#include "ui/board/move_animation.h"
#include "ui/theme.h"
#include "ui/widgets/button.h"

#include <math.h>

static const double OPENING_SECONDS = 2.5, PAUSE_SECONDS = 0.55;

void example_close(Example *example) {
    record_free(&example->record);
    *example = (Example){0};
}

static bool is_at_end(const Example *example) {
    return example->step == example->record.length;
}

void example_open(Example *example, Desk *desk, const Game *game,
                  const GridGame *played, size_t moment) {
    Record *record = &example->record;
    example_close(example);
    *record = record_start(game, &(State){.grid = played->positions[0]}, 0);
    for (Side side = BLUE; side <= RED; side++)
        record->seats[side] = (Player){.kind = PLAYER_HUMAN};
    for (size_t i = 0; i < played->length; i++) {
        const Action action = {.kind = ACTION_GRID,
                               .side = record_mover(record),
                               .grid = played->actions[i]};
        if (!record_play(record, action, NULL))
            break;
    }
    example->desk = desk;
    example->step = moment < record->length ? moment : record->length;
    example->next_step_at =
        is_at_end(example) ? INFINITY : desk_now(desk) + OPENING_SECONDS;
}

static void go_to(Example *example, size_t step, bool plays_on) {
    const Record *record = &example->record;
    const double now = desk_now(example->desk);
    const bool slides = step == example->step + 1 &&
                        action_is_move(record->steps[step].action) &&
                        desk_settings(example->desk)->animation;
    example->step = step;
    example->motion =
        slides ? (Motion){step, now, move_seconds(record, step)} : (Motion){0};
    example->next_step_at = plays_on && !is_at_end(example)
                                ? now + example->motion.seconds + PAUSE_SECONDS
                                : INFINITY;
}

void example_key(Example *example, int key) {
    const size_t step = example->step;
    const bool is_playing = isfinite(example->next_step_at);
    if (key == ' ' && is_playing)
        go_to(example, step, false);
    else if (key == ' ')
        go_to(example, is_at_end(example) ? 0 : step + 1, true);
    else if (key == KEY_HOME)
        go_to(example, 0, false);
    else if (key == KEY_END)
        go_to(example, example->record.length, false);
    else if (key == KEY_LEFT && step > 0)
        go_to(example, step - 1, false);
    else if (key == KEY_RIGHT && !is_at_end(example))
        go_to(example, step + 1, false);
}

static void press(void *context, size_t key) {
    Example *example = context;
    if (example->desk)
        example_key(example, (int)key);
}

static void draw_stepper(Example *example, Widgets *widgets, Rect row) {
    const bool at_start = example->step == 0, at_end = is_at_end(example);
    const bool is_playing = isfinite(example->next_step_at);
    const Button buttons[] = {
        {"First", choice(press, example, KEY_HOME), .disabled = at_start},
        {"Back", choice(press, example, KEY_LEFT), .disabled = at_start},
        {is_playing ? "Pause" : "Play", choice(press, example, ' '),
         .icon = is_playing ? ICON_PAUSE : ICON_PLAY},
        {"Next", choice(press, example, KEY_RIGHT), .disabled = at_end},
        {"Last", choice(press, example, KEY_END), .disabled = at_end}};
    draw_button_row(widgets,
                    rect_around(rect_centre(row), row.width, CONTROL_HEIGHT),
                    buttons, COUNT_OF(buttons));
}

void example_draw(Example *example, Widgets *widgets, const BoardLayout *layout,
                  Rect row) {
    Canvas *canvas = widgets->canvas;
    if (canvas_now(canvas) >= example->next_step_at)
        go_to(example, example->step + 1, true);
    const Scene scene = scene_at(&example->record, example->step,
                                 &example->motion, canvas_now(canvas));
    draw_board(canvas, layout);
    draw_hands(canvas, layout, &scene_state(&scene)->grid);
    draw_turn_trails(canvas, layout, &scene);
    draw_scene_pieces(canvas, layout, &scene, false);
    draw_turn_victims(canvas, layout, &scene);
    draw_stepper(example, widgets, row);
    scene_keep_moving(&scene, canvas);
    canvas_redraw_at(canvas, example->next_step_at);
}

void example_tell(const Example *example, Text *out) {
    const Record *record = &example->record;
    Text words = {0};
    text_addf(&words, "Step %zu of %zu. ", example->step, record->length);
    if (example->step > 0)
        narrate_action(record, example->step, AUDIENCE_ALL, &words);
    if (is_at_end(example) && is_over(record_now(record)->outcome)) {
        text_add(&words, " ");
        narrate_outcome(record, AUDIENCE_ALL, &words);
    } else if (is_at_end(example)) {
        text_add(&words, " The lab stopped here, with the game unfinished.");
    }
    split_citations(text_string(&words), out, NULL);
    text_free(&words);
}
