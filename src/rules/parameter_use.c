#include "rules/parameter_use.h"

/* Definitions that each call the next one twice would take for ever. */
enum { MOST_VISITS = 10000 };

struct search {
    struct parameter_use *use;
    int visits;
};

static bool add_fact(struct parameter_use *use, const struct fact *fact)
{
    size_t place = 0;
    while (place < use->count && use->facts[place] != fact)
        place++;
    if (place == MOST_FACTS_OF_PARAMETER)
        return false;
    use->facts[place] = fact;
    use->count += place == use->count;
    return true;
}

/* `slots` has a bit for each local that holds the thing. */
static bool is_the_thing(const struct node *node, uint32_t slots)
{
    return node && node->kind == NODE_LOCAL && (slots >> node->slot & 1);
}

static bool is_surely_false(const struct parameter_use *use, const struct node *condition, uint32_t slots)
{
    if (condition->kind != NODE_EQUALS)
        return false;
    const struct node *tested = condition->operands[0];
    bool is_false = tested->kind == NODE_FACT && tested->count == 1 && is_the_thing(tested->operands[0], slots) &&
                    text_same(tested->fact->name, use->known_fact);
    for (size_t i = 1; is_false && i < condition->count; i++)
        is_false =
            condition->operands[i]->kind == NODE_CONSTANT && !(condition->operands[i]->constant.choices & use->choices);
    return is_false;
}

static bool visit(struct search *search, const struct node *node, uint32_t slots)
{
    if (!node)
        return true;
    if (++search->visits > MOST_VISITS || is_the_thing(node, slots))
        return false;
    uint32_t passed = 0;
    for (size_t i = 0; i < node->count; i++) {
        if (node->kind == NODE_IF && i % 2 == 1 && is_surely_false(search->use, node->operands[i - 1], slots))
            continue;
        bool is_argument = is_the_thing(node->operands[i], slots);
        if (is_argument && node->kind == NODE_DEFINITION)
            passed |= UINT32_C(1) << i;
        else if (!(is_argument && node->kind == NODE_FACT ? add_fact(search->use, node->fact)
                                                          : visit(search, node->operands[i], slots)))
            return false;
    }
    return !passed || visit(search, node->definition->body, passed);
}

bool parameter_use_find(const struct definition *definition, struct parameter_use *use)
{
    return definition->body && visit(&(struct search){use}, definition->body, 1);
}
