#include "report/describe.h"

const struct message *describe_part_state(enum part_state state)
{
    static const struct message states[] = {[PART_MET] = {N_("Met")},
                                            [PART_NOT_MET] = {N_("Not met")},
                                            [PART_UNKNOWN] = {N_("Not recorded")},
                                            [PART_NOT_REACHED] = {N_("Not looked at")}};
    return &states[state];
}

const struct message *describe_unreported_case(void)
{
    static const struct message message = {N_(
        "The check does not clear this. The rule may have been broken on an occasion in which the unit had a part, but "
        "the report leaves that out, or holds it against another unit or under another rule.")};
    return &message;
}

static bool is_near(const struct finding *finding, const struct finding *complaint, const struct rule_trace *trace)
{
    if (!finding_lasts_into(finding, complaint->turn))
        return false;
    if (finding_names_unit(finding, complaint->units[0].id))
        return true;
    for (size_t i = 0; i < trace->case_count && finding->rule == complaint->rule; i++) {
        if (trace->cases[i].at.line == finding->at.line && text_equal(trace->cases[i].at.file, finding->at.file))
            return true;
    }
    return false;
}

struct message_list describe_complaint_cautions(const struct outcome *outcome, const struct finding *complaint,
                                                const struct rule_trace *trace)
{
    struct arena *arena = outcome->errors->arena;
    struct message_list cautions = {0};
    for (size_t i = 0; i < outcome->judgement.finding_count; i++) {
        const struct finding *finding = &outcome->judgement.findings[i];
        if (!standing_is_of_complaint(&outcome->standings[i]) && is_near(finding, complaint, trace))
            message_list_add(&cautions, arena,
                             MSG("The complaint may mean this finding: %s. Fingerprint %s.",
                                 describe_heading(finding, arena), outcome->standings[i].fingerprint));
    }
    if (trace->counts[CASE_FINDING] > 0)
        message_list_add(&cautions, arena, describe_unreported_case());
    for (size_t i = 0; i < outcome->gap_count; i++)
        message_list_add(&cautions, arena, describe_gap(outcome, &outcome->gaps[i]));
    struct message_list terms = {0};
    for (size_t i = 0; i < outcome->term_count; i++)
        message_list_add(&terms, arena, MSG_LAYOUT("\"%s\"", outcome->terms[i].word));
    if (terms.count > 0)
        message_list_add(
            &cautions, arena,
            MSG("The record has terms of its own (%s). \"hexlint check\" says whether they hide a finding.",
                MSG_JOINED(terms, ", ")));
    message_list_add(&cautions, arena, outcome->scope);
    return cautions;
}
