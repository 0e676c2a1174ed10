#include "grid/file/sections.h"

#include "base/memory.h"
#include "base/unicode.h"
#include "base/words.h"
#include "grid/file/board_rows.h"
#include "grid/file/spelling.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* The section that is being read. */
typedef struct {
    Draft *draft;
    Section section;
    size_t index;                    /* as in setting.h */
    size_t key_lines[MAX_RULE_KEYS]; /* 0 until a key is met */
} Scope;

static bool is_override(Place place) {
    return place.line == 0;
}

static void add_home_of(const Scope *scope, const RuleKey *key, Place place,
                        Text *message) {
    const char *home = SECTIONS[key->section].word;
    if (is_override(place))
        text_addf(message, " Write --set %s%s%s=VALUE.", home, *home ? "." : "",
                  key->name);
    else if (scope->section == SECTION_PIECE && key->section == SECTION_MOVE)
        text_add(message, " Put it under a line [move] or [move NAME], where "
                          "'for' names the kinds that have the move.");
    else if (key->section == SECTION_PIECE)
        text_add(message, " Put it under a line [piece man], or [piece NAME] "
                          "for another kind.");
    else if (*home)
        text_addf(message, " Put it under a line [%s].", home);
    else
        text_add(message, " Put it before the first section.");
}

static void add_keys_of(Section section, Text *message) {
    size_t count = 0, index = 0;
    for (const RuleKey *key = RULE_KEYS; key->name; key++)
        count += key->section == section;
    text_add(message, count ? " Here you can set " : " A board has only rows");
    for (const RuleKey *key = RULE_KEYS; key->name; key++)
        if (key->section == section) {
            text_add_separator(message, index++, count, "and");
            text_add(message, key->name);
        }
    text_add(message, ".");
}

/* Of keys that are equally near, one of this section wins. */
static void refuse_unknown_key(Scope *scope, const char *name, Place place) {
    Guess guess = {.typed = name};
    for (const RuleKey *key = RULE_KEYS; key->name; key++)
        if (key->section == scope->section)
            guess_consider(&guess, key->name);
    for (const RuleKey *key = RULE_KEYS; key->name; key++)
        guess_consider(&guess, key->name);
    Text *message = problem_at(&scope->draft->problems, place,
                               "'%s' is not a key.", excerpt(name).chars);
    if (!guess.best) {
        add_keys_of(scope->section, message);
        return;
    }
    guess_suggest(&guess, message);
    const RuleKey *meant = key_named(guess.best);
    draft_origin(scope->draft, scope->index, meant)->is_unknown = true;
    if (meant->section != scope->section)
        add_home_of(scope, meant, place, message);
}

static void read_setting(Scope *scope, const char *name, const char *value,
                         Place place) {
    Problems *problems = &scope->draft->problems;
    const RuleKey *key = key_named(name);
    if (!key) {
        refuse_unknown_key(scope, name, place);
    } else if (key->section != scope->section) {
        add_home_of(
            scope, key, place,
            problem_at(problems, place, "'%s' is in the wrong section.", name));
        draft_origin(scope->draft, scope->index, key)->is_unknown = true;
    } else if (scope->key_lines[key - RULE_KEYS]) {
        problem_at(problems, place,
                   "'%s' is already set on line %zu. Keep one of the two.",
                   name, scope->key_lines[key - RULE_KEYS]);
    } else {
        scope->key_lines[key - RULE_KEYS] = place.line;
        draft_set(scope->draft, scope->index, key, value, place);
    }
}

static void refuse_other(const Scope *scope, const Line *line) {
    Problems *problems = &scope->draft->problems;
    char *copy = copy_string(line->text), *rest = copy;
    const RuleKey *key = key_named(fold_keyword(next_piece(&rest, ' ')));
    if (key) {
        problem_at(problems, line->place,
                   "'%s' has no = after it. Write '%s = %s'.", key->name,
                   key->name, excerpt(rest ? rest : "VALUE").chars);
        draft_origin(scope->draft, scope->index, key)->is_unknown = true;
    } else if (looks_like_board(line->text))
        problem_at(problems, line->place,
                   "this looks like part of a board. Put it under a line "
                   "[board].");
    else
        problem_at(problems, line->place,
                   "'%s' is neither 'key = value' nor a [section]. Add what is "
                   "missing, or start the line with # to make it a comment.",
                   excerpt(line->text).chars);
    free(copy);
}

static void read_body(Scope *scope, const Line *lines, size_t count) {
    bool in_stray_board = false;
    for (const Line *line = lines; line < lines + count; line++) {
        if (problems_overflow(&scope->draft->problems))
            return;
        const bool is_row =
            line->kind == LINE_OTHER && looks_like_board(line->text);
        if (line->kind == LINE_SETTING)
            read_setting(scope, line->text, line->value, line->place);
        else if (scope->section != SECTION_BOARD && !(is_row && in_stray_board))
            refuse_other(scope, line);
        in_stray_board = is_row;
    }
}

static void add_headings(Text *message) {
    for (Section section = SECTION_BOARD; section < SECTION_COUNT; section++) {
        text_add_separator(message, section - 1, SECTION_COUNT - 1, "and");
        text_addf(message, "[%s]", SECTIONS[section].word);
        if (SECTIONS[section].most)
            text_addf(message, ", [%s NAME]", SECTIONS[section].word);
    }
}

static void refuse_name(Draft *draft, const char *name, Place place) {
    Text *message = problem_at(&draft->problems, place, "only");
    const char *before = " a";
    for (Section section = 0; section < SECTION_COUNT; section++)
        if (SECTIONS[section].most) {
            text_addf(message, "%s [%s]", before, SECTIONS[section].word);
            before = " or";
        }
    text_addf(message, " section can have a name. Remove '%s'.",
              excerpt(name).chars);
}

/* Returns the section that `word` is or nearly is, or else SECTION_TOP. */
static Section find_section(Draft *draft, const char *word, Place place) {
    Guess guess = {.typed = word};
    Section nearest = SECTION_TOP;
    for (Section section = SECTION_BOARD; section < SECTION_COUNT; section++) {
        guess_consider(&guess, SECTIONS[section].word);
        nearest = guess.best == SECTIONS[section].word ? section : nearest;
    }
    if (nearest != SECTION_TOP && guess.distance == 0)
        return nearest;
    Text *message = problem_at(&draft->problems, place,
                               "'%s' is not a section.", excerpt(word).chars);
    guess_suggest(&guess, message);
    text_add(message, " There are ");
    add_headings(message);
    text_add(message, ".");
    return nearest;
}

/* Cuts a title such as "move take" after its word, and returns the name. */
static char *split_title(char *title) {
    fold_keyword(title);
    char *name = title + strcspn(title, "-.:");
    if (*name)
        *name++ = '\0';
    return fold_section_name(name);
}

Heading heading_of(const Line *line) {
    char *title = copy_string(line->text + (line->text[0] == '['));
    title[strcspn(title, "]")] = '\0';
    const char *name = split_title(title);
    Heading heading = {.section = SECTION_BOARD};
    while (heading.section < SECTION_COUNT &&
           strcmp(SECTIONS[heading.section].word, title) != 0)
        heading.section++;
    if (heading.section < SECTION_COUNT && SECTIONS[heading.section].most)
        snprintf(heading.name, sizeof heading.name, "%s",
                 *name ? name : SECTIONS[heading.section].first_name);
    free(title);
    return heading;
}

/* Opens the section called `title`, such as "move take". False if its lines
 * cannot be made sense of. */
static bool open_section(Scope *scope, char *title, Place place) {
    const char *name = split_title(title);
    scope->section = find_section(scope->draft, title, place);
    if (SECTIONS[scope->section].most)
        return draft_find_section(scope->draft, scope->section, name, place,
                                  &scope->index);
    scope->draft->lacks_sections |= scope->section == SECTION_TOP;
    if (scope->section != SECTION_TOP && *name)
        refuse_name(scope->draft, name, place);
    return scope->section != SECTION_TOP;
}

static bool read_heading(Scope *scope, const Line *heading) {
    const bool has_bracket = heading->text[0] == '[';
    char *title = copy_string(heading->text + has_bracket), *rest = title;
    next_piece(&rest, ']');
    if (!has_bracket || !rest || *rest)
        problem_at(&scope->draft->problems, heading->place,
                   "'%s' is not a heading. Write [%s] on a line of its own.",
                   excerpt(heading->text).chars, excerpt(title).chars);
    const bool is_open = open_section(scope, title, heading->place);
    free(title);
    return is_open;
}

/* Counts the lines from `first` up to the next heading. */
static size_t body_length(const Lines *lines, size_t first) {
    size_t end = first;
    while (end < lines->count && lines->items[end].kind != LINE_HEADING)
        end++;
    return end - first;
}

static void note_heading(Draft *draft, const Line *heading,
                         size_t *first_line) {
    if (*first_line)
        problem_at(&draft->problems, heading->place,
                   "%s is already on line %zu. Join the two sections.",
                   excerpt(heading->text).chars, *first_line);
    else
        *first_line = heading->place.line;
}

static void read_board(Draft *draft, const Line *heading, size_t length) {
    const bool is_read = board_rows_read(heading, length, &draft->spec.board,
                                         &draft->letters, &draft->problems);
    draft->board_origin = (Origin){heading->place, .is_unknown = !is_read};
}

void sections_read(Draft *draft, const Lines *lines) {
    size_t heading_lines[SECTION_COUNT][MAX_NAMED_SECTIONS] = {{0}};
    size_t next = body_length(lines, 0);
    if (next > 0)
        read_body(&(Scope){.draft = draft}, lines->items, next);
    while (next < lines->count && !problems_overflow(&draft->problems)) {
        const Line *heading = &lines->items[next];
        const size_t length = body_length(lines, next + 1);
        const size_t earlier_problems = draft->problems.count;
        next += 1 + length;
        Scope scope = {.draft = draft};
        if (!read_heading(&scope, heading))
            continue;
        if (draft->problems.count == earlier_problems)
            note_heading(draft, heading,
                         &heading_lines[scope.section][scope.index]);
        if (scope.section == SECTION_BOARD)
            read_board(draft, heading, length);
        read_body(&scope, heading + 1, length);
    }
}

static void apply_override(Draft *draft, char *path, const char *value,
                           Place place) {
    Scope scope = {.draft = draft};
    char *dot = strrchr(path, '.');
    if (dot)
        *dot = '\0';
    const char *name = fold_keyword(dot ? dot + 1 : path);
    if (dot && !open_section(&scope, path, place))
        return;
    if (scope.section == SECTION_BOARD || same_word(name, "board") ||
        same_word(name, "extends"))
        problem_at(&draft->problems, place,
                   "only a file can give a board or a parent. Start one with "
                   "'parlour new FILE --from GAME'.");
    else
        read_setting(&scope, name, value, place);
}

void override_read(Draft *draft, Place place) {
    Text tidy = {0}, path = {0}, value = {0};
    text_add_tidy(&tidy, place.source);
    char *rest = tidy.chars;
    const char *before = next_piece(&rest, '=');
    if (rest) {
        text_add_plain(&path, before);
        text_add_tidy(&value, rest);
    }
    if (path.length > 0)
        apply_override(draft, path.chars, text_string(&value), place);
    else
        problem_at(&draft->problems, place,
                   "this is not SECTION.KEY=VALUE. Write, for example, --set "
                   "move.captures=flanked.");
    text_free(&tidy);
    text_free(&path);
    text_free(&value);
}
