/* De la Guerre: the figures and tables of the book, and the score. */
#include "support/json_path.h"
#include "support/program.h"
#include "support/skirmish.h"

static const char *audit(struct fixture *fixture, const char *events)
{
    return findings_of(fixture, format_text(fixture, SKIRMISH_START "%s", events));
}

static const char *audit_in_full(struct fixture *fixture, const char *events)
{
    return spell_in_full(fixture, judge_log(fixture, format_text(fixture, SKIRMISH_START "%s", events)));
}

static const char *position(struct fixture *fixture, const char *options, const char *events)
{
    write_file("game.hexlog", format_text(fixture, SKIRMISH_START "%s", events));
    return output_of(fixture, 0, "show --format json %s game.hexlog", options);
}

/* "French/Red" */
static const char *scores(struct fixture *fixture, const char *options, const char *events)
{
    const char *json = position(fixture, options, events);
    return format_text(fixture, "%s/%s", json_at(fixture, json, "sides.0.score"),
                       json_at(fixture, json, "sides.1.score"));
}

/* `hits` of this fire cost exactly `losses`: that many is clean, and one more or fewer is a slip. */
static void check_cell(struct fixture *fixture, const char *before, const char *fire, const char *target, int losses)
{
    for (int noted = losses > 0 ? losses - 1 : 0; noted <= losses + 1; noted++) {
        const char *events = format_text(fixture, "%s%s\nloss 10:05 %s %d\n", before, fire, target, noted);
        const char *expected = noted == losses ? "clean" : format_text(fixture, "violation losses %s", target);
        if (!text_same(audit(fixture, events), expected))
            FAIL("%sgives \"%s\", not \"%s\"", events, audit(fixture, events), expected);
    }
}

struct cell {
    const char *fire; /* the verb, the time and the firer */
    const char *target, *keys;
    bool is_square;
    int hits, losses;
};

static void check_table(struct fixture *fixture, const struct cell *cells, size_t count)
{
    for (const struct cell *cell = cells; cell < cells + count; cell++) {
        const char *before = cell->is_square ? "form 10:00 rp square\n" : "";
        check_cell(fixture, before,
                   format_text(fixture, "%s %s %d %s", cell->fire, cell->target, cell->hits, cell->keys), cell->target,
                   cell->losses);
        if (cell->hits > 1)
            check_cell(fixture, before,
                       format_text(fixture, "%s %s %d %s", cell->fire, cell->target, cell->hits - 1, cell->keys),
                       cell->target, cell->losses * (cell->hits - 1) / cell->hits);
    }
}

static void every_cell_of_the_musketry_table(void **state)
{
    static const char shots[] = "shots 10:05 fs";
    static const char volley[] = "volley 10:05 fp";
    static const struct cell cells[] = {
        {shots, "rp", "", false, 6, 1},
        {shots, "rs", "", false, 10, 1},
        {shots, "rp", "", true, 4, 1},
        {shots, "rg", "", false, 8, 1},
        {shots, "rp", "ground=cover", false, 8, 1},
        {shots, "rp", "aspect=flank", false, 4, 1},
        {shots, "rs", "aspect=rear", false, 4, 1},
        {volley, "rp", "", false, 1, 2},
        {volley, "rs", "", false, 3, 1},
        {volley, "rp", "", true, 1, 4},
        {volley, "rg", "", false, 1, 1},
        {volley, "rp", "ground=cover", false, 1, 1},
        {volley, "rp", "aspect=flank", false, 1, 3},
        {volley, "rs", "aspect=rear", false, 1, 3},
        {volley, "rp", "aspect=flank ground=cover", false, 1, 3},
        {volley, "rp", "ground=cover", true, 1, 1},
    };
    check_table(*state, cells, COUNT_OF(cells));
}

static void every_cell_of_the_artillery_table(void **state)
{
    static const char gun[] = "cannon 10:05 fg";
    static const struct cell cells[] = {
        {gun, "rp", "paces=50", false, 1, 2},
        {gun, "rs", "paces=50", false, 1, 1},
        {gun, "rp", "paces=50", true, 1, 3},
        {gun, "rp", "paces=50 ground=cover", false, 2, 1},
        {gun, "rp", "paces=50 aspect=flank", true, 1, 4},
        {gun, "rp", "paces=51", false, 1, 1},
        {gun, "rs", "paces=51", false, 2, 1},
        {gun, "rp", "paces=51", true, 1, 2},
        {gun, "rp", "paces=51 ground=cover", false, 3, 1},
        {gun, "rp", "paces=51 aspect=flank", false, 1, 2},
        {gun, "rp", "load=ball aspect=rear", false, 1, 1},
    };
    check_table(*state, cells, COUNT_OF(cells));
}

static void all_sixteen_rows_of_the_rout_table(void **state)
{
    static const char *const morales[] = {"veteran", "trained", "recruit"};
    static const int rows[][4] = {{21, 11, 8, 6}, {20, 10, 8, 6}, {19, 10, 8, 6}, {18, 9, 7, 5},
                                  {17, 9, 7, 5},  {16, 8, 6, 5},  {15, 8, 6, 5},  {14, 7, 6, 4},
                                  {13, 7, 5, 4},  {12, 6, 5, 4},  {11, 6, 4, 3},  {10, 5, 4, 3},
                                  {9, 5, 4, 3},   {8, 4, 3, 2},   {7, 4, 3, 2},   {6, 3, 2, 2}};
    struct buffer units = {0};
    for (size_t i = 0; i < COUNT_OF(rows) * 3; i++)
        buffer_format(&units, "unit u%zu Red squad men=%d morale=%s\n", i, rows[i / 3][0] - 1, morales[i % 3]);
    const char *json = position(*state, "", finish_text(*state, &units));
    for (size_t i = 0; i < COUNT_OF(rows) * 3; i++)
        assert_string_equal(json_at(*state, json, format_text(*state, "units.%zu.rout_number", 8 + i)),
                            format_text(*state, "%d", rows[i / 3][1 + i % 3]));
}

static void a_platoon_routs_at_exactly_its_number(void **state)
{
    static const struct {
        const char *unit;
        int number;
    } cases[] = {{"platoon men=20", 8},
                 {"platoon men=20 morale=veteran", 11},
                 {"platoon men=20 morale=recruit", 6},
                 {"squad men=8 morale=recruit", 3}};
    for (size_t i = 0; i < COUNT_OF(cases) * 2; i++) {
        int losses = cases[i / 2].number - (int)(i % 2);
        const char *events = format_text(*state, "unit u Red %s\nvolley 10:00 fp u %d ground=cover\nloss 10:00 u %d\n",
                                         cases[i / 2].unit, losses, losses);
        assert_string_equal(audit(*state, events), i % 2 ? "clean" : "violation rout u");
        assert_string_equal(audit(*state, format_text(*state, "%srout 10:01 u\n", events)),
                            i % 2 ? "violation rout u" : "clean");
    }
}

static void part_losses_carry_over_exactly(void **state)
{
    static const char thirteen[] = "shots 10:00 fs rp 4\nshots 10:03 fs rp 9\nloss 10:03 rp 2\n";
    assert_string_equal(audit(*state, thirteen), "clean");
    assert_string_equal(json_at(*state, position(*state, "", thirteen), "units.4.carried"), "'1/6'");
    assert_contains(audit_in_full(*state, replaced(*state, thirteen, "rp 2", "rp 3")),
                    "13 shots at a line in the open: 2 losses due, 3 recorded");
    assert_contains(audit_in_full(*state, format_text(*state, "%sshots 10:09 fs rp 5\n", thirteen)),
                    "5 shots at a line in the open, with 1/6 carried over: 1 loss due, 0 recorded");

    static const char two_firers[] = "volley 10:00 fp rs 2\nshots 10:03 fs rs 4\nloss 10:03 rs 1\n";
    assert_string_equal(audit(*state, two_firers), "clean");
    assert_string_equal(json_at(*state, position(*state, "", two_firers), "units.5.carried"), "'1/15'");
    assert_contains(audit_in_full(*state, format_text(*state, "agree carry_across_firers no\n%s", two_firers)),
                    "2 volleys at open order and 4 shots at open order: 0 losses due, 1 recorded");
}

static void a_volley_needs_half_of_the_standing_muskets(void **state)
{
    static const char form[] = "unit u French platoon men=17\nvolley 10:00 rp u %d ground=cover\nloss 10:00 u %d\n"
                               "volley 10:05 u rp muskets=%d\nloss 10:05 rp %d\n";
    assert_contains(audit_in_full(*state, format_text(*state, form, 2, 2, 7, 2)), "7 of the 15 muskets");
    assert_string_equal(audit(*state, format_text(*state, form, 2, 2, 7, 2)), "review volley u");
    assert_string_equal(audit(*state, format_text(*state, form, 2, 2, 7, 0)), "review volley u");
    assert_string_equal(audit(*state, format_text(*state, form, 1, 1, 8, 2)), "clean");
}

static void a_melee_is_recomputed_with_its_losses(void **state)
{
    static const char form[] = "unit a French platoon men=18\nunit d Red platoon men=17\n"
                               "melee 10:00 a d drawn=5 target_drawn=8 aspect=flank ground=wood %s\n"
                               "loss 10:00 a %d\nloss 10:00 d %d\n";
    assert_string_equal(audit(*state, format_text(*state, form, "result=tie", 1, 1)), "clean");
    assert_string_equal(audit(*state, format_text(*state, form, "", 1, 1)), "clean");
    assert_string_equal(audit(*state, format_text(*state, form, "", 1, 2)), "violation losses d");
    assert_string_equal(audit(*state, format_text(*state, form, "result=won", 1, 2)), "violation melee a");
    assert_string_equal(audit(*state, format_text(*state, form, "total=28 target_total=28", 1, 1)), "review melee a");
    assert_contains(audit_in_full(*state, format_text(*state, form, "result=lost", 2, 1)),
                    "a has 18 men + 5 drawn + 4 = 27, and d 17 + 8 + 2 = 27: \"tie\" is due");
}

static void an_interception_costs_three_and_none(void **state)
{
    static const char form[] =
        "unit b French platoon men=16\nmelee 10:00 fp rp drawn=9 target_drawn=2\n"
        "loss 10:00 fp 1\nloss 10:00 rp 2\nintercept 10:01 b rp\nloss 10:01 rp %d\nloss 10:01 b %d\n";
    assert_string_equal(audit(*state, format_text(*state, form, 3, 0)), "clean");
    assert_string_equal(audit(*state, format_text(*state, form, 2, 1)), "violation losses rp; violation losses b");
}

static void one_slip_is_one_finding(void **state)
{
    /* The extra loss stands: it brings the rout sooner, and weakens the unit in its melee. */
    assert_string_equal(audit(*state,
                              "volley 10:00 fp rp\nloss 10:00 rp 4\n"
                              "melee 10:05 fp rp drawn=1 target_drawn=4 result=won\nloss 10:05 fp 1\nloss 10:05 rp 2\n"
                              "volley 10:10 fp rp\nloss 10:10 rp 2\nrout 10:10 rp\n"),
                        "violation losses rp");
    assert_string_equal(audit(*state, "volley 10:00 fp rp 4\nloss 10:00 rp 7\nrout 10:01 rp\n"), "violation losses rp");
    assert_string_equal(audit(*state, "volley 10:00 fp rp 4\nloss 10:00 rp 8\nreturn 10:15 rp\n"
                                      "volley 10:20 fp rp\nloss 10:20 rp 2\n"),
                        "violation rout rp");
    for (int losses = 0; losses <= 2; losses += 2)
        assert_string_equal(
            audit(*state, format_text(*state, "form 10:00 fp square\nvolley 10:01 fp rp\nloss 10:01 rp %d\n", losses)),
            "violation square-fires fp");
    assert_string_equal(audit(*state, "cannon 10:00 fg rg paces=200\nloss 10:00 rg 1\n"
                                      "shots 10:10 fs rg 4\n"),
                        "review gun-at-crew fg");
}

static void losses_may_be_noted_late_or_one_by_one(void **state)
{
    assert_string_equal(audit(*state, "volley 10:00 fp rp\nloss 10:07 rp\nloss 10:11 rp\n"), "clean");
    assert_string_equal(audit(*state, "volley 10:00 fp rp\nloss 10:00 rp\nshots 10:00 fs rp 2\nloss 10:00 rp\n"),
                        "clean");
    assert_string_equal(audit(*state, "volley 10:00 fp rp 4\nrout 10:00 rp\nloss 10:01 rp 8\n"), "clean");
    assert_string_equal(audit(*state, "volley 10:00 fp rp 5\nloss 10:00 rp 8\nrout 10:00 rp\n"), "clean");
    assert_string_equal(audit(*state, "volley 10:00 fp rp\nloss 10:00 rp 3\nvolley 10:01 fp rp\nloss 10:01 rp 3\n"),
                        "violation losses rp; violation losses rp");
}

struct trial {
    const char *events, *findings;
};

static void try_all(struct fixture *fixture, const struct trial *trials, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        const char *found = audit(fixture, trials[i].events);
        if (!text_same(found, trials[i].findings))
            FAIL("%sgives \"%s\", not \"%s\"", trials[i].events, found, trials[i].findings);
    }
}

static void units_share_an_umpire_by_the_latest_name_in_any_case(void **state)
{
    write_file("a.hexlog", "hexlog 1\ngame delaguerre\nside French\nunit a French squad men=6 umpire=Ann\n"
                           "unit b French squad men=6 umpire=Ann\nunit c French squad men=6 umpire=Cy\n"
                           "umpire 10:00 b Bo\numpire 10:00 c ANN\n");
    const char *report = output_of(*state, 0, "check --format short --select umpire a.hexlog");
    assert_int_equal(count_parts(report, "review: umpire"), 2);
    assert_contains(report, "gives a no umpire of its own");
    assert_contains(report, "gives c no umpire of its own");
}

static void what_follows_from_a_slip_is_no_second_finding(void **state)
{
    static const struct trial trials[] = {
        {"volley 10:00 fp rp\nloss 10:00 rp 3\nvolley 10:01 fp rp\nloss 10:01 rp 1\n", "violation losses rp"},
        {"shots 10:00 fs rp 13\nloss 10:00 rp 3\nshots 10:05 fs rp 5\n", "violation losses rp"},
        {"volley 10:00 fp rp\nvolley 10:05 fp rp\nloss 10:06 rp 4\n", "review losses rp"},
        {"volley 10:00 fp rp\nvolley 10:05 fp rp\nloss 10:06 rp 2\n", "violation losses rp"},
        {"volley 9:00 fp rp\nloss 9:00 rp 3\nvolley 10:00 fp rp\nvolley 10:05 fp rp\nloss 10:06 rp 4\n",
         "violation losses rp; review losses rp"},
        {"melee 10:00 fp rp drawn=1 target_drawn=9 result=won\nloss 10:00 fp 2\nloss 10:00 rp 1\n",
         "violation melee fp"},
        {"melee 10:00 fp rp drawn=1 target_drawn=9 result=won\nloss 10:00 fp 3\nloss 10:00 rp 1\n",
         "violation melee fp; violation losses fp"},
        {"cannon 10:00 fg rc 12 paces=100\nfetch 10:10 fg\ncannon 10:20 fg rc 10 paces=100\n",
         "violation ammunition fg"},
        {"unit u Red squad men=8 numbers=1 2 3 4 5 6 7 8\nvolley 10:00 fp u 3\nloss 10:00 u 1 drawn=25\n",
         "violation bag u"},
    };
    try_all(*state, trials, COUNT_OF(trials));
}

static void a_lawful_game_may_be_noted_in_several_ways(void **state)
{
    static const struct trial trials[] = {
        {"volley 10:00 fp rp\nrout 10:00 rp\nloss 10:01 rp 2 commander\n", "clean"},
        {"rout 10:00 rp\ncharge 10:00 fc rp\nscore French 10\nscore Red -10\n", "clean"},
        {"rout 10:00 rp\ncharge 10:01 fc rp\n", "violation rout rp"},
        {"charge 10:00 fc rg outcome=sabred\nloss 10:00 rg 9\n", "clean"},
        {"split 10:00 fp half\nmerge 10:05 half fp\nvolley 10:06 fp rp\nloss 10:06 rp 2\n", "clean"},
        {"unit u Red squad men=8 numbers=1 2 3\nvolley 10:00 fp u 3\nloss 10:00 u 1 drawn=12\n", "clean"},
        {"unit u Red squad men=8 numbers=1 2 3 4 5 6 7 8\nvolley 10:00 fp u 3\nloss 10:00 u 1 drawn=12\n"
         "rout 10:00 u commander\n",
         "clean"},
        {"volley 10:00 fp rp\nmelee 10:00 fp rp drawn=5 target_drawn=6 result=won\nloss 10:00 rp 4\nloss 10:00 fp\n",
         "review melee fp"},
    };
    try_all(*state, trials, COUNT_OF(trials));
}

static void steady_fire_does_not_put_off_a_rout(void **state)
{
    static const struct trial trials[] = {
        {"volley 10:00 fp rp 4\nloss 10:00 rp 8\nvolley 10:02 fp rp\nloss 10:02 rp 2\nrout 10:02 rp\n", "clean"},
        {"volley 10:00 fp rp 4\nloss 10:00 rp 8\nvolley 10:02 fp rp\nloss 10:02 rp 2\nvolley 10:04 fp rp\n"
         "loss 10:04 rp 2\nrout 10:04 rp\n",
         "violation rout rp"},
        {"volley 10:00 fp rp 4\nloss 10:00 rp 8\nrout 10:03 rp\n", "review rout rp"},
        {"volley 10:00 fp rp 4\nloss 10:00 rp 8\nrally 10:06 rp\n", "clean"},
    };
    try_all(*state, trials, COUNT_OF(trials));
}

static void a_unit_returns_at_full_strength(void **state)
{
    const char *json = position(*state, "",
                                "shots 10:00 fs rp 49\nloss 10:00 rp 8 drawn=1 2 3 4 5 6 7 8\nrout 10:00 rp\n"
                                "rally 10:02 rp\norder 10:03 rp attack target=fp\nreturn 10:07 rp\n"
                                "volley 10:10 fp rp\nloss 10:10 rp 2 drawn=1 2\n");
    assert_string_equal(findings_of_file(*state, "game.hexlog"), "clean");
    assert_string_equal(json_at(*state, json, "units.4.standing"), "18");
    assert_string_equal(json_at(*state, json, "units.4.carried"), "0");
    assert_string_equal(
        json_at(*state, output_of(*state, 0, "show --format json --at 10:05 game.hexlog"), "units.4.status"),
        "'waiting'");
    assert_contains(refusal_of(*state, "show --at 1812-07-01 game.hexlog"), "does not go by the date");
}

static void a_crew_that_is_cut_down_has_nobody_standing(void **state)
{
    const char *json = position(*state, "", "charge 10:00 fc rg outcome=sabred\n");
    assert_string_equal(json_at(*state, json, "units.6.standing"), "0");
    assert_string_equal(json_at(*state, json, "units.6.carried"), "null");
}

static void the_worked_score_is_55(void **state)
{
    static const char events[] = "objective hill far=French\nvolley 10:00 fp rp 4\nloss 10:00 rp 8\nrout 10:00 rp\n"
                                 "disobey 10:05 fp\ncapture 10:10 rs fg\ntake 10:20 fp hill\n";
    assert_string_equal(scores(*state, "", events), "55/0");
    assert_string_equal(audit(*state, format_text(*state, "%sscore French 55\n", events)), "clean");
    assert_string_equal(audit(*state, format_text(*state, "%sscore French 60\n", events)), "violation score");
    const char *text = output_of(*state, 0, "show game.hexlog");
    assert_contains(text, "French  10:00  10      fp routed rp\n");
    assert_contains(text, "French  end    80      holds hill, its far objective\n");
}

static void every_line_of_the_score_table(void **state)
{
    static const char *const cases[][3] = {
        {"order 9:00 rs attack target=fp\nrout 10:00 rs\nreturn 10:20 rs\n", "5/-50"},
        {"rout 10:00 rs\ndisobey 10:20 rs\n", "5/-50"},
        {"capture 10:00 fs rg\ncapture 10:05 rs rg\ncapture 10:10 fs rg\n", "0/-30"},
        {"disobey 10:00 rp\ndisobey 10:00 fp\n", "-5/-15"},
        {"unit ally French squad men=8 nation=Bavarian\ndisobey 10:00 ally\n", "-15/0"},
        {"charge 10:00 fc rp outcome=routed\nrout 10:00 rp\n", "10/-10"},
        {"charge 10:00 fc rs\nrout 10:00 rs\n", "5/-5"},
        {"charge 10:00 fc rp outcome=routed\n", "0/-10", "--set cavalry_rout_counts_twice=no"},
        {"split 9:00 rp half\ncharge 10:00 fc half outcome=routed\n", "5/-5"},
        {"volley 10:00 fp rg 4\nloss 10:00 rg 4\nrout 10:00 rg\n", "5/0"},
        {"form 9:00 rp square\nmelee 10:00 fp rp\nrout 10:00 rp\n", "10/0"},
        {"form 9:00 rp square\ncharge 10:00 fc rp\n", "0/10"},
        {"charge 10:00 fc rg metres=31\n", "0/10"},
        {"charge 10:00 fc rg\n", "0/-10"},
        {"charge 10:00 fc rc\n", "0/0"},
        {"objective o near=French\ntake 10:00 fp o\n", "20/0"},
        {"objective o\ntake 10:00 fp o\n", "40/0"},
        {"objective o near=French\ntake 10:00 fp o\ntake 10:10 rp o\n", "0/80"},
        {"objective o near=French\ntake 10:00 fp o\ntake 10:10 rp o\n", "20/80", "--set objectives_count_at_end=no"},
        {"objective o rally=Red\n", "0/0"},
        {"objective o rally=Red\ntake 10:00 fp o\n", "100/0"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const char *score = scores(*state, cases[i][2] ? cases[i][2] : "", cases[i][0]);
        if (!text_same(score, cases[i][1]))
            FAIL("%sscores %s, not %s", cases[i][0], score, cases[i][1]);
    }
}

static void a_derived_set_changes_single_cells(void **state)
{
    const char *rules =
        write_rules(*state, "delaguerre",
                    "<table name='musketry(fire: verb, exposure)'><row fire='volley' exposure='line'>3</row></table>"
                    "<table name='artillery(load, exposure)'><row exposure='crew'>1</row></table>"
                    "<table name='rout_table(size: number, morale)'><row size='21' morale='trained'>3</row></table>"
                    "<table name='points_for(deed)'><row deed='platoon_routed'>12</row></table>");
    assert_string_equal(findings_by(*state, rules,
                                    SKIRMISH_START "volley 10:00 fp rp\nloss 10:00 rp 3\nrout 10:00 rp\n"
                                                   "volley 10:05 fp rs 3\nloss 10:05 rs 1\n"
                                                   "cannon 10:10 fg rg paces=99\nloss 10:10 rg 1\nscore French 12\n"),
                        "clean");
}

static void an_estimate_is_never_a_violation(void **state)
{
    assert_string_equal(audit(*state, "shots 10:00 fs rp ~13\nloss 10:00 rp 3\n"), "review losses rp");
    assert_string_equal(audit(*state, "form 10:00 fp square estimated\nvolley 10:01 fp rc\n"),
                        "review square-fires fp");
}

static void what_the_record_leaves_out_is_unchecked(void **state)
{
    write_file("game.hexlog", SKIRMISH_START "volley 10:00 fp rp\nloss 10:00 rp 2\n");
    const char *report = output_of(*state, 0, "check game.hexlog");
    assert_contains(report, "rules that this record can show");
    assert_contains(report, "(the record names no umpire)");
    assert_contains(report, "Unchecked (the record has no \"draw\"):");
}

static void bad_lines_name_their_cause(void **state)
{
    static const char *const cases[][2] = {
        {"loss 10:00 rpp\n", "error 13:12 unknown unit \"rpp\"; did you mean \"rp\"?"},
        {"fetch 10:00 fg\nfetch 9:58 fg\n", "error 14:7 the time runs backward: 09:58 follows 10:00"},
        {"volley 10:00 fp fs\n", "error 13:17 fp and fs are of the same side"},
        {"charge 10:00 fp rp\n", "error 13:14 fp is no cavalry; write \"melee\""},
        {"unit fp Red squad men=8\n", "error 13:6 the unit \"fp\" is declared twice; the first is on line 5"},
        {"unit u Blue squad men=8\nrout 10:00 u\n", "error 13:8 unknown side \"Blue\""},
        {"fetch 10:00 fg twin\n", "error 13:1 a \"twin\" must stand just before another \"fetch\""},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_string_equal(audit(*state, cases[i][0]), cases[i][1]);
}

static const struct CMUnitTest tests[] = {
    TEST(every_cell_of_the_musketry_table),
    TEST(every_cell_of_the_artillery_table),
    TEST(all_sixteen_rows_of_the_rout_table),
    TEST(a_platoon_routs_at_exactly_its_number),
    TEST(part_losses_carry_over_exactly),
    TEST(a_volley_needs_half_of_the_standing_muskets),
    TEST(a_melee_is_recomputed_with_its_losses),
    TEST(an_interception_costs_three_and_none),
    TEST(one_slip_is_one_finding),
    TEST(losses_may_be_noted_late_or_one_by_one),
    TEST(units_share_an_umpire_by_the_latest_name_in_any_case),
    TEST(what_follows_from_a_slip_is_no_second_finding),
    TEST(a_lawful_game_may_be_noted_in_several_ways),
    TEST(steady_fire_does_not_put_off_a_rout),
    TEST(a_unit_returns_at_full_strength),
    TEST(a_crew_that_is_cut_down_has_nobody_standing),
    TEST(the_worked_score_is_55),
    TEST(every_line_of_the_score_table),
    TEST(a_derived_set_changes_single_cells),
    TEST(an_estimate_is_never_a_violation),
    TEST(what_the_record_leaves_out_is_unchecked),
    TEST(bad_lines_name_their_cause),
};

const struct topic skirmish_topic = {"skirmish", tests, COUNT_OF(tests)};
