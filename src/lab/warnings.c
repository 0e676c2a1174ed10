#include "lab/warnings.h"

#include "base/memory.h"
#include "grid/english/describe.h"
#include "grid/file/setting.h"
#include "grid/grid_game.h"
#include "grid/notation.h"
#include "grid/prospects.h"
#include "grid/traits.h"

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
} Sampling;

static void note_legal_moves(Sampling *sampling, const Position *position) {
    for (size_t i = 0; i < sampling->legal.count; i++) {
        const GridAction action = sampling->legal.actions[i];
        if (!changes_board(action))
            continue;
        sampling->has_moved[position_mover(position)] = true;
        if (!sampling->unseen_sections)
            return;
        sampling->unseen_sections &=
            ~(1U << rules_effect(sampling->rules, position, action).section);
    }
}

static void play_game(Sampling *sampling, Random random) {
    GridGame *game = &sampling->game;
    const Position start = rules_start(sampling->rules);
    grid_game_start(game, sampling->rules, &start);
    while (!is_over(game->outcome) && game->length < LONGEST_GAME) {
        rules_actions(sampling->rules, grid_game_position(game),
                      &sampling->legal);
        note_legal_moves(sampling, grid_game_position(game));
        const uint32_t choice =
            random_below(&random, (uint32_t)sampling->legal.count);
        grid_game_play(game, sampling->legal.actions[choice]);
    }
    tally_add(sampling->tally,
              &(GameRecord){game->outcome, (uint32_t)game->length, 0});
}

static void play_games(Sampling *sampling) {
    const RuleSpec *spec = rules_spec(sampling->rules);
    for (size_t i = 0; spec && i < spec->move_count; i++)
        sampling->unseen_sections |= (unsigned)move_is_used(&spec->moves[i])
                                     << i;
    for (size_t i = 0, actions = 0; i < MOST_GAMES && actions < MOST_ACTIONS;
         i++) {
        play_game(sampling, random_stream(1, i));
        actions += sampling->game.length;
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

static void warn_of_instant_win(Sampling *sampling, Text *warnings) {
    const Position start = rules_start(sampling->rules);
    const Side first = position_mover(&start);
    rules_actions(sampling->rules, &start, &sampling->legal);
    for (size_t i = 0; i < sampling->legal.count; i++) {
        Position after = start;
        rules_apply(sampling->rules, &after, sampling->legal.actions[i]);
        const Outcome outcome = rules_judge(sampling->rules, &after, NULL);
        if (outcome.result != win_for(first))
            continue;
        text_addf(warnings, "%s can win at once, with %s. ", side_name(first),
                  grid_action_name(sampling->legal.actions[i]).chars);
        describe_ending(sampling->rules, &after, outcome, warnings);
        text_add(warnings, " Change that rule or the board.\n");
        return;
    }
}

static void warn_of_side(const Sampling *sampling, Side side, Text *warnings) {
    const RuleSpec *spec = rules_spec(sampling->rules);
    const Tally *tally = sampling->tally;
    if (!sampling->has_moved[side])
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

/* Pieces that wander at random seldom meet on a goal, so their failure to says
 * nothing about the rules. */
static bool is_won_by_gathering(const RuleSpec *spec) {
    return spec && spec->end.goal_pieces != 1 &&
           (side_can_fill_goal(spec, BLUE) || side_can_fill_goal(spec, RED));
}

static void warn_of_games(const Sampling *sampling, Text *warnings) {
    const Tally *tally = sampling->tally;
    for (Side side = BLUE; side <= RED; side++)
        warn_of_side(sampling, side, warnings);
    for (size_t i = 0; i < MAX_MOVE_SECTIONS; i++)
        if (sampling->unseen_sections >> i & 1) {
            heading_write(rules_spec(sampling->rules), SECTION_MOVE, i,
                          warnings);
            text_addf(warnings,
                      " never applied in %" PRIu64 " games. Its move may be "
                      "impossible, the game may end first, or an earlier "
                      "section may claim it.\n",
                      tally->games);
        }
    if (tally->results[RESULT_NONE] * 2 > tally->games &&
        !is_won_by_gathering(rules_spec(sampling->rules)))
        text_addf(warnings,
                  "%" PRIu64 " of %" PRIu64 " games never ended, within %d "
                  "actions. Bring a win nearer, or draw such games with "
                  "'repetitions' or 'quiet-turns'.\n",
                  tally->results[RESULT_NONE], tally->games, LONGEST_GAME);
}

/* Starts a warning: "'over = any' in [move] ". */
static void quote_setting(const RuleSpec *spec, size_t index,
                          const RuleKey *key, Text *warnings) {
    text_add(warnings, "'");
    setting_write(spec, index, key, warnings);
    text_add(warnings, "' ");
    if (!SECTIONS[key->section].most)
        return;
    text_add(warnings, "in ");
    heading_write(spec, key->section, index, warnings);
    text_add(warnings, " ");
}

static void warn_of_goal(const RuleSpec *spec, Side side, Text *warnings) {
    const Bitboard goal = spec->end.goals[side];
    if (!goal || side_can_fill_goal(spec, side))
        return;
    const char *key = "goal-pieces",
               *reason = "it has too few pieces, or too few goal squares that "
                         "it can reach.";
    if (!(goal & side_ever_reaches(spec, side, ANY_KIND))) {
        key = "goal";
        reason = "its moves do not lead there. Check 'directions', 'distance' "
                 "and the walls.";
    } else if (!(goal & side_ever_reaches(spec, side, spec->end.goal_kinds))) {
        key = "goal-for";
        reason = "no such piece of its own can get there. Name another kind, "
                 "or give it no goal.";
    } else if (spec->end.goal_pieces == ALL_PIECES &&
               hand_is_endless(spec, side)) {
        reason = "a hand of 'any' is never empty. Give 'hand' a number under "
                 "[piece NAME].";
    }
    quote_setting(spec, 0, setting_key_for(spec, 0, key_named(key), side),
                  warnings);
    text_addf(warnings, "can never be met by %s: %s\n", side_name(side),
              reason);
}

static bool warn_if_absent(const RuleSpec *spec, size_t kind, Text *warnings) {
    if (kind == MAN || side_ever_reaches(spec, BLUE, 1U << kind) ||
        side_ever_reaches(spec, RED, 1U << kind) ||
        kind_can_change(spec, (unsigned)kind))
        return false;
    text_addf(warnings,
              "[piece %s] never comes into play. Draw it in [board] as B%c, "
              "place it from the hand, or let another kind become it.\n",
              spec->kinds[kind].name, spec->kinds[kind].letter);
    return true;
}

static void warn_of_section(const RuleSpec *spec, Section section, size_t index,
                            Text *warnings) {
    if (section == SECTION_MOVE && !move_is_used(&spec->moves[index]))
        return;
    if (section == SECTION_PIECE && warn_if_absent(spec, index, warnings))
        return;
    for (Side side = BLUE; section == SECTION_END && side <= RED; side++)
        warn_of_goal(spec, side, warnings);
    for (const RuleKey *key = RULE_KEYS; key->name; key++) {
        if (key->section != section || !key->why_idle ||
            setting_is_default(spec, index, key) ||
            !setting_is_stated(spec, index, key))
            continue;
        const char *reason = key->why_idle(spec, index);
        if (reason) {
            quote_setting(spec, index, key, warnings);
            text_addf(warnings, "%s\n", reason);
        }
    }
}

/* These are the settings that can be seen to do nothing, without playing. */
static void warn_of_idle_keys(const RuleSpec *spec, Text *warnings) {
    for (Section section = 0; section < SECTION_COUNT; section++)
        for (size_t i = 0; i < section_count(spec, section); i++)
            warn_of_section(spec, section, i, warnings);
}

void warnings_find(const Rules *rules, Tally *tally, Text *warnings) {
    const bool has_ended = warn_if_over(rules, warnings);
    if (rules_spec(rules))
        warn_of_idle_keys(rules_spec(rules), warnings);
    if (has_ended)
        return;
    Sampling *sampling = allocate(1, sizeof *sampling);
    sampling->rules = rules_for_search(rules);
    sampling->tally = tally;
    warn_of_instant_win(sampling, warnings);
    play_games(sampling);
    warn_of_games(sampling, warnings);
    grid_game_free(&sampling->game);
    free(sampling);
}
