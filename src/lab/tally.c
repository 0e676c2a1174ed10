#include "lab/tally.h"

#include "base/random.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>

/* In standard deviations. */
static const double CONFIDENCE_95 = 1.959964;
static const double CENSUS_VARIETY = 0.25;

Share share_of(uint64_t hits, uint64_t total, double variety) {
    Share share = {.hits = hits, .total = total, .variety = variety, .high = 1};
    if (total == 0)
        return share;
    share.value = (double)hits / (double)total;
    const double games = fmax(1, (double)total * variety);
    const double weight = CONFIDENCE_95 * CONFIDENCE_95 / games;
    const double centre = (share.value + weight / 2) / (1 + weight);
    const double margin =
        sqrt(weight * share.value * (1 - share.value) + weight * weight / 4) /
        (1 + weight);
    share.low = hits == 0 ? 0 : centre - margin;
    share.high = hits == total ? 1 : centre + margin;
    return share;
}

bool share_is_census(Share share) {
    return share.variety <= CENSUS_VARIETY;
}

static Share as_evidence(Share share) {
    return share_is_census(share) ? share_of(share.hits, share.total, 1)
                                  : share;
}

/* Newcombe's interval for a difference, built from the two intervals. */
bool shares_differ(Share first, Share second) {
    const bool first_leads = first.value > second.value;
    const Share upper = as_evidence(first_leads ? first : second);
    const Share lower = as_evidence(first_leads ? second : first);
    return upper.value - lower.value >
           hypot(upper.value - upper.low, lower.high - lower.value);
}

Figure percent(double fraction) {
    Figure figure;
    snprintf(figure.chars, sizeof figure.chars, "%.1f%%", 100 * fraction);
    return figure;
}

static int decimals_for(Share share) {
    const double games = (double)share.total * share.variety;
    return games < 5e3 ? 0 : games < 1e6 ? 1 : 2;
}

/* Rounded outward, so that it never claims more than is known. */
Figure share_interval(Share share) {
    Figure figure;
    const int decimals = decimals_for(share);
    const double scale = pow(10, decimals);
    snprintf(figure.chars, sizeof figure.chars, "%.*f-%.*f%%", decimals,
             floor(100 * share.low * scale) / scale, decimals,
             ceil(100 * share.high * scale) / scale);
    return figure;
}

Figure share_figure(Share share) {
    /* Only none is shown as 0%, and only all as 100%. */
    const double from_edge = 100 * fmin(share.value, 1 - share.value);
    int decimals = decimals_for(share);
    while (from_edge > 0 && from_edge * pow(10, decimals) <= 0.5)
        decimals++;
    Figure figure;
    snprintf(figure.chars, sizeof figure.chars, "%.*f%% (%.20s)", decimals,
             100 * share.value, share_interval(share).chars);
    return figure;
}

Figure count_figure(uint64_t count) {
    char digits[24];
    const int length = snprintf(digits, sizeof digits, "%" PRIu64, count);
    Figure figure = {{0}};
    char *next = figure.chars;
    for (int i = 0; i < length; i++) {
        if (i > 0 && (length - i) % 3 == 0)
            *next++ = ',';
        *next++ = digits[i];
    }
    return figure;
}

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
