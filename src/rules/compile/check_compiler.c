/* The parts of one check: its subjects, lets, conditions and message. */
#include "rules/compile/stages.h"
#include "rules/lint/lint.h"
#include "rules/syntax/parser.h"

#include <string.h>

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
    PART_BECAUSE,
    PART_USE,
    PART_MEASURED, /* from here on, they are only shown */
    PART_LIMIT,
    PART_THAT,
    PARTS,
};

/* The parts, in the order of their enum; then what a rule has besides, if it is its own check. */
static const char *const rule_children[] = {
    "when",    "violation", "review",   "excuse", "each", "let",   "against",     "with",    "mark", "message",
    "because", "use",       "measured", "limit",  "that", "title", "explanation", "example", NULL};

/* Of the translation that has been chosen so far. */
struct chosen_text {
    const struct xml_element *parent;
    enum fitness fitness;
};

struct check_compiler {
    struct scope scope;
    struct check check;
    const struct xml_element *owner;
    int pattern_depth;
    int part_count, shown_part_count;
    const struct xml_element *let_elements[LIMIT_LOCALS];
    struct chosen_text message, measured, limit;
    const struct xml_element *translated; /* the part that a <because> or <that> may follow now; or NULL */
    enum fitness because_fitness, that_fitness;
};

static bool is_plainly_true(const struct node *node)
{
    return node && node->kind == NODE_CONSTANT && value_is_true(node->constant);
}

static bool is_narrowed(const struct check_compiler *builder, enum part part)
{
    const struct check *check = &builder->check;
    if (part != PART_VIOLATION && part != PART_REVIEW)
        return false;
    /* An <each> with an error gets the benefit of the doubt. */
    bool has_filter =
        check->subjects ? check->subjects->operands[LOOP_FILTER] != NULL : builder->scope.subject.name != NULL;
    for (size_t i = 0; i < check->clause_count; i++)
        has_filter = has_filter || check->clauses[i].kind == CLAUSE_WHEN;
    return has_filter;
}

static const char *read_wording(struct check_compiler *builder, struct xml_text text)
{
    struct compiler *compiler = builder->scope.compiler;
    if (!text.text || !compiler_spend(compiler, text, strlen(text.text)))
        return NULL;
    if (strchr(text.text, '{'))
        compiler_warn(compiler, text, MSG("values belong in <measured> and <limit>"),
                      MSG("\"that\" is plain text, so its braces are printed as they are"));
    const char *wording = wording_tidy(text.text, compiler->arena);
    return *wording ? wording : NULL;
}

static const char *read_original_wording(struct check_compiler *builder, const struct xml_element *element)
{
    const char *wording = read_wording(builder, xml_attribute(element, "that"));
    builder->that_fitness = wording ? FIT_ORIGINAL : FIT_NONE;
    return wording;
}

static void add_clause(struct check_compiler *builder, const struct xml_element *element, enum part part)
{
    struct compiler *compiler = builder->scope.compiler;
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
    clause.wording = read_original_wording(builder, element);
    builder->because_fitness = clause.because.count > 0 ? FIT_ORIGINAL : FIT_NONE;
    /* A plain "true" is the usual way to say that the <each> or <when> has decided. */
    lint_constant(compiler, clause.condition, !(is_narrowed(builder, part) && is_plainly_true(clause.condition)));
    ARENA_APPEND(compiler->arena, builder->check.clauses, builder->check.clause_count, clause);
}

static bool is_after(const struct check_compiler *builder, const char *const *names)
{
    return builder->translated && text_index(names, builder->translated->name) >= 0;
}

static void choose_reason(struct check_compiler *builder, const struct xml_element *element,
                          struct message_template reason, struct message_template *place)
{
    struct compiler *compiler = builder->scope.compiler;
    lint_language(compiler, element);
    if (wording_fitness(compiler->ruleset, element) > builder->because_fitness) {
        builder->because_fitness = wording_fitness(compiler->ruleset, element);
        *place = reason;
        place->is_translated = builder->because_fitness > FIT_ORIGINAL;
    }
}

/* A translation of the reason of the part before it. */
static void add_because(struct check_compiler *builder, const struct xml_element *element)
{
    struct compiler *compiler = builder->scope.compiler;
    struct check *check = &builder->check;
    if (is_after(builder, WORDS("review", "excuse")) && check->clause_count > 0) {
        struct clause *clause = &check->clauses[check->clause_count - 1];
        struct scope later = {compiler, .subject = builder->scope.subject, .triggers = clause->triggers};
        struct scope *scope = clause->kind == CLAUSE_LATER_EXCUSE ? &later : &builder->scope;
        choose_reason(builder, element, compile_message(scope, element->content), &clause->because);
    } else if (is_after(builder, WORDS("mark")) && xml_attribute(builder->translated, "because").text &&
               check->reasoned_mark_count > 0) {
        struct reasoned_mark *mark = &check->reasoned_marks[check->reasoned_mark_count - 1];
        choose_reason(builder, element, compile_reason(&builder->scope, mark, element->content), &mark->because);
    } else {
        compiler_error(compiler, element->tag, MSG("it translates the attribute \"because\" of that element"),
                       MSG("<because> belongs right after a <review>, an <excuse> or a <mark> with a reason"));
    }
}

/* A translation of the wording of the part before it. */
static void add_that(struct check_compiler *builder, const struct xml_element *element)
{
    struct compiler *compiler = builder->scope.compiler;
    struct check *check = &builder->check;
    bool is_of_subjects = is_after(builder, WORDS("each"));
    if (!is_of_subjects && (!is_after(builder, WORDS("when", "violation", "review")) || check->clause_count == 0)) {
        compiler_error(compiler, element->tag, MSG("it translates the attribute \"that\" of that element"),
                       MSG("<that> belongs right after an <each>, <when>, <violation> or <review>"));
        return;
    }
    const char *wording = read_wording(builder, element->content);
    lint_language(compiler, element);
    if (wording && wording_fitness(compiler->ruleset, element) > builder->that_fitness) {
        builder->that_fitness = wording_fitness(compiler->ruleset, element);
        *(is_of_subjects ? &check->subjects_wording : &check->clauses[check->clause_count - 1].wording) = wording;
    }
}

/* A later text replaces that of a pattern, with all its translations. */
static void choose_template(struct compiler *compiler, const struct xml_element *element, struct message_template text,
                            struct chosen_text *chosen, struct message_template *place)
{
    enum fitness fitness = wording_fitness(compiler->ruleset, element);
    lint_language(compiler, element);
    if (fitness >= chosen->fitness || (fitness == FIT_ORIGINAL && element->parent != chosen->parent)) {
        *place = text;
        place->is_translated = text.is_translated || fitness > FIT_ORIGINAL;
        *chosen = (struct chosen_text){element->parent, fitness};
    }
}

static void add_figure(struct check_compiler *builder, const struct xml_element *element, struct chosen_text *chosen,
                       struct message_template *place)
{
    struct compiler *compiler = builder->scope.compiler;
    const struct xml_element *first = xml_child(element->parent, element->name);
    if (first != element && !xml_attribute(first, "lang").text && !xml_attribute(element, "lang").text)
        compiler_warn(compiler, element->tag, MSG("keep one of them, or correct the language"),
                      MSG("a second <%s> in the language \"%s\"", element->name, language_code(NULL)));
    choose_template(compiler, element, compile_shown_message(&builder->scope, element->content), chosen, place);
}

static void add_each(struct check_compiler *builder, const struct xml_element *element)
{
    builder->check.subjects = compile_subjects(&builder->scope, element->content);
    builder->check.subjects_wording = read_original_wording(builder, element);
}

static void add_mark(struct check_compiler *builder, const struct xml_element *element)
{
    compile_mark(&builder->scope, element, &builder->check);
    builder->because_fitness = FIT_ORIGINAL;
}

static void add_let(struct check_compiler *builder, const struct xml_element *element)
{
    struct scope *scope = &builder->scope;
    struct errors *errors = scope->compiler->errors;
    struct xml_text text = xml_required(element, "name", errors);
    const struct node *name = text.text ? parse_signature(text, scope->compiler) : NULL;
    if (!name)
        return;
    if (name->count > 0) {
        compiler_error(scope->compiler, text, MSG("give it a plain name; it sees the names above it"),
                       MSG("<let> takes no parameters; <define> does"));
    } else if (scope->let_count == LIMIT_LOCALS) {
        compiler_error(scope->compiler, element->tag, MSG("move some into a <define>"),
                       MSG("a check of %s has more than the limit of %d <let>", scope->compiler->owner, LIMIT_LOCALS));
    } else {
        scope->deepest = 0;
        const struct node *value = compile_expression(scope, element->content, TYPE_INVALID);
        lint_constant(scope->compiler, value, false);
        builder->let_elements[scope->let_count] = element;
        scope->lets[scope->let_count++] =
            (struct binding){name->name, value ? value->type : TYPE_INVALID, value, scope->deepest};
    }
}

static void add_parts(struct check_compiler *builder, const struct xml_element *parent);

static void report_unknown_pattern(struct compiler *compiler, struct xml_text name)
{
    struct suggestion word = {.typed = name.text};
    for (size_t i = 0; i < compiler->ruleset->layer_count; i++) {
        for (const struct xml_element *other = compiler->ruleset->layers[i]->root->first_child; other;
             other = other->next) {
            if (xml_is(other, "pattern") && xml_attribute(other, "name").text)
                suggestion_offer(&word, xml_attribute(other, "name").text);
        }
    }
    struct pattern *meant = word.best ? table_find(&compiler->patterns, word.best) : NULL;
    if (meant) {
        meant->is_used = true;
        note_words_as_used(compiler, meant->element);
    }
    xml_error_unknown(compiler->errors, name, MSG("pattern"), word);
    errors_hint(compiler->errors, MSG("a <pattern> of this set, or of one that it extends, must have this name"));
}

static void use_pattern(struct check_compiler *builder, const struct xml_element *element)
{
    struct compiler *compiler = builder->scope.compiler;
    struct xml_text name = xml_required(element, "pattern", compiler->errors);
    struct pattern *pattern = name.text ? table_find(&compiler->patterns, name.text) : NULL;
    if (name.text && !pattern) {
        report_unknown_pattern(compiler, name);
    } else if (builder->pattern_depth == LIMIT_PATTERN_DEPTH) {
        compiler_error(compiler, name, MSG("a pattern cannot use itself"),
                       MSG("in %s, patterns use each other more than %d deep", compiler->owner, LIMIT_PATTERN_DEPTH));
    } else if (pattern) {
        pattern->is_used = true;
        builder->pattern_depth++;
        add_parts(builder, pattern->element);
        builder->pattern_depth--;
    }
}

static void add_part(struct check_compiler *builder, const struct xml_element *element, enum part part)
{
    struct scope *scope = &builder->scope;
    struct check *check = &builder->check;
    const struct vocabulary *vocabulary = scope->compiler->ruleset->vocabulary;
    if (part == PART_EACH && check->source_count > 0)
        compiler_error(scope->compiler, element->tag,
                       MSG("move it to the top; for pairs, use \"any ... in\" inside the condition"),
                       MSG("<each> comes first in a check, and only once"));
    else if (part == PART_EACH)
        add_each(builder, element);
    else if (part == PART_LET)
        add_let(builder, element);
    else if (part == PART_AGAINST)
        check->culprits = compile_things(scope, element->content, vocabulary->culprit_type);
    else if (part == PART_WITH)
        check->others = compile_things(scope, element->content, vocabulary->culprit_type);
    else if (part == PART_MARK)
        add_mark(builder, element);
    else if (part == PART_MESSAGE)
        choose_template(scope->compiler, element, compile_message(scope, element->content), &builder->message,
                        &check->message);
    else if (part == PART_MEASURED)
        add_figure(builder, element, &builder->measured, &check->measured);
    else if (part == PART_LIMIT)
        add_figure(builder, element, &builder->limit, &check->limit);
    else if (part == PART_THAT)
        add_that(builder, element);
    else if (part == PART_BECAUSE)
        add_because(builder, element);
    else
        add_clause(builder, element, part);
    if (part != PART_BECAUSE && part != PART_THAT)
        builder->translated = element;
}

static void add_parts(struct check_compiler *builder, const struct xml_element *parent)
{
    struct compiler *compiler = builder->scope.compiler;
    static const char *const attributes[PARTS][4] = {
        [PART_WHEN] = {"that"},
        [PART_VIOLATION] = {"that"},
        [PART_REVIEW] = {"because", "that"},
        [PART_EXCUSE] = {"on", "until", "because"},
        [PART_EACH] = {"that"},
        [PART_LET] = {"name"},
        [PART_MARK] = {"as", "because"},
        [PART_MESSAGE] = {"lang"},
        [PART_BECAUSE] = {"lang"},
        [PART_USE] = {"pattern"},
        [PART_MEASURED] = {"lang"},
        [PART_LIMIT] = {"lang"},
        [PART_THAT] = {"lang"},
    };
    struct check *check = &builder->check;
    size_t faults = compiler_faults(compiler);
    xml_allow_children(parent, rule_children, compiler->errors);
    for (const struct xml_element *element = parent->first_child; element && !compiler_has_stopped(compiler);
         element = element->next) {
        int part = text_index(rule_children, element->name);
        if (part >= PARTS && !xml_is(parent, "rule"))
            compiler_error(compiler, element->tag, MSG("move it out of this element"),
                           MSG("<%s> belongs directly in the <rule>", element->name));
        if (part < 0 || part >= PARTS)
            continue;
        if (++*(part >= PART_MEASURED ? &builder->shown_part_count : &builder->part_count) > LIMIT_CHECK_PARTS) {
            compiler_error(
                compiler, builder->owner->tag, MSG("join conditions with \"or\", or split the rule"),
                MSG("a check of %s has more than the limit of %d parts", compiler->owner, LIMIT_CHECK_PARTS));
            return;
        }
        xml_allow_children(element, (const char *const[]){NULL}, compiler->errors);
        xml_allow_attributes(element, attributes[part], compiler->errors);
        if (part == PART_USE) {
            use_pattern(builder, element);
            continue;
        }
        add_part(builder, element, (enum part)part);
        ARENA_APPEND(compiler->arena, check->sources, check->source_count, element);
    }
    if (compiler_faults(compiler) > faults)
        note_words_as_used(compiler, parent);
}

/* A pattern's <let> may be there for another of the rules that use it. */
static void lint_lets(const struct check_compiler *builder)
{
    const struct scope *scope = &builder->scope;
    for (size_t i = 0; i < scope->let_count; i++) {
        if (!(scope->used_lets >> i & 1) && builder->let_elements[i]->parent == builder->owner)
            compiler_warn(scope->compiler, xml_attribute(builder->let_elements[i], "name"),
                          MSG("use it in a part below, or remove it"), MSG("nothing uses \"%s\"", scope->lets[i].name));
    }
}

struct check compile_check(struct compiler *compiler, const struct xml_element *element, bool is_standing)
{
    size_t faults = compiler_faults(compiler);
    uint64_t triggers = compiler_triggers(compiler, xml_required(element, "on", compiler->errors));
    struct check_compiler builder = {{compiler, .triggers = triggers, .is_standing = is_standing}, {triggers}, element};
    struct check *check = &builder.check;
    add_parts(&builder, element);
    check->needs = builder.scope.needs;
    check->duties = builder.scope.duties;
    for (; check->let_count < builder.scope.let_count; check->let_count++) {
        check->lets[check->let_count] = builder.scope.lets[check->let_count].value;
        check->let_names[check->let_count] = builder.scope.lets[check->let_count].name;
    }
    bool can_fire = false;
    for (size_t i = 0; i < check->clause_count; i++)
        can_fire = can_fire || check->clauses[i].kind == CLAUSE_VIOLATION || check->clauses[i].kind == CLAUSE_REVIEW;
    if (compiler_faults(compiler) > faults || compiler_has_stopped(compiler))
        return *check;
    lint_lets(&builder);
    if (!can_fire)
        compiler_error(compiler, element->tag,
                       MSG("say in one of them when there is a breach; a paragraph with nothing to check is a <note>"),
                       MSG("<%s> needs a <violation> or a <review>", element->name));
    else if (check->message.count == 0)
        compiler_error(compiler, element->tag,
                       MSG("say what happened, with values in braces: {unit} went {gap|hex|hexes}"),
                       MSG("<%s> needs a <message>", element->name));
    return *check;
}
