#include "ui/rulebook/svg.h"

#include "base/embedded.h"
#include "lab/report/html.h"

#include <string.h>

extern const EmbeddedFile PICTURES[];

/* The reader's fonts are unknown. Boards centre their few words, so a narrow
 * guess places them rightly and never cuts one short. */
static float guess_width(void *context, Pen pen, const char *text) {
    (void)context;
    return pen.size * 0.3F * (float)strlen(text);
}

void svg_begin(Canvas *canvas, Rect bounds) {
    canvas_begin(canvas, bounds, 0, (Ruler){.measure = guess_width});
}

static void add_paint(const char *attribute, Colour colour, Text *out) {
    text_addf(out, " %s=\"#%02x%02x%02x%02x\"", attribute, colour.red,
              colour.green, colour.blue, colour.alpha);
}

static void add_ink(const Mark *mark, Text *out) {
    if (mark->thickness > 0)
        text_addf(out, " fill=\"none\" stroke-width=\"%g\"", mark->thickness);
    add_paint(mark->thickness > 0 ? "stroke" : "fill", mark->colour, out);
    text_add(out, "/>");
}

static void add_place(Rect rect, Text *out) {
    text_addf(out, " x=\"%g\" y=\"%g\" width=\"%g\" height=\"%g\"", rect.x,
              rect.y, rect.width, rect.height);
}

static void add_box(const Mark *mark, Text *out) {
    const float inset = mark->thickness / 2;
    text_add(out, "<rect");
    add_place(rect_inset(mark->rect, inset), out);
    if (mark->radius > inset)
        text_addf(out, " rx=\"%g\"", mark->radius - inset);
    add_ink(mark, out);
}

static void add_shape(const Mark *mark, Text *out) {
    text_add(out, "<polyline points=\"");
    for (size_t i = 0; i < mark->point_count; i++)
        text_addf(out, "%.1f,%.1f ", mark->points[i].x, mark->points[i].y);
    text_add(out, "\"");
    add_ink(mark, out);
}

static void add_art(const Mark *mark, Text *out) {
    text_addf(out, "<use href=\"#art-%s\" opacity=\"%.2f\"", mark->text,
              mark->colour.alpha / (double)UINT8_MAX);
    add_place(mark->rect, out);
    text_add(out, "/>");
}

static void add_words(const Mark *mark, Text *out) {
    const Point centre = rect_centre(mark->rect);
    text_addf(out, "<text x=\"%g\" y=\"%g\" font-size=\"%g\"", centre.x,
              centre.y, mark->size);
    add_paint("fill", mark->colour, out);
    text_add(out, ">");
    html_text(out, mark->text);
    text_add(out, "</text>");
}

void svg_end(Canvas *canvas, const char *class_name, const char *label,
             Text *out) {
    static void (*const WRITERS[])(const Mark *,
                                   Text *) = {[MARK_BOX] = add_box,
                                              [MARK_LINE] = add_shape,
                                              [MARK_POLYGON] = add_shape,
                                              [MARK_PICTURE] = add_art,
                                              [MARK_TEXT] = add_words};
    const Rect bounds = canvas_bounds(canvas);
    text_addf(out,
              "<svg class=\"%s\" viewBox=\"%g %g %g %g\" role=\"img\" "
              "aria-label=\"",
              class_name, bounds.x, bounds.y, bounds.width, bounds.height);
    html_text(out, label);
    text_add(out, "\">");
    for (size_t i = 0; i < canvas->mark_count; i++)
        if (WRITERS[canvas->marks[i].kind])
            WRITERS[canvas->marks[i].kind](&canvas->marks[i], out);
    text_add(out, "</svg>\n");
    canvas_free(canvas);
}

/* Each file is a picture of its own, since their gradients share names. */
static void add_symbol(const EmbeddedFile *file, Text *out) {
    text_addf(out,
              "<symbol id=\"art-%s\" viewBox=\"0 0 100 100\"><image "
              "width=\"100\" height=\"100\" href=\"data:image/svg+xml,",
              file->name);
    for (const char *next = file->contents; *next; next++)
        text_addf(out, strchr("\"#%&<>\n", *next) ? "%%%02X" : "%c", *next);
    text_add(out, "\"/></symbol>\n");
}

void svg_add_art(Text *page) {
    text_add(page, "<svg class=\"art\" aria-hidden=\"true\">\n");
    for (const EmbeddedFile *file = PICTURES; file->name; file++) {
        Text use = {0};
        text_addf(&use, "\"#art-%s\"", file->name);
        if (strstr(text_string(page), text_string(&use)))
            add_symbol(file, page);
        text_free(&use);
    }
    text_add(page, "</svg>\n");
}
