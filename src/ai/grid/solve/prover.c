#include "ai/grid/solve/prover.h"

#include "ai/grid/solve/proof_table.h"
#include "base/memory.h"

#include <stdlib.h>

enum {
    DEEPEST = 200, /* actions */
    POSITION_WORK = 6,
    LOOK_UP_WORK = 3,
    /* The least depths at which these repay their cost. */
    TABLE_DEPTH = 2,
    FREEDOM_DEPTH = 4
};

/* What makes an action worth trying early. They change no answer. */
enum {
    FAVOURITE_RANK = 1 << 30, /* it was the best here before */
    FULL_MERIT = 1 << 16,     /* it always settles the question elsewhere */
    MERIT_MEMORY = 256,       /* over about this many tries */
    CAPTURE_RANK = 25000,
    FREEDOM_RANK = 4000 /* for each action that it keeps, or denies the other */
};

/* A position that follows the one being searched, and is not over. */
typedef struct {
    Position position;
    Packed packed; /* only if it is deep enough for the table */
    Square from, to;
    int32_t rank;
} Follower;

typedef struct {
    Follower *followers;
    size_t count, capacity;
} Level;

/* The question at one position: can the attacker win within `depth` actions? */
typedef struct {
    const Position *position;
    unsigned depth;
    /* Whether the answer may hang on the way here, which is then all in `past`.
     */
    bool is_careful;
    bool has_new_bars; /* on that way */
    bool attacker_chooses;
    unsigned length; /* of the win after the best action so far, or a bound */
    Square from, to; /* of that action */
} Question;

struct Prover {
    Puzzle *puzzle;
    bool lists_all, had_bars;
    ProofTable table;
    Past past;
    Side attacker;
    ProverFigures figures;
    uint64_t work_for[SIDE_COUNT], most_work;
    const atomic_bool *cancel;
    Level levels[DEEPEST + 1]; /* by the depth that is left */
    GridActionList list;
    int32_t merits[SIDE_COUNT][SQUARE_COUNT][SQUARE_COUNT];
};

Prover *prover_create(void) {
    return allocate(1, sizeof(Prover));
}

void prover_free(Prover *prover) {
    if (!prover)
        return;
    for (size_t i = 0; i <= DEEPEST; i++)
        free(prover->levels[i].followers);
    free(prover->table.words);
    past_free(&prover->past);
    free(prover);
}

void prover_take_up(Prover *prover, Puzzle *puzzle, size_t bytes,
                    bool lists_all) {
    const Packing packing = packing_for(
        puzzle->rules, puzzle->root, puzzle->has_bars ? 0 : FORGET_ORIENTATION);
    if (puzzle->has_bars || prover->had_bars ||
        !packings_agree(&packing, &prover->table.packing)) {
        free(prover->table.words);
        prover->table = proof_table_open(packing, bytes);
    }
    past_clear(&prover->past);
    for (size_t i = 0; i <= puzzle->game->length; i++)
        past_push(&prover->past, &puzzle->game->positions[i]);
    prover->puzzle = puzzle;
    prover->lists_all = lists_all;
    prover->had_bars = puzzle->has_bars;
    prover->figures = (ProverFigures){0};
    prover->work_for[BLUE] = prover->work_for[RED] = 0;
}

ProverFigures prover_figures(const Prover *prover) {
    return prover->figures;
}

/* Once it is true, answers mean nothing, and none may be kept. */
static bool must_stop(const Prover *prover) {
    return prover->figures.work >= prover->most_work ||
           is_cancelled(prover->cancel);
}

/* Takes in the `length` after one action, and tells whether the chooser need
 * look no further. */
static bool hear(Question *question, unsigned length, Square from, Square to) {
    if (question->attacker_chooses ? length < question->length
                                   : length > question->length) {
        question->length = length;
        question->from = from;
        question->to = to;
    }
    return question->attacker_chooses == (length < question->depth);
}

/* Answers for the actions that end the game or the depth, and keeps the others
 * in the question's level. Tells whether that answered the question. */
static bool list_followers(Prover *prover, Question *question) {
    const Puzzle *puzzle = prover->puzzle;
    const Past *past =
        puzzle->has_bars || question->is_careful ? &prover->past : NULL;
    Level *level = &prover->levels[question->depth];
    rules_actions(puzzle->rules, question->position, &prover->list);
    level->followers = reserve(level->followers, &level->capacity,
                               prover->list.count, sizeof *level->followers);
    level->count = 0;
    for (size_t i = 0; i < prover->list.count; i++) {
        const GridAction action = prover->list.actions[i];
        Follower *next = &level->followers[level->count];
        next->position = *question->position;
        next->from = action.from;
        next->to = action.to;
        rules_apply(puzzle->rules, &next->position, action);
        prover->figures.work += puzzle->costs.applying + puzzle->costs.judging;
        const Result result = puzzle_judge(puzzle, past, &next->position);
        const unsigned length = result == win_for(prover->attacker) ? 0
                                : result                            ? NO_WIN
                                                                    : 1;
        if (!result && question->depth > 1)
            level->count++;
        else if (hear(question, length, action.from, action.to))
            return true;
    }
    return false;
}

/* Returns what `proved` says to the question, or 0 if it says too little. */
static unsigned recall(const Prover *prover, Proved proved, unsigned depth,
                       bool is_careful) {
    if (proved.least[prover->attacker] > depth)
        return proved.least[prover->attacker];
    const unsigned most = proved.most[prover->attacker];
    return most <= depth && !is_careful ? most : 0;
}

/* Answers for the followers that the table knows, and drops them. */
static bool look_up_followers(Prover *prover, Question *question) {
    Level *level = &prover->levels[question->depth];
    for (size_t i = 0; i < level->count; i++) {
        Follower *next = &level->followers[i];
        pack(&prover->table.packing, &next->position, &next->packed);
        proof_table_expect(&prover->table, &next->packed);
    }
    prover->figures.work += LOOK_UP_WORK * level->count;
    for (size_t i = level->count; i-- > 0;) {
        Follower *next = &level->followers[i];
        const unsigned length =
            recall(prover, proof_table_find(&prover->table, &next->packed),
                   question->depth - 1, question->is_careful);
        if (length && hear(question, length, next->from, next->to))
            return true;
        if (length)
            *next = level->followers[--level->count];
    }
    return false;
}

static int32_t rank_of(Prover *prover, const Question *question,
                       const Follower *next) {
    const Side mover = position_mover(question->position);
    const int32_t rank =
        prover->merits[mover][next->from][next->to] -
        CAPTURE_RANK * count_squares(next->position.pieces[other_side(mover)]);
    if (question->depth < FREEDOM_DEPTH)
        return rank;
    prover->figures.work += prover->puzzle->costs.listing;
    const int32_t freedom =
        FREEDOM_RANK *
        (int32_t)rules_count_actions(prover->puzzle->rules, &next->position);
    return next->position.mover == mover ? rank + freedom : rank - freedom;
}

static void rank_followers(Prover *prover, const Question *question,
                           Proved known) {
    const Level *level = &prover->levels[question->depth];
    for (size_t i = 0; i < level->count; i++) {
        Follower *next = &level->followers[i];
        next->rank = next->from == known.from && next->to == known.to
                         ? FAVOURITE_RANK
                         : rank_of(prover, question, next);
    }
}

static Follower *take_best(const Level *level) {
    Follower *best = level->followers;
    for (size_t i = 1; i < level->count; i++)
        if (level->followers[i].rank > best->rank)
            best = &level->followers[i];
    best->rank = INT32_MIN;
    return best;
}

static void reward(Prover *prover, const Question *question,
                   const Follower *tried, bool has_settled) {
    int32_t *merit =
        &prover->merits[question->position->mover][tried->from][tried->to];
    *merit += ((has_settled ? FULL_MERIT : 0) - *merit) / MERIT_MEMORY;
}

static unsigned ask_after(Prover *prover, const Question *before,
                          const Position *position, const Packed *packed);

static void search_followers(Prover *prover, Question *question) {
    const Level *level = &prover->levels[question->depth];
    for (size_t i = 0; i < level->count && !must_stop(prover); i++) {
        const Follower *next = take_best(level);
        const unsigned length =
            ask_after(prover, question, &next->position, &next->packed);
        const bool has_settled = hear(question, length, next->from, next->to);
        reward(prover, question, next, has_settled);
        if (has_settled)
            return;
    }
}

static unsigned answer(Prover *prover, Question *question, Proved known) {
    question->attacker_chooses = puzzle_lets_choose(
        prover->puzzle, question->position, prover->attacker);
    question->length = question->attacker_chooses ? NO_WIN : 0;
    prover->figures.positions++;
    prover->figures.work += POSITION_WORK + prover->puzzle->costs.listing;
    if (!list_followers(prover, question) &&
        (question->depth == TABLE_DEPTH ||
         !look_up_followers(prover, question))) {
        rank_followers(prover, question, known);
        search_followers(prover, question);
    }
    return question->length + (question->length < NO_WIN - 1);
}

static void remember(const Prover *prover, const Question *question,
                     unsigned length, uint64_t work, Proved *known) {
    const Side side = prover->attacker;
    if (length <= question->depth) {
        known->most[side] = (uint8_t)length;
        known->least[other_side(side)] = NO_WIN;
    } else {
        known->least[side] = (uint8_t)length;
    }
    if (question->attacker_chooses == (length <= question->depth)) {
        known->from = question->from;
        known->to = question->to;
    }
    const uint8_t worth = (uint8_t)(64 - __builtin_clzll(work));
    known->worth = worth > known->worth ? worth : known->worth;
}

/* Returns the length of a win that is within the depth, or else a greater
 * number that no win is quicker than. */
static unsigned ask(Prover *prover, Question *question, const Packed *packed) {
    if (question->depth < TABLE_DEPTH)
        return answer(prover, question, (Proved){0});
    Proved known = proof_table_find(&prover->table, packed);
    unsigned length =
        recall(prover, known, question->depth, question->is_careful);
    if (length)
        return length;
    const uint64_t work_before = prover->figures.work;
    length = answer(prover, question, known);
    if (!question->is_careful && !must_stop(prover)) {
        remember(prover, question, length, prover->figures.work - work_before,
                 &known);
        proof_table_store(&prover->table, packed, known);
    }
    return length;
}

/* Care is needed until no win can revisit a board, and longer if the way here
 * has barred one that the table knows nothing of. */
static unsigned ask_after(Prover *prover, const Question *before,
                          const Position *position, const Packed *packed) {
    Question question = {.position = position, .depth = before->depth - 1};
    if (!before->is_careful)
        return ask(prover, &question, packed);
    past_push(&prover->past, position);
    question.has_new_bars = before->has_new_bars ||
                            is_barred(prover->puzzle, &prover->past, position);
    question.is_careful =
        question.has_new_bars ||
        puzzle_may_revisit(prover->puzzle, position, question.depth);
    const unsigned length = ask(prover, &question, packed);
    past_pop(&prover->past);
    return length;
}

/* Returns the branch to ask next whether `side` wins as soon as it might, or
 * NULL. Of a defender's, that is the one which has held out longest. */
static Branch *next_branch(const Prover *prover, Side side) {
    const Puzzle *puzzle = prover->puzzle;
    const Bounds root = puzzle_bounds(puzzle, side);
    if (root.least > DEEPEST ||
        puzzle_bounds(puzzle, other_side(side)).most != NEVER ||
        (root.least == root.most && !prover->lists_all))
        return NULL;
    Branch *next = NULL;
    for (size_t i = 0; i < puzzle->branch_count; i++) {
        const Bounds bounds = puzzle->branches[i].wins[side];
        if (bounds.least < root.least && bounds.most >= root.least &&
            (!next || bounds.least > next->wins[side].least))
            next = &puzzle->branches[i];
    }
    return next;
}

static void search_branch(Prover *prover, Branch *branch, Side side) {
    const Puzzle *puzzle = prover->puzzle;
    const unsigned depth = puzzle_bounds(puzzle, side).least;
    const Question root = {.depth = depth,
                           .is_careful =
                               puzzle_may_revisit(puzzle, puzzle->root, depth)};
    Packed packed;
    pack(&prover->table.packing, &branch->after, &packed);
    prover->attacker = side;
    const unsigned length = ask_after(prover, &root, &branch->after, &packed);
    if (must_stop(prover))
        return;
    if (length < depth) {
        bounds_narrow(&branch->wins[side], (Bounds){0, length});
        branch->wins[other_side(side)].least = NEVER;
    } else {
        bounds_narrow(&branch->wins[side],
                      (Bounds){length == NO_WIN ? NEVER : length, NEVER});
    }
}

/* The two sides' attacks get equal shares of the work. */
void prover_search(Prover *prover, uint64_t work, const atomic_bool *cancel) {
    prover->most_work = work;
    prover->cancel = cancel;
    while (!must_stop(prover)) {
        Side side = prover->work_for[RED] < prover->work_for[BLUE] ? RED : BLUE;
        if (!next_branch(prover, side))
            side = other_side(side);
        Branch *branch = next_branch(prover, side);
        if (!branch)
            return;
        const uint64_t work_before = prover->figures.work;
        prover->figures.work += prover->puzzle->branch_count;
        search_branch(prover, branch, side);
        prover->work_for[side] += prover->figures.work - work_before;
    }
}
