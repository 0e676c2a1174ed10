#include "ui/console/console_view.h"

#include "base/memory.h"
#include "base/words.h"
#include "referee/console/player_console.h"
#include "referee/flow.h"
#include "referee/save/transcript.h"
#include "ui/console/selection.h"
#include "ui/theme.h"
#include "ui/widgets/line_editor.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    MAX_HISTORY = 100,
    STRIPE_HEIGHT = 3,
    INPUT_HEIGHT = 28,
    PADDING = 6,
    PROMPT_WIDTH = 16,
    ROWS_A_NOTCH = 3,
    LEAST_TEXT_ROWS = 6,
    MOST_PASTED_LINES = 200,
    USUAL_ROWS = 24,
    USUAL_COLUMNS = 48
};

/* The share of the width that a picture may take from the text beside it. */
static const float WIDEST_BESIDE = 0.6F;

static const double THOUGHT_SECONDS = 0.15;

/* The lines that were entered, for Up and Down to bring back. */
typedef struct {
    char *lines[MAX_HISTORY]; /* the newest first */
    size_t depth;             /* how far back the editor is, or 0 */
    char *draft;              /* what was being typed before going back */
} History;

static void history_add(History *history, const char *line) {
    char **lines = history->lines;
    history->depth = 0;
    if (!*line || (lines[0] && strcmp(lines[0], line) == 0))
        return;
    free(lines[MAX_HISTORY - 1]);
    memmove(lines + 1, lines, (MAX_HISTORY - 1) * sizeof *lines);
    lines[0] = copy_string(line);
}

static void history_back(History *history, LineEditor *editor) {
    if (history->depth == MAX_HISTORY || !history->lines[history->depth])
        return;
    if (history->depth == 0) {
        free(history->draft);
        history->draft = copy_string(text_string(&editor->text));
    }
    line_editor_set(editor, history->lines[history->depth++]);
}

static void history_forward(History *history, LineEditor *editor) {
    if (history->depth == 0)
        return;
    history->depth--;
    line_editor_set(editor, history->depth > 0
                                ? history->lines[history->depth - 1]
                                : history->draft);
}

static void history_free(History *history) {
    for (size_t i = 0; i < MAX_HISTORY; i++)
        free(history->lines[i]);
    free(history->draft);
    *history = (History){0};
}

typedef struct {
    View view;
    Desk *desk;
    Side side;
    Console *console;

    Scrollback scrollback;
    Motion held_for; /* the roll that the held lines tell of */
    LineEditor editor;
    History history;
    bool has_focus;
} ConsoleView;

/* Lets go of held lines once their roll has landed or been overtaken. */
static void release_landed_lines(ConsoleView *self) {
    const Motion *motion = desk_motion(self->desk);
    if (!desk_dice_are_rolling(self->desk) ||
        motion->step != self->held_for.step ||
        motion->start != self->held_for.start)
        self->scrollback.held = 0;
    self->held_for = *motion;
}

static void output_string(void *context, const char *text) {
    ConsoleView *self = context;
    const Tone tone = console_tone(self->console);
    release_landed_lines(self);
    const size_t added = scrollback_add(&self->scrollback, text, tone);
    if (desk_dice_are_rolling(self->desk))
        self->scrollback.held += added;
}

static WindowRole role_of(Side side) {
    return side == BLUE ? WINDOW_BLUE_CONSOLE : WINDOW_RED_CONSOLE;
}

static void show(void *context, int rows, int columns) {
    (void)rows, (void)columns; /* the window is as large as its tile */
    const ConsoleView *self = context;

    desk_raise(self->desk, role_of(self->side));
}

void console_view_show(const Desk *desk, WindowRole role) {
    const ConsoleView *self = (const ConsoleView *)desk->views[role];
    parlour_console_show(self->console, USUAL_ROWS, USUAL_COLUMNS);
}

/* Tells whether a picture of `size` is better above the text than beside it. */
static bool goes_above(Point size, Rect area) {
    const float spare = area.height - size.y;
    return spare - 2 * PADDING >= LEAST_TEXT_ROWS * CONSOLE_ROW_HEIGHT ||
           (size.x > area.width * WIDEST_BESIDE &&
            spare >= 3 * CONSOLE_ROW_HEIGHT);
}

/* A picture that is too large is shrunk, so that it and the text both show. */
static void draw_pinned(const ConsoleView *self, Canvas *canvas, Rect *area) {
    const bool is_rolling = desk_dice_are_rolling(self->desk);
    Text picture = {0};
    player_console_draw(self->console,
                        is_rolling ? desk_motion(self->desk)->step - 1
                                   : referee_record()->length,
                        &picture);
    const Point size = console_picture_size(canvas, text_string(&picture));
    const bool is_above = goes_above(size, *area);
    const float width = area->width * (is_above ? 1 : WIDEST_BESIDE);
    const float scale = fminf(width / fmaxf(width, size.x),
                              area->height / fmaxf(area->height, size.y));
    draw_console_picture(canvas, (Point){area->x, area->y}, scale,
                         text_string(&picture));
    text_free(&picture);
    Rect rule;
    if (is_above) {
        cut_top(area, size.y * scale + PADDING);
        rule = cut_top(area, 1);
        cut_top(area, PADDING / 2.0F);
    } else {
        cut_left(area, size.x * scale + GAP);
        rule = cut_left(area, 1);
        cut_left(area, GAP);
    }
    canvas_fill(canvas, rule, 0, COLOUR_EDGE);
}

static void draw_input(const ConsoleView *self, Canvas *canvas, Rect box) {
    const Colour colour = side_colour(self->side);
    draw_plate(canvas, box, CONTROL_RADIUS, COLOUR_CARD);
    if (self->has_focus)
        canvas_outline(canvas, box, CONTROL_RADIUS, 1, faded(colour, 0.6F));
    cut_left(&box, PADDING);
    canvas_text(canvas, cut_left(&box, PROMPT_WIDTH), ALIGN_LEFT,
                console_pen(colour), ">");
    if (!self->has_focus && self->editor.text.length == 0)
        canvas_text(canvas, box, ALIGN_LEFT, console_pen(COLOUR_DIM),
                    "Type here, or try help");
    line_editor_draw(&self->editor, canvas, box, console_pen(colour),
                     self->has_focus);
}

/* This stands where a person would type, until someone does. */
static void draw_thought(const ConsoleView *self, Canvas *canvas, Rect box) {
    Text words = {0};
    if (referee_tell_of_study(&words) ||
        referee_tell_of_thought(self->side, &words))
        canvas_redraw_at(canvas, canvas_now(canvas) + THOUGHT_SECONDS);
    else
        text_addf(&words, "The computer plays %s.", side_name(self->side));
    cut_left(&box, PADDING);
    canvas_text(canvas, box, ALIGN_LEFT, console_pen(COLOUR_DIM),
                text_string(&words));
    text_free(&words);
}

static void flow_study(Canvas *canvas, Rect *area) {
    Text words = {0};
    if (referee_tell_of_study(&words))
        canvas_text(canvas, cut_bottom(area, CONSOLE_ROW_HEIGHT), ALIGN_LEFT,
                    console_pen(COLOUR_DIM), text_string(&words));
    text_free(&words);
}

static void draw(View *view, Canvas *canvas) {
    ConsoleView *self = (ConsoleView *)view;
    Rect area = canvas_bounds(canvas);
    canvas_fill(canvas, area, 0, COLOUR_WINDOW);
    canvas_fill(canvas, cut_top(&area, STRIPE_HEIGHT), 0,
                side_colour(self->side));
    area = rect_inset(area, PADDING);
    const bool is_persons = record_is_person(referee_record(), self->side);
    if (is_persons || self->editor.text.length > 0)
        draw_input(self, canvas, cut_bottom(&area, INPUT_HEIGHT));
    else
        draw_thought(self, canvas, cut_bottom(&area, INPUT_HEIGHT));
    cut_bottom(&area, PADDING / 2.0F);
    cut_left(&area, PADDING);
    cut_right(&area, PADDING);
    const Motion *motion = desk_motion(self->desk);
    if (desk_dice_are_rolling(self->desk))
        canvas_redraw_at(canvas, motion->start + motion->seconds);
    release_landed_lines(self);
    draw_pinned(self, canvas, &area);
    if (is_persons)
        flow_study(canvas, &area);
    scrollback_draw(&self->scrollback, canvas, area);
}

static void land_dice(ConsoleView *self) {
    if (desk_dice_are_rolling(self->desk))
        desk_skip(self->desk);
    release_landed_lines(self);
}

static void enter_line(ConsoleView *self) {
    char *line = text_take(&self->editor.text);
    line_editor_free(&self->editor);
    history_add(&self->history, line);
    land_dice(self);
    Text echo = {0};
    text_addf(&echo, "> %s", line);
    scrollback_add(&self->scrollback, text_string(&echo), TONE_ASIDE);
    text_free(&echo);
    self->scrollback.scrolled = 0;
    selection_clear(&self->scrollback);
    parlour_console_enter(self->console, line);
    free(line);
}

/* Each whole line is entered, and what is left stays to be edited. */
static void enter_lines(ConsoleView *self, char *rest) {
    size_t count = 0;
    for (char *line;
         count < MOST_PASTED_LINES && (line = next_piece(&rest, '\n'));
         count++) {
        line[strcspn(line, "\r")] = '\0';
        line_editor_insert(&self->editor, line);
        if (rest && self->editor.text.length > 0)
            enter_line(self);
    }
    if (rest && *rest)
        console_write(
            self->console, TONE_REFUSAL,
            "That is too many lines at once. Paste the rest separately.");
}

/* The record of a game has both sides' moves, so it is for the table. */
static void paste(ConsoleView *self) {
    Text clipboard = {0};
    desk_paste(self->desk, &clipboard);
    char *lines = text_take(&clipboard);
    if (is_transcript(lines))
        desk_pass_to_table(self->desk, lines);
    else
        enter_lines(self, lines);
    free(lines);
}

/* With nothing chosen, it is the line being typed that is copied. */
static void copy(ConsoleView *self) {
    Text chosen = {0};
    selection_text(&self->scrollback, &chosen);
    const Text *text = chosen.length > 0 ? &chosen : &self->editor.text;
    if (text->length > 0)
        desk_copy(self->desk, text_string(text));
    text_free(&chosen);
}

/* In a line that is being typed, Control A goes to its start, as in a shell. */
static bool choose_text(ConsoleView *self, const Input *input) {
    const int key = input->kind == INPUT_KEY && input->control ? input->key : 0;
    if (key == 'c' || key == KEY_INSERT)
        copy(self);
    else if (key == 'a' && (input->shift || self->editor.text.length == 0))
        selection_take_all(&self->scrollback);
    else
        return selection_input(&self->scrollback, input, desk_now(self->desk));
    return true;
}

static void press_key(ConsoleView *self, const Input *input) {
    Scrollback *scrollback = &self->scrollback;
    const float page = fmaxf(1, scrollback->page_rows - 1);
    if (is_paste_key(input))
        paste(self);
    else if (input->key == KEY_ENTER && self->editor.text.length > 0)
        enter_line(self);
    else if (input->key == KEY_UP)
        history_back(&self->history, &self->editor);
    else if (input->key == KEY_DOWN)
        history_forward(&self->history, &self->editor);
    else if (input->key == KEY_PAGE_UP || input->key == KEY_PAGE_DOWN)
        scrollback->scrolled += input->key == KEY_PAGE_UP ? page : -page;
    else if (input->key == KEY_ESCAPE)
        line_editor_set(&self->editor, "");
    if (input->key == KEY_ESCAPE)
        selection_clear(scrollback);
}

static void take_input(View *view, const Input *input) {
    ConsoleView *self = (ConsoleView *)view;
    if (input->kind == INPUT_KEY || input->kind == INPUT_PRESS)
        land_dice(self);
    if (choose_text(self, input) || line_editor_input(&self->editor, input))
        return;
    if (input->kind == INPUT_KEY)
        press_key(self, input);
    else if (input->kind == INPUT_WHEEL)
        self->scrollback.scrolled += input->notches * ROWS_A_NOTCH;
    else if (input->kind == INPUT_FOCUS || input->kind == INPUT_BLUR)
        self->has_focus = input->kind == INPUT_FOCUS;
}

static void title(const View *view, Text *out) {
    text_addf(out, "%s console - Parlour",
              side_name(((const ConsoleView *)view)->side));
}

static void destroy(View *view) {
    ConsoleView *self = (ConsoleView *)view;
    parlour_console_destroy(self->console);
    scrollback_free(&self->scrollback);
    line_editor_free(&self->editor);
    history_free(&self->history);
    free(self);
}

View *console_view_create(Desk *desk, Side side) {
    ConsoleView *self = allocate(1, sizeof *self);
    self->view = (View){draw, take_input, title, destroy};
    self->desk = desk;
    self->side = self->scrollback.side = side;
    const parlour_console_methods methods = {.version = PARLOUR_API_VERSION,
                                             .size = sizeof methods,
                                             .context = self,
                                             .show = show,
                                             .output_string = output_string};
    self->console = parlour_console_create(&methods);
    Settings *settings = desk_settings(desk);
    console_pin_picture(self->console);
    *console_manner(self->console) =
        (Manner){&settings->cites_rules,
                 &settings->coach,
                 {settings->names[BLUE], settings->names[RED]}};
    if (settings->places[role_of(side)].open)
        parlour_console_show(self->console, USUAL_ROWS, USUAL_COLUMNS);

    parlour_console_set_player(self->console, side == BLUE ? 1 : 2);
    return &self->view;
}
