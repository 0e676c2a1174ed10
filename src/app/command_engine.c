/* parlour engine: a computer player that speaks the Universal Game Interface,
 * or the Ataxx one, for other programs to run. */
#include "app/engine_search.h"
#include "app/line_input.h"
#include "app/output.h"
#include "app/subcommand.h"
#include "base/memory.h"
#include "base/unicode.h"
#include "base/words.h"
#include "grid/notation.h"
#include "referee/action_list.h"

#include <inttypes.h>
#include <math.h>

/* A script that sends `quit` straight after `go` still wants its answer, but
 * whoever quits a long search does not. In seconds. */
enum { PATIENCE_AT_QUIT = 2 };

static const double SECONDS_BETWEEN_LOOKS = 0.01;

typedef struct {
    const Game *usual;
    Game played; /* the same, but for any walls that a FEN has added */
    GridGame *game;
    State start;
    uint64_t seed, game_number;
    BackgroundStudy
        background; /* on the usual game: other walls get no time for it */
    size_t readies_owed;
    EngineSearch search;
    bool is_lost; /* the last `position` was refused */
    bool has_quit;
    char *words; /* the rest of the line that is being obeyed */
    Text error;
} Engine;

static void introduce(Engine *engine, Protocol protocol) {
    /* A search reads this on its own thread. */
    if (protocol != engine->search.protocol) {
        engine_search_end(&engine->search, 0);
        engine->search.protocol = protocol;
    }
    print_line("id name Parlour " PARLOUR_VERSION);
    print_line("id author The Parlour project");
    print_line("option name Seed type string default %" PRIu64, engine->seed);
    print_line("%s", protocol == PROTOCOL_UAI ? "uaiok" : "ugiok");
}

static void speak_ugi(Engine *engine) {
    introduce(engine, PROTOCOL_UGI);
}

static void speak_uai(Engine *engine) {
    introduce(engine, PROTOCOL_UAI);
}

static void say_ready(Engine *engine) {
    for (; engine->readies_owed > 0; engine->readies_owed--)
        print_line("readyok");
}

/* The answer is put off, so that a `quit` is heard meanwhile. */
static void confirm_ready(Engine *engine) {
    engine->readies_owed++;
    if (engine->search.task || background_study_result(&engine->background))
        say_ready(engine);
}

static void look_at_study(Engine *engine) {
    if (background_study_result(&engine->background))
        say_ready(engine);
    else if (engine->readies_owed > 0)
        engine_tell_of_study(&engine->search);
}

/* Keeps the answers in the order of the questions. */
static void get_ready(Engine *engine) {
    for (look_at_study(engine); engine->readies_owed > 0; look_at_study(engine))
        clock_sleep(SECONDS_BETWEEN_LOOKS);
}

/* Moves to the end of `record`. */
static void take_up(Engine *engine, const Record *record) {
    game_free(&engine->played);
    engine->played = game_copy(&record->game);
    record_to_grid_game(record, engine->game);
    engine->is_lost = false;
}

static void start_new_game(Engine *engine) {
    Record record = record_start(engine->usual, &engine->start, 0);
    engine->game_number++;
    take_up(engine, &record);
    record_free(&record);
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

/* Reads up to and including "moves". */
static bool read_start(Engine *engine, Record *record) {
    const char *form = next_word(&engine->words);
    Text written = {0};
    for (const char *word;
         (word = next_word(&engine->words)) && !same_word(word, "moves");)
        text_addf(&written, "%s%s", written.length ? " " : "", word);
    bool is_read = true;
    if (form && same_word(form, "fen"))
        is_read =
            record_restart_from(record, text_string(&written), &engine->error);
    else if (!form || !same_word(form, "startpos") || written.length > 0)
        is_read =
            refuse(&engine->error, "Write 'position startpos' or 'position fen "
                                   "POS', and then any 'moves A2-A3 A7-A6'.");
    text_free(&written);
    return is_read;
}

static bool read_moves(Engine *engine, Record *record) {
    ActionList list = action_list_start(engine->words);
    const bool played = action_list_play(&list, record, &engine->error);
    action_list_free(&list);
    return played && (!action_concedes(record_now(record)->action) ||
                      refuse(&engine->error,
                             "Resigning and agreeing a draw are not moves."));
}

static void set_position(Engine *engine) {
    Record record = record_start(engine->usual, &engine->start, 0);
    engine->is_lost = true;
    if (read_start(engine, &record) && read_moves(engine, &record))
        take_up(engine, &record);
    else
        refuse(&engine->error, " The position is unchanged.");
    record_free(&record);
}

static void tell_error(Engine *engine) {
    if (engine->error.length > 0)
        print_line("info string %s", text_string(&engine->error));
    text_free(&engine->error);
}

static void go(Engine *engine) {
    const GridGame *game = engine->game;
    const GoRequest request = engine_read_go(
        engine->words, engine->search.protocol,
        position_mover(grid_game_position(game)), &engine->error);
    tell_error(engine);
    if (engine->is_lost || is_over(game->outcome)) {
        print_line("info string %s",
                   engine->is_lost
                       ? "The last position was refused. Send another."
                       : "The game is over.");
        print_line("bestmove none");
        return;
    }
    const Random games = random_stream(engine->seed, engine->game_number);
    engine_search_start(&engine->search, request,
                        random_stream(games.state, game->length));
}

static void stop(Engine *engine) {
    engine_search_end(&engine->search, 0);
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
        print_line("response %s", answer);
    else
        refuse(&engine->error, "'query' needs p1turn, gameover or result.");
}

static void quit(Engine *engine) {
    engine_search_end(&engine->search, PATIENCE_AT_QUIT);
    engine->has_quit = true;
}

static const struct {
    const char *name;
    void (*obey)(Engine *engine);
    bool waits; /* for a search to end */
} REQUESTS[] = {
    {"ugi", speak_ugi, false},
    {"uai", speak_uai, false},
    {"isready", confirm_ready, false},
    {"uginewgame", start_new_game, true},
    {"uainewgame", start_new_game, true},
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
    if (!same_word(name, "quit") && !same_word(name, "isready"))
        get_ready(engine);
    Guess guess = {.typed = name};
    for (size_t i = 0; i < COUNT_OF(REQUESTS); i++) {
        if (same_word(name, REQUESTS[i].name)) {
            if (REQUESTS[i].waits)
                engine_search_end(&engine->search, INFINITY);
            REQUESTS[i].obey(engine);
            return;
        }
        guess_consider(&guess, REQUESTS[i].name);
    }
    refuse(&engine->error,
           "There is no command '%s'; 'parlour engine --help' lists them.",
           excerpt(name).chars);
    guess_suggest(&guess, &engine->error);
}

static void skip_line(Engine *engine, char *line) {
    get_ready(engine);
    engine->words = line;
    engine->is_lost |= next_word_is(engine, "position");
    refuse(&engine->error, "That line is over 1 MB, and was skipped. Send "
                           "'position fen' with fewer moves.");
}

static void serve(Engine *engine) {
    LineInput input = {0};
    while (!engine->has_quit && !input.is_closed && !ferror(stdout)) {
        look_at_study(engine);
        if (!line_input_next(&input, engine->readies_owed
                                         ? SECONDS_BETWEEN_LOOKS
                                         : INFINITY))
            continue;
        if (input.line.length > MOST_LINE_BYTES)
            skip_line(engine, input.line.chars);
        else if (input.line.length > 0)
            obey_line(engine, input.line.chars);
        tell_error(engine);
    }
    say_ready(engine);
    engine_search_end(&engine->search, INFINITY);
    line_input_free(&input);
}

static Exit run_engine(const Options *options, const Record *record,
                       Text *error) {
    (void)options;
    if (!game_has_board(&record->game)) {
        refuse(error, "The engine plays grid games. For the best play in Pig, "
                      "use 'parlour odds pig --at MINE,THEIRS,TURN'.");
        return EXIT_BAD_USAGE;
    }
    GridGame game = {0};
    Engine engine = {.usual = &record->game,
                     .game = &game,
                     .start = record->steps[0].state,
                     .seed = record->seed,
                     .search = {&engine.background, .game = &game}};
    background_study_begin(&engine.background, record->game.grid, STUDY_LONG);
    take_up(&engine, record);
    serve(&engine);
    thinker_free(engine.search.thinker);
    background_study_end(&engine.background);
    game_free(&engine.played);
    grid_game_free(&game);
    return EXIT_DONE;
}

const Subcommand ENGINE_COMMAND = {
    .name = "engine",
    .operands = "GAME",
    .least_operands = 1,
    .most_operands = 1,
    .options = GRID_OPTIONS | TAKES(OPTION_SEED),
    .summary = "Play on standard input and output, for other programs (UGI)",
    .details = "It speaks the Universal Game Interface. Player 1 is Blue.\n"
               "  ugi, isready, uginewgame, stop, quit\n"
               "  setoption name Seed value N\n"
               "  position startpos|fen POS [moves A2-A3 A7-A6 ...]\n"
               "  go movetime MS|nodes N|depth N|infinite\n"
               "  go p1time MS p2time MS [p1inc MS p2inc MS] [movestogo N]\n"
               "  query p1turn|gameover|result\n"
               "After uai it speaks the Ataxx protocol: uainewgame, FEN, btime "
               "and wtime.\n",
    .examples = "  parlour engine breakthrough\n"
                "  parlour engine my-game.rules --seed 1\n",
    .run_on_game = run_engine};
