#include "ui/felt/throw.h"

#include "base/random.h"

#include <math.h>

static const float HALF_TURN = (float)M_PI;
static const float SPACING = 1.42F; /* between dice, in their own size */
static const float BOUNCES = 3;

enum { MOST_DIE_SIZE = 190 };

typedef struct {
    DiePose rest;
    Point start;
    float turns; /* of tumbling on the way */
    float twist; /* of spin on the way, in radians */
} Flight;

/* Returns a number from -1 to 1. */
static float wobble(Random *random) {
    return (float)random_fraction(random) * 2 - 1;
}

/* `slot` is how far right of the middle the die lands, in spacings. */
static Flight plan_flight(Rect area, float size, float slot, Side thrower,
                          Random *random) {
    const Point middle = rect_centre(area);
    const float slack = clamped(area.height / 2 - size, 0, size * 0.14F);
    Flight flight = {.rest.size = size};
    flight.rest.centre.x = middle.x + slot * SPACING * size;
    flight.rest.centre.x += wobble(random) * size * 0.05F;
    flight.rest.centre.y = middle.y + wobble(random) * (slack + size * 0.04F);
    flight.rest.spin = wobble(random) * 0.3F;
    /* Both dice travel equally far, so they never pass through each other. */
    const float distance = area.width / 2 + size * (1 + SPACING / 2);
    flight.start.x =
        flight.rest.centre.x + (thrower == BLUE ? -distance : distance);
    flight.start.y = middle.y + wobble(random) * area.height * 0.3F;
    flight.turns = 1.9F + wobble(random) * 0.35F;
    flight.twist = wobble(random) * HALF_TURN * 0.6F + HALF_TURN;
    return flight;
}

static DiePose pose_at(const Flight *flight, float progress) {
    const float left = 1 - progress;
    const float to_go = left * left;
    const float across = flight->start.x - flight->rest.centre.x;
    const float down = flight->start.y - flight->rest.centre.y;
    DiePose pose = flight->rest;
    pose.centre.x += across * to_go;
    pose.centre.y += down * to_go;
    pose.lift = fabsf(sinf(left * BOUNCES * HALF_TURN)) * powf(left, 1.5F);
    pose.heading = atan2f(down, across) + HALF_TURN / 2;
    pose.tumble = flight->turns * 2 * HALF_TURN * powf(left, 1.6F);
    pose.spin += flight->twist * to_go;
    return pose;
}

void draw_throw(Canvas *canvas, Rect area, const Scene *scene,
                size_t idle_count) {
    const size_t step = scene_last_roll(scene);
    const Action roll = scene->record->steps[step].action;
    uint8_t faces[PIG_MAX_DICE] = {PIG_FACES - 1, PIG_FACES / 2};
    const size_t count = step > 0 ? action_faces(roll, faces) : idle_count;
    const float fitting =
        fminf(area.height * (count == 1 ? 0.66F : 0.56F), area.width / 4.4F);
    const float size = floorf(fminf(fitting, MOST_DIE_SIZE));
    /* Only the look of the throw is drawn from this; never the faces. */
    Random random = random_stream(~scene->record->seed, step);
    for (size_t i = 0; size > 0 && i < count && i < PIG_MAX_DICE; i++) {
        const float slot = (float)i - (float)(count - 1) / 2;
        Flight flight = plan_flight(area, size, slot, roll.side, &random);
        flight.rest.face = faces[i];
        canvas_die(canvas,
                   pose_at(&flight, step == scene->step ? scene->progress : 1));
    }
}
