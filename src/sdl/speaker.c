#include "sdl/speaker.h"

#include "base/platform/threads.h"
#include "base/task.h"
#include "sdl/platform/desktop.h"
#include "ui/synth.h"

enum {
    MOST_SAMPLES = 4 * SAMPLES_PER_SECOND,
    DEVICE_SAMPLES = 512,
    LINGER_MILLISECONDS = 1500, /* a reply often follows a move */
    RETRY_MILLISECONDS = 30000, /* someone may plug in a device */
    NAP_MILLISECONDS = 50
};

/* The lock is only ever held for a copy of some samples. */
static struct {
    Monitor *lock;
    float ring[MOST_SAMPLES]; /* what is still to be heard, from `next` */
    size_t next;
    uint64_t busy_until, retry_at; /* by SDL's ticks */
    bool is_attended;              /* the task will see to new samples */
} mixer;

static Task *attendant;

static void feed_device(void *context, Uint8 *bytes, int length) {
    (void)context;
    monitor_enter(mixer.lock);
    for (size_t i = 0; i < (size_t)length; i += sizeof(float)) {
        SDL_memcpy(bytes + i, &mixer.ring[mixer.next], sizeof(float));
        mixer.ring[mixer.next] = 0;
        mixer.next = (mixer.next + 1) % MOST_SAMPLES;
    }
    monitor_leave(mixer.lock);
}

static bool is_busy(void) {
    monitor_enter(mixer.lock);
    const uint64_t until = mixer.busy_until;
    monitor_leave(mixer.lock);
    return SDL_GetTicks64() < until;
}

/* Returns whether there was a device. */
static bool play_until_silent(const atomic_bool *cancel) {
    const SDL_AudioSpec wanted = {.freq = SAMPLES_PER_SECOND,
                                  .format = AUDIO_F32SYS,
                                  .channels = 1,
                                  .samples = DEVICE_SAMPLES,
                                  .callback = feed_device};
    if (!audio_connect())
        return false;
    const SDL_AudioDeviceID device =
        SDL_OpenAudioDevice(NULL, 0, &wanted, NULL, 0);
    if (device) {
        SDL_PauseAudioDevice(device, 0);
        while (is_busy() && !is_cancelled(cancel))
            SDL_Delay(NAP_MILLISECONDS);
        SDL_CloseAudioDevice(device);
    }
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
    return device != 0;
}

/* A sound may come while the device is closing, which must then open again. */
static void attend(void *context, const atomic_bool *cancel) {
    (void)context;
    for (bool goes_on = true; goes_on;) {
        const bool has_device = play_until_silent(cancel);
        const uint64_t now = SDL_GetTicks64();
        monitor_enter(mixer.lock);
        goes_on = has_device && now < mixer.busy_until && !is_cancelled(cancel);
        mixer.is_attended = goes_on;
        mixer.retry_at = has_device ? 0 : now + RETRY_MILLISECONDS;
        if (!goes_on)
            SDL_zeroa(mixer.ring);
        monitor_leave(mixer.lock);
    }
    /* SDL frees what it keeps for a thread only if it made the thread. */
    SDL_TLSCleanup();
}

static void mix_in(const float *samples, size_t count, uint64_t now) {
    for (size_t i = 0; i < count; i++) {
        float *sum = &mixer.ring[(mixer.next + i) % MOST_SAMPLES];
        *sum = clamped(*sum + samples[i], -1, 1);
    }
    const uint64_t end =
        now + count * 1000 / SAMPLES_PER_SECOND + LINGER_MILLISECONDS;
    mixer.busy_until = SDL_max(mixer.busy_until, end);
}

void speaker_play(const float *samples, size_t count) {
    if (!mixer.lock)
        mixer.lock = monitor_create();
    const uint64_t now = SDL_GetTicks64();
    monitor_enter(mixer.lock);
    const bool may_play = now >= mixer.retry_at;
    const bool needs_task = may_play && !mixer.is_attended;
    if (may_play) {
        mix_in(samples, SDL_min(count, MOST_SAMPLES), now);
        mixer.is_attended = true;
    }
    monitor_leave(mixer.lock);
    if (!needs_task)
        return;
    task_end(attendant);
    attendant = task_try_start(attend, NULL);
    if (!attendant)
        mixer.is_attended = false;
}

void speaker_stop(void) {
    task_end(attendant);
    attendant = NULL;
    mixer.busy_until = mixer.retry_at = 0;
}
