/* The state of a trench assault. The journal's arena owns all of it.
 *
 * The record is played twice. While it is read, nothing is dealt or judged, for only its last line tells whether
 * the deal may be opened; so no error can give the deal away. Then it is played again for the rules and the
 * pictures. A deal that stays sealed is unknown to both. */
#ifndef HEXLINT_GAMES_TRENCH_ASSAULT_H
#define HEXLINT_GAMES_TRENCH_ASSAULT_H

#include "games/model/event.h"
#include "games/model/things.h"
#include "games/trench/generator.h"
#include "games/trench/verbs.h"

/* Beside the bits of the events: a fact that comes from the deal. */
enum { NEEDS_DEAL = 1 << 30 };

/* Where a unit stands, or when it comes. Each counts from 1, the line too; 0 is not known. */
struct post {
    int sector, line, strength, entry;
};

/* Here and below, a member that ends in "_in" is a period, or 0 for never. */
struct unit_play {
    struct post shown; /* as its lines of play have it */
    enum progress progress;
    struct value distance; /* of an attacker from the first line */
    int measured_in;
    bool placed, ever_placed, entered, eliminated;
    int shots;
    int breaches_at_shot; /* how many sectors had been crossed at its last */
    int fired_in, silenced_in, retired_in;
    enum morale_outcome retreat;
    bool awaits_judgement; /* of its placing, which the lines that follow may justify */
    struct occasion placing;
};

struct unit {
    struct thing thing;
    int arm, quality;
    bool direct;
    bool defends;
    int dealt_number;   /* among the units that take part in the deal, from 1; else 0 */
    struct post stated; /* in the roster */
    struct post dealt;
    doubt estimate_in_roster;
    struct value unknown_sector, unknown_line, unknown_strength, unknown_entry, unknown_distance, unknown_die;
    struct unit_play play;
};

/* A shelling or crossing, and what the player's own test made of it. */
struct shock {
    int felt_in;
    enum morale_outcome result;
};

struct sector_play {
    int attacked_in, crossed_in, bombarded_in;
    int breach_number;  /* among the sectors that have been crossed, from 1; else 0 */
    struct value range; /* of the last bombardment; it may be unknown */
    struct shock crossing, shelling[DEALT_LINES];
};

struct sector {
    struct thing thing;
    int number;
    struct sector *on_left, *on_right;
    struct sector_play play;
};

struct assault_play {
    int period;
    struct position period_at;
    bool has_resumed; /* the period has had an event that is no placing */
    int first_reach, first_crossing;
    int breaches; /* sectors whose wire has been crossed */
    int solo_phases;
    int new_sectors, new_crossings; /* since the last solo phase */
    bool unanswered;                /* no line of the defence follows the latest of those in this period */
    bool has_mode;
    int mode, mode_die;
    bool play_went_on; /* while a placing is judged */
    bool is_over;
};

struct deal {
    bool is_stated;
    struct position at;
    uint64_t seed;
    const char *seal; /* as the record has it; may be NULL */
    char true_seal[SEAL_DIGITS + 1];
    bool seal_fits;
    bool is_open; /* facts may tell it */
};

struct assault {
    struct journal journal;
    struct thing *defender;
    int dealt_count;
    struct deal deal;
    struct assault_play play;
    struct value unknown_mode_die, unknown_range;
    bool is_for_umpire;
    bool is_judging; /* this is the second time through */
    struct statement *history;
    size_t history_count;
};

/* roster.c. These give false after an error. */
bool trench_set_up(struct assault *assault, int verb);

/* Of the statement that is being applied: whether a number, if it is stated, is from 1 to `most`. */
bool trench_check_number(struct assault *assault, const char *field, int most);
bool trench_check_sector(struct assault *assault);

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
const struct statement *trench_begin_second_pass(void *game, size_t *count); /* the game kind's `rewind` */
void trench_end_second_pass(struct assault *assault);

/* listing.c */
void trench_list(struct assault *assault);
const char *trench_status(const struct journal *journal, const struct unit *unit);

extern const struct vocabulary trench_vocabulary;
extern const struct game_drawing trench_game_drawing;

#endif
