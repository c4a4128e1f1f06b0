/* The map campaign: the figures of its rule book, lawful journals that must stay clean, and its records. */
#include "support/json_path.h"
#include "support/judging.h"
#include "support/program.h"
#include "support/simulation/dice.h"

#include <string.h>

/* Warsaw -70- Ash -15- Birch -25- Cedar -200- Moscow. What a test adds begins on line 25. */
#define START                                                                                                          \
    "hexlog 1\ngame campaign1812\nside French\nside Russian\n"                                                         \
    "town Warsaw\ntown Ash\ntown Birch\ntown Cedar fortified\ntown Moscow\n"                                           \
    "road Warsaw Ash 70\nroad Ash Birch 15\nroad Birch Cedar 25\nroad Cedar Moscow 200\n"                              \
    "sector heath Ash\nbase Ash French level=2\nbase Cedar Russian level=3\ncorps I French\n"                          \
    "unit foot French infantry at=Ash men=10000 corps=I\n"                                                             \
    "unit horse French cavalry at=Birch men=3000 scouting=4\n"                                                         \
    "unit wagons French train at=Ash\n"                                                                                \
    "unit chief French general rank=marshal\n"                                                                         \
    "unit jaegers Russian infantry at=Cedar men=9000\n"                                                                \
    "unit lancers Russian cavalry at=Cedar men=2000 scouting=4 cossack\n"                                              \
    "agree range_5 60\n"

#define DAY(n) "day 1812-07-" #n "\n"
#define BATTLE DAY(02) "battle b jaegers against=horse\n"
#define WON BATTLE "result b French won\n"
#define RECON DAY(02) "recon horse morning against=lancers "
#define SIEGE DAY(02) "order foot besiege=Cedar\nmove foot Cedar short=1\n"
#define EMPTY_SIEGE SIEGE "move jaegers+lancers Moscow\nsiege foot Cedar\n"
#define HOSPITAL "base Birch French hospital=1000\n"

struct trial {
    const char *lines, *findings;
};

static const char *journal_of(struct fixture *fixture, const char *lines)
{
    return format_text(fixture, START "%s\n", lines);
}

static void try_all(struct fixture *fixture, const struct trial *trials, size_t count)
{
    struct buffer wrong = {0};
    for (size_t i = 0; i < count; i++) {
        const char *found = findings_of(fixture, journal_of(fixture, trials[i].lines));
        if (strcmp(found, trials[i].findings) != 0)
            buffer_format(&wrong, "%s\ngives \"%s\", not \"%s\"\n\n", trials[i].lines, found, trials[i].findings);
    }
    const char *text = finish_text(fixture, &wrong);
    if (*text)
        FAIL("%s", text);
}

static const char *shown(struct fixture *fixture, const char *lines, const char *path)
{
    write_file("a.hexlog", journal_of(fixture, lines));
    return json_at(fixture, output_of(fixture, 0, "show --format json a.hexlog"), path);
}

static void attrition_and_losses_are_multiplied(void **state)
{
    static const struct trial trials[] = {
        {DAY(02) "strength foot attrition=10 losses=20 present=7200", "clean"},
        {DAY(02) "strength foot attrition=10 losses=20 present=7201", "clean"},
        {DAY(02) "strength foot attrition=10 losses=20 present=7202", "violation strength foot"},
        {DAY(02) "strength foot men=1000000 attrition=0.001 losses=99.999 present=10", "clean"},
        {DAY(02) "wear foot attrition=4 losses=20\nwear foot attrition=6\nstrength foot present=7200", "clean"},
        {WON "losses foot b men=900\nstrength foot present=9700", "clean"},
        {WON "losses foot b men=900\nstrength foot present=9100", "review strength foot"},
        {"unit x French infantry\n" DAY(02) "strength x present=5", "unknown strength x"},
    };
    try_all(*state, trials, COUNT_OF(trials));
    assert_string_equal(shown(*state, DAY(02) "wear foot attrition=10 losses=20", "units.0.present"), "7200");
}

static void a_base_works_while_it_has_a_line(void **state)
{
    static const struct trial trials[] = {
        {"base Birch French\n" DAY(02) "cut Warsaw Ash\nstatus Ash working=no\nstatus Birch working=no", "clean"},
        {"base Birch French\n" DAY(02) "cut Warsaw Ash\nstatus Ash working=yes", "violation line"},
        {DAY(02) "cut Warsaw Ash\nrestore Ash Warsaw\nstatus Ash working=no", "violation line"},
        {DAY(02) "cut Warsaw Ash side=Russian\nstatus Ash working=yes", "clean"},
        {DAY(02) "cut Warsaw Ash\nmove foot Warsaw short=5\nstatus Ash working=no", "clean"},
        {DAY(02) "status Ash working=no\ncut Warsaw Ash", "review line"},
        {DAY(02) "move lancers Warsaw short=9\nstatus Ash working=no", "clean"},
        {DAY(02) "move lancers Warsaw short=9\nstatus Ash working=yes", "review line"},
        {"agree enemy_cuts_line no\n" DAY(02) "move lancers Warsaw short=9\nstatus Ash working=yes", "clean"},
        {"town Elm\nroad Birch Elm 5\nbase Elm French\n" DAY(02) "status Elm working=yes", "clean"},
        {"agree line_needs_bases yes\ntown Elm\nroad Birch Elm 5\nbase Elm French\n" DAY(02) "status Elm working=yes",
         "violation line"},
        {DAY(02) "destroy foot Ash\nstatus Ash level=0 working=no", "clean"},
        {DAY(02) "move lancers Warsaw\ncapture lancers Warsaw levels=1\nstatus Ash working=yes", "violation line"},
        {"town Königstein\ntown p name=\"Saint-Pétersbourg\"\ntown Kharkov\n" DAY(
             02) "status Königstein level=5 working=yes\nconvoy c Russian p\nstatus Kharkov level=5",
         "clean"},
    };
    try_all(*state, trials, COUNT_OF(trials));
}

static void convoys_keep_to_their_week_and_their_pace(void **state)
{
    static const struct trial trials[] = {
        {DAY(02) "convoy c French Warsaw\n" DAY(05) "build c Ash\nstatus Ash level=3", "clean"},
        {DAY(02) "convoy c French Warsaw\n" DAY(04) "build c Ash\nstatus Ash level=3", "violation convoy-speed c"},
        {DAY(02) "convoy c French Warsaw\nmove c Warsaw toward=Ash km=20\n" DAY(03) "move c Ash short=30", "clean"},
        {DAY(02) "convoy c French Warsaw\nmove c Ash short=49\nmove c Ash", "violation convoy-speed c"},
        {DAY(02) "convoy c French Warsaw\nmove c Ash short=55\nmove c Ash short=40", "violation convoy-speed c"},
        {"unit c French convoy\n" DAY(02) DAY(09) "move c Warsaw\n" DAY(10) "move c Ash", "violation convoy-speed c"},
        {DAY(02) DAY(08) "convoy c French Warsaw\n" DAY(09) "convoy d French Warsaw", "clean"},
        {DAY(02) "convoy c French Warsaw\n" DAY(04) "convoy d French Warsaw", "violation weekly-convoy d"},
        {DAY(02) "convoy c French Warsaw\n" DAY(05) "convoy d French Warsaw", "review weekly-convoy d"},
        {DAY(05) "convoy c French Warsaw\n" DAY(06) "convoy d French Warsaw", "review weekly-convoy d"},
        {DAY(06) "convoy c French Warsaw\n" DAY(11) "convoy d French Warsaw", "violation weekly-convoy d"},
        {"agree week_starts 1\n" DAY(02) "convoy c French Warsaw\n" DAY(08) "convoy d French Warsaw",
         "violation weekly-convoy d"},
        {"agree week_starts 3\n" DAY(02) "convoy c French Warsaw\n" DAY(04) "convoy d French Warsaw", "clean"},
        {DAY(02) "convoy c French Ash\nstatus Ash level=1\nconvoy d French Warsaw", "violation weekly-convoy c"},
        {DAY(02) "reduce c French Warsaw\nstatus Warsaw level=5", "violation reduce c"},
        {DAY(02) "reduce c French Ash\nreduce d French Ash\nreduce e French Ash", "violation reduce e"},
    };
    try_all(*state, trials, COUNT_OF(trials));
}

static void bases_change_hands(void **state)
{
    static const struct trial trials[] = {
        {DAY(02) "remove foot\nmove lancers Warsaw short=60\ncapture lancers Ash levels=2", "clean"},
        {DAY(02) "remove foot\nmove lancers Warsaw short=60\n" DAY(03) "capture lancers Ash levels=2",
         "violation capture lancers"},
        {DAY(02) "remove foot\nmove lancers Ash\ncapture lancers Ash levels=3\nstatus Ash level=3",
         "violation capture lancers"},
        {DAY(02) "remove foot\nmove lancers Ash\ncapture lancers Ash failed\nstatus Ash level=0", "clean"},
        {DAY(02) "remove foot\nmove lancers Ash\ncapture lancers Ash failed\n" DAY(03) "capture lancers Ash levels=2",
         "clean"},
        {DAY(02) "destroy foot Ash\n" DAY(03) "status Ash level=2", "violation level"},
        {DAY(02) "move foot Birch\nsearch foot Birch\nmove foot Ash\nmove foot Birch", "violation whole-day foot"},
        {DAY(02) "search wagons Ash", "clean"},
        {DAY(02) "convoy c French Warsaw\nsearch c Warsaw", "review search c"},
        {DAY(02) "move foot Ash\ndestroy foot Ash\nmove foot Ash", "clean"},
        {DAY(02) "move foot Cedar\n" DAY(03) "destroy foot Cedar", "review destroy foot"},
        {DAY(02) "destroy foot Ash\nreduce c French Ash\n" DAY(03) "status Ash level=0", "clean"},
        {"town Elm\ntown Fir\nroad Birch Elm 5\nroad Elm Fir 5\n" DAY(02) "move horse Fir\nmove lancers Elm\n" DAY(
             03) "search lancers Elm",
         "clean"},
        {DAY(02) "emergency Russian\nemergency Russian over\nsearch jaegers Cedar", "violation search jaegers"},
    };
    try_all(*state, trials, COUNT_OF(trials));
}

static void supply_runs_from_base_to_train_to_division(void **state)
{
    static const struct trial trials[] = {
        {DAY(02) "move foot Warsaw short=20\nsupply foot supplied=yes", "clean"},
        {DAY(02) "move foot Warsaw short=19\nsupply foot supplied=yes", "violation supply foot"},
        {DAY(02) "move foot Warsaw short=20\nsupply foot supplied=no", "review supply foot"},
        {DAY(02) "move foot Warsaw\nsupply foot supplied=yes km=50", "clean"},
        {DAY(02) "supply foot supplied=yes km=51", "review supply foot"},
        {DAY(02) "cut Ash Birch\nsupply horse supplied=no", "clean"},
        {DAY(02) "cut Ash Birch\nsupply horse supplied=yes", "review supply horse"},
        {"river Ash Birch 50\n" DAY(02) "cut Ash Birch\nsupply horse supplied=yes", "clean"},
        {"river Ash Birch 51\n" DAY(02) "cut Ash Birch\nsupply horse supplied=no", "clean"},
        {DAY(02) "move lancers Ash short=5\nsupply horse supplied=no", "clean"},
        {DAY(02) "move horse Moscow short=195\nsupply horse supplied=no", "clean"},
        {DAY(02) "move wagons Birch\nsupply foot supplied=yes", "unknown supply foot"},
        {"agree range_2 14\n" DAY(02) "move wagons Birch\nsupply foot supplied=yes", "violation supply foot"},
        {DAY(02) "supply jaegers supplied=no", "clean"},
        {DAY(02) "supply jaegers supplied=yes", "review supply jaegers"},
        {DAY(02) "seize wagons\nsupply foot supplied=yes", "violation supply foot"},
        {"unit x French infantry\n" DAY(02) "supply x supplied=yes", "unknown supply x"},
        {"lacks move\n" DAY(02) "supply foot supplied=no", "clean"},
        {"unit t French train at=Ash\n" DAY(02) "forage wagons heath\nforage t heath", "clean"},
        {DAY(02) "cut Warsaw Ash\nforage wagons heath\n" DAY(03) "supply foot supplied=yes", "violation supply foot"},
        {DAY(02) "supply foot rations=3\nsupply jaegers rations=0\nsupply lancers diet=1", "clean"},
        {DAY(02) "supply foot rations=4\nsupply foot diet=0", "violation rations foot"},
    };
    try_all(*state, trials, COUNT_OF(trials));
}

static void the_gap_of_a_reconnaissance_decides_what_is_learnt(void **state)
{
    static const char *const due[] = {"nothing",   "nothing", "divisions", "divisions",
                                      "divisions", "troops",  "troops",    "corps"};
    for (size_t gap = 0; gap < COUNT_OF(due); gap++) {
        for (size_t said = 0; said < COUNT_OF(due); said++) {
            const char *lines = format_text(
                *state, DAY(02) "recon horse afternoon against=lancers factor=%zu die=1 enemy_die=1 learnt=%s", 4 + gap,
                due[said]);
            assert_string_equal(findings_of(*state, journal_of(*state, lines)),
                                text_same(due[gap], due[said]) ? "clean" : "violation recon-result horse");
        }
    }
}

static void scouts_and_their_generals(void **state)
{
    static const struct trial trials[] = {
        {"unit g French general rank=division\n" RECON "general=g die=1 total=6\nwound g die=5", "clean"},
        {"unit g French general rank=corps\n" RECON "general=g die=1 total=7\nwound g die=5", "clean"},
        {RECON "general=chief die=1 total=8\nwound chief die=5 harm=unhurt", "clean"},
        {"unit g Russian general rank=marshal\n" RECON "enemy_general=g enemy_die=1 enemy_total=8",
         "violation recon-sum lancers"},
        {RECON "die=1 total=9 enemy_die=1 winner=French learnt=divisions", "violation recon-sum horse"},
        {RECON "die=9 total=3 enemy_die=1 learnt=corps", "violation dice horse"},
        {"unit h French cavalry at=Birch scouting=2\n" DAY(02) "recon horse+h morning against=lancers die=1 total=7",
         "clean"},
        {DAY(02) "wound chief die=6 second_die=2 harm=slight\nwound chief die=6 second_die=5 days=5", "clean"},
        {DAY(02) "wound chief die=6 second_die=6\n" DAY(03) "recon horse morning against=lancers general=chief\n"
                                                            "wound chief die=1",
         "violation gone chief"},
        {DAY(02) "sight foot lancers km=10\nsight horse lancers km=30", "clean"},
        {DAY(02) "sight chief lancers km=30", "review sight chief"},
        {DAY(02) "sight chief lancers km=31", "violation sight chief"},
        {DAY(02) "sight foot lancers km=11", "violation sight foot"},
        {DAY(02) "sight horse lancers km=31", "violation sight horse"},
    };
    try_all(*state, trials, COUNT_OF(trials));
}

static void out_of_supply_only_a_six_marches_to_the_guns(void **state)
{
    for (int die = 1; die <= 6; die++) {
        const char *march = format_text(*state, "guns foot b die=%d arrives=yes", die);
        assert_string_equal(findings_of(*state, journal_of(*state, format_text(*state, BATTLE "%s", march))),
                            die >= 4 ? "clean" : "violation guns foot");
        assert_string_equal(
            findings_of(*state, journal_of(*state, format_text(*state, BATTLE "seize wagons\n%s", march))),
            die == 6 ? "clean" : "violation guns foot");
    }
}

static void a_battle_gives_men_back(void **state)
{
    static const struct trial trials[] = {
        {BATTLE "guns foot b die=4 km=19 arrives=yes", "clean"},
        {BATTLE "guns foot b die=1 km=20 arrives=yes", "violation guns foot"},
        {WON "losses foot b men=900 recovered=600\nlosses jaegers b men=900 recovered=300", "clean"},
        {BATTLE "guns foot b die=1\nguns foot b die=6", "review guns foot"},
        {BATTLE "guns foot b die=1\nbattle c lancers against=horse\nguns foot c die=6", "clean"},
        {BATTLE DAY(03) "guns foot b die=6", "review guns foot"},
        {WON "losses foot b men=10000", "clean"},
        {WON "losses foot b men=10001", "violation recovery foot"},
        {WON "losses foot b men=900 recovered=300", "violation recovery foot"},
        {WON "losses horse b men=900 counted=450 recovered=300", "clean"},
        {WON "losses foot b recovered=600", "unknown recovery foot"},
        {"agree winner_loses 9%\n" WON "losses foot b recovered=600", "clean"},
        {WON "result b Russian won\nlosses jaegers b men=900 recovered=300", "violation winner"},
        {BATTLE "result b Russian lost\nlosses foot b men=900 recovered=600", "unknown recovery foot"},
        {WON "seize jaegers\nlosses jaegers b men=900 recovered=300", "clean"},
    };
    try_all(*state, trials, COUNT_OF(trials));
    assert_string_equal(shown(*state, WON "losses foot b men=900", "units.0.present"), "9700");
}

static void the_wounded_go_to_hospital_and_come_back(void **state)
{
    static const struct trial trials[] = {
        {BATTLE "move horse Warsaw short=5\nwounded w horse men=50 to=Ash", "review wounded w"},
        {BATTLE "move horse Warsaw short=5\nwounded w horse men=50 to=Ash battle=b\nadmit w Ash", "clean"},
        {DAY(02) "wounded w horse men=50 to=Ash\ndestroy foot Ash\n" DAY(03) "admit w Ash", "violation wounded w"},
        {DAY(02) "wounded w horse men=50 to=Ash\ndestroy foot Ash\n" DAY(06) "admit w Warsaw", "clean"},
        {DAY(02) "wounded w horse men=50 to=Ash\nseize w by=lancers\nadmit w Ash", "violation gone w"},
        {HOSPITAL "day 1812-08-01\nmuster m French Birch\nstatus Birch hospital=800", "clean"},
        {HOSPITAL "day 1812-08-01\nmuster m French Birch men=250\nstatus Birch hospital=750", "violation muster m"},
        {HOSPITAL DAY(31) "muster m French Birch men=200\nday 1812-08-02", "violation muster m"},
        {HOSPITAL "day 1812-08-01\nmuster m French Birch\nmuster n Russian Cedar", "violation muster n"},
        {HOSPITAL DAY(31) "day 1812-09-02", "review muster; review muster"},
        {HOSPITAL DAY(02) "status Birch hospital=900\n" DAY(03) "status Birch hospital=900", "violation hospital"},
        {HOSPITAL DAY(02) "reduce c French Birch\nstatus Birch hospital=0", "review hospital"},
    };
    try_all(*state, trials, COUNT_OF(trials));
}

static void on_day_three_of_a_siege_a_four_takes_the_town(void **state)
{
    static const struct trial trials[] = {
        {EMPTY_SIEGE DAY(04) "siege foot Cedar die=4 falls=yes", "clean"},
        {EMPTY_SIEGE DAY(04) "siege foot Cedar die=3 falls=no", "clean"},
        {EMPTY_SIEGE DAY(04) "siege foot Cedar die=4 falls=no", "violation siege-throw foot"},
        {EMPTY_SIEGE DAY(04) "siege foot Cedar die=3 falls=yes", "violation siege-throw foot"},
        {"unit g Russian garrison at=Cedar\n" EMPTY_SIEGE DAY(04) "siege foot Cedar die=3 falls=yes",
         "review siege-throw foot"},
        {EMPTY_SIEGE "move foot Ash\n" DAY(04) "move foot Cedar short=1\nsiege foot Cedar die=4 falls=no", "clean"},
        {EMPTY_SIEGE "move foot Birch short=1\n" DAY(04) "move foot Cedar short=1\nsiege foot Cedar die=4 falls=no",
         "review siege-throw foot"},
        {DAY(02) "order wagons besiege=Cedar\nmove wagons Cedar short=1\nsiege wagons Cedar", "review siege wagons"},
        {SIEGE "siege foot Cedar die=1\nsiege foot Cedar die=2", "review siege foot"},
        {SIEGE "siege foot Cedar die=5\n" DAY(03) "move jaegers Moscow", "violation gone jaegers"},
        {SIEGE "siege foot Cedar die=5\n" DAY(03) "capture foot Cedar levels=3\nstatus Cedar level=3", "clean"},
        {SIEGE "siege foot Cedar die=5\n" DAY(03) "capture foot Cedar levels=4", "violation capture foot"},
        {DAY(02) "move jaegers Moscow\ngarrison g jaegers Cedar", "clean"},
    };
    try_all(*state, trials, COUNT_OF(trials));
}

enum { TOWNS = 7, FAR = 100000 };

/* Writes a random map with cuts, and the distances that the cuts leave, by Floyd's method. */
static void draw_up_map(struct dice *dice, struct buffer *log, int open[TOWNS][TOWNS])
{
    for (int i = 0; i < TOWNS; i++)
        buffer_format(log, "town t%d\n", i);
    for (int i = 0; i < TOWNS; i++) {
        open[i][i] = 0;
        for (int j = 0; j < i; j++) {
            int km = one_in(dice, 2) ? roll(dice, 1, 50) : FAR;
            bool is_cut = km < FAR && one_in(dice, 3);
            if (km < FAR)
                buffer_format(log, "road t%d t%d %d\n", i, j, km);
            if (is_cut)
                buffer_format(log, "cut t%d t%d\n", j, i);
            open[i][j] = open[j][i] = is_cut ? FAR : km;
        }
    }
    for (int step = 0; step < TOWNS * TOWNS * TOWNS; step++) {
        int via = step / TOWNS / TOWNS;
        int *direct = &open[step / TOWNS % TOWNS][step % TOWNS];
        int km = open[step / TOWNS % TOWNS][via] + open[via][step % TOWNS];
        *direct = km < *direct ? km : *direct;
    }
}

static void lines_and_supply_agree_with_a_second_method(void **state)
{
    struct dice dice = {1812};
    int in_supply = 0;
    for (int map = 0; map < 100; map++) {
        int open[TOWNS][TOWNS];
        struct buffer log = {0};
        buffer_add(&log, "hexlog 1\ngame campaign1812\nwaive operating-base\nside French\n");
        draw_up_map(&dice, &log, open);
        buffer_add(&log, "base t0 French operating\nunit w French train at=t0\n");
        for (int i = 1; i < TOWNS; i++)
            buffer_format(&log, "base t%d French\nunit u%d French infantry at=t%d\n", i, i, i);
        buffer_add(&log, DAY(02));
        for (int i = 1; i < TOWNS; i++) {
            buffer_format(&log, "status t%d working=%s\nsupply u%d supplied=%s\n", i, open[0][i] < FAR ? "yes" : "no",
                          i, open[0][i] <= 50 ? "yes" : "no");
            in_supply += open[0][i] <= 50;
        }
        assert_string_equal(findings_of(*state, finish_text(*state, &log)), "clean");
    }
    assert_in_range(in_supply, 100, 500);
}

static void bad_input_gets_its_line_and_cause(void **state)
{
    static const char *const cases[][2] = {
        {"road Ash Ash 5", "25:10 a road joins two different towns"},
        {"road Ash Cedar 0", "25:16 a road is at least 1 km long"},
        {"road Birch Ash 9", "25:6 this road is declared twice; the first is on line 11"},
        {"river Ash Brich 9", "25:11 unknown town \"Brich\""},
        {"town ash", "25:6 the town \"Ash\" is declared twice"},
        {"base Ash Russian", "25:6 Ash has a base already, from line 15"},
        {"base Birch French level=0", "25:25 a base has at least level 1"},
        {"cut Ash Cedar", "25:9 no road or river joins Ash and Cedar directly"},
        {"unit x French infantry at=Ash km=3", "25:34 a place on a road needs"},
        {"unit x French infantry at=Ash toward=Birch km=16", "25:47 Birch is only 15 km from Ash"},
        {"unit x Russian infantry corps=I", "25:31 the corps I is of another side"},
        {"unit x French infantry losses=101", "25:31 \"losses\" is a percentage, from 0 to 100"},
        {"move foot Birch", "25:1 \"move\" needs a \"day\" before it"},
        {"day 1812-02-30", "25:5 "},
        {DAY(02) DAY(02), "26:5 this date is not after that of the \"day\" on line 25"},
        {DAY(02) "day 1813-07-03", "26:5 this date is more than 300 days after"},
        {DAY(02) "town Elm", "26:1 \"town\" belongs before the first \"day\""},
        {"town Elm\n" DAY(02) "move foot Elm", "27:11 no road or river leads from Ash to Elm"},
        {DAY(02) "move foot Birch short=16", "26:23 foot has only 15 km to go"},
        {DAY(02) "move foot Birch short=1 toward=Ash km=2", "26:23 give \"short=\" or \"toward=\", not both"},
        {DAY(02) "build foot Ash", "26:7 foot is of the kind \"infantry\", and \"convoy\" is needed here"},
        {DAY(02) "capture foot Ash", "26:14 a \"capture\" needs either \"levels=\" or \"failed\""},
        {DAY(02) "battle b foot against=horse", "26:23 both parties are of the side French"},
        {DAY(02) "seize wagons by=foot", "26:17 foot and wagons are of one side"},
        {WON "result b French lost", "28:10 this side has a result for b already"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_contains(findings_of(*state, journal_of(*state, cases[i][0])),
                        format_text(*state, "error %s", cases[i][1]));
    write_file("bad.hexlog", START "road Ash Ash 5\n");
    assert_contains(refusal_of(*state, "check bad.hexlog"), "bad.hexlog:25:10: error: a road joins");
}

static const char clean_sample[] = "samples/campaign1812/niemen.hexlog";
static const char slips_sample[] = "samples/campaign1812/niemen-slips.hexlog";

static void each_planted_slip_is_one_finding(void **state)
{
    assert_string_equal(findings_of(*state, output_of(*state, 0, "new campaign1812")), "clean");
    assert_string_equal(findings_of_file(*state, local_copy_of(*state, clean_sample)), "clean");
    const char *log = read_file(*state, local_copy_of(*state, slips_sample));
    const struct judgement *judgement = &judge_log(*state, log)->judgement;
    assert_int_equal(judgement->finding_count, count_parts(log, "# planted: "));
    for (size_t i = 0; i < judgement->finding_count; i++) {
        const struct finding *finding = &judgement->findings[i];
        const char *mark = format_text(*state, "# planted: %s %s", finding->rule->id, verdict_names[finding->verdict]);
        assert_int_equal(count_parts(cut_before(*state, log, mark), "\n") + 1, finding->at.line);
    }
}

static void xml_holds_the_same_campaign(void **state)
{
    const char *path = local_copy_of(*state, slips_sample);
    const char *xml = converted(*state, path, "there.xml");
    converted(*state, "there.xml", "back.hexlog");
    assert_string_equal(converted(*state, "back.hexlog", "again.xml"), xml);
    assert_string_equal(output_of(*state, 0, "show there.xml"), output_of(*state, 0, "show %s", path));
    assert_string_equal(spell_in_full(*state, judge_file(*state, "there.xml", NULL)),
                        spell_in_full(*state, judge_file(*state, path, NULL)));
}

static void any_day_can_be_shown(void **state)
{
    static const char *const cells[][3] = {
        {"--turn 0", "bases.4.side", "'Russian'"},
        {"--turn 2", "bases.4.side", "'French'"},
        {"--turn 2", "convoys.2.carried", "700"},
        {"--turn 2", "units.0.present", "9700"},
        {"--turn 5", "bases.2.state", "'working'"},
        {"--turn 6", "bases.2.id", "'Lomza'"},
        {"--turn 6", "bases.2.state", "'cut off'"},
        {"--turn 6", "bases.4.working", "false"},
        {"--turn 6", "sieges.0.siege_day", "2"},
        {"--turn 6", "units.4.supply", "'in'"},
        {"--at 1812-07-30", "units.4.supply", "'out'"},
        {"--at 1812-07-30", "units.4.rations_left", "2"},
        {"--at 1812-07-31", "convoys.1.place", "'35 km from Vilna toward Kovno'"},
        {"--at 1812-07-31", "hospitals.1.hospital", "1200"},
        {"--at 1812-08-10", "hospitals.1.hospital", "960"},
        {"--at 1812-08-10", "turn", "18"},
        {"--turn 18", "date", "'1812-08-10'"},
        {"--turn 99", "date", "'1812-08-16'"},
    };
    const char *path = local_copy_of(*state, clean_sample);
    for (size_t i = 0; i < COUNT_OF(cells); i++) {
        const char *json = output_of(*state, 0, "show --format json %s %s", cells[i][0], path);
        assert_string_equal(json_at(*state, json, cells[i][1]), cells[i][2]);
    }
    assert_contains(output_of(*state, 0, "show --turn 6 %s", path), "cut off");
    assert_lacks(output_of(*state, 0, "show --turn 5 %s", path), "cut off");
    assert_string_equal(shown(*state, DAY(02), "bases.1.range"), "null");
    assert_string_equal(shown(*state, DAY(02), "units.0.rations_left"), "'0 to 3'");
}

static void the_road_map_is_drawn(void **state)
{
    const char *svg = output_of(*state, 0, "show --turn 6 --format svg %s", local_copy_of(*state, clean_sample));
    assert_int_equal(count_parts(svg, ">cut off<"), 2);
    assert_contains(svg, ">siege, day 2<");
    assert_contains(svg, ">hospital 1200<");
    assert_contains(output_of(*state, 1, "check --format html %s", local_copy_of(*state, slips_sample)),
                    ">St Petersburg<");
    write_file("a.hexlog", START "town Isle name=\"<b>\"\n");
    svg = output_of(*state, 0, "show --format svg a.hexlog");
    assert_contains(svg, "&#60;b&#62;");
    assert_contains(svg, ">200 km<");
    assert_lacks(svg, "nan");
}

static void a_ruling_outlasts_later_days(void **state)
{
    write_file("a.hexlog", START DAY(02) "status Ash level=1\n");
    const char *quoted =
        json_at(*state, output_of(*state, 1, "check --format json a.hexlog"), "games.0.findings.0.fingerprint");
    output_of(*state, 0, "decide %.6s dismissed a.hexlog --rulings r.txt --by board --why fire", quoted + 1);
    write_file("a.hexlog", START DAY(02) "search foot Ash\nstatus Ash level=1\n" DAY(09));
    assert_contains(output_of(*state, 0, "check --rulings r.txt a.hexlog"), "dismissed");
    write_file("a.hexlog", START DAY(02) "status Ash level=1\nstatus Cedar level=1\n");
    output_of(*state, 1, "check --rulings r.txt a.hexlog");
}

static const char *block_after(struct fixture *fixture, const char *page, const char *fence)
{
    return cut_before(fixture, page + strlen(cut_before(fixture, page, fence)) + strcspn(fence, "\n") + 1, "```");
}

static void the_examples_of_the_page_work(void **state)
{
    const char *page = read_file(*state, source_path(*state, "doc/campaign1812.md"));
    const struct judgement *judgement = &judge_log(*state, block_after(*state, page, "```\nhexlog 1"))->judgement;
    assert_int_equal(judgement->finding_count, 1);
    assert_contains(page, in_english(*state, judgement->findings->message));
    const char *rules = write_file("ours.xml", block_after(*state, page, "```xml\n"));
    const char *log = START DAY(02) "remove foot\nmove lancers Ash\ncapture lancers Ash levels=2 die=6\n";
    assert_string_equal(findings_of(*state, log), "unknown capture lancers");
    assert_string_equal(findings_by(*state, rules, log), "clean");
    assert_string_equal(findings_by(*state, rules, replaced(*state, log, "die=6", "die=5")),
                        "violation capture lancers");
}

static void the_rule_set_passes_verify_strictly(void **state)
{
    assert_contains(output_of(*state, 0, "verify --strict campaign1812"), ": ok: ");
}

/* The days of food that each of four divisions has after one evening. */
static const char *rations_left(struct fixture *fixture, const char *terms, const char *lines)
{
    write_file("rules.xml",
               format_text(fixture, "<ruleset version='1' name='club' game='campaign1812'>%s</ruleset>", terms));
    write_file("a.hexlog", journal_of(fixture, format_text(fixture,
                                                           "unit a French infantry at=Ash rations=3\n"
                                                           "unit b French infantry at=Ash rations=3 guard\n"
                                                           "unit c French infantry at=Ash rations=3\n"
                                                           "unit d French cavalry at=Ash rations=3\n" DAY(02) "%s",
                                                           lines)));
    const char *position = output_of(fixture, 0, "show --format json --ruleset rules.xml a.hexlog");
    struct buffer days = {0};
    for (int i = 4; i < 8; i++)
        buffer_add(&days, json_at(fixture, position, format_text(fixture, "units.%d.rations_left", i)));
    return finish_text(fixture, &days);
}

static void divisions_in_one_town_may_differ_in_their_supply(void **state)
{
    static const char *const cases[][3] = {
        {"", "", "3333"},
        {"", "supply b supplied=no", "3233"},
        {"", "move c Ash toward=Warsaw km=65", "3323"},
        {"<define name='in_supply(unit)'>unit.kind is cavalry</define>", "", "2223"},
        {"<define name='reaches(unit, other: unit, limit: number)'>other.guard</define>", "", "2322"},
        {"<define name='in_supply(unit)'>unit is first(each u in all_units where u.guard)</define>", "", "2322"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_string_equal(rations_left(*state, cases[i][0], cases[i][1]), cases[i][2]);
}

static const struct CMUnitTest tests[] = {
    TEST(attrition_and_losses_are_multiplied),
    TEST(a_base_works_while_it_has_a_line),
    TEST(convoys_keep_to_their_week_and_their_pace),
    TEST(bases_change_hands),
    TEST(supply_runs_from_base_to_train_to_division),
    TEST(the_gap_of_a_reconnaissance_decides_what_is_learnt),
    TEST(scouts_and_their_generals),
    TEST(out_of_supply_only_a_six_marches_to_the_guns),
    TEST(a_battle_gives_men_back),
    TEST(the_wounded_go_to_hospital_and_come_back),
    TEST(on_day_three_of_a_siege_a_four_takes_the_town),
    TEST(lines_and_supply_agree_with_a_second_method),
    TEST(bad_input_gets_its_line_and_cause),
    TEST(each_planted_slip_is_one_finding),
    TEST(xml_holds_the_same_campaign),
    TEST(any_day_can_be_shown),
    TEST(the_road_map_is_drawn),
    TEST(a_ruling_outlasts_later_days),
    TEST(the_examples_of_the_page_work),
    TEST(the_rule_set_passes_verify_strictly),
    TEST(divisions_in_one_town_may_differ_in_their_supply),
};

const struct topic campaign_topic = {"campaign", tests, COUNT_OF(tests)};
