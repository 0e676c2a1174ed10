#include "lab/checkup/diagnosis.h"

#include <math.h>

/* A forced win within so many actions can simply be learned by heart. */
enum { SHORT_PROOF = 9 };

static void consider(Diagnosis *diagnosis, FindingKind kind,
                     Judgement judgement, const Trial *witness) {
    Judgement *flaw = &diagnosis->flaws[kind];
    if (!diagnosis->witnesses[kind] || judgement.answer > flaw->answer ||
        (judgement.answer == flaw->answer && judgement.lean > flaw->lean))
        diagnosis->witnesses[kind] = witness;
    *flaw = either(*flaw, judgement);
}

/* Asks of careful players, and checks a yes against strong ones. */
static Judgement of_equals(const Evidence *evidence,
                           Judgement (*question)(const Trial *)) {
    const Judgement judgement = question(evidence_equals(evidence));
    return evidence->strong.tally.games
               ? checked_by(judgement, question(&evidence->strong))
               : judgement;
}

static Judgement favours_blue(const Trial *trial) {
    return is_favoured(trial, BLUE);
}

static Judgement favours_red(const Trial *trial) {
    return is_favoured(trial, RED);
}

/* A win that is easy to find is a flaw, whichever side beginners lose with. */
static void weigh_solution(Diagnosis *diagnosis, const Evidence *evidence) {
    if (!has_proven_win(evidence))
        return;
    const Side loser = other_side(winner_of(evidence->proven));
    const Judgement is_easy =
        either(certainly(evidence->proof_length <= SHORT_PROOF),
               mostly_wins(&evidence->conversion));
    diagnosis->winner_is_harder =
        both(unless(is_easy), either(is_favoured(&evidence->beginners, loser),
                                     is_favoured(&evidence->competent, loser)));
    consider(diagnosis, FINDING_FORCED_WIN, is_easy, &evidence->conversion);
}

/* An edge that passes to the other side with skill is no flaw, nor is one that
 * best play is known to take away. */
static void weigh_balance(Diagnosis *diagnosis, const Evidence *evidence) {
    const Trial *equals = evidence_equals(evidence);
    const uint64_t *results = equals->tally.results;
    const Side side = results[RESULT_RED] > results[RESULT_BLUE] ? RED : BLUE;
    diagnosis->favoured = side;
    if (evidence->proven && evidence->proven != win_for(side))
        return;
    consider(
        diagnosis, FINDING_UNBALANCED,
        both(of_equals(evidence, side == BLUE ? favours_blue : favours_red),
             unless(diagnosis->winner_is_harder)),
        equals);
}

/* A proven win that strong players collect is more than theory, however even
 * the games of those who miss it. */
static void weigh_strong_winner(Diagnosis *diagnosis,
                                const Evidence *evidence) {
    if (!has_proven_win(evidence) ||
        diagnosis->flaws[FINDING_FORCED_WIN].answer == ANSWER_YES ||
        diagnosis->flaws[FINDING_UNBALANCED].answer == ANSWER_YES)
        return;
    diagnosis->favoured = winner_of(evidence->proven);
    consider(diagnosis, FINDING_UNBALANCED,
             both(is_favoured(&evidence->strong, diagnosis->favoured),
                  unless(diagnosis->winner_is_harder)),
             &evidence->strong);
}

/* Never losing is no feat in a game that cannot be lost. */
static void weigh_tricks(Diagnosis *diagnosis, const Evidence *evidence) {
    const Judgement is_feat = can_win(&evidence->control);
    for (Side side = BLUE; side <= RED; side++) {
        const Trial *guard = &evidence->guards[side];
        const Trial *mirror = &evidence->mirrors[side];
        const Judgement is_stuck =
            either(leads_nowhere(guard), leads_nowhere(&evidence->standoff));
        if (!has_proven_win(evidence))
            consider(diagnosis, FINDING_FORTRESS,
                     both(both(trick_holds(guard), is_stuck), is_feat), guard);
        if (evidence->proven != win_for(other_side(side)))
            consider(diagnosis, FINDING_MIRROR,
                     both(trick_holds(mirror), is_feat), mirror);
    }
}

static void weigh_endings(Diagnosis *diagnosis, const Evidence *evidence) {
    const Trial *equals = evidence_equals(evidence);
    consider(diagnosis, FINDING_STALLS, of_equals(evidence, often_stalls),
             equals);
    consider(diagnosis, FINDING_DRAWISH, of_equals(evidence, mostly_draws),
             equals);
    /* Games that mostly never end are not merely long. */
    if (diagnosis->flaws[FINDING_STALLS].answer != ANSWER_YES ||
        2 * equals->tally.results[RESULT_NONE] < equals->long_games)
        consider(diagnosis, FINDING_TOO_LONG, of_equals(evidence, mostly_drags),
                 equals);
    /* Strong players are stopped sooner, which in a long game shows nothing. */
    if (diagnosis->flaws[FINDING_STALLS].answer != ANSWER_YES &&
        diagnosis->flaws[FINDING_TOO_LONG].answer != ANSWER_YES)
        consider(diagnosis, FINDING_STALLS, grossly_stalls(&evidence->strong),
                 &evidence->strong);
    Judgement *stalls = &diagnosis->flaws[FINDING_STALLS];
    *stalls = checked_by(*stalls, certainly(!evidence->is_cut_short));
}

/* Drops a flaw that only follows from another. */
static void explain(Diagnosis *diagnosis, FindingKind effect,
                    FindingKind cause) {
    if (diagnosis->flaws[cause].answer == ANSWER_YES)
        diagnosis->flaws[effect] = certainly(false);
}

Diagnosis diagnose(const Evidence *evidence) {
    Diagnosis diagnosis = {.winner_is_harder = certainly(false)};
    for (FindingKind kind = 0; kind < FINDING_KIND_COUNT; kind++)
        diagnosis.flaws[kind] = certainly(false);
    if (is_over(evidence->start)) {
        const bool is_draw = evidence->start.result == RESULT_DRAW;
        diagnosis.flaws[is_draw ? FINDING_DRAWISH : FINDING_FORCED_WIN] =
            certainly(true);
        return diagnosis;
    }
    weigh_solution(&diagnosis, evidence);
    weigh_balance(&diagnosis, evidence);
    weigh_strong_winner(&diagnosis, evidence);
    weigh_tricks(&diagnosis, evidence);
    weigh_endings(&diagnosis, evidence);
    consider(&diagnosis, FINDING_SHALLOW,
             both(skill_is_wasted(&evidence->span),
                  unless(diagnosis.winner_is_harder)),
             &evidence->span);
    explain(&diagnosis, FINDING_SHALLOW, FINDING_UNBALANCED);
    explain(&diagnosis, FINDING_SHALLOW, FINDING_FORCED_WIN);
    return diagnosis;
}

unsigned flaws_answered(const Diagnosis *diagnosis, Answer answer) {
    unsigned kinds = 0;
    for (FindingKind kind = 0; kind < FINDING_KIND_COUNT; kind++)
        kinds |= (unsigned)(diagnosis->flaws[kind].answer == answer) << kind;
    return kinds;
}

double distance_from_sound(const Diagnosis *diagnosis) {
    double nearest = 0, beyond = 0;
    for (FindingKind kind = 0; kind < FINDING_KIND_COUNT; kind++) {
        const double lean = diagnosis->flaws[kind].lean;
        nearest = fmax(nearest, 1 + fmin(lean, 0));
        beyond += 3 * fmax(lean, 0);
    }
    return nearest + beyond;
}
