/* Settings, definitions, tables and remembered values: what gives a name a meaning. */
#include "rules/compile/stages.h"
#include "rules/eval/types.h"
#include "rules/lint/lint.h"
#include "rules/syntax/parser.h"
#include "rules/syntax/setting.h"

static int find_type(struct compiler *compiler, const char *name, struct xml_text at)
{
    struct suggestion word = {.typed = name};
    int type = type_find(compiler->ruleset->vocabulary, &word);
    if (type == TYPE_INVALID) {
        xml_error_unknown(compiler->errors, at, MSG("type"), word);
        errors_hint(compiler->errors, MSG("a parameter is written \"name: type\", or as just a type; \"hexlint rules "
                                          "--reference\" lists the types"));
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
                              MSG("a <setting> has none, a <remember> one, and a <define> or <table> up to five"),
                              MSG("<%s> takes at most %zu parameters", definition->element->name, most));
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

/* NULL after an error. */
static struct definition *require_setting(struct compiler *compiler, struct xml_text name)
{
    struct suggestion word = {.typed = name.text};
    struct definition *setting = ruleset_find_setting(compiler->ruleset, &word);
    if (!setting) {
        xml_error_unknown(compiler->errors, name, MSG("setting"), word);
        errors_hint(compiler->errors,
                    MSG("no set that this one extends has it; check \"extends\", or declare it with <setting>"));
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
                           ? MSG("\"hexlint rules --reference\" lists the words of each choice")
                           : MSG("a setting keeps the type that its first value or its \"type\" gave it"),
                       MSG("the setting \"%s\" takes %s", setting->name,
                           setting_expected(compiler->arena, vocabulary, setting->type)));
    setting->value_text = value.text;
    setting->layer = layer;
}

static bool declare_setting(struct compiler *compiler, struct definition *setting)
{
    const struct vocabulary *vocabulary = compiler->ruleset->vocabulary;
    xml_allow_attributes(setting->element, WORDS("name", "value", "type", "players"), compiler->errors);
    struct xml_text type = xml_attribute(setting->element, "type");
    struct xml_text value = xml_attribute(setting->element, "value");
    if (!type.text && !value.text)
        return compiler_error(compiler, setting->element->tag,
                              MSG("add value=\"3\", or type=\"number\" if the players are to agree on it"),
                              MSG("a setting needs a value, or else a type"));
    const struct definition *earlier = ruleset_setting(compiler->ruleset, setting->name);
    setting->type = type.text ? find_type(compiler, type.text, type)
                    : earlier ? earlier->type
                              : setting_guess_type(value.text);
    if (setting->type == TYPE_INVALID)
        return false;
    if (type_is_thing(vocabulary, setting->type & ~TYPE_LIST))
        return compiler_error(compiler, type, MSG("use a text, and compare it with a name"),
                              MSG("a setting cannot be of the type %s", type.text));
    setting->index = compiler->ruleset->setting_count++;
    setting->description = compiler_prose(compiler, setting->element, "description", true);
    setting->declared_by = setting->layer;
    setting->is_left_to_players = xml_attribute(setting->element, "players").text
                                      ? compiler_flag(compiler, setting->element, "players")
                                      : !value.text;
    if (value.text) {
        assign(compiler, setting, value, setting->layer);
    } else {
        const struct message *fact = MSG("the setting \"%s\"", setting->name);
        setting->value = value_unknown(vocabulary, setting->type, compiler_add_doubt(compiler, fact));
    }
    return true;
}

static bool declare_memory(struct compiler *compiler, struct definition *memory)
{
    const struct xml_element *element = memory->element;
    if (!xml_is(element, "duty")) {
        xml_allow_attributes(element, WORDS("name", "type", "forget", "about", "builtin", "later"), compiler->errors);
        xml_allow_children(element, WORDS("update"), compiler->errors);
    } else if (!declare_duty(compiler, memory)) {
        return false;
    }
    struct xml_text type = xml_attribute(element, "type");
    memory->type = type.text ? find_type(compiler, type.text, type) : TYPE_TRUTH;
    if (memory->type & TYPE_LIST)
        return compiler_error(
            compiler, type,
            MSG("write <remember name=\"marked(unit)\"> and ask for: each unit in LIST where unit.marked"),
            MSG("a list cannot be remembered; remember a truth for each member"));
    if (memory->parameter_count > 0 && !type_is_thing(compiler->ruleset->vocabulary, memory->parameter_types[0]))
        return compiler_error(compiler, xml_attribute(element, "name"),
                              MSG("leave the parameter out, or give it the type of a thing"),
                              MSG("a value is remembered for the game or for a thing in it, such as a unit"));
    if (compiler->ruleset->memory_count >= LIMIT_RULES)
        return compiler_error(compiler, element->tag,
                              MSG("remember a value for each unit, and not one for every unit by name"),
                              MSG("more than the limit of %d remembered values", LIMIT_RULES));
    memory->forget_triggers = compiler_triggers(compiler, xml_attribute(element, "forget"));
    memory->index = compiler->ruleset->memory_count;
    compiler->ruleset->memory_count += memory->own_duty ? DUTY_PARTS : 1;
    return memory->type != TYPE_INVALID;
}

/* Among namesakes the built-in terms come last, so that any other hides them and none replaces them. */
static bool comes_before(const struct definition *other, const struct definition *definition)
{
    if (other->is_builtin != definition->is_builtin)
        return definition->is_builtin;
    return other->parameter_count != definition->parameter_count ||
           other->parameter_types[0] != definition->parameter_types[0];
}

/* Puts a definition under its name, in place of one with its signature from an earlier layer. */
static bool enter(struct compiler *compiler, struct definition *definition)
{
    struct xml_text name = xml_attribute(definition->element, "name");
    struct definition *first = table_find(&compiler->ruleset->names, definition->name);
    struct definition **link = &first;
    while (*link && comes_before(*link, definition))
        link = &(*link)->namesake;
    struct definition *earlier = *link && (*link)->is_builtin == definition->is_builtin ? *link : NULL;
    if (earlier && earlier->element->parent == definition->element->parent)
        return compiler_error(compiler, name, MSG("rename one; only a set that extends this one can replace it"),
                              MSG("\"%s\" is defined twice", definition->name));
    if (earlier && !may_change(compiler, earlier->locked_by, definition->layer, name))
        return false;
    definition->defined_by = definition->layer->bit | (earlier ? earlier->defined_by : 0);
    definition->overridden = earlier;
    definition->namesake = earlier ? earlier->namesake : *link;
    if (earlier)
        earlier->is_overridden = true;
    *link = definition;
    return table_put(&compiler->ruleset->names, compiler->arena, definition->name, first);
}

static void override_setting(struct compiler *compiler, const struct xml_element *element, const struct layer *layer)
{
    xml_allow_attributes(element, WORDS("name", "value", "players"), compiler->errors);
    struct xml_text name = xml_required(element, "name", compiler->errors);
    struct xml_text value = xml_required(element, "value", compiler->errors);
    if (!name.text || !value.text)
        return;
    struct definition *setting = require_setting(compiler, name);
    if (!setting || !may_change(compiler, setting->locked_by, layer, name))
        return;
    if (setting->layer == layer && setting->value_text)
        compiler_warn(compiler, name, MSG("keep one value; the last one counts"),
                      MSG("this set has already given \"%s\" a value", name.text));
    assign(compiler, setting, value, layer);
    setting->is_left_to_players = compiler_flag(compiler, element, "players");
}

static struct definition *declare(struct compiler *compiler, const struct xml_element *element,
                                  const struct layer *layer)
{
    static const char *const kinds[] = {"define", "table", "setting", "remember", NULL};
    static const struct message this_name = {N_("this name")};
    int kind = xml_is(element, "duty") ? DEFINITION_MEMORY : text_index(kinds, element->name);
    struct definition *definition = kind < 0 ? NULL : arena_alloc(compiler->arena, sizeof *definition);
    if (!definition)
        return NULL;
    if (compiler->ruleset->definition_count == LIMIT_DEFINITIONS) {
        compiler_error(
            compiler, element->tag, MSG("one <table> can hold many cases"),
            MSG("more than the limit of %d settings, definitions, tables and remembered values", LIMIT_DEFINITIONS));
        compiler->is_exhausted = true;
        return NULL;
    }
    compiler->owner = &this_name;
    *definition = (struct definition){.kind = (enum definition_kind)kind,
                                      .element = element,
                                      .layer = layer,
                                      .number = compiler->ruleset->definition_count++};
    definition->is_builtin = compiler_flag(compiler, element, "builtin");
    definition->about = xml_attribute(element, "about").text;
    if (!read_signature(compiler, definition) ||
        (kind == DEFINITION_SETTING && !declare_setting(compiler, definition)) ||
        (kind == DEFINITION_MEMORY && !declare_memory(compiler, definition)))
        return NULL;
    return enter(compiler, definition) ? definition : NULL;
}

static void apply_setting_lock(struct compiler *compiler, const struct xml_element *lock, const struct layer *layer)
{
    xml_allow_attributes(lock, WORDS("rule", "setting"), compiler->errors);
    struct xml_text name = xml_attribute(lock, "setting");
    if (!name.text && !xml_attribute(lock, "rule").text)
        compiler_error(compiler, lock->tag,
                       MSG("write <lock rule=\"ID\"/> or <lock setting=\"NAME\"/>; \"*\" means all"),
                       MSG("<lock> names nothing"));
    bool locks_all = text_equal(name.text, "*");
    const struct definition *named = name.text && !locks_all ? require_setting(compiler, name) : NULL;
    for (struct definition *setting = compiler->ruleset->definitions; name.text && setting; setting = setting->next) {
        if (setting->kind == DEFINITION_SETTING && !setting->locked_by && (setting == named || locks_all)) {
            setting->locked_by = layer;
            setting->is_left_to_players = false;
        }
    }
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
