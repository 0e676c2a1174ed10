#include "ui/spectator/commentary.h"

#include "ui/theme.h"

#include <string.h>

enum { MARK_WIDTH = 3, REMARK_GAP = 6, NARROW_WIDTH = 220 };

static Text *add_remark(Commentary *commentary, Colour colour, bool is_action) {
    Remark *remarks = commentary->remarks;
    if (commentary->count == MAX_REMARKS)
        text_free(&remarks[--commentary->count].text);
    memmove(remarks + 1, remarks, commentary->count++ * sizeof *remarks);
    remarks[0] = (Remark){.colour = colour, .is_action = is_action};
    return &remarks[0].text;
}

static Text *add_news(Commentary *commentary) {
    return add_remark(commentary, COLOUR_GOLD, false);
}

static void tell_action(Commentary *commentary, const Record *record,
                        size_t step) {
    const Colour colour = side_colour(record->steps[step].action.side);
    narrate_action(record, step, AUDIENCE_ALL,
                   add_remark(commentary, colour, true));
}

void commentary_restart(Commentary *commentary, const Record *record) {
    commentary_free(commentary);
    text_addf(add_news(commentary), "%s begins.", game_title(&record->game));
    size_t step =
        record->length > MAX_REMARKS ? record->length - MAX_REMARKS : 0;
    while (step < record->length)
        tell_action(commentary, record, ++step);
}

void commentary_follow(Commentary *commentary, const Event *event) {
    const Record *record = event->record;
    switch (event->kind) {
    case EVENT_NEW:
    case EVENT_OPEN:
    case EVENT_BRANCH:
        commentary_restart(commentary, record);
        break;
    case EVENT_ACTION:
        tell_action(commentary, record, record->length);
        break;
    case EVENT_END:
        narrate_outcome(record, AUDIENCE_ALL, add_news(commentary));
        break;
    case EVENT_UNDO:
    case EVENT_REDO:
        text_addf(add_news(commentary), "%zu action%s %s.", event->count,
                  plural(event->count),
                  event->kind == EVENT_UNDO ? "taken back" : "played again");
        break;
    case EVENT_RULES:
        text_add(add_news(commentary), "The rules have changed.");
        break;
    case EVENT_SEATS:
        text_addf(add_news(commentary), "%s is now: %s.",
                  side_name(event->side),
                  player_label(record->seats[event->side]).chars);
        break;
    default:
        break;
    }
}

/* A roll, and all that came of it, is told only once the dice have landed. */
static size_t first_to_show(const Commentary *commentary, const Scene *scene) {
    for (size_t i = 0; scene_is_rolling(scene) && i < commentary->count; i++)
        if (commentary->remarks[i].is_action)
            return i + 1;
    return 0;
}

void draw_commentary(Canvas *canvas, Rect area, const Commentary *commentary,
                     const Scene *scene) {
    const size_t first = first_to_show(commentary, scene);
    const float size = area.width < NARROW_WIDTH ? SIZE_CAPTION + 1 : SIZE_BODY;
    canvas_clip(canvas, area);
    const Rect marks = cut_left(&area, MARK_WIDTH + GAP);
    for (size_t i = first; i < commentary->count; i++) {
        const Remark *remark = &commentary->remarks[i];
        const char *text = text_string(&remark->text);
        const Pen pen =
            regular_pen(size, i == first ? COLOUR_TEXT : COLOUR_DIM);
        const float height =
            canvas_paragraph_height(canvas, area.width, pen, text);
        if (i > first && height > area.height)
            break;
        canvas_fill(canvas, (Rect){marks.x, area.y + 2, MARK_WIDTH, height - 4},
                    MARK_WIDTH / 2.0F, remark->colour);
        canvas_paragraph(canvas, area, ALIGN_LEFT, pen, text);
        cut_top(&area, height + REMARK_GAP);
    }
    canvas_unclip(canvas);
}

void commentary_free(Commentary *commentary) {
    while (commentary->count > 0)
        text_free(&commentary->remarks[--commentary->count].text);
}
