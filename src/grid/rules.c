#include "grid/rules.h"

#include "base/memory.h"
#include "base/unicode.h"
#include "base/words.h"
#include "grid/board_text.h"
#include "grid/engine/kernel.h"
#include "grid/engine/moves.h"
#include "grid/file/load.h"

#include <stdlib.h>
#include <string.h>

static Rules *new_rules(const Strategy *strategy, Program *program,
                        const parlour_rules *functions, Position start) {
    Rules *rules = allocate(1, sizeof *rules);
    rules->strategy = strategy;
    rules->program = program;
    rules->functions = functions;
    rules->start = start;
    atomic_init(&rules->owners, 1);
    strategy->settle(rules, &rules->start);
    return rules;
}

Rules *rules_from_spec_on(const RuleSpec *spec, Processor processor) {
    Program *program = program_compile(spec);
    program->processor = processor;
    return new_rules(choose_kernel(program->mechanics, processor), program,
                     NULL, spec_start(spec));
}

Rules *rules_from_spec(const RuleSpec *spec) {
    return rules_from_spec_on(spec, this_processor());
}

static bool check_functions(const parlour_rules *functions, Text *error) {
    if (functions && functions->version > PARLOUR_API_VERSION)
        return refuse(error,
                      "The rules need version %u of Parlour's interface, and "
                      "this is version %d. Use a newer Parlour.",
                      functions->version, PARLOUR_API_VERSION);
    if (!functions || !functions->version ||
        functions->size < sizeof *functions)
        return refuse(error, "The rules must set .version to "
                             "PARLOUR_API_VERSION and .size to "
                             "sizeof(parlour_rules).");
    const char *missing = !functions->name || !*functions->name ? "name"
                          : !functions->has_won                 ? "has_won"
                          : !functions->validate_move ? "validate_move"
                          : !functions->make_move     ? "make_move"
                                                      : NULL;
    return !missing ||
           refuse(error, "The rules lack .%s. Set it in their parlour_rules.",
                  missing);
}

/* A saved game finds its rules again by their name, which it keeps on a line.
 */
static bool check_name(const char *name, Text *error) {
    Text written = {0};
    text_add_one_line(&written, name);
    const bool survives = strcmp(trim(written.chars), name) == 0;
    text_free(&written);
    return survives || refuse(error, "The rules' .name must be one line of "
                                     "UTF-8, with no space at either end.");
}

static bool parse_start(const char *text, Position *start, Text *error) {
    Text rest = {0};
    Text fault = {0};
    if (board_text_read(NULL, text, start, &rest, &fault) && rest.length)
        refuse(&fault, "Remove '%s' after the side to move.",
               excerpt(text_string(&rest)).chars);
    const bool parsed = !fault.length;
    if (!parsed)
        refuse(error, "The rules' .start is no position. %s",
               text_string(&fault));
    text_free(&rest);
    text_free(&fault);
    return parsed;
}

Rules *rules_from_functions(const parlour_rules *functions, Text *error) {
    Position start;
    if (!check_functions(functions, error) ||
        !check_name(functions->name, error) ||
        !parse_start(functions->start ? functions->start : BASIC_RULES.start,
                     &start, error))
        return NULL;
    return new_rules(&THREE_FUNCTIONS, NULL, functions, start);
}

Rules *rules_basic(void) {
    RuleSpec spec;
    spec_default(&spec);
    Rules *rules = rules_from_functions(&BASIC_RULES, NULL);
    rules->twin = rules_from_spec(&spec);
    return rules;
}

const Rules *rules_for_search(const Rules *rules) {
    return rules->twin ? rules->twin : rules;
}

Rules *rules_share(const Rules *rules) {
    Rules *shared = (Rules *)rules;
    atomic_fetch_add(&shared->owners, 1);
    return shared;
}

void rules_release(Rules *rules) {
    if (!rules || atomic_fetch_sub(&rules->owners, 1) > 1)
        return;
    rules_release(rules->twin);
    program_free(rules->program);
    free(rules);
}

const char *rules_name(const Rules *rules) {
    return rules->functions ? rules->functions->name
                            : rules->program->spec.name;
}

const char *rules_about(const Rules *rules) {
    if (!rules->functions)
        return rules->program->spec.about;
    return rules->functions->about ? rules->functions->about : "";
}

const RuleSpec *rules_spec(const Rules *rules) {
    const Program *program = rules_for_search(rules)->program;
    return program ? &program->spec : NULL;
}

Position rules_start(const Rules *rules) {
    return rules->start;
}

Position rules_set_up(const Rules *rules, const Position *layout) {
    const RuleSpec *spec = rules_spec(rules);
    const Position *start = &rules->start;
    Position position = {.walls = start->walls,
                         .columns = start->columns,
                         .rows = start->rows,
                         .mover = layout->mover,
                         .turn_number = spec ? last_turn_of(&spec->turn) : 0,
                         .chain = NO_SQUARE};
    if (spec_makes_walls(spec))
        position.walls |= layout->walls & position_area(start);
    memcpy(position.hands, layout->hands, sizeof position.hands);
    for (Side side = BLUE; side <= RED; side++)
        for (Bitboard rest = layout->pieces[side] & position_empty(&position);
             rest;) {
            const Square square = take_square(&rest);
            position_put(&position, square, side,
                         position_kind(layout, square));
        }
    rules->strategy->settle(rules, &position);
    return position;
}

unsigned rules_die(const Rules *rules) {
    return rules->program ? rules->program->die : 0;
}

void rules_actions(const Rules *rules, const Position *position,
                   GridActionList *list) {
    rules->strategy->actions(rules, position, list);
}

size_t rules_count_actions(const Rules *rules, const Position *position) {
    return rules->strategy->count_actions(rules, position);
}

/* Rules in C are asked about every pair of squares. */
unsigned rules_listing_cost(const Rules *rules) {
    const unsigned squares = (unsigned)rules->start.columns * rules->start.rows;
    return rules->program ? rules->program->listing_cost
                          : 1 + squares * squares / 16;
}

static bool is_on_board(const Position *position, Square square) {
    return square < SQUARE_COUNT && has_square(position_area(position), square);
}

static bool find_listed(const GridActionList *list, GridAction *action) {
    for (size_t i = 0; i < list->count; i++)
        if (grid_action_equal(list->actions[i], *action)) {
            *action = list->actions[i];
            return true;
        }
    return false;
}

void rules_keep_arrivals(const Rules *rules, const Position *position,
                         Square square, GridActionList *list) {
    size_t kept = 0;
    for (size_t i = 0; i < list->count; i++) {
        const GridAction listed = list->actions[i];
        if (!changes_board(listed) || listed.to != square)
            continue;
        const MoveEffect effect = rules_effect(rules, position, listed);
        if (is_placement(listed) || effect.copied || effect.wall == square)
            list->actions[kept++] = listed;
    }
    list->count = kept;
}

bool rules_complete(const Rules *rules, const Position *position,
                    GridAction *action) {
    if (action->kind == GRID_MOVE)
        return is_on_board(position, action->from) &&
               is_on_board(position, action->to) &&
               rules->strategy->allow_move(rules, position, action);
    GridActionList list;
    rules_actions(rules, position, &list);
    if (find_listed(&list, action))
        return true;
    if (action->kind != GRID_PLACE)
        return false;
    rules_keep_arrivals(rules, position, action->to, &list);
    if (list.count == 1)
        *action = list.actions[0];
    return list.count == 1;
}

void rules_apply(const Rules *rules, Position *position, GridAction action) {
    rules->strategy->apply(rules, position, action);
}

Outcome rules_judge(const Rules *rules, const Position *position,
                    const Past *past) {
    return rules->strategy->judge(rules, position, past);
}

Bitboard rules_targets(const Rules *rules, const Position *position,
                       Square from) {
    return is_on_board(position, from)
               ? rules->strategy->targets(rules, position, from)
               : 0;
}

MoveEffect rules_effect(const Rules *rules, const Position *position,
                        GridAction move) {
    return rules->strategy->effect(rules, position, move);
}

size_t rules_path(const Rules *rules, const Position *position, GridAction move,
                  Square path[SQUARE_COUNT]) {
    const Program *program = rules->program;
    if (program && section_of(program, move)->repeat)
        return repeated_path(program, position, move, path);
    path[0] = move.from;
    path[1] = move.to;
    return 2;
}

Playout rules_playout(const Rules *rules, Position *position, Past *past,
                      Random *random, uint32_t limit) {
    return rules->strategy->playout(rules, position, past, random, limit);
}
