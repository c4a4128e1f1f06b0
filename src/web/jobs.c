#include "web/call.h"

extern const struct web_job board_job, check_job, complaints_job, decide_job, decisions_job, digest_job,
    draft_mapping_job, find_rulings_job, keep_saves_job, letter_job, needs_job, pack_job, position_begin_job,
    position_explain_job, position_games_job, position_ground_job, position_job, position_prospects_job, recall_job,
    rulings_job, sort_job, words_job;

const struct web_job *const web_jobs[] = {
    &board_job,
    &check_job,
    &complaints_job,
    &decide_job,
    &decisions_job,
    &digest_job,
    &draft_mapping_job,
    &find_rulings_job,
    &keep_saves_job,
    &letter_job,
    &needs_job,
    &pack_job,
    &position_begin_job,
    &position_explain_job,
    &position_games_job,
    &position_ground_job,
    &position_job,
    &position_prospects_job,
    &recall_job,
    &rulings_job,
    &sort_job,
    &words_job,
    NULL,
};
