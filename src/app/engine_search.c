#include "app/engine_search.h"

#include "ai/grid/score.h"
#include "app/output.h"
#include "base/platform/system.h"
#include "base/unicode.h"
#include "base/words.h"
#include "grid/notation.h"

#include <ctype.h>
#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

typedef enum {
    GO_MOVETIME,
    GO_NODES,
    GO_DEPTH,
    GO_P1TIME,
    GO_P2TIME,
    GO_P1INC,
    GO_P2INC,
    GO_MOVESTOGO,
    GO_KEY_COUNT
} GoKey;

static const char *const KEYS[GO_KEY_COUNT] = {"movetime", "nodes",    "depth",
                                               "p1time",   "p2time",   "p1inc",
                                               "p2inc",    "movestogo"};

/* In milliseconds: the search of a bare `go`, and what answering takes. */
enum { USUAL_TIME = 1000, ANSWER_TIME = 1, USUAL_MOVES_TO_GO = 25 };

static const double SECONDS_BETWEEN_LOOKS = 0.001;

typedef struct {
    bool is_infinite, given[GO_KEY_COUNT];
    uint64_t values[GO_KEY_COUNT];
} GoWords;

/* Returns GO_KEY_COUNT for an unknown word. */
static GoKey key_named(const char *word, Protocol protocol) {
    const Side white = protocol == PROTOCOL_UAI ? RED : BLUE;
    if (same_word(word, "wtime") || same_word(word, "btime"))
        return GO_P1TIME +
               (after_prefix(word, "w") ? white : other_side(white));
    if (same_word(word, "winc") || same_word(word, "binc"))
        return GO_P1INC + (after_prefix(word, "w") ? white : other_side(white));
    GoKey key = 0;
    while (key < GO_KEY_COUNT && !same_word(word, KEYS[key]))
        key++;
    return key;
}

static bool read_setting(const char *word, GoKey key, char **rest, GoWords *go,
                         Text *error) {
    if (key == GO_KEY_COUNT)
        return refuse(error,
                      "'go' ignores '%s'. It takes movetime, nodes, depth, "
                      "infinite, or clocks such as p1time and p1inc.",
                      excerpt(word).chars);
    const char *number = next_word(rest);
    /* A clock that has run out may read below zero. */
    const bool is_overdue =
        number && *number == '-' && (key == GO_P1TIME || key == GO_P2TIME);
    if (!number ||
        !parse_number(number + is_overdue, 0, UINT64_MAX, &go->values[key]))
        return refuse(error, "'%s' needs a whole number, as in 'go %s 100'.",
                      word, word);
    go->values[key] = is_overdue ? 0 : go->values[key];
    go->given[key] = true;
    return true;
}

static double share_of_clock(const GoWords *go, Side mover) {
    const double left = (double)go->values[GO_P1TIME + mover];
    const uint64_t moves = go->values[GO_MOVESTOGO];
    const double share = left / (moves ? (double)moves : USUAL_MOVES_TO_GO) +
                         (double)go->values[GO_P1INC + mover] * 3 / 4;
    return fmin(share, left / 2);
}

/* Returns the milliseconds to think for, or INFINITY. */
static double time_allowed(const GoWords *go, Side mover) {
    double allowed = INFINITY;
    if (go->given[GO_MOVETIME])
        allowed = (double)go->values[GO_MOVETIME];
    if (go->given[GO_P1TIME + mover])
        allowed = fmin(allowed, share_of_clock(go, mover));
    if (isinf(allowed) && !go->given[GO_NODES] && !go->given[GO_DEPTH])
        return USUAL_TIME;
    return allowed;
}

static uint64_t limit_of(const GoWords *go, GoKey key, uint64_t most) {
    const uint64_t value = go->values[key];
    return !go->given[key] ? 0 : value < 1 ? 1 : value > most ? most : value;
}

GoRequest engine_read_go(char *words, Protocol protocol, Side mover,
                         Text *complaint) {
    GoWords go = {0};
    for (const char *word; (word = next_word(&words));)
        if (same_word(word, "infinite"))
            go.is_infinite = true;
        else if (!read_setting(word, key_named(word, protocol), &words, &go,
                               complaint))
            complaint = NULL;
    if (go.is_infinite)
        return (GoRequest){0};
    Limits limits = {.nodes = limit_of(&go, GO_NODES, MOST_PLAYER_NODES),
                     .depth = (int)limit_of(&go, GO_DEPTH, MOST_DEPTH)};
    const double allowed = time_allowed(&go, mover);
    if (!isinf(allowed))
        limits.seconds = fmax(allowed - ANSWER_TIME, ANSWER_TIME) / 1000;
    return (GoRequest){limits, go.given[GO_P1TIME + mover]};
}

static Notation name_for_uai(const Rules *rules, const Position *position,
                             GridAction action) {
    if (action.kind == GRID_PASS)
        return (Notation){"0000"};
    GridAction lone = placement('\0', action.to);
    const bool is_lone = changes_board(action) &&
                         rules_complete(rules, position, &lone) &&
                         grid_action_equal(lone, action);
    const Notation usual =
        is_lone ? square_name(action.to) : grid_action_name(action);
    Notation name = {""};
    char *end = name.chars;
    for (const char *next = usual.chars; *next; next++)
        if (*next != '-')
            *end++ = (char)tolower(*next);
    return name;
}

static Notation name_of(const EngineSearch *search, GridAction action) {
    return search->protocol == PROTOCOL_UAI
               ? name_for_uai(search->game->rules, &search->root, action)
               : grid_action_name(action);
}

static bool is_endless(const EngineSearch *search) {
    const Limits *limits = &search->limits;
    return limits->nodes == 0 && limits->seconds == 0 && limits->depth == 0;
}

static void tell_progress(void *context, const Choice *choice) {
    const EngineSearch *search = context;
    const double seconds = clock_seconds() - search->start_time;
    const bool is_mate = is_decisive(choice->score);
    const int moves = (SCORE_WIN - abs(choice->score) + 1) / 2;
    const int mate = choice->score > 0 ? moves : -moves;
    print_line("info depth %d score %s %d nodes %" PRIu64
               " time %.0f nps %.0f pv %s",
               choice->depth, is_mate ? "mate" : "cp",
               is_mate ? mate : choice->score, choice->nodes, seconds * 1000,
               seconds > 0 ? (double)choice->nodes / seconds : 0,
               name_of(search, choice->action).chars);
}

static void tell_best_move(const EngineSearch *search) {
    print_line("bestmove %s", name_of(search, search->choice.action).chars);
}

void engine_tell_of_study(EngineSearch *search) {
    const double now = clock_seconds();
    if (now < search->next_study_report)
        return;
    if (search->next_study_report > 0)
        print_line("info string studying %d%%",
                   (int)(100 * search->background->progress.fraction));
    search->next_study_report = now + 1;
}

/* Even a search that is stopped before it starts owes a fair move. */
static Choice choose_in_haste(EngineSearch *search, const atomic_bool *cancel) {
    const Rules *rules = search->game->rules;
    const Evaluator *evaluator =
        study((StudyRequest){rules, .work = study_work(rules, STUDY_BRIEF)});
    Thinker *thinker = thinker_create(evaluator);
    Limits limits = search->limits;
    limits.seconds -= clock_seconds() - search->start_time;
    const Choice choice = limits.seconds > 0 && !is_cancelled(cancel)
                              ? thinker_search(thinker, search->game, limits,
                                               &search->random, cancel)
                              : thinker_choose(thinker, search->game,
                                               (Player){.kind = PLAYER_MEDIUM},
                                               &search->random, NULL);
    thinker_free(thinker);
    study_release(evaluator);
    return choice;
}

static Choice choose(EngineSearch *search, const atomic_bool *cancel) {
    while (!background_study_result(search->background) &&
           !search->is_on_clock && !is_cancelled(cancel)) {
        engine_tell_of_study(search);
        clock_sleep(SECONDS_BETWEEN_LOOKS);
    }
    const Evaluator *evaluator = background_study_result(search->background);
    search->start_time = clock_seconds();
    if (!evaluator)
        return choose_in_haste(search, cancel);
    if (!search->thinker)
        search->thinker = thinker_create(evaluator);
    return thinker_search(search->thinker, search->game, search->limits,
                          &search->random, cancel);
}

static void think(void *context, const atomic_bool *cancel) {
    EngineSearch *search = context;
    search->choice = choose(search, cancel);
    tell_progress(search, &search->choice);
    if (!is_endless(search))
        tell_best_move(search);
}

void engine_search_start(EngineSearch *search, GoRequest go, Random random) {
    search->limits = go.limits;
    search->is_on_clock = go.is_on_clock;
    search->limits.listener = (Listener){tell_progress, search};
    search->root = *grid_game_position(search->game);
    search->random = random;
    if ((search->task = task_try_start(think, search)))
        return;
    /* With no thread to search on, nothing could hear a `stop`. */
    if (is_endless(search))
        search->limits.seconds = USUAL_TIME / 1000.0;
    think(search, NULL);
}

/* Patience starts after the study, or the answer would depend on the cache. */
static void wait_for(const EngineSearch *search, double patience) {
    Task *task = search->task;
    if (isinf(patience))
        task_wait(task);
    while (patience > 0 && !task_is_done(task) &&
           !background_study_result(search->background))
        clock_sleep(SECONDS_BETWEEN_LOOKS);
    const double deadline = clock_seconds() + patience;
    while (!task_is_done(task) && clock_seconds() < deadline)
        clock_sleep(SECONDS_BETWEEN_LOOKS);
}

void engine_search_end(EngineSearch *search, double patience) {
    if (!search->task)
        return;
    if (!is_endless(search))
        wait_for(search, patience);
    task_end(search->task);
    search->task = NULL;
    if (is_endless(search))
        tell_best_move(search);
}
