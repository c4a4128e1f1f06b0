/* A unit of a VASSAL game stays one, though its piece is replaced, refreshed or lifted off the hexes. */
#include "support/program.h"
#include "support/reported.h"
#include "support/vassal_files.h"

#define VIOLATION "violation far stated turn 1 1; "
#define REVIEW "review far inferred turn 1 1; "
#define NEXT_TURN STEP "MutableProperty\tTurn\t1\t2\tModule"

static const struct made_unit foot = {"1", "Foot", "Blue", "Infantry", "B2", 4};

static struct made_unit as(struct made_unit unit, const char *id, const char *hex)
{
    unit.id = id;
    unit.hex = hex;
    return unit;
}

static const char *both(struct fixture *fixture, struct made_unit one, struct made_unit other)
{
    return format_text(fixture, "%s" AND "%s", add_command(fixture, one), add_command(fixture, other));
}

static const char *drag(struct fixture *fixture, const char *id, const char *from, const char *to)
{
    return format_text(fixture, STEP "%s", move_command(fixture, id, from, to));
}

static const char *findings_after(struct fixture *fixture, const char *steps)
{
    write_ford();
    write_vassal_log(fixture, "a.vlog", add_command(fixture, foot), steps);
    return CHECKED(fixture, FORD "a.vlog");
}

/* The unit goes two hexes, is replaced by the piece 9, and that goes on. */
static const char *findings_with(struct fixture *fixture, struct made_unit replacement, const char *between,
                                 const char *to)
{
    return findings_after(fixture, format_text(fixture, "%s" STEP "%s" ALSO "-/1%s%s", drag(fixture, "1", "B2", "B4"),
                                               add_command(fixture, as(replacement, "9", "B4")), between,
                                               drag(fixture, "9", "B4", to)));
}

static void a_replaced_piece_is_the_same_unit(void **state)
{
    struct made_unit reduced = foot;
    reduced.strength = 2;
    assert_string_equal(findings_with(*state, reduced, "", "B5"), VIOLATION);
    output_of(*state, 0, "convert --mapping ford.xml a.vlog -o a.hexlog");
    assert_contains(read_file(*state, "a.hexlog"), "step=1\nloss 1 2 step=2\nmove 1 B5");
    assert_string_equal(findings_with(*state, reduced, "", "B3"), "clean");
}

static void another_name_is_a_guess_until_the_phase_ends(void **state)
{
    struct made_unit remnant = {"9", "Remnant", "Blue", "Infantry", "B4", 1};
    assert_string_equal(findings_with(*state, remnant, "", "B5"), REVIEW);
    assert_string_equal(findings_with(*state, remnant, NEXT_TURN, "B7"), "violation far stated turn 2 1; ");
    assert_string_equal(
        findings_after(*state, format_text(*state, "%s" ALSO "%s" ALSO "-/1", drag(*state, "1", "B2", "B6"),
                                           add_command(*state, as(remnant, "9", "B6")))),
        REVIEW);
}

static void a_piece_of_another_side_arm_or_class_is_another_unit(void **state)
{
    assert_string_equal(findings_with(*state, (struct made_unit){"", "Foot", "Red", "Infantry", "", 4}, "", "B5"),
                        "clean");
    assert_string_equal(findings_with(*state, (struct made_unit){"", "Foot", "Blue", "Cavalry", "", 4}, "", "B5"),
                        "clean");
    findings_with(*state, (struct made_unit){"", "Rifles", "Blue", "Infantry", "", 4}, "", "B5");
    write_file("more.xml",
               "<mapping version='1' extends='ford.xml'><class><when is='Rifles'>light</when></class></mapping>");
    assert_string_equal(CHECKED(*state, "--mapping more.xml --ruleset rules.xml a.vlog"), "clean");
}

static void a_piece_may_come_back_beside_its_replacement(void **state)
{
    const char *again = format_text(*state, STEP "%s", add_command(*state, as(foot, "1", "F2")));
    assert_string_equal(findings_with(*state, foot, again, "B5"), VIOLATION);
    assert_contains(output_of(*state, 0, "show --mapping ford.xml a.vlog"), "1.2");
}

/* The unit 1 goes from B2 to B4, and the next log has these pieces. */
static const char *findings_on_refresh(struct fixture *fixture, struct made_unit other, const char *pieces,
                                       const char *steps)
{
    write_ford();
    write_vassal_log(fixture, "1.vlog", both(fixture, foot, other), drag(fixture, "1", "B2", "B4"));
    write_vassal_log(fixture, "2.vlog", pieces, steps);
    return CHECKED(fixture, FORD "--series 2.vlog 1.vlog");
}

static void refreshed_counters_are_the_same_units(void **state)
{
    struct made_unit far_twin = as(foot, "2", "F2");
    const char *pieces = both(*state, as(foot, "12", "F2"), as(foot, "11", "B4"));
    assert_string_equal(findings_on_refresh(*state, far_twin, pieces, drag(*state, "11", "B4", "B5")), VIOLATION);
    assert_contains(report_of(*state, FORD "--series ."), "In 2.vlog, 2 units have pieces with new ids");
    pieces = both(*state, as(foot, "11", "B4"), as(foot, "12", "B4"));
    assert_string_equal(findings_on_refresh(*state, as(foot, "2", "B4"), pieces, drag(*state, "11", "B4", "B5")),
                        REVIEW);
}

static void a_refresh_hides_no_difference(void **state)
{
    struct made_unit guard = {"2", "Guard", "Blue", "Infantry", "F2", 4};
    struct made_unit stronger = {"12", "Guard", "Blue", "Infantry", "F2", 5};
    struct made_unit renamed = {"12", "Old Guard", "Blue", "Infantry", "F2", 4};
    const struct {
        struct made_unit unit;
        const char *findings;
    } cases[] = {{stronger, "violation mismatch stated turn 1 2; "},
                 {as(guard, "12", "F5"), "violation mismatch stated turn 1 2; "},
                 {renamed, "review mismatch stated turn 1 absent; "}};
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_string_equal(findings_on_refresh(*state, guard, both(*state, as(foot, "11", "B4"), cases[i].unit), ""),
                            cases[i].findings);
}

static void a_refresh_tells_nothing_of_concealed_pieces(void **state)
{
    struct made_unit masked = {"5501", "Ambush", "Red", "Infantry", "H2", 3, .masker = RED_PASSWORD};
    struct made_unit hidden = {"5502", "Ambush", "Red", "Infantry", "H5", 3, .hider = RED_PASSWORD};
    write_ford();
    write_vassal_log(*state, "1.vlog", both(*state, masked, hidden), STEP "CHAT<Ann> - yours");
    masked.strength = hidden.strength = 2;
    write_vassal_log(*state, "2.vlog", both(*state, as(masked, "5503", "H2"), as(hidden, "5504", "H5")),
                     drag(*state, "5503", "H2", "H3"));
    output_of(*state, 0, "convert --side Blue --mapping ford.xml --series 1.vlog 2.vlog -o blue.hexlog");
    const char *shown = format_text(*state, "%s%s", read_file(*state, "blue.hexlog"),
                                    report_of(*state, FORD "--side Blue --series 1.vlog 2.vlog"));
    assert_contains(shown, "move masked-1 H3");
    for (const char *const *secret = (const char *const[]){"Ambush", "unit 550", "differs", "new id", "-secret", NULL};
         *secret; secret++)
        assert_lacks(shown, *secret);
}

#define ASIDE STEP "M/1/Field/900/900/null/Field/70/220/null/x"

static void a_piece_that_is_lifted_off_and_put_back_has_moved(void **state)
{
    const char *out = drag(*state, "1", "B2", "B4");
    const char *const cases[][2] = {
        {format_text(*state, "%s" ASIDE "%s", out, drag(*state, "1", "Off", "B5")), REVIEW},
        {format_text(*state, "%s" ASIDE "%s", out, drag(*state, "1", "Off", "C3")), "clean"},
        {format_text(*state, "%s" ASIDE "%s%s", out, drag(*state, "1", "Off", "B4"), drag(*state, "1", "B4", "B5")),
         VIOLATION},
        {format_text(*state, "%s" ASIDE "%s%s", out, drag(*state, "1", "Off", "B3"), drag(*state, "1", "B3", "B5")),
         REVIEW},
        {format_text(*state, "%s%s", drag(*state, "1", "B2", "Box"), drag(*state, "1", "Box", "H8")), REVIEW},
        {format_text(*state, ASIDE NEXT_TURN "%s", drag(*state, "1", "Off", "H8")), "clean"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_string_equal(findings_after(*state, cases[i][0]), cases[i][1]);
        output_of(*state, 0, "convert --mapping ford.xml a.vlog --force -o a.hexlog");
        assert_string_equal(CHECKED(*state, "--ruleset rules.xml a.hexlog"), cases[i][1]);
    }
    assert_contains(report_of(*state, FORD "a.vlog"), "1 unit comes back onto the hexes");
    assert_contains(read_file(*state, "a.hexlog"), "exit 1 inferred=\"the piece left the hexes, and may only");
}

static const struct CMUnitTest tests[] = {
    TEST(a_replaced_piece_is_the_same_unit),
    TEST(another_name_is_a_guess_until_the_phase_ends),
    TEST(a_piece_of_another_side_arm_or_class_is_another_unit),
    TEST(a_piece_may_come_back_beside_its_replacement),
    TEST(refreshed_counters_are_the_same_units),
    TEST(a_refresh_hides_no_difference),
    TEST(a_refresh_tells_nothing_of_concealed_pieces),
    TEST(a_piece_that_is_lifted_off_and_put_back_has_moved),
};

const struct topic vassal_identity_topic = {"vassal_identity", tests, COUNT_OF(tests)};
