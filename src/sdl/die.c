#include "sdl/die.h"

#include "sdl/shapes.h"

/* In its own space the die reaches from -1 to 1, and z points at the viewer. */
typedef struct {
    float x, y, z;
} Vector;

/* The die is every point within ROUNDING of a smaller cube, its core. */
static const float ROUNDING = 0.3F, CORE = 0.7F;
static const float PIP_SPACING = 0.47F, PIP_RADIUS = 0.175F;

/* The eye leans toward the players, so a die at rest shows its near side. */
static const float LEAN = 0.2F;
static const Vector TO_LIGHT = {-0.35F, -0.52F, 0.78F};
static const Vector BEST_GLINT = {-0.186F, -0.276F, 0.943F};
static const Colour IVORY = {0xfb, 0xf6, 0xe6, 0xff};
static const Colour INK = {0x1b, 0x1b, 0x22, 0xff};
static const Colour SHADOW = {0x03, 0x0c, 0x08, 0x8c};

enum { MOST_STEPS = 8, FACE_COUNT = 6 };

/* A bit for each pip of a face, on a grid of three by three. */
static const unsigned PIPS[FACE_COUNT + 1] = {0,    0020, 0104, 0124,
                                              0505, 0525, 0555};

/* The screen's axes and the light, in the die's own space. */
typedef struct {
    Vector right, down, out, light, glint;
    float pixel;       /* the width of one */
    unsigned faces[3]; /* toward +x, +y and +z; opposite faces make 7 */
} Scene;

static float dot(Vector first, Vector second) {
    return first.x * second.x + first.y * second.y + first.z * second.z;
}

static Vector scaled(Vector vector, float factor) {
    return (Vector){vector.x * factor, vector.y * factor, vector.z * factor};
}

static Vector moved(Vector start, Vector along, float distance) {
    return (Vector){start.x + along.x * distance, start.y + along.y * distance,
                    start.z + along.z * distance};
}

static Vector turned(Vector vector, Vector axis, float angle) {
    const Vector across = {axis.y * vector.z - axis.z * vector.y,
                           axis.z * vector.x - axis.x * vector.z,
                           axis.x * vector.y - axis.y * vector.x};
    return moved(moved(scaled(vector, cosf(angle)), across, sinf(angle)), axis,
                 dot(axis, vector) * (1 - cosf(angle)));
}

static Vector in_die_space(Vector vector, DiePose pose) {
    const Vector hinge = {cosf(pose.heading), sinf(pose.heading), 0};
    vector = turned(vector, (Vector){1, 0, 0}, -LEAN);
    vector = turned(vector, hinge, -pose.tumble);
    return turned(vector, (Vector){0, 0, 1}, -pose.spin);
}

static Scene scene_of(DiePose pose) {
    const unsigned top = SDL_clamp(pose.face, 1, FACE_COUNT);
    const unsigned pair = SDL_min(top, FACE_COUNT + 1 - top);
    return (Scene){.right = in_die_space((Vector){1, 0, 0}, pose),
                   .down = in_die_space((Vector){0, 1, 0}, pose),
                   .out = in_die_space((Vector){0, 0, 1}, pose),
                   .light = in_die_space(TO_LIGHT, pose),
                   .glint = in_die_space(BEST_GLINT, pose),
                   .pixel = 2 / pose.size,
                   .faces = {pair % 3 + 1, (pair + 1) % 3 + 1, top}};
}

static float beyond_core(float place) {
    return place > CORE ? place - CORE : place < -CORE ? place + CORE : 0;
}

/* Where a ray meets the die, or comes nearest to it. */
typedef struct {
    Vector point, normal;
    float gap;
} Contact;

static Contact contact_at(Vector point) {
    const Vector away = {beyond_core(point.x), beyond_core(point.y),
                         beyond_core(point.z)};
    const float distance = sqrtf(dot(away, away)) + 1e-9F;
    return (Contact){point, scaled(away, 1 / distance), distance - ROUNDING};
}

/* A stretch of a ray, in heights toward the viewer. */
typedef struct {
    float near, far;
} Stretch;

static void keep_within(Stretch *stretch, float start, float step,
                        float limit) {
    const float rate = 1 / (fabsf(step) > 1e-6F ? step : 1e-6F);
    const float middle = -start * rate, half = limit * fabsf(rate);
    stretch->near = SDL_min(stretch->near, middle + half);
    stretch->far = SDL_max(stretch->far, middle - half);
}

/* The gap along a ray has a single lowest point, which halving finds. */
static Contact nearest_contact(Vector start, Vector out, Stretch stretch) {
    Contact contact = {0};
    for (int i = 0; i < MOST_STEPS; i++) {
        const float middle = (stretch.near + stretch.far) / 2;
        contact = contact_at(moved(start, out, middle));
        *(dot(contact.normal, out) > 0 ? &stretch.near : &stretch.far) = middle;
    }
    return contact;
}

/* Newton's method never steps into a convex body, and lands on a flat face at
 * once. It overshoots only where the ray misses. */
static Contact cast(const Scene *scene, Vector start) {
    Stretch stretch = {2, -2};
    keep_within(&stretch, start.x, scene->out.x, 1 + scene->pixel);
    keep_within(&stretch, start.y, scene->out.y, 1 + scene->pixel);
    keep_within(&stretch, start.z, scene->out.z, 1 + scene->pixel);
    if (stretch.near < stretch.far)
        return (Contact){.gap = INFINITY};
    float height = stretch.near;
    for (int i = 0; i < MOST_STEPS && height >= stretch.far; i++) {
        const Contact contact = contact_at(moved(start, scene->out, height));
        const float slope = dot(contact.normal, scene->out);
        if (contact.gap < scene->pixel / 8)
            return contact;
        if (slope <= 0)
            break;
        height -= contact.gap / slope;
    }
    return nearest_contact(start, scene->out, stretch);
}

static int nearest_pip(float place) {
    return (place > PIP_SPACING / 2) - (place < -PIP_SPACING / 2);
}

static float pip_distance(unsigned face, float toward, Point place) {
    const int column = nearest_pip(place.x), row = nearest_pip(place.y);
    const unsigned pips = PIPS[toward > 0 ? face : FACE_COUNT + 1 - face];
    if (!(pips >> (3 * (row + 1) + column + 1) & 1))
        return INFINITY;
    const float x = place.x - (float)column * PIP_SPACING;
    const float y = place.y - (float)row * PIP_SPACING;
    return sqrtf(x * x + y * y) - PIP_RADIUS;
}

static float pip_coverage(const Scene *scene, Contact contact) {
    const Vector at = contact.point;
    float distance = INFINITY;
    if (fabsf(at.z) > CORE)
        distance = pip_distance(scene->faces[2], at.z, (Point){at.x, at.y});
    else if (fabsf(at.y) > CORE)
        distance = pip_distance(scene->faces[1], at.y, (Point){at.z, at.x});
    else
        distance = pip_distance(scene->faces[0], at.x, (Point){at.y, at.z});
    const float facing = dot(contact.normal, scene->out);
    /* Seen edge on, pips would be specks, so they fade. */
    return saturated(0.5F - distance * (0.1F + 0.9F * facing) / scene->pixel) *
           saturated(8 * facing - 0.6F);
}

/* Blue fades soonest, which keeps the shaded sides warm. */
static uint32_t ivory_in(float light) {
    return pixel_of((Colour){
        .red = (uint8_t)(IVORY.red * saturated(light)),
        .green = (uint8_t)(IVORY.green * saturated(1.04F * light - 0.04F)),
        .blue = (uint8_t)(IVORY.blue * saturated(1.12F * light - 0.1F))});
}

static uint32_t shade(const Scene *scene, Contact contact) {
    const float diffuse = saturated(dot(contact.normal, scene->light));
    const float nearness = dot(contact.point, scene->light);
    uint32_t pixel = ivory_in(0.55F + 0.36F * diffuse + 0.075F * nearness);
    const float glint = saturated(12 * dot(contact.normal, scene->glint) - 11);
    cover(&pixel, (Colour){0xff, 0xff, 0xff, 0x50}, glint * glint);
    cover(&pixel, INK, pip_coverage(scene, contact));
    return pixel;
}

void paint_die(const Sheet *sheet, DiePose pose) {
    const Scene scene = scene_of(pose);
    const float span = pose.size * (CORE * sqrtf(3) + ROUNDING) + 2;
    const SDL_Rect area =
        sheet_touched(sheet, rect_around(pose.centre, span, span));
    for (int y = area.y; y < area.y + area.h; y++) {
        const float down = (pixel_centre(0, y).y - pose.centre.y) * scene.pixel;
        for (int x = area.x; x < area.x + area.w; x++) {
            const float right =
                (pixel_centre(x, y).x - pose.centre.x) * scene.pixel;
            const Contact contact = cast(
                &scene, moved(scaled(scene.down, down), scene.right, right));
            const float coverage =
                saturated(1.125F - contact.gap / scene.pixel);
            if (coverage > 0)
                blend(&surface_row(sheet->surface, y)[x],
                      shade(&scene, contact), (uint32_t)(coverage * UINT8_MAX));
        }
    }
}

/* A higher die's shadow is farther off, rounder, softer and fainter. */
void paint_die_shadow(const Sheet *sheet, DiePose pose) {
    const float size = pose.size, lift = saturated(pose.lift);
    const float blur = size * (0.13F + 0.1F * lift);
    const Point centre = {pose.centre.x + size * (0.05F + 0.16F * lift),
                          pose.centre.y + size * (0.12F + 0.26F * lift)};
    const Box box = {.rect = {-size / 2, -size / 2, size, size},
                     .radius = size * (0.22F + 0.22F * lift)};
    const float cosine = cosf(pose.spin), sine = sinf(pose.spin);
    const float span = 1.25F * size + 2 * blur;
    const SDL_Rect area = sheet_touched(sheet, rect_around(centre, span, span));
    for (int y = area.y; y < area.y + area.h; y++)
        for (int x = area.x; x < area.x + area.w; x++) {
            const float right = (float)x - centre.x, down = (float)y - centre.y;
            const Point place = {right * cosine + down * sine,
                                 down * cosine - right * sine};
            const float depth =
                saturated(0.5F - box_distance(&box, place) / (2 * blur));
            cover(&surface_row(sheet->surface, y)[x], SHADOW,
                  depth * depth * (3 - 2 * depth) * (1 - 0.45F * lift));
        }
}
