#include "grid/file/rewrite.h"

#include "base/memory.h"
#include "grid/file/draft.h"
#include "grid/file/load.h"
#include "grid/file/redraw.h"
#include "grid/file/setting.h"
#include "grid/file/write.h"

#include <stdlib.h>
#include <string.h>

/* One change can call for another: a first section loses the parent's `about`.
 */
enum { MOST_ROUNDS = 4 };

/* Half-way through, a file need not load, so it is known by its draft. */
typedef struct {
    Manuscript file;
    const char *path;
    const RuleSpec *wanted;
    Draft *draft;
    RuleSources sources;
    unsigned endings; /* that the file has asked for, at any stage */
} Rewriter;

static bool end_draft(Rewriter *rewriter, Text *error) {
    RuleSpec spec;
    const bool loads =
        rewriter->draft && draft_finish(rewriter->draft, &spec, error);
    rewriter->endings |= loads ? spec.end.explicit_endings : 0;
    rewriter->draft = NULL;
    rule_sources_free(&rewriter->sources);
    return loads;
}

static const RuleSpec *read_again(Rewriter *rewriter) {
    Text text = {0};
    end_draft(rewriter, NULL);
    manuscript_write(&rewriter->file, &text);
    rewriter->draft =
        draft_load(text_string(&text), rewriter->path, &rewriter->sources);
    text_free(&text);
    return &rewriter->draft->spec;
}

static void sort_sections(Manuscript *file, const RuleSpec *wanted,
                          Section section) {
    for (size_t i = 1; i < section_count(wanted, section); i++)
        for (size_t j = i + 1; j < section_count(wanted, section); j++) {
            const Block block = manuscript_find(
                file, section, section_name(wanted, section, i));
            const Block next = manuscript_find(
                file, section, section_name(wanted, section, j));
            if (next.exists && next.first < block.first)
                manuscript_raise(file, block, next);
        }
}

static void match_sections(Rewriter *rewriter, Section section) {
    const RuleSpec *had = &rewriter->draft->spec, *wanted = rewriter->wanted;
    const size_t count = section_count(wanted, section);
    for (size_t i = 1; i < section_count(had, section); i++) {
        const char *name = section_name(had, section, i);
        const Block block = manuscript_find(&rewriter->file, section, name);
        const size_t heir = section_heir(had, wanted, section, i);
        if (block.exists && heir == count)
            manuscript_drop(&rewriter->file, block);
        else if (block.exists && section_find(wanted, section, name) == count)
            manuscript_rename(&rewriter->file, block,
                              section_name(wanted, section, heir));
    }
    for (size_t i = 1; i < count; i++)
        if (section_find(had, section, section_name(wanted, section, i)) ==
            section_count(had, section))
            manuscript_open(&rewriter->file, wanted, section, i);
}

static bool has_spare_section(const RuleSpec *had, const RuleSpec *wanted) {
    for (Section section = 0; section < SECTION_COUNT; section++)
        if (section_count(had, section) > section_count(wanted, section))
            return true;
    return false;
}

static bool check_order(const RuleSpec *had, const RuleSpec *wanted,
                        Section section, Text *error) {
    const size_t count = section_count(wanted, section);
    for (size_t i = 1; i < count; i++)
        if (section_find(had, section, section_name(wanted, section, i)) != i)
            return refuse(error,
                          "[%s %s] would have to change places with another "
                          "section. Move it in a text editor.",
                          SECTIONS[section].word,
                          section_name(wanted, section, i));
    return true;
}

static bool has_board(const Draft *draft, const RuleSpec *wanted) {
    const BoardSpec *had = &draft->spec.board, *board = &wanted->board;
    const Position position = full_board(board);
    for (int i = 0; i < SQUARE_COUNT; i++)
        if (draft->letters.at[i] !=
            wanted->kinds[position_kind(&position, (Square)i)].letter)
            return false;
    return had->columns == board->columns && had->rows == board->rows &&
           had->walls == board->walls &&
           !memcmp(had->pieces, board->pieces, sizeof board->pieces);
}

static bool is_wrong(Rewriter *rewriter, size_t index, const RuleKey *key) {
    return draft_origin(rewriter->draft, index, key)->is_unknown ||
           !setting_is_same(&rewriter->draft->spec, index, rewriter->wanted,
                            index, key);
}

/* Returns the line that gives a key, or the number of lines. */
static size_t line_of(const Rewriter *rewriter, size_t index,
                      const RuleKey *key) {
    const Manuscript *file = &rewriter->file;
    const Block block =
        manuscript_find(file, key->section,
                        section_name(rewriter->wanted, key->section, index));
    const size_t at = manuscript_find_key(file, block, key);
    return at < block.end ? at : file->count;
}

static bool is_given(const Rewriter *rewriter, size_t index,
                     const RuleKey *key) {
    return line_of(rewriter, index, key) < rewriter->file.count;
}

static void remove_key(Rewriter *rewriter, size_t index, const RuleKey *key) {
    if (is_given(rewriter, index, key))
        manuscript_remove(&rewriter->file, line_of(rewriter, index, key));
}

/* A file that states its format keeps to the words of that format. */
static void write_key(Rewriter *rewriter, size_t index, const RuleKey *key) {
    Manuscript *file = &rewriter->file;
    const RuleSpec *wanted = rewriter->wanted;
    const bool has_format = is_given(rewriter, 0, key_named("format"));
    char *value = setting_value(
        wanted, index, key, has_format ? spec_format(wanted) : RULES_FORMAT);
    if (!*value && is_given(rewriter, index, key))
        remove_key(rewriter, index, key);
    else
        manuscript_set(file, manuscript_open(file, wanted, key->section, index),
                       key, value);
    free(value);
}

/* Returns whether anything was wrong. No line is left that others overrule. */
static bool mend_key(Rewriter *rewriter, size_t index, const RuleKey *key) {
    if (key->sides == FOR_GAME) {
        const bool differs = is_wrong(rewriter, index, key);
        if (differs)
            write_key(rewriter, index, key);
        return differs;
    }
    const RuleKey *blue = key_of_side(key, BLUE), *red = key_of_side(key, RED);
    const bool for_blue = is_wrong(rewriter, index, blue);
    const bool for_red = is_wrong(rewriter, index, red);
    if (!for_blue && !for_red)
        return false;
    if (setting_is_stated(rewriter->wanted, index, key)) {
        write_key(rewriter, index, key);
        remove_key(rewriter, index, blue);
        remove_key(rewriter, index, red);
        return true;
    }
    if (for_blue)
        write_key(rewriter, index, blue);
    if (for_red)
        write_key(rewriter, index, red);
    if (is_given(rewriter, index, blue) && is_given(rewriter, index, red))
        remove_key(rewriter, index, key);
    return true;
}

static bool mend_values(Rewriter *rewriter) {
    bool has_changed = !has_board(rewriter->draft, rewriter->wanted);
    if (has_changed) {
        manuscript_draw_board(&rewriter->file, rewriter->wanted);
        read_again(rewriter);
    }
    for (const RuleKey *key = RULE_KEYS; key->name; key++)
        for (size_t i = 0; key->size && key->sides <= FOR_BOTH &&
                           i < section_count(rewriter->wanted, key->section);
             i++)
            has_changed |= mend_key(rewriter, i, key);
    return has_changed;
}

static void raise_format(Rewriter *rewriter, unsigned former) {
    const RuleKey *key = key_named("format");
    const unsigned format = spec_format(rewriter->wanted);
    if (format <= former || !is_given(rewriter, 0, key))
        return;
    Text value = {0};
    text_addf(&value, "%u", format);
    manuscript_set(&rewriter->file,
                   manuscript_find(&rewriter->file, SECTION_TOP, ""), key,
                   text_string(&value));
    text_free(&value);
}

/* Some defaults are endings, which mean more when a file asks for them. */
static void ask_for_endings(Rewriter *rewriter) {
    const unsigned unsaid =
        rewriter->wanted->end.explicit_endings & ~rewriter->endings;
    for (const RuleKey *key = RULE_KEYS; key->name; key++)
        if (key->is_implied && key->sides <= FOR_BOTH &&
            unsaid >> key->ending & 1)
            write_key(rewriter, 0, key);
}

static bool rewrite(Rewriter *rewriter, Text *error) {
    raise_format(rewriter, spec_format(read_again(rewriter)));
    const RuleKey *parent = key_named("extends");
    const bool has_parent = is_given(rewriter, 0, parent);
    for (Section section = 0; section < SECTION_COUNT; section++) {
        match_sections(rewriter, section);
        /* With no parent to give the order, the file must. */
        if (!has_parent)
            sort_sections(&rewriter->file, rewriter->wanted, section);
    }
    const RuleSpec *had = read_again(rewriter);
    /* A parent's section can go only with the parent. */
    if (has_parent && has_spare_section(had, rewriter->wanted)) {
        remove_key(rewriter, 0, parent);
        return rewrite(rewriter, error);
    }
    for (Section section = 0; section < SECTION_COUNT; section++)
        if (!check_order(had, rewriter->wanted, section, error))
            return false;
    for (int round = 0; round < MOST_ROUNDS; round++) {
        if (!mend_values(rewriter))
            return end_draft(rewriter, error);
        read_again(rewriter);
    }
    return end_draft(rewriter, error) &&
           refuse(error, "The file cannot be made to say that. Change it in a "
                         "text editor.");
}

/* Releases the rewriter. */
static bool finish(Rewriter *rewriter, const RuleSpec *wanted, Text *out,
                   Text *error) {
    RuleSpec settled = *wanted;
    rewriter->wanted = &settled;
    const bool is_done =
        spec_settle(&settled, error) && rewrite(rewriter, error);
    if (is_done) {
        ask_for_endings(rewriter);
        manuscript_write(&rewriter->file, out);
    }
    rewriter->wanted = NULL;
    end_draft(rewriter, NULL);
    manuscript_free(&rewriter->file);
    return is_done;
}

bool spec_settle(RuleSpec *spec, Text *error) {
    Text text = {0};
    spec_write(spec, &text);
    const bool loads =
        spec_parse(text_string(&text), NO_FILE, 1, (Overrides){0}, spec, error);
    text_free(&text);
    return loads;
}

bool spec_rewrite(const char *text, const char *path, const RuleSpec *wanted,
                  Text *out, Text *error) {
    Rewriter rewriter = {manuscript_read(text), .path = path};
    return finish(&rewriter, wanted, out, error);
}

/* A far row that was given by its squares is not lost with them. */
static void crop_goal(const RuleSpec *before, RuleSpec *after, Side side) {
    Bitboard *goal = &after->end.goals[side];
    const Bitboard open = open_squares(&after->board);
    if (!(*goal & ~open & ~after->board.walls))
        return;
    *goal = before->end.goals[side] == far_row(&before->board, side)
                ? far_row(&after->board, side)
                : *goal & open;
}

bool spec_redraw(const char *text, const char *path, const BoardSpec *board,
                 Text *out, Text *error) {
    Rewriter rewriter = {manuscript_read(text), .path = path};
    const RuleSpec before = *read_again(&rewriter);
    RuleSpec wanted = before;
    wanted.board = *board;
    if (!has_board(rewriter.draft, &wanted))
        manuscript_draw_board(&rewriter.file, &wanted);
    wanted = *read_again(&rewriter);
    wanted.board = *board;
    memcpy(wanted.about, before.about, sizeof wanted.about);
    memcpy(wanted.credit, before.credit, sizeof wanted.credit);
    for (Side side = BLUE; side <= RED; side++)
        crop_goal(&before, &wanted, side);
    return finish(&rewriter, &wanted, out, error);
}

/* A parent that goes leaves its rules behind. */
bool spec_rewrite_top(const char *text, const char *path, const RuleKey *key,
                      const char *value, Text *out, Text *error) {
    Rewriter rewriter = {manuscript_read(text), .path = path};
    RuleSpec wanted = *read_again(&rewriter);
    Manuscript *file = &rewriter.file;
    const Block top = manuscript_find(file, SECTION_TOP, "");
    const size_t at = manuscript_find_key(file, top, key);
    if (*value)
        manuscript_set(file, top, key, value);
    else if (at < top.end)
        manuscript_remove(file, at);
    if (!*value)
        return finish(&rewriter, &wanted, out, error);
    read_again(&rewriter);
    const bool loads = end_draft(&rewriter, error);
    if (loads)
        manuscript_write(file, out);
    manuscript_free(file);
    return loads;
}
