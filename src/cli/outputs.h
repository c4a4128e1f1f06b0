/* The reports of one run: one on standard output, and any number in files. */
#ifndef HEXLINT_CLI_OUTPUTS_H
#define HEXLINT_CLI_OUTPUTS_H

#include "cli/command.h"
#include "cli/staging.h"
#include "report/report.h"

extern const struct option option_format, option_output;

/* It stays where it is. */
struct outputs {
    struct call *call;
    struct staging *staging;
    struct output *items; /* the first is standard output */
    size_t count;
    bool wants_drawing;
};

/* Reads --format and --output. These two give false after an error. */
bool outputs_choose(struct outputs *outputs, struct call *call, struct staging *staging);
bool outputs_begin(struct outputs *outputs, const struct run_summary *run);

/* What is for standard output and standard error waits in the call's pages. */
void outputs_add(struct outputs *outputs, const struct outcome *outcome);
void outputs_end(struct outputs *outputs);

/* Once the new files are in place: removes the pages that an earlier run wrote for games which this one did not have. */
void outputs_remove_stale_files(const struct outputs *outputs);

/* False, after an error, if the path is that of a game, of a folder, of another output or of an input that is known
 * by now. base/io/output_file.h guards those that are read later. */
bool outputs_may_write(const struct outputs *outputs, const char *path);

#endif
