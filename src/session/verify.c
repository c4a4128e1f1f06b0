#include "hexlint.h"

#include "games/game_cache.h"
#include "read/dialect/dialect.h"
#include "replay/uses/verify.h"
#include "report/text/why_report.h"

#include <stdlib.h>

struct remark {
    const struct error *error;
    bool is_warning;
    size_t number;
};

static int compare_remarks(const void *left_remark, const void *right_remark)
{
    const struct remark *left = left_remark;
    const struct remark *right = right_remark;
    int by_file = strcmp(left->error->at.file, right->error->at.file);
    if (by_file != 0)
        return by_file;
    if (left->error->at.line != right->error->at.line)
        return left->error->at.line < right->error->at.line ? -1 : 1;
    return (left->number > right->number) - (left->number < right->number);
}

/* In the order of the file, which is how an author works through them. */
static void add_remarks(struct page *page, const struct errors *errors, const struct errors *warnings)
{
    struct remark remarks[2 * (LIMIT_ERRORS + 1)];
    size_t count = 0;
    for (; count < errors->count + warnings->count; count++) {
        bool is_warning = count >= errors->count;
        remarks[count] = (struct remark){is_warning ? &warnings->items[count - errors->count] : &errors->items[count],
                                         is_warning, count};
    }
    qsort(remarks, count, sizeof *remarks, compare_remarks);
    for (size_t i = 0; i < count; i++)
        page_add_error(page, remarks[i].error, remarks[i].is_warning);
    if (errors_count(errors) > errors->count)
        page_add_error(page, errors_at(errors, errors->count), false);
}

static void add_result(struct page *page, const char *name, bool is_dialect, struct verification result,
                       size_t warnings, bool is_sound)
{
    page_add_position(page, (struct position){.file = name});
    page_format(page, is_sound ? INK_GREEN : INK_RED, is_sound ? MSG("ok") : MSG("not ok"));
    page_write(page, ": %s; %s",
               is_dialect ? MSG_COUNTED("a dialect with %zu pattern of its own",
                                        "a dialect with %zu patterns of its own", result.rules)
                          : MSG_COUNTED("%zu rule of its own", "%zu rules of its own", result.rules),
               MSG_COUNTED("of %zu example, %zu hold", "of %zu examples, %zu hold",
                           result.passed + result.failed + result.untried, result.passed));
    if (result.untried > 0)
        page_write(page, " %s", MSG("and %zu could not be tried", result.untried));
    if (warnings > 0)
        page_write(page, "; %s", MSG_COUNTED("%zu warning", "%zu warnings", warnings));
    page_write(page, "\n");
}

static void show_failure(void *user, const struct judge *judge, const struct outcome *outcome)
{
    why_write_text(user, outcome, judge, NULL);
}

static enum exit_status verify_ruleset_or_dialect(struct run_context *run, struct verify_request request,
                                                  struct page *out, struct page *messages)
{
    struct replay_options options = {.rulesets = &run->rulesets};
    if (!user_input_options(run->files, run->games, &(struct user_options){0}, false, &options.input, run->errors))
        return EXIT_TROUBLE;
    struct arena arena = {0};
    struct errors errors = {.arena = &arena};
    struct errors warnings = {.arena = &arena};
    struct failure_listener listener = {request.wants_reasons ? show_failure : NULL, out};
    bool is_dialect = dialect_is_named(run->files, request.name);
    struct verification result = is_dialect ? verify_dialect(run->files, run->games, request.name, &errors)
                                            : verify_ruleset(request.name, options, listener, &errors, &warnings);
    bool has_faults = errors.count > 0 || (warnings.count > 0 && request.is_strict);
    enum exit_status status = !result.is_loadable || arena.failed ? EXIT_TROUBLE
                              : has_faults                        ? EXIT_FINDINGS
                                                                  : EXIT_CLEAN;
    if (is_dialect)
        page_add_errors(messages, &errors);
    else
        add_remarks(messages, &errors, &warnings);
    if (result.is_loadable)
        add_result(out, request.name, is_dialect, result, warnings.count, status == EXIT_CLEAN);
    arena_free(&arena);
    return status;
}

static void add_game_result(struct page *page, const char *name, const struct game_file *file, size_t warnings,
                            bool is_sound)
{
    page_add_position(page, (struct position){.file = name});
    page_format(page, is_sound ? INK_GREEN : INK_RED, is_sound ? MSG("ok") : MSG("not ok"));
    page_write(page, ": %s",
               MSG("the game \"%s\", with %s and %s", file->name,
                   MSG_COUNTED("%zu verb", "%zu verbs", file->verb_count),
                   MSG_COUNTED("%zu attribute", "%zu attributes", file->attribute_count)));
    if (warnings > 0)
        page_write(page, "; %s", MSG_COUNTED("%zu warning", "%zu warnings", warnings));
    page_write(page, "\n");
}

enum exit_status hexlint_verify(struct run_context *run, struct verify_request request, struct page *out,
                                struct page *messages)
{
    if (!game_file_is_named(run->files, request.name))
        return verify_ruleset_or_dialect(run, request, out, messages);
    struct arena arena = {0};
    struct errors errors = {.arena = &arena};
    struct errors warnings = {.arena = &arena};
    struct game_verification game = verify_game(&run->rulesets, request.name, &errors, &warnings);
    enum exit_status status = errors_count(&errors) > 0                 ? EXIT_TROUBLE
                              : warnings.count > 0 && request.is_strict ? EXIT_FINDINGS
                                                                        : EXIT_CLEAN;
    add_remarks(messages, &errors, &warnings);
    if (game.file)
        add_game_result(out, request.name, game.file, warnings.count, status == EXIT_CLEAN);
    request.name = game.ruleset;
    enum exit_status of_rules = request.name ? verify_ruleset_or_dialect(run, request, out, messages) : EXIT_CLEAN;
    arena_free(&arena);
    return of_rules > status ? of_rules : status;
}
