/* The part of a drafted mapping that goes by the names of pieces and of their images. All of it is marked as an
 * estimate. The words that it knows are in data/mappings/draft/words.xml. */
#ifndef HEXLINT_READ_VASSAL_MODULE_DRAFT_NAMES_H
#define HEXLINT_READ_VASSAL_MODULE_DRAFT_NAMES_H

#include "base/xml/xml_tree.h"
#include "read/vassal/file/traits.h"
#include "read/vassal/vassal.h"

/* `words` is that file's root. The first element of this kind that has a word of the text, or NULL. */
const struct xml_element *draft_find_entry(const struct xml_element *words, const char *kind, const char *text);

/* Of the pieces of a module. It starts zeroed. */
struct piece_names {
    struct piece_name *items;
    size_t count;
};

/* The arena owns the copies. A failure of this and the following shows in the arena or the buffer. */
void piece_names_add(struct piece_names *names, struct properties properties, struct arena *arena);
void piece_names_add_texts(struct piece_names *names, const char *name, const char *image, struct arena *arena);
const char *piece_names_at(struct piece_names names, size_t place);

/* For each of the pieces its side or arm, or NULL. The arena owns the list. */
const char **draft_guess_sides(struct piece_names names, struct word_list roster, const struct xml_element *words,
                               struct arena *arena);
const char **draft_guess_arms(struct piece_names names, const struct xml_element *words, struct arena *arena);

/* Each adds its element, or gives false if the names tell nothing. `roster` are the sides that players can take. */
bool draft_sides_by_name(struct buffer *out, struct piece_names names, struct word_list roster,
                         const struct xml_element *words, struct arena *arena);
bool draft_arms_by_name(struct buffer *out, struct piece_names names, const struct xml_element *words,
                        struct arena *arena);

/* Adds BEFORE="VALUE"AFTER. */
void draft_add_attribute(struct buffer *out, const char *before, const char *value, const char *after);

#endif
