/* Finds what a name means where it is written. Names may be shared: the number of arguments and the type of the
 * first tell them apart.
 *
 * A set's own names hide built-in ones: facts, functions, and terms with builtin="yes". They do so in that set and in
 * those that extend it. Every other set keeps the built-in meaning. */
#include "rules/compile/stages.h"
#include "rules/eval/types.h"

static const struct function functions[] = {
    {"floor", NODE_FLOOR, 1},
    {"ceiling", NODE_CEILING, 1},
    {"round", NODE_ROUND, 1},
    {"abs", NODE_ABS, 1},
    {"least", NODE_LEAST, 2},
    {"greatest", NODE_GREATEST, 2},
    {"always", NODE_ALWAYS, 0},
    {"first", NODE_FIRST, 1},
    {"surely", NODE_SURELY, 1},
    {"at_start", NODE_AT_START, 1},
    {"overdue", NODE_OVERDUE, 1},
    {"estimate", NODE_ESTIMATE, 2},
    {"breach_was_in_setup", NODE_WAS_IN_SETUP, 0},
    {"breach_was_violation", NODE_WAS_VIOLATION, 0},
};

const struct function *lookup_function(const char *name, size_t argument_count)
{
    for (size_t i = 0; i < COUNT_OF(functions); i++) {
        if (functions[i].argument_count == argument_count && text_same(functions[i].name, name))
            return &functions[i];
    }
    return NULL;
}

void offer_functions(struct suggestion *word, size_t argument_count)
{
    for (size_t i = 0; i < COUNT_OF(functions); i++) {
        if (functions[i].argument_count == argument_count || text_same(functions[i].name, word->typed))
            suggestion_offer(word, functions[i].name);
    }
}

size_t count_types(const int *types)
{
    size_t count = 0;
    while (count < LIMIT_PARAMETERS && types[count] != TYPE_INVALID)
        count++;
    return count;
}

static const struct fact *find_fact(const struct vocabulary *vocabulary, const char *name, size_t count, int first_type)
{
    for (const struct fact *const *group = vocabulary->fact_groups; *group; group++) {
        for (const struct fact *fact = *group; fact->name; fact++) {
            if (fact->parameters[0] == first_type && count_types(fact->parameters) == count &&
                text_same(fact->name, name))
                return fact;
        }
    }
    return NULL;
}

const struct fact *lookup_stand_in(const struct vocabulary *vocabulary, int type)
{
    const struct game_type *own = type_of_game(vocabulary, type);
    return own && own->stand_in ? find_fact(vocabulary, own->stand_in, 1, type) : NULL;
}

struct search {
    const struct ruleset *ruleset;
    const char *name;
    size_t count;
    uint32_t layers; /* a bit for each whose definitions count */
};

static struct definition *find_definition(const struct search *search, int first_type)
{
    struct definition *definition = table_find(&search->ruleset->names, search->name);
    while (definition && (definition->parameter_count != search->count ||
                          definition->parameter_types[0] != first_type || !(definition->defined_by & search->layers)))
        definition = definition->namesake;
    return definition;
}

static struct meaning find_for_type(const struct search *search, int first_type)
{
    struct definition *definition = find_definition(search, first_type);
    if (definition)
        return (struct meaning){definition};
    return (struct meaning){.fact = find_fact(search->ruleset->vocabulary, search->name, search->count, first_type)};
}

/* Whether every set of the game has it, without asking for it. */
static bool is_given(const struct definition *definition)
{
    return !definition || definition->is_builtin || definition->layer->is_base;
}

/* A set's own "rank(hex)" serves a unit too, so it also hides a "rank(unit)" that the set is given. */
static struct meaning find_with_stand_in(const struct search *search, int first_type)
{
    const struct fact *stand_in = lookup_stand_in(search->ruleset->vocabulary, first_type);
    struct meaning exact = find_for_type(search, first_type);
    if (!stand_in)
        return exact;
    struct meaning other = find_for_type(search, stand_in->type);
    bool is_hidden = is_given(exact.definition) && !is_given(other.definition) &&
                     !(stand_in->exceptions && text_index(stand_in->exceptions, search->name) >= 0);
    return (exact.definition || exact.fact) && !is_hidden ? exact : other;
}

struct meaning lookup_name(const struct ruleset *ruleset, const struct node *node, size_t count, int first_type)
{
    const struct layer *layer = ruleset->top;
    for (size_t i = 0; i < ruleset->layer_count; i++) {
        if (ruleset->layers[i]->root->tag.source == node->text->source)
            layer = ruleset->layers[i];
    }
    struct search search = {ruleset, node->name, count, layer->bit | layer->extended};
    struct meaning meaning = find_with_stand_in(&search, first_type);
    if (meaning.definition || meaning.fact)
        return meaning;
    meaning.function = lookup_function(node->name, count);
    if (meaning.function)
        return meaning;
    /* A set may use a name that it leaves to another to define. */
    search.layers = UINT32_MAX;
    return find_with_stand_in(&search, first_type);
}
