#include "base/text/message.h"

#include "base/text/text.h"

/* Marks a format that has no arguments at hand, for a word has none at all. */
static const struct message_argument no_arguments[1];

size_t message_text_length(const struct message_argument *argument)
{
    return strnlen(argument->text, argument->number < INT32_MAX ? (size_t)argument->number : INT32_MAX);
}

static struct message *keep_id(struct arena *arena, const struct message *message)
{
    struct message *copy = message ? arena_alloc(arena, sizeof *copy) : NULL;
    if (!copy)
        return NULL;
    *copy = *message;
    copy->count = 0;
    if (message->arguments) {
        copy->arguments = no_arguments;
        return copy;
    }
    /* A format is a literal, but a word and its kind may come from a file. */
    copy->id = arena_text(arena, message->id ? message->id : "");
    copy->kind = message->kind ? arena_text(arena, message->kind) : NULL;
    return arena->failed ? NULL : copy;
}

const struct message *message_keep(struct arena *arena, const struct message *message)
{
    struct message *copy = keep_id(arena, message);
    if (!copy || message->count == 0)
        return copy;
    struct message_argument *arguments = arena_array(arena, message->count, sizeof *arguments);
    for (size_t i = 0; arguments && i < message->count; i++) {
        const struct message_argument *given = &message->arguments[i];
        arguments[i] = (struct message_argument){
            message_keep(arena, given->message),
            given->text ? arena_text_part(arena, given->text, message_text_length(given)) : NULL, given->number};
    }
    copy->arguments = arguments;
    copy->count = message->count;
    return arena->failed ? NULL : copy;
}

const struct message *message_keep_without_arguments(struct arena *arena, const struct message *message)
{
    bool is_ours = !message || (message->form == MESSAGE_PHRASE && (message->arguments || !message->kind));
    return is_ours ? keep_id(arena, message) : message_keep(arena, MSG_TEXT("..."));
}

static bool same_argument(const struct message_argument *left, const struct message_argument *right)
{
    if (!left->text || !right->text)
        return left->text == right->text && left->number == right->number &&
               message_same(left->message, right->message);
    size_t length = message_text_length(left);
    return length == message_text_length(right) && memcmp(left->text, right->text, length) == 0;
}

bool message_same(const struct message *left, const struct message *right)
{
    if (!left || !right || left == right)
        return left == right;
    bool is_same = left->form == right->form && left->count == right->count && text_equal(left->id, right->id) &&
                   text_equal(left->kind, right->kind);
    for (size_t i = 0; is_same && i < left->count; i++)
        is_same = same_argument(&left->arguments[i], &right->arguments[i]);
    return is_same;
}

uint64_t message_hash(const struct message *message)
{
    enum { FACTOR = 31 };
    uint64_t hash = message && message->id ? text_hash(message->id) : 0;
    for (size_t i = 0; message && i < message->count; i++) {
        const struct message_argument *argument = &message->arguments[i];
        hash = hash * FACTOR + (argument->text ? 0 : (uint64_t)argument->number + message_hash(argument->message));
        for (size_t j = 0, length = argument->text ? message_text_length(argument) : 0; j < length; j++)
            hash = hash * FACTOR + (unsigned char)argument->text[j];
    }
    return hash;
}

void message_list_add(struct message_list *list, struct arena *arena, const struct message *message)
{
    message = message_keep(arena, message);
    if (message)
        ARENA_APPEND(arena, list->items, list->count, (struct message_argument){message});
}

bool message_list_has(struct message_list list, const struct message *message)
{
    for (size_t i = 0; i < list.count; i++) {
        if (message_same(list.items[i].message, message))
            return true;
    }
    return false;
}

struct message_list message_list_of_texts(struct arena *arena, const char *const *texts)
{
    struct message_list list = {0};
    for (; *texts; texts++)
        message_list_add(&list, arena, MSG_TEXT(*texts));
    return list;
}
