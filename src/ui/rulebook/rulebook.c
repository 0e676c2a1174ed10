#include "ui/rulebook/rulebook.h"

#include "grid/english/describe.h"
#include "grid/traits.h"
#include "lab/report/html.h"
#include "ui/board/diagram.h"
#include "ui/rulebook/legend.h"
#include "ui/rulebook/passages.h"
#include "ui/rulebook/svg.h"

enum { MOVE_DIAGRAM_SIZE = 288 };

static void add_aim(const Rules *rules, Text *out) {
    Text aims[SIDE_COUNT] = {0};
    for (Side side = BLUE; side <= RED; side++)
        describe_aim(rules, side, &aims[side]);
    const bool is_shared =
        strcmp(text_string(&aims[BLUE]), text_string(&aims[RED])) == 0;
    text_add(out, "<h2>The aim</h2>\n");
    for (Side side = BLUE; side <= RED; side++) {
        if (side == BLUE || !is_shared) {
            text_addf(out, "<p><b>%s:</b> ",
                      is_shared ? "Each of the two players" : side_name(side));
            html_text(out, text_string(&aims[side]));
            text_add(out, "</p>\n");
        }
        text_free(&aims[side]);
    }
}

/* The hands are left to the legend. */
static void add_board(const Rules *rules, Position position, const char *label,
                      Text *out) {
    Canvas canvas = {0};
    memset(position.hands, 0, sizeof position.hands);
    svg_begin(&canvas, diagram_bounds(&position));
    draw_diagram(&canvas, rules, &position);
    svg_end(&canvas, "board", label, out);
}

static void add_set_up(const Rules *rules, Text *out) {
    text_add(out, "<div class=\"set-up\">\n");
    add_board(rules, rules_start(rules), "The board at the start", out);
    add_legend(rules, out);
    text_add(out, "</div>\n");
}

static void add_move(const RuleSpec *spec, const Passage *passage, Text *out) {
    const Rect room = {0, 0, MOVE_DIAGRAM_SIZE, MOVE_DIAGRAM_SIZE};
    text_add(out, "<div class=\"move\">\n");
    html_element(out, "p", NULL, passage->text);
    text_add(out, "<div class=\"figures\">\n");
    for (size_t i = 0; i < passage->diagram_count; i++) {
        const MoveDiagram *diagram = &passage->diagrams[i];
        Canvas canvas = {0};
        svg_begin(&canvas, room);
        draw_move_diagram(&canvas, room, spec, diagram, MATERIAL_WOOD);
        text_add(out, "<figure>");
        svg_end(&canvas, "diagram", diagram->title.chars, out);
        text_add(out, "<figcaption>");
        html_element(out, "b", NULL, diagram->title.chars);
        text_addf(out, "%s</figcaption></figure>\n", diagram->note);
    }
    text_add(out, "</div>\n</div>\n");
}

static void add_key_to_diagrams(const Passages *passages, Text *out) {
    Text key = {0};
    describe_diagram_signs(&passages->diagrams, &key);
    html_element(out, "p", "key", text_string(&key));
    text_free(&key);
}

static void add_board_to_print(const Rules *rules, Text *out) {
    Position empty = rules_start(rules);
    for (Bitboard rest = empty.pieces[BLUE] | empty.pieces[RED]; rest;)
        position_clear(&empty, take_square(&rest));
    empty.result = RESULT_NONE;
    text_add(out, "<section class=\"to-print\">\n"
                  "<h2>A board to play on</h2>\n");
    add_board(rules, empty, "The empty board", out);
    text_add(out, "</section>\n");
}

/* A grid game's first heading is that of its board. */
void game_rulebook(const Game *game, Text *out) {
    const char *title = game_title(game);
    const Rules *rules = game->grid;
    Text description = {0};
    game_describe(game, &description);
    const RuleSpec *spec = rules ? rules_spec(rules) : NULL;
    Passages passages = passages_of(text_string(&description), spec);
    const Rules *to_set_up = rules;
    html_open(out, title, "rules", "rulebook");
    html_element(out, "h1", NULL, title);
    for (size_t i = 0; i < passages.count; i++) {
        const Passage *passage = &passages.items[i];
        if (passage->is_heading && to_set_up && spec)
            add_aim(rules, out);
        if (passage->diagrams && passage->diagrams == passages.diagrams.items)
            add_key_to_diagrams(&passages, out);
        if (passage->diagrams)
            add_move(spec, passage, out);
        else
            html_element(out, passage->is_heading ? "h2" : "p", NULL,
                         passage->text);
        if (passage->is_heading && to_set_up) {
            add_set_up(rules, out);
            to_set_up = NULL;
        }
    }
    if (rules)
        add_board_to_print(rules, out);
    svg_add_art(out);
    text_add(out, "</main>\n</body>\n</html>\n");
    passages_free(&passages);
    text_free(&description);
}
