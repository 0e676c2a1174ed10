#include "grid/file/problems.h"

#include "base/unicode.h"

#include <string.h>

static bool place_precedes(Place first, Place second) {
    if (first.layer != second.layer)
        return first.layer < second.layer;
    return first.line < second.line;
}

void place_write(Place place, Text *out) {
    if (place.line == 0) {
        text_addf(out, "--set %s", excerpt(place.source).chars);
        return;
    }
    text_add_one_line(out, place.source);
    text_addf(out, ":%zu", place.line);
}

static Text *insert_in_order(Problems *problems, Place place) {
    Problem *slot = &problems->items[problems->count++];
    for (; slot > problems->items && place_precedes(place, slot[-1].place);
         slot--)
        *slot = slot[-1];
    *slot = (Problem){.place = place};
    return &slot->message;
}

Text *problem_at(Problems *problems, Place place, const char *format, ...) {
    text_truncate(&problems->overflow, 0);
    if (problems_overflow(problems))
        return &problems->overflow;
    Text *message = insert_in_order(problems, place);
    va_list arguments;
    va_start(arguments, format);
    text_vaddf(message, format, arguments);
    va_end(arguments);
    return message;
}

bool problems_overflow(const Problems *problems) {
    return problems->count > MAX_PROBLEMS;
}

static void write_message(const char *message, Text *out) {
    text_add_one_line(out, message);
    if (strstr(message, "\ufffd"))
        text_add(out, " The \ufffd is a control character: remove it.");
}

static void write_problems(const Problems *problems, Text *out) {
    for (size_t i = 0; i < problems->count; i++) {
        text_add(out, i > 0 ? "\n" : "");
        if (*problems->items[i].place.source) {
            place_write(problems->items[i].place, out);
            text_add(out, ": ");
        }
        if (i < MAX_PROBLEMS)
            write_message(text_string(&problems->items[i].message), out);
        else
            text_addf(out, "stopped after %d errors. Mend those first.",
                      MAX_PROBLEMS);
    }
}

bool problems_report(Problems *problems, Text *error) {
    const size_t count = problems->count;
    if (error)
        write_problems(problems, error);
    for (size_t i = 0; i < count; i++)
        text_free(&problems->items[i].message);
    text_free(&problems->overflow);
    problems->count = 0;
    return count == 0;
}
