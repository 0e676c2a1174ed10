/* Attaching the observers of parlour/game.h. */
#include "parlour/game.h"

#include "base/words.h"
#include "grid/notation.h"
#include "referee/log.h"
#include "referee/status.h"

/* The observer being called, unless it has detached itself, and so may be gone.
 */
static const parlour_observer *being_called;

static void tell_move(const parlour_observer *observer, Action move) {
    const Notation from = square_name(move.grid.from);
    const Notation to = square_name(move.grid.to);
    observer->on_move(observer->context, move.side == BLUE ? 1 : 2,
                      from.chars[0], from.chars[1], to.chars[0], to.chars[1]);
}

static void relay(void *context, const Event *event) {
    const Record *record = event->record;
    being_called = context;
    for (size_t i = event_first_action(event); i <= record->length; i++)
        if (being_called && being_called->on_move &&
            action_is_move(record->steps[i].action))
            tell_move(being_called, record->steps[i].action);
    Text lines = {0};
    event_lines(event, &lines);
    char *rest = lines.chars;
    for (const char *line; (line = next_piece(&rest, '\n')) && *line;)
        if (being_called && being_called->on_event)
            being_called->on_event(being_called->context, line);
    text_free(&lines);
    being_called = NULL;
}

parlour_status parlour_attach(const parlour_observer *observer) {
    if (!status_check_struct("parlour_observer",
                             observer ? observer->version : 0,
                             observer ? observer->size : 0, sizeof *observer))
        return PARLOUR_INVALID;
    observers_detach(relay, observer); /* attaching twice is attaching once */
    observers_attach(relay, (void *)observer);
    return PARLOUR_OK;
}

void parlour_detach(const parlour_observer *observer) {
    observers_detach(relay, observer);
    if (observer == being_called)
        being_called = NULL;
}
