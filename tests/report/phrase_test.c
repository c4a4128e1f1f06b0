/* The German table against the sources: it lacks no phrase, keeps none that is gone, and loses no placeholder. */
#include "base/io/shipped.h"
#include "base/memory/table.h"
#include "base/os/platform.h"
#include "base/text/language.h"
#include "support/fixture.h"

#include <string.h>

enum { DEEPEST_CALL = 32, WORDS_OF_A_SENTENCE = 3 };

static const char name_letters[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_";

struct literal {
    const char *file; /* from the top of the tree */
    const char *call; /* the function that it is given to, or "" */
    const char *text;
    struct literal *next;
};

struct survey {
    struct fixture *fixture;
    const struct language *german;
    struct literal *literals;
    struct buffer faults;
};

static void add_literal(struct survey *survey, struct literal literal)
{
    struct literal *copy = arena_alloc(&survey->fixture->arena, sizeof *copy);
    assert_non_null(copy);
    *copy = literal;
    copy->next = survey->literals;
    survey->literals = copy;
}

/* Joins literals that stand side by side, and steps past them. */
static const char *scan_literal(struct fixture *fixture, const char **code)
{
    struct buffer text = {0};
    const char *cursor = *code;
    for (; *cursor == '"'; cursor += 1 + strspn(cursor + 1, " \n")) {
        for (cursor++; *cursor && *cursor != '"'; cursor++) {
            bool is_escape = *cursor == '\\';
            cursor += is_escape;
            buffer_add_part(&text, is_escape && *cursor == 'n' ? "\n" : cursor, 1);
        }
    }
    *code = cursor;
    return finish_text(fixture, &text);
}

/* Past one name, comment, character constant or sign. */
static const char *after_token(const char *code)
{
    if (text_starts_with(code, "/*"))
        return strstr(code, "*/") + 2;
    if (*code == '\'')
        return strchr(code + (code[1] == '\\' ? 3 : 2), '\'') + 1;
    size_t length = strspn(code, name_letters);
    return code + (length > 0 ? length : 1);
}

static void scan_file(struct survey *survey, const char *file)
{
    struct fixture *fixture = survey->fixture;
    const char *calls[DEEPEST_CALL] = {""};
    size_t depth = 0;
    const char *previous = "";
    for (const char *code = read_file(fixture, source_path(fixture, file)); *code;) {
        if (*code == '"') {
            add_literal(survey, (struct literal){file, calls[depth], scan_literal(fixture, &code)});
            continue;
        }
        if (*code == '(') {
            int length = (int)strspn(previous, name_letters);
            assert_true(++depth < DEEPEST_CALL);
            calls[depth] = length > 0 ? format_text(fixture, "%.*s", length, previous) : calls[depth - 1];
        }
        depth -= *code == ')' && depth > 0;
        previous = code;
        code = after_token(code);
    }
}

static void scan_folder(struct survey *survey, const char *folder)
{
    const char **names = platform_list_folder(&survey->fixture->arena, source_path(survey->fixture, folder));
    assert_non_null(names);
    for (; *names; names++) {
        const char *path = format_text(survey->fixture, "%s/%s", folder, *names);
        if (text_ends_with(path, ".c"))
            scan_file(survey, path);
        else if (platform_file_kind(source_path(survey->fixture, path)) == FILE_FOLDER)
            scan_folder(survey, path);
    }
}

/* What html_add_markup would translate. */
static void add_braced(struct survey *survey, const char *file, const char *markup)
{
    while ((markup = strchr(markup, '{'))) {
        size_t length = strcspn(++markup, "}\"");
        if (length > 0 && markup[length] == '}')
            add_literal(survey, (struct literal){file, "language_text",
                                                 format_text(survey->fixture, "%.*s", (int)length, markup)});
    }
}

static struct survey survey_sources(struct fixture *fixture)
{
    static const char controls[] = "data/report/map-controls.html";
    struct survey survey = {fixture, language_load("de", &fixture->arena)};
    assert_non_null(survey.german);
    scan_folder(&survey, "src");
    for (const struct literal *literal = survey.literals; literal; literal = literal->next) {
        if (text_starts_with(literal->file, "src/report/html"))
            add_braced(&survey, literal->file, literal->text);
    }
    add_braced(&survey, controls, read_file(fixture, source_path(fixture, controls)));
    return survey;
}

static void check_no_faults(struct survey *survey, const char *heading)
{
    const char *faults = finish_text(survey->fixture, &survey->faults);
    if (*faults)
        FAIL("%s:\n%s", heading, faults);
}

static size_t conversion_length(const char *percent)
{
    size_t length = 1 + strspn(percent + 1, "0123456789.*zl");
    return length + (percent[length] != '\0');
}

/* The next stretch between conversions, without the signs at its ends. NULL after the last. */
static const char *cut_piece(struct fixture *fixture, const char **format)
{
    static const char signs[] = " \n.,:;\"()=-";
    if (!**format)
        return NULL;
    const char *start = *format + strspn(*format, signs);
    size_t length = strcspn(start, "%");
    *format = start + length + (start[length] ? conversion_length(start + length) : 0);
    while (length > 0 && strchr(signs, start[length - 1]))
        length--;
    return format_text(fixture, "%.*s", (int)length, start);
}

static bool is_translated_by_its_call(const struct survey *survey, const struct literal *literal)
{
    static const char *const quoting[] = {"language_text", "language_format", "language_add_count",
                                          "page_format",   "html_format",     NULL};
    if (text_index(quoting, literal->call) >= 0)
        return !*literal->text || language_text(survey->german, literal->text) != literal->text;
    const char *kind = text_same(literal->call, "judge_cap") ? "reason" : "note";
    bool is_retold =
        text_index((const char *const[]){"judge_cap", "notices_add", "sitting_note", NULL}, literal->call) >= 0;
    bool is_only_a_frame = text_ends_with(literal->text, "%s.");
    return !is_retold || is_only_a_frame || text_starts_with(literal->file, "src/games/model/") ||
           strcmp(language_retold(survey->german, kind, literal->text, &survey->fixture->arena), literal->text) != 0;
}

static void what_is_asked_for_has_a_translation(void **state)
{
    struct survey survey = survey_sources(*state);
    assert_false(is_translated_by_its_call(&survey, &(struct literal){"", "page_format", "No such phrase"}));
    for (const struct literal *literal = survey.literals; literal; literal = literal->next) {
        if (!is_translated_by_its_call(&survey, literal))
            buffer_format(&survey.faults, "%s: %s\n", literal->file, literal->text);
    }
    check_no_faults(&survey, "data/languages/de.txt lacks");
}

/* Of these files every sentence reaches a player, if often by way of a table. */
static bool speaks_to_players(const struct literal *literal)
{
    static const char *const speaking[] = {"src/report/",
                                           "src/games/hex/",
                                           "src/rules/judge/verdict",
                                           "src/rules/judge/open_findings",
                                           "src/rules/explain/collect",
                                           "src/rules/judge/agreement",
                                           "src/cli/questions"};
    static const char *const for_authors[] = {"src/report/rulebook/reference", "src/games/hex/facts/",
                                              "src/games/hex/vocabulary"};
    bool speaks = false;
    for (size_t i = 0; i < COUNT_OF(speaking); i++)
        speaks = speaks || text_starts_with(literal->file, speaking[i]);
    for (size_t i = 0; i < COUNT_OF(for_authors); i++)
        speaks = speaks && !text_starts_with(literal->file, for_authors[i]);
    bool is_log_line = text_starts_with(literal->file, "src/games/") && text_same(literal->call, "say");
    bool is_error = strstr(literal->call, "error") || strstr(literal->call, "fail");
    return speaks && !is_log_line && !is_error && !strpbrk(literal->text, "<>{=");
}

static bool is_in_the_table(const struct language *language, const char *piece)
{
    for (size_t i = 0; i < language->phrase_count; i++) {
        if (strstr(language->phrases[i].english, piece))
            return true;
    }
    return false;
}

static void no_sentence_for_players_is_passed_over(void **state)
{
    struct survey survey = survey_sources(*state);
    for (const struct literal *literal = survey.literals; literal; literal = literal->next) {
        const char *rest = speaks_to_players(literal) ? literal->text : "";
        for (const char *piece; (piece = cut_piece(*state, &rest));) {
            if (count_parts(piece, " ") + 1 >= WORDS_OF_A_SENTENCE && !is_in_the_table(survey.german, piece))
                buffer_format(&survey.faults, "%s: %s\n", literal->file, piece);
        }
    }
    check_no_faults(&survey, "data/languages/de.txt lacks");
}

/* Whether pieces of the sources, one after the other, make up the text. */
static bool is_made_of(struct fixture *fixture, const struct table *pieces, const char *text)
{
    if (!*text || table_find(pieces, text))
        return true;
    for (const char *blank = text; (blank = strchr(blank + 1, ' '));) {
        const char *head = format_text(fixture, "%.*s", (int)(blank - text), text);
        const char *tail = blank;
        if (table_find(pieces, cut_piece(fixture, &head)) && is_made_of(fixture, pieces, cut_piece(fixture, &tail)))
            return true;
    }
    return false;
}

/* As the sides of a profile are, and what a rule set says that it estimates. */
static bool is_in_shipped_data(const char *piece)
{
    for (const struct shipped_file *file = shipped_files; file->name; file++) {
        if (strcmp(file->folder, language_folder) != 0 && strstr((const char *)file->bytes, piece))
            return true;
    }
    return false;
}

static void no_phrase_is_stale(void **state)
{
    struct fixture *fixture = *state;
    struct survey survey = survey_sources(fixture);
    struct table wholes = {0};
    struct table pieces = {0};
    for (struct literal *literal = survey.literals; literal; literal = literal->next) {
        assert_true(table_put(&wholes, &fixture->arena, literal->text, literal));
        for (const char *piece, *rest = literal->text; (piece = cut_piece(fixture, &rest));)
            assert_true(table_put(&pieces, &fixture->arena, piece, literal));
    }
    for (size_t i = 0; i < survey.german->group_count; i++) {
        const struct phrase_group *group = &survey.german->groups[i];
        bool comes_from_outside = text_same(group->kind, "side") || text_same(group->kind, "cause");
        for (size_t j = group->first; j < group->first + group->count && !comes_from_outside; j++) {
            const char *english = survey.german->phrases[j].english;
            bool is_used = !text_same(group->kind, "text") || table_find(&wholes, english);
            for (const char *piece, *rest = english; (piece = cut_piece(fixture, &rest));)
                is_used = is_used && (is_made_of(fixture, &pieces, piece) || is_in_shipped_data(piece));
            if (!is_used)
                buffer_format(&survey.faults, "[%s] %s\n", group->kind, english);
        }
    }
    check_no_faults(&survey, "the sources no longer have");
}

static bool has_kind(const struct language *language, const char *kind)
{
    for (size_t i = 0; i < language->group_count; i++) {
        if (strcmp(language->groups[i].kind, kind) == 0)
            return true;
    }
    return false;
}

static bool keeps_its_placeholders(struct fixture *fixture, const struct language *language, struct phrase phrase)
{
    size_t count = count_parts(phrase.english, "%");
    /* The page's script fills in these itself. */
    if (strchr(phrase.translation, '%'))
        return count_parts(phrase.translation, "%s") == count && !strchr(phrase.translation, '{');
    unsigned used = 0;
    for (const char *brace = phrase.translation; (brace = strchr(brace, '{')); brace++) {
        if (!text_is_digit(brace[1]) ||
            (brace[2] != '}' && (brace[2] != ':' || !has_kind(language, cut_before(fixture, brace + 3, "}")))))
            return false;
        used |= 1U << (brace[1] - '0');
    }
    return used == (2U << count) - 2;
}

static void every_translation_keeps_its_placeholders(void **state)
{
    struct fixture *fixture = *state;
    struct survey survey = {fixture, language_load("de", &fixture->arena)};
    assert_non_null(survey.german);
    assert_false(keeps_its_placeholders(fixture, survey.german, (struct phrase){"%s of %d", "{1}"}));
    assert_false(keeps_its_placeholders(fixture, survey.german, (struct phrase){"%s", "{1:nonsense}"}));
    for (size_t i = 0; i < survey.german->phrase_count; i++) {
        if (!keeps_its_placeholders(fixture, survey.german, survey.german->phrases[i]))
            buffer_format(&survey.faults, "%s\n", survey.german->phrases[i].english);
    }
    check_no_faults(&survey, "the placeholders differ in");
}

static const struct CMUnitTest tests[] = {
    TEST(what_is_asked_for_has_a_translation),
    TEST(no_sentence_for_players_is_passed_over),
    TEST(no_phrase_is_stale),
    TEST(every_translation_keeps_its_placeholders),
};

const struct topic phrase_topic = {"phrase", tests, COUNT_OF(tests)};
