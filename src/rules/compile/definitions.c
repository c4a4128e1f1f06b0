/* Settings, definitions, tables and remembered values: what gives a name a meaning. */
#include "rules/compile/compiler.h"
#include "rules/compile/setting.h"
#include "rules/eval/types.h"
#include "rules/syntax/parser.h"

static int find_type(struct compiler *compiler, const char *name, struct xml_text at)
{
    struct suggestion word = {.typed = name};
    int type = type_find(compiler->ruleset->vocabulary, &word);
    if (type == TYPE_INVALID) {
        xml_error_unknown(compiler->errors, at, "type", word);
        errors_hint(
            compiler->errors,
            "a parameter is written \"name: type\", or as just a type; \"hexlint rules --reference\" lists the types");
    }
    return type;
}

static bool read_signature(struct compiler *compiler, struct definition *definition)
{
    struct xml_text text = xml_required(definition->element, "name", compiler->errors);
    const struct node *signature = text.text ? parse_signature(text, compiler) : NULL;
    if (!signature)
        return false;
    size_t most = definition->kind == DEFINITION_SETTING  ? 0
                  : definition->kind == DEFINITION_MEMORY ? 1
                                                          : LIMIT_PARAMETERS;
    if (signature->count > most)
        return compiler_error(compiler, text,
                              "a <setting> has none, a <remember> one, and a <define> or <table> up to four",
                              "<%s> takes at most %zu parameters", definition->element->name, most);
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

static struct definition *find_setting(const struct ruleset *ruleset, const char *name)
{
    struct definition *setting = table_find(&ruleset->names, name);
    while (setting && setting->kind != DEFINITION_SETTING)
        setting = setting->namesake;
    return setting;
}

struct definition *require_setting(struct compiler *compiler, struct xml_text name)
{
    struct definition *setting = find_setting(compiler->ruleset, name.text);
    struct suggestion word = {.typed = name.text};
    if (!setting && !ruleset_find_setting(compiler->ruleset, &word)) {
        xml_error_unknown(compiler->errors, name, "setting", word);
        errors_hint(compiler->errors,
                    "no set that this one extends has it; check \"extends\", or declare it with <setting>");
    }
    return setting;
}

static void assign(struct compiler *compiler, struct definition *setting, struct xml_text value,
                   const struct layer *layer)
{
    const struct vocabulary *vocabulary = compiler->ruleset->vocabulary;
    if (!setting_parse(vocabulary, setting->type, value.text, &setting->value))
        compiler_error(compiler, value,
                       type_is_choice(vocabulary, setting->type)
                           ? "\"hexlint rules --reference\" lists the words of each choice"
                           : "a setting keeps the type that its first value or its \"type\" gave it",
                       "the setting \"%s\" takes %s", setting->name, setting_expected(vocabulary, setting->type));
    setting->value_text = value.text;
    setting->layer = layer;
}

static bool declare_setting(struct compiler *compiler, struct definition *setting)
{
    const struct vocabulary *vocabulary = compiler->ruleset->vocabulary;
    xml_allow_attributes(setting->element, (const char *const[]){"name", "value", "type", "players", NULL},
                         compiler->errors);
    struct xml_text type = xml_attribute(setting->element, "type");
    struct xml_text value = xml_attribute(setting->element, "value");
    if (!type.text && !value.text)
        return compiler_error(compiler, setting->element->tag,
                              "add value=\"3\", or type=\"number\" if the players are to agree on it",
                              "a setting needs a value, or else a type");
    const struct definition *earlier = find_setting(compiler->ruleset, setting->name);
    setting->type = type.text ? find_type(compiler, type.text, type)
                    : earlier ? earlier->type
                              : setting_guess_type(value.text);
    if (setting->type == TYPE_INVALID)
        return false;
    if (type_is_thing(vocabulary, setting->type & ~TYPE_LIST))
        return compiler_error(compiler, type, "use a text, and compare it with a name",
                              "a setting cannot be of the type %s", type.text);
    setting->index = compiler->ruleset->setting_count++;
    setting->description = compiler_prose(compiler, setting->element, "description", true);
    setting->declared_by = setting->layer;
    setting->is_left_to_players = xml_attribute(setting->element, "players").text
                                      ? compiler_flag(compiler, setting->element, "players")
                                      : !value.text;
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
        return compiler_error(compiler, type,
                              "write <remember name=\"marked(unit)\"> and ask for: each unit in LIST where unit.marked",
                              "a list cannot be remembered; remember a truth for each member");
    if (memory->parameter_count > 0 && !type_is_thing(compiler->ruleset->vocabulary, memory->parameter_types[0]))
        return compiler_error(compiler, xml_attribute(element, "name"),
                              "leave the parameter out, or give it the type of a thing",
                              "a value is remembered for the game or for a thing in it, such as a unit");
    if (compiler->ruleset->memory_count == LIMIT_RULES)
        return compiler_error(compiler, element->tag,
                              "remember a value for each unit, and not one for every unit by name",
                              "more than the limit of %d remembered values", LIMIT_RULES);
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
        return compiler_error(compiler, name, "choose another name; facts cannot be replaced",
                              "hexlint already gives \"%s\" a meaning", definition->name);
    struct definition *first = table_find(&compiler->ruleset->names, definition->name);
    struct definition **link = &first;
    while (*link && !is_same_signature(*link, definition))
        link = &(*link)->namesake;
    struct definition *earlier = *link;
    if (earlier && earlier->element->parent == definition->element->parent)
        return compiler_error(compiler, name, "rename one; only a set that extends this one can replace it",
                              "\"%s\" is defined twice", definition->name);
    if (earlier && !may_change(compiler, earlier->locked_by, definition->layer, name))
        return false;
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
    xml_allow_attributes(element, (const char *const[]){"name", "value", "players", NULL}, compiler->errors);
    struct xml_text name = xml_required(element, "name", compiler->errors);
    struct xml_text value = xml_required(element, "value", compiler->errors);
    if (!name.text || !value.text)
        return;
    struct definition *setting = require_setting(compiler, name);
    if (!setting || !may_change(compiler, setting->locked_by, layer, name))
        return;
    if (setting->layer == layer && setting->value_text)
        compiler_warn(compiler, name, "keep one value; the last one counts",
                      "this set has already given \"%s\" a value", name.text);
    assign(compiler, setting, value, layer);
    setting->is_left_to_players = compiler_flag(compiler, element, "players");
}

static struct definition *declare(struct compiler *compiler, const struct xml_element *element,
                                  const struct layer *layer)
{
    static const char *const kinds[] = {"define", "table", "setting", "remember", NULL};
    int kind = text_index(kinds, element->name);
    struct definition *definition = kind < 0 ? NULL : arena_alloc(compiler->arena, sizeof *definition);
    if (!definition)
        return NULL;
    if (compiler->ruleset->definition_count == LIMIT_DEFINITIONS) {
        compiler_error(compiler, element->tag, "one <table> can hold many cases",
                       "more than the limit of %d settings, definitions, tables and remembered values",
                       LIMIT_DEFINITIONS);
        compiler->is_exhausted = true;
        return NULL;
    }
    compiler->owner = "this name";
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
        for (const struct xml_element *element = layer->root->first_child; element && !compiler_has_stopped(compiler);
             element = element->next) {
            size_t faults = compiler_faults(compiler);
            if (xml_is(element, "set"))
                override_setting(compiler, element, layer);
            else if ((*end = declare(compiler, element, layer)))
                end = &(*end)->next;
            else if (compiler_faults(compiler) > faults)
                note_words_as_used(compiler, element);
        }
        apply_locks(compiler, layer, apply_setting_lock);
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
        compiler_error(compiler, each, "\"each\" must go through things of the type in the brackets of the name",
                       "\"%s\" is not remembered for each %s", memory->name,
                       type_name(compiler->ruleset->vocabulary, scope.subject.type));
        return;
    }
    update.value = compile_expression(&scope, element->content, memory->type);
    lint_constant(compiler, update.value, false);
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
        if (key.text && !node_add(compiler->arena, condition, parse_keys(key, keys[i], compiler)))
            return false;
    }
    xml_allow_attributes(row, keys, compiler->errors);
    struct node *value = parse_expression(row->content, compiler);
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
        compiler_error(compiler, table->element->tag,
                       "write a <row> for each case, with an attribute for each parameter that it tests",
                       "a table needs a <row>");
    struct node *gap =
        choice && choice->count > 0 ? node_create(compiler->arena, NODE_CONSTANT, choice->text, 0) : NULL;
    if (!gap || !node_add(compiler->arena, choice, gap))
        return NULL;
    gap->type = TYPE_NONE;
    return choice;
}

/* A word such as "rear" may be a choice of two types. In a table that overrides another, it is of that one's type:
 * the type of its first row. TYPE_INVALID where there is no such hint. */
static int inherited_type(struct scope scope, const struct definition *table)
{
    const struct definition *base = table;
    while (base->overridden && base->overridden->kind == DEFINITION_TABLE)
        base = base->overridden;
    const struct xml_element *row = base == table ? NULL : base->element->first_child;
    struct node *value = row ? parse_expression(row->content, scope.compiler) : NULL;
    int type = value ? check_node(&scope, value, TYPE_INVALID) : TYPE_INVALID;
    return type == TYPE_NONE ? TYPE_INVALID : type;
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
        is_table ? parse_table(compiler, definition) : parse_expression(definition->element->content, compiler);
    size_t faults = compiler->faults;
    int hint = body && is_table ? inherited_type(scope, definition) : TYPE_INVALID;
    definition->type = body && compiler->faults == faults ? check_node(&scope, body, hint) : TYPE_INVALID;
    if (body && is_table) {
        const char *fact = arena_format(compiler->arena, "an entry in the table \"%s\"", definition->name);
        body->operands[body->count - 1]->constant =
            value_unknown(compiler->ruleset->vocabulary, definition->type, compiler_add_doubt(compiler, fact));
    }
    /* The conditions of a table are not the author's. */
    for (size_t i = 1; body && is_table && definition->type != TYPE_INVALID && i < body->count; i += 2)
        lint_constant(compiler, body->operands[i], false);
    if (!is_table && definition->type != TYPE_INVALID)
        lint_constant(compiler, body, false);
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
    const char *outer_owner = compiler->owner;
    struct definition *outer_user = compiler->user;
    const char *owner = arena_format(compiler->arena, "\"%s\"", definition->name);
    size_t faults = compiler_faults(compiler);
    compiler->owner = owner ? owner : "";
    compiler->user = definition;
    if (definition->kind == DEFINITION_MEMORY) {
        if (!definition->element->first_child)
            compiler_error(compiler, definition->element->tag,
                           "write <update on=\"TRIGGER\" each=\"NAME in LIST\">NEW VALUE</update> inside it",
                           "<remember> needs an <update>");
        for (const struct xml_element *update = definition->element->first_child; update; update = update->next)
            compile_update(compiler, definition, update);
    } else if (definition->kind != DEFINITION_SETTING) {
        compile_body(compiler, definition);
    }
    if (compiler_faults(compiler) > faults)
        note_words_as_used(compiler, definition->element);
    compiler->owner = outer_owner;
    compiler->user = outer_user;
    definition->state = DEFINITION_COMPILED;
}
