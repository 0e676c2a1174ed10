/* The lab's report for spreadsheets. */
#include "lab/report/lab_report.h"

#include "lab/checkup/contents.h"

#include <inttypes.h>
#include <string.h>

/* Pig's table takes a column for each pairing that any of the games has. */
typedef struct {
    size_t count;
    Player players[MAX_COMPARED * MAX_PIG_PLAYERS];
} Roster;

/* Returns `count` if `player` is not among them. */
static size_t find_player(const Player *players, size_t count, Player player) {
    size_t index = 0;
    while (index < count && (players[index].kind != player.kind ||
                             players[index].amount != player.amount))
        index++;
    return index;
}

static void enrol(Roster *roster, const PigTable *table) {
    for (size_t i = 0; i < table->count; i++)
        if (find_player(roster->players, roster->count, table->players[i]) ==
            roster->count)
            roster->players[roster->count++] = table->players[i];
}

static void write_pig_chances(const Roster *roster, const PigTable *table,
                              Text *out) {
    for (size_t i = 0; i < roster->count; i++) {
        for (size_t j = 0; j < roster->count; j++) {
            const size_t row =
                find_player(table->players, table->count, roster->players[i]);
            const size_t column =
                find_player(table->players, table->count, roster->players[j]);
            text_add(out, ",");
            if (row < table->count && column < table->count)
                text_addf(out, "%.6f", table->starting[row][column]);
        }
    }
}

/* A spreadsheet would run a name that starts like a formula, even in quotes.
 * An apostrophe makes it text. */
static void write_name(const char *name, Text *out) {
    const char first = name[strspn(name, " ")];
    const bool needs_quotes = strpbrk(name, "\",;") != NULL;
    text_add(out, needs_quotes ? "\"" : "");
    text_add(out, first && strchr("=+-@", first) ? "'" : "");
    for (const char *next = name; *next; next++) {
        text_add_bytes(out, next, 1);
        text_add(out, *next == '"' ? "\"" : "");
    }
    text_add(out, needs_quotes ? "\"" : "");
}

static void write_row(const Checkup *checkup, const Roster *roster, Text *out) {
    const Tally *tally = &main_trial(checkup)->tally;
    write_name(checkup->plan.name, out);
    text_addf(out,
              ",%" PRIu64 ",%" PRIu64 ",%" PRIu64 ",%" PRIu64 ",%" PRIu64
              ",%.3f,",
              tally->games, tally->results[RESULT_BLUE],
              tally->results[RESULT_RED], tally->results[RESULT_DRAW],
              tally->results[RESULT_NONE], tally_mean_length(tally));
    for (size_t i = 0; i < checkup->finding_count; i++)
        text_addf(out, "%s%s", i ? " " : "",
                  finding_word(checkup->findings[i].kind));
    write_pig_chances(roster, &checkup->pig, out);
    text_add(out, "\n");
}

void lab_csv(const Comparison *comparison, Text *out) {
    Roster roster = {0};
    for (size_t i = 0; i < comparison->count; i++)
        enrol(&roster, &comparison->checkups[i]->pig);
    text_add(out, "name,games,blue_wins,red_wins,draws,unfinished,mean_length,"
                  "findings");
    for (size_t i = 0; i < roster.count; i++)
        for (size_t j = 0; j < roster.count; j++)
            text_addf(out, ",%s v %s", player_name(roster.players[i]).chars,
                      player_name(roster.players[j]).chars);
    text_add(out, "\n");
    for (size_t i = 0; i < comparison->count; i++)
        write_row(comparison->checkups[i], &roster, out);
}
