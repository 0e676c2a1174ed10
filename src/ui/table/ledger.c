#include "ui/table/ledger.h"

#include "base/memory.h"

#include <stdlib.h>

static LedgerRow *add_row(Ledger *ledger, bool starts_round) {
    ledger->rows = reserve(ledger->rows, &ledger->capacity, ledger->count + 1,
                           sizeof *ledger->rows);
    ledger->rows[ledger->count] =
        (LedgerRow){.round = starts_round ? ++ledger->rounds : 0};
    return &ledger->rows[ledger->count++];
}

static void index_grid_step(Ledger *ledger, const Step *steps, size_t step) {
    const Side first = position_mover(&steps[0].state.grid);
    const Side side = steps[step].action.side;
    const bool starts_turn = step == 1 || steps[step - 1].action.side != side;
    if (step == 1 || (starts_turn && side == first)) {
        ledger->round_row = ledger->count;
        add_row(ledger, true);
    }
    if (starts_turn)
        ledger->next_row = ledger->round_row;
    if (ledger->next_row == ledger->count)
        add_row(ledger, false);
    ledger->rows[ledger->next_row++].steps[side != first] = step;
}

static void index_pig_step(Ledger *ledger, const Record *record, size_t step) {
    const Action action = record->steps[step].action;
    const bool starts_turn = step == 1 || action.kind != ACTION_PIG ||
                             !pig_may_hold(&record->steps[step - 1].state.pig);
    LedgerRow *row = starts_turn ? NULL : &ledger->rows[ledger->count - 1];
    const size_t rolls_in_a_row = DICE_IN_A_ROW / (size_t)record->game.pig.dice;
    if (!row || (step - row->steps[0] == rolls_in_a_row &&
                 pig_effect(action.pig) != PIG_HELD)) {
        row = add_row(ledger, starts_turn);
        row->steps[0] = step;
    }
    row->steps[1] = step;
}

static void count_faces(Ledger *ledger, Action action) {
    uint8_t faces[PIG_MAX_DICE];
    for (size_t i = action_faces(action, faces); i-- > 0;)
        ledger->faces[action.side][faces[i] - 1]++;
}

void ledger_follow(Ledger *ledger, const Scene *live) {
    const Record *record = live->record;
    if (ledger->length > live->known)
        ledger_free(ledger);
    while (ledger->length < live->known) {
        const size_t step = ++ledger->length;
        count_faces(ledger, record->steps[step].action);
        if (record->game.kind == GAME_PIG)
            index_pig_step(ledger, record, step);
        else
            index_grid_step(ledger, record->steps, step);
    }
}

static size_t row_of_step(const Ledger *ledger, const Scene *scene) {
    const bool is_pig = scene->record->game.kind == GAME_PIG;
    const size_t step = scene->known;
    for (size_t i = ledger->count; step > 0 && i-- > 0;) {
        const size_t *steps = ledger->rows[i].steps;
        if (is_pig ? steps[0] <= step : steps[0] == step || steps[1] == step)
            return i;
    }
    return 0;
}

RowRange ledger_begin(Widgets *widgets, Ledger *ledger, Rect area,
                      const Scene *scene) {
    Scroll *scroll = &ledger->scroll;
    if (ledger->revealed_step != scene->known ||
        scroll->area.height != area.height) {
        ledger->revealed_step = scene->known;
        scroll->area = area;
        scroll_reveal(scroll, scroll_row(scroll, LEDGER_ROW_HEIGHT,
                                         row_of_step(ledger, scene)));
    }
    scroll_begin(widgets, scroll, area,
                 (double)ledger->count * LEDGER_ROW_HEIGHT);
    return scroll_rows(scroll, LEDGER_ROW_HEIGHT);
}

void ledger_free(Ledger *ledger) {
    free(ledger->rows);
    *ledger = (Ledger){0};
}
