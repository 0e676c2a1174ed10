#include "lab/warnings.h"

#include "base/memory.h"
#include "grid/english/describe.h"
#include "grid/file/setting.h"
#include "grid/grid_game.h"
#include "grid/notation.h"
#include "grid/traits.h"
#include "lab/idle_keys.h"

#include <inttypes.h>
#include <stdlib.h>

/* Long games use up the actions early, which keeps any check quick. */
enum { MOST_GAMES = 200, MOST_ACTIONS = 60000, LONGEST_GAME = 2000 };

typedef struct {
    const Rules *rules;
    Tally *tally;
    GridGame game;
    GridActionList legal;
    bool has_moved[SIDE_COUNT];
    unsigned unseen_sections; /* a bit for each that has not been legal yet */
} Trial;

static void note_legal_moves(Trial *trial, const Position *position) {
    for (size_t i = 0; i < trial->legal.count; i++) {
        const GridAction action = trial->legal.actions[i];
        if (action.kind != GRID_MOVE)
            continue;
        trial->has_moved[position_mover(position)] = true;
        if (!trial->unseen_sections)
            return;
        trial->unseen_sections &=
            ~(1U << rules_effect(trial->rules, position, action).section);
    }
}

static void play_game(Trial *trial, Random random) {
    GridGame *game = &trial->game;
    const Position start = rules_start(trial->rules);
    grid_game_start(game, trial->rules, &start);
    while (!is_over(game->outcome) && game->length < LONGEST_GAME) {
        rules_actions(trial->rules, grid_game_position(game), &trial->legal);
        note_legal_moves(trial, grid_game_position(game));
        const uint32_t choice =
            random_below(&random, (uint32_t)trial->legal.count);
        grid_game_play(game, trial->legal.actions[choice]);
    }
    tally_add(trial->tally,
              &(GameRecord){game->outcome, (uint32_t)game->length, 0});
}

static void play_games(Trial *trial) {
    const RuleSpec *spec = rules_spec(trial->rules);
    for (size_t i = 0; spec && i < spec->move_count; i++)
        trial->unseen_sections |= (unsigned)move_is_used(&spec->moves[i]) << i;
    for (size_t i = 0, actions = 0; i < MOST_GAMES && actions < MOST_ACTIONS;
         i++) {
        play_game(trial, random_stream(1, i));
        actions += trial->game.length;
    }
}

static bool warn_if_over(const Rules *rules, Text *warnings) {
    const Position start = rules_start(rules);
    const Outcome outcome = rules_judge(rules, &start, NULL);
    if (!is_over(outcome))
        return false;
    text_add(warnings, "The game is over before it starts. ");
    describe_ending(rules, &start, outcome, warnings);
    text_add(warnings, " Change that rule or the board.\n");
    return true;
}

static void warn_of_instant_win(Trial *trial, Text *warnings) {
    const Position start = rules_start(trial->rules);
    const Side first = position_mover(&start);
    rules_actions(trial->rules, &start, &trial->legal);
    for (size_t i = 0; i < trial->legal.count; i++) {
        Position after = start;
        rules_apply(trial->rules, &after, trial->legal.actions[i]);
        const Outcome outcome = rules_judge(trial->rules, &after, NULL);
        if (outcome.result != win_for(first))
            continue;
        text_addf(warnings, "%s can win at once, with %s. ", side_name(first),
                  grid_action_name(trial->legal.actions[i]).chars);
        describe_ending(trial->rules, &after, outcome, warnings);
        text_add(warnings, " Change that rule or the board.\n");
        return;
    }
}

static void warn_of_side(const Trial *trial, Side side, Text *warnings) {
    const RuleSpec *spec = rules_spec(trial->rules);
    const Tally *tally = trial->tally;
    if (!trial->has_moved[side])
        text_addf(warnings,
                  "%s never had a move in %" PRIu64 " games. Check its pieces "
                  "and the ways in which they may move.\n",
                  side_name(side), tally->games);
    if (!spec || has_way_to_win(spec, side) || tally->results[win_for(side)])
        return;
    /* Taking every piece leaves no move, though random play seldom does it. */
    if (spec->end.stuck == STUCK_LOSE && side_can_capture(spec, side))
        return;
    if (spec->end.stuck == STUCK_DRAW)
        text_addf(warnings, "%s can never win.", side_name(side));
    else
        text_addf(warnings,
                  "%s can win only if a player cannot move, and won none of "
                  "%" PRIu64 " games.",
                  side_name(side), tally->games);
    text_add(warnings, " Give [end] a goal, connected, line or min-pieces that "
                       "it can achieve.\n");
}

static void warn_of_games(const Trial *trial, Text *warnings) {
    const Tally *tally = trial->tally;
    for (Side side = BLUE; side <= RED; side++)
        warn_of_side(trial, side, warnings);
    for (size_t i = 0; i < MAX_MOVE_SECTIONS; i++)
        if (trial->unseen_sections >> i & 1) {
            move_heading_write(&rules_spec(trial->rules)->moves[i], warnings);
            text_addf(warnings,
                      " never applied in %" PRIu64 " games. Its move may be "
                      "impossible, or an earlier section may claim it.\n",
                      tally->games);
        }
    if (tally->results[RESULT_NONE] * 2 > tally->games)
        text_addf(warnings,
                  "%" PRIu64 " of %" PRIu64 " games never ended, within %d "
                  "actions. Bring a win nearer, or draw such games with "
                  "'repetitions' or 'quiet-turns'.\n",
                  tally->results[RESULT_NONE], tally->games, LONGEST_GAME);
}

void warnings_find(const Rules *rules, Tally *tally, Text *warnings) {
    const bool has_ended = warn_if_over(rules, warnings);
    if (rules_spec(rules))
        warn_of_idle_keys(rules_spec(rules), warnings);
    if (has_ended)
        return;
    Trial *trial = allocate(1, sizeof *trial);
    trial->rules = rules;
    trial->tally = tally;
    warn_of_instant_win(trial, warnings);
    play_games(trial);
    warn_of_games(trial, warnings);
    grid_game_free(&trial->game);
    free(trial);
}
