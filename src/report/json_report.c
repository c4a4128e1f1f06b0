/* "check --format json". Scripts rely on these members: add, but never rename or remove. */
#include "report/report.h"
#include "rules/ruleset.h"

enum { REPORT_VERSION = 1 };

static void add_position(struct json *json, struct position at)
{
    json_text(json, "file", at.file);
    json_number(json, "line", at.line);
    json_number(json, "column", at.column);
}

static void add_finding(struct json *json, const struct finding *finding)
{
    static const char *const bases[] = {"stated", "typed", "observed", "inferred", "ahead"};
    json_open(json, NULL, '{', false);
    json_text(json, "ruleset", finding->rule->layer->name);
    json_text(json, "rule", finding->rule->id);
    json_text(json, "name", finding->rule->name);
    json_text(json, "verdict", verdict_names[finding->verdict]);
    json_number(json, "turn", finding->turn);
    json_number(json, "last_turn", finding->last_turn);
    json_text(json, "when", finding->when);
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
    json_text(json, "message", finding->message);
    json_text(json, "missing", finding->missing);
    json_text(json, "basis", bases[finding->basis]);
    json_text(json, "evidence", finding->evidence);
    json_close(json, '}');
}

static void add_summary(struct json *json, const struct outcome *outcome)
{
    json_open(json, "summary", '[', false);
    struct tally tally;
    for (size_t cursor = 0; outcome_next_tally(outcome, &cursor, &tally);) {
        json_open(json, NULL, '{', true);
        json_text(json, "side", tally.side);
        for (int verdict = VERDICT_COUNT - 1; verdict >= 0; verdict--)
            json_number(json, verdict_names[verdict], (int64_t)tally.verdicts[verdict]);
        json_close(json, '}');
    }
    json_close(json, ']');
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
        json_text(json, "reason", unchecked->reason);
        json_close(json, '}');
    }
    json_close(json, ']');
}

static void add_errors(struct json *json, const struct errors *errors)
{
    json_open(json, "errors", '[', false);
    for (size_t i = 0; i < errors_count(errors); i++) {
        json_open(json, NULL, '{', true);
        add_position(json, errors_at(errors, i)->at);
        json_text(json, "message", errors_at(errors, i)->message);
        json_close(json, '}');
    }
    json_close(json, ']');
}

static void add(struct report *report, const struct outcome *outcome)
{
    static const char *const statuses[] = {"clean", "findings", "error"};
    static const char *const origins[] = {"option", "record", "default"};
    struct json *json = &report->json;
    json_open(json, NULL, '{', false);
    json_text(json, "path", outcome->path);
    json_text(json, "title", outcome->title);
    json_text(json, "status", statuses[outcome_status(outcome)]);
    json_text(json, "ruleset", outcome->ruleset);
    json_text(json, "ruleset_from", outcome->ruleset ? origins[outcome->ruleset_origin] : NULL);
    json_text(json, "scope", outcome->scope);
    json_open(json, "notes", '[', false);
    for (size_t i = 0; i < outcome->notes.count; i++)
        json_text(json, NULL, outcome->notes.words[i]);
    json_close(json, ']');
    json_number(json, "events", (int64_t)outcome->events);
    json_open(json, "findings", '[', false);
    for (size_t i = 0; i < outcome->judgement.finding_count; i++)
        add_finding(json, &outcome->judgement.findings[i]);
    json_close(json, ']');
    add_summary(json, outcome);
    add_unchecked(json, &outcome->judgement);
    add_errors(json, outcome->errors);
    json_close(json, '}');
}

static void begin(struct report *report)
{
    report->json = (struct json){&report->out->text};
    json_open(&report->json, NULL, '{', false);
    json_number(&report->json, "version", REPORT_VERSION);
    if (report->run->warning)
        json_text(&report->json, "warning", report->run->warning);
    json_open(&report->json, "games", '[', false);
}

static void end(struct report *report)
{
    json_close(&report->json, ']');
    json_close(&report->json, '}');
}

const struct report_format json_report = {"json", begin, add, end};
