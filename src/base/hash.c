#include "base/hash.h"

#include "base/random.h"

static const uint64_t FNV_PRIME = 0x100000001b3U;

uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t length) {
    hash = scramble(hash + length + 1);
    for (size_t i = 0; i < length; i++)
        hash = (hash ^ ((const uint8_t *)bytes)[i]) * FNV_PRIME;
    return scramble(hash);
}
