#include "replay/coverage.h"

#include "base/io/files.h"

static bool has_house_rules(const struct ruleset *ruleset)
{
    for (size_t i = 0; i < ruleset->rule_count; i++) {
        if (rule_is_house_rule(&ruleset->rules[i]))
            return true;
    }
    return ruleset->disabled_count > 0;
}

static bool is_consistency_only(const struct ruleset *ruleset)
{
    for (size_t i = 0; i < ruleset->layer_count; i++) {
        if (ruleset->layers[i]->is_consistency_only)
            return !has_house_rules(ruleset);
    }
    return false;
}

static bool has_run_house_rule(const struct judgement *judgement)
{
    for (size_t i = 0; i < judgement->checked_count; i++) {
        if (rule_is_house_rule(judgement->checked[i]))
            return true;
    }
    return false;
}

/* GAP_KINDS if one did. */
static enum gap_kind why_no_rule_ran(const struct outcome *outcome, const struct ruleset *ruleset)
{
    const struct judgement *judgement = &outcome->judgement;
    bool counts_all = is_consistency_only(ruleset);
    if (counts_all ? judgement->checked_count > 0 : has_run_house_rule(judgement))
        return GAP_KINDS;
    if (!counts_all && !has_house_rules(ruleset))
        return outcome->ruleset_origin == RULESET_BY_DEFAULT ? GAP_NO_RULESET : GAP_EMPTY_RULESET;
    for (size_t i = 0; i < judgement->unchecked_count; i++) {
        const struct unchecked *unchecked = &judgement->unchecked[i];
        if (!unchecked->is_waived && (counts_all || rule_is_house_rule(unchecked->rule)))
            return GAP_RULES_UNFED;
    }
    return GAP_RULES_OFF;
}

void coverage_note_gap(struct replay *replay)
{
    if (!replay->outcome.ruleset)
        return;
    enum gap_kind kind = why_no_rule_ran(&replay->outcome, judge_ruleset(replay->judge));
    if (replay->kind->board->count_units(replay->game) == 0)
        kind = GAP_NO_UNIT;
    else if (replay->options->has_wanted_turns && !judge_has_seen_turns(replay->judge))
        kind = GAP_NO_TURN;
    if (kind != GAP_KINDS)
        outcome_add_gap(&replay->outcome, (struct gap){kind});
}

static bool has_gap_of_rules(const struct outcome *outcome)
{
    for (size_t i = 0; i < outcome->gap_count; i++) {
        if (outcome->gaps[i].kind <= GAP_RULES_UNFED)
            return true;
    }
    return false;
}

void coverage_hold_against(struct outcome *outcome, const struct outcome *strict)
{
    if (!has_run_house_rule(&outcome->judgement) && !has_gap_of_rules(outcome) && has_gap_of_rules(strict))
        outcome_add_gap(outcome, (struct gap){GAP_NO_RULESET});
}

void coverage_note_unused_file(struct outcome *outcome, const char *path, enum gap_kind kind)
{
    outcome_add_gap(outcome, (struct gap){kind, {path}});
    /* It was only looked into, but may hold a game that no output must replace. */
    outcome->errors->arena->failed |= !files_note(outcome->files, path);
}

bool coverage_note_unread_file(struct outcome *outcome, const char *path, enum unread_kind kind)
{
    if (kind != UNREAD_NOTHING)
        coverage_note_unused_file(outcome, path, kind == UNREAD_QUOTED ? GAP_QUOTED_RECORD : GAP_UNOPENED_ARCHIVE);
    return kind != UNREAD_NOTHING;
}
