#include "ui/gallery/exhibit.h"

#include "base/files.h"
#include "base/paths.h"
#include "base/platform/system.h"
#include "base/unicode.h"
#include "grid/traits.h"
#include "referee/save/save.h"
#include "ui/board/board_painter.h"
#include "ui/gallery/family.h"
#include "ui/theme.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

/* Replaying a longer game would make the gallery stutter. */
enum { MOST_REPLAYED_BYTES = 32 * 1024 };

/* A picture is one action in for so many squares. */
enum { SQUARES_A_MOVE = 8, SQUARES_A_PLACEMENT = 3, LEAST_ACTIONS = 4 };

enum { PICTURE_SEED = 7, TRIES = 3, PIECE_LOOKS = 16 };

enum { RIM = 4, LEAST_SCORED_SIZE = 72 };

static const double DAY_SECONDS = 24 * 60 * 60;

static Text date_of(double moment) {
    Text date = {0};
    text_add_local_time(&date, moment);
    text_truncate(&date, strcspn(text_string(&date), ","));
    return date;
}

/* Appends "today" or "24 Dec", with the year if that is long ago. */
static void add_day(Text *out, double moment) {
    const double now = (double)time(NULL);
    Text day = date_of(moment), today = date_of(now);
    const char *words = text_string(&day), *year = strrchr(words, ' ');
    if (strcmp(words, text_string(&today)) == 0)
        text_add(out, "today");
    else if (year && now - moment < 300 * DAY_SECONDS)
        text_add_bytes(out, words, (size_t)(year - words));
    else
        text_add(out, words);
    text_free(&day);
    text_free(&today);
}

/* A board looks best when it is full, and busy in the middle. */
static int looks(const Position *position) {
    int sum = 0;
    for (Bitboard left = position->pieces[BLUE] | position->pieces[RED];
         left;) {
        const Square square = take_square(&left);
        sum += PIECE_LOOKS -
               abs(2 * column_of(square) + 1 - position->columns) -
               abs(2 * row_of(square) + 1 - position->rows);
    }
    return sum;
}

/* Makes the best-looking of a few random actions, but none that ends the game.
 */
static void advance(const Rules *rules, Position *position, Random *random) {
    const Position before = *position;
    int best = -1;
    for (int i = 0; i < TRIES; i++) {
        Position next = before;
        if (!is_over(rules_playout(rules, &next, NULL, random, 1).outcome) &&
            looks(&next) > best) {
            *position = next;
            best = looks(&next);
        }
    }
}

/* Many games start alike, or with nothing. A few actions in, none do. */
static Position telling_position(const Rules *rules) {
    Position position = rules_start(rules);
    const unsigned sorts = spec_sorts(rules_spec(rules));
    const int actions =
        position.columns * position.rows /
        (sorts & SORT_ARRIVAL ? (int)SQUARES_A_PLACEMENT : (int)SQUARES_A_MOVE);
    Random random = random_stream(PICTURE_SEED, sorts);
    for (int i = 0; i < actions || i < LEAST_ACTIONS; i++)
        advance(rules, &position, &random);
    return position;
}

static void replace(Text *text, const char *words) {
    text_truncate(text, 0);
    text_add_one_line(text, words);
}

static void describe_game(Exhibit *exhibit) {
    const Game *game = &exhibit->game;
    const RuleSpec *spec = game_spec(game, NULL);
    text_add_one_line(&exhibit->title, game_title(game));
    if (game_has_board(game))
        replace(&exhibit->about, rules_about(game->grid));
    text_add(&exhibit->about, exhibit->about.length > 0 ? " " : "");
    if (!game_has_board(game) || exhibit->about.length == 0)
        game_aim(game, BLUE, &exhibit->about);
    if (spec)
        exhibit->families = spec_families(spec);
    else if (game->dice > 0)
        exhibit->families = FAMILY_DICE;
    if (game_rules_file(game)) {
        text_addf(&exhibit->about, "\nFile: %s", path_name(exhibit->source));
        text_add(&exhibit->line, "Yours, edited ");
        add_day(&exhibit->line, path_facts(exhibit->source).modified);
    } else if (spec) {
        spec_gist(spec, &exhibit->line);
    } else if (game_is_plugin(game)) {
        text_add(&exhibit->line, "Rules written in C");
    } else {
        text_add(&exhibit->line,
                 game->dice > 1 ? "Push your luck" : "Dare with one die");
    }
}

static void describe_unread(Exhibit *exhibit, const char *line) {
    char *stem = path_stem(exhibit->source);
    text_add_one_line(&exhibit->title, stem);
    text_add(&exhibit->line, line);
    free(stem);
}

static void load_game(Exhibit *exhibit) {
    Game *game = &exhibit->game;
    Text error = {0};
    if (!game_load(exhibit->source, (Changes){0}, game, &error)) {
        text_free(&exhibit->problem);
        text_add_without_folder(&exhibit->problem, text_string(&error),
                                exhibit->source);
        if (!exhibit->is_read)
            describe_unread(exhibit, "Does not load");
    } else {
        exhibit->state = game->start;
        if (game_has_board(game))
            exhibit->state.grid = telling_position(game->grid);
        if (!exhibit->is_read)
            describe_game(exhibit);
    }
    text_free(&error);
}

static void tell_how_it_stands(const Record *record, Text *out) {
    const Result result = record_now(record)->outcome.result;
    const Side side =
        result == RESULT_NONE ? record_mover(record) : winner_of(result);
    const bool is_alone = record_people(record) == 1;
    const bool is_you = is_alone && record_is_person(record, side);
    if (result == RESULT_DRAW)
        text_add(out, "A draw");
    else if (result != RESULT_NONE && is_alone)
        text_add(out, is_you ? "You won" : "You lost");
    else if (is_you)
        text_add(out, "Your turn");
    else
        text_addf(out, result == RESULT_NONE ? "%s to play" : "%s won",
                  side_name(side));
}

static void tell_how_far(const Record *record, Text *out) {
    const State *state = &record_now(record)->state;
    size_t moves = 0;
    for (size_t step = 1; step <= record->length; step++)
        moves += action_is_move(record->steps[step].action);
    if (game_has_board(&record->game))
        text_addf(out, ", after %zu move%s.", moves, plural(moves));
    else
        text_addf(out, ". Blue has %d, and Red %d.", state->pig.scores[BLUE],
                  state->pig.scores[RED]);
}

static void describe_record(Exhibit *exhibit, const Record *record,
                            double modified) {
    text_add_one_line(&exhibit->title, game_title(&record->game));
    exhibit->is_finished = is_over(record_now(record)->outcome);
    if (exhibit->problem.length > 0)
        text_add(&exhibit->line, "Damaged");
    else
        tell_how_it_stands(record, &exhibit->line);
    text_add(&exhibit->line, ", ");
    add_day(&exhibit->line, modified);
    tell_how_it_stands(record, &exhibit->about);
    tell_how_far(record, &exhibit->about);
    for (Side side = BLUE; side <= RED; side++)
        text_addf(&exhibit->about, "\n%s: %s", side_name(side),
                  player_label(record->seats[side]).chars);
    text_add(&exhibit->about, "\nLast played ");
    text_add_local_time(&exhibit->about, modified);
}

static void load_saved_game(Exhibit *exhibit) {
    const PathFacts facts = path_facts(exhibit->source);
    const bool is_quick =
        facts.type == PATH_FILE && facts.size <= MOST_REPLAYED_BYTES;
    Record record = {0};
    Text error = {0};
    if (is_quick)
        save_read(exhibit->source, (Changes){0}, &record, &error);
    if (!exhibit->is_read)
        text_add_without_folder(&exhibit->problem, text_string(&error),
                                exhibit->source);
    if (record.steps) {
        exhibit->game = game_copy(&record.game);
        exhibit->state = record_now(&record)->state;
    }
    if (!exhibit->is_read && record.steps)
        describe_record(exhibit, &record, facts.modified);
    else if (!exhibit->is_read)
        describe_unread(exhibit, is_quick ? "Does not open" : "A long game");
    record_free(&record);
    text_free(&error);
}

bool exhibit_load(Exhibit *exhibit) {
    if (!exhibit->is_loaded && exhibit->kind == EXHIBIT_SAVED)
        load_saved_game(exhibit);
    else if (!exhibit->is_loaded && exhibit->kind != EXHIBIT_INVITATION)
        load_game(exhibit);
    exhibit->is_read = exhibit->is_loaded = true;
    return exhibit->game.type;
}

void exhibit_unload(Exhibit *exhibit) {
    if (exhibit->is_loaded)
        game_free(&exhibit->game);
    exhibit->is_loaded = false;
}

void exhibit_read(Exhibit *exhibit) {
    if (exhibit->is_read)
        return;
    exhibit_load(exhibit);
    exhibit_unload(exhibit);
}

void exhibit_free(Exhibit *exhibit) {
    game_free(&exhibit->game);
    free(exhibit->source);
    text_free(&exhibit->title);
    text_free(&exhibit->line);
    text_free(&exhibit->about);
    text_free(&exhibit->problem);
    *exhibit = (Exhibit){0};
}

static void draw_dice(Canvas *canvas, Rect room, const Exhibit *exhibit) {
    const size_t count = exhibit->game.dice;
    const int *scores = exhibit->state.pig.scores;
    const Point middle = rect_centre(room);
    const float side = room.width, apart = count > 1 ? side * 0.19F : 0;
    const float size = floorf(side * (count > 1 ? 0.33F : 0.42F));
    canvas_picture(canvas, "felt", rect_inset(room, RIM - 1), 1);
    canvas_outline(canvas, room, 2 * RIM, RIM, COLOUR_WOOD);
    canvas_die(canvas, (DiePose){{middle.x - apart, middle.y - apart * 0.45F},
                                 size,
                                 .face = 5,
                                 .spin = -0.25F});
    if (count > 1)
        canvas_die(canvas,
                   (DiePose){{middle.x + apart, middle.y + apart * 0.45F},
                             size,
                             .face = 3,
                             .spin = 0.17F});
    cut_bottom(&room, RIM);
    if (exhibit->kind == EXHIBIT_SAVED && side >= LEAST_SCORED_SIZE)
        draw_textf(canvas, cut_bottom(&room, side / 6), ALIGN_CENTRE,
                   bold_pen(floorf(side / 9), COLOUR_WHITE), "%d to %d",
                   scores[BLUE], scores[RED]);
}

static void draw_blank_board(Canvas *canvas, Rect room) {
    Rules *rules = rules_basic();
    BoardLayout layout = bare_board_layout(room, rules);
    layout.spec = NULL; /* so that it has no goals */
    draw_board(canvas, &layout);
    rules_release(rules);
}

static void draw_position(Canvas *canvas, Rect room, const Exhibit *exhibit) {
    const BoardLayout layout = bare_board_layout(room, exhibit->game.grid);
    draw_board(canvas, &layout);
    draw_pieces(canvas, &layout, &exhibit->state.grid);
    if (exhibit->game.dice > 0 && exhibit->kind != EXHIBIT_SAVED)
        canvas_die(canvas,
                   (DiePose){rect_centre(layout.squares),
                             floorf(room.width / 4),
                             .face = (uint8_t)exhibit->game.highest_face,
                             .spin = 0.3F});
}

void draw_exhibit(Canvas *canvas, Rect room, Exhibit *exhibit) {
    const float side = floorf(fminf(room.width, room.height));
    room = rect_around(rect_centre(room), side, side);
    if (exhibit->kind == EXHIBIT_INVITATION)
        draw_blank_board(canvas, room);
    else if (!exhibit_load(exhibit))
        canvas_picture(canvas, "page", rect_inset(room, side / 5), 1);
    else if (game_has_board(&exhibit->game))
        draw_position(canvas, room, exhibit);
    else
        draw_dice(canvas, room, exhibit);
}
