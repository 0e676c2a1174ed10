#include "referee/save/transcript.h"

#include "base/memory.h"
#include "base/unicode.h"
#include "base/words.h"
#include "referee/action_list.h"
#include "referee/catalogue.h"

#include <ctype.h>
#include <stdlib.h>

#define BLANKS " \n\r"

/* The tags that matter. Those after the first may name the game, best first. */
typedef enum { TAG_FEN, TAG_VARIANT, TAG_GAME, TAG_EVENT, TAG_COUNT } Tag;

static const char *const TAG_NAMES[TAG_COUNT] = {"FEN", "Variant", "Game",
                                                 "Event"};

typedef struct {
    const char *origin;
    ActionList list;
    Text tags[TAG_COUNT];
} Transcript;

static const char *after_comments(const char *text) {
    text += strspn(text, BLANKS);
    while (*text && strchr(";%#{", *text)) {
        text += strcspn(text, *text == '{' ? "}" : "\n");
        text += strspn(text, "}" BLANKS);
    }
    return text;
}

/* Reads [Name "value"], and returns what follows it, or NULL if it is no tag.
 * Quotes within the value are often left unescaped. */
static const char *read_tag(const char *text, Text *name, Text *value) {
    if (*text != '[')
        return NULL;
    text += 1 + strspn(text + 1, " ");
    for (; isalnum((unsigned char)*text) || *text == '_'; text++)
        text_add_bytes(name, text, 1);
    text += strspn(text, " ");
    if (!name->length || *text != '"')
        return NULL;
    for (const char *end = ++text; *end && *end != '\n'; end++) {
        if (*end != '"')
            continue;
        const char *after = end + 1 + strspn(end + 1, " ");
        if (*after == ']') {
            text_add_bytes(value, text, (size_t)(end - text));
            return after + 1;
        }
    }
    return NULL;
}

static bool take_tag(Transcript *transcript) {
    Text name = {0}, value = {0};
    const char *rest =
        read_tag(after_comments(transcript->list.next), &name, &value);
    /* These are headings of a rules file, whose names may be in quotes. */
    const bool is_tag = rest && !same_word(text_string(&name), "move") &&
                        !same_word(text_string(&name), "piece");
    for (Tag tag = 0; is_tag && tag < TAG_COUNT; tag++)
        if (same_word(text_string(&name), TAG_NAMES[tag]) &&
            !transcript->tags[tag].length)
            text_add(&transcript->tags[tag], text_string(&value));
    if (is_tag)
        transcript->list.next = rest;
    transcript->list.is_record |= is_tag;
    text_free(&name);
    text_free(&value);
    return is_tag;
}

static Transcript read_tags(const char *text, const char *origin) {
    Transcript transcript = {origin, .list = action_list_start(text)};
    while (take_tag(&transcript))
        continue;
    return transcript;
}

static void transcript_free(Transcript *transcript) {
    action_list_free(&transcript->list);
    for (Tag tag = 0; tag < TAG_COUNT; tag++)
        text_free(&transcript->tags[tag]);
}

bool is_transcript(const char *text) {
    Transcript transcript = {.list = action_list_start(text)};
    const char *first = after_comments(transcript.list.next);
    /* A position can start with "1." too, but has a slash in that word. */
    const bool is_one =
        take_tag(&transcript) ||
        (after_prefix(first, "1") && first[1] && strchr(".)", first[1]) &&
         first[strcspn(first, "/" BLANKS)] != '/');
    transcript_free(&transcript);
    return is_one;
}

bool is_transcript_file(const char *path) {
    if (has_suffix(path, ".pgn") || has_suffix(path, ".pdn"))
        return true;
    Text text = {0};
    const bool is_one = strpbrk(path, "/.") && file_is_regular(path) &&
                        file_read_text(path, MAX_SAVE_MEGABYTES, &text, NULL) &&
                        is_transcript(text_string(&text));
    text_free(&text);
    return is_one;
}

static bool set_up(const Transcript *transcript, Record *record, Text *error) {
    const char *fen = text_string(&transcript->tags[TAG_FEN]);
    Text why = {0};
    const bool is_set =
        !*fen || record_restart_from(record, fen, &why) ||
        refuse(error, "%s: the FEN tag does not fit %s. %s", transcript->origin,
               game_title(&record->game), text_string(&why));
    text_free(&why);
    return is_set;
}

static bool play(Transcript *transcript, Record *record, Text *error) {
    ActionList *list = &transcript->list;
    Text why = {0};
    const bool played = action_list_play(list, record, &why);
    if (!played && strchr(text_string(&list->plain), '\n'))
        refuse(error, "%s:%zu: in %s, %s", transcript->origin,
               action_list_line(list), game_title(&record->game),
               text_string(&why));
    else if (!played)
        refuse(error, "%s: %s", transcript->origin, text_string(&why));
    text_free(&why);
    return played;
}

bool transcript_play(const char *text, const char *origin, Record *record,
                     Text *error) {
    Transcript transcript = read_tags(text, origin);
    const bool played =
        set_up(&transcript, record, error) && play(&transcript, record, error);
    transcript_free(&transcript);
    return played;
}

/* Only the catalogue is searched, so a tag can never load a plug-in. Rules on
 * the table that have the name are the ones meant, with all their changes. */
static bool find_game(const Transcript *transcript, const Game *usual,
                      Changes changes, Game *game, Text *error) {
    for (Tag tag = TAG_VARIANT; tag < TAG_COUNT; tag++) {
        const char *name = text_string(&transcript->tags[tag]);
        if (usual && usual->source && same_word(name, game_title(usual)))
            break;
        char *source = *name ? catalogue_find(name) : NULL;
        if (!source)
            continue;
        const bool is_loaded = game_load(source, changes, game, error);
        free(source);
        return is_loaded;
    }
    if (usual)
        *game = game_copy(usual);
    return usual ||
           refuse(error,
                  "%s: this record names no game that 'parlour list' shows. "
                  "Add a line such as [Variant \"breakthrough\"] at its top, "
                  "or start its game and open it from there.",
                  transcript->origin);
}

SaveState transcript_parse(const char *text, const char *origin,
                           const Game *usual, Changes changes, Record *record,
                           Text *error) {
    Transcript transcript = read_tags(text, origin);
    Game game = {0};
    SaveState state = SAVE_UNREADABLE;
    *record = (Record){0};
    if (find_game(&transcript, usual, changes, &game, error)) {
        *record = record_start(&game, NULL, random_fresh_seed());
        if (set_up(&transcript, record, error))
            state =
                play(&transcript, record, error) ? SAVE_WHOLE : SAVE_DAMAGED;
    }
    if (state == SAVE_UNREADABLE)
        record_free(record);
    game_free(&game);
    transcript_free(&transcript);
    return state;
}
