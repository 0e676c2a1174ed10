#include "referee/seats/seat.h"

#include "ai/grid/learn/background_study.h"
#include "ai/grid/review_words.h"
#include "ai/grid/thinker.h"
#include "base/memory.h"
#include "grid/notation.h"

#include <stdlib.h>

/* Small enough to pass between threads without a lock. */
typedef struct {
    GridAction action;
    int16_t score, depth;
} Favourite;

typedef struct {
    Task *task; /* NULL until the game has been studied */
    Rules *rules;
    GridGame game;
    Player player;
    Random random;
    const Evaluator *evaluator;
    bool is_hint;
    _Atomic Favourite favourite;
    Choice choice;
    Reason advice; /* in its place, for a hint */
} Thought;

/* These outlast the thoughts, so that no move or undo starts one again. */
static struct {
    BackgroundStudy background;
    bool is_for_hints;
} studies[STUDY_LENGTH_COUNT];

static BackgroundStudy *study_for(Player player, const Rules *rules) {
    const StudyLength length = thinker_study_length(player);
    background_study_begin(&studies[length].background, rules, length);
    return &studies[length].background;
}

static bool needs_study(Player player) {
    return player.kind != PLAYER_HUMAN && player.kind != PLAYER_RANDOM;
}

static void advise(void *context, const atomic_bool *is_dropped) {
    Thought *thought = context;
    Reviewer *reviewer = reviewer_create(thought->evaluator);
    thought->advice = review_hint(reviewer, &thought->game, is_dropped);
    reviewer_free(reviewer);
    task_hand_back(&thought->advice, sizeof thought->advice);
}

static GridAction tell_advice(const Thought *thought, Text *out) {
    const GridAction action = thought->advice.advice.action;
    text_addf(out, "try %s. ", grid_action_name(action).chars);
    reason_tell(thought->rules, &thought->advice, out);
    return action;
}

static void hear(void *context, const Choice *choice) {
    Thought *thought = context;
    thought->favourite = (Favourite){choice->action, (int16_t)choice->score,
                                     (int16_t)choice->depth};
    task_hand_back((const void *)&thought->favourite,
                   sizeof thought->favourite);
}

static GridAction tell_choice(const Thought *thought, Text *out) {
    const Choice choice = thought->choice;
    const Position *position = grid_game_position(&thought->game);
    const Notation name = grid_action_name(choice.action);
    if (rules_count_actions(thought->game.rules, position) == 1)
        text_addf(out, "%s is my only move.", name.chars);
    else if (choice.depth > 0)
        text_addf(out, "I looked %d move%s ahead and chose %s.", choice.depth,
                  plural((size_t)choice.depth), name.chars);
    else
        text_addf(out, "I chose %s without looking ahead.", name.chars);
    if (choice.proven == win_for(position_mover(position)))
        text_add(out, " I see a sure win.");
    else if (choice.proven && choice.proven != RESULT_DRAW)
        text_add(out, " I lose against best play.");
    else if (choice.depth > 0)
        text_addf(out, " My chances: about %d%%.",
                  rough_percent(choice.chance));
    return choice.action;
}

static void think(void *context, const atomic_bool *is_dropped) {
    Thought *thought = context;
    Thinker *thinker = thinker_create(thought->evaluator);
    thinker_listen(thinker, (Listener){hear, thought});
    thought->choice = thinker_choose(thinker, &thought->game, thought->player,
                                     &thought->random, is_dropped);
    thinker_free(thinker);
    task_hand_back(&thought->choice, sizeof thought->choice);
}

static void think_once_studied(Thought *thought, bool wait) {
    if (needs_study(thought->player)) {
        BackgroundStudy *background =
            study_for(thought->player, thought->rules);
        thought->evaluator = wait ? background_study_await(background)
                                  : background_study_result(background);
        if (!thought->evaluator)
            return;
    }
    thought->task = task_start(thought->is_hint ? advise : think, thought);
}

static void *start(const Record *record, Player player) {
    Thought *thought = allocate(1, sizeof *thought);
    *thought =
        (Thought){.rules = rules_share(record->game.grid),
                  .player = player,
                  .random = record_choice_stream(record),
                  .is_hint = record_is_person(record, record_mover(record))};
    record_to_grid_game(record, &thought->game);
    if (thought->is_hint)
        studies[thinker_study_length(player)].is_for_hints = true;
    think_once_studied(thought, false);
    return thought;
}

static SeatAnswer poll(void *work, bool wait, Action *action, Text *words) {
    Thought *thought = work;
    if (!thought->task)
        think_once_studied(thought, wait);
    if (wait)
        task_wait(thought->task);
    if (!thought->task || !task_is_done(thought->task))
        return SEAT_THINKS;
    *action = (Action){.kind = ACTION_GRID,
                       .grid = thought->is_hint ? tell_advice(thought, words)
                                                : tell_choice(thought, words)};
    return SEAT_DECIDED;
}

static bool muse(void *work, Text *words) {
    const Thought *thought = work;
    const Favourite favourite = thought->favourite;
    if (thought->task && task_is_done(thought->task))
        return false;
    if (favourite.depth == 0)
        text_add(words, "Thinking…");
    else
        text_addf(words, "I favour %s, %d move%s ahead (%d%%)…",
                  grid_action_name(favourite.action).chars, favourite.depth,
                  plural((size_t)favourite.depth),
                  rough_percent(score_chance(favourite.score)));
    return true;
}

static void cancel(void *work) {
    Thought *thought = work;
    task_end(thought->task);
    grid_game_free(&thought->game);
    rules_release(thought->rules);
    free(thought);
}

static bool is_seated(const Record *record, StudyLength length) {
    for (Side side = BLUE; side <= RED; side++)
        if (needs_study(record->seats[side]) &&
            thinker_study_length(record->seats[side]) == length)
            return true;
    return false;
}

static void follow(const Record *record) {
    const Rules *rules = record ? record->game.grid : NULL;
    for (StudyLength length = 0; length < STUDY_LENGTH_COUNT; length++) {
        BackgroundStudy *background = &studies[length].background;
        if (!rules || (background->rules &&
                       !study_serves_both(background->rules, rules))) {
            background_study_end(background);
            studies[length].is_for_hints = false;
        }
        if (rules && is_seated(record, length))
            background_study_begin(background, rules, length);
        else if (!studies[length].is_for_hints)
            background_study_end(background);
    }
    if (!record)
        study_forget();
}

static bool is_studying(double *fraction) {
    for (StudyLength length = STUDY_USUAL; length <= STUDY_LONG; length++) {
        const BackgroundStudy *background = &studies[length].background;
        if (background->task && !background_study_result(background)) {
            *fraction = background->progress.fraction;
            return true;
        }
    }
    return false;
}

const Seat SEARCH_SEAT = {
    .game = GAME_GRID,
    .players = 1 << PLAYER_RANDOM | 1 << PLAYER_EASY | 1 << PLAYER_MEDIUM |
               1 << PLAYER_HARD | 1 << PLAYER_NODES | 1 << PLAYER_TIME |
               1 << PLAYER_GUARD | 1 << PLAYER_MIRROR,
    .start = start,
    .poll = poll,
    .cancel = cancel,
    .muse = muse,
    .follow = follow,
    .is_studying = is_studying,
};
