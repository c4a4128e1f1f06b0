#include "report/rulebook.h"

#include "base/utf8.h"
#include "report/json.h"
#include "rules/usage.h"

#include <string.h>

enum { INDENT = 2, DEEP_INDENT = 6 };

static bool is_setting(const struct definition *definition)
{
    return definition->kind == DEFINITION_SETTING && !definition->is_overridden;
}

/* NULL if it has none. */
static const char *value_of(const struct definition *setting, const struct bound_choices *choices)
{
    return choices && choices->setting_texts[setting->index] ? choices->setting_texts[setting->index]
                                                             : setting->value_text;
}

static void add_setting(struct page *page, const struct definition *setting, const struct bound_choices *choices)
{
    const char *value = value_of(setting, choices);
    buffer_add_blanks(&page->text, INDENT);
    page_add(page, INK_BOLD, setting->name);
    buffer_add(&page->text, value ? " = " : " ");
    page_add(page, INK_PLAIN, value ? value : "(not set)");
    buffer_add_char(&page->text, '\n');
    page_add_paragraphs(page, DEEP_INDENT, setting->description);
}

static void add_title(struct page *page, const char *name, const char *title)
{
    page_add(page, INK_BOLD, name);
    buffer_add(&page->text, *title ? ": " : "");
    page_add(page, INK_PLAIN, title);
    buffer_add_char(&page->text, '\n');
}

static size_t width_of(const char *text)
{
    return utf8_count(text, strlen(text));
}

static void add_layer(struct page *page, const struct ruleset *ruleset, const struct layer *layer,
                      const bool *is_in_force)
{
    size_t id_width = 0;
    size_t name_width = 0;
    for (size_t i = 0; i < ruleset->rule_count; i++) {
        const struct rule *rule = &ruleset->rules[i];
        if (rule->layer == layer && (is_in_force[i] || rule->is_note)) {
            id_width = width_of(rule->id) > id_width ? width_of(rule->id) : id_width;
            name_width = width_of(rule->name) > name_width ? width_of(rule->name) : name_width;
        }
    }
    if (id_width == 0 && layer != ruleset->top)
        return;
    add_title(page, layer->name, layer->title);
    page_add_paragraphs(page, INDENT, layer->description);
    buffer_add(&page->text, id_width > 0 ? "\n" : "");
    for (size_t i = 0; i < ruleset->rule_count; i++) {
        const struct rule *rule = &ruleset->rules[i];
        if (rule->layer != layer || !(is_in_force[i] || rule->is_note))
            continue;
        buffer_add_blanks(&page->text, INDENT);
        page_add(page, INK_BOLD, rule->id);
        buffer_add_blanks(&page->text, id_width - width_of(rule->id) + INDENT);
        page_add(page, INK_PLAIN, rule->name);
        buffer_add_blanks(&page->text, name_width - width_of(rule->name) + INDENT);
        page_add(page, INK_PLAIN, rule->title);
        page_add(page, INK_FAINT, rule->is_note ? " (a note)" : "");
        buffer_add_char(&page->text, '\n');
    }
    buffer_add_char(&page->text, '\n');
}

void rulebook_write_text(struct page *page, const struct ruleset *ruleset, const struct bound_choices *choices)
{
    for (size_t i = ruleset->layer_count; i > 0; i--)
        add_layer(page, ruleset, ruleset->layers[i - 1], choices->is_in_force);
    if (ruleset->setting_count > 0)
        add_title(page, "Settings", "change one with --set NAME=VALUE");
    for (const struct definition *setting = ruleset->definitions; setting; setting = setting->next) {
        if (is_setting(setting))
            add_setting(page, setting, choices);
    }
}

static void add_rules(struct json *json, const struct ruleset *ruleset, const bool *is_in_force, bool wants_notes)
{
    json_open(json, wants_notes ? "notes" : "rules", '[', false);
    for (size_t i = 0; i < ruleset->rule_count; i++) {
        const struct rule *rule = &ruleset->rules[i];
        if (!(wants_notes ? rule->is_note : is_in_force[i]))
            continue;
        json_open(json, NULL, '{', false);
        json_text(json, "ruleset", rule->layer->name);
        json_text(json, "rule", rule->id);
        json_text(json, "name", rule->name);
        json_text(json, "title", rule->title);
        json_text(json, "explanation", rule->explanation);
        json_close(json, '}');
    }
    json_close(json, ']');
}

void rulebook_write_json(struct buffer *out, const struct ruleset *ruleset, const struct bound_choices *choices)
{
    struct json json = {out};
    json_open(&json, NULL, '{', false);
    json_text(&json, "ruleset", ruleset->top->name);
    json_text(&json, "title", ruleset->top->title);
    add_rules(&json, ruleset, choices->is_in_force, false);
    add_rules(&json, ruleset, choices->is_in_force, true);
    json_open(&json, "settings", '[', false);
    for (const struct definition *setting = ruleset->definitions; setting; setting = setting->next) {
        if (!is_setting(setting))
            continue;
        json_open(&json, NULL, '{', true);
        json_text(&json, "name", setting->name);
        json_text(&json, "value", value_of(setting, choices));
        json_text(&json, "description", setting->description);
        json_close(&json, '}');
    }
    json_close(&json, ']');
    json_close(&json, '}');
}

/* An element without its brackets: its name and attributes, and under them its content. */
static void add_element(struct page *page, size_t indent, const struct xml_element *element)
{
    buffer_add_blanks(&page->text, indent);
    page_add(page, INK_BOLD, element->name);
    for (size_t i = 0; i < element->attribute_count; i++) {
        const struct xml_attribute *attribute = &element->attributes[i];
        buffer_add_char(&page->text, ' ');
        if (!text_same(attribute->name, "name"))
            buffer_format(&page->text, "%s: ", attribute->name);
        page_add(page, INK_PLAIN, attribute->value);
        buffer_add(&page->text, i + 1 < element->attribute_count ? ";" : "");
    }
    buffer_add_char(&page->text, '\n');
    page_add_block(page, indent + DEEP_INDENT - INDENT, element->content.text);
    for (const struct xml_element *child = element->first_child; child; child = child->next)
        add_element(page, indent + INDENT, child);
}

static void add_checks(struct page *page, const struct ruleset *ruleset, const struct rule *rule, bool is_in_full)
{
    const char *const *triggers = ruleset->vocabulary->triggers;
    for (size_t i = 0; i < rule->check_count; i++) {
        const struct check *check = &rule->checks[i];
        const char *joint = i == 0 || is_in_full ? "\nJudged on: " : "Also on: ";
        for (size_t trigger = 0; triggers[trigger]; trigger++) {
            if (check->triggers >> trigger & 1) {
                buffer_format(&page->text, "%s%s", joint, triggers[trigger]);
                joint = ", ";
            }
        }
        buffer_add(&page->text,
                   rule->is_standing ? " (a standing rule: it holds whether or not the unit moved)\n" : "\n");
        for (size_t j = 0; is_in_full && j < check->source_count; j++)
            add_element(page, INDENT, check->sources[j]);
    }
}

static void add_definitions(struct page *page, const struct ruleset *ruleset, const bool *is_used, bool wants_settings)
{
    const char *heading = wants_settings ? "\nSettings:\n" : "\nDefinitions:\n";
    for (const struct definition *definition = ruleset->definitions; definition; definition = definition->next) {
        if (!is_used[definition->number] || is_setting(definition) != wants_settings)
            continue;
        buffer_add(&page->text, heading);
        heading = "";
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

static void add_examples(struct page *page, const struct rule *rule, bool is_in_full)
{
    const char *heading = "\nExamples:\n";
    for (const struct xml_element *example = rule->element->first_child; example; example = example->next) {
        if (!xml_is(example, "example") || !(is_in_full || is_first_of_its_outcome(example)))
            continue;
        const char *outcome = xml_attribute(example, "expect").text;
        const char *title = xml_attribute(example, "title").text;
        buffer_add(&page->text, heading);
        heading = "";
        buffer_add_blanks(&page->text, INDENT);
        add_title(page, outcome ? outcome : "example", title ? title : "");
        page_add_block(page, DEEP_INDENT, example->content.text);
    }
}

void rulebook_explain(struct page *page, const struct ruleset *ruleset, const struct rule *rule, bool is_in_full)
{
    page_add(page, INK_BOLD, rule->id);
    buffer_add_char(&page->text, ' ');
    add_title(page, rule->name, rule->title);
    buffer_add(&page->text,
               rule->is_note ? "A note, with no check of its own, in the rule set \"" : "In the rule set \"");
    page_add(page, INK_PLAIN, rule->layer->name);
    buffer_add(&page->text, "\".\n\n");
    page_add_paragraphs(page, 0, rule->explanation);
    add_checks(page, ruleset, rule, is_in_full);
    struct arena arena = {0};
    const bool *is_used = usage_of_rule(ruleset, rule, &arena);
    if (is_used && is_in_full)
        add_definitions(page, ruleset, is_used, false);
    if (is_used)
        add_definitions(page, ruleset, is_used, true);
    page->text.failed = page->text.failed || !is_used;
    arena_free(&arena);
    add_examples(page, rule, is_in_full);
}

const char *rulebook_without_section_sign(const char *word)
{
    static const char sign[] = "\xC2\xA7";
    if (strncmp(word, sign, strlen(sign)) == 0)
        word += strlen(sign);
    return word + strspn(word, " ");
}
