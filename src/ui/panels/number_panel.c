#include "ui/panels/number_panel.h"

#include "base/words.h"
#include "ui/theme.h"
#include "ui/widgets/button.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum { WIDTH = 440, HEIGHT = 256, FIELD_HEIGHT = 48, FIELD_TEXT_SIZE = 26 };

typedef struct {
    char chars[sizeof "18446744073709551615"];
} Digits;

typedef struct {
    Panel panel;

    NumberPrompt prompt;
    Digits shown;
    bool is_typed; /* otherwise typing replaces what is shown */
} NumberPanel;

static Digits digits_of(uint64_t number) {
    Digits digits;
    snprintf(digits.chars, sizeof digits.chars, "%" PRIu64, number);
    return digits;
}

static bool read_answer(const NumberPanel *asker, uint64_t *number) {
    return parse_number(asker->shown.chars, asker->prompt.least,
                        asker->prompt.most, number);
}

static void answer(void *context) {
    NumberPanel *asker = context;
    uint64_t number = 0;
    if (!read_answer(asker, &number))
        return;
    asker->panel.open = false;
    asker->prompt.answer(asker->panel.context, asker->prompt.subject, number);
}

static void offer(NumberPanel *asker, uint64_t number) {
    asker->shown = digits_of(number);
    asker->is_typed = false;
}

static void choose_usual(void *context, size_t index) {
    NumberPanel *asker = context;
    offer(asker, asker->prompt.usual[index]);
}

static void draw_field(Canvas *canvas, Rect rect, const char *digits,
                       bool is_valid) {
    canvas_fill(canvas, rect, CONTROL_RADIUS, COLOUR_WINDOW);
    canvas_outline(canvas, rect, CONTROL_RADIUS, 1,
                   is_valid ? COLOUR_EDGE : COLOUR_RED);
    const Pen pen = bold_pen(FIELD_TEXT_SIZE, COLOUR_TEXT);
    Point end = rect_centre(rect);
    end.x += canvas_text_width(canvas, pen, digits) / 2 + 3;
    canvas_text(canvas, rect, ALIGN_CENTRE, pen, digits);
    canvas_cursor(canvas, rect_around(end, 2, pen.size), COLOUR_GOLD);
}

static void draw_usual(NumberPanel *asker, Widgets *widgets, Rect row) {
    Digits labels[USUAL_ANSWER_COUNT];
    Button buttons[USUAL_ANSWER_COUNT];
    for (size_t i = 0; i < USUAL_ANSWER_COUNT; i++) {
        labels[i] = digits_of(asker->prompt.usual[i]);
        buttons[i] = (Button){labels[i].chars,
                              .command = choice(choose_usual, asker, i)};
    }
    draw_button_row(widgets, row, buttons, USUAL_ANSWER_COUNT);
}

static void draw(Panel *panel, Widgets *widgets, Rect area) {
    NumberPanel *asker = (NumberPanel *)panel;
    const NumberPrompt *prompt = &asker->prompt;
    uint64_t number = 0;
    const bool is_valid = read_answer(asker, &number);
    draw_textf(widgets->canvas, cut_top(&area, LINE_HEIGHT), ALIGN_LEFT,
               regular_pen(SIZE_BODY, COLOUR_DIM),
               "Choose one, or type any from %" PRIu64 " to %" PRIu64 ".",
               prompt->least, prompt->most);
    cut_top(&area, GAP);
    draw_field(widgets->canvas, cut_top(&area, FIELD_HEIGHT),
               asker->shown.chars, is_valid);
    cut_top(&area, GAP);
    draw_usual(asker, widgets, cut_top(&area, CONTROL_HEIGHT));
    draw_button(widgets, cut_bottom(&area, CONTROL_HEIGHT),
                (Button){prompt->verb, command(answer, asker), BUTTON_MAIN,
                         .disabled = !is_valid});
}

static void type_digit(NumberPanel *asker, char digit) {
    const size_t length = asker->is_typed ? strlen(asker->shown.chars) : 0;
    if (length >= strlen(digits_of(asker->prompt.most).chars))
        return;
    asker->shown.chars[length] = digit;
    asker->shown.chars[length + 1] = '\0';
    asker->is_typed = true;
}

static void erase_digit(NumberPanel *asker) {
    const size_t length = strlen(asker->shown.chars);
    if (length > 0)
        asker->shown.chars[length - 1] = '\0';
    asker->is_typed = true;
}

static bool handle_input(Panel *panel, const Input *input) {
    NumberPanel *asker = (NumberPanel *)panel;
    const int key = input->kind == INPUT_KEY ? input->key : 0;
    if (input->kind == INPUT_TEXT && isdigit((unsigned char)input->text[0]))
        type_digit(asker, input->text[0]);
    else if (key == KEY_BACKSPACE)
        erase_digit(asker);
    else if (key == KEY_ENTER)
        answer(asker);
    else
        return false;
    return true;
}

Panel *number_panel_create(void *context) {
    return panel_create(sizeof(NumberPanel), (Panel){.width = WIDTH,
                                                     .height = HEIGHT,
                                                     .draw = draw,
                                                     .input = handle_input,
                                                     .context = context});
}

void ask_number(Panel *panel, NumberPrompt prompt) {
    NumberPanel *asker = (NumberPanel *)panel;
    asker->prompt = prompt;
    asker->panel.title = prompt.title;
    asker->panel.open = true;
    offer(asker, prompt.offered);
}
