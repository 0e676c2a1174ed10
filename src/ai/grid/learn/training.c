/* Learning goes in rounds. While one thread corrects the model from the last
 * round's games, others play the next with the weights as they were. So nothing
 * depends on which thread is quicker. */
#include "ai/grid/learn/training.h"

#include "ai/grid/learn/self_play.h"
#include "base/batch.h"
#include "base/memory.h"
#include "base/platform/threads.h"

#include <stdlib.h>

enum {
    /* Games in a round. Rounds grow as the weights come to change more slowly.
     */
    FIRST_ROUND = 8,
    LARGEST_ROUND = 64,
    GAMES_TO_GROW = 32,
    MOST_HELPERS = 3,
    /* Older examples mislead, since their points came from a weaker player. */
    MEMORY = 15000,
    SEED = 1,
    /* In nanoseconds, and for one correction, in an evaluator's costs. */
    WORK_UNIT = 100,
    GAME_COST = 3000,
    WEIGHT_COST = 2,
    LESSON_COST = 8
};

/* The games of one round. */
typedef struct {
    const Rules *rules;
    const Evaluator *evaluator;
    const atomic_bool *cancel;
    uint64_t seed, first_game;
    size_t count;
    atomic_size_t next;
    Practice games[LARGEST_ROUND];
} Round;

typedef struct {
    Model *model;
    const Patterns *patterns;
    Random random;
    uint64_t seen;   /* examples so far */
    Example *memory; /* the latest of them */
} Student;

static void play_games(void *context) {
    Round *round = context;
    for (size_t i;
         (i = round->next++) < round->count && !is_cancelled(round->cancel);)
        self_play(round->rules, round->evaluator,
                  random_stream(round->seed, round->first_game + i),
                  &round->games[i]);
}

static void learn(Student *student, const Example *example) {
    model_learn(student->model, example,
                random_below(&student->random,
                             (uint32_t)student->patterns->symmetry_count));
}

/* An old example comes after each new one, since those are too much alike. */
static void learn_from(Student *student, const Round *round) {
    for (size_t i = 0; i < round->count; i++)
        for (size_t j = round->games[i].count; j-- > 0;) {
            const Example *example = &round->games[i].examples[j];
            student->memory[student->seen++ % MEMORY] = *example;
            learn(student, example);
            const uint32_t known =
                student->seen < MEMORY ? (uint32_t)student->seen : MEMORY;
            learn(student,
                  &student->memory[random_below(&student->random, known)]);
        }
}

static void run_round(Student *student, const Round *played, Round *playing,
                      unsigned threads) {
    Thread *helpers[MOST_HELPERS] = {NULL};
    for (unsigned i = 0; i + 1 < threads && i < MOST_HELPERS; i++)
        helpers[i] = thread_start(play_games, playing);
    learn_from(student, played);
    play_games(playing);
    for (size_t i = 0; i < MOST_HELPERS; i++)
        thread_join(helpers[i]);
}

/* Weighs a round's parts by the time that each takes. */
static uint64_t work_of(const Round *round, const Evaluator *evaluator) {
    uint64_t work = evaluator->weight_count * WEIGHT_COST;
    for (size_t i = 0; i < round->count; i++)
        work += GAME_COST + round->games[i].work +
                round->games[i].count * 2 * LESSON_COST * evaluator->cost;
    return work / WORK_UNIT;
}

static void plan_round(Round *round, uint64_t first_game) {
    const uint64_t wanted = FIRST_ROUND + first_game / GAMES_TO_GROW;
    round->first_game = first_game;
    round->count = wanted < LARGEST_ROUND ? (size_t)wanted : LARGEST_ROUND;
    round->next = 0;
}

bool train(Evaluator *evaluator, StudyRequest request) {
    const Rules *rules = request.rules;
    const atomic_bool *cancel = request.cancel;
    const uint64_t work = request.work, seed = SEED + request.variant;
    Student student = {.patterns = evaluator->patterns,
                       .random = {seed},
                       .memory = allocate(MEMORY, sizeof(Example))};
    student.model = model_create(rules, evaluator->patterns, &student.random);
    Round *rounds = allocate(2, sizeof *rounds);
    uint64_t done = 0, games = 0;
    size_t last = 0;
    for (; done < work && !is_cancelled(cancel); last = !last) {
        Round *round = &rounds[!last];
        round->rules = rules;
        round->evaluator = evaluator;
        round->cancel = cancel;
        round->seed = seed;
        plan_round(round, games);
        model_export(student.model, evaluator);
        run_round(&student, &rounds[last], round,
                  thread_count(request.threads));
        games += round->count;
        done += work_of(round, evaluator);
        progress_set(request.progress,
                     done < work ? (double)done / (double)work : 1);
    }
    if (!is_cancelled(cancel))
        learn_from(&student, &rounds[last]);
    model_export(student.model, evaluator);
    model_free(student.model);
    free(student.memory);
    free(rounds);
    return !is_cancelled(cancel);
}
