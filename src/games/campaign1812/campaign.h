/* The state of a campaign, and the parts of the game that change it. The journal's arena owns all of it. Days are
 * counted from 1, and 0 is "never". The state follows the journal even where a rule is broken, so that one slip
 * gives one finding. */
#ifndef HEXLINT_GAMES_CAMPAIGN1812_CAMPAIGN_H
#define HEXLINT_GAMES_CAMPAIGN1812_CAMPAIGN_H

#include "games/campaign1812/verbs.h"
#include "games/model/event.h"
#include "games/model/things.h"

enum {
    NO_WAY = -1,
    WHOLE_SHARE = 10000000, /* 100%: fine enough for one man in the largest unit */
    SHARE_OF_PERCENT = WHOLE_SHARE / 100,
};

/* What a side cannot pass, by the place of each town and link. */
struct barriers {
    bool towns[LIMIT_THINGS], links[LIMIT_THINGS];
};

struct side {
    struct thing thing;
    struct barriers barriers;
    struct value army;
    bool emergency;
    int last_convoy_day;
    struct occasion allotment; /* its latest "consume" */
};

struct town {
    struct thing thing; /* its side is that of its base */
    bool fortified;
    bool has_point;
    struct drawn_point point;
    struct link **links;
    size_t link_count;

    int level;
    struct thing *operating_side; /* whose operating base it is while that side holds it */
    struct value working;
    bool is_doomed;     /* the base is gone this evening */
    int spoils;         /* the levels that a siege or a failed capture has left without an owner */
    doubt spoils_doubt; /* the town's estimate while there are any */
    struct occasion base_line;
    int search_day;
    uint32_t visitors; /* a bit for each side that has been in it */
    int siege_start;
    doubt siege_doubt; /* a besieger has moved, and may have broken off */

    struct thing *hospital_side;
    int hospital, hospital_at_dawn;
    int muster_day;
    bool has_mustered_early;
    int unmustered;              /* the men on a first of the month that has seen no muster yet */
    struct occasion month_start; /* that day */

    /* Of the latest "status": what it said, and by how much that was off. */
    bool said_working;
    int level_slip, hospital_slip;
};

struct link {
    struct thing thing;
    struct town *from, *to;
    int km;
    bool river;
    uint32_t cut_for; /* a bit for each side */
};

/* In a town; or `km` from it along a link. With no town, it is not known. */
struct spot {
    struct town *town;
    struct link *link;
    int km;
};

struct corps {
    struct thing thing;
    int step;
    struct value amount;
    bool has_consumption;
};

struct sector {
    struct thing thing;
    struct town **towns;
    size_t town_count;
    int forage_day;
};

struct battle {
    struct thing thing;
    struct spot spot;
    int day;
    uint32_t winners, losers; /* a bit for each side */
};

struct unit {
    struct thing thing;
    struct corps *corps;
    int kind, fate, fate_day;
    bool guard, cossack;
    struct value rank, scouting;

    struct spot spot, origin;     /* the origin is that of its latest move */
    int arrival_day;              /* of its latest move */
    int set_out_day;              /* the evening from which that day's moves count */
    int km_moved;                 /* since then */
    int earlier_km, earlier_days; /* the same of its moves before those */
    bool was_too_fast;            /* in those moves, so that more of them are no further slip */
    bool has_moved;               /* or has been given its first place */
    bool has_left;                /* the place where it came into play */
    bool was_attacked;            /* its latest deed was the enemy's choice */
    int deed, deed_day;           /* the latest event that took up its time */
    int deed_count;               /* of that day */
    int *passing_days;            /* by a town's place: when a move last took it there. NULL before any */

    struct value men;
    int attrition, losses; /* shares of WHOLE_SHARE */
    bool has_daily_losses; /* since the last stated total */
    int summed_losses;     /* before the latest "strength", by those; or -1 */
    doubt unsettled;       /* it has lost men that no stated percentage covers yet */

    struct value rations;
    struct value evening_supply;
    bool said_supplied;
    int supply_day; /* when that was said */
    int forage_day;

    struct unit *contact; /* the first enemy of its latest reconnaissance */
    int contact_day, contact_half;
    bool is_blocked; /* that was a draw, and it has done nothing since */
    int risk_day;    /* a general's reconnaissance that has had no wound test */
    int back_day;    /* of a wounded general */

    bool was_sent_to_base;    /* its destination had one of its side at the time */
    struct town *destination; /* of wounded */
    struct town *ordered_siege, *besieged;
    int order_day, throw_day;
};

/* What is worked out only when it is wanted, also by those who may not change the game. */
struct map_cache {
    int **distances; /* by a town's place, and then another's; a row may be NULL */
    int *open_row;   /* from `open_start`, past the barriers of `open_side` unless that is NULL */
    struct spot open_start;
    const struct side *open_side;
    struct drawn_point *points;
    double scale;
};

struct campaign {
    struct journal journal;
    int first_date, day;
    struct position day_at;
    struct map_cache *map_cache;
    struct town *subject_town; /* of the trigger */
    bool has_finding;          /* for the present event */
    doubt map_estimate, cut_estimate;
    doubt lack_of_place, lack_of_date, lack_of_result; /* for facts, which cannot make a doubt */
};

extern const struct vocabulary campaign_vocabulary;
extern const struct game_drawing campaign_game_drawing;
extern const struct fact campaign_state_facts[];

/* Applies the journal's present statement. False after an error. */
typedef bool campaign_handler(struct campaign *campaign);

/* Fires the present event's trigger. */
static inline void campaign_judge(struct campaign *campaign)
{
    if (!campaign->has_finding)
        journal_fire(&campaign->journal, campaign->journal.event.statement->verb->code);
}

/* roads.c */
campaign_handler campaign_add_town, campaign_add_link, campaign_add_sector, campaign_cut;
bool campaign_open_map_cache(struct campaign *campaign);
uint32_t campaign_side_bit(const struct thing *side);
struct town *campaign_far_end(const struct link *link, const struct town *town);
struct link *campaign_link_between(const struct town *from, const struct town *to); /* a road first; or NULL */
bool campaign_is_in(struct spot spot, const struct town *town);
bool campaign_is_beside(struct spot spot, const struct town *town); /* in it, or on one of its links */

/* By the shortest way, cut or not; or NO_WAY, also if a spot is not known. */
int campaign_km(const struct campaign *campaign, struct spot from, struct spot to);

/* The same, by a way that is open to the side. A barred town can be entered or left, but not passed. */
int campaign_open_km(const struct campaign *campaign, const struct side *side, struct spot from, struct spot to);

/* The spot so many km before the end of the shortest way, which must be at least as long. */
struct spot campaign_spot_short_of(const struct campaign *campaign, struct spot from, struct town *to, int km);

/* lines.c */
bool campaign_is_operating(const struct town *town);

/* Sets `working` of every town, and the barriers of every side. */
void campaign_trace_lines(struct campaign *campaign);

/* bases.c */
campaign_handler campaign_add_base, campaign_form_convoy, campaign_build, campaign_destroy, campaign_capture,
    campaign_search, campaign_status;
void campaign_open_bases(struct campaign *campaign);
void campaign_close_base_day(struct town *town);

/* The town is lost to the enemy, and the journal has yet to say what he gets of its base. */
void campaign_forfeit_base(struct campaign *campaign, struct town *town);

/* units.c */
campaign_handler campaign_add_unit, campaign_take_off;
bool campaign_is_division(const struct unit *unit);
bool campaign_needs_kind(struct campaign *campaign, const char *field, enum kind kind);
void campaign_put(struct campaign *campaign, struct unit *unit, struct spot spot);
void campaign_visit(const struct unit *unit, struct town *town);
void campaign_retire(struct campaign *campaign, struct unit *unit, enum fate fate);
void campaign_leave_siege(const struct campaign *campaign, struct unit *unit);

/* The town, which may be NULL; or the place that the event's "toward" and "km" give from it. False after an error. */
bool campaign_read_spot(struct journal *journal, struct town *town, struct spot *spot);

/* Sets up the unit that the event declares, and makes it the actor. */
struct unit *campaign_init_unit(struct campaign *campaign, enum kind kind, struct spot spot);

/* Judges the use of units that are gone, and of their time. */
void campaign_call_units(struct campaign *campaign);
void campaign_spend_time(struct campaign *campaign, struct unit *unit, int verb); /* of the actor */

/* marches.c. `campaign_bring` is the move that an event implies of its "unit", to its "town". */
campaign_handler campaign_move, campaign_bring;

/* strength.c */
campaign_handler campaign_set_strength, campaign_wear, campaign_state_strength, campaign_lose;
struct value campaign_present(const struct unit *unit);

/* supply.c */
campaign_handler campaign_forage, campaign_consume, campaign_supply, campaign_emergency;
void campaign_close_supply_day(struct campaign *campaign);

/* encounters.c */
campaign_handler campaign_recon, campaign_wound, campaign_sight, campaign_battle, campaign_guns, campaign_result;

/* sieges.c */
campaign_handler campaign_order, campaign_siege, campaign_garrison;
int campaign_siege_day(const struct campaign *campaign, const struct town *town); /* 0 if it is not besieged */

/* hospitals.c */
campaign_handler campaign_send_wounded, campaign_evacuate, campaign_admit, campaign_muster;
void campaign_lose_hospital(struct town *town, const struct thing *to_side);
void campaign_open_hospital_day(struct campaign *campaign);
void campaign_close_month(struct campaign *campaign);

/* days.c */
campaign_handler campaign_begin_day;
int campaign_turn_of(const void *game, const struct statement *statement);
int campaign_date(const struct campaign *campaign); /* of the present day, as the calendar counts */
void campaign_close_day(struct campaign *campaign);
void campaign_run_until(void *game, enum field_type type, int moment);
const struct message *campaign_name_day(const struct journal *journal, int day, struct arena *arena);

/* position.c */
void campaign_list(struct campaign *campaign);

/* layout.c: fills in the map cache's points and scale, once. False when memory runs out. */
bool campaign_lay_out(const struct campaign *campaign);

#endif
