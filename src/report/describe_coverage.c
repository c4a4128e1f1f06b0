#include "report/describe.h"

/* "historical: 2, 4.1, 6" */
static struct message_list list_hidden_rules(const struct outcome *outcome)
{
    struct arena *arena = outcome->errors->arena;
    struct message_list list = {0};
    struct table listed = {0};
    const char *ruleset = NULL;
    for (size_t i = 0; i < outcome->hidden_count; i++) {
        const struct hidden_finding *hidden = &outcome->hidden[i];
        char *key = arena_format(arena, "%s\n%s", hidden->ruleset, hidden->rule);
        if (!key || table_find(&listed, key) || !table_put(&listed, arena, key, key))
            continue;
        message_list_add(&list, arena,
                         ruleset && strcmp(ruleset, hidden->ruleset) == 0
                             ? MSG_LAYOUT(", %s", hidden->rule)
                             : MSG_LAYOUT("%s%s: %s", ruleset ? "; " : "", hidden->ruleset, hidden->rule));
        ruleset = hidden->ruleset;
    }
    return list;
}

static const struct message *describe_terms(const struct outcome *outcome, const struct gap *gap)
{
    struct message_list hidden = list_hidden_rules(outcome);
    struct message_list terms = {0};
    for (size_t i = 0; i < outcome->term_count; i++) {
        const struct term_of_game *term = &outcome->terms[i];
        message_list_add(&terms, outcome->errors->arena,
                         MSG_LAYOUT("\"%s\" (%s%s)", term->word, term->at.file, MSG_IF(":%d", term->at.line)));
    }
    const struct message *cause =
        gap->kind == GAP_HIDDEN_FINDINGS
            ? MSG_COUNTED("Terms that came with the game hide or soften %zu finding that would fail (%s).",
                          "Terms that came with the game hide or soften %zu findings that would fail (%s).", gap->count,
                          MSG_JOINED(hidden, ""))
        : gap->kind == GAP_UNTESTED_TERMS
            ? MSG("The game cannot be replayed without the terms that came with it, so what they hide is not known.")
            : MSG("A pipe can be read only once, so what the terms that came with the game hide is not known. "
                  "Give the game as a file, or as \"-\".");
    return message_keep(outcome->errors->arena,
                        MSG("%s Accept them with --trust, or take them out%s.", cause,
                            terms.count > 0 ? MSG_LAYOUT(": %s", MSG_JOINED(terms, ", ")) : NULL));
}

/* That of the first rule which would have counted. */
static const struct message *reason_for_no_rule(const struct judgement *judgement)
{
    const struct message *reason = NULL;
    for (size_t i = judgement->unchecked_count, house_rules = 0; i > 0; i--) {
        const struct unchecked *unchecked = &judgement->unchecked[i - 1];
        if (unchecked->is_waived || unchecked->is_partly_checked)
            continue;
        house_rules += rule_is_house_rule(unchecked->rule);
        if (house_rules == 0 || rule_is_house_rule(unchecked->rule))
            reason = unchecked->reason;
    }
    return reason;
}

const struct message *describe_gap(const struct outcome *outcome, const struct gap *gap)
{
    const char *ruleset = outcome->ruleset;
    const char *file = gap->at.file;
    const struct message *of_log = MSG_COUNTED(
        "%zu reported event is not judged. Mend the mapping, or that line of the converted log.",
        "%zu reported events are not judged. Mend the mapping, or those lines of the converted log.", gap->count);
    const struct message *messages[GAP_KINDS] = {
        [GAP_NO_RULESET] = MSG(
            "No rule could run, since this game has no rule set. Give --ruleset, or name one in the game file or the "
            "module's mapping."),
        [GAP_EMPTY_RULESET] = MSG(
            "No rule could run, since the rule set \"%s\" has no house rule. Give another with --ruleset.", ruleset),
        [GAP_RULES_OFF] = MSG("No rule could run, since every house rule of \"%s\" is waived or switched off. Leave at "
                              "least one in force.",
                              ruleset),
        [GAP_RULES_UNFED] =
            MSG("No rule of \"%s\" could run: %s. Supply what is listed as unchecked, or give another --ruleset.",
                ruleset, reason_for_no_rule(&outcome->judgement)),
        [GAP_NO_UNIT] = MSG("The record has no unit. Give the whole record, with its set-up or scenario."),
        [GAP_NO_TURN] =
            MSG("The record has none of the turns that --turn asks for. Ask for one that it has, or for all."),
        [GAP_UNMATCHED_LINES] =
            gap->at.step > 0 ? of_log
                             : MSG_COUNTED("%zu line was not understood, and may be a move. Reword it, make it a "
                                           "comment, or give the dialect a pattern for it.",
                                           "%zu lines were not understood, and may be moves. Reword them, make them "
                                           "comments, or give the dialect patterns for them.",
                                           gap->count),
        [GAP_EMPTY_SHEET] = MSG("The sheet %s is empty. Fill it in, or take it out of the folder.", file),
        [GAP_UNREAD_SHEET] =
            MSG("%s was not read as a sheet. Save it as CSV with its headings, or take it out of the folder.", file),
        [GAP_QUOTED_RECORD] =
            MSG("%s quotes a record, which was not judged. Save that without the marks before its lines, or delete it.",
                file),
        [GAP_UNOPENED_ARCHIVE] =
            MSG("%s is an archive that hexlint cannot open. Unpack it, or pack it as a file that ends in .zip.", file),
        [GAP_JUDGED_ALONE] =
            MSG("It was judged apart from %s, so the play between them was not checked. If they are one game, give "
                "--series, or put \"series = folder\" in a hexlint.conf; if not, give each a folder.",
                file),
    };
    return messages[gap->kind] ? message_keep(outcome->errors->arena, messages[gap->kind])
                               : describe_terms(outcome, gap);
}

const struct message *describe_incomplete(const struct outcome *outcome, const struct gap *gap)
{
    const struct message *label = gap->is_in_baseline ? MSG("incomplete, as the baseline expects") : MSG("incomplete");
    return message_keep(outcome->errors->arena, MSG_LAYOUT("%s: %s", label, describe_gap(outcome, gap)));
}

struct position gap_position(const struct outcome *outcome, const struct gap *gap)
{
    return gap->at.file && gap->kind != GAP_JUDGED_ALONE ? gap->at : (struct position){.file = outcome->path};
}

const struct message *describe_checked_rules(const struct outcome *outcome)
{
    static const char *const clauses[RECORD_FORMS] = {[RECORD_OF_EVENTS] = N_("that this record can show"),
                                                      [RECORD_SCENARIO] = N_("that a scenario can show"),
                                                      [RECORD_SAVE] = N_("that a save can show"),
                                                      [RECORD_SAVES] = N_("that saves can show")};
    const struct judgement *judgement = &outcome->judgement;
    bool is_narrowed = outcome->is_narrowed || outcome->is_ruleset_partial;
    for (size_t i = 0; i < judgement->unchecked_count; i++)
        is_narrowed = is_narrowed || judgement->unchecked[i].is_waived;
    return message_keep(outcome->errors->arena,
                        MSG_COUNTED("the %zu rule %s", "the %zu rules %s", judgement->checked_count,
                                    is_narrowed ? MSG("that ran") : MSG_MARKED(clauses[outcome->form])));
}

const struct message *describe_checked(const struct outcome *outcome)
{
    if (outcome->judgement.unchecked_count == 0 || outcome->judgement.checked_count == 0)
        return NULL;
    return message_keep(outcome->errors->arena, MSG("Checked: %s.", describe_checked_rules(outcome)));
}

bool unchecked_have_same_reason(const struct unchecked *left, const struct unchecked *right)
{
    return left->is_partly_checked == right->is_partly_checked && message_same(left->reason, right->reason);
}

size_t unchecked_group_size(const struct judgement *judgement, size_t index)
{
    size_t count = 0;
    for (size_t i = 0; i < judgement->unchecked_count; i++) {
        if (unchecked_have_same_reason(&judgement->unchecked[i], &judgement->unchecked[index]) && count++ == 0 &&
            i != index)
            return 0;
    }
    return count;
}

const struct message *describe_unchecked_reason(const struct outcome *outcome, size_t index)
{
    const struct unchecked *first = &outcome->judgement.unchecked[index];
    return message_keep(
        outcome->errors->arena,
        MSG_LAYOUT("%s (%s):", first->is_partly_checked ? MSG("Partly checked") : MSG("Unchecked"), first->reason));
}

const struct message *describe_unchecked_titles(const struct outcome *outcome, size_t index)
{
    struct arena *arena = outcome->errors->arena;
    const struct judgement *judgement = &outcome->judgement;
    const struct unchecked *first = &judgement->unchecked[index];
    size_t count = unchecked_group_size(judgement, index);
    if (first->is_partly_checked && count > 1 && count == judgement->checked_count)
        return message_keep(arena, MSG("every rule that ran."));
    struct message_list titles = {0};
    for (int wants_house_rules = 1; wants_house_rules >= 0; wants_house_rules--) {
        for (const struct unchecked *gap = first; gap < judgement->unchecked + judgement->unchecked_count; gap++) {
            if (unchecked_have_same_reason(gap, first) && rule_is_house_rule(gap->rule) == wants_house_rules)
                message_list_add(&titles, arena, MSG_LAYOUT("%s (%s)", rule_title_or_name(gap->rule), gap->rule->id));
        }
    }
    return message_keep(arena, MSG_LAYOUT("%s.", MSG_JOINED(titles, "; ")));
}

const struct message *describe_reservations(const struct outcome *outcome, const struct message *first)
{
    struct arena *arena = outcome->errors->arena;
    struct message_list all = {0};
    message_list_add(&all, arena, first);
    message_list_add(&all, arena, outcome->scope);
    message_list_add(&all, arena, outcome->notes.count > 0 ? MSG_JOINED(outcome->notes, " ") : NULL);
    message_list_add(&all, arena, describe_checked(outcome));
    for (size_t i = 0; i < outcome->judgement.unchecked_count; i++) {
        if (unchecked_group_size(&outcome->judgement, i) > 0)
            message_list_add(
                &all, arena,
                MSG_LAYOUT("%s %s", describe_unchecked_reason(outcome, i), describe_unchecked_titles(outcome, i)));
    }
    return all.count > 0 ? message_keep(arena, MSG_JOINED(all, " ")) : NULL;
}
