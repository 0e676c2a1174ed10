#include "lab/tally.h"

#include "base/random.h"

#include <math.h>

uint64_t fingerprint_after(uint64_t fingerprint, GridAction action) {
    const uint64_t written = (uint64_t)action.kind << 24 |
                             (uint64_t)action.from << 16 |
                             (uint64_t)action.to << 8 | action.detail;
    return scramble(fingerprint + written + 1);
}

static void compare(Tally *tally, uint64_t fingerprint) {
    size_t slot = fingerprint % FINGERPRINT_SLOTS;
    while (tally->fingerprints[slot] &&
           tally->fingerprints[slot] != fingerprint)
        slot = (slot + 1) % FINGERPRINT_SLOTS;
    tally->compared++;
    tally->distinct += !tally->fingerprints[slot];
    tally->fingerprints[slot] = fingerprint;
}

void tally_add(Tally *tally, const GameRecord *game) {
    if (tally->games == 0 || game->length < tally->shortest)
        tally->shortest = game->length;
    if (game->length > tally->longest)
        tally->longest = game->length;
    tally->games++;
    tally->results[game->outcome.result]++;
    tally->endings[game->outcome.ending]++;
    tally->length_sum += game->length;
    tally->length_square_sum += (double)game->length * game->length;
    if (game->fingerprint && tally->distinct < FINGERPRINT_SLOTS / 2)
        compare(tally, game->fingerprint);
}

double tally_variety(const Tally *tally) {
    if (tally->compared == 0)
        return 1;
    return (double)tally->distinct / (double)tally->compared;
}

Share tally_share(const Tally *tally, uint64_t count) {
    return share_of(count, tally->games, tally_variety(tally));
}

Share tally_result(const Tally *tally, Result result) {
    return tally_share(tally, tally->results[result]);
}

Share finished_share(const Tally *tally) {
    return tally_share(tally, tally->games - tally->results[RESULT_NONE]);
}

uint64_t tally_decided(const Tally *tally) {
    return tally->results[RESULT_BLUE] + tally->results[RESULT_RED];
}

Share tally_of_decided(const Tally *tally, uint64_t wins) {
    return share_of(wins, tally_decided(tally), tally_variety(tally));
}

double tally_mean_length(const Tally *tally) {
    return tally->games ? tally->length_sum / (double)tally->games : 0;
}

double tally_length_deviation(const Tally *tally) {
    if (tally->games == 0)
        return 0;
    const double mean = tally_mean_length(tally);
    return sqrt(
        fmax(0, tally->length_square_sum / (double)tally->games - mean * mean));
}
