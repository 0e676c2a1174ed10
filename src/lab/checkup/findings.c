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
