/* A position that is being set up, as the page shows it: members of a JSON object, with all words and drawings ready.
 * web/script/position/types.js describes them. */
#ifndef HEXLINT_REPORT_POSITION_POSITION_REPORT_H
#define HEXLINT_REPORT_POSITION_POSITION_REPORT_H

#include "position/prospects.h"
#include "position/unset_facts.h"
#include "report/json.h"

/* What the user looks at. */
struct position_view {
    const char *unit;    /* the id of the chosen one, or NULL */
    size_t line;         /* the last of the play that is on show; NO_LINE for all */
    const char *finding; /* the key of the one whose cause is drawn; "" for the gravest, or NULL */
};

struct position_report {
    struct json *json;
    struct arena *scratch;
    const struct draft_game *game;
    struct position_view view;
    bool is_only_map; /* and so can hold no event */
};

/* The game is at the end of the set-up. */
void position_add_unit_form(const struct position_report *report);

/* The game has ended, for these. */
void position_add_palette(const struct position_report *report);
void position_add_verdict(const struct position_report *report);
void position_add_picture(const struct position_report *report);
void position_add_play(const struct position_report *report);

/* Of a game that was judged with a trace for a complaint. */
void position_add_explanation(const struct position_report *report);

/* The game is at the end of its play, for these. The ground comes in tiles, and those with `known` keys come empty. */
void position_add_ground(const struct position_report *report, struct word_list known);
void position_add_prospects(const struct position_report *report, struct prospects prospects);

#endif
