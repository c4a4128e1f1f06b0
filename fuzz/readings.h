/* The ways in which an input is read. Each calls one reader, on files in memory. */
#ifndef HEXLINT_FUZZ_READINGS_H
#define HEXLINT_FUZZ_READINGS_H

#include "replay/replay.h"

struct attempt {
    const char *path;
    struct input_options input;
    struct ruleset_cache *rulesets; /* lasts from one input to the next */
    struct errors *errors;
    bool is_written_wrongly; /* set if what was written from the input cannot be read again */
};

/* Any kind of record. */
void read_into_game(struct attempt *attempt); /* no rule runs */
void read_and_rewrite_as_log(struct attempt *attempt);
void read_and_rewrite_as_xml(struct attempt *attempt);
void read_as_listing(struct attempt *attempt);

/* Merges all files of the folder. */
void read_sheets(struct attempt *attempt);

void read_game_file(struct attempt *attempt); /* and plays its starter */
void read_profile(struct attempt *attempt);
void read_vassal_commands(struct attempt *attempt);
void read_vassal_metadata(struct attempt *attempt);
void read_mapping(struct attempt *attempt); /* for the module of the options */
void read_module(struct attempt *attempt);
void read_picture(struct attempt *attempt); /* images/box.png of a module */
void read_module_for_draft(struct attempt *attempt);
void read_dialect(struct attempt *attempt);
void read_dialect_and_examples(struct attempt *attempt);

/* Without the base sets of the game, which would take a hundred times as long. */
void read_ruleset(struct attempt *attempt);
void read_ruleset_and_examples(struct attempt *attempt);

/* `path` is a game, whose hexlint.conf is read. */
void read_config(struct attempt *attempt);
void read_rulings(struct attempt *attempt);
void read_baseline(struct attempt *attempt);
void read_list_of_paths(struct attempt *attempt);

/* To the end of its text: the one game in a ZIP or gzip file, and each file of a ZIP archive. */
void read_packed_game(struct attempt *attempt);
void read_packed_folder(struct attempt *attempt);

#endif
