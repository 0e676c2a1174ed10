#include "lab/report/html.h"

#include "base/memory.h"
#include "base/unicode.h"
#include "base/words.h"
#include "grid/english/describe.h"
#include "grid/notation.h"

#include <stdlib.h>
#include <string.h>

enum { LONGEST_SHOWN_GAME = 1000 };

void html_text(Text *out, const char *string) {
    static const char specials[] = "&<>\"'";
    static const char *const entities[] = {"&amp;", "&lt;", "&gt;", "&quot;",
                                           "&#39;"};
    Text printable = {0};
    text_add_printable(&printable, string);
    for (const char *next = text_string(&printable); *next; next++) {
        const char *special = strchr(specials, *next);
        if (special)
            text_add(out, entities[special - specials]);
        else
            text_add_bytes(out, next, 1);
    }
    text_free(&printable);
}

void html_element(Text *out, const char *tag, const char *class_name,
                  const char *string) {
    text_addf(out, "<%s", tag);
    if (class_name)
        text_addf(out, " class=\"%s\"", class_name);
    text_add(out, ">");
    html_text(out, string);
    text_addf(out, "</%s>\n", tag);
}

void html_head(Text *out, const char *title, const char *sort,
               const char *style, const char *also_allowed) {
    text_addf(out,
              "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n"
              "<meta charset=\"utf-8\">\n<meta name=\"viewport\" "
              "content=\"width=device-width, initial-scale=1\">\n"
              "<meta http-equiv=\"Content-Security-Policy\" content=\""
              "default-src 'none'; img-src data:; style-src 'unsafe-inline'; "
              "script-src 'unsafe-inline'%s\">\n"
              "<link rel=\"icon\" href=\"data:,\">\n<title>",
              also_allowed);
    html_text(out, title);
    text_addf(out, " - %s</title>\n<style>\n%s</style>\n</head>\n", sort,
              style);
}

void html_open(Text *out, const char *title, const char *sort,
               const char *style) {
    html_head(out, title, sort, embedded_find(REPORT_PARTS, style), "");
    text_add(out, "<body>\n<main>\n");
}

void html_paragraphs(Text *out, const char *lines) {
    char *copy = copy_string(lines), *rest = copy;
    for (const char *line; (line = next_piece(&rest, '\n'));) {
        const char *heading = after_prefix(line, "# ");
        if (*line)
            html_element(out, heading ? "h4" : "p", NULL,
                         heading ? heading : line);
    }
    free(copy);
}

void html_table(Text *out, FigureTable *table) {
    if (figure_table_has_rows(table)) {
        text_addf(out, "<section class=\"card columns-%zu\">\n",
                  table->columns);
        html_element(out, "h3", NULL, table->title);
        text_add(out, "<div class=\"scroll\"><table>\n");
        for (size_t i = 0; i < table->count; i++) {
            const size_t column = i % table->columns;
            text_add(out, column == 0 ? "<tr>" : "");
            html_element(out, i < table->columns ? "th" : "td", NULL,
                         table->cells[i]);
            text_add(out, column + 1 == table->columns ? "</tr>\n" : "");
        }
        text_add(out, "</table></div>\n");
        if (table->note.length)
            html_element(out, "p", "note", text_string(&table->note));
        text_add(out, "</section>\n");
    }
    figure_table_free(table);
}

/* A kind's letter follows its side's in lower case, to tell it from a square.
 */
static void write_board(Text *out, const Rules *rules,
                        const Position *position) {
    for (Bitboard rest = position_area(position); rest;) {
        const Square square = take_square(&rest);
        const unsigned kind = position_kind(position, square);
        text_addf(out, "%c", position_symbol(position, square));
        if (kind != MAN)
            text_addf(out, "%c",
                      rules_spec(rules)->kinds[kind].letter - 'A' + 'a');
    }
}

static void write_hand(Text *out, const Rules *rules, const Position *position,
                       Side side) {
    for (unsigned kind = 0; kind < MAX_KINDS; kind++) {
        if (!position->hands[side][kind])
            continue;
        text_add(out, side == BLUE ? " B" : " R");
        if (kind != MAN)
            text_addf(out, "%c",
                      rules_spec(rules)->kinds[kind].letter - 'A' + 'a');
        if (position->hands[side][kind] != ANY_HAND)
            text_addf(out, "%d", position->hands[side][kind]);
    }
}

/* A line for each position, such as " B3 Bk1 R", where no number is no end. */
static void write_hands(Text *out, const GridGame *game, size_t shown) {
    if (!position_hand(game->positions, BLUE) &&
        !position_hand(game->positions, RED))
        return;
    text_add(out, " data-hands=\"");
    for (size_t i = 0; i <= shown; i++) {
        write_hand(out, game->rules, &game->positions[i], BLUE);
        write_hand(out, game->rules, &game->positions[i], RED);
        text_add(out, i < shown ? "\n" : "\"");
    }
}

static void write_goals(Text *out, const Rules *rules) {
    const RuleSpec *spec = rules_spec(rules);
    for (Side side = BLUE; spec && side <= RED; side++) {
        text_addf(out, " data-%s-goal=\"", side_word(side));
        for (Bitboard goal = spec->end.goals[side]; goal;)
            text_addf(out, "%s ", square_name(take_square(&goal)).chars);
        text_add(out, "\"");
    }
}

static void write_ending(Text *out, const GridGame *game, size_t shown) {
    const Outcome outcome = game->outcome;
    Text words = {0};
    if (shown < game->length || !is_over(outcome)) {
        text_addf(&words, "Still no winner after %zu actions.", shown);
    } else {
        if (outcome.result == RESULT_DRAW)
            text_add(&words, "A draw. ");
        else
            text_addf(&words, "%s wins. ",
                      side_name(winner_of(outcome.result)));
        describe_ending(game->rules, grid_game_position(game), outcome, &words);
    }
    html_element(out, "figcaption", NULL, text_string(&words));
    text_free(&words);
}

/* The page carries every board, so that its script needs no rules. */
void html_game(Text *out, const GridGame *game, size_t moment) {
    const size_t shown =
        game->length < LONGEST_SHOWN_GAME ? game->length : LONGEST_SHOWN_GAME;
    text_addf(out,
              "<figure class=\"game\" data-columns=\"%d\" data-moment=\"%zu\"",
              game->positions[0].columns, moment < shown ? moment : shown);
    write_hands(out, game, shown);
    write_goals(out, game->rules);
    text_add(out, " data-steps=\"");
    write_board(out, game->rules, &game->positions[0]);
    for (size_t i = 0; i < shown; i++) {
        text_add(out, "\n");
        write_board(out, game->rules, &game->positions[i + 1]);
        text_addf(out, " %s %s", side_name(position_mover(&game->positions[i])),
                  grid_action_name(game->actions[i]).chars);
    }
    text_add(out, "\">\n");
    write_ending(out, game, shown);
    text_add(out, "</figure>\n");
}
