/* The board's letter, which both players of a game may read. Nothing in it depends on a unit that none of its findings
 * names or rests on. */
#ifndef HEXLINT_REPORT_LETTER_LETTER_H
#define HEXLINT_REPORT_LETTER_LETTER_H

#include "replay/outcome.h"
#include "report/text/page.h"
#include "rules/judge/judge.h"

/* What the letter answers. Its game was judged with frames. */
struct letter_point {
    const struct outcome *outcome;
    const struct judge *judge;
    struct finding finding;
    struct standing standing;
    bool is_complaint; /* so the finding only stands for that, and the judge has its trace */
};

enum letter_block_kind {
    LETTER_TITLE,
    LETTER_HEADING,
    LETTER_SUBHEADING,
    LETTER_TEXT,
    LETTER_ASIDE,  /* in small print */
    LETTER_RULING, /* with the decision as its label */
    LETTER_MAP,

    /* These have a label, and stand in lists */
    LETTER_ROW,
    LETTER_PART,   /* of a rule, with its state as the label */
    LETTER_REASON, /* why a place is closed or open */
    LETTER_UNIT,   /* on the map */
};

struct letter_block {
    enum letter_block_kind kind;
    const struct message *label, *text;
    const struct message *remark; /* in small print below the text; may be NULL */
    enum part_state state;        /* of a part */
    const struct picture *picture;
};

/* A unit that the letter shows. */
struct shown_unit {
    const char *id;
    const char *side; /* may be NULL */
    const struct message *description;
    bool is_hidden;
    uint32_t unseen_by; /* as in struct drawn_piece */
};

/* What one point tells the players. */
struct disclosure {
    const struct message *heading;
    struct shown_unit *units;
    size_t unit_count;
    struct message_list statements; /* all else that it says of the game */
    struct message_list cautions;   /* for the board alone */
};

/* Both writers go through the blocks, so they say the same. */
struct letter {
    struct arena *arena;
    const struct outcome *outcome;
    size_t places_of_map; /* at most, so that it stays small enough for any mail */
    struct letter_block *blocks;
    size_t block_count;
    struct disclosure *disclosures;
    size_t disclosure_count;
    bool lacks_ruling; /* for some point */
};

/* The marked words in which it gives each decision. */
extern const char *const letter_decisions[DECISION_COUNT];

/* Of one point at least, all of one game. The arena owns the letter, and says when memory ran out. */
void letter_compose(struct letter *letter, const struct letter_point *points, size_t count, struct arena *arena);

/* For the board, before it sends the letter. */
void letter_write_disclosure(struct page *page, const struct letter *letter);

/* Each writes a whole file, in the page's language. */
void letter_write_html(struct page *page, const struct letter *letter);
void letter_write_text(struct page *page, const struct letter *letter);

#endif
