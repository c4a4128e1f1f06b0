/* <fact>: a fact of units that the board works out from the file's own attributes or events. */
#include "games/hex/facts/facts.h"
#include "games/hex/form/reader.h"

enum mechanism { IS, LABEL, HAS_WORD, DIVIDED, FULL_STRENGTH, COMMAND, SAME_COMMAND, HAS_DONE, TIMES_DONE };

static const char *const mechanism_names[] = {"is",      "label",        "has-word", "divided",    "full-strength",
                                              "command", "same-command", "has-done", "times-done", NULL};

static const struct {
    fact_function *function;
    int type;
    int attribute_types;   /* 0 if it is not made of an attribute */
    const char *parameter; /* a further attribute of its element, or NULL */
} mechanisms[] = {
    [IS] = {fact_is_option, TYPE_TRUTH, 1 << ATTRIBUTE_CHOICE | 1 << ATTRIBUTE_FLAG, "option"},
    [LABEL] = {fact_label, TYPE_TEXT, 1 << ATTRIBUTE_TEXT},
    [HAS_WORD] = {fact_has_word, TYPE_TRUTH, 1 << ATTRIBUTE_TEXT},
    [DIVIDED] = {fact_divided, TYPE_TRUTH, 1 << ATTRIBUTE_FLAG, "when"},
    [FULL_STRENGTH] = {fact_full_strength, TYPE_NUMBER, NUMBERS},
    [COMMAND] = {fact_command, TYPE_TEXT, 0, "levels"},
    [SAME_COMMAND] = {fact_same_command, TYPE_TRUTH, 0, "levels"},
    [HAS_DONE] = {fact_has_done, TYPE_TRUTH, 0, "verb"},
    [TIMES_DONE] = {fact_times_done, TYPE_NUMBER, 0, "verb"},
};

/* Each option of the choice that is also a text attribute is a level; any other stands for the whole side. Gives the
 * choice's type. */
static int read_levels(const struct form_reader *reader, const struct xml_element *element, struct named_fact *named)
{
    struct xml_text name = xml_required(element, "levels", reader->errors);
    int type = name.text ? game_file_find_type(reader->file, name.text) : 0;
    if (type < TYPE_FIRST_DECLARED) {
        if (name.text)
            xml_error(reader->errors, name,
                      MSG("expected %s, not \"%s\"", MSG("a choice of the game's own"), name.text));
        return 0;
    }
    const struct declared_type *choice = game_file_type(reader->file, type);
    int *levels = arena_array(reader->arena, choice->option_count, sizeof *levels);
    for (size_t i = 0; levels && i < choice->option_count; i++) {
        int attribute = form_find_attribute(reader->form, TYPE_UNIT, choice->type.choices[i]);
        levels[i] =
            attribute != UNSTATED && reader->attributes[attribute].type == ATTRIBUTE_TEXT ? attribute : UNSTATED;
    }
    named->levels = levels;
    named->level_count = (int)choice->option_count;
    return type;
}

static void read_counted_event(struct form_reader *reader, const struct xml_element *element, bool is_counted_in_phase,
                               struct named_fact *named, struct fact *fact)
{
    named->event = read_event_name(reader, xml_required(element, "verb", reader->errors));
    if (named->event == UNSTATED)
        return;
    struct event_form *event = &reader->events[named->event];
    if (is_counted_in_phase) {
        event->counter = event->counter == UNSTATED ? reader->form->counter_count++ : event->counter;
        return;
    }
    uint64_t need = form_new_need(reader);
    event->needs |= need;
    fact->needs |= need | NEED_HISTORY;
}

static struct fact read_fact(struct form_reader *reader, const struct xml_element *element, struct named_fact *named)
{
    struct errors *errors = reader->errors;
    struct xml_text name = xml_required(element, "name", errors);
    int kind = read_option(reader, xml_required(element, "kind", errors), mechanism_names);
    if (!phrase_is_name(name, errors) || kind == UNSTATED)
        return (struct fact){0};
    int types = mechanisms[kind].attribute_types;
    const char *parameter = mechanisms[kind].parameter;
    xml_allow(element, WORDS("name", "kind", "needs", "about", types ? "attribute" : parameter, parameter), NULL,
              errors);
    struct fact fact = {name.text,
                        mechanisms[kind].function,
                        mechanisms[kind].type,
                        {TYPE_UNIT},
                        .needs = read_needs(reader, xml_attribute(element, "needs")),
                        .about = phrase_prose(xml_value(element, "about"), errors),
                        .detail = reader->named_fact_count};
    named->attribute =
        types ? read_attribute_name(reader, xml_required(element, "attribute", errors), types) : UNSTATED;
    named->when = read_test(reader, element, "when");
    if (kind == IS && named->attribute != UNSTATED) {
        const char *const *options = reader->attributes[named->attribute].options;
        named->option = read_option(reader, xml_required(element, "option", errors), options ? options : truth_words);
    } else if (kind == HAS_WORD) {
        fact.parameters[1] = TYPE_TEXT;
    } else if (kind == COMMAND || kind == SAME_COMMAND) {
        fact.parameters[1] = TYPE_UNIT;
        fact.parameters[kind == COMMAND ? 1 : 2] = read_levels(reader, element, named);
    } else if (kind == HAS_DONE || kind == TIMES_DONE) {
        read_counted_event(reader, element, kind == TIMES_DONE, named, &fact);
    }
    return fact;
}

void read_named_facts(struct form_reader *reader)
{
    size_t count = 0;
    for (const struct xml_element *element = NULL; (element = form_next_element(reader, element, "fact"));) {
        if (++count > LIMIT_ATTRIBUTES) {
            xml_error(reader->errors, element->tag, MSG("more than the limit of %d facts", LIMIT_ATTRIBUTES));
            return;
        }
    }
    struct named_fact *named = arena_array(reader->arena, count + 1, sizeof *named);
    reader->named_facts = arena_array(reader->arena, count + 1, sizeof *reader->named_facts);
    reader->form->named_facts = named;
    for (const struct xml_element *element = NULL;
         !reader->arena->failed && (element = form_next_element(reader, element, "fact"));) {
        reader->named_facts[reader->named_fact_count] = read_fact(reader, element, &named[reader->named_fact_count]);
        reader->named_fact_count++;
    }
}
