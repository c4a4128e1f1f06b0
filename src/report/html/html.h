/* The parts of "check --format html". Only the html_*.c files include this. */
#ifndef HEXLINT_REPORT_HTML_HTML_H
#define HEXLINT_REPORT_HTML_HTML_H

#include "report/html/html_text.h"
#include "report/report.h"
#include "report/svg/svg_parts.h"

/* One file that is being written. */
struct html {
    struct buffer *out;
    const struct language *language;
    struct arena *scratch;
};

/* html_frame.c */

/* From the doctype to the warning, which may be NULL; and from the script of that name to the end. */
void html_begin(const struct html *html, const char *title, const struct message *warning);
void html_end(const struct html *html, const char *script);

/* Every page has this within its first bytes. */
extern const char html_generator[];
enum { HTML_HEAD_BYTES = 512 };

/* Adds markup in which English words in braces are translated. */
void html_add_markup(const struct html *html, const char *markup);

/* `text`, escaped, between two pieces of such markup. Nothing at all if it is NULL. */
void html_add_between(const struct html *html, const char *before, const char *text, const char *after);

void html_add_count(const struct html *html, size_t count, const char *singular, const char *plural);

/* NULL is the record itself. */
const char *html_side_name(const struct html *html, const char *side);

void html_add_position(const struct html *html, struct position at);
void html_add_notices(const struct html *html, const struct run_summary *run);

/* html_tally.c */

/* A finding counts by its verdict until the board has ruled on it. */
enum { COLUMN_UPHELD = VERDICT_COUNT, COLUMN_SET_ASIDE, TALLY_COLUMNS };

struct html_tally {
    size_t counts[TALLY_COLUMNS];
};

/* NULL if it counts against no side. */
const char *html_blamed_side(const struct finding *finding);
const struct ruling *html_ruling(const struct outcome *outcome, size_t finding);
int html_column(const struct outcome *outcome, size_t finding);
bool html_has_rulings(const struct html_tally *tally);
void html_add_tally_heads(const struct html *html, bool has_rulings);
void html_add_tally_cells(const struct html *html, const struct html_tally *tally, bool has_rulings);

/* The sides of a game, each with its player and its findings. The record's own findings have a party
 * with no side. The scratch arena owns them. */
struct html_party {
    struct participant who;
    struct html_tally tally;
};

struct html_parties {
    struct html_party *members;
    size_t count;
    struct html_tally total;
};

struct html_parties html_parties(const struct outcome *outcome, struct arena *scratch);

/* A game's state, such as "Clean". NULL when the arena fails. */
const char *html_status(const struct language *language, const struct outcome *outcome, struct arena *arena);

/* html_game.c: a page, with room for notices between the two. `index` leads back to an archive's index; it and the
 * warning may be NULL. */
void html_begin_game(const struct html *html, const struct outcome *outcome, const struct message *warning,
                     const char *index);
void html_end_game(const struct html *html);

/* html_findings.c */
void html_add_findings(const struct html *html, const struct outcome *outcome);
void html_add_paragraphs(const struct html *html, const struct judgement *judgement);

/* html_map.c: the map with its controls and key; and all that the script needs to play the animation. */
void html_add_map(const struct html *html, const struct judgement *judgement);
void html_add_animation(const struct html *html, const struct animation *animation);

/* html_index.c. It starts zeroed, and what it keeps goes to `arena`. */
struct html_index {
    struct index_game *games;
    size_t game_count;
    struct index_player *players;
    size_t player_count;
    struct table player_places;
    struct html_tally total;
    const struct message *warning; /* of the first game that has one */
};

/* `link` leads to the game's page, and may be NULL. */
void html_index_add(struct html_index *index, const struct language *language, const struct outcome *outcome,
                    const char *link, struct arena *arena);
void html_write_index(const struct html *html, struct html_index *index, const struct report *report);

#endif
