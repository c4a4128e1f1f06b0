#include "read/dialect/compile.h"

#include "base/io/shipped.h"
#include "read/dialect/line_pattern.h"
#include "read/dialect/template.h"
#include "read/dialect/word_table.h"

#include <string.h>

#define NAMES(...) ((const char *const[]){__VA_ARGS__, NULL})

static const char *const nothing[] = {NULL};

struct compiler {
    struct dialect *dialect;
    struct errors *errors;
};

static void allow(const struct compiler *compiler, const struct xml_element *element, const char *const *attributes,
                  const char *const *children)
{
    xml_allow_attributes(element, attributes, compiler->errors);
    xml_allow_children(element, children, compiler->errors);
}

/* Leaves the answer alone if the attribute is absent. */
static void read_answer(const struct compiler *compiler, struct xml_text attribute, const char *no, const char *yes,
                        bool *answer)
{
    int choice = attribute.text ? text_index(NAMES(no, yes), attribute.text) : *answer;
    if (choice < 0)
        xml_error_not_among(compiler->errors, attribute, MSG("answer"), attribute.text, NAMES(no, yes));
    *answer = choice == 1;
}

static void read_root(const struct compiler *compiler, const struct xml_element *root, grammar_source *grammars)
{
    struct dialect *dialect = compiler->dialect;
    allow(compiler, root, NAMES("version", "name", "extends", "game", "html", "language"),
          NAMES("define", "words", "list", "remember", "start", "line", "ignore", "undo", "example"));
    dialect->name = xml_required(root, "name", compiler->errors).text;
    dialect->start = xml_child(root, "start") ? xml_child(root, "start") : dialect->start;
    read_answer(compiler, xml_attribute(root, "html"), "no", "yes", &dialect->has_html);
    struct xml_text code = xml_attribute(root, "language");
    if (code.text && !(dialect->language = language_find(code.text))) {
        struct suggestion nearest = {.typed = code.text};
        for (const struct language *language = languages; language->code; language++)
            suggestion_offer(&nearest, language->code);
        errors_add_unknown(compiler->errors, xml_position(code), MSG("language"), nearest);
    }
    struct xml_text game = xml_attribute(root, "game");
    struct suggestion kind = {.typed = game.text};
    const struct grammar *grammar = game.text ? grammar_find(grammars, &kind) : dialect->grammar;
    if (!grammar)
        xml_error_unknown(compiler->errors, game, MSG("kind of game"), kind);
    else
        dialect->grammar = grammar;
    size_t count = 0;
    for (const struct xml_element *child = root->first_child; child; child = child->next) {
        if (++count == LIMIT_DIALECT_PARTS + 1)
            xml_error(compiler->errors, child->tag, MSG("more than the limit of %d elements", LIMIT_DIALECT_PARTS));
        if (xml_is(child, "start") && child != dialect->start)
            xml_error(compiler->errors, child->tag, MSG("a dialect has one <start>"));
    }
}

static struct term *add_term(const struct compiler *compiler, const char *name, enum term_kind kind)
{
    struct term *term = arena_alloc(compiler->errors->arena, sizeof *term);
    if (!term || !table_put(&compiler->dialect->terms, compiler->errors->arena, name, term))
        return NULL;
    *term = (struct term){kind, name};
    return term;
}

/* A dialect may declare a term of one that it extends again, but as the same kind. */
static struct term *declare(const struct compiler *compiler, const struct xml_element *element, enum term_kind kind)
{
    struct xml_text name = xml_required(element, "name", compiler->errors);
    if (!name.text)
        return NULL;
    struct term *term = table_find(&compiler->dialect->terms, name.text);
    if (name.text[term_name_length(name.text)]) {
        xml_error(compiler->errors, name,
                  MSG("a name starts with a letter, and has only letters, digits, \"-\" and \"_\""));
        return NULL;
    }
    if (term && (term->kind != kind || term->element->parent == element->parent)) {
        xml_error(compiler->errors, name, MSG("the name \"%s\" is taken", name.text));
        return NULL;
    }
    term = term ? term : add_term(compiler, name.text, kind);
    if (term)
        term->element = element;
    return term;
}

static void read_words(const struct compiler *compiler, const struct xml_element *element)
{
    struct term *table = declare(compiler, element, TERM_WORDS);
    allow(compiler, element, NAMES("name", "others"), NAMES("word", "translations"));
    if (!table)
        return;
    read_answer(compiler, xml_attribute(element, "others"), "refuse", "keep", &table->keeps_others);
    for (const struct xml_element *entry = element->first_child; entry; entry = entry->next) {
        bool is_translated = xml_is(entry, "translations");
        allow(compiler, entry, is_translated ? NAMES("kind", "only", "before") : NAMES("means"), nothing);
        (is_translated ? word_table_add_translations : word_table_add_words)(table, compiler->dialect->language, entry,
                                                                             compiler->errors);
    }
    if (table->word_count == 0)
        xml_error(compiler->errors, element->tag, MSG("this table has no words"));
}

static void read_remembered(const struct compiler *compiler, const struct xml_element *element)
{
    struct dialect *dialect = compiler->dialect;
    allow(compiler, element, NAMES("group", "start", "clock"), nothing);
    struct remembered_group group = {xml_required(element, "group", compiler->errors).text,
                                     xml_attribute(element, "start").text};
    read_answer(compiler, xml_attribute(element, "clock"), "no", "yes", &group.follows_clock);
    struct remembered_group *all =
        arena_grow(compiler->errors->arena, dialect->remembered, dialect->remembered_count, sizeof *all);
    if (!all || !group.name)
        return;
    all[dialect->remembered_count++] = group;
    dialect->remembered = all;
}

static void read_term(const struct compiler *compiler, const struct xml_element *element)
{
    if (xml_is(element, "words")) {
        read_words(compiler, element);
    } else if (xml_is(element, "remember")) {
        read_remembered(compiler, element);
    } else if (xml_is(element, "define")) {
        allow(compiler, element, NAMES("name"), nothing);
        declare(compiler, element, TERM_DEFINE);
    } else if (xml_is(element, "list")) {
        allow(compiler, element, NAMES("name", "join"), NAMES("item", "separator"));
        declare(compiler, element, TERM_LIST);
    }
}

static void compile_list(const struct compiler *compiler, const struct xml_element *element)
{
    struct term *list = table_find(&compiler->dialect->terms, xml_attribute(element, "name").text);
    const struct xml_element *pattern = element->first_child;
    if (list->element != element)
        return;
    if (!pattern || pattern->next) {
        xml_error(compiler->errors, element->tag, MSG("a list has either an <item> or a <separator>"));
        return;
    }
    list->is_split = xml_is(pattern, "separator");
    list->joint = xml_attribute(element, "join").text ? xml_attribute(element, "join").text : " ";
    list->regex = line_pattern_compile(compiler->dialect, pattern->content, REGEX_ANYWHERE, compiler->errors);
}

static void add_templates(const struct compiler *compiler, struct line_rule *rule)
{
    for (const struct xml_element *child = rule->element->first_child; child; child = child->next) {
        allow(compiler, child, nothing, nothing);
        if (xml_is(child, "match") && child != xml_child(rule->element, "match"))
            xml_error(compiler->errors, child->tag, MSG("a <line> has one <match>"));
        if (!xml_is(child, "say"))
            continue;
        const struct template **all = arena_grow(compiler->errors->arena, (void *)rule->templates, rule->template_count,
                                                 sizeof(const struct template *));
        if (!all)
            return;
        all[rule->template_count++] =
            template_compile(compiler->dialect, rule->regex, child->content, compiler->errors);
        rule->templates = all;
    }
}

static void compile_rule(const struct compiler *compiler, const struct xml_element *element, enum line_role role)
{
    struct dialect *dialect = compiler->dialect;
    struct errors *errors = compiler->errors;
    const struct xml_element *pattern = role == LINE_SAYS ? xml_child(element, "match") : element;
    allow(compiler, element, role == LINE_UNDOES ? nothing : NAMES("after"),
          role == LINE_SAYS ? NAMES("match", "say") : nothing);
    if (!pattern) {
        xml_error(errors, element->tag, MSG("a <line> needs a <match>"));
        return;
    }
    struct line_rule rule = {role, element, line_pattern_compile(dialect, pattern->content, REGEX_WHOLE_TEXT, errors)};
    if (!rule.regex)
        return;
    if (xml_attribute(element, "after").text)
        rule.after = line_pattern_compile(dialect, xml_attribute(element, "after"), REGEX_WHOLE_TEXT, errors);
    if (role == LINE_UNDOES && !regex_has_group(rule.regex, "line"))
        xml_error(errors, element->tag, MSG("an <undo> needs a group \"line\" for the line that it takes back"));
    add_templates(compiler, &rule);
    struct line_rule *all = arena_grow(errors->arena, dialect->rules, dialect->rule_count, sizeof *all);
    if (!all)
        return;
    all[dialect->rule_count++] = rule;
    dialect->rules = all;
}

static void compile_patterns(const struct compiler *compiler, const struct xml_element *element)
{
    int role = text_index(NAMES("line", "ignore", "undo"), element->name);
    if (role >= 0)
        compile_rule(compiler, element, (enum line_role)role);
    else if (xml_is(element, "list"))
        compile_list(compiler, element);
}

/* A dialect's terms override those that it extends, even inside their patterns; and its lines are tried first. */
bool dialect_compile(struct dialect *dialect, grammar_source *grammars, struct errors *errors)
{
    const struct compiler compiler = {dialect, errors};
    size_t known_errors = errors_count(errors);
    dialect->grammar = grammars(0);
    add_term(&compiler, "quoted", TERM_QUOTED);
    add_term(&compiler, "verbatim", TERM_VERBATIM);
    for (size_t i = dialect->layer_count; i > 0; i--)
        read_root(&compiler, dialect->layers[i - 1], grammars);
    for (size_t i = dialect->layer_count; i > 0; i--) {
        for (const struct xml_element *child = dialect->layers[i - 1]->first_child; child; child = child->next)
            read_term(&compiler, child);
    }
    for (size_t i = 0; i < dialect->layer_count && errors_count(errors) == known_errors; i++) {
        for (const struct xml_element *child = dialect->layers[i]->first_child; child; child = child->next)
            compile_patterns(&compiler, child);
    }
    return errors_count(errors) == known_errors && !errors->arena->failed;
}
