#include "lab/checkup/advice.h"

#include "base/memory.h"
#include "lab/mend/generator.h"

#include <stdlib.h>

/* For rules in C, and where no single change suits. */
static const char *const IN_GENERAL[FINDING_KIND_COUNT] = {
    [FINDING_STALLS] = "make every move use something up, such as distance or "
                       "pieces",
    [FINDING_FORTRESS] = "add a way to take the guards, or leave them no moves "
                         "to wait with",
    [FINDING_MIRROR] = "make the start differ between the sides",
    [FINDING_FORCED_WIN] = "make the win take longer, on a larger board or "
                           "with a harder aim",
    [FINDING_UNBALANCED] = "change the start or the first turn",
    [FINDING_DRAWISH] = "add a second way to win",
    [FINDING_SHALLOW] = "give the sides more ways to get in each other's way",
    [FINDING_TOO_LONG] = "bring the win nearer, or make the pieces faster"};

static bool was_advised(const Checkup *checkup, const Proposal *proposal) {
    for (size_t i = 0; i < checkup->finding_count; i++)
        if (strstr(text_string(&checkup->findings[i].advice),
                   proposal->english))
            return true;
    return false;
}

/* A check-up of a set position keeps that position, and so its board. */
static bool suits_start(const CheckupPlan *plan, const Proposal *proposal,
                        const RuleSpec *changed) {
    const Position usual = rules_start(plan->rules);
    if (position_equal(&usual, &plan->start))
        return true;
    Rules *rules = rules_from_spec(changed);
    const Position start = rules_set_up(rules, &plan->start);
    const bool suits = proposal->override_count > 0 &&
                       !is_over(rules_judge(rules, &start, NULL));
    rules_release(rules);
    return suits;
}

static const Proposal *best_suited(const Checkup *checkup,
                                   const Generator *generator, unsigned flaw) {
    RuleSpec *changed = allocate(1, sizeof *changed);
    const Proposal *next = NULL;
    for (size_t i = 0; (next = generator_proposal(generator, i)); i++)
        if ((next->merit.cures | next->merit.helps) & flaw &&
            proposal_changes(next) == 1 && !was_advised(checkup, next) &&
            generator_apply(generator, next, changed) &&
            suits_start(&checkup->plan, next, changed))
            break;
    free(changed);
    return next;
}

void advise(const Checkup *checkup, Finding *finding) {
    const RuleSpec *spec = rules_spec(checkup->plan.rules);
    const unsigned flaw = 1U << finding->kind;
    Generator *generator =
        spec ? generator_open(spec, &checkup->reading, flaw) : NULL;
    const Proposal *best = spec ? best_suited(checkup, generator, flaw) : NULL;
    text_addf(&finding->advice, "An untried idea: %s.",
              best ? best->english : IN_GENERAL[finding->kind]);
    if (best && best->override_count)
        text_add(&finding->change, best->overrides[0]);
    if (generator)
        generator_free(generator);
}

static const char *const ON_UNUSED[] = {
    [RULE_SECTION] = "Check that the move fits on the board, and that no "
                     "earlier one allows the same; or delete it.",
    [RULE_CAPTURE] = "The pieces never met as this capture needs: try another, "
                     "or drop it.",
    [RULE_HOSTILE] = "Put the hostile squares nearer to the fighting, or drop "
                     "them.",
    [RULE_REPEAT] = "No piece made the move twice in one action: give it more "
                    "directions, or drop the repeat.",
    [RULE_PROMOTION] = "Bring the promotion nearer, or drop it.",
    [RULE_ROYAL] = "Check that the royal piece can be taken before another "
                   "ending comes.",
    [RULE_ENDING] = "Make the ending easier to reach, or delete it, unless it "
                    "is a safety net against endless play."};

void advise_on_unused(const RuleList *unused, Finding *finding) {
    unsigned advised = 0; /* a bit for each RuleKind */
    text_add(&finding->advice, "Untried:");
    for (size_t i = 0; i < unused->count; i++) {
        const RuleKind kind = unused->rules[i].kind;
        if (!(advised >> kind & 1))
            text_addf(&finding->advice, " %s", ON_UNUSED[kind]);
        advised |= 1U << kind;
    }
}
