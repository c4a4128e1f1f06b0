/* The parts of one check: its subjects, lets, conditions and message. */
#include "rules/compiler.h"
#include "rules/parser.h"
#include "rules/types.h"

enum part {
    PART_WHEN,
    PART_VIOLATION,
    PART_REVIEW,
    PART_EXCUSE,
    PART_EACH,
    PART_LET,
    PART_AGAINST,
    PART_WITH,
    PART_MARK,
    PART_MESSAGE,
    PART_USE,
};

/* The parts, in the order of their enum; then what a rule has besides, if it is its own check. */
static const char *const rule_children[] = {"when", "violation", "review",      "excuse",  "each",
                                            "let",  "against",   "with",        "mark",    "message",
                                            "use",  "title",     "explanation", "example", NULL};

struct check_compiler {
    struct scope scope;
    struct check check;
    const struct xml_element *owner;
    int pattern_depth;
    int part_count;
};

static void add_clause(struct check_compiler *builder, const struct xml_element *element, enum part part)
{
    static const char *const attributes[] = {"on", "until", "because", NULL};
    struct compiler *compiler = builder->scope.compiler;
    size_t first_attribute = part == PART_EXCUSE ? 0 : part == PART_REVIEW ? 2 : 3;
    xml_allow_attributes(element, attributes + first_attribute, compiler->errors);
    struct clause clause = {(enum clause_kind)part};
    struct scope *scope = &builder->scope;
    struct scope later = {compiler, .subject = scope->subject};
    if (part == PART_EXCUSE && (xml_attribute(element, "on").text || xml_attribute(element, "until").text)) {
        clause.kind = CLAUSE_LATER_EXCUSE;
        clause.triggers = later.triggers = compiler_triggers(compiler, xml_required(element, "on", compiler->errors));
        clause.until = compiler_triggers(compiler, xml_required(element, "until", compiler->errors));
        scope = &later;
    }
    clause.condition = compile_expression(scope, element->content, TYPE_TRUTH);
    clause.because = compile_message(scope, xml_attribute(element, "because"));
    struct check *check = &builder->check;
    struct clause *clauses = arena_grow(compiler->arena, check->clauses, check->clause_count, sizeof clause);
    if (clauses) {
        clauses[check->clause_count++] = clause;
        check->clauses = clauses;
    }
}

static void add_let(struct scope *scope, const struct xml_element *element)
{
    struct errors *errors = scope->compiler->errors;
    struct xml_text text = xml_required(element, "name", errors);
    const struct node *name = text.text ? parse_signature(text, errors) : NULL;
    if (!name)
        return;
    if (name->count > 0) {
        xml_error(errors, text, "<let> takes no parameters; <define> does");
    } else if (scope->let_count == LIMIT_LOCALS) {
        xml_error(errors, element->tag, "a check has at most %d <let>", LIMIT_LOCALS);
    } else {
        scope->deepest = 0;
        const struct node *value = compile_expression(scope, element->content, TYPE_INVALID);
        scope->lets[scope->let_count++] =
            (struct binding){name->name, value ? value->type : TYPE_INVALID, value, scope->deepest};
    }
}

static const struct node *compile_things(struct scope *scope, const struct xml_element *element, int type)
{
    struct compiler *compiler = scope->compiler;
    struct node *list =
        node_around(compiler->arena, NODE_LIST, parse_expression(element->content, compiler->errors), NULL);
    return list && check_as(scope, list, type | TYPE_LIST) ? list : NULL;
}

static void add_parts(struct check_compiler *builder, const struct xml_element *parent);

static void use_pattern(struct check_compiler *builder, const struct xml_element *element)
{
    struct compiler *compiler = builder->scope.compiler;
    struct xml_text name = xml_required(element, "pattern", compiler->errors);
    const struct xml_element *const *pattern = name.text ? table_find(&compiler->templates, name.text) : NULL;
    if (name.text && !pattern) {
        xml_error(compiler->errors, name, "unknown pattern \"%s\"", name.text);
    } else if (builder->pattern_depth == LIMIT_PATTERN_DEPTH) {
        xml_error(compiler->errors, name, "patterns use each other more than %d deep", LIMIT_PATTERN_DEPTH);
    } else if (pattern) {
        builder->pattern_depth++;
        add_parts(builder, *pattern);
        builder->pattern_depth--;
    }
}

static void add_mark(struct check_compiler *builder, const struct xml_element *element, const struct node *places)
{
    struct xml_text meaning = xml_attribute(element, "as");
    if (!meaning.text)
        builder->check.places = places;
    else if (text_same(meaning.text, "limit"))
        builder->check.allowed = places;
    else if (text_same(meaning.text, "burning"))
        builder->check.burning = places;
    else
        xml_error(builder->scope.compiler->errors, meaning, "a <mark> is drawn as \"limit\" or as \"burning\"");
}

static void add_part(struct check_compiler *builder, const struct xml_element *element, enum part part)
{
    struct scope *scope = &builder->scope;
    struct check *check = &builder->check;
    const struct vocabulary *vocabulary = scope->compiler->ruleset->vocabulary;
    if (part == PART_EACH && check->source_count > 0)
        xml_error(scope->compiler->errors, element->tag, "<each> comes first in a check, and only once");
    else if (part == PART_EACH)
        check->subjects = compile_subjects(scope, element->content);
    else if (part == PART_LET)
        add_let(scope, element);
    else if (part == PART_AGAINST)
        check->culprits = compile_things(scope, element, vocabulary->culprit_type);
    else if (part == PART_WITH)
        check->others = compile_things(scope, element, vocabulary->culprit_type);
    else if (part == PART_MARK && vocabulary->place_type == TYPE_INVALID)
        xml_error(scope->compiler->errors, element->tag, "this kind of game has no places to <mark>");
    else if (part == PART_MARK)
        add_mark(builder, element, compile_things(scope, element, vocabulary->place_type));
    else if (part == PART_MESSAGE)
        check->message = compile_message(scope, element->content);
    else
        add_clause(builder, element, part);
}

static void add_parts(struct check_compiler *builder, const struct xml_element *parent)
{
    struct compiler *compiler = builder->scope.compiler;
    struct check *check = &builder->check;
    xml_allow_children(parent, rule_children, compiler->errors);
    for (const struct xml_element *element = parent->first_child; element && !errors_are_full(compiler->errors);
         element = element->next) {
        int part = text_index(rule_children, element->name);
        if (part > PART_USE && !xml_is(parent, "rule"))
            xml_error(compiler->errors, element->tag, "<%s> belongs directly in the <rule>", element->name);
        if (part < 0 || part > PART_USE)
            continue;
        if (++builder->part_count > LIMIT_CHECK_PARTS) {
            xml_error(compiler->errors, builder->owner->tag, "a check has at most %d parts", LIMIT_CHECK_PARTS);
            return;
        }
        xml_allow_children(element, (const char *const[]){NULL}, compiler->errors);
        if (part > PART_EXCUSE)
            xml_allow_attributes(element,
                                 (const char *const[]){part == PART_LET    ? "name"
                                                       : part == PART_USE  ? "pattern"
                                                       : part == PART_MARK ? "as"
                                                                           : NULL,
                                                       NULL},
                                 compiler->errors);
        if (part == PART_USE) {
            use_pattern(builder, element);
            continue;
        }
        add_part(builder, element, (enum part)part);
        const struct xml_element **sources =
            arena_grow(compiler->arena, check->sources, check->source_count, sizeof(struct xml_element *));
        if (sources) {
            sources[check->source_count++] = element;
            check->sources = sources;
        }
    }
}

struct check compile_check(struct compiler *compiler, const struct xml_element *element, bool is_standing)
{
    size_t known_errors = errors_count(compiler->errors);
    uint32_t triggers = compiler_triggers(compiler, xml_required(element, "on", compiler->errors));
    struct check_compiler builder = {{compiler, .triggers = triggers, .is_standing = is_standing}, {triggers}, element};
    struct check *check = &builder.check;
    add_parts(&builder, element);
    check->needs = builder.scope.needs;
    for (; check->let_count < builder.scope.let_count; check->let_count++)
        check->lets[check->let_count] = builder.scope.lets[check->let_count].value;
    bool can_fire = false;
    for (size_t i = 0; i < check->clause_count; i++)
        can_fire = can_fire || check->clauses[i].kind == CLAUSE_VIOLATION || check->clauses[i].kind == CLAUSE_REVIEW;
    if (errors_count(compiler->errors) == known_errors && (!can_fire || check->message.count == 0))
        xml_error(compiler->errors, element->tag, "<%s> needs %s", element->name,
                  can_fire ? "a <message>" : "a <violation> or a <review>");
    return *check;
}
