#include "report/text/answer.h"

#include "base/text/typed_word.h"
#include "report/sentences.h"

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
    bool is_own = !outcome->viewer || !finding->side || finding->rule->layer->blames_record ||
                  typed_word_means(outcome->errors->arena, "side", outcome->viewer, finding->side);
    if (standing->was_reported)
        return is_own ? GROUP_REPORTED : GROUP_NONE;
    return is_own ? GROUP_OWN : GROUP_ENEMY;
}

/* "rule 2, Caissons at 9,3; rule 6, Hussards at 7,3". The outcome's arena owns it. NULL if the group is empty. */
static const char *list_group(const struct language *language, const struct outcome *outcome, enum group group)
{
    struct buffer list = {0};
    size_t count = 0;
    for (size_t i = 0; i < outcome->judgement.finding_count; i++) {
        if (group_of(outcome, i) != group || ++count > MOST_LISTED)
            continue;
        buffer_add(&list, count > 1 ? "; " : "");
        sentence_add(&list, language, MSG("rule %s", outcome->judgement.findings[i].rule->id));
        sentences_add_culprit(&list, language, &outcome->judgement.findings[i]);
    }
    if (count > MOST_LISTED) {
        buffer_add(&list, "; ");
        sentence_add(&list, language, MSG("and %zu more", count - MOST_LISTED));
    }
    const char *text = buffer_finish(&list, outcome->errors->arena);
    return count > 0 ? text : NULL;
}

void answer_add_inherited(struct buffer *out, const struct language *language, const struct outcome *outcome)
{
    const char *list = list_group(language, outcome, GROUP_INHERITED);
    if (list)
        sentence_add(out, language, MSG("The scenario itself starts with these, which fail nothing: %s.", list));
}

static void add_own(struct buffer *out, const struct language *language, const struct outcome *outcome, bool has_enemy)
{
    const char *own = list_group(language, outcome, GROUP_OWN);
    const char *reported = list_group(language, outcome, GROUP_REPORTED);
    if (own)
        sentence_add(out, language, MSG("Before you mail, look at %s.", own));
    if (reported) {
        buffer_add(out, own ? " " : "");
        sentence_add(out, language,
                     own ? MSG("What was told before still stands.")
                         : MSG("Nothing new, but what was told before still stands."));
    }
    if (own || reported)
        return;
    if (outcome_status(outcome) == GAME_INCOMPLETE)
        sentence_add(out, language, MSG("The check is incomplete, so it does not clear your turn."));
    else if (has_enemy)
        sentence_add(out, language, MSG("Your own side has no finding."));
    else if (outcome->form == RECORD_SAVE)
        sentence_add(out, language, MSG("Nothing found in this position; the play that led to it was not checked."));
    else
        sentence_add(out, language, MSG("Nothing found."));
}

void answer_add(struct buffer *out, const struct language *language, const struct outcome *outcome)
{
    if (!outcome->viewer || !outcome->ruleset || outcome_status(outcome) == GAME_WITH_ERRORS)
        return;
    const char *enemy = list_group(language, outcome, GROUP_ENEMY);
    add_own(out, language, outcome, enemy != NULL);
    if (enemy) {
        buffer_add_char(out, ' ');
        sentence_add(out, language, MSG("Of the other side's play, ask the board about %s.", enemy));
    }
}
