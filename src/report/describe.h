/* What several formats say of a game. Each result is owned by the outcome's arena, or else by the one that is given,
 * and is NULL when that fails. */
#ifndef HEXLINT_REPORT_DESCRIBE_H
#define HEXLINT_REPORT_DESCRIBE_H

#include "report/report.h"
#include "rules/judge/trace.h"

/* describe_findings.c */

/* "turn 5, French" */
const struct message *describe_moment(const struct finding *finding, struct arena *arena);

/* ", Caissons at 17,13" */
const struct message *describe_culprit(const struct finding *finding, struct arena *arena);

/* "2 blocked-retreat: turn 5, French, 1/46e Ligne at 17,13" */
const struct message *describe_heading(const struct finding *finding, struct arena *arena);

/* " Dismissed (the board, 2026-03-01): the reason"; NULL for NULL. */
const struct message *describe_ruling(const struct ruling *ruling, struct arena *arena);

/* Verdict, heading and message, and the ruling or the baseline if either bears on the finding. With `names_game`, also
 * which game it is of, if it stands in another file. */
const struct message *describe_in_full(const struct outcome *outcome, size_t index, bool names_game);

/* "file:line: message" */
const struct message *describe_at(struct position at, const struct message *message, struct arena *arena);

/* "as the record asks"; NULL if the user chose the rule set. It is static. */
const struct message *describe_origin(const struct outcome *outcome);

/* describe_coverage.c */

/* Why the game cannot be passed, and what would complete the check. */
const struct message *describe_gap(const struct outcome *outcome, const struct gap *gap);

/* The same after the word "incomplete", for a format that has no place of its own for that. */
const struct message *describe_incomplete(const struct outcome *outcome, const struct gap *gap);

/* Where to show it: in the game's record if it has a place there, else on the game as a whole. */
struct position gap_position(const struct outcome *outcome, const struct gap *gap);

/* "the 9 rules that a save can show" */
const struct message *describe_checked_rules(const struct outcome *outcome);

/* "Checked: the 9 rules that a save can show." NULL if all rules ran, or none. */
const struct message *describe_checked(const struct outcome *outcome);

bool unchecked_have_same_reason(const struct unchecked *left, const struct unchecked *right);

/* How many unchecked rules share the reason of this one; 0 unless it is the first of them. */
size_t unchecked_group_size(const struct judgement *judgement, size_t index);

/* For the first rule of such a group: "Unchecked (the reason):", and the titles of them all. */
const struct message *describe_unchecked_reason(const struct outcome *outcome, size_t index);
const struct message *describe_unchecked_titles(const struct outcome *outcome, size_t index);

/* All that keeps a "clean" from being the whole truth: the scope, the notes and the unchecked rules, after `first`.
 * NULL if there is nothing. */
const struct message *describe_reservations(const struct outcome *outcome, const struct message *first);

/* describe_complaint.c */

/* "Not met". It is static. */
const struct message *describe_part_state(enum part_state state);

/* For a complaint whose trace has a finding that the report lacks. It is static. */
const struct message *describe_unreported_case(void);

/* What a board should know before it takes a complaint for groundless. `complaint` is the finding that stands for it. They name
 * files and other units. */
struct message_list describe_complaint_cautions(const struct outcome *outcome, const struct finding *complaint,
                                                const struct rule_trace *trace);

/* describe_answer.c */

/* That nothing was found, or what to look at before mailing. NULL unless the game was judged from one side's view. */
const struct message *describe_answer(const struct outcome *outcome);

/* The breaches that the scenario starts with; NULL if there are none. */
const struct message *describe_inherited(const struct outcome *outcome);

#endif
