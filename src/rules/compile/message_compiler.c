/* Messages: text with values in braces. "{gap|hex|hexes}" adds the word that suits the number, and a
 * doubled brace is a brace. */
#include "rules/compile/stages.h"
#include "rules/syntax/parser.h"

#include <string.h>

static const char blanks[] = " \t\n";

static const char *scan_literal(struct arena *arena, const char *text, size_t *offset)
{
    struct buffer literal = {0};
    for (const char *cursor = text + *offset; *cursor; cursor = text + *offset) {
        size_t blank_count = strspn(cursor, blanks);
        bool is_doubled_brace = strchr("{}", *cursor) && cursor[1] == *cursor;
        if (*cursor == '{' && !is_doubled_brace)
            break;
        if (blank_count == 0)
            buffer_add_char(&literal, *cursor);
        else if (*offset > 0 && cursor[blank_count])
            buffer_add_char(&literal, ' ');
        *offset += blank_count > 0 ? blank_count : 1U + is_doubled_brace;
    }
    return buffer_finish(&literal, arena);
}

static const char *scan_word_form(struct arena *arena, const char *text, size_t *offset)
{
    if (text[*offset] != '|')
        return NULL;
    const char *start = text + *offset + 1;
    size_t length = strcspn(start, "|}");
    *offset += length + 1;
    return arena_text_part(arena, start, length);
}

static bool scan_value(struct scope *scope, struct xml_text text, size_t *offset, struct template_part *part)
{
    struct compiler *compiler = scope->compiler;
    struct node *value = parse_embedded(text, offset, compiler);
    if (!value)
        return false;
    part->value = value;
    if (text.text[*offset] == '|') {
        part->singular = scan_word_form(compiler->arena, text.text, offset);
        part->plural = scan_word_form(compiler->arena, text.text, offset);
        if (!part->plural || text.text[*offset] != '}')
            return compiler_error(compiler, node_source(value),
                                  MSG("give the word for one, and then the word for several"),
                                  MSG("a count is written like {gap|hex|hexes}"));
        check_as(scope, value, TYPE_NUMBER);
    } else {
        check_node(scope, value, TYPE_INVALID);
    }
    ++*offset;
    return true;
}

struct message_template compile_message(struct scope *scope, struct xml_text text)
{
    struct arena *arena = scope->compiler->arena;
    struct message_template message = {0};
    if (!text.text || !compiler_spend(scope->compiler, text, strlen(text.text)))
        return message;
    scope->is_in_message = true;
    for (size_t offset = 0; text.text[offset];) {
        struct template_part part = {scan_literal(arena, text.text, &offset)};
        if (text.text[offset] == '{') {
            offset++;
            if (!scan_value(scope, text, &offset, &part))
                break;
        }
        if (!ARENA_APPEND(arena, message.parts, message.count, part))
            break;
    }
    scope->is_in_message = false;
    return message;
}

static bool has_words(struct message_template message)
{
    for (size_t i = 0; i < message.count; i++) {
        const struct template_part *part = &message.parts[i];
        for (const char *cursor = part->text; cursor && *cursor; cursor++) {
            if (text_is_letter(*cursor))
                return true;
        }
        if (part->singular)
            return true;
    }
    return false;
}

struct message_template compile_shown_message(struct scope *scope, struct xml_text text)
{
    struct scope own = *scope;
    own.needs = own.duties = 0;
    struct message_template message = compile_message(&own, text);
    scope->used_lets = own.used_lets;
    message.needs = own.needs;
    message.duties = own.duties;
    message.is_translated = !has_words(message);
    return message;
}
