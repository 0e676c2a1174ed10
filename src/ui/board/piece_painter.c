#include "ui/board/piece_painter.h"

#include "base/memory.h"
#include "base/words.h"
#include "ui/theme.h"

#include <math.h>

static const Colour LETTER_INK = {0xff, 0xf0, 0xbe, 0xff};

/* How much of its picture a piece covers, and how much a letter does. */
static const float PIECE_SHARE = 0.76F, LETTER_SHARE = 0.4F;

/* The kinds that have a picture, which goes on a bare piece, or mount. */
static const char *const EMBLEMS[] = {"king", "queen", "rook", "bishop",
                                      "knight"};

/* For each side, a man and a mount; then the same in high contrast. */
static const char *const DISCS[2][SIDE_COUNT][2] = {
    {{"blue", "blue-mount"}, {"red", "red-mount"}},
    {{"stark-blue", "stark-blue-mount"}, {"stark-red", "stark-red-mount"}}};

Piece piece_on(const Position *position, Square square) {
    if (has_square(position->walls, square))
        return (Piece){BLUE, WALL_KIND};
    return (Piece){has_square(position->pieces[RED], square) ? RED : BLUE,
                   position_kind(position, square)};
}

static void draw_emblem(Canvas *canvas, const PieceSpec *kind, Rect rect,
                        float opacity) {
    for (size_t i = 0; i < COUNT_OF(EMBLEMS); i++)
        if (same_word(kind->name, EMBLEMS[i])) {
            canvas_picture(canvas, EMBLEMS[i], rect, opacity);
            return;
        }
    /* A letter cannot turn with its piece, so it fades. */
    const float facing = clamped(2 * rect.width / rect.height - 1, 0, 1);
    canvas_text(canvas, rect, ALIGN_CENTRE,
                bold_pen(roundf(rect.height * LETTER_SHARE),
                         faded(LETTER_INK, opacity * facing)),
                (const char[]){kind->letter, '\0'});
}

void draw_piece(Canvas *canvas, const RuleSpec *spec, Piece piece, Rect rect,
                float opacity) {
    const bool is_stark = theme_in_force() == THEME_CONTRAST;
    if (piece.kind == WALL_KIND) {
        canvas_picture(canvas, is_stark ? "stark-wall" : "wall", rect, opacity);
        return;
    }
    const bool has_emblem = piece.kind != MAN && spec;
    canvas_picture(canvas, DISCS[is_stark][piece.side][has_emblem], rect,
                   opacity);
    if (has_emblem)
        draw_emblem(canvas, &spec->kinds[piece.kind], rect, opacity);
}

void draw_token(Canvas *canvas, Side side, Point centre, float size) {
    const float whole = roundf(size / PIECE_SHARE);
    draw_piece(canvas, NULL, (Piece){side, MAN},
               rect_around(centre, whole, whole), 1);
}
