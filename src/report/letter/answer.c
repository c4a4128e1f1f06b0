/* Why a complaint gives no finding. Where the rule was not checked, nothing here may read as an acquittal. */
#include "report/describe.h"
#include "report/letter/composing.h"

enum { MOST_CASES = 8 };

/* Players are spared the rule language where there are plain words, but the board may want the finer point. */
static void add_part(struct letter *letter, const struct traced_part *part)
{
    const struct message *text = part->wording ? MSG_TEXT(part->wording) : part->text;
    const struct message *failing =
        part->failing ? MSG("In the rule's own terms, this is false: %s", part->failing) : NULL;
    letter_add(letter, (struct letter_block){LETTER_PART, describe_part_state(part->state), text,
                                             part->wording ? NULL : failing, part->state});
    if (part->state != PART_NOT_REACHED)
        letter_note_statement(letter, describe_part_state(part->state),
                              MSG_LAYOUT("%s%s", text, MSG_IF(" (%s)", part->wording ? NULL : failing)));
    letter_note_caution(letter, part->wording ? failing : NULL);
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

static bool are_passed_over_alike(const struct traced_case *one, const struct traced_case *other)
{
    return one->kind == CASE_PASSED_OVER && other->kind == CASE_PASSED_OVER && one->part_count > 0 &&
           other->part_count > 0 && message_same(one->parts[0].text, other->parts[0].text);
}

/* An occasion that the rule passed over says least; and of the checks of one occasion, those that do not apply. */
static bool is_worth_showing(const struct rule_trace *trace, const struct traced_case *traced)
{
    if (traced->kind == CASE_PASSED_OVER && trace->counts[CASE_FINDING] + trace->counts[CASE_SILENT] > 0)
        return false;
    for (size_t i = 0; i < trace->case_count && !traced_case_applies(traced); i++) {
        const struct traced_case *other = &trace->cases[i];
        if (share_occasion(traced, other) &&
            (traced_case_applies(other) || (other < traced && are_passed_over_alike(traced, other))))
            return false;
    }
    return true;
}

static void add_cases(struct letter *letter, const struct rule_trace *trace, const struct animation *animation)
{
    const struct traced_case *cases[MOST_CASES];
    size_t count = 0;
    bool has_more = false;
    for (size_t i = 0; i < trace->case_count && !has_more; i++) {
        if (is_worth_showing(trace, &trace->cases[i]) && !(has_more = count == MOST_CASES))
            cases[count++] = &trace->cases[i];
    }
    for (size_t i = 0; i < count; i++) {
        const struct traced_case *traced = cases[i];
        if (share_occasion(traced, i > 0 ? cases[i - 1] : NULL)) {
            letter_add_text(letter, LETTER_TEXT, MSG("The rule can be broken in another way too."));
        } else {
            letter_add_text(letter, LETTER_SUBHEADING, traced->when ? traced->when : MSG("Turn %d", traced->turn));
            letter_add_event(letter, traced->illustration);
        }
        add_parts(letter, traced);
        letter_add_figures(letter, traced->illustration);
        if (!share_occasion(traced, i + 1 < count ? cases[i + 1] : NULL))
            letter_add_map(letter, animation, traced->illustration);
    }
    for (size_t i = 0; i < count; i++)
        letter_note_unnamed(letter, animation, cases[i]->rests_on);
    if (has_more)
        letter_add_text(letter, LETTER_ASIDE, MSG("Further occasions in this turn are left out."));
    if (count > 0)
        letter_note_caution(letter, MSG("What is met and measured can also tell of units that are not listed here."));
}

/* In a game whose sides take turns, the record may lack this side's. */
static bool lacks_play(const struct animation *animation, const struct finding *complaint)
{
    bool sides_take_turns = false;
    for (size_t i = 0; complaint->side && i < animation->frame_count; i++) {
        const struct drawn_frame *frame = &animation->frames[i];
        sides_take_turns = sides_take_turns || frame->clock.side;
        if (frame->clock.turn == complaint->turn && frame->clock.side &&
            text_same(frame->clock.side, complaint->side) && frame->statement)
            return false;
    }
    return sides_take_turns && !animation->skips_events;
}

static void add_absence(struct letter *letter, const struct letter_point *point)
{
    const struct finding *complaint = &point->finding;
    letter_add_text(
        letter, LETTER_TEXT,
        lacks_play(point->outcome->judgement.animation, complaint)
            ? MSG("The record holds no play of %s in this turn, so the check cannot answer the complaint.",
                  MSG_WORD("side", complaint->side))
            : MSG("The record of this turn has no occasion on which this rule is judged for this unit. So there "
                  "is no finding, but what the record lacks was not checked."));
    for (size_t i = 0; i < complaint->rule->check_count; i++) {
        const char *wording = complaint->rule->checks[i].subjects_wording;
        bool is_repeated = i > 0 && text_equal(wording, complaint->rule->checks[i - 1].subjects_wording);
        if (wording && !is_repeated)
            letter_add(letter, (struct letter_block){LETTER_ROW, MSG("Judged where"), MSG_TEXT(wording)});
    }
}

static const struct unchecked *find_unchecked(const struct judgement *judgement, const struct rule *rule)
{
    for (size_t i = 0; i < judgement->unchecked_count; i++) {
        if (judgement->unchecked[i].rule == rule)
            return &judgement->unchecked[i];
    }
    return NULL;
}

void letter_add_answer(struct letter *letter, const struct letter_point *point)
{
    const struct outcome *outcome = point->outcome;
    const struct rule *rule = point->finding.rule;
    const struct rule_trace *trace = judge_trace(point->judge);
    const struct unchecked *unchecked = find_unchecked(&outcome->judgement, rule);
    if (unchecked && !unchecked->is_partly_checked) {
        letter_add_text(letter, LETTER_TEXT, MSG("This rule was not checked: %s.", unchecked->reason));
        return;
    }
    if (!judge_choices(point->judge)->is_in_force[rule - outcome->rules->rules]) {
        letter_add_text(letter, LETTER_TEXT, MSG("This rule is not in force in this game, so it was not checked."));
        return;
    }
    if (trace->case_count == 0)
        add_absence(letter, point);
    else if (trace->counts[CASE_FINDING] > 0)
        letter_add_text(letter, LETTER_TEXT, describe_unreported_case());
    else
        letter_add_text(letter, LETTER_TEXT,
                        MSG("The check of the record gives no finding of this rule for this unit and turn."));
    if (unchecked)
        letter_add_text(letter, LETTER_TEXT, MSG("The rule was checked only in part: %s.", unchecked->reason));
    if (outcome->gap_count > 0 || outcome->unmatched_lines > 0)
        letter_add_text(letter, LETTER_TEXT, MSG("Part of the record could not be used."));
    add_cases(letter, trace, outcome->judgement.animation);
}
