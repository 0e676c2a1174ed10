#include "ui/design/design.h"

#include "base/memory.h"
#include "base/paths.h"
#include "referee/referee.h"
#include "ui/design/design_bar.h"
#include "ui/design/findings_card.h"
#include "ui/design/lab_strip.h"
#include "ui/design/versions_panel.h"
#include "ui/table/commands.h"
#include "ui/theme.h"

#include <math.h>

enum {
    LEAST_ROOMY_HEIGHT = 640,
    TIGHT_MARGIN = 9,
    LEAST_BOARD_WIDTH = 272,
    MOST_TABS_WIDTH = 820,
    MOST_NOTE_HEIGHT = 110
};

static const float MOST_BOARD_SHARE = 0.45F;

/* The table's word that it has reloaded a file would replace news of it. */
static const double RELOADING_SECONDS = 1;

static double tick(Page *page, double now) {
    Design *design = (Design *)page;
    Text *news = &design->news;
    if (news->length == 0)
        design->news_at = now + RELOADING_SECONDS;
    double wait = drawer_poll(&design->drawer, now, news);
    if (design->document)
        wait = fmin(wait, document_poll(design->document, now, news));
    if (news->length > 0 && now >= design->news_at &&
        page->table->page != PAGE_DESIGN) {
        referee_tell(EVENT_PROBLEM, text_string(news));
        text_free(news);
    }
    return now + wait;
}

static void catch_up(Design *design, Canvas *canvas) {
    const double now = canvas_now(canvas);
    design_follow_document(design, NULL);
    design_tell(design, true, &design->news);
    const bool is_gone = design->document && document_is_gone(design->document);
    if (is_gone && !design->was_gone)
        banner_showf(&design->note, BANNER_NEWS,
                     "%s was moved or deleted. %s writes it again.",
                     path_name(design_path(design)),
                     design_has_errors(design) ? "Edit as text"
                                               : "The next change");
    design->was_gone = is_gone;
    /* Neither a broken file nor half a stroke is a game to examine. */
    if (design_has_errors(design))
        versions_pause(&design->versions);
    else if (!design->board.is_stroking)
        canvas_redraw_at(canvas, versions_poll(&design->versions, now));
}

static void draw_opening(Canvas *canvas, Rect room, const Game *game) {
    Record record = record_start(game, NULL, 0);
    const Scene scene = scene_at(&record, 0, &(Motion){0}, canvas_now(canvas));
    screen_for(game->kind)->draw_watched(canvas, room, &scene);
    record_free(&record);
}

static void draw_stage(Design *design, Rect room, float row_height) {
    Widgets *widgets = design_widgets(design);
    if (!design->document && !design->example.desk) {
        draw_opening(widgets->canvas, room, &design->game);
        return;
    }
    const Rect row = cut_bottom(&room, row_height);
    cut_bottom(&room, GAP);
    if (design->example.desk) {
        const Rules *rules = design->example.record.game.grid;
        const BoardLayout layout = design->document
                                       ? design_layout(room, rules)
                                       : board_layout(room, rules, false);
        example_draw(&design->example, widgets, &layout, row);
    } else {
        board_editor_draw(&design->board, room, row);
    }
}

/* It lies at the bottom, so that nothing moves under the pointer as it comes
 * and goes. Its height is known once it is drawn. */
static void draw_note(Design *design, Rect place) {
    Widgets *widgets = design_widgets(design);
    Rect rest = {place.x, place.y + GAP, place.width, 2 * MOST_NOTE_HEIGHT};
    flow_banner(widgets, &rest, &design->note, MOST_NOTE_HEIGHT, (Command){0});
    const float height = rest.y - place.y - GAP;
    if (fabsf(height - design->note_height) >= 1)
        canvas_redraw_at(widgets->canvas, canvas_now(widgets->canvas));
    design->note_height = height;
}

static void draw(Page *page, Rect window) {
    Design *design = (Design *)page;
    const bool is_roomy = window.height >= LEAST_ROOMY_HEIGHT;
    const float gap = is_roomy ? MARGIN : TIGHT_MARGIN;
    const float tools = is_roomy ? TOOL_ROW_HEIGHT : TIGHT_TOOL_ROW_HEIGHT;
    const float strip = is_roomy ? LAB_STRIP_HEIGHT : TIGHT_LAB_STRIP_HEIGHT;
    catch_up(design, design_widgets(design)->canvas);
    draw_design_bar(design, cut_top(&window, DESIGN_BAR_HEIGHT));
    Rect area = rect_inset(window, gap);
    const float board = floorf(
        fmaxf(LEAST_BOARD_WIDTH, fminf(area.height - strip - tools - 2 * GAP,
                                       area.width * MOST_BOARD_SHARE)));
    area = rect_around(rect_centre(area),
                       fminf(area.width, board + gap + MOST_TABS_WIDTH),
                       area.height);
    const Rect lab = cut_bottom(&area, strip);
    cut_bottom(&area, GAP);
    draw_stage(design, cut_left(&area, board), tools);
    cut_left(&area, gap);
    const Rect note = cut_bottom(&area, design->note_height);
    if (design->document && !design->example.desk)
        key_tabs_draw(design->tabs, area);
    else
        draw_findings_card(design, area);
    draw_lab_strip(design, lab);
    draw_note(design, note);
    if (design->versions_panel.open)
        panel_draw(&design->versions_panel, design_widgets(design));
}

static void press_key(Design *design, const Input *input) {
    if (input->key == KEY_ESCAPE && design->example.desk)
        example_close(&design->example);
    else if (input->key == KEY_ESCAPE)
        show_page(design->page.table, PAGE_GAME);
    else if (design->example.desk)
        example_key(&design->example, input->key);
}

static bool editors_input(Design *design, const Input *input) {
    return design->document && !design->example.desk &&
           (key_tabs_input(design->tabs, input) ||
            board_editor_input(&design->board, input));
}

static void handle_input(Page *page, const Input *input) {
    Design *design = (Design *)page;
    Widgets *widgets = design_widgets(design);
    const bool is_key = input->kind == INPUT_KEY;
    const bool is_shortcut =
        is_key && input->control && !widgets_are_typing(widgets);
    if (design->versions_panel.open) {
        panel_input(&design->versions_panel, widgets, input);
    } else if (is_shortcut) {
        board_editor_let_go(&design->board);
        run_design_shortcut(design, input);
    } else if (!editors_input(design, input) &&
               !widgets_input(widgets, input) && is_key) {
        press_key(design, input);
    }
}

/* A browser or an editor can fail after it has started. */
static void observe(void *context, const Event *event) {
    Design *design = context;
    if (event->kind == EVENT_PROBLEM &&
        design->page.table->page == PAGE_DESIGN && !design_has_errors(design))
        banner_show(&design->note, BANNER_REFUSAL, event->text);
}

static bool is_about_live_game(const Design *design) {
    const Game *live = &referee_record()->game;
    const char *played = game_rules_file(live);
    const char *path = design_path(design);
    if (path)
        return design->live_revision == referee_rules_revision() ||
               (played && strcmp(path, played) == 0);
    return design->game.type && !played &&
           (design->document || !game_spec(live, NULL)) &&
           strcmp(game_title(&design->game), game_title(live)) == 0 &&
           games_play_alike(&design->game, live);
}

/* What a text editor changed meanwhile is in the live game too, and so is no
 * reason to begin that again. */
static void enter(Page *page) {
    Design *design = (Design *)page;
    if (design->is_chosen)
        design->is_chosen = false;
    else if (!is_about_live_game(design))
        design_start_from(design, &referee_record()->game);
    design_follow_document(design, NULL);
    design->was_changed = false;
}

static void leave(Page *page) {
    Design *design = (Design *)page;
    board_editor_let_go(&design->board);
    example_close(&design->example);
    versions_pause(&design->versions);
    banner_hide(&design->note);
    design->versions_panel.open = false;
    design->live_revision = referee_rules_revision();
}

static void release(Page *page) {
    Design *design = (Design *)page;
    observers_detach(observe, design);
    design_close(design);
    drawer_free(&design->drawer);
    text_free(&design->news);
    versions_free(&design->versions);
    catalogue_free(&design->starts);
}

Page *design_create(Table *table) {
    Design *design = allocate(1, sizeof *design);
    design->page =
        (Page){table, draw, handle_input, enter, leave, release, tick};
    design->versions.effort = 1;
    design->versions_panel = versions_panel(design);
    observers_attach(observe, design);
    return &design->page;
}

static void show_chosen(Design *design) {
    Table *table = design->page.table;
    design->is_chosen = design->game.type && table->page != PAGE_DESIGN;
    show_page(table, PAGE_DESIGN);
}

void design_open(Table *table, const char *source) {
    Design *design = (Design *)table->pages[PAGE_DESIGN];
    design_start_from_source(design, source);
    show_chosen(design);
}

void design_examine(Table *table, const Position *start) {
    Design *design = (Design *)table->pages[PAGE_DESIGN];
    Game game = game_copy(&referee_record()->game);
    game.start.grid = *start;
    if (design->document || !design->game.type ||
        !games_play_alike(&design->game, &game))
        design_take_game(design, &game);
    game_free(&game);
    show_chosen(design);
}
