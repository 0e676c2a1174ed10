#include "ui/table/seat_menu.h"

#include "base/memory.h"
#include "referee/referee.h"
#include "ui/table/panels/number.h"

/* A player with a `question` needs an amount, which that asks for. */
typedef struct {
    Player player;
    const char *about;
    const char *label; /* in place of the player's own */
    const Question *question;
} Sitter;

static const Question HOLD = {.title = "The turn's total to hold at",
                              .most = PIG_MOST_GOAL,
                              .usual = {10, 17, 30, 40},
                              .offered = 20};
static const Question TIME = {.title = "Milliseconds for each move",
                              .most = MOST_PLAYER_MILLISECONDS,
                              .usual = {100, 1000, 5000, 30000},
                              .offered = 5000};
static const Question NODES = {.title = "Positions to search each move",
                               .most = MOST_PLAYER_NODES,
                               .usual = {50, 2000, 100000, 1000000},
                               .offered = 100000};

static const Sitter SITTERS[] = {
    {.player = {PLAYER_HUMAN, 0}},
    {{PLAYER_EASY, 0}, .about = "For a first game"},
    {{PLAYER_MEDIUM, 0}, .about = "Looks a few moves ahead"},
    {{PLAYER_HARD, 0}, .about = "Thinks for about a second"},
    {{PLAYER_TIME, 0},
     "Thinks for as long as you choose",
     "Computer, by time…",
     &TIME},
    {{PLAYER_NODES, 0},
     "Searches as much as you choose",
     "Computer, by nodes…",
     &NODES},
    {{PLAYER_HOLD, 15}, .about = "Cautious"},
    {{PLAYER_HOLD, 20}, .about = "The usual opponent"},
    {{PLAYER_HOLD, 25}, .about = "Bold"},
    {{PLAYER_HOLD, 0}, "Any total that you choose", "Holds at…", &HOLD},
    {{PLAYER_OPTIMAL, 0}, .about = "Always makes the best choice"},
    {{PLAYER_RANDOM, 0}, .about = "Does anything that is legal"},
    {{PLAYER_GUARD, 0}, .about = "Keeps its pieces on the other's goal"},
    {{PLAYER_MIRROR, 0}, .about = "Copies the other's moves"}};

/* A command carries one number, so an `option` is both a seat and a sitter. */
static size_t option_of(size_t side, size_t sitter) {
    return sitter * SIDE_COUNT + side;
}

static Side side_in(size_t option) {
    return (Side)(option % SIDE_COUNT);
}

static const Sitter *sitter_in(size_t option) {
    return &SITTERS[option / SIDE_COUNT];
}

static void seat(Table *table, size_t option, uint64_t amount) {
    Text why = {0};
    referee_seat(side_in(option),
                 (Player){sitter_in(option)->player.kind, amount}, &why);
    banner_show_any(&table->note, BANNER_REFUSAL, &why);
}

static void choose_sitter(void *context, size_t option) {
    Table *table = context;
    const Sitter *sitter = sitter_in(option);
    const Player seated = table->live.record->seats[side_in(option)];
    if (!sitter->question) {
        seat(table, option, sitter->player.amount);
        return;
    }
    Question question = *sitter->question;
    question.verb = "Seat this player";
    question.least = 1;
    question.subject = option;
    question.answer = seat;
    if (seated.kind == sitter->player.kind)
        question.offered = seated.amount;
    ask_number(table, question);
}

/* Returns the first sitter that is, or can be made, `player`. */
static const Sitter *sitter_for(Player player) {
    for (size_t i = 0; i < COUNT_OF(SITTERS); i++)
        if (SITTERS[i].player.kind == player.kind &&
            (SITTERS[i].question || SITTERS[i].player.amount == player.amount))
            return &SITTERS[i];
    return NULL;
}

void open_seat_menu(void *context, size_t side) {
    Table *table = context;
    Menu *menu = &table->menu;
    const Sitter *seated = sitter_for(table->live.record->seats[side]);
    menu_open(menu, &table->widgets);
    for (size_t i = 0; i < COUNT_OF(SITTERS); i++) {
        const Sitter *sitter = &SITTERS[i];
        const PlayerName label = player_label(sitter->player);
        if (player_plays(sitter->player, table_game(table)->kind))
            menu_add(menu, (MenuItem){.label = sitter->label ? sitter->label
                                                             : label.chars,
                                      .detail = sitter->about,
                                      .command = choice(choose_sitter, table,
                                                        option_of(side, i)),
                                      .checked = sitter == seated,
                                      .starts_group = menu->count == 1});
    }
}
