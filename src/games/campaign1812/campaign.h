/* The state of a campaign, and the parts of the game that change it. The journal's arena owns all of it. Days are
 * counted from 1. The state follows the journal even where a rule is broken, so that one slip
 * gives one finding. */
#ifndef HEXLINT_GAMES_CAMPAIGN1812_CAMPAIGN_H
#define HEXLINT_GAMES_CAMPAIGN1812_CAMPAIGN_H

#include "games/campaign1812/attributes.h"
#include "games/campaign1812/verbs.h"
#include "games/model/attributes.h"
#include "games/model/effects.h"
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

/* How many of a side's units in play are in each town, or on each link. */
struct census {
    struct head_count {
        uint16_t divisions, garrisons;
    } towns[LIMIT_THINGS], links[LIMIT_THINGS];
    uint16_t besiegers[LIMIT_THINGS]; /* of each town */
};

struct side {
    struct thing thing;
    struct barriers barriers;
    struct census census;
    struct occasion allotment; /* its latest "consume" */
};

struct town {
    struct thing thing; /* its side is that of its base */
    bool has_point;
    struct drawn_point point;
    struct link **links;
    size_t link_count;

    doubt spoils_doubt; /* the town's estimate while it has spoils */
    doubt siege_doubt;  /* a besieger has moved, and may have broken off */
    uint32_t visitors;  /* a bit for each side that has been in it */
    struct occasion base_line;
    struct occasion month_start; /* the latest day of muster */
};

struct link {
    struct thing thing;
    struct town *ends[2]; /* its "from" and "to", for the search of ways */
    uint32_t cut_for;     /* a bit for each side */
};

/* In a town; or `km` from it along a link. With no town, it is not known. */
struct spot {
    struct town *town;
    struct link *link;
    int km;
};

struct sector {
    struct thing thing;
    struct town **towns;
    size_t town_count;
};

struct battle {
    struct thing thing;
    struct spot spot;
    uint32_t winners, losers; /* a bit for each side */
};

struct unit {
    struct thing thing;
    struct spot spot, origin; /* the origin is that of its latest move */
    int *passing_days;        /* by a town's place: when a move last took it there. NULL before any */
    doubt unsettled;          /* it has lost men that no stated percentage covers yet */

    const struct unit *asked_before; /* about its supply, in the same town and on the same evening */
};

/* What is known of the ways from the latest spot that was asked about, for one side and one town. */
struct outlook {
    struct spot start;
    uint32_t barrier_changes, train_changes; /* when the next two were made; 0 if they are not */
    int *open_row;                           /* by a town's place, past the side's barriers */
    struct train_distance *trains;
    size_t train_count, train_capacity;
};

/* What is worked out only when it is wanted, also by those who may not change the game. */
struct map_cache {
    int **distances;                       /* by a town's place, and then another's; a row may be NULL */
    struct outlook *outlooks[LIMIT_SIDES]; /* by a town's place; NULL until one is wanted */
    struct side_trains {
        uint32_t changes; /* when they were listed; 0 if they are not */
        uint16_t places[LIMIT_THINGS];
        size_t count;
    } trains[LIMIT_SIDES];
    struct drawn_point *points;
    double scale;
};

/* A block of the store, so that rules notice a change to any spot or barrier. Both count from 1. */
struct map_changes {
    uint32_t of_trains, of_barriers;
};

struct campaign {
    struct journal journal;

    struct position day_at;
    struct map_cache *map_cache;
    struct block *map_changes;
    uint32_t census_changes; /* of the attributes that the sides' censuses rest on, when they were taken */

    bool has_finding; /* for the present event */
    doubt map_estimate, cut_estimate;
    doubt lack_of_place, lack_of_date, lack_of_result; /* for facts, which cannot make a doubt */
};

extern const struct fact campaign_facts[];
extern const char *const campaign_asked_names[];
extern const struct game_drawing campaign_game_drawing;

static inline int campaign_day(const struct campaign *campaign)
{
    return get_number(campaign, GAME_DAY);
}

/* Applies the journal's present statement. False after an error. */
typedef bool campaign_handler(struct campaign *campaign);

/* Fires the present event's trigger. */
static inline void campaign_judge(struct campaign *campaign)
{
    if (!campaign->has_finding)
        effects_judge(&campaign->journal);
}

/* roads.c */
campaign_handler campaign_add_town, campaign_add_link, campaign_add_sector, campaign_cut;
bool campaign_open_map_cache(struct campaign *campaign);
uint32_t campaign_side_bit(const struct thing *side);
struct town *campaign_far_end(const struct link *link, const struct town *town);
struct link *campaign_link_between(const struct town *from, const struct town *to); /* a road first; or NULL */
bool campaign_is_in(struct spot spot, const struct town *town);
bool campaign_is_beside(struct spot spot, const struct town *town); /* in it, or on one of its links */

/* NULL when memory runs out. The spot is known. */
struct outlook *campaign_outlook(const struct campaign *campaign, const struct thing *side, struct spot start);

/* By the shortest way, cut or not; or NO_WAY, also if a spot is not known. */
int campaign_km(const struct campaign *campaign, struct spot from, struct spot to);

/* The same, by a way that is open to the side. A barred town can be entered or left, but not passed. */
int campaign_open_km(const struct campaign *campaign, const struct side *side, struct spot from, struct spot to);

/* The spot so many km before the end of the shortest way, which must be at least as long. */
struct spot campaign_spot_short_of(const struct campaign *campaign, struct spot from, struct town *to, int km);

/* lines.c */
bool campaign_is_operating(const struct town *town);

/* Adds a unit to its side's census, or with -1 takes it out: before and after its spot changes. */
void campaign_count_unit(const struct campaign *campaign, const struct unit *unit, int change);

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
campaign_handler campaign_consume;
void campaign_close_supply_day(struct campaign *campaign);

/* trains.c: facts */
fact_function campaign_trains, campaign_trains_within;

/* encounters.c */
campaign_handler campaign_recon, campaign_wound, campaign_sight, campaign_battle, campaign_guns, campaign_result;

/* sieges.c */
campaign_handler campaign_siege, campaign_garrison;
int campaign_siege_day(const struct campaign *campaign, const struct town *town); /* 0 if it is not besieged */

/* hospitals.c */
campaign_handler campaign_send_wounded, campaign_evacuate, campaign_admit, campaign_muster;
void campaign_lose_hospital(struct town *town, const struct thing *to_side);
void campaign_open_hospital_day(struct campaign *campaign);
void campaign_close_month(struct campaign *campaign);

/* days.c */
campaign_handler campaign_begin_day;
bool campaign_stops_before(void *game, const struct statement *statement, struct last_moment last);
int campaign_date(const struct campaign *campaign); /* of the present day, as the calendar counts */
void campaign_close_day(struct campaign *campaign);

const struct message *campaign_name_day(const struct journal *journal, int day, struct arena *arena);

/* position.c */
void campaign_list(struct campaign *campaign);

/* layout.c: fills in the map cache's points and scale, once. False when memory runs out. */
bool campaign_lay_out(const struct campaign *campaign);

#endif
