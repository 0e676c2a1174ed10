#include "ai/grid/solve/packing.h"

#include "grid/symmetry.h"
#include "grid/traits.h"

enum { WORD_BITS = 64, IDENTITY_ALONE = 1 };

#define AT(member) offsetof(Position, member)

static uint8_t bits_for(uint32_t most) {
    return most ? (uint8_t)(32 - __builtin_clz(most)) : 0;
}

static Bitboard plane_at(const Position *position, size_t offset) {
    Bitboard plane;
    memcpy(&plane, (const uint8_t *)position + offset, sizeof plane);
    return plane;
}

static void set_plane(Position *position, size_t offset, Bitboard plane) {
    memcpy((uint8_t *)position + offset, &plane, sizeof plane);
}

static void add_plane(Packing *packing, size_t offset) {
    packing->planes[packing->plane_count++] = (uint8_t)offset;
    set_plane(&packing->blank, offset, 0);
}

/* A field whose `most` is 0 never changes. */
static void add_field(Packing *packing, size_t offset, uint32_t most) {
    if (!most)
        return;
    packing->fields[packing->field_count++] =
        (PackedField){(uint8_t)offset, bits_for(most)};
    ((uint8_t *)&packing->blank)[offset] = 0;
}

static void add_pieces(Packing *packing, const RuleSpec *spec) {
    for (size_t digit = 0; (spec->kind_count - 1) >> digit; digit++)
        add_plane(packing, AT(kinds) + digit * sizeof(Bitboard));
    if (spec_makes_walls(spec))
        add_plane(packing, AT(walls));
    for (Side side = BLUE; side <= RED; side++)
        for (size_t kind = 0; kind < spec->kind_count; kind++)
            if (placed_kinds(spec, side) >> kind & 1 &&
                packing->blank.hands[side][kind] != ANY_HAND)
                add_field(packing, AT(hands) + (size_t)side * MAX_KINDS + kind,
                          ANY_HAND);
}

static void add_course_of_turn(Packing *packing, const RuleSpec *spec) {
    const TurnSpec *turn = &spec->turn;
    const bool has_followers = following_sections(spec);
    add_field(packing, AT(turn_number), last_turn_of(turn));
    add_field(packing, AT(moves_made), any_turn_is_long(turn) ? UINT8_MAX : 0);
    add_field(packing, AT(die), spec_uses_die(spec) ? turn->die : 0);
    add_field(packing, AT(chain), turn->chain != CHAIN_NO ? NO_SQUARE : 0);
    add_field(packing, AT(follower), has_followers ? MAX_MOVE_SECTIONS - 1 : 0);
    add_field(packing, AT(landed), has_followers ? SQUARE_COUNT - 1 : 0);
}

static uint8_t count_words(const Packing *packing) {
    unsigned bits = packing->quiet_bits + (unsigned)packing->plane_count *
                                              packing->blank.columns *
                                              packing->blank.rows;
    for (size_t i = 0; i < packing->field_count; i++)
        bits += packing->fields[i].bits;
    return (uint8_t)((bits + WORD_BITS - 1) / WORD_BITS);
}

Packing packing_for(const Rules *rules, const Position *start,
                    unsigned forgotten) {
    const RuleSpec *spec = rules_spec(rules);
    Packing packing = {.blank = *start, .symmetries = IDENTITY_ALONE};
    packing.blank.ending = ENDING_NONE;
    packing.blank.quiet_turns = packing.blank.turn_changed = 0;
    add_plane(&packing, AT(pieces));
    add_plane(&packing, AT(pieces) + sizeof(Bitboard));
    add_field(&packing, AT(mover), RED);
    add_field(&packing, AT(result), RESULT_DRAW);
    if (spec) {
        add_pieces(&packing, spec);
        add_course_of_turn(&packing, spec);
        if (!(forgotten & FORGET_QUIET_TURNS))
            packing.quiet_bits = bits_for(spec->end.quiet_turns);
        add_field(&packing, AT(turn_changed), packing.quiet_bits > 0);
    }
    if (forgotten & FORGET_ORIENTATION)
        packing.symmetries = (uint8_t)spec_symmetries(spec, false);
    packing.words = count_words(&packing);
    return packing;
}

bool packings_agree(const Packing *first, const Packing *second) {
    return memcmp(first, second, offsetof(Packing, words)) == 0;
}

/* Compares the image of `position` with `other`, in some fixed order. The first
 * plane nearly always decides. */
static int compare_image(const Packing *packing, const Position *position,
                         unsigned symmetry, const Position *other) {
    for (size_t i = 0; i < packing->plane_count; i++) {
        const Bitboard theirs = plane_at(other, packing->planes[i]);
        const Bitboard image = squares_image(
            position, plane_at(position, packing->planes[i]), symmetry);
        if (image != theirs)
            return image < theirs ? -1 : 1;
    }
    if (position->follower)
        return position_image(position, position->landed, symmetry) -
               other->landed;
    if (position->chain != NO_SQUARE)
        return position_image(position, position->chain, symmetry) -
               other->chain;
    return 0;
}

/* `image` is already some image of `position`. */
static void turn_into(const Packing *packing, const Position *position,
                      unsigned symmetry, Position *image) {
    for (size_t i = 0; i < packing->plane_count; i++)
        set_plane(image, packing->planes[i],
                  squares_image(position,
                                plane_at(position, packing->planes[i]),
                                symmetry));
    if (position->follower)
        image->landed = position_image(position, position->landed, symmetry);
    if (position->chain != NO_SQUARE)
        image->chain = position_image(position, position->chain, symmetry);
}

static Position first_image(const Packing *packing, const Position *position) {
    Position first = *position;
    for (unsigned rest = packing->symmetries & ~1U; rest; rest &= rest - 1) {
        const unsigned symmetry = (unsigned)__builtin_ctz(rest);
        if (compare_image(packing, position, symmetry, &first) < 0)
            turn_into(packing, position, symmetry, &first);
    }
    return first;
}

unsigned count_images(const Packing *packing, const Position *position) {
    unsigned symmetries = 1, keeping = 1;
    for (unsigned rest = packing->symmetries & ~1U; rest; rest &= rest - 1) {
        symmetries++;
        keeping += !compare_image(packing, position,
                                  (unsigned)__builtin_ctz(rest), position);
    }
    return symmetries / keeping;
}

/* Writes `value`, which fits `bits`, from bit `*at` on, and moves past it. */
static void put_bits(uint64_t *words, unsigned *at, uint64_t value,
                     unsigned bits) {
    const unsigned shift = *at % WORD_BITS;
    words[*at / WORD_BITS] |= value << shift;
    if (shift && shift + bits > WORD_BITS)
        words[*at / WORD_BITS + 1] = value >> (WORD_BITS - shift);
    *at += bits;
}

/* Reads at most 32 bits. */
static uint32_t take_bits(const uint64_t *words, unsigned *at, unsigned bits) {
    const unsigned shift = *at % WORD_BITS;
    uint64_t value = words[*at / WORD_BITS] >> shift;
    if (shift + bits > WORD_BITS)
        value |= words[*at / WORD_BITS + 1] << (WORD_BITS - shift);
    *at += bits;
    return (uint32_t)(value & (((uint64_t)1 << bits) - 1));
}

/* Closes the gaps that a narrow board leaves between its rows. */
static uint64_t squeezed(const Position *board, Bitboard plane) {
    if (board->columns == GRID_SIZE)
        return plane;
    uint64_t bits = 0;
    for (unsigned at = 0; plane; plane >>= GRID_SIZE, at += board->columns)
        bits |= (plane & UINT8_MAX) << at;
    return bits;
}

void pack(const Packing *packing, const Position *position, Packed *packed) {
    const Position image = first_image(packing, position);
    unsigned at = 0;
    *packed = (Packed){{0}};
    for (size_t i = 0; i < packing->plane_count; i++)
        put_bits(packed->words, &at,
                 squeezed(&image, plane_at(&image, packing->planes[i])),
                 (unsigned)image.columns * image.rows);
    for (size_t i = 0; i < packing->field_count; i++)
        put_bits(packed->words, &at,
                 ((const uint8_t *)&image)[packing->fields[i].offset],
                 packing->fields[i].bits);
    if (packing->quiet_bits)
        put_bits(packed->words, &at, image.quiet_turns, packing->quiet_bits);
}

Position unpack(const Packing *packing, const uint64_t *words) {
    Position position = packing->blank;
    unsigned at = 0;
    for (size_t i = 0; i < packing->plane_count; i++) {
        Bitboard plane = 0;
        for (int row = 0; row < position.rows; row++)
            plane |= (Bitboard)take_bits(words, &at, position.columns)
                     << square_at(0, row);
        set_plane(&position, packing->planes[i], plane);
    }
    for (size_t i = 0; i < packing->field_count; i++)
        ((uint8_t *)&position)[packing->fields[i].offset] =
            (uint8_t)take_bits(words, &at, packing->fields[i].bits);
    if (packing->quiet_bits)
        position.quiet_turns = take_bits(words, &at, packing->quiet_bits);
    return position;
}
