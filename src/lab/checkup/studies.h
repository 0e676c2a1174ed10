/* What the lab's players have learned of a game. A study has its own habits,
 * which can pass for a flaw of the rules, so careful players draw on several.
 */
#ifndef LAB_CHECKUP_STUDIES_H
#define LAB_CHECKUP_STUDIES_H

#include "ai/grid/learn/study.h"
#include "lab/checkup/plan.h"

typedef enum { SKILL_CAREFUL, SKILL_BEGINNER, SKILL_STRONG } Skill;

enum {
    CAREFUL_STUDIES = 4, /* which come first */
    BRIEF_STUDY = CAREFUL_STUDIES,
    DEEP_STUDY,
    STUDY_COUNT
};

/* Zeroed, it is empty. */
typedef struct {
    const Evaluator *evaluators[STUDY_COUNT];
} Studies;

/* Returns how many times dearer than its estimate a node is taken to be. The
 * estimates fit ordinary games, for which this is 1, but not very wide ones. */
double width_surcharge(const CheckupPlan *plan);

/* Makes the studies for players of one skill. It leaves out any that would be
 * no better than the brief one, or are cancelled. Different skills may be
 * studied for at once. */
void studies_make(Studies *studies, Skill skill, const CheckupPlan *plan,
                  const atomic_bool *cancel);

/* Returns about how long that takes one core, were nothing cached. */
double studies_seconds(Skill skill, const CheckupPlan *plan);

/* Returns the number of a study for a player: the brief one, until there are
 * those of its skill. */
size_t studies_pick(const Studies *studies, Skill skill, Random *random);

/* Releases the studies. */
void studies_free(Studies *studies);

#endif
