/* The parts of "check --format html". Only src/report includes this. */
#ifndef HEXLINT_REPORT_HTML_HTML_H
#define HEXLINT_REPORT_HTML_HTML_H

#include "report/describe.h"
#include "report/html/html_text.h"
#include "report/svg/svg_parts.h"
#include "rules/explain/citations.h"

/* One file that is being written. */
struct html {
    struct buffer *out;
    const struct language *language;
    struct arena *scratch;
};

/* html_frame.c */

struct html_head {
    const struct message *title;
    const char *style; /* the name of an asset */
    bool is_report;    /* so it names hexlint as its maker, and may run a script */
};

/* From the doctype to the opening of the body. */
void html_add_head(const struct html *html, struct html_head head);

/* From the doctype to the warning, which may be NULL; and from the script of that name to the end. */
void html_begin(const struct html *html, const struct message *title, const struct message *warning);
void html_end(const struct html *html, const char *script);

/* Every page has this within its first bytes. */
extern const char html_generator[];
enum { HTML_HEAD_BYTES = 512 };

/* `text` between two pieces of markup. Nothing at all if it is NULL. */
void html_add_between(const struct html *html, const char *before, const char *text, const char *after);

/* NULL is the record itself. */
const char *html_side_name(const struct html *html, const char *side);

void html_add_position(const struct html *html, struct position at);

/* An error or a notice, within an element. */
void html_add_remark(const struct html *html, struct position at, const struct message *message);
void html_add_notices(const struct html *html, const struct run_summary *run);

/* By a finding's status: its name for styles and scripts, and the marked words for one finding and for a column. */
extern const struct html_status_words {
    const char *name, *label, *head;
} html_statuses[FINDING_STATUSES];

/* The head is shown beside the number where the table has no room for columns. */
void html_add_count_cell(const struct html *html, const struct message *head, size_t count);

/* These end their row. "Set aside" has a column only if the `total` has some. A NULL tally gives empty cells. */
void html_add_tally_heads(const struct html *html, const struct tally *total);
void html_add_tally_cells(const struct html *html, const struct tally *tally, const struct tally *total);

/* A game's state, such as "Clean". The outcome's arena owns it. */
const struct message *html_status(const struct outcome *outcome);

/* html_script.c: a module of data/report/script, after all that it imports. */
void html_add_script(const struct html *html, const char *name);

/* html_game.c: a page, with room for notices between the two. `index` leads back to an archive's index; it and the
 * warning may be NULL. */
void html_begin_game(const struct html *html, const struct outcome *outcome, const struct message *warning,
                     const char *index);
void html_end_game(const struct html *html);
void html_add_notes(const struct html *html, const struct outcome *outcome);
void html_add_unchecked(const struct html *html, const struct outcome *outcome);

/* html_findings.c */
void html_add_findings(const struct html *html, const struct outcome *outcome);
void html_add_finding_heading(const struct html *html, const struct finding *finding, int status,
                              const struct ruling *ruling); /* which may be NULL */

/* html_grounds.c: rows of a <dl>. `illustration` may be NULL. */
void html_add_grounds(const struct html *html, const struct illustration *illustration);

/* html_paragraphs.c: those of the findings, in the order of the first finding of each, and then all that they cite. */
void html_add_paragraphs(const struct html *html, const struct outcome *outcome);

/* The text of one, with links to those that the page holds. */
void html_add_explanation(const struct html *html, const struct citations *citations, struct rule_list held,
                          const struct rule *rule);

/* html_map.c: the map with its controls and key; and all that the script needs to play the animation. */
void html_add_map(const struct html *html, const struct judgement *judgement);
void html_add_animation(const struct html *html, const struct animation *animation);

/* Sorts a key that has noted all, and writes it as a <ul>. */
void html_add_key_list(const struct html *html, const struct svg *svg, struct svg_key *key);

/* html_index.c. It starts zeroed, and what it keeps goes to `arena`. */
struct html_index {
    struct index_game *games;
    size_t game_count;
    struct index_player *players;
    size_t player_count;
    struct table player_places;
    struct tally total;
    const struct message *warning; /* of the first game that has one */
};

/* `link` leads to the game's page, and may be NULL. */
void html_index_add(struct html_index *index, const struct outcome *outcome, const char *link, struct arena *arena);
void html_write_index(const struct html *html, struct html_index *index, const struct report *report);

#endif
