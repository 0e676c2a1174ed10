#include "ui/console/selection.h"

#include "base/unicode.h"

#include <math.h>
#include <string.h>

static const float DOUBLE_CLICK_REACH = 4;

static void press(Selection *selection, const Input *input, double now) {
    const bool repeats =
        selection->clicks > 0 &&
        now - selection->pressed_at < DOUBLE_CLICK_SECONDS &&
        hypotf(input->point.x - selection->press.x,
               input->point.y - selection->press.y) < DOUBLE_CLICK_REACH;
    selection->clicks = repeats ? selection->clicks % CLICKS_FOR_LINE + 1 : 1;
    selection->pressed_at = now;
    selection->press = selection->pointer = input->point;
    selection->is_dragging = selection->has_moved = true;
    selection->has_pressed = !input->shift;
}

static TextPlace end_of_line(const Scrollback *scrollback, size_t line) {
    return (TextPlace){line, strlen(scrollback->lines[line].text)};
}

static TextPlace end_of_text(const Scrollback *scrollback) {
    return end_of_line(scrollback, scrollback_shown(scrollback) - 1);
}

static TextPlace step_left(const Scrollback *scrollback, TextPlace place,
                           bool by_word) {
    const char *text = scrollback->lines[place.line].text;
    if (place.offset == 0)
        return place.line > 0 ? end_of_line(scrollback, place.line - 1) : place;
    do
        place.offset = utf8_previous(text, place.offset);
    while (by_word && place.offset > 0 && text[place.offset - 1] != ' ');
    return place;
}

static TextPlace step_right(const Scrollback *scrollback, TextPlace place,
                            bool by_word) {
    const char *text = scrollback->lines[place.line].text;
    const char *rest = text + place.offset;
    if (!*rest)
        return place.line + 1 < scrollback_shown(scrollback)
                   ? (TextPlace){place.line + 1, 0}
                   : place;
    do
        utf8_next(&rest);
    while (by_word && *rest && *rest != ' ');
    return (TextPlace){place.line, (size_t)(rest - text)};
}

static bool move(const Scrollback *scrollback, const Input *input,
                 TextPlace *place) {
    const bool is_last = place->line + 1 >= scrollback_shown(scrollback);
    if (input->key == KEY_LEFT)
        *place = step_left(scrollback, *place, input->control);
    else if (input->key == KEY_RIGHT)
        *place = step_right(scrollback, *place, input->control);
    else if (input->key == KEY_UP)
        *place = (TextPlace){place->line - (place->line && !place->offset), 0};
    else if (input->key == KEY_DOWN)
        *place =
            is_last ? end_of_text(scrollback) : (TextPlace){place->line + 1, 0};
    else if (input->key == KEY_HOME)
        *place = (TextPlace){input->control ? 0 : place->line, 0};
    else if (input->key == KEY_END)
        *place = input->control ? end_of_text(scrollback)
                                : end_of_line(scrollback, place->line);
    else
        return false;
    return true;
}

/* The keyboard starts from the end of the text. */
static bool extend(Scrollback *scrollback, const Input *input) {
    Selection *selection = &scrollback->selection;
    const bool starts = place_order(selection->anchor, selection->end) == 0;
    TextPlace place = starts ? end_of_text(scrollback) : selection->end;
    if (!move(scrollback, input, &place))
        return false;
    if (starts)
        selection->anchor = end_of_text(scrollback);
    selection->end = place;
    selection->seeks_view = true;
    return true;
}

bool selection_input(Scrollback *scrollback, const Input *input, double now) {
    Selection *selection = &scrollback->selection;
    if (scrollback_shown(scrollback) == 0)
        return false;
    if (input->kind == INPUT_KEY)
        return input->shift && extend(scrollback, input);
    if (input->kind == INPUT_PRESS) {
        press(selection, input, now);
    } else if (input->kind == INPUT_MOTION && selection->is_dragging) {
        selection->pointer = input->point;
        selection->has_moved = true;
    } else if (input->kind == INPUT_RELEASE || input->kind == INPUT_BLUR) {
        selection->is_dragging = false;
    }
    return input->kind == INPUT_PRESS;
}

void selection_take_all(Scrollback *scrollback) {
    if (scrollback_shown(scrollback) > 0)
        scrollback->selection = (Selection){.anchor = end_of_text(scrollback)};
}

void selection_clear(Scrollback *scrollback) {
    scrollback->selection = (Selection){0};
}

void selection_text(const Scrollback *scrollback, Text *out) {
    const Selection *selection = &scrollback->selection;
    const bool is_backward = place_order(selection->anchor, selection->end) > 0;
    const TextPlace first = is_backward ? selection->end : selection->anchor;
    const TextPlace last = is_backward ? selection->anchor : selection->end;
    for (size_t i = first.line; i <= last.line && i < scrollback->count; i++) {
        const char *text = scrollback->lines[i].text;
        const size_t start = i == first.line ? first.offset : 0;
        const size_t end = i == last.line ? last.offset : strlen(text);
        text_add_bytes(out, text + start, end - start);
        text_add(out, i < last.line ? "\n" : "");
    }
}
