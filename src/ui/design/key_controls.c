#include "ui/design/key_controls.h"

#include "base/memory.h"
#include "grid/file/directions.h"
#include "grid/file/setting.h"
#include "grid/traits.h"
#include "ui/theme.h"
#include "ui/widgets/button.h"
#include "ui/widgets/text_field.h"

#include <stdlib.h>
#include <string.h>

enum { LONGEST_ZONE_WORDS = 24, CONTROL_PADDING = 9 };

static size_t number_of(Setting setting) {
    return setting.index * MAX_RULE_KEYS + (size_t)(setting.key - RULE_KEYS);
}

static Setting setting_numbered(size_t number) {
    return (Setting){&RULE_KEYS[number % MAX_RULE_KEYS],
                     number / MAX_RULE_KEYS};
}

static Subject subject_for(Setting setting) {
    return (Subject){setting.key->section, setting.index, setting.key};
}

const RuleSpec *shown_spec(const KeyControls *controls) {
    return document_spec(controls->document);
}

static bool exists(const KeyControls *controls, Setting setting) {
    return setting.index <
           section_count(shown_spec(controls), setting.key->section);
}

/* Returns the value for the caller to free(). In a placement, `for = any` is
 * the man alone. */
static char *shown_value(const KeyControls *controls, Setting setting) {
    const RuleSpec *spec = shown_spec(controls);
    if (setting.key == key_named("for") &&
        move_sorts(&spec->moves[setting.index]) & SORT_PLACE_PIECE &&
        spec->moves[setting.index].kinds == ANY_KIND)
        return copy_string(spec->kinds[MAN].name);
    return document_value(controls->document, setting);
}

void key_explain(KeyControls *controls, Subject subject, Text *why) {
    key_notes_refuse(&controls->notes, controls->document, subject,
                     text_string(why));
    controls->reveals = why->length > 0;
    text_free(why);
}

void key_apply(KeyControls *controls, Setting setting, const char *value) {
    Text why = {0};
    if (exists(controls, setting))
        document_set(controls->document, setting, value, &why);
    key_explain(controls, subject_for(setting), &why);
}

/* An edit from outside may have moved the sections while the menu was open. */
static bool is_menu_stale(KeyControls *controls) {
    if (controls->open_revision == document_revision(controls->document))
        return false;
    Text why = {0};
    refuse(&why, "The file changed while the menu was open. Choose again.");
    key_explain(controls, subject_for(controls->open), &why);
    return true;
}

static void pick(void *context, size_t index) {
    KeyControls *controls = context;
    if (!is_menu_stale(controls))
        key_apply(controls, controls->open,
                  controls->choices.items[index].value);
}

static void accept_text(void *context, size_t number, const char *text) {
    KeyControls *controls = context;
    const Setting setting = setting_numbered(number);
    key_apply(controls, setting, text);
    if (!key_is_free_text(setting.key))
        widgets_focus(controls->widgets, key_menu_command(controls, setting));
}

static void start_typing(void *context) {
    KeyControls *controls = context;
    widgets_focus(controls->widgets, text_command(accept_text, controls,
                                                  number_of(controls->open)));
}

static bool is_being_typed(const KeyControls *controls, Setting setting) {
    const Command *focused = &controls->widgets->focused;
    return focused->accept == accept_text &&
           focused->value == number_of(setting);
}

static void start_painting(void *context) {
    KeyControls *controls = context;
    if (is_menu_stale(controls))
        return;
    controls->zone = controls->open;
    command_run(controls->paint);
}

static void toggle_split(void *context) {
    KeyControls *controls = context;
    const Setting open = controls->open;
    const Setting both = {key_of_both(open.key), open.index};
    unsigned *split = &controls->split[both.key - RULE_KEYS];
    if (open.key == both.key) {
        *split |= 1U << open.index;
    } else if (!is_menu_stale(controls)) {
        char *value = document_value(controls->document, open);
        *split &= ~(1U << open.index);
        key_apply(controls, both, value);
        free(value);
    }
}

bool key_is_split(const KeyControls *controls, Setting setting) {
    return controls->split[setting.key - RULE_KEYS] >> setting.index & 1 ||
           !setting_is_stated(shown_spec(controls), setting.index, setting.key);
}

static void set_reach(void *context, size_t reach) {
    KeyControls *controls = context;
    controls->reach[controls->open.index] = (int)reach;
}

static void add_reaches(KeyControls *controls, Menu *menu) {
    static const struct {
        const char *label;
        size_t reach;
    } PADS[] = {{"Show steps only", 1},
                {"Show leaps too", 2},
                {"Show the longest leaps", GRID_SIZE - 1}};
    for (size_t i = 0; i < COUNT_OF(PADS); i++)
        menu_add(menu, (MenuItem){PADS[i].label,
                                  .command = choice(set_reach, controls,
                                                    PADS[i].reach),
                                  .starts_group = i == 0});
}

/* The ways to set a key other than by choosing a value. */
static void add_other_ways(KeyControls *controls, Menu *menu) {
    const RuleKey *key = controls->open.key;
    if (key->allowed.form && key->allowed.form->is_zone)
        menu_add(menu,
                 (MenuItem){"Paint on the board",
                            .command = command(start_painting, controls)});
    if (key->sides != FOR_GAME)
        menu_add(menu,
                 (MenuItem){key->sides == FOR_BOTH ? "Different for Red"
                                                   : "Same for both sides",
                            .command = command(toggle_split, controls)});
    if (!controls->choices.is_whole && key->allowed.form != &FORM_DIRECTIONS)
        menu_add(menu, (MenuItem){"Type it…",
                                  .command = command(start_typing, controls)});
}

static void open_menu(void *context, size_t number) {
    KeyControls *controls = context;
    const Setting setting = setting_numbered(number);
    if (!exists(controls, setting))
        return;
    char *value = shown_value(controls, setting);
    key_choices_free(&controls->choices);
    controls->choices = key_choices(shown_spec(controls), setting, value);
    controls->open = setting;
    controls->open_revision = document_revision(controls->document);
    Menu *menu = menu_open(controls->menu, controls->widgets);
    add_other_ways(controls, menu);
    for (size_t i = 0; i < controls->choices.count; i++) {
        const KeyChoice *item = &controls->choices.items[i];
        menu_add(menu,
                 (MenuItem){item->label, .command = choice(pick, controls, i),
                            .checked = item->is_in_force,
                            .starts_group = item->starts_group ||
                                            (i == 0 && menu->count > 0)});
    }
    if (setting.key->allowed.form == &FORM_DIRECTIONS)
        add_reaches(controls, menu);
    free(value);
}

Command key_menu_command(KeyControls *controls, Setting setting) {
    return choice(open_menu, controls, number_of(setting));
}

static bool is_switch(const RuleKey *key) {
    return key->allowed.form == &FORM_CHOICE &&
           keyword_find(key->allowed.words, "yes");
}

static void flip(void *context, size_t number) {
    KeyControls *controls = context;
    const Setting setting = setting_numbered(number);
    if (exists(controls, setting))
        key_apply(
            controls, setting,
            setting_has(shown_spec(controls), setting.index, setting.key, "yes")
                ? "no"
                : "yes");
}

const char *key_help_for(Command control) {
    if (control.choose != open_menu && control.choose != flip)
        return NULL;
    return setting_numbered(control.value).key->help;
}

static void add_face(const KeyControls *controls, Setting setting,
                     const char *value, Text *out) {
    const ValueForm *form = setting.key->allowed.form;
    add_plain_value(setting.key, value, out);
    /* Landing on an enemy is a capture too, under another key. */
    if (setting.key == key_named("captures") &&
        !strcmp(value, setting.key->usual) &&
        shown_spec(controls)->moves[setting.index].onto & HOLDS_ENEMY)
        text_add(out, " else");
    if (!form || !form->is_zone || out->length <= LONGEST_ZONE_WORDS)
        return;
    const size_t count = (size_t)count_squares(
        document_zone(controls->document, setting, side_of_key(setting.key)));
    text_truncate(out, 0);
    text_addf(out, "%zu square%s", count, plural(count));
}

static void draw_chooser(KeyControls *controls, Rect room, Setting setting,
                         const char *value) {
    Text face = {0};
    add_face(controls, setting, value, &face);
    Button button = {text_string(&face), key_menu_command(controls, setting),
                     .has_menu = !is_switch(setting.key), .size = SIZE_SMALL};
    if (!button.has_menu) {
        const bool is_on = !strcmp(value, "yes");
        button.command = choice(flip, controls, number_of(setting));
        button.style = is_on ? BUTTON_ON : BUTTON_PLAIN;
        button.icon = is_on ? ICON_TICK : ICON_CLOSE;
    }
    const float width = button_label_width(controls->widgets->canvas, button) +
                        2 * CONTROL_PADDING;
    draw_button(controls->widgets, cut_left(&room, width), button);
    text_free(&face);
}

void draw_key_label(Canvas *canvas, Rect *row, float width, const char *label) {
    row->height = KEY_CONTROL_HEIGHT;
    canvas_text(canvas, cut_left(row, width), ALIGN_LEFT,
                regular_pen(SIZE_SMALL, COLOUR_DIM), label);
}

void draw_key_row(KeyControls *controls, Rect row, float label_width,
                  Setting setting) {
    const RuleKey *key = setting.key;
    char *value = shown_value(controls, setting);
    draw_key_label(controls->widgets->canvas, &row, label_width,
                   key_label(key));
    if (key_is_free_text(key) || is_being_typed(controls, setting))
        draw_text_field(
            controls->widgets, row,
            (TextField){value,
                        text_command(accept_text, controls, number_of(setting)),
                        key->help});
    else
        draw_chooser(controls, row, setting, value);
    free(value);
}

static bool is_about(const KeyNote *note, Subject subject) {
    const Subject *own = &note->subject;
    return own->section == subject.section && own->index == subject.index &&
           own->key == subject.key;
}

void flow_key_notes(KeyControls *controls, Rect *area, Subject subject) {
    for (size_t i = 0; i < controls->notes.count; i++) {
        const KeyNote *note = &controls->notes.items[i];
        if (!is_about(note, subject))
            continue;
        const Pen pen = regular_pen(SIZE_SMALL, note->is_refusal ? COLOUR_RED
                                                                 : COLOUR_GOLD);
        Rect box = *area;
        const Rect sign = cut_left(&box, ICON_SIZE + GAP);
        draw_icon(controls->widgets->canvas,
                  note->is_refusal ? ICON_CLOSE : ICON_WARNING,
                  (Point){sign.x + ICON_SIZE / 2.0F,
                          sign.y + pen_line_height(pen) / 2},
                  pen.colour);
        const Rect used =
            cut_top(area, GAP + canvas_paragraph(controls->widgets->canvas, box,
                                                 ALIGN_LEFT, pen, note->words));
        if (i == 0)
            key_reveal(controls, used);
    }
}

void key_reveal(KeyControls *controls, Rect rect) {
    if (!controls->reveals)
        return;
    controls->reveals = false;
    scroll_reveal(&controls->scroll, rect);
    canvas_redraw_at(controls->widgets->canvas,
                     canvas_now(controls->widgets->canvas));
}
