/* Free text, read by dialects. */
#include "read/dialect/dialect.h"
#include "record/log_writer.h"
#include "support/json_path.h"
#include "support/judging.h"
#include "support/program.h"

#include <string.h>

#define SETUP LOG_START "terrain chateau 5,5\nunit b1 Blue artillery at=3,5 guns=6 facing=e name=\"Big Guns\"\n"
#define FIRST_PHASE "Runde 1, 10:00\nBlue: Bewegung\n"
#define BREACH "b1 zieht über 4,5 nach 5,5\n"
#define GERMAN "--dialect german --setup s.hexlog t.txt"

static void write_game(const char *text)
{
    write_file("s.hexlog", SETUP);
    write_file("t.txt", text);
}

static const char *findings_in(struct fixture *fixture, const char *dialect, const char *text)
{
    write_file("t.txt", text);
    return findings_of(fixture, format_text(fixture, SETUP "transcript %s t.txt\n", dialect));
}

/* The elements begin on line 2. */
static const char *write_dialect(struct fixture *fixture, const char *attributes, const char *elements)
{
    return write_file("d.xml",
                      format_text(fixture, "<dialect version='1' name='d' %s>\n%s</dialect>", attributes, elements));
}

/* The log that the text becomes, without its header. */
static const char *translated(struct fixture *fixture, const char *attributes, const char *elements, const char *text)
{
    output_of(fixture, 0, "convert --dialect %s %s -o out.hexlog", write_dialect(fixture, attributes, elements),
              write_file("t.txt", text));
    return strchr(read_file(fixture, "out.hexlog"), '\n') + 1;
}

static void the_shipped_dialects_and_the_sample_hold_their_examples(void **state)
{
    const char *report =
        output_of(*state, 0, "verify german vassal %s", source_path(*state, "samples/dialects/club.xml"));
    assert_int_equal(count_parts(report, ": ok: a dialect"), 3);
}

static void the_samples_show_their_breach_at_the_line_of_the_text(void **state)
{
    const char *folder = source_path(*state, "samples/dialects");
    const char *german = output_of(
        *state, 1, "check --format short --dialect german --setup %s/aufstellung.hexlog %s/zuege.txt", folder, folder);
    assert_contains(german, "zuege.txt:8:1: violation: 4.1 ");
    assert_int_equal(count_parts(german, "\n"), 1);
    const char *vassal = output_of(*state, 1, "check --format short %s/chat.hexlog", folder);
    assert_contains(vassal, "chat.txt:7:1: violation: 5 ");
    assert_int_equal(count_parts(vassal, "\n"), 1);
}

static void a_log_goes_on_after_each_text(void **state)
{
    write_file("one.txt", FIRST_PHASE);
    write_file("two.txt", "Die Big Guns fahren nach 4,5\n");
    assert_string_equal(
        findings_of(*state, SETUP "transcript german one.txt\ntranscript german two.txt\nmove b1 5,5\n"),
        "violation 5 b1");
}

static void a_text_goes_on_in_the_phase_of_the_log(void **state)
{
    static const char *const cases[][2] = {{"movement", "violation 5 b1"}, {"turn", "review 5 b1"}};
    write_file("t.txt", "* Big Guns moves 3,5 -> 5,5 *\n");
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const char *log =
            format_text(*state, SETUP "turn 1 10:00\nphase Blue %s\ntranscript vassal t.txt\n", cases[i][0]);
        assert_string_equal(findings_of(*state, log), cases[i][1]);
    }
    write_file("s.hexlog", SETUP "turn 1 10:00\nphase Blue movement\n");
    write_file("t.txt", "Nahkampf\n");
    output_of(*state, 0, "convert " GERMAN " -o out.hexlog");
    assert_contains(read_file(*state, "out.hexlog"), "phase Blue melee\n");
}

static void a_text_may_name_its_scenario_or_have_a_setup_elsewhere(void **state)
{
    write_game("Szenario: s.hexlog\n" FIRST_PHASE BREACH);
    assert_contains(output_of(*state, 1, "check --dialect german t.txt"), "t.txt:4:1: violation: 5 ");
    write_file("club/map.hexlog", SETUP);
    write_file("club/s.hexlog", "hexlog 1\nruleset beginner\nscenario map.hexlog\n");
    write_file("mail/t.txt", FIRST_PHASE "b1 nach 4,5\n");
    assert_contains(output_of(*state, 0, "check --dialect german --setup club/s.hexlog mail/t.txt"), "\"beginner\"");
    assert_contains(refusal_of(*state, "check mail/t.txt"), "--dialect");
    assert_contains(refusal_of(*state, "check --setup s.hexlog t.txt"), "--setup goes with --dialect");
}

static void an_unmatched_line_anywhere_leaves_no_violation(void **state)
{
    assert_string_equal(findings_in(*state, "german", FIRST_PHASE BREACH), "violation 5 b1");
    assert_string_equal(findings_in(*state, "german", FIRST_PHASE "irgendwas\n" BREACH), "review 5 b1");
    assert_string_equal(findings_in(*state, "german", FIRST_PHASE BREACH "Runde 2, 10:15\nDas nehme ich zurück\n"),
                        "review 5 b1");
    write_game(FIRST_PHASE BREACH "doch nicht\n");
    for (int i = 0; i < 2; i++) {
        const char *path = i == 0 ? "out.hexlog" : "out.xml";
        output_of(*state, 0, "convert " GERMAN " -o %s", path);
        assert_string_equal(findings_of_file(*state, path), "review 5 b1");
    }
}

static void unmatched_lines_are_counted_and_listed(void **state)
{
    write_game(FIRST_PHASE "b1 nach 4,5\n");
    assert_contains(output_of(*state, 0, "check " GERMAN), "t.txt: clean in");
    write_game(FIRST_PHASE "b1 nach 4,5\neins\nzwei\n\ndrei\nvier\n");
    const char *report = output_of(*state, 3, "check " GERMAN);
    assert_contains(report, "t.txt: incomplete: 4 lines");
    assert_contains(report, "4 lines match no pattern");
    assert_contains(report, "t.txt:7: unmatched: drei");
    assert_lacks(report, "vier");
    assert_contains(output_of(*state, 3, "check --unmatched " GERMAN), "t.txt:8: unmatched: vier");
    assert_string_equal(json_at(*state, output_of(*state, 0, "show --format json " GERMAN), "unmatched_lines"), "4");
    assert_string_equal(json_at(*state, output_of(*state, 3, "check --format json " GERMAN), "games.0.unmatched_lines"),
                        "4");
}

static void one_side_is_not_shown_unmatched_lines(void **state)
{
    write_game(FIRST_PHASE "b1 nach 4,5\nHinterhalt im Wald\n");
    const char *report = output_of(*state, 3, "check --unmatched --side Red " GERMAN);
    assert_contains(report, "1 line matches no pattern");
    assert_lacks(report, "Hinterhalt");
    output_of(*state, 0, "convert --side Red " GERMAN " -o out.hexlog");
    assert_contains(read_file(*state, "out.hexlog"), "unmatched");
    assert_lacks(read_file(*state, "out.hexlog"), "Hinterhalt");
}

static void an_undone_line_is_not_judged(void **state)
{
    assert_string_equal(findings_in(*state, "german", FIRST_PHASE BREACH "Rückgängig: " BREACH), "clean");
    assert_string_equal(findings_in(*state, "german", FIRST_PHASE BREACH BREACH "Rückgängig: " BREACH),
                        "violation 5 b1");
    assert_string_equal(
        translated(*state, "", "<undo>no (?'line'.+)</undo><line><match>(?'u'\\w+)</match><say>exit {u}</say></line>",
                   "a\nb\na\nno a\nno a\nno a\na\n"),
        "exit b\nunmatched \"no a\"\nexit a\n");
}

static void errors_show_the_line_of_the_text(void **state)
{
    write_game(FIRST_PHASE "  b2 zieht nach 4,5\nb1 zieht nach 40,5\n");
    const char *errors = refusal_of(*state, "check " GERMAN);
    assert_contains(errors, "t.txt:3:3: error: unknown unit \"b2\"");
    assert_contains(errors, "b2 zieht nach 4,5\n");
    assert_contains(errors, "t.txt:4:1: error: ");
    write_game("Runde 1, 10:00\nNahkampf\n");
    assert_contains(refusal_of(*state, "check " GERMAN), "t.txt:2:1: error: this line does not say which side");
}

static void a_players_text_stays_one_value(void **state)
{
    assert_string_equal(translated(*state, "", "<line><match>out (?'u'.+)</match><say>exit {u}</say></line>",
                                   "out a estimated\nout a+b\nout a#b\nout @1,1\nout a\" \"b\n"),
                        "exit \"a estimated\"\nexit \"a+b\"\nexit \"a#b\"\nexit \"@1,1\"\nexit \"a\"\" \"\"b\"\n");
}

static void tables_lists_options_and_memory_fill_a_template(void **state)
{
    static const char elements[] =
        "<words name='way'><word means='ne'>up right, u.r.</word><word means='e'>right</word></words>"
        "<list name='all' join='+'><separator> &amp; </separator></list><remember group='who' start='x'/>"
        "<line><match>(?:(?'who'.+): )?(?'n'\\p{Nd}{1,2})(?: (?'f'{way}))?</match>"
        "<say>move {who|all} {n},1</say><say>[face {who|all} {f|way}]</say></line>";
    assert_string_equal(translated(*state, "", elements, "1\na & b: 2 UP\xC2\xA0 Right\n3 u.r.\n4 uxrx\n"),
                        "move x 1,1\nmove a+b 2,1\nface a+b ne\nmove a+b 3,1\nface a+b ne\nunmatched \"4 uxrx\"\n");
}

static void html_is_dropped_but_names_in_brackets_stay(void **state)
{
    assert_string_equal(
        translated(*state, "html='yes'", "",
                   "<!-- x --><Al> <font color=#d20001><B>&Auml;</B></font> &#x2192;&#33; &amp;lt; &no; a<b\n"),
        "unmatched \"<!-- x --><Al> Ä →! &lt; &no; a<b\"\n");
}

static void decomposed_letters_match_like_composed_ones(void **state)
{
    assert_string_equal(findings_in(*state, "german",
                                    FIRST_PHASE "b1 fa\xCC\x88hrt u\xCC\x88"
                                                "ber 4,5 nach 5,5\n"),
                        "violation 5 b1");
}

static void a_language_gives_words_and_spellings(void **state)
{
    static const char elements[] =
        "<words name='g'><translations kind='terrain' only='farm' before='terrain '/></words>"
        "<line><match>(?'g'{g}) fünf [ä]</match><say>{g|g} 5,5</say></line>";
    assert_string_equal(translated(*state, "language='de'", elements, "GEHOEFT fuenf ä\nWald fünf ä\nGehöft fünf ae\n"),
                        "terrain farm 5,5\nunmatched \"Wald fünf ä\"\nunmatched \"Gehöft fünf ae\"\n");
    assert_contains(refusal_of(*state, "verify %s", write_dialect(*state, "", elements)), "needs a \"language\"");
    assert_contains(refusal_of(*state, "verify %s", write_dialect(*state, "language='tlh'", "")), "unknown language");
    write_dialect(*state, "language='de'", replaced(*state, elements, "'farm'", "'lava'"));
    assert_contains(refusal_of(*state, "verify d.xml"), "no word of the kind \"terrain\" for \"lava\"");
    write_dialect(*state, "extends='german'", "<ignore>.*(?&lt;=für)</ignore>");
    output_of(*state, 0, "convert --force --dialect d.xml t.txt -o out.hexlog");
}

static void the_start_waits_for_the_first_play(void **state)
{
    assert_string_equal(translated(*state, "extends='german'", "<start>lacks fire\nlacks melee</start>",
                                   "Karte 3 x 3\nRunde 1, 10:00\nRunde 2, 10:15\n"),
                        "map 3 3\nlacks fire\nlacks melee\nturn 1 10:00\nturn 2 10:15\n");
}

/* The statements of a file, or else its first error. */
static const char *read_with_dialect(struct fixture *fixture, const char *path)
{
    struct errors errors = {.arena = &fixture->arena};
    struct read_context context =
        read_context_for(path, (struct input_options){.files = fixture->files, .games = fixture->games}, &errors);
    context.free_text.dialect =
        dialect_load_for_user(fixture->files, "d.xml", (struct position){path}, fixture->games, &errors);
    struct reader *reader = reader_open(reader_open_stream(fixture->files, path, &errors), &context);
    struct buffer log = {0};
    for (struct statement statement = {0}; reader && reader_next(reader, &statement) == READ_STATEMENT;)
        log_write_statement(&log, &statement);
    reader_close(reader);
    const char *text = finish_text(fixture, &log);
    return errors_count(&errors) > 0 ? in_english(fixture, errors_at(&errors, 0)->message) : text;
}

static void a_dialect_serves_any_kind_of_game(void **state)
{
    static const char log[] = "hexlog 1\ngame flank\nremove Gull\n";
    write_dialect(*state, "game='flank'", "<line><match>(?'s'.+) leaves</match><say>remove {s}</say></line>");
    assert_string_equal(read_with_dialect(*state, write_file("t.txt", "Gull leaves\n")), log);
    write_file("g.hexlog", "hexlog 1\ngame flank\ntranscript d.xml t.txt\n");
    assert_string_equal(read_with_dialect(*state, "g.hexlog"), log);
    write_file("g.hexlog", "hexlog 1\ntranscript d.xml t.txt\n");
    assert_string_equal(read_with_dialect(*state, "g.hexlog"),
                        "the dialect \"d\" is for the game \"flank\", not \"hex\"");
}

static void a_runaway_pattern_is_an_error_at_the_line(void **state)
{
    write_dialect(*state, "", "<ignore>(a|aa)+\\d</ignore>");
    write_file("t.txt", "a1\naaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa!\n");
    assert_contains(refusal_of(*state, "convert --dialect d.xml t.txt -o out.hexlog"),
                    "t.txt:2:1: error: the dialect's pattern at d.xml:2 takes more than the limit");
}

static void a_record_names_only_files_nearby(void **state)
{
    write_game(FIRST_PHASE);
    write_dialect(*state, "", "<line><match>.+</match><say>transcript d.xml t.txt</say></line>");
    write_file("game/g.hexlog", SETUP "transcript german ../t.txt\n");
    assert_contains(refusal_of(*state, "check game/g.hexlog"), "outside the folders");
    write_file("game/g.hexlog", SETUP "transcript ../d.xml g.hexlog\n");
    assert_contains(refusal_of(*state, "check game/g.hexlog"), "outside the folders");
    assert_contains(findings_in(*state, "d.xml", "again\n"), "a dialect cannot say \"transcript\"");
    assert_contains(findings_in(*state, "germna", "x\n"), "did you mean \"german\"?");
}

static void a_faulty_dialect_is_refused_at_its_fault(void **state)
{
    static const char *const cases[][3] = {
        {"", "<define name='x'>a**+</define><ignore>b{x}</ignore>", "d.xml:2:20: error: bad pattern"},
        {"", "<ignore>{nix}</ignore>", "no <define> or <words> named \"nix\""},
        {"", "<define name='x'>{x}</define><ignore>{x}</ignore>", "in a circle"},
        {"", "<define name='x'/><words name='x'/>", "is taken"},
        {"", "<line><match>a</match><say>exit {u}</say></line>", "no group \"u\""},
        {"", "<line><match>(?'u'a)</match><say>exit {u|nix}</say></line>", "no <words> or <list> named \"nix\""},
        {"", "<line><match>(?'u'a)</match><say>exit [{u}</say></line>", "expected \"]\""},
        {"", "<line><say>gap</say></line>", "needs a <match>"},
        {"", "<undo>a</undo>", "needs a group \"line\""},
        {"game='hx'", "", "unknown kind of game"},
        {"extends='d.xml'", "", "in a circle"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_contains(refusal_of(*state, "verify %s", write_dialect(*state, cases[i][0], cases[i][1])), cases[i][2]);
    assert_contains(refusal_of(*state, "verify %s", write_file("d.xml", "<dialect version='2' name='d'/>")),
                    "unknown dialect version");
}

static void verify_reports_a_wrong_example_and_an_untried_pattern(void **state)
{
    write_dialect(*state, "",
                  "<line><match>a</match><say>exit a</say></line>\n<ignore>b</ignore>\n"
                  "<example><text>a</text><gives>exit b</gives></example>");
    struct run run = run_hexlint(*state, "verify d.xml");
    assert_int_equal(run.status, 1);
    assert_contains(run.err, "should give exit b, but gives exit a");
    assert_contains(run.err, "d.xml:3:1: error: no <example> has a line");
}

static const struct CMUnitTest tests[] = {
    TEST(the_shipped_dialects_and_the_sample_hold_their_examples),
    TEST(the_samples_show_their_breach_at_the_line_of_the_text),
    TEST(a_log_goes_on_after_each_text),
    TEST(a_text_goes_on_in_the_phase_of_the_log),
    TEST(a_text_may_name_its_scenario_or_have_a_setup_elsewhere),
    TEST(an_unmatched_line_anywhere_leaves_no_violation),
    TEST(unmatched_lines_are_counted_and_listed),
    TEST(one_side_is_not_shown_unmatched_lines),
    TEST(an_undone_line_is_not_judged),
    TEST(errors_show_the_line_of_the_text),
    TEST(a_players_text_stays_one_value),
    TEST(tables_lists_options_and_memory_fill_a_template),
    TEST(html_is_dropped_but_names_in_brackets_stay),
    TEST(decomposed_letters_match_like_composed_ones),
    TEST(a_language_gives_words_and_spellings),
    TEST(the_start_waits_for_the_first_play),
    TEST(a_dialect_serves_any_kind_of_game),
    TEST(a_runaway_pattern_is_an_error_at_the_line),
    TEST(a_record_names_only_files_nearby),
    TEST(a_faulty_dialect_is_refused_at_its_fault),
    TEST(verify_reports_a_wrong_example_and_an_untried_pattern),
};

const struct topic dialect_topic = {"dialect", tests, COUNT_OF(tests)};
