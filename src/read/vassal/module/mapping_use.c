/* Applies a mapping's conditions to a piece or to the game. */
#include "read/vassal/module/mapping.h"
#include "read/vassal/module/words.h"

static const char *look_up(struct subject subject, const char *name)
{
    const char *value = name ? properties_find(subject.properties, name) : NULL;
    if (value || !name || !subject.state)
        return value;
    return module_find_global(subject.module, subject.state, subject.map, subject.zone, name);
}

static bool holds(struct condition condition, struct subject subject)
{
    const char *value = look_up(subject, condition.property);
    if (!value)
        return false;
    if (condition.words)
        return words_find_shared(condition.words, value).length > 0;
    if (condition.pattern)
        return regex_test(condition.pattern, value) == REGEX_MATCHES;
    return condition.is ? text_same(condition.is, value) : *value != '\0';
}

const struct mapping_row *mapping_match(const struct mapping_row *rows, struct subject subject)
{
    while (rows && !holds(rows->condition, subject))
        rows = rows->next;
    return rows;
}

int marked_word_index(const char *const *words, const char *word)
{
    return text_index(words, word + (*word == '~'));
}

const char *source_value(const struct source *source, struct subject subject)
{
    const struct mapping_row *row = mapping_match(source->rows, subject);
    const char *value = row ? row->value : source->otherwise ? source->otherwise : look_up(subject, source->property);
    if (!value || !*value)
        return NULL;
    return !source->choices || marked_word_index(source->choices, value) >= 0 ? value : NULL;
}

bool source_is_own_word(const struct source *source, const char *value)
{
    const struct mapping_row *row = source->rows;
    while (row && !(row->value && text_same(row->value, value)))
        row = row->next;
    return row || source->choices || (source->otherwise && text_same(source->otherwise, value));
}

int mapping_facing_parity(const struct mapping *mapping, bool is_pointy)
{
    const struct source *facing = &mapping->fields[mapping->notation->facing];
    const char *first = facing->rows ? facing->rows->value : facing->otherwise;
    if (mapping->facing_at_zero >= 0)
        return mapping->facing_at_zero % 2;
    return first ? marked_word_index(facing->choices, first) % 2 : !is_pointy;
}
