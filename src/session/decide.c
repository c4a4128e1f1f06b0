#include "hexlint.h"

#include "report/describe.h"
#include "session/examine.h"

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
    struct decision_search *search = finder->search;
    struct rulings *rulings = audit_apply_own_rulings(&finder->audit, config, outcome);
    size_t place = 0;
    if (fingerprint_search_in(&search->finding, outcome, &place)) {
        decision_draft(search, rulings, outcome, &outcome->standings[place]);
        search->heading = describe_heading(&outcome->judgement.findings[place], search->run->errors->arena);
    }
    if (!finder->batch.is_archive)
        page_add_errors(finder->messages, outcome->errors);
}

/* A ruling beside a finding would leave that without one. */
static void look_at_complaint(struct finder *finder, struct complaint typed)
{
    struct decision_search *search = finder->search;
    struct errors *errors = search->run->errors;
    struct examination examination;
    if (!examine_needs_one_game(&finder->batch) ||
        !examine_complaint(&finder->batch, finder->batch.only_game, typed, &examination))
        return;
    const struct outcome *outcome = &examination.game->replay.outcome;
    for (size_t i = 0; i < outcome->judgement.finding_count; i++) {
        if (complaint_has_finding(&examination.complaint, outcome, i))
            request_fail(errors, MSG("this complaint has a finding (%s); rule on that by its fingerprint %s",
                                     describe_heading(&outcome->judgement.findings[i], errors->arena),
                                     outcome->standings[i].fingerprint));
    }
    struct message_list cautions = describe_complaint_cautions(outcome, &examination.stand_in.finding,
                                                               judge_trace(examination.game->replay.judge));
    for (size_t i = 0; i < cautions.count && errors_count(errors) == 0; i++)
        page_add_paragraphs(finder->messages, 0, MSG_LAYOUT("%s %s", MSG("Note:"), cautions.items[i].message));
    decision_draft(search, examination.rulings, outcome, &examination.standing);
    search->ruling.complaint = examination.complaint;
    search->heading = describe_heading(&examination.stand_in.finding, errors->arena);
}

bool hexlint_decide(struct run_context *run, const struct check_request *games, struct decision_request request,
                    const struct reporting *progress, struct page *messages, struct decision_search *found)
{
    struct check_request unnarrowed = *games;
    unnarrowed.options.uses_all_rules = true;
    struct finder finder = {.messages = messages, .search = found};
    if (!decision_begin(found, run, request) || !audit_open(&finder.audit, run, &unnarrowed, AUDIT_FOR_DECISION) ||
        !batch_prepare(&finder.batch, &finder.audit))
        return false;
    if (request.complaint.rule)
        look_at_complaint(&finder, request.complaint);
    else
        batch_run(&finder.batch, (struct batch_listener){look_at_game, &finder, progress ? progress->advance : NULL,
                                                         progress ? progress->user : NULL});
    /* The file is the same whoever records the ruling. */
    struct buffer reminder = {0};
    layout_add_value(&reminder, NULL, buffer_add, found->heading);
    found->ruling.finding = buffer_finish(&reminder, run->errors->arena);
    return errors_count(run->errors) == 0 && decision_conclude(found, games->options.config);
}

bool hexlint_list_complaint_choices(struct run_context *run, const struct check_request *games,
                                    struct complaint_choices *choices)
{
    struct check_request unnarrowed = *games;
    unnarrowed.options.uses_all_rules = true;
    struct audit audit;
    struct batch batch;
    if (!audit_open(&audit, run, &unnarrowed, AUDIT_FOR_DECISION) || !batch_prepare(&batch, &audit) ||
        !examine_needs_one_game(&batch))
        return false;
    const struct kept_game *game = examine_whole_game(&batch, batch.only_game, (struct trace_request){0});
    if (game)
        *choices = complaint_list_choices(&game->replay, run->errors->arena);
    return game && !run->errors->arena->failed;
}
