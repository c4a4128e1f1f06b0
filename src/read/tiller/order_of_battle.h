/* A .oob file: the tree of formations into which a counter's path points. */
#ifndef HEXLINT_READ_TILLER_ORDER_OF_BATTLE_H
#define HEXLINT_READ_TILLER_ORDER_OF_BATTLE_H

#include "base/table.h"
#include "base/text_stream.h"

enum member_kind { MEMBER_UNIT, MEMBER_LEADER, MEMBER_WAGON, MEMBER_SHIP };

/* A leaf of the tree. */
struct member {
    enum member_kind kind;
    char type_letter; /* of a unit */
    const char *name;
    const char *nation;
    const char *brigade; /* its path, or NULL outside any brigade */
    struct position at;
};

/* Fills `members`, from path to struct member. The errors' arena owns them. False after an error. */
bool order_of_battle_read(struct table *members, struct text_stream *stream, struct errors *errors);

#endif
