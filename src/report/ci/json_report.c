/* "check --format json". Scripts rely on these members: add, but never rename or remove. */
#include "archive/run/statistics.h"
#include "report/describe.h"

enum { REPORT_VERSION = 1 };

static void add_position(struct json *json, struct position at)
{
    json_text(json, "file", at.file);
    json_number(json, "line", at.line);
    json_number(json, "column", at.column);
}

static void add_standing(struct json *json, const struct standing *standing)
{
    json_text(json, "fingerprint", standing->fingerprint);
    if (standing->ruling) {
        json_open(json, "ruling", '{', true);
        json_text(json, "decision", decision_names[standing->ruling->decision]);
        json_text(json, "by", standing->ruling->by);
        json_text(json, "why", standing->ruling->why);
        json_text(json, "date", standing->ruling->date);
        json_close(json, '}');
    } else {
        json_text(json, "ruling", NULL);
    }
    json_truth(json, "baseline", standing->is_in_baseline);
    json_truth(json, "fails", standing->fails);
}

static void add_finding(struct json *json, const struct finding *finding, const struct standing *standing)
{
    static const char *const bases[] = {"stated", "typed", "observed", "inferred", "ahead"};
    json_open(json, NULL, '{', false);
    json_text(json, "ruleset", finding->rule->layer->name);
    json_text(json, "rule", finding->rule->id);
    json_text(json, "name", finding->rule->name);
    json_text(json, "verdict", verdict_names[finding->verdict]);
    json_number(json, "turn", finding->turn);
    json_number(json, "last_turn", finding->last_turn);
    json_message(json, "turn_name", finding->turn_name);
    json_truth(json, "inherited", finding->inherited != NULL);
    json_message(json, "when", finding->when);
    json_text(json, "side", finding->side);
    json_text(json, "player", finding->player);
    json_open(json, "units", '[', true);
    for (size_t i = 0; i < finding->unit_count; i++)
        json_text(json, NULL, finding->units[i].id);
    json_close(json, ']');
    json_text(json, "hex", finding->place);
    if (finding->at.line > 0) {
        add_position(json, finding->at);
    } else {
        json_text(json, "file", finding->at.file);
        json_text(json, "line", NULL);
        json_text(json, "column", NULL);
    }
    if (finding->at.step > 0)
        json_number(json, "step", finding->at.step);
    json_message(json, "message", finding->message);
    json_message(json, "missing", finding->missing);
    json_text(json, "basis", bases[finding->basis]);
    json_message(json, "evidence", finding->evidence);
    add_standing(json, standing);
    json_close(json, '}');
}

static void add_summary(struct json *json, const struct outcome *outcome)
{
    json_open(json, "summary", '[', false);
    struct tallies tallies = outcome_tallies(outcome, false);
    for (size_t i = 0; i < tallies.count; i++) {
        json_open(json, NULL, '{', true);
        json_text(json, "side", tallies.items[i].who.side);
        for (int verdict = VERDICT_COUNT - 1; verdict >= 0; verdict--)
            json_number(json, verdict_names[verdict], (int64_t)tallies.items[i].verdicts[verdict]);
        json_close(json, '}');
    }
    json_close(json, ']');
}

static void add_checked(struct json *json, const struct judgement *judgement)
{
    json_open(json, "checked", '[', false);
    for (size_t i = 0; i < judgement->checked_count; i++) {
        json_open(json, NULL, '{', true);
        json_text(json, "ruleset", judgement->checked[i]->layer->name);
        json_text(json, "rule", judgement->checked[i]->id);
        json_text(json, "title", judgement->checked[i]->title);
        json_close(json, '}');
    }
    json_close(json, ']');
}

static void add_gaps(struct json *json, const struct outcome *outcome)
{
    json_open(json, "incomplete", '[', false);
    for (size_t i = 0; i < outcome->gap_count; i++) {
        const struct gap *gap = &outcome->gaps[i];
        json_open(json, NULL, '{', true);
        json_text(json, "cause", gap_causes[gap->kind]);
        add_position(json, gap_position(outcome, gap));
        json_message(json, "message", describe_gap(outcome, gap));
        json_truth(json, "baseline", gap->is_in_baseline);
        json_close(json, '}');
    }
    json_close(json, ']');
    json_number(json, "hidden_findings", (int64_t)outcome->hidden_count);
}

static void add_unchecked(struct json *json, const struct judgement *judgement)
{
    json_open(json, "unchecked", '[', false);
    for (size_t i = 0; i < judgement->unchecked_count; i++) {
        const struct unchecked *unchecked = &judgement->unchecked[i];
        json_open(json, NULL, '{', true);
        json_text(json, "ruleset", unchecked->rule->layer->name);
        json_text(json, "rule", unchecked->rule->id);
        json_truth(json, "partly", unchecked->is_partly_checked);
        json_message(json, "reason", unchecked->reason);
        json_text(json, "title", unchecked->rule->title);
        json_close(json, '}');
    }
    json_close(json, ']');
}

static void add_remark(struct json *json, struct position at, const struct message *message)
{
    json_open(json, NULL, '{', true);
    add_position(json, at);
    json_message(json, "message", message);
    json_close(json, '}');
}

static void add_players(struct json *json, const struct outcome *outcome)
{
    json_open(json, "players", '[', true);
    for (size_t i = 0; i < outcome->participant_count; i++) {
        json_open(json, NULL, '{', true);
        json_text(json, "side", outcome->participants[i].side);
        json_text(json, "player", outcome->participants[i].player);
        json_close(json, '}');
    }
    json_close(json, ']');
}

static void add(struct report *report, const struct outcome *outcome)
{
    static const char *const statuses[] = {"clean", "findings", "error", "incomplete"};
    static const char *const origins[] = {"option", "record", "default"};
    struct json *json = &report->json;
    json_open(json, NULL, '{', false);
    json_text(json, "path", outcome->path);
    json_text(json, "title", outcome->title);
    json_text(json, "status", statuses[outcome_status(outcome)]);
    add_gaps(json, outcome);
    json_text(json, "ruleset", outcome->ruleset);
    json_text(json, "ruleset_file", outcome->ruleset_file);
    json_text(json, "ruleset_from",
              !outcome->ruleset                ? NULL
              : outcome->is_ruleset_configured ? "config"
                                               : origins[outcome->ruleset_origin]);
    json_message(json, "scope", outcome->scope);
    json_open(json, "notes", '[', false);
    for (size_t i = 0; i < outcome->notes.count; i++)
        json_message(json, NULL, outcome->notes.items[i].message);
    json_close(json, ']');
    add_players(json, outcome);
    json_number(json, "events", (int64_t)outcome->events);
    json_number(json, "unmatched_lines", (int64_t)outcome->unmatched_lines);
    json_open(json, "findings", '[', false);
    for (size_t i = 0; i < outcome->judgement.finding_count; i++)
        add_finding(json, &outcome->judgement.findings[i], &outcome->standings[i]);
    json_close(json, ']');
    add_summary(json, outcome);
    add_checked(json, &outcome->judgement);
    add_unchecked(json, &outcome->judgement);
    json_open(json, "errors", '[', false);
    for (size_t i = 0; i < errors_count(outcome->errors); i++)
        add_remark(json, errors_at(outcome->errors, i)->at, errors_at(outcome->errors, i)->message);
    json_close(json, ']');
    json_truth(json, "errors_in_baseline", outcome->are_errors_in_baseline);
    json_close(json, '}');
}

static void begin(struct report *report)
{
    report->json = (struct json){&report->out->text, report->out->language};
    json_open(&report->json, NULL, '{', false);
    json_number(&report->json, "version", REPORT_VERSION);
    if (report->run->warning)
        json_message(&report->json, "warning", report->run->warning);
    json_open(&report->json, "games", '[', false);
}

static void add_statistics(struct json *json, const struct statistics *statistics)
{
    static const char *const groups[] = {"rules", "players", "games"};
    static const char *const names[] = {"rule", "player", "path"};
    json_open(json, "statistics", '{', false);
    for (size_t i = 0; i < STATISTICS_GROUPS; i++) {
        json_open(json, groups[i], '[', false);
        for (size_t j = 0; j < statistics->tables[i].count; j++) {
            const struct statistics_row *row = statistics->tables[i].rows[j];
            json_open(json, NULL, '{', true);
            json_text(json, names[i], row->name);
            if (i == BY_RULE) {
                json_text(json, "ruleset", row->ruleset);
                json_text(json, "name", row->rule_name);
            }
            for (int verdict = VERDICT_COUNT - 1; verdict >= 0; verdict--)
                json_number(json, verdict_names[verdict], (int64_t)row->statuses[verdict]);
            json_number(json, "set_aside", (int64_t)row->statuses[STATUS_SET_ASIDE]);
            json_number(json, "games", (int64_t)row->games);
            if (i != BY_RULE)
                json_number(json, "incomplete", (int64_t)row->incomplete);
            json_close(json, '}');
        }
        json_close(json, ']');
    }
    json_close(json, '}');
}

static void end(struct report *report)
{
    const struct run_summary *run = report->run;
    struct json *json = &report->json;
    json_close(json, ']');
    json_number(json, "skipped", (int64_t)run->skipped_files);
    json_open(json, "warnings", '[', false);
    for (size_t i = 0; i < run->notice_count; i++)
        add_remark(json, run->notices[i].at, run->notices[i].message);
    json_close(json, ']');
    if (run->statistics)
        add_statistics(json, run->statistics);
    json_close(json, '}');
}

const struct report_format json_report = {"json", begin, add, end};
