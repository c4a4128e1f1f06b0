#include "hexlint.h"

#include "archive/run/batch.h"
#include "report/describe.h"

struct finder {
    struct audit audit;
    struct batch batch;
    struct page *messages;
    struct decision_search *search;
};

static void look_at_game(void *user, const struct check_options *check, const struct config *config,
                         struct outcome *outcome)
{
    (void)check;
    struct finder *finder = user;
    const struct finding *finding =
        decision_look_at(finder->search, audit_rulings_for(&finder->audit, config), outcome);
    if (finding)
        finder->search->heading = describe_heading(finding, finder->search->run->errors->arena);
    if (!finder->batch.is_archive)
        page_add_errors(finder->messages, outcome->errors);
}

bool hexlint_decide(struct run_context *run, const struct check_request *games, struct decision_request request,
                    const struct reporting *progress, struct page *messages, struct decision_search *found)
{
    struct check_request unnarrowed = *games;
    unnarrowed.options.uses_all_rules = true;
    struct finder finder = {.messages = messages, .search = found};
    if (!decision_begin(found, run, request) || !audit_open(&finder.audit, run, &unnarrowed, true) ||
        !batch_prepare(&finder.batch, &finder.audit))
        return false;
    batch_run(&finder.batch, (struct batch_listener){look_at_game, &finder, progress ? progress->advance : NULL,
                                                     progress ? progress->user : NULL});
    /* The file is the same whoever records the ruling. */
    struct buffer reminder = {0};
    layout_add_value(&reminder, NULL, buffer_add, found->heading);
    found->ruling.finding = buffer_finish(&reminder, run->errors->arena);
    return errors_count(run->errors) == 0 && decision_conclude(found, games->options.config);
}
