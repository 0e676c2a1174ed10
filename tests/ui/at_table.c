#include "at_table.h"

#include "base/memory.h"
#include "base/words.h"
#include "grid/notation.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

const char *prose_of(WindowRole role) {
    static char prose[16384];
    snprintf(prose, sizeof prose, "%s", window_text(role));
    for (char *end = prose; (end = strchr(end, '\n'));)
        *end = ' ';
    return prose;
}

/* The board is drawn before any other lone letter or digit. */
static Point coordinate(char name) {
    const Canvas *canvas = draw_window(WINDOW_TABLE);
    for (size_t i = 0; i < canvas->mark_count; i++) {
        const Mark *mark = &canvas->marks[i];
        if (mark->kind == MARK_TEXT && mark->text[0] == name && !mark->text[1])
            return rect_centre(mark->rect);
    }
    fail_msg("The board has no coordinate %c", name);
    return (Point){0};
}

Point point_of(const char *square) {
    return (Point){coordinate(square[0]).x, coordinate(square[1]).y};
}

void click_square(const char *square) {
    click_at(WINDOW_TABLE, point_of(square));
}

void point_at(InputKind kind, const char *square) {
    send_input(WINDOW_TABLE, (Input){.kind = kind, .point = point_of(square)});
}

void hover_over(const char *square) {
    point_at(INPUT_MOTION, square);
}

void drag_between(const char *from, const char *to) {
    point_at(INPUT_PRESS, from);
    point_at(INPUT_MOTION, to);
    point_at(INPUT_RELEASE, to);
}

void click(const char *words) {
    click_text(WINDOW_TABLE, words);
}

void click_game_item(const char *words) {
    click("More");
    click("This game");
    click(words);
}

static bool lies_at(const Mark *mark, Point point) {
    const Point centre = rect_centre(mark->rect);
    return hypotf(centre.x - point.x, centre.y - point.y) < 3;
}

const char *picture_on(const char *square) {
    const Point point = point_of(square);
    const Canvas *canvas = draw_window(WINDOW_TABLE);
    for (size_t i = canvas->mark_count; i-- > 0;)
        if (canvas->marks[i].kind == MARK_PICTURE &&
            lies_at(&canvas->marks[i], point))
            return canvas->marks[i].text;
    return "";
}

size_t count_marks(WindowRole role, MarkKind kind) {
    const Canvas *canvas = draw_window(role);
    size_t count = 0;
    for (size_t i = 0; i < canvas->mark_count; i++)
        count += canvas->marks[i].kind == kind;
    return count;
}

size_t count_marks_on(const char *square, MarkKind kind) {
    const Point point = point_of(square);
    const Canvas *canvas = draw_window(WINDOW_TABLE);
    size_t count = 0;
    for (size_t i = 0; i < canvas->mark_count; i++)
        count +=
            canvas->marks[i].kind == kind && lies_at(&canvas->marks[i], point);
    return count;
}

void play(const char *actions) {
    char *words = copy_string(actions);
    char *rest = words;
    for (const char *word; (word = next_word(&rest));) {
        const Record *record = referee_record();
        Actions parsed;
        Text why = {0};
        if (!record_parse(record, record_mover(record), word, &parsed, &why) ||
            !referee_submit_all(&parsed, &why))
            fail_msg("%s: %s", word, text_string(&why));
    }
    free(words);
    desk_skip(headless.desk);
}

void start_from(const char *position) {
    const Game *game = &referee_record()->game;
    State start;
    assert_true(position_parse(game->grid, position, &start.grid, NULL));
    referee_new_from(game, &start);
}

const char *last_action(void) {
    static ActionName name;
    name = action_name(record_now(referee_record())->action);
    return referee_record()->length > 0 ? name.chars : "";
}
