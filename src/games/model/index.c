#include "games/model/index.h"

#include "games/model/attributes.h"
#include "games/model/things.h"

enum { BUCKETS = 1024 };

/* A chain through the things of each bucket. Places count from 1 here, and 0 ends a chain. */
struct attribute_index {
    uint32_t changes, total; /* of the column and the things, when it was made */
    uint16_t first[BUCKETS], next[LIMIT_THINGS];
};

_Static_assert(LIMIT_THINGS < UINT16_MAX, "a place fits in a chain");

/* What is looked for: a text, or else a word. */
struct key {
    const char *text;
    value_word word;
};

static struct key key_at(const struct column *column, uint32_t place)
{
    return column->form.kind == COLUMN_TEXT ? (struct key){column_text(column, place), WORD_NONE}
                                            : (struct key){NULL, column_get(column, place, WORD_NONE)};
}

static size_t bucket_of(struct key key)
{
    return (size_t)((key.text ? text_hash(key.text) : (uint32_t)key.word) % BUCKETS);
}

static bool is_same_key(struct key one, struct key other)
{
    return one.text && other.text ? text_same(one.text, other.text) : one.text == other.text && one.word == other.word;
}

static void make_chains(struct attribute_index *index, const struct column *column, uint32_t total)
{
    index->changes = column->changes;
    index->total = total;
    memset(index->first, 0, sizeof index->first);
    for (uint32_t place = total; place > 0; place--) {
        struct key key = key_at(column, place - 1);
        if (!key.text && key.word == WORD_NONE)
            continue;
        uint16_t *first = &index->first[bucket_of(key)];
        index->next[place - 1] = *first;
        *first = (uint16_t)place;
    }
}

static void *follow_chain(const struct journal *journal, int attribute, uint32_t place, struct key key)
{
    const struct column *column = journal->columns[attribute];
    while (place > 0 && !is_same_key(key_at(column, place - 1), key))
        place = journal->indexes[attribute]->next[place - 1];
    return place > 0 ? thing_at(journal, column->form.owner, place - 1) : NULL;
}

static void *find_first(const struct journal *journal, int attribute, struct key key)
{
    const struct column *column = journal->columns[attribute];
    uint32_t total = (uint32_t)column_get(journal->by_type[column->form.owner].total, 0, 0);
    (void)column_rows(column); /* an empty chain rests on the column too */
    if (!journal->indexes[attribute])
        journal->indexes[attribute] = arena_alloc(journal->arena, sizeof(struct attribute_index));
    struct attribute_index *index = journal->indexes[attribute];
    if (!index)
        return NULL;
    if (index->changes != column->changes || index->total != total)
        make_chains(index, column, total);
    return follow_chain(journal, attribute, index->first[bucket_of(key)], key);
}

void *index_first_with_word(const struct journal *journal, int attribute, value_word word)
{
    return find_first(journal, attribute, (struct key){NULL, word});
}

void *index_first_with_text(const struct journal *journal, int attribute, const char *text)
{
    return find_first(journal, attribute, (struct key){text, WORD_NONE});
}

void *index_next(const void *thing, int attribute)
{
    const struct journal *journal = ((const struct thing *)thing)->journal;
    return follow_chain(journal, attribute, journal->indexes[attribute]->next[row_of(thing)],
                        key_at(journal->columns[attribute], row_of(thing)));
}
