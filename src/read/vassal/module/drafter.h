/* What the parts of a drafted mapping share. Only the draft's files include it. */
#ifndef HEXLINT_READ_VASSAL_MODULE_DRAFTER_H
#define HEXLINT_READ_VASSAL_MODULE_DRAFTER_H

#include "read/vassal/module/draft.h"
#include "read/vassal/module/draft_names.h"
#include "read/vassal/module/module.h"
#include "record/hex_fields.h"

/* A property of the pieces in the module's palettes and set-ups. */
struct usage {
    const char *name;
    size_t pieces;
    struct word_list values;
    struct usage *next;
};

/* A failure shows in the arena or in a buffer. */
struct drafter {
    const struct module *module;
    struct arena *arena;
    struct buffer *out;
    const struct grammar *grammar;
    struct table by_name;
    struct usage *first, *last;
    const struct xml_element *words;
    struct piece_names names;
    struct message_list *tasks; /* that are left to the user */
};

/* Adds `text` as it may stand in a comment. */
void draft_add_remark(struct buffer *out, const char *before, const char *text);

/* The game's, or else those of the module's roster. */
struct word_list draft_roster(const struct drafter *drafter);

/* draft_table.c: adds the table to `out` as CSV, and to the mapping the properties that stand in for its columns. `side` and `arm`
 * are the properties that seem to tell those; they may be NULL. */
void draft_table(const struct drafter *drafter, const struct usage *side, const struct usage *arm, struct buffer *out);

/* draft_course.c: the elements for the eliminated, for turns and phases, and for attacks. */
void draft_course(const struct drafter *drafter);

#endif
