#include "ui/rulebook/passages.h"

#include "base/memory.h"
#include "base/words.h"
#include "grid/english/move_prose.h"
#include "grid/traits.h"

#include <stdlib.h>

/* Gives the passages from `first` on the diagrams of the sections in use. */
static void illustrate(Passage *first, const RuleSpec *spec,
                       const MoveDiagrams *diagrams) {
    size_t next = 0;
    for (size_t section = 0; section < spec->move_count; section++) {
        for (;
             next < diagrams->count && diagrams->items[next].section == section;
             next++)
            if (first->diagram_count++ == 0)
                first->diagrams = &diagrams->items[next];
        first += move_is_used(&spec->moves[section]);
    }
}

Passages passages_of(const char *description, const RuleSpec *spec) {
    Passages passages = {.lines = copy_string(description),
                         .diagrams = game_diagrams(spec)};
    size_t moves = 0;
    char *rest = passages.lines;
    for (const char *line; (line = next_piece(&rest, '\n'));) {
        const char *heading = after_prefix(line, "# ");
        if (!*line)
            continue;
        passages.items = reserve(passages.items, &passages.capacity,
                                 passages.count + 1, sizeof(Passage));
        passages.items[passages.count++] =
            (Passage){heading ? heading : line, .is_heading = heading};
        if (spec && heading && strcmp(heading, moves_heading(spec)) == 0)
            moves = passages.count;
    }
    if (moves)
        illustrate(&passages.items[moves], spec, &passages.diagrams);
    return passages;
}

void passages_free(Passages *passages) {
    free(passages->items);
    free(passages->lines);
    free(passages->diagrams.items);
    *passages = (Passages){0};
}
