/* What a player wants to know of his turn, in single lines. */
#include "base/text/typed_word.h"
#include "report/describe.h"

enum { MOST_LISTED = 5 };

enum group { GROUP_NONE, GROUP_INHERITED, GROUP_REPORTED, GROUP_OWN, GROUP_ENEMY };

static enum group group_of(const struct outcome *outcome, size_t index)
{
    const struct finding *finding = &outcome->judgement.findings[index];
    const struct standing *standing = &outcome->standings[index];
    if (standing->is_in_baseline || standing_is_set_aside(standing))
        return GROUP_NONE;
    if (outcome_is_inherited(outcome, index))
        return standing->was_reported ? GROUP_NONE : GROUP_INHERITED;
    bool is_own = !outcome->viewer || !finding_blamed_side(finding) ||
                  typed_word_means(outcome->errors->arena, "side", outcome->viewer, finding->side);
    if (standing->was_reported)
        return is_own ? GROUP_REPORTED : GROUP_NONE;
    return is_own ? GROUP_OWN : GROUP_ENEMY;
}

/* "rule 2, Caissons at 9,3; rule 6, Hussards at 7,3". NULL if the group is empty. */
static const struct message *list_group(const struct outcome *outcome, enum group group)
{
    struct arena *arena = outcome->errors->arena;
    struct message_list list = {0};
    size_t count = 0;
    for (size_t i = 0; i < outcome->judgement.finding_count; i++) {
        const struct finding *finding = &outcome->judgement.findings[i];
        if (group_of(outcome, i) == group && ++count <= MOST_LISTED)
            message_list_add(&list, arena, MSG("rule %s%s", finding->rule->id, describe_culprit(finding, arena)));
    }
    if (count > MOST_LISTED)
        message_list_add(&list, arena, MSG("and %zu more", count - MOST_LISTED));
    return count > 0 ? message_keep(arena, MSG_JOINED(list, "; ")) : NULL;
}

const struct message *describe_inherited(const struct outcome *outcome)
{
    const struct message *list = list_group(outcome, GROUP_INHERITED);
    return message_keep(outcome->errors->arena,
                        list ? MSG("The scenario itself starts with these, which fail nothing: %s.", list) : NULL);
}

static const char *answer_without_own(const struct outcome *outcome, bool has_enemy)
{
    if (list_group(outcome, GROUP_REPORTED))
        return N_("Nothing new, but what was told before still stands.");
    if (outcome_status(outcome) == GAME_INCOMPLETE)
        return N_("The check is incomplete, so it does not clear your turn.");
    if (has_enemy)
        return N_("Your own side has no finding.");
    return outcome->form == RECORD_SAVE ? N_("Nothing found in this position; the play that led to it was not checked.")
                                        : N_("Nothing found.");
}

const struct message *describe_answer(const struct outcome *outcome)
{
    if (!outcome->viewer || !outcome->ruleset || outcome_status(outcome) == GAME_WITH_ERRORS)
        return NULL;
    struct arena *arena = outcome->errors->arena;
    const struct message *own = list_group(outcome, GROUP_OWN);
    const struct message *enemy = list_group(outcome, GROUP_ENEMY);
    struct message_list parts = {0};
    message_list_add(&parts, arena,
                     own ? MSG("Before you mail, look at %s.", own)
                         : MSG_MARKED(answer_without_own(outcome, enemy != NULL)));
    if (own && list_group(outcome, GROUP_REPORTED))
        message_list_add(&parts, arena, MSG("What was told before still stands."));
    if (enemy)
        message_list_add(&parts, arena, MSG("Of the other side's play, ask the board about %s.", enemy));
    return message_keep(arena, MSG_JOINED(parts, " "));
}
