#include "ui/felt.h"

#include "base/random.h"
#include "ui/board/material.h"
#include "ui/theme.h"

#include <inttypes.h>
#include <math.h>

static const float HALF_TURN = (float)M_PI;
static const float SPACING = 1.42F; /* between dice, in their own size */
static const float BOUNCES = 3;
static const Colour COLOUR_CHALK = HEX_COLOUR(0xe2f4ea);
static const Colour COLOUR_BACKING = HEX_COLOUR(0x002414);

enum {
    MOST_DIE_SIZE = 190,
    TRAY_DIE_SIZE = 34,
    MOST_RIM = 12,
    MOST_HEADLINE_SIZE = 34,
    MOST_DETAIL_SIZE = 16,
    MOST_TEXT_WIDTH = 540,
    LEAST_WELCOME_HEIGHT = 230
};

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

/* Draws the newest roll of `scene`, which comes to rest in the middle of
 * `area`. Before any roll, `idle_count` dice lie there. */
static void draw_throw(Canvas *canvas, Rect area, const Scene *scene,
                       size_t idle_count) {
    const size_t step = scene_last_roll(scene);
    const Action roll = scene->record->steps[step].action;
    uint8_t faces[PIG_MAX_DICE] = {PIG_FACES - 1, PIG_FACES / 2};
    const size_t count = step > 0 ? action_faces(roll, faces) : idle_count;
    /* A lone die may fill a narrow tray, but not a whole felt. */
    const float widest =
        fmaxf(area.width / 4.4F,
              count == 1 ? fminf(area.width * 0.66F, TRAY_DIE_SIZE) : 0);
    const float fitting =
        fminf(area.height * (count == 1 ? 0.66F : 0.56F), widest);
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

static void tell_policy(const Scene *scene, Side side, Text *out) {
    const Player player = scene->record->seats[side];
    if (player.kind == PLAYER_HUMAN)
        return;
    text_addf(out, " %s ", scene_naming(scene, side).subject);
    if (player.kind == PLAYER_HOLD)
        text_addf(out, "holds as soon as its turn totals %" PRIu64 ".",
                  player.amount);
    else if (player.kind == PLAYER_OPTIMAL)
        text_add(out, "always makes the best choice.");
    else
        text_add(out, "tosses a coin to choose.");
}

static Status welcome_caption(const Scene *scene) {
    const PigRules rules = scene->record->game.pig;
    Status caption = {.colour = COLOUR_WHITE};
    text_addf(&caption.headline, "First to %d wins", rules.goal);
    text_addf(&caption.detail,
              "Each roll adds to your turn's total. Roll again, or hold to "
              "keep it. A 1 loses the turn's total%s.",
              rules.dice == 2 ? ", and two 1s lose your whole score" : "");
    for (Side side = BLUE; side <= RED; side++)
        tell_policy(scene, side, &caption.detail);
    return caption;
}

static void tell_of_total(const Scene *scene, Status *caption) {
    const PigState *state = &scene_state(scene)->pig;
    const int total = state->scores[state->mover] + state->turn_total;
    text_addf(&caption->headline, "%d this turn", state->turn_total);
    if (scene_addresses(scene, state->mover))
        text_addf(&caption->detail, "Hold now and you have %d.", total);
    else
        text_addf(&caption->detail, "Holding now makes %d.", total);
}

static void tell_of_turn_end(const Scene *scene, Status *caption) {
    const Step *step = scene_known(scene);
    const PigState *before = &step[-1].state.pig;
    const PigEffect effect = pig_effect(step->action.pig);
    const Naming who = scene_naming(scene, before->mover);
    const char *name = who.subject;
    const char *ending = who.verb_ending;
    const int score = before->scores[before->mover];
    caption->colour = effect == PIG_HELD ? COLOUR_WHITE : COLOUR_MAIN;
    if (effect == PIG_HELD) {
        text_addf(&caption->headline, "%s hold%s", name, ending);
        text_addf(&caption->detail, "%d banked, for a score of %d.",
                  before->turn_total, score + before->turn_total);
    } else if (effect == PIG_LOST_ALL) {
        text_add(&caption->headline, "Two 1s!");
        text_addf(&caption->detail, "%s lose%s the turn, and the score is 0.",
                  name, ending);
    } else {
        text_add(&caption->headline, "A 1!");
        text_addf(&caption->detail, "%s lose%s the turn", name, ending);
        if (before->turn_total > 0)
            text_addf(&caption->detail, " and its %d points",
                      before->turn_total);
        text_add(&caption->detail, ".");
    }
}

static Status turn_caption(const Scene *scene) {
    const PigState *state = &scene_state(scene)->pig;
    Status caption = {.colour = COLOUR_WHITE};
    if (scene_is_rolling(scene)) {
        text_add(&caption.headline, "Rolling…");
    } else if (scene_is_over(scene)) {
        narrate_result(scene->record, scene->audience, &caption.headline);
        scene_rename(scene, &caption.headline);
        text_addf(&caption.detail, "%s %d, %s %d.", scene_name(scene, BLUE),
                  state->scores[BLUE], scene_name(scene, RED),
                  state->scores[RED]);
    } else if (pig_may_hold(state)) {
        tell_of_total(scene, &caption);
    } else if (scene->known > 0) {
        tell_of_turn_end(scene, &caption);
    } else {
        text_add(&caption.headline, "Ready to roll");
    }
    return caption;
}

/* Returns the cloth within the rim. */
static Rect draw_cloth(Canvas *canvas, Rect rect) {
    const float least = fminf(rect.width, rect.height);
    const float rim = clamped(floorf(least / 30), 3, MOST_RIM);
    const Rect cloth = rect_inset(rect, rim);
    canvas_fill(canvas, rect_inset(cloth, -1), 0, COLOUR_BACKING);
    if (theme_in_force() != THEME_CONTRAST)
        canvas_picture(canvas, "felt", rect_inset(cloth, -1), 1);
    return cloth;
}

/* The rim goes on last, to round the cloth's corners and hide dice that enter.
 */
static void draw_rim(Canvas *canvas, Rect rect, Rect cloth) {
    const float rim = cloth.x - rect.x;
    const float radius = rim + fminf(rim, GAP / 2.0F);
    canvas_outline(canvas, rect, radius, rim,
                   material_inks(material_for(NULL))->frame);
    canvas_outline(canvas, rect, radius, 1, COLOUR_OUTLINE);
}

/* Draws the caption at the bottom of `*area`, and cuts that off. */
static void flow_words(Canvas *canvas, Rect *area, const Status *caption) {
    const float least = fminf(area->width * 0.8F, area->height);
    const float size =
        floorf(clamped(least / 11, SIZE_BODY, MOST_HEADLINE_SIZE));
    const Pen small = regular_pen(
        floorf(clamped(size * 0.6F, SIZE_CAPTION, MOST_DETAIL_SIZE)),
        COLOUR_CHALK);
    const float width = fminf(MOST_TEXT_WIDTH, area->width - size);
    const char *detail = text_string(&caption->detail);
    const float height = canvas_paragraph_height(canvas, width, small, detail);
    cut_bottom(area, size * 0.8F);
    /* One line or two take the same room, so that the dice stay put. */
    Rect box = cut_bottom(area, fmaxf(height, small.size * 2.9F));
    box = rect_around(rect_centre(box), width, box.height);
    canvas_paragraph(canvas, box, ALIGN_CENTRE, small, detail);
    canvas_text(canvas, cut_bottom(area, size * 1.5F), ALIGN_CENTRE,
                bold_pen(size, caption->colour),
                text_string(&caption->headline));
}

void draw_pig_felt(Canvas *canvas, Rect rect, const Scene *scene) {
    const Rect cloth = draw_cloth(canvas, rect);
    Rect area = cloth;
    const bool has_room =
        fminf(cloth.height, cloth.width * 0.65F) >= LEAST_WELCOME_HEIGHT;
    Status caption = scene->step == 0 && has_room ? welcome_caption(scene)
                                                  : turn_caption(scene);
    canvas_clip(canvas, cloth);
    flow_words(canvas, &area, &caption);
    cut_top(&area, area.height * 0.12F);
    draw_throw(canvas, area, scene, (size_t)scene->record->game.pig.dice);
    canvas_unclip(canvas);
    draw_rim(canvas, rect, cloth);
    status_free(&caption);
}

void draw_die_tray(Canvas *canvas, Rect rect, const Scene *scene) {
    const Rect cloth = draw_cloth(canvas, rect);
    const size_t step = scene_last_roll(scene);
    const Action roll = scene->record->steps[step].action;
    Rect words = cloth;
    cut_left(&words, cloth.width / 2 + cloth.height * 0.45F);
    canvas_clip(canvas, cloth);
    const bool is_wide = words.width > cloth.height / 2;
    const Pen pen = regular_pen(SIZE_SMALL, COLOUR_CHALK);
    if (step == 0)
        canvas_text(canvas, cloth, ALIGN_CENTRE, pen,
                    is_wide ? "No roll yet" : "Die");
    else if (!scene_is_rolling(scene) && is_wide)
        canvas_text(canvas, words, ALIGN_CENTRE, pen,
                    scene_name(scene, roll.side));
    draw_throw(canvas, cloth, scene, 0);
    canvas_unclip(canvas);
    draw_rim(canvas, rect, cloth);
}
