/* The state of a trench assault. The journal's arena owns all of it.
 *
 * The record is played twice. While it is read, nothing is dealt or judged, for only its last line tells whether
 * the deal may be opened; so no error can give the deal away. Then it is played again for the rules and the
 * pictures. A deal that stays sealed is unknown to both. */
#ifndef HEXLINT_GAMES_TRENCH_ASSAULT_H
#define HEXLINT_GAMES_TRENCH_ASSAULT_H

#include "games/model/attributes.h"
#include "games/model/effects.h"
#include "games/model/event.h"
#include "games/model/things.h"
#include "games/trench/attributes.h"
#include "games/trench/generator.h"
#include "games/trench/verbs.h"

/* Beside the bits of the events: a fact that comes from the deal. */
enum { NEEDS_DEAL = 1 << VERB_DEAL };

/* Where a unit stands, or when it comes. Each counts from 1, the line too; 0 is not known. */
struct post {
    int sector, line, strength, entry;
};

struct unit {
    struct thing thing;
    struct post stated; /* in the roster */
    struct post dealt;
    struct occasion placing; /* while that awaits judgement */
    struct value unknown_sector, unknown_line, unknown_strength, unknown_entry, unknown_distance, unknown_die;
};

/* A shelling or crossing, and what the player's own test made of it. */
struct shock {
    int felt_in; /* a period, or 0 for never */
    enum morale_outcome result;
};

struct sector {
    struct thing thing;
    struct shock crossing, shelling[DEALT_LINES];
};

struct deal {
    bool is_stated;
    struct position at;
    uint64_t seed;
    const char *seal; /* as the record has it; may be NULL */
    char true_seal[SEAL_DIGITS + 1];
};

struct assault {
    struct journal journal;
    struct deal deal;
    struct position period_at;
    struct value unknown_mode_die, unknown_range;
    bool is_for_umpire;

    struct statement *history;
    size_t history_count;
    struct set_up_thing *set_up; /* all things as they were before play */
    size_t set_up_count;
};

static inline int trench_period(const struct assault *assault)
{
    return get_number(assault, GAME_PERIOD);
}

static inline bool trench_is_open(const struct assault *assault)
{
    return get_truth(assault, GAME_DEAL_IS_OPEN);
}

/* roster.c. These give false after an error. */
bool trench_set_up(struct assault *assault, int verb);

/* Of the statement that is being applied: whether a number, if it is stated, is from 1 to `most`. */
bool trench_check_number(struct assault *assault, const char *field, int most);
bool trench_check_sector(struct assault *assault);

bool trench_is_on_table(const struct unit *unit);    /* by its arm */
bool trench_holds_position(const struct unit *unit); /* a defender that may come on the table */
int trench_sector_count(const struct assault *assault);
struct sector *trench_sector(const struct assault *assault, int number); /* NULL if there is none */
bool trench_is_sealed(const struct assault *assault);

/* All that may be told of where the unit is now. */
struct post trench_post(const struct assault *assault, const struct unit *unit);

/* validation.c: whether a line of play makes sense, by what the record has shown. */
bool trench_validate(struct assault *assault, int verb);

/* play.c: applies a valid line of play. */
void trench_play(struct assault *assault, int verb);
void trench_judge_placings(struct assault *assault, bool play_went_on);

/* deal.c: deals by the rule set's odds and compares the seal, but opens nothing. False after an error. */
bool trench_deal(struct assault *assault);

/* second_pass.c */
bool trench_keep(struct assault *assault, const struct statement *statement);
/* Notes the attributes of the things that are new since the last call, to which the second pass goes back. */
void trench_note_set_up(struct assault *assault);
void trench_play_again(struct assault *assault);

/* listing.c */
void trench_list(struct assault *assault);
const char *trench_status(const struct journal *journal, const struct unit *unit);

extern const struct fact trench_facts[];
extern const char *const trench_asked_names[];
extern const struct game_drawing trench_game_drawing;

#endif
