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
    Lookout lookout;
    size_t conflict_length; /* of the game that the files forbade, or 0 */
} watch;

/* All lookouts keep one beat, so they see a save in the order that they are
 * asked in, and wake the program once. A beat that is very near is missed. */
bool lookout_is_due(Lookout *lookout, double now) {
    if (now < lookout->next_look)
        return false;
    lookout->next_look =
        ceil(now / SECONDS_BETWEEN_LOOKS + 0.2) * SECONDS_BETWEEN_LOOKS;
    return true;
}

bool lookout_sees_change(Lookout *lookout, uint64_t stamp) {
    const bool is_still = stamp == lookout->last_stamp;
    lookout->last_stamp = stamp;
    return is_still && stamp != lookout->handled_stamp;
}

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
                  "%s Until you restart, the game keeps the earlier rules.",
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
    watch.lookout.handled_stamp = present_stamp();
    game_free(&fresh);
    text_free(&why);
}

static void look(void) {
    if (watch.rules_revision != referee_rules_revision()) {
        rule_sources_free(&watch.tried);
        watch.rules_revision = referee_rules_revision();
        watch.conflict_length = 0;
        watch.lookout.handled_stamp = watch.lookout.last_stamp =
            referee_record()->game.files_stamp;
    }
    const uint64_t stamp = present_stamp();
    if (lookout_sees_change(&watch.lookout, stamp))
        reload(true);
    else if (stamp == watch.lookout.handled_stamp &&
             referee_record()->length < watch.conflict_length)
        reload(false); /* the forbidden action may have been undone */
}

double watch_poll(double now) {
    if (!game_rules_file(&referee_record()->game))
        return INFINITY;
    if (lookout_is_due(&watch.lookout, now))
        look();
    return watch.lookout.next_look - now;
}

void watch_close(void) {
    rule_sources_free(&watch.tried);
    watch = (struct Watch){0};
}
