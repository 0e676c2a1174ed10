#include "ui/rulebook/legend.h"

#include "grid/english/nouns.h"
#include "grid/traits.h"
#include "lab/report/html.h"
#include "ui/board/board_painter.h"
#include "ui/board/diagram.h"
#include "ui/rulebook/svg.h"

/* A finishing line lies just outside its squares. */
enum { PIECE_SIZE = 72, EDGE_SHOWN = 5 };

static void end_entry(Canvas *canvas, Text *words, Text *out) {
    text_add(out, "<li>");
    svg_end(canvas, "sign", "", out);
    html_element(out, "span", NULL, text_string(words));
    text_add(out, "</li>\n");
    text_free(words);
}

static void add_piece(const RuleSpec *spec, Piece piece, Text *words,
                      Text *out) {
    const Rect rect = {0, 0, PIECE_SIZE, PIECE_SIZE};
    Canvas canvas = {0};
    svg_begin(&canvas, rect);
    draw_piece(&canvas, spec, piece, rect, 1);
    end_entry(&canvas, words, out);
}

/* Tells whether play can bring more of them than the board and hand have. */
static bool needs_spares(const RuleSpec *spec, Piece piece) {
    const unsigned sorts = spec ? side_sorts(spec, piece.side) : 0;
    for (size_t kind = 0; spec && kind < spec->kind_count; kind++)
        if (spec->kinds[kind].becomes == piece.kind)
            return true;
    return sorts & SORT_CONVERT || (sorts & SORT_COPY && piece.kind == MAN);
}

static void add_army(const Rules *rules, Piece piece, Text *out) {
    const RuleSpec *spec = rules_spec(rules);
    const Position start = rules_start(rules);
    const int standing =
        count_squares(position_pieces(&start, piece.side, 1U << piece.kind));
    const int held = start.hands[piece.side][piece.kind];
    const bool has_spares = held == ANY_HAND || needs_spares(spec, piece);
    if (!standing && !held && !has_spares)
        return;
    Text words = {0};
    text_addf(&words, "%s %s", side_name(piece.side),
              kind_noun(spec, piece.kind, 1).chars);
    const size_t bare = words.length;
    if (standing)
        text_addf(&words, ": %d on the board", standing);
    if (held && held != ANY_HAND)
        text_addf(&words, "%s %d in hand", standing ? "," : ":", held);
    if (has_spares)
        text_add(&words, words.length > bare ? ", and some spares"
                                             : ": keep some ready");
    add_piece(spec, piece, &words, out);
}

/* Shows the first of `squares` as the board has it. */
static void add_zone_sign(const Rules *rules, Bitboard squares,
                          const char *owner, const char *meaning, Text *out) {
    const Position start = rules_start(rules);
    const BoardLayout layout = diagram_layout(rules, &start);
    squares &= ~start.walls;
    if (!squares)
        return;
    Canvas canvas = {0};
    Text words = {0};
    const Rect square = square_rect(&layout, take_square(&squares));
    svg_begin(&canvas, rect_inset(square, -EDGE_SHOWN));
    draw_squares(&canvas, &layout);
    text_addf(&words, "%s%s", owner, meaning);
    end_entry(&canvas, &words, out);
}

static void add_zone_signs(const Rules *rules, Text *out) {
    const RuleSpec *spec = rules_spec(rules);
    const Bitboard *goals = spec->end.goals;
    const bool is_shared = goals[BLUE] == goals[RED];
    for (Side side = BLUE; side <= (is_shared ? BLUE : RED); side++) {
        const Bitboard own = goals[side] & ~goals[other_side(side)];
        add_zone_sign(rules, own ? own : goals[side],
                      is_shared ? "Each player" : side_name(side), "'s goal",
                      out);
    }
    for (Side side = BLUE; side <= RED; side++)
        add_zone_sign(rules, unusual_crowning_squares(spec, side),
                      side_name(side), "'s crown: a piece can be promoted here",
                      out);
    const Bitboard hostile = hostile_squares(spec);
    const Bitboard only_hostile = hostile & ~(goals[BLUE] | goals[RED]);
    add_zone_sign(rules, only_hostile ? only_hostile : hostile, "",
                  "Spikes: while empty, this square helps to trap a piece",
                  out);
}

void add_legend(const Rules *rules, Text *out) {
    const RuleSpec *spec = rules_spec(rules);
    text_add(out, "<ul class=\"legend\">\n");
    for (Side side = BLUE; side <= RED; side++)
        for (unsigned kind = 0; kind < (spec ? spec->kind_count : 1); kind++)
            add_army(rules, (Piece){side, kind}, out);
    if (rules_start(rules).walls || spec_makes_walls(spec)) {
        Text words = {0};
        text_addf(&words, "A wall%s",
                  spec_makes_walls(spec) ? ": keep plenty ready" : "");
        add_piece(spec, (Piece){.kind = WALL_KIND}, &words, out);
    }
    if (spec)
        add_zone_signs(rules, out);
    text_add(out, "</ul>\n");
}
