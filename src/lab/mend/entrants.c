#include "lab/mend/entrants.h"

#include "ai/grid/learn/study_cache.h"
#include "base/memory.h"
#include "grid/english/phrases.h"

#include <stdlib.h>

/* In the units of a Reading's distance, by which no two sound games are as far
 * apart as one change. */
static const double EACH_CHANGE = 1, EACH_EXTENT = 0.15, IF_ONE_SIDED = 0.15,
                    IF_IDLE = 0.5, IF_WON = 1, EACH_LENGTH = 2;

/* So many of a parent's first young may come from changes that have helped. */
enum { HELPED_YOUNG = 4 };

void entrants_add(Entrants *list, Entrant *entrant) {
    list->items = reserve(list->items, &list->capacity, list->count + 1,
                          sizeof(Entrant *));
    list->items[list->count++] = entrant;
}

static bool has_topic(const Entrant *entrant, unsigned topic) {
    for (size_t i = 0; i < entrant->step_count; i++)
        if (entrant->steps[i].topic == topic)
            return true;
    return false;
}

/* Tells whether `entrant` changes everything that `other` does. */
static bool covers(const Entrant *entrant, const Entrant *other) {
    for (size_t i = 0; i < other->step_count; i++)
        if (!has_topic(entrant, other->steps[i].topic))
            return false;
    return true;
}

static size_t count_alike(const Entrant *entrant, const Entrants *others) {
    size_t count = 0;
    for (size_t i = 0; i < others->count; i++)
        count += covers(entrant, others->items[i]) ||
                 covers(others->items[i], entrant);
    return count;
}

/* A step may not undo or redo an earlier one. */
static bool may_follow(const Entrant *parent, const Proposal *proposal) {
    size_t changes = proposal_changes(proposal);
    for (size_t i = 0; i < parent->step_count; i++) {
        const Proposal *step = &parent->steps[i];
        changes += proposal_changes(step);
        if (step->topic == proposal->topic &&
            (step->index == proposal->index || step->override_count > 1 ||
             proposal->override_count > 1))
            return false;
    }
    return changes <= MOST_STEPS;
}

static bool is_new(const Entrants *all, Entrant *entrant) {
    Rules *rules = rules_from_spec(&entrant->spec);
    entrant->content = rules_content(rules);
    rules_release(rules);
    for (size_t i = 0; i < all->count; i++)
        if (all->items[i]->content == entrant->content)
            return false;
    return true;
}

static bool enter(Breeder *breeder, const Proposal *proposal, Entrants *all,
                  const Entrants *winners) {
    const Entrant *parent = breeder->parent;
    if (!may_follow(parent, proposal))
        return false;
    Entrant *child = allocate(1, sizeof *child);
    memcpy(child->steps, parent->steps, sizeof child->steps);
    child->steps[parent->step_count] = *proposal;
    child->step_count = parent->step_count + 1;
    if (count_alike(child, winners) > 0 ||
        !generator_apply(breeder->generator, proposal, &child->spec) ||
        !is_new(all, child)) {
        free(child);
        return false;
    }
    entrants_add(all, child);
    breeder->young++;
    return true;
}

/* Tells whether the same change, made alone, got beyond the first heat. */
static bool has_helped(const Entrants *all, const Proposal *proposal) {
    for (size_t i = 0; i < all->count; i++) {
        const Entrant *other = all->items[i];
        if (other->step_count == 1 && other->heats > 1 &&
            !strcmp(other->steps[0].english, proposal->english))
            return true;
    }
    return false;
}

Breeder breeder_open(const Entrant *parent, const Reading *original) {
    const unsigned flaws = flaws_of(&parent->reading);
    /* An imbalance that the search itself made is no excuse for a handicap. */
    Reading reading = parent->reading;
    if (!(flaws_of(original) & UNBALANCED)) {
        reading.findings &= ~(unsigned)UNBALANCED;
        reading.doubts = 0;
    }
    return (Breeder){
        parent, .generator = generator_open(&parent->spec, &reading, flaws)};
}

bool breed(Breeder *breeder, Entrants *all, const Entrants *winners,
           const atomic_bool *cancel) {
    const Generator *generator = breeder->generator;
    const Proposal *next = NULL;
    while (breeder->young < HELPED_YOUNG &&
           (next = generator_proposal(generator, breeder->next_helpful++)))
        if (has_helped(all, next) && enter(breeder, next, all, winners))
            return true;
    while (!is_cancelled(cancel) &&
           (next = generator_proposal(generator, breeder->next++)))
        if (enter(breeder, next, all, winners))
            return true;
    return false;
}

double entrant_length(const Entrant *entrant) {
    const Reading *reading = &entrant->reading;
    return reading->is_provisional && reading->most_turns_each > 0
               ? reading->turns_each / reading->most_turns_each
               : 0;
}

bool entrant_is_won(const Entrant *entrant) {
    const Reading *reading = &entrant->reading;
    return reading->is_provisional &&
           (reading->solved == RESULT_BLUE || reading->solved == RESULT_RED);
}

static double demerit(const Entrant *entrant) {
    double sum = entrant->reading.distance + IF_IDLE * entrant->has_idle_rule +
                 IF_WON * entrant_is_won(entrant) +
                 EACH_LENGTH * entrant_length(entrant);
    for (size_t i = 0; i < entrant->step_count; i++) {
        const Proposal *step = &entrant->steps[i];
        sum += EACH_CHANGE * (double)proposal_changes(step) +
               EACH_EXTENT * step->merit.extent +
               IF_ONE_SIDED * step->is_one_sided;
    }
    return sum;
}

static bool is_better(const Entrant *entrant, const Entrant *other) {
    if (entrant->heats != other->heats)
        return entrant->heats > other->heats;
    return demerit(entrant) < demerit(other);
}

static bool is_listed(const Entrants *list, const Entrant *entrant) {
    for (size_t i = 0; i < list->count; i++)
        if (list->items[i] == entrant)
            return true;
    return false;
}

Entrants entrants_best(const Entrants *list, const Entrants *winners,
                       size_t most, size_t rivals) {
    Entrants chosen = {0};
    while (chosen.count < most) {
        Entrant *best = NULL;
        for (size_t i = 0; i < list->count; i++) {
            Entrant *next = list->items[i];
            if ((!best || is_better(next, best)) && !is_listed(&chosen, next) &&
                count_alike(next, &chosen) < rivals &&
                count_alike(next, winners) == 0)
                best = next;
        }
        if (!best)
            break;
        entrants_add(&chosen, best);
    }
    return chosen;
}

void entrant_title(const Entrant *entrant, Text *out) {
    const size_t start = out->length;
    for (size_t i = 0; i < entrant->step_count; i++)
        text_addf(out, "%s%s", i ? "; " : "", entrant->steps[i].english);
    capitalise_at(out, start);
}
