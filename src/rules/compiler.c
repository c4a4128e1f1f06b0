/* What the stages of the compiler share. */
#include "rules/compiler.h"

#include <string.h>

doubt compiler_add_doubt(struct compiler *compiler, const char *text)
{
    struct ruleset *ruleset = compiler->ruleset;
    const char **doubts = arena_grow(compiler->arena, ruleset->doubts, ruleset->doubt_count, sizeof *doubts);
    if (!doubts || !text)
        return DOUBT_NO_NUMBER;
    doubts[ruleset->doubt_count] = text;
    ruleset->doubts = doubts;
    return DOUBT_OF_RULE_SET + (doubt)ruleset->doubt_count++;
}

uint32_t compiler_triggers(struct compiler *compiler, struct xml_text names)
{
    const char *const *known = compiler->ruleset->vocabulary->triggers;
    char *copy = names.text ? arena_text(compiler->arena, names.text) : NULL;
    char *rest = copy;
    uint32_t triggers = 0;
    for (const char *name; rest && (name = text_cut_word(&rest, " ,"));) {
        int trigger = text_index(known, name);
        if (trigger < 0) {
            xml_error_not_among(compiler->errors, xml_text_from(names, (size_t)(name - copy)), "trigger", name, known);
            return 0;
        }
        triggers |= UINT32_C(1) << trigger;
    }
    if (copy && triggers == 0)
        xml_error(compiler->errors, names, "no trigger is named here");
    return triggers;
}

bool compiler_flag(struct compiler *compiler, const struct xml_element *element, const char *name)
{
    static const char *const answers[] = {"no", "yes", NULL};
    struct xml_text value = xml_attribute(element, name);
    int answer = value.text ? text_index(answers, value.text) : 0;
    if (answer < 0)
        xml_error_not_among(compiler->errors, value, "answer", value.text, answers);
    return answer == 1;
}

const char *compiler_prose(struct compiler *compiler, const struct xml_element *element)
{
    static const char blanks[] = " \t\n";
    struct buffer prose = {0};
    for (const char *text = element ? element->content.text : ""; *text;) {
        size_t line_ends = 0;
        for (; *text && strchr(blanks, *text); text++)
            line_ends += *text == '\n';
        if (*text && prose.length > 0)
            buffer_add_char(&prose, line_ends > 1 ? '\n' : ' ');
        size_t length = strcspn(text, blanks);
        buffer_add_part(&prose, text, length);
        text += length;
    }
    const char *text = buffer_finish(&prose, compiler->arena);
    return text ? text : "";
}
