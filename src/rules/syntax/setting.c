#include "rules/syntax/setting.h"

#include "base/text/calendar.h"
#include "rules/eval/number.h"
#include "rules/eval/types.h"
#include "rules/syntax/lexer.h"

static const char *const truths[] = {"no", "yes", "false", "true", NULL};

static struct token token_after(struct token token)
{
    return lexer_token(token.start + token.length);
}

static bool parse_number(const char *text, struct value *value)
{
    struct token token = lexer_token(text);
    bool is_negative = token_is(token, "-");
    token = is_negative ? token_after(token) : token;
    if (token.kind != TOKEN_NUMBER)
        return false;
    *value = is_negative ? number_negate(token.value) : token.value;
    if (token_is(token_after(token), "/")) {
        token = token_after(token_after(token));
        if (token.kind != TOKEN_NUMBER)
            return false;
        *value = number_divide(*value, token.value);
    }
    return token_after(token).kind == TOKEN_END && !value->missing;
}

int setting_guess_type(const char *text)
{
    struct value number;
    if (text_index(truths, text) >= 0)
        return TYPE_TRUTH;
    if (lexer_token(text).kind == TOKEN_TIME)
        return TYPE_TIME;
    return parse_number(text, &number) ? TYPE_NUMBER : TYPE_TEXT;
}

bool setting_parse(const struct vocabulary *vocabulary, int type, const char *text, struct value *value)
{
    int number = 0;
    if (type == TYPE_NUMBER)
        return parse_number(text, value);
    if (type == TYPE_TEXT) {
        *value = value_text(text);
        return true;
    }
    if (type == TYPE_TIME) {
        bool is_time = calendar_parse_time(text, &number);
        *value = value_number(number);
        return is_time;
    }
    number = text_index(type == TYPE_TRUTH ? truths : type_of_game(vocabulary, type)->choices, text);
    if (number >= 0)
        *value = type == TYPE_TRUTH ? value_truth(number % 2) : value_choice(number);
    return number >= 0;
}

const struct message *setting_expected(struct arena *arena, const struct vocabulary *vocabulary, int type)
{
    return message_keep(arena, type == TYPE_TRUTH    ? MSG("yes or no")
                               : type == TYPE_TIME   ? MSG("a time such as 20:00")
                               : type == TYPE_NUMBER ? MSG("a number")
                                                     : MSG_TEXT(type_name(vocabulary, type)));
}
