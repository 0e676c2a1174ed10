#include "ui/scores/standings.h"

#include "referee/referee.h"
#include "ui/scores/score_file.h"

static const char *const LEVEL_NAMES[LEVEL_COUNT] = {"Easy", "Medium", "Hard"};

static const Player LEVEL_PLAYERS[GAME_KIND_COUNT][LEVEL_COUNT] = {
    [GAME_GRID] = {{PLAYER_EASY, 0}, {PLAYER_MEDIUM, 0}, {PLAYER_HARD, 0}},
    [GAME_PIG] = {{PLAYER_HOLD, 10}, {PLAYER_HOLD, 20}, {PLAYER_OPTIMAL, 0}}};

/* What is known of the live game. */
static struct Scoring {
    const char *excuse; /* why it is only practice, or NULL */
    bool was_opened;    /* so the file may have its line already */
    bool is_written;
    size_t farthest; /* the most actions that it has had */
    Text news;
} scoring;

const char *level_name(PlayerKind level) {
    return LEVEL_NAMES[level - PLAYER_EASY];
}

Player level_player(GameKind kind, PlayerKind level) {
    return LEVEL_PLAYERS[kind][level - PLAYER_EASY];
}

PlayerKind level_of(GameKind kind, Player player) {
    for (PlayerKind level = PLAYER_EASY; level <= PLAYER_HARD; level++)
        if (level_player(kind, level).kind == player.kind &&
            level_player(kind, level).amount == player.amount)
            return level;
    return NO_LEVEL;
}

Standing standing_read(const Game *game, PlayerKind level) {
    unsigned counts[SCORE_KINDS];
    score_file_count(game, level, counts);
    return (Standing){counts[SCORE_WON], counts[SCORE_LOST],
                      counts[SCORE_DRAWN]};
}

void standing_words(Standing standing, PlayerKind level, Text *out) {
    const char *name = level_name(level);
    if (standing.won > standing.lost)
        text_addf(out, "You lead %s %u to %u", name, standing.won,
                  standing.lost);
    else if (standing.won < standing.lost)
        text_addf(out, "%s leads you %u to %u", name, standing.lost,
                  standing.won);
    else if (standing.won > 0)
        text_addf(out, "You and %s have won %u each", name, standing.won);
    else if (standing.drawn > 0)
        text_addf(out, "You and %s have no wins", name);
    else
        text_addf(out, "No score against %s yet", name);
    if (standing.drawn > 0)
        text_addf(out, ", with %u draw%s", standing.drawn,
                  plural(standing.drawn));
    text_add(out, ".");
}

static Side computer_side(const Record *record) {
    return record_is_person(record, BLUE) ? RED : BLUE;
}

/* Tells whether one person is playing a level, and gives it. */
static bool level_played(const Record *record, PlayerKind *level) {
    *level = level_of(record->game.kind, record->seats[computer_side(record)]);
    return *level != NO_LEVEL && record_people(record) == 1;
}

static ScoreKind score_of(const Record *record) {
    const Result result = record_now(record)->outcome.result;
    if (result == RESULT_DRAW)
        return SCORE_DRAWN;
    return winner_of(result) == computer_side(record) ? SCORE_LOST : SCORE_WON;
}

static void excuse(const char *reason) {
    if (!scoring.excuse)
        scoring.excuse = reason;
}

static void begin(const Event *event) {
    const Record *record = event->record;
    text_free(&scoring.news);
    scoring = (struct Scoring){.was_opened = event->kind == EVENT_OPEN,
                               .farthest = record->length};
    if (!record_starts_as_usual(record) || event->kind == EVENT_BRANCH ||
        (record->stored > 0 && !scoring.was_opened))
        excuse("it was not played from the start");
    scoring.is_written = is_over(record_now(record)->outcome);
}

static void write_line(const Record *record, PlayerKind level, ScoreKind kind) {
    scoring.is_written = true;
    if (scoring.was_opened && score_file_has(&record->game, record->seed)) {
        excuse("it is a second try");
        return;
    }
    Text error = {0};
    text_add(&error, "The score was not saved. ");
    if (!score_file_add(&record->game, record->seed, level, kind, &error))
        referee_tell(EVENT_PROBLEM, text_string(&error));
    text_free(&error);
}

/* Practice is written down too, so that it stays practice when it is resumed.
 */
static void follow_action(const Record *record) {
    if (record->length <= scoring.farthest)
        excuse("a move was taken back");
    scoring.farthest = record->length;
    PlayerKind level;
    if (scoring.is_written || !level_played(record, &level))
        return;
    if (scoring.excuse)
        write_line(record, level, SCORE_PRACTICE);
    else if (is_over(record_now(record)->outcome))
        write_line(record, level, score_of(record));
}

static void follow_seat(const Record *record, Side side) {
    for (size_t step = 1; step <= record->length; step++)
        if (record->steps[step].action.side == side)
            excuse("the players changed");
}

static void word_news(const Record *record) {
    PlayerKind level;
    text_truncate(&scoring.news, 0);
    if (!level_played(record, &level))
        return;
    if (scoring.excuse)
        text_addf(&scoring.news, "Not scored, since %s.", scoring.excuse);
    else
        standing_words(standing_read(&record->game, level), level,
                       &scoring.news);
}

static void observe(void *context, const Event *event) {
    (void)context;
    switch (event->kind) {
    case EVENT_NEW:
    case EVENT_OPEN:
    case EVENT_BRANCH:
        begin(event);
        break;
    case EVENT_ACTION:
        follow_action(event->record);
        break;
    case EVENT_SEATS:
        if (!is_over(record_now(event->record)->outcome))
            follow_seat(event->record, event->side);
        break;
    case EVENT_RULES:
        if (event->record->length > 0)
            excuse("the rules changed");
        break;
    case EVENT_UNDO:
        text_truncate(&scoring.news, 0);
        break;
    case EVENT_END:
        word_news(event->record);
        break;
    default:
        break;
    }
}

void standings_start(void) {
    observers_attach(observe, NULL);
}

void standings_stop(void) {
    observers_detach(observe, NULL);
    text_free(&scoring.news);
    scoring = (struct Scoring){0};
}

const char *standings_news(void) {
    return text_string(&scoring.news);
}

bool standings_next_level(PlayerKind *level) {
    const Record *record = referee_record();
    if (!is_over(record_now(record)->outcome) || !level_played(record, level) ||
        score_of(record) != SCORE_WON || *level == PLAYER_HARD)
        return false;
    (*level)++;
    return game_suits_player(&record->game,
                             level_player(record->game.kind, *level), NULL);
}

void standings_play_next_level(void) {
    const Record *record = referee_record();
    PlayerKind level;
    const bool rises = standings_next_level(&level);
    if (referee_new(NULL, NULL) && rises)
        referee_seat(computer_side(record),
                     level_player(record->game.kind, level), NULL);
}
