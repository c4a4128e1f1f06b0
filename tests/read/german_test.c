/* What the readers have to say of a file comes in German, down to the parts of each sentence. */
#include "support/program.h"
#include "support/vassal_files.h"

static void assert_german(struct fixture *fixture, const char *text, const char *part)
{
    static const char *const english[] = {"the", "a",  "is",  "it",   "its",      "no",      "not",  "of",
                                          "and", "or", "has", "this", "expected", "unknown", "file", NULL};
    assert_contains(text, part);
    char *rest = arena_text(&fixture->arena, text);
    for (const char *word; (word = text_cut_word(&rest, " ,;:\n"));) {
        if (text_index(english, word) >= 0)
            FAIL("the English \"%s\" stands in: %s", word, text);
    }
}

static const char *errors_of(struct fixture *fixture, const char *arguments)
{
    struct run run = run_hexlint(fixture, "check --lang de %s", arguments);
    assert_int_equal(run.status, 2);
    return run.err;
}

#define TILED(content)                                                                                                 \
    "<map orientation='hexagonal' staggeraxis='x' staggerindex='odd' tilewidth='8' tileheight='8' width='1' "          \
    "height='1'>" content "</map>"
#define CLOCK "1\nTitle\n1815 6 18 10 0 0 0 1 9\n"

static void damaged_files_are_refused_in_german(void **state)
{
    static const struct {
        const char *path, *text, *said;
    } cases[] = {
        {"a.hexlog", "hexlog 1\nmap 5 x\n", "erwartet wird eine ganze Zahl bis zu einer Million, nicht „x“"},
        {"a.hexlog", "hexlog 1\nmpa 5 5\n", "die Anweisung „mpa“ ist unbekannt; meinten Sie „map“?"},
        {"a.hexlog", "hexlog 1\nmap 5 5 top=zzzzzzzz\n", "erwartet wird flat oder pointy"},
        {"a.hexlog", "hexlog 1\nscenario ../b.scn\n", "das Szenario „../b.scn“ fehlt oder liegt außerhalb"},
        {"a.hexlog", "hexlog 1\nsave b.bte\n", "(--game-dir nennt den Ordner des Spiels)"},
        {"a.hexlog", "hexlog 1\ntranscript zzzzzzzz b.txt\n", "der Dialekt „zzzzzzzz“ ist unbekannt"},
        {"a.hexlog", "\x1F\x8B\x08", "die Datei lässt sich nicht lesen: ihre gzip-Daten sind abgeschnitten"},
        {"a.vlog", "PK\3\4", "das ZIP-Archiv lässt sich nicht lesen: es ist abgeschnitten oder beschädigt"},
        {"a.xml", "<hexlog version='1'>Text</hexlog>", "Text gehört in ein Attribut"},
        {"a.csv", "Time,Event,Unit\n10.1,order,x\n", "„10.1“ ist eine Zahl und keine Uhrzeit"},
        {"a.scn", CLOCK, "das Szenario endet, bevor der Name der Karte erreicht ist"},
        {"a.scn", CLOCK "m.map\no.oob\np.pdt\n1 1.1 99\n",
         "die Angabe „Blickrichtung“ muss eine Zahl von 0 bis 63 sein"},
        {"a.tmx", TILED("<layer><data encoding='csv'>x</data></layer>"), "beschädigt: sie sind keine Liste von Zahlen"},
        {"a.tmx", TILED("<tileset firstgid='1' source='b.tsx'/>"), "der Kachelsatz „b.tsx“ wurde nicht gefunden"},
        {"a.tmx", TILED("<tileset firstgid='1'/><layer><data encoding='csv'>1</data></layer>"),
         "und sie hat keine Klasse"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_german(*state, errors_of(*state, write_file(cases[i].path, cases[i].text)), cases[i].said);
    assert_german(*state, errors_of(*state, "b.hexlog"), "die Datei lässt sich nicht öffnen: Es gibt sie nicht");
}

static void a_mapping_and_a_module_that_do_not_fit_are_refused_in_german(void **state)
{
    write_ford();
    write_vassal_log(*state, "1.vlog", "Other MapBoardPicker\tb\t0\t0" AND "+/1/piece;;;;x/Other Map;0;0;1", "");
    assert_german(*state, errors_of(*state, FORD "--module ford.vmod 1.vlog"), "es hat keine Karte „Other Map“");
    write_vassal_log(*state, "1.vlog", "", "");
    write_file("ford.xml", "<mapping version='1'><turn piece='x' zzzzzzzz='x'/></mapping>");
    assert_german(*state, errors_of(*state, FORD "1.vlog"), "hier erlaubte Attribute");
}

static void the_mismatches_and_notes_of_a_vassal_game_are_german(void **state)
{
    struct made_unit unit = {"1", "Garde", "Blue", "Infantry", "A1", 4};
    write_ford();
    write_vassal_log(*state, "1.vlog", add_command(*state, unit),
                     format_text(*state, STEP "%s" UNDO("%s"), move_command(*state, "1", "A1", "A2"),
                                 move_command(*state, "1", "A2", "A1")));
    unit.hex = "B1";
    unit.strength = 3;
    write_vassal_log(*state, "2.vlog", add_command(*state, unit), "");
    const char *report =
        run_hexlint(*state, "check --lang de --format json --mapping ford.xml --series 1.vlog 2.vlog").out;
    assert_contains(report, "Garde (1) ist am Anfang dieser Datei anders als am Ende von 1.vlog: vorher in A1, jetzt "
                            "in B1; Stärke vorher 4, jetzt 3");
    assert_contains(report, "In 1.vlog wurde 1 Schritt zurückgenommen");
}

static const struct CMUnitTest tests[] = {
    TEST(damaged_files_are_refused_in_german),
    TEST(a_mapping_and_a_module_that_do_not_fit_are_refused_in_german),
    TEST(the_mismatches_and_notes_of_a_vassal_game_are_german),
};

const struct topic read_german_topic = {"read-german", tests, COUNT_OF(tests)};
