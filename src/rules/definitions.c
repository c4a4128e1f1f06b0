/* Settings, definitions, tables and remembered values: what gives a name a meaning. */
#include "rules/compiler.h"
#include "rules/parser.h"
#include "rules/setting.h"
#include "rules/types.h"

static int find_type(struct compiler *compiler, const char *name, struct xml_text at)
{
    struct suggestion word = {.typed = name};
    int type = type_find(compiler->ruleset->vocabulary, &word);
    if (type == TYPE_INVALID)
        xml_error_unknown(compiler->errors, at, "type", word);
    return type;
}

static bool read_signature(struct compiler *compiler, struct definition *definition)
{
    struct xml_text text = xml_required(definition->element, "name", compiler->errors);
    const struct node *signature = text.text ? parse_signature(text, compiler->errors) : NULL;
    if (!signature)
        return false;
    size_t most = definition->kind == DEFINITION_SETTING  ? 0
                  : definition->kind == DEFINITION_MEMORY ? 1
                                                          : LIMIT_PARAMETERS;
    if (signature->count > most)
        return xml_error(compiler->errors, text, "<%s> takes at most %zu parameters", definition->element->name, most);
    definition->name = signature->name;
    definition->parameter_count = signature->count;
    for (size_t i = 0; i < signature->count; i++) {
        const struct node *parameter = signature->operands[i];
        const struct node *type = parameter->count > 0 ? parameter->operands[0] : parameter;
        definition->parameter_names[i] = parameter->name;
        definition->parameter_types[i] = find_type(compiler, type->name, node_source(type));
        if (definition->parameter_types[i] == TYPE_INVALID)
            return false;
    }
    return true;
}

static void assign(struct compiler *compiler, struct definition *setting, struct xml_text value,
                   const struct layer *layer)
{
    const struct vocabulary *vocabulary = compiler->ruleset->vocabulary;
    if (!setting_parse(vocabulary, setting->type, value.text, &setting->value))
        xml_error(compiler->errors, value, "the setting \"%s\" takes %s", setting->name,
                  setting_expected(vocabulary, setting->type));
    setting->value_text = value.text;
    setting->layer = layer;
}

static bool declare_setting(struct compiler *compiler, struct definition *setting)
{
    const struct vocabulary *vocabulary = compiler->ruleset->vocabulary;
    xml_allow_attributes(setting->element, (const char *const[]){"name", "value", "type", NULL}, compiler->errors);
    struct xml_text type = xml_attribute(setting->element, "type");
    struct xml_text value = xml_attribute(setting->element, "value");
    if (!type.text && !value.text)
        return xml_error(compiler->errors, setting->element->tag, "a setting needs a value, or else a type");
    struct suggestion word = {.typed = setting->name};
    const struct definition *earlier = ruleset_find_setting(compiler->ruleset, &word);
    setting->type = type.text ? find_type(compiler, type.text, type)
                    : earlier ? earlier->type
                              : setting_guess_type(value.text);
    if (setting->type == TYPE_INVALID)
        return false;
    if (type_is_thing(vocabulary, setting->type & ~TYPE_LIST))
        return xml_error(compiler->errors, type, "a setting cannot be of the type %s", type.text);
    setting->index = compiler->ruleset->setting_count++;
    setting->description = compiler_prose(compiler, setting->element);
    if (value.text) {
        assign(compiler, setting, value, setting->layer);
    } else {
        const char *fact = arena_format(compiler->arena, "the setting \"%s\"", setting->name);
        setting->value = value_unknown(vocabulary, setting->type, compiler_add_doubt(compiler, fact));
    }
    return true;
}

static bool declare_memory(struct compiler *compiler, struct definition *memory)
{
    const struct xml_element *element = memory->element;
    xml_allow_attributes(element, (const char *const[]){"name", "type", "forget", "about", "later", NULL},
                         compiler->errors);
    xml_allow_children(element, (const char *const[]){"update", NULL}, compiler->errors);
    struct xml_text type = xml_attribute(element, "type");
    memory->type = type.text ? find_type(compiler, type.text, type) : TYPE_TRUTH;
    if (memory->type & TYPE_LIST)
        return xml_error(compiler->errors, type, "a list cannot be remembered; remember a truth for each member");
    if (memory->parameter_count > 0 && !type_is_thing(compiler->ruleset->vocabulary, memory->parameter_types[0]))
        return xml_error(compiler->errors, xml_attribute(element, "name"),
                         "a value is remembered for the game or for a thing in it, such as a unit");
    if (compiler->ruleset->memory_count == LIMIT_RULES)
        return xml_error(compiler->errors, element->tag, "more than the limit of %d remembered values", LIMIT_RULES);
    memory->forget_triggers = compiler_triggers(compiler, xml_attribute(element, "forget"));
    memory->index = compiler->ruleset->memory_count++;
    return memory->type != TYPE_INVALID;
}

static bool is_same_signature(const struct definition *left, const struct definition *right)
{
    return left->parameter_count == right->parameter_count && left->parameter_types[0] == right->parameter_types[0];
}

/* Puts a definition under its name, in place of one with its signature from an earlier layer. */
static bool enter(struct compiler *compiler, struct definition *definition)
{
    struct xml_text name = xml_attribute(definition->element, "name");
    if (is_builtin_name(compiler->ruleset->vocabulary, definition))
        return xml_error(compiler->errors, name, "hexlint already gives \"%s\" a meaning", definition->name);
    struct definition *first = table_find(&compiler->ruleset->names, definition->name);
    struct definition **link = &first;
    while (*link && !is_same_signature(*link, definition))
        link = &(*link)->namesake;
    struct definition *earlier = *link;
    if (earlier && earlier->element->parent == definition->element->parent)
        return xml_error(compiler->errors, name, "\"%s\" is defined twice", definition->name);
    definition->for_base = definition->layer->is_base ? definition : NULL;
    if (earlier) {
        bool stays_for_base = earlier->is_later && !definition->layer->is_base;
        earlier->is_overridden = !stays_for_base;
        definition->overridden = stays_for_base ? NULL : earlier;
        definition->namesake = earlier->namesake;
        if (!definition->for_base)
            definition->for_base = earlier->for_base == earlier && !stays_for_base ? definition : earlier->for_base;
    }
    *link = definition;
    return table_put(&compiler->ruleset->names, compiler->arena, definition->name, first);
}

static void override_setting(struct compiler *compiler, const struct xml_element *element, const struct layer *layer)
{
    xml_allow_attributes(element, (const char *const[]){"name", "value", NULL}, compiler->errors);
    struct xml_text name = xml_required(element, "name", compiler->errors);
    struct xml_text value = xml_required(element, "value", compiler->errors);
    if (!name.text || !value.text)
        return;
    struct suggestion word = {.typed = name.text};
    const struct definition *wanted = ruleset_find_setting(compiler->ruleset, &word);
    struct definition *setting = table_find(&compiler->ruleset->names, name.text);
    while (setting && setting != wanted)
        setting = setting->namesake;
    if (setting)
        assign(compiler, setting, value, layer);
    else
        xml_error_unknown(compiler->errors, name, "setting", word);
}

static struct definition *declare(struct compiler *compiler, const struct xml_element *element,
                                  const struct layer *layer)
{
    static const char *const kinds[] = {"define", "table", "setting", "remember", NULL};
    int kind = text_index(kinds, element->name);
    struct definition *definition = kind < 0 ? NULL : arena_alloc(compiler->arena, sizeof *definition);
    if (!definition)
        return NULL;
    *definition = (struct definition){.kind = (enum definition_kind)kind,
                                      .element = element,
                                      .layer = layer,
                                      .number = compiler->ruleset->definition_count++};
    definition->is_later = compiler_flag(compiler, element, "later") && layer->is_base;
    definition->about = xml_attribute(element, "about").text;
    if (!read_signature(compiler, definition) ||
        (kind == DEFINITION_SETTING && !declare_setting(compiler, definition)) ||
        (kind == DEFINITION_MEMORY && !declare_memory(compiler, definition)))
        return NULL;
    return enter(compiler, definition) ? definition : NULL;
}

void declare_definitions(struct compiler *compiler)
{
    struct definition **end = &compiler->ruleset->definitions;
    for (size_t i = 0; i < compiler->ruleset->layer_count; i++) {
        const struct layer *layer = compiler->ruleset->layers[i];
        for (const struct xml_element *element = layer->root->first_child; element; element = element->next) {
            if (xml_is(element, "set"))
                override_setting(compiler, element, layer);
            else if ((*end = declare(compiler, element, layer)))
                end = &(*end)->next;
        }
    }
}

static void compile_update(struct compiler *compiler, struct definition *memory, const struct xml_element *element)
{
    xml_allow_attributes(element, (const char *const[]){"on", "each", NULL}, compiler->errors);
    xml_allow_children(element, (const char *const[]){NULL}, compiler->errors);
    struct update update = {compiler_triggers(compiler, xml_required(element, "on", compiler->errors))};
    struct scope scope = {compiler, .triggers = update.triggers};
    struct xml_text each =
        memory->parameter_count > 0 ? xml_required(element, "each", compiler->errors) : xml_attribute(element, "each");
    if ((memory->parameter_count > 0 && !each.text) ||
        (each.text && !(update.subjects = compile_subjects(&scope, each))))
        return;
    if (scope.subject.type != memory->parameter_types[0]) {
        xml_error(compiler->errors, each, "\"%s\" is not remembered for each %s", memory->name,
                  type_name(compiler->ruleset->vocabulary, scope.subject.type));
        return;
    }
    update.value = compile_expression(&scope, element->content, memory->type);
    struct update *updates = arena_grow(compiler->arena, memory->updates, memory->update_count, sizeof update);
    if (updates) {
        updates[memory->update_count++] = update;
        memory->updates = updates;
    }
}

static bool add_row(struct compiler *compiler, const struct definition *table, const struct xml_element *row,
                    struct node *choice)
{
    const char *keys[LIMIT_PARAMETERS + 1] = {0};
    struct node *condition = node_create(compiler->arena, NODE_AND, &row->tag, 0);
    for (size_t i = 0; i < table->parameter_count; i++) {
        keys[i] = table->parameter_names[i];
        struct xml_text key = xml_attribute(row, keys[i]);
        if (key.text && !node_add(compiler->arena, condition, parse_keys(key, keys[i], compiler->errors)))
            return false;
    }
    xml_allow_attributes(row, keys, compiler->errors);
    struct node *value = parse_expression(row->content, compiler->errors);
    return value && node_add(compiler->arena, choice, condition) && node_add(compiler->arena, choice, value);
}

/* A table is a chain of "if": its own rows, then those of the table that it overrides, then a gap. */
static struct node *parse_table(struct compiler *compiler, const struct definition *table)
{
    xml_allow_children(table->element, (const char *const[]){"row", NULL}, compiler->errors);
    struct node *choice = node_create(compiler->arena, NODE_IF, &table->element->tag, 0);
    for (const struct definition *part = table; part && part->kind == DEFINITION_TABLE; part = part->overridden) {
        for (const struct xml_element *row = part->element->first_child; row; row = row->next) {
            if (!add_row(compiler, table, row, choice))
                return NULL;
        }
    }
    if (choice && choice->count == 0)
        xml_error(compiler->errors, table->element->tag, "a table needs a <row>");
    struct node *gap =
        choice && choice->count > 0 ? node_create(compiler->arena, NODE_CONSTANT, choice->text, 0) : NULL;
    if (!gap || !node_add(compiler->arena, choice, gap))
        return NULL;
    gap->type = TYPE_NONE;
    return choice;
}

static void compile_body(struct compiler *compiler, struct definition *definition)
{
    bool is_table = definition->kind == DEFINITION_TABLE;
    struct scope scope = {compiler, .local_count = definition->parameter_count, .deepest = compiler->depth};
    for (size_t i = 0; i < definition->parameter_count; i++)
        scope.locals[i] = (struct binding){definition->parameter_names[i], definition->parameter_types[i]};
    xml_allow_attributes(definition->element, (const char *const[]){"name", "about", "later", NULL}, compiler->errors);
    if (!is_table)
        xml_allow_children(definition->element, (const char *const[]){NULL}, compiler->errors);
    struct node *body =
        is_table ? parse_table(compiler, definition) : parse_expression(definition->element->content, compiler->errors);
    definition->type = body ? check_node(&scope, body, TYPE_INVALID) : TYPE_INVALID;
    if (body && is_table) {
        const char *fact = arena_format(compiler->arena, "an entry in the table \"%s\"", definition->name);
        body->operands[body->count - 1]->constant =
            value_unknown(compiler->ruleset->vocabulary, definition->type, compiler_add_doubt(compiler, fact));
    }
    definition->body = body;
    definition->triggers = ~scope.unavailable;
    definition->needs = scope.needs;
    definition->depth = scope.deepest - compiler->depth;
}

void compile_definition(struct compiler *compiler, struct definition *definition)
{
    if (definition->state != DEFINITION_WAITING)
        return;
    definition->state = DEFINITION_COMPILING;
    if (definition->kind == DEFINITION_MEMORY) {
        if (!definition->element->first_child)
            xml_error(compiler->errors, definition->element->tag, "<remember> needs an <update>");
        for (const struct xml_element *update = definition->element->first_child; update; update = update->next)
            compile_update(compiler, definition, update);
    } else if (definition->kind != DEFINITION_SETTING) {
        compile_body(compiler, definition);
    }
    definition->state = DEFINITION_COMPILED;
}
