#include "base/random.h"

#include <time.h>
#include <unistd.h>

uint64_t random_next_seed(uint64_t seed) {
    return random_stream(seed, UINT64_MAX).state % 1000000000;
}

uint64_t random_fresh_seed(void) {
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    const uint64_t moment = (uint64_t)now.tv_sec << 30 ^ (uint64_t)now.tv_nsec;
    return random_next_seed(scramble(moment) + (uint64_t)getpid());
}
