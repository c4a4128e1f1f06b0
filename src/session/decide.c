#include "hexlint.h"

#include "archive/run/batch.h"
#include "report/sentences.h"

struct seeker {
    struct audit audit;
    struct batch batch;
    struct page *messages;
    struct decision_search *search;
};

static void describe_finding(struct decision_search *search, const struct finding *finding)
{
    struct arena *arena = search->run->errors->arena;
    struct buffer heading = {0};
    sentences_add_heading(&heading, search->run->language, finding);
    search->heading = buffer_finish(&heading, arena);
    /* The file is the same whoever records the ruling. */
    sentences_add_heading(&heading, NULL, finding);
    struct buffer reminder = {.failed = heading.failed};
    buffer_add_printable(&reminder, buffer_text(&heading));
    buffer_free(&heading);
    search->ruling.finding = buffer_finish(&reminder, arena);
}

static void look_at_game(void *user, const struct check_options *check, const struct config *config,
                         struct outcome *outcome)
{
    (void)check;
    struct seeker *seeker = user;
    const struct finding *finding =
        decision_look_at(seeker->search, audit_rulings_for(&seeker->audit, config), outcome);
    if (finding)
        describe_finding(seeker->search, finding);
    if (!seeker->batch.is_archive)
        page_add_errors(seeker->messages, outcome->errors);
}

bool hexlint_decide(struct run_context *run, const struct check_request *games, struct decision_request request,
                    const struct reporting *progress, struct page *messages, struct decision_search *found)
{
    struct check_request unnarrowed = *games;
    unnarrowed.options.uses_all_rules = true;
    struct seeker seeker = {.messages = messages, .search = found};
    if (!decision_begin(found, run, request) || !audit_open(&seeker.audit, run, &unnarrowed, true) ||
        !batch_prepare(&seeker.batch, &seeker.audit))
        return false;
    batch_run(&seeker.batch, (struct batch_listener){look_at_game, &seeker, progress ? progress->advance : NULL,
                                                     progress ? progress->user : NULL});
    return errors_count(run->errors) == 0 && decision_conclude(found, games->options.config);
}
