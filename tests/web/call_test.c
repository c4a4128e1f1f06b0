#include "web/web_call.h"

static void the_words_are_in_the_language_of_the_browser(void **state)
{
    const char *german = call_job(*state, "words", "lang", "de-AT");
    assert_string_equal(json_at(*state, german, "language"), "'de'");
    assert_contains(german, "[\"\", \"error:\", \"Fehler:\"]");
    assert_string_equal(json_at(*state, german, "plural_forms.1"), "0");
    assert_string_equal(json_at(*state, german, "plural_forms.101"), "1");
    assert_string_equal(json_at(*state, german, "errors"), "[]");

    const char *unspoken = call_job(*state, "words", "lang", "de", "lang", "tlh");
    assert_string_equal(json_at(*state, unspoken, "language"), "'en'");
    assert_string_equal(json_at(*state, unspoken, "languages.1"), "'de'");
    assert_string_equal(json_at(*state, unspoken, "phrases"), "[]");
    assert_string_equal(json_at(*state, unspoken, "errors"), "[]");
}

static void an_error_is_given_as_the_command_line_prints_it(void **state)
{
    const char *result = call_job(*state, "juggle");
    assert_string_equal(json_at(*state, result, "errors.0.file"), "null");
    assert_contains(json_at(*state, result, "errors.0.text"), "hexlint: error: the page has no job");
    assert_contains(json_at(*state, call_job(*state, "juggle", "lang", "de"), "errors.0.text"), "Fehler:");
}

static void a_name_may_have_several_texts(void **state)
{
    struct web_call call = {.arguments = (const char *[]){"path", "a", "side", "path", "path", "", NULL}};
    struct word_list paths = web_values(&call, "path");
    (void)state;
    assert_int_equal(paths.count, 2);
    assert_string_equal(paths.words[0], "a");
    assert_string_equal(paths.words[1], "");
    assert_null(web_value(&call, "a"));
    arena_free(&call.arena);
}

static const struct CMUnitTest tests[] = {
    TEST(the_words_are_in_the_language_of_the_browser),
    TEST(an_error_is_given_as_the_command_line_prints_it),
    TEST(a_name_may_have_several_texts),
};

const struct topic web_call_topic = {"web_call", tests, COUNT_OF(tests)};
