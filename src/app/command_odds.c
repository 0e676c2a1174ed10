/* parlour odds: exact chances in Pig. */
#include "ai/pig/matchup.h"
#include "app/output.h"
#include "app/setup.h"
#include "base/memory.h"
#include "base/unicode.h"
#include "base/words.h"

#include <stdlib.h>

typedef struct {
    PigRules rules;
    Player seats[SIDE_COUNT];
    bool has_state;
    PigState state; /* with Blue to move */
} OddsQuestion;

static bool read_state(const char *text, int goal, PigState *state,
                       Text *error) {
    char *copy = copy_string(text), *rest = copy;
    uint64_t numbers[3] = {0};
    bool is_read = true;
    for (size_t i = 0; is_read && i < COUNT_OF(numbers); i++) {
        char *piece = next_piece(&rest, ',');
        is_read = piece && parse_number(trim(piece), 0, INT16_MAX, &numbers[i]);
    }
    is_read = is_read && !next_piece(&rest, ',');
    free(copy);
    if (!is_read)
        return refuse(error,
                      "--at needs Blue's score, Red's score and the turn's "
                      "total, such as 10,90,40, and not '%s'.",
                      excerpt(text).chars);
    *state =
        (PigState){{(int)numbers[0], (int)numbers[1]}, (int)numbers[2], BLUE};
    if (state->scores[BLUE] + state->turn_total < goal &&
        state->scores[RED] < goal)
        return true;
    return refuse(error,
                  "At %s the game is over. Keep Red's score, and Blue's with "
                  "the turn's total, below %d.",
                  excerpt(text).chars, goal);
}

static Exit read_question(const Options *options, const Game *game,
                          OddsQuestion *question, Text *error) {
    if (game_has_board(game)) {
        refuse(error,
               "Exact odds are for pig and pig-one-die. To measure a grid "
               "game, use 'parlour match'.");
        return EXIT_BAD_USAGE;
    }
    if (game->pig.goal > PIG_MOST_SOLVED_GOAL) {
        refuse(error,
               "Exact odds are known for goals up to %d. Lower --goal, or "
               "estimate them with 'parlour match'.",
               PIG_MOST_SOLVED_GOAL);
        return EXIT_BAD_USAGE;
    }
    const char *at = option_text(options, OPTION_AT);
    const Player optimal = {.kind = PLAYER_OPTIMAL};
    *question = (OddsQuestion){.rules = game->pig,
                               .seats = {optimal, optimal},
                               .has_state = at != NULL};
    if (at && !read_state(at, game->pig.goal, &question->state, error))
        return EXIT_BAD_USAGE;
    return setup_seats(options, game, false, question->seats, error);
}

static void print_for_scripts(const OddsQuestion *question, double blue_wins,
                              PigOdds odds) {
    json_t *answer = json_pack("{s:f}", "blue_wins", blue_wins);
    if (question->has_state) {
        json_object_set_new(answer, "roll", json_real(odds.roll));
        json_object_set_new(answer, "hold", json_real(odds.hold));
    }
    print_json(answer);
}

static void print_for_people(const OddsQuestion *question, double blue_wins,
                             PigOdds odds) {
    const PigState *state = &question->state;
    printf("Chances of winning a game to %d, which Blue starts:\n",
           question->rules.goal);
    for (Side side = BLUE; side <= RED; side++)
        printf("  %-4s  %.6f  %s\n", side_name(side),
               side == BLUE ? blue_wins : 1 - blue_wins,
               player_name(question->seats[side]).chars);
    if (!question->has_state)
        return;
    printf("Blue's chances at %d against %d, with %d in this turn:\n",
           state->scores[BLUE], state->scores[RED], state->turn_total);
    const bool rolls = odds.roll >= odds.hold || !pig_may_hold(state);
    printf("  roll  %.6f%s\n", odds.roll, rolls ? "  better" : "");
    printf("  hold  %.6f%s\n", odds.hold,
           !pig_may_hold(state) ? "  not allowed: a turn opens with a roll"
           : rolls              ? ""
                                : "  better");
}

static void answer(const OddsQuestion *question, bool as_json) {
    const Player *seats = question->seats;
    PigSolution *solution =
        seats[BLUE].kind == PLAYER_OPTIMAL || seats[RED].kind == PLAYER_OPTIMAL
            ? pig_solve(question->rules, NULL)
            : NULL;
    PigMatchup *matchup =
        pig_matchup_solve(question->rules, seats, solution, NULL);
    (as_json ? print_for_scripts
             : print_for_people)(question, pig_matchup_chance(matchup, BLUE),
                                 pig_matchup_odds(matchup, &question->state));
    pig_matchup_free(matchup);
    pig_solution_free(solution);
}

static Exit run_odds(const Options *options, const Record *record,
                     Text *error) {
    OddsQuestion question;
    const Exit status = read_question(options, &record->game, &question, error);
    if (status == EXIT_DONE)
        answer(&question, option_given(options, OPTION_JSON));
    return status;
}

const Subcommand ODDS_COMMAND = {
    .name = "odds",
    .operands = "GAME",
    .least_operands = 1,
    .most_operands = 1,
    .options = GAME_OPTIONS | TAKES(OPTION_BLUE) | TAKES(OPTION_RED) |
               TAKES(OPTION_AT) | TAKES(OPTION_JSON),
    .summary = "Work out the exact chances of winning in Pig",
    .details = "Both players are optimal, unless --blue or --red names hold:N "
               "or random.\nThe goal may be up to 200.\n",
    .examples = "  parlour odds pig\n"
                "  parlour odds pig --at 10,90,40\n"
                "  parlour odds pig-one-die --red hold:20 --goal 50 --json\n",
    .run_on_game = run_odds};
