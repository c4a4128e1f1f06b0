/* The texts of a rule set that people read, and their translations. */
#include "rules/compile/stages.h"
#include <string.h>

static const char original_language[] = "en";

enum fitness wording_fitness(const struct ruleset *ruleset, const struct xml_element *element)
{
    const char *language = xml_attribute(element, "lang").text;
    if (!language || text_same(language, original_language))
        return FIT_ORIGINAL;
    if (!ruleset->language)
        return FIT_OTHER_LANGUAGE;
    if (text_same(language, ruleset->language))
        return FIT_EXACT;
    return language_is_variety(ruleset->language, language) ? FIT_LANGUAGE : FIT_OTHER_LANGUAGE;
}

const char *wording_tidy(const char *text, struct arena *arena)
{
    static const char blanks[] = " \t\n";
    struct buffer prose = {0};
    while (*text) {
        size_t line_ends = 0;
        for (; *text && strchr(blanks, *text); text++)
            line_ends += *text == '\n';
        if (*text && prose.length > 0)
            buffer_add_char(&prose, line_ends > 1 ? '\n' : ' ');
        size_t length = strcspn(text, blanks);
        buffer_add_part(&prose, text, length);
        text += length;
    }
    const char *tidy = buffer_finish(&prose, arena);
    return tidy ? tidy : "";
}

static const char *choose_text(const struct ruleset *ruleset, const struct xml_element *parent, const char *name,
                               const char *original)
{
    const char *text = original ? original : "";
    enum fitness best = original ? FIT_ORIGINAL : FIT_NONE;
    for (const struct xml_element *child = parent->first_child; child; child = child->next) {
        if (xml_is(child, name) && wording_fitness(ruleset, child) > best) {
            best = wording_fitness(ruleset, child);
            text = child->content.text;
        }
    }
    return text;
}

const char *ruleset_prose(const struct ruleset *ruleset, const struct xml_element *parent, const char *name,
                          struct arena *arena)
{
    /* An example's own title is an attribute. */
    return wording_tidy(choose_text(ruleset, parent, name, xml_attribute(parent, name).text), arena);
}

static bool is_language_code(const char *code)
{
    size_t letters = strspn(code, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ");
    return letters >= 2 && letters <= 3 && (!code[letters] || code[letters] == '-');
}

static bool follows_clause(const struct xml_element *element)
{
    return xml_is(element, "because") || xml_is(element, "that");
}

void lint_language(struct compiler *compiler, const struct xml_element *element)
{
    struct xml_text language = xml_attribute(element, "lang");
    if (!compiler->warnings || !language.text)
        return;
    if (!is_language_code(language.text))
        compiler_warn(compiler, language, MSG("write a code such as de, fr or pt-BR"),
                      MSG("\"%s\" is no language code", language.text));
    /* A <because> or <that> belongs to the clause before it, so its languages recur. */
    bool is_repeated = false;
    size_t looked_at = 0;
    for (const struct xml_element *other = element->next; other && !is_repeated && looked_at++ < LIMIT_CHECK_PARTS;
         other = other->next) {
        const char *other_language = xml_attribute(other, "lang").text;
        if (follows_clause(element) && !follows_clause(other))
            break;
        is_repeated = xml_is(other, element->name) && other_language && text_same(other_language, language.text);
        if (is_repeated)
            compiler_warn(compiler, xml_attribute(other, "lang"), MSG("keep one of them, or correct the language"),
                          MSG("a second <%s> in the language \"%s\"", element->name, language.text));
    }
}

const char *compiler_prose(struct compiler *compiler, const struct xml_element *parent, const char *name,
                           bool has_original)
{
    for (const struct xml_element *child = parent->first_child; child; child = child->next) {
        if (xml_is(child, name))
            lint_language(compiler, child);
    }
    const char *own = parent->content.text;
    return wording_tidy(
        choose_text(compiler->ruleset, parent, name, has_original && own[strspn(own, " \t\n")] ? own : NULL),
        compiler->arena);
}
