#include "referee/kinds/grid_type.h"

#include "ai/grid/thinker.h"
#include "base/memory.h"
#include "base/paths.h"
#include "base/unicode.h"
#include "base/words.h"
#include "grid/board_text.h"
#include "grid/fen.h"
#include "grid/file/rewrite.h"
#include "grid/file/write.h"
#include "grid/notation.h"
#include "grid/traits.h"
#include "referee/own_games.h"
#include "referee/plugin.h"

#include <string.h>

_Static_assert(COUNT_OF((Actions){0}.actions) >= MAX_TYPED_STEPS,
               "a typed chain must fit");

static bool takes_changes(const Game *game, Changes changes, Text *why) {
    if (changes.goal)
        return refuse(why, "--goal is for Pig. In a grid game, change the goal "
                           "with --set end.goal=SQUARES.");
    return !game_is_plugin(game) || changes.overrides.count == 0 ||
           refuse(why, "--set cannot change rules that are written in C. Edit "
                       "the plug-in instead.");
}

static bool adviser(const Game *game, Player *player, Text *why) {
    (void)game, (void)why;
    *player = GRID_ADVISER;
    return true;
}

static Action from_grid(GridAction action) {
    return (Action){.kind = ACTION_GRID, .grid = action};
}

static Side mover(const State *state) {
    return position_mover(&state->grid);
}

static Action *list_actions(const Game *game, const State *state,
                            size_t *count) {
    GridActionList list;
    rules_actions(rules_for_search(game->grid), &state->grid, &list);
    Action *actions = allocate(list.count, sizeof *actions);
    for (size_t i = 0; i < list.count; i++)
        actions[i] = from_grid(list.actions[i]);
    *count = list.count;
    return actions;
}

static bool parse(const char *text, Actions *actions, Text *why) {
    TypedActions typed;
    if (!grid_actions_parse(text, &typed, why))
        return false;
    actions->count = typed.count;
    for (size_t i = 0; i < typed.count; i++)
        actions->actions[i] = from_grid(typed.actions[i]);
    return true;
}

static bool play(const Game *game, State *state, Action *action, Text *why) {
    if (action->kind != ACTION_GRID)
        return refuse(why, "That is not a move in a grid game.");
    if (!rules_allow(game->grid, &state->grid, &action->grid, why))
        return false;
    rules_apply(game->grid, &state->grid, action->grid);
    return true;
}

static Outcome judge(const Game *game, const State *state, const Past *past) {
    return rules_judge(game->grid, &state->grid, past);
}

void grid_type_replay(const Game *game, const Step *steps, size_t length,
                      GridGame *replay) {
    grid_game_start(replay, game->grid, &steps[0].state.grid);
    for (size_t i = 1; i <= length; i++)
        if (!action_concedes(steps[i].action))
            grid_game_play(replay, steps[i].action.grid);
}

static uint64_t perft(const Game *game, const Step *steps, size_t length,
                      unsigned depth) {
    GridGame replay = {0};
    grid_type_replay(game, steps, length, &replay);
    const uint64_t count = grid_game_perft(&replay, depth);
    grid_game_free(&replay);
    return count;
}

Game grid_type_game(Rules *rules) {
    return (Game){.type = &GRID_TYPE,
                  .kind = GAME_GRID,
                  .grid = rules,
                  .title = rules_name(rules),
                  .start.grid = rules_start(rules),
                  .dice = rules_die(rules) > 0,
                  .highest_face = rules_die(rules)};
}

bool grid_type_load_defined(const Rules *rules, Changes changes, Game *game,
                            Text *error) {
    *game = grid_type_game(rules_share(rules));
    game->source = copy_string(rules_name(rules));
    return takes_changes(game, changes, error);
}

bool grid_type_load(const char *name, bool is_file, Changes changes, Game *game,
                    Text *error) {
    const Overrides overrides = changes.overrides;
    *game = (Game){0};
    RuleSpec spec;
    const bool is_basic = strcmp(name, "basic") == 0 && overrides.count == 0;
    if (!takes_changes(game, changes, error) ||
        !(is_basic || spec_load(name, overrides, &spec, &game->files, error)))
        return false;
    const RuleSources files = game->files;
    *game = grid_type_game(is_basic ? rules_basic() : rules_from_spec(&spec));
    game->files = files;
    game->source = is_file ? path_absolute(name) : shipped_game_source(name);
    game->files_stamp = sources_stamp(&game->files);
    game->overrides = allocate(overrides.count, sizeof(char *));
    for (size_t i = 0; i < overrides.count; i++)
        game->overrides[game->override_count++] =
            copy_string(overrides.items[i]);
    return true;
}

/* Returns the walls of `text` if that is FEN, for a board of the right size. */
static Bitboard walls_in_fen(const RuleSpec *spec, const char *text) {
    Text own = {0}, fields = {0};
    Position given;
    const bool is_fen =
        fen_translate(spec, text, &own, NULL) &&
        strcmp(text_string(&own), text) != 0 &&
        board_text_read(spec, text_string(&own), &given, &fields, NULL) &&
        given.columns == spec->board.columns && given.rows == spec->board.rows;
    text_free(&own);
    text_free(&fields);
    return is_fen ? given.walls : 0;
}

Game grid_type_with_walls_of(const Game *game, const char *position) {
    const RuleSpec *usual = game_spec(game, NULL);
    const Bitboard added =
        usual && !spec_makes_walls(usual)
            ? walls_in_fen(usual, position) & ~usual->board.walls
            : 0;
    if (!added)
        return game_copy(game);
    RuleSpec spec = *usual;
    spec.board.walls |= added;
    for (Side side = BLUE; side <= RED; side++) {
        spec.board.pieces[side] &= ~added;
        spec.end.goals[side] &= ~added;
    }
    for (size_t digit = 0; digit < KIND_BITS; digit++)
        spec.board.kinds[digit] &= ~added;
    /* Read back, they are just the rules that a saved game would give. */
    return spec_settle(&spec, NULL) ? grid_type_game(rules_from_spec(&spec))
                                    : game_copy(game);
}

static void write_header(const Game *game, const State *first, Text *out) {
    Text position = {0};
    position_write(game->grid, &first->grid, &position);
    field_write(FIELD_START, text_string(&position), out);
    text_free(&position);
    if (!game_is_plugin(game)) {
        text_add(out, "\n" RULES_MARK "\n");
        spec_write(rules_spec(game->grid), out);
    }
}

static bool read_plugin_name(const Preamble *preamble, Game *game) {
    const char *name = field_required(preamble, FIELD_GAME);
    if (!name)
        return false;
    const Rules *rules = defined_rules_named(name);
    if (rules)
        return grid_type_load_defined(rules, (Changes){0}, game, NULL);
    return refuse_line(preamble->source, preamble->lines[FIELD_GAME],
                       "this game needs the plug-in that defines '%s', and a "
                       "saved game never loads one. Start Parlour with "
                       "--plugin FILE.so to open it.",
                       excerpt(name).chars);
}

/* While the rules are still where they came from, the game stays tied to them,
 * so that editing them reloads it. Only rules files are ever looked at. */
static bool find_original(const char *name, const RuleSpec *spec, Game *game) {
    if (!name)
        return false;
    const char *shipped = after_prefix(name, SHIPPED_PREFIX);
    name = shipped ? shipped : name;
    const bool is_file = has_suffix(name, ".rules") && file_is_regular(name);
    if ((is_file || embedded_find(SHIPPED_RULES, name)) &&
        grid_type_load(name, is_file, (Changes){0}, game, NULL) &&
        spec_equal(spec, rules_spec(game->grid)))
        return true;
    game_free(game);
    return false;
}

static bool read_header(const Preamble *preamble, Changes changes, Game *game) {
    const SaveLines *source = preamble->source;
    if (same_word(preamble->values[FIELD_KIND], GRID_TYPE.saved_as[1]))
        return read_plugin_name(preamble, game);
    if (!preamble->rules_line)
        return refuse_line(source, source->number,
                           "the rules are missing. They belong above this "
                           "line, after '" RULES_MARK "'.");
    RuleSpec spec;
    if (!spec_parse(text_string(&preamble->rules), source->origin,
                    preamble->rules_line, changes.overrides, &spec,
                    source->error))
        return false;
    if (!find_original(preamble->values[FIELD_GAME], &spec, game))
        *game = grid_type_game(rules_from_spec(&spec));
    return true;
}

const GameType GRID_TYPE = {
    .has_board = true,
    .usual_seats = {{PLAYER_HUMAN, 0}, {PLAYER_HUMAN, 0}},
    .dialogue = &GRID_DIALOGUE,
    .takes_changes = takes_changes,
    .adviser = adviser,
    .mover = mover,
    .actions = list_actions,
    .parse = parse,
    .play = play,
    .judge = judge,
    .perft = perft,
    .saved_as = {"grid", "plug-in"},
    .write_header = write_header,
    .read_header = read_header,
};
