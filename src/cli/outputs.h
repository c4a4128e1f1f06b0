/* The reports of one run: one on standard output, and any number in files. */
#ifndef HEXLINT_CLI_OUTPUTS_H
#define HEXLINT_CLI_OUTPUTS_H

#include "cli/output_set.h"
#include "cli/progress.h"

/* It stays where it is. */
struct outputs {
    struct call *call;
    const struct check_request *request;
    struct reporting reporting; /* its first report is that on standard output */
    struct output *items;       /* one for each report */
    struct output_set files;
    struct output_file *baseline_file;
    struct buffer baseline;
    struct progress progress;
};

/* `printed` is the format for standard output, or is NULL. `files` are the values of --output. Nothing is written
 * yet. False after an error, such as a path that is that of a game, of a folder, of another output or of an input that
 * is known by now. base/io/output_file.h guards those that are read later. */
bool outputs_choose(struct outputs *outputs, struct call *call, const struct check_request *request,
                    const struct report_format *printed, struct word_list files);

/* Judges the games, prints as it goes, and puts the files in place unless the call has errors. */
enum exit_status outputs_judge(struct outputs *outputs);

#endif
