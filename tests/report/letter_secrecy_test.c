/* Moving or renaming any other unit changes no byte of a letter, so long as the finding stays the same. */
#include "support/archive_files.h"

#include <ctype.h>
#include <string.h>

enum { SEEDS = 12, STRANGERS = 8, MAP_SIDE = 12 };

static unsigned draw_number(uint64_t *seed, unsigned count)
{
    *seed = *seed * 6364136223846793005U + 1442695040888963407U;
    return (unsigned)(*seed >> 33) % count;
}

/* A leash, guns in a chateau, cavalry against a wood and a wagon in a retreat. Each "%s" takes lines about strangers, or
 * their ids. */
#define FOUR_BREACHES                                                                                                  \
    LOG_START "terrain chateau 6,1\nterrain water 5,10 6,10 7,10\n%s"                                                  \
              "unit b1 Blue infantry at=1,1 men=600\nunit s1 Blue skirmisher at=1,2 men=60 parent=b1\n"                \
              "unit g1 Blue artillery at=5,1 guns=6\nunit c1 Blue cavalry at=8,4 men=300\n"                            \
              "unit r1 Red infantry at=9,4 men=450\nunit b2 Blue infantry at=5,9 men=600 facing=e\n"                   \
              "unit w1 Blue wagon at=7,9\nunit r2 Red infantry at=6,9 men=400\n%s"                                     \
              "turn 1 10:00\nphase Blue movement\n%smove s1 1,3 1,4 # %u\nmove g1 6,1 7,1\n"                           \
              "phase Blue melee\nmelee c1%s 9,4\nmelee b2 6,9\n"

/* Half of them stand with a unit of a finding. */
static const char *declare_strangers(struct fixture *fixture, uint64_t *seed, char letter, struct buffer *moves)
{
    static const char *const crowded[][2] = {{"Blue", "1,1"}, {"Blue", "1,4"}, {"Blue", "7,1"}, {"Blue", "8,4"}};
    static const char *const arms[] = {"infantry men=500", "cavalry men=200", "officer", "artillery guns=4"};
    struct buffer lines = {0};
    for (unsigned i = 0; i < STRANGERS / 2; i++) {
        const char *id = format_text(fixture, "%c%u%u", letter, i, draw_number(seed, 100));
        const char *const *crowd = crowded[draw_number(seed, COUNT_OF(crowded))];
        unsigned row = draw_number(seed, MAP_SIDE / 2);
        bool is_red = i % 4 == 1;
        const char *hex = i % 2 == 0 ? crowd[1] : format_text(fixture, "%d,%u", is_red ? 11 : 3, row);
        buffer_format(&lines, "unit %s %s %s at=%s name=\"Stranger %u\"%s\n", id, is_red ? "Red" : crowd[0],
                      arms[draw_number(seed, COUNT_OF(arms))], hex, draw_number(seed, 1000),
                      draw_number(seed, 2) ? " hidden" : "");
        if (i % 4 == 3 && draw_number(seed, 2))
            buffer_format(moves, "move %s 3,%u\n", id, row + 1);
    }
    return finish_text(fixture, &lines);
}

static void write_game_with_strangers(struct fixture *fixture, uint64_t seed)
{
    struct buffer moves = {0};
    const char *early = declare_strangers(fixture, &seed, 'x', &moves);
    const char *late = declare_strangers(fixture, &seed, 'y', &moves);
    bool has_escort = draw_number(&seed, 2);
    late = has_escort ? format_text(fixture, "%sunit escort Blue infantry at=9,3 men=300\n", late) : late;
    write_file("a.hexlog", format_text(fixture, FOUR_BREACHES, early, late, finish_text(fixture, &moves),
                                       draw_number(&seed, 1000), has_escort ? "+escort" : ""));
}

static const char *finding_text(struct fixture *fixture, const char *json, size_t place, const char *member)
{
    const char *path = format_text(fixture, "games.0.findings.%zu.%s", place, member);
    return strcmp(json_at(fixture, json, path), "absent") == 0 ? NULL : json_text_at(fixture, json, path);
}

static const char *list_fingerprints(struct fixture *fixture, const char *path, size_t *count)
{
    const char *json = run_hexlint(fixture, "check --format json %s", path).out;
    struct buffer list = {0};
    for (*count = 0; finding_text(fixture, json, *count, "fingerprint"); ++*count)
        buffer_format(&list, "%s ", finding_text(fixture, json, *count, "fingerprint"));
    return finish_text(fixture, &list);
}

static const char *letters_of(struct fixture *fixture, const char *points, const char *path)
{
    output_of(fixture, 0, "letter %s %s --force -o letter.html", points, path);
    output_of(fixture, 0, "letter %s %s --force -o letter.txt", points, path);
    return format_text(fixture, "%s%s", read_file(fixture, "letter.html"), read_file(fixture, "letter.txt"));
}

static void strangers_change_nothing_wherever_they_stand(void **state)
{
    size_t count = 0;
    write_file("a.hexlog", format_text(*state, FOUR_BREACHES, "", "", "", 0U, ""));
    const char *points =
        format_text(*state, "%s--rule 7.3 --unit b2 --turn 1", list_fingerprints(*state, "a.hexlog", &count));
    assert_int_equal(count, 4);
    const char *alone = letters_of(*state, points, "a.hexlog");
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        write_game_with_strangers(*state, seed);
        if (strcmp(letters_of(*state, points, "a.hexlog"), alone) != 0)
            FAIL("seed %d changes the letter:\n%s", (int)seed, read_file(*state, "a.hexlog"));
    }
}

/* Pieces of these games share a box, stand in rows, or lie in a tray. */
static void a_stranger_changes_nothing_in_the_books(void **state)
{
    static const char *const games[][3] = {
        {"samples/campaign1812/niemen-slips.hexlog", "unit f1 ", "unit x French general name=Stranger\nunit f1 "},
        {"samples/flank/mill-ridge-slips.hexlog", "unit f1 ",
         "unit x French infantry at=60,60 facing=0 width=1 depth=1\nunit f1 "},
        {"samples/delaguerre/mill-stream-slips.hexlog", "unit f1 ", "unit x French cavalry men=8\nunit f1 "}};
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        size_t count = 0;
        const char *path = local_copy_of(*state, games[i][0]);
        const char *points = list_fingerprints(*state, path, &count);
        const char *before = letters_of(*state, points, path);
        write_file(path, replaced(*state, read_file(*state, path), games[i][1], games[i][2]));
        assert_string_equal(letters_of(*state, points, path), before);
    }
}

static const char *reach_in_report(struct fixture *fixture, const char *path)
{
    const char *cause = strstr(output_of(fixture, 1, "check --select allowance --format html %s", path), "data-frame=");
    assert_non_null(cause);
    assert_contains(cause, "<path class=\"limit\"");
    return cut_before(fixture, strstr(cause, "<path class=\"limit\""), "/>");
}

static void a_stranger_who_bars_a_way_changes_nothing(void **state)
{
    const char *path = local_copy_of(*state, "samples/napoleon-at-waterloo/hazel-cross-slips.hexlog");
    size_t count = 0;
    const char *points = list_fingerprints(*state, "--select allowance sample.hexlog", &count);
    const char *reach = reach_in_report(*state, path);
    const char *before = letters_of(*state, points, path);
    write_file(path, replaced(*state, read_file(*state, path), "unit a2 ",
                              "unit x Allied infantry at=0407 strength=1 movement=4\nunit a2 "));
    assert_string_not_equal(reach_in_report(*state, path), reach);
    assert_string_equal(letters_of(*state, points, path), before);
}

static bool is_in_word(char byte)
{
    return isalnum((unsigned char)byte) || byte == '-' || byte == '_';
}

static bool has_word(const char *text, const char *word)
{
    for (const char *found = text; (found = find_part(found, word)); found++) {
        if ((found == text || !is_in_word(found[-1])) && !is_in_word(found[strlen(word)]))
            return true;
    }
    return false;
}

/* Gives each unit that `named` lacks another name. */
static const char *rename_others(struct fixture *fixture, const char *log, const char *named, size_t *count)
{
    struct buffer renamed = {0};
    for (const char *line = log; *line; line += strcspn(line, "\n") + 1) {
        const char *whole = cut_before(fixture, line, "\n");
        bool is_other = text_starts_with(whole, "unit ") &&
                        !has_word(named, cut_before(fixture, whole + strlen("unit "), " ")) && strstr(whole, "name=\"");
        buffer_format(&renamed, "%s\n", is_other ? replaced(fixture, whole, "name=\"", "name=\"Other ") : whole);
        *count += is_other;
    }
    return finish_text(fixture, &renamed);
}

/* What a finding rests on besides its own units, it gives as the reason why a hex is closed or open. */
static const char *list_reasons(struct fixture *fixture, const char *letter)
{
    struct buffer reasons = {0};
    for (const char *found = letter; (found = find_part(found, "class=\"reason\"")); found++)
        buffer_format(&reasons, "%s ", cut_before(fixture, found, "</dd>"));
    return finish_text(fixture, &reasons);
}

static void renaming_the_others_changes_no_letter_of_a_sample(void **state)
{
    static const char *const samples[] = {
        "millbrook-breaches",        "napoleon-at-waterloo/hazel-cross-slips", "blue-and-gray/alder-creek-slips",
        "campaign1812/niemen-slips", "delaguerre/mill-stream-slips",           "flank/mill-ridge-slips",
        "trench/sugar-works-slips"};
    enum { MOST_FINDINGS = 5 };
    size_t renamed = 0;
    for (size_t i = 0; i < COUNT_OF(samples); i++) {
        const char *log = read_file(*state, source_path(*state, format_text(*state, "samples/%s.hexlog", samples[i])));
        const char *json = output_of(*state, 1, "check --format json %s", write_file("a.hexlog", log));
        for (size_t j = 0; j < MOST_FINDINGS && finding_text(*state, json, j, "fingerprint"); j++) {
            const char *fingerprint = finding_text(*state, json, j, "fingerprint");
            output_of(*state, 0, "letter %s a.hexlog --force -o a.html", fingerprint);
            const char *before = read_file(*state, "a.html");
            const char *named = format_text(*state, "%s %s %s",
                                            json_at(*state, json, format_text(*state, "games.0.findings.%zu.units", j)),
                                            finding_text(*state, json, j, "message"), list_reasons(*state, before));
            output_of(*state, 0, "letter %s %s --force -o b.html", fingerprint,
                      write_file("b.hexlog", rename_others(*state, log, named, &renamed)));
            assert_string_equal(read_file(*state, "b.html"), before);
        }
    }
    assert_true(renamed > 100);
}

static const struct CMUnitTest tests[] = {
    TEST(strangers_change_nothing_wherever_they_stand),
    TEST(a_stranger_changes_nothing_in_the_books),
    TEST(a_stranger_who_bars_a_way_changes_nothing),
    TEST(renaming_the_others_changes_no_letter_of_a_sample),
};

const struct topic letter_secrecy_topic = {"letter-secrecy", tests, COUNT_OF(tests)};
