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

/* The message is Markdown already. */
static void add_prose(struct markup markup, const struct message *message)
{
    sentence_add(markup.out, markup.language, message);
}

/* The same for a marked id, whose %s takes the code. Frees that. */
static void add_prose_with_code(struct markup markup, const char *marked, struct buffer *code, bool is_in_table)
{
    struct buffer quoted = {0};
    markup_code((struct markup){&quoted}, buffer_text(code), is_in_table);
    add_prose(markup, MSG_FILLED(marked, MSG_TEXT(buffer_text(&quoted))));
    markup.out->failed |= code->failed || quoted.failed;
    buffer_free(&quoted);
    buffer_free(code);
}

static void add_types(struct markup markup, const struct vocabulary *vocabulary)
{
    markup_heading(markup, MSG("Types"));
    markup_paragraphs(markup,
                      MSG("Besides truth, number, time and text. The words of a choice are written without quotes."));
    markup_open_table(markup, WORDS(N_("Type"), N_("Values")));
    for (const struct game_type *type = vocabulary->types; type->name; type++) {
        markup_cell(markup, true);
        markup_code(markup, type->name, true);
        markup_cell(markup, false);
        for (size_t i = 0; type->choices && type->choices[i]; i++)
            add_prose(markup,
                      i == 0 ? MSG("A choice: `%s`", type->choices[i]) : MSG_LAYOUT(", `%s`", type->choices[i]));
        if (!type->choices)
            add_prose(markup, MSG("A thing; a list of them is `%s`.", type->plural));
        if (type->stand_in)
            add_prose(markup,
                      MSG_LAYOUT(" %s", MSG("It may stand for its `%s`, and so has those facts too.", type->stand_in)));
        if (type == type_of_game(vocabulary, vocabulary->culprit_type))
            add_prose(markup, MSG_LAYOUT(" %s", MSG("`<against>` and `<with>` take these.")));
        if (type == type_of_game(vocabulary, vocabulary->place_type))
            add_prose(markup, MSG_LAYOUT(" %s", MSG("`<mark>` takes these.")));
        markup_close_row(markup);
    }
    markup_close_table(markup);
}

/* A game file need not describe what it declares. */
static void add_about(struct markup markup, const char *about)
{
    markup_text(markup, about ? language_text(markup.language, about) : "");
}

static void add_field(struct markup markup, const struct field *field)
{
    if (field->is_bounded)
        add_prose(markup, MSG_LAYOUT(" %s", MSG("`%s` is from %d to %d.", field->name, field->least, field->most)));
    if (!field->choices)
        return;
    struct arena scratch = {0};
    struct message_list options = {0};
    for (const char *const *option = field->choices; *option; option++)
        message_list_add(&options, &scratch, MSG_LAYOUT("`%s`", *option));
    add_prose(markup, MSG_LAYOUT(" %s", MSG("`%s` is %s.", field->name, MSG_ONE_OF(options))));
    markup.out->failed |= scratch.failed;
    arena_free(&scratch);
}

static void add_statements(struct markup markup, const struct game_kind *kind)
{
    markup_heading(markup, MSG("Statements"));
    markup_open_table(markup, WORDS(N_("Statement"), N_("Meaning")));
    for (const struct verb *verb = kind->grammar->verbs; verb->name; verb++) {
        const struct declared_verb *declared = game_file_find_verb(kind->file, verb->name);
        struct buffer usage = {0};
        markup_cell(markup, true);
        verb_write_usage(&usage, verb);
        add_code(markup, &usage);
        markup_cell(markup, false);
        add_about(markup, declared ? declared->about : N_("See hexlog(5)."));
        for (size_t i = 0; i < verb_field_count(verb); i++)
            add_field(markup, &verb->fields[i]);
        markup_close_row(markup);
    }
    markup_close_table(markup);
}

static void add_triggers(struct markup markup, const struct vocabulary *vocabulary)
{
    markup_heading(markup, MSG("Triggers"));
    markup_open_table(markup, WORDS(N_("Trigger"), N_("When a rule with it is judged")));
    for (size_t i = 0; vocabulary->triggers[i]; i++) {
        markup_cell(markup, true);
        markup_code(markup, vocabulary->triggers[i], true);
        markup_cell(markup, false);
        add_about(markup, vocabulary->about_triggers[i]);
        markup_close_row(markup);
    }
    markup_close_table(markup);
}

/* Names the shorter of the two lists: where it is known, or where it is not. */
static void add_availability(struct markup markup, const struct vocabulary *vocabulary, uint64_t triggers)
{
    int balance = 0;
    bool is_limited = false;
    for (size_t i = 0; triggers && vocabulary->triggers[i]; i++) {
        balance += triggers >> i & 1 ? 1 : -1;
        is_limited = is_limited || !(triggers >> i & 1);
    }
    if (!is_limited)
        return;
    struct arena scratch = {0};
    struct message_list names = words_of_bits(&scratch, NULL, vocabulary->triggers, balance > 0 ? ~triggers : triggers);
    add_prose(markup, MSG_LAYOUT(" *%s*", balance > 0 ? MSG("Not on %s.", MSG_ALL_OF(names))
                                                      : MSG("Only on %s.", MSG_ALL_OF(names))));
    markup.out->failed |= scratch.failed;
    arena_free(&scratch);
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
    add_about(markup, fact->about);
    if (fact->cost_parameters[0]) {
        buffer_add_char(markup.out, ' ');
        signature_print(&text, vocabulary, "name", fact->cost_parameters);
        add_prose_with_code(markup, N_("The cost is given by its name alone, and is a number of the form %s."), &text,
                            true);
    }
    if (fact->test_parameters[0]) {
        buffer_add_char(markup.out, ' ');
        signature_print(&text, vocabulary, "name", fact->test_parameters);
        add_prose_with_code(markup, N_("The definition is given by its name alone, and is a truth of the form %s."),
                            &text, true);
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
                add_prose(markup,
                          MSG_LAYOUT("### %s\n\n", first_type ? MSG("Of the type %s", type_name(vocabulary, first_type))
                                                              : MSG("Of the game and the event")));
                markup_open_table(markup, WORDS(N_("Fact"), N_("Gives"), N_("Meaning")));
            }
            is_open = true;
            add_fact(markup, vocabulary, fact);
        }
    }
    if (is_open)
        markup_close_table(markup);
}

void reference_write_game(struct buffer *out, const struct language *language, const struct game_kind *kind,
                          const char *ruleset)
{
    const struct vocabulary *vocabulary = kind->vocabulary;
    struct markup markup = {out, .language = language};
    add_prose(markup, MSG_LAYOUT("# %s\n\n", MSG("What rules can say of the game `%s`", vocabulary->game)));
    struct buffer command = {0};
    buffer_format(&command, "hexlint rules --reference --ruleset %s", ruleset);
    add_prose_with_code(markup,
                        N_("This page is the output of %s. [Writing rules](writing-rules.md) teaches the language, and "
                           "hexlint-rules(5) defines it."),
                        &command, true);
    buffer_add(out, "\n\n");
    /* The manual has those of the shipped games. */
    if (!kind->is_shipped)
        add_statements(markup, kind);
    add_types(markup, vocabulary);
    add_triggers(markup, vocabulary);
    markup_heading(markup, MSG("Facts"));
    add_prose(
        markup,
        MSG_LAYOUT(
            "%s\n\n",
            MSG("`f(x)` may be written `x.f`, and `f(x, y)` as `x.f(y)`. What the record does not state is unknown.")));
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

static void add_default(struct markup markup, const char *value)
{
    struct buffer escaped = {0};
    markup_text((struct markup){&escaped}, value);
    add_prose(markup, MSG_LAYOUT(" %s", value ? MSG("It is %s unless it is set.", buffer_text(&escaped))
                                              : MSG("It has no value unless it is set.")));
    markup.out->failed |= escaped.failed;
    buffer_free(&escaped);
}

static void add_term(struct markup markup, const struct vocabulary *vocabulary, const struct definition *term)
{
    static const char *const kinds[] = {NULL, N_("A table."), N_("A setting."), N_("Remembered.")};
    markup_cell(markup, true);
    markup_code(markup, xml_attribute(term->element, "name").text, true);
    markup_cell(markup, false);
    markup_text(markup, type_name(vocabulary, term->type));
    markup_cell(markup, false);
    if (kinds[term->kind])
        add_prose(markup, MSG_LAYOUT("%s ", MSG_MARKED(kinds[term->kind])));
    if (term->kind == DEFINITION_SETTING) {
        markup_text(markup, term->description);
        add_default(markup, term->value_text);
    } else if (term->about) {
        markup_text(markup, language_text(markup.language, term->about));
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
        add_prose(markup, has_one ? MSG_TEXT(", ") : MSG_LAYOUT("%s ", MSG("Patterns:")));
        markup_code(markup, xml_attribute(pattern, "name").text, false);
        has_one = true;
    }
    buffer_add(markup.out, has_one ? ".\n\n" : "");
}

void reference_write_terms(struct buffer *out, const struct ruleset *ruleset, const struct layer *layer)
{
    struct markup markup = {out, .language = ruleset->words};
    const struct definition *term = ruleset->definitions;
    while (term && term->element->parent != layer->root)
        term = term->next;
    if (!term)
        return;
    struct buffer name = {0};
    buffer_add(&name, layer->name);
    buffer_add(out, "## ");
    add_prose_with_code(markup, N_("Terms of %s"), &name, false);
    buffer_add(out, "\n\n");
    markup_paragraphs(markup, layer->is_base ? MSG("Every rule set for this game has these, and may replace them.")
                                             : MSG("A rule set has these if it extends this one."));
    markup_open_table(markup, WORDS(N_("Term"), N_("Gives"), N_("Meaning")));
    for (; term; term = term->next) {
        if (term->element->parent == layer->root && !term->is_overridden)
            add_term(markup, ruleset->vocabulary, term);
    }
    markup_close_table(markup);
    add_patterns(markup, layer);
}
