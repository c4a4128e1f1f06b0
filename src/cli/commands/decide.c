#include "archive/fingerprint.h"
#include "base/os/platform.h"
#include "base/text/typed_word.h"
#include "cli/batch.h"
#include "report/sentences.h"

#include <string.h>

enum { SHORTEST_FINGERPRINT = 6, DECISION_OPERANDS = 2 };

static const struct option option_by = {"by", "NAME", "who decided"};
static const struct option option_why = {"why", "TEXT", "the reason"};

struct search {
    const char *fingerprint; /* or its start */
    struct ruling ruling;    /* on the first finding that has it */
    const struct ruling *earlier;
    struct rulings *rulings;
    const char *heading; /* of the finding, in the user's language */
    const char *path;
    const char *other_path; /* of a second finding */
};

static const char *keep(struct call *call, const char *text)
{
    return text ? arena_text(&call->arena, text) : NULL;
}

static void take_finding(struct search *search, struct call *call, const struct outcome *outcome, size_t index)
{
    struct buffer heading = {0};
    sentences_add_heading(&heading, call->out.language, &outcome->judgement.findings[index]);
    search->heading = buffer_finish(&heading, &call->arena);
    /* The file is the same whoever records the ruling. */
    sentences_add_heading(&heading, NULL, &outcome->judgement.findings[index]);
    struct ruling draft = rulings_draft(search->rulings, outcome, index);
    search->ruling.fingerprint = keep(call, draft.fingerprint);
    search->ruling.date = keep(call, draft.date);
    search->ruling.game = keep(call, draft.game);
    search->ruling.players = keep(call, draft.players);
    struct buffer reminder = {.failed = heading.failed};
    buffer_add_printable(&reminder, buffer_text(&heading));
    buffer_free(&heading);
    search->ruling.finding = buffer_finish(&reminder, &call->arena);
    search->earlier = outcome->standings[index].ruling;
    call->arena.failed = call->arena.failed || outcome->errors->arena->failed;
}

static void take(struct batch *batch, const struct check_options *check, const struct config *config,
                 struct outcome *outcome)
{
    (void)check;
    struct search *search = batch->user;
    struct call *call = batch->audit.call;
    struct rulings *rulings = audit_rulings_for(&batch->audit, config);
    if (rulings)
        rulings_apply(rulings, outcome);
    if (!batch->audit.summary.is_archive)
        page_add_errors(&call->messages, outcome->errors);
    for (size_t i = 0; i < outcome->judgement.finding_count && !search->other_path; i++) {
        if (!text_starts_with(outcome->standings[i].fingerprint, search->fingerprint))
            continue;
        if (search->path) {
            search->other_path = keep(call, outcome->path);
            return;
        }
        search->path = keep(call, outcome->path);
        search->rulings = rulings;
        if (rulings)
            take_finding(search, call, outcome, i);
    }
}

static bool is_given(const char *text)
{
    return text && text[strspn(text, " \t\n")];
}

static bool read_decision(struct call *call, struct search *search)
{
    const char *fingerprint = call->operands.words[0];
    size_t length = strlen(fingerprint);
    *search = (struct search){fingerprint, {.by = call_value(call, &option_by), .why = call_value(call, &option_why)}};
    if (length < SHORTEST_FINGERPRINT || length > FINGERPRINT_DIGITS ||
        strspn(fingerprint, "0123456789abcdefABCDEF") < length)
        return call_fail(call,
                         "\"%s\" is no fingerprint; \"hexlint check\" prints one with each finding, and its first %d "
                         "digits are enough",
                         fingerprint, SHORTEST_FINGERPRINT);
    int decision = typed_word_choose(&call->errors, call_position(), "decision", "decision", call->operands.words[1],
                                     decision_names);
    if (decision < 0)
        return false;
    search->ruling.decision = (enum decision)decision;
    call->operands.words += DECISION_OPERANDS;
    call->operands.count -= DECISION_OPERANDS;
    return (is_given(search->ruling.by) && is_given(search->ruling.why)) ||
           call_fail(call, "a ruling needs --by NAME and --why TEXT");
}

static bool check_result(struct call *call, const struct search *search)
{
    if (!search->path)
        return call_fail(call,
                         "no finding has the fingerprint %s; give the same games and options as to \"hexlint check\"",
                         search->fingerprint);
    if (search->other_path)
        return call_fail(
            call, "the fingerprint %s fits a finding in \"%s\" and one in \"%s\"; name one game, and give all digits",
            search->fingerprint, search->path, search->other_path);
    if (!search->rulings)
        return call_fail(call, "the ruling needs a sound file to go to: give --rulings FILE, or put "
                               "\"rulings = FILE\" in your own hexlint.conf");
    if (!search->ruling.game)
        return call_fail(call, "\"%s\" is a pipe or a device, so a ruling cannot name it; give the game's file",
                         search->path);
    /* One that sets nothing yet would pass for a file of rulings. */
    const char *target = platform_follow_links(&call->arena, search->rulings->path);
    bool is_config = (target && text_same(path_name(target), config_file_name)) ||
                     platform_same_file(target, call_value(call, &option_config));
    return !is_config ||
           call_fail(call, "\"%s\" is a game or another input, and will not be overwritten", search->rulings->path);
}

/* Other calls may have added rulings since this one read the file, so it is read again under a claim. */
static bool record(struct call *call, struct search *search)
{
    const char *path = search->rulings->path;
    struct file_claim *claim = output_file_claim(path, &call->errors);
    if (!claim)
        return false;
    struct staging staging = {&call->errors, REPLACE_TO_UPDATE};
    struct buffer text = {0};
    const struct rulings *present = rulings_load(path, true, &call->errors);
    struct output_file *file = present && rulings_write(present, &search->ruling, &text, &call->errors)
                                   ? staging_create(&staging, path)
                                   : NULL;
    if (file) {
        output_file_write(file, &text);
        const struct ruling *latest = rulings_latest(present, &search->ruling);
        search->earlier = latest ? latest : search->earlier;
    }
    buffer_free(&text);
    bool is_recorded = staging_end(&staging, file != NULL);
    platform_release_file(claim);
    return is_recorded;
}

static enum exit_status run(struct call *call)
{
    struct search search;
    struct batch batch;
    if (!read_decision(call, &search) || !batch_prepare(&batch, call))
        return EXIT_TROUBLE;
    batch.take = take;
    batch.user = &search;
    batch_run(&batch);
    if (errors_count(&call->errors) > 0 || !check_result(call, &search) || !record(call, &search))
        return EXIT_TROUBLE;
    struct buffer text = {0};
    language_format(&text, call->out.language, "Recorded in %s as %s: %s, in %s.", search.rulings->path,
                    decision_names[search.ruling.decision], search.heading, search.path);
    if (search.earlier) {
        buffer_add_char(&text, ' ');
        language_format(&text, call->out.language, "It replaces the ruling of line %d, which stays in the file.",
                        search.earlier->at.line);
    }
    page_move_paragraphs(&call->out, 0, &text);
    return EXIT_CLEAN;
}

const struct command decide_command = {
    .name = "decide",
    .operands = "FINGERPRINT DECISION PATH...",
    .least_operands = DECISION_OPERANDS + 1,
    .most_operands = SIZE_MAX,
    .summary = "record the board's ruling on a finding",
    .details = "Looks for the finding in the games, as \"check\" would, and adds a ruling to the file of --rulings or "
               "of the hexlint.conf. "
               "The DECISION is upheld, settled, dismissed, or waived (by the opponent). An upheld finding then fails "
               "every check, and the others fail none.",
    .options = {&option_by, &option_why, &option_rulings, &option_ruleset, &option_set, &option_series, &option_exclude,
                &option_jobs, &option_config, &option_no_config, &option_players, &option_lang, INPUT_OPTIONS},
    .run = run,
};
