#include "ui/design/key_sections.h"

#include "base/memory.h"
#include "grid/file/change.h"
#include "grid/file/setting.h"
#include "grid/file/spelling.h"
#include "ui/theme.h"
#include "ui/widgets/button.h"
#include "ui/widgets/text_field.h"

#include <math.h>
#include <stdlib.h>

typedef enum { ADDS_MOVE, ADDS_PLACEMENT, ADDS_KIND, ADDS_COUNT } Addition;

static const char *const BUTTON_LABELS[ADDS_COUNT] = {
    "Add a move", "Add a placement", "Add a kind of piece"};

/* What a new section can start as. A value of NULL is the first move's. */
static const struct {
    Addition addition;
    const char *label, *detail;
    struct {
        const char *key, *value;
    } settings[4];
} PATTERNS[] = {
    {ADDS_MOVE, "Walk", "One square, to an empty one", {{"directions", NULL}}},
    {ADDS_MOVE,
     "Jump",
     "Over an enemy, which is captured",
     {{"directions", NULL},
      {"distance", "2"},
      {"over", "enemy"},
      {"captures", "jumped"}}},
    {ADDS_MOVE,
     "Leap",
     "Over a friend",
     {{"directions", NULL}, {"distance", "2"}, {"over", "own"}}},
    {ADDS_MOVE,
     "Take",
     "Onto an enemy, which is captured",
     {{"directions", NULL}, {"onto", "enemy"}}},
    {ADDS_MOVE,
     "Slide",
     "Any distance over empty squares",
     {{"directions", NULL}, {"distance", "any"}}},
    {ADDS_MOVE, "Gallop", "Like a knight in chess", {{"directions", "knight"}}},
    {ADDS_PLACEMENT,
     "Place",
     "A new piece on any empty square",
     {{"from", "hand"}}},
    {ADDS_PLACEMENT,
     "Drop",
     "A new piece that must rest on something",
     {{"from", "hand"}, {"needs", "support"}}},
    {ADDS_PLACEMENT,
     "Build",
     "A wall on any empty square",
     {{"from", "hand"}, {"puts", "wall"}}},
    {ADDS_KIND, .label = "King"},
    {ADDS_KIND, .label = "Queen"},
    {ADDS_KIND, .label = "Rook"},
    {ADDS_KIND, .label = "Bishop"},
    {ADDS_KIND, .label = "Knight"},
    {ADDS_KIND, .label = "Guard"},
    {ADDS_KIND, .label = "Scout"}};

static Section section_for(Addition addition) {
    return addition == ADDS_KIND ? SECTION_PIECE : SECTION_MOVE;
}

static void follow_pattern(RuleSpec *spec, size_t index, size_t pattern) {
    for (size_t i = 0;
         i < COUNT_OF(PATTERNS->settings) && PATTERNS[pattern].settings[i].key;
         i++) {
        const RuleKey *key = key_named(PATTERNS[pattern].settings[i].key);
        const char *value = PATTERNS[pattern].settings[i].value;
        char *first = setting_value(spec, 0, key, RULES_FORMAT);
        spec_set(spec, index, key, value ? value : first, NULL);
        free(first);
    }
}

static void add(void *context, size_t pattern) {
    KeyControls *controls = context;
    const Section section = section_for(PATTERNS[pattern].addition);
    RuleSpec spec = *shown_spec(controls);
    const size_t index = section_count(&spec, section);
    char *name = copy_string(PATTERNS[pattern].label);
    Text why = {0};
    if (spec_add_section(&spec, section, fold_section_name(name), &why)) {
        follow_pattern(&spec, index, pattern);
        document_change(controls->document, &spec, &why);
    }
    controls->scroll.offset = INFINITY;
    key_explain(controls, (Subject){section, .index = MAX_NAMED_SECTIONS},
                &why);
    free(name);
}

static void open_patterns(void *context, size_t addition) {
    KeyControls *controls = context;
    Menu *menu = menu_open(controls->menu, controls->widgets);
    for (size_t i = 0; i < COUNT_OF(PATTERNS); i++)
        if (PATTERNS[i].addition == addition)
            menu_add(menu, (MenuItem){PATTERNS[i].label, PATTERNS[i].detail,
                                      .command = choice(add, controls, i)});
}

void flow_add_buttons(KeyControls *controls, Rect *area, Section section) {
    Rect row = cut_top(area, CONTROL_HEIGHT);
    for (Addition addition = 0; addition < ADDS_COUNT; addition++) {
        const Button button = {BUTTON_LABELS[addition],
                               choice(open_patterns, controls, addition),
                               .icon = ICON_PLUS};
        if (section_for(addition) != section)
            continue;
        draw_button(
            controls->widgets,
            cut_left(&row, button_width(controls->widgets->canvas, button)),
            button);
        cut_left(&row, GAP);
    }
    cut_top(area, GAP);
    flow_key_notes(controls, area,
                   (Subject){section, .index = MAX_NAMED_SECTIONS});
}

static Subject subject_numbered(size_t number) {
    return (Subject){(Section)(number % SECTION_COUNT),
                     .index = number / SECTION_COUNT};
}

static void rename_section(void *context, size_t number, const char *name) {
    KeyControls *controls = context;
    const Subject subject = subject_numbered(number);
    RuleSpec spec = *shown_spec(controls);
    Text why = {0};
    if (subject.index < section_count(&spec, subject.section) &&
        spec_rename_section(&spec, subject.section, subject.index, name, &why))
        document_change(controls->document, &spec, &why);
    key_explain(controls, subject, &why);
}

static void remove_section(void *context, size_t number) {
    KeyControls *controls = context;
    const Subject subject = subject_numbered(number);
    RuleSpec spec = *shown_spec(controls);
    Text why = {0};
    if (subject.index < section_count(&spec, subject.section) &&
        spec_remove_section(&spec, subject.section, subject.index, &why))
        document_change(controls->document, &spec, &why);
    key_explain(controls, subject, &why);
}

static void switch_off(void *context) {
    key_apply(context, (Setting){key_named("side"), 0}, "none");
}

void draw_section_row(KeyControls *controls, Rect row, float label_width,
                      Subject subject) {
    const size_t number = subject.index * SECTION_COUNT + subject.section;
    Button button = {"Remove", choice(remove_section, controls, number),
                     .size = SIZE_SMALL};
    row.height = KEY_CONTROL_HEIGHT;
    if (subject.index == 0) {
        button.label = "Switch off";
        button.command = command(switch_off, controls);
        draw_button_at_right(controls->widgets, &row, button);
        return;
    }
    const Rect end =
        cut_right(&row, button_width(controls->widgets->canvas, button));
    Text title = {0};
    add_section_title(shown_spec(controls), subject.section, subject.index,
                      &title);
    cut_right(&row, GAP);
    draw_key_label(controls->widgets->canvas, &row, label_width, "Name");
    draw_text_field(
        controls->widgets, row,
        (TextField){text_string(&title),
                    .command = text_command(rename_section, controls, number)});
    draw_button(controls->widgets, end, button);
    text_free(&title);
}
