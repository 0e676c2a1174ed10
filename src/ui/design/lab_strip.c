#include "ui/design/lab_strip.h"

#include "base/memory.h"
#include "ui/design/findings_card.h"
#include "ui/design/gauges.h"
#include "ui/rulebook/publish.h"
#include "ui/theme.h"
#include "ui/widgets/button.h"
#include "ui/widgets/scrolled_flow.h"

#include <math.h>
#include <stdio.h>

enum {
    SIZE_HEADLINE = 16,
    HEADING_HEIGHT = 26,
    COLUMN_GAP = 26,
    LEAST_READING_WIDTH = 340,
    MOST_READING_WIDTH = 460,
    PROGRESS_WIDTH = 56
};

static const float READING_SHARE = 0.41F;

static const struct {
    const char *label, *detail;
    double effort;
} EFFORTS[] = {
    {"Light effort", "A quarter of the games: quick, but rough", 0.25},
    {"Usual effort", "Half a minute at most", 1},
    {"Great effort", "Four times the games, for a close call", 4}};

/* Work at another effort starts afresh; a deeper result is kept. */
static void choose_effort(void *context, size_t index) {
    Versions *versions = context;
    if (versions->effort != EFFORTS[index].effort)
        versions_pause(versions);
    versions->effort = EFFORTS[index].effort;
}

static void open_efforts(void *context) {
    Design *design = context;
    Menu *menu = menu_open(&design->page.table->menu, design_widgets(design));
    for (size_t i = 0; i < COUNT_OF(EFFORTS); i++)
        menu_add(menu,
                 (MenuItem){
                     EFFORTS[i].label, EFFORTS[i].detail,
                     .command = choice(choose_effort, &design->versions, i),
                     .checked = EFFORTS[i].effort == design->versions.effort});
}

static void open_report(void *context) {
    Design *design = context;
    const Checkup *checkup = design->versions.present->checkup;
    Text page = {0}, words = {0};
    if (!checkup)
        return;
    checkup_html(checkup, &page);
    const bool is_open =
        publish_page(design->page.table->desk, game_title(&design->game),
                     "report", &page, &words);
    design_tell(design, is_open, &words);
}

/* The mend is copied, since its version may be dropped to make room. */
static void try_mend(void *context, size_t index) {
    Design *design = context;
    const Mends *mends = design->versions.present->mends;
    if (!design->document || !mends || index >= mends->count)
        return;
    const Mend mend = mends->best[index];
    design_adopt(design, &mend.spec, mend.title);
}

static void show_versions(void *context) {
    Design *design = context;
    design->versions_panel.open = true;
}

static void flow_text(Canvas *canvas, Rect *row, Pen pen, const char *text) {
    canvas_text(canvas,
                cut_left(row, canvas_text_width(canvas, pen, text) + GAP),
                ALIGN_LEFT, pen, text);
}

static void draw_reading_heading(Design *design, Rect row) {
    Widgets *widgets = design_widgets(design);
    const Version *version = design->versions.present;
    const Reading *reading = &version->reading;
    Button effort = {.command = command(open_efforts, design),
                     .has_menu = true,
                     .size = SIZE_SMALL};
    for (size_t i = 0; i < COUNT_OF(EFFORTS); i++)
        if (EFFORTS[i].effort == design->versions.effort)
            effort.label = EFFORTS[i].label;
    draw_button_at_right(widgets, &row, effort);
    flow_text(widgets->canvas, &row, bold_pen(SIZE_CAPTION, COLOUR_DIM), "LAB");
    if (!version->has_reading)
        return;
    flow_text(widgets->canvas, &row,
              bold_pen(SIZE_SMALL - 1, grade_colour(reading)),
              grade_title(reading));
    if (reading->games > 0)
        draw_textf(widgets->canvas, row, ALIGN_RIGHT,
                   regular_pen(SIZE_SMALL, COLOUR_DIM), "%s game%s",
                   count_figure(reading->games).chars, plural(reading->games));
}

/* Returns why the lab does not run, or NULL. */
static const char *obstacle_of(const Design *design) {
    const Text *obstacle = &design->versions.present->obstacle;
    if (design_has_errors(design))
        return "The lab will go on once the file's errors are mended.";
    return obstacle->length > 0 ? text_string(obstacle) : NULL;
}

/* A long headline is set smaller, on two lines if there is room. */
static void draw_headline(const Design *design, Rect box) {
    Canvas *canvas = design_widgets(design)->canvas;
    const Version *version = design->versions.present;
    const char *text = version->has_reading  ? version->reading.headline
                       : obstacle_of(design) ? "The lab is at rest."
                                             : "Playing the first games…";
    Pen pen = bold_pen(SIZE_HEADLINE, version->has_reading
                                          ? grade_colour(&version->reading)
                                          : COLOUR_DIM);
    while (pen.size > SIZE_SMALL - 1 &&
           canvas_text_width(canvas, pen, text) > box.width)
        pen.size--;
    const float height = canvas_paragraph_height(canvas, box.width, pen, text);
    if (height > box.height + GAP)
        canvas_text(canvas, box, ALIGN_LEFT, pen, text);
    else
        canvas_paragraph(canvas,
                         rect_around(rect_centre(box), box.width, height),
                         ALIGN_LEFT, pen, text);
}

static void draw_reading_buttons(Design *design, Rect row) {
    Widgets *widgets = design_widgets(design);
    const Checkup *checkup = design->versions.present->checkup;
    const size_t first = first_example(checkup);
    const bool shows_flaw = !checkup || first < checkup->finding_count;
    const Button buttons[] = {{shows_flaw ? "Watch why" : "Watch a game",
                               choice(watch_example, design, first),
                               .disabled = !example_for(checkup, first),
                               .icon = ICON_PLAY},
                              {"Full report", command(open_report, design),
                               .disabled = !checkup, .icon = ICON_FLASK}};
    for (size_t i = 0; i < COUNT_OF(buttons); i++) {
        draw_button(widgets,
                    cut_left(&row, button_width(widgets->canvas, buttons[i])),
                    buttons[i]);
        cut_left(&row, GAP);
    }
    const Progress *progress = versions_progress(&design->versions);
    if (progress && !design->versions.job_is_search)
        draw_textf(widgets->canvas, row, ALIGN_RIGHT,
                   regular_pen(SIZE_SMALL, COLOUR_DIM), "%d%% done",
                   (int)(100 * progress->fraction));
}

static void draw_reading(Design *design, Rect area, bool is_roomy) {
    Canvas *canvas = design_widgets(design)->canvas;
    const Version *version = design->versions.present;
    const int rows = is_roomy ? 2 : 1;
    draw_reading_heading(design, cut_top(&area, HEADING_HEIGHT));
    draw_reading_buttons(
        design, cut_bottom(&area, is_roomy ? CONTROL_HEIGHT : HEADING_HEIGHT));
    cut_bottom(&area, is_roomy ? GAP / 2.0F : 0);
    draw_gauges(canvas, cut_bottom(&area, (float)(rows * GAUGE_HEIGHT)),
                version->has_reading ? &version->reading : NULL, rows);
    draw_headline(design, area);
}

/* Draws a mend at the top of `*area`, and moves that top below it. */
static void flow_mend(Design *design, Rect *area, size_t index, bool is_roomy) {
    Widgets *widgets = design_widgets(design);
    const Mend *mend = &design->versions.present->mends->best[index];
    const Button button = {"Try this", choice(try_mend, design, index),
                           .disabled = !design->document,
                           .size = is_roomy ? SIZE_BODY : SIZE_SMALL};
    const Pen title = regular_pen(button.size, COLOUR_TEXT);
    const Pen figures = regular_pen(button.size - 1, COLOUR_DIM);
    Rect words = *area;
    Rect place = cut_right(&words, button_width(widgets->canvas, button));
    Text summary = {0};
    cut_right(&words, GAP);
    if (!mend->is_confirmed && mend_works(mend))
        text_addf(&summary, "Blue wins about %.0f%%. ",
                  100 * mend->reading.won[BLUE]);
    mend_summarise(mend, &summary);
    flow_paragraph(widgets->canvas, &words, title, mend->title);
    flow_paragraph(widgets->canvas, &words, figures, text_string(&summary));
    text_free(&summary);
    place.height = words.y - place.y;
    draw_button(widgets,
                rect_around(rect_centre(place), place.width,
                            is_roomy ? CONTROL_HEIGHT : HEADING_HEIGHT),
                button);
    area->y = words.y;
}

static const char *word_on_mends(const Design *design) {
    const Version *version = design->versions.present;
    if (obstacle_of(design))
        return obstacle_of(design);
    if (!version->can_be_mended)
        return "The lab mends only rules files, from their usual start.";
    if (!version->checkup)
        return "Computer players are trying these rules out. If they find a "
               "flaw, the lab plays changes that might mend it, and lists the "
               "best here.";
    if (version->reading.grade == GRADE_SOUND)
        return "The lab found nothing to mend.";
    if (version->reading.grade == GRADE_UNDECIDED)
        return "This is too close to call. More effort may settle it.";
    return version->is_searched
               ? "None of the changes that the lab played mends this game."
               : "Looking for the smallest changes that mend this game…";
}

static void flow_mends(Design *design, Rect *area, bool is_roomy) {
    Canvas *canvas = design_widgets(design)->canvas;
    const Version *version = design->versions.present;
    const Mends *mends =
        version->reading.grade == GRADE_FLAWED ? version->mends : NULL;
    for (size_t i = 0; mends && i < mends->count; i++) {
        if (i > 0)
            area->y += is_roomy ? GAP : GAP / 2.0F;
        flow_mend(design, area, i, is_roomy);
    }
    if (mends && mends->count > 0)
        return;
    flow_paragraph(canvas, area,
                   regular_pen(is_roomy ? SIZE_BODY : SIZE_SMALL, COLOUR_TEXT),
                   word_on_mends(design));
    area->y += GAP / 2.0F;
    if (version->checkup)
        flow_paragraph(canvas, area, regular_pen(SIZE_SMALL, COLOUR_DIM),
                       version->reading.scrutiny);
}

static void draw_mends_heading(Design *design, Rect row) {
    Widgets *widgets = design_widgets(design);
    const Versions *versions = &design->versions;
    const Progress *progress = versions_progress(versions);
    const Pen pen = bold_pen(SIZE_CAPTION, COLOUR_DIM);
    const char *caption = "CHANGES THAT THE LAB HAS PLAYED";
    char label[32];
    snprintf(label, sizeof label, "Versions (%zu)", versions->count);
    if (design->document)
        draw_button_at_right(widgets, &row,
                             (Button){label, command(show_versions, design),
                                      .size = SIZE_SMALL});
    if (progress && versions->job_is_search)
        draw_share_bar(widgets->canvas,
                       rect_around(rect_centre(cut_right(&row, PROGRESS_WIDTH)),
                                   PROGRESS_WIDTH - GAP, 4),
                       progress->fraction, COLOUR_DIM);
    if (canvas_text_width(widgets->canvas, pen, caption) > row.width)
        caption = "CHANGES PLAYED";
    canvas_text(widgets->canvas, row, ALIGN_LEFT, pen, caption);
}

void draw_lab_strip(Design *design, Rect rect) {
    Widgets *widgets = design_widgets(design);
    const bool is_roomy = rect.height >= LAB_STRIP_HEIGHT;
    Rect area = draw_card(widgets->canvas, rect);
    draw_reading(design,
                 cut_left(&area, roundf(clamped(area.width * READING_SHARE,
                                                LEAST_READING_WIDTH,
                                                MOST_READING_WIDTH))),
                 is_roomy);
    cut_left(&area, is_roomy ? COLUMN_GAP : MARGIN);
    draw_mends_heading(design, cut_top(&area, HEADING_HEIGHT));
    cut_top(&area, GAP / 2.0F);
    Rect content = flow_begin(widgets, &design->mends_scroll, area);
    flow_mends(design, &content, is_roomy);
    flow_end(widgets, content);
}
