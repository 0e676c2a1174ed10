#include "support/testing.h"

#include "base/memory.h"
#include "referee/flow.h"
#include "ui/pace.h"
#include "ui/sounds.h"

#include <math.h>
#include <stdlib.h>

enum { MOST_HEARD = 16 };

/* A pace and its sounds, and what came out of them. */
static struct Room {
    Pace pace;
    Sounds sounds;
    bool is_still;
    double now;
    size_t count;
    double times[MOST_HEARD];
    size_t lengths[MOST_HEARD];
} room;

static void listen(const float *samples, size_t count) {
    (void)samples;
    assert_true(room.count < MOST_HEARD);
    room.times[room.count] = room.now;
    room.lengths[room.count++] = count;
}

static void observe(void *context, const Event *event) {
    (void)context;
    pace_follow(&room.pace, event, !room.is_still, room.now);
    sounds_follow(&room.sounds, event);
}

static int start(void **state) {
    room = (struct Room){.now = 100};
    observers_attach(observe, NULL);
    return enter_scratch_folder(state);
}

static int finish(void **state) {
    referee_close();
    observers_detach(observe, NULL);
    return leave_scratch_folder(state);
}

#define room_test(test) cmocka_unit_test_setup_teardown(test, start, finish)

static double tick(void) {
    return sounds_play(&room.sounds, &room.pace.motion, room.now, listen);
}

static void hear_it_out(void) {
    for (double next; isfinite(next = tick());)
        room.now = next;
    room.now++;
}

static void act(const char *text) {
    const Record *record = referee_record();
    Actions actions;
    assert_true(
        record_parse(record, record_mover(record), text, &actions, NULL));
    assert_true(referee_submit_all(&actions, NULL));
}

/* No two sounds are equally long. */
static void assert_heard(size_t index, Sound sound) {
    size_t length = 0;
    free(synthesise(sound, 1, &(Random){0}, &length));
    assert_true(index < room.count);
    assert_int_equal(room.lengths[index], length);
}

static void every_sound_is_quiet_and_has_no_click(void **state) {
    (void)state;
    Random random = {1};
    for (unsigned i = 0; i < 3 * SOUND_COUNT; i++) {
        size_t count = 0;
        float *wave = synthesise((Sound)(i % SOUND_COUNT), 1, &random, &count);
        float peak = 0, steepest = 0;
        for (size_t at = 1; at < count; at++) {
            peak = fmaxf(peak, fabsf(wave[at]));
            steepest = fmaxf(steepest, fabsf(wave[at] - wave[at - 1]));
        }
        assert_true(peak > 0.1F && peak < 0.3F);
        assert_true(steepest < peak / 3);
        assert_true(wave[0] == 0 && wave[count - 1] == 0);
        assert_true(fabsf(wave[2]) < 1e-3F && fabsf(wave[count - 9]) < 1e-3F);
        free(wave);
    }
}

static void no_two_knocks_are_alike(void **state) {
    (void)state;
    Random random = {1};
    size_t count = 0;
    float *first = synthesise(SOUND_PIECE, 1, &random, &count);
    float *second = synthesise(SOUND_PIECE, 1, &random, &count);
    assert_memory_not_equal(first, second, count * sizeof *first);
    free(first);
    free(second);
}

static void a_piece_sounds_as_it_lands(void **state) {
    (void)state;
    assert_true(referee_new("breakthrough", NULL));
    static const char *const MOVES[] = {"A2-A3", "B7-B6", "A3-A4", "B6-B5",
                                        "A4-B5"};
    for (size_t i = 0; i < COUNT_OF(MOVES); i++) {
        act(MOVES[i]);
        const Motion motion = room.pace.motion;
        hear_it_out();
        assert_heard(i, i == 4 ? SOUND_CAPTURE : SOUND_PIECE);
        assert_true(room.times[i] > motion.start + motion.seconds / 2);
        assert_true(room.times[i] <= motion.start + motion.seconds);
    }
    act("H7-H6");
    sounds_piece_was_dropped(&room.sounds);
    tick();
    assert_heard(5, SOUND_PIECE);
}

static void a_winning_roll_is_not_given_away(void **state) {
    (void)state;
    assert_true(referee_new("pig", NULL));
    while (referee_due() != DUE_NOTHING)
        act("roll:6,6");
    const double landing = room.now + room.pace.motion.seconds;
    hear_it_out();
    assert_int_equal(room.count, 4);
    assert_heard(2, SOUND_DICE);
    assert_heard(3, SOUND_WIN);
    assert_true(room.times[3] >= landing);
}

static void sounds_do_not_pile_up(void **state) {
    (void)state;
    assert_true(referee_new("pig", NULL));
    act("roll:2,3");
    pace_skip(&room.pace, room.now);
    hear_it_out();
    assert_int_equal(room.count, 1);
    room.is_still = true;
    for (int i = 0; i < 3; i++) {
        act("roll:2,3");
        tick();
    }
    assert_int_equal(room.count, 2);
    hear_it_out();
    act("roll:2,3");
    referee_seek(1);
    referee_seek(2);
    hear_it_out();
    act("roll:2,3");
    assert_true(referee_new("basic", NULL));
    hear_it_out();
    assert_int_equal(room.count, 2);
}

static void a_loss_and_a_draw_sound_unlike_a_win(void **state) {
    (void)state;
    assert_true(referee_new("pig", NULL));
    act("resign");
    hear_it_out();
    assert_heard(0, SOUND_LOSS);
    assert_true(referee_new("basic", NULL));
    act("draw");
    hear_it_out();
    assert_heard(1, SOUND_DRAW);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_sound_is_quiet_and_has_no_click),
        cmocka_unit_test(no_two_knocks_are_alike),
        room_test(a_piece_sounds_as_it_lands),
        room_test(a_winning_roll_is_not_given_away),
        room_test(sounds_do_not_pile_up),
        room_test(a_loss_and_a_draw_sound_unlike_a_win)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
