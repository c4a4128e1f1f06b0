/* Finds what a name in a condition means. Names may be shared: the number of arguments and the type of
 * the first tell them apart. */
#include "rules/compile/compiler.h"
#include "rules/eval/types.h"

static const struct builtin {
    const char *name;
    enum node_kind kind;
    uint8_t argument_count;
    bool yields; /* to a definition of the same name, since rule sets may be older than this function */
} builtins[] = {
    {"floor", NODE_FLOOR, 1},
    {"ceiling", NODE_CEILING, 1, true},
    {"round", NODE_ROUND, 1, true},
    {"abs", NODE_ABS, 1, true},
    {"least", NODE_LEAST, 2, true},
    {"greatest", NODE_GREATEST, 2, true},
    {"always", NODE_ALWAYS, 0, true},
    {"first", NODE_FIRST, 1},
    {"surely", NODE_SURELY, 1},
    {"at_start", NODE_AT_START, 1},
    {"estimate", NODE_ESTIMATE, 2},
    {"breach_was_in_setup", NODE_WAS_IN_SETUP, 0},
    {"breach_was_violation", NODE_WAS_VIOLATION, 0},
};

static const struct builtin *find_builtin(const char *name, size_t argument_count)
{
    for (size_t i = 0; i < COUNT_OF(builtins); i++) {
        if (builtins[i].argument_count == argument_count && text_same(builtins[i].name, name))
            return &builtins[i];
    }
    return NULL;
}

void offer_builtins(struct suggestion *word, size_t argument_count)
{
    for (size_t i = 0; i < COUNT_OF(builtins); i++) {
        if (builtins[i].argument_count == argument_count || text_same(builtins[i].name, word->typed))
            suggestion_offer(word, builtins[i].name);
    }
}

static size_t count_types(const int *types)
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

static bool is_in_base_set(const struct ruleset *ruleset, const struct node *node)
{
    for (size_t i = 0; i < ruleset->layer_count; i++) {
        if (ruleset->layers[i]->root->tag.source == node->text->source)
            return ruleset->layers[i]->is_base;
    }
    return false;
}

/* What the node's name means where the node stands. */
static struct definition *find_definition(const struct ruleset *ruleset, const struct node *node, size_t count,
                                          int first_type)
{
    struct definition *definition = table_find(&ruleset->names, node->name);
    while (definition && (definition->parameter_count != count || definition->parameter_types[0] != first_type))
        definition = definition->namesake;
    return definition && is_in_base_set(ruleset, node) ? definition->for_base : definition;
}

/* Whether the name had a meaning for such a first argument before the later facts and terms came. */
static bool has_earlier_meaning(const struct ruleset *ruleset, const struct node *node, int first_type)
{
    const struct definition *definition = find_definition(ruleset, node, node->count, first_type);
    const struct fact *fact = find_fact(ruleset->vocabulary, node->name, node->count, first_type);
    return definition ? !definition->is_later : fact && !fact->is_later;
}

const struct fact *find_stand_in(const struct vocabulary *vocabulary, int type)
{
    const struct game_type *own = type_of_game(vocabulary, type);
    return own && own->stand_in ? find_fact(vocabulary, own->stand_in, 1, type) : NULL;
}

bool is_builtin_name(const struct vocabulary *vocabulary, const struct definition *definition)
{
    const struct builtin *builtin = find_builtin(definition->name, definition->parameter_count);
    const struct fact *fact =
        find_fact(vocabulary, definition->name, definition->parameter_count, definition->parameter_types[0]);
    return (builtin && !builtin->yields) || (fact && !fact->is_later);
}

static int fail(struct scope *scope, const struct node *node, const char *problem, const char *hint)
{
    compiler_error(scope->compiler, node_source(node), hint, "\"%s\" %s", node->name, problem);
    return TYPE_INVALID;
}

static void reach_depth(struct scope *scope, int below)
{
    if (scope->compiler->depth + below > scope->deepest)
        scope->deepest = scope->compiler->depth + below;
}

/* Notes what a fact or definition needs, and that it is known only at some triggers. */
static bool rely_on(struct scope *scope, const struct node *node, uint32_t triggers, uint32_t needs)
{
    scope->needs |= needs;
    scope->compiler->ruleset->needs |= needs;
    scope->unavailable |= ~triggers;
    const char *const *names = scope->compiler->ruleset->vocabulary->triggers;
    for (size_t i = 0; names[i]; i++) {
        if ((scope->triggers & ~triggers) >> i & 1)
            return report_unavailable(scope->compiler, node, triggers, names[i]);
    }
    return true;
}

static uint32_t needs_of_forgetting(const struct vocabulary *vocabulary, uint32_t triggers)
{
    uint32_t needs = 0;
    for (int i = 0; vocabulary->needs_of_forgetting && vocabulary->triggers[i]; i++)
        needs |= triggers >> i & 1 ? vocabulary->needs_of_forgetting[i] : 0;
    return needs;
}

static bool prepare(struct scope *scope, const struct node *node, struct definition *definition)
{
    note_use(scope->compiler, definition);
    if (definition->kind == DEFINITION_MEMORY)
        scope->needs |= needs_of_forgetting(scope->compiler->ruleset->vocabulary, definition->forget_triggers);
    if (definition->kind == DEFINITION_SETTING || definition->kind == DEFINITION_MEMORY)
        return true;
    if (definition->state == DEFINITION_COMPILING)
        return fail(scope, node, "is defined in terms of itself",
                    "a value that builds on its own past belongs in a <remember>") != TYPE_INVALID;
    compile_definition(scope->compiler, definition);
    reach_depth(scope, definition->depth);
    return definition->type != TYPE_INVALID && rely_on(scope, node, definition->triggers, definition->needs);
}

/* An argument that is the bare name of a definition, for the fact to apply. */
static bool check_test(struct scope *scope, struct node *node, const struct fact *fact)
{
    const int *types = fact->test_parameters;
    size_t count = count_types(types);
    struct definition *test = node->kind == NODE_NAME && node->count == 0
                                  ? find_definition(scope->compiler->ruleset, node, count, types[0])
                                  : NULL;
    bool fits = test && (test->kind == DEFINITION_VALUE || test->kind == DEFINITION_TABLE);
    for (size_t i = 0; fits && i < count; i++)
        fits = test->parameter_types[i] == types[i];
    if (fits && !prepare(scope, node, test))
        return false;
    if (!fits || test->type != TYPE_TRUTH)
        return compiler_error(scope->compiler, node_source(node),
                              "put the condition in a <define>, and give only its name here, without brackets",
                              "\"%s\" needs the name of a definition that is true or false of %zu %s", fact->name,
                              count,
                              type_name(scope->compiler->ruleset->vocabulary, types[0] | (count > 1 ? TYPE_LIST : 0)));
    node->kind = NODE_CONSTANT;
    node->type = TYPE_TEST;
    node->constant.test = node->definition = test;
    return true;
}

/* The first argument has been checked already. */
static bool check_arguments(struct scope *scope, struct node *node, const int *types, const struct fact *fact)
{
    bool is_valid = node->count == 0 || check_fit(scope, node->operands[0], types[0]);
    for (size_t i = 1; i < node->count && i < LIMIT_PARAMETERS; i++) {
        struct node *argument = node->operands[i];
        is_valid =
            (fact && types[i] == TYPE_TEST ? check_test(scope, argument, fact) : check_as(scope, argument, types[i])) &&
            is_valid;
    }
    return is_valid;
}

static bool resolve_call(struct scope *scope, struct node *node, int first_type)
{
    const struct ruleset *ruleset = scope->compiler->ruleset;
    struct definition *definition = find_definition(ruleset, node, node->count, first_type);
    const struct fact *fact = definition ? NULL : find_fact(ruleset->vocabulary, node->name, node->count, first_type);
    if (definition) {
        node->kind = definition_node_kind(definition);
        node->definition = definition;
        if (check_arguments(scope, node, definition->parameter_types, NULL) && prepare(scope, node, definition))
            node->type = definition->type;
    } else if (fact) {
        node->kind = NODE_FACT;
        node->fact = fact;
        if (check_arguments(scope, node, fact->parameters, fact) &&
            rely_on(scope, node, fact->triggers ? fact->triggers : UINT32_MAX, fact->needs))
            node->type = fact->type;
    }
    return definition || fact;
}

static int check_builtin(struct scope *scope, struct node *node, enum node_kind kind, int hint)
{
    node->kind = kind;
    if (node->count == 0)
        return scope->is_standing
                   ? TYPE_TRUTH
                   : fail(scope, node, "has a value only directly in a standing rule",
                          "give the <rule> standing=\"yes\", and use the name there and not in a <define>");
    struct node *operand = node->operands[0];
    int type = check_node(scope, operand, hint);
    if (kind == NODE_FLOOR || kind == NODE_SURELY)
        return check_fit(scope, operand, kind == NODE_FLOOR ? TYPE_NUMBER : TYPE_TRUTH) ? operand->type : TYPE_INVALID;
    if (kind == NODE_FIRST && type != TYPE_INVALID)
        return type & TYPE_LIST ? type & ~TYPE_LIST
                                : fail(scope, node, "needs a list", "a single thing needs no first(...)");
    if (kind == NODE_ESTIMATE) {
        const struct node *what = node->operands[1];
        if (what->kind != NODE_CONSTANT || what->type != TYPE_TEXT)
            return fail(scope, node, "needs a text in quotes that says what is estimated",
                        "write it like: estimate(x, 'the range')");
        node->constant.estimate = compiler_add_doubt(scope->compiler, what->constant.text);
    }
    return type;
}

static bool resolve_binding(struct scope *scope, struct node *node)
{
    const struct binding *found = NULL;
    if (scope->subject.name && text_same(scope->subject.name, node->name)) {
        found = &scope->subject;
        node->kind = NODE_SUBJECT;
    }
    for (size_t i = 0; i < scope->let_count + scope->local_count; i++) {
        bool is_let = i < scope->let_count;
        const struct binding *binding = is_let ? &scope->lets[i] : &scope->locals[i - scope->let_count];
        if (text_same(binding->name, node->name)) {
            found = binding;
            node->kind = is_let ? NODE_LET : NODE_LOCAL;
            node->slot = is_let ? i : i - scope->let_count;
        }
    }
    if (found) {
        node->type = found->type;
        node->let = found->value;
        scope->used_lets |= node->kind == NODE_LET ? UINT32_C(1) << node->slot : 0;
        reach_depth(scope, found->depth);
    }
    return found != NULL;
}

static bool resolve_choice(const struct vocabulary *vocabulary, struct node *node, int type)
{
    int choice =
        type_is_choice(vocabulary, type) ? text_index(type_of_game(vocabulary, type)->choices, node->name) : -1;
    if (choice >= 0) {
        node->kind = NODE_CONSTANT;
        node->type = type;
        node->constant = value_choice(choice);
    }
    return choice >= 0;
}

static bool resolve_any_choice(const struct vocabulary *vocabulary, struct node *node)
{
    for (int i = 0; vocabulary->types[i].name; i++) {
        if (resolve_choice(vocabulary, node, TYPE_FIRST_GAME + i))
            return true;
    }
    return false;
}

int check_name(struct scope *scope, struct node *node, int hint)
{
    const struct vocabulary *vocabulary = scope->compiler->ruleset->vocabulary;
    if (node->count == 0 && (resolve_binding(scope, node) || resolve_choice(vocabulary, node, hint)))
        return node->type;
    const struct builtin *builtin = find_builtin(node->name, node->count);
    if (builtin && !builtin->yields)
        return check_builtin(scope, node, builtin->kind, hint);
    if (node->count == 0) {
        if (resolve_call(scope, node, TYPE_INVALID) ||
            (!type_is_choice(vocabulary, hint) && resolve_any_choice(vocabulary, node)))
            return node->type;
        if (!builtin)
            return report_unknown(scope, node, hint);
        node->kind = builtin->kind;
        return TYPE_TRUTH;
    }
    int first_type = check_node(scope, node->operands[0], TYPE_INVALID);
    const struct fact *stand_in = find_stand_in(vocabulary, first_type);
    const struct ruleset *ruleset = scope->compiler->ruleset;
    bool prefers_stand_in = stand_in && !has_earlier_meaning(ruleset, node, first_type) &&
                            has_earlier_meaning(ruleset, node, stand_in->type);
    if (first_type == TYPE_INVALID || (!prefers_stand_in && resolve_call(scope, node, first_type)) ||
        (stand_in && resolve_call(scope, node, stand_in->type)))
        return node->type;
    if (builtin) {
        node->kind = builtin->kind;
        return check_arguments(scope, node, (const int[LIMIT_PARAMETERS]){TYPE_NUMBER, TYPE_NUMBER}, NULL)
                   ? TYPE_NUMBER
                   : TYPE_INVALID;
    }
    return report_unknown(scope, node, hint);
}
