#include "ui/table/grid/turn_status.h"

#include "grid/english/move_prose.h"
#include "grid/english/nouns.h"
#include "grid/notation.h"
#include "grid/traits.h"
#include "referee/flow.h"
#include "ui/table/coach/coach_card.h"
#include "ui/table/grid/duties.h"
#include "ui/table/grid/move_entry.h"
#include "ui/table/sidebar.h"

static void tell_of_follower(const RuleSpec *spec, const Position *position,
                             bool is_person, Text *out) {
    text_addf(
        out, "Now the %s: ", move_noun(&spec->moves[position->follower]).chars);
    describe_follower(spec, position, out);
    text_add(out, is_person ? ". Choose a marked square. " : ". ");
}

static void tell_of_captures(const Scene *scene, const TurnSpec *turn,
                             Text *out) {
    const Square chain = scene_state(scene)->grid.chain;
    const Duties *duties = duties_in(scene);
    const int ringed = count_squares(duties->capturers);
    if (chain != NO_SQUARE)
        text_addf(out, "The piece on %s %s. ", square_name(chain).chars,
                  turn->chain == CHAIN_REQUIRED ? "must capture again"
                                                : "may capture again, or pass");
    else if (duties->must_capture)
        text_addf(out, "%s must capture. %s",
                  scene_naming(scene, scene_mover(scene)).subject,
                  ringed == 0 ||
                          !record_is_person(scene->record, scene_mover(scene))
                      ? ""
                  : ringed == 1 ? "The ringed piece can. "
                                : "The ringed pieces can. ");
}

static void tell_of_moves_left(const TurnSpec *turn, const Position *position,
                               Text *out) {
    const unsigned moves = turn_length(turn, position);
    const unsigned left = moves - position->moves_made;
    if (moves > 1 || (moves > 0 && turn->moves_by_die))
        text_addf(out, "%u move%s left in this turn. ", left, plural(left));
}

static void tell_whose_turn(const Scene *scene, Text *out) {
    const Side mover = scene_mover(scene);
    const char *given = scene_given_name(scene, mover);
    const bool must_roll =
        rules_die(scene->record->game.grid) && !scene_state(scene)->grid.die;
    if (scene_addresses(scene, mover))
        text_addf(out, "Your %s%s%s", must_roll ? "roll" : "move",
                  given ? ", " : "", given ? given : "");
    else
        text_addf(out, "%s to %s", scene_name(scene, mover),
                  must_roll                      ? "roll"
                  : duties_in(scene)->must_place ? "place"
                                                 : "move");
}

void tell_grid_turn(const Scene *scene, Status *status) {
    const Game *game = &scene->record->game;
    const Position *position = &scene_state(scene)->grid;
    const RuleSpec *spec = rules_spec(game->grid);
    const Side mover = scene_mover(scene);
    /* Your own card tells only you what to do. */
    const Side told =
        scene_addresses(scene, other_side(mover)) ? other_side(mover) : mover;
    tell_whose_turn(scene, &status->headline);
    if (spec && told == mover) {
        tell_of_captures(scene, &spec->turn, &status->detail);
        if (position->follower)
            tell_of_follower(spec, position,
                             record_is_person(scene->record, mover),
                             &status->detail);
    }
    const bool has_duty = status->detail.length > 0;
    if (spec)
        tell_of_moves_left(&spec->turn, position, &status->detail);
    if (has_duty) { /* less the space after its last sentence */
        text_truncate(&status->detail, status->detail.length - 1);
    } else {
        game_aim(game, told, &status->detail);
        scene_rename(scene, &status->detail);
    }
}

static bool computer_is_thinking(const Table *table) {
    const Scene *live = &table->live;
    if (referee_due() != DUE_AUTOMATIC ||
        record_is_person(live->record, scene_mover(live)))
        return false;
    return !rules_die(table_game(table)->grid) || scene_state(live)->grid.die;
}

/* A person who waits for nothing still needs to be told what to do. */
static void tell_of_study(Text *detail) {
    Text words = {0};
    if (referee_due() == DUE_PERSON && !referee_hint_is_pending() &&
        detail->length > 0)
        text_addf(&words, "%s\n", text_string(detail));
    if (referee_tell_of_study(&words)) {
        text_truncate(detail, 0);
        text_add(detail, text_string(&words));
    }
    text_free(&words);
}

static void tell_of_copies(const Table *table, Text *detail) {
    const Square from = entry_piece(table);
    if (from == NO_SQUARE || !duties_in(&table->scene)->copies[from])
        return;
    text_truncate(detail, 0);
    text_add(detail, "A plus makes a copy of the piece. A dot moves it.");
}

Status grid_status(const Table *table) {
    Status status = table_status(table);
    if (table->stepping.looks_back) {
        coach_explain(table, &status.detail);
    } else if (!scene_is_rolling(&table->live) && computer_is_thinking(table)) {
        text_truncate(&status.headline, 0);
        text_addf(&status.headline, "%s is thinking…",
                  scene_name(&table->live, scene_mover(&table->live)));
    }
    tell_of_copies(table, &status.detail);
    if (!table->stepping.looks_back && !scene_is_over(&table->live))
        tell_of_study(&status.detail);
    return status;
}
