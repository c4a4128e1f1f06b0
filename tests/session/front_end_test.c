/* A second front end, as a web page would be: of hexlint it knows only hexlint.h, and its files are in memory. */
#include "hexlint.h"
#include "support/fixture.h"
#include "support/memory_files.h"

#include <string.h>
#include <unistd.h>
#include <zip.h>

enum { MOST_FILES = 8, FINGERPRINT_LENGTH = 16 };

static const char scenario[] = "hexlog 1\nmap 12 8\nterrain forest 9,4\nside Blue edge=west\nside Red edge=east\n"
                               "unit c1 Blue cavalry at=8,4 men=300 name=\"Hussars\"\n"
                               "unit r1 Red infantry at=9,4 men=450\n";
static const char game[] = "hexlog 1\nruleset \"rules/club.xml\"\nscenario \"Field.hexlog\"\n"
                           "turn 3 10:30\nphase Blue melee\nmelee c1 9,4\n";
static const char rules[] = "<ruleset version=\"1\" name=\"our-club\" extends=\"historical\"/>\n";

struct front_end {
    struct fixture *fixture;
    struct memory_file items[MOST_FILES];
    struct memory_files memory;
    struct errors errors;
    struct run_context run;
    struct page out, messages;
};

static void put_bytes(struct front_end *front, const char *path, const char *bytes, size_t length)
{
    assert_true(front->memory.count < MOST_FILES);
    front->items[front->memory.count++] = (struct memory_file){path, bytes, length};
}

static void put(struct front_end *front, const char *path, const char *text)
{
    put_bytes(front, path, text, strlen(text));
}

static void begin(struct front_end *front, struct fixture *fixture)
{
    *front = (struct front_end){fixture, .memory.items = front->items, .errors.arena = &fixture->arena};
}

static void put_club(struct front_end *front)
{
    put(front, "club/duel.hexlog", game);
    put(front, "club/field.hexlog", scenario);
    put(front, "club/rules/club.xml", rules);
    put(front, "hexlint.conf", "version = 1\nrulings = rulings.txt\ntrust = yes\n");
}

static void open_run(struct front_end *front)
{
    assert_true(hexlint_open(&front->run, memory_file_system(&front->memory), &front->errors));
}

/* Gives all that the run has written. */
static const char *close_run(struct front_end *front)
{
    hexlint_close(&front->run);
    page_add_errors(&front->messages, &front->errors);
    front->errors = (struct errors){&front->fixture->arena};
    return format_text(front->fixture, "%s%s", finish_text(front->fixture, &front->out.text),
                       finish_text(front->fixture, &front->messages.text));
}

static const char *judge(struct front_end *front, const char *path, const struct report_format *format,
                         enum exit_status expected)
{
    struct report report = {format, &front->out, &front->messages};
    open_run(front);
    enum exit_status status =
        hexlint_judge(&front->run, &(struct check_request){.paths = {&path, 1}}, &(struct reporting){&report, 1});
    const char *text = close_run(front);
    if (status != expected)
        FAIL("status %d, not %d:\n%s", (int)status, (int)expected, text);
    return text;
}

static void dismiss(struct front_end *front, const char *path, const char *fingerprint)
{
    struct decision_request request = {fingerprint, DECISION_DISMISSED, "The board", "a slip of the mouse"};
    struct decision_search found;
    struct buffer text = {0};
    open_run(front);
    bool is_drafted = hexlint_decide(&front->run, &(struct check_request){.paths = {&path, 1}}, request, NULL,
                                     &front->messages, &found) &&
                      decision_write(&found, &text);
    assert_string_equal(close_run(front), "");
    assert_true(is_drafted);
    put(front, found.rulings->path, finish_text(front->fixture, &text));
}

static void a_game_is_judged_drawn_and_ruled_on_without_a_disk(void **state)
{
    static const char member[] = "\"fingerprint\": \"";
    const char *path = "club/duel.hexlog";
    struct front_end front;
    begin(&front, *state);
    put_club(&front);

    const char *report = judge(&front, path, &json_report, EXIT_FINDINGS);
    assert_contains(report, "our-club");
    assert_contains(report, "Hussars");
    assert_contains(judge(&front, path, &html_report, EXIT_FINDINGS), "<svg");

    open_run(&front);
    bool is_drawn =
        hexlint_draw(&front.run, &(struct draw_request){.paths = {&path, 1}, .format = DRAW_SVG}, &front.out);
    const char *picture = close_run(&front);
    assert_true(is_drawn);
    assert_contains(picture, "<svg");
    assert_contains(picture, "Hussars");

    assert_contains(report, member);
    dismiss(&front, path, format_text(*state, "%.*s", FINGERPRINT_LENGTH, strstr(report, member) + strlen(member)));
    assert_contains(front.items[front.memory.count - 1].bytes, "game = club/duel.hexlog");
    assert_contains(judge(&front, path, &text_report, EXIT_CLEAN), "a slip of the mouse");

    /* Only an empty folder can be removed. */
    assert_int_equal(rmdir(front.fixture->folder), 0);
    write_file(format_text(*state, "%s/empty", front.fixture->folder), "");
}

static void the_disk_does_not_stand_in_for_a_missing_file(void **state)
{
    struct front_end front;
    begin(&front, *state);
    write_file("field.hexlog", scenario);
    write_file("rules/club.xml", rules);
    write_file("hexlint.conf", "nonsense\n");
    write_file("other.hexlog", game);
    put(&front, "duel.hexlog", game);
    const char *report = judge(&front, "duel.hexlog", &text_report, EXIT_TROUBLE);
    assert_contains(report, "cannot find the scenario");
    assert_lacks(report, "hexlint.conf");
    assert_contains(judge(&front, "other.hexlog", &text_report, EXIT_TROUBLE), "cannot open the file");
}

static void a_record_in_memory_keeps_to_its_allowed_folders(void **state)
{
    struct front_end front;
    begin(&front, *state);
    put(&front, "secret/field.hexlog", scenario);
    put(&front, "club/duel.hexlog", replaced(*state, game, "Field", "../secret/field"));
    const char *report = judge(&front, "club/duel.hexlog", &text_report, EXIT_TROUBLE);
    assert_contains(report, "lies outside the folders");
    assert_lacks(report, "Hussars");
}

static void put_zip(struct front_end *front, const char *path, const struct memory_files *members)
{
    zip_source_t *source = zip_source_buffer_create(NULL, 0, 0, NULL);
    assert_non_null(source);
    zip_source_keep(source);
    zip_t *archive = zip_open_from_source(source, ZIP_TRUNCATE, NULL);
    assert_non_null(archive);
    for (const struct memory_file *file = members->items; file < members->items + members->count; file++)
        assert_true(zip_file_add(archive, file->path, zip_source_buffer(archive, file->bytes, file->length, 0), 0) >=
                    0);
    assert_int_equal(zip_close(archive), 0);
    char *bytes = arena_alloc(&front->fixture->arena, BUFSIZ);
    assert_true(bytes && zip_source_open(source) == 0);
    zip_int64_t length = zip_source_read(source, bytes, BUFSIZ);
    zip_source_free(source);
    assert_in_range(length, 1, BUFSIZ - 1);
    put_bytes(front, path, bytes, (size_t)length);
}

static void folders_and_zip_archives_in_memory_are_searched(void **state)
{
    struct front_end packed;
    struct front_end front;
    begin(&packed, *state);
    begin(&front, *state);
    put(&packed, "duel.hexlog", game);
    put(&packed, "field.hexlog", scenario);
    put(&packed, "rules/club.xml", rules);
    put_zip(&front, "round2.zip", &packed.memory);
    put_club(&front);
    const char *report = judge(&front, "club/..", &short_report, EXIT_FINDINGS);
    const char *later = strstr(report, "round2.zip/duel.hexlog:6");
    assert_non_null(later);
    assert_contains(cut_before(*state, report, later), "club/duel.hexlog:6");
}

static void the_standard_input_may_be_in_memory_too(void **state)
{
    struct front_end front;
    begin(&front, *state);
    put(&front, "-", format_text(*state, "%s%s", scenario, strstr(game, "turn 3")));
    assert_contains(judge(&front, "-", &short_report, EXIT_FINDINGS), "Hussars");
}

static const struct CMUnitTest tests[] = {
    TEST(a_game_is_judged_drawn_and_ruled_on_without_a_disk),
    TEST(the_disk_does_not_stand_in_for_a_missing_file),
    TEST(a_record_in_memory_keeps_to_its_allowed_folders),
    TEST(folders_and_zip_archives_in_memory_are_searched),
    TEST(the_standard_input_may_be_in_memory_too),
};

const struct topic front_end_topic = {"front_end", tests, COUNT_OF(tests)};
