/* What the libFuzzer targets share. */
#ifndef FUZZ_FUZZING_H
#define FUZZ_FUZZING_H

#include "base/memory.h"
#include "grid/file/load.h"
#include "grid/rules.h"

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

/* Returns one of the shipped games, which lasts for ever. */
static inline const Rules *shipped_game(uint8_t choice) {
    static Rules *games[UINT8_MAX];
    static RuleSpec spec;
    size_t count = 1;
    while (SHIPPED_RULES[count].name)
        count++;
    const size_t index = choice % count;
    if (!games[index]) {
        REQUIRE(spec_load(SHIPPED_RULES[index].name, (Overrides){0}, &spec,
                          NULL, NULL));
        games[index] = rules_from_spec(&spec);
    }
    return games[index];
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
