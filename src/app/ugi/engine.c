#include "app/ugi/engine.h"

#include "app/ugi/limits.h"
#include "app/ugi/position.h"
#include "app/ugi/reply.h"
#include "app/ugi/search.h"
#include "base/memory.h"
#include "base/unicode.h"
#include "base/words.h"

#include <inttypes.h>
#include <math.h>

/* A script that sends `quit` straight after `go` still wants its answer, but
 * whoever quits a long search does not. In seconds. */
enum { PATIENCE_AT_QUIT = 2 };

typedef struct {
    FILE *output;
    GridGame *game;
    Position start;
    uint64_t seed, game_number;
    UgiSearch search;
    bool has_quit;
    char *words; /* the rest of the line that is being obeyed */
    Text error;
} Engine;

static void introduce(Engine *engine) {
    ugi_reply(engine->output, "id name Parlour " PARLOUR_VERSION);
    ugi_reply(engine->output, "id author The Parlour project");
    ugi_reply(engine->output, "option name Seed type string default %" PRIu64,
              engine->seed);
    ugi_reply(engine->output, "ugiok");
}

static void confirm_ready(Engine *engine) {
    ugi_reply(engine->output, "readyok");
}

static void start_new_game(Engine *engine) {
    engine->game_number++;
    grid_game_start(engine->game, engine->game->rules, &engine->start);
}

static bool next_word_is(Engine *engine, const char *expected) {
    const char *word = next_word(&engine->words);
    return word && same_word(word, expected);
}

static void set_option(Engine *engine) {
    uint64_t seed = 0;
    if (next_word_is(engine, "name") && next_word_is(engine, "seed") &&
        next_word_is(engine, "value") &&
        parse_number(trim(engine->words), 0, UINT64_MAX, &seed)) {
        engine->seed = seed;
        engine->game_number = 0;
    } else {
        refuse(&engine->error, "The only option is a whole number, Seed: write "
                               "'setoption name Seed value 1'.");
    }
}

static void set_position(Engine *engine) {
    ugi_set_position(engine->game, &engine->start, engine->words,
                     &engine->error);
}

static void go(Engine *engine) {
    const GridGame *game = engine->game;
    Limits limits;
    if (!ugi_read_limits(engine->words,
                         position_mover(grid_game_position(game)), &limits,
                         &engine->error))
        return;
    if (is_over(game->outcome)) {
        ugi_reply(engine->output, "info string The game is over.");
        ugi_reply(engine->output, "bestmove none");
        return;
    }
    const Random games = random_stream(engine->seed, engine->game_number);
    ugi_search_start(&engine->search, limits,
                     random_stream(games.state, game->length));
}

static void stop(Engine *engine) {
    ugi_search_end(&engine->search, 0);
}

static const char *truth(bool is_true) {
    return is_true ? "true" : "false";
}

static void answer_query(Engine *engine) {
    static const char *const RESULTS[] = {[RESULT_NONE] = "none",
                                          [RESULT_BLUE] = "p1win",
                                          [RESULT_RED] = "p2win",
                                          [RESULT_DRAW] = "draw"};
    const GridGame *game = engine->game;
    const char *query = trim(engine->words);
    const char *answer =
        same_word(query, "p1turn")
            ? truth(grid_game_position(game)->mover == BLUE)
        : same_word(query, "gameover") ? truth(is_over(game->outcome))
        : same_word(query, "result")   ? RESULTS[game->outcome.result]
                                       : NULL;
    if (answer)
        ugi_reply(engine->output, "response %s", answer);
    else
        refuse(&engine->error, "'query' needs p1turn, gameover or result.");
}

static void quit(Engine *engine) {
    ugi_search_end(&engine->search, PATIENCE_AT_QUIT);
    engine->has_quit = true;
}

static const struct {
    const char *name;
    void (*obey)(Engine *engine);
    bool waits; /* for a search to end */
} COMMANDS[] = {
    {"ugi", introduce, false},
    {"isready", confirm_ready, false},
    {"uginewgame", start_new_game, true},
    {"setoption", set_option, false},
    {"position", set_position, true},
    {"go", go, true},
    {"stop", stop, false},
    {"query", answer_query, false},
    {"quit", quit, false},
};

static void obey_line(Engine *engine, char *line) {
    engine->words = line;
    const char *name = next_word(&engine->words);
    if (!name)
        return;
    Guess guess = {.typed = name};
    for (size_t i = 0; i < COUNT_OF(COMMANDS); i++) {
        if (same_word(name, COMMANDS[i].name)) {
            if (COMMANDS[i].waits)
                ugi_search_end(&engine->search, INFINITY);
            COMMANDS[i].obey(engine);
            return;
        }
        guess_consider(&guess, COMMANDS[i].name);
    }
    refuse(&engine->error,
           "There is no command '%s'; 'parlour engine --help' lists them.",
           excerpt(name).chars);
    guess_suggest(&guess, &engine->error);
}

/* Keeps one byte more than a line may have, and skips the rest. Returns false
 * at the end of the input. */
static bool read_line(FILE *input, Text *line) {
    text_truncate(line, 0);
    int next = 0;
    while ((next = getc(input)) != EOF && next != '\n')
        if (line->length <= MOST_UGI_LINE_BYTES)
            text_add_bytes(line, &(char){(char)next}, 1);
    return next != EOF || line->length > 0;
}

void ugi_serve(GridGame *game, uint64_t seed, FILE *input, FILE *output) {
    Engine engine = {.output = output,
                     .game = game,
                     .start = game->positions[0],
                     .seed = seed,
                     .search = {.output = output,
                                .thinker = thinker_create(game->rules),
                                .game = game}};
    Text line = {0};
    while (!engine.has_quit && read_line(input, &line)) {
        if (line.length > MOST_UGI_LINE_BYTES)
            refuse(&engine.error, "That line is over 1 MB, and was skipped. "
                                  "Send 'position fen' with fewer moves.");
        else if (line.length > 0)
            obey_line(&engine, line.chars);
        if (engine.error.length > 0)
            ugi_reply(output, "info string %s", text_string(&engine.error));
        text_free(&engine.error);
    }
    ugi_search_end(&engine.search, INFINITY);
    thinker_free(engine.search.thinker);
    text_free(&line);
}
