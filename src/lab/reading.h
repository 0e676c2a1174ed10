/* What a check-up comes to, in brief: a value without pointers. */
#ifndef LAB_READING_H
#define LAB_READING_H

#include "lab/tally.h"

typedef enum { GRADE_UNDECIDED, GRADE_FLAWED, GRADE_SOUND } Grade;

typedef enum {
    FINDING_STALLS,
    FINDING_FORTRESS,
    FINDING_MIRROR,
    FINDING_FORCED_WIN,
    FINDING_UNBALANCED,
    FINDING_DRAWISH,
    FINDING_SHALLOW,
    FINDING_TOO_LONG,
    FINDING_UNUSED_RULE,
    FINDING_KIND_COUNT
} FindingKind;

enum { SENTENCE_SIZE = 160 };

typedef struct {
    Grade grade;
    bool is_provisional;          /* more games are being played */
    char headline[SENTENCE_SIZE]; /* "Red wins three games in four." */
    char scrutiny[SENTENCE_SIZE]; /* a sentence on how hard the lab looked */
    uint64_t games;               /* between equals; the shares are of these */
    double finished, won[SIDE_COUNT], drawn; /* from 0 to 1 */
    /* Of decided games, the share that a far better player won; negative
     * while that is not known. */
    double skill;
    double turns_each;      /* in a game, on average; 0 in Pig */
    double most_turns_each; /* beyond which a game this size is too long */
    /* A bit for each FindingKind that holds, and for each that is too close to
     * call. A flawed game has a serious finding, and a sound one neither. */
    unsigned findings, doubts;
    Result solved; /* what best play gives, or RESULT_NONE */
    /* How far the figures are from those of a sound game: 0 for a perfect one,
     * under 1 where each is on the right side of its line, and up to 3 more
     * for each that is not. It ranks games of any grade. */
    double distance;
    double seconds; /* of one core, by the count of the work so far */
} Reading;

/* Is given each provisional reading, on one of the check-up's threads, and
 * never on two at once. The check-up waits for it. */
typedef struct {
    void (*hear)(void *context, const Reading *reading); /* may be NULL */
    void *context;
} ReadingListener;

/* Tells whether `kind` is in a set of findings or doubts. */
static inline bool has_finding(unsigned findings, FindingKind kind) {
    return findings >> kind & 1;
}

/* Tells whether a finding spoils the game, rather than the rules file. */
static inline bool is_serious(FindingKind kind) {
    return kind != FINDING_UNUSED_RULE;
}

/* Sets `games` and the shares of them. */
void reading_take_shares(Reading *reading, const Tally *tally);

/* Returns "flawed", "sound" or "undecided". */
const char *grade_word(Grade grade);

/* Returns the word that scripts know a finding by, such as "forced-win". */
const char *finding_word(FindingKind kind);

#endif
