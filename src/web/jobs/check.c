/* Checks games. The "format" json comes back as "report". Html is written to the folder "output": the page that "report" then
 * names, and for an archive a further page for each game. "games" tells what the script needs of each. */
#include "base/io/output_file.h"
#include "games/game_cache.h"
#include "report/describe.h"
#include "report/text/text_report.h"
#include "web/check_request.h"

static const char first_page[] = "report.html";

struct checking {
    struct web_call *call;
    const char *output;
    struct report *report; /* in the format that was asked for */
    const char *page;      /* of the game at hand, from the output folder */
};

static void write_page(struct checking *checking, const char *name, struct buffer *text)
{
    struct web_call *call = checking->call;
    const char *path = name ? path_join(&call->arena, checking->output, name) : NULL;
    const char *folder = path ? path_folder(&call->arena, path) : NULL;
    struct output_file *file = folder && output_make_folder(folder, &call->errors)
                                   ? output_file_create(call->run.files, path, REPLACE_UNLESS_READ, &call->errors)
                                   : NULL;
    if (file) {
        output_file_write(file, text);
        output_file_close(file, true);
    }
    buffer_free(text);
}

static void write_further_page(void *user, const char *name, struct buffer *text)
{
    struct checking *checking = user;
    const char *folder = report_folder_name(checking->report);
    checking->page = folder ? path_join(&checking->call->arena, folder, name) : NULL;
    write_page(checking, checking->page, text);
}

static void add_findings(struct json *json, const struct outcome *outcome)
{
    json_open(json, "findings", '[', false);
    for (size_t i = 0; i < outcome->judgement.finding_count; i++) {
        const struct finding *finding = &outcome->judgement.findings[i];
        const struct standing *standing = &outcome->standings[i];
        json_open(json, NULL, '{', true);
        json_text(json, "fingerprint", standing->fingerprint);
        json_message(json, "heading", describe_heading(finding, outcome->errors->arena));
        json_text(json, "verdict", verdict_names[finding->verdict]);
        json_truth(json, "fails", standing->fails);
        json_text(json, "decision", standing->ruling ? decision_names[standing->ruling->decision] : NULL);
        json_close(json, '}');
    }
    json_close(json, ']');
}

static bool is_held_back_by_terms(const struct outcome *outcome)
{
    for (size_t i = 0; i < outcome->gap_count; i++) {
        if (outcome->gaps[i].kind == GAP_HIDDEN_FINDINGS || outcome->gaps[i].kind == GAP_UNTESTED_TERMS)
            return true;
    }
    return false;
}

static void begin_games(struct report *report)
{
    const struct checking *checking = report->further_files.user;
    json_truth(&checking->call->json, "is_archive", report->run->is_archive);
    json_open(&checking->call->json, "games", '[', false);
}

static void add_game(struct report *report, const struct outcome *outcome)
{
    static const char *const statuses[GAME_STATUSES] = {[GAME_CLEAN] = "clean",
                                                        [GAME_WITH_FINDINGS] = "findings",
                                                        [GAME_WITH_ERRORS] = "error",
                                                        [GAME_INCOMPLETE] = "incomplete"};
    const struct checking *checking = report->further_files.user;
    struct web_call *call = checking->call;
    struct json *json = &call->json;
    struct page line = {.language = call->run.language};
    const struct message *answer = describe_answer(outcome);
    if (answer)
        page_format(&line, INK_PLAIN, answer);
    else
        page_add_result(&line, outcome);
    json_open(json, NULL, '{', false);
    json_text(json, "path", outcome->path);
    json_text(json, "title", outcome->title);
    json_text(json, "page", checking->page);
    json_text(json, "status", statuses[outcome_status(outcome)]);
    json_text(json, "ruleset", outcome->ruleset);
    json_truth(json, "is_on_hexes", outcome->rules && outcome->rules->game.grammar->hex);
    json_truth(json, "needs_trust", is_held_back_by_terms(outcome));
    web_move_text(call, "answer", &line.text);
    json_message(json, "inherited", describe_inherited(outcome));
    add_findings(json, outcome);
    web_add_errors(call, "errors", outcome->errors);
    json_close(json, '}');
}

static void end_games(struct report *report)
{
    struct web_call *call = ((const struct checking *)report->further_files.user)->call;
    struct page total = {.language = call->run.language};
    json_close(&call->json, ']');
    report_add_total(report, &total);
    web_move_text(call, "total", &total.text);
}

static const struct report_format list_of_games = {"games", begin_games, add_game, end_games};

static void add_read_files(struct web_call *call)
{
    struct word_list paths = web_values(call, "file");
    json_open(&call->json, "read", '[', false);
    for (size_t i = 0; i < paths.count; i++) {
        if (files_is_noted(call->run.files, paths.words[i]))
            json_text(&call->json, NULL, paths.words[i]);
    }
    json_close(&call->json, ']');
}

static void run(struct web_call *call)
{
    static const char *const formats[] = {"json", "html", NULL};
    const char *format = web_value(call, "format") ? web_value(call, "format") : formats[0];
    struct check_request request;
    if (text_index(formats, format) < 0)
        errors_add_not_among(&call->errors, request_position(), MSG("choice"), format, formats);
    if (!web_check_request(call, &request))
        return;
    bool is_html = text_same(format, html_report.name);
    struct page out = {.language = call->run.language};
    struct page repeated = {.language = call->run.language};
    struct report reports[] = {{is_html ? &html_report : &json_report, &out, &call->messages},
                               {&list_of_games, &out, &repeated}};
    struct checking checking = {call, web_value(call, "output") ? web_value(call, "output") : ".", reports, first_page};
    if (is_html && output_make_folder(checking.output, &call->errors)) {
        reports->path = first_page;
        reports->further_files.write = write_further_page;
        reports->further_files.user = &checking;
    }
    reports[1].further_files.user = &checking;
    struct reporting reporting = {reports, COUNT_OF(reports), .advance = web_advance, .user = call};
    json_number(&call->json, "status", hexlint_judge(&call->run, &request, &reporting));
    buffer_free(&repeated.text);
    add_read_files(call);
    if (!is_html) {
        web_move_text(call, "report", &out.text);
        return;
    }
    json_text(&call->json, "report", first_page);
    write_page(&checking, first_page, &out.text);
}

const struct web_job check_job = {"check", run};
