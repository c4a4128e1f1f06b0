#include "record/lone_value.h"

#include "record/log_writer.h"

static bool read_flag(struct scanner *scanner, const char *name, struct argument *argument)
{
    static const char *const answers[] = {"no", "yes", NULL};
    if (!scanner_argument(scanner, &(struct field){name, FIELD_CHOICE, 0, answers}, argument))
        return false;
    argument->count = (size_t)argument->items[0].number;
    return true;
}

bool lone_value_read(struct scanner *scanner, const struct field *field, struct argument *argument,
                     const struct message *end)
{
    if (field->type == FIELD_TEXT)
        return ARENA_APPEND(scanner->arena, argument->items, argument->count, (struct item){scanner->cursor});
    bool is_read = field->type == FIELD_FLAG ? read_flag(scanner, field->name, argument)
                                             : scanner_argument(scanner, field, argument);
    return is_read &&
           (!*scanner->cursor || (scanner_at_end(scanner) && !*scanner->cursor) || scanner_expected(scanner, end));
}

void lone_value_write(struct buffer *out, const struct field *field, const struct argument *argument)
{
    if (field->type == FIELD_TEXT)
        buffer_add(out, argument->items[0].text);
    else if (field->type == FIELD_FLAG)
        buffer_add(out, argument->is_estimated ? "~yes" : "yes");
    else
        log_write_argument(out, field, argument);
}
