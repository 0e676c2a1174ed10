/* Keys for caches, and checksums against accidents. They keep no secret. */
#ifndef BASE_HASH_H
#define BASE_HASH_H

#include <stddef.h>
#include <stdint.h>

/* Returns `hash` with the bytes mixed in, the same on every machine. */
uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t length);

#endif
