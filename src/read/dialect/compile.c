#include "read/dialect/parts.h"

struct compiler {
    struct dialect *dialect;
    struct errors *errors;
};

/* Leaves the answer alone if the attribute is absent. */
static void read_answer(const struct compiler *compiler, struct xml_text attribute, const char *no, const char *yes,
                        bool *answer)
{
    int choice = attribute.text ? text_index(WORDS(no, yes), attribute.text) : *answer;
    if (choice < 0)
        xml_error_not_among(compiler->errors, attribute, MSG("answer"), attribute.text, WORDS(no, yes));
    *answer = choice == 1;
}

static void read_root(const struct compiler *compiler, const struct xml_element *root)
{
    struct dialect *dialect = compiler->dialect;
    xml_allow(root, WORDS("version", "name", "extends", "game", "html", "language"),
              WORDS("define", "words", "list", "remember", "start", "line", "ignore", "undo", "example"),
              compiler->errors);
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
    struct term *term = table_obtain(&compiler->dialect->terms, compiler->errors->arena, name, sizeof *term);
    if (term)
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
    xml_allow(element, WORDS("name", "others"), WORDS("word", "translations"), compiler->errors);
    if (!table)
        return;
    read_answer(compiler, xml_attribute(element, "others"), "refuse", "keep", &table->keeps_others);
    for (const struct xml_element *entry = element->first_child; entry; entry = entry->next) {
        bool is_translated = xml_is(entry, "translations");
        xml_allow(entry, is_translated ? WORDS("kind", "only", "before") : WORDS("means"), NULL, compiler->errors);
        (is_translated ? word_table_add_translations : word_table_add_words)(table, compiler->dialect->language, entry,
                                                                             compiler->errors);
    }
    if (table->words.count == 0)
        xml_error(compiler->errors, element->tag, MSG("this table has no words"));
}

static void read_remembered(const struct compiler *compiler, const struct xml_element *element)
{
    struct dialect *dialect = compiler->dialect;
    xml_allow(element, WORDS("group", "start", "clock"), NULL, compiler->errors);
    struct remembered_group group = {xml_required(element, "group", compiler->errors).text,
                                     xml_value(element, "start")};
    read_answer(compiler, xml_attribute(element, "clock"), "no", "yes", &group.follows_clock);
    if (group.name)
        ARENA_APPEND(compiler->errors->arena, dialect->remembered, dialect->remembered_count, group);
}

static void read_term(const struct compiler *compiler, const struct xml_element *element)
{
    if (xml_is(element, "words")) {
        read_words(compiler, element);
    } else if (xml_is(element, "remember")) {
        read_remembered(compiler, element);
    } else if (xml_is(element, "define")) {
        xml_allow(element, WORDS("name"), NULL, compiler->errors);
        declare(compiler, element, TERM_DEFINE);
    } else if (xml_is(element, "list")) {
        xml_allow(element, WORDS("name", "join"), WORDS("item", "separator"), compiler->errors);
        declare(compiler, element, TERM_LIST);
    }
}

static void compile_list(const struct compiler *compiler, const struct xml_element *element)
{
    struct term *list = table_find(&compiler->dialect->terms, xml_value(element, "name"));
    const struct xml_element *pattern = element->first_child;
    if (list->element != element)
        return;
    if (!pattern || pattern->next) {
        xml_error(compiler->errors, element->tag, MSG("a list has either an <item> or a <separator>"));
        return;
    }
    list->is_split = xml_is(pattern, "separator");
    list->joint = xml_value(element, "join") ? xml_value(element, "join") : " ";
    list->regex = line_pattern_compile(compiler->dialect, pattern->content, REGEX_ANYWHERE, compiler->errors);
}

static void add_templates(const struct compiler *compiler, struct line_rule *rule)
{
    for (const struct xml_element *child = rule->element->first_child; child; child = child->next) {
        xml_allow(child, NULL, NULL, compiler->errors);
        if (xml_is(child, "match") && child != xml_child(rule->element, "match"))
            xml_error(compiler->errors, child->tag, MSG("a <line> has one <match>"));
        if (xml_is(child, "say"))
            ARENA_APPEND(compiler->errors->arena, rule->templates, rule->template_count,
                         template_compile(compiler->dialect, rule->regex, child->content, compiler->errors));
    }
}

static void compile_rule(const struct compiler *compiler, const struct xml_element *element, enum line_role role)
{
    struct dialect *dialect = compiler->dialect;
    struct errors *errors = compiler->errors;
    const struct xml_element *pattern = role == LINE_SAYS ? xml_child(element, "match") : element;
    xml_allow(element, role == LINE_UNDOES ? NULL : WORDS("after"), role == LINE_SAYS ? WORDS("match", "say") : NULL,
              compiler->errors);
    if (!pattern) {
        xml_error(errors, element->tag, MSG("a <line> needs a <match>"));
        return;
    }
    struct line_rule rule = {role, element, line_pattern_compile(dialect, pattern->content, REGEX_WHOLE_TEXT, errors)};
    if (!rule.regex)
        return;
    if (xml_value(element, "after"))
        rule.after = line_pattern_compile(dialect, xml_attribute(element, "after"), REGEX_WHOLE_TEXT, errors);
    if (role == LINE_UNDOES && !regex_has_group(rule.regex, "line"))
        xml_error(errors, element->tag, MSG("an <undo> needs a group \"line\" for the line that it takes back"));
    add_templates(compiler, &rule);
    ARENA_APPEND(errors->arena, dialect->rules, dialect->rule_count, rule);
}

static void compile_patterns(const struct compiler *compiler, const struct xml_element *element)
{
    int role = text_index(WORDS("line", "ignore", "undo"), element->name);
    if (role >= 0)
        compile_rule(compiler, element, (enum line_role)role);
    else if (xml_is(element, "list"))
        compile_list(compiler, element);
}

static struct found_game find_game(const struct dialect *dialect, struct game_source *games,
                                   const struct allowed_folders *allowed, struct errors *errors)
{
    for (size_t i = 0; i < dialect->layer_count; i++) {
        if (xml_value(dialect->layers[i], "game"))
            return game_find_named_in(games, xml_attribute(dialect->layers[i], "game"), allowed, errors);
    }
    return game_find(games, (struct game_request){DEFAULT_GAME}, errors);
}

/* A dialect's terms override those that it extends, even inside their patterns; and its lines are tried first. */
bool dialect_compile(struct dialect *dialect, struct game_source *games, const struct allowed_folders *allowed,
                     struct errors *errors)
{
    const struct compiler compiler = {dialect, errors};
    size_t known_errors = errors_count(errors);
    dialect->game = find_game(dialect, games, allowed, errors);
    if (!(dialect->grammar = dialect->game.grammar))
        return false;
    add_term(&compiler, "quoted", TERM_QUOTED);
    add_term(&compiler, "verbatim", TERM_VERBATIM);
    for (size_t i = dialect->layer_count; i > 0; i--)
        read_root(&compiler, dialect->layers[i - 1]);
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
