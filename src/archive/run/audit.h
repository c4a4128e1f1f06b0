/* What a check does with the outcome of each game: rulings, the baseline, the statistics and the status. */
#ifndef HEXLINT_ARCHIVE_RUN_AUDIT_H
#define HEXLINT_ARCHIVE_RUN_AUDIT_H

#include "archive/options/check_options.h"
#include "archive/rulings/baseline.h"
#include "archive/rulings/rulings.h"
#include "archive/run/last_reported.h"

/* The last two take only the findings, and a decision may begin a file of rulings. */
enum audit_purpose { AUDIT_FOR_CHECK, AUDIT_FOR_DECISION, AUDIT_FOR_LETTER };

/* It stays where it is, and belongs to one thread. */
struct audit {
    struct run_context *run;
    const struct check_request *request;
    enum audit_purpose purpose;
    struct notices notices;
    bool is_for_umpire; /* for some game at least */
    struct loaded_rulings *rulings;
    const struct baseline *baseline;
    struct buffer *new_baseline;
    const char *new_baseline_folder;
    struct statistics *statistics;
    struct last_reported *last_reported; /* of a watch, which begins and ends the audit for each save; else NULL */
    struct errors game_errors;
    size_t games;
    enum exit_status status;
};

/* These three give false after an error of the run. The first reads the rulings and the baseline of the request. */
bool audit_open(struct audit *audit, struct run_context *run, const struct check_request *request,
                enum audit_purpose purpose);

/* Learns of a game's config before the audit begins. */
bool audit_expect(struct audit *audit, const struct config *config);

/* `new_baseline` takes the text of the one that the request asks for, if any. */
bool audit_begin(struct audit *audit, struct buffer *new_baseline);

/* In place of audit_add, for a decision or a letter. Gives the user's own rulings for a game whose config was expected;
 * NULL if there are none. */
struct rulings *audit_apply_own_rulings(const struct audit *audit, const struct config *config,
                                        struct outcome *outcome);

/* Completes the outcome for the reports. It holds until the next is added. */
void audit_add(struct audit *audit, const struct check_options *check, const struct config *config,
               struct outcome *outcome);

/* Completes the notices and the statistics. */
void audit_end(struct audit *audit);

#endif
