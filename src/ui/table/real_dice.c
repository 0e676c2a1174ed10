#include "ui/table/real_dice.h"

#include "referee/dice_cup.h"
#include "referee/flow.h"
#include "ui/table/commands.h"
#include "ui/theme.h"
#include "ui/widgets/button.h"

#include <ctype.h>

bool real_dice_are_due(const Table *table) {
    return referee_due() == DUE_DICE && !table->stepping.looks_back &&
           !scene_is_rolling(&table->live);
}

static void enter_face(void *context, size_t face) {
    Table *table = context;
    RealDice dice = table->real_dice;
    const unsigned highest = table_game(table)->highest_face;
    const size_t needed = table_game(table)->dice;
    Text why = {0};
    if (!real_dice_are_due(table))
        return;
    if (face < 1 || face > highest) {
        refuse(&why, "A die shows 1 to %u.", highest);
    } else {
        dice.faces[dice.count++] = (uint8_t)face;
        table->real_dice = dice.count < needed ? dice : (RealDice){0};
        if (dice.count == needed)
            referee_enter_dice(dice.faces, dice.count, &why);
    }
    banner_show_any(&table->note, BANNER_REFUSAL, &why);
}

static void take_back(void *context) {
    Table *table = context;
    table->real_dice = (RealDice){0};
}

static void draw_question(Table *table, Rect line) {
    const RealDice *dice = &table->real_dice;
    Canvas *canvas = table->widgets.canvas;
    const Pen pen = regular_pen(SIZE_SMALL, COLOUR_GOLD);
    if (dice->count == 0) {
        canvas_text(canvas, line, ALIGN_LEFT, pen,
                    table_game(table)->dice == 1
                        ? "Roll your die. What does it show?"
                        : "Roll your dice. What is on the first?");
        return;
    }
    draw_button_at_right(&table->widgets, &line,
                         (Button){"Start again", command(take_back, table),
                                  .style = BUTTON_QUIET, .size = SIZE_SMALL});
    draw_textf(canvas, line, ALIGN_LEFT, pen, "A %u. And on the second?",
               dice->faces[0]);
}

void draw_real_dice(Table *table, Rect rect) {
    static const char *const FACES[PIG_FACES] = {"1", "2", "3", "4", "5", "6"};
    Button buttons[PIG_FACES];
    draw_question(table, cut_top(&rect, LINE_HEIGHT));
    cut_top(&rect, 2);
    for (size_t i = 0; i < PIG_FACES; i++)
        buttons[i] = (Button){FACES[i], choice(enter_face, table, i + 1),
                              .style = BUTTON_MAIN, .size = SIZE_BODY + 2};
    draw_button_row(&table->widgets, rect, buttons,
                    table_game(table)->highest_face);
}

bool real_dice_type(Table *table, char typed) {
    if (!isdigit((unsigned char)typed) || !real_dice_are_due(table))
        return false;
    enter_face(table, (size_t)(typed - '0'));
    return true;
}

static void toggle_real_dice(void *context) {
    Table *table = context;
    const bool real = !dice_cup_uses_real_dice();
    dice_cup_use_real_dice(real);
    banner_show(&table->note, BANNER_NEWS,
                real ? "From now on, roll real dice and enter their faces."
                     : "Parlour rolls the dice again.");
}

void add_dice_items(Table *table) {
    menu_add(
        &table->menu,
        (MenuItem){"Use real dice", .command = command(toggle_real_dice, table),
                   .checked = dice_cup_uses_real_dice(), .starts_group = true});
    menu_add(&table->menu,
             (MenuItem){"Dice seed and tally…",
                        .command = choice(show_panel, table, PANEL_DICE)});
}
