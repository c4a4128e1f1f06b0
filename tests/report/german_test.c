/* --lang de and the locale: the club's rules and every report come in German, and nothing else changes. */
#include "base/text/sentence.h"
#include "base/text/utf8.h"
#include "base/xml/xml_tree.h"
#include "support/archive_files.h"

#include <string.h>

static const char *const levels[] = {"beginner", "advanced", "historical"};

static const struct ruleset *load(struct fixture *fixture, const char *name, const char *language)
{
    struct errors errors = {&fixture->arena};
    fixture->rulesets.language = language;
    const struct ruleset *ruleset = ruleset_cache_load_for_user(&fixture->rulesets, name, &errors);
    assert_non_null(ruleset);
    return ruleset;
}

static bool is_german(const struct xml_element *element, const char *name)
{
    const char *code = element && xml_is(element, name) ? xml_attribute(element, "lang").text : NULL;
    return code && strcmp(code, "de") == 0;
}

/* Among the translations that follow it; or NULL. */
static const struct xml_element *german_after(const struct xml_element *element, const char *name)
{
    for (element = element->next; element && xml_attribute(element, "lang").text; element = element->next) {
        if (is_german(element, name))
            return element;
    }
    return NULL;
}

static bool has_words(const char *message)
{
    int depth = 0;
    for (; *message; message++) {
        depth += (*message == '{') - (*message == '}');
        if (depth == 0 ? text_is_letter(*message) : *message == '|')
            return true;
    }
    return false;
}

static bool has_its_german(const struct xml_element *element)
{
    static const char *const texts[] = {"title", "description", "explanation", "message", NULL};
    bool is_figure = xml_is(element, "measured") || xml_is(element, "limit");
    if (text_index(texts, element->name) >= 0 || (is_figure && has_words(element->content.text)))
        return is_german(element, element->name) || is_german(element->next, element->name);
    if (xml_attribute(element, "that").text && !german_after(element, "that"))
        return false;
    if (xml_attribute(element, "because").text)
        return german_after(element, "because") != NULL;
    if (xml_is(element, "setting"))
        return is_german(element->first_child, "description");
    return !xml_attribute(element, "title").text || is_german(element->first_child, "title");
}

static void check_german_below(const struct xml_element *element)
{
    struct position at = xml_position(element->tag);
    if (!has_its_german(element))
        FAIL("%s:%d: this <%s> has no German", at.file, at.line, element->name);
    for (const struct xml_element *child = element->first_child; child; child = child->next)
        check_german_below(child);
}

static void every_text_of_the_three_levels_has_its_german(void **state)
{
    for (size_t i = 0; i < COUNT_OF(levels); i++) {
        const struct ruleset *ruleset = load(*state, levels[i], "de");
        for (size_t j = 0; j < ruleset->layer_count; j++)
            check_german_below(ruleset->layers[j]->root);
    }
}

/* Those that choose between words are left out, for they differ by their words. */
static const char *values_in(struct fixture *fixture, const char *message)
{
    struct buffer values = {0};
    while ((message = strchr(message, '{'))) {
        if (!text_starts_with(message, "{if "))
            buffer_format(&values, "%.*s}", (int)strcspn(message, "|}"), message);
        message++;
    }
    return finish_text(fixture, &values);
}

static void check_same_values_below(struct fixture *fixture, const struct xml_element *element)
{
    bool is_template = text_index(WORDS("message", "measured", "limit"), element->name) >= 0;
    const char *english = is_template ? element->content.text : xml_attribute(element, "because").text;
    const struct xml_element *german = german_after(element, is_template ? element->name : "because");
    if (english && german) {
        const char *const values[] = {values_in(fixture, english), values_in(fixture, german->content.text)};
        for (size_t i = 0; i < COUNT_OF(values); i++) {
            for (const char *value = values[i]; *value; value = strchr(value, '}') + 1)
                assert_contains(values[1 - i], format_text(fixture, "%s}", cut_before(fixture, value, "}")));
        }
    }
    for (const struct xml_element *child = element->first_child; child; child = child->next)
        check_same_values_below(fixture, child);
}

static void a_german_message_quotes_the_same_values(void **state)
{
    for (size_t i = 0; i < COUNT_OF(levels); i++) {
        const struct ruleset *ruleset = load(*state, levels[i], "de");
        for (size_t j = 0; j < ruleset->layer_count; j++)
            check_same_values_below(*state, ruleset->layers[j]->root);
    }
}

static void check_words(const struct ruleset *ruleset, const char *kind, const char *const *words)
{
    for (; words && *words; words++) {
        if (language_word(ruleset->words, kind, *words) == *words)
            FAIL("po/de.po lacks \"%s\" in [%s]", *words, kind);
    }
}

/* Each has a rule set of its name. */
static const struct book {
    const char *game, *sample, *shown, *drawn;
} books[] = {{"campaign1812", "niemen", "15 km von Tilsit in Richtung Konigstein", "Operationsbasis"},
             {"delaguerre", "mill-stream", "Fusiliers hat Hussars abgewehrt", "Befehl: Vorrücken"},
             {"flank", "mill-ridge", "Reaktionsprobe", "Kampfphase"},
             {"trench", "sugar-works", "Sektor  Linie", "Gattung: Panzer"}};

static void every_word_of_every_game_has_its_german(void **state)
{
    for (size_t i = 0; i <= COUNT_OF(books); i++) {
        const struct ruleset *ruleset = load(*state, i < COUNT_OF(books) ? books[i].game : "historical", "de");
        check_words(ruleset, "trigger", ruleset->vocabulary->triggers);
        for (const struct game_type *type = ruleset->vocabulary->types; type->name; type++)
            check_words(ruleset, type->word_kind ? type->word_kind : type->name, type->choices);
    }
}

static const char *without(struct fixture *fixture, const char *text, const char *open, const char *close)
{
    struct buffer rest = {0};
    for (const char *start; (start = find_part(text, open));
         text = find_part(start + strlen(open), close) + strlen(close)) {
        assert_contains(start + strlen(open), close);
        buffer_format(&rest, "%.*s\n", (int)(start - text), text);
    }
    buffer_add(&rest, text);
    return finish_text(fixture, &rest);
}

/* What a reader sees or hears of a page, without the lines of the record. */
static const char *prose_of_page(struct fixture *fixture, const char *html)
{
    static const char *const spoken[] = {" title=\"", " aria-label=\"", " data-phrase=\"", " placeholder=\""};
    html = without(fixture, without(fixture, html, "<script", "</script>"), "<style", "</style>");
    html = without(fixture, without(fixture, html, "<pre", "</pre>"), "<code>", "</code>");
    struct buffer prose = {0};
    buffer_add(&prose, without(fixture, html, "<", ">"));
    for (size_t i = 0; i < COUNT_OF(spoken); i++) {
        for (const char *at = html; (at = find_part(at, spoken[i])); at++)
            buffer_format(&prose, "%s\n", cut_before(fixture, at + strlen(spoken[i]), "\""));
    }
    return finish_text(fixture, &prose);
}

/* Ids, paths, options and quoted keywords hold together, and so are none of these words. */
static const char *english_in(struct fixture *fixture, const char *text)
{
    static const char *const words[] = {
        "the",   "of",      "and",       "is",       "are",    "not",   "no",       "with",     "by",      "from",
        "to",    "for",     "this",      "has",      "at",     "on",    "or",       "it",       "a",       "turn",
        "rule",  "hexes",   "men",       "units",    "game",   "games", "French",   "Allied",   "review",  "unknown",
        "line",  "finding", "violation", "findings", "clean",  "melee", "movement", "infantry", "cavalry", "good",
        "error", "warning", "forest",    "clear",    "upheld", NULL};
    char *rest = arena_text(&fixture->arena, text);
    assert_non_null(rest);
    const char *start = rest;
    for (const char *word; (word = text_cut_word(&rest, " \n,;:()"));) {
        const char *bare = text_ends_with(word, ".") ? format_text(fixture, "%.*s", (int)strlen(word) - 1, word) : word;
        if (text_index(words, bare) >= 0 && strcmp(bare, "A") != 0 && strcmp(bare, "NO") != 0)
            return format_text(fixture, "%.60s", text + (word - start));
    }
    return "";
}

#define assert_german(fixture, text) assert_string_equal(english_in(fixture, text), "")

/* The sample with breaches, as a.hexlog, without the English in its names. */
static void write_battle(struct fixture *fixture)
{
    const char *log = read_file(fixture, source_path(fixture, "samples/millbrook-breaches.hexlog"));
    log = replaced(fixture, replaced(fixture, log, " of the ", " des "), "The evening at", "Abend bei");
    log =
        replaced(fixture, replaced(fixture, log, "with planted breaches", "mit Fehlern"), "Colonel of ", "Oberst der ");
    write_file("a.hexlog", replaced(fixture, replaced(fixture, log, "\"French ", "\""), "\"Allied ", "\""));
}

static const char *all_of(struct fixture *fixture, int status, const char *arguments)
{
    struct run run = run_hexlint(fixture, "%s --lang de", arguments);
    assert_int_equal(run.status, status);
    return format_text(fixture, "%s%s", run.out, run.err);
}

static void a_text_report_leaves_no_english(void **state)
{
    write_battle(*state);
    assert_string_not_equal(english_in(*state, output_of(*state, 1, "check a.hexlog")), "");
    const char *report = all_of(*state, 1, "check --statistics a.hexlog");
    assert_contains(report, "Verstoß: 4.1 line-skirmisher-leash: Zug 2, Franzosen");
    assert_contains(report, "steht 3 Felder von der Stammeinheit 1/21e Ligne (f1) entfernt");
    assert_german(*state, report);
    assert_german(*state, all_of(*state, 1, "check --ruleset advanced --ignore A1 --set leash=2 a.hexlog"));
    assert_german(*state, all_of(*state, 0, "check --ruleset beginner a.hexlog"));
    assert_german(*state, all_of(*state, 0, "show a.hexlog"));
    const char *json = output_of(*state, 1, "check --format json a.hexlog");
    const char *decide = format_text(*state, "decide %s upheld a.hexlog --rulings r.txt --by Vorstand --why Darum",
                                     json_text_at(*state, json, "games.0.findings.0.fingerprint"));
    assert_german(*state, all_of(*state, 0, decide));
    assert_german(*state, all_of(*state, 1, "check --rulings r.txt a.hexlog"));
}

static void the_html_report_leaves_no_english(void **state)
{
    write_battle(*state);
    assert_string_not_equal(
        english_in(*state, prose_of_page(*state, output_of(*state, 1, "check --format html a.hexlog"))), "");
    const char *page = all_of(*state, 1, "check --format html a.hexlog");
    assert_contains(page, "<html lang=\"de\">");
    assert_contains(page, "Bei Nacht feuern nur Plänkler");
    assert_german(*state, prose_of_page(*state, page));
    assert_german(*state, prose_of_page(*state, all_of(*state, 0, "show --format svg a.hexlog")));

    write_file("b.hexlog", "");
    assert_german(*state, all_of(*state, 2, "check --players French=Anna --output html=board.html ."));
    assert_german(*state, prose_of_page(*state, read_file(*state, "board.html")));
    assert_german(*state, prose_of_page(*state, run_shell(*state, "cat board-games/*").out));
}

static void a_series_of_saves_leaves_no_english(void **state)
{
    const char *folder = source_path(*state, "samples/tiller");
    const char *series = format_text(*state, "check --series %s/Scenarios/Orchard.scn %s/Saves", folder, folder);
    const char *report = all_of(*state, 1, format_text(*state, "%s --umpire", series));
    assert_contains(report, "steht jetzt in dem Feld, das der Gegner hielt");
    assert_german(*state, report);
    assert_german(*state, all_of(*state, 1, format_text(*state, "%s --side French", series)));
    assert_german(*state, all_of(*state, 1, format_text(*state, "check --side French --ahead %s/my-turn.bte", folder)));
    assert_german(*state, all_of(*state, 2, format_text(*state, "check %s/my-turn.bte missing.bte", folder)));
    write_file("alone.bte", read_file(*state, format_text(*state, "%s/my-turn.bte", folder)));
    assert_german(*state, all_of(*state, 2, "check --umpire alone.bte"));
}

/* Conditions and logs stand further in than `indent`, or hold a sign of equality. */
static const char *prose_lines(struct fixture *fixture, const char *text, size_t indent)
{
    struct buffer prose = {0};
    char *rest = arena_text(&fixture->arena, text);
    for (const char *line; (line = text_cut_word(&rest, "\n"));) {
        const char *value = strstr(line, "  =  ");
        if (value || strspn(line, " ") <= indent)
            buffer_format(&prose, "%s\n", value ? value : line);
    }
    return finish_text(fixture, &prose);
}

static void rules_and_explain_leave_no_english(void **state)
{
    for (size_t i = 0; i < COUNT_OF(levels); i++) {
        const char *list = all_of(*state, 0, format_text(*state, "rules --ruleset %s", levels[i]));
        assert_german(*state, list);
        const struct ruleset *ruleset = load(*state, levels[i], NULL);
        for (size_t j = 0; j < ruleset->rule_count; j++) {
            const char *call = format_text(*state, "explain --ruleset %s %s", levels[i], ruleset->rules[j].id);
            assert_german(*state, prose_lines(*state, all_of(*state, 0, call), 2));
        }
    }
}

/* It plays the examples, and so shows nearly every message and reason. */
/* It is full of keywords, so only such English is looked for as is none. */
static void the_reference_leaves_no_english(void **state)
{
    static const char *const english[] = {"The ", " the ", "Whether", " of ", "Only on", "A choice", "unless"};
    const char *reference = all_of(*state, 0, "rules --reference --ruleset replay");
    assert_contains(reference, "Das Gelände des Feldes.");
    assert_contains(reference, "Ob die Einheit Kavallerie ist.");
    /* The terms of other sets follow, which are as their authors wrote them. */
    const char *prose = without(*state, cut_before(*state, reference, "wenn es dieses erweitert"), "`", "`");
    for (size_t i = 0; i < COUNT_OF(english); i++)
        assert_lacks(prose, english[i]);
}

static void the_references_of_the_other_games_leave_no_english(void **state)
{
    static const char *const english[] = {"The ", " the ", "Before ", "When ", " of ", "Of ", "It ", " is ", "For "};
    for (size_t i = 0; i < COUNT_OF(books); i++) {
        const char *reference = all_of(*state, 0, format_text(*state, "rules --reference --ruleset %s", books[i].game));
        /* A setting's description is a text of its rule set. */
        const char *prose = without(*state, without(*state, reference, "Eine Einstellung.", "\n"), "`", "`");
        assert_contains(prose, "Bevor ein");
        for (size_t j = 0; j < COUNT_OF(english); j++)
            assert_lacks(prose, english[j]);
    }
}

static void the_positions_of_the_other_games_leave_no_english(void **state)
{
    for (const struct book *book = books; book < books + COUNT_OF(books); book++) {
        const char *log = read_file(
            *state, source_path(*state, format_text(*state, "samples/%s/%s.hexlog", book->game, book->sample)));
        /* Titles and names are the record's own words. */
        log = without(*state, log, "\ntitle ", "\n");
        write_file("a.hexlog", strstr(log, "name=\"") ? replaced(*state, log, "name=\"", "#") : log);
        assert_string_not_equal(english_in(*state, output_of(*state, 0, "show --umpire a.hexlog")), "");
        const char *position = all_of(*state, 0, "show --umpire a.hexlog");
        assert_german(*state, position);
        assert_lacks(position, "_");
        assert_german(*state, prose_of_page(*state, all_of(*state, 0, "show --umpire --format svg a.hexlog")));
        const char *sample = source_path(*state, format_text(*state, "samples/%s/%s.hexlog", book->game, book->sample));
        assert_contains(all_of(*state, 0, format_text(*state, "show --umpire %s", sample)), book->shown);
        assert_contains(all_of(*state, 0, format_text(*state, "check --umpire --format html %s", sample)), book->drawn);
    }
}

static void the_errors_of_the_other_games_leave_no_english(void **state)
{
    static const char *const cases[][2] = {
        {"campaign1812\nside A\ntown x\ntown y\ncut x y", "keine Straße und kein Fluss verbindet x und y"},
        {"delaguerre\nside A\nobjective o near=A far=A", "nicht zugleich nah und fern"},
        {"flank\nside A\nunit u A cavalry\nturn 1\nsquare u", "und u ist Kavallerie"},
        {"trench\nside A\nfront 3 A\nunit u A tank direct", "„direct“ gilt nur für Maschinengewehre"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        write_file("a.hexlog", format_text(*state, "hexlog 1\ngame %s\n", cases[i][0]));
        const char *errors = all_of(*state, 2, "check a.hexlog");
        assert_contains(errors, cases[i][1]);
        assert_german(*state, cut_before(*state, errors, "\n"));
    }
    output_of(*state, 0, "new trench -o t.hexlog");
    assert_contains(all_of(*state, 2, "solo react t.hexlog"), "erzeugt eines aus einer Truppenliste");
    assert_german(*state, all_of(*state, 2, "solo react t.hexlog"));
}

static void a_rule_of_another_game_can_be_given_in_german(void **state)
{
    const char *rules =
        write_rules(*state, "delaguerre",
                    "<rule id='X' name='own' on='tally'><violation>true</violation>"
                    "<message>{actor.causes}</message><message lang='de'>{actor.causes}</message></rule>");
    write_file("a.hexlog", "hexlog 1\ngame delaguerre\nside A\nside B\nunit a A squad men=9\nunit b B platoon men=20\n"
                           "shots 10:00 a b 2\n");
    assert_contains(output_of(*state, 1, "check --ruleset %s a.hexlog", rules), "2 shots at a line in the open");
    assert_contains(output_of(*state, 1, "check --lang de --ruleset %s a.hexlog", rules),
                    "2 Schüsse auf eine Linie im Freien");
}

static void a_rule_book_leaves_no_english(void **state)
{
    for (size_t i = 0; i < COUNT_OF(levels); i++) {
        const char *book = all_of(*state, 0, format_text(*state, "rules --format html --ruleset %s", levels[i]));
        assert_german(*state, prose_of_page(*state, book));
    }
}

static void explain_gives_each_text_in_one_language(void **state)
{
    const char *german = all_of(*state, 0, "explain --full 4.1");
    assert_contains(german, "der Höchstabstand beträgt");
    assert_contains(german, "das war schon in der Aufstellung so");
    assert_lacks(german, "the limit is");
    assert_lacks(german, "the set-up already had");
    const char *english = output_of(*state, 0, "explain --full 4.1");
    assert_contains(english, "excuse because: the set-up already had");
    assert_lacks(english, "Aufstellung");
}

static void why_leaves_no_english_but_the_conditions(void **state)
{
    write_battle(*state);
    const char *why = all_of(*state, 1, "check --why 4.1 --turn 2 --unit fs2 a.hexlog");
    assert_contains(why, "unit.skirmisher  =  ja");
    assert_contains(why, "unit.class  =  Linie");
    assert_german(*state, prose_lines(*state, why, 2));
    assert_german(*state, prose_lines(*state, all_of(*state, 0, "check --why 5 --turn 1 --unit f1 a.hexlog"), 0));
}

#define OWN_RULE(parts) "<rule id='X' name='x' on='move'>" parts "<message>x</message></rule>"

static void the_errors_of_a_rule_set_leave_no_english(void **state)
{
    static const char *const cases[][3] = {
        {OWN_RULE("<violation>turn 3</violation>"), "oder das Ende, nicht „3“", "Bedingungen lauten etwa"},
        {OWN_RULE("<violation>(turn</violation>"), "erwartet wird „)“, aber es folgt nichts", "endet zu früh"},
        {OWN_RULE("<violation>turn ? 3</violation>"), "dieses Zeichen hat", "Bedingungen lauten etwa"},
        {OWN_RULE("<violation>first(turn)</violation>"), "„first“ braucht eine Liste", "ein einzelnes Ding"},
        {OWN_RULE("<violation>[turn]</violation>"), "hier wird ein Ding des Spiels", "was jeder Fakt nimmt"},
        {OWN_RULE(""), "<rule> braucht ein <violation>", "wann ein Verstoß vorliegt"},
        {"<setting name='s' type='number' value='x'/>", "„s“ nimmt eine Zahl", "behält den Typ"},
        {"<define name='d'>d</define>", "„d“ ist durch sich selbst definiert", "eigenen Vergangenheit"}};
    write_file("a.hexlog", BREACH);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const char *rules = write_rules(*state, "historical", cases[i][0]);
        const char *errors = all_of(*state, 2, format_text(*state, "check --ruleset %s a.hexlog", rules));
        assert_contains(errors, cases[i][1]);
        assert_contains(errors, cases[i][2]);
        /* The later lines quote conditions. */
        assert_german(*state, cut_before(*state, errors, "\n"));
    }
}

static void a_converted_log_keeps_the_german_of_plain_evidence(void **state)
{
    write_file("a.hexlog",
               replaced(*state, BREACH, " 9,4\n", " 9,4 inferred=\"it may have advanced after a melee\"\n"));
    assert_contains(all_of(*state, 0, "check --trust --fail-on violation a.hexlog"), "nachgerückt");
}

static void findings_and_fingerprints_are_the_same_in_both_languages(void **state)
{
    static const char *const members[] = {"rule", "name", "verdict", "turn", "side", "fingerprint"};
    write_battle(*state);
    const char *english = output_of(*state, 1, "check --format json a.hexlog");
    const char *german = output_of(*state, 1, "check --format json --lang de a.hexlog");
    size_t count = count_parts(english, "\"fingerprint\"");
    assert_true(count > 0);
    assert_int_equal(count_parts(german, "\"fingerprint\""), count);
    for (size_t i = 0; i < count; i++) {
        for (size_t j = 0; j < COUNT_OF(members); j++) {
            const char *path = format_text(*state, "games.0.findings.%zu.%s", i, members[j]);
            assert_string_not_equal(json_at(*state, english, path), "absent");
            assert_string_equal(json_at(*state, german, path), json_at(*state, english, path));
        }
    }
    output_of(*state, 0, "check --write-baseline english.txt a.hexlog");
    output_of(*state, 0, "check --write-baseline german.txt --lang de a.hexlog");
    output_of(*state, 0, "check --baseline english.txt --lang de a.hexlog");
    output_of(*state, 0, "check --baseline german.txt a.hexlog");
}

static void the_locale_chooses_and_the_flag_wins(void **state)
{
    static const struct {
        const char *variables, *option;
        bool is_german;
    } cases[] = {
        {"", "", false},
        {"LANG=de_DE.UTF-8", "", true},
        {"LANG=de_AT@euro", "", true},
        {"LANG=fr_FR.UTF-8", "", false},
        {"LANG=den_CA", "", false},
        {"LANG=en_GB LC_MESSAGES=de_CH", "", true},
        {"LANG=de_DE LC_ALL=", "", true},
        {"LANG=de_DE LC_MESSAGES=de_DE LC_ALL=C.UTF-8", "", false},
        {"LANG=en_GB LANGUAGE=de:en", "", true},
        {"LANG=C LANGUAGE=de", "", false},
        {"LANG=de_DE.UTF-8", "--lang en", false},
        {"LC_ALL=en_GB.UTF-8", "--lang de", true},
        {"", "--lang de-AT", true},
    };
    write_file("a.hexlog", BREACH);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const char *call = format_text(*state, "check %s a.hexlog", cases[i].option);
        const char *report = run_with_input(*state, cases[i].variables, "", call).out;
        assert_contains(report, cases[i].is_german ? "gilt dem geschützten Feld" : "a protected hex");
        assert_contains(report, cases[i].is_german ? "1 Verstoß," : "1 violation,");
    }
    assert_contains(refusal_of(*state, "check --lang fr a.hexlog"), "--lang takes de, en or");
}

/* What is in German quotes is a keyword, or was typed. */
static void assert_german_call(struct fixture *fixture, int status, const char *arguments)
{
    assert_german(fixture, without(fixture, all_of(fixture, status, arguments), "„", "“"));
}

static void assert_help_is_german_and_fits(struct fixture *fixture, const char *call)
{
    enum { PAGE_WIDTH = 100 };
    const char *help = all_of(fixture, 0, call);
    assert_true(text_starts_with(help, "Aufruf: hexlint "));
    assert_german_call(fixture, 0, call);
    for (const char *line = help; *line; line += strcspn(line, "\n") + 1)
        assert_in_range(utf8_width(line, strcspn(line, "\n")), 0, PAGE_WIDTH);
}

static void the_help_of_every_command_is_german(void **state)
{
    assert_help_is_german_and_fits(*state, "--help");
    const char *list = cut_before(*state, strstr(output_of(*state, 0, "--help"), "Commands:"), "\n\n");
    size_t commands = 0;
    for (; (list = strstr(list, "\n  ")); list++, commands++)
        assert_help_is_german_and_fits(*state, format_text(*state, "%s --help", cut_before(*state, list + 3, " ")));
    assert_true(commands > 0);
    assert_contains(all_of(*state, 0, "show --help"), "\n  --at UHRZEIT|DATUM      die Stellung zu");
    assert_contains(all_of(*state, 0, "check --help"), "(mit\n                          --side) oder unklar\n");
    assert_contains(run_with_input(*state, "LANG=de_DE.UTF-8", "", "help solo").out, "Optionen:");
}

static void an_error_in_the_call_is_german_wherever_the_language_stands(void **state)
{
    static const char *const calls[] = {"",
                                        "chek",
                                        "check",
                                        "check --nothing a",
                                        "check --jobs 0 a",
                                        "check --format pdf a",
                                        "open",
                                        "convert a",
                                        "schema chess",
                                        "solo run a",
                                        "new chess",
                                        "inspect",
                                        "verify",
                                        "completions fish",
                                        "show --turn x a",
                                        "rules --diff a",
                                        "explain 1 2",
                                        "decide 12 upheld a",
                                        "check --watch . --why 1"};
    for (size_t i = 0; i < COUNT_OF(calls); i++) {
        assert_german_call(*state, 2, calls[i]);
        const char *error = refusal_of(*state, "%s --lang de", calls[i]);
        assert_contains(error, "hexlint: Fehler: ");
        assert_string_equal(refusal_of(*state, "--lang=de %s", calls[i]), error);
        assert_string_equal(run_with_input(*state, "LANG=de_DE.UTF-8", "", calls[i]).err, error);
        const char *in_english = format_text(*state, "%s --lang en", calls[i]);
        assert_contains(run_with_input(*state, "LANG=de_DE.UTF-8", "", in_english).err, "hexlint: error: ");
    }
    assert_contains(run_with_input(*state, "LANG=de_DE.UTF-8", "", "check --lang fr a").err, "--lang erwartet de, en");
    assert_contains(refusal_of(*state, "schema -- --lang=de"), "hexlint: error: ");
}

static void verify_and_inspect_leave_no_english(void **state)
{
    assert_german_call(*state, 0, "verify beginner german");
    assert_german_call(*state, 1,
                       format_text(*state, "verify %s",
                                   write_rules(*state, "historical",
                                               "<rule id=\"X\" name=\"own\" on=\"melee\"><use "
                                               "pattern=\"cavalry-into-cover\"/><message>So nicht</message></rule>")));
    const char *saves = source_path(*state, "samples/tiller/Saves");
    const char *changes =
        all_of(*state, 0, format_text(*state, "inspect --umpire %s/mail-1.bte %s/mail-2.bte", saves, saves));
    assert_contains(changes, "Änderungen: 2");
    assert_german(*state, changes);
}

static void the_formats_for_ci_tell_of_a_gap_in_german(void **state)
{
    static const char *const formats[] = {"json", "sarif", "junit", "github", "csv"};
    write_file("a.hexlog", BREACH);
    for (size_t i = 0; i < COUNT_OF(formats); i++) {
        const char *report = all_of(*state, 3, format_text(*state, "check --turn 99 --format %s a.hexlog", formats[i]));
        assert_contains(report, "Die Aufzeichnung hat keinen der Züge");
        assert_contains(report, "Geprüft mit --turn 99.");
    }
}

static void what_is_stored_is_the_same_in_every_language(void **state)
{
    const char *folder = source_path(*state, "samples/tiller");
    output_of(*state, 0, "convert --umpire --series %s/Saves -o en.hexlog", folder);
    output_of(*state, 0, "convert --umpire --series %s/Saves -o de.hexlog --lang de", folder);
    assert_contains(read_file(*state, "de.hexlog"), "The series has no scenario");
    assert_string_equal(read_file(*state, "de.hexlog"), read_file(*state, "en.hexlog"));
    output_of(*state, 0, "new trench -o t.hexlog");
    assert_string_equal(all_of(*state, 0, "solo deal --seed 5 t.hexlog"),
                        output_of(*state, 0, "solo deal --seed 5 t.hexlog"));
    assert_string_equal(all_of(*state, 0, "completions zsh"), output_of(*state, 0, "completions zsh"));
}

static void a_rule_without_german_stays_english_with_its_values(void **state)
{
    const char *rules = write_rules(*state, "historical",
                                    "<rule id=\"X\" name=\"own\" on=\"melee\"><use pattern=\"cavalry-into-cover\"/>"
                                    "<message>No {verb} in a {target.terrain}</message></rule>");
    write_file("a.hexlog", BREACH);
    const char *report = output_of(*state, 1, "check --lang de --ruleset %s a.hexlog", rules);
    assert_contains(report, "No melee in a forest.");
    assert_contains(report, "9,4 (Wald)");
}

static const struct CMUnitTest tests[] = {
    TEST(every_text_of_the_three_levels_has_its_german),
    TEST(a_german_message_quotes_the_same_values),
    TEST(every_word_of_every_game_has_its_german),
    TEST(a_text_report_leaves_no_english),
    TEST(the_html_report_leaves_no_english),
    TEST(a_series_of_saves_leaves_no_english),
    TEST(rules_and_explain_leave_no_english),
    TEST(the_reference_leaves_no_english),
    TEST(the_references_of_the_other_games_leave_no_english),
    TEST(the_positions_of_the_other_games_leave_no_english),
    TEST(the_errors_of_the_other_games_leave_no_english),
    TEST(a_rule_of_another_game_can_be_given_in_german),
    TEST(a_rule_book_leaves_no_english),
    TEST(explain_gives_each_text_in_one_language),
    TEST(why_leaves_no_english_but_the_conditions),
    TEST(the_errors_of_a_rule_set_leave_no_english),
    TEST(a_converted_log_keeps_the_german_of_plain_evidence),
    TEST(findings_and_fingerprints_are_the_same_in_both_languages),
    TEST(the_locale_chooses_and_the_flag_wins),
    TEST(the_help_of_every_command_is_german),
    TEST(an_error_in_the_call_is_german_wherever_the_language_stands),
    TEST(verify_and_inspect_leave_no_english),
    TEST(the_formats_for_ci_tell_of_a_gap_in_german),
    TEST(what_is_stored_is_the_same_in_every_language),
    TEST(a_rule_without_german_stays_english_with_its_values),
};

const struct topic german_topic = {"german", tests, COUNT_OF(tests)};
