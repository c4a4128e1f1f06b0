/* What "check" does with the outcome of each game: rulings, the baseline, the exit status and the reports. */
#ifndef HEXLINT_CLI_AUDIT_H
#define HEXLINT_CLI_AUDIT_H

#include "archive/baseline.h"
#include "archive/last_reported.h"
#include "archive/rulings.h"
#include "cli/check_options.h"
#include "cli/outputs.h"

extern const struct option option_rulings, option_baseline, option_write_baseline, option_statistics;

/* It stays where it is, and belongs to one thread. */
struct audit {
    struct call *call;
    struct notices notices;
    struct run_summary summary;
    struct staging staging;
    struct outputs outputs;
    struct shelved_rulings *rulings;
    const struct baseline *baseline;
    struct output_file *new_baseline;
    const char *new_baseline_folder;
    struct statistics *statistics;
    struct told *told; /* of a watch, which begins and ends it for each save; else NULL */
    size_t games;
    enum exit_status status;
};

/* These give false after an error in the call. */
bool audit_prepare(struct audit *audit, struct call *call);

/* Learns of a game's config before the reports begin. */
bool audit_expect(struct audit *audit, const struct config *config);
bool audit_begin(struct audit *audit);

/* The user's own rulings for a game whose config was expected; NULL if there are none. */
struct rulings *audit_rulings_for(const struct audit *audit, const struct config *config);

/* What it prints waits in the call's pages. */
void audit_add(struct audit *audit, const struct check_options *check, const struct config *config,
               struct outcome *outcome);

/* Ends the reports, and puts their files in place unless the call has errors. */
enum exit_status audit_end(struct audit *audit);

#endif
