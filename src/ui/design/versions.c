#include "ui/design/versions.h"

#include "base/memory.h"
#include "grid/file/setting.h"
#include "grid/file/write.h"
#include "ui/design/change_words.h"
#include "ui/design/key_words.h"
#include "ui/game_screen.h"

#include <math.h>
#include <stdlib.h>

static const double SECONDS_BETWEEN_LOOKS = 0.25;

/* The same rules then always get the same figures. */
enum { LAB_SEED = 1 };

static RuleSpec play_of(const Game *game) {
    RuleSpec spec = *game_spec(game, NULL);
    spec.about[0] = spec.credit[0] = '\0';
    spec.end.explicit_endings = 0;
    spec_rename(&spec, "Any");
    return spec;
}

bool games_play_alike(const Game *first, const Game *second) {
    if (!game_has_board(first) || !game_has_board(second))
        return first->kind == second->kind &&
               first->pig.dice == second->pig.dice &&
               first->pig.goal == second->pig.goal;
    if (!position_equal(&first->start.grid, &second->start.grid))
        return false;
    if (!game_spec(first, NULL) || !game_spec(second, NULL))
        return first->grid == second->grid;
    const RuleSpec one = play_of(first), other = play_of(second);
    return spec_equal(&one, &other);
}

static void drop(Versions *versions, size_t index) {
    Version *version = versions->all[index];
    checkup_free(version->checkup);
    free(version->mends);
    text_free(&version->change);
    text_free(&version->obstacle);
    game_free(&version->game);
    free(version);
    versions->count--;
    for (size_t i = index; i < versions->count; i++)
        versions->all[i] = versions->all[i + 1];
}

static bool starts_as_usual(const Game *game) {
    const Position usual = rules_start(game->grid);
    return position_equal(&usual, &game->start.grid);
}

static bool plan_for(const Version *version, CheckupPlan *plan, Text *why) {
    const Game *game = &version->game;
    *plan = (CheckupPlan){.name = game_title(game), .seed = LAB_SEED};
    if (game_spec(game, NULL) && starts_as_usual(game) &&
        !has_both_sides(game_spec(game, NULL), why))
        return false;
    if (game_has_board(game) &&
        is_over(game->type->judge(game, &game->start, NULL)))
        return refuse(why, "There is nothing to play yet: the game is over "
                           "before its first move.");
    return screen_for(game->kind)
        ->plan_checkup(game, &game->start.grid, plan, why);
}

static Version *add_version(Versions *versions, const Game *game,
                            const char *change) {
    const Version *before = versions->previous;
    Version *version = allocate(1, sizeof *version);
    const size_t count = versions->count;
    version->game = game_copy(game);
    version->number = count ? versions->all[count - 1]->number + 1 : 1;
    version->can_be_mended = game_spec(game, NULL) && starts_as_usual(game);
    if (change)
        text_add(&version->change, change);
    else if (before)
        describe_changes(game_spec(&before->game, NULL), game_spec(game, NULL),
                         &version->change);
    else
        text_add(&version->change, "The first version");
    plan_for(version, &(CheckupPlan){0}, &version->obstacle);
    /* The first stays, as what the rest are measured by. */
    if (count == MOST_VERSIONS)
        drop(versions, versions->all[1] == before ? 2 : 1);
    versions->all[versions->count++] = version;
    return version;
}

void versions_pause(Versions *versions) {
    if (versions->job)
        lab_job_cancel(versions->job);
    versions->job_is_stale = true;
}

/* A later version that was left before its first reading was only a step on the
 * way, and is the last in the list. So is a first that is no game yet. */
void versions_turn_to(Versions *versions, const Game *game, const char *change,
                      double start_at) {
    const Version *before = versions->present;
    if (before && games_play_alike(&before->game, game))
        return;
    versions_pause(versions);
    if (before && !before->has_reading &&
        (before != versions->all[0] ||
         (versions->count == 1 && before->obstacle.length > 0)))
        drop(versions, versions->count - 1);
    else
        versions->previous = before;
    versions->start_at = start_at;
    for (size_t i = 0; i < versions->count; i++) {
        versions->present = versions->all[i];
        if (games_play_alike(&versions->present->game, game))
            return;
    }
    versions->present = add_version(versions, game, change);
}

/* Figures that are on show are not taken back for rougher ones. */
static void take_in(Version *version, LabNews *news, bool is_search) {
    if (news->reading && !version->checkup &&
        news->reading->games >= version->reading.games) {
        version->reading = *news->reading;
        version->has_reading = true;
    }
    if (news->checkup) {
        checkup_free(version->checkup);
        version->checkup = news->checkup;
        version->reading = checkup_reading(news->checkup);
        version->has_reading = true;
        version->is_searched = false;
        news->checkup = NULL;
    }
    if (news->mends && (news->mends->count > 0 || news->is_last)) {
        free(version->mends);
        version->mends = news->mends;
        news->mends = NULL;
    }
    version->is_searched |= is_search && news->is_last;
}

static void start_work(Versions *versions, bool is_search) {
    Version *version = versions->present;
    CheckupPlan plan;
    plan_for(version, &plan, NULL);
    plan.effort = versions->effort;
    versions->job = lab_job_start(&plan, is_search ? &version->reading : NULL);
    versions->job_is_search = is_search;
    versions->job_is_stale = false;
    if (!versions->job)
        refuse(&version->obstacle, "The lab cannot run, since the system has "
                                   "no thread to spare. Close some programs.");
}

double versions_poll(Versions *versions, double now) {
    Version *version = versions->present;
    if (versions->job) {
        LabNews news = lab_job_take_news(versions->job);
        if (!versions->job_is_stale)
            take_in(version, &news, versions->job_is_search);
        lab_news_free(&news);
        if (!news.is_last)
            return now + SECONDS_BETWEEN_LOOKS;
        lab_job_free(versions->job);
        versions->job = NULL;
    }
    if (version->obstacle.length > 0)
        return INFINITY;
    const bool is_examined =
        version->checkup && version->checkup->plan.effort >= versions->effort;
    if (is_examined && (version->reading.grade != GRADE_FLAWED ||
                        !version->can_be_mended || version->is_searched))
        return INFINITY;
    if (now < versions->start_at)
        return versions->start_at;
    start_work(versions, is_examined);
    return now + SECONDS_BETWEEN_LOOKS;
}

const Progress *versions_progress(const Versions *versions) {
    return versions->job && !versions->job_is_stale
               ? lab_job_progress(versions->job)
               : NULL;
}

void versions_swap(Versions *versions, Versions *aside) {
    versions_pause(versions);
    const Versions was = *versions;
    *versions = *aside;
    versions->effort = was.effort;
    versions->job = was.job;
    versions->job_is_stale = true;
    *aside = was;
    aside->job = NULL;
}

void versions_free(Versions *versions) {
    versions_pause(versions);
    while (versions->count > 0)
        drop(versions, versions->count - 1);
    lab_job_free(versions->job);
    *versions = (Versions){0};
}
