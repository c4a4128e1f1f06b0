/* How the user wants games read and judged. A hexlint.conf can set most of this too. */
#ifndef HEXLINT_ARCHIVE_OPTIONS_USER_OPTIONS_H
#define HEXLINT_ARCHIVE_OPTIONS_USER_OPTIONS_H

#include "archive/run_context.h"
#include "replay/replay.h"

/* What is zero was not given. The texts outlive the work that is done with them. */
struct user_options {
    /* For reading. */
    const char *side; /* whose view is wanted */
    bool is_for_umpire;
    int sight; /* in hexes, with a side */
    const char *game_folder;
    const char *profile, *dialect, *mapping; /* each a shipped name or a file */
    const char *setup;
    const char *encoding;
    struct word_list modules;
    struct word_list terrains, kept_terrains; /* as in struct vassal_options */
    bool lists_unmatched;

    /* For judging. */
    const char *ruleset;             /* a shipped name or a file */
    struct word_list settings;       /* NAME=VALUE */
    struct word_list select, ignore; /* each may name several rules, with commas */

    /* Only for a check or a decision. */
    struct word_list players; /* SIDE=NAME; each may name several, with commas */
    const char *rulings;
    const char *config; /* the one file to use in place of any hexlint.conf */
    bool uses_no_config;
    bool has_no_own_config; /* one in the current folder, too, came with the games */
    bool uses_all_rules;    /* whatever a hexlint.conf selects or ignores */
    bool has_turns;
    struct turn_range turns;
    bool has_failing_verdict;
    enum verdict failing_verdict;
    bool looks_ahead;
    bool is_trusting; /* of the terms that came with the games */
};

/* Which games are to be checked, and how. What is zero was not asked for. It outlives the check. */
struct check_request {
    struct user_options options;
    struct word_list paths;    /* games, folders and ZIP archives; "-" is the standard input */
    struct word_list lists;    /* files with one more path in each line */
    struct word_list excluded; /* patterns */
    bool is_series;            /* the paths are the files of one game */
    const char *copies;        /* for one save: the folder in which it is kept, and its earlier ones were */
    const char *baseline;      /* to read */
    const char *new_baseline;  /* to write */
    bool wants_statistics;
};

/* These two give false after an error. The errors' arena owns the result. With `may_get_side`, a hexlint.conf may yet
 * name the side that other options need. */
bool user_input_options(struct files *files, struct game_source *games, const struct user_options *options,
                        bool may_get_side, struct input_options *input, struct errors *errors);
bool user_rule_choices(const struct user_options *options, struct rule_choices *choices, struct errors *errors);

/* A shipped set may be named in any language, unless a file has that name. */
const char *user_ruleset_name(struct files *files, struct arena *arena, const char *typed);

/* Without a name, the default kind of game's set. NULL after an error. */
const struct ruleset *user_ruleset(struct ruleset_cache *rulesets, const char *typed, struct errors *errors);

/* What must head the output if it is for the umpire; else NULL. */
const struct message *umpire_warning(bool is_for_umpire);

#endif
