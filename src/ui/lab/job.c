#include "ui/lab/job.h"

#include "base/files.h"
#include "base/paths.h"
#include "referee/referee.h"

#include <stdlib.h>

static void work(void *context, const atomic_bool *cancel) {
    LabJob *job = context;
    job->checkup = checkup_run(&job->plan, &job->progress, cancel);
}

static Position start_of(const Game *game, const Position *start) {
    return start ? *start : rules_start(game->grid);
}

void job_start(LabJob *job, const Game *game, const Position *start,
               uint64_t seed) {
    job_free(job);
    job->game = game_copy(game);
    job->plan = (CheckupPlan){.rules = job->game.grid,
                              .pig = game->pig,
                              .name = game_title(&job->game),
                              .seed = seed};
    if (game->kind == GAME_GRID)
        job->plan.start = start_of(game, start);
    job->task = task_start(work, job);
}

bool job_is_of(const LabJob *job, const Game *game, const Position *start) {
    if ((!job->task && !job->checkup) || job->game.grid != game->grid)
        return false;
    if (game->kind == GAME_PIG)
        return job->game.pig.dice == game->pig.dice &&
               job->game.pig.goal == game->pig.goal;
    const Position wanted = start_of(game, start);
    return position_equal(&job->plan.start, &wanted);
}

static void end_task(LabJob *job) {
    task_end(job->task);
    job->task = NULL;
}

const Checkup *job_result(LabJob *job) {
    if (job->task && task_is_done(job->task))
        end_task(job);
    return job->task ? NULL : job->checkup;
}

void job_play_example(const LabJob *job, const GridGame *example) {
    const State start = {.grid = example->positions[0]};
    Record record = record_start(&job->game, &start, job->plan.seed);
    for (Side side = BLUE; side <= RED; side++)
        record.seats[side] = (Player){.kind = PLAYER_HUMAN};
    for (size_t i = 0; i < example->length; i++) {
        const Action action = {.kind = ACTION_GRID,
                               .side = record_mover(&record),
                               .grid = example->actions[i]};
        if (!record_play(&record, action, NULL))
            break;
    }
    referee_begin(&record, NULL);
}

char *job_write_report(const LabJob *job, Text *error) {
    char *folder = user_folder(FOLDER_REPORTS);
    char *path = path_for_title(folder, game_title(&job->game), ".html");
    Text page = {0};
    checkup_html(job->checkup, &page);
    if (!folder_create(folder, error) || !file_replace(path, &page, error)) {
        free(path);
        path = NULL;
    }
    text_free(&page);
    free(folder);
    return path;
}

void job_free(LabJob *job) {
    end_task(job);
    checkup_free(job->checkup);
    game_free(&job->game);
    *job = (LabJob){0};
}
