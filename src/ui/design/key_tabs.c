#include "ui/design/key_tabs.h"

#include "base/memory.h"
#include "base/paths.h"
#include "grid/file/setting.h"
#include "ui/design/key_card.h"
#include "ui/design/key_sections.h"
#include "ui/design/move_pad.h"
#include "ui/theme.h"
#include "ui/widgets/icon.h"
#include "ui/widgets/scrolled_flow.h"
#include "ui/widgets/segments.h"

#include <stdlib.h>
#include <string.h>

enum {
    TAB_COUNT = 5,
    CARD_GAP = 10,
    FOOTER_HEIGHT = 24,
    ROOMY_HEIGHT = 300,
    ENDLESS = 1000000
};

static const char *const TAB_LABELS[TAB_COUNT] = {"Moves", "Pieces", "Turns",
                                                  "Winning", "About"};
static const Section TAB_SECTIONS[TAB_COUNT] = {
    SECTION_MOVE, SECTION_PIECE, SECTION_TURN, SECTION_END, SECTION_TOP};

/* Warnings of the game as a whole are mostly of how it ends. */
static const Section HOME_OF_WARNINGS = SECTION_END;

struct KeyTabs {
    KeyControls controls;
    size_t tab;
    bool had_errors; /* in the last frame */
    KeyCard cards[SECTION_COUNT][MAX_NAMED_SECTIONS];
};

KeyTabs *key_tabs_create(Document *document, Widgets *widgets, Menu *menu,
                         Command paint) {
    KeyTabs *tabs = allocate(1, sizeof *tabs);
    tabs->controls = (KeyControls){document, widgets, menu, .paint = paint};
    for (Section section = 0; section < SECTION_COUNT; section++)
        for (size_t i = 0; i < MAX_NAMED_SECTIONS; i++)
            tabs->cards[section][i].subject = (Subject){section, .index = i};
    return tabs;
}

void key_tabs_destroy(KeyTabs *tabs) {
    if (!tabs)
        return;
    for (Section section = 0; section < SECTION_COUNT; section++)
        for (size_t i = 0; i < MAX_NAMED_SECTIONS; i++)
            key_card_free(&tabs->cards[section][i]);
    key_notes_free(&tabs->controls.notes);
    key_choices_free(&tabs->controls.choices);
    free(tabs);
}

static void show_tab(void *context, size_t tab) {
    KeyTabs *tabs = context;
    tabs->tab = tab;
    tabs->controls.scroll.offset = 0;
}

static void flow_errors(const Document *document, Canvas *canvas, Rect *area) {
    if (!*document_errors(document))
        return;
    Text errors = {0};
    text_add_without_folder(&errors, document_errors(document),
                            document_path(document));
    flow_paragraph(
        canvas, area, bold_pen(SIZE_BODY, COLOUR_RED),
        "The file has errors. These are the last rules that worked.");
    flow_paragraph(canvas, area, regular_pen(SIZE_SMALL, COLOUR_TEXT),
                   text_string(&errors));
    cut_top(area, GAP);
    text_free(&errors);
}

static void draw_cards(KeyTabs *tabs, Rect area) {
    KeyControls *controls = &tabs->controls;
    const Section section = TAB_SECTIONS[tabs->tab];
    const bool shows_end = isinf(controls->scroll.offset);
    /* The bar lies in the margin, so the cards keep their width. */
    const float width = area.width;
    area.width += SCROLL_BAR_WIDTH;
    area = flow_begin(controls->widgets, &controls->scroll, area);
    area = (Rect){area.x, area.y, width, ENDLESS};
    flow_errors(controls->document, controls->widgets->canvas, &area);
    for (size_t i = 0; i < section_count(shown_spec(controls), section); i++) {
        flow_key_card(&tabs->cards[section][i], controls, &area);
        cut_top(&area, CARD_GAP);
    }
    if (section == HOME_OF_WARNINGS)
        flow_key_notes(controls, &area, (Subject){.section = SECTION_COUNT});
    if (SECTIONS[section].most)
        flow_add_buttons(controls, &area, section);
    flow_end(controls->widgets, area);
    if (shows_end)
        controls->scroll.offset = controls->scroll.content_height;
}

static void go_to_warning(void *context) {
    KeyTabs *tabs = context;
    const KeyNotes *notes = &tabs->controls.notes;
    if (notes->count == key_notes_have_refusal(notes))
        return;
    const Section section =
        notes->items[key_notes_have_refusal(notes)].subject.section;
    for (size_t tab = 0; tab < TAB_COUNT; tab++)
        if (TAB_SECTIONS[tab] ==
            (section == SECTION_COUNT ? HOME_OF_WARNINGS : section))
            tabs->tab = tab;
    tabs->controls.reveals = true;
}

static const char *help_for(Command control) {
    const char *help = key_help_for(control);
    return help ? help : move_pad_help_for(control);
}

/* What a key's help has in brackets is about the file. */
static void draw_help(const Widgets *widgets, Rect row) {
    const char *help = help_for(widgets->focused);
    help = help ? help : help_for(widgets->hovered);
    if (!help)
        return;
    const char *aside = strstr(help, " (");
    draw_textf(widgets->canvas, row, ALIGN_LEFT,
               regular_pen(SIZE_SMALL, COLOUR_DIM), "%.*s.",
               (int)(aside ? (size_t)(aside - help) : strlen(help)), help);
}

/* The first warning stays in sight, and leads to the control that it is about.
 * Without one, the line says what a control is for, where there is room. */
static void draw_footer(KeyTabs *tabs, Rect *area) {
    Widgets *widgets = tabs->controls.widgets;
    const KeyNotes *notes = &tabs->controls.notes;
    const size_t first = key_notes_have_refusal(notes);
    if (notes->count == first) {
        if (area->height >= ROOMY_HEIGHT)
            draw_help(widgets, cut_bottom(area, FOOTER_HEIGHT));
        return;
    }
    Rect row = cut_bottom(area, FOOTER_HEIGHT);
    draw_control_state(
        widgets->canvas, row, CONTROL_RADIUS,
        widgets_add(widgets, row, command(go_to_warning, tabs), true));
    draw_icon(widgets->canvas, ICON_WARNING,
              rect_centre(cut_left(&row, FOOTER_HEIGHT)), COLOUR_GOLD);
    draw_textf(widgets->canvas, row, ALIGN_LEFT,
               regular_pen(SIZE_SMALL, COLOUR_GOLD), "%zu warning%s: %s",
               notes->count - first, plural(notes->count - first),
               notes->items[first].words);
}

void key_tabs_draw(KeyTabs *tabs, Rect area) {
    KeyControls *controls = &tabs->controls;
    Widgets *widgets = controls->widgets;
    key_notes_update(&controls->notes, controls->document);
    const bool has_errors = *document_errors(controls->document);
    if (has_errors && !tabs->had_errors)
        controls->scroll.offset = 0;
    tabs->had_errors = has_errors;
    draw_segments(widgets, cut_top(&area, CONTROL_HEIGHT),
                  (Segments){TAB_LABELS, TAB_COUNT, tabs->tab,
                             choice(show_tab, tabs, 0), .are_tabs = true});
    cut_top(&area, CARD_GAP);
    draw_footer(tabs, &area);
    draw_cards(tabs, area);
    controls->reveals = false;
}

bool key_tabs_input(KeyTabs *tabs, const Input *input) {
    Widgets *widgets = tabs->controls.widgets;
    const bool is_typing =
        widgets_are_typing(widgets) &&
        (input->kind == INPUT_KEY || input->kind == INPUT_TEXT);
    return is_typing ? widgets_input(widgets, input)
                     : move_pad_input(&tabs->controls, input);
}

Setting key_tabs_zone(const KeyTabs *tabs) {
    return tabs->controls.zone;
}

bool key_tabs_are_checking(const KeyTabs *tabs) {
    return tabs->controls.notes.task != NULL;
}
