/* The words and signs of the condition language. */
#ifndef HEXLINT_RULES_SYNTAX_LEXER_H
#define HEXLINT_RULES_SYNTAX_LEXER_H

#include "base/text/buffer.h"
#include "store/value.h"

enum token_kind {
    TOKEN_END,
    TOKEN_WORD,
    TOKEN_NUMBER, /* 12, 1.5 or 90% */
    TOKEN_TIME,
    TOKEN_TEXT, /* in single or double quotes, which it includes */
    TOKEN_SIGN,
    TOKEN_INVALID,
};

struct token {
    enum token_kind kind;
    const char *start;
    size_t length;
    struct value value;  /* of a number or time */
    const char *problem; /* of an invalid token: a marked id */
};

/* The first token at or after `cursor`. Blanks, and comments from "#" to the line's end, are skipped. */
struct token lexer_token(const char *cursor);

/* Whether it is this word, in any letter case, or this sign. */
bool token_is(struct token token, const char *spelling);

bool token_is_keyword(struct token token);

/* The tokens that start in the first `length` bytes, with single blanks for line ends and comments. */
void lexer_add_on_one_line(struct buffer *out, const char *text, size_t length);

#endif
