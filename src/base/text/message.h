/* What hexlint has to tell a user: an id and arguments. The id is the English wording as a printf format, by which
 * gettext's tools know it. No sentence is made until a report knows the language; see sentence.h.
 *
 *     errors_add(errors, at, MSG("%s has no field \"%s\"", MSG("this verb"), name));
 *
 * %s takes a text, which is never translated, or another message. The macros make a message that lasts until the end
 * of the enclosing block, and the body of an "if" is a block even without braces. Whatever stores one calls
 * message_keep. */
#ifndef HEXLINT_BASE_TEXT_MESSAGE_H
#define HEXLINT_BASE_TEXT_MESSAGE_H

#include "base/memory/arena.h"

#include <stdint.h>

struct message_argument {
    const struct message *message;
    const char *text;
    int64_t number; /* beside a text: the most bytes of it */
};

enum message_form {
    MESSAGE_PHRASE,
    MESSAGE_IN_ENGLISH,
    MESSAGE_WITH_STOP,
    MESSAGE_JOINED,
    MESSAGE_ALL_OF,
    MESSAGE_ONE_OF,
    MESSAGE_PATTERN, /* see pattern.h */
};

struct message {
    const char *id;     /* of MESSAGE_JOINED, what stands between the arguments */
    const char *plural; /* the id for a count other than 1, or NULL. The count is the first number */
    const char *kind;   /* tells equal ids apart, as gettext's context does; or NULL */
    const struct message_argument *arguments; /* NULL for a word, whose id is no format */
    size_t count;
    enum message_form form;
};

/* With up to nine arguments, which the compiler checks against the format. */
#define MSG(...) MESSAGE_OF(NULL, NULL, __VA_ARGS__)
#define MSG_IN(kind, ...) MESSAGE_OF(kind, NULL, __VA_ARGS__)
#define MSG_COUNTED(singular, plural_id, ...) MESSAGE_OF(NULL, plural_id, singular, __VA_ARGS__)

/* Only the arrangement of other messages and texts, such as "%s: %s". It has no words, and is not translated. */
#define MSG_LAYOUT(...) MESSAGE_OF("layout", NULL, __VA_ARGS__)

/* For tables: N_ marks an id without arguments, and MSG_MARKED makes a message of it. */
#define N_(id) id
#define N_IN(kind, id) id /* for MSG_WORD */
#define MSG_MARKED(marked) MSG_WORD(NULL, marked)

/* The same for a marked id with one %s, which takes a message. */
#define MSG_FILLED(marked, inner) MESSAGE_AROUND(marked, inner, MESSAGE_PHRASE)

/* A word that comes from data, such as a terrain. One that the language lacks stays as it is. */
#define MSG_WORD(word_kind, word) (&(const struct message){.id = (word), .kind = (word_kind)})

/* Text that is not ours to translate; or its first bytes. */
#define MSG_TEXT(text) MSG_PART(text, INT64_MAX)
#define MSG_PART(start, length)                                                                                        \
    (&(const struct message){"", NULL, NULL, &(const struct message_argument){NULL, (start), (int64_t)(length)}, 1,    \
                             MESSAGE_JOINED})

/* A message that stays English, with all its arguments. */
#define MSG_IN_ENGLISH(inner) MESSAGE_AROUND("", inner, MESSAGE_IN_ENGLISH)

/* A message with a full stop after it, unless it ends with one. */
#define MSG_WITH_STOP(inner) MESSAGE_AROUND("", inner, MESSAGE_WITH_STOP)

/* A deep copy, which the arena owns. NULL for NULL, and when memory runs out. */
const struct message *message_keep(struct arena *arena, const struct message *message);

/* A copy that has "..." for each argument. */
const struct message *message_keep_without_arguments(struct arena *arena, const struct message *message);

/* Of an argument that is a text. */
size_t message_text_length(const struct message_argument *argument);

/* Either may be NULL. */
bool message_same(const struct message *left, const struct message *right);
uint64_t message_hash(const struct message *message);

/* Starts zeroed. */
struct message_list {
    struct message_argument *items;
    size_t count;
};

/* Adds a copy. NULL is passed over. */
void message_list_add(struct message_list *list, struct arena *arena, const struct message *message);
bool message_list_has(struct message_list list, const struct message *message);

/* Of texts that end with NULL. */
struct message_list message_list_of_texts(struct arena *arena, const char *const *texts);

/* With this between each two; as "a, b and c"; as "a, b or c". */
#define MSG_JOINED(list, joint) MESSAGE_OF_LIST(list, joint, MESSAGE_JOINED)
#define MSG_ALL_OF(list) MESSAGE_OF_LIST(list, ", ", MESSAGE_ALL_OF)
#define MSG_ONE_OF(list) MESSAGE_OF_LIST(list, ", ", MESSAGE_ONE_OF)

#include "base/text/message_macros.h"

#endif
