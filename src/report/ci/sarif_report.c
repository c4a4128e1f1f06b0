/* "check --format sarif": SARIF 2.1.0, with all that GitHub's code scanning requires beyond the schema. The results
 * are written as they come, and the rules that they cite after them. */
#include "base/os/platform.h"
#include "base/text/utf8.h"
#include "report/describe.h"

#include <string.h>

enum { LONGEST_DESCRIPTION = 1024, LONGEST_NAME = 255, MOST_RESULTS_ON_GITHUB = 25000 };

/* In the arrays "rules" and "toolExecutionNotifications". */
enum { DEPTH_OF_LATE_ITEMS = 6 };

struct sarif {
    struct buffer rules_text, notifications_text;
    struct json rules, notifications;
    struct table rule_places; /* by id */
    size_t results;
};

static void add_message(struct json *json, const char *name, const char *text)
{
    struct buffer escaped = {0};
    for (const char *rest = text; rest && *rest; rest++) {
        /* Braces would be placeholders, and "[text](target)" a link. */
        if (strchr("{}[]", *rest))
            buffer_add_char(&escaped, (char)(strchr("{}", *rest) ? *rest : '\\'));
        buffer_add_char(&escaped, *rest);
    }
    json_open(json, name, '{', true);
    json_text(json, "text", buffer_text(&escaped));
    json_close(json, '}');
    json->out->failed = json->out->failed || escaped.failed;
    buffer_free(&escaped);
}

static void add_uri(struct json *json, const char *path)
{
    struct buffer uri = {0};
    buffer_add(&uri, !platform_is_absolute(path) ? "" : *path == '/' ? "file://" : "file:///");
    buffer_add_percent_encoded(&uri, path, "-._~/");
    json_text(json, "uri", buffer_text(&uri));
    json->out->failed = json->out->failed || uri.failed;
    buffer_free(&uri);
}

/* False if it had to name another file, or to leave out the line. */
static bool add_location(struct report *report, struct json *json, struct position at)
{
    struct arena_mark mark = arena_mark(&report->arena);
    bool is_exact = true;
    at = position_on_disk(report->run->files, &report->arena, at, &is_exact);
    int line = at.line > 0 ? at.line : 1;
    int column = at.column > 0 ? at.column : 1;
    json_open(json, "locations", '[', true);
    json_open(json, NULL, '{', true);
    json_open(json, "physicalLocation", '{', true);
    json_open(json, "artifactLocation", '{', true);
    add_uri(json, at.file);
    json_close(json, '}');
    json_open(json, "region", '{', true);
    json_number(json, "startLine", line);
    json_number(json, "startColumn", column);
    json_number(json, "endLine", line);
    json_number(json, "endColumn", (int64_t)column + 1);
    json_close(json, '}');
    json_close(json, '}');
    json_close(json, '}');
    json_close(json, ']');
    arena_rewind(&report->arena, mark);
    return is_exact;
}

/* At most so many characters, once it is escaped. */
static const char *shortened(struct arena *arena, const char *text, size_t most)
{
    const char *end = text;
    const char *cut = text;
    for (size_t length = 0; *end;) {
        length += strchr("{}[]", *end) ? 2 : 1;
        utf8_next(&end);
        if (length > most) {
            const char *start = arena_format(arena, "%.*s...", (int)(cut - text), text);
            return start ? start : "";
        }
        cut = length + strlen("...") <= most ? end : cut;
    }
    return text;
}

/* Its place among the rules. It is written at once, for a game's rule set may be gone before the report ends. */
static size_t cite(struct report *report, const struct rule *rule, const char *id)
{
    struct sarif *sarif = report->state;
    struct arena *arena = &report->arena;
    size_t *place = table_find(&sarif->rule_places, id);
    if (place || !(place = arena_alloc(arena, sizeof *place)) || !(id = arena_text(arena, id)))
        return place ? *place : 0;
    *place = sarif->rule_places.count;
    table_put(&sarif->rule_places, arena, id, place);
    const char *explanation = *rule->explanation ? rule->explanation : rule_title_or_name(rule);
    struct json *json = &sarif->rules;
    json_open(json, NULL, '{', false);
    json_text(json, "id", id);
    json_text(json, "name", shortened(arena, rule->name, LONGEST_NAME));
    add_message(json, "shortDescription", shortened(arena, rule_title_or_name(rule), LONGEST_DESCRIPTION));
    add_message(json, "fullDescription", shortened(arena, explanation, LONGEST_DESCRIPTION));
    add_message(json, "help", explanation);
    json_close(json, '}');
    return *place;
}

/* SARIF wants each of these two members on all results of a run, or on none. */
static void add_standing(struct json *json, const struct standing *standing, bool has_baseline)
{
    if (has_baseline)
        json_text(json, "baselineState", standing->is_in_baseline ? "unchanged" : "new");
    json_open(json, "suppressions", '[', true);
    if (standing_is_set_aside(standing)) {
        json_open(json, NULL, '{', true);
        json_text(json, "kind", "external");
        json_text(json, "status", "accepted");
        json_text(json, "justification", standing->ruling->why);
        json_close(json, '}');
    }
    json_close(json, ']');
}

static void add_properties(struct json *json, const struct outcome *outcome, size_t index)
{
    const struct finding *finding = &outcome->judgement.findings[index];
    const struct standing *standing = &outcome->standings[index];
    json_open(json, "properties", '{', true);
    json_text(json, "game", outcome->path);
    json_text(json, "verdict", verdict_names[finding->verdict]);
    json_number(json, "turn", finding->turn);
    json_text(json, "side", finding->side);
    json_text(json, "player", finding->player);
    json_text(json, "ruling", standing->ruling ? decision_names[standing->ruling->decision] : NULL);
    json_close(json, '}');
}

static void add_result(struct report *report, const struct outcome *outcome, size_t index)
{
    static const char *const levels[] = {"note", "warning", "error"};
    const struct finding *finding = &outcome->judgement.findings[index];
    const struct standing *standing = &outcome->standings[index];
    struct arena *scratch = outcome->errors->arena;
    const char *id = arena_format(scratch, "%s/%s", finding->rule->layer->name, finding->rule->id);
    struct json *json = &report->json;
    if (!id)
        return;
    json_open(json, NULL, '{', false);
    json_text(json, "ruleId", id);
    json_number(json, "ruleIndex", (int64_t)cite(report, finding->rule, id));
    json_text(json, "level",
              standing_is_set_aside(standing) || standing->is_in_baseline
                  ? "note"
                  : levels[outcome_ruled_verdict(outcome, index)]);
    const struct message *message = describe_in_full(outcome, index, true);
    bool is_exact = add_location(report, json, finding->at);
    add_message(json, "message",
                sentence_of(scratch, json->language, is_exact ? message : describe_at(finding->at, message, scratch)));
    /* GitHub's upload adds "primaryLocationLineHash" itself, and warns of any other value than its own. */
    json_open(json, "partialFingerprints", '{', true);
    json_text(json, "hexlint/v1", standing->fingerprint);
    json_close(json, '}');
    add_standing(json, standing, report->run->has_baseline);
    add_properties(json, outcome, index);
    json_close(json, '}');
}

static void notify(struct report *report, const char *level, struct position at, const struct message *message)
{
    struct json *json = &((struct sarif *)report->state)->notifications;
    json_open(json, NULL, '{', false);
    json_text(json, "level", level);
    add_message(json, "message", report_sentence(report, message));
    if (at.file)
        add_location(report, json, at);
    json_close(json, '}');
}

static void add(struct report *report, const struct outcome *outcome)
{
    struct sarif *sarif = report->state;
    if (!sarif)
        return;
    for (size_t i = 0; i < outcome->judgement.finding_count; i++)
        add_result(report, outcome, i);
    sarif->results += outcome->judgement.finding_count;
    struct arena *scratch = outcome->errors->arena;
    struct position game = {.file = outcome->path};
    for (size_t i = 0; i < errors_count(outcome->errors); i++) {
        const struct error *error = errors_at(outcome->errors, i);
        notify(report, outcome->are_errors_in_baseline ? "note" : "error", error->at,
               describe_at(error->at, error->message, scratch));
    }
    for (size_t i = 0; i < outcome->gap_count; i++) {
        const struct gap *gap = &outcome->gaps[i];
        notify(report, gap_fails(outcome, gap) ? "error" : "note", gap_position(outcome, gap),
               describe_at(game, describe_incomplete(outcome, gap), scratch));
    }
    const struct message *reservations = describe_reservations(outcome, NULL);
    if (reservations)
        notify(report, "note", game, reservations);
}

static void begin(struct report *report)
{
    struct sarif *sarif = report->state = arena_alloc(&report->arena, sizeof *sarif);
    struct json *json = &report->json;
    if (!sarif)
        return;
    sarif->rules = (struct json){&sarif->rules_text, .depth = DEPTH_OF_LATE_ITEMS, .is_for_display = true};
    sarif->notifications =
        (struct json){&sarif->notifications_text, .depth = DEPTH_OF_LATE_ITEMS, .is_for_display = true};
    if (report->run->warning)
        notify(report, "warning", (struct position){0}, report->run->warning);
    *json = (struct json){&report->out->text, report->out->language, .is_for_display = true};
    json_open(json, NULL, '{', false);
    json_text(json, "$schema",
              "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json");
    json_text(json, "version", "2.1.0");
    json_open(json, "runs", '[', false);
    json_open(json, NULL, '{', false);
    json_text(json, "columnKind", "unicodeCodePoints");
    json_open(json, "results", '[', false);
}

static void add_tool(struct report *report, struct sarif *sarif)
{
    struct json *json = &report->json;
    json_open(json, "tool", '{', false);
    json_open(json, "driver", '{', false);
    json_text(json, "name", "hexlint");
    json_text(json, "version", PACKAGE_VERSION);
    json_move_array(json, "rules", &sarif->rules);
    json_close(json, '}');
    json_close(json, '}');
}

static void add_invocation(struct report *report, struct sarif *sarif)
{
    struct json *json = &report->json;
    json_open(json, "invocations", '[', false);
    json_open(json, NULL, '{', false);
    /* A damaged game is a notification; it does not void the results of the others. */
    json_truth(json, "executionSuccessful", report_game_count(report) > 0);
    json_move_array(json, "toolExecutionNotifications", &sarif->notifications);
    json_close(json, '}');
    json_close(json, ']');
}

static void end(struct report *report)
{
    struct sarif *sarif = report->state;
    if (!sarif)
        return;
    for (size_t i = 0; i < report->run->notice_count; i++)
        notify(report, "warning", report->run->notices[i].at, report->run->notices[i].message);
    if (sarif->results > MOST_RESULTS_ON_GITHUB)
        notify(report, "warning", (struct position){0},
               MSG("GitHub refuses a run of so many results; share out the archive with --files-from."));
    json_close(&report->json, ']');
    add_tool(report, sarif);
    add_invocation(report, sarif);
    json_close(&report->json, '}');
    json_close(&report->json, ']');
    json_close(&report->json, '}');
}

const struct report_format sarif_report = {"sarif", begin, add, end};
