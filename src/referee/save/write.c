#include "referee/save/save.h"

#include "base/files.h"
#include "base/unicode.h"
#include "grid/file/write.h"
#include "grid/notation.h"
#include "referee/save/layout.h"

#include <inttypes.h>

static void add_field(Text *out, Field field, const char *value) {
    text_addf(out, "%s = ", FIELD_KEYS[field]);
    text_add_one_line(out, value);
    text_add(out, "\n");
}

static void add_number(Text *out, Field field, uint64_t number) {
    text_addf(out, "%s = %" PRIu64 "\n", FIELD_KEYS[field], number);
}

static SavedKind kind_of(const Game *game) {
    if (game->kind == GAME_PIG)
        return SAVED_PIG;
    return game_is_plugin(game) ? SAVED_PLUGIN : SAVED_GRID;
}

static void add_preamble(const Record *record, Text *out) {
    const Game *game = &record->game;
    text_addf(out, SAVE_SIGNATURE " %d\n", SAVE_FORMAT);
    add_field(out, FIELD_KIND, SAVED_KIND_WORDS[kind_of(game)]);
    add_field(out, FIELD_GAME, game_word(game));
    add_field(out, FIELD_BLUE, player_name(record->seats[BLUE]).chars);
    add_field(out, FIELD_RED, player_name(record->seats[RED]).chars);
    add_number(out, FIELD_SEED, record->seed);
    if (game->kind == GAME_PIG) {
        add_number(out, FIELD_DICE, (uint64_t)game->pig.dice);
        add_number(out, FIELD_GOAL, (uint64_t)game->pig.goal);
        return;
    }
    text_addf(out, "%s = ", FIELD_KEYS[FIELD_START]);
    position_write(game->grid, &record->steps[0].state.grid, out);
    text_add(out, "\n");
    if (!game_is_plugin(game)) {
        text_add(out, "\n" RULES_MARK "\n");
        spec_write(rules_spec(game->grid), out);
    }
}

void save_text(const Record *record, Text *out) {
    add_preamble(record, out);
    text_add(out, "\n" ACTIONS_MARK "\n");
    for (size_t i = 1; i <= record->length; i++) {
        text_add(out, action_name(record->steps[i].action).chars);
        text_add(out, "\n");
    }
    text_add(out, END_MARK "\n");
}

bool save_write(const Record *record, const char *path, Text *error) {
    Text text = {0};
    save_text(record, &text);
    const bool written = file_replace(path, &text, error);
    text_free(&text);
    return written;
}
