#include "referee/console/file_commands.h"

#include "base/files.h"
#include "base/memory.h"
#include "base/paths.h"
#include "base/words.h"
#include "referee/console/consent.h"
#include "referee/live.h"
#include "referee/save/save.h"

#include <stdlib.h>
#include <string.h>

static char *typed_save_path(const char *typed) {
    char *bare = path_as_typed(typed);
    if (strchr(path_name(bare), '.') || file_exists(bare))
        return bare;
    Text path = {0};
    text_addf(&path, "%s" SAVE_EXTENSION, bare);
    free(bare);
    return text_take(&path);
}

bool command_new(PlayerConsole *player, const char *rest, Text *why) {
    if (has_suffix(rest, SAVE_EXTENSION))
        return refuse(why, "That is a saved game. Type open %s.", rest);
    Request request = {.kind = REQUEST_NEW};
    char *name = path_as_typed(rest);
    const bool found =
        !*name || game_load(name, (Changes){0}, &request.game, why);
    free(name);
    return found && consent_request(player, request, why);
}

static bool save_to(const PlayerConsole *player, const char *path, Text *why) {
    if (!save_write(&live.record, path, why))
        return false;
    char *absolute = path_absolute(path);
    free(live.path);
    live.path = absolute;
    seat_say(player, TONE_PLAIN, "Saved in %s", absolute);
    return true;
}

static char *usual_save_path(void) {
    if (live.path)
        return copy_string(live.path);
    return path_first_free("", game_title(&live.record.game), SAVE_EXTENSION);
}

bool command_save(PlayerConsole *player, const char *rest, Text *why) {
    char *path = *rest ? typed_save_path(rest) : usual_save_path();
    if (file_is_regular(path) && !live_is_kept_in(path)) {
        player->doubt = (Doubt){.kind = DOUBT_OVERWRITE, .path = path};
        seat_say(player, TONE_PROMPT,
                 "%s exists already. Type accept to replace it, or decline.",
                 path);
        return true;
    }
    const bool saved = save_to(player, path, why);
    free(path);
    return saved;
}

static bool open_record(PlayerConsole *player, Text *why) {
    const Request request = {.kind = REQUEST_OPEN,
                             .record = player->doubt.good_part,
                             .path = player->doubt.path,
                             .is_part = player->doubt.kind == DOUBT_DAMAGED};
    player->doubt = (Doubt){0};
    return consent_request(player, request, why);
}

bool command_open(PlayerConsole *player, const char *rest, Text *why) {
    if (!*rest)
        return refuse(why, "Name the file: open FILE.");
    Doubt *doubt = &player->doubt;
    doubt->path = typed_save_path(rest);
    if (has_suffix(doubt->path, ".rules"))
        return command_new(player, rest, why);
    const SaveState state =
        save_read(doubt->path, (Changes){0}, &doubt->good_part, why);
    if (state == SAVE_WHOLE)
        return open_record(player, why);
    if (state == SAVE_UNREADABLE)
        return false;
    const size_t length = doubt->good_part.length;
    doubt->kind = DOUBT_DAMAGED;
    return refuse(why,
                  "\nType accept to open the good part (%zu action%s), or "
                  "decline.",
                  length, plural(length));
}

bool doubt_accept(PlayerConsole *player, Text *why) {
    if (player->doubt.kind == DOUBT_OVERWRITE)
        return save_to(player, player->doubt.path, why);
    return open_record(player, why);
}
