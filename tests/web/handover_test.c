#include "base/io/locate.h"
#include "web/web_call.h"

#include <unistd.h>

#define AT(result, path) json_at(*state, result, path)

/* Copies a sample to `path`, or with NULL to its bare name. */
static const char *drop(struct fixture *fixture, const char *sample, const char *path)
{
    struct buffer bytes = {0};
    struct message problem = {0};
    assert_true(files_read_all(fixture->files, source_path(fixture, format_text(fixture, "samples/%s", sample)), &bytes,
                               &problem));
    path = write_bytes(path ? path : path_name(sample), buffer_text(&bytes), bytes.length);
    buffer_free(&bytes);
    return path;
}

static void drop_game_folder(struct fixture *fixture)
{
    static const char *const files[] = {"Maps/Orchard.map",      "OOBs/Orchard.oob", "Data/Orchard.pdt",
                                        "Scenarios/Orchard.scn", "Saves/mail-1.bte", "Saves/mail-2.bte"};
    for (size_t i = 0; i < COUNT_OF(files); i++)
        drop(fixture, format_text(fixture, "tiller/%s", files[i]), format_text(fixture, "Game/%s", files[i]));
}

static void a_folder_of_saves_may_be_one_game_but_beside_a_save_it_is_the_games(void **state)
{
    drop_game_folder(*state);
    const char *result = call_job(*state, "sort");
    assert_string_equal(AT(result, "form"), "'either'");
    assert_string_equal(AT(result, "games.0"), "'Game'");
    assert_string_equal(AT(result, "series.2"), "'Game/Scenarios/Orchard.scn'");
    assert_string_equal(AT(result, "own_folder"), "'Game'");

    drop(*state, "tiller/my-turn.bte", NULL);
    drop(*state, "club-rules.xml", NULL);
    result = call_job(*state, "sort");
    assert_string_equal(AT(result, "form"), "'game'");
    assert_string_equal(AT(result, "games.0"), "'my-turn.bte'");
    assert_string_equal(AT(result, "game_folder"), "'Game'");
    assert_string_equal(AT(result, "rulesets.0"), "'club-rules.xml'");

    drop(*state, "tiller/Saves/mail-1.bte", NULL);
    assert_string_equal(AT(call_job(*state, "sort"), "form"), "'series'");
    drop(*state, "millbrook.hexlog", NULL);
    assert_string_equal(AT(call_job(*state, "sort"), "form"), "'archive'");
}

static void a_file_that_another_names_is_no_game_of_its_own(void **state)
{
    drop(*state, "millbrook.hexlog", "a.hexlog");
    write_file("dispute.hexlog", "hexlog 1\nscenario a.hexlog\n");
    const char *result = call_job(*state, "sort");
    assert_string_equal(AT(result, "form"), "'game'");
    assert_string_equal(AT(result, "games.0"), "'dispute.hexlog'");

    write_file("list/hexlint.conf", "dialect = club.xml\nsetup = a.hexlog\n");
    drop(*state, "dialects/club.xml", "list/club.xml");
    drop(*state, "dialects/aufstellung.hexlog", "list/a.hexlog");
    drop(*state, "dialects/zuege.txt", "list/zuege.txt");
    assert_int_equal(chdir("list"), 0);
    result = call_job(*state, "sort");
    assert_string_equal(AT(result, "form"), "'game'");
    assert_string_equal(AT(result, "games.0"), "'zuege.txt'");
}

static void only_a_position_that_stands_alone_is_taken_for_the_editors(void **state)
{
    static const char play[] = "# The play in question follows.\nturn 1\n";
    write_file("a.hexlog", format_text(*state, "hexlog 1\nmap 3 3\n%s", play));
    assert_string_equal(AT(call_job(*state, "sort"), "is_position"), "true");
    write_file("a.hexlog", "hexlog 1\nmap 3 3\nturn 1\n");
    assert_string_equal(AT(call_job(*state, "sort"), "is_position"), "false");
    drop(*state, "millbrook.hexlog", NULL);
    write_file("a.hexlog", format_text(*state, "hexlog 1\nscenario millbrook.hexlog\n%s", play));
    const char *result = call_job(*state, "sort");
    assert_string_equal(AT(result, "form"), "'game'");
    assert_string_equal(AT(result, "is_position"), "false");
}

static void a_vassal_game_is_asked_for_module_mapping_and_side(void **state)
{
    drop(*state, "vassal/mill.vmod", "later/mill.vmod");
    assert_int_equal(chdir("later"), 0);
    const char *result = call_job(*state, "sort");
    assert_string_equal(AT(result, "form"), "'none'");
    assert_string_equal(AT(result, "modules.0"), "'mill.vmod'");
    assert_int_equal(chdir(".."), 0);

    const char *log = drop(*state, "vassal/mail-1.vlog", NULL);
    assert_string_equal(AT(call_job(*state, "needs", "path", log), "lacks.0.lacks"), "'module'");
    result = call_job(*state, "needs", "path", log, "module", "later/mill.vmod");
    assert_string_equal(AT(result, "lacks"), "[]");
    assert_contains(AT(result, "unmapped_module"), "Mill");
    assert_string_equal(AT(result, "lacks_ruleset"), "true");
    const char *mapping = drop(*state, "vassal/mill-mapping.xml", NULL);
    result = call_job(*state, "needs", "path", log, "module", "later/mill.vmod", "mapping", mapping);
    assert_string_equal(AT(result, "lacks.0.lacking"), "'forced-marches.xml'");
    drop(*state, "vassal/forced-marches.xml", NULL);
    result = call_job(*state, "needs", "path", log, "module", "later/mill.vmod", "mapping", mapping);
    assert_string_equal(AT(result, "lacks_ruleset"), "false");
    assert_string_equal(AT(result, "unmapped_module"), "null");
    assert_string_equal(AT(result, "lacks_side"), "true");
    assert_string_equal(AT(result, "sides.1.name"), "'Red'");
}

static void only_what_is_lacking_is_asked_for(void **state)
{
    const char *save = drop(*state, "tiller/my-turn.bte", NULL);
    const char *result = call_job(*state, "needs", "path", save, "lang", "de");
    assert_string_equal(AT(result, "lacks.0.lacks"), "'game-dir'");
    assert_string_equal(AT(result, "lacks.0.lacking"), "'Orchard.map'");
    assert_string_equal(AT(result, "sides.0.name"), "'French'");
    assert_string_not_equal(AT(result, "sides.0.title"), "'French'");

    drop_game_folder(*state);
    result = call_job(*state, "needs", "path", save, "game-dir", "Game", "rulesets", "yes");
    assert_string_equal(AT(result, "lacks"), "[]");
    assert_string_equal(AT(result, "lacks_side"), "true");
    assert_string_equal(AT(result, "lacks_ruleset"), "true");
    assert_string_equal(AT(result, "lacks_night"), "false");
    assert_contains(result, "\"historical\"");
    assert_lacks(result, "flank");
    assert_lacks(result, "Hussards");

    assert_int_equal(unlink("Game/Data/Orchard.pdt"), 0);
    write_file("hexlint.conf", "side = French\nruleset = advanced\ngame-dir = Game\n");
    result = call_job(*state, "needs", "path", save);
    assert_string_equal(AT(result, "lacks_side"), "false");
    assert_string_equal(AT(result, "lacks_ruleset"), "false");
    assert_string_equal(AT(result, "lacks_night"), "true");
}

static void a_log_is_asked_for_its_side_and_an_archive_if_any_game_is(void **state)
{
    const char *result = call_job(*state, "needs", "path", drop(*state, "millbrook.hexlog", "cup/z.hexlog"));
    assert_string_equal(AT(result, "lacks_side"), "true");
    assert_string_equal(AT(result, "lacks_ruleset"), "false");
    assert_string_equal(AT(result, "sides.1.name"), "'Allied'");

    write_file("cup/a.hexlog", "hexlog 1\ngame flank\n");
    assert_string_equal(AT(call_job(*state, "needs", "path", "cup/a.hexlog"), "lacks_side"), "false");
    assert_string_equal(AT(call_job(*state, "needs", "path", "cup"), "lacks_side"), "true");
    assert_string_equal(AT(call_job(*state, "needs", "path", "cup", "umpire", "yes"), "lacks_side"), "false");
}

#define SEEN(game, side, name, turn)                                                                                   \
    "seen-game", game, "seen-side", side, "seen-name", name, "seen-scenario", scenario, "seen-turn", turn,             \
        "seen-to-move", "0"

static void a_save_is_taken_for_an_earlier_game_only_if_nothing_else_fits(void **state)
{
    static const char scenario[] = "The orchard (made-up) Orchard.map Orchard.oob";
    const char *save = drop(*state, "tiller/Saves/mail-2.bte", "t2.bte");
    const char *result = call_job(*state, "recall", "path", save, SEEN("a", "French", "t2.bte", "1"));
    assert_string_equal(AT(result, "seen.0.turn"), "2");
    assert_string_equal(AT(result, "known"), "'a'");

    result = call_job(*state, "recall", "path", save, SEEN("a", "French", "t1.bte", "1"));
    assert_string_equal(AT(result, "known"), "null");
    assert_string_equal(AT(result, "is_likely"), "true");

    const char *const unsure[] = {
        call_job(*state, "recall", "path", save, SEEN("a", "French", "t2.bte", "3")),
        call_job(*state, "recall", "path", save, SEEN("a", "French", "t2.bte", "0")),
        call_job(*state, "recall", "path", save, SEEN("b", "Allied", "t2.bte", "1"),
                 SEEN("a", "French", "t2.bte", "1")),
        call_job(*state, "recall", "path", save, SEEN("b", "French", "t2.bte", "1"),
                 SEEN("a", "French", "t2.bte", "1")),
    };
    for (size_t i = 0; i < COUNT_OF(unsure); i++) {
        assert_string_equal(AT(unsure[i], "known"), "null");
        assert_string_equal(AT(unsure[i], "related.0"), "'a'");
    }
    assert_string_equal(AT(unsure[3], "related.1"), "'b'");
    assert_contains(AT(call_job(*state, "recall", "path", save, "seen-game", "a"), "errors.0.text"), "damaged");
}

static void kept_saves_let_the_next_be_judged_against_them(void **state)
{
    drop_game_folder(*state);
    const char *save = drop(*state, "tiller/Saves/mail-3.bte", NULL);
    const char *kept = call_job(*state, "keep-saves", "path", "Game/Saves/mail-2.bte", "keep", "kept", "umpire", "yes");
    assert_string_equal(AT(kept, "errors"), "[]");
    const char *result = call_job(*state, "check", "path", save, "keep", "kept", "game-dir", "Game", "umpire", "yes",
                                  "file", "Game/Saves/mail-1.bte", "file", "Game/Maps/Orchard.map");
    assert_contains(result, "wagon-blocks-retreat");
    assert_string_equal(AT(result, "read.0"), "'Game/Maps/Orchard.map'");
}

static void an_encrypted_save_is_refused_before_any_question(void **state)
{
    const char *result = call_job(*state, "recall", "path", write_file("t.bte", "PEM Header\n0\nq8$k\nzz#1\n"));
    assert_string_equal(AT(result, "errors.0.file"), "'t.bte'");
    assert_string_equal(AT(result, "errors.0.lacks"), "'plain-save'");
}

static void files_are_packed_into_one(void **state)
{
    write_file("games/a.html", "Ligny");
    assert_string_equal(AT(call_job(*state, "pack", "path", "games/a.html", "output", "all.zip"), "errors"), "[]");
    assert_int_equal(files_kind(((struct fixture *)*state)->files, "all.zip/games/a.html"), FILE_REGULAR);
    assert_contains(AT(call_job(*state, "pack", "path", "b.html", "output", "b.zip"), "errors.0.text"),
                    "could not be made");
}

static const struct CMUnitTest tests[] = {
    TEST(a_folder_of_saves_may_be_one_game_but_beside_a_save_it_is_the_games),
    TEST(a_file_that_another_names_is_no_game_of_its_own),
    TEST(only_a_position_that_stands_alone_is_taken_for_the_editors),
    TEST(a_vassal_game_is_asked_for_module_mapping_and_side),
    TEST(only_what_is_lacking_is_asked_for),
    TEST(a_log_is_asked_for_its_side_and_an_archive_if_any_game_is),
    TEST(a_save_is_taken_for_an_earlier_game_only_if_nothing_else_fits),
    TEST(kept_saves_let_the_next_be_judged_against_them),
    TEST(an_encrypted_save_is_refused_before_any_question),
    TEST(files_are_packed_into_one),
};

const struct topic web_handover_topic = {"web_handover", tests, COUNT_OF(tests)};
