/* What the libFuzzer targets share. */
#ifndef FUZZ_FUZZING_H
#define FUZZ_FUZZING_H

#include "base/memory.h"
#include "base/words.h"
#include "grid/file/load.h"
#include "grid/notation.h"
#include "referee/catalogue.h"
#include "referee/save/save.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Stops with the input kept, unless `condition` holds. */
#define REQUIRE(condition)                                                     \
    ((condition)                                                               \
         ? (void)0                                                             \
         : (fprintf(stderr, "%s:%d: %s\n", __FILE__, __LINE__, #condition),    \
            abort()))

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* Returns the bytes as a string, for the caller to free(). */
static inline char *string_of(const uint8_t *data, size_t size) {
    return memcpy(allocate(size + 1, 1), data, size);
}

/* Returns the shipped game called `name`, or else one with the rules that none
 * of those has. It lasts for ever. */
static inline const Game *game_called(const char *name) {
    static Game games[UINT8_MAX];
    size_t index = 0;
    while (SHIPPED_RULES[index].name &&
           strcmp(SHIPPED_RULES[index].name, name) != 0)
        index++;
    if (!games[index].type)
        REQUIRE(game_load(SHIPPED_RULES[index].name
                              ? name
                              : "tests/fuzz/seeds/rules/kinds.rules",
                          (Changes){0}, &games[index], NULL));
    return &games[index];
}

/* Takes the first line of `*text`, and returns the game that it names. */
static inline const Game *take_game(char **text) {
    char *end = *text + strlen(*text);
    const Game *game = game_called(next_piece(text, '\n'));
    *text = *text ? *text : end;
    return game;
}

/* A position must survive being written and read. */
static inline void rewrite_position(const Rules *rules,
                                    const Position *position) {
    Text text = {0};
    Position again;
    position_write(rules, position, &text);
    REQUIRE(position_parse(rules, text.chars, &again, NULL));
    REQUIRE(position_equal(position, &again));
    text_free(&text);
}

/* So must a game, as a saved one. */
static inline void rewrite_record(const Record *record) {
    Text saved = {0};
    Record again;
    save_text(record, &saved);
    REQUIRE(save_parse(text_string(&saved), "again", (Changes){0}, &again,
                       NULL) == SAVE_WHOLE);
    REQUIRE(again.length == record->length);
    REQUIRE(record_now(&again)->outcome.result ==
            record_now(record)->outcome.result);
    record_free(&again);
    text_free(&saved);
}

/* A refusal must give a reason that is safe to print. */
static inline void require_reason(const Text *error) {
    REQUIRE(error->length > 0 && !strchr(error->chars, '\033'));
}

/* Makes a few legal actions, each of which the rules must also allow. */
static inline void play_on(const Rules *rules, Position *position,
                           uint64_t seed) {
    static GridActionList legal;
    Random random = {seed};
    for (int i = 0; i < 8; i++) {
        rules_actions(rules, position, &legal);
        REQUIRE((legal.count == 0) ==
                is_over(rules_judge(rules, position, NULL)));
        if (legal.count == 0)
            return;
        GridAction action =
            legal.actions[random_below(&random, (uint32_t)legal.count)];
        REQUIRE(rules_allow(rules, position, &action, NULL));
        rules_apply(rules, position, action);
        REQUIRE(!(position->pieces[BLUE] & position->pieces[RED]));
    }
}

#endif
