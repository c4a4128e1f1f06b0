/* Events in words and as marks, and the frame that each finding is shown in. */
#include "base/io/shipped.h"
#include "games/game.h"
#include "replay/uses/example.h"
#include "support/judging.h"
#include "support/program.h"

#include <glob.h>

#define SETUP                                                                                                          \
    "map 20 9\nterrain chateau 4,4\nside Red\nside Blue\n"                                                             \
    "unit r1 Red infantry at=2,4 men=500 name=Guards\nunit g1 Red artillery at=3,4 guns=6 name=Battery\n"              \
    "unit o1 Red officer at=3,4 name=Colonel\nunit b1 Blue infantry at=9,4 men=400 name=Militia\n"                     \
    "turn 1 10:00\nphase Red movement\n"

static const struct judgement *draw(struct fixture *fixture, const char *game, const char *lines)
{
    const char *path = write_file("game.hexlog", format_text(fixture, "hexlog 1\ngame %s\n%s\n", game, lines));
    return &replay_with(fixture, path, (struct replay_options){.wants_frames = true})->judgement;
}

static const struct drawn_frame *last_event(const struct judgement *judgement)
{
    const struct drawn_frame *frame = &judgement->animation->frames[judgement->animation->frame_count - 1];
    while (!frame->statement)
        frame--;
    return frame;
}

static const struct message *caption_of(struct fixture *fixture, const char *game, const char *lines)
{
    return last_event(draw(fixture, game, format_text(fixture, SETUP "%s", lines)))->caption;
}

static void an_event_is_told_by_the_first_sentence_that_fits(void **state)
{
    static const char *const cases[][4] = {
        {"hex", "loss r1 30", "Guards loses 30 men", "Guards verliert 30 Mann"},
        {"hex", "loss g1 1", "Battery loses 1 gun", "Battery verliert 1 Geschütz"},
        {"commands-and-colors", "loss r1 1", "Guards loses 1 block", "Guards verliert 1 Block"},
        {"hex", "move \"Guards\" 2,5 2,6", "Guards moves to 2,6", "Guards zieht nach 2,6"},
        {"hex", "move g1+o1 3,5 facing=se", "Battery and Colonel move to 3,5, facing se",
         "Battery und Colonel ziehen nach 3,5, Front nach SO"},
        {"hex", "eliminate @9,4", "Militia is eliminated", "Militia wird vernichtet"},
        {"hex", "fire g1 9,4 auto", "Battery fires automatically at 9,4", "Battery feuert automatisch auf 9,4"},
        {"hex", "set r1 order=disordered formation=line", "Guards is now disordered (formation line)",
         "Guards ist jetzt ungeordnet (Formation Linie)"},
        {"hex", "loss r1 30 estimated", "Not certain: Guards loses 30 men", "Nicht sicher: Guards verliert 30 Mann"},
    };
    struct fixture *fixture = *state;
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const struct message *caption = caption_of(fixture, cases[i][0], cases[i][1]);
        assert_string_equal(in_english(fixture, caption), cases[i][2]);
        assert_string_equal(sentence_of(&fixture->arena, language_find("de"), caption), cases[i][3]);
    }
}

static const char *write_game(struct fixture *fixture, const char *elements)
{
    return write_file(
        "g.xml", format_text(fixture, "<game version='1' name='g' board='hex' extends='hex'>\n%s</game>", elements));
}

static void a_verb_without_a_sentence_is_told_plainly(void **state)
{
    write_game(*state, "<verb name='dig' takes='units, depth: number' keys='tool: word'/>"
                       "<verb name='exit' takes='troops: units'><remove/></verb>"
                       "<sentence verb='hide'>{units|ducks|duck}</sentence>");
    assert_string_equal(in_english(*state, caption_of(*state, "g.xml", "dig r1 2 tool=spade")),
                        "Guards: dig (2, tool spade)");
    assert_string_equal(in_english(*state, caption_of(*state, "g.xml", "exit r1")), "Guards: exit");
    assert_string_equal(in_english(*state, caption_of(*state, "g.xml", "hide r1")), "Guards ducks");
}

static void a_wrong_sentence_is_an_error_in_its_line(void **state)
{
    static const char *const cases[][2] = {
        {"<sentence verb='mov'>{units} go</sentence>", "did you mean \"move\""},
        {"<sentence verb='move'>{unitz} go</sentence>", "did you mean \"units\""},
        {"<sentence verb='move'>{units go</sentence>", "brackets"},
        {"<sentence verb='move'>{units|goes}</sentence>", "brackets"},
        {"<sentence verb='move'>[[{units}]] go</sentence>", "brackets"},
        {"<sentence verb='move'>{units} go[</sentence>", "brackets"},
        {"<sentence verb='move'> </sentence>", "is empty"},
        {"<sentence verb='move' for='tank'>{units} go</sentence>", "\"tank\""},
        {"<sentence verb='move' when='hexes: far'>{units} go</sentence>", "has no options"},
        {"<sentence verb='melee' when='result: drawn'>{units} fight</sentence>", "\"drawn\""},
        {"<sentence verb='melee' when='result'>{units} fight</sentence>", "nothing follows"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const char *errors = refusal_of(*state, "verify %s", write_game(*state, cases[i][0]));
        assert_contains(errors, "g.xml:2:");
        assert_contains(errors, cases[i][1]);
    }
}

/* A bit for each field that the pattern names. */
static uint64_t gaps_of(const struct declared_verb *verb, const char *pattern)
{
    uint64_t fields = 0;
    struct sentence_gap gap;
    for (struct pattern_part part; pattern_next(&pattern, &part);) {
        assert_int_not_equal(part.kind, PATTERN_MALFORMED);
        if (part.kind != PATTERN_GAP)
            continue;
        assert_true(sentence_find_gap(verb, part.text, &gap));
        fields |= UINT64_C(1) << gap.field;
    }
    return fields;
}

static void every_shipped_event_has_a_sentence_in_each_language(void **state)
{
    for (const struct shipped_file *shipped = shipped_files; shipped->name; shipped++) {
        const struct game_file *file =
            text_equal(shipped->folder, "games") ? game_named(*state, shipped->name)->file : NULL;
        for (size_t i = 0; file && i < file->verb_count; i++) {
            const struct declared_verb *verb = &file->verbs[i];
            if (verb->verb.role == ROLE_EVENT && verb->sentence_count == 0)
                FAIL("\"%s\" of %s has no sentence", verb->verb.name, shipped->name);
            for (size_t j = 0; j < verb->sentence_count; j++) {
                const char *english = verb->sentences[j].pattern;
                const char *german = language_text(language_find("de"), english);
                assert_string_not_equal(german, english);
                assert_int_equal(gaps_of(verb, german), gaps_of(verb, english));
            }
        }
    }
}

static void the_step_of_a_vassal_log_is_told_without_its_ids(void **state)
{
    const char *page = output_of(*state, 1, "check --format html --mapping %s %s",
                                 source_path(*state, "samples/vassal-board/aldermoor.xml"),
                                 source_path(*state, "samples/vassal-board/slips.vlog"));
    assert_contains(page, "<p>Hussars moves to 0202</p>");
    assert_lacks(page, " step=");
}

static void an_event_without_an_arrow_marks_its_unit_or_the_place_where_it_was(void **state)
{
    const struct drawn_frame *loss = last_event(draw(*state, "hex", SETUP "loss b1 30"));
    struct drawn_point at = loss->changes[0].piece->at;
    assert_int_equal(loss->shape_count, 1);
    assert_int_equal(loss->shapes[0].style, DRAWN_CHANGED);
    assert_memory_equal(loss->shapes[0].points, &at, sizeof at);
    const struct drawn_frame *end = last_event(draw(*state, "hex", SETUP "eliminate b1"));
    assert_int_equal(end->shape_count, 1);
    assert_int_equal(end->shapes[0].style, DRAWN_GONE);
    assert_memory_equal(&end->shapes[0].points[2], &at, sizeof at);
    const struct drawn_frame *move = last_event(draw(*state, "hex", SETUP "move r1 2,5"));
    assert_int_equal(move->shape_count, 1);
    assert_int_equal(move->shapes[0].style, DRAWN_MOVE);
}

static void a_cause_tells_nothing_of_the_other_units_of_its_event(void **state)
{
    const struct illustration *illustration =
        draw(*state, "hex", SETUP "move r1+g1 4,4 # at last")->findings[0].illustration;
    assert_string_equal(in_english(*state, illustration->whole_event), "Guards and Battery move to 4,4");
    assert_string_equal(in_english(*state, illustration->event), "Battery moves to 4,4");
    size_t arrows = 0;
    for (size_t i = 0; i < illustration->cause.shape_count; i++)
        arrows += illustration->cause.shapes[i].form == DRAWN_ARROW;
    assert_int_equal(arrows, 1);
}

static void a_sentence_that_needs_another_unit_does_not_name_it(void **state)
{
    const char *rules = write_file(
        "rules.xml",
        "<ruleset version='1' name='r' game='hex-and-counter'><rule id='1' name='n' on='attack'><title>T</title>"
        "<each>unit in attackers</each><violation>true</violation><message>No</message></rule></ruleset>");
    const struct judgement *judgement =
        draw(*state, "hex-and-counter",
             format_text(*state,
                         "ruleset %s\nmap 5 5\nside A\nside B\nunit a A infantry at=1,1 name=Guards\n"
                         "unit b B infantry at=1,2 name=Militia\nturn 1\nphase A combat\nattack a b die=3",
                         rules));
    assert_string_equal(in_english(*state, judgement->findings[1].illustration->event),
                        "Guards attacks another unit (die 3)");
}

static const struct drawn_piece *find_piece(const struct drawing *drawing, uint32_t number)
{
    for (size_t i = 0; i < drawing->piece_count; i++) {
        if (drawing->pieces[i].number == number)
            return &drawing->pieces[i];
    }
    return NULL;
}

/* The turn of a line need not be that of its finding, for a duty may fall due in the next. */
static void check_frame(const struct animation *animation, const struct finding *finding, struct arena *arena)
{
    const struct illustration *illustration = finding->illustration;
    const struct drawn_frame *frame = &animation->frames[illustration->frame];
    bool is_at_line = frame->statement && frame->line == finding->at.line;
    /* A line of the clock may pass over the turn of its finding. */
    bool skips_turn = !frame->statement && illustration->frame > 0 && frame[-1].clock.turn < finding->turn &&
                      finding->turn < frame->clock.turn;
    bool has_frame = false;
    for (size_t i = 0; i < animation->frame_count; i++)
        has_frame = has_frame || (finding->at.line > 0 && animation->frames[i].line == finding->at.line);
    if ((frame->statement && !is_at_line) || (finding->is_of_its_line && has_frame && !is_at_line) ||
        (frame->clock.turn != finding->turn && !is_at_line && !skips_turn) ||
        (illustration->frame > 0 && frame[-1].clock.turn > frame->clock.turn &&
         !text_equal(finding->rule->id, "clock")))
        FAIL("%s:%d: %s of turn %d is shown at line %d of turn %d", finding->at.file, finding->at.line,
             finding->rule->id, finding->turn, frame->line, frame->clock.turn);
    struct picture picture;
    assert_true(animation_picture(animation, illustration->frame, NULL, arena, &picture));
    for (size_t i = 0; i < illustration->cause.piece_count; i++) {
        const struct drawn_piece *own = &illustration->cause.pieces[i];
        const struct drawn_piece *shown = find_piece(picture.position, own->number);
        for (size_t j = 0; !shown && j < frame->change_count; j++)
            shown = frame->changes[j].number == own->number ? own : NULL;
        assert_non_null(shown);
        assert_memory_equal(&own->at, &shown->at, sizeof own->at);
        assert_memory_equal(own->traits, shown->traits, sizeof own->traits);
    }
}

static size_t check_frames(const struct judgement *judgement, struct arena *arena)
{
    const struct animation *animation = judgement->animation;
    for (size_t i = 0; i < judgement->finding_count; i++)
        check_frame(animation, &judgement->findings[i], arena);
    return judgement->finding_count;
}

static void the_frame_of_each_finding_in_the_samples_agrees_with_its_line_and_turn(void **state)
{
    struct fixture *fixture = *state;
    glob_t found;
    size_t count = 0;
    assert_int_equal(glob(source_path(fixture, "samples/*.hexlog"), 0, NULL, &found), 0);
    assert_int_equal(glob(source_path(fixture, "samples/*/*-slips.hexlog"), GLOB_APPEND, NULL, &found), 0);
    assert_int_equal(glob(source_path(fixture, "samples/vassal*/*.vlog"), GLOB_APPEND, NULL, &found), 0);
    for (size_t i = 0; i < found.gl_pathc; i++)
        count += check_frames(
            &replay_with(fixture, found.gl_pathv[i], (struct replay_options){.wants_frames = true})->judgement,
            &fixture->arena);
    globfree(&found);
    assert_true(count > 50);
}

static size_t check_examples(struct replay_options options, const struct rule *rule)
{
    size_t count = 0;
    for (const struct xml_element *example = rule->element->first_child; example; example = example->next) {
        if (!xml_is(example, "example"))
            continue;
        struct arena arena = {0};
        const struct judge *judge = NULL;
        struct judgement judgement = example_play(options, rule, example, &judge, &(struct errors){&arena}).judgement;
        count += judgement.animation ? check_frames(&judgement, &arena) : 0;
        arena_free(&arena);
    }
    return count;
}

static void so_does_that_of_each_finding_in_the_examples_of_the_rules(void **state)
{
    struct fixture *fixture = *state;
    const struct ruleset *const *sets =
        ruleset_cache_load_shipped(&fixture->rulesets, &(struct errors){&fixture->arena});
    size_t count = 0;
    for (; *sets; sets++) {
        struct replay_options options = {.input.files = fixture->files,
                                         .input.games = fixture->games,
                                         .rulesets = &fixture->rulesets,
                                         .ruleset = *sets,
                                         .wants_frames = true};
        for (size_t i = 0; i < (*sets)->rule_count; i++)
            count += (*sets)->rules[i].element->parent == (*sets)->top->root
                         ? check_examples(options, &(*sets)->rules[i])
                         : 0;
    }
    assert_true(count > 500);
}

static void an_attack_that_has_not_happened_looks_so(void **state)
{
    const char *page = output_of(*state, 1, "check --side French --ahead --format html %s",
                                 source_path(*state, "samples/tiller/my-turn.bte"));
    assert_contains(page, "class=\"supposed line arrow\"");
    assert_contains(page, "</svg>attack not yet made</li>");
    assert_contains(page, "<p>Not played: ");
    assert_contains(page, "<span class=\"not-played\">Not played</span>");
    assert_lacks(page, "class=\"attack line arrow\"");
}

static void what_the_fog_discloses_is_no_event(void **state)
{
    const char *path = source_path(*state, "samples/millbrook-breaches.hexlog");
    const struct outcome *whole = replay_with(*state, path, (struct replay_options){.wants_frames = true});
    for (const char *const *side = WORDS("French", "Allied"); *side; side++) {
        const struct outcome *view = replay_with(
            *state, path, (struct replay_options){.input = {.side = *side, .sight = 8}, .wants_frames = true});
        const struct animation *animation = view->judgement.animation;
        assert_in_range(view->events, 100, whole->events);
        assert_in_range(animation->frame_count, 100, whole->events);
        for (size_t i = 0; i < animation->frame_count; i++)
            assert_false(animation->frames[i].statement && text_starts_with(animation->frames[i].statement, "place "));
    }
}

static void the_count_of_a_view_tells_nothing_of_the_enemy(void **state)
{
    struct replay_options options = {.input = {.side = "Red", .sight = 4}, .wants_frames = true};
    write_file("busy.hexlog", "hexlog 1\n" SETUP
                              "phase Blue movement\nmove b1 8,4\nmove b1 7,5 6,6 5,6 4,6\nloss b1 5\nturn 2 10:15\n");
    write_file("idle.hexlog", "hexlog 1\n" SETUP "phase Blue movement\nturn 2 10:15\n");
    const struct outcome *busy = replay_with(*state, "busy.hexlog", options);
    const struct outcome *idle = replay_with(*state, "idle.hexlog", options);
    assert_int_equal(busy->events, 4);
    assert_int_equal(idle->events, 4);
    assert_int_equal(busy->judgement.animation->frame_count, idle->judgement.animation->frame_count);
    assert_non_null(pieces_find(&busy->judgement.animation->pieces, "b1"));
    assert_null(pieces_find(&idle->judgement.animation->pieces, "b1"));
}

static void an_enemy_that_a_save_no_longer_shows_is_not_said_to_leave_the_map(void **state)
{
    const char *page =
        output_of(*state, 1, "check --side French --series --format html %s %s",
                  source_path(*state, "samples/tiller/Scenarios"), source_path(*state, "samples/tiller/Saves"));
    assert_contains(page, "<p>Fusilier battalion moves to 11,4, facing w</p>");
    assert_lacks(page, " leaves the map</p>");
}

static void a_line_with_a_mistake_is_reported_once_and_still_drawn(void **state)
{
    static const char *const lines[] = {"move zz 1,1",   "move Guards 1,1", "move \"Nobody\" 1,1",
                                        "move @7,7 1,1", "move @99,99 1,1", "move @A1 1,1",
                                        "move r1 99,99", "move r1 A1",      "capture r1 by=zz"};
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        write_file("game.hexlog", format_text(*state, "hexlog 1\n" SETUP "%s\n", lines[i]));
        const char *page = output_of(*state, 2, "check --format html game.hexlog");
        assert_int_equal(count_parts(page, "<li>game.hexlog, line 12: "), 1);
        assert_contains(page, "id=\"frame-data\"");
    }
}

static void the_fields_that_a_sentence_lists_are_translated(void **state)
{
    assert_contains(output_of(*state, 1, "check --lang de --format html %s",
                              source_path(*state, "samples/blue-and-gray/alder-creek-slips.hexlog")),
                    " an (Würfel 5, Ergebnis Dr)</p>");
    assert_contains(output_of(*state, 1, "check --lang de --format html %s",
                              source_path(*state, "samples/campaign1812/niemen-slips.hexlog")),
                    ": Stufe 1, in Betrieb nein</p>");
}

static const struct CMUnitTest tests[] = {
    TEST(an_event_is_told_by_the_first_sentence_that_fits),
    TEST(a_verb_without_a_sentence_is_told_plainly),
    TEST(the_fields_that_a_sentence_lists_are_translated),
    TEST(a_line_with_a_mistake_is_reported_once_and_still_drawn),
    TEST(a_wrong_sentence_is_an_error_in_its_line),
    TEST(every_shipped_event_has_a_sentence_in_each_language),
    TEST(the_step_of_a_vassal_log_is_told_without_its_ids),
    TEST(an_event_without_an_arrow_marks_its_unit_or_the_place_where_it_was),
    TEST(a_cause_tells_nothing_of_the_other_units_of_its_event),
    TEST(a_sentence_that_needs_another_unit_does_not_name_it),
    TEST(the_frame_of_each_finding_in_the_samples_agrees_with_its_line_and_turn),
    TEST(so_does_that_of_each_finding_in_the_examples_of_the_rules),
    TEST(an_attack_that_has_not_happened_looks_so),
    TEST(what_the_fog_discloses_is_no_event),
    TEST(the_count_of_a_view_tells_nothing_of_the_enemy),
    TEST(an_enemy_that_a_save_no_longer_shows_is_not_said_to_leave_the_map),
};

const struct topic caption_topic = {"caption", tests, COUNT_OF(tests)};
