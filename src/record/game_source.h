/* How a record, a dialect or a rule set gets the game that it names. games/game_cache.h makes one. */
#ifndef HEXLINT_RECORD_GAME_SOURCE_H
#define HEXLINT_RECORD_GAME_SOURCE_H

#include "base/io/locate.h"
#include "base/xml/xml_tree.h"

/* The folder of those that are shipped. */
#define SHIPPED_GAMES "games"

/* That of a record or a rule set which names none. */
#define DEFAULT_GAME "hex"

/* The board of the games that maps and VASSAL files can be read as. */
#define HEX_BOARD "hex"

struct game_request {
    const char *name; /* of a shipped game; or of a file, which may lack its ending ".xml" */
    struct position named_at;
    const struct allowed_folders *allowed; /* where the file may lie; NULL if the user named it */
};

/* Zeroed after an error. Files with the same text give the same game, which lasts as long as its source. */
struct found_game {
    const struct grammar *grammar;
    const struct vocabulary *vocabulary;
    const char *path; /* NULL for a shipped one. The errors' arena owns it */
};

/* Whether the game's file builds on the other, so that it has that one's words too. */
bool game_extends(const struct grammar *game, struct found_game other);

/* Any thread may use it. */
struct game_source {
    struct found_game (*find)(struct game_source *source, struct game_request request, struct errors *errors);
};

static inline struct found_game game_find(struct game_source *source, struct game_request request,
                                          struct errors *errors)
{
    return source->find(source, request, errors);
}

/* The game that an attribute of an XML file names. */
static inline struct found_game game_find_named_in(struct game_source *source, struct xml_text name,
                                                   const struct allowed_folders *allowed, struct errors *errors)
{
    size_t first_error = errors->count;
    struct found_game game = game_find(source, (struct game_request){name.text, xml_position(name), allowed}, errors);
    xml_show_line(errors, first_error, name);
    return game;
}

/* NULL when memory runs out. */
static inline const struct grammar *game_find_default(struct game_source *source, struct errors *errors)
{
    return game_find(source, (struct game_request){DEFAULT_GAME}, errors).grammar;
}

/* A source that gives `game` in place of each game that this extends. */
struct widened_source {
    struct game_source source;
    struct game_source *plain;
    struct found_game game; /* may be zeroed */
};

struct widened_source game_source_widened(struct game_source *plain, struct found_game game);

#endif
