#include "ui/table/sidebar.h"

#include "base/memory.h"
#include "referee/flow.h"
#include "referee/referee.h"
#include "ui/panels/number_panel.h"
#include "ui/scoreboard.h"
#include "ui/table/commands.h"
#include "ui/theme.h"

#include <math.h>

static const float SIDEBAR_SHARE = 0.275F, MOST_PROBLEM_SHARE = 0.27F;

enum { LEAST_SIDEBAR_WIDTH = 232, MOST_SIDEBAR_WIDTH = 340 };

/* A player with a `prompt` needs an amount, which that asks for. */
typedef struct {
    Player player;
    const char *about;
    const char *label; /* in place of the player's own */
    const NumberPrompt *prompt;
} Sitter;

static const NumberPrompt HOLD = {.title = "The turn's total to hold at",
                                  .most = PIG_MOST_GOAL,
                                  .usual = {10, 17, 30, 40},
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

static void seat(void *context, size_t option, uint64_t amount) {
    Table *table = context;
    Text why = {0};
    referee_seat(side_in(option),
                 (Player){sitter_in(option)->player.kind, amount}, &why);
    banner_show_any(&table->note, BANNER_REFUSAL, &why);
}

static void choose_sitter(void *context, size_t option) {
    Table *table = context;
    const Sitter *sitter = sitter_in(option);
    const Player seated = table->live.record->seats[side_in(option)];
    if (!sitter->prompt) {
        seat(table, option, sitter->player.amount);
        return;
    }
    NumberPrompt prompt = *sitter->prompt;
    prompt.verb = "Seat this player";
    prompt.least = 1;
    prompt.subject = option;
    prompt.answer = seat;
    if (seated.kind == sitter->player.kind)
        prompt.offered = seated.amount;
    ask_number(table->panels[PANEL_NUMBER], prompt);
}

/* Returns the first sitter that is, or can be made, `player`. */
static const Sitter *sitter_for(Player player) {
    for (size_t i = 0; i < COUNT_OF(SITTERS); i++)
        if (SITTERS[i].player.kind == player.kind &&
            (SITTERS[i].prompt || SITTERS[i].player.amount == player.amount))
            return &SITTERS[i];
    return NULL;
}

static void open_seat_menu(void *context, size_t side) {
    Table *table = context;
    Menu *menu = menu_open(&table->menu, &table->widgets);
    const Sitter *seated = sitter_for(table->live.record->seats[side]);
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

Rect cut_sidebar(Rect *area, float most_stage_width) {
    const float width = floorf(clamped(
        area->width * SIDEBAR_SHARE, LEAST_SIDEBAR_WIDTH, MOST_SIDEBAR_WIDTH));
    const float spare = area->width - width - MARGIN - most_stage_width;
    const float more = clamped(spare, 0, MOST_SIDEBAR_WIDTH - width);
    const float margin = floorf(fmaxf(0, spare - more) / 2);
    cut_left(area, margin);
    cut_right(area, margin);
    const Rect sidebar = cut_right(area, floorf(width + more));
    cut_right(area, MARGIN);
    return sidebar;
}

static void replace(Text *text, const char *string) {
    text_truncate(text, 0);
    text_add(text, string);
}

Status table_status(const Table *table) {
    Status status = status_of(&table->scene);
    const Due due =
        scene_is_rolling(&table->live) ? DUE_NOTHING : referee_due();
    if (table->stepping.looks_back) {
        text_truncate(&status.detail, 0);
        text_addf(&status.detail,
                  "Step %zu of %zu. %s. To return to the game, click Last.",
                  table->scene.step, table->live.step,
                  text_string(&status.headline));
        replace(&status.headline, "Looking back");
        status.colour = COLOUR_GOLD;
    } else if (due == DUE_PAUSED) {
        replace(&status.headline, "Paused");
        replace(&status.detail, "Resume lets the computers play on.");
    } else if (due == DUE_CONTINUE && table->live.step > 0) {
        replace(&status.detail, "Continue when you are ready.");
    }
    return status;
}

void flow_note(Table *table, Rect *area) {
    flow_banner(&table->widgets, area, &table->note, area->height - GAP,
                (Command){0});
}

void flow_problem(Table *table, Rect *stage) {
    flow_banner(&table->widgets, stage, &table->problem,
                stage->height * MOST_PROBLEM_SHARE, command(new_game, table));
}

void draw_seat_picker(Table *table, Rect rect, Side side) {
    Canvas *canvas = table->widgets.canvas;
    const Pen pen = regular_pen(SIZE_SMALL, COLOUR_DIM);
    const PlayerName label = player_label(table->live.record->seats[side]);
    Rect line = draw_seat(canvas, rect, &table->scene, side);
    draw_control_state(canvas, rect, CARD_RADIUS,
                       widgets_add(&table->widgets, rect,
                                   choice(open_seat_menu, table, side), true));
    if (line.height <= 0)
        return;
    const float width = fminf(canvas_text_width(canvas, pen, label.chars) + 1,
                              line.width - MENU_ARROW_WIDTH);
    canvas_text(canvas, cut_left(&line, width), ALIGN_LEFT, pen, label.chars);
    draw_menu_arrow(canvas, cut_left(&line, MENU_ARROW_WIDTH), pen.colour);
}

Footer cut_footer(Rect *area) {
    Footer footer = {.stepper = cut_bottom(area, CONTROL_HEIGHT)};
    cut_bottom(area, GAP);
    footer.actions = cut_bottom(area, CONTROL_HEIGHT);
    cut_bottom(area, GAP);
    return footer;
}

bool can_pause(const Table *table) {
    return referee_due() == DUE_PAUSED ||
           record_people(table->live.record) == 0;
}

Button pause_button(Table *table) {
    const bool paused = referee_due() == DUE_PAUSED;
    return (Button){paused ? "Resume" : "Pause", command(toggle_pause, table),
                    .style = paused ? BUTTON_MAIN : BUTTON_PLAIN};
}

static void resign(void *context, size_t side) {
    table_submit(context, (Action){.kind = ACTION_RESIGN, .side = (Side)side});
}

/* It takes this second click, so that a slip cannot end the game. */
static void open_resign_menu(void *context) {
    static const char *const LABELS[] = {"Blue resigns", "Red resigns"};
    Table *table = context;
    Menu *menu = menu_open(&table->menu, &table->widgets);
    for (Side side = BLUE; side <= RED; side++)
        if (record_is_person(table->live.record, side))
            menu_add(menu,
                     (MenuItem){.label = scene_addresses(&table->live, side)
                                             ? "Give up this game"
                                             : LABELS[side],
                                .command = choice(resign, table, side)});
    menu_add(menu, (MenuItem){.label = "Keep playing"});
}

Button resign_button(Table *table) {
    return (Button){
        "Resign", command(open_resign_menu, table), .has_menu = true,
        .disabled = scene_is_over(&table->live) || table->stepping.looks_back ||
                    record_people(table->live.record) == 0};
}

Button play_again_button(Table *table) {
    return (Button){"Play again", command(new_game, table),
                    .style = BUTTON_MAIN};
}
