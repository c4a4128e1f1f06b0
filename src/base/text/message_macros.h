/* How the macros of message.h give each argument its type. Only that header includes this. */
#ifndef HEXLINT_BASE_TEXT_MESSAGE_MACROS_H
#define HEXLINT_BASE_TEXT_MESSAGE_MACROS_H

static inline struct message_argument message_argument_of_message(const struct message *message)
{
    return (struct message_argument){message, message ? NULL : ""};
}

static inline struct message_argument message_argument_of_text(const char *text)
{
    return (struct message_argument){NULL, text ? text : "", INT64_MAX};
}

static inline struct message_argument message_argument_of_number(int64_t number)
{
    return (struct message_argument){.number = number};
}

static inline struct message_argument message_argument_of_unsigned(uint64_t number)
{
    return message_argument_of_number(number > INT64_MAX ? INT64_MAX : (int64_t)number);
}

/* Never called: it only stands in a sizeof. */
char message_check_format(const char *format, ...) PRINTF_LIKE(1, 2);

/* clang-format off */
#define MESSAGE_ARGUMENT(value) _Generic((value), \
    const struct message *: message_argument_of_message, struct message *: message_argument_of_message, \
    const char *: message_argument_of_text, char *: message_argument_of_text, \
    unsigned long: message_argument_of_unsigned, unsigned long long: message_argument_of_unsigned, \
    default: message_argument_of_number)(value),
#define MESSAGE_CHECKED(value) , _Generic((value), const struct message *: "", struct message *: "", default: (value))

#define MESSAGE_EACH_0(each, id)
#define MESSAGE_EACH_1(each, id, a) each(a)
#define MESSAGE_EACH_2(each, id, a, b) each(a) each(b)
#define MESSAGE_EACH_3(each, id, a, b, c) each(a) each(b) each(c)
#define MESSAGE_EACH_4(each, id, a, b, c, d) each(a) each(b) each(c) each(d)
#define MESSAGE_EACH_5(each, id, a, b, c, d, e) each(a) each(b) each(c) each(d) each(e)
#define MESSAGE_EACH_6(each, id, a, b, c, d, e, f) each(a) each(b) each(c) each(d) each(e) each(f)
#define MESSAGE_EACH_7(each, id, a, b, c, d, e, f, g) each(a) each(b) each(c) each(d) each(e) each(f) each(g)
#define MESSAGE_EACH_8(each, id, a, b, c, d, e, f, g, h) each(a) each(b) each(c) each(d) each(e) each(f) each(g) each(h)
#define MESSAGE_EACH_9(each, id, a, b, c, d, e, f, g, h, i) each(a) each(b) each(c) each(d) each(e) each(f) each(g) each(h) each(i)
#define MESSAGE_TENTH(id, a, b, c, d, e, f, g, h, i, tenth, ...) tenth
#define MESSAGE_COUNT(...) MESSAGE_TENTH(__VA_ARGS__, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0, ~)
#define MESSAGE_ID(id, ...) id

#define MESSAGE_OF(kind, plural, ...) MESSAGE_OF_COUNT(MESSAGE_COUNT(__VA_ARGS__), kind, plural, __VA_ARGS__)
#define MESSAGE_OF_COUNT(count, ...) MESSAGE_OF_NUMBER(count, __VA_ARGS__)
#define MESSAGE_OF_NUMBER(count, kind, plural, ...) (&(const struct message){ \
    "" MESSAGE_ID(__VA_ARGS__, ~), plural, kind, \
    (const struct message_argument[]){MESSAGE_EACH_##count(MESSAGE_ARGUMENT, __VA_ARGS__) {0}}, \
    (count) * sizeof message_check_format(MESSAGE_ID(__VA_ARGS__, ~) MESSAGE_EACH_##count(MESSAGE_CHECKED, __VA_ARGS__))})
#define MESSAGE_AROUND(id, inner, form) (&(const struct message){id, NULL, NULL, &(const struct message_argument){(inner)}, 1, form})
#define MESSAGE_OF_LIST(list, joint, form) (&(const struct message){joint, NULL, NULL, (list).items, (list).count, form})
/* clang-format on */

#endif
