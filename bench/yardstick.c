/* How fast random Breakthrough can go in a program that knows no other game.
 * speed.sh measures Parlour against it. It needs a processor with BMI2.
 *
 * usage: yardstick GAMES
 */
#include <immintrin.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#define COLUMN_A UINT64_C(0x0101010101010101)
#define COLUMN_H UINT64_C(0x8080808080808080)
#define END_ROWS UINT64_C(0xff000000000000ff)

/* A linear congruential generator, whose high bits are good enough here. */
static inline uint64_t draw_below(uint64_t *seed, uint64_t bound) {
    *seed = *seed * UINT64_C(6364136223846793005) + 1;
    return (*seed >> 32) * bound >> 32;
}

static inline uint64_t advance(uint64_t squares, uint64_t stride, bool down) {
    return down ? squares << stride : squares >> stride;
}

static inline uint64_t count(uint64_t squares) {
    return (uint64_t)__builtin_popcountll(squares);
}

/* Makes a random move, if there is one, and tells whether the game goes on. */
static inline bool move(uint64_t *own, uint64_t *enemy, bool down,
                        uint64_t *seed, uint64_t *moves) {
    const uint64_t landings[3] = {
        advance(*own & ~(down ? COLUMN_A : COLUMN_H), 7, down) & ~*own,
        advance(*own, 8, down) & ~*own & ~*enemy,
        advance(*own & ~(down ? COLUMN_H : COLUMN_A), 9, down) & ~*own};
    const uint64_t firsts[3] = {0, count(landings[0]),
                                count(landings[0]) + count(landings[1])};
    const uint64_t total = firsts[2] + count(landings[2]);
    if (!total)
        return false;
    const uint64_t number = draw_below(seed, total);
    const uint64_t lane =
        (uint64_t)(number >= firsts[1]) + (number >= firsts[2]);
    const uint64_t target =
        _pdep_u64(UINT64_C(1) << (number - firsts[lane]), landings[lane]);
    *own ^= target | advance(target, 7 + lane, !down);
    *enemy &= ~target;
    ++*moves;
    return !(target & END_ROWS);
}

int main(int argc, char **argv) {
    const long games = argc == 2 ? strtol(argv[1], NULL, 10) : 0;
    if (games < 1) {
        fputs("usage: yardstick GAMES\n", stderr);
        return 2;
    }
    uint64_t seed = 1;
    uint64_t moves = 0;
    const clock_t began = clock();
    for (long game = 0; game < games; game++) {
        uint64_t blue = UINT64_C(0xffff);
        uint64_t red = blue << 48;
        while (move(&blue, &red, true, &seed, &moves) &&
               move(&red, &blue, false, &seed, &moves))
            continue;
    }
    const double seconds = (double)(clock() - began) / CLOCKS_PER_SEC;
    printf("%.0f games/s, mean length %.2f\n", (double)games / seconds,
           (double)moves / (double)games);
    return 0;
}
