#include "report/gap_sentences.h"

#include <string.h>

static void add_place(struct buffer *out, struct position at)
{
    buffer_add(out, at.file);
    if (at.line > 0)
        buffer_format(out, ":%d", at.line);
}

/* "waive (a.hexlog:5), ~ (a.hexlog:20)" */
static const char *list_terms(const struct outcome *outcome)
{
    struct buffer list = {0};
    for (size_t i = 0; i < outcome->term_count; i++) {
        buffer_format(&list, "%s\"%s\" (", i > 0 ? ", " : "", outcome->terms[i].word);
        add_place(&list, outcome->terms[i].at);
        buffer_add_char(&list, ')');
    }
    const char *text = buffer_finish(&list, outcome->errors->arena);
    return text ? text : "";
}

/* "historical: 2, 4.1, 6" */
static const char *list_hidden_rules(const struct outcome *outcome)
{
    struct arena *arena = outcome->errors->arena;
    struct buffer list = {0};
    struct table listed = {0};
    const char *ruleset = NULL;
    for (size_t i = 0; i < outcome->hidden_count; i++) {
        const struct hidden_finding *hidden = &outcome->hidden[i];
        char *key = arena_format(arena, "%s\n%s", hidden->ruleset, hidden->rule);
        if (!key || table_find(&listed, key) || !table_put(&listed, arena, key, key))
            continue;
        if (ruleset && strcmp(ruleset, hidden->ruleset) == 0)
            buffer_format(&list, ", %s", hidden->rule);
        else
            buffer_format(&list, "%s%s: %s", ruleset ? "; " : "", hidden->ruleset, hidden->rule);
        ruleset = hidden->ruleset;
    }
    const char *text = buffer_finish(&list, arena);
    return text ? text : "";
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

static void add_nothing_judged(struct buffer *out, const struct language *language, const struct outcome *outcome,
                               enum gap_kind kind)
{
    if (kind == GAP_NO_RULESET)
        sentence_add(out, language,
                     MSG("No rule could run, since this game has no rule set. Give --ruleset, or name one in the "
                         "module's mapping."));
    else if (kind == GAP_EMPTY_RULESET)
        sentence_add(out, language,
                     MSG("No rule could run, since the rule set \"%s\" has no house rule. Give another with --ruleset.",
                         outcome->ruleset));
    else if (kind == GAP_RULES_OFF)
        sentence_add(
            out, language,
            MSG("No rule could run, since every house rule of \"%s\" is waived or switched off. Leave at least "
                "one in force.",
                outcome->ruleset));
    else if (kind == GAP_RULES_UNFED)
        sentence_add(out, language,
                     MSG("No rule of \"%s\" could run: %s. Supply what is listed as unchecked, or give another "
                         "--ruleset.",
                         outcome->ruleset, reason_for_no_rule(&outcome->judgement)));
    else if (kind == GAP_NO_UNIT)
        sentence_add(out, language, MSG("The record has no unit. Give the whole record, with its set-up or scenario."));
    else
        sentence_add(
            out, language,
            MSG("The record has none of the turns that --turn asks for. Ask for one that it has, or for all."));
}

static void add_unused_input(struct buffer *out, const struct language *language, const struct gap *gap)
{
    if (gap->kind == GAP_UNMATCHED_LINES)
        sentence_add(out, language,
                     MSG_COUNTED("%zu line was not understood, and may be a move. Reword it, make it a "
                                 "comment, or give the dialect a pattern for it.",
                                 "%zu lines were not understood, and may be moves. Reword them, make them "
                                 "comments, or give the dialect patterns for them.",
                                 gap->count));
    else if (gap->kind == GAP_EMPTY_SHEET)
        sentence_add(out, language,
                     MSG("The sheet %s is empty. Fill it in, or take it out of the folder.", gap->at.file));
    else if (gap->kind == GAP_UNREAD_SHEET)
        sentence_add(out, language,
                     MSG("%s was not read as a sheet. Save it as CSV with its headings, or take it out of the folder.",
                         gap->at.file));
    else if (gap->kind == GAP_QUOTED_RECORD)
        sentence_add(out, language,
                     MSG("%s quotes a record, which was not judged. Save that without the marks before its lines, or "
                         "delete it.",
                         gap->at.file));
    else if (gap->kind == GAP_UNOPENED_ARCHIVE)
        sentence_add(
            out, language,
            MSG("%s is an archive that hexlint cannot open. Unpack it, or pack it as a file that ends in .zip.",
                gap->at.file));
    else
        sentence_add(out, language,
                     MSG("It was judged apart from %s, so the play between them was not checked. If they are one game, "
                         "give --series, or put \"series = folder\" in a hexlint.conf; if not, give each a folder.",
                         gap->at.file));
}

static void add_terms(struct buffer *out, const struct language *language, const struct outcome *outcome,
                      const struct gap *gap)
{
    if (gap->kind == GAP_HIDDEN_FINDINGS)
        sentence_add(out, language,
                     MSG_COUNTED("Terms that came with the game hide or soften %zu finding that would fail (%s).",
                                 "Terms that came with the game hide or soften %zu findings that would fail (%s).",
                                 gap->count, list_hidden_rules(outcome)));
    else if (gap->kind == GAP_UNTESTED_TERMS)
        sentence_add(out, language,
                     MSG("The game cannot be replayed without the terms that came with it, so what they hide is not "
                         "known."));
    else
        sentence_add(out, language,
                     MSG("A pipe can be read only once, so what the terms that came with the game hide is not known. "
                         "Give the game as a file, or as \"-\"."));
    buffer_add_char(out, ' ');
    sentence_add(out, language, MSG("Accept them with --trust, or take them out"));
    buffer_format(out, "%s%s.", outcome->term_count > 0 ? ": " : "", list_terms(outcome));
}

void sentences_add_gap(struct buffer *out, const struct language *language, const struct outcome *outcome,
                       const struct gap *gap)
{
    if (gap->kind <= GAP_NO_TURN)
        add_nothing_judged(out, language, outcome, gap->kind);
    else if (gap->kind <= GAP_JUDGED_ALONE)
        add_unused_input(out, language, gap);
    else
        add_terms(out, language, outcome, gap);
}

const char *gap_message(const struct language *language, const struct outcome *outcome, const struct gap *gap,
                        struct arena *arena)
{
    struct buffer text = {0};
    sentences_add_gap(&text, language, outcome, gap);
    return buffer_finish(&text, arena);
}

void sentences_add_incomplete(struct buffer *out, const struct language *language, const struct outcome *outcome,
                              const struct gap *gap)
{
    buffer_format(out, "%s: ",
                  language_text(language, gap->is_in_baseline ? "incomplete, as the baseline expects" : "incomplete"));
    sentences_add_gap(out, language, outcome, gap);
}

struct position gap_position(const struct outcome *outcome, const struct gap *gap)
{
    return gap->at.file && gap->kind != GAP_JUDGED_ALONE ? gap->at : (struct position){.file = outcome->path};
}

static const char *describe_checked(const struct language *language, const struct outcome *outcome)
{
    static const char *const clauses[RECORD_FORMS] = {[RECORD_OF_EVENTS] = "that this record can show",
                                                      [RECORD_SCENARIO] = "that a scenario can show",
                                                      [RECORD_SAVE] = "that a save can show",
                                                      [RECORD_SAVES] = "that saves can show"};
    const struct judgement *judgement = &outcome->judgement;
    bool is_narrowed = outcome->is_narrowed || outcome->is_ruleset_partial;
    for (size_t i = 0; i < judgement->unchecked_count; i++)
        is_narrowed = is_narrowed || judgement->unchecked[i].is_waived;
    struct buffer text = {0};
    sentence_add(&text, language,
                 MSG_COUNTED("the %zu rule %s", "the %zu rules %s", judgement->checked_count,
                             language_text(language, is_narrowed ? "that ran" : clauses[outcome->form])));
    const char *phrase = buffer_finish(&text, outcome->errors->arena);
    return phrase ? phrase : "";
}

void sentences_add_no_breach(struct buffer *out, const struct language *language, const struct outcome *outcome)
{
    sentence_add(out, language, MSG("no breach of %s", describe_checked(language, outcome)));
}

void sentences_add_no_new_breach(struct buffer *out, const struct language *language, const struct outcome *outcome)
{
    sentence_add(out, language, MSG("no new breach of %s", describe_checked(language, outcome)));
}

void sentences_add_checked(struct buffer *out, const struct language *language, const struct outcome *outcome)
{
    if (outcome->judgement.unchecked_count == 0 || outcome->judgement.checked_count == 0)
        return;
    buffer_add(out, out->length > 0 ? " " : "");
    sentence_add(out, language, MSG("Checked: %s.", describe_checked(language, outcome)));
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

static void add_titles(struct buffer *out, const struct judgement *judgement, const struct unchecked *first,
                       bool wants_house_rules, size_t *listed)
{
    for (const struct unchecked *gap = first; gap < judgement->unchecked + judgement->unchecked_count; gap++) {
        const struct rule *rule = gap->rule;
        if (unchecked_have_same_reason(gap, first) && rule_is_house_rule(rule) == wants_house_rules)
            buffer_format(out, "%s%s (%s)", (*listed)++ > 0 ? "; " : "", rule_title_or_name(rule), rule->id);
    }
}

void sentences_add_unchecked_reason(struct buffer *out, const struct language *language, const struct unchecked *first)
{
    sentence_add(
        out, language,
        MSG_LAYOUT("%s (%s):", first->is_partly_checked ? MSG("Partly checked") : MSG("Unchecked"), first->reason));
}

void sentences_add_unchecked_titles(struct buffer *out, const struct language *language,
                                    const struct judgement *judgement, size_t index)
{
    const struct unchecked *first = &judgement->unchecked[index];
    size_t count = unchecked_group_size(judgement, index);
    if (first->is_partly_checked && count > 1 && count == judgement->checked_count) {
        sentence_add(out, language, MSG("every rule that ran."));
        return;
    }
    size_t listed = 0;
    add_titles(out, judgement, first, true, &listed);
    add_titles(out, judgement, first, false, &listed);
    buffer_add_char(out, '.');
}
