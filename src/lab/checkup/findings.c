#include "lab/checkup/findings.h"

size_t serious_findings(const Checkup *checkup) {
    size_t count = 0;
    for (size_t i = 0; i < checkup->finding_count; i++)
        count += is_serious(checkup->findings[i].kind);
    return count;
}

Finding *add_finding(Checkup *checkup, FindingKind kind) {
    Finding *finding = &checkup->findings[checkup->finding_count++];
    finding->kind = kind;
    return finding;
}

const char *finding_word(FindingKind kind) {
    static const char *const words[FINDING_KIND_COUNT] = {
        "stalls",     "fortress", "mirror",  "forced-win",
        "unbalanced", "drawish",  "shallow", "unused-rule"};
    return words[kind];
}
