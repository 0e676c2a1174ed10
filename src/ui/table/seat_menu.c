#include "ui/table/seat_menu.h"

#include "base/memory.h"
#include "referee/referee.h"
#include "ui/panels/name_panel.h"
#include "ui/panels/number_panel.h"
#include "ui/scores/standings.h"

/* A computer player that is no level. One with a `prompt` needs an amount,
 * which that asks for. */
typedef struct {
    PlayerKind kind;
    const char *label, *about;
    const NumberPrompt *prompt;
} Sitter;

static const NumberPrompt HOLD = {.title = "The turn's total to hold at",
                                  .most = PIG_MOST_GOAL,
                                  .usual = {15, 25, 30, 40},
                                  .offered = 20};
static const NumberPrompt TIME = {.title = "Milliseconds for each move",
                                  .most = MOST_PLAYER_MILLISECONDS,
                                  .usual = {100, 1000, 5000, 30000},
                                  .offered = 5000};
static const NumberPrompt NODES = {.title = "Positions to search each move",
                                   .most = MOST_PLAYER_NODES,
                                   .usual = {50, 2000, 100000, 1000000},
                                   .offered = 100000};

static const Sitter SITTERS[] = {
    {PLAYER_TIME, "By time…", "Thinks for as long as you choose", &TIME},
    {PLAYER_NODES, "By effort…", "Searches as much as you choose", &NODES},
    {PLAYER_HOLD, "Holds at…", "Any total that you choose", &HOLD},
    {PLAYER_RANDOM, "Random", .about = "Does anything that is legal"},
    {PLAYER_GUARD, "Guard", .about = "Keeps its pieces on the other's goal"},
    {PLAYER_MIRROR, "Mirror", .about = "Copies the other's moves"}};

static const char *const ABOUT_LEVELS[GAME_KIND_COUNT][LEVEL_COUNT] = {
    [GAME_GRID] = {"The computer, for a first game", "Looks a few moves ahead",
                   "Thinks for about a second"},
    [GAME_PIG] = {"The computer, holding early", "Holds at 20",
                  "Always makes the best choice"}};

/* A command carries one number, so an `option` is both a seat and a row. */
static size_t option_of(size_t side, size_t row) {
    return row * SIDE_COUNT + side;
}

static Side side_in(size_t option) {
    return (Side)(option % SIDE_COUNT);
}

static size_t row_in(size_t option) {
    return option / SIDE_COUNT;
}

static void seat(Table *table, Side side, Player player) {
    Text why = {0};
    referee_seat(side, player, &why);
    banner_show_any(&table->note, BANNER_REFUSAL, &why);
}

static void seat_person(void *context, size_t side) {
    seat(context, (Side)side, (Player){PLAYER_HUMAN, 0});
}

static void seat_level(void *context, size_t option) {
    seat(context, side_in(option),
         level_player(table_game(context)->kind, (PlayerKind)row_in(option)));
}

static void seat_sitter(void *context, size_t option, uint64_t amount) {
    seat(context, side_in(option),
         (Player){SITTERS[row_in(option)].kind, amount});
}

static void choose_sitter(void *context, size_t option) {
    Table *table = context;
    const Sitter *sitter = &SITTERS[row_in(option)];
    const Player seated = table->live.record->seats[side_in(option)];
    if (!sitter->prompt) {
        seat_sitter(table, option, 0);
        return;
    }
    NumberPrompt prompt = *sitter->prompt;
    prompt.verb = "Seat this player";
    prompt.least = 1;
    prompt.subject = option;
    prompt.answer = seat_sitter;
    if (seated.kind == sitter->kind)
        prompt.offered = seated.amount;
    ask_number(table->panels[PANEL_NUMBER], prompt);
}

static void change_name(void *context, size_t side) {
    Table *table = context;
    ask_name(table->panels[PANEL_NAME], &table->widgets,
             name_slot(table->live.record, (Side)side));
}

static void add_computers(Table *table, size_t side) {
    const GameKind kind = table_game(table)->kind;
    const Player seated = table->live.record->seats[side];
    const PlayerKind seated_level = level_of(kind, seated);
    bool is_first = true;
    for (PlayerKind level = PLAYER_EASY; level <= PLAYER_HARD; level++)
        menu_add(&table->menu,
                 (MenuItem){level_name(level),
                            ABOUT_LEVELS[kind][level - PLAYER_EASY],
                            .command = choice(seat_level, table,
                                              option_of(side, level)),
                            .checked = level == seated_level,
                            .starts_group = level == PLAYER_EASY});
    for (size_t i = 0; i < COUNT_OF(SITTERS); i++) {
        if (!player_plays((Player){SITTERS[i].kind, 0}, kind))
            continue;
        menu_add(&table->menu,
                 (MenuItem){SITTERS[i].label, SITTERS[i].about,
                            .command = choice(choose_sitter, table,
                                              option_of(side, i)),
                            .checked = SITTERS[i].kind == seated.kind &&
                                       seated_level == NO_LEVEL,
                            .starts_group = is_first});
        is_first = false;
    }
}

void open_seat_menu(void *context, size_t side) {
    Table *table = context;
    Menu *menu = menu_open(&table->menu, &table->widgets);
    const bool is_person = record_is_person(table->live.record, (Side)side);
    menu_add(menu,
             (MenuItem){"Person", .command = choice(seat_person, table, side),
                        .checked = is_person});
    if (is_person)
        menu_add(menu, (MenuItem){"Name…",
                                  .command = choice(change_name, table, side)});
    add_computers(table, side);
}
