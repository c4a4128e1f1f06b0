/* Reads <sentence>, which tells an event in words. */
#include "games/file/parts.h"

static const char last_suffix[] = ".last";

bool sentence_find_gap(const struct declared_verb *verb, struct pattern_span name, struct sentence_gap *gap)
{
    size_t suffix = sizeof last_suffix - 1;
    *gap = (struct sentence_gap){.is_last = name.length > suffix &&
                                            strncmp(name.start + name.length - suffix, last_suffix, suffix) == 0};
    name.length -= gap->is_last ? suffix : 0;
    while (gap->field < verb->field_count && !pattern_span_is(name, verb->verb.fields[gap->field].name))
        gap->field++;
    gap->is_rest = gap->field == verb->field_count && !gap->is_last && pattern_span_is(name, "rest");
    return gap->field < verb->field_count || gap->is_rest;
}

static bool report_missing_field(const struct declared_verb *verb, struct xml_text at, const char *name,
                                 struct errors *errors)
{
    struct suggestion suggestion = {.typed = name};
    for (size_t i = 0; name && i < verb->field_count; i++)
        suggestion_offer(&suggestion, verb->verb.fields[i].name);
    return name && errors_add_unknown(errors, xml_position(at), MSG("field"), suggestion);
}

static bool read_pattern(const struct declared_verb *verb, const struct xml_element *element,
                         struct declared_sentence *sentence, struct errors *errors)
{
    sentence->pattern = phrase_prose(element->content.text, errors);
    if (!sentence->pattern)
        return xml_error(errors, element->tag, MSG("<%s> is empty", element->name));
    bool is_optional = false;
    bool is_sound = true;
    struct pattern_part part;
    for (const char *cursor = sentence->pattern; is_sound && pattern_next(&cursor, &part);) {
        struct sentence_gap gap = {0};
        if (part.kind == PATTERN_GAP && !sentence_find_gap(verb, part.text, &gap))
            return report_missing_field(verb, element->tag,
                                        arena_text_part(errors->arena, part.text.start, part.text.length), errors);
        uint64_t bit = part.kind == PATTERN_GAP && !gap.is_rest ? UINT64_C(1) << gap.field : 0;
        sentence->named |= bit;
        sentence->needed |= is_optional ? 0 : bit;
        is_sound = part.kind != PATTERN_MALFORMED && part.kind != (is_optional ? PATTERN_OPEN : PATTERN_CLOSE);
        is_optional = part.kind == PATTERN_OPEN || (is_optional && part.kind != PATTERN_CLOSE);
    }
    if (is_sound && !is_optional)
        return true;
    xml_error(errors, element->tag, MSG("the brackets of this sentence do not fit together"));
    return errors_hint(errors, MSG("write a sentence as in \"%s\"", "{units|moves|move} to {hex}[, facing {facing}]"));
}

static bool is_option(const struct game_file *file, const char *word)
{
    for (size_t i = 0; i < file->type_count; i++) {
        if (file->types[i].type.choices && text_index(file->types[i].type.choices, word) >= 0)
            return true;
    }
    return false;
}

/* Each word must be among the choices, or without those an option of the file. NULL after an error. */
static const char *const *read_options(const struct game_file *file, struct xml_text rest, const char *const *choices,
                                       struct errors *errors)
{
    struct word_list words = {0};
    for (struct xml_text word; phrase_next_word(&rest, &word, errors);) {
        if (choices ? text_index(choices, word.text) < 0 : !is_option(file, word.text)) {
            xml_error_not_among(errors, word, MSG("option"), word.text, choices ? choices : WORDS(NULL));
            return NULL;
        }
        word_list_add(&words, errors->arena, word.text);
    }
    if (words.count == 0)
        xml_error(errors, rest, MSG("expected %s, but nothing follows", MSG("option")));
    return words.count > 0 ? word_list_end(words, errors->arena) : NULL;
}

/* when = FIELD ":" OPTION { OPTION } */
static bool read_condition(const struct game_file *file, const struct declared_verb *verb, struct xml_text rest,
                           struct declared_sentence *sentence, struct errors *errors)
{
    struct xml_text name = {0};
    if (!phrase_next_part(&rest, ':', &name, errors))
        return true;
    int field = verb_find_field(&verb->verb, name.text);
    if (field < 0)
        return report_missing_field(verb, name, name.text, errors);
    if (!verb->verb.fields[field].choices)
        return xml_error(errors, name, MSG("the field \"%s\" has no options", name.text));
    sentence->tested = (size_t)field;
    sentence->named |= UINT64_C(1) << field;
    sentence->needed |= UINT64_C(1) << field;
    sentence->options = read_options(file, rest, verb->verb.fields[field].choices, errors);
    return sentence->options != NULL;
}

static void read_sentence(const struct game_file *file, struct declared_verb *verb, const struct xml_element *element,
                          struct errors *errors)
{
    struct declared_sentence sentence = {.element = element};
    struct xml_text kinds = xml_attribute(element, "for");
    if (!read_pattern(verb, element, &sentence, errors) ||
        !read_condition(file, verb, xml_attribute(element, "when"), &sentence, errors) ||
        (kinds.text && !(sentence.kinds = read_options(file, kinds, NULL, errors))))
        return;
    if (verb->sentence_count > 0 && verb->sentences[0].element->parent != element->parent) {
        verb->sentences = NULL;
        verb->sentence_count = 0;
    }
    ARENA_APPEND(errors->arena, verb->sentences, verb->sentence_count, sentence);
}

void read_sentences(const struct file_reader *reader)
{
    const struct game_file *file = reader->file;
    for (size_t i = 0; i < file->layer_count; i++) {
        for (const struct xml_element *child = file->layers[i]->first_child; child; child = child->next) {
            if (!xml_is(child, "sentence") || errors_are_full(reader->errors))
                continue;
            /* One of an extended file is passed over if the verb has since lost a field or an option that it names. */
            struct errors ignored = {reader->errors->arena};
            struct errors *errors = game_file_owns(file, child) ? reader->errors : &ignored;
            file_reader_allow(reader, child, WORDS("verb", "for", "when"), NULL);
            struct xml_text name = xml_required(child, "verb", errors);
            struct suggestion suggestion = {.typed = name.text};
            const struct declared_verb *verb = name.text ? game_file_find_verb(file, name.text) : NULL;
            for (size_t j = 0; name.text && !verb && j < file->verb_count; j++)
                suggestion_offer(&suggestion, file->verbs[j].verb.name);
            if (verb)
                read_sentence(file, &file->verbs[verb - file->verbs], child, errors);
            else if (name.text)
                errors_add_unknown(errors, xml_position(name), MSG("verb"), suggestion);
        }
    }
}
