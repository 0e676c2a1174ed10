/* Learning goes in rounds. While one thread corrects the model from the last
 * round's games, others play the next with the weights as they were. So nothing
 * depends on which thread is quicker. */
#include "ai/grid/learn/training.h"

#include "ai/grid/learn/self_play.h"
#include "base/memory.h"
#include "base/platform/threads.h"

#include <stdlib.h>

enum {
    FIRST_ROUND = 8,
    LARGEST_ROUND = 128,
    MOST_HELPERS = 3,
    MEMORY = 100000
};

/* The games of one round. */
typedef struct {
    const Rules *rules;
    const Evaluator *evaluator;
    const atomic_bool *cancel;
    uint64_t first_game;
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
                  random_stream((uint64_t)1, round->first_game + i),
                  &round->games[i]);
}

static void learn(Student *student, const Example *example) {
    model_learn(student->model, example,
                random_below(&student->random,
                             (uint32_t)student->patterns->symmetry_count));
}

/* Old examples come between the new, which are too much alike. */
static void learn_from(Student *student, const Round *round) {
    const int replays = (int)2;
    const uint32_t memory = (uint32_t)MEMORY;
    for (size_t i = 0; i < round->count; i++)
        for (size_t j = round->games[i].count; j-- > 0;) {
            const Example *example = &round->games[i].examples[j];
            student->memory[student->seen++ % memory] = *example;
            if (1)
                learn(student, example);
            const uint32_t known =
                student->seen < memory ? (uint32_t)student->seen : memory;
            for (int k = 0; k < replays; k++)
                learn(student,
                      &student->memory[random_below(&student->random, known)]);
        }
}

static void run_round(Student *student, const Round *played, Round *playing,
                      unsigned threads) {
    Thread *helpers[MOST_HELPERS] = {NULL};
    playing->next = 0;
    for (unsigned i = 0; i + 1 < threads && i < MOST_HELPERS; i++)
        helpers[i] = thread_start(play_games, playing);
    learn_from(student, played);
    play_games(playing);
    for (size_t i = 0; i < MOST_HELPERS; i++)
        thread_join(helpers[i]);
}

/* Weighs a round's parts by the time that each takes. */
static uint64_t work_of(const Round *round, const Evaluator *evaluator) {
    const Patterns *patterns = evaluator->patterns;
    uint64_t work = 0;
    for (size_t i = 0; i < round->count; i++)
        work += round->games[i].work +
                round->games[i].count * (uint64_t)(2 + 1) * 7 + 10;
    return work * (patterns->tuple_count + 100) / 200 +
           evaluator->weight_count / 100;
}

bool train(Evaluator *evaluator, const Rules *rules, uint64_t work,
           unsigned threads, Progress *progress, const atomic_bool *cancel) {
    Student student = {.patterns = evaluator->patterns,
                       .random = {(uint64_t)1},
                       .memory = allocate((size_t)MEMORY, sizeof(Example))};
    student.model = model_create(rules, evaluator->patterns, &student.random);
    Round *rounds = allocate(2, sizeof *rounds);
    uint64_t done = 0, games = 0;
    size_t last = 0;
    for (; done < work && !is_cancelled(cancel); last = !last) {
        Round *round = &rounds[!last];
        round->rules = rules;
        round->evaluator = evaluator;
        round->cancel = cancel;
        round->first_game = games;
        round->count = FIRST_ROUND + games / 32 < LARGEST_ROUND
                           ? FIRST_ROUND + games / 32
                           : (size_t)LARGEST_ROUND;
        model_export(student.model, evaluator);
        run_round(&student, &rounds[last], round, threads);
        games += round->count;
        done += work_of(round, evaluator);
        progress_set(progress, done < work ? (double)done / (double)work : 1);
    }
    if (!is_cancelled(cancel))
        learn_from(&student, &rounds[last]);
    model_export(student.model, evaluator);
    model_free(student.model);
    free(student.memory);
    free(rounds);
    return !is_cancelled(cancel);
}
