/* Gathers the rules of all layers, lets later ones replace or disable earlier ones, and compiles the
 * rest. */
#include "rules/compile/stages.h"

static struct rule *find_by_id(const struct compiler *compiler, const char *id)
{
    const size_t *place = table_find(&compiler->rule_places, id);
    return place ? &compiler->ruleset->rules[*place] : NULL;
}

/* By id or name, among those gathered so far. NULL after an error. */
static struct rule *require_rule(struct compiler *compiler, struct xml_text word)
{
    struct suggestion suggestion = {.typed = word.text};
    struct rule *rule = find_by_id(compiler, word.text);
    const struct rule *named = rule ? rule : ruleset_find_rule(compiler->ruleset, &suggestion);
    if (named)
        return find_by_id(compiler, named->id);
    xml_error_unknown(compiler->errors, word, MSG("rule"), suggestion);
    errors_hint(
        compiler->errors,
        MSG("no set that this one extends has it; check \"extends\", and see \"hexlint rules --ruleset NAME\""));
    return NULL;
}

static void compile_rule(struct compiler *compiler, struct rule *rule);

static struct rule *append_rule(struct compiler *compiler, const struct xml_element *element, const char *id)
{
    struct ruleset *ruleset = compiler->ruleset;
    if (ruleset->rule_count == LIMIT_RULES) {
        compiler_error(compiler, element->tag, MSG("one rule with a <table> can stand for many"),
                       MSG("with rule %s, there are more than the limit of %d rules", id, LIMIT_RULES));
        compiler->is_exhausted = true;
        return NULL;
    }
    struct rule *rules = arena_grow(compiler->arena, ruleset->rules, ruleset->rule_count, sizeof *rules);
    size_t *place = arena_alloc(compiler->arena, sizeof *place);
    if (!rules || !place || !table_put(&compiler->rule_places, compiler->arena, id, place))
        return NULL;
    ruleset->rules = rules;
    *place = ruleset->rule_count++;
    return &rules[*place];
}

static void add_rule(struct compiler *compiler, const struct xml_element *element, const struct layer *layer)
{
    struct xml_text id = xml_required(element, "id", compiler->errors);
    struct xml_text name = xml_required(element, "name", compiler->errors);
    struct rule rule = {
        .id = id.text, .name = name.text, .layer = layer, .element = element, .is_note = xml_is(element, "note")};
    struct rule *earlier = id.text ? find_by_id(compiler, id.text) : NULL;
    bool is_repeated = earlier && earlier->layer == layer && !earlier->is_disabled;
    if (is_repeated)
        compiler_error(compiler, id,
                       MSG("the other is on line %d; one rule for several occasions has a <check> for each",
                           compiler_has_stopped(compiler) ? 0 : xml_position(earlier->element->tag).line),
                       MSG("the id \"%s\" is used twice", id.text));
    if (!id.text || !name.text || is_repeated || (earlier && !may_change(compiler, earlier->locked_by, layer, id))) {
        /* For its other errors. */
        compile_rule(compiler, &rule);
        return;
    }
    rule.replaced = earlier ? earlier->layer : NULL;
    rule.yields_to = earlier ? earlier->yields_to : rule.yields_to;
    struct rule *place = earlier ? earlier : append_rule(compiler, element, id.text);
    rule.is_optional = compiler_flag(compiler, element, "optional");
    if (place)
        *place = rule;
}

static void switch_rule(struct compiler *compiler, const struct xml_element *element, const struct layer *layer)
{
    xml_allow_attributes(element, WORDS("rule"), compiler->errors);
    struct xml_text word = xml_required(element, "rule", compiler->errors);
    struct rule *rule = word.text ? require_rule(compiler, word) : NULL;
    if (!rule || !may_change(compiler, rule->locked_by, layer, word))
        return;
    bool disables = xml_is(element, "disable");
    if (disables ? rule->is_disabled : !rule->is_disabled && !rule->is_optional) {
        compiler_warn(compiler, word, MSG("this line changes nothing, so remove it"),
                      disables ? MSG("rule %s is disabled already", rule->id)
                               : MSG("rule %s is in force already", rule->id));
        return;
    }
    rule->is_disabled = disables;
    rule->is_optional = false;
    rule->switched_by = layer;
}

static void add_precedence(struct compiler *compiler, const struct xml_element *element, const struct layer *layer)
{
    xml_allow(element, NULL, NULL, compiler->errors);
    const char *ids[LIMIT_PRECEDENCE];
    size_t count = 0;
    char *words = arena_text(compiler->arena, element->content.text);
    for (char *rest = words, *word; rest && (word = text_cut_word(&rest, " \t\r\n"));) {
        struct xml_text name = xml_text_from(element->content, (size_t)(word - words));
        name.text = word;
        struct rule *rule = require_rule(compiler, name);
        if (!rule || (count > 0 && !may_change(compiler, rule->locked_by, layer, name)))
            return;
        if (count == LIMIT_PRECEDENCE || rule->yields_to.count + count >= LIMIT_PRECEDENCE) {
            xml_error(compiler->errors, name,
                      MSG("more than the limit of %d rules come before this one", LIMIT_PRECEDENCE));
            return;
        }
        ids[count++] = rule->id;
        for (size_t i = 0; i < count; i++)
            word_list_add(&rule->yields_to, compiler->arena, ids[i]);
    }
}

static void add_pattern(struct compiler *compiler, const struct xml_element *element)
{
    xml_allow_attributes(element, WORDS("name"), compiler->errors);
    struct xml_text name = xml_required(element, "name", compiler->errors);
    struct pattern *entry =
        name.text ? table_obtain(&compiler->patterns, compiler->arena, name.text, sizeof *entry) : NULL;
    if (!entry)
        return;
    if (entry->element && entry->element->parent == element->parent)
        compiler_error(compiler, name, MSG("rename one of them"),
                       MSG("the pattern \"%s\" is defined twice", name.text));
    entry->element = element;
}

static void add_check(struct compiler *compiler, struct rule *rule, const struct xml_element *element)
{
    struct check check = compile_check(compiler, element, rule->is_standing);
    ARENA_APPEND(compiler->arena, rule->checks, rule->check_count, check);
}

static void compile_checks(struct compiler *compiler, struct rule *rule)
{
    static const char *const attributes[] = {"on", "standing", "optional", "id", "name", NULL};
    static const char *const children[] = {"check", "example", "title", "explanation", NULL};
    const struct xml_element *element = rule->element;
    bool is_own_check = !rule->is_note && !xml_child(element, "check");
    xml_allow_attributes(element, attributes + (rule->is_note ? 3 : !is_own_check), compiler->errors);
    rule->is_standing = compiler_flag(compiler, element, "standing");
    if (is_own_check) {
        add_check(compiler, rule, element);
        return;
    }
    xml_allow_children(element, children + (rule->is_note ? 2 : 0), compiler->errors);
    for (const struct xml_element *check = element->first_child;
         check && !rule->is_note && !compiler_has_stopped(compiler); check = check->next) {
        if (xml_is(check, "check")) {
            xml_allow_attributes(check, WORDS("on"), compiler->errors);
            add_check(compiler, rule, check);
        }
    }
}

static void compile_rule(struct compiler *compiler, struct rule *rule)
{
    size_t faults = compiler_faults(compiler);
    compiler->owner = message_keep(compiler->arena, rule->id ? MSG("rule %s", rule->id) : MSG("rule without an id"));
    rule->title = compiler_prose(compiler, rule->element, "title", false);
    rule->explanation = compiler_prose(compiler, rule->element, "explanation", false);
    if (!rule->is_disabled && !compiler_has_stopped(compiler))
        compile_checks(compiler, rule);
    rule->is_faulty = compiler_faults(compiler) > faults || compiler_has_stopped(compiler);
}

static void apply_rule_lock(struct compiler *compiler, const struct xml_element *lock, const struct layer *layer)
{
    struct xml_text word = xml_attribute(lock, "rule");
    bool locks_all = text_equal(word.text, "*");
    const struct rule *named = word.text && !locks_all ? require_rule(compiler, word) : NULL;
    for (size_t i = 0; word.text && i < compiler->ruleset->rule_count; i++) {
        struct rule *rule = &compiler->ruleset->rules[i];
        if (!rule->locked_by && (rule == named || locks_all))
            rule->locked_by = layer;
    }
}

static void gather(struct compiler *compiler, const struct layer *layer)
{
    for (const struct xml_element *element = layer->root->first_child; element && !compiler_has_stopped(compiler);
         element = element->next) {
        if (xml_is(element, "rule") || xml_is(element, "note"))
            add_rule(compiler, element, layer);
        else if (xml_is(element, "disable") || xml_is(element, "enable"))
            switch_rule(compiler, element, layer);
    }
    for (const struct xml_element *element = layer->root->first_child; element && !compiler_has_stopped(compiler);
         element = element->next) {
        if (xml_is(element, "precedence"))
            add_precedence(compiler, element, layer);
    }
    apply_locks(compiler, layer, apply_rule_lock);
}

/* Users name a rule by its id or its name, so no two may share either. */
static void lint_names(struct compiler *compiler)
{
    struct table names = {0};
    for (size_t i = 0; compiler->warnings && i < compiler->ruleset->rule_count; i++) {
        struct rule *rule = &compiler->ruleset->rules[i];
        const struct rule *other = table_find(&names, rule->name);
        other = other ? other : find_by_id(compiler, rule->name);
        if (rule->is_disabled)
            continue;
        if (other && other != rule && !other->is_disabled)
            compiler_warn(compiler, xml_attribute(rule->element, "name"),
                          MSG("choose another name; to replace an inherited rule, give this one its id"),
                          MSG("\"%s\" already means rule %s", rule->name, other->id));
        table_put(&names, compiler->arena, rule->name, rule);
    }
}

static void set_disabled_aside(struct compiler *compiler)
{
    struct ruleset *ruleset = compiler->ruleset;
    size_t kept = 0;
    ruleset->disabled_rules = arena_array(compiler->arena, ruleset->rule_count, sizeof *ruleset->rules);
    for (size_t i = 0; ruleset->disabled_rules && i < ruleset->rule_count; i++) {
        struct rule rule = ruleset->rules[i];
        *(rule.is_disabled ? &ruleset->disabled_rules[ruleset->disabled_count++] : &ruleset->rules[kept++]) = rule;
    }
    ruleset->rule_count = kept;
}

void compile_rules(struct compiler *compiler)
{
    struct ruleset *ruleset = compiler->ruleset;
    for (size_t i = 0; i < ruleset->layer_count; i++) {
        for (const struct xml_element *element = ruleset->layers[i]->root->first_child; element;
             element = element->next) {
            if (xml_is(element, "pattern"))
                add_pattern(compiler, element);
        }
    }
    for (size_t i = 0; i < ruleset->layer_count; i++)
        gather(compiler, ruleset->layers[i]);
    for (size_t i = 0; i < ruleset->rule_count; i++)
        compile_rule(compiler, &ruleset->rules[i]);
    lint_names(compiler);
    set_disabled_aside(compiler);
}
