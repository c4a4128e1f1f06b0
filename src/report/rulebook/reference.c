#include "report/rulebook/reference.h"

#include "report/rulebook/markup.h"
#include "rules/eval/types.h"
#include "rules/syntax/lexer.h"

#include <string.h>

static void add_code(struct markup markup, struct buffer *text)
{
    markup_code(markup, buffer_text(text), true);
    markup.out->failed = markup.out->failed || text->failed;
    buffer_free(text);
}

static void add_types(struct markup markup, const struct vocabulary *vocabulary)
{
    buffer_add(markup.out, "## Types\n\n");
    buffer_add(markup.out,
               "Besides truth, number, time and text. The words of a choice are written without quotes.\n\n");
    markup_open_table(markup, (const char *const[]){"Type", "Values", NULL});
    for (const struct game_type *type = vocabulary->types; type->name; type++) {
        markup_cell(markup, true);
        markup_code(markup, type->name, true);
        markup_cell(markup, false);
        for (size_t i = 0; type->choices && type->choices[i]; i++)
            buffer_format(markup.out, "%s`%s`", i == 0 ? "A choice: " : ", ", type->choices[i]);
        if (!type->choices)
            buffer_format(markup.out, "A thing; a list of them is `%s`.", type->plural);
        if (type->stand_in)
            buffer_format(markup.out, " It may stand for its `%s`, and so has those facts too.", type->stand_in);
        if (type == type_of_game(vocabulary, vocabulary->culprit_type))
            buffer_add(markup.out, " `<against>` and `<with>` take these.");
        if (type == type_of_game(vocabulary, vocabulary->place_type))
            buffer_add(markup.out, " `<mark>` takes these.");
        markup_close_row(markup);
    }
    markup_close_table(markup);
}

static void add_triggers(struct markup markup, const struct vocabulary *vocabulary)
{
    buffer_add(markup.out, "## Triggers\n\n");
    markup_open_table(markup, (const char *const[]){"Trigger", "When a rule with it is judged", NULL});
    for (size_t i = 0; vocabulary->triggers[i]; i++) {
        markup_cell(markup, true);
        markup_code(markup, vocabulary->triggers[i], true);
        markup_cell(markup, false);
        markup_text(markup, vocabulary->about_triggers ? vocabulary->about_triggers[i] : NULL);
        markup_close_row(markup);
    }
    markup_close_table(markup);
}

/* Names the shorter of the two lists: where it is known, or where it is not. */
static void add_availability(struct markup markup, const struct vocabulary *vocabulary, uint32_t triggers)
{
    int balance = 0;
    bool is_limited = false;
    for (size_t i = 0; triggers && vocabulary->triggers[i]; i++) {
        balance += triggers >> i & 1 ? 1 : -1;
        is_limited = is_limited || !(triggers >> i & 1);
    }
    if (!is_limited)
        return;
    buffer_add(markup.out, balance > 0 ? " *Not on " : " *Only on ");
    triggers_print(markup.out, vocabulary, balance > 0 ? ~triggers : triggers);
    buffer_add(markup.out, ".*");
}

static void add_fact(struct markup markup, const struct vocabulary *vocabulary, const struct fact *fact)
{
    struct buffer text = {0};
    markup_cell(markup, true);
    signature_print(&text, vocabulary, fact->name, fact->parameters);
    add_code(markup, &text);
    markup_cell(markup, false);
    markup_text(markup, type_name(vocabulary, fact->type));
    markup_cell(markup, false);
    markup_text(markup, fact->about ? fact->about : "");
    if (fact->test_parameters[0]) {
        buffer_add(markup.out, " The definition is given by its name alone, and is a truth of the form ");
        signature_print(&text, vocabulary, "name", fact->test_parameters);
        add_code(markup, &text);
        buffer_add_char(markup.out, '.');
    }
    add_availability(markup, vocabulary, fact->triggers);
    markup_close_row(markup);
}

static void add_facts_of(struct markup markup, const struct vocabulary *vocabulary, int first_type)
{
    bool is_open = false;
    for (const struct fact *const *group = vocabulary->fact_groups; *group; group++) {
        for (const struct fact *fact = *group; fact->name; fact++) {
            if (fact->parameters[0] != first_type)
                continue;
            if (!is_open) {
                buffer_format(markup.out, first_type ? "### Of the type %s\n\n" : "### Of %s\n\n",
                              first_type ? type_name(vocabulary, first_type) : "the game and the event");
                markup_open_table(markup, (const char *const[]){"Fact", "Gives", "Meaning", NULL});
            }
            is_open = true;
            add_fact(markup, vocabulary, fact);
        }
    }
    if (is_open)
        markup_close_table(markup);
}

void reference_write_game(struct buffer *out, const struct vocabulary *vocabulary, const char *ruleset)
{
    struct markup markup = {out};
    buffer_format(out, "# What rules can say of the game `%s`\n\nThis page is the output of ", vocabulary->game);
    struct buffer command = {0};
    buffer_format(&command, "hexlint rules --reference --ruleset %s", ruleset);
    add_code(markup, &command);
    buffer_add(out, ". [Writing rules](writing-rules.md) teaches the language, and hexlint-rules(5) defines it.\n\n");
    add_types(markup, vocabulary);
    add_triggers(markup, vocabulary);
    buffer_add(markup.out, "## Facts\n\n");
    buffer_add(
        out, "`f(x)` may be written `x.f`, and `f(x, y)` as `x.f(y)`. What the record does not state is unknown.\n\n");
    for (int type = TYPE_INVALID; type < TYPE_FIRST_GAME || vocabulary->types[type - TYPE_FIRST_GAME].name; type++) {
        add_facts_of(markup, vocabulary, type);
        if (type >= TYPE_FIRST_GAME)
            add_facts_of(markup, vocabulary, type | TYPE_LIST);
    }
}

/* On one line. */
static void add_source(struct markup markup, const char *text)
{
    struct buffer line = {0};
    lexer_add_on_one_line(&line, text, strlen(text));
    add_code(markup, &line);
}

static void add_term(struct markup markup, const struct vocabulary *vocabulary, const struct definition *term)
{
    static const char *const kinds[] = {"", "A table. ", "A setting. ", "Remembered. "};
    markup_cell(markup, true);
    markup_code(markup, xml_attribute(term->element, "name").text, true);
    markup_cell(markup, false);
    markup_text(markup, type_name(vocabulary, term->type));
    markup_cell(markup, false);
    markup_text(markup, kinds[term->kind]);
    if (term->kind == DEFINITION_SETTING) {
        markup_text(markup, term->description);
        markup_text(markup, term->value_text ? " It is " : " It has no value");
        markup_text(markup, term->value_text ? term->value_text : "");
        markup_text(markup, " unless it is set.");
    } else if (term->about) {
        markup_text(markup, term->about);
    } else if (term->kind == DEFINITION_VALUE) {
        add_source(markup, term->element->content.text);
    }
    add_availability(markup, vocabulary, term->triggers);
    markup_close_row(markup);
}

static void add_patterns(struct markup markup, const struct layer *layer)
{
    bool has_one = false;
    for (const struct xml_element *pattern = layer->root->first_child; pattern; pattern = pattern->next) {
        if (!xml_is(pattern, "pattern"))
            continue;
        buffer_add(markup.out, has_one ? ", " : "Patterns: ");
        markup_code(markup, xml_attribute(pattern, "name").text, false);
        has_one = true;
    }
    buffer_add(markup.out, has_one ? ".\n\n" : "");
}

void reference_write_terms(struct buffer *out, const struct ruleset *ruleset, const struct layer *layer)
{
    struct markup markup = {out};
    const struct definition *term = ruleset->definitions;
    while (term && term->element->parent != layer->root)
        term = term->next;
    if (!term)
        return;
    buffer_add(out, "## Terms of ");
    markup_code(markup, layer->name, false);
    buffer_add(out, "\n\n");
    buffer_add(out, layer->is_base ? "Every rule set for this game has these, and may replace them.\n\n"
                                   : "A rule set has these if it extends this one.\n\n");
    markup_open_table(markup, (const char *const[]){"Term", "Gives", "Meaning", NULL});
    for (; term; term = term->next) {
        if (term->element->parent == layer->root && !term->is_overridden)
            add_term(markup, ruleset->vocabulary, term);
    }
    markup_close_table(markup);
    add_patterns(markup, layer);
}
