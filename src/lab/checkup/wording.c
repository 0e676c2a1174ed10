#include "lab/checkup/wording.h"

#include "base/memory.h"
#include "grid/english/phrases.h"
#include "grid/notation.h"

#include <math.h>
#include <stdio.h>

enum { FEW_GAMES = 20 };

const FindingKind GRAVEST_FIRST[FINDING_KIND_COUNT - 1] = {
    FINDING_FORCED_WIN, FINDING_FORTRESS,   FINDING_MIRROR,   FINDING_STALLS,
    FINDING_DRAWISH,    FINDING_UNBALANCED, FINDING_TOO_LONG, FINDING_SHALLOW};

static const char *const DOUBTS[FINDING_KIND_COUNT] = {
    [FINDING_STALLS] = "Too many games may go unfinished",
    [FINDING_FORTRESS] = "Sitting on the goal may be too safe",
    [FINDING_MIRROR] = "Copying the opponent may be too safe",
    [FINDING_FORCED_WIN] = "The forced win may be too easy to find",
    [FINDING_DRAWISH] = "Too many games may be drawn",
    [FINDING_SHALLOW] = "Skill may count for too little",
    [FINDING_TOO_LONG] = "Games may be too long"};

const char *games_in_words(double share) {
    static const struct {
        double share;
        const char *words;
    } FRACTIONS[] = {
        {0.03, "hardly a game"},         {0.1, "one game in ten"},
        {0.2, "one game in five"},       {0.25, "one game in four"},
        {1.0 / 3, "one game in three"},  {0.4, "two games in five"},
        {0.5, "half the games"},         {0.6, "three games in five"},
        {2.0 / 3, "two games in three"}, {0.75, "three games in four"},
        {0.8, "four games in five"},     {0.9, "nine games in ten"},
        {0.97, "nearly every game"}};
    if (share == 0 || share == 1)
        return share == 0 ? "no game" : "every game";
    size_t nearest = 0;
    for (size_t i = 1; i < COUNT_OF(FRACTIONS); i++)
        if (fabs(FRACTIONS[i].share - share) <
            fabs(FRACTIONS[nearest].share - share))
            nearest = i;
    return FRACTIONS[nearest].words;
}

typedef struct {
    const char *title, *words;
} Level;

static const Level *level_of(const Trial *trial) {
    static const Level RANDOM = {"Random", "random players"},
                       PERFECT = {"Perfect", "perfect players"},
                       LEVELS[] = {
                           [SKILL_BEGINNER] = {"Beginners", "beginners"},
                           [SKILL_CAREFUL] = {"Careful", "careful players"},
                           [SKILL_STRONG] = {"Strong", "strong players"}};
    const PlayerKind kind = trial->plan.subject.kind;
    return kind == PLAYER_RANDOM    ? &RANDOM
           : kind == PLAYER_OPTIMAL ? &PERFECT
                                    : &LEVELS[trial->plan.subject_skill];
}

const char *equals_in_words(const Trial *trial) {
    return level_of(trial)->words;
}

const char *level_title(const Trial *trial) {
    return level_of(trial)->title;
}

const char *about_or_over(double finished) {
    return finished < 0.95 ? "over" : "about";
}

static void write_equals(const Trial *trial, const char *verb, Result result,
                         Text *out) {
    const size_t start = out->length;
    text_addf(out, "%s %s %s", equals_in_words(trial), verb,
              games_in_words(tally_result(&trial->tally, result).value));
    capitalise_at(out, start);
}

static void write_wins(const Trial *trial, Side side, Text *out) {
    const Tally *tally = &trial->tally;
    const uint64_t wins = tally->results[win_for(side)];
    if (trial->plan.subject_skill == SKILL_STRONG)
        text_addf(out, "Between strong players, %s wins %s", side_name(side),
                  games_in_words(tally_share(tally, wins).value));
    else if (10 * tally_decided(tally) >= 9 * tally->games)
        text_addf(out, "%s wins %s", side_name(side),
                  games_in_words(tally_share(tally, wins).value));
    else
        text_addf(out, "When there is a winner, %s wins %s", side_name(side),
                  games_in_words(tally_of_decided(tally, wins).value));
}

static void write_copying(const Trial *trial, Result proven, Text *out) {
    const Copycat *copycat = &trial->plan.copycat;
    const Side side = trial->plan.side;
    const bool wins =
        proven != RESULT_DRAW && 2 * trial->won > trial->tally.games;
    text_addf(out, "%s %s by ", side_name(side),
              wins ? "wins" : "avoids defeat");
    for (size_t i = 0; i < copycat->opening_length; i++)
        text_addf(out, "%s%s%s", i ? " " : "opening with ",
                  grid_action_name(copycat->opening[i]).chars,
                  i + 1 == copycat->opening_length ? ", then " : "");
    text_addf(out, "copying %s", side_name(other_side(side)));
}

void write_flaw(const Evidence *evidence, const Diagnosis *diagnosis,
                FindingKind kind, Text *out) {
    const Trial *trial = diagnosis->witnesses[kind];
    if (is_over(evidence->start)) {
        text_add(out, "The game is over before it starts");
    } else if (kind == FINDING_FORCED_WIN) {
        text_addf(out, "%s can force a win, and it is easy to find",
                  side_name(winner_of(evidence->proven)));
    } else if (kind == FINDING_FORTRESS) {
        text_add(out, "Sitting on the goal cannot be beaten");
    } else if (kind == FINDING_MIRROR) {
        write_copying(trial, evidence->proven, out);
    } else if (kind == FINDING_STALLS) {
        write_equals(trial, "leave", RESULT_NONE, out);
        text_add(out, " unfinished");
    } else if (kind == FINDING_DRAWISH) {
        write_equals(trial, "draw", RESULT_DRAW, out);
    } else if (kind == FINDING_UNBALANCED) {
        write_wins(trial, diagnosis->favoured, out);
    } else if (kind == FINDING_TOO_LONG) {
        text_addf(out, "Games drag on for %s %.0f turns each",
                  about_or_over(finished_share(&trial->tally).value),
                  trial_turns_each(trial));
    } else {
        text_add(out, "Playing better hardly helps");
    }
}

static void write_doubt(const Diagnosis *diagnosis, FindingKind kind,
                        Text *out) {
    if (kind == FINDING_UNBALANCED)
        text_addf(out, "%s may have the better side",
                  side_name(diagnosis->favoured));
    else
        text_add(out, DOUBTS[kind]);
}

/* Says why the games may not look like the solution, unless a finding does. */
static void write_solution(const Evidence *evidence, const Diagnosis *diagnosis,
                           Text *out) {
    const Answer is_easy = diagnosis->flaws[FINDING_FORCED_WIN].answer;
    if (!evidence->proven || is_easy == ANSWER_YES)
        return;
    if (evidence->proven == RESULT_DRAW) {
        text_add(out, " With best play it is a draw");
        if (is_favoured(&evidence->competent, diagnosis->favoured).answer ==
            ANSWER_YES)
            text_addf(out, ", but %s is the harder side to play",
                      side_name(other_side(diagnosis->favoured)));
    } else {
        text_addf(out, " With best play %s wins",
                  side_name(winner_of(evidence->proven)));
        if (diagnosis->winner_is_harder.answer == ANSWER_YES)
            text_add(out, ", but it is the harder side to play");
        else if (is_easy == ANSWER_NO && evidence->conversion.tally.games &&
                 diagnosis->flaws[FINDING_MIRROR].answer != ANSWER_YES)
            text_add(out, ", but a modest player often misses the win");
    }
    text_add(out, ".");
}

/* A share of the games between equals, and how to say that it moves. */
typedef struct {
    const char *grows, *falls;
    Share beginners, careful, strong;
} Trend;

/* That a share falls is news only if careful players made it look a flaw. */
static void write_trend(Trend trend, Judgement is_flaw, Text *out) {
    if (!trend.beginners.total || !trend.strong.total)
        return;
    const bool falls =
        is_flaw.lean > 0 && share_grows(trend.strong, trend.careful);
    const bool grows =
        trend.grows && (share_grows(trend.beginners, trend.strong) ||
                        share_grows(trend.careful, trend.strong));
    if (!falls && !grows)
        return;
    text_addf(out, " %s with skill: ", falls ? trend.falls : trend.grows);
    if (falls ? trend.beginners.value >= trend.careful.value
              : !share_grows(trend.careful, trend.beginners))
        text_addf(out, "%.0f%% between beginners, ",
                  100 * trend.beginners.value);
    text_addf(out,
              "%.0f%% between careful players and %.0f%% between strong ones.",
              100 * trend.careful.value, 100 * trend.strong.value);
}

static void write_trends(const Evidence *evidence, Text *out) {
    const Trial *weak = &evidence->beginners, *careful = &evidence->competent;
    const Trial *strong = &evidence->strong;
    const uint32_t limit = strong->plan.max_moves;
    write_trend((Trend){"Stalls grow", "Stalls fall",
                        trial_outlasting(weak, limit),
                        trial_outlasting(careful, limit),
                        trial_outlasting(strong, limit)},
                often_stalls(careful), out);
    write_trend((Trend){"Draws grow", "Draws fall",
                        tally_result(&weak->tally, RESULT_DRAW),
                        tally_result(&careful->tally, RESULT_DRAW),
                        tally_result(&strong->tally, RESULT_DRAW)},
                mostly_draws(careful), out);
    for (Side side = BLUE; side <= RED; side++) {
        Trend score = {
            side == BLUE ? "Blue's score grows" : "Red's score grows",
            side == BLUE ? "Blue's score falls" : "Red's score falls",
            points_of(&weak->tally, side), points_of(&careful->tally, side),
            points_of(&strong->tally, side)};
        if (is_favoured(strong, side).lean <= 0 ||
            (evidence->proven && evidence->proven != win_for(side)))
            score.grows = NULL;
        write_trend(score, is_favoured(careful, side), out);
    }
}

/* Returns the open question that leans most toward a flaw, and no less than
 * `least`; or else FINDING_KIND_COUNT. */
static FindingKind chief_doubt(const Diagnosis *diagnosis, double least) {
    FindingKind doubt = FINDING_KIND_COUNT;
    for (FindingKind kind = 0; kind < FINDING_KIND_COUNT; kind++) {
        const Judgement flaw = diagnosis->flaws[kind];
        if (flaw.answer == ANSWER_UNSURE && flaw.lean >= least) {
            doubt = kind;
            least = flaw.lean;
        }
    }
    return doubt;
}

static const char *cause_of_doubt(const Evidence *evidence,
                                  const Diagnosis *diagnosis,
                                  FindingKind kind) {
    const Trial *witness = diagnosis->witnesses[kind];
    if (kind == FINDING_STALLS && evidence->is_cut_short)
        return "the lab could not afford to play them out";
    if (witness->tally.games < FEW_GAMES)
        return "there were too few games to tell";
    return "it is too close to call";
}

void write_remarks(const Evidence *evidence, const Diagnosis *diagnosis,
                   Text *out) {
    if (is_over(evidence->start))
        return;
    write_solution(evidence, diagnosis, out);
    const FindingKind doubt = chief_doubt(diagnosis, -1);
    if (doubt != FINDING_KIND_COUNT && !flaws_answered(diagnosis, ANSWER_YES)) {
        text_add(out, " ");
        write_doubt(diagnosis, doubt, out);
        text_addf(out, ", but %s.", cause_of_doubt(evidence, diagnosis, doubt));
    }
    write_trends(evidence, out);
}

/* Few games leave everything in doubt, so until the end only a share that is
 * over its line is worth a headline. */
static void write_headline(const Evidence *evidence, const Diagnosis *diagnosis,
                           bool is_complete, Text *out) {
    for (size_t i = 0; i < COUNT_OF(GRAVEST_FIRST); i++) {
        if (diagnosis->flaws[GRAVEST_FIRST[i]].answer == ANSWER_YES) {
            write_flaw(evidence, diagnosis, GRAVEST_FIRST[i], out);
            return;
        }
    }
    const FindingKind doubt = chief_doubt(diagnosis, is_complete ? -1 : 0);
    if (doubt != FINDING_KIND_COUNT)
        write_doubt(diagnosis, doubt, out);
    else
        text_add(out, is_complete ? "No flaw found" : "No flaw so far");
}

static void write_scrutiny(const Evidence *evidence, const CheckupPlan *plan,
                           Text *out) {
    const Trial *equals = evidence_equals(evidence);
    const uint64_t strong = evidence->strong.tally.games;
    if (is_over(evidence->start)) {
        text_add(out, "There was nothing for the lab to play.");
        return;
    }
    text_addf(out, "%s lab %splayed %s games, %s of them between %s",
              plan->effort < 1 || plan->is_screening ? "In a quick look, the"
                                                     : "The",
              evidence->proven ? "solved it and " : "",
              count_figure(none_of_all_games(evidence).total).chars,
              count_figure(equals->tally.games).chars, equals_in_words(equals));
    if (strong)
        text_addf(out, " and %s between far stronger ones",
                  count_figure(strong).chars);
    text_add(out, ".");
}

Reading read_evidence(const Evidence *evidence, const WorkBudget *budget,
                      bool is_complete) {
    const CheckupPlan *plan = budget->plan;
    const Diagnosis diagnosis = diagnose(evidence);
    const Trial *equals = evidence_equals(evidence);
    const Share skill = evidence_skill(evidence);
    Reading reading = {.is_provisional = !is_complete || plan->is_screening,
                       .skill = skill.total ? skill.value : -1,
                       .turns_each = trial_turns_each(equals),
                       .most_turns_each = most_turns_each(&plan->start),
                       .findings = flaws_answered(&diagnosis, ANSWER_YES),
                       .doubts = flaws_answered(&diagnosis, ANSWER_UNSURE),
                       .solved = evidence->proven,
                       .distance = distance_from_sound(&diagnosis),
                       .seconds = work_budget_seconds(budget)};
    reading_take_shares(&reading, &equals->tally);
    reading.grade = reading.findings                 ? GRADE_FLAWED
                    : reading.doubts || !is_complete ? GRADE_UNDECIDED
                                                     : GRADE_SOUND;
    Text words = {0};
    write_headline(evidence, &diagnosis, is_complete, &words);
    snprintf(reading.headline, SENTENCE_SIZE, "%s.", text_string(&words));
    text_truncate(&words, 0);
    write_scrutiny(evidence, plan, &words);
    snprintf(reading.scrutiny, SENTENCE_SIZE, "%s", text_string(&words));
    text_free(&words);
    return reading;
}
