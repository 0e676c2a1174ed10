#include "ui/die.h"

/* In its own space the die reaches from -1 to 1, and z points at the viewer. */
typedef struct {
    float x, y, z;
} Vector;

/* The die is every point within ROUNDING of a smaller cube, its core. */
static const float ROUNDING = 0.3F, CORE = 0.7F;
static const float TINY = 1e-6F; /* keeps a divisor from 0 */
static const float PIP_SPACING = 0.47F, PIP_RADIUS = 0.175F;

/* The eye leans toward the players, so a die at rest shows its near side. */
static const float LEAN = 0.2F;
static const Vector TO_LIGHT = {-0.35F, -0.52F, 0.78F};
static const Vector BEST_GLINT = {-0.186F, -0.276F, 0.943F};
static const Colour IVORY = {0xfb, 0xf6, 0xe6, 0xff};
static const Colour GLINT = {0xff, 0xff, 0xff, 0x50};
static const Colour INK = {0x1b, 0x1b, 0x22, 0xff};
static const Colour SHADOW = {0x03, 0x0c, 0x08, 0x8c};

enum { MOST_STEPS = 4, BATCH = 64, DIE_FACES = 6 };

/* A bit for each pip of a face, on a grid of three by three. */
static const unsigned PIPS[DIE_FACES + 1] = {0,    0020, 0104, 0124,
                                             0505, 0525, 0555};

/* The screen's axes and the light, in the die's own space. */
typedef struct {
    Vector right, down, out, light, glint;
    /* For each axis: the distance along a ray that takes it 1 along the axis,
     * and that takes it from the middle to just outside a face. */
    Vector rate, half_depth;
    float pixel;       /* the width of one */
    unsigned faces[3]; /* toward +x, +y and +z; opposite faces make 7 */
} Camera;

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

static float inverse(float value) {
    return 1 / (fabsf(value) > TINY ? value : TINY);
}

static Camera camera_for(DiePose pose) {
    const unsigned top = (unsigned)clamped(pose.face, 1, DIE_FACES);
    const unsigned pair = top <= DIE_FACES / 2 ? top : DIE_FACES + 1 - top;
    const float pixel = 2 / pose.size;
    const Vector out = in_die_space((Vector){0, 0, 1}, pose);
    const Vector rate = {inverse(out.x), inverse(out.y), inverse(out.z)};
    const Vector depth = {fabsf(rate.x), fabsf(rate.y), fabsf(rate.z)};
    return (Camera){.right = in_die_space((Vector){1, 0, 0}, pose),
                    .down = in_die_space((Vector){0, 1, 0}, pose),
                    .out = out,
                    .light = in_die_space(TO_LIGHT, pose),
                    .glint = in_die_space(BEST_GLINT, pose),
                    .rate = rate,
                    .half_depth = scaled(depth, 1 + pixel),
                    .pixel = pixel,
                    .faces = {pair % 3 + 1, (pair + 1) % 3 + 1, top}};
}

/* Where a ray meets the die, or comes nearest to it. */
typedef struct {
    Vector point, normal;
    float gap;
} Contact;

/* Returns -1, 0 or 1 for each axis: which face, edge or corner of the core is
 * nearest to `point`. */
static inline Vector region_of(Vector point) {
    return (Vector){point.x > CORE    ? 1.0F
                    : point.x < -CORE ? -1.0F
                                      : 0,
                    point.y > CORE    ? 1.0F
                    : point.y < -CORE ? -1.0F
                                      : 0,
                    point.z > CORE    ? 1.0F
                    : point.z < -CORE ? -1.0F
                                      : 0};
}

/* Keeps the parts of `vector` that lead away from that region of the core. */
static inline Vector within(Vector region, Vector vector) {
    return (Vector){vector.x * fabsf(region.x), vector.y * fabsf(region.y),
                    vector.z * fabsf(region.z)};
}

static inline Vector from_core(Vector region, Vector point) {
    return moved(within(region, point), region, -CORE);
}

/* Over one region the die is a plane, a cylinder or a sphere, and one quadratic
 * finds where the ray meets any of them, or comes nearest. If that is over
 * another region, the search goes on from there. */
static inline Contact approach(Vector point, Vector out) {
    Vector region = region_of(point);
    for (int i = 0; i < MOST_STEPS; i++) {
        const Vector away = from_core(region, point);
        const float steepness = dot(within(region, out), out) + TINY;
        const float slope = dot(away, out);
        const float room =
            slope * slope - steepness * (dot(away, away) - ROUNDING * ROUNDING);
        point = moved(point, out,
                      ((room > 0 ? sqrtf(room) : 0) - slope) / steepness);
        const Vector change = moved(region_of(point), region, -1);
        if (dot(change, change) == 0)
            break;
        region = moved(region, change, 1);
    }
    const Vector normal = scaled(from_core(region, point), 1 / ROUNDING);
    return (Contact){point, normal, (dot(normal, normal) - 1) * ROUNDING / 2};
}

/* This is one instruction, where fminf() is a call. */
static inline float lesser(float first, float second) {
    return first < second ? first : second;
}

/* A ray is followed from where it enters the cube around the die. */
static inline Contact cast(const Camera *eye, Vector start) {
    const Vector rate = eye->rate, half = eye->half_depth;
    const Vector middle = {-start.x * rate.x, -start.y * rate.y,
                           -start.z * rate.z};
    const Vector near = moved(middle, half, 1), far = moved(middle, half, -1);
    const float entry = lesser(near.x, lesser(near.y, near.z));
    if (entry < far.x || entry < far.y || entry < far.z)
        return (Contact){.gap = INFINITY};
    return approach(moved(start, eye->out, entry), eye->out);
}

static int nearest_pip(float place) {
    return (place > PIP_SPACING / 2) - (place < -PIP_SPACING / 2);
}

static float pip_distance(unsigned face, float toward, Point place) {
    const int column = nearest_pip(place.x), row = nearest_pip(place.y);
    const unsigned pips = PIPS[toward > 0 ? face : DIE_FACES + 1 - face];
    if (!(pips >> (3 * (row + 1) + column + 1) & 1))
        return INFINITY;
    const float x = place.x - (float)column * PIP_SPACING;
    const float y = place.y - (float)row * PIP_SPACING;
    return sqrtf(x * x + y * y) - PIP_RADIUS;
}

static float pip_coverage(const Camera *eye, Contact contact) {
    const Vector at = contact.point;
    float distance = INFINITY;
    if (fabsf(at.z) > CORE)
        distance = pip_distance(eye->faces[2], at.z, (Point){at.x, at.y});
    else if (fabsf(at.y) > CORE)
        distance = pip_distance(eye->faces[1], at.y, (Point){at.z, at.x});
    else
        distance = pip_distance(eye->faces[0], at.x, (Point){at.y, at.z});
    if (distance > 2 * eye->pixel)
        return 0;
    const float facing = dot(contact.normal, eye->out);
    /* Seen edge on, pips would be specks, so they fade. */
    return saturated(0.5F - distance * (0.1F + 0.9F * facing) / eye->pixel) *
           saturated(8 * facing - 0.6F);
}

/* Blue fades soonest, which keeps the shaded sides warm. */
static uint32_t ivory_in(float light) {
    return pixel_of((Colour){
        .red = (uint8_t)((float)IVORY.red * saturated(light)),
        .green =
            (uint8_t)((float)IVORY.green * saturated(1.04F * light - 0.04F)),
        .blue =
            (uint8_t)((float)IVORY.blue * saturated(1.12F * light - 0.1F))});
}

static uint32_t shade(const Camera *eye, Contact contact) {
    const float diffuse = saturated(dot(contact.normal, eye->light));
    const float nearness = dot(contact.point, eye->light);
    uint32_t pixel = ivory_in(0.55F + 0.36F * diffuse + 0.075F * nearness);
    const float glint = saturated(12 * dot(contact.normal, eye->glint) - 11);
    const float ink = pip_coverage(eye, contact);
    if (glint > 0)
        cover(&pixel, GLINT, glint * glint);
    if (ink > 0)
        cover(&pixel, INK, ink);
    return pixel;
}

static void lay(uint32_t *pixel, uint32_t over, uint32_t alpha) {
    const uint32_t opacity = *pixel >> 24;
    blend(pixel, over, alpha);
    *pixel |= (alpha + opacity * (UINT8_MAX - alpha) / UINT8_MAX) << 24;
}

/* Narrows the edges to a square around `centre`. */
static Pixels near_to(Pixels pixels, Point centre, float span) {
    const Rect rect = rect_around(centre, span, span);
    const float left = (float)pixels.left, right = (float)pixels.right;
    const float top = (float)pixels.top, bottom = (float)pixels.bottom;
    pixels.left = (int)clamped(rect.x, left, right);
    pixels.top = (int)clamped(rect.y, top, bottom);
    pixels.right = (int)clamped(ceilf(rect.x + span), left, right);
    pixels.bottom = (int)clamped(ceilf(rect.y + span), top, bottom);
    return pixels;
}

static uint32_t *pixel_at(Pixels pixels, int x, int y) {
    return pixels.first + (ptrdiff_t)y * pixels.stride + x;
}

/* Casting a batch of rays before shading any lets the processor overlap them.
 */
static void paint_batch(const Camera *eye, Vector start, uint32_t *pixels,
                        int count) {
    Contact contacts[BATCH];
    for (int i = 0; i < count; i++)
        contacts[i] =
            cast(eye, moved(start, eye->right, (float)i * eye->pixel));
    for (int i = 0; i < count; i++) {
        if (contacts[i].gap >= eye->pixel)
            continue;
        const float coverage = saturated(1 - contacts[i].gap / eye->pixel);
        lay(&pixels[i], shade(eye, contacts[i]),
            (uint32_t)(coverage * UINT8_MAX + 0.5F));
    }
}

void paint_die(Pixels pixels, DiePose pose) {
    const Camera eye = camera_for(pose);
    const float span = pose.size * (CORE * sqrtf(3) + ROUNDING) + 2;
    const Pixels area = near_to(pixels, pose.centre, span);
    for (int y = area.top; y < area.bottom; y++)
        for (int x = area.left; x < area.right; x += BATCH) {
            const Point at = pixel_centre(x, y);
            const Vector start = moved(scaled(eye.down, at.y - pose.centre.y),
                                       eye.right, at.x - pose.centre.x);
            paint_batch(&eye, scaled(start, eye.pixel), pixel_at(area, x, y),
                        area.right - x < BATCH ? area.right - x : BATCH);
        }
}

/* A higher die's shadow is farther off, rounder, softer and fainter. */
void paint_die_shadow(Pixels pixels, DiePose pose) {
    const float size = pose.size, lift = saturated(pose.lift);
    const float blur = size * (0.13F + 0.1F * lift);
    const Point centre = {pose.centre.x + size * (0.05F + 0.16F * lift),
                          pose.centre.y + size * (0.12F + 0.26F * lift)};
    const Box box = {.rect = {-size / 2, -size / 2, size, size},
                     .radius = size * (0.22F + 0.22F * lift)};
    const float cosine = cosf(pose.spin), sine = sinf(pose.spin);
    const float sharpness = 0.5F / blur;
    const float darkness = (float)SHADOW.alpha * (1 - 0.45F * lift);
    const float span = 1.25F * size + 2 * blur;
    const Pixels area = near_to(pixels, centre, span);
    for (int y = area.top; y < area.bottom; y++)
        for (int x = area.left; x < area.right; x++) {
            const float right = (float)x - centre.x, down = (float)y - centre.y;
            const Point place = {right * cosine + down * sine,
                                 down * cosine - right * sine};
            const float depth =
                saturated(0.5F - box_distance(&box, place) * sharpness);
            if (depth > 0)
                lay(pixel_at(area, x, y), pixel_of(SHADOW),
                    (uint32_t)(depth * depth * (3 - 2 * depth) * darkness));
        }
}
