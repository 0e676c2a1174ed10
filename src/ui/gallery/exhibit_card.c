#include "ui/gallery/exhibit_card.h"

#include "base/memory.h"
#include "referee/referee.h"
#include "ui/board/diagram.h"
#include "ui/design/design.h"
#include "ui/panels/files_panel.h"
#include "ui/table/commands.h"
#include "ui/theme.h"
#include "ui/widgets/button.h"
#include "ui/widgets/segments.h"

#include <math.h>
#include <stdlib.h>

enum {
    PADDING = 16,
    LEAST_ROOMY_HEIGHT = 560,
    START_HEIGHT = 44,
    CAPTION_HEIGHT = 18,
    DIAGRAM_GAP = 12,
    DIAGRAM_TITLE_HEIGHT = 28,
    LEAST_PICTURE_SIZE = 100
};

static const char INVITATION[] =
    "Paint a board, choose how the pieces move, and the lab tells you whether "
    "it makes a good game.";

void exhibit_card_show(ExhibitCard *card, Exhibit *exhibit) {
    free(card->diagrams.items);
    *card = (ExhibitCard){.table = card->table, .exhibit = exhibit};
    if (!exhibit || !exhibit_load(exhibit) || exhibit->kind == EXHIBIT_SAVED)
        return;
    card->diagrams = game_diagrams(game_spec(&exhibit->game, NULL));
    for (PlayerKind level = PLAYER_EASY; level <= PLAYER_HARD; level++)
        card->standings[level - PLAYER_EASY] =
            standing_read(&exhibit->game, level);
}

static Settings *settings_of(const ExhibitCard *card) {
    return desk_settings(card->table->desk);
}

static Player chosen_player(const Settings *settings, GameKind kind,
                            Side side) {
    const bool is_person =
        settings->against == AGAINST_FRIEND ||
        (settings->against == AGAINST_COMPUTER && side == settings->side);
    return is_person ? (Player){PLAYER_HUMAN, 0}
                     : level_player(kind, settings->level);
}

/* The file is read afresh, in case it has changed since its picture was made.
 * A game that begins ends the gallery and its exhibits, so these use copies. */
static void play(ExhibitCard *card) {
    Exhibit *exhibit = card->exhibit;
    exhibit_unload(exhibit);
    if (!exhibit_load(exhibit)) {
        exhibit_card_show(card, exhibit);
        return;
    }
    Game game = game_copy(&exhibit->game);
    const Player seats[SIDE_COUNT] = {
        chosen_player(settings_of(card), game.kind, BLUE),
        chosen_player(settings_of(card), game.kind, RED)};
    referee_new_seated(&game, NULL, seats);
    game_free(&game);
}

static void resume(const ExhibitCard *card) {
    char *path = copy_string(card->exhibit->source);
    files_panel_drop(card->table->panels[PANEL_FILES], path);
    free(path);
}

static void design(void *context) {
    const ExhibitCard *card = context;
    if (!card->exhibit)
        return;
    char *source = copy_string(card->exhibit->source);
    design_open(card->table, *source ? source : NULL);
    free(source);
}

static void copy_basic(void *context) {
    const ExhibitCard *card = context;
    design_open(card->table, "basic");
}

/* Tells whether it is a saved game of which no part can be opened. */
static bool is_lost(Exhibit *exhibit) {
    return exhibit->kind == EXHIBIT_SAVED && !exhibit_load(exhibit) &&
           exhibit->problem.length > 0;
}

void exhibit_card_start(void *context) {
    ExhibitCard *card = context;
    if (!card->exhibit || is_lost(card->exhibit))
        return;
    if (card->exhibit->kind == EXHIBIT_SAVED)
        resume(card);
    else if (exhibit_load(card->exhibit))
        play(card);
    else
        design(card);
}

static void choose_opponent(void *context, size_t against) {
    settings_of(context)->against = (Against)against;
}

static void choose_level(void *context, size_t level) {
    settings_of(context)->level = (PlayerKind)level;
}

static void choose_side(void *context, size_t side) {
    settings_of(context)->side = (Side)side;
}

typedef struct {
    size_t columns;
    float size, height; /* of one diagram, and of them all */
} DiagramGrid;

static DiagramGrid diagram_grid(size_t count, size_t columns, float width) {
    const size_t rows = (count + columns - 1) / columns;
    const float size =
        floorf((width + DIAGRAM_GAP) / (float)columns) - DIAGRAM_GAP;
    return (DiagramGrid){columns, size,
                         (float)rows * (size + DIAGRAM_TITLE_HEIGHT)};
}

static void draw_diagrams(const ExhibitCard *card, Rect area,
                          DiagramGrid grid) {
    Canvas *canvas = card->table->widgets.canvas;
    const RuleSpec *spec = game_spec(&card->exhibit->game, NULL);
    const Pen pen = regular_pen(
        grid.columns > 2 ? SIZE_CAPTION + 1 : SIZE_SMALL, COLOUR_DIM);
    Rect row = area;
    for (size_t i = 0; i < card->diagrams.count; i++) {
        const MoveDiagram *diagram = &card->diagrams.items[i];
        if (i % grid.columns == 0)
            row = cut_top(&area, grid.size + DIAGRAM_TITLE_HEIGHT);
        Rect cell = cut_left(&row, grid.size);
        cut_left(&row, DIAGRAM_GAP);
        draw_move_diagram(canvas, cut_top(&cell, grid.size), spec, diagram,
                          material_for(spec));
        canvas_text(
            canvas,
            rect_inset(cut_top(&cell, LINE_HEIGHT + GAP / 2.0F), -GAP / 2.0F),
            ALIGN_CENTRE, pen, diagram->title.chars);
    }
}

static void add_words(const Exhibit *exhibit, Text *out) {
    if (exhibit->kind == EXHIBIT_INVITATION)
        text_add(out, INVITATION);
    text_add(out, text_string(&exhibit->problem));
    if (out->length > 0 && exhibit->about.length > 0)
        text_add(out, "\n\n");
    text_add(out, text_string(&exhibit->about));
}

/* The words, and below them the diagrams, or failing those the picture. */
static void draw_description(ExhibitCard *card, Rect area) {
    Widgets *widgets = &card->table->widgets;
    Canvas *canvas = widgets->canvas;
    Exhibit *exhibit = card->exhibit;
    const bool is_plain =
        exhibit->kind == EXHIBIT_SAVED || exhibit->problem.length;
    const Pen pen =
        regular_pen(SIZE_SMALL, is_plain ? COLOUR_TEXT : COLOUR_DIM);
    Text words = {0};
    add_words(exhibit, &words);
    const float width = area.width;
    const float text_height =
        canvas_paragraph_height(canvas, width, pen, text_string(&words)) +
        DIAGRAM_GAP;
    const float spare = area.height - text_height;
    DiagramGrid grid = diagram_grid(card->diagrams.count, 2, width);
    if (grid.height > spare + GAP)
        grid = diagram_grid(card->diagrams.count, 3, width);
    const float below = card->diagrams.count > 0
                            ? grid.height - GAP
                            : clamped(spare, LEAST_PICTURE_SIZE, width);
    area.width += SCROLL_BAR_WIDTH;
    Rect content =
        scroll_begin(widgets, &card->scroll, area, floorf(text_height + below));
    content.width = width;
    canvas_paragraph(canvas, cut_top(&content, text_height), ALIGN_LEFT, pen,
                     text_string(&words));
    if (card->diagrams.count > 0)
        draw_diagrams(card, content, grid);
    else if (exhibit->game.type || exhibit->kind == EXHIBIT_INVITATION)
        draw_exhibit(canvas, content, exhibit);
    scroll_end(widgets);
    text_free(&words);
}

/* Heights, which are less in a small window. */
typedef struct {
    float segments, gap;
} Spacing;

static float choices_height(Spacing spacing) {
    return 3 * (CAPTION_HEIGHT + spacing.segments + spacing.gap) + LINE_HEIGHT;
}

static void flow_choice(Widgets *widgets, Rect *area, Spacing spacing,
                        const char *caption, Segments segments) {
    Rect heading = cut_top(area, CAPTION_HEIGHT);
    heading.y -= 2;
    canvas_text(widgets->canvas, heading, ALIGN_LEFT,
                bold_pen(SIZE_CAPTION, COLOUR_DIM), caption);
    draw_segments(widgets, cut_top(area, spacing.segments), segments);
    cut_top(area, spacing.gap);
}

static void flow_level(ExhibitCard *card, Rect *area, Spacing spacing) {
    const char *const names[LEVEL_COUNT] = {level_name(PLAYER_EASY),
                                            level_name(PLAYER_MEDIUM),
                                            level_name(PLAYER_HARD)};
    flow_choice(&card->table->widgets, area, spacing, "LEVEL",
                (Segments){names, LEVEL_COUNT,
                           settings_of(card)->level - PLAYER_EASY,
                           .first = choice(choose_level, card, PLAYER_EASY)});
}

static void flow_standing(const ExhibitCard *card, Rect *area,
                          Spacing spacing) {
    const PlayerKind level = settings_of(card)->level;
    Text words = {0};
    standing_words(card->standings[level - PLAYER_EASY], level, &words);
    Rect line = cut_top(area, LINE_HEIGHT);
    line.y += 3 - spacing.gap;
    canvas_text(card->table->widgets.canvas, line, ALIGN_LEFT,
                regular_pen(SIZE_SMALL, COLOUR_DIM), text_string(&words));
    text_free(&words);
}

static void flow_side(ExhibitCard *card, Rect *area, Spacing spacing) {
    static const char *const SIDES[SIDE_COUNT][SIDE_COUNT] = {
        {"Blue, first", "Red"}, {"Blue", "Red, first"}};
    const Game *game = &card->exhibit->game;
    flow_choice(&card->table->widgets, area, spacing, "YOU PLAY",
                (Segments){SIDES[game_mover(game, &game->start)], SIDE_COUNT,
                           settings_of(card)->side,
                           .first = choice(choose_side, card, BLUE)});
}

/* They take the same room whatever is chosen, so that none moves from under the
 * pointer. */
static void draw_choices(ExhibitCard *card, Rect area, Spacing spacing) {
    static const char *const OPPONENTS[] = {"Computer", "A friend", "Watch"};
    Widgets *widgets = &card->table->widgets;
    const Against against = settings_of(card)->against;
    flow_choice(widgets, &area, spacing, "AGAINST",
                (Segments){OPPONENTS, COUNT_OF(OPPONENTS), against,
                           .first = choice(choose_opponent, card, 0)});
    if (against != AGAINST_FRIEND)
        flow_level(card, &area, spacing);
    if (against == AGAINST_COMPUTER) {
        flow_standing(card, &area, spacing);
        flow_side(card, &area, spacing);
        return;
    }
    canvas_paragraph(widgets->canvas, area, ALIGN_LEFT,
                     regular_pen(SIZE_SMALL, COLOUR_DIM),
                     against == AGAINST_WATCH
                         ? "The computer plays both sides."
                         : "Take turns at this table, or type your moves, each "
                           "in your own console.");
}

static const char *start_label(Exhibit *exhibit) {
    if (exhibit->kind == EXHIBIT_INVITATION)
        return "Start with an empty board";
    if (exhibit->kind == EXHIBIT_SAVED)
        return exhibit->is_finished ? "Look through it" : "Resume";
    return exhibit_load(exhibit) ? "Play" : "Mend it in Design";
}

static void draw_buttons(ExhibitCard *card, Rect row) {
    Widgets *widgets = &card->table->widgets;
    Exhibit *exhibit = card->exhibit;
    const Button change = {"Design", command(design, card),
                           .icon = ICON_PENCIL};
    const bool has_file = exhibit->kind != EXHIBIT_SAVED &&
                          exhibit_load(exhibit) &&
                          game_spec(&exhibit->game, NULL);
    Rect beside = cut_right(
        &row, has_file ? button_width(widgets->canvas, change) + GAP : 0);
    cut_left(&beside, GAP);
    draw_button(widgets, row,
                (Button){start_label(exhibit),
                         command(exhibit_card_start, card), BUTTON_MAIN,
                         .disabled = is_lost(exhibit), .size = SIZE_BODY + 1});
    if (has_file)
        draw_button(widgets, beside, change);
}

void exhibit_card_draw(ExhibitCard *card, Rect rect) {
    Widgets *widgets = &card->table->widgets;
    Exhibit *exhibit = card->exhibit;
    const bool is_roomy = rect.height >= LEAST_ROOMY_HEIGHT;
    const Spacing spacing = is_roomy ? (Spacing){36, 12} : (Spacing){28, 5};
    const float button_height = is_roomy ? START_HEIGHT : CONTROL_HEIGHT;
    draw_card(widgets->canvas, rect);
    Rect area = rect_inset(rect, is_roomy ? (float)PADDING : CARD_PADDING);
    const char *title = text_string(&exhibit->title);
    const Pen pen =
        pen_to_fit(widgets->canvas, bold_pen(SIZE_TITLE, COLOUR_TEXT),
                   SIZE_BODY, area.width, title);
    canvas_text(widgets->canvas, cut_top(&area, SIZE_TITLE + GAP), ALIGN_LEFT,
                pen, title);
    cut_top(&area, spacing.gap / 2);
    const Rect buttons = cut_bottom(&area, button_height);
    const bool invites = exhibit->kind == EXHIBIT_INVITATION;
    const bool plays = exhibit->kind != EXHIBIT_SAVED && exhibit_load(exhibit);
    Rect choices = cut_bottom(&area, plays     ? choices_height(spacing)
                                     : invites ? button_height + GAP
                                               : 0);
    cut_bottom(&area, spacing.gap);
    draw_description(card, area);
    if (plays)
        draw_choices(card, choices, spacing);
    else if (invites)
        draw_button(widgets, cut_top(&choices, button_height),
                    (Button){"Start with a copy of Basic",
                             .command = command(copy_basic, card)});
    draw_buttons(card, buttons);
}
