#include "report/rulebook/rulebook.h"

#include "base/text/utf8.h"
#include "report/json.h"
#include "rules/eval/types.h"
#include "rules/explain/citations.h"
#include "rules/explain/provenance.h"

#include <string.h>

enum { INDENT = 2, DEEP_INDENT = 6 };

static const char *const origin_names[] = {"ruleset", "agreement", "option"};

static void add_remark(struct page *page, const struct message *remark)
{
    page_format(page, INK_FAINT, MSG_LAYOUT(" (%s)", remark));
}

static void add_setting(struct page *page, const struct definition *setting, const struct bound_choices *choices)
{
    struct setting_in_force in_force = setting_in_force(setting, choices);
    buffer_add_blanks(&page->text, INDENT);
    page_add(page, INK_BOLD, setting->name);
    page_write(page, " %s", in_force.value ? MSG_LAYOUT("= %s", in_force.value) : MSG("(not set)"));
    if (in_force.origin != ORIGIN_RULE_SET)
        add_remark(page,
                   in_force.origin == ORIGIN_AGREEMENT ? MSG("set by the players' agreement") : MSG("set by --set"));
    else if (in_force.value)
        add_remark(page, MSG("set by %s", setting->layer->name));
    if (setting->locked_by)
        add_remark(page, MSG("locked by %s", setting->locked_by->name));
    if (setting->is_left_to_players)
        add_remark(page, MSG("left to the players"));
    page_write(page, "\n");
    page_add_paragraphs(page, DEEP_INDENT, MSG_TEXT(setting->description));
}

static void add_title(struct page *page, const struct message *name, const char *title)
{
    page_format(page, INK_BOLD, name);
    page_write(page, "%s%s\n", *title ? ": " : "", title);
}

static size_t width_of(const char *text)
{
    return utf8_width(text, strlen(text));
}

static bool is_listed(enum rule_status status)
{
    return status == RULE_IN_FORCE || status == RULE_ADOPTED || status == RULE_NOTE;
}

static bool is_switched_off(enum rule_status status)
{
    return status == RULE_OPTIONAL || status == RULE_WAIVED || status == RULE_DISABLED;
}

static void add_remarks(struct page *page, const struct rule *rule, enum rule_status status)
{
    static const char *const remarks[] = {[RULE_ADOPTED] = N_("adopted by the players' agreement"),
                                          [RULE_NOTE] = N_("a note"),
                                          [RULE_OPTIONAL] = N_("only if the players adopt it"),
                                          [RULE_WAIVED] = N_("waived by the players' agreement"),
                                          [RULE_LEFT_OUT] = NULL};
    if (remarks[status])
        add_remark(page, MSG_MARKED(remarks[status]));
    if (rule->replaced)
        add_remark(page, MSG("replaces that of %s", rule->replaced->name));
    if (rule->switched_by)
        add_remark(page, rule->is_disabled ? MSG("disabled by %s", rule->switched_by->name)
                                           : MSG("enabled by %s", rule->switched_by->name));
    if (rule->locked_by && !rule->is_note && !rule->layer->blames_record)
        add_remark(page, MSG("locked by %s", rule->locked_by->name));
}

/* The rules in force of one layer; or, where that is NULL, those of any layer that are not. */
struct section {
    const struct ruleset *ruleset;
    const struct bound_choices *choices;
    const struct layer *layer;
};

static bool belongs(const struct section *section, const struct rule *rule)
{
    enum rule_status status = rule_status(section->ruleset, rule, section->choices);
    return section->layer ? rule->layer == section->layer && is_listed(status) : is_switched_off(status);
}

static void add_section(struct page *page, const struct section *section)
{
    const struct layer *layer = section->layer;
    const struct rule *rule;
    size_t id_width = 0;
    size_t name_width = 0;
    for (size_t i = 0; (rule = ruleset_rule_at(section->ruleset, i)); i++) {
        if (belongs(section, rule)) {
            id_width = width_of(rule->id) > id_width ? width_of(rule->id) : id_width;
            name_width = width_of(rule->name) > name_width ? width_of(rule->name) : name_width;
        }
    }
    if (id_width == 0 && layer != section->ruleset->top)
        return;
    add_title(page, layer ? MSG_TEXT(layer->name) : MSG("Not in force"), layer ? layer->title : "");
    page_add_paragraphs(page, INDENT, layer ? MSG_TEXT(layer->description) : NULL);
    buffer_add(&page->text, id_width > 0 ? "\n" : "");
    for (size_t i = 0; (rule = ruleset_rule_at(section->ruleset, i)); i++) {
        if (!belongs(section, rule))
            continue;
        buffer_add_blanks(&page->text, INDENT);
        page_add(page, INK_BOLD, rule->id);
        buffer_add_blanks(&page->text, id_width - width_of(rule->id) + INDENT);
        page_add(page, INK_PLAIN, rule->name);
        buffer_add_blanks(&page->text, name_width - width_of(rule->name) + INDENT);
        page_add(page, INK_PLAIN, rule->title);
        add_remarks(page, rule, rule_status(section->ruleset, rule, section->choices));
        buffer_add_char(&page->text, '\n');
    }
    buffer_add_char(&page->text, '\n');
}

void rulebook_write_text(struct page *page, const struct ruleset *ruleset, const struct bound_choices *choices)
{
    for (size_t i = 0; i < choices->notes.count; i++) {
        page_add_paragraphs(page, 0, choices->notes.items[i].message);
        buffer_add_char(&page->text, '\n');
    }
    for (size_t i = ruleset->layer_count; i > 0; i--)
        add_section(page, &(struct section){ruleset, choices, ruleset->layers[i - 1]});
    add_section(page, &(struct section){ruleset, choices, NULL});
    if (ruleset->setting_count > 0)
        add_title(page, MSG("Settings"), language_text(page->language, "change one with --set NAME=VALUE"));
    for (const struct definition *setting = ruleset->definitions; setting; setting = setting->next) {
        if (definition_is_setting(setting))
            add_setting(page, setting, choices);
    }
}

static const char *name_of(const struct layer *layer)
{
    return layer ? layer->name : NULL;
}

static const char *json_list_of(enum rule_status status)
{
    if (is_listed(status))
        return status == RULE_NOTE ? "notes" : "rules";
    return is_switched_off(status) ? "not_in_force" : "";
}

static void add_rules(struct json *json, const struct ruleset *ruleset, const struct bound_choices *choices,
                      const char *list)
{
    const struct rule *rule;
    json_open(json, list, '[', false);
    for (size_t i = 0; (rule = ruleset_rule_at(ruleset, i)); i++) {
        enum rule_status status = rule_status(ruleset, rule, choices);
        if (strcmp(json_list_of(status), list) != 0)
            continue;
        json_open(json, NULL, '{', false);
        json_text(json, "ruleset", rule->layer->name);
        json_text(json, "rule", rule->id);
        json_text(json, "name", rule->name);
        json_text(json, "title", rule->title);
        json_text(json, "explanation", rule->explanation);
        json_text(json, "status", rule_status_names[status]);
        json_text(json, "replaces", name_of(rule->replaced));
        json_text(json, "switched_by", name_of(rule->switched_by));
        json_text(json, "locked_by", name_of(rule->locked_by));
        json_close(json, '}');
    }
    json_close(json, ']');
}

void rulebook_write_json(struct buffer *out, const struct ruleset *ruleset, const struct bound_choices *choices)
{
    struct json json = {out, ruleset->words};
    json_open(&json, NULL, '{', false);
    json_text(&json, "ruleset", ruleset->top->name);
    json_text(&json, "title", ruleset->top->title);
    json_truth(&json, "partial", ruleset->top->is_partial);
    json_open(&json, "layers", '[', true);
    for (size_t i = 0; i < ruleset->layer_count; i++)
        json_text(&json, NULL, ruleset->layers[i]->name);
    json_close(&json, ']');
    json_open(&json, "agreement", '[', false);
    for (size_t i = 0; i < choices->notes.count; i++)
        json_message(&json, NULL, choices->notes.items[i].message);
    json_close(&json, ']');
    add_rules(&json, ruleset, choices, "rules");
    add_rules(&json, ruleset, choices, "notes");
    add_rules(&json, ruleset, choices, "not_in_force");
    json_open(&json, "settings", '[', false);
    for (const struct definition *setting = ruleset->definitions; setting; setting = setting->next) {
        if (!definition_is_setting(setting))
            continue;
        struct setting_in_force in_force = setting_in_force(setting, choices);
        json_open(&json, NULL, '{', true);
        json_text(&json, "name", setting->name);
        json_text(&json, "value", in_force.value);
        json_text(&json, "description", setting->description);
        json_text(&json, "from", origin_names[in_force.origin]);
        json_text(&json, "set_by", in_force.origin == ORIGIN_RULE_SET && in_force.value ? setting->layer->name : NULL);
        json_text(&json, "locked_by", name_of(setting->locked_by));
        json_truth(&json, "players", setting->is_left_to_players);
        json_close(&json, '}');
    }
    json_close(&json, ']');
    json_close(&json, '}');
}

static bool is_in_language(const struct xml_element *element, const struct language *language)
{
    const char *code = xml_attribute(element, "lang").text;
    return code && language_is_variety(code, language_code(language));
}

/* Whether the translations that follow it have one of this name in the language. */
static bool is_translated_by(const struct xml_element *element, const char *name, const struct language *language)
{
    for (element = element->next; element && xml_attribute(element, "lang").text; element = element->next) {
        if (xml_is(element, name) && is_in_language(element, language))
            return true;
    }
    return false;
}

/* An element without its brackets: its name and attributes, and under them its content. Each text comes in one
 * language only. */
static void add_element(struct page *page, size_t indent, const struct xml_element *element)
{
    if (xml_attribute(element, "lang").text ? !is_in_language(element, page->language)
                                            : is_translated_by(element, element->name, page->language))
        return;
    buffer_add_blanks(&page->text, indent);
    page_add(page, INK_BOLD, element->name);
    const char *joint = " ";
    for (size_t i = 0; i < element->attribute_count; i++) {
        const struct xml_attribute *attribute = &element->attributes[i];
        if (text_same(attribute->name, "lang") || is_translated_by(element, attribute->name, page->language))
            continue;
        buffer_add(&page->text, joint);
        if (!text_same(attribute->name, "name"))
            buffer_format(&page->text, "%s: ", attribute->name);
        page_add(page, INK_PLAIN, attribute->value);
        joint = "; ";
    }
    buffer_add_char(&page->text, '\n');
    page_add_block(page, indent + DEEP_INDENT - INDENT, element->content.text);
    for (const struct xml_element *child = element->first_child; child; child = child->next)
        add_element(page, indent + INDENT, child);
}

/* Only the first call adds it. */
static void add_heading(struct page *page, const char **heading)
{
    if (*heading)
        page_write(page, "\n%s:\n", MSG_MARKED(*heading));
    *heading = NULL;
}

static void add_checks(struct page *page, const struct ruleset *ruleset, const struct rule *rule, bool is_in_full,
                       struct arena *arena)
{
    for (size_t i = 0; i < rule->check_count; i++) {
        const struct check *check = &rule->checks[i];
        struct message_list triggers = words_of_bits(arena, "trigger", ruleset->vocabulary->triggers, check->triggers);
        if (i == 0 || is_in_full)
            page_write(page, "\n%s", MSG("Judged on: %s", MSG_JOINED(triggers, ", ")));
        else
            page_write(page, "%s", MSG("Also on: %s", MSG_JOINED(triggers, ", ")));
        if (rule->is_standing)
            page_write(page, " (%s)", MSG("a standing rule: it holds whether or not the unit moved"));
        page_write(page, "\n");
        for (size_t j = 0; is_in_full && j < check->source_count; j++)
            add_element(page, INDENT, check->sources[j]);
    }
}

static void add_definitions(struct page *page, const struct ruleset *ruleset, const bool *is_used, bool wants_settings)
{
    const char *heading = wants_settings ? N_("Settings") : N_("Definitions");
    for (const struct definition *definition = ruleset->definitions; definition; definition = definition->next) {
        if (!is_used[definition->number] || definition_is_setting(definition) != wants_settings)
            continue;
        add_heading(page, &heading);
        if (wants_settings)
            add_setting(page, definition, NULL);
        else
            add_element(page, INDENT, definition->element);
    }
}

static bool is_first_of_its_outcome(const struct xml_element *example)
{
    const char *outcome = xml_attribute(example, "expect").text;
    for (const struct xml_element *earlier = example->parent->first_child; earlier != example;
         earlier = earlier->next) {
        const char *other = xml_attribute(earlier, "expect").text;
        if (outcome && other && (text_same(outcome, other) || strchr(outcome, ' ')))
            return false;
    }
    return true;
}

/* As an example's "expect" lists them. The arena owns the result. */
static const struct message *name_verdicts(const char *words, struct arena *arena)
{
    struct message_list verdicts = {0};
    char *rest = arena_text(arena, words);
    for (const char *word; rest && (word = text_cut_word(&rest, " "));)
        message_list_add(
            &verdicts, arena,
            MSG_LAYOUT("%s%s", verdicts.count > 0 ? MSG_IN("between verdicts", " ") : NULL, MSG_WORD("verdict", word)));
    return message_keep(arena, MSG_JOINED(verdicts, ""));
}

static void add_examples(struct page *page, const struct ruleset *ruleset, const struct rule *rule, bool is_in_full,
                         struct arena *arena)
{
    const char *heading = N_("Examples");
    for (const struct xml_element *example = rule->element->first_child; example; example = example->next) {
        if (!xml_is(example, "example") || !(is_in_full || is_first_of_its_outcome(example)))
            continue;
        const char *outcome = xml_attribute(example, "expect").text;
        const char *title = ruleset_prose(ruleset, example, "title", arena);
        add_heading(page, &heading);
        buffer_add_blanks(&page->text, INDENT);
        add_title(page, name_verdicts(outcome ? outcome : "example", arena), title);
        page_add_block(page, DEEP_INDENT, example->content.text);
    }
}

void rulebook_explain(struct page *page, const struct ruleset *ruleset, const struct rule *rule, bool is_in_full)
{
    page_add(page, INK_BOLD, rule->id);
    buffer_add_char(&page->text, ' ');
    add_title(page, MSG_TEXT(rule->name), rule->title);
    page_format(page, INK_PLAIN,
                rule->is_note ? MSG("A note, with no check of its own, in the rule set \"%s\".", rule->layer->name)
                : rule->is_optional
                    ? MSG("In the rule set \"%s\", but in force only if the players adopt it.", rule->layer->name)
                    : MSG("In the rule set \"%s\".", rule->layer->name));
    buffer_add(&page->text, "\n\n");
    struct arena arena = {0};
    struct citations citations = citations_open(ruleset, NULL, &arena);
    page_add_paragraphs(page, 0, citations_with_values(&citations, rule->explanation));
    add_checks(page, ruleset, rule, is_in_full, &arena);
    const bool *is_used = usage_of_rule(ruleset, rule, &arena);
    if (is_used && is_in_full)
        add_definitions(page, ruleset, is_used, false);
    if (is_used)
        add_definitions(page, ruleset, is_used, true);
    add_examples(page, ruleset, rule, is_in_full, &arena);
    page->text.failed = page->text.failed || arena.failed;
    arena_free(&arena);
}

const char *rulebook_without_section_sign(const char *word)
{
    static const char sign[] = "\xC2\xA7";
    if (strncmp(word, sign, strlen(sign)) == 0)
        word += strlen(sign);
    return word + strspn(word, " ");
}
