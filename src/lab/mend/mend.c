/* Each round breeds games with one more change than the last, and thins them
 * out in heats of ever longer screenings. Those left get a full check-up. */
#include "lab/mend/mend.h"

#include "base/batch.h"
#include "base/memory.h"
#include "lab/checkup.h"
#include "lab/mend/entrants.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

/* Work is in the seconds of one core that a Reading counts. */
typedef struct {
    size_t places, rivals; /* as for entrants_best() */
    double effort;         /* of each screening */
    double seconds;        /* after which no more are begun */
} Heat;

/* Small games are settled sooner, so more of them get a place. */
static const Heat HEATS[] = {
    {300, SIZE_MAX, 0.6, 28}, {24, 3, 2.5, 24}, {10, 2, 6, 20}};

enum {
    FINAL = COUNT_OF(HEATS) + 1, /* the heats of one that had its check-up */
    FEWEST_BREEDERS = 6,
    MOST_BREEDERS = 24,
    YOUNG_EACH = 12,
    LITTER = 16, /* bred at once, for the first heat */
    MOST_CHECKUPS = 5,
    MOST_FAILURES = 2,   /* of those, in one round */
    CHECKUP_SECONDS = 35 /* or so, at the most */
};

/* Nearer to the line than this, a check-up seldom finds a game sound. */
static const double PROMISING = 0.9, PROMISING_LENGTH = 2.0 / 3;

/* To stay in, an entrant must be within a distance that luck could explain, or
 * within this share of the original's. */
static const double HOPEFUL = 2.5, HELPFUL = 0.75;

typedef struct {
    MendPlan plan;
    MendListener listener;
    Progress *progress;
    const atomic_bool *cancel;
    Mends *mends;
    Entrants all;     /* which it owns; the first is the original */
    Entrants winners; /* confirmed as sound */
    unsigned checkups_left;
    double first_heats; /* the work that they took */
    uint64_t seeds;     /* used so far */
    double work, most;  /* done, and after which nothing is begun */
} Search;

/* A heat that is being run. */
typedef struct {
    Search *search;
    CheckupPlan plan;
    double seconds_left;
    size_t places_left;
    Entrant *const *entrants; /* of the present batch */
    size_t done;              /* of those */
} Running;

typedef bool EntrantTest(const Entrant *entrant);

static bool is_promising(const Entrant *entrant) {
    return entrant->heats > 0 && entrant->heats < FINAL &&
           !(entrant->reading.findings & ANY_FLAW) &&
           !entrant_is_won(entrant) && entrant->reading.distance < PROMISING &&
           entrant_length(entrant) < PROMISING_LENGTH;
}

static bool has_played(const Entrant *entrant) {
    return entrant->heats > 0;
}

static bool is_finalist(const Entrant *entrant) {
    return entrant->heats == FINAL - 1 && is_promising(entrant) &&
           !entrant->has_idle_rule;
}

/* Chooses among the entrants from number `first` on. */
static Entrants choose(const Search *search, size_t first, EntrantTest *test,
                       size_t most, size_t rivals) {
    Entrants fit = {0};
    for (size_t i = first; i < search->all.count; i++)
        if (test(search->all.items[i]))
            entrants_add(&fit, search->all.items[i]);
    const Entrants best = entrants_best(&fit, &search->winners, most, rivals);
    free(fit.items);
    return best;
}

/* Returns the best one, or NULL. */
static Entrant *choose_one(const Search *search, EntrantTest *test) {
    const Entrants chosen = choose(search, 1, test, 1, 1);
    Entrant *best = chosen.count ? chosen.items[0] : NULL;
    free(chosen.items);
    return best;
}

static void show(Mends *mends, const Entrant *entrant, bool works) {
    Mend *mend = &mends->best[mends->count++];
    Text title = {0};
    entrant_title(entrant, &title);
    snprintf(mend->title, sizeof mend->title, "%s", text_string(&title));
    text_free(&title);
    mend->spec = entrant->spec;
    mend->reading = entrant->reading;
    mend->is_confirmed = entrant->heats == FINAL;
    mend->is_miss = !works;
}

static void publish(const Search *search, bool is_over) {
    Mends *mends = search->mends;
    const Entrants *winners = &search->winners;
    Entrants sure = entrants_best(winners, &(Entrants){0}, MOST_MENDS, 1);
    Entrants hopes = choose(search, 1, is_promising,
                            is_over ? 0 : MOST_MENDS - sure.count, 1);
    const Entrant *miss = choose_one(search, has_played);
    mends->count = 0;
    for (size_t i = 0; i < sure.count; i++)
        show(mends, sure.items[i], true);
    for (size_t i = 0; i < hopes.count; i++)
        show(mends, hopes.items[i], true);
    if (mends->count == 0 && miss)
        show(mends, miss, false);
    free(sure.items);
    free(hopes.items);
    if (search->listener.hear)
        search->listener.hear(search->listener.context, mends);
}

static void announce(const Search *search, const char *stage) {
    if (search->progress)
        search->progress->stage = stage;
}

static void show_progress(const Search *search, double more) {
    progress_set(search->progress,
                 fmin(0.99, (search->work + more) / search->most));
}

/* Returns false if it was cancelled. */
static bool examine(const RuleSpec *spec, CheckupPlan plan,
                    const atomic_bool *cancel, Reading *reading) {
    Rules *rules = rules_from_spec(spec);
    plan.rules = rules;
    plan.start = rules_start(rules);
    Checkup *checkup = checkup_run(&plan, NULL, cancel);
    const bool is_done = checkup != NULL;
    if (is_done)
        *reading = checkup_reading(checkup);
    checkup_free(checkup);
    rules_release(rules);
    return is_done;
}

static void note(const Search *search, Entrant *entrant,
                 const Reading *reading) {
    entrant->reading = *reading;
    entrant->has_idle_rule =
        has_finding(reading->findings & ~search->mends->before.findings,
                    FINDING_UNUSED_RULE);
}

static void screen(void *tools, uint64_t index, void *result) {
    const Running *running = tools;
    examine(&running->entrants[index]->spec, running->plan,
            running->search->cancel, result);
}

static bool may_go_on(const Running *running) {
    return running->seconds_left > 0 && running->places_left > 0 &&
           !is_cancelled(running->search->cancel);
}

static bool collect(void *context, const void *results, size_t count) {
    Running *running = context;
    Search *search = running->search;
    for (size_t i = 0; i < count; i++) {
        Entrant *entrant = running->entrants[running->done++];
        note(search, entrant, (const Reading *)results + i);
        search->mends->played += entrant->heats++ == 0;
        search->work += entrant->reading.seconds;
        running->seconds_left -= entrant->reading.seconds;
        running->places_left--;
    }
    show_progress(search, 0);
    return may_go_on(running);
}

/* No two heats or check-ups share a seed, so no luck is counted twice. */
static uint64_t fresh_seed(Search *search) {
    return random_stream(search->plan.seed, search->seeds++).state;
}

/* More effort goes half into more entrants, and half into longer screenings. */
static Running start_heat(Search *search, const Heat *heat) {
    const double scale = sqrt(search->plan.effort);
    return (Running){search,
                     {.seed = fresh_seed(search),
                      .threads = 1,
                      .effort = heat->effort * scale,
                      .is_screening = true},
                     .seconds_left = heat->seconds * search->plan.effort,
                     .places_left = (size_t)ceil((double)heat->places * scale)};
}

static void run_batch(Running *running, Entrant *const *entrants,
                      size_t count) {
    const Search *search = running->search;
    running->entrants = entrants;
    running->done = 0;
    if (count == 0 || !may_go_on(running))
        return;
    batch_run(&(Batch){count, 1, sizeof(Reading), search->plan.threads,
                       search->cancel, running, .work = screen,
                       .collect = collect});
    publish(search, false);
}

/* The parents take turns to breed, for as long as the heat lasts. */
static void run_first_heat(Search *search, const Entrants *parents) {
    Running running = start_heat(search, HEATS);
    const double earlier_work = search->work;
    Entrants *all = &search->all;
    Breeder breeders[MOST_BREEDERS];
    for (size_t i = 0; i < parents->count; i++)
        breeders[i] = breeder_open(parents->items[i], &search->mends->before);
    size_t turn = 0, barren = 0; /* how many running have had no young */
    while (may_go_on(&running) && barren < parents->count) {
        const size_t first = all->count;
        while (all->count - first < LITTER && barren < parents->count &&
               may_go_on(&running))
            barren = breed(&breeders[turn++ % parents->count], all,
                           &search->winners, search->cancel)
                         ? 0
                         : barren + 1;
        run_batch(&running, all->items + first, all->count - first);
    }
    for (size_t i = 0; i < parents->count; i++)
        generator_free(breeders[i].generator);
    search->first_heats += search->work - earlier_work;
}

static void run_later_heat(Search *search, unsigned number, size_t first) {
    Running running = start_heat(search, &HEATS[number]);
    const double worst =
        fmax(HOPEFUL, HELPFUL * search->mends->before.distance);
    Entrants survivors = {0};
    for (size_t i = first; i < search->all.count; i++)
        if (search->all.items[i]->heats == number &&
            search->all.items[i]->reading.distance < worst)
            entrants_add(&survivors, search->all.items[i]);
    const Entrants best =
        entrants_best(&survivors, &search->winners, running.places_left,
                      HEATS[number].rivals);
    run_batch(&running, best.items, best.count);
    free(survivors.items);
    free(best.items);
}

static void hear_reading(void *search, const Reading *reading) {
    show_progress(search, reading->seconds);
}

static bool check_up(Search *search, const RuleSpec *spec, uint64_t seed,
                     Reading *reading) {
    const CheckupPlan plan = {.seed = seed,
                              .threads = search->plan.threads,
                              .effort = search->plan.effort,
                              .listener = {hear_reading, search}};
    if (!examine(spec, plan, search->cancel, reading))
        return false;
    search->work += reading->seconds;
    return true;
}

/* Tells whether the entrant is sound. */
static bool confirm(Search *search, Entrant *entrant) {
    Reading reading;
    announce(search, "Confirming a mend");
    search->checkups_left--;
    if (!check_up(search, &entrant->spec, fresh_seed(search), &reading))
        return false;
    note(search, entrant, &reading);
    entrant->heats = FINAL;
    const bool wins = reading.grade == GRADE_SOUND && !entrant->has_idle_rule;
    if (wins)
        entrants_add(&search->winners, entrant);
    publish(search, false);
    return wins;
}

static bool is_finished(const Search *search) {
    return search->winners.count == MOST_MENDS || search->checkups_left == 0 ||
           search->work > search->most || is_cancelled(search->cancel);
}

/* After a failure, and until something works, a check-up is kept back for each
 * round to come. */
static void confirm_finalists(Search *search, unsigned rounds_left) {
    unsigned failures = 0;
    while (failures < MOST_FAILURES && !is_finished(search) &&
           (!failures || search->winners.count > 0 ||
            search->checkups_left > rounds_left)) {
        Entrant *finalist = choose_one(search, is_finalist);
        if (!finalist)
            return;
        failures += !confirm(search, finalist);
    }
}

/* Where screenings are cheap, even a change that did harm alone gets a chance:
 * a larger board may need a longer line. */
static size_t affordable_parents(const Search *search) {
    const double young = HEATS[0].seconds * search->plan.effort *
                         (double)search->mends->played /
                         fmax(search->first_heats, 1e-3);
    return (size_t)fmin(MOST_BREEDERS,
                        fmax(FEWEST_BREEDERS, young / YOUNG_EACH));
}

/* Breeds from the best of the entrants from `first` on, and tries their young.
 */
static void run_round(Search *search, size_t first) {
    static const char *const STAGES[MOST_STEPS] = {
        "Trying single changes", "Trying pairs of changes",
        "Trying three changes at once"};
    const size_t most = affordable_parents(search);
    const Entrants parents =
        choose(search, first, has_played, most, 1 + most - FEWEST_BREEDERS);
    const size_t young = search->all.count;
    if (parents.count > 0)
        announce(search, STAGES[parents.items[0]->step_count]);
    run_first_heat(search, &parents);
    free(parents.items);
    for (unsigned number = 1; number < COUNT_OF(HEATS); number++)
        run_later_heat(search, number, young);
}

static void run_rounds(Search *search) {
    size_t first = 0;
    /* Three changes are a last resort. */
    for (unsigned round = 1;
         round <= MOST_STEPS && !is_finished(search) &&
         !(round == MOST_STEPS && search->winners.count > 0);
         round++) {
        const size_t young = search->all.count;
        run_round(search, first);
        confirm_finalists(search, MOST_STEPS - round);
        first = young;
    }
}

static bool is_unconfirmed(const Entrant *entrant) {
    return entrant->heats > 0 && entrant->heats < FINAL;
}

/* The nearest miss gets true figures too, and may turn out to be no miss. */
static void confirm_nearest(Search *search) {
    Entrant *nearest = choose_one(search, is_unconfirmed);
    if (nearest && search->winners.count == 0 && !is_finished(search))
        confirm(search, nearest);
}

static void search_from(Search *search, const Reading *before) {
    Entrant *original = allocate(1, sizeof *original);
    original->spec = *search->plan.spec;
    original->reading = search->mends->before = *before;
    original->heats = FINAL;
    entrants_add(&search->all, original);
    publish(search, false);
    if (before->grade != GRADE_SOUND) {
        run_rounds(search);
        confirm_nearest(search);
        publish(search, !is_cancelled(search->cancel));
    }
    for (size_t i = 0; i < search->all.count; i++)
        free(search->all.items[i]);
    free(search->all.items);
    free(search->winners.items);
}

Mends *mend_search(const MendPlan *plan, MendListener listener,
                   Progress *progress, const atomic_bool *cancel) {
    Search search = {*plan, listener, progress, cancel,
                     .mends = allocate(1, sizeof(Mends))};
    search.plan.effort = plan->effort > 0 ? plan->effort : 1;
    /* Even the lightest check-up has a cost, so less effort pays for fewer. */
    search.checkups_left =
        (unsigned)ceil(MOST_CHECKUPS * fmin(1, sqrt(search.plan.effort)));
    search.most = (MOST_CHECKUPS + !plan->before) * CHECKUP_SECONDS;
    for (size_t i = 0; i < COUNT_OF(HEATS); i++)
        search.most += MOST_STEPS * HEATS[i].seconds;
    search.most *= search.plan.effort;
    Reading before;
    announce(&search, "Examining the game as it is");
    if (plan->before)
        search_from(&search, plan->before);
    else if (check_up(&search, plan->spec, plan->seed, &before))
        search_from(&search, &before);
    if (!is_cancelled(cancel))
        progress_set(progress, 1);
    return search.mends;
}

void mend_summarise(const Mend *mend, Text *out) {
    const Reading *reading = &mend->reading;
    if (!mend->is_confirmed)
        text_add(out, mend->is_miss
                          ? "Seems no cure, in quick games."
                          : "Promising in quick games; not confirmed.");
    else if (!mend->is_miss)
        text_addf(out, "Blue wins %.0f%%, Red %.0f%%. No flaw found.",
                  100 * reading->won[BLUE], 100 * reading->won[RED]);
    else if (reading->grade == GRADE_SOUND)
        text_add(out, "No cure: it leaves a rule that is never used.");
    else
        text_addf(out, "%s. %s",
                  reading->grade == GRADE_FLAWED ? "No cure" : "Undecided",
                  reading->headline);
}
