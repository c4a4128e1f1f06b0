/* A sentence with named gaps, as a game file writes it: "{units|moves|move} to {hex}[ and turns {facing}]".
 * A gap with two words is followed by the first if it counts one, and else by the second. What stands in square brackets
 * is left out if one of its gaps has no value. */
#ifndef HEXLINT_BASE_TEXT_PATTERN_H
#define HEXLINT_BASE_TEXT_PATTERN_H

#include "base/text/message.h"

struct pattern_span {
    const char *start;
    size_t length;
};

enum pattern_part_kind { PATTERN_TEXT, PATTERN_GAP, PATTERN_OPEN, PATTERN_CLOSE, PATTERN_MALFORMED };

struct pattern_part {
    enum pattern_part_kind kind;
    struct pattern_span text;         /* of a gap, its name */
    struct pattern_span one, several; /* both empty if the gap has no words */
};

/* Steps past the next part. False at the end. */
bool pattern_next(const char **cursor, struct pattern_part *part);

bool pattern_span_is(struct pattern_span span, const char *text);

/* Gives a gap its value, which counts one or does not. The name must last; the value is copied. */
void pattern_fill(struct message_list *gaps, struct arena *arena, const char *name, const struct message *value,
                  bool is_one);

/* NULL if the gap has no value. */
const struct message_argument *pattern_find(const struct message *message, struct pattern_span name);

/* The pattern must last as a literal does. */
#define MSG_PATTERN(pattern, gaps) MESSAGE_OF_LIST(gaps, pattern, MESSAGE_PATTERN)

#endif
