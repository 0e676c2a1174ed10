#include "base/words.h"

#include <string.h>

static const char WHITE_SPACE[] = " \t\r\n\v\f";

enum { LONGEST_GUESS = 48 };

/* tolower() would follow the locale, and Turkish has another "i". */
static int lower_case(char letter) {
    return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a'
                                          : (unsigned char)letter;
}

static bool same_letter(char first, char second) {
    return lower_case(first) == lower_case(second);
}

int compare_words(const char *first, const char *second) {
    while (*first && same_letter(*first, *second))
        first++, second++;
    return lower_case(*first) - lower_case(*second);
}

bool same_word(const char *first, const char *second) {
    return compare_words(first, second) == 0;
}

const char *after_prefix(const char *string, const char *prefix) {
    while (*prefix && same_letter(*string, *prefix))
        string++, prefix++;
    return *prefix ? NULL : string;
}

bool has_suffix(const char *string, const char *suffix) {
    const size_t length = strlen(string), tail = strlen(suffix);
    return length >= tail && same_word(string + length - tail, suffix);
}

char *trim(char *string) {
    string += strspn(string, WHITE_SPACE);
    size_t length = strlen(string);
    while (length > 0 && strchr(WHITE_SPACE, string[length - 1]))
        string[--length] = '\0';
    return string;
}

char *next_piece(char **rest, char separator) {
    char *piece = *rest, *end = piece ? strchr(piece, separator) : NULL;
    if (end)
        *end++ = '\0';
    *rest = end;
    return piece;
}

char *next_word(char **rest) {
    char *word = *rest + strspn(*rest, WHITE_SPACE);
    char *end = word + strcspn(word, WHITE_SPACE);
    *rest = *end ? end + 1 : end;
    *end = '\0';
    return *word ? word : NULL;
}

bool parse_number(const char *string, uint64_t least, uint64_t most,
                  uint64_t *number) {
    uint64_t value = 0;
    for (const char *next = string; *next; next++) {
        const unsigned digit = (unsigned)(*next - '0');
        if (digit > 9 || value > (UINT64_MAX - digit) / 10)
            return false;
        value = value * 10 + digit;
    }
    if (!*string || value < least || value > most)
        return false;
    *number = value;
    return true;
}

static size_t smaller(size_t first, size_t second) {
    return first < second ? first : second;
}

/* Counts insertions, deletions, wrong letters and swapped neighbours. */
static size_t slips_between(const char *typed, const char *meant) {
    const size_t rows = strlen(typed), columns = strlen(meant);
    if (rows > LONGEST_GUESS || columns > LONGEST_GUESS)
        return SIZE_MAX;
    size_t slips[LONGEST_GUESS + 1][LONGEST_GUESS + 1] = {{0}};
    for (size_t i = 0; i <= LONGEST_GUESS; i++)
        slips[i][0] = slips[0][i] = i;
    for (size_t i = 1; i <= rows; i++)
        for (size_t j = 1; j <= columns; j++) {
            const bool wrong = !same_letter(typed[i - 1], meant[j - 1]);
            slips[i][j] = smaller(smaller(slips[i - 1][j], slips[i][j - 1]) + 1,
                                  slips[i - 1][j - 1] + wrong);
            if (i > 1 && j > 1 && same_letter(typed[i - 1], meant[j - 2]) &&
                same_letter(typed[i - 2], meant[j - 1]))
                slips[i][j] = smaller(slips[i][j], slips[i - 2][j - 2] + 1);
        }
    return slips[rows][columns];
}

void guess_consider(Guess *guess, const char *candidate) {
    const size_t length = strlen(guess->typed);
    const size_t allowed = smaller((length + 1) / 3, 3);
    size_t distance = slips_between(guess->typed, candidate);
    if (length >= 3 && after_prefix(candidate, guess->typed))
        distance = smaller(distance, allowed);
    if (distance <= allowed && (!guess->best || distance < guess->distance)) {
        guess->best = candidate;
        guess->distance = distance;
    }
}

void guess_suggest(const Guess *guess, Text *text) {
    if (guess->best && text)
        text_addf(text, " Did you mean '%s'?", guess->best);
}
