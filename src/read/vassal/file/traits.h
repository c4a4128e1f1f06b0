/* What a piece is made of, and the properties that follow from it. */
#ifndef HEXLINT_READ_VASSAL_FILE_TRAITS_H
#define HEXLINT_READ_VASSAL_FILE_TRAITS_H

#include "base/memory/table.h"
#include "base/memory/word_list.h"

enum trait_kind {
    TRAIT_OTHER, /* of which nothing is kept */
    TRAIT_BASIC,
    TRAIT_MARKER,
    TRAIT_PROPERTY,
    TRAIT_LAYER,
    TRAIT_OLD_LAYER,
    TRAIT_SHEET,
    TRAIT_NAME,
    TRAIT_ROTATE,
    TRAIT_LABEL,
    TRAIT_PROTOTYPE,
    TRAIT_MASK,
    TRAIT_HIDE,
};

struct trait {
    enum trait_kind kind;
    const char *type; /* after the word that gives its kind */
    const char *state;
};

/* From the outermost to the basic piece. */
struct traits {
    struct trait *items;
    size_t count;
};

/* Cuts both chains up; the arena owns the result. */
struct traits traits_parse(char *type, char *state, struct arena *arena);

/* Of a piece in a module's palette or of a prototype, which is defined by a command that adds it. */
struct traits traits_of_definition(const char *command, struct arena *arena);

/* Takes over the states that differ between the two chains, which it cuts up; `old_state` may be NULL.
 * True if the basic piece's was among them. */
bool traits_merge(struct traits traits, char *new_state, char *old_state, struct arena *arena);

/* The name of the basic piece or, if that is empty, of a Basic Name trait; else "". The arena owns it. */
const char *traits_name(struct traits traits, struct arena *arena);

bool traits_include(struct traits traits, enum trait_kind kind);

/* Who has masked or hidden the piece: a side's name or a player's password. NULL if nobody has. */
const char *traits_concealer(struct traits traits, enum trait_kind kind, struct arena *arena);

struct property {
    const char *name, *value;
    bool is_bookkeeping; /* it tells nothing of the piece's state in the game */
};

struct properties {
    struct property *items;
    size_t count;
};

/* The arena owns the list and a tidied copy of the value, but not the name. */
void properties_add(struct properties *properties, struct arena *arena, const char *name, const char *value);

/* The first of that name, or NULL. */
const char *properties_find(struct properties properties, const char *name);

/* Adds the piece's properties under VASSAL's names, outermost first. `prototypes` leads to struct traits, and
 * may be NULL. */
void traits_list(struct traits traits, const struct table *prototypes, struct arena *arena, struct properties *out);

/* The images that the piece shows, uppermost first. `properties` are its own. The arena owns the list. */
struct word_list traits_images(struct traits traits, struct properties properties, struct arena *arena);

/* Those that it can show in its innermost trait that has any, and in a layer directly over a basic image. */
struct word_list traits_faces(struct traits traits, struct arena *arena);

#endif
