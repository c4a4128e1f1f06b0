/* Setting up a position: the part of hexlint.h for an editor. The front end keeps the position's text, an event log, and
 * gives it with each request. Results are members of its open JSON object, which mean nothing after an error. */
#ifndef HEXLINT_SESSION_POSITION_H
#define HEXLINT_SESSION_POSITION_H

#include "archive/options/user_options.h"
#include "position/beginning.h"
#include "report/position/position_report.h"

/* These two give false after an error. */

/* Of a shipped game, of the first game file among some files, or with no name of the default game. */
bool hexlint_begin_empty_position(struct run_context *run, struct word_list names, struct buffer *text);

/* It starts zeroed. The caller frees the text, and the run's arena owns the list. */
struct begun_position {
    struct buffer text;
    struct companion_list companions;
    bool was_set_up; /* the game is a position that was saved, and so keeps no secret from whoever has it */
};

/* The request's only game as it stood after so many of its events; NULL for all. */
bool hexlint_begin_position_of_game(struct run_context *run, const struct check_request *request, const size_t *events,
                                    struct begun_position *result);

/* "games", the shipped ones on hexes, each with its "rulesets". */
void hexlint_list_position_games(struct run_context *run, struct json *json);

/* It keeps rule sets and the last replay from one request to the next, and takes the files that a position names for
 * unchanged. The caller closes it. NULL when memory runs out. */
struct position_session *hexlint_open_position(struct file_system system, const struct language *language);
void hexlint_close_position(struct position_session *session); /* which may be NULL */

struct position_request {
    const char *path; /* where the text is taken to lie */
    const char *text;
    bool is_only_map; /* which is painted for another use, and gets no play */
    struct position_view view;
    struct json *json;
    struct errors *errors;
};

/* Makes the change, if there is one, and judges. "text" is added if that is now another. */
void hexlint_judge_position(struct position_session *session, const struct position_request *request,
                            const struct edit *edit);

void hexlint_draw_position_ground(struct position_session *session, const struct position_request *request,
                                  struct word_list known);

/* For the view's unit. */
void hexlint_find_prospects(struct position_session *session, const struct position_request *request, const char *verb,
                            size_t most, struct prospect_search *search);

void hexlint_explain_position(struct position_session *session, const struct position_request *request,
                              const char *rule);

#endif
