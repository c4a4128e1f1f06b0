/* Calls a job as the page's script does, on the files of the current folder. Read the result with json_at. */
#ifndef HEXLINT_TESTS_WEB_WEB_CALL_H
#define HEXLINT_TESTS_WEB_WEB_CALL_H

#include "support/json_path.h"
#include "web/call.h"

/* A NULL engine stands for a new one, which ends with the call. */
const char *call_job_with(struct fixture *fixture, struct web_engine *engine, const char *job,
                          const char *const *arguments);

/* The job, and then names and texts in turn: call_job(*state, "words", "lang", "de") */
#define call_job(fixture, ...) call_engine(fixture, NULL, __VA_ARGS__)
#define call_engine(fixture, engine, ...) CALL_JOB_LISTED(fixture, engine, __VA_ARGS__, NULL)
#define CALL_JOB_LISTED(fixture, engine, job, ...) call_job_with(fixture, engine, job, (const char *[]){__VA_ARGS__})

#endif
