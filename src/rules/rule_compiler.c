/* Gathers the rules of all layers, lets later ones replace or disable earlier ones, and compiles the
 * rest. */
#include "rules/compiler.h"

#include <string.h>

static struct rule *find_by_id(struct ruleset *ruleset, const char *id)
{
    for (size_t i = 0; i < ruleset->rule_count; i++) {
        if (text_same(ruleset->rules[i].id, id))
            return &ruleset->rules[i];
    }
    return NULL;
}

static void add_rule(struct compiler *compiler, const struct xml_element *element, const struct layer *layer)
{
    struct ruleset *ruleset = compiler->ruleset;
    struct xml_text id = xml_required(element, "id", compiler->errors);
    struct xml_text name = xml_required(element, "name", compiler->errors);
    if (!id.text || !name.text)
        return;
    struct rule *rule = find_by_id(ruleset, id.text);
    if (rule && rule->layer == layer) {
        xml_error(compiler->errors, id, "the id \"%s\" is used twice", id.text);
        return;
    }
    if (!rule && ruleset->rule_count == LIMIT_RULES) {
        xml_error(compiler->errors, element->tag, "more than the limit of %d rules", LIMIT_RULES);
        return;
    }
    if (!rule) {
        struct rule *rules = arena_grow(compiler->arena, ruleset->rules, ruleset->rule_count, sizeof *rules);
        if (!rules)
            return;
        ruleset->rules = rules;
        rule = &rules[ruleset->rule_count++];
    }
    *rule = (struct rule){
        .id = id.text, .name = name.text, .layer = layer, .element = element, .is_note = xml_is(element, "note")};
}

static void disable_rule(struct compiler *compiler, const struct xml_element *element)
{
    struct ruleset *ruleset = compiler->ruleset;
    xml_allow_attributes(element, (const char *const[]){"rule", NULL}, compiler->errors);
    struct xml_text id = xml_required(element, "rule", compiler->errors);
    struct suggestion word = {.typed = id.text};
    const struct rule *rule = id.text ? ruleset_find_rule(ruleset, &word) : NULL;
    if (rule) {
        size_t index = (size_t)(rule - ruleset->rules);
        memmove(&ruleset->rules[index], rule + 1, (--ruleset->rule_count - index) * sizeof *rule);
    } else if (id.text) {
        xml_error_unknown(compiler->errors, id, "rule", word);
    }
}

static void add_pattern(struct compiler *compiler, const struct xml_element *element)
{
    xml_allow_attributes(element, (const char *const[]){"name", NULL}, compiler->errors);
    struct xml_text name = xml_required(element, "name", compiler->errors);
    const struct xml_element **entry = arena_alloc(compiler->arena, sizeof(struct xml_element *));
    if (!name.text || !entry)
        return;
    const struct xml_element *const *earlier = table_find(&compiler->templates, name.text);
    if (earlier && (*earlier)->parent == element->parent)
        xml_error(compiler->errors, name, "the pattern \"%s\" is defined twice", name.text);
    *entry = element;
    table_put(&compiler->templates, compiler->arena, name.text, entry);
}

static void add_check(struct compiler *compiler, struct rule *rule, const struct xml_element *element)
{
    struct check *checks = arena_grow(compiler->arena, rule->checks, rule->check_count, sizeof *checks);
    if (checks) {
        checks[rule->check_count++] = compile_check(compiler, element, rule->is_standing);
        rule->checks = checks;
    }
}

static void compile_rule(struct compiler *compiler, struct rule *rule)
{
    static const char *const attributes[] = {"on", "standing", "id", "name", NULL};
    static const char *const children[] = {"check", "example", "title", "explanation", NULL};
    const struct xml_element *element = rule->element;
    bool is_own_check = !rule->is_note && !xml_child(element, "check");
    size_t first_allowed = rule->is_note ? 2 : 0;
    xml_allow_attributes(element, attributes + (is_own_check || rule->is_note ? first_allowed : 1), compiler->errors);
    rule->title = compiler_prose(compiler, xml_child(element, "title"));
    rule->explanation = compiler_prose(compiler, xml_child(element, "explanation"));
    rule->is_standing = compiler_flag(compiler, element, "standing");
    if (is_own_check) {
        add_check(compiler, rule, element);
        return;
    }
    xml_allow_children(element, children + first_allowed, compiler->errors);
    for (const struct xml_element *check = element->first_child; check && !rule->is_note; check = check->next) {
        if (xml_is(check, "check")) {
            xml_allow_attributes(check, (const char *const[]){"on", NULL}, compiler->errors);
            add_check(compiler, rule, check);
        }
    }
}

void compile_rules(struct compiler *compiler)
{
    struct ruleset *ruleset = compiler->ruleset;
    for (size_t i = 0; i < ruleset->layer_count; i++) {
        for (const struct xml_element *element = ruleset->layers[i]->root->first_child; element;
             element = element->next) {
            if (xml_is(element, "rule") || xml_is(element, "note"))
                add_rule(compiler, element, ruleset->layers[i]);
            else if (xml_is(element, "disable"))
                disable_rule(compiler, element);
            else if (xml_is(element, "pattern"))
                add_pattern(compiler, element);
        }
    }
    for (size_t i = 0; i < ruleset->rule_count; i++)
        compile_rule(compiler, &ruleset->rules[i]);
}
