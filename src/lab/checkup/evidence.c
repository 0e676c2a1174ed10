#include "lab/checkup/evidence.h"

#include <stdlib.h>

enum { FEWEST_DECIDED = 8 };

TrialList evidence_trials(const Evidence *evidence) {
    Evidence *own = (Evidence *)evidence;
    TrialList list = {{&own->competent, &own->strong, &own->beginners,
                       &own->random, &own->guards[BLUE], &own->guards[RED],
                       &own->standoff, &own->mirrors[BLUE], &own->mirrors[RED],
                       &own->control, &own->span, &own->conversion}};
    for (size_t i = 0; i < RUNG_COUNT; i++)
        list.trials[TRIAL_COUNT - RUNG_COUNT + i] = &own->rungs[i];
    return list;
}

const Trial *evidence_equals(const Evidence *evidence) {
    return evidence->competent.tally.games ? &evidence->competent
                                           : &evidence->beginners;
}

Equals evidence_levels(const Evidence *evidence) {
    const Trial *rising[SKILL_LEVELS] = {
        &evidence->random, &evidence->beginners, &evidence->competent,
        &evidence->strong};
    Equals levels = {0};
    for (size_t i = 0; i < SKILL_LEVELS; i++)
        if (rising[i]->tally.games)
            levels.trials[levels.count++] = rising[i];
    return levels;
}

Share evidence_skill(const Evidence *evidence) {
    const Share wins = trial_wins(&evidence->span);
    return wins.total < FEWEST_DECIDED ? share_of(0, 0, 1) : wins;
}

/* Players steer round a repetition, so it is in play without ending a game. */
static bool ever_fired(const Evidence *evidence, size_t counter) {
    const TrialList list = evidence_trials(evidence);
    for (size_t i = 0; i < TRIAL_COUNT; i++) {
        const Notes *notes = &list.trials[i]->notes;
        if (notes->firings[counter] ||
            (counter == ENDING_COUNTERS + ENDING_REPETITIONS &&
             notes->near_repetitions))
            return true;
    }
    return false;
}

/* The parts of a move that is never played go without saying. */
static bool is_worth_naming(const Evidence *evidence, const ListedRule *rule) {
    if (rule->kind == RULE_CHAIN || ever_fired(evidence, rule->counter))
        return false;
    /* Where a side can force a win, it is no surprise that no game ran dry. */
    if (has_proven_win(evidence) && rule->kind == RULE_ENDING &&
        (rule->ending == ENDING_STUCK || rule->ending == ENDING_MOST_PIECES ||
         rule->ending == ENDING_REPETITIONS ||
         rule->ending == ENDING_QUIET_TURNS))
        return false;
    return !is_part_of_move(rule->kind) ||
           ever_fired(evidence, section_counter(rule->section, USE_PLAYED));
}

Share none_of_all_games(const Evidence *evidence) {
    const TrialList list = evidence_trials(evidence);
    uint64_t games = 0, distinct = 0;
    for (size_t i = 0; i < TRIAL_COUNT; i++) {
        const Tally *tally = &list.trials[i]->tally;
        games += tally->games;
        /* Trials may repeat each other's games, so take the most varied. */
        if (tally->distinct > distinct)
            distinct = tally->distinct;
    }
    return share_of(0, games, (double)distinct / (double)games);
}

void list_unused_rules(const Evidence *evidence, const RuleSpec *spec,
                       RuleList *list) {
    list_rules(spec, list);
    size_t unused = 0;
    for (size_t i = 0; i < list->count; i++)
        if (is_worth_naming(evidence, &list->rules[i]))
            list->rules[unused++] = list->rules[i];
    list->count = unused;
}

void evidence_free(Evidence *evidence) {
    const TrialList list = evidence_trials(evidence);
    for (size_t i = 0; i < TRIAL_COUNT; i++)
        free(list.trials[i]->games);
    grid_game_free(&evidence->proof);
}
