/* The statement builder: what it makes can be written and read again, and what does not fit is an error. */
#include "record/builder.h"
#include "record/log_parser.h"
#include "record/log_writer.h"
#include "record/queue.h"
#include "support/fixture.h"

enum { VERB_ALL = 7, VERB_WAY };
enum { UNITS, DAY, HOUR, WORD, TEXT, COLOUR, NUMBER, INTEGER, AMOUNT, DECIMAL, CELL, FLAG };
enum { WAY_COLOUR, WAY_HEXES };

static const char *const colours[] = {"red", "blue", NULL};
static const struct verb verbs[] = {
    {"all",
     VERB_ALL,
     ROLE_EVENT,
     {[UNITS] = {"units", FIELD_UNIT, FIELD_LIST},
      [DAY] = {"day", FIELD_DATE, FIELD_OPTIONAL},
      [HOUR] = {"hour", FIELD_TIME, FIELD_OPTIONAL},
      [WORD] = {"word", FIELD_WORD, FIELD_KEY},
      [TEXT] = {"text", FIELD_TEXT, FIELD_KEY},
      [COLOUR] = {"colour", FIELD_CHOICE, FIELD_KEY, colours},
      [NUMBER] = {"number", FIELD_NUMBER, FIELD_KEY},
      [INTEGER] = {"integer", FIELD_INTEGER, FIELD_KEY},
      [AMOUNT] = {"amount", FIELD_AMOUNT, FIELD_KEY},
      [DECIMAL] = {"decimal", FIELD_DECIMAL, FIELD_KEY},
      [CELL] = {"cell", FIELD_CELL, FIELD_KEY},
      [FLAG] = {"flag", FIELD_FLAG, FIELD_KEY}}},
    {"way", VERB_WAY, ROLE_SETUP, {{"colour", FIELD_CHOICE, 0, colours}, {"hexes", FIELD_CELL, FIELD_LIST}}},
    {0},
};
static const struct grammar grammar = {"test", verbs};
static const struct position place = {"a.scn", 12};

struct trial {
    struct fixture *fixture;
    struct errors errors;
    struct statement_queue queue;
    struct builder builder;
};

static struct builder *start(struct trial *trial, struct fixture *fixture)
{
    *trial = (struct trial){fixture, {&fixture->arena}};
    trial->builder = (struct builder){&grammar, &trial->errors, statement_queue_sink(&trial->queue, &trial->errors)};
    build_begin(&trial->builder, VERB_ALL, place);
    build_unit(&trial->builder, UNITS, "a");
    return &trial->builder;
}

static const char *line_of(struct fixture *fixture, const struct statement *statement)
{
    struct buffer line = {0};
    log_write_statement(&line, statement);
    return finish_text(fixture, &line);
}

/* All that was built, as a log, of which each line has been read again. */
static const char *finish(struct trial *trial)
{
    struct buffer log = {0};
    struct statement built;
    struct statement read = {0};
    builder_free(&trial->builder);
    while (statement_queue_next(&trial->queue, &built)) {
        const char *line = line_of(trial->fixture, &built);
        struct scanner scanner = {line, &trial->fixture->arena, &trial->errors, place};
        assert_true(log_parse_line(&scanner, &grammar, &read));
        assert_string_equal(line_of(trial->fixture, &read), line);
        assert_int_equal(built.at.line, place.line);
        buffer_add(&log, line);
    }
    statement_queue_free(&trial->queue);
    return finish_text(trial->fixture, &log);
}

static void check_refused(struct trial *trial, const char *message)
{
    assert_false(build_end(&trial->builder));
    assert_string_equal(finish(trial), "");
    assert_int_equal(errors_count(&trial->errors), 1);
    assert_contains(in_english(trial->fixture, errors_at(&trial->errors, 0)->message), message);
    assert_int_equal(errors_at(&trial->errors, 0)->at.line, place.line);
}

static void every_type_and_mark_is_built_in_any_order(void **state)
{
    struct trial trial;
    struct builder *out = start(&trial, *state);
    assert_false(build_has_keys(out));
    build_flag(out, FLAG, true);
    assert_true(build_has_keys(out));
    build_named_cell(out, CELL, "Le Caillou");
    build_decimal(out, DECIMAL, -3900);
    build_amount(out, AMOUNT, 200, 299);
    build_estimate(out, AMOUNT, true);
    build_number(out, INTEGER, -LIMIT_NUMBER);
    build_number(out, NUMBER, LIMIT_NUMBER);
    build_choice(out, COLOUR, 1);
    build_text(out, TEXT, "a \"b\"\n# c");
    build_word(out, WORD, "x=y");
    build_time(out, HOUR, 90);
    build_date(out, DAY, 0);
    build_unit(out, UNITS, "b+c");
    build_mark_estimated(out, true);
    build_mark_observed(out);
    build_mark_inferred(out, MSG_TEXT("it\tmoved"));
    build_mark_step(out, 3);
    assert_true(build_end(out));
    assert_string_equal(finish(&trial),
                        "all a+\"b+c\" 0001-01-01 01:30 word=\"x=y\" text=\"a \"\"b\"\" # c\" colour=blue "
                        "number=1000000 integer=-1000000 amount=~2?? decimal=-3.9 cell=\"Le Caillou\" "
                        "flag estimated observed inferred=\"it moved\" step=3\n");
}

static void what_is_absent_is_left_out(void **state)
{
    struct trial trial;
    struct builder *out = start(&trial, *state);
    build_word(out, WORD, NULL);
    build_text(out, TEXT, NULL);
    build_typed(out, AMOUNT, NULL);
    build_flag(out, FLAG, false);
    build_estimate(out, NUMBER, true);
    build_mark_estimated(out, false);
    build_mark_inferred(out, NULL);
    build_mark_step(out, 0);
    assert_true(build_end(out));
    build_begin(out, VERB_WAY, place);
    build_begin_common(out, COMMON_TITLE, place);
    build_text(out, COMMON_FIELD, "");
    assert_true(build_end(out));
    assert_string_equal(finish(&trial), "all a\ntitle \"\"\n");
}

static void a_typed_value_fills_its_own_field_only(void **state)
{
    struct trial trial;
    struct builder *out = start(&trial, *state);
    build_typed(out, AMOUNT, " ~150-249 ");
    build_word(out, COLOUR, "RED");
    assert_true(build_end(out));
    assert_string_equal(finish(&trial), "all a colour=red amount=~150-249\n");
    build_typed(start(&trial, *state), AMOUNT, "5 flag");
    check_refused(&trial, "expected nothing more, not \"flag\"");
}

static void a_value_that_does_not_fit_is_an_error(void **state)
{
    struct trial trial;
    build_number(start(&trial, *state), NUMBER, -1);
    build_number(&trial.builder, INTEGER, LIMIT_NUMBER + 1);
    check_refused(&trial, "expected a whole number, up to a million, not \"-1\"");
    build_number(start(&trial, *state), AMOUNT, INT64_C(1) << 32);
    check_refused(&trial, "up to a million, not \"4294967296\"");
    build_amount(start(&trial, *state), AMOUNT, 9, 8);
    check_refused(&trial, "expected an amount");
    build_cell(start(&trial, *state), CELL, 1, -LIMIT_NUMBER - 1);
    check_refused(&trial, "expected a hex");
    build_cell(start(&trial, *state), CELL, LIMIT_MAP_SIDE, 1);
    check_refused(&trial, "expected a hex");
    build_date(start(&trial, *state), DAY, 4 * LIMIT_NUMBER);
    check_refused(&trial, "expected a date");
    build_time(start(&trial, *state), HOUR, -1);
    check_refused(&trial, "expected a time");
    build_word(start(&trial, *state), WORD, "");
    check_refused(&trial, "expected a name");
    build_word(start(&trial, *state), COLOUR, "blew");
    check_refused(&trial, "blew");
    build_flag(start(&trial, *state), FLAG, true);
    build_flag(&trial.builder, FLAG, true);
    check_refused(&trial, "\"flag\" is given twice");
    build_text(start(&trial, *state), TEXT, format_text(*state, "%*s", LIMIT_LINE_BYTES, ""));
    check_refused(&trial, "longer than the limit");
}

static void the_verb_table_is_kept_to(void **state)
{
    struct trial trial;
    build_begin(start(&trial, *state), VERB_WAY, place);
    check_refused(&trial, "\"way\" lacks its \"colour\"");
    build_begin(start(&trial, *state), VERB_WAY + 1, place);
    check_refused(&trial, "built wrongly");
    build_number(start(&trial, *state), WORD, 1);
    check_refused(&trial, "built wrongly");
    build_number(start(&trial, *state), FLAG + 1, 1);
    check_refused(&trial, "built wrongly");
    build_choice(start(&trial, *state), COLOUR, 2);
    check_refused(&trial, "built wrongly");
}

static void write_line(void *out, const struct statement *statement)
{
    log_write_statement(out, statement);
}

static void a_comment_stays_on_its_line(void **state)
{
    struct trial trial;
    struct buffer log = {0};
    struct builder *out = start(&trial, *state);
    out->sink = (struct statement_sink){write_line, &log};
    build_comment(out, "one\ntwo");
    assert_true(build_end(out));
    builder_free(out);
    const char *line = finish_text(*state, &log);
    assert_contains(line, "all a  # one");
    assert_int_equal(count_parts(line, "\n"), 1);
}

static void a_long_list_is_wrapped(void **state)
{
    static const int lengths[][2] = {{0, 0}, {1, 1}, {16, 1}, {17, 2}, {48, 3}};
    for (size_t i = 0; i < COUNT_OF(lengths); i++) {
        struct trial trial;
        struct builder *out = start(&trial, *state);
        build_begin(out, VERB_WAY, place);
        build_word(out, WAY_COLOUR, "blue");
        for (int column = 0; column < lengths[i][0]; column++) {
            build_cell(out, WAY_HEXES, column, 5);
            build_wrap(out, WAY_HEXES);
        }
        assert_true(build_end_list(out, WAY_HEXES));
        const char *log = finish(&trial);
        assert_int_equal(count_parts(log, ",5"), lengths[i][0]);
        assert_int_equal(count_parts(log, "way blue "), lengths[i][1]);
    }
}

static const struct CMUnitTest tests[] = {
    TEST(every_type_and_mark_is_built_in_any_order),
    TEST(what_is_absent_is_left_out),
    TEST(a_typed_value_fills_its_own_field_only),
    TEST(a_value_that_does_not_fit_is_an_error),
    TEST(the_verb_table_is_kept_to),
    TEST(a_comment_stays_on_its_line),
    TEST(a_long_list_is_wrapped),
};

const struct topic builder_topic = {"builder", tests, COUNT_OF(tests)};
