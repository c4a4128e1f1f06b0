/* Whatever names a file, and however, nothing is read from outside the game's folders. */
#include "support/archive_files.h"
#include "support/save_files.h"
#include "support/tiller_files.h"
#include "support/vassal_files.h"

#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

static const char refusal[] = "lies outside the folders";

/* One way in which a file names another. */
struct door {
    const char *target;
    const char *file, *text; /* the naming file; its text has the target's name */
    const char *command;     /* takes the naming file last */
};

static void write_targets(struct fixture *fixture, const char *folder)
{
    assert_int_equal(mkdir(folder, S_IRWXU) | chdir(folder), 0);
    write_tiller_files();
    write_heath(fixture);
    write_position(fixture, "Heath.scn", FRENCH_TURN_1, FOOT("500", "3 3"));
    write_position(fixture, "one.btl", ALLIED_TURN_1, FOOT("500", "4 3"));
    write_ford();
    write_vassal_log(fixture, "a.vlog",
                     add_command(fixture, (struct made_unit){"1", "First", "Blue", "infantry", "B2", 4, 1}), "");
    write_file("setup.hexlog", LOG_START);
    write_file("cup.xml", "<ruleset version='1' name='cup' extends='beginner'/>");
    write_file("words.xml", "<dialect version='1' name='words' extends='german'/>");
    write_file("moves.txt", "Runde 1\n");
    write_file("ground.tsx", "<tileset name='t'><tile id='0' type='clear'/></tileset>");
    assert_int_equal(chdir(".."), 0);
}

static struct run knock(struct fixture *fixture, const struct door *door, const char *name)
{
    const char *path = format_text(fixture, "mail/%s", door->file);
    return run_hexlint(fixture, "%s %s", door->command,
                       write_file(path, replaced(fixture, door->text, door->target, name)));
}

static void try_door(struct fixture *fixture, const struct door *door)
{
    const char *target = door->target;
    const char *way_out = format_text(fixture, "../mail-private/%s", target);
    const char *link = format_text(fixture, "link-%s", target);
    (void)remove(format_text(fixture, "mail/%s", link));
    assert_int_equal(symlink(way_out, format_text(fixture, "mail/%s", link)), 0);
    const char *names[] = {way_out, format_text(fixture, "..\\mail-private\\%s", target), link,
                           format_text(fixture, "door/%s", target),
                           format_text(fixture, "%s/mail-private/%s", fixture->folder, target)};
    struct run inside = knock(fixture, door, target);
    if (inside.status == 2)
        FAIL("%s cannot even name %s beside it: %s", door->file, target, inside.err);
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        struct run run = knock(fixture, door, names[i]);
        assert_int_equal(run.status, 2);
        assert_contains(run.err, refusal);
    }
}

/* The second folder's name starts with the first's, which must not be enough. */
static void write_both_folders(struct fixture *fixture)
{
    write_targets(fixture, "mail");
    write_targets(fixture, "mail-private");
    assert_int_equal(symlink("../mail-private", "mail/door"), 0);
}

static void no_name_leads_outside(void **state)
{
    const struct door doors[] = {
        {"setup.hexlog", "g.hexlog", "hexlog 1\nscenario setup.hexlog\n", "check"},
        {"a.vlog", "g.hexlog", "hexlog 1\nscenario a.vlog\n", "check --mapping mail/ford.xml"},
        {"one.btl", "g.hexlog", "hexlog 1\nscenario Heath.scn\nsave one.btl\n", "check"},
        {"cup.xml", "g.hexlog", LOG_START "ruleset cup.xml\n", "check"},
        {"moves.txt", "g.hexlog", LOG_START "transcript german moves.txt\n", "check"},
        {"words.xml", "g.hexlog", LOG_START "transcript words.xml moves.txt\n", "check"},
        {"Ford.map", "g.scn", tiller_scenario, "show"},
        {"Ford.oob", "g.scn", tiller_scenario, "show"},
        {"Ford.pdt", "g.scn", tiller_scenario, "show"},
        {"ground.tsx", "g.tmx",
         "<map version='1.10' orientation='hexagonal' staggeraxis='x' staggerindex='odd' width='1' height='1' "
         "tilewidth='64' tileheight='56'>"
         "<tileset firstgid='1' source='ground.tsx'/>"
         "<layer name='Ground' width='1' height='1'><data encoding='csv'>1</data></layer></map>",
         "show"},
        {"ford.xml", "m.xml", "<mapping version='1' module='Ford' extends='ford.xml'/>", "show mail/a.vlog --mapping"},
        {"setup.hexlog", "m.xml", replaced(*state, ford_mapping, "<side ", "<ground file='setup.hexlog'/><side "),
         "show mail/a.vlog --mapping"},
    };
    write_both_folders(*state);
    for (size_t i = 0; i < COUNT_OF(doors); i++)
        try_door(*state, &doors[i]);
}

static void the_game_folder_is_inside(void **state)
{
    write_both_folders(*state);
    write_file("mail/g.scn", replaced(*state, tiller_scenario, "Ford.map", "../mail-private/Ford.map"));
    assert_contains(output_of(*state, 0, "show --game-dir mail-private mail/g.scn"), "Valley Dragoons");
}

static void a_named_file_names_nothing_outside(void **state)
{
    const struct door doors[] = {
        {"cup.xml", "own.xml", "<ruleset version='1' name='own' extends='cup.xml'/>",
         "check --exclude own.xml mail/rules.hexlog"},
        {"words.xml", "own.xml", "<dialect version='1' name='own' extends='words.xml'/>",
         "check --exclude own.xml mail/text.hexlog"},
        {"Ford.map", "window.map", "0\nFord.map\n0 0 8 6\n", "check --exclude window.map mail/window.scn"},
    };
    write_both_folders(*state);
    write_file("mail/rules.hexlog", LOG_START "ruleset own.xml\n");
    write_file("mail/text.hexlog", LOG_START "transcript own.xml moves.txt\n");
    write_file("mail/window.scn", replaced(*state, tiller_scenario, "Ford.map", "window.map"));
    for (size_t i = 0; i < COUNT_OF(doors); i++)
        try_door(*state, &doors[i]);
}

static void files_that_are_found_unnamed_are_no_links_to_outside(void **state)
{
    write_both_folders(*state);
    assert_lacks(output_of(*state, 0, "inspect --module mail/ford.vmod mail/a.vlog"), refusal);
    put_text_in_zip("mail-private/more.vmdx", "buildFile.xml", "<VASSAL.build.module.ModuleExtension module='Ford'/>");
    assert_int_equal(
        mkdir("mail/ford_ext", S_IRWXU) | symlink("../../mail-private/more.vmdx", "mail/ford_ext/more.vmdx"), 0);
    assert_contains(refusal_of(*state, "inspect --module mail/ford.vmod mail/a.vlog"), refusal);

    assert_int_equal(remove("mail/ford_ext/more.vmdx"), 0);
    output_of(*state, 0, "show --mapping mail/ford.xml mail/a.vlog");
    assert_int_equal(remove("mail/ford.vmod") | symlink("../mail-private/ford.vmod", "mail/ford.vmod"), 0);
    assert_contains(refusal_of(*state, "show --mapping mail/ford.xml mail/a.vlog"), "none that fits lies beside it");
}

static void the_name_of_a_zip_entry_gives_it_no_other_place(void **state)
{
    write_both_folders(*state);
    const char *entries[] = {"../../mail-private/g.hexlog", "..\\..\\mail-private\\g.hexlog",
                             format_text(*state, "%s/mail-private/g.hexlog", ((struct fixture *)*state)->folder)};
    write_file("mail-private/secret.hexlog", LOG_START);
    for (size_t i = 0; i < COUNT_OF(entries); i++) {
        const char *archive = format_text(*state, "mail/%zu.zip", i);
        zip_up(archive, entries[i], "hexlog 1\nscenario secret.hexlog\n");
        zip_up(archive, "other.hexlog", LOG_START);
        assert_contains(refusal_of(*state, "check %s", archive), "cannot find the scenario \"secret.hexlog\"");
    }
    assert_false(file_exists("mail-private/g.hexlog"));
}

static const struct CMUnitTest tests[] = {
    TEST(no_name_leads_outside),
    TEST(the_game_folder_is_inside),
    TEST(a_named_file_names_nothing_outside),
    TEST(files_that_are_found_unnamed_are_no_links_to_outside),
    TEST(the_name_of_a_zip_entry_gives_it_no_other_place),
};

const struct topic confinement_topic = {"confinement", tests, COUNT_OF(tests)};
