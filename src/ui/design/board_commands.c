#include "ui/design/board_commands.h"

#include "grid/file/change.h"
#include "grid/file/setting.h"
#include "grid/file/zones.h"
#include "grid/reshape.h"
#include "grid/symmetry.h"
#include "ui/design/key_words.h"

bool is_zone_of(const RuleSpec *spec, Setting setting) {
    const RuleKey *key = setting.key;
    if (!key || setting.index >= section_count(spec, key->section))
        return false;
    if (key->allowed.form == &FORM_START)
        return !spec->moves[setting.index].from_hand;
    return key->allowed.form && key->allowed.form->is_zone;
}

void list_zones(const RuleSpec *spec, ZoneList *list) {
    list->count = 0;
    for (Section section = SECTION_COUNT; section-- > 0;)
        for (size_t index = 0; index < section_count(spec, section); index++)
            for (const RuleKey *key = RULE_KEYS; key->name; key++)
                if (key->section == section &&
                    is_zone_of(spec, (Setting){key, index}))
                    list->zones[list->count++] = (Setting){key, index};
}

void name_zone(const RuleSpec *spec, Setting zone, Text *out) {
    text_add(out, key_label(zone.key));
    if (!SECTIONS[zone.key->section].most)
        return;
    text_add(out, " (");
    add_section_title(spec, zone.key->section, zone.index, out);
    text_add(out, ")");
}

static bool is_one_sided(const RuleKey *key) {
    return key->sides == FOR_BLUE || key->sides == FOR_RED;
}

Bitboard zone_squares(const Document *document, Setting zone) {
    return is_one_sided(zone.key)
               ? document_zone(document, zone, side_of_key(zone.key))
               : document_zone(document, zone, BLUE) |
                     document_zone(document, zone, RED);
}

static bool set_zone(Document *document, Setting zone, Bitboard wanted,
                     Text *why) {
    const Bitboard had = zone_squares(document, zone);
    wanted &= open_squares(&document_spec(document)->board);
    return (!(wanted & ~had) ||
            document_paint(document, zone, wanted & ~had, true, why)) &&
           (!(had & ~wanted) ||
            document_paint(document, zone, had & ~wanted, false, why));
}

/* A zone such as the far row follows the board by its name. */
static bool names_squares(const RuleSpec *spec, Setting zone) {
    Text line = {0};
    setting_write(spec, zone.index, zone.key, &line);
    const bool has_column = strpbrk(text_string(&line), "ABCDEFGH") != NULL;
    text_free(&line);
    return has_column;
}

/* A zone goes on beneath a wall, so that it has no gap beside one. One that is
 * nearly everywhere is known by its gaps, which must not grow. */
static Bitboard zone_resized(const Resizing *resizing, const BoardSpec *board,
                             Bitboard zone) {
    const Bitboard gaps = open_squares(board) & ~zone;
    return count_squares(gaps) < count_squares(zone)
               ? ~squares_resized(resizing, gaps)
               : squares_resized(resizing, zone | board->walls);
}

static bool is_one_set(const RuleSpec *spec, Setting zone) {
    return is_one_sided(zone.key) ||
           (zone.key->sides == FOR_GAME &&
            spec_zone(spec, zone.index, zone.key, BLUE) ==
                spec_zone(spec, zone.index, zone.key, RED));
}

/* A file may give by its squares a zone that has a name, such as the corners.
 * That shows when it ends up unlike `by_names`, and it is carried too. */
bool resize_board(Document *document, int columns, int rows, Text *why) {
    const RuleSpec before = *document_spec(document);
    const Resizing resizing = resizing_of(&before.board, columns, rows);
    const BoardSpec board = board_resized(&resizing, &before.board);
    RuleSpec by_names = before;
    spec_set_board(&by_names, &board, NULL);
    ZoneList list;
    list_zones(&before, &list);
    document_begin_step(document);
    bool is_done = document_set_board(document, &board, why);
    for (size_t i = 0; is_done && i < list.count; i++) {
        const Setting zone = list.zones[i];
        const Side side = side_of_key(zone.key);
        const Bitboard had = spec_zone(&before, zone.index, zone.key, side);
        if (is_one_set(&before, zone) &&
            (names_squares(&before, zone) ||
             document_zone(document, zone, side) !=
                 spec_zone(&by_names, zone.index, zone.key, side)))
            is_done =
                set_zone(document, zone,
                         zone_resized(&resizing, &before.board, had), why);
    }
    document_end_step(document);
    return is_done;
}

bool mirror_board(Document *document, Side model, unsigned symmetry,
                  Text *why) {
    const RuleSpec *spec = document_spec(document);
    const Position frame = empty_board(&spec->board);
    const BoardSpec board = board_mirrored(&spec->board, model, symmetry);
    const Bitboard goal =
        squares_image(&frame, spec->end.goals[model], symmetry);
    const Setting others = {key_of_side(key_named("goal"), other_side(model)),
                            0};
    document_begin_step(document);
    const bool is_done = document_set_board(document, &board, why) &&
                         (!goal || set_zone(document, others, goal, why));
    document_end_step(document);
    return is_done;
}

bool clear_board(Document *document, Text *why) {
    const BoardSpec *board = &document_spec(document)->board;
    return document_set_board(
        document, &(BoardSpec){.columns = board->columns, .rows = board->rows},
        why);
}
