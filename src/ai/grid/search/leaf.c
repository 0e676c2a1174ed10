#include "ai/grid/search/leaf.h"

#include "ai/grid/knowledge/evaluate.h"

/* The asker would rather play on than draw from a level position. */
enum { CONTEMPT = 30, GUARD_BONUS = 250 };

uint64_t position_key(const Search *search, const Position *position) {
    const RuleSpec *spec = search->knowledge->spec;
    const uint64_t quiet_turns =
        spec && spec->end.quiet_turns
            ? (uint64_t)position->quiet_turns << 1 | position->turn_changed
            : 0;
    const uint64_t turn =
        (uint64_t)position->mover | (uint64_t)position->moves_made << 1 |
        (uint64_t)position->die << 9 | (uint64_t)position->chain << 12 |
        (uint64_t)position->turn_number << 20 | quiet_turns << 28;
    return scramble(scramble(position->pieces[BLUE] + scramble(turn)) +
                    position->pieces[RED]);
}

static int draw_score(const Search *search, const Position *position) {
    if (search->question->guards)
        return 0;
    return position_mover(position) == search->asker ? -CONTEMPT : CONTEMPT;
}

bool is_settled(const Search *search, const Node *node, int *score) {
    const Position *position = node->position;
    const Side mover = position_mover(position);
    const Result result = rules_judge(search->rules, position, NULL).result;
    /* Whoever could bring a position back once can do so again, so that counts
     * as a draw, with or without a rule that says so. */
    if (result == RESULT_DRAW ||
        (result == RESULT_NONE && search->knowledge->can_repeat &&
         position_starts_turn(position) &&
         past_occurrences(&search->question->game->past, position) > 0))
        *score = draw_score(search, position);
    else if (result != RESULT_NONE)
        *score = (result == win_for(mover) ? 1 : -1) * (SCORE_WIN - node->ply);
    else if (position->chain == NO_SQUARE &&
             can_score(search->knowledge, position, mover))
        *score = SCORE_WIN - node->ply - 1;
    else
        return false;
    return true;
}

static int guard_bonus(const Search *search, const Position *position) {
    const Side guard = search->asker;
    const Bitboard posts = search->knowledge->sides[other_side(guard)].goal;
    const Position *root = grid_game_position(search->question->game);
    const int gained = count_squares(position->pieces[guard] & posts) -
                       count_squares(root->pieces[guard] & posts);
    return GUARD_BONUS * (position_mover(position) == guard ? gained : -gained);
}

int guess_score(const Search *search, const Position *position) {
    if (search->knowledge->is_blind)
        return 0;
    int score = evaluate(search->knowledge, position);
    if (search->question->guards)
        score += guard_bonus(search, position);
    /* The noise belongs to the board, so a second look sees the same. */
    const int noise = search->question->noise;
    const uint64_t bits = scramble(position->pieces[BLUE] * (search->salt | 1) +
                                   position->pieces[RED] + search->salt);
    return as_guess(score - noise +
                    (int)((bits >> 32) * (uint64_t)(2 * noise + 1) >> 32));
}

bool is_threatened(const Search *search, const Position *position) {
    const Knowledge *knowledge = search->knowledge;
    return can_score(knowledge, position,
                     other_side(position_mover(position))) &&
           !roll_is_due(knowledge, position) &&
           moves_left(knowledge, position) == 1;
}
