/* All that a report says of one game. */
#ifndef HEXLINT_REPLAY_OUTCOME_H
#define HEXLINT_REPLAY_OUTCOME_H

#include "replay/gap.h"
#include "rules/judge/choices.h"

enum ruleset_origin { RULESET_FROM_USER, RULESET_FROM_RECORD, RULESET_BY_DEFAULT };

enum record_form { RECORD_OF_EVENTS, RECORD_SCENARIO, RECORD_SAVE, RECORD_SAVES, RECORD_FORMS };

enum decision { DECISION_UPHELD, DECISION_SETTLED, DECISION_DISMISSED, DECISION_WAIVED, DECISION_COUNT };

/* Indexed by decision; NULL-terminated. */
extern const char *const decision_names[];

/* That a unit broke a rule in a turn, as a player says. */
struct complaint {
    const char *rule; /* NULL if there is no complaint */
    const char *unit;
    int turn;
    const char *name, *side;         /* of the unit; each may be NULL */
    const struct message *turn_name; /* as in a finding; it is not stored */
};

/* What the board decided about one finding, or about a complaint that gave none. */
struct ruling {
    const char *fingerprint;
    enum decision decision;
    const char *by;
    const char *why;
    const char *date;    /* may be NULL */
    const char *game;    /* the path of the game that it was made for; may be NULL */
    const char *players; /* of that game; may be NULL */
    const char *finding; /* a reminder for people; may be NULL */
    struct position at;
    struct complaint complaint;
};

/* What the run knows of a finding, beyond what its rule found. */
struct standing {
    const char *fingerprint; /* 16 hexadecimal digits; unique within the game */
    const char
        *dated_fingerprint;      /* of an inherited finding, by its own turn, as stored files may have it; else NULL */
    const struct ruling *ruling; /* or NULL */
    bool is_in_baseline;
    bool was_reported; /* by a watch, for the save before */
    bool fails;        /* it makes the run fail */
};

struct participant {
    const char *side;
    const char *player; /* may be NULL */
};

/* What the game gives without the terms that came with it. Only the verdicts, rules and turns may be read. */
struct strict_replay {
    struct judgement judgement;
    struct standing *standings;
    int failing_verdict;
    struct strict_replay *next;
};

/* The errors' arena owns it. Its findings also point into their rule set. */
struct outcome {
    const char *path;
    const char *encoding;          /* that was given for it, or NULL */
    const char *title;             /* may be NULL */
    const char *game, *game_about; /* the name of its game file, and what kind of game that is; either may be NULL */
    const char *ruleset;           /* its name; NULL if the game could not be judged at all */
    const char *ruleset_file;      /* NULL if the set is shipped */
    const struct ruleset *rules;   /* the set itself, if it has a name */
    enum ruleset_origin ruleset_origin;
    bool is_ruleset_partial;
    enum record_form form;
    const struct message *scope; /* what the record leaves out on purpose, or NULL */
    struct message_list notes;   /* on gaps, files that were left out, and the fog of war */
    size_t events;
    struct judgement judgement;
    const struct errors *errors;
    struct files *files; /* in which its paths lie */
    struct game_source *games;
    size_t unmatched_lines; /* of free text, that fit no pattern */
    struct word_list parts; /* of a series: its saves, logs or sheets, but not its scenario */
    const char *own_path;   /* if `path` is a scenario, which other games share: the first save, or its folder */
    struct gap *gaps;
    size_t gap_count;
    struct term_of_game *terms;
    size_t term_count;
    struct participant *participants; /* the sides, in the record's order */
    size_t participant_count;

    /* Only "check" fills these. */
    struct standing *standings;    /* one for each finding, in their order */
    const struct message *warning; /* set if this game was opened for the umpire */
    struct strict_replay *strict_replays;
    struct hidden_finding *hidden;
    size_t hidden_count;
    const char *viewer; /* the side whose view it is, or NULL */
    bool is_repeated;   /* a watch has told before what was not checked */
    bool is_narrowed;   /* by the user or a hexlint.conf, to some of the rules */
    bool are_errors_in_baseline;
    bool are_players_submitted; /* a hexlint.conf that came with the game names one */
    bool is_ruleset_configured; /* the user's choice came from a hexlint.conf */
};

/* The finding's verdict, or a violation if it was upheld. */
enum verdict outcome_ruled_verdict(const struct outcome *outcome, size_t finding);

/* Whether the scenario starts with it, and no ruling has upheld it all the same. */
bool outcome_is_inherited(const struct outcome *outcome, size_t finding);

/* Whether it is grave enough to fail, and is neither inherited nor set aside, whatever the baseline says. */
bool outcome_would_fail(const struct outcome *outcome, size_t finding, int failing_verdict);

void outcome_add_gap(struct outcome *outcome, struct gap gap);

/* Adds copies of what the report must say. NULL adds nothing. */
void outcome_add_note(struct outcome *outcome, const struct message *note);
void outcome_add_notes(struct outcome *outcome, struct message_list notes);

/* Nothing fails it, and yet it cannot be passed. The standings must be complete. */
bool outcome_is_incomplete(const struct outcome *outcome);

/* Whether it has a gap that the baseline does not know. */
bool outcome_has_new_gap(const struct outcome *outcome);

/* `word` outlives the outcome. */
void outcome_note_term(struct outcome *outcome, const char *word, struct position at);

/* Whether it was settled, dismissed or waived. */
bool standing_is_set_aside(const struct standing *standing);

/* Whether its finding only stands for a complaint. */
bool standing_is_of_complaint(const struct standing *standing);

/* In any letter case; or NULL. */
struct participant *outcome_find_side(const struct outcome *outcome, const char *side);

/* Unless it has that side already. The texts are copied, and `player` may be NULL. */
void outcome_add_side(struct outcome *outcome, const char *side, const char *player);

/* Gives a side its player, in place of the record's. False if the game has no such side. */
bool outcome_name_player(struct outcome *outcome, struct participant named);

/* NULL if it counts against no side. */
const char *finding_blamed_side(const struct finding *finding);

bool finding_lasts_into(const struct finding *finding, int turn);
bool finding_names_unit(const struct finding *finding, const char *id); /* at fault or not */

#endif
