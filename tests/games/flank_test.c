/* The game with miniatures: the figures of its addendum, its geometry, and its records. */
#include "support/json_path.h"
#include "support/judging.h"
#include "support/program.h"
#include "support/simulation/dice.h"

#include <math.h>
#include <string.h>

/* Seven lines, so that what a test adds begins on line 8. Red's line covers 8,10 to 12,11, and faces the top. */
#define START                                                                                                          \
    "hexlog 1\n"                                                                                                       \
    "game flank\n"                                                                                                     \
    "side Blue\n"                                                                                                      \
    "side Red\n"                                                                                                       \
    "unit r Red infantry at=10,10 facing=0 width=4 depth=1 formation=line bases=4 response=6\n"                        \
    "unit g Blue artillery at=3,10.5 facing=90 width=1 depth=1\n"                                                      \
    "turn 1\n"

/* These have no places. */
#define HORSE "unit c Blue cavalry\n"
#define FOOT "unit f Blue infantry\n"

struct trial {
    const char *lines, *findings;
};

static void try_all(struct fixture *fixture, const struct trial *trials, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        const char *found = findings_of(fixture, format_text(fixture, START "%s\n", trials[i].lines));
        if (strcmp(found, trials[i].findings) != 0)
            FAIL("%s\ngives \"%s\", not \"%s\"", trials[i].lines, found, trials[i].findings);
    }
}

/* A cell of a row that "show" has for an attack, test or shot. */
static const char *shown(struct fixture *fixture, const char *lines, int row, const char *column)
{
    write_file("a.hexlog", format_text(fixture, START "%s\n", lines));
    return json_at(fixture, output_of(fixture, 0, "show --format json a.hexlog"),
                   format_text(fixture, "actions.%d.%s", row, column));
}

static const char *message_of(struct fixture *fixture, const char *lines)
{
    const struct outcome *outcome = judge_log(fixture, format_text(fixture, START "%s\n", lines));
    assert_int_equal(outcome->judgement.finding_count, 1);
    return in_english(fixture, outcome->judgement.findings->message);
}

static void the_response_numbers_are_those_of_the_readings(void **state)
{
    static const char *const cases[][3] = {
        {"infantry response=6 leader=good bases=6 guard", "c t aspect=rear", "'7'"},
        {"infantry response=5 leader=poor bases=2", "c t aspect=flank", "'2'"},
        {"infantry response=5 leader=excellent bases=5", "f t aspect=rear", "'7'"},
        {"infantry response=5 leader=average bases=3", "f t aspect=flank obstacle", "'6'"},
        {"cavalry response=5 bases=4", "c t aspect=rear", "'5'"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const char *lines =
            format_text(*state, HORSE FOOT "unit t Red %s\nattack %s\nresponse t roll=1", cases[i][0], cases[i][1]);
        assert_string_equal(shown(*state, lines, 1, "due"), cases[i][2]);
    }
}

static void enfilade_begins_at_four_inches(void **state)
{
    static const struct trial trials[] = {
        {"set g at=4.1,10.5\nfire g r enfilade=0", "clean"},
        {"set g at=4.1,10.5\nfire g r enfilade=+1", "violation A2.0.1 g"},
        {"set g at=4.05,10.5\nfire g r enfilade=+1", "review A2.0.1 g"},
        {"set g at=4,10.5\nfire g r enfilade=+1", "clean"},
        {"set g at=4,10.5\nfire g r enfilade=0", "review A2.0.1 g"},
        {"set g at=3.9,10.5\nfire g r enfilade=0", "violation A2.0.1 g"},
        {"fire g r", "unknown A2.0.1 g"},
    };
    try_all(*state, trials, COUNT_OF(trials));
    assert_string_equal(shown(*state, "set g at=4.1,10.5\nfire g r", 0, "range"), "'3.9'");
    assert_string_equal(shown(*state, "set g at=4.1,10.5\nfire g r", 0, "due"), "'0'");
    assert_string_equal(shown(*state, "set g at=4,10.5\nfire g r", 0, "due"), "'+1'");
    write_file("a.hexlog", START "set g at=4,10.5\nfire g r enfilade=0\n");
    assert_contains(output_of(*state, 1, "check --set tolerance=0 a.hexlog"), "violation: A2.0.1");
}

static void enfilade_needs_the_side_of_a_line_or_the_head_of_a_column(void **state)
{
    static const struct trial trials[] = {
        {"set g at=3,10\nfire g r enfilade=+1", "clean"},
        {"set g at=3,9.95\nfire g r enfilade=+1", "review A2.0.1 g"},
        {"set g at=3,9.9\nfire g r enfilade=+1", "violation A2.0.1 g"},
        {"set g at=17,12 facing=270\nfire g r enfilade=+1", "clean"},
        {"set g at=10,17 facing=0\nfire g r enfilade=+1", "violation A2.0.1 g"},
        {"set g at=13,17 facing=0\nfire g r enfilade=+1", "review A2.0.1 g"},
        {"set r formation=column width=4\nfire g r enfilade=+1", "violation A2.0.1 g"},
        {"set r formation=column\nfire g r enfilade=0", "clean"},
        {"set r formation=march width=1 depth=4\nfire g r enfilade=+1", "violation A2.0.1 g"},
        {"set r formation=march width=1 depth=4\nset g at=10,5 facing=180\nfire g r enfilade=0", "violation A2.0.1 g"},
        {"set r formation=march width=1 depth=4\nset g at=13,3 facing=180\nfire g r enfilade=0", "review A2.0.1 g"},
        {"set r formation=march\nset g at=10,5 facing=180\nfire g r enfilade=0", "review A2.0.1 g"},
        {"unit t Red artillery\nfire g t aspect=flank range=5 enfilade=+1", "violation A2.0.1 g"},
        {FOOT "fire f r aspect=flank range=5 enfilade=+1", "violation A2.0.1 f"},
    };
    try_all(*state, trials, COUNT_OF(trials));
}

static void the_aspect_follows_from_what_the_front_touches(void **state)
{
    static const char *const cases[][2] = {
        {"at=10,10 facing=180 width=2", "'front'"},   {"at=10,10 facing=180 width=8", "'front'"},
        {"at=12.5,10 facing=180 width=2", "'front'"}, {"at=10,9.5 facing=210 width=2", "'front'"},
        {"at=12,10.5 facing=270 width=2", "'flank'"}, {"at=8,10.5 facing=90 width=0.5", "'flank'"},
        {"at=12,10 facing=225 width=2", "'flank'"},   {"at=12,10 facing=195 width=2", "'flank'"},
        {"at=8,11 facing=45 width=2", "'flank'"},     {"at=12.5,11.366 facing=240 width=2", "'flank'"},
        {"at=13,10 facing=180 width=2", "'flank'"},   {"at=10,11 facing=0 width=8", "'rear'"},
        {"at=10,11.5 facing=330 width=2", "'rear'"},  {"at=10,11.05 facing=-2 width=2", "'rear'"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const char *lines =
            format_text(*state, "unit f Blue infantry depth=1 order=disordered %s\nattack f r", cases[i][0]);
        assert_string_equal(findings_of(*state, format_text(*state, START "%s\n", lines)), "clean");
        const char *aspect = shown(*state, lines, 0, "aspect");
        if (strcmp(aspect, cases[i][1]) != 0)
            FAIL("%s gives %s", cases[i][0], aspect);
    }
}

#define PLACED(stance) "unit f Blue infantry width=2 depth=1 " stance "\n"

static void borderline_contact_is_for_review(void **state)
{
    static const struct trial trials[] = {
        {PLACED("at=12,10.5 facing=270") "attack f r", "violation A1.0.5 r"},
        {PLACED("at=12.1,10.5 facing=270") "attack f r", "violation A1.0.5 r"},
        {PLACED("at=12.2,10.5 facing=270") "attack f r aspect=flank", "review A1.0.1 f"},
        {PLACED("at=12.25,10.5 facing=270") "attack f r aspect=flank", "violation A1.0.1 f"},
        {PLACED("at=13,10 facing=180") "attack f r", "review A1.0.5 r"},
        {PLACED("at=12,10 facing=184") "attack f r", "review A1.0.5 r"},
        {PLACED("at=12.95,10 facing=180") "attack f r\nresponse r roll=1", "review A1.0.5 f"},
        {PLACED("at=12,10.5 facing=90") "set f at=13,10.5\nattack f r aspect=flank", "violation A1.0.1 f"},
        {PLACED("at=10,10 facing=180") "attack f r aspect=flank", "violation A1.0.2 f"},
        {PLACED("at=12,10.5 facing=270") "attack f r aspect=front", "violation A1.0.2 f"},
        {PLACED("at=12,10.5 facing=270") "set r formation=column\nattack f r", "review A1.0.5 r"},
        {PLACED("at=12,10.5 facing=270 estimated") "attack f r", "review A1.0.5 r"},
    };
    try_all(*state, trials, COUNT_OF(trials));
}

#define FLANKER PLACED("at=12,10.5 facing=270")

static void a_perimeter_is_measured_where_it_is_drawn(void **state)
{
    static const struct trial trials[] = {
        {FLANKER "town t 5,5 15,5 15,15 5,15\nattack f r", "clean"},
        {FLANKER "town t 5,5 11.9,5 11.9,15 5,15 5,5\nattack f r inside=yes", "violation A1.0.5 r"},
        {FLANKER "town t 5,5 11.95,5 11.95,15 5,15\nattack f r", "review A1.0.5 r"},
        {FLANKER "town t 5,5 12,5 12,15 5,15\nattack f r\nresponse r roll=1", "review A1.0.4 f"},
        {FLANKER "town t 5,5 15,5 15,9 11,9 11,12 15,12 15,15 5,15\nattack f r", "violation A1.0.5 r"},
        {FLANKER "town t 25,5 35,5 35,15\nattack f r inside=yes", "clean"},
        {FLANKER "set r buildings=yes\nattack f r", "unknown A1.0.5 r"},
        {FLANKER "set r deployed=yes\nattack f r", "clean"},
        {FLANKER "set r deployed=yes\nmove r 10,10\nattack f r\nresponse r roll=1", "review A1.0.4 f"},
    };
    try_all(*state, trials, COUNT_OF(trials));
}

static void without_places_the_record_is_believed(void **state)
{
    static const struct trial trials[] = {
        {HORSE "attack c r aspect=front", "clean"},
        {HORSE "attack c r aspect=rear\nresponse r cavalry=-2 roll=4 result=passed", "clean"},
        {HORSE "attack c r", "unknown A1.0.5 r"},
        {"unit h Blue artillery\nfire h r aspect=flank range=4 enfilade=+1", "clean"},
        {"unit h Blue artillery\nfire h r aspect=flank range=3.9 enfilade=+1", "violation A2.0.1 h"},
        {"unit h Blue artillery\nfire h r aspect=flank enfilade=+1", "unknown A2.0.1 h"},
        {"move r\nfire g r opportunity aspect=front range=6 cone=yes penalty=-1", "clean"},
        {"move r\nfire g r opportunity aspect=front range=7 cone=yes penalty=-1", "review A2.0.2 g"},
        {"move r\nfire g r opportunity aspect=front range=5 cone=no penalty=-1", "review A2.0.2 g"},
    };
    try_all(*state, trials, COUNT_OF(trials));
}

static void one_slip_in_a_test_is_one_finding(void **state)
{
    static const struct trial trials[] = {
        {HORSE "attack c r aspect=rear\nresponse r cavalry=-1 needs=5 roll=5 result=passed", "violation A1.0.5.1 r"},
        {HORSE "attack c r aspect=rear\nresponse r needs=4 roll=5 result=passed order=good", "violation A1.0.5.1 r"},
        {HORSE "set r leader=good\nattack c r aspect=rear\nresponse r cavalry=-2 needs=5 roll=1", "clean"},
        {HORSE "set r leader=good\nattack c r aspect=rear\nresponse r cavalry=-2 needs=4 roll=1",
         "violation A1.0.5.1 r"},
        {HORSE "set r leader=good\nattack c r aspect=rear\nresponse r cavalry=-2 roll=1", "violation A1.0.5.1 r"},
        {HORSE "attack c r aspect=rear\nresponse r cavalry=-2 obstacle=+1 roll=1", "review A1.0.5.1 r"},
        {HORSE "attack c r aspect=rear\nresponse r cavalry=-1 obstacle=+1 roll=1", "violation A1.0.5.1 r"},
        {HORSE "attack c r aspect=rear\nresponse r roll=1\nsquare r base=6 penalty=-1 needs=6", "review A1.0.7 r"},
        {HORSE "attack c r aspect=rear\nresponse r roll=1\nsquare r base=6 penalty=-1 other=0 needs=6",
         "violation A1.0.7 r"},
        {HORSE "attack c r aspect=rear\nresponse r roll=11", "violation A1.0.5.1 r"},
        {HORSE "attack c r aspect=rear\nsquare r penalty=-1\nresponse r roll=1", "violation A1.0.5 r"},
        {HORSE "set c order=disordered\nattack c r aspect=rear\nresponse r cavalry=-2 roll=9", "violation A1.0.3 c"},
        {HORSE FOOT "attack f r aspect=flank\nattack c r aspect=rear\nresponse r cavalry=-2 roll=1", "clean"},
        {HORSE FOOT "attack f r aspect=flank\nattack c r aspect=rear\nresponse r needs=6 roll=1", "review A1.0.5.1 r"},
        {HORSE FOOT "attack f r aspect=front\nattack c r aspect=rear\nresponse r needs=6 roll=1",
         "violation A1.0.5.1 r"},
        {HORSE "attack c r aspect=rear\nresponse r roll=1\nsquare r base=6 needs=5", "clean"},
        {HORSE "attack c r aspect=rear\nresponse r roll=1\nsquare r base=6 other=-1 needs=5", "violation A1.0.7 r"},
        {HORSE "attack c r aspect=rear\nresponse r needs=4 roll=11 result=passed", "violation A1.0.5.1 r"},
        {HORSE "attack c r aspect=rear\nresponse r needs=4 roll=0 result=failed", "clean"},
        {HORSE "attack c r aspect=rear\nresponse r needs=4 roll=0 result=passed", "violation A1.0.5.1 r"},
        {HORSE "set c order=disordered\nattack c r aspect=rear\nresponse r roll=1\nsquare r penalty=-1",
         "violation A1.0.3 c"},
        {HORSE "attack c r aspect=front\nsquare r result=passed", "clean"},
        {HORSE "lacks response\nattack c r aspect=rear", "clean"},
    };
    try_all(*state, trials, COUNT_OF(trials));
}

#define CONTACT FOOT "phase Blue movement\nattack f r aspect=flank\n"

static void a_test_is_owed_only_if_the_attack_goes_in(void **state)
{
    static const struct trial trials[] = {
        {CONTACT "phase Blue combat", "violation A1.0.5 r"},
        {CONTACT "phase Blue combat\nset f order=disordered", "violation A1.0.5 r"},
        {CONTACT "phase Red fire\nset f order=disordered\nphase Blue combat", "review A1.0.5 r"},
        {CONTACT "phase Red fire\nremove f", "review A1.0.5 r"},
        {CONTACT "phase Blue fire\nrout r", "review A1.0.5 r"},
        {FOOT "attack f r aspect=flank\nrout r", "violation A1.0.5 r"},
        {CONTACT "phase Red fire\nset f order=disordered\nresponse r roll=1", "review A1.0.3 f"},
        {CONTACT "phase Blue combat\nattack f r aspect=flank\nresponse r roll=1", "clean"},
        {CONTACT "phase Red movement\nphase Blue combat\nresponse r roll=1", "clean"},
        {CONTACT "phase Red movement\nphase Blue movement", "violation A1.0.5 r"},
        {"set r formation=square\n" CONTACT, "review A1.0.5 r"},
    };
    try_all(*state, trials, COUNT_OF(trials));
}

static void a_failure_disorders_and_the_optional_rule_routs(void **state)
{
    write_file("a.hexlog", START FOOT "attack f r aspect=flank\nresponse r roll=7\n");
    assert_string_equal(json_at(*state, output_of(*state, 0, "show --format json a.hexlog"), "units.0.order"),
                        "'disordered'");
    write_file("a.hexlog", START HORSE
               "set r order=disordered\nattack c r aspect=flank\nresponse r roll=7\nrout r losses=3\nrecall c\n");
    output_of(*state, 0, "check --fail-on unknown a.hexlog");
    output_of(*state, 0, "check --fail-on unknown --set disordered_units_rout=yes --set maximum_losses=3 a.hexlog");
    assert_contains(output_of(*state, 1, "check --set disordered_units_rout=yes --set maximum_losses=4 a.hexlog"),
                    "Losses due: 4; the record has 3");
    assert_contains(output_of(*state, 0, "check --set disordered_units_rout=yes a.hexlog"), "unknown: A1.0.6");
}

/* A small column, far from the gun. */
#define RUNNER "unit t Red cavalry at=40,-30 facing=270 width=0.5 depth=0.5 formation=column\n"
#define SNAP "\nfire g t opportunity penalty=-1"

static void opportunity_fire_is_within_six_inches_in_the_cone(void **state)
{
    static const struct trial trials[] = {
        {RUNNER "move t 9,10.5" SNAP, "clean"},
        {RUNNER "move t 9.01,10.5" SNAP, "review A2.0.2 g"},
        {RUNNER "move t 4,8.25" SNAP, "clean"},
        {RUNNER "move t 4,8.2" SNAP, "review A2.0.2 g"},
        {RUNNER "move t 6,-30 6,40" SNAP, "clean"},
        {RUNNER "move t 6,-30 6,40" SNAP " at=6,-10", "violation A2.0.2 g"},
        {RUNNER "set t at=-3.5,12\nmove t -3.5,10.5" SNAP, "review A2.0.2 g"},
        {RUNNER "set t at=-3.6,12\nmove t -3.6,10.5" SNAP, "violation A2.0.2 g"},
        {RUNNER "move t 9,10.5\nphase Red reaction" SNAP, "review A2.0.2 g"},
        {RUNNER "move t 9,10.5\nturn 2" SNAP, "violation A2.0.2 g"},
        {RUNNER "move t 9,10.5\nfire g t penalty=-1\nphase Blue fire\nfire g t penalty=-1", "review A2.0.2.1 g"},
        {RUNNER "phase Red movement\nmove t 20,10.5\nfire g t other=0", "review A2.0.2 g"},
        {RUNNER "phase Red movement\nmove t 20,10.5\nphase Blue fire\nfire g t other=0", "clean"},
        {RUNNER "move t 9,10.5" SNAP "\nphase Blue fire\nphase Blue fire\nfire g t penalty=-1", "violation A2.0.2.1 g"},
        {RUNNER "move t 9,10.5" SNAP "\nturn 2\nfire g t penalty=-1", "review A2.0.2.1 g"},
    };
    try_all(*state, trials, COUNT_OF(trials));
    write_file("a.hexlog", START RUNNER "move t 4,8.2" SNAP "\n");
    output_of(*state, 0, "check --fail-on unknown --set cone_degrees=60 a.hexlog");
}

static void a_finding_lists_each_modifier_beside_the_recorded_one(void **state)
{
    assert_contains(
        message_of(
            *state, HORSE
            "set r leader=excellent\nattack c r aspect=rear obstacle\nresponse r leader=+1 guard=+1 cavalry=-2 roll=1"),
        "needs 7, and the record has 6. Due, and recorded: leader +2 (+1), size 0 (none), guard 0 (+1), obstacle +1 "
        "(none), cavalry -2 (-2).");
    assert_contains(message_of(*state, "fire g r other=-2"),
                    "at 5 inches. Due, and recorded: enfilade +1 (none), penalty for opportunity fire 0 (none).");
}

/* How a whole table is turned about its origin, in thousandths of a degree, and then moved. */
struct frame {
    int turn;
    double x, y;
};

static const char *point_in(struct fixture *fixture, struct frame frame, double x, double y)
{
    double angle = frame.turn * acos(-1) / 180000;
    return format_text(fixture, "%.3f,%.3f", frame.x + x * cos(angle) - y * sin(angle),
                       frame.y + x * sin(angle) + y * cos(angle));
}

static const char *stance_in(struct fixture *fixture, struct frame frame, double x, double y, int facing)
{
    return format_text(fixture, "at=%s facing=%.3f", point_in(fixture, frame, x, y),
                       (facing * 1000 + frame.turn) % 360000 / 1000.0);
}

/* On a limit, at the tolerance from it, or between. */
static double near_limit(struct dice *dice, double limit)
{
    return limit + roll(dice, -5, 5) * 0.05;
}

/* Red's unit covers -2,0 to 2,1. An attack, a shot and an opportunity shot are each aimed at some limit. */
static const char *random_table(struct fixture *fixture, int seed, struct frame frame)
{
    static const int contacts[][3] = {{2, 0, 270}, {-2, 1, 90}, {3, 0, 180}, {0, 0, 180},
                                      {-3, 1, 0},  {0, 1, 0},   {2, 0, 225}, {2, 0, 184}};
    static const char *const aspects[] = {"", "aspect=front", "aspect=flank", "aspect=rear"};
    struct dice dice = {(uint64_t)seed};
    struct buffer log = {0};
    buffer_format(&log,
                  "hexlog 1\ngame flank\nside Blue\nside Red\nunit r Red infantry %s width=4 depth=1 bases=4 "
                  "response=6 formation=%s\n",
                  stance_in(fixture, frame, 0, 0, 0), one_in(&dice, 4) ? "march" : "line");
    double wall = near_limit(&dice, 2);
    buffer_format(&log, "town t %s %s %s %s\n", point_in(fixture, frame, -1, -4), point_in(fixture, frame, wall, -4),
                  point_in(fixture, frame, wall, 4), point_in(fixture, frame, -1, 4));
    const int *contact = contacts[roll(&dice, 0, COUNT_OF(contacts) - 1)];
    double x = near_limit(&dice, contact[0]);
    double y = near_limit(&dice, contact[1]);
    buffer_format(&log, "unit c Blue cavalry %s width=2 depth=1\n", stance_in(fixture, frame, x, y, contact[2]));
    x = near_limit(&dice, -6);
    y = near_limit(&dice, one_in(&dice, 4) ? 5 : 0);
    buffer_format(&log, "unit g Blue artillery %s width=1 depth=1\n", stance_in(fixture, frame, x, y, 90));
    buffer_format(&log, "unit h Blue artillery %s width=1 depth=1\n", stance_in(fixture, frame, 0, -20, 90));
    buffer_format(&log, "turn 1\nfire g r enfilade=%d\n", roll(&dice, 0, 1));
    buffer_format(&log, "attack c r %s\n", aspects[roll(&dice, 0, 3)]);
    buffer_add(&log, one_in(&dice, 2) ? "response r cavalry=-1 roll=1\n" : "");

    /* At the cone's range, on its edge, or as far behind it. */
    static const double spots[][2] = {{6, -20}, {1, -22.5}, {-6.5, -20}};
    const double *spot = spots[roll(&dice, 0, 2)];
    x = near_limit(&dice, spot[0]);
    buffer_format(&log, "unit m Red cavalry %s width=1 depth=0.5 formation=column\n",
                  stance_in(fixture, frame, x, -40, 270));
    buffer_format(&log, "move m %s\nfire h m opportunity penalty=-1\n", point_in(fixture, frame, x, spot[1]));
    return finish_text(fixture, &log);
}

static void turning_or_moving_the_table_changes_no_verdict(void **state)
{
    enum { TABLES = 300, FRAMES = 6 };
    static const char *const wanted[] = {"clean",          "violation A1.0.1", "review A1.0.1", "violation A1.0.2",
                                         "review A1.0.2",  "violation A1.0.4", "review A1.0.4", "violation A1.0.5 ",
                                         "review A1.0.5 ", "violation A2.0.1", "review A2.0.1", "violation A2.0.2",
                                         "review A2.0.2"};
    struct dice dice = {1};
    struct buffer all = {0};
    for (int seed = 0; seed < TABLES; seed++) {
        const char *upright = findings_of(*state, random_table(*state, seed, (struct frame){0}));
        buffer_add(&all, upright);
        for (int i = 0; i < FRAMES; i++) {
            struct frame frame = {roll(&dice, 0, 359999)};
            frame.x = roll(&dice, -2000000, 2000000) / 10000.0;
            frame.y = roll(&dice, -2000000, 2000000) / 10000.0;
            const char *log = random_table(*state, seed, frame);
            const char *turned = findings_of(*state, log);
            if (strcmp(upright, turned) != 0)
                FAIL("table %d gives \"%s\", but turned \"%s\":\n%s", seed, upright, turned, log);
        }
    }
    const char *seen = finish_text(*state, &all);
    assert_lacks(seen, "error");
    for (size_t i = 0; i < COUNT_OF(wanted); i++)
        assert_contains(seen, wanted[i]);
}

static void bad_input_gets_its_line_and_cause(void **state)
{
    static const char *const cases[][2] = {
        {"unit x Blue infantry at=1,1 facing=0 width=2", "8:25 x has a place but no \"depth\""},
        {"set r width=0", "8:13 the width of a unit must be above 0"},
        {"set r formation=limbered", "8:17 infantry cannot have the formation \"limbered\""},
        {"move r 1.2345,4", "8:8 expected a point such as 10.5,4"},
        {"town t 1,1 2,2", "8:8 a perimeter needs 3 to 200 corners"},
        {"town t 1,1 1,2 2,1 2,2", "8:8 this perimeter runs into itself"},
        {"town t 1,1 2,2 3,3", "8:8 this perimeter runs into itself"},
        {"table 0 4", "8:7 the sides of a table must be above 0"},
        {"attack r r", "8:10 r and r are on the same side"},
        {"attack g rr", "8:10 unknown unit \"rr\""},
        {"response r needs=4", "8:1 \"response\" needs a \"roll\" or a \"result\""},
        {"response r attacker=g roll=1", "8:21 g is not attacking r"},
        {"square g", "8:8 only infantry forms a square"},
        {"fire g r range=-1", "8:16 a range cannot be negative"},
        {FOOT "fire r f at=1,1", "9:13 f has a place but no facing, width and depth"},
        {"remove r\nfire g r", "9:8 r was removed on line 8"},
        {"turn 1", "8:6 turn 1 cannot follow turn 1"},
        {"unfinished\nturn 2", "9:1 nothing may follow \"unfinished\""},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_contains(findings_of(*state, format_text(*state, START "%s\n", cases[i][0])),
                        format_text(*state, "error %s", cases[i][1]));
    write_file("bad.hexlog", START "set r width=0\n");
    assert_contains(run_hexlint(*state, "check bad.hexlog").err, "bad.hexlog:8:13: error: the width");
}

static void the_samples_give_exactly_what_is_planted(void **state)
{
    static const char mark[] = "# planted: ";
    assert_string_equal(findings_of_file(*state, local_copy_of(*state, "data/starters/flank.hexlog")), "clean");
    assert_string_equal(findings_of_file(*state, local_copy_of(*state, "samples/flank/mill-ridge.hexlog")), "clean");
    const char *log = read_file(*state, local_copy_of(*state, "samples/flank/mill-ridge-slips.hexlog"));
    const struct judgement *judgement = &judge_log(*state, log)->judgement;
    assert_int_equal(judgement->finding_count, count_parts(log, mark));
    size_t found = 0;
    for (int line = 1; *log; log++) {
        line += *log == '\n';
        if (strncmp(log, mark, strlen(mark)) != 0)
            continue;
        const struct finding *finding = &judgement->findings[found++];
        assert_int_equal(finding->at.line, line);
        assert_string_equal(format_text(*state, "%s %s", finding->rule->id, verdict_names[finding->verdict]),
                            cut_before(*state, log + strlen(mark), " - "));
    }
}

static void xml_holds_the_same_game(void **state)
{
    const char *path = local_copy_of(*state, "samples/flank/mill-ridge-slips.hexlog");
    const char *xml = converted(*state, path, "a.xml");
    assert_string_equal(converted(*state, "a.xml", "b.hexlog"), converted(*state, path, "c.hexlog"));
    assert_string_equal(converted(*state, "b.hexlog", "d.xml"), xml);
    assert_string_equal(spell_in_full(*state, judge_file(*state, "a.xml", NULL)),
                        spell_in_full(*state, judge_file(*state, path, NULL)));
}

static void the_position_and_the_causes_are_shown(void **state)
{
    const char *path = local_copy_of(*state, "samples/flank/mill-ridge-slips.hexlog");
    const char *json = output_of(*state, 0, "show --turn 1 --format json %s", path);
    assert_string_equal(json_at(*state, json, "places.4.x"), "'7.85'");
    assert_string_equal(json_at(*state, json, "places.1.facing"), "'270'");
    assert_contains(output_of(*state, 0, "show %s", path), "Foot Guards");
    assert_contains(output_of(*state, 0, "show --format svg %s", path), "rotate(315)");
    const char *page = output_of(*state, 1, "check --format html %s", path);
    assert_contains(page, "extended front");
    assert_contains(page, "attacked edge");
    assert_contains(page, ">3.9");
    write_file("a.hexlog", START HORSE);
    assert_contains(output_of(*state, 0, "show --format svg a.hexlog"), "card-name");
}

static void a_rule_may_name_a_key_in_any_letter_case(void **state)
{
    write_file("club.xml", "<ruleset version='1' name='club' extends='flank'>\n"
                           "<rule id='C1' name='high-base' on='square'><title>High</title>\n"
                           "<violation>stated('Base') and noted('BASE') is over 5</violation>\n"
                           "<message>The base is {noted('Base')}</message><explanation>High.</explanation>\n"
                           "</rule></ruleset>\n");
    const char *game = source_path(*state, "samples/flank/mill-ridge.hexlog");
    assert_contains(output_of(*state, 1, "check --ruleset club.xml %s", game), "The base is 6");
}

static void the_rule_set_passes_verify(void **state)
{
    struct run run = run_hexlint(*state, "verify flank");
    assert_int_equal(run.status, 0);
    assert_lacks(run.out, "warning");
    assert_string_equal(run.err, "");
}

static const struct CMUnitTest tests[] = {
    TEST(the_response_numbers_are_those_of_the_readings),
    TEST(enfilade_begins_at_four_inches),
    TEST(enfilade_needs_the_side_of_a_line_or_the_head_of_a_column),
    TEST(the_aspect_follows_from_what_the_front_touches),
    TEST(borderline_contact_is_for_review),
    TEST(a_perimeter_is_measured_where_it_is_drawn),
    TEST(without_places_the_record_is_believed),
    TEST(one_slip_in_a_test_is_one_finding),
    TEST(a_test_is_owed_only_if_the_attack_goes_in),
    TEST(a_failure_disorders_and_the_optional_rule_routs),
    TEST(opportunity_fire_is_within_six_inches_in_the_cone),
    TEST(a_finding_lists_each_modifier_beside_the_recorded_one),
    TEST(turning_or_moving_the_table_changes_no_verdict),
    TEST(bad_input_gets_its_line_and_cause),
    TEST(the_samples_give_exactly_what_is_planted),
    TEST(xml_holds_the_same_game),
    TEST(the_position_and_the_causes_are_shown),
    TEST(a_rule_may_name_a_key_in_any_letter_case),
    TEST(the_rule_set_passes_verify),
};

const struct topic flank_topic = {"flank", tests, COUNT_OF(tests)};
