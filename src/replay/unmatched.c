#include "replay/unmatched.h"

#include "base/text/utf8.h"

enum { LISTED_UNASKED = 3, LONGEST_QUOTE = 120 };

/* Only the lines of a VASSAL log have a step. */
static const struct message *reason_for(const struct replay *replay)
{
    static const struct message of_dialect = {N_("the record has lines that its dialect does not know")};
    static const struct message of_log = {N_("the log reports events whose units or values were not found")};
    return replay->first_unmatched.step > 0 ? &of_log : &of_dialect;
}

static void list(struct replay *replay, struct position at, const char *text)
{
    const char *end = text;
    for (int count = 0; *end && count < LONGEST_QUOTE; count++)
        utf8_next(&end);
    outcome_add_note(&replay->outcome,
                     MSG("%s:%d: unmatched: %s%s", at.file, at.line, MSG_PART(text, end - text), *end ? "..." : ""));
}

void unmatched_count(struct replay *replay, const struct statement *statement)
{
    const struct replay_options *options = replay->options;
    size_t most_listed = options->input.free_text.lists_unmatched ? LIMIT_FINDINGS : LISTED_UNASKED;
    /* The line may speak of what the side cannot see. */
    struct item withheld = {.text = "withheld"};
    struct statement shown = *statement;
    if (options->input.side)
        shown.arguments[0].items = &withheld;
    if (replay->outcome.unmatched_lines == 0 && !options->input.side)
        replay->first_unmatched =
            (struct position){arena_text(replay->context.errors->arena, statement->at.file), statement->at.line};
    if (replay->outcome.unmatched_lines == 0)
        replay->first_unmatched.step = statement->at.step;
    if (replay->outcome.unmatched_lines++ < most_listed && !options->input.side)
        list(replay, statement->at, statement_item(statement, "text")->text);
    if (options->recorder.take)
        options->recorder.take(options->recorder.user, &shown);
}

void unmatched_declare(struct replay *replay)
{
    const struct input_options *input = &replay->options->input;
    if (replay->outcome.unmatched_lines == 0)
        return;
    outcome_add_gap(&replay->outcome,
                    (struct gap){GAP_UNMATCHED_LINES, replay->first_unmatched, replay->outcome.unmatched_lines});
    size_t count = replay->outcome.unmatched_lines;
    const struct message *note =
        replay->first_unmatched.step > 0
            ? MSG_COUNTED(
                  "%zu reported event was not understood. Play may be missing, so no finding is more than a review.",
                  "%zu reported events were not understood. Play may be missing, so no finding is more than a review.",
                  count)
            : MSG_COUNTED("%zu line matches no pattern of the dialect. Play may be missing, so no finding is more than "
                          "a review.",
                          "%zu lines match no pattern of the dialect. Play may be missing, so no finding is more than "
                          "a review.",
                          count);
    bool has_more =
        replay->outcome.unmatched_lines > LISTED_UNASKED && !input->free_text.lists_unmatched && !input->side;
    outcome_add_note(&replay->outcome, has_more ? MSG("%s --unmatched lists them all.", note) : note);
    if (replay->judge)
        judge_add_coverage_gap(
            replay->judge,
            (struct coverage_gap){.triggers = UINT64_MAX, .is_inferred = true, .reason = reason_for(replay)});
}

void unmatched_soften(struct replay *replay)
{
    struct judgement *judgement = &replay->outcome.judgement;
    for (size_t i = 0; replay->outcome.unmatched_lines > 0 && i < judgement->finding_count; i++) {
        struct finding *finding = &judgement->findings[i];
        if (finding->verdict != VERDICT_VIOLATION)
            continue;
        const struct message *message = message_keep(replay->context.errors->arena,
                                                     MSG("%s For review: %s.", finding->message, reason_for(replay)));
        finding->verdict = VERDICT_REVIEW;
        finding->message = message ? message : finding->message;
    }
}
