/* The animation of a game, the SVG map and what the HTML report holds. tests/browser tries the page itself. */
#include "draw/labels.h"
#include "games/frame_recorder.h"
#include "replay/replay.h"
#include "report/svg/svg.h"
#include "report/svg/svg_parts.h"
#include "support/judging.h"
#include "support/program.h"

#include <libxml/parser.h>
#include <string.h>

#define SETUP                                                                                                          \
    "hexlog 1\nmap 40 9\nside Red\nside Blue\n"                                                                        \
    "unit r1 Red infantry at=1,4 men=500 facing=e\n"                                                                   \
    "unit s1 Red skirmisher at=2,4 men=50 facing=e parent=r1\n"                                                        \
    "unit b1 Blue infantry at=38,4 men=777 facing=w name=\"Far Guard\"\n"                                              \
    "turn 1 10:00\nphase Red movement\n"

static const struct judgement *judge(struct fixture *fixture, const char *log, bool wants_frames)
{
    return &replay_with(fixture, write_file("game.hexlog", log), (struct replay_options){.wants_frames = wants_frames})
                ->judgement;
}

static const char *well_formed(const char *svg)
{
    xmlDoc *document = xmlReadMemory(svg, (int)strlen(svg), "map.svg", NULL, XML_PARSE_NONET);
    assert_non_null(document);
    xmlFreeDoc(document);
    return svg;
}

static const char *map_of(struct fixture *fixture, const char *log, const char *options)
{
    return well_formed(output_of(fixture, 0, "show --format svg %s %s", options, write_file("game.hexlog", log)));
}

static void nothing_is_kept_unless_frames_are_wanted(void **state)
{
    const struct judgement *judgement = judge(*state, SETUP "move s1 3,4 4,4\n", false);
    assert_int_equal(judgement->finding_count, 1);
    assert_null(judgement->animation);
    assert_null(judgement->findings[0].illustration);
}

static void a_frame_holds_only_what_changed(void **state)
{
    const struct animation *animation = judge(*state, SETUP "move s1 3,4\neliminate s1\n", true)->animation;
    assert_int_equal(animation->frames[0].change_count, 3);
    assert_string_equal(animation->frames[3].statement, "move s1 3,4");
    assert_int_equal(animation->frames[3].change_count, 1);
    assert_string_equal(animation->frames[3].changes[0].piece->id, "s1");
    assert_int_equal(animation->frames[4].change_count, 1);
    assert_null(animation->frames[4].changes[0].piece);
}

static const char *pieces_as_svg(struct fixture *fixture, const struct picture *picture)
{
    struct drawing pieces = {&fixture->arena, .pieces = picture->position->pieces, picture->position->piece_count};
    struct buffer out = {0};
    svg_write_picture(&out, &(struct picture){&(struct drawing){.scale = picture->ground->scale}, &pieces},
                      (struct svg_options){0});
    for (const struct drawn_piece *piece = pieces.pieces; piece < pieces.pieces + pieces.piece_count; piece++) {
        for (const struct drawn_trait *trait = piece->traits; trait < piece->traits + DRAWN_TRAITS && trait->name;
             trait++)
            buffer_format(&out, "%s %s %s\n", trait->name, trait->value ? trait->value : "",
                          trait->wording ? in_english(fixture, trait->wording) : "");
    }
    return finish_text(fixture, &out);
}

/* False if the record cannot be drawn. */
static bool check_last_frame(struct fixture *fixture, const char *log, size_t length)
{
    struct arena arena = {0};
    struct errors errors = {.arena = &arena};
    struct replay_options options = {.input.files = fixture->files,
                                     .input.games = fixture->games,
                                     .rulesets = &fixture->rulesets,
                                     .wants_frames = true};
    struct replay replay;
    struct picture last;
    struct picture fresh;
    replay_file(&replay, write_bytes("part.hexlog", log, length), &options, &errors);
    const struct animation *animation = replay.outcome.judgement.animation;
    if (animation) {
        assert_true(animation_picture(animation, animation->frame_count - 1, NULL, &arena, &last));
        assert_true(frame_recorder_take_still(replay.kind, replay.game, &arena, &fresh));
        assert_string_equal(pieces_as_svg(fixture, &last), pieces_as_svg(fixture, &fresh));
    }
    arena_free(&arena);
    return animation != NULL;
}

static void after_any_line_the_frames_add_up_to_what_is_drawn_afresh(void **state)
{
    static const char *const samples[] = {"samples/millbrook-breaches.hexlog", "samples/flank/mill-ridge.hexlog",
                                          "samples/trench/sugar-works.hexlog", "samples/delaguerre/mill-stream.hexlog",
                                          "samples/campaign1812/niemen.hexlog"};
    for (size_t i = 0; i < COUNT_OF(samples); i++) {
        const char *log = read_file(*state, source_path(*state, samples[i]));
        size_t drawn = 0;
        for (const char *end = strstr(log, "\nunit "); (end = strchr(end + 1, '\n'));)
            drawn += check_last_frame(*state, log, (size_t)(end - log));
        assert_true(drawn > 30);
    }
}

static void a_march_changes_one_piece_however_many_stand_in_the_towns(void **state)
{
    struct buffer log = {0};
    buffer_add(&log, "hexlog 1\ngame campaign1812\nside French\ntown A\ntown B\nroad A B 20\n");
    for (int i = 0; i < 12; i++)
        buffer_format(&log, "unit u%d French infantry at=%c men=1000\n", i, "AB"[i % 2]);
    buffer_add(&log, "day 1812-07-01\nmove u0 B\n");
    struct fixture *fixture = *state;
    const struct animation *animation = judge(fixture, finish_text(fixture, &log), true)->animation;
    assert_string_equal(animation->frames[2].statement, "move u0 B");
    assert_int_equal(animation->frames[2].change_count, 1);
    struct picture picture;
    assert_true(animation_picture(animation, 2, NULL, &fixture->arena, &picture));
    const struct drawn_piece *pieces = picture.position->pieces;
    assert_true(pieces[0].at.y == pieces[5].at.y && pieces[0].at.x < pieces[1].at.x);
    assert_true(pieces[0].at.x == pieces[7].at.x && pieces[0].at.y < pieces[7].at.y);
}

static void a_finding_at_the_end_of_a_phase_quotes_the_line_that_caused_it(void **state)
{
    const struct judgement *judgement =
        judge(*state, SETUP "move s1 3,4 4,4\nface r1 ne\nphase Blue movement\nmove b1 37,4\n", true);
    const struct illustration *illustration = judgement->findings[0].illustration;
    assert_string_equal(illustration->statement, "move s1 3,4 4,4");
    assert_string_equal(judgement->animation->frames[illustration->frame].clock.side, "Red");
    assert_null(judgement->animation->frames[illustration->frame].statement);
    assert_string_equal(in_english(*state, illustration->measured), "3 hexes");
    assert_string_equal(in_english(*state, illustration->limit), "at most 2 hexes");
    assert_int_equal(illustration->cause.faulty_count, 1);
    assert_string_equal(illustration->cause.pieces[1].id, "r1");
}

static void a_frame_names_the_units_of_its_event_and_keeps_its_step(void **state)
{
    const struct animation *animation = judge(*state, SETUP "eliminate b1 step=57\n", true)->animation;
    assert_string_equal(in_english(*state, animation->frames[3].caption), "Far Guard is eliminated");
    assert_int_equal(animation->frames[3].clock.step, 57);
}

static void a_very_long_game_still_has_its_phases_and_findings(void **state)
{
    struct buffer log = {0};
    buffer_add(&log, SETUP);
    for (int i = 0; i < LIMIT_DRAWN_EVENTS; i++)
        buffer_add(&log, "face r1 ne\nface r1 e\n");
    buffer_add(&log, "move s1 3,4 4,4\nphase Blue movement\nmove b1 37,4\n");
    const struct judgement *judgement = judge(*state, finish_text(*state, &log), true);
    const struct animation *animation = judgement->animation;
    assert_true(animation->skips_events);
    assert_in_range(animation->frame_count, LIMIT_DRAWN_EVENTS, LIMIT_DRAWN_EVENTS + 10);
    assert_string_equal(animation->frames[judgement->findings[0].illustration->frame].changes[0].piece->id, "s1");
    assert_string_equal(animation->frames[animation->frame_count - 1].changes[0].piece->id, "b1");
}

static void a_counter_shows_arm_side_facing_and_order(void **state)
{
    const char *svg = map_of(*state,
                             "hexlog 1\nmap 3 3\nside Red\nside Blue\n"
                             "unit c1 Blue cavalry at=2,1 men=2?? facing=w order=routed\n",
                             "");
    const char *counter = cut_before(*state, strstr(svg, "<g transform=\"translate(173 150)\"><title>c1"), "\n");
    assert_contains(counter, "#hx-slash");
    assert_contains(counter, "side-1");
    assert_contains(counter, "rotate(270)");
    assert_contains(counter, "#hx-broken");
    assert_contains(counter, ">2?\?<");
}

static void pointed_tops_shift_rows_and_not_columns(void **state)
{
    const char *svg =
        map_of(*state, "hexlog 1\nmap 3 3 top=pointy stagger=odd\nside Red\nunit o1 Red officer at=2,1\n", "");
    assert_contains(svg, "translate(250 87)\"><title>o1");
    assert_contains(svg, "d=\"M0-58l50 29 0 58-50 29-50-29 0-58z");
}

static void the_map_can_be_that_of_an_earlier_turn(void **state)
{
    const char *log = SETUP "eliminate s1\n";
    assert_contains(map_of(*state, log, "--turn 0"), "<title>s1");
    assert_lacks(map_of(*state, log, ""), "<title>s1");
}

static void hostile_names_leave_the_svg_well_formed(void **state)
{
    const char *svg =
        map_of(*state, replaced(*state, SETUP, "Far Guard", "</script><img src=x onerror=alert(1)> & ]]>"), "");
    assert_lacks(svg, "<img");
    assert_contains(svg, "&#60;img src=x onerror=alert(1)&#62; &#38;");
}

/* Stronger than a search for names: what the side cannot see must not change one byte. */
static void what_a_side_cannot_see_leaves_no_trace(void **state)
{
    const char *seen = SETUP "move s1 3,4 4,4\nphase Blue movement\n";
    const char *logs[] = {
        format_text(
            *state,
            "%smove b1 37,4  # to the ford\nsplit b1 b2 men=100\nturn 2 10:15\nphase Red movement\nface r1 ne\n", seen),
        format_text(*state, "%sturn 2 10:15\nphase Red movement\nface r1 ne\n",
                    replaced(*state, seen, "men=777", "men=9")),
    };
    const char *pages[COUNT_OF(logs)];
    for (size_t i = 0; i < COUNT_OF(logs); i++)
        pages[i] = output_of(*state, 1, "check --side Red --format html %s", write_file("game.hexlog", logs[i]));
    assert_string_equal(pages[0], pages[1]);
    assert_contains(pages[0], "face r1 ne");
    assert_lacks(pages[0], "Far Guard");
    assert_string_equal(map_of(*state, logs[0], "--side Red"), map_of(*state, logs[1], "--side Red"));
    assert_contains(output_of(*state, 1, "check --format html game.hexlog"), "Far Guard");
}

static void a_game_that_cannot_be_read_still_gets_a_page(void **state)
{
    const char *page = output_of(*state, 2, "check --format html %s", write_file("game.hexlog", "hexlog 1\n<b>\n"));
    assert_contains(page, "<h2>Not judged</h2>");
    assert_contains(page, "game.hexlog, line 2: ");
    assert_contains(page, "</html>");
}

static void cards_and_bases_are_drawn_without_any_ground(void **state)
{
    struct fixture *fixture = *state;
    struct drawing ground = {&fixture->arena, .scale = 2, .sides = {"Red"}};
    struct drawing position = {&fixture->arena, .clock = {1005, .turn_name = MSG_TEXT("10:05")}};
    drawing_add_piece(&position, &(struct drawn_piece){0, "a", "Pikes", .body = DRAWN_CARD, .width = 8, .height = 3,
                                                       .traits = {{"lives", "3"}}});
    drawing_add_piece(&position, &(struct drawn_piece){1, "b", .body = DRAWN_BASE, .has_facing = true, .facing = 45,
                                                       .at = {10, 4}, .width = 4, .height = 1});
    struct buffer out = {0};
    svg_write_picture(&out, &(struct picture){&ground, &position}, (struct svg_options){.has_key = true});
    const char *svg = well_formed(finish_text(fixture, &out));
    assert_contains(svg, ">lives 3<");
    assert_contains(svg, "translate(500 200)");
    assert_contains(svg, "width=\"200\" height=\"50\" rx=\"2\" transform=\"rotate(45)\"");
    assert_contains(svg, ">10:05<");
    assert_lacks(svg, "1005");
}

static const char *svg_of_finding(struct fixture *fixture, const char *log)
{
    const struct judgement *judgement = judge(fixture, log, true);
    const struct illustration *illustration = judgement->findings[0].illustration;
    struct picture picture;
    struct buffer out = {0};
    assert_true(
        animation_picture(judgement->animation, illustration->frame, &illustration->cause, &fixture->arena, &picture));
    svg_write_picture(&out, &picture, (struct svg_options){0});
    return well_formed(finish_text(fixture, &out));
}

static void the_hexes_of_a_finding_are_named_on_top_of_its_frames(void **state)
{
    const char *top = strstr(svg_of_finding(*state, SETUP "move s1 3,4 4,4\n"), "class=\"plate of-place\"");
    assert_non_null(top);
    assert_contains(top, ">1,4<");
    assert_contains(top, ">4,4<");
    assert_lacks(top, ">9,4<");
    assert_lacks(top, "class=\"ring");
    assert_lacks(top, "<path");
}

static void the_length_of_a_road_moves_clear_of_units_but_not_in_the_plain_ground(void **state)
{
    const struct animation *animation =
        judge(*state,
              "hexlog 1\ngame campaign1812\nside French\ntown A\ntown B\nroad A B 20\n"
              "unit u French infantry at=A men=1000\nday 1812-07-01\nmove u B short=10\n",
              true)
            ->animation;
    struct label_layout layout = {&((struct fixture *)*state)->arena, NULL, animation->ground.scale};
    struct drawn_bounds unit = drawn_bounds_empty();
    drawn_bounds_take_in_piece(&unit, pieces_find(&animation->pieces, "u"));
    size_t road = 0;
    while (animation->ground.shapes[road].form != DRAWN_LABEL)
        road++;
    assert_true(drawn_bounds_overlap(unit, label_bounds(&layout, &animation->ground.shapes[road])));
    assert_false(drawn_bounds_overlap(unit, label_bounds(&layout, &animation->settled_ground.shapes[road])));
}

static void a_line_that_is_too_long_shrinks_before_it_is_cut(void **state)
{
    struct buffer out = {0};
    for (const char *const *text = WORDS("12", "12000", "1200000000"); *text; text++)
        svg_write_fitted(&(struct svg){&out}, (struct svg_lettering){"c", 0, 0, 20, 60}, *text);
    assert_string_equal(finish_text(*state, &out),
                        "<text class=\"c\" x=\"0\" y=\"0\">12</text>"
                        "<text class=\"c\" x=\"0\" y=\"0\" style=\"font-size:16px\">12000</text>"
                        "<text class=\"c\" x=\"0\" y=\"0\" style=\"font-size:13px\">12000…</text>");
}

static const struct CMUnitTest tests[] = {
    TEST(nothing_is_kept_unless_frames_are_wanted),
    TEST(a_frame_holds_only_what_changed),
    TEST(after_any_line_the_frames_add_up_to_what_is_drawn_afresh),
    TEST(a_march_changes_one_piece_however_many_stand_in_the_towns),
    TEST(a_finding_at_the_end_of_a_phase_quotes_the_line_that_caused_it),
    TEST(a_frame_names_the_units_of_its_event_and_keeps_its_step),
    TEST(a_very_long_game_still_has_its_phases_and_findings),
    TEST(a_counter_shows_arm_side_facing_and_order),
    TEST(pointed_tops_shift_rows_and_not_columns),
    TEST(the_map_can_be_that_of_an_earlier_turn),
    TEST(hostile_names_leave_the_svg_well_formed),
    TEST(what_a_side_cannot_see_leaves_no_trace),
    TEST(a_game_that_cannot_be_read_still_gets_a_page),
    TEST(cards_and_bases_are_drawn_without_any_ground),
    TEST(the_hexes_of_a_finding_are_named_on_top_of_its_frames),
    TEST(the_length_of_a_road_moves_clear_of_units_but_not_in_the_plain_ground),
    TEST(a_line_that_is_too_long_shrinks_before_it_is_cut),
};

const struct topic picture_topic = {"picture", tests, COUNT_OF(tests)};
