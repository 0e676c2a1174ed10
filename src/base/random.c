#include "base/random.h"

#include <time.h>
#include <unistd.h>

uint64_t random_fresh_seed(void) {
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    const uint64_t moment = (uint64_t)now.tv_sec << 30 ^ (uint64_t)now.tv_nsec;
    return random_stream(moment, (uint64_t)getpid()).state % 1000000000;
}
