#include "ui/table/ledger.h"

#include "base/memory.h"

#include <stdlib.h>

LedgerRow *ledger_add_row(Ledger *ledger, bool starts_round) {
    ledger->rows = reserve(ledger->rows, &ledger->capacity, ledger->count + 1,
                           sizeof *ledger->rows);
    ledger->rows[ledger->count] =
        (LedgerRow){.round = starts_round ? ++ledger->rounds : 0};
    return &ledger->rows[ledger->count++];
}

static void count_faces(Ledger *ledger, Action action) {
    uint8_t faces[PIG_MAX_DICE];
    for (size_t i = action_faces(action, faces); i-- > 0;)
        ledger->faces[action.side][faces[i] - 1]++;
}

void ledger_follow(Ledger *ledger, const Scene *live, StepIndexer *index_step) {
    const Record *record = live->record;
    if (ledger->length > live->known)
        ledger_free(ledger);
    while (ledger->length < live->known) {
        const size_t step = ++ledger->length;
        count_faces(ledger, record->steps[step].action);
        ledger->row_of_step =
            reserve(ledger->row_of_step, &ledger->step_capacity, step + 1,
                    sizeof(size_t));
        ledger->row_of_step[step] = index_step(ledger, record, step);
    }
}

RowRange ledger_begin(Widgets *widgets, Ledger *ledger, Rect area,
                      const Scene *scene) {
    Scroll *scroll = &ledger->scroll;
    if (ledger->revealed_step != scene->known ||
        scroll->area.height != area.height) {
        const size_t row =
            scene->known > 0 ? ledger->row_of_step[scene->known] : 0;
        ledger->revealed_step = scene->known;
        scroll->area = area;
        scroll_reveal(scroll, scroll_row(scroll, LEDGER_ROW_HEIGHT, row));
    }
    scroll_begin(widgets, scroll, area,
                 (double)ledger->count * LEDGER_ROW_HEIGHT);
    return scroll_rows(scroll, LEDGER_ROW_HEIGHT);
}

void ledger_free(Ledger *ledger) {
    free(ledger->rows);
    free(ledger->row_of_step);
    *ledger = (Ledger){0};
}
