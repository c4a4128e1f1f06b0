/* "check --format sarif": SARIF 2.1.0, with all that GitHub's code scanning requires beyond the schema. The results
 * are written as they come, and the rules that they cite after them. */
#include "base/os/platform.h"
#include "base/text/utf8.h"
#include "report/report.h"
#include "report/sentences.h"

#include <string.h>

enum { LONGEST_DESCRIPTION = 1024, LONGEST_NAME = 255, MOST_RESULTS_ON_GITHUB = 25000 };

struct cited_rule {
    const char *id, *name, *title, *explanation;
    size_t index;
    struct cited_rule *next;
};

struct notification {
    const char *level;
    struct position at;
    const char *message;
    struct notification *next;
};

struct sarif {
    struct table rules;
    struct cited_rule *first_rule, **end_of_rules;
    struct notification *first_notification, **end_of_notifications;
    size_t results;
};

static void add_message(struct json *json, const char *name, const char *text)
{
    struct buffer escaped = {0};
    for (const char *rest = text; *rest; rest++) {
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
    static const char plain[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-._~/";
    struct buffer uri = {0};
    buffer_add(&uri, !platform_is_absolute(path) ? "" : *path == '/' ? "file://" : "file:///");
    for (; *path; path++)
        buffer_format(&uri, strchr(plain, *path) ? "%c" : "%%%02X", (unsigned char)*path);
    json_text(json, "uri", buffer_text(&uri));
    json->out->failed = json->out->failed || uri.failed;
    buffer_free(&uri);
}

/* False if it had to name another file, or to leave out the line. */
static bool add_location(struct report *report, struct position at)
{
    struct json *json = &report->json;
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

/* A copy, for a game's rule set may be gone before the report ends. */
static const struct cited_rule *cite(struct report *report, const struct rule *rule, struct arena *scratch)
{
    struct sarif *sarif = report->state;
    struct arena *arena = &report->arena;
    const char *id = arena_format(scratch, "%s/%s", rule->layer->name, rule->id);
    struct cited_rule *cited = id ? table_find(&sarif->rules, id) : NULL;
    if (cited || !id || !(cited = arena_alloc(arena, sizeof *cited)))
        return cited;
    const char *title = rule_title_or_name(rule);
    *cited = (struct cited_rule){arena_text(arena, id), arena_text(arena, rule->name), arena_text(arena, title),
                                 arena_text(arena, *rule->explanation ? rule->explanation : title), sarif->rules.count};
    if (arena->failed || !table_put(&sarif->rules, arena, cited->id, cited))
        return NULL;
    *sarif->end_of_rules = cited;
    sarif->end_of_rules = &cited->next;
    return cited;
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
    const struct cited_rule *rule = cite(report, finding->rule, scratch);
    struct json *json = &report->json;
    if (!rule) {
        report->arena.failed = true;
        return;
    }
    json_open(json, NULL, '{', false);
    json_text(json, "ruleId", rule->id);
    json_number(json, "ruleIndex", (int64_t)rule->index);
    json_text(json, "level",
              standing_is_set_aside(standing) || standing->is_in_baseline
                  ? "note"
                  : levels[outcome_ruled_verdict(outcome, index)]);
    bool is_exact = add_location(report, finding->at);
    struct buffer message = {0};
    if (!is_exact)
        sentences_add_position(&message, finding->at);
    sentences_add_finding(&message, report->out->language, outcome, index);
    sentences_add_game(&message, report->out->language, outcome, index);
    add_message(json, "message", buffer_text(&message));
    /* GitHub's upload adds "primaryLocationLineHash" itself, and warns of any other value than its own. */
    json_open(json, "partialFingerprints", '{', true);
    json_text(json, "hexlint/v1", standing->fingerprint);
    json_close(json, '}');
    add_standing(json, standing, report->run->has_baseline);
    add_properties(json, outcome, index);
    json_close(json, '}');
    report->arena.failed = report->arena.failed || message.failed;
    buffer_free(&message);
}

static void notify(struct report *report, const char *level, struct position at, const char *message)
{
    struct sarif *sarif = report->state;
    struct notification *notification = arena_alloc(&report->arena, sizeof *notification);
    at.file = at.file ? arena_text(&report->arena, at.file) : NULL;
    message = arena_text(&report->arena, message);
    if (!notification || !message)
        return;
    *notification = (struct notification){level, at, message};
    *sarif->end_of_notifications = notification;
    sarif->end_of_notifications = &notification->next;
}

static void add(struct report *report, const struct outcome *outcome)
{
    struct sarif *sarif = report->state;
    if (!sarif)
        return;
    for (size_t i = 0; i < outcome->judgement.finding_count; i++)
        add_result(report, outcome, i);
    sarif->results += outcome->judgement.finding_count;
    struct buffer text = {0};
    for (size_t i = 0; i < errors_count(outcome->errors); i++) {
        const struct error *error = errors_at(outcome->errors, i);
        sentences_add_position(&text, error->at);
        sentence_add(&text, report->out->language, error->message);
        notify(report, outcome->are_errors_in_baseline ? "note" : "error", error->at, buffer_text(&text));
        buffer_truncate(&text, 0);
    }
    for (size_t i = 0; i < outcome->gap_count; i++) {
        const struct gap *gap = &outcome->gaps[i];
        sentences_add_position(&text, (struct position){.file = outcome->path});
        sentences_add_incomplete(&text, report->out->language, outcome, gap);
        notify(report, gap_fails(outcome, gap) ? "error" : "note", gap_position(outcome, gap), buffer_text(&text));
        buffer_truncate(&text, 0);
    }
    sentences_add_reservations(&text, report->out->language, outcome);
    if (text.length > 0)
        notify(report, "note", (struct position){.file = outcome->path}, buffer_text(&text));
    report->arena.failed = report->arena.failed || text.failed;
    buffer_free(&text);
}

static void begin(struct report *report)
{
    struct sarif *sarif = report->state = arena_alloc(&report->arena, sizeof *sarif);
    struct json *json = &report->json;
    if (!sarif)
        return;
    sarif->end_of_rules = &sarif->first_rule;
    sarif->end_of_notifications = &sarif->first_notification;
    if (report->run->warning)
        notify(report, "warning", (struct position){0}, report_sentence(report, report->run->warning));
    *json = (struct json){&report->out->text, .is_for_display = true};
    json_open(json, NULL, '{', false);
    json_text(json, "$schema",
              "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json");
    json_text(json, "version", "2.1.0");
    json_open(json, "runs", '[', false);
    json_open(json, NULL, '{', false);
    json_text(json, "columnKind", "unicodeCodePoints");
    json_open(json, "results", '[', false);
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

static void add_tool(struct report *report, const struct sarif *sarif)
{
    struct json *json = &report->json;
    json_open(json, "tool", '{', false);
    json_open(json, "driver", '{', false);
    json_text(json, "name", "hexlint");
    json_text(json, "version", PACKAGE_VERSION);
    json_open(json, "rules", '[', false);
    for (const struct cited_rule *rule = sarif->first_rule; rule; rule = rule->next) {
        json_open(json, NULL, '{', false);
        json_text(json, "id", rule->id);
        json_text(json, "name", shortened(&report->arena, rule->name, LONGEST_NAME));
        add_message(json, "shortDescription", shortened(&report->arena, rule->title, LONGEST_DESCRIPTION));
        add_message(json, "fullDescription", shortened(&report->arena, rule->explanation, LONGEST_DESCRIPTION));
        add_message(json, "help", rule->explanation);
        json_close(json, '}');
    }
    json_close(json, ']');
    json_close(json, '}');
    json_close(json, '}');
}

static void add_invocation(struct report *report, const struct sarif *sarif)
{
    struct json *json = &report->json;
    json_open(json, "invocations", '[', false);
    json_open(json, NULL, '{', false);
    /* A damaged game is a notification; it does not void the results of the others. */
    json_truth(json, "executionSuccessful", report_game_count(report) > 0);
    json_open(json, "toolExecutionNotifications", '[', false);
    for (const struct notification *notification = sarif->first_notification; notification;
         notification = notification->next) {
        json_open(json, NULL, '{', false);
        json_text(json, "level", notification->level);
        add_message(json, "message", notification->message);
        if (notification->at.file)
            add_location(report, notification->at);
        json_close(json, '}');
    }
    json_close(json, ']');
    json_close(json, '}');
    json_close(json, ']');
}

static void end(struct report *report)
{
    const struct sarif *sarif = report->state;
    if (!sarif)
        return;
    for (size_t i = 0; i < report->run->notice_count; i++)
        notify(report, "warning", report->run->notices[i].at, report_sentence(report, report->run->notices[i].message));
    if (sarif->results > MOST_RESULTS_ON_GITHUB)
        notify(report, "warning", (struct position){0},
               language_text(report->out->language,
                             "GitHub refuses a run of so many results; share out the archive with --files-from."));
    json_close(&report->json, ']');
    add_tool(report, sarif);
    add_invocation(report, sarif);
    json_close(&report->json, '}');
    json_close(&report->json, ']');
    json_close(&report->json, '}');
}

const struct report_format sarif_report = {"sarif", begin, add, end};
