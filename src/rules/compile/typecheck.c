/* Gives each node of a condition its type, and each name its meaning. */
#include "base/text/regex.h"
#include "rules/compile/stages.h"
#include "rules/eval/types.h"
#include "rules/lint/lint.h"
#include "rules/syntax/lexer.h"
#include "rules/syntax/parser.h"

static const struct vocabulary *vocabulary_of(const struct scope *scope)
{
    return scope->compiler->ruleset->vocabulary;
}

/* A marked id. */
static const char *hint_for_type(const struct vocabulary *vocabulary, const struct node *node, int wanted)
{
    int given = node->type;
    if (node->kind == NODE_SETTING && given == TYPE_TEXT)
        return N_(
            "this setting is a text, since its value is no plain number, time, yes or no; mend that, or give it a "
            "\"type\"");
    if (node->kind == NODE_CONSTANT && type_is_choice(vocabulary, given))
        return N_("this word is a value to compare a fact with, as in: verb is one of (move, exit)");
    if (given & TYPE_LIST)
        return wanted == TYPE_TRUTH ? N_("ask about its members: any x in LIST where ..., or: x is in LIST")
                                    : N_("take one member with first(LIST), or their number with: count x in LIST");
    if (wanted == TYPE_TRUTH)
        return given == TYPE_NUMBER || given == TYPE_TIME
                   ? N_("compare it, with: is, is over, is under, is at least, is at most")
                   : N_("compare it, with: is, is not, is one of (a, b), is not none");
    if (wanted & TYPE_LIST)
        return N_("square brackets make a list of single things: [a, b]");
    if (given == TYPE_TEXT && type_is_choice(vocabulary, wanted))
        return N_("the words of a choice are written without quotes");
    if (wanted == TYPE_TEXT)
        return N_("a text stands in quotes, and is compared with a fact that gives text, such as a name");
    if (given == TYPE_TRUTH && wanted == TYPE_NUMBER)
        return N_(
            "count with: (count x in LIST where ...) is over 2, where the brackets end the loop; or choose with: if "
            "... then 1 else 0");
    if (given == TYPE_TIME && wanted == TYPE_NUMBER)
        return N_("times are compared with times, such as 14:30; to add or subtract, take a fact that gives minutes");
    return N_("\"hexlint rules --reference\" says what each fact takes and gives");
}

static int mismatch(struct scope *scope, const struct node *node, const struct message *expected, int wanted)
{
    const struct vocabulary *vocabulary = vocabulary_of(scope);
    if (node->type != TYPE_INVALID && !compiler_has_stopped(scope->compiler))
        compiler_error(scope->compiler, node_source(node), MSG_MARKED(hint_for_type(vocabulary, node, wanted)),
                       MSG("expected %s here, but this gives %s", expected, type_name(vocabulary, node->type)));
    return TYPE_INVALID;
}

static bool use_stand_in(struct scope *scope, struct node *node, const struct fact *stand_in)
{
    struct arena *arena = scope->compiler->arena;
    struct node *inner = arena_alloc(arena, sizeof *inner);
    if (!inner)
        return false;
    *inner = *node;
    *node = (struct node){NODE_FACT, stand_in->type, .fact = stand_in, .text = inner->text, .offset = inner->offset};
    return node_add(arena, node, inner);
}

static bool resolve_choice(const struct vocabulary *vocabulary, struct node *node, const char *word, int type)
{
    int choice = type_is_choice(vocabulary, type) ? text_index(type_of_game(vocabulary, type)->choices, word) : -1;
    if (choice >= 0) {
        node->kind = NODE_CONSTANT;
        node->type = type;
        node->constant = value_choice(choice);
    }
    return choice >= 0;
}

/* Makes a checked node fit `type`, by its stand-in if need be. False after an error. */
static bool check_fit(struct scope *scope, struct node *node, int type)
{
    if (node->type == TYPE_INVALID || type == TYPE_INVALID)
        return false;
    if (node->type == type)
        return true;
    if (node->type == TYPE_NONE && node->kind == NODE_CONSTANT) {
        node->constant = value_absent(type);
        node->type = type;
        return true;
    }
    /* An option such as 2:1 can be written only in quotes. */
    if (node->type == TYPE_TEXT && node->kind == NODE_CONSTANT && type_is_choice(vocabulary_of(scope), type)) {
        const struct game_type *choice = type_of_game(vocabulary_of(scope), type);
        return resolve_choice(vocabulary_of(scope), node, node->constant.text, type) ||
               xml_error_not_among(scope->compiler->errors, node_source(node), MSG_TEXT(choice->name),
                                   node->constant.text, choice->choices);
    }
    const struct fact *stand_in = lookup_stand_in(vocabulary_of(scope), node->type);
    if (stand_in && stand_in->type == type)
        return use_stand_in(scope, node, stand_in);
    return mismatch(scope, node, MSG_TEXT(type_name(vocabulary_of(scope), type)), type) != TYPE_INVALID;
}

bool check_as(struct scope *scope, struct node *node, int type)
{
    check_node(scope, node, type);
    return check_fit(scope, node, type);
}

static int check_all_as(struct scope *scope, struct node *node, int type)
{
    bool is_valid = true;
    for (size_t i = 0; i < node->count; i++)
        is_valid = check_as(scope, node->operands[i], type) && is_valid;
    return is_valid ? type : TYPE_INVALID;
}

static bool is_branch(const struct node *choice, size_t place)
{
    return place % 2 == 1 || place + 1 == choice->count;
}

/* A word such as "ne" may belong to several choices. If all branches are such words, it is the first that has them all. */
static int find_common_choice(const struct vocabulary *vocabulary, const struct node *node)
{
    for (int type = 0; vocabulary->types[type].name; type++) {
        const char *const *options = vocabulary->types[type].choices;
        size_t words = 0;
        for (size_t i = 0; options && i < node->count; i++) {
            const struct node *branch = node->operands[i];
            if (!is_branch(node, i) || branch->kind == NODE_CONSTANT)
                continue;
            words++;
            options = branch->kind == NODE_NAME && branch->count == 0 && text_index(options, branch->name) >= 0
                          ? options
                          : NULL;
        }
        if (options && words > 0)
            return TYPE_FIRST_GAME + type;
    }
    return TYPE_INVALID;
}

static bool is_only_option(const struct scope *scope, const struct node *node)
{
    if (node->kind != NODE_NAME || node->count > 0)
        return false;
    struct meaning meaning = lookup_name(scope->compiler->ruleset, node, 0, TYPE_INVALID);
    return !meaning.definition && !meaning.fact;
}

static int check_if(struct scope *scope, struct node *node, int hint)
{
    bool is_valid = true;
    int type = TYPE_NONE;
    if (hint == TYPE_INVALID && node->count > 1 && is_only_option(scope, node->operands[1]))
        hint = find_common_choice(vocabulary_of(scope), node);
    for (size_t i = 0; i < node->count; i++) {
        struct node *operand = node->operands[i];
        if (!is_branch(node, i))
            is_valid = check_as(scope, operand, TYPE_TRUTH) && is_valid;
        else if (check_node(scope, operand, type == TYPE_NONE ? hint : type) != TYPE_NONE && type == TYPE_NONE)
            type = operand->type;
    }
    for (size_t i = 0; i < node->count; i++) {
        if (is_branch(node, i))
            is_valid = check_fit(scope, node->operands[i], type) && is_valid;
    }
    return is_valid ? type : TYPE_INVALID;
}

static int check_equals(struct scope *scope, struct node *node)
{
    int type = check_node(scope, node->operands[0], TYPE_INVALID);
    if (type == TYPE_INVALID || (type & TYPE_LIST))
        return mismatch(scope, node->operands[0], MSG("a single value"), TYPE_TRUTH);
    bool is_valid = true;
    for (size_t i = 1; i < node->count; i++)
        is_valid = check_as(scope, node->operands[i], type) && is_valid;
    return is_valid ? TYPE_TRUTH : TYPE_INVALID;
}

static int check_order(struct scope *scope, struct node *node)
{
    int type = check_node(scope, node->operands[0], TYPE_NUMBER) == TYPE_TIME ? TYPE_TIME : TYPE_NUMBER;
    bool is_valid = check_fit(scope, node->operands[0], type);
    return check_as(scope, node->operands[1], type) && is_valid ? TYPE_TRUTH : TYPE_INVALID;
}

/* The type of the list's members. */
static int check_source(struct scope *scope, struct node *list)
{
    int type = check_node(scope, list, TYPE_INVALID);
    return type & TYPE_LIST ? type & ~TYPE_LIST : mismatch(scope, list, MSG("a list"), TYPE_LIST);
}

static int check_list(struct scope *scope, struct node *node)
{
    int type = check_node(scope, node->operands[0], TYPE_INVALID) & ~TYPE_LIST;
    if (!type_is_thing(vocabulary_of(scope), type))
        return mismatch(scope, node->operands[0], MSG("a thing of the game, such as a unit,"), TYPE_INVALID);
    for (size_t i = 1; i < node->count; i++) {
        if (check_node(scope, node->operands[i], type) != (type | TYPE_LIST) &&
            !check_fit(scope, node->operands[i], type))
            return TYPE_INVALID;
    }
    return type | TYPE_LIST;
}

static int check_matches(struct scope *scope, struct node *node)
{
    const struct node *pattern = node->operands[1];
    struct compiler *compiler = scope->compiler;
    if (pattern->kind != NODE_CONSTANT || pattern->type != TYPE_TEXT)
        return compiler_error(compiler, node_source(pattern), MSG("write it like: name matches 'guard'"),
                              MSG("expected a pattern in quotes"));
    if (!compiler_spend(compiler, *pattern->text, 0))
        return TYPE_INVALID;
    struct regex_fault fault;
    node->regex = regex_compile(compiler->arena, pattern->constant.text, REGEX_ANYWHERE, &fault);
    if (fault.message)
        compiler_error(
            compiler, xml_text_from(node_source(pattern), fault.offset + 1),
            MSG("this is a regular expression; put a backslash before ( ) [ ] . * + ? to mean the sign itself"),
            MSG("bad pattern: %s", fault.message));
    return check_as(scope, node->operands[0], TYPE_TEXT) && node->regex ? TYPE_TRUTH : TYPE_INVALID;
}

static int check_loop(struct scope *scope, struct node *node)
{
    int member_type = check_source(scope, node->operands[LOOP_SOURCE]);
    if (scope->local_count == LIMIT_LOCALS)
        return compiler_error(scope->compiler, node_source(node), MSG("move the inner loops into a <define>"),
                              MSG("in %s, more than %d names are in use here", scope->compiler->owner, LIMIT_LOCALS));
    node->slot = scope->local_count++;
    scope->locals[node->slot] = (struct binding){node->name, member_type};
    struct node *filter = node->operands[LOOP_FILTER];
    struct node *body = node->operands[LOOP_BODY];
    bool is_valid = !filter || check_as(scope, filter, TYPE_TRUTH);
    is_valid = (!body || check_as(scope, body, node->kind == NODE_ALL ? TYPE_TRUTH : TYPE_NUMBER)) && is_valid;
    scope->local_count--;
    if (!is_valid || member_type == TYPE_INVALID)
        return TYPE_INVALID;
    if (node->kind == NODE_EACH || node->kind == NODE_NEAREST)
        return member_type | TYPE_LIST;
    return node->kind == NODE_ANY || node->kind == NODE_ALL ? TYPE_TRUTH : TYPE_NUMBER;
}

static void reach_depth(struct scope *scope, int below)
{
    if (scope->compiler->depth + below > scope->deepest)
        scope->deepest = scope->compiler->depth + below;
}

/* Notes what a fact or definition needs, and that it is known only at some triggers. */
static bool rely_on(struct scope *scope, const struct node *node, uint64_t triggers, uint64_t needs)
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

static uint64_t needs_of_forgetting(const struct vocabulary *vocabulary, uint64_t triggers)
{
    uint64_t needs = 0;
    for (int i = 0; vocabulary->needs_of_forgetting && vocabulary->triggers[i]; i++)
        needs |= triggers >> i & 1 ? vocabulary->needs_of_forgetting[i] : 0;
    return needs;
}

static bool prepare(struct scope *scope, const struct node *node, struct definition *definition)
{
    note_use(scope->compiler, definition);
    scope->duties |= definition->own_duty;
    if (definition->kind == DEFINITION_MEMORY)
        scope->needs |= needs_of_forgetting(scope->compiler->ruleset->vocabulary, definition->forget_triggers);
    if (definition->kind == DEFINITION_SETTING || definition->kind == DEFINITION_MEMORY)
        return true;
    if (definition->state == DEFINITION_COMPILING)
        return compiler_error(scope->compiler, node_source(node),
                              MSG("a value that builds on its own past belongs in a <remember>"),
                              MSG("\"%s\" is defined in terms of itself", node->name));
    compile_definition(scope->compiler, definition);
    reach_depth(scope, definition->depth);
    scope->duties |= definition->duties;
    return definition->type != TYPE_INVALID && rely_on(scope, node, definition->triggers, definition->needs);
}

/* NULL unless the node is the bare name of a definition with the first `count` of these types. */
static struct definition *find_test(const struct scope *scope, const struct node *node, const int *types, size_t count)
{
    struct definition *test = node->kind == NODE_NAME && node->count == 0
                                  ? lookup_name(scope->compiler->ruleset, node, count, types[0]).definition
                                  : NULL;
    bool fits = test && (test->kind == DEFINITION_VALUE || test->kind == DEFINITION_TABLE);
    return fits && memcmp(test->parameter_types, types, count * sizeof *types) == 0 ? test : NULL;
}

static bool report_unfit_test(struct compiler *compiler, const struct node *node, const struct fact *fact, bool is_cost)
{
    const struct vocabulary *vocabulary = compiler->ruleset->vocabulary;
    const struct message *hint = MSG("put the condition in a <define>, and give only its name here, without brackets");
    const int *types = is_cost ? fact->cost_parameters : fact->test_parameters;
    size_t count = count_types(types);
    if (!fact->cost_parameters[0])
        return compiler_error(compiler, node_source(node), hint,
                              MSG("\"%s\" needs the name of a definition that is true or false of %zu %s", fact->name,
                                  count, type_name(vocabulary, types[0] | (count > 1 ? TYPE_LIST : 0))));
    struct buffer form = {0};
    signature_print(&form, vocabulary, "name", types);
    return compiler_error(compiler, node_source(node), hint,
                          MSG("\"%s\" needs here the name of a definition of the form %s that gives a %s", fact->name,
                              buffer_finish(&form, compiler->arena),
                              type_name(vocabulary, is_cost ? TYPE_NUMBER : TYPE_TRUTH)));
}

/* An argument that is the bare name of a definition, for the fact to apply. */
static bool check_test(struct scope *scope, struct node *node, const struct fact *fact, bool is_cost)
{
    const int *types = is_cost ? fact->cost_parameters : fact->test_parameters;
    struct definition *test = find_test(scope, node, types, count_types(types));
    if (!test && fact->cost_parameters[0])
        test = find_test(scope, node, types, count_types(types) - 1);
    if (test && !prepare(scope, node, test))
        return false;
    if (!test || test->type != (is_cost ? TYPE_NUMBER : TYPE_TRUTH))
        return report_unfit_test(scope->compiler, node, fact, is_cost);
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
        is_valid = (fact && types[i] == TYPE_TEST
                        ? check_test(scope, argument, fact, fact->cost_parameters[0] && types[i - 1] != TYPE_TEST)
                        : check_as(scope, argument, types[i])) &&
                   is_valid;
    }
    return is_valid;
}

static bool resolve_call(struct scope *scope, struct node *node, struct meaning meaning)
{
    struct definition *definition = meaning.definition;
    const struct fact *fact = meaning.fact;
    if (definition) {
        node->kind = definition_node_kind(definition);
        node->definition = definition;
        if (check_arguments(scope, node, definition->parameter_types, NULL) && prepare(scope, node, definition))
            node->type = definition->type;
    } else if (fact) {
        node->kind = NODE_FACT;
        node->fact = fact;
        if (check_arguments(scope, node, fact->parameters, fact) &&
            rely_on(scope, node, fact->triggers ? fact->triggers : UINT64_MAX, fact->needs))
            node->type = fact->type;
    }
    return definition || fact;
}

/* The first argument has been checked already. */
static int check_function(struct scope *scope, struct node *node, enum node_kind kind)
{
    node->kind = kind;
    if (node->count == 0)
        return scope->is_standing || kind == NODE_ALWAYS
                   ? TYPE_TRUTH
                   : compiler_error(
                         scope->compiler, node_source(node),
                         MSG("give the <rule> standing=\"yes\", and use the name there and not in a <define>"),
                         MSG("\"%s\" has a value only directly in a standing rule", node->name));
    struct node *operand = node->operands[0];
    int type = operand->type;
    if (node_is_arithmetic(kind))
        return check_arguments(scope, node, (const int[LIMIT_PARAMETERS]){TYPE_NUMBER, TYPE_NUMBER}, NULL)
                   ? TYPE_NUMBER
                   : TYPE_INVALID;
    if (kind == NODE_OVERDUE)
        return check_overdue(scope, node);
    if (kind == NODE_SURELY)
        return check_fit(scope, operand, TYPE_TRUTH) ? TYPE_TRUTH : TYPE_INVALID;
    if (kind == NODE_FIRST)
        return type & TYPE_LIST
                   ? type & ~TYPE_LIST
                   : compiler_error(scope->compiler, node_source(node), MSG("a single thing needs no first(...)"),
                                    MSG("\"%s\" needs a list", node->name));
    if (kind == NODE_ESTIMATE) {
        const struct node *what = node->operands[1];
        if (what->kind != NODE_CONSTANT || what->type != TYPE_TEXT)
            return compiler_error(scope->compiler, node_source(node), MSG("write it like: estimate(x, 'the range')"),
                                  MSG("\"%s\" needs a text in quotes that says what is estimated", node->name));
        node->constant.estimate = compiler_add_doubt(scope->compiler, MSG_WORD("doubt", what->constant.text));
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

static bool resolve_any_choice(const struct vocabulary *vocabulary, struct node *node)
{
    for (int i = 0; vocabulary->types[i].name; i++) {
        if (resolve_choice(vocabulary, node, node->name, TYPE_FIRST_GAME + i))
            return true;
    }
    return false;
}

static int check_name(struct scope *scope, struct node *node, int hint)
{
    const struct ruleset *ruleset = scope->compiler->ruleset;
    const struct vocabulary *vocabulary = ruleset->vocabulary;
    if (node->count == 0 && (resolve_binding(scope, node) || resolve_choice(vocabulary, node, node->name, hint)))
        return node->type;
    int first_type = TYPE_INVALID;
    if (node->count > 0) {
        /* A function such as at_start gives what it is given, so the hint is for its argument. */
        first_type =
            check_node(scope, node->operands[0], lookup_function(node->name, node->count) ? hint : TYPE_INVALID);
        if (first_type == TYPE_INVALID)
            return TYPE_INVALID;
    }
    struct meaning meaning = lookup_name(ruleset, node, node->count, first_type);
    if (resolve_call(scope, node, meaning) ||
        (node->count == 0 && !type_is_choice(vocabulary, hint) && resolve_any_choice(vocabulary, node)))
        return node->type;
    return meaning.function ? check_function(scope, node, meaning.function->kind) : report_unknown(scope, node, hint);
}

static int find_type(struct scope *scope, struct node *node, int hint)
{
    switch (node->kind) {
    case NODE_NAME:
        return check_name(scope, node, hint);
    case NODE_LIST:
        return check_list(scope, node);
    case NODE_IF:
        return check_if(scope, node, hint);
    case NODE_AND:
    case NODE_OR:
    case NODE_NOT:
        return check_all_as(scope, node, TYPE_TRUTH);
    case NODE_EQUALS:
        return check_equals(scope, node);
    case NODE_UNDER:
    case NODE_AT_MOST:
        return check_order(scope, node);
    case NODE_IN:
        return check_as(scope, node->operands[0], check_source(scope, node->operands[1])) ? TYPE_TRUTH : TYPE_INVALID;
    case NODE_MATCHES:
        return check_matches(scope, node);
    case NODE_ADD:
    case NODE_NEGATE:
    case NODE_MULTIPLY:
    case NODE_DIVIDE:
        return check_all_as(scope, node, TYPE_NUMBER);
    default:
        return node->kind >= NODE_ANY && node->kind <= NODE_NEAREST ? check_loop(scope, node) : node->type;
    }
}

int check_node(struct scope *scope, struct node *node, int hint)
{
    struct compiler *compiler = scope->compiler;
    if (compiler_has_stopped(compiler))
        return node->type = TYPE_INVALID;
    if (compiler->depth < LIMIT_NESTING) {
        compiler->depth++;
        scope->deepest = compiler->depth > scope->deepest ? compiler->depth : scope->deepest;
        node->type = find_type(scope, node, hint);
        compiler->depth--;
    }
    if (compiler->depth == LIMIT_NESTING || scope->deepest > LIMIT_NESTING) {
        if (!scope->is_too_deep)
            compiler_error(compiler, node_source(node),
                           MSG("shorten the chain of definitions, or of operators in a row"),
                           MSG("with the definitions that it uses, %s is nested more than %d deep", compiler->owner,
                               LIMIT_NESTING));
        scope->is_too_deep = true;
        scope->deepest = compiler->depth;
        node->type = TYPE_INVALID;
    }
    compiler->faults += node->type == TYPE_INVALID;
    return node->type;
}

const struct node *compile_expression(struct scope *scope, struct xml_text text, int type)
{
    struct node *node = parse_expression(text, scope->compiler);
    if (!node || check_node(scope, node, type) == TYPE_INVALID)
        return NULL;
    return type == TYPE_INVALID || check_fit(scope, node, type) ? node : NULL;
}

const struct node *compile_things(struct scope *scope, struct xml_text text, int type)
{
    struct compiler *compiler = scope->compiler;
    struct node *list = node_around(compiler->arena, NODE_LIST, parse_expression(text, compiler), NULL);
    return list && check_as(scope, list, type | TYPE_LIST) ? list : NULL;
}

const struct node *compile_subjects(struct scope *scope, struct xml_text text)
{
    struct node *node = parse_each(text, scope->compiler);
    if (!node) {
        /* The name stays known, or each use of it would be a further error. */
        struct token name = lexer_token(text.text);
        if (name.kind == TOKEN_WORD && token_is(lexer_token(name.start + name.length), "in"))
            scope->subject.name = arena_text_part(scope->compiler->arena, name.start, name.length);
        return NULL;
    }
    check_node(scope, node, TYPE_INVALID);
    scope->subject = (struct binding){node->name, node->operands[LOOP_SOURCE]->type & ~TYPE_LIST};
    if (node->type == TYPE_INVALID)
        return NULL;
    lint_constant(scope->compiler, node, false);
    return node;
}
