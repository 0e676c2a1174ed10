#include "ui/design/design_bar.h"

#include "base/memory.h"
#include "referee/referee.h"
#include "ui/rulebook/publish.h"
#include "ui/rulebook/rulebook.h"
#include "ui/share/share_panel.h"
#include "ui/table/commands.h"
#include "ui/theme.h"
#include "ui/widgets/button.h"

#include <math.h>

enum {
    LEAST_ICONS_WIDTH = 900,
    LEAST_ROOMY_WIDTH = 1060,
    SIZE_NAME = 17,
    BUTTON_GAP = 4,
    TIGHT_TRIM = 13, /* off the width of each button */
    LEFT_BUTTONS = 2
};

void start_empty(void *context) {
    design_start_from_source(context, NULL);
}

static void start_copy(void *context) {
    if (design_path(context))
        design_start_copy(context);
}

static void start_listed(void *context, size_t index) {
    Design *design = context;
    if (index < design->starts.count)
        design_start_from_source(design, design->starts.entries[index].source);
}

/* A file of the user's is offered even if it does not load, to be mended. */
static void offer_start(Design *design, Menu *menu, size_t index,
                        bool starts_group) {
    const CatalogueEntry *entry = &design->starts.entries[index];
    Game game = {0};
    const bool loads = game_load(entry->source, (Changes){0}, &game, NULL);
    if (entry->is_users || (loads && game_spec(&game, NULL)))
        menu_add(menu,
                 (MenuItem){loads ? game_title(&game) : entry->name,
                            .shortcut = entry->is_users ? "yours" : "a copy",
                            .command = choice(start_listed, design, index),
                            .starts_group = starts_group});
    game_free(&game);
}

void open_starts(void *context) {
    Design *design = context;
    Menu *menu = menu_open(&design->page.table->menu, design_widgets(design));
    catalogue_free(&design->starts);
    design->starts = catalogue_list();
    menu_add(menu, (MenuItem){"An empty board",
                              .command = command(start_empty, design)});
    if (design_path(design))
        menu_add(menu, (MenuItem){"A copy of this game",
                                  .command = command(start_copy, design)});
    for (int is_users = 1; is_users >= 0; is_users--) {
        const size_t first = menu->count;
        for (size_t i = 0; i < design->starts.count; i++)
            if (design->starts.entries[i].is_users == is_users)
                offer_start(design, menu, i, menu->count == first);
    }
}

static void undo_change(void *context) {
    Design *design = context;
    Text why = {0};
    if (design->document && document_can_undo(design->document))
        document_undo(design->document, &why);
    design_tell(design, false, &why);
}

static void redo_change(void *context) {
    Design *design = context;
    Text why = {0};
    if (design->document && document_can_redo(design->document))
        document_redo(design->document, &why);
    design_tell(design, false, &why);
}

static void edit_as_text(void *context) {
    Design *design = context;
    Document *document = design->document;
    Text words = {0};
    const bool is_open = document && document_save(document, &words) &&
                         desk_edit_file(design->page.table->desk,
                                        document_path(document), &words);
    if (is_open)
        text_addf(&words,
                  "%s is open in your editor. Save it, and this page follows.",
                  document_path(document));
    design_follow_document(design, NULL);
    design_tell(design, is_open, &words);
}

static void open_rulebook(void *context) {
    Design *design = context;
    Text page = {0}, words = {0};
    game_rulebook(&design->game, &page);
    const bool is_open =
        publish_page(design->page.table->desk, game_title(&design->game),
                     "rulebook", &page, &words);
    design_tell(design, is_open, &words);
}

static void share(void *context) {
    const Design *design = context;
    share_panel_open(design->page.table->panels[PANEL_SHARE], &design->game);
}

/* Then there is nothing new to try, and the game is not begun again. */
static bool is_in_play(const Design *design) {
    const Record *live = referee_record();
    const char *path = design_path(design),
               *played = game_rules_file(&live->game);
    return !design->was_changed && !is_over(record_now(live)->outcome) &&
           games_play_alike(&design->game, &live->game) &&
           (!path || (played && strcmp(path, played) == 0));
}

static bool start_playing(const Design *design, Text *why) {
    const Game *game = &design->game;
    if (is_over(game->type->judge(game, &game->start, NULL)))
        return refuse(why, "The game is over before its first move. Give each "
                           "side a piece, and a way to move or place.");
    if (design_path(design))
        return document_save(design->document, why) &&
               referee_new(design_path(design), why);
    if (!game_has_board(game)) {
        referee_new_from(game, NULL);
        return true;
    }
    /* A position that was set up is this game's start, and not the rules'. */
    Game usual = game_copy(game);
    usual.start.grid = rules_start(game->grid);
    referee_new_from(&usual, &game->start);
    game_free(&usual);
    return true;
}

static void play_it(void *context) {
    Design *design = context;
    Text why = {0};
    if (is_in_play(design) || start_playing(design, &why))
        show_page(design->page.table, PAGE_GAME);
    design_tell(design, false, &why);
}

void run_design_shortcut(Design *design, const Input *input) {
    if (input->key == 'y' || (input->key == 'z' && input->shift))
        redo_change(design);
    else if (input->key == 'z')
        undo_change(design);
    else if (input->key == 'n')
        widgets_use(design_widgets(design), command(open_starts, design));
    else if (input->key == 'e')
        edit_as_text(design);
    else if (input->key == 'r')
        open_rulebook(design);
    else if (input->key == 'g')
        show_page(design->page.table, PAGE_GALLERY);
    else if (input->key == KEY_ENTER)
        play_it(design);
}

static const char *state_of(const Design *design) {
    if (!design->document)
        return "";
    if (document_is_gone(design->document))
        return "Deleted";
    if (design_has_errors(design))
        return "Has errors";
    return design_path(design) ? "Saved" : "Unchanged";
}

/* Cuts the name and the state off the left of `*row`. */
static void flow_name(const Design *design, Rect *row, float most_width,
                      bool is_roomy) {
    Canvas *canvas = design_widgets(design)->canvas;
    const char *name = game_title(&design->game), *state = state_of(design);
    const Pen name_pen =
        bold_pen(is_roomy ? SIZE_NAME : SIZE_BODY, COLOUR_TEXT);
    const Pen state_pen =
        regular_pen(is_roomy ? SIZE_SMALL : SIZE_CAPTION, COLOUR_DIM);
    const float name_width = canvas_text_width(canvas, name_pen, name) + MARGIN;
    const float state_width = canvas_text_width(canvas, state_pen, state) + GAP;
    Rect box = cut_left(
        row,
        ceilf(fminf(most_width, is_roomy ? name_width + state_width
                                         : fmaxf(name_width, state_width))));
    const Rect state_box = is_roomy ? cut_right(&box, state_width)
                                    : cut_bottom(&box, *state ? MARGIN : 0);
    canvas_text(canvas, box, ALIGN_LEFT, name_pen, name);
    canvas_text(canvas, state_box, ALIGN_LEFT, state_pen, state);
    canvas_fill(canvas, rect_around(rect_centre(cut_left(row, GAP)), 1, 24), 0,
                COLOUR_EDGE);
}

static float width_of(const Canvas *canvas, Button button, bool is_roomy) {
    return button_width(canvas, button) - (is_roomy ? 0 : (float)TIGHT_TRIM);
}

/* The first button goes before the name, and the next two after it. */
static void lay_out(Design *design, Rect row, Button *buttons, size_t count) {
    Widgets *widgets = design_widgets(design);
    const bool is_roomy = row.width >= LEAST_ROOMY_WIDTH;
    float widths = 0;
    for (size_t i = 0; i < count; i++) {
        if (row.width < LEAST_ICONS_WIDTH && i > 0 && i < count - 1)
            buttons[i].icon = ICON_NONE;
        widths += width_of(widgets->canvas, buttons[i], is_roomy) + BUTTON_GAP;
    }
    for (size_t i = 0; i < count; i++) {
        const float width = width_of(widgets->canvas, buttons[i], is_roomy);
        if (i == 1)
            flow_name(design, &row, row.width - widths - GAP, is_roomy);
        if (i == 1 + LEFT_BUTTONS)
            cut_left(&row, fmaxf(0, row.width + BUTTON_GAP - widths));
        draw_button(widgets, cut_left(&row, width), buttons[i]);
        cut_left(&row, BUTTON_GAP);
        widths -= width + BUTTON_GAP;
    }
}

void draw_design_bar(Design *design, Rect bar) {
    const Document *document = design->document;
    Button buttons[] = {
        {"Table", choice(show_page, design->page.table, PAGE_GAME),
         BUTTON_QUIET, .icon = ICON_BACK},
        {"Undo", command(undo_change, design), BUTTON_BARE,
         !document || !document_can_undo(document), .icon = ICON_UNDO},
        {"Redo", command(redo_change, design), BUTTON_BARE,
         !document || !document_can_redo(document), .icon = ICON_REDO},
        {"New", command(open_starts, design), BUTTON_BARE, .has_menu = true,
         .icon = ICON_PLUS},
        {"Edit as text", command(edit_as_text, design), BUTTON_BARE, !document,
         .icon = ICON_PENCIL},
        {"Rulebook", command(open_rulebook, design), BUTTON_BARE,
         .icon = ICON_BOOK},
        {"Share", command(share, design), BUTTON_BARE, .icon = ICON_SHARE},
        {"Play it", command(play_it, design), BUTTON_MAIN, .icon = ICON_PLAY}};
    canvas_fill(design_widgets(design)->canvas, bar, 0, COLOUR_CARD);
    Rect row = rect_around(rect_centre(bar), bar.width, CONTROL_HEIGHT);
    cut_left(&row, BUTTON_GAP);
    cut_right(&row, MARGIN);
    lay_out(design, row, buttons, COUNT_OF(buttons));
}
