#include "hexlint.h"

#include "archive/run/batch.h"
#include "archive/run/save_check.h"
#include "replay/saves.h"
#include "report/describe.h"
#include "report/text/text_report.h"

/* An audit, with the reports that it feeds. It stays where it is. */
struct reported_audit {
    struct audit audit;
    struct run_summary summary;
    const struct reporting *reporting;
};

struct save_watch {
    struct reported_audit reported;
    struct last_reported last_reported;
    struct config_finder finder;
    struct config config;
    struct check_options unconfigured, check;
};

static bool wants_drawing(const struct reporting *reporting)
{
    for (size_t i = 0; i < reporting->count; i++) {
        if (reporting->reports[i].format->wants_drawing)
            return true;
    }
    return false;
}

static bool open_audit(struct reported_audit *reported, struct run_context *run, const struct check_request *request,
                       const struct reporting *reporting)
{
    *reported = (struct reported_audit){.summary.files = run->files, .reporting = reporting};
    reported->summary.is_for_player = reporting->answer != NULL;
    reported->summary.has_baseline = request->baseline || request->new_baseline;
    return audit_open(&reported->audit, run, request, AUDIT_FOR_CHECK);
}

static bool begin_reports(struct reported_audit *reported)
{
    const struct reporting *reporting = reported->reporting;
    struct audit *audit = &reported->audit;
    reported->summary.warning = umpire_warning(audit->is_for_umpire);
    reported->summary.statistics = audit->statistics;
    if ((reporting->begin && !reporting->begin(reporting->user, reported->summary.is_archive)) ||
        !audit_begin(audit, reporting->new_baseline))
        return false;
    for (size_t i = 0; i < reporting->count; i++)
        report_begin(&reporting->reports[i], &reported->summary);
    return true;
}

static bool is_for_people(const struct report *report)
{
    return report->format == &text_report || report->format == &short_report;
}

/* Whether a report is likely to be redirected and not read, so that an exit status of 2 needs a word. */
static bool is_unread(const struct report *report)
{
    return !is_for_people(report) && report->format != &json_report && report->format != &github_report;
}

static void report_game(void *user, const struct check_options *check, const struct config *config,
                        struct outcome *outcome)
{
    struct reported_audit *reported = user;
    struct audit *audit = &reported->audit;
    audit_add(audit, check, config, outcome);
    if (!reported->summary.is_archive)
        *(reported->reporting->answer ? reported->reporting->answer : &reported->summary.answer) =
            message_keep(audit->run->errors->arena, describe_answer(outcome));
    bool is_lack_reported = outcome->errors->arena->failed;
    for (size_t i = 0; i < reported->reporting->count; i++) {
        struct report *report = &reported->reporting->reports[i];
        report_add(report, outcome);
        if (is_unread(report))
            page_add_errors(report->messages, outcome->errors);
    }
    if (!outcome->errors->arena->failed)
        return;
    audit->status = EXIT_TROUBLE;
    /* A baseline or report that lacks part of this game must not take the place of a whole one. */
    if (audit->new_baseline || !is_lack_reported)
        errors_out_of_memory(audit->run->errors);
}

static void end_reports(struct reported_audit *reported)
{
    struct audit *audit = &reported->audit;
    audit_end(audit);
    reported->summary.notices = audit->notices.items;
    reported->summary.notice_count = audit->notices.count;
    for (size_t i = 0; i < reported->reporting->count; i++) {
        struct report *report = &reported->reporting->reports[i];
        report_end(report);
        if (!is_for_people(report) && report->format != &json_report)
            page_add_statistics(report->messages, audit->statistics);
        if (is_unread(report) || report->format == &json_report)
            page_add_notices(report->messages, &reported->summary);
    }
}

enum exit_status hexlint_judge(struct run_context *run, const struct check_request *request,
                               const struct reporting *reporting)
{
    struct reported_audit reported;
    struct batch batch;
    if (!open_audit(&reported, run, request, reporting) || !batch_prepare(&batch, &reported.audit))
        return EXIT_TROUBLE;
    if (request->copies && !save_check_prepare(run->files, request->copies,
                                               path_folder(run->errors->arena, request->paths.words[0]), run->errors))
        return EXIT_TROUBLE;
    batch.check.options.wants_frames = wants_drawing(reporting);
    reported.summary.is_archive = batch.is_archive;
    if (!begin_reports(&reported))
        return EXIT_TROUBLE;
    batch_run(&batch, (struct batch_listener){report_game, &reported, reporting->advance, reporting->user});
    reported.summary.skipped_files = batch.archive.skipped;
    end_reports(&reported);
    if (reported.audit.games == 0 && errors_count(run->errors) == 0)
        errors_add(run->errors,
                   request->paths.count == 1 ? (struct position){.file = request->paths.words[0]} : request_position(),
                   MSG("no game was found (files skipped: %zu)", batch.archive.skipped));
    return errors_count(run->errors) > 0 ? EXIT_TROUBLE : reported.audit.status;
}

struct save_watch *hexlint_watch(struct run_context *run, const struct check_request *request, const char *folder,
                                 const struct reporting *reporting)
{
    struct save_watch *watch = arena_alloc(run->errors->arena, sizeof *watch);
    if (!watch || !open_audit(&watch->reported, run, request, reporting))
        return NULL;
    struct audit *audit = &watch->reported.audit;
    if (!config_begin(run->files, &watch->finder, &request->options, &audit->notices, run->errors))
        return NULL;
    if (wants_drawing(reporting)) {
        request_fail(run->errors, MSG("--format html makes one page, so it does not go with --watch"));
        return NULL;
    }
    watch->last_reported.arena = run->errors->arena;
    audit->last_reported = &watch->last_reported;
    watch->config = config_find(&watch->finder, folder, true);
    bool may_get_side = config_line_for(&watch->config, "side") != NULL;
    if (!audit_expect(audit, &watch->config) ||
        !check_options_prepare(&watch->check, run, &request->options, may_get_side))
        return NULL;
    watch->check.options.is_unfinished = true;
    watch->unconfigured = watch->check;
    return check_options_configure(&watch->check, &watch->config, &run->rulesets, run->errors) ? watch : NULL;
}

static bool is_whole_save(const struct save_watch *watch, const char *path)
{
    struct arena arena = {0};
    struct errors ignored = {.arena = &arena};
    struct read_context context = read_context_for(path, watch->check.options.input, &ignored);
    struct stamp stamp;
    bool is_whole = read_stamp(path, &context, &stamp);
    arena_free(&arena);
    return is_whole;
}

bool hexlint_judge_save(struct save_watch *watch, const char *path, bool may_be_unfinished)
{
    if (!is_whole_save(watch, path) &&
        (may_be_unfinished || !series_would_take(watch->check.options.input.files, path)))
        return !may_be_unfinished;
    struct check_options check = watch->check;
    struct arena arena = {0};
    struct errors errors = {.arena = &arena};
    struct replay replay;
    save_check_replay(path, watch->reported.audit.request->copies,
                      (struct replayable){NULL, NULL, &watch->unconfigured, &watch->config}, &check, &replay, &errors);
    check_options_conclude(&check, &replay.outcome);
    if (begin_reports(&watch->reported)) {
        report_game(&watch->reported, &check, &watch->config, &replay.outcome);
        end_reports(&watch->reported);
    }
    arena_free(&arena);
    return true;
}
