#include "referee/record.h"

#include "base/memory.h"
#include "base/words.h"
#include "grid/notation.h"
#include "referee/kinds/grid_type.h"

#include <stdlib.h>

/* Only a board can repeat, and conceding repeats nothing. */
static bool belongs_in_past(const Record *record, Action action) {
    return game_has_board(&record->game) && !action_concedes(action);
}

static void remember(Record *record, Action action, const State *state) {
    if (belongs_in_past(record, action))
        past_push(&record->past, &state->grid);
}

static Outcome judge(const Record *record, Action action, const State *state) {
    if (action.kind == ACTION_DRAW)
        return (Outcome){RESULT_DRAW, ENDING_AGREED};
    if (action.kind == ACTION_RESIGN)
        return (Outcome){win_for(other_side(action.side)), ENDING_RESIGNED};
    return record->game.type->judge(&record->game, state, &record->past);
}

/* Completes `step` with the state that it led to, and makes it the last. */
static void put_step(Record *record, size_t index, Step step,
                     const State *state) {
    remember(record, step.action, state);
    step.outcome = judge(record, step.action, state);
    step.state = *state;
    record->steps =
        reserve(record->steps, &record->capacity, index + 1, sizeof step);
    record->steps[index] = step;
    record->length = record->stored = index;
}

Record record_start(const Game *game, const State *start, uint64_t seed) {
    const Player *seats = game->type->usual_seats;
    Record record = {.game = game_copy(game),
                     .seats = {seats[BLUE], seats[RED]},
                     .seed = seed};
    put_step(&record, 0, (Step){0}, start ? start : &game->start);
    return record;
}

void record_free(Record *record) {
    game_free(&record->game);
    past_free(&record->past);
    free(record->steps);
    *record = (Record){0};
}

const Step *record_now(const Record *record) {
    return &record->steps[record->length];
}

Side record_mover(const Record *record) {
    return game_mover(&record->game, &record_now(record)->state);
}

bool record_starts_as_usual(const Record *record) {
    return !game_has_board(&record->game) ||
           position_equal(&record->steps[0].state.grid,
                          &record->game.start.grid);
}

bool record_is_person(const Record *record, Side side) {
    return record->seats[side].kind == PLAYER_HUMAN;
}

int record_people(const Record *record) {
    return record_is_person(record, BLUE) + record_is_person(record, RED);
}

Random record_choice_stream(const Record *record) {
    return random_stream(~record->seed, record->length);
}

Action *record_actions(const Record *record, size_t *count) {
    const Step *now = record_now(record);
    Action *actions =
        record->game.type->actions(&record->game, &now->state, count);
    if (is_over(now->outcome))
        *count = 0;
    for (size_t i = 0; i < *count; i++)
        actions[i].side = record_mover(record);
    return actions;
}

uint64_t record_perft(const Record *record, unsigned depth) {
    if (is_over(record_now(record)->outcome))
        return depth == 0;
    return record->game.type->perft(&record->game, record->steps,
                                    record->length, depth);
}

static bool refuse_after_end(const Record *record, Text *why) {
    const Naming names[] = {naming_by_colour(BLUE), naming_by_colour(RED)};
    refuse(why, "The game is over. ");
    if (why)
        game_ending(&record->game, record_now(record), names, why);
    return false;
}

bool record_may_act(const Record *record, Side side, Text *why) {
    if (is_over(record_now(record)->outcome))
        return refuse_after_end(record, why);
    return side == record_mover(record) ||
           refuse(why, "It is not your turn: %s is to move.",
                  side_name(other_side(side)));
}

bool record_play_on(Record *record, State *state, Action action, Text *why) {
    const Game *game = &record->game;
    const bool concedes = action_concedes(action);
    if (!record_may_act(record, concedes ? record_mover(record) : action.side,
                        why))
        return false;
    if (record->length >= MAX_RECORD_LENGTH)
        return refuse(why, "A game may have at most %d actions.",
                      MAX_RECORD_LENGTH);
    if (!concedes && !game->type->play(game, state, &action, why))
        return false;
    uint8_t faces[PIG_MAX_DICE];
    const uint32_t rolled =
        record_now(record)->dice_rolled + (uint32_t)action_faces(action, faces);
    put_step(record, record->length + 1,
             (Step){.action = action, .dice_rolled = rolled}, state);
    return true;
}

bool record_play(Record *record, Action action, Text *why) {
    State state = record_now(record)->state;
    return record_play_on(record, &state, action, why);
}

static bool parse_concession(const char *text, Side side, Action *action) {
    *action = (Action){.kind = ACTION_RESIGN, .side = side};
    if (same_word(text, "draw"))
        action->kind = ACTION_DRAW;
    else if (same_word(text, "resign:blue"))
        action->side = BLUE;
    else if (same_word(text, "resign:red"))
        action->side = RED;
    else
        return same_word(text, "resign");
    return true;
}

bool record_parse(const Record *record, Side side, const char *text,
                  Actions *actions, Text *why) {
    actions->count = 1;
    if (parse_concession(text, side, &actions->actions[0]))
        return true;
    if (!record->game.type->parse(text, actions, why))
        return false;
    for (size_t i = 0; i < actions->count; i++)
        actions->actions[i].side = side;
    return true;
}

bool record_play_text(Record *record, const char *text, Text *why) {
    const size_t length = record->length;
    Actions actions;
    if (!record_parse(record, record_mover(record), text, &actions, why))
        return false;
    for (size_t i = 0; i < actions.count; i++)
        if (!record_play(record, actions.actions[i], why)) {
            record_seek(record, length);
            record->stored = i > 0 ? length : record->stored;
            return false;
        }
    return true;
}

bool record_restart_from(Record *record, const char *position, Text *why) {
    if (!game_has_board(&record->game))
        return refuse(why, "%s has no board to set up.",
                      game_title(&record->game));
    Game game = grid_type_with_walls_of(&record->game, position);
    State start;
    const bool is_read = position_parse(game.grid, position, &start.grid, why);
    if (is_read) {
        const uint64_t seed = record->seed;
        record_free(record);
        *record = record_start(&game, &start, seed);
    }
    game_free(&game);
    return is_read;
}

/* A position that was set up by hand is read again under the new rules. */
static bool restart(const Record *record, const Game *game, Record *copy,
                    Text *why) {
    const bool is_usual = record_starts_as_usual(record);
    State start;
    if (!is_usual) {
        Text position = {0};
        position_write(record->game.grid, &record->steps[0].state.grid,
                       &position);
        const bool fits = position_parse(game->grid, text_string(&position),
                                         &start.grid, NULL);
        text_free(&position);
        if (!fits)
            return refuse(why, "The starting position does not fit the board.");
    }
    *copy = record_start(game, is_usual ? NULL : &start, record->seed);
    copy->seats[BLUE] = record->seats[BLUE];
    copy->seats[RED] = record->seats[RED];
    return true;
}

bool record_replay(const Record *record, const Game *game, Record *copy,
                   Text *why) {
    *copy = (Record){0};
    if (!restart(record, game, copy, why))
        return false;
    Text reason = {0};
    while (copy->length < record->stored &&
           record_play(copy, record->steps[copy->length + 1].action, &reason))
        continue;
    const bool is_whole = copy->length >= record->length;
    if (is_whole) {
        record_seek(copy, record->length);
    } else {
        refuse(why, "Action %zu, %s, is no longer legal. %s", copy->length + 1,
               action_name(record->steps[copy->length + 1].action).chars,
               text_string(&reason));
        record_free(copy);
    }
    text_free(&reason);
    return is_whole;
}

void record_seek(Record *record, size_t length) {
    for (; record->length > length; record->length--)
        if (belongs_in_past(record, record_now(record)->action))
            past_pop(&record->past);
    while (record->length < length && record->length < record->stored) {
        const Step *step = &record->steps[++record->length];
        remember(record, step->action, &step->state);
    }
}

void record_to_grid_game(const Record *record, GridGame *game) {
    grid_type_replay(&record->game, record->steps, record->length, game);
}
