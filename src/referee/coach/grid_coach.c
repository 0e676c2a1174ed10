#include "referee/coach/grid_coach.h"

#include "ai/grid/learn/background_study.h"
#include "ai/grid/review_words.h"
#include "base/memory.h"
#include "referee/referee.h"

#include <stdlib.h>

enum { MOST_TOLD_MISTAKES = 6 };

/* What is known of one step. */
typedef struct {
    GridAction action; /* that led to it */
    Outlook outlook;
    bool is_judged;
    Mistake *mistake; /* NULL if it is none */
} Remark;

/* A look at one step, or with LOOK_NONE, the judging of its action. */
typedef struct {
    size_t step;
    Look look;
    Outlook before, outlook;
    Mistake mistake;
} Job;

static struct GridCoach {
    uint64_t revision, rules_revision;
    BackgroundStudy study;
    Remark *remarks;
    size_t count, capacity;
    Task *task; /* owns the rest while it runs */
    Job job;
    Reviewer *reviewer;
    Rules *rules; /* a share, since the live game's may be replaced */
    GridGame game;
} coach;

static void forget_from(size_t step) {
    if (coach.task && coach.job.step >= step) {
        task_end(coach.task);
        coach.task = NULL;
    }
    for (; coach.count > step; coach.count--)
        free(coach.remarks[coach.count - 1].mistake);
    while (!coach.task && coach.game.length > 0 && coach.game.length >= step)
        grid_game_undo(&coach.game);
}

static void forget_game(void) {
    forget_from(0);
    reviewer_free(coach.reviewer);
    grid_game_free(&coach.game);
    rules_release(coach.rules);
    free(coach.remarks);
    coach.rules = NULL;
    coach.reviewer = NULL;
    coach.remarks = NULL;
    coach.capacity = 0;
}

/* A resignation or an agreed draw leaves no new position. */
static size_t last_position(const Record *record) {
    return record->length -
           (record->length > 0 && action_concedes(record_now(record)->action));
}

void grid_coach_follow(const Record *record) {
    const Rules *rules = record ? record->game.grid : NULL;
    if (record && coach.revision == referee_revision())
        return;
    if (!rules || coach.rules_revision != referee_rules_revision())
        forget_game();
    if (!rules ||
        (coach.study.rules && !study_serves_both(coach.study.rules, rules)))
        background_study_end(&coach.study);
    coach.revision = referee_revision();
    coach.rules_revision = referee_rules_revision();
    if (!rules)
        return;
    size_t same = 1;
    while (same < coach.count && same <= last_position(record) &&
           grid_action_equal(coach.remarks[same].action,
                             record->steps[same].action.grid))
        same++;
    forget_from(same);
}

static void add_remarks(const Record *record) {
    const size_t count = last_position(record) + 1;
    coach.remarks =
        reserve(coach.remarks, &coach.capacity, count, sizeof(Remark));
    for (; coach.count < count; coach.count++)
        coach.remarks[coach.count] =
            (Remark){.action = record->steps[coach.count].action.grid};
}

/* The whole graph comes first, and then the actions under which it falls. */
static bool choose_job(size_t first, Job *job) {
    for (size_t step = coach.count; step-- > first;)
        if (coach.remarks[step].outlook.look == LOOK_NONE) {
            *job = (Job){step, .look = LOOK_QUICK};
            return true;
        }
    for (size_t step = coach.count - 1; step > first; step--) {
        const Remark *remark = &coach.remarks[step];
        const Outlook *before = &remark[-1].outlook;
        if (remark->is_judged ||
            !review_suspects(remark->action, before, &remark->outlook))
            continue;
        if (remark->outlook.look != LOOK_THOROUGH)
            *job = (Job){step, .look = LOOK_THOROUGH};
        else if (before->look != LOOK_THOROUGH)
            *job = (Job){step - 1, .look = LOOK_THOROUGH};
        else
            *job = (Job){step, .before = *before, .outlook = remark->outlook};
        return true;
    }
    return false;
}

static void run_job(void *context, const atomic_bool *cancel) {
    Job *job = context;
    if (job->look)
        job->outlook =
            review_position(coach.reviewer, &coach.game, job->look, cancel);
    else
        job->mistake = review_action(coach.reviewer, &coach.game, &job->before,
                                     &job->outlook, cancel);
    task_hand_back(job, sizeof *job);
}

static void start_job(const Record *record) {
    GridGame *game = &coach.game;
    if (!coach.reviewer) {
        coach.reviewer = reviewer_create(background_study_result(&coach.study));
        coach.rules = rules_share(record->game.grid);
        grid_game_start(game, coach.rules, &record->steps[0].state.grid);
    }
    while (game->length > coach.job.step)
        grid_game_undo(game);
    while (game->length < coach.job.step)
        grid_game_play(game, coach.remarks[game->length + 1].action);
    coach.task = task_start(run_job, &coach.job);
}

static void finish_job(void) {
    const Job *job = &coach.job;
    Remark *remark = &coach.remarks[job->step];
    task_wait(coach.task);
    task_end(coach.task);
    coach.task = NULL;
    remark->outlook = job->outlook;
    remark->is_judged = !job->look;
    if (job->mistake.kind) {
        remark->mistake = allocate(1, sizeof *remark->mistake);
        *remark->mistake = job->mistake;
    }
}

static bool work(size_t first, bool wait) {
    const Record *record = referee_record();
    grid_coach_follow(record);
    add_remarks(record);
    if (coach.count - 1 > first + MOST_COACHED_STEPS)
        first = coach.count - 1 - MOST_COACHED_STEPS;
    background_study_begin(&coach.study, record->game.grid, STUDY_USUAL);
    if (!(wait ? background_study_await(&coach.study)
               : background_study_result(&coach.study)))
        return false;
    do {
        if (coach.task && !wait && !task_is_done(coach.task))
            return false;
        if (coach.task)
            finish_job();
        if (!choose_job(first, &coach.job))
            return true;
        start_job(record);
    } while (wait);
    return false;
}

static const Remark *remark_on(size_t step) {
    grid_coach_follow(referee_record());
    return step < coach.count ? &coach.remarks[step] : NULL;
}

static bool chance(size_t step, double *blue) {
    const size_t last = last_position(referee_record());
    const Remark *remark = remark_on(step < last ? step : last);
    if (!remark || !remark->outlook.look)
        return false;
    *blue = outlook_chance(&remark->outlook, BLUE);
    return true;
}

const Mistake *grid_coach_mistake(size_t step) {
    const Remark *remark = remark_on(step);
    return remark ? remark->mistake : NULL;
}

bool grid_coach_is_studying(double *fraction) {
    *fraction = coach.study.progress.fraction;
    return coach.study.task && !background_study_result(&coach.study);
}

static void tell_standing(Audience audience, Text *out) {
    const Outlook *now = &coach.remarks[coach.count - 1].outlook;
    const Side side = audience == AUDIENCE_ALL ? now->mover : (Side)audience;
    const Result proven = now->best.proven;
    if (is_over(record_now(referee_record())->outcome))
        text_add(out, "The game is over.");
    else if (proven == RESULT_DRAW)
        text_add(out, "Best play leads to a draw.");
    else if (proven)
        text_addf(out, "%s can force a win.", side_name(winner_of(proven)));
    else
        text_addf(out, "%s's chances are about %d%%.", side_name(side),
                  rough_percent(outlook_chance(now, side)));
}

/* Returns the number that the table's list gives the row of `step`. */
static size_t round_of(const Record *record, size_t step) {
    const Step *steps = record->steps;
    size_t round = 1;
    for (size_t i = 2; i <= step; i++)
        round += steps[i].action.side == steps[1].action.side &&
                 steps[i].action.side != steps[i - 1].action.side;
    return round;
}

static void tell(Audience audience, Text *out) {
    tell_standing(audience, out);
    size_t count = 0;
    for (size_t step = 0; step < coach.count; step++)
        count += coach.remarks[step].mistake != NULL;
    if (count == 0 && coach.count > 1)
        text_add(out, " I found no clear mistake.");
    else if (count > MOST_TOLD_MISTAKES)
        text_addf(out, " The last %d of %zu mistakes:", MOST_TOLD_MISTAKES,
                  count);
    for (size_t step = 0; step < coach.count; step++) {
        const Mistake *mistake = coach.remarks[step].mistake;
        if (!mistake || count-- > MOST_TOLD_MISTAKES)
            continue;
        text_addf(out, "\nTurn %zu, %s: ", round_of(referee_record(), step),
                  side_name(mistake->better.side));
        mistake_tell(referee_record()->game.grid, mistake, out);
    }
}

const CoachKind GRID_COACH = {work, chance, tell};
