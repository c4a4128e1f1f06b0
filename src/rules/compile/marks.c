/* The places that a check points out. */
#include "rules/compile/stages.h"
#include "rules/lint/lint.h"
#include "rules/syntax/parser.h"

static void add_plain_mark(struct scope *scope, const struct xml_element *element, struct check *check)
{
    const struct node *places =
        compile_things(scope, element->content, scope->compiler->ruleset->vocabulary->place_type);
    struct xml_text meaning = xml_attribute(element, "as");
    if (!meaning.text || text_same(meaning.text, "way")) {
        check->places = places;
        check->marks_way = meaning.text != NULL;
    } else if (text_same(meaning.text, "limit")) {
        check->allowed = places;
    } else if (text_same(meaning.text, "burning")) {
        check->burning = places;
    } else {
        compiler_error(scope->compiler, meaning, MSG("without \"as\", it is pointed out"),
                       MSG("a <mark> is drawn as \"way\", \"limit\" or \"burning\""));
    }
}

struct message_template compile_reason(struct scope *scope, const struct reasoned_mark *mark, struct xml_text text)
{
    if (!mark->places)
        return (struct message_template){0};
    scope->locals[scope->local_count++] = (struct binding){mark->places->name, mark->places->type & ~TYPE_LIST};
    struct message_template reason = compile_shown_message(scope, text);
    scope->local_count--;
    return reason;
}

/* NULL after an error. */
static const struct node *compile_places(struct scope *scope, struct xml_text text, struct reasoned_mark *mark)
{
    struct scope own = *scope;
    own.needs = own.duties = 0;
    struct node *places = parse_each(text, scope->compiler);
    bool is_valid = places && check_as(&own, places, scope->compiler->ruleset->vocabulary->place_type | TYPE_LIST);
    scope->used_lets = own.used_lets;
    mark->needs = own.needs;
    mark->duties = own.duties;
    return is_valid ? places : NULL;
}

static void add_reasoned_mark(struct scope *scope, const struct xml_element *element, struct check *check)
{
    static const char *const kinds[] = {[MARK_CLOSED] = "closed", [MARK_ZONE] = "zone", [MARK_OPEN] = "open", NULL};
    struct compiler *compiler = scope->compiler;
    struct xml_text meaning = xml_attribute(element, "as");
    int kind = meaning.text ? text_index(kinds, meaning.text) : MARK_NOTED;
    if (kind < 0)
        compiler_error(compiler, meaning, MSG("without \"as\", it only gets a letter"),
                       MSG("a <mark> with a reason is drawn as \"closed\", \"zone\" or \"open\""));
    struct reasoned_mark mark = {kind < 0 ? MARK_NOTED : (enum mark_kind)kind};
    mark.places = compile_places(scope, element->content, &mark);
    mark.because = compile_reason(scope, &mark, xml_attribute(element, "because"));
    compiler->faults += !mark.places;
    lint_constant(compiler, mark.places, false);
    ARENA_APPEND(compiler->arena, check->reasoned_marks, check->reasoned_mark_count, mark);
}

void compile_mark(struct scope *scope, const struct xml_element *element, struct check *check)
{
    if (scope->compiler->ruleset->vocabulary->place_type == TYPE_INVALID)
        compiler_error(scope->compiler, element->tag, MSG("leave it out"),
                       MSG("this kind of game has no places to <mark>"));
    else if (xml_attribute(element, "because").text)
        add_reasoned_mark(scope, element, check);
    else
        add_plain_mark(scope, element, check);
}
