/* What a front end calls: open, judge, draw, decide, set up, and the rule sets. This header is internal, and may change with any release.
 *
 * Nothing here prints or exits, and results come back as text in the caller's pages and buffers. An error in a request
 * goes to the errors of the run; an error in a game goes to that game's report. Only a request's `copies` are
 * written to the disk. */
#ifndef HEXLINT_H
#define HEXLINT_H

#include "archive/options/user_options.h"
#include "archive/rulings/complaint.h"
#include "archive/rulings/decision.h"
#include "base/io/file_system.h"
#include "read/vassal/bare_board.h"
#include "read/vassal/module/draft.h"
#include "report/letter/letter.h"
#include "report/report.h"
#include "report/rulebook/book.h"
#include "session/position.h"

/* Open */

/* The run reads all input through `system`, such as disk_file_system gives, and starts no thread unless the caller
 * then sets its `workers`. It may take a file for unchanged while it lasts. `errors` and its arena outlive the run,
 * which stays where it is. False when memory runs out; it is closed in either case. */
bool hexlint_open(struct run_context *run, struct file_system system, struct errors *errors);
void hexlint_close(struct run_context *run);

/* Before any rule set is loaded. `variety` is such as "de-AT", or NULL. One that hexlint does not speak means English,
 * unless the user `has_asked` for it: then `ruleset`, which may be NULL, must have texts in it. False after an error. */
bool hexlint_choose_language(struct run_context *run, const char *variety, bool has_asked, const char *ruleset);

/* Judge */

/* Where the results of a check go. The caller frees the texts, and may pass them on and empty them in `advance`. */
struct reporting {
    struct report *reports; /* each with its format and pages; see struct report */
    size_t count;
    struct buffer *new_baseline;   /* takes the text of the request's new baseline, if that has one */
    const struct message **answer; /* takes the last line for a player, which the reports then lack; or NULL */

    /* Each may be NULL, and is called on the caller's thread. Once the games are listed; false after an error. */
    bool (*begin)(void *user, bool is_archive);
    /* Before the first file and after each. After a file, false stops the check. */
    bool (*advance)(void *user, size_t done, size_t total);
    void *user;
};

enum exit_status hexlint_judge(struct run_context *run, const struct check_request *request,
                               const struct reporting *reporting);

/* Judges the saves of a folder as they come, and reports of each only what is new. The front end finds them. The run
 * owns the result, which the request and `reporting` outlive. NULL after an error. */
struct save_watch *hexlint_watch(struct run_context *run, const struct check_request *request, const char *folder,
                                 const struct reporting *reporting);

/* Does nothing and gives false if the save cannot be read and `may_be_unfinished`. */
bool hexlint_judge_save(struct save_watch *watch, const char *path, bool may_be_unfinished);

struct why_request {
    const char *rule;
    const char *unit; /* may be NULL */
    bool wants_json;
};

/* In place of a report: how one rule was judged in the request's only game. */
enum exit_status hexlint_why(struct run_context *run, const struct check_request *request, struct why_request why,
                             struct page *out);

/* Draw */

enum draw_format { DRAW_TEXT, DRAW_JSON, DRAW_SVG };

struct draw_request {
    struct user_options options; /* no hexlint.conf is read */
    struct word_list paths;      /* one, unless they are a series */
    bool is_series;
    enum draw_format format;
    bool stops_early;                 /* if so, one of these says where: */
    int last_turn;                    /* 0 gives the set-up */
    enum field_type last_moment_type; /* FIELD_TIME or FIELD_DATE */
    int last_moment;
};

/* The position of a game, as a list or as a map. False after an error, such as any that the game cannot go on from. */
bool hexlint_draw(struct run_context *run, const struct draw_request *request, struct page *out);

/* Paint the terrain of a VASSAL board */

struct board_request {
    struct user_options options; /* the module, the mapping and any terrain; no hexlint.conf is read */
    const char *game;            /* a log or save, which then settles the board; or NULL */
    struct board_wish wish;
};

struct paintable_board {
    struct bare_board board;

    /* Only if one is chosen: */
    const char *log;         /* an event log with its hexes, and what is known of them */
    const char **transforms; /* for each picture, as SVG spells it: from its pixels to hexlint's drawing of that map */
};

/* It gives nothing of a game's position. The run's arena owns the result. False after an error. */
bool hexlint_open_board(struct run_context *run, const struct board_request *request, struct paintable_board *result);

/* Adds its bytes. False after an error in `errors`, as for one that is damaged or too large. */
bool hexlint_read_picture(struct run_context *run, const struct module_picture *picture, struct buffer *out,
                          struct errors *errors);

/* It sets the draft's grammar, by its game. False after an error. */
bool hexlint_draft_mapping(struct run_context *run, struct mapping_draft *draft);

/* Decide */

/* Seeks the finding in the games, or examines the complaint, and drafts the ruling. The errors of an only game go to `messages`. Of `progress`,
 * which may be NULL, only `advance` is used. False after an error. */
bool hexlint_decide(struct run_context *run, const struct check_request *games, struct decision_request request,
                    const struct reporting *progress, struct page *messages, struct decision_search *found);

/* The front end then stores what decision_write gives. */

/* For the request's only game. The run's arena owns the lists. False after an error, as for one side's view. */
bool hexlint_list_complaint_choices(struct run_context *run, const struct check_request *games,
                                    struct complaint_choices *choices);

/* One of the two at least, and all of one game. */
struct letter_request {
    struct word_list fingerprints; /* or their starts */
    struct complaint complaint;
};

/* With `progress` and `messages` as above. The run's arena owns the letter, which the front end then gives to the writers of
 * report/letter/letter.h. False after an error. */
bool hexlint_draft_letter(struct run_context *run, const struct check_request *games, struct letter_request request,
                          const struct reporting *progress, struct page *messages, struct letter *letter);

/* Rule sets. One is named as in struct user_options, and NULL is the default. */

enum rules_format { RULES_TEXT, RULES_JSON, RULES_HTML, RULES_MARKDOWN };

struct rules_request {
    struct user_options options;
    const char *game; /* whose rule set and agreement are wanted; or NULL */
    enum rules_format format;
    struct picture_store pictures;
};

void hexlint_write_rules(struct run_context *run, const struct rules_request *request, struct page *out);
void hexlint_compare_rules(struct run_context *run, const char *const names[2], bool wants_json, struct page *out);

/* For authors of rules, in Markdown. */
void hexlint_write_reference(struct run_context *run, const char *name, struct buffer *out);

/* `word` is a rule's id or name. Without a `name`, it looks in all shipped sets. */
void hexlint_explain(struct run_context *run, const char *name, const char *word, bool is_in_full, struct page *out);

struct verify_request {
    const char *name; /* of a game file, a rule set or a dialect */
    bool is_strict;   /* a warning fails too */
    bool wants_reasons;
};

/* Errors and warnings in the file go to `messages`. */
enum exit_status hexlint_verify(struct run_context *run, struct verify_request request, struct page *out,
                                struct page *messages);

/* A short record to be filled in, which is to be stored as `output`. That and `title` may be NULL. False when memory runs
 * out. */
bool hexlint_write_starter(struct run_context *run, struct found_game game, const char *title, const char *output,
                           struct buffer *out);

#endif
