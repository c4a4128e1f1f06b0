/* The page's jobs for a board: rulings, complaints and the letter. */
#include "support/archive_files.h"
#include "web/web_call.h"

#include <string.h>

#define MILLBROOK "samples/millbrook-breaches.hexlog"
#define GAME "path", "sample.hexlog", "rulings", "rulings.txt"
#define KEPT "board", "kept/board.txt", "recorded", "kept/recorded.txt", "name", "club.txt"
#define REASON "by", "Board", "why", "Agreed"
#define COMPLAINT "rule", "4.2", "unit", "fs1", "turn", "2"
#define SAVE "umpire", "yes", "game-dir", "saves", "path"
#define LEASH "rule", "4.1", "unit", "1.2/s1", "turn", "1"

/* These results have no other escapes. */
static const char *text_at(struct fixture *fixture, const char *json, const char *path)
{
    struct buffer text = {0};
    assert_json(fixture, json, "errors", "[]");
    for (const char *rest = json_text_at(fixture, json, path); *rest; rest++) {
        bool is_escaped = *rest == '\\';
        rest += is_escaped;
        assert_true(!is_escaped || strchr("n\"\\", *rest));
        buffer_add_part(&text, is_escaped && *rest == 'n' ? "\n" : rest, 1);
    }
    return finish_text(fixture, &text);
}

static void begin(struct fixture *fixture)
{
    local_copy_of(fixture, MILLBROOK);
    write_file("kept/recorded.txt", "");
}

static void keep(struct fixture *fixture, const char *decided)
{
    write_file("kept/recorded.txt", text_at(fixture, decided, "recorded"));
}

static void decide(struct fixture *fixture, const char *fingerprint, const char *decision)
{
    keep(fixture, call_job(fixture, "decide", GAME, KEPT, REASON, "fingerprint", fingerprint, "decision", decision));
}

/* Leaves the file for the page's check, as the script does. */
static const char *join(struct fixture *fixture, const char *path, const char *place)
{
    const char *joined = call_job(fixture, "rulings", "path", path, KEPT, "place", place);
    write_file("rulings.txt", text_at(fixture, joined, "for_copies"));
    return joined;
}

static void the_file_is_the_one_that_the_command_line_writes(void **state)
{
    begin(*state);
    decide(*state, "15360a", "upheld");
    keep(*state, call_job(*state, "decide", GAME, KEPT, REASON, COMPLAINT, "decision", "dismissed", "lang", "de"));
    assert_false(file_exists("rulings.txt"));
    const char *joined = join(*state, "sample.hexlog", "");
    output_of(*state, 0, "decide 15360a upheld sample.hexlog --rulings r.txt --by Board --why Agreed");
    output_of(*state, 0,
              "decide --rule 4.2 --unit fs1 --turn 2 dismissed sample.hexlog --rulings r.txt --by Board --why Agreed");
    assert_string_equal(text_at(*state, joined, "for_board"), read_file(*state, "r.txt"));
    assert_json(*state, joined, "added_count", "2");
    assert_string_equal(output_of(*state, 1, "check sample.hexlog --rulings rulings.txt"),
                        output_of(*state, 1, "check sample.hexlog --rulings r.txt"));
}

static void the_file_of_the_board_loses_nothing_and_doubles_nothing(void **state)
{
    begin(*state);
    decide(*state, "15360a", "upheld");
    write_file("kept/board.txt", format_text(*state, "# Spring\n%s# The end",
                                             text_at(*state, join(*state, "sample.hexlog", ""), "for_board")));
    assert_json(*state, join(*state, "sample.hexlog", ""), "added_count", "0");
    decide(*state, "15360a", "waived");
    decide(*state, "15360a", "upheld");
    const char *file = text_at(*state, join(*state, "sample.hexlog", ""), "for_board");
    assert_true(text_starts_with(file, read_file(*state, "kept/board.txt")));
    assert_int_equal(count_parts(file, "[15360a"), 3);
    assert_contains(strrchr(file, '['), "decision = upheld");
}

static void a_game_that_lies_elsewhere_is_named_as_the_board_has_it(void **state)
{
    begin(*state);
    write_file("club/done/a.hexlog", read_file(*state, "sample.hexlog"));
    write_file("club/other/sample.hexlog", read_file(*state, "sample.hexlog"));
    output_of(*state, 0, "decide 15360a waived club/done/a.hexlog --rulings club/r.txt --by Board --why Agreed");
    output_of(*state, 0, "decide 3f72b8 waived club/other/sample.hexlog --rulings club/r.txt --by Board --why Other");
    write_file("kept/board.txt", read_file(*state, "club/r.txt"));
    decide(*state, "c77c11", "settled");

    const char *unplaced = join(*state, "sample.hexlog", "");
    assert_json(*state, unplaced, "count", "1");
    assert_json(*state, unplaced, "foreign.0.place", "'done/a.hexlog'");
    assert_json(*state, unplaced, "foreign.1.has_same_name", "true");
    assert_string_equal(run_hexlint(*state, "check sample.hexlog --rulings rulings.txt").err, "");

    write_file("club/r.txt", text_at(*state, join(*state, "sample.hexlog", ".\\done\\a.hexlog"), "for_board"));
    struct run on_disk = run_hexlint(*state, "check club/done/a.hexlog --rulings club/r.txt");
    assert_string_equal(on_disk.err, "");
    assert_int_equal(count_parts(on_disk.out, "(Board, "), 2);
    assert_string_equal(replaced(*state, on_disk.out, "club/done/a", "sample"),
                        output_of(*state, 1, "check sample.hexlog --rulings rulings.txt"));
    assert_int_equal(count_parts(output_of(*state, 1, "check club/other --rulings club/r.txt"), "(Board, "), 1);

    assert_json(*state, join(*state, "sample.hexlog", "other/"), "place", "'other/sample.hexlog'");
    assert_contains(call_job(*state, "rulings", GAME, KEPT, "place", "C:\\club\\a.hexlog"), "is a full path");
}

static void a_folder_may_hold_the_file_or_be_the_series_of_a_save(void **state)
{
    static const char form[] = "version = 1\n[0123456789abcdef]\ngame = %s\ndecision = waived\nby = B\nwhy = W\n";
    write_file("club/done/a.hexlog", BREACH);
    write_file("kept/board.txt", format_text(*state, form, "done/a.hexlog"));
    assert_json(*state, join(*state, "club", ""), "foreign.0.place", "'.'");
    assert_contains(text_at(*state, join(*state, "club", "."), "for_copies"), "game = club/done/a.hexlog\n");
    assert_json(*state, join(*state, "club/done", ""), "foreign.0.place", "'done'");

    write_file("t3.bte", "");
    write_file("kept/board.txt", format_text(*state, form, "saves"));
    assert_contains(text_at(*state, join(*state, "t3.bte", "saves/t3.bte"), "for_copies"), "game = .\n");
    write_file("kept/board.txt", format_text(*state, form, "."));
    assert_json(*state, join(*state, "t3.bte", "saves/t3.bte"), "count", "0");
}

static void messages_give_the_name_and_the_lines_of_the_file_of_the_board(void **state)
{
    begin(*state);
    const char *file =
        "version = 1\n[0000000000000001]\ngame = gone.hexlog\ndecision = waived\nby = B\nwhy = W\n# Note\n"
        "[0000000000000002]\ngame = sample.hexlog\ndecision = waived\nby = B\nwhy = W\n";
    write_file("kept/board.txt", file);
    join(*state, "sample.hexlog", "");
    const char *warnings = run_hexlint(*state, "check sample.hexlog --rulings rulings.txt").err;
    assert_contains(warnings, "rulings.txt:8:1: warning: the ruling on 0000000000000002");
    assert_lacks(warnings, "0000000000000001");

    write_file("kept/board.txt", replaced(*state, file, "# Note", "Note"));
    const char *refused = call_job(*state, "rulings", GAME, KEPT);
    assert_contains(json_at(*state, refused, "errors.0.text"), "club.txt:7:1: error:");
    assert_lacks(refused, "kept/");
    assert_json(*state, refused, "for_board", "absent");
}

static void a_refused_ruling_gives_no_file(void **state)
{
    begin(*state);
    const char *const refused[] = {
        call_job(*state, "decide", GAME, KEPT, REASON, "decision", "upheld"),
        call_job(*state, "decide", GAME, KEPT, REASON, "fingerprint", "15360a"),
        call_job(*state, "decide", GAME, KEPT, "by", "Board", "why", " ", "fingerprint", "15360a", "decision",
                 "upheld"),
        call_job(*state, "decide", GAME, KEPT, REASON, "rule", "4.2", "decision", "upheld"),
        call_job(*state, "decide", GAME, KEPT, REASON, "rule", "5", "unit", "fg1", "turn", "2", "decision", "waived"),
        call_job(*state, "letter", "path", "sample.hexlog")};
    for (size_t i = 0; i < COUNT_OF(refused); i++) {
        assert_contains(json_at(*state, refused[i], "errors.0.text"), "hexlint: error: ");
        assert_json(*state, refused[i], "recorded", "absent");
    }
}

static void the_letter_is_that_of_the_command_line(void **state)
{
    static const char *const codes[] = {"en", "de"};
    begin(*state);
    decide(*state, "15360a", "upheld");
    write_file("r.txt", text_at(*state, join(*state, "sample.hexlog", ""), "for_board"));
    for (size_t i = 0; i < COUNT_OF(codes); i++) {
        const char *letter = call_job(*state, "letter", GAME, "fingerprint", "15360a", "fingerprint", "3f72b8",
                                      COMPLAINT, "lang", codes[i]);
        const char *call = format_text(
            *state,
            "letter 15360a 3f72b8 --rule 4.2 --unit fs1 --turn 2 sample.hexlog --rulings r.txt --force --lang %s",
            codes[i]);
        output_of(*state, 0, "%s -o letter.html", call);
        assert_contains(output_of(*state, 0, "%s -o letter.txt", call), text_at(*state, letter, "disclosure"));
        assert_string_equal(text_at(*state, letter, "html"), read_file(*state, "letter.html"));
        assert_string_equal(text_at(*state, letter, "text"), read_file(*state, "letter.txt"));
    }
}

static void a_letter_on_a_save_rests_on_the_kept_ones_before_it(void **state)
{
    write_three_saves(*state, "saves");
    assert_true(platform_create_folder("kept"));
    call_job(*state, "check", SAVE, "saves/t1.bte", "keep", "kept");
    const char *series =
        call_job(*state, "letter", SAVE, "saves/t1.bte", "path", "saves/t2.bte", "series", "yes", LEASH);
    assert_string_equal(
        text_at(*state, call_job(*state, "letter", SAVE, "saves/t2.bte", "keep", "kept", LEASH), "text"),
        text_at(*state, series, "text"));
    assert_contains(call_job(*state, "letter", SAVE, "saves/t2.bte", LEASH), "the record has no turn 1");
}

static void a_ruling_on_the_kept_saves_names_the_dropped_one(void **state)
{
    write_three_saves(*state, "saves");
    write_file("kept/recorded.txt", "");
    write_file("mail.bte", read_file(*state, "saves/t3.bte"));
    keep(*state, call_job(*state, "decide", SAVE, "saves", "series", "yes", "stands-for", "mail.bte", "rulings",
                          "rulings.txt", KEPT, REASON, LEASH, "decision", "dismissed"));
    const char *joined = call_job(*state, "rulings", "path", "mail.bte", "stand-in", "saves", KEPT);
    assert_contains(text_at(*state, joined, "for_board"), "game = mail.bte\n");
    assert_contains(text_at(*state, joined, "for_copies"), "game = saves\n");
}

static void a_complaint_is_chosen_from_lists_that_a_side_does_not_get(void **state)
{
    write_file("a.hexlog", BREACH);
    const char *lists = call_job(*state, "complaints", "path", "a.hexlog", "lang", "de");
    assert_json(*state, lists, "units.0.label", "'Hussars (c1)'");
    assert_json(*state, lists, "units.1.value", "'r1'");
    assert_json(*state, lists, "units.2", "absent");
    assert_json(*state, lists, "turns.0.label", "'Zug 3'");
    assert_json(*state, lists, "turns.1", "absent");
    assert_contains(json_at(*state, lists, "rules"), "4.2");

    const char *of_side = call_job(*state, "complaints", "path", "a.hexlog", "side", "Blue");
    assert_contains(of_side, "one side's view cannot answer a complaint");
    assert_json(*state, of_side, "units", "absent");
}

static void files_are_told_apart_by_what_they_hold(void **state)
{
    write_file("a.hexlog", BREACH);
    const char *digest = text_at(*state, call_job(*state, "digest", "file", "a.hexlog"), "digest");
    write_file("a.hexlog", BREACH_SETUP);
    assert_string_not_equal(text_at(*state, call_job(*state, "digest", "file", "a.hexlog"), "digest"), digest);
    write_file("a.hexlog", BREACH);
    assert_string_equal(text_at(*state, call_job(*state, "digest", "file", "a.hexlog"), "digest"), digest);
    assert_contains(call_job(*state, "digest", "file", "gone.hexlog"), "gone.hexlog: error: cannot read the file");

    write_file("r.txt", "\xEF\xBB\xBF# Ours\r\n\r\nVersion = 1\r\n [0123456789ABCDEF]\r\nnonsense\r\n");
    write_file("baseline.txt", "version = 1\n[a.hexlog]\n");
    const char *found = call_job(*state, "find-rulings", "file", "a.hexlog", "file", "baseline.txt", "file", "r.txt");
    assert_json(*state, found, "files.0", "'r.txt'");
    assert_json(*state, found, "files.1", "absent");
}

static void each_decision_says_what_it_does(void **state)
{
    const char *result = call_job(*state, "decisions");
    assert_json(*state, result, "decisions.0.meaning", "'Upheld: it was a breach'");
    assert_contains(json_at(*state, result, "decisions.0.effect"), "counts as a violation");
    assert_contains(json_at(*state, result, "decisions.3.effect"), "set aside");
}

static const struct CMUnitTest tests[] = {
    TEST(the_file_is_the_one_that_the_command_line_writes),
    TEST(the_file_of_the_board_loses_nothing_and_doubles_nothing),
    TEST(a_game_that_lies_elsewhere_is_named_as_the_board_has_it),
    TEST(a_folder_may_hold_the_file_or_be_the_series_of_a_save),
    TEST(messages_give_the_name_and_the_lines_of_the_file_of_the_board),
    TEST(a_refused_ruling_gives_no_file),
    TEST(the_letter_is_that_of_the_command_line),
    TEST(a_letter_on_a_save_rests_on_the_kept_ones_before_it),
    TEST(a_ruling_on_the_kept_saves_names_the_dropped_one),
    TEST(a_complaint_is_chosen_from_lists_that_a_side_does_not_get),
    TEST(files_are_told_apart_by_what_they_hold),
    TEST(each_decision_says_what_it_does),
};

const struct topic web_decide_topic = {"web_decide", tests, COUNT_OF(tests)};
