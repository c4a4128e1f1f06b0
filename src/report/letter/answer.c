/* Why a complaint gives no finding. Where the rule was not checked, nothing here may read as an acquittal. */
#include "report/letter/composing.h"
#include "rules/eval/types.h"

enum { MOST_CASES = 8 };

static void add_part(struct letter *letter, const struct traced_part *part)
{
    static const char *const states[] = {[PART_MET] = N_("Met"),
                                         [PART_NOT_MET] = N_("Not met"),
                                         [PART_UNKNOWN] = N_("Not recorded"),
                                         [PART_NOT_REACHED] = N_("Not looked at")};
    const struct message *text = part->wording ? MSG_TEXT(part->wording) : part->text;
    const struct message *failing =
        part->failing ? MSG("In the rule's own terms, this is false: %s", part->failing) : NULL;
    letter_add(letter, (struct letter_block){LETTER_PART, MSG_MARKED(states[part->state]), text, failing, part->state});
    if (part->state != PART_NOT_REACHED)
        letter_note_statement(letter, MSG_MARKED(states[part->state]), text);
}

static void add_parts(struct letter *letter, const struct traced_case *traced)
{
    size_t alternatives = 0;
    for (size_t i = 0; i < traced->part_count; i++)
        alternatives += traced->parts[i].is_alternative;
    size_t required = alternatives > 1 ? traced->part_count - alternatives : traced->part_count;
    for (size_t i = 0; i < traced->part_count; i++) {
        if (i == 0 && required > 0)
            letter_add_text(letter, LETTER_TEXT,
                            required > 1 ? MSG("A finding needs all of this:") : MSG("A finding needs this:"));
        else if (i == required)
            letter_add_text(letter, LETTER_TEXT,
                            i > 0 ? MSG("It also needs one of these:") : MSG("A finding needs one of these:"));
        add_part(letter, &traced->parts[i]);
    }
}

/* A rule with several checks has a case for each. Either may be NULL. */
static bool share_occasion(const struct traced_case *one, const struct traced_case *other)
{
    return one && other && one->illustration && other->illustration &&
           one->illustration->frame == other->illustration->frame;
}

static void add_cases(struct letter *letter, const struct animation *animation, const struct traced_case *const *cases,
                      size_t count)
{
    for (size_t i = 0; i < count; i++) {
        const struct traced_case *traced = cases[i];
        if (share_occasion(traced, i > 0 ? cases[i - 1] : NULL)) {
            letter_add_text(letter, LETTER_TEXT, MSG("The rule can be broken in another way too."));
        } else {
            letter_add_text(letter, LETTER_SUBHEADING, traced->when ? traced->when : MSG("Turn %d", traced->turn));
            letter_add_event(letter, traced->illustration);
        }
        add_parts(letter, traced);
        if (traced->kind == CASE_FINDING)
            letter_add_text(
                letter, LETTER_TEXT,
                MSG("The rule is not ruled out here, but the report has no finding of it that names this unit."));
        letter_add_figures(letter, traced->illustration);
        if (!share_occasion(traced, i + 1 < count ? cases[i + 1] : NULL))
            letter_add_map(letter, animation, traced->illustration);
    }
}

static void add_absence(struct letter *letter, const struct letter_point *point)
{
    const struct rule *rule = point->finding.rule;
    uint64_t triggers = 0;
    for (size_t i = 0; i < rule->check_count; i++)
        triggers |= rule->checks[i].triggers;
    struct message_list occasions =
        words_of_bits(letter->arena, "trigger", judge_ruleset(point->judge)->vocabulary->triggers, triggers);
    letter_add_text(
        letter, LETTER_TEXT,
        MSG("The rule is judged on: %s. The record of this turn has no such occasion that concerns the unit.",
            MSG_JOINED(occasions, ", ")));
    for (size_t i = 0; i < rule->check_count && judge_trace(point->judge)->moments > 0; i++) {
        if (rule->checks[i].subjects_wording)
            add_part(letter, &(struct traced_part){.wording = rule->checks[i].subjects_wording, .state = PART_NOT_MET});
    }
}

/* False if the rule did not run at all. */
static bool add_coverage(struct letter *letter, const struct letter_point *point)
{
    const struct judgement *judgement = &point->outcome->judgement;
    const struct rule *rule = point->finding.rule;
    for (const struct unchecked *gap = judgement->unchecked; gap < judgement->unchecked + judgement->unchecked_count;
         gap++) {
        if (gap->rule != rule)
            continue;
        letter_add_text(letter, LETTER_TEXT,
                        gap->is_partly_checked
                            ? MSG("The check gives no finding, but it covers this rule only in part: %s.", gap->reason)
                            : MSG("This rule was not checked: %s.", gap->reason));
        return gap->is_partly_checked;
    }
    bool is_in_force = judge_choices(point->judge)->is_in_force[rule - judge_ruleset(point->judge)->rules];
    letter_add_text(letter, LETTER_TEXT,
                    is_in_force ? MSG("The check of the record gives no finding of this rule for this unit and turn.")
                                : MSG("This rule is not in force in this game, so it was not checked."));
    return is_in_force;
}

/* The occasions that the rule passed over at once say least. */
void letter_add_answer(struct letter *letter, const struct letter_point *point)
{
    const struct rule_trace *trace = judge_trace(point->judge);
    if (!add_coverage(letter, point))
        return;
    if (point->outcome->gap_count > 0 || point->outcome->unmatched_lines > 0)
        letter_add_text(letter, LETTER_TEXT, MSG("Part of the record could not be used."));
    size_t judged = trace->counts[CASE_FINDING] + trace->counts[CASE_SILENT];
    size_t count = judged > 0 ? judged : trace->counts[CASE_PASSED_OVER];
    const struct traced_case *cases[MOST_CASES];
    size_t shown = 0;
    for (size_t i = 0; i < trace->case_count && shown < MOST_CASES; i++) {
        if (judged == 0 || trace->cases[i].kind != CASE_PASSED_OVER)
            cases[shown++] = &trace->cases[i];
    }
    add_cases(letter, point->outcome->judgement.animation, cases, shown);
    if (count == 0)
        add_absence(letter, point);
    if (count > shown)
        letter_add_text(letter, LETTER_ASIDE,
                        MSG_COUNTED("%zu further occasion in this turn is left out.",
                                    "%zu further occasions in this turn are left out.", count - shown));
}
