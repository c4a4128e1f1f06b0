#include "web/call.h"

extern const struct web_job check_job, sort_job, recall_job, compare_saves_job, keep_saves_job, needs_job, pack_job;
extern const struct web_job board_job, draft_mapping_job;
extern const struct web_job decide_job, decisions_job, complaints_job, letter_job, rulings_job, find_rulings_job,
    digest_job;
extern const struct web_job words_job;

const struct web_job *const web_jobs[] = {
    &check_job,  &sort_job,    &recall_job,        &compare_saves_job, &keep_saves_job, &needs_job,
    &pack_job,   &board_job,   &draft_mapping_job, &decide_job,        &decisions_job,  &complaints_job,
    &letter_job, &rulings_job, &find_rulings_job,  &digest_job,        &words_job,      NULL,
};
