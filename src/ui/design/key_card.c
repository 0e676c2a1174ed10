#include "ui/design/key_card.h"

#include "grid/english/describe.h"
#include "grid/english/ending_prose.h"
#include "grid/english/move_prose.h"
#include "grid/file/directions.h"
#include "grid/file/setting.h"
#include "grid/traits.h"
#include "ui/board/diagram.h"
#include "ui/board/piece_painter.h"
#include "ui/design/key_sections.h"
#include "ui/design/move_pad.h"
#include "ui/theme.h"
#include "ui/widgets/button.h"

#include <math.h>
#include <stdlib.h>

enum {
    HEADER_HEIGHT = 24,
    DIAGRAM_SIZE = 96,
    SMALL_DIAGRAM_SIZE = 72,
    LEAST_ROWS_WIDTH = 200,
    LEAST_SENTENCE_WIDTH = 240,
    WIDE_CARD = 440
};

static const char *const TITLES[SECTION_COUNT] = {
    [SECTION_TOP] = "The game",
    [SECTION_TURN] = "Taking turns",
    [SECTION_END] = "How it ends"};

/* A card while it is being drawn. */
typedef struct {
    KeyCard *card;
    KeyControls *controls;
    const RuleSpec *spec;
    Section section;
    size_t index;
} Layout;

typedef struct {
    const RuleKey *keys[MAX_RULE_KEYS];
    size_t count;
} Keys;

void key_card_free(KeyCard *card) {
    text_free(&card->sentence);
    free(card->diagrams.items);
    card->diagrams = (MoveDiagrams){0};
}

static void describe(KeyCard *card, const Document *document) {
    const RuleSpec *spec = document_spec(document);
    const size_t index = card->subject.index;
    if (card->revision == document_revision(document))
        return;
    key_card_free(card);
    card->revision = document_revision(document);
    if (card->subject.section == SECTION_TURN)
        describe_turns(spec, &card->sentence);
    if (card->subject.section == SECTION_END)
        state_endings(spec, &card->sentence);
    if (card->subject.section != SECTION_MOVE)
        return;
    if (!move_is_used(&spec->moves[index])) {
        text_add(&card->sentence, "Switched off: neither side has this move.");
        return;
    }
    describe_section(spec, index, &card->sentence);
    add_move_diagrams(spec, index, &card->diagrams);
}

/* Tells whether another key leaves this one no meaning, as placing does. */
static bool is_moot(const Layout *layout, const RuleKey *key) {
    for (const RuleKey *other = RULE_KEYS; other->name; other++)
        for (const KeyLimit *no = other->takes_no; no && no->key; no++)
            if (no->when && !no->words && key_named(no->key) == key &&
                setting_has(layout->spec, layout->index, other, no->when))
                return true;
    return false;
}

static bool has_note(const Layout *layout, const RuleKey *key) {
    const KeyNotes *notes = &layout->controls->notes;
    for (size_t i = 0; i < notes->count; i++)
        if (notes->items[i].subject.key == key &&
            notes->items[i].subject.index == layout->index)
            return true;
    return false;
}

/* Of the keys that share a value, it is either the one for both or the two. The
 * man has no letter. */
static bool has_control(const Layout *layout, const RuleKey *key) {
    if (key->section != layout->section || is_moot(layout, key) ||
        (SECTIONS[key->section].most && layout->index == 0 && !key->usual))
        return false;
    return key->sides == FOR_GAME ||
           (key->sides != FOR_BOTH) ==
               key_is_split(layout->controls,
                            (Setting){key_of_both(key), layout->index});
}

static bool is_in_view(const Layout *layout, const RuleKey *key) {
    if (key->prominence == SHOWN_IF_USEFUL)
        return !key_of_both(key)->why_idle(layout->spec, layout->index);
    return key->prominence == SHOWN_ALWAYS;
}

/* A closed card still shows all that departs from the defaults. */
static bool is_on_front(const Layout *layout, const RuleKey *key) {
    if (is_in_view(layout, key) || layout->card->shows_more)
        return is_in_view(layout, key);
    return has_note(layout, key) || key->sides > FOR_BOTH ||
           (key->usual &&
            !setting_is_default(layout->spec, layout->index, key));
}

/* Where there is a pad, its menu is a second way to the directions. */
static Keys keys_of(const Layout *layout, bool on_front) {
    Keys found = {0};
    for (const RuleKey *key = RULE_KEYS; key->name; key++)
        if (has_control(layout, key) &&
            on_front == (key->allowed.form != &FORM_DIRECTIONS &&
                         is_on_front(layout, key)))
            found.keys[found.count++] = key;
    return found;
}

static float label_width(const Layout *layout, const Keys *keys) {
    const Pen pen = regular_pen(SIZE_SMALL, COLOUR_DIM);
    float width = 0;
    for (size_t i = 0; i < keys->count; i++)
        width =
            fmaxf(width, canvas_text_width(layout->controls->widgets->canvas,
                                           pen, key_label(keys->keys[i])));
    return ceilf(width) + MARGIN;
}

static void flow_notes(const Layout *layout, Rect *area, const RuleKey *key) {
    flow_key_notes(layout->controls, area,
                   (Subject){layout->section, layout->index, key});
}

/* A field shows one line, so a longer text is spelt out beneath it. */
static void flow_long_text(const Layout *layout, Rect *area, float indent,
                           const RuleKey *key) {
    Canvas *canvas = layout->controls->widgets->canvas;
    const Pen pen = regular_pen(SIZE_SMALL, COLOUR_DIM);
    char *text = setting_value(layout->spec, layout->index, key, RULES_FORMAT);
    Rect box = *area;
    cut_left(&box, indent);
    if (canvas_text_width(canvas, regular_pen(SIZE_BODY, COLOUR_TEXT), text) >
        box.width - 2 * GAP)
        cut_top(area,
                canvas_paragraph(canvas, box, ALIGN_LEFT, pen, text) + GAP);
    free(text);
}

/* Notes go under their row, unless the rows are in a narrow column. */
static void flow_rows(const Layout *layout, Rect *area, const Keys *keys,
                      size_t columns, bool has_notes) {
    const float width = label_width(layout, keys);
    for (size_t first = 0; first < keys->count; first += columns) {
        Rect row = cut_top(area, KEY_ROW_HEIGHT);
        const size_t end =
            first + columns < keys->count ? first + columns : keys->count;
        for (size_t i = first; i < end; i++) {
            Rect cell = cut_left(&row, area->width / (float)columns);
            cut_right(&cell, i + 1 < end ? GAP : 0);
            draw_key_row(layout->controls, cell, width,
                         (Setting){keys->keys[i], layout->index});
        }
        for (size_t i = first; has_notes && i < end; i++) {
            if (key_is_free_text(keys->keys[i]))
                flow_long_text(layout, area, width, keys->keys[i]);
            if (keys->keys[i]->allowed.form != &FORM_DIRECTIONS)
                flow_notes(layout, area, keys->keys[i]);
        }
    }
}

static void toggle_more(void *context) {
    KeyCard *card = context;
    card->shows_more = !card->shows_more;
}

/* Returns the room that is left beside the title. */
static Rect flow_header(const Layout *layout, Rect *area) {
    Canvas *canvas = layout->controls->widgets->canvas;
    Rect row = cut_top(area, HEADER_HEIGHT);
    const Button more = {layout->card->shows_more ? "Less" : "More",
                         command(toggle_more, layout->card), BUTTON_QUIET,
                         .has_menu = !layout->card->shows_more,
                         .size = SIZE_SMALL};
    draw_button(layout->controls->widgets,
                cut_right(&row, button_label_width(canvas, more) + MARGIN),
                more);
    if (layout->section == SECTION_PIECE) {
        draw_piece(canvas, layout->spec, (Piece){BLUE, (unsigned)layout->index},
                   rect_inset(cut_left(&row, HEADER_HEIGHT), -3), 1);
        cut_left(&row, GAP);
    }
    Text title = {0};
    if (SECTIONS[layout->section].most)
        add_section_title(layout->spec, layout->section, layout->index, &title);
    else
        text_add(&title, TITLES[layout->section]);
    const Pen pen = bold_pen(SIZE_BODY, COLOUR_TEXT);
    const float width = canvas_text_width(canvas, pen, text_string(&title));
    canvas_text(canvas, cut_left(&row, ceilf(width) + GAP), ALIGN_LEFT, pen,
                text_string(&title));
    text_free(&title);
    return row;
}

/* Cuts a column off the right of `*area`, and returns the height used. */
static float draw_diagram_at_right(const Layout *layout, Rect *area,
                                   size_t number, float size) {
    if (number >= layout->card->diagrams.count)
        return 0;
    Rect room = cut_right(area, size);
    room.height = size;
    cut_right(area, GAP);
    draw_move_diagram(layout->controls->widgets->canvas, room, layout->spec,
                      &layout->card->diagrams.items[number],
                      material_for(layout->spec));
    return size + GAP / 2.0F;
}

/* It comes after the controls, which must not move as it grows and shrinks, and
 * has beside it as many of the other diagrams as leave it room. */
static void flow_sentence(const Layout *layout, Rect *area, Rect beside_title) {
    Canvas *canvas = layout->controls->widgets->canvas;
    const Pen pen = regular_pen(SIZE_SMALL, COLOUR_DIM);
    const char *sentence = text_string(&layout->card->sentence);
    const size_t first = area->width >= WIDE_CARD;
    size_t end = layout->card->diagrams.count;
    Rect box = *area;
    if (first && end <= first && !strchr(sentence, '\n') &&
        canvas_text_width(canvas, pen, sentence) < beside_title.width) {
        canvas_text(canvas, beside_title, ALIGN_LEFT, pen, sentence);
        return;
    }
    float diagram = 0;
    while (end > first + 1 &&
           (float)(end - first) * (SMALL_DIAGRAM_SIZE + GAP) >
               box.width - LEAST_SENTENCE_WIDTH)
        end--;
    for (; end > first; end--)
        diagram =
            draw_diagram_at_right(layout, &box, end - 1, SMALL_DIAGRAM_SIZE);
    cut_top(area, fmaxf(diagram, canvas_paragraph(canvas, box, ALIGN_LEFT, pen,
                                                  sentence) +
                                     GAP / 2.0F));
}

static void flow_move(const Layout *layout, Rect *area, const Keys *keys) {
    const RuleKey *directions = key_named("directions");
    const bool has_pad = !is_moot(layout, directions);
    Rect rows = *area;
    float height = 0;
    if (area->width >= WIDE_CARD)
        height = draw_diagram_at_right(layout, &rows, 0, DIAGRAM_SIZE);
    if (has_pad) {
        const float size = move_pad_size(layout->controls, layout->index);
        draw_move_pad(layout->controls, (Point){rows.x, rows.y}, layout->index);
        height = fmaxf(height, size + KEY_ROW_HEIGHT - KEY_CONTROL_HEIGHT);
        if (rows.width - size - MARGIN < LEAST_ROWS_WIDTH)
            cut_top(&rows, height);
        else
            cut_left(&rows, size + MARGIN);
    }
    flow_rows(layout, &rows, keys, 1, false);
    cut_top(area, fmaxf(height, rows.y - area->y));
    if (has_pad)
        flow_notes(layout, area, directions);
    for (size_t i = 0; i < keys->count; i++)
        flow_notes(layout, area, keys->keys[i]);
}

static void flow_more(const Layout *layout, Rect *area, size_t columns) {
    const Keys keys = keys_of(layout, false);
    const Rect gap = cut_top(area, MARGIN);
    canvas_fill(layout->controls->widgets->canvas,
                (Rect){gap.x, gap.y + 3, gap.width, 1}, 0, COLOUR_CONTROL);
    flow_rows(layout, area, &keys, columns, true);
    if (layout->index > 0 || layout->section == SECTION_MOVE)
        draw_section_row(layout->controls, cut_top(area, KEY_ROW_HEIGHT),
                         label_width(layout, &keys), layout->card->subject);
}

static void flow_inside(KeyCard *card, KeyControls *controls, Rect *area) {
    const Layout layout = {card, controls, shown_spec(controls),
                           card->subject.section, card->subject.index};
    const size_t columns =
        area->width >= WIDE_CARD && layout.section != SECTION_TOP ? 2 : 1;
    const Keys front = keys_of(&layout, true);
    describe(card, controls->document);
    const Rect beside_title = flow_header(&layout, area);
    cut_top(area, GAP / 2.0F);
    if (layout.section == SECTION_MOVE)
        flow_move(&layout, area, &front);
    else
        flow_rows(&layout, area, &front, columns, true);
    if (card->sentence.length > 0)
        flow_sentence(&layout, area, beside_title);
    if (card->shows_more)
        flow_more(&layout, area, columns);
    flow_notes(&layout, area, NULL);
}

/* Its height is known once it is drawn. */
void flow_key_card(KeyCard *card, KeyControls *controls, Rect *area) {
    Canvas *canvas = controls->widgets->canvas;
    draw_card(canvas, (Rect){area->x, area->y, area->width, card->height});
    Rect inside = {area->x + CARD_PADDING, area->y + GAP,
                   area->width - 2 * CARD_PADDING, area->height};
    flow_inside(card, controls, &inside);
    const Rect used = cut_top(area, inside.y - area->y + GAP);
    if (fabsf(used.height - card->height) >= 1)
        canvas_redraw_at(canvas, canvas_now(canvas));
    card->height = used.height;
}
