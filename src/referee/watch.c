#include "referee/watch.h"

#include "base/paths.h"
#include "referee/referee.h"

#include <math.h>

/* Looking by name, rather than at an open file, also follows an editor that
 * saves by renaming, and works on network disks. */
static const double SECONDS_BETWEEN_LOOKS = 0.2;

static struct Watch {
    uint64_t rules_revision;
    RuleSources tried; /* by a load that was not taken up: it may name more */
    uint64_t handled_stamp, last_stamp;
    size_t conflict_length; /* of the game that the files forbade, or 0 */
    double next_look;
} watch;

static uint64_t present_stamp(void) {
    return sources_stamp(&referee_record()->game.files) +
           3 * sources_stamp(&watch.tried);
}

static void take_up(Record *replayed) {
    Text news = {0};
    text_addf(&news, "Reloaded %s. The game goes on under the new rules.",
              path_name(referee_record()->game.source));
    referee_change_rules(replayed, text_string(&news));
    text_free(&news);
}

static void announce_failure(EventKind kind, const Text *why) {
    Text news = {0};
    if (kind == EVENT_CONFLICT)
        text_addf(&news,
                  "%s Until you restart, the game and the lab keep the earlier "
                  "rules.",
                  text_string(why));
    else
        text_addf(&news,
                  "%s did not load, so the last good rules stay in play.\n%s",
                  path_name(referee_record()->game.source), text_string(why));
    referee_tell(kind, text_string(&news));
    text_free(&news);
}

static void reload(bool is_news) {
    Game fresh;
    Record replayed;
    Text why = {0};
    rule_sources_free(&watch.tried);
    const bool loads =
        game_reload(&referee_record()->game, &fresh, &watch.tried, &why);
    const bool fits =
        loads && record_replay(referee_record(), &fresh, &replayed, &why);
    watch.conflict_length = loads && !fits ? referee_record()->length : 0;
    if (fits)
        take_up(&replayed);
    else if (is_news)
        announce_failure(loads ? EVENT_CONFLICT : EVENT_PROBLEM, &why);
    watch.handled_stamp = present_stamp();
    game_free(&fresh);
    text_free(&why);
}

/* A change must hold still from one look to the next: an editor may empty the
 * file before filling it, and an empty file is a valid game. */
static void look(void) {
    if (watch.rules_revision != referee_rules_revision()) {
        rule_sources_free(&watch.tried);
        watch.rules_revision = referee_rules_revision();
        watch.conflict_length = 0;
        watch.handled_stamp = watch.last_stamp =
            referee_record()->game.files_stamp;
    }
    const uint64_t stamp = present_stamp();
    if (stamp != watch.handled_stamp && stamp == watch.last_stamp)
        reload(true);
    else if (stamp == watch.handled_stamp &&
             referee_record()->length < watch.conflict_length)
        reload(false); /* the forbidden action may have been undone */
    watch.last_stamp = stamp;
}

double watch_poll(double now) {
    if (!game_rules_file(&referee_record()->game))
        return INFINITY;
    if (now >= watch.next_look) {
        look();
        watch.next_look = now + SECONDS_BETWEEN_LOOKS;
    }
    return watch.next_look - now;
}

void watch_close(void) {
    rule_sources_free(&watch.tried);
    watch = (struct Watch){0};
}
