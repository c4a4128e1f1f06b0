#include "base/io/snapshot.h"
#include "rules/judge/tasks.h"

static void transfer_scene(struct snapshot *snapshot, struct scene *scene)
{
    size_t count = scene->cells ? (size_t)scene->width * (size_t)scene->height : 0;
    SNAPSHOT(snapshot, scene->width);
    SNAPSHOT(snapshot, scene->height);
    SNAPSHOT(snapshot, scene->has_staggered_rows);
    SNAPSHOT_ARRAY(snapshot, scene->cells, count);
    for (size_t i = 0; i < count; i++) {
        struct scene_cell *cell = &scene->cells[i];
        SNAPSHOT(snapshot, cell->column);
        SNAPSHOT(snapshot, cell->row);
        SNAPSHOT(snapshot, cell->is_shifted);
        SNAPSHOT(snapshot, cell->is_marked);
        snapshot_text(snapshot, &cell->ground);
        SNAPSHOT(snapshot, cell->ground_symbol);
        SNAPSHOT(snapshot, cell->piece_count);
        SNAPSHOT(snapshot, cell->role);
        snapshot_text(snapshot, &cell->side);
        SNAPSHOT(snapshot, cell->side_number);
        snapshot_text(snapshot, &cell->kind);
        SNAPSHOT(snapshot, cell->kind_symbol);
        snapshot_text(snapshot, &cell->name);
    }
    scene->cells = count > 0 ? scene->cells : NULL;
}

static void transfer_finding(struct snapshot *snapshot, struct finding *finding, const struct ruleset *ruleset)
{
    finding->rule =
        &ruleset->rules[snapshot_number(snapshot, finding->rule ? (size_t)(finding->rule - ruleset->rules) : 0)];
    SNAPSHOT(snapshot, finding->verdict);
    snapshot_message(snapshot, &finding->message);
    snapshot_message(snapshot, &finding->missing);
    SNAPSHOT(snapshot, finding->missing_doubt);
    SNAPSHOT(snapshot, finding->is_sketched);
    SNAPSHOT(snapshot, finding->basis);
    snapshot_message(snapshot, &finding->evidence);
    snapshot_position(snapshot, &finding->at);
    SNAPSHOT(snapshot, finding->turn);
    SNAPSHOT(snapshot, finding->last_turn);
    snapshot_message(snapshot, &finding->when);
    snapshot_text(snapshot, &finding->side);
    snapshot_text(snapshot, &finding->player);
    snapshot_text(snapshot, &finding->place);
    snapshot_message(snapshot, &finding->place_wording);
    snapshot_message(snapshot, &finding->turn_name);
    SNAPSHOT_ARRAY(snapshot, finding->units, finding->unit_count);
    for (size_t i = 0; i < finding->unit_count; i++) {
        snapshot_text(snapshot, &finding->units[i].id);
        snapshot_text(snapshot, &finding->units[i].name);
    }
    transfer_scene(snapshot, &finding->scene);
}

static void transfer_items(struct snapshot *snapshot, struct open_findings *findings)
{
    SNAPSHOT_ARRAY(snapshot, findings->items, findings->count);
    for (size_t i = 0; i < findings->count; i++) {
        struct open_finding *open = findings->items[i] ? findings->items[i] : snapshot_make(snapshot, 1, sizeof *open);
        if (!open) {
            findings->count = i;
            return;
        }
        findings->items[i] = open;
        open->number = i;
        transfer_finding(snapshot, &open->finding, findings->evaluator->ruleset);
        SNAPSHOT_ARRAY(snapshot, open->culprits.members, open->culprits.count);
        snapshot_bytes(snapshot, open->culprits.members, open->culprits.count * sizeof *open->culprits.members);
    }
}

/* Of one that has been transferred, or NULL. */
static struct open_finding *transfer_reference(struct snapshot *snapshot, const struct open_findings *findings,
                                               const struct open_finding *open)
{
    size_t number = snapshot_number(snapshot, open ? open->number : SIZE_MAX);
    return number < findings->count ? findings->items[number] : NULL;
}

static void transfer_history(struct snapshot *snapshot, void *value, void *findings)
{
    struct standing_history *history = value;
    SNAPSHOT(snapshot, history->was_in_setup);
    history->latest = transfer_reference(snapshot, findings, history->latest);
    SNAPSHOT(snapshot, history->round);
}

static void transfer_thoughts(struct snapshot *snapshot, void *value, void *user)
{
    struct message_list *thoughts = value;
    (void)user;
    SNAPSHOT_ARRAY(snapshot, thoughts->items, thoughts->count);
    for (size_t i = 0; i < thoughts->count; i++)
        snapshot_message(snapshot, &thoughts->items[i].message);
}

static const struct clause *transfer_clause(struct snapshot *snapshot, const struct rule *rule,
                                            const struct clause *clause)
{
    const struct clause *found = NULL;
    for (const struct check *check = rule->checks; check < rule->checks + rule->check_count; check++) {
        for (const struct clause *own = check->clauses; own < check->clauses + check->clause_count; own++)
            found = snapshot_number(snapshot, own == clause) ? own : found;
    }
    return found;
}

static void transfer_waiting(struct snapshot *snapshot, struct open_findings *findings)
{
    struct waiting **link = &findings->waiting;
    *link = snapshot->is_reading ? NULL : *link;
    while (snapshot_number(snapshot, *link != NULL)) {
        struct waiting *waiting = *link ? *link : snapshot_make(snapshot, 1, sizeof *waiting);
        if (!waiting || !(waiting->open = transfer_reference(snapshot, findings, waiting->open)))
            return;
        waiting->excuse = transfer_clause(snapshot, waiting->open->finding.rule, waiting->excuse);
        SNAPSHOT(snapshot, waiting->subject);
        *link = waiting;
        link = &waiting->next;
    }
}

static void transfer_findings(struct snapshot *snapshot, struct open_findings *findings)
{
    transfer_items(snapshot, findings);
    snapshot_table(snapshot, &findings->standing,
                   (struct snapshot_of_value){sizeof(struct standing_history), transfer_history, findings});
    snapshot_table(snapshot, &findings->thoughts,
                   (struct snapshot_of_value){sizeof(struct message_list), transfer_thoughts});
    transfer_waiting(snapshot, findings);
    SNAPSHOT_ARRAY(snapshot, findings->setup_breaches, findings->setup_breach_count);
    for (size_t i = 0; i < findings->setup_breach_count; i++)
        transfer_finding(snapshot, &findings->setup_breaches[i], findings->evaluator->ruleset);
}

static void transfer_origin(struct snapshot *snapshot, void *origin, void *user)
{
    (void)user;
    snapshot_position(snapshot, origin);
}

void judge_snapshot(struct snapshot *snapshot, struct judge *judge)
{
    transfer_findings(snapshot, &judge->findings);
    snapshot_table(snapshot, &judge->duties.origins,
                   (struct snapshot_of_value){sizeof(struct position), transfer_origin});
    SNAPSHOT_ARRAY(snapshot, judge->coverage_gaps, judge->coverage_gap_count);
    for (size_t i = 0; i < judge->coverage_gap_count; i++) {
        struct coverage_gap *gap = &judge->coverage_gaps[i];
        SNAPSHOT(snapshot, gap->triggers);
        SNAPSHOT(snapshot, gap->needs);
        SNAPSHOT(snapshot, gap->is_inferred);
        SNAPSHOT(snapshot, gap->spares_standing_rules);
        snapshot_message(snapshot, &gap->reason);
        SNAPSHOT(snapshot, gap->duties);
    }
    SNAPSHOT(snapshot, judge->evaluator.lacking_needs);
    SNAPSHOT(snapshot, judge->evaluator.lacking_duties);
    SNAPSHOT(snapshot, judge->fired_triggers);
    snapshot_message(snapshot, &judge->cap);
    SNAPSHOT(snapshot, judge->has_seen_wanted_turn);
    if (snapshot->has_run_short)
        judge->findings.count = judge->findings.setup_breach_count = 0;
}
