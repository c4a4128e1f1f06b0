/* The rule sets of one run: each is compiled once, and shared by all games that use it. */
#ifndef HEXLINT_REPLAY_RULESET_CACHE_H
#define HEXLINT_REPLAY_RULESET_CACHE_H

#include "base/io/files.h"
#include "rules/ruleset.h"

/* Set `files` and `games`, and leave the rest zero. Its owner calls ruleset_cache_free, which ends all that it handed out. */
struct ruleset_cache {
    struct files *files;
    struct game_source *games; /* outlives the cache */
    struct arena arena;
    struct cached_ruleset *first;
    const char *language; /* of the rules' texts, such as "de"; NULL for English */
    size_t file_count;
    struct lock *lock;
    /* May be set in the cache of one game, which then keeps only what this has no room for. */
    struct ruleset_cache *shared;
};

/* Lets threads use it, each through a cache of its own that has it as `shared`. False when memory runs out. */
bool ruleset_cache_share(struct ruleset_cache *rulesets);

/* What ruleset_cache_load_for_user would load. It points to `allowed`, and has no name when memory runs out. */
struct ruleset_request ruleset_cache_request_for_user(const struct ruleset_cache *rulesets, const char *name,
                                                      struct allowed_folders *allowed, struct arena *arena);

/* A shipped set or a file that the user named. That file may extend others in its own folder tree and in
 * the current folder's. NULL after errors. */
const struct ruleset *ruleset_cache_load_for_user(struct ruleset_cache *rulesets, const char *name,
                                                  struct errors *errors);

/* A shipped set or a file that a record named, within the record's allowed folders. NULL after errors. */
const struct ruleset *ruleset_cache_load_for_record(struct ruleset_cache *rulesets, const char *name,
                                                    struct position named_at, const struct allowed_folders *allowed,
                                                    struct errors *errors);

/* A shipped set, or the path of a file that a mapping names and that has been found. NULL after errors. */
const struct ruleset *ruleset_cache_load_default(struct ruleset_cache *rulesets, const char *name,
                                                 struct position named_at, struct errors *errors);

/* The one that a game's file names, or else a set with no rules of its own. NULL after errors. */
const struct ruleset *ruleset_cache_load_of_game(struct ruleset_cache *rulesets, struct found_game game,
                                                 const struct allowed_folders *allowed, struct errors *errors);

/* The same set for a shipped game that extends its own. NULL after errors. */
const struct ruleset *ruleset_cache_load_widened(struct ruleset_cache *rulesets, const struct ruleset *ruleset,
                                                 struct found_game game, struct errors *errors);

/* All that are shipped, the partial ones last, and then NULL. The errors' arena owns the list. NULL if that fails. */
const struct ruleset *const *ruleset_cache_load_shipped(struct ruleset_cache *rulesets, struct errors *errors);

void ruleset_cache_free(struct ruleset_cache *rulesets);

#endif
