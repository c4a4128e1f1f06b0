#include "session/examine.h"

#include "report/rulebook/rulebook.h"

bool examine_needs_one_game(const struct batch *batch)
{
    return !batch->is_archive ||
           request_fail(batch->audit->run->errors,
                        MSG("a complaint is about one game: give one PATH, or the files of a --series"));
}

struct kept_game *examine_whole_game(struct batch *batch, size_t entry, struct trace_request trace)
{
    struct errors *errors = batch->audit->run->errors;
    batch->check.options.wants_frames = true;
    struct kept_game *game = batch_replay_one(batch, entry, trace);
    if (!game)
        return NULL;
    errors_copy(errors, game->replay.outcome.errors);
    if (game->check.options.input.side)
        request_fail(errors, MSG("one side's view cannot answer a complaint; give --umpire in place of the side"));
    return errors_count(errors) == 0 ? game : NULL;
}

bool examine_complaint(struct batch *batch, size_t entry, struct complaint typed, struct examination *examination)
{
    struct errors *errors = batch->audit->run->errors;
    typed.rule = rulebook_without_section_sign(typed.rule);
    *examination = (struct examination){
        typed,
        examine_whole_game(batch, entry, (struct trace_request){typed.rule, typed.unit, typed.turn, typed.turn, true})};
    if (!examination->game)
        return false;
    struct outcome *outcome = &examination->game->replay.outcome;
    if (!complaint_identify(&examination->complaint, &examination->game->replay, errors) ||
        !complaint_make_stand_in(&examination->complaint, outcome, &examination->stand_in))
        return false;
    examination->rulings = audit_apply_own_rulings(batch->audit, examination->game->config, outcome);
    examination->standing.fingerprint = examination->stand_in.fingerprint;
    for (size_t i = 0; i < outcome->judgement.finding_count; i++) {
        if (text_equal(outcome->standings[i].fingerprint, examination->stand_in.fingerprint))
            examination->standing = outcome->standings[i];
    }
    return !errors->arena->failed;
}
