#include "ui/design/gauges.h"

#include "ui/theme.h"
#include "ui/widgets/icon.h"

#include <math.h>
#include <stdio.h>

enum {
    GAUGE_COUNT = 4,
    BAR_HEIGHT = 6,
    COLUMN_GAP = 18,
    LEAST_ROOMY_WIDTH = 130
};

typedef struct {
    const char *label;
    double value; /* negative if it is not known */
    double most;  /* 0 for a share, which is written as a percentage */
    FindingKind fault;
} Gauge;

const char *grade_title(const Reading *reading) {
    static const char *const TITLES[] = {[GRADE_UNDECIDED] = "Undecided",
                                         [GRADE_FLAWED] = "Flawed",
                                         [GRADE_SOUND] = "Sound"};
    return reading->is_provisional ? "Provisional" : TITLES[reading->grade];
}

Colour grade_colour(const Reading *reading) {
    if (reading->grade == GRADE_UNDECIDED)
        return COLOUR_TEXT;
    return reading->grade == GRADE_SOUND ? COLOUR_GREEN : COLOUR_GOLD;
}

/* Games that do not finish vouch for no other figure. */
static Colour bar_colour(const Reading *reading, FindingKind fault) {
    if (has_finding(reading->findings, fault))
        return COLOUR_GOLD;
    const bool is_unsure = reading->is_provisional ||
                           has_finding(reading->doubts, fault) ||
                           has_finding(reading->findings, FINDING_STALLS);
    return is_unsure ? COLOUR_DIM : COLOUR_GREEN;
}

static void draw_gauge(Canvas *canvas, Rect rect, Gauge gauge,
                       const Reading *reading) {
    const bool is_at_fault = has_finding(reading->findings, gauge.fault);
    const bool is_roomy = rect.width >= LEAST_ROOMY_WIDTH;
    const float size = is_roomy ? SIZE_SMALL : SIZE_CAPTION;
    const Pen pen = is_at_fault ? bold_pen(size, COLOUR_GOLD)
                                : regular_pen(size, COLOUR_TEXT);
    char figure[32] = "–";
    if (gauge.value >= 0)
        snprintf(figure, sizeof figure, gauge.most > 0 ? "%.0f" : "%.0f%%",
                 gauge.value * (gauge.most > 0 ? 1 : 100));
    Rect words = cut_top(&rect, LINE_HEIGHT);
    canvas_text(canvas,
                cut_right(&words, canvas_text_width(canvas, pen, figure) + 1),
                ALIGN_RIGHT, pen, figure);
    if (is_at_fault && is_roomy)
        draw_icon(canvas, ICON_WARNING,
                  rect_centre(cut_right(&words, ICON_SIZE + GAP)), COLOUR_GOLD);
    canvas_text(canvas, words, ALIGN_LEFT, regular_pen(size, COLOUR_DIM),
                gauge.label);
    cut_top(&rect, 2);
    draw_share_bar(canvas, cut_top(&rect, BAR_HEIGHT),
                   gauge.value / (gauge.most > 0 ? gauge.most : 1),
                   bar_colour(reading, gauge.fault));
}

static void list_gauges(const Reading *reading, Gauge gauges[GAUGE_COUNT]) {
    gauges[0] = (Gauge){"Finished", reading->finished, 0, FINDING_STALLS};
    gauges[1] =
        has_finding(reading->findings, FINDING_DRAWISH)
            ? (Gauge){"Drawn", reading->drawn, 0, FINDING_DRAWISH}
            : (Gauge){"Blue won", reading->won[BLUE], 0, FINDING_UNBALANCED};
    gauges[2] = (Gauge){"Skill wins", reading->skill, 0, FINDING_SHALLOW};
    gauges[3] = (Gauge){"Turns each",
                        reading->turns_each > 0 ? reading->turns_each : -1,
                        fmax(1, reading->most_turns_each), FINDING_TOO_LONG};
}

void draw_gauges(Canvas *canvas, Rect area, const Reading *reading, int rows) {
    static const Reading NONE;
    const int columns = GAUGE_COUNT / rows;
    const float gap = rows > 1 ? COLUMN_GAP : GAP;
    const float pitch = (area.width + gap) / (float)columns;
    Gauge gauges[GAUGE_COUNT];
    reading = reading ? reading : &NONE;
    list_gauges(reading, gauges);
    for (int i = 0; i < GAUGE_COUNT; i++) {
        const int column = i % columns, row = i / columns;
        if (reading->games == 0)
            gauges[i].value = -1;
        draw_gauge(canvas,
                   (Rect){roundf(area.x + pitch * (float)column),
                          area.y + (float)(GAUGE_HEIGHT * row),
                          floorf(pitch - gap), GAUGE_HEIGHT},
                   gauges[i], reading);
    }
}
