#include "ui/share/share.h"

#include "ai/grid/learn/study.h"
#include "ai/grid/learn/study_cache.h"
#include "base/files.h"
#include "base/hash.h"
#include "base/memory.h"
#include "lab/report/html.h"
#include "referee/save/save.h"
#include "ui/scores/standings.h"

#include <inttypes.h>
#include <stdlib.h>

extern const EmbeddedFile PAGE_PARTS[], WEB_MODULE[];

/* Studies are added only while the page stays below this. */
enum { MOST_PAGE_BYTES = 3900000 };

static const StudyLength STUDIES[SHARED_STUDIES] = {STUDY_USUAL, STUDY_LONG};

static const char BODY[] =
    "<p id=\"notice\" role=\"status\">To play, open this file in a web "
    "browser, with JavaScript on. A preview will not do.</p>\n"
    "<canvas id=\"table\" role=\"application\" aria-label=\"The table\">"
    "</canvas>\n"
    "<input id=\"field\" tabindex=\"-1\" autocomplete=\"off\" "
    "aria-label=\"Text for the table\">\n";

static void add_base64(Text *out, const char *bytes, size_t size) {
    static const char DIGITS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
                                 "abcdefghijklmnopqrstuvwxyz0123456789+/";
    for (size_t at = 0; at < size; at += 3) {
        uint32_t bits = 0;
        char digits[] = "====";
        for (size_t i = at; i < at + 3; i++)
            bits = bits << 8 | (i < size ? (unsigned char)bytes[i] : 0U);
        for (size_t i = 0; i < 4 && at + i <= size; i++)
            digits[i] = DIGITS[bits >> (18 - 6 * i) & 63];
        text_add(out, digits);
    }
}

/* In base 64, no name or description can be taken for markup. */
static void add_data(Text *out, const char *attribute, EmbeddedFile file) {
    text_addf(out, "<script type=\"text/plain\" %s=\"%s\">", attribute,
              file.name);
    add_base64(out, file.contents, file.size);
    text_add(out, "</script>\n");
}

static void add_studies(Text *page, const Rules *rules) {
    for (size_t i = 0; i < SHARED_STUDIES; i++) {
        char *path = study_cache_path(rules_content(rules),
                                      study_work(rules, STUDIES[i]));
        Text bytes = {0};
        if (page->length < MOST_PAGE_BYTES &&
            file_read_bytes(path, (MOST_PAGE_BYTES - page->length) / 4 * 3,
                            &bytes))
            add_data(
                page, "data-file",
                (EmbeddedFile){path_name(path), bytes.chars, bytes.length});
        text_free(&bytes);
        free(path);
    }
}

/* The worker's is only text here, for the page to make workers of. */
static void add_scripts(Text *page) {
    static const char *const NAMES[] = {"machine", "worker", "painter", "input",
                                        "page"};
    for (size_t i = 0; i < COUNT_OF(NAMES); i++)
        text_addf(page, "<script id=\"%s\"%s>\n%s</script>\n", NAMES[i],
                  strcmp(NAMES[i], "worker") == 0 ? " type=\"text/plain\"" : "",
                  embedded_find(PAGE_PARTS, NAMES[i]));
}

bool share_is_possible(const Game *game, Text *why) {
    if (game_is_plugin(game))
        return refuse(why,
                      "%s cannot be shared: its rules are in a plug-in, which "
                      "a browser cannot load. Write them as a rules file.",
                      game_title(game));
    if (!WEB_MODULE[0].name)
        return refuse(why, "This copy of Parlour was built without sharing. To "
                           "add it, run ./play share once (or configure with "
                           "-DPARLOUR_SHARE=ON), and start Parlour again.");
    return true;
}

void share_study(const Game *game, Progress *progress, atomic_uint *done,
                 const atomic_bool *cancel) {
    for (; *done < SHARED_STUDIES && game_has_board(game); ++*done)
        study_release(study(
            (StudyRequest){game->grid, study_work(game->grid, STUDIES[*done]),
                           .progress = progress, .cancel = cancel}));
}

Record share_opening(const Game *game) {
    Record opening = record_start(game, NULL, 0);
    if (record_people(&opening) == SIDE_COUNT)
        opening.seats[RED] = level_player(game->kind, PLAYER_EASY);
    /* Where the designer keeps the rules is nobody else's business. */
    if (game_rules_file(game)) {
        free(opening.game.source);
        opening.game.source = NULL;
    }
    return opening;
}

void share_page(const Record *opening, bool is_seeded, Text *page) {
    const Game *game = &opening->game;
    Text saved = {0};
    save_text(opening, &saved);
    /* A browser keeps each game under this. */
    const uint64_t key = hash_bytes(0, saved.chars, saved.length);
    html_head(page, game_title(game), "Parlour",
              embedded_find(PAGE_PARTS, "style"),
              " 'wasm-unsafe-eval'; worker-src blob:");
    text_addf(page, "<body data-game=\"%016" PRIx64 "\"%s>\n%s", key,
              is_seeded ? " data-seeded" : "", BODY);
    add_data(
        page, "id",
        (EmbeddedFile){"module", WEB_MODULE[0].contents, WEB_MODULE[0].size});
    add_data(
        page, "data-file",
        (EmbeddedFile){"shared" SAVE_EXTENSION, saved.chars, saved.length});
    if (game_has_board(game))
        add_studies(page, game->grid);
    add_scripts(page);
    text_add(page, "</body>\n</html>\n");
    text_free(&saved);
}
