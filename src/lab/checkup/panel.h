/* What the lab's players have learned of a game. A study has its own habits,
 * which can pass for a flaw of the rules, so careful players draw on several.
 */
#ifndef LAB_CHECKUP_PANEL_H
#define LAB_CHECKUP_PANEL_H

#include "ai/grid/learn/study.h"
#include "lab/checkup/plan.h"

typedef enum { SKILL_CAREFUL, SKILL_BEGINNER, SKILL_STRONG } Skill;

enum {
    CAREFUL_STUDIES = 4, /* which come first */
    BRIEF_STUDY = CAREFUL_STUDIES,
    DEEP_STUDY,
    PANEL_SIZE
};

/* Zeroed, it is empty. */
typedef struct {
    const Evaluator *studies[PANEL_SIZE];
} Panel;

/* Makes the studies for players of one skill. After a cancel they may be NULL.
 * Different skills may be studied for at once. */
void panel_study(Panel *panel, Skill skill, const CheckupPlan *plan,
                 const atomic_bool *cancel);

/* Returns about how long that takes one core, were nothing cached. */
double panel_seconds(Skill skill, const CheckupPlan *plan);

/* Returns the number of a study for a player: the brief one, until there are
 * those of its skill. */
size_t panel_pick(const Panel *panel, Skill skill, Random *random);

/* Releases the studies. */
void panel_free(Panel *panel);

#endif
