/* The result of "check", in any format. Games are added one by one, and the caller prints and empties
 * the pages whenever it likes. */
#ifndef HEXLINT_REPORT_REPORT_H
#define HEXLINT_REPORT_REPORT_H

#include "base/text/notices.h"
#include "replay/tally.h"
#include "report/json.h"
#include "report/text/page.h"

enum game_status { GAME_CLEAN, GAME_WITH_FINDINGS, GAME_WITH_ERRORS, GAME_INCOMPLETE, GAME_STATUSES };

/* What all reports of one run share. */
struct run_summary {
    struct files *files;
    const struct message *warning; /* heads the report; may be NULL */
    bool is_archive;               /* it was given a folder, an archive, a list or several paths, whatever they held */
    bool has_baseline;             /* one is read or written */
    bool is_for_player;            /* the short format, too, tells inherited breaches in one line */

    /* Complete only when the report ends. */
    const struct message *answer; /* the last line for a player, or NULL */
    size_t skipped_files;
    struct notice *notices;
    size_t notice_count;
    const struct statistics *statistics; /* NULL unless they were asked for */
};

/* One output of a run. Set the members up to `further_files`. A format's functions are called from one thread. */
struct report {
    const struct report_format *format;
    struct page *out;
    struct page *messages; /* for standard error */
    const char *path;      /* of the file that `out` goes to; NULL for standard output */

    /* With a `path`: `write` takes a whole further file, and frees the text. `name` is the format's own choice and
     * has no "/". The file appears in report_folder_name, together with the report or not at all. */
    struct {
        void (*write)(void *user, const char *name, struct buffer *text);
        void *user;
    } further_files;

    const struct run_summary *run;
    struct arena arena; /* for the format. It is freed when the report ends, and its failure is reported */
    void *state;        /* the format's own */
    struct json json;
    size_t games[GAME_STATUSES];
};

struct report_format {
    const char *name;
    void (*begin)(struct report *report);
    void (*add)(struct report *report, const struct outcome *outcome);
    void (*end)(struct report *report);
    bool wants_drawing; /* outcomes must bring every turn of their game */

    /* Whether an earlier report wrote this file of its folder, so that it may go. NULL if there are no further files. */
    bool (*is_further_file)(struct files *files, const char *path);
};

extern const struct report_format text_report, short_report, json_report, sarif_report, junit_report, github_report,
    csv_report, html_report;

/* All of them, the default first. NULL follows the last. */
extern const struct report_format *const report_formats[];

enum game_status outcome_status(const struct outcome *outcome);

/* Whether a gap of an incomplete game makes the run fail. */
bool gap_fails(const struct outcome *outcome, const struct gap *gap);

/* The folder for further files, as seen from the report: "board-games" for "out/board.html". It is in the
 * report's arena. NULL without a `path`. */
const char *report_folder_name(struct report *report);

/* `run` lasts until the report has ended. It may then begin again. */
void report_begin(struct report *report, const struct run_summary *run);
void report_add(struct report *report, const struct outcome *outcome);
void report_end(struct report *report);

size_t report_game_count(const struct report *report);

/* The closing line of a run over more than one file; else nothing. */
void report_add_total(const struct report *report, struct page *page);

/* In the report's language, and owned by its arena. NULL for NULL, and when memory runs out. */
const char *report_sentence(struct report *report, const struct message *message);

/* A place as a CI service knows it: the path from the current folder where there is one, and the ZIP archive for a
 * file inside. `*is_exact` tells whether it is still the same file. The arena owns the path. */
struct position position_on_disk(struct files *files, struct arena *arena, struct position at, bool *is_exact);

#endif
