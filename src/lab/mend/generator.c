#include "lab/mend/generator.h"

#include "ai/grid/learn/study_cache.h"
#include "base/memory.h"
#include "base/words.h"
#include "grid/file/change.h"
#include "grid/file/load.h"
#include "grid/file/write.h"
#include "grid/symmetry.h"
#include "grid/traits.h"
#include "lab/mend/board_proposals.h"
#include "lab/mend/key_proposals.h"
#include "lab/warnings.h"

#include <ctype.h>
#include <stdlib.h>

/* An ending that comes this many times less often has all but gone. */
enum { FADED = 10 };

static const Ending AIMS[] = {ENDING_GOAL,       ENDING_CONNECTED,
                              ENDING_LINE,       ENDING_LINE_LOSES,
                              ENDING_MIN_PIECES, ENDING_ROYAL};

/* What `parlour check` makes of some rules. */
typedef struct {
    uint64_t content;
    Text warnings; /* without digits, as the counts in them vary */
    Tally tally;
} Inspection;

struct Generator {
    Proposals list;
    Inspection original;
};

static void inspect(const RuleSpec *spec, Inspection *inspection) {
    Rules *rules = rules_from_spec(spec);
    Text warnings = {0};
    inspection->content = rules_content(rules);
    warnings_find(rules, &inspection->tally, &warnings);
    for (const char *next = text_string(&warnings); *next; next++)
        if (!isdigit((unsigned char)*next))
            text_add_bytes(&inspection->warnings, next, 1);
    text_free(&warnings);
    rules_release(rules);
}

static bool is_even_handed(const RuleSpec *spec) {
    const Position start = spec_start(spec);
    size_t moves[SIDE_COUNT] = {0};
    for (size_t i = 0; i < spec->move_count; i++)
        for (Side side = BLUE; side <= RED; side++)
            moves[side] += spec->moves[i].sides[side];
    return moves[BLUE] == moves[RED] &&
           !memcmp(start.hands[BLUE], start.hands[RED], MAX_KINDS) &&
           count_squares(start.pieces[BLUE]) ==
               count_squares(start.pieces[RED]) &&
           count_squares(spec->end.goals[BLUE]) ==
               count_squares(spec->end.goals[RED]);
}

static bool may_favour(const RuleSpec *spec, const Reading *reading,
                       Side side) {
    const bool is_uneven = flaws_of(reading) & UNBALANCED;
    if (reading->solved == win_for(side) ||
        (is_uneven && reading->won[side] > reading->won[other_side(side)]))
        return false;
    return (is_uneven && reading->solved != RESULT_DRAW) ||
           !is_even_handed(spec);
}

/* By insertion, which keeps equals in the order of the tables. */
static void sort_by_rank(Proposals *list) {
    for (size_t i = 1; i < list->count; i++) {
        const Proposal next = list->items[i];
        size_t place = i;
        while (place > 0 && list->items[place - 1].rank > next.rank)
            place--;
        memmove(&list->items[place + 1], &list->items[place],
                (i - place) * sizeof next);
        list->items[place] = next;
    }
}

Generator *generator_open(const RuleSpec *spec, const Reading *reading,
                          unsigned flaws) {
    Generator *generator = allocate(1, sizeof *generator);
    generator->list =
        (Proposals){spec, flaws & ANY_FLAW ? flaws : ANY_FLAW,
                    .may_favour = {may_favour(spec, reading, BLUE),
                                   may_favour(spec, reading, RED)}};
    propose_keys(&generator->list);
    propose_boards(&generator->list);
    sort_by_rank(&generator->list);
    inspect(spec, &generator->original);
    return generator;
}

const Proposal *generator_proposal(const Generator *generator, size_t place) {
    return place < generator->list.count ? &generator->list.items[place] : NULL;
}

/* Goes by way of a file, so that the result is one that a file can give. */
static bool load_changed(const RuleSpec *spec, const Proposal *proposal,
                         RuleSpec *changed) {
    const char *const overrides[] = {proposal->overrides[0],
                                     proposal->overrides[1]};
    *changed = *spec;
    if (proposal->override_count == 0 &&
        !spec_set_board(changed, &proposal->board, NULL))
        return false;
    for (Side side = BLUE; side <= RED; side++)
        if (proposal->goals[side])
            changed->end.goals[side] = proposal->goals[side];
    Text file = {0};
    spec_write(changed, &file);
    const bool is_loaded = spec_parse(
        text_string(&file), "mend", 1,
        (Overrides){overrides, proposal->override_count}, changed, NULL);
    text_free(&file);
    memcpy(changed->about, spec->about, sizeof spec->about);
    memcpy(changed->credit, spec->credit, sizeof spec->credit);
    return is_loaded;
}

/* Tells whether each side has the other's rules and start, turned round. */
static bool is_symmetric(const RuleSpec *spec) {
    const Position start = full_board(&spec->board);
    const unsigned symmetries = spec_symmetries(spec, true);
    for (unsigned symmetry = 0; symmetry < SYMMETRY_COUNT; symmetry++)
        if (symmetries >> symmetry & 1 &&
            squares_image(&start, start.pieces[BLUE], symmetry) ==
                start.pieces[RED])
            return true;
    return false;
}

static bool has_new_warning(const Inspection *old, Inspection *now) {
    char *rest = now->warnings.chars;
    while (rest)
        if (!strstr(text_string(&old->warnings), next_piece(&rest, '\n')))
            return true;
    return false;
}

static bool has_useless_aim(const Proposal *proposal, const RuleSpec *changed,
                            const Tally *old, const Tally *now) {
    for (size_t i = 0; i < COUNT_OF(AIMS); i++) {
        const Ending aim = AIMS[i];
        if (aim == ENDING_GOAL && !spec_has_goal(changed))
            continue;
        const bool is_changed = proposal->override_count > 0 &&
                                RULE_KEYS[proposal->topic].ending == aim;
        const bool was_common = old->endings[aim] * FADED > old->games;
        if ((is_changed && now->endings[aim] == 0) ||
            (was_common && now->endings[aim] * FADED * old->games <
                               old->endings[aim] * now->games))
            return true;
    }
    return false;
}

bool generator_apply(const Generator *generator, const Proposal *proposal,
                     RuleSpec *changed) {
    const RuleSpec *spec = generator->list.spec;
    const Inspection *old = &generator->original;
    if (!load_changed(spec, proposal, changed) ||
        (!proposal->is_one_sided && is_symmetric(spec) &&
         !is_symmetric(changed)))
        return false;
    Inspection *now = allocate(1, sizeof *now);
    inspect(changed, now);
    const bool is_worth_playing =
        now->content != old->content && now->tally.games > 0 &&
        !has_new_warning(old, now) &&
        !has_useless_aim(proposal, changed, &old->tally, &now->tally);
    text_free(&now->warnings);
    free(now);
    return is_worth_playing;
}

void generator_free(Generator *generator) {
    free(generator->list.items);
    text_free(&generator->original.warnings);
    free(generator);
}
