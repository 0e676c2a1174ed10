#include "referee/plugin.h"

#include "base/memory.h"
#include "base/platform/system.h"
#include "base/words.h"
#include "referee/public_error.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    SharedLibrary *handle;
    const Rules *rules;
} Plugin;

static struct {
    Rules **rules;
    size_t count, capacity;
    size_t faults; /* how many were refused */
} defined;

static struct {
    Plugin *plugins;
    size_t count, capacity;
} loaded;

parlour_status parlour_define_rules(const parlour_rules *rules) {
    Text *error = public_error();
    if (!rules) {
        refuse(error, "parlour_define_rules() was given NULL.");
        return PARLOUR_INVALID;
    }
    Rules *wrapped = rules_from_functions(rules, error);
    if (!wrapped) {
        defined.faults++;
        return PARLOUR_INVALID;
    }
    defined.rules = reserve(defined.rules, &defined.capacity, defined.count + 1,
                            sizeof(Rules *));
    defined.rules[defined.count++] = wrapped;
    return PARLOUR_OK;
}

const Rules *defined_rules_at(size_t index) {
    return index < defined.count ? defined.rules[index] : NULL;
}

const Rules *defined_rules_named(const char *name) {
    for (size_t i = defined.count; i > 0; i--)
        if (strcmp(rules_name(defined.rules[i - 1]), name) == 0)
            return defined.rules[i - 1];
    return NULL;
}

bool is_plugin_path(const char *path) {
    return has_suffix(path, ".so") || has_suffix(path, ".dll");
}

/* `error` may be the very text that parlour_error() gives. */
static bool refuse_start(const char *path, Text *error) {
    char *cause = copy_string(parlour_error());
    refuse(error, "%s: the plug-in did not start. %s", path,
           *cause ? cause
                  : "Its parlour_plugin_start() must return PARLOUR_OK.");
    free(cause);
    return false;
}

static bool start(const char *path, Plugin *plugin, Text *error) {
    typedef parlour_status Entry(void);
    Entry *entry =
        (Entry *)library_function(plugin->handle, "parlour_plugin_start");
    if (!entry)
        return refuse(error,
                      "%s: this is not a Parlour plug-in. It must define "
                      "parlour_plugin_start(), from parlour/plugin.h.",
                      path);
    const size_t earlier_count = defined.count, earlier_faults = defined.faults;
    public_error();
    /* Its rules may have been refused without its noticing. */
    const bool has_started =
        entry() == PARLOUR_OK &&
        (defined.count > earlier_count || defined.faults == earlier_faults);
    if (defined.count > earlier_count)
        plugin->rules = defined.rules[defined.count - 1];
    return has_started || refuse_start(path, error);
}

bool plugin_load(const char *path, const Rules **rules, Text *error) {
    Plugin plugin = {.handle = library_load(path, error)};
    if (!plugin.handle)
        return false;
    for (size_t i = 0; i < loaded.count; i++)
        if (loaded.plugins[i].handle == plugin.handle) {
            *rules = loaded.plugins[i].rules;
            return true;
        }
    if (!start(path, &plugin, error))
        return false;
    loaded.plugins = reserve(loaded.plugins, &loaded.capacity, loaded.count + 1,
                             sizeof plugin);
    loaded.plugins[loaded.count++] = plugin;
    *rules = plugin.rules;
    return true;
}
