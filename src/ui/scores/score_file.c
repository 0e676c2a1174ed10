#include "ui/scores/score_file.h"

#include "base/files.h"
#include "base/unicode.h"
#include "base/words.h"
#include "referee/own_games.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#define SIGNATURE "Parlour scores, format "

enum { SCORES_FORMAT = 1, MOST_MEGABYTES = 8 };

static const char *const KIND_WORDS[SCORE_KINDS] = {"won", "lost", "drawn",
                                                    "practice"};

typedef struct {
    ScoreKind kind;
    PlayerKind level;
    uint64_t seed;
    const char *game;
} ScoreLine;

static char *scores_path(void) {
    char *games = user_folder(FOLDER_GAMES), *folder = path_folder(games);
    char *path = path_join(folder, "scores");
    free(games);
    free(folder);
    return path;
}

/* Changed rules make another game, with a score of its own. */
static char *game_key(const Game *game) {
    const char *shipped = after_prefix(game_word(game), SHIPPED_PREFIX);
    Text key = {0};
    text_add_one_line(&key, shipped ? shipped : game_word(game));
    for (size_t i = 0; i < game->override_count; i++) {
        text_add(&key, " --set ");
        text_add_one_line(&key, game->overrides[i]);
    }
    if (!game_has_board(game) && game->pig.goal != PIG_USUAL_GOAL)
        text_addf(&key, " --goal %d", game->pig.goal);
    while (key.length > 0 && key.chars[key.length - 1] == ' ')
        text_truncate(&key, key.length - 1);
    return text_take(&key);
}

/* Zeros, which a failing disk leaves, would hide all that comes after them. */
static bool read_scores(Text *contents, Text *error) {
    char *path = scores_path();
    bool is_fit =
        file_read_bytes(path, (size_t)MOST_MEGABYTES * MEGABYTE, contents) ||
        contents->length == 0 ||
        refuse(error, "%s: the limit is %d MB. Delete its older lines.", path,
               MOST_MEGABYTES);
    for (size_t i = 0; i < contents->length; i++)
        if (contents->chars[i] == '\0')
            contents->chars[i] = '\n';
    const char *format = after_prefix(text_string(contents), SIGNATURE);
    if (format && strtol(format, NULL, 10) > SCORES_FORMAT)
        is_fit = refuse(error,
                        "%s: this is from a newer version of Parlour. Install "
                        "that to go on with its scores.",
                        path);
    free(path);
    return is_fit;
}

static bool parse_line(char *text, ScoreLine *line) {
    const char *kind = next_word(&text), *level = next_word(&text);
    const char *seed = next_word(&text);
    Player player;
    if (!seed || !parse_number(seed, 0, UINT64_MAX, &line->seed) ||
        !player_parse(level, GAME_GRID, &player, NULL))
        return false;
    line->level = player.kind;
    line->game = trim(text);
    for (line->kind = 0; line->kind < SCORE_KINDS; line->kind++)
        if (same_word(kind, KIND_WORDS[line->kind]))
            return true;
    return false;
}

/* Counts the lines of `game` that have `*level`, or else `*seed`. */
static unsigned count_lines(const Game *game, const PlayerKind *level,
                            const uint64_t *seed,
                            unsigned counts[SCORE_KINDS]) {
    Text contents = {0};
    char *key = game_key(game);
    char *rest = read_scores(&contents, NULL) ? contents.chars : NULL;
    unsigned total = 0;
    memset(counts, 0, SCORE_KINDS * sizeof *counts);
    while (rest) {
        ScoreLine line;
        if (parse_line(next_piece(&rest, '\n'), &line) &&
            strcmp(line.game, key) == 0 &&
            (level ? line.level == *level : line.seed == *seed)) {
            counts[line.kind]++;
            total++;
        }
    }
    free(key);
    text_free(&contents);
    return total;
}

void score_file_count(const Game *game, PlayerKind level,
                      unsigned counts[SCORE_KINDS]) {
    count_lines(game, &level, NULL, counts);
}

bool score_file_has(const Game *game, uint64_t seed) {
    unsigned counts[SCORE_KINDS];
    return count_lines(game, NULL, &seed, counts) > 0;
}

static bool append(const Text *lines, Text *error) {
    char *path = scores_path(), *folder = path_folder(path);
    FILE *file = folder_create(folder, error)
                     ? file_append(FILE_SCORES, path, error)
                     : NULL;
    bool is_written = file && fputs(text_string(lines), file) >= 0;
    if (file && (fclose(file) != 0 || !is_written))
        is_written = refuse_file(error, path, "write");
    free(folder);
    free(path);
    return is_written;
}

bool score_file_add(const Game *game, uint64_t seed, PlayerKind level,
                    ScoreKind kind, Text *error) {
    Text earlier = {0}, lines = {0};
    const bool is_fit = read_scores(&earlier, error);
    if (earlier.length == 0)
        text_addf(&lines, SIGNATURE "%d\n", SCORES_FORMAT);
    else if (earlier.chars[earlier.length - 1] != '\n')
        text_add(&lines, "\n");
    char *key = game_key(game);
    text_addf(&lines, "%s %s %" PRIu64 " %s\n", KIND_WORDS[kind],
              player_name((Player){level, 0}).chars, seed, key);
    const bool is_added = is_fit && append(&lines, error);
    free(key);
    text_free(&earlier);
    text_free(&lines);
    return is_added;
}
