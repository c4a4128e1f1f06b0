/* The German words that hexlint prints are understood in options and in the dialect. */
#include "base/text/sentence.h"
#include "support/archive_files.h"
#include "support/save_files.h"

#include <ctype.h>
#include <string.h>

enum spelling { AS_PRINTED, IN_CAPITALS, WITHOUT_UMLAUTS, DECOMPOSED, SPELLINGS };

static const char *respelt(struct fixture *fixture, const char *text, enum spelling spelling)
{
    static const char *const letters[][SPELLINGS] = {{"ä", "Ä", "ae", "a\xCC\x88"}, {"ö", "Ö", "oe", "o\xCC\x88"},
                                                     {"ü", "Ü", "ue", "u\xCC\x88"}, {"Ö", "Ö", "Oe", "O\xCC\x88"},
                                                     {"Ü", "Ü", "Ue", "U\xCC\x88"}, {"ß", "SS", "ss", "ß"}};
    for (size_t i = 0; i < COUNT_OF(letters); i++) {
        if (strstr(text, letters[i][AS_PRINTED]))
            text = replaced(fixture, text, letters[i][AS_PRINTED], letters[i][spelling]);
    }
    struct buffer out = {0};
    for (; *text; text++)
        buffer_add_char(&out, (char)(spelling == IN_CAPITALS ? toupper((unsigned char)*text) : *text));
    return finish_text(fixture, &out);
}

static const char *converted_text(struct fixture *fixture, const char *text)
{
    output_of(fixture, 0, "convert --force --dialect german %s -o out.hexlog", write_file("t.txt", text));
    return read_file(fixture, "out.hexlog");
}

/* A line for each word of a kind, with "@" for the word, and what it must give. The first that fits is taken. */
static const struct use {
    const char *kind;
    const char *only;         /* English words, each between blanks; NULL for any */
    const char *line, *gives; /* NULL for words that name nothing in a record of the game hex */
} uses[] = {
    {"terrain", NULL, "@: 1,2", "terrain @ 1,2"},
    {"hexside", NULL, "@ zwischen 1,2 und 1,3", "hexside @ 1,2 1,3"},
    {"drawn", " road burning ", "@: 1,2", "@ 1,2"},
    {"drawn", " bridge ", "@ von 1,2 nach 1,3", "@ 1,2 1,3"},
    {"drawn", " attack ", "@: a auf 1,2", "melee \"a\" 1,2"},
    {"drawn"},
    {"arm", NULL, "Einheit a: X @ in 1,2", "unit a X @ at=1,2"},
    {"class", NULL, "Einheit a: X @ in 1,2", "infantry at=1,2 class=@"},
    {"kind", " scenario save mailed save VASSAL log VASSAL save VASSAL module Tiled map "},
    {"kind", NULL, "Einheit a: X Kavallerie in 1,2, @", "kind=@"},
    {"rank", NULL, "Einheit a: X Offizier in 1,2, @", "rank=@"},
    {"column", " hidden fixed ", "Einheit a: X Offizier in 1,2, @", "at=1,2 @"},
    {"column", " men guns ", "Einheit a: X Artillerie in 1,2, 5 @", "@=5"},
    {"column", " parent ", "Einheit a: X Plänkler in 1,2, @ 5", "@=5"},
    {"column", " facing ", "a steht in 1,2, @ N", "@=n"},
    {"column"},
    {"order", NULL, "a ist @", "order=@"},
    {"formation", NULL, "a bildet @", "formation=@"},
    {"direction", NULL, "a dreht nach @", "face \"a\" @"},
    {"phase", " combat "},
    {"phase", NULL, "X: @", "phase X @"},
    {"result", NULL, "a greift 1,2 an: @", "result=@"},
    {"verb", " enter attack outcome "},
    {"verb", " face ", "@: a nach N", "@ \"a\" n"},
    {"verb", " detach split ", "@: 2 (5 Mann) von a", "@ \"a\" 2 men=5"},
    {"verb", " loss ", "@: a 5 Mann", "@ \"a\" 5"},
    {"verb", " capture ", "@: a durch b", "@ \"a\" by=\"b\""},
    {"verb", " set ", "@: a geordnet", "@ \"a\" order=good"},
    {"verb", " rejoin eliminate exit hide reveal release ", "@: a", "@ \"a\""},
    {"verb", NULL, "@: a nach 1,2", "@ \"a\" 1,2"},
};

static const struct use *use_of(struct fixture *fixture, const char *kind, const char *english)
{
    for (size_t i = 0; i < COUNT_OF(uses); i++) {
        if (strcmp(uses[i].kind, kind) == 0 &&
            (!uses[i].only || strstr(uses[i].only, format_text(fixture, " %s ", english))))
            return &uses[i];
    }
    return NULL;
}

static const char *filled(struct fixture *fixture, const char *form, const char *word)
{
    return strchr(form, '@') ? replaced(fixture, form, "@", word) : form;
}

static void check_in_dialect(struct fixture *fixture, const struct use *use, const struct phrase *phrase)
{
    struct buffer lines = {0};
    for (enum spelling i = 0; i < SPELLINGS; i++)
        buffer_format(&lines, "%s\n", filled(fixture, use->line, respelt(fixture, phrase->translation, i)));
    const char *log = converted_text(fixture, finish_text(fixture, &lines));
    if (count_parts(log, format_text(fixture, "%s\n", filled(fixture, use->gives, phrase->english))) != SPELLINGS)
        FAIL("\"%s\" is not understood as %s:\n%s", phrase->translation, phrase->english, log);
}

static void the_dialect_understands_each_word_of_a_game(void **state)
{
    /* Those that the other tests try, and sentences and headings. A new kind must be put here or into `uses`. */
    static const char *const other_kinds[] = {
        "side", "verdict", "decision", "ruleset", "spelling", "time", "facing", "answer", "side and phase",
        "side and arm", "between verdicts", "wish", "difference", "letter", "trigger", "arc", "type", "plural", "step",
        "number", "doubt", "value", "place", "allowed", "counter", "faced", "grids", "mark", "names", "stagger",
        "tiled", "writing", "top", "citation", "field", "form", "edge", "facings",
        /* Of the games beside the hex game, which have no dialect */
        "book", "army", "half", "learning", "harm", "fate", "exposure", "morale", "ground", "aspect", "range", "load",
        "outcome", "task", "contact", "manner", "status", "deed", "leader", "quality", "line", "progress", "cause",
        "mode", "timing", "bearing", "deal", "state", "supply", "due", "hit", "sheet", NULL};
    const struct language *language = language_find("de");
    for (size_t i = 0; i < language->phrase_count; i++) {
        const struct phrase *phrase = &language->phrases[i];
        if (!*phrase->kind || text_index(other_kinds, phrase->kind) >= 0)
            continue;
        const struct use *use = use_of(*state, phrase->kind, phrase->english);
        if (!use)
            FAIL("no line of the dialect is tried for the kind \"%s\"", phrase->kind);
        if (use->line)
            check_in_dialect(*state, use, phrase);
    }
}

static void the_dialect_understands_what_reports_and_the_club_write(void **state)
{
    assert_string_equal(
        converted_text(*state, "Zug 2, 18.06.1815, 11:30 Uhr\nBewegungsphase (Franzosen)\nDoerfer: 1,1\nSTÄDTE 2,2\n"
                               "Gebaude in Hexfeld 3,3\nFluß zwischen 1,1 und 1,2\nDie Garde steht in 12,7\n"
                               "a zieht ueber 1,1 nach 2,2 \na weicht nach 3,3 zurueck\na verläßt die Karte\n"
                               "Einheit s: Verbuendete Schuetzen in 4,4\nViele Gruesse\nHans Sachs\n"),
        "hexlog 1\nturn 2 1815-06-18 11:30\nphase French movement\nterrain village 1,1\nterrain town 2,2\n"
        "terrain building 3,3\nhexside creek 1,1 1,2\nplace \"Garde\" 12,7\nmove \"a\" 1,1 2,2\nretreat \"a\" 3,3\n"
        "exit \"a\"\nunit s Allied skirmisher at=4,4\n");
}

static void an_unknown_word_never_passes_in_silence(void **state)
{
    static const char *const lines[] = {"Streuobstwiese: 6,5",
                                        "Streuobstwiese in 6,5",
                                        "b1 lagert in 3,3",
                                        "b1 ist zerstreut",
                                        "b1 steht nicht in 3,3",
                                        "b1 steht in 3,3, Front hinten",
                                        "Einheit x: Blau Füsiliere in 1,1",
                                        "Blau: Sturmphase",
                                        "Grün: Nahkampf",
                                        "Gruß\nGarde türmt",
                                        "Von: 2,2 nach 3,3"};
    write_file("s.hexlog", LAWFUL_GAME);
    output_of(*state, 0, "check --dialect german --setup s.hexlog %s", write_file("t.txt", "b1 steht in 3,3\n"));
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        struct run run =
            run_hexlint(*state, "check --dialect german --setup s.hexlog %s", write_file("t.txt", lines[i]));
        assert_in_range(run.status, 2, 3);
        assert_contains(run.status == 2 ? run.err : run.out, "t.txt:");
    }
}

/* The report on BREACH, with Blue renamed. */
static const char *report_as(struct fixture *fixture, const char *side, const char *typed)
{
    write_file("s.hexlog", replaced(fixture, replaced(fixture, BREACH_SETUP, "Red", "Other"), "Blue", side));
    write_file("t.txt", format_text(fixture, "Zug 3 10:30\n%s Nahkampf\nc1 greift 9,4 an\n", typed));
    return output_of(fixture, 1,
                     "check --format json --dialect german --setup s.hexlog --side %s --players %s=Anna t.txt", typed,
                     typed);
}

static void each_side_is_understood_everywhere(void **state)
{
    const struct language *language = language_find("de");
    const struct phrase *phrase = NULL;
    size_t count = 0;
    for (; (phrase = language_phrase_at(language, "side", count)); count++) {
        const char *json = report_as(*state, phrase->english, respelt(*state, phrase->translation, count % SPELLINGS));
        assert_string_equal(json_text_at(*state, json, "games.0.findings.0.side"), phrase->english);
        assert_json(*state, json, "games.0.findings.0.player", "'Anna'");
    }
    assert_true(count > 1);
    assert_json(*state, report_as(*state, "Franzosen", "Franzosen"), "games.0.findings.0.side", "'Franzosen'");
}

static void a_sides_own_name_wins_and_a_vague_one_is_refused(void **state)
{
    write_file("g.hexlog", replaced(*state, BREACH, "Red", "Blau"));
    assert_contains(output_of(*state, 0, "check --side Blau g.hexlog"), "side Blau,");
    write_file("g.hexlog", replaced(*state, replaced(*state, BREACH, "Red", "Allies"), "Blue", "Allied"));
    assert_contains(refusal_of(*state, "show --side Alliierte g.hexlog"), "unknown side");
}

static void a_side_sees_the_same_under_its_german_name(void **state)
{
    static const char *const calls[][3] = {
        {"check --ahead samples/tiller/my-turn.bte", "French", "Franzosen"},
        {"inspect samples/tiller/my-turn.bte", "Allied", "alliierte"},
        {"show --mapping samples/vassal/mill-mapping.xml samples/vassal/mail-1.vlog", "Red", "Rot"},
        {"inspect --mapping samples/vassal/mill-mapping.xml samples/vassal/mail-1.vlog", "Blue", "BLAU"},
    };
    assert_int_equal(run_shell(*state, format_text(*state, "cp -R '%s' .", source_path(*state, "samples"))).status, 0);
    for (size_t i = 0; i < COUNT_OF(calls); i++) {
        struct run english = run_hexlint(*state, "%s --side %s", calls[i][0], calls[i][1]);
        assert_in_range(english.status, 0, 1);
        assert_string_equal(output_of(*state, english.status, "%s --side %s", calls[i][0], calls[i][2]), english.out);
    }
}

static void each_ruling_is_understood_and_stored_in_english(void **state)
{
    const char *json = output_of(*state, 1, "check --format json %s", write_file("g.hexlog", BREACH));
    const char *call = format_text(*state, "decide --rulings r.txt --by A --why B %s",
                                   json_text_at(*state, json, "games.0.findings.0.fingerprint"));
    const struct language *language = language_find("de");
    const struct phrase *phrase = NULL;
    for (size_t i = 0; (phrase = language_phrase_at(language, "decision", i)); i++) {
        for (enum spelling j = 0; j < SPELLINGS; j++)
            output_of(*state, 0, "%s %s g.hexlog", call, respelt(*state, phrase->translation, j));
        assert_int_equal(
            count_parts(read_file(*state, "r.txt"), format_text(*state, "decision = %s\n", phrase->english)),
            SPELLINGS);
    }
    assert_contains(refusal_of(*state, "%s bestatigt g.hexlog", call), "did you mean \"bestätigt\"");
    const char *rulings = read_file(*state, "r.txt");
    write_file("r.txt", replaced(*state, rulings, "waived", "Erlassen"));
    output_of(*state, 0, "check --rulings r.txt g.hexlog");
    write_file("r.txt", replaced(*state, rulings, "waived", "bestaetigt"));
    output_of(*state, 1, "check --rulings r.txt g.hexlog");
}

static void each_verdict_is_a_failing_level(void **state)
{
    static const char *const levels[] = {"violation", "review", "unknown"};
    write_file("review.hexlog", BREACH "unmatched \"?\"\n");
    write_file("unknown.hexlog", replaced(*state, BREACH, "terrain forest 9,4", "unknown terrain"));
    const struct language *language = language_find("de");
    for (size_t i = 0; i < COUNT_OF(levels) * SPELLINGS; i++) {
        const char *english = levels[i / SPELLINGS];
        const char *typed = respelt(*state, language_word(language, "verdict", english), i % SPELLINGS);
        const char *form =
            "for game in review unknown; do hexlint check --fail-on '@' $game.hexlog >out; echo $?; done";
        assert_string_equal(run_shell(*state, filled(*state, form, typed)).out,
                            run_shell(*state, filled(*state, form, english)).out);
    }
    output_of(*state, 1, "check --fail-on zu-pruefen review.hexlog");
    output_of(*state, 3, "check --fail-on Verstoesse review.hexlog");
}

static void rule_sets_settings_and_times_are_understood(void **state)
{
    write_file("g.hexlog", BREACH);
    assert_json(*state, output_of(*state, 1, "check --format json --ruleset fortgeschrittene g.hexlog"),
                "games.0.ruleset", "'advanced'");
    assert_contains(output_of(*state, 0, "rules --set skirmishers_have_zone=NEIN"), "skirmishers_have_zone = no");
    assert_contains(run_shell(*state, "hexlint rules --set 'night_from=21:05 Uhr'").out, "night_from = 21:05 ");
    assert_string_equal(run_shell(*state, "hexlint show --at '10:30 Uhr' g.hexlog").out,
                        output_of(*state, 0, "show --at 10:30 g.hexlog"));
    write_file("hexlint.conf", "umpire = ja\nruleset = Historisch\n");
    assert_contains(output_of(*state, 1, "check g.hexlog"), "for the umpire");
}

static void the_questions_take_german_answers_in_any_language(void **state)
{
    static const char *const cases[][2] = {{"ALLIIERTE\nFortgeschrittene\n\n", "as Allied, by the rule set advanced"},
                                           {"Neu\nschiedsrichter\n\n\n", "as umpire, by the rule set historical"}};
    struct fixture *fixture = *state;
    write_heath(fixture);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const char *save = format_text(fixture, "t%zu.bte", i);
        write_position(fixture, save, FRENCH_TURN_1, FOOT("500", "2 2") JAEGERS("400", "3 2"));
        const char *home = format_text(fixture, "XDG_CONFIG_HOME=%s/home BROWSER=/bin/true", fixture->folder);
        assert_contains(run_with_input(fixture, home, cases[i][0], format_text(fixture, "open %s", save)).out,
                        cases[i][1]);
    }
}

static const struct CMUnitTest tests[] = {
    TEST(the_dialect_understands_each_word_of_a_game),
    TEST(the_dialect_understands_what_reports_and_the_club_write),
    TEST(an_unknown_word_never_passes_in_silence),
    TEST(each_side_is_understood_everywhere),
    TEST(a_sides_own_name_wins_and_a_vague_one_is_refused),
    TEST(a_side_sees_the_same_under_its_german_name),
    TEST(each_ruling_is_understood_and_stored_in_english),
    TEST(each_verdict_is_a_failing_level),
    TEST(rule_sets_settings_and_times_are_understood),
    TEST(the_questions_take_german_answers_in_any_language),
};

const struct topic typed_german_topic = {"typed-german", tests, COUNT_OF(tests)};
