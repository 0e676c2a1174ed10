#include "patients.h"

#include "grid/file/load.h"

Rules *load_rules(const char *game, const char *change) {
    static RuleSpec spec;
    Text error = {0};
    if (!spec_load(game, (Overrides){&change, change != NULL}, &spec, NULL,
                   &error))
        fail_msg("%s", text_string(&error));
    return rules_from_spec(&spec);
}

Rules *parse_rules(const char *text) {
    static RuleSpec spec;
    Text error = {0};
    if (!spec_parse(text, "test", 1, (Overrides){0}, &spec, &error))
        fail_msg("%s", text_string(&error));
    return rules_from_spec(&spec);
}

CheckupPlan small_plan(const Rules *rules, uint64_t seed) {
    return (CheckupPlan){.rules = rules,
                         .start = rules_start(rules),
                         .seed = seed,
                         .max_moves = 200,
                         .threads = 1,
                         .effort = 0.01};
}

const Finding *finding_of(const Checkup *checkup, FindingKind kind) {
    const Finding *findings = checkup->findings;
    for (size_t i = 0; i < checkup->finding_count; i++)
        if (findings[i].kind == kind)
            return &findings[i];
    return NULL;
}
