#include "session/examine.h"

#include "report/rulebook/rulebook.h"

bool examine_needs_one_game(const struct batch *batch)
{
    return !batch->is_archive ||
           request_fail(batch->audit->run->errors,
                        MSG("a complaint is about one game: give one PATH, or the files of a --series"));
}

bool examine_complaint(struct batch *batch, size_t entry, struct complaint typed, struct examination *examination)
{
    struct errors *errors = batch->audit->run->errors;
    typed.rule = rulebook_without_section_sign(typed.rule);
    batch->check.options.wants_frames = true;
    *examination = (struct examination){
        typed,
        batch_replay_one(batch, entry, (struct trace_request){typed.rule, typed.unit, typed.turn, typed.turn, true})};
    if (!examination->game)
        return false;
    struct outcome *outcome = &examination->game->replay.outcome;
    errors_copy(errors, outcome->errors);
    if (examination->game->check.options.input.side)
        request_fail(errors, MSG("one side's view cannot answer a complaint; give --umpire in place of the side"));
    if (errors_count(errors) > 0 || !complaint_identify(&examination->complaint, &examination->game->replay, errors) ||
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
