#include "ai/grid/solve/census.h"

#include "ai/grid/solve/position_set.h"
#include "base/memory.h"

#include <stdlib.h>

enum { POSITION_WORK = 6, ACTION_WORK = 5 };

/* Later positions may have fewer actions than those counted so far. */
enum { BENEFIT_OF_DOUBT = 2 };

typedef struct {
    /* Its links run from here to the next node's: at first to the positions
     * that follow it, and once all are counted to those that lead to it. */
    uint32_t first_link;
    uint32_t length;    /* of the win */
    uint16_t undecided; /* how many more of its actions must win for `winner` */
    uint8_t winner;     /* a Result, which is a guess while any are undecided */
    uint8_t chooser;    /* the Result that its mover wants; none for a roll */
} CensusNode;

struct Census {
    CensusKind kind;
    CensusLimits limits;
    CensusFigures figures;
    bool has_bars;
    PositionSet set;
    CensusNode
        *nodes; /* one for each position visited, and one to end their links */
    size_t visited, node_capacity;
    uint32_t *links;
    size_t link_count, link_capacity;
    Packed *packed; /* room for what follows one position */
    size_t packed_capacity;
};

static Packing packing_of(CensusKind kind, const Puzzle *puzzle) {
    const unsigned forgotten = kind == CENSUS_TIMELESS
                                   ? FORGET_QUIET_TURNS | FORGET_ORIENTATION
                               : puzzle->has_bars ? 0
                                                  : FORGET_ORIENTATION;
    return packing_for(puzzle->rules, puzzle->root, forgotten);
}

static void add_position(Census *census, const Position *position) {
    Packed packed;
    uint32_t number;
    pack(&census->set.packing, position, &packed);
    position_set_add(&census->set, &packed, 1, &number);
}

Census *census_create(const Puzzle *puzzle, CensusKind kind,
                      CensusLimits limits) {
    Census *census = allocate(1, sizeof *census);
    census->kind = kind;
    census->limits = limits;
    census->has_bars = kind == CENSUS_EXACT && puzzle->has_bars;
    census->set = position_set_open(packing_of(kind, puzzle));
    add_position(census, puzzle->root);
    /* The root may be barred, and so lead nowhere, if play returns to it. */
    for (size_t i = 0; i < puzzle->branch_count; i++)
        add_position(census, &puzzle->branches[i].after);
    return census;
}

static void release_tables(Census *census) {
    position_set_close(&census->set);
    free(census->nodes);
    free(census->links);
    free(census->packed);
}

void census_free(Census *census) {
    if (census)
        release_tables(census);
    free(census);
}

static void link_followers(Census *census, const Puzzle *puzzle,
                           const Position *position,
                           const GridActionList *list) {
    census->packed = reserve(census->packed, &census->packed_capacity,
                             list->count, sizeof *census->packed);
    for (size_t i = 0; i < list->count; i++) {
        Position after = *position;
        rules_apply(puzzle->rules, &after, list->actions[i]);
        pack(&census->set.packing, &after, &census->packed[i]);
    }
    census->links =
        reserve(census->links, &census->link_capacity,
                census->link_count + list->count, sizeof *census->links);
    position_set_add(&census->set, census->packed, list->count,
                     &census->links[census->link_count]);
    census->link_count += list->count;
}

static void visit_next(Census *census, const Puzzle *puzzle) {
    const Position position = position_set_at(&census->set, census->visited);
    const Side mover = position_mover(&position);
    CensusNode node = {.first_link = (uint32_t)census->link_count};
    node.winner = (uint8_t)puzzle_judge(
        puzzle, census->has_bars ? &puzzle->game->past : NULL, &position);
    if (!node.winner) {
        GridActionList list;
        rules_actions(puzzle->rules, &position, &list);
        link_followers(census, puzzle, &position, &list);
        node.undecided = (uint16_t)list.count;
        if (puzzle_lets_choose(puzzle, &position, mover))
            node.chooser = (uint8_t)win_for(mover);
    }
    census->nodes = reserve(census->nodes, &census->node_capacity,
                            census->visited + 2, sizeof *census->nodes);
    census->nodes[census->visited++] = node;
    census->figures.positions += count_images(&census->set.packing, &position);
    const Costs costs = puzzle->costs;
    census->figures.work += POSITION_WORK + costs.judging + costs.listing +
                            (ACTION_WORK + costs.applying) * node.undecided;
}

/* Turns every link round, by sorting them on where they lead. */
static void reverse_links(Census *census) {
    CensusNode *nodes = census->nodes;
    uint32_t *ends = allocate(census->visited + 1, sizeof *ends);
    uint32_t *sources = allocate(census->link_count + 1, sizeof *sources);
    nodes[census->visited].first_link = (uint32_t)census->link_count;
    for (size_t i = 0; i < census->link_count; i++)
        ends[census->links[i] + 1]++;
    for (size_t i = 0; i < census->visited; i++)
        ends[i + 1] += ends[i];
    for (uint32_t source = 0; source < census->visited; source++)
        for (size_t i = nodes[source].first_link;
             i < nodes[source + 1].first_link; i++)
            sources[ends[census->links[i]]++] = source;
    for (size_t i = 0; i < census->visited; i++)
        nodes[i + 1].first_link = ends[i];
    free(ends);
    free(census->links);
    census->links = sources;
}

static bool is_won(const CensusNode *node) {
    return !node->undecided && node->winner != RESULT_DRAW;
}

/* Takes in that one of its actions leads to `won`, and tells whether that
 * decides it. A roll whose faces favour both sides is never decided. */
static bool hear_of_win(CensusNode *node, const CensusNode *won) {
    if (!node->undecided)
        return false;
    if (won->winner == node->chooser)
        node->undecided = 1;
    else if (node->winner && node->winner != won->winner)
        return false;
    node->winner = won->winner;
    node->length = won->length + 1;
    return --node->undecided == 0;
}

/* Wins are passed on in the order of their lengths, so a winner hears first of
 * its quickest, and a loser last of its slowest. */
static void work_backwards(Census *census, const atomic_bool *cancel) {
    CensusNode *nodes = census->nodes;
    uint32_t *queue = allocate(census->visited, sizeof *queue);
    size_t queued = 0;
    for (uint32_t i = 0; i < census->visited; i++)
        if (is_won(&nodes[i]))
            queue[queued++] = i;
    for (size_t next = 0; next < queued && !is_cancelled(cancel); next++) {
        const CensusNode *won = &nodes[queue[next]];
        for (size_t i = won->first_link; i < won[1].first_link; i++)
            if (hear_of_win(&nodes[census->links[i]], won))
                queue[queued++] = census->links[i];
    }
    free(queue);
}

/* The memory is what it would need for working backwards. */
static bool is_too_large(Census *census) {
    const size_t count = census->set.count;
    census->figures.bytes = position_set_bytes(&census->set) +
                            count * (sizeof(CensusNode) + sizeof(uint32_t)) +
                            2 * census->link_count * sizeof *census->links;
    return census->figures.bytes > census->limits.bytes ||
           (double)census->figures.work * (double)count >
               (double)census->limits.work * (double)census->visited *
                   BENEFIT_OF_DOUBT;
}

void census_grow(Census *census, const Puzzle *puzzle, uint64_t work,
                 const atomic_bool *cancel) {
    CensusFigures *figures = &census->figures;
    while (figures->state == CENSUS_GROWING && figures->work < work &&
           !is_cancelled(cancel)) {
        visit_next(census, puzzle);
        if (census->visited == census->set.count) {
            reverse_links(census);
            work_backwards(census, cancel);
            figures->state =
                is_cancelled(cancel) ? CENSUS_TOO_LARGE : CENSUS_DONE;
        } else if (is_too_large(census)) {
            release_tables(census);
            *census = (Census){.figures = *figures};
            figures->state = CENSUS_TOO_LARGE;
        }
    }
}

void census_restart_work(Census *census) {
    census->figures.work = 0;
}

CensusFigures census_figures(const Census *census) {
    return census->figures;
}

bool census_covers(const Census *census, const Puzzle *puzzle) {
    if (census->figures.state != CENSUS_DONE || census->has_bars ||
        (census->kind == CENSUS_EXACT && puzzle->has_bars))
        return false;
    const Packing packing = packing_of(census->kind, puzzle);
    return packings_agree(&packing, &census->set.packing) &&
           position_set_find(&census->set, puzzle->root) != NOT_IN_SET;
}

/* Returns NEVER also for a position that cannot come again. */
static uint32_t length_of_win(const Census *census, const Position *position,
                              Side side) {
    const uint32_t number = position_set_find(&census->set, position);
    if (number == NOT_IN_SET)
        return NEVER;
    const CensusNode *node = &census->nodes[number];
    return is_won(node) && node->winner == win_for(side) ? node->length : NEVER;
}

/* A quickest win passes only through quicker ones, so this is the longest that
 * surely meets no barred position. */
static uint32_t quickest_barred_win(const Census *census, const Puzzle *puzzle,
                                    Side side) {
    const GridGame *game = puzzle->game;
    uint32_t quickest = NEVER;
    for (size_t i = 0; puzzle->has_bars && i <= game->length; i++) {
        Position again = game->positions[i];
        again.turn_number = puzzle->last_turn;
        const uint32_t length = is_barred(puzzle, &game->past, &again)
                                    ? length_of_win(census, &again, side)
                                    : NEVER;
        quickest = length < quickest ? length : quickest;
    }
    return quickest;
}

void census_tell(const Census *census, Puzzle *puzzle) {
    for (Side side = BLUE; side <= RED; side++) {
        const uint32_t unbarred = quickest_barred_win(census, puzzle, side);
        for (size_t i = 0; i < puzzle->branch_count; i++) {
            Branch *branch = &puzzle->branches[i];
            const uint32_t length = length_of_win(census, &branch->after, side);
            const bool is_sure =
                branch->wins[side].least != NEVER &&
                !puzzle_may_revisit(puzzle, puzzle->root, length + 1) &&
                (census->kind == CENSUS_EXACT ||
                 (length <= unbarred &&
                  !puzzle_may_run_quiet(puzzle, &branch->after, length)));
            bounds_narrow(&branch->wins[side],
                          (Bounds){length, is_sure ? length : NEVER});
        }
    }
}

void census_find_returns(const Census *census, const Puzzle *puzzle,
                         bool *returns) {
    bool *leads_to_root = allocate(census->visited, sizeof *leads_to_root);
    uint32_t *queue = allocate(census->visited + 1, sizeof *queue);
    size_t queued = 1;
    queue[0] = position_set_find(&census->set, puzzle->root);
    for (size_t next = 0; next < queued; next++) {
        const CensusNode *node = &census->nodes[queue[next]];
        for (size_t i = node->first_link; i < node[1].first_link; i++)
            if (!leads_to_root[census->links[i]]) {
                leads_to_root[census->links[i]] = true;
                queue[queued++] = census->links[i];
            }
    }
    for (size_t i = 0; i < puzzle->branch_count; i++)
        returns[i] = leads_to_root[position_set_find(
            &census->set, &puzzle->branches[i].after)];
    free(queue);
    free(leads_to_root);
}
