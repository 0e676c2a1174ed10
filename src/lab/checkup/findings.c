#include "lab/checkup/findings.h"

size_t serious_findings(const Checkup *checkup) {
    size_t count = 0;
    for (size_t i = 0; i < checkup->finding_count; i++)
        count += is_serious(checkup->findings[i].kind);
    return count;
}

const char *next_step(const Checkup *checkup) {
    const Rules *rules = checkup->plan.rules;
    if (checkup->reading.grade == GRADE_UNDECIDED)
        return "More --effort may settle it.";
    if (checkup->reading.grade == GRADE_FLAWED && rules && rules_spec(rules) &&
        !is_over(checkup->evidence.start))
        return "To find changes that are tried and work, run 'parlour mend'.";
    return NULL;
}

Finding *add_finding(Checkup *checkup, FindingKind kind) {
    Finding *finding = &checkup->findings[checkup->finding_count++];
    finding->kind = kind;
    return finding;
}
