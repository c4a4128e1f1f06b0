#include "games/file/phrases.h"

#include "base/text/utf8.h"

/* The bytes at the start that are blanks, or that are none. What is pasted from a web page has no-break spaces. */
static size_t span(const char *text, bool of_blanks)
{
    const char *end = text;
    for (const char *next = text; *end; end = next) {
        uint32_t character = utf8_next(&next);
        if ((character == '\n' || utf8_is_blank(character)) != of_blanks)
            break;
    }
    return (size_t)(end - text);
}

/* Takes so many bytes as a text of their own, and steps past `taken` bytes. */
static bool cut(struct xml_text *rest, size_t length, size_t taken, struct xml_text *part, struct errors *errors)
{
    *part = *rest;
    part->text = arena_text_part(errors->arena, rest->text, length);
    *rest = xml_text_from(*rest, taken);
    return part->text != NULL;
}

static bool skip_blanks(struct xml_text *rest)
{
    if (rest->text)
        *rest = xml_text_from(*rest, span(rest->text, true));
    return rest->text && *rest->text;
}

bool phrase_next_word(struct xml_text *rest, struct xml_text *word, struct errors *errors)
{
    if (!skip_blanks(rest))
        return false;
    size_t length = span(rest->text, false);
    return cut(rest, length, length, word, errors);
}

bool phrase_next_part(struct xml_text *rest, char separator, struct xml_text *part, struct errors *errors)
{
    if (!skip_blanks(rest))
        return false;
    size_t end = strcspn(rest->text, (const char[]){separator, '\0'});
    size_t taken = end + (rest->text[end] == separator);
    size_t length = 0;
    for (size_t start = 0; start < end; start = length + span(rest->text + length, true))
        length = start + span(rest->text + start, false);
    length = length < end ? length : end;
    return cut(rest, length, taken, part, errors);
}

const char *phrase_prose(const char *text, struct errors *errors)
{
    text = text ? text + span(text, true) : "";
    char *prose = *text ? arena_text(errors->arena, text) : NULL;
    for (char *end = prose; end && *text;) {
        size_t length = span(text, false);
        memcpy(end, text, length);
        end += length;
        text += length + span(text + length, true);
        *end++ = *text ? ' ' : '\0';
    }
    return prose;
}

const char *phrase_wording(const struct xml_element *element, const char *attribute, int name_count,
                           struct errors *errors)
{
    struct xml_text wording = xml_attribute(element, attribute);
    if (!wording.text)
        return NULL;
    const char *sign = strchr(wording.text, '%');
    if (name_count == 0 ? !sign : sign && sign[1] == 's' && !strchr(sign + 1, '%'))
        return phrase_prose(wording.text, errors);
    if (name_count == 0)
        xml_error(errors, wording, MSG("\"%s\" takes no percent sign here", attribute));
    else
        xml_error(errors, wording,
                  MSG("\"%s\" needs one %s where the name goes, and no other percent sign", attribute, "%s"));
    return NULL;
}

int phrase_choice(const struct xml_element *element, const char *attribute, const char *const *words, int fallback,
                  struct errors *errors)
{
    const char *word = xml_value(element, attribute);
    int place = word ? text_index(words, word) : fallback;
    if (word && place < 0)
        xml_error_not_among(errors, xml_attribute(element, attribute), MSG("choice"), word, words);
    return place < 0 ? fallback : place;
}

bool phrase_truth(const struct xml_element *element, const char *attribute, bool fallback, struct errors *errors)
{
    return phrase_choice(element, attribute, WORDS("no", "yes"), fallback, errors) == 1;
}

bool phrase_is_name(struct xml_text name, struct errors *errors)
{
    if (!name.text)
        return false;
    const char *end = name.text;
    while (text_is_letter(*end) || (end > name.text && (text_is_digit(*end) || *end == '_' || *end == '-')))
        end++;
    if (end > name.text && !*end && !strstr(name.text, "--"))
        return true;
    xml_error(errors, name, MSG("\"%s\" cannot be a name", name.text));
    return errors_hint(errors, MSG("begin with a letter from a to z, and go on with those, digits, \"_\" and \"-\""));
}
