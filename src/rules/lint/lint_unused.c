/* Settings, definitions and patterns that no rule needs. Uses are noted as names are resolved, so that a
 * rule with an error still counts. */
#include "rules/eval/types.h"
#include "rules/lint/lint.h"

#include <string.h>

void note_use(struct compiler *compiler, struct definition *definition)
{
    struct definition *user = compiler->user;
    if (!user)
        definition->is_wanted = true;
    else if (compiler->warnings)
        ARENA_APPEND(compiler->arena, user->uses, user->use_count, definition);
}

void note_use_of_name(struct compiler *compiler, const char *name)
{
    for (struct definition *named = table_find(&compiler->ruleset->names, name); named; named = named->namesake)
        note_use(compiler, named);
}

static void note_words(struct compiler *compiler, struct xml_text at, const char *text)
{
    static const char separators[] = " \t\n()[]{},.:+-*/|<>=!&'\"";
    struct buffer word = {0};
    if (!compiler_spend(compiler, at, strlen(text)))
        return;
    while (*(text += strspn(text, separators))) {
        size_t length = strcspn(text, separators);
        buffer_truncate(&word, 0);
        buffer_add_part(&word, text, length);
        note_use_of_name(compiler, buffer_text(&word));
        text += length;
    }
    buffer_free(&word);
}

void note_words_as_used(struct compiler *compiler, const struct xml_element *element)
{
    static const char *const prose[] = {"title", "explanation", "example", "setting", NULL};
    if (!compiler->warnings || text_index(prose, element->name) >= 0)
        return;
    note_words(compiler, element->tag, element->content.text);
    for (size_t i = 0; i < element->attribute_count; i++) {
        if (!text_same(element->attributes[i].name, "name"))
            note_words(compiler, element->tag, element->attributes[i].value);
    }
    for (const struct xml_element *child = element->first_child; child; child = child->next)
        note_words_as_used(compiler, child);
}

static void spread_wants(struct compiler *compiler)
{
    struct definition **waiting =
        arena_array(compiler->arena, compiler->ruleset->definition_count, sizeof(struct definition *));
    size_t count = 0;
    for (struct definition *each = compiler->ruleset->definitions; waiting && each; each = each->next) {
        if (each->is_wanted)
            waiting[count++] = each;
    }
    while (count > 0) {
        const struct definition *user = waiting[--count];
        for (size_t i = 0; i < user->use_count; i++) {
            if (!user->uses[i]->is_wanted)
                waiting[count++] = user->uses[i];
            user->uses[i]->is_wanted = true;
        }
    }
}

/* A set that holds and inherits no rule for players can only be meant for others to extend. */
static bool is_library(const struct ruleset *ruleset)
{
    for (size_t i = 0; i < ruleset->layer_count && !ruleset->top->is_library && !ruleset->top->is_base; i++) {
        if (xml_child(ruleset->layers[i]->root, "rule") && !ruleset->layers[i]->is_base)
            return false;
    }
    return true;
}

/* By enum definition_kind. */
static const char *const faults[] = {N_("no rule uses the definition \"%s\""), N_("no rule uses the table \"%s\""),
                                     N_("no rule uses the setting \"%s\""),
                                     N_("no rule uses the remembered value \"%s\"")};

/* The likeliest cause is a slip in replacing something inherited. */
static void warn_of_definition(struct compiler *compiler, const struct definition *unused)
{
    const struct ruleset *ruleset = compiler->ruleset;
    struct suggestion word = {.typed = unused->name};
    const struct definition *meant = NULL;
    for (const struct definition *other = ruleset->definitions; other; other = other->next) {
        if (other->element->parent == unused->element->parent || !other->is_wanted)
            continue;
        suggestion_offer(&word, other->name);
        meant = word.best == other->name && word.distance <= 2 ? other : meant;
    }
    struct buffer form = {0};
    if (meant)
        signature_print(&form, ruleset->vocabulary, meant->name, meant->parameter_types);
    const struct message *hint =
        meant ? MSG("it replaces nothing either; did you mean %s?", buffer_finish(&form, compiler->arena))
              : MSG("use it or remove it; if it is for sets that extend this one, give <ruleset> library=\"yes\"");
    compiler_warn(compiler, xml_attribute(unused->element, "name"), hint,
                  MSG_FILLED(faults[unused->kind], MSG_TEXT(unused->name)));
}

static void lint_element(struct compiler *compiler, const struct xml_element *element)
{
    struct xml_text name = xml_attribute(element, "name");
    if (name.text && xml_is(element, "pattern")) {
        const struct pattern *pattern = table_find(&compiler->patterns, name.text);
        if (pattern && !pattern->is_used)
            compiler_warn(
                compiler, name,
                MSG("insert it with <use pattern=\"...\"/>, or remove it; until then its conditions are not checked"),
                MSG("no rule uses the pattern \"%s\"", name.text));
    } else if (name.text && xml_is(element, "set")) {
        const struct definition *setting = ruleset_setting(compiler->ruleset, name.text);
        if (setting && !setting->is_wanted && setting->declared_by != setting->layer)
            compiler_warn(compiler, name,
                          MSG("the rules that used it are disabled or replaced, so this line changes nothing"),
                          MSG_FILLED(faults[DEFINITION_SETTING], MSG_TEXT(name.text)));
    }
}

void lint_unused(struct compiler *compiler)
{
    const struct ruleset *ruleset = compiler->ruleset;
    if (is_library(ruleset))
        return;
    for (const char *const *name = ruleset->vocabulary->asked_names; name && *name; name++)
        note_use_of_name(compiler, *name);
    spread_wants(compiler);
    for (const struct definition *each = ruleset->definitions; each && !errors_are_full(compiler->warnings);
         each = each->next) {
        if (!each->is_wanted && !each->is_overridden && each->element->parent == ruleset->top->root)
            warn_of_definition(compiler, each);
    }
    for (const struct xml_element *element = ruleset->top->root->first_child; element; element = element->next)
        lint_element(compiler, element);
}
