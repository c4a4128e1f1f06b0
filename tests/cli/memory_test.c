/* Running out of memory. "make check-memory" runs these, with tests/memory/failing_malloc.c around the program. */
#include "support/archive_files.h"
#include "support/save_files.h"

#include <stdio.h>
#include <string.h>

/* A run takes minutes, so one call's faults do not keep the others from being tried. */
static bool survives(struct fixture *fixture, const char *which, int status, const char *arguments)
{
    struct run run = run_hexlint(fixture, "%s %s", which, arguments);
    printf("# %s: %s%s", arguments, run.out, run.err);
    return run.status == 0 && strstr(run.out, format_text(fixture, "status %d;", status)) && !strstr(run.out, "; 0 of");
}

static void every_allocation_of_a_check_may_fail(void **state)
{
    write_file("game.hexlog", BREACH);
    write_file("rules.xml", "<ruleset version=\"1\" name=\"small\">\n"
                            "<rule id=\"1\" name=\"peace\" on=\"melee\"><title>No melee</title>\n"
                            "<violation>any unit in attackers where unit.cavalry</violation>\n"
                            "<message>cavalry attacks</message></rule></ruleset>\n");
    assert_true(survives(*state, "every", 1, "check --ruleset rules.xml game.hexlog"));
}

#define POSITION " + position path p.hexlog text = "

static const struct {
    int status;
    const char *arguments;
} calls[] = {
    {1, "check game.hexlog"},
    {0, "page check path game.hexlog format json + sort + needs path game.hexlog umpire yes"},
    {0, "page position-begin path game.hexlog + recall path samples/tiller/my-turn.bte + complaints path game.hexlog + "
        "letter path game.hexlog fingerprint be7964"},
    {0, "page decide path game.hexlog fingerprint be7964 decision upheld by A why B rulings rulings.txt recorded "
        "rulings.txt"},
    {0, "page board module samples/vassal-board/aldermoor.vmod mapping samples/vassal-board/aldermoor.xml"},
    {0, "page position-begin" POSITION "edit add-unit hex 1,1 field side value French field arm value cavalry" POSITION
        "edit paint verb terrain field terrain value town hex 1,2" POSITION
        "edit paint-sides verb bridge hex 1,1 hex 1,2" POSITION "edit add-line verb detach edit-unit Fc1" POSITION
        "edit add-line verb move edit-unit Fc1-1 hex 1,4 unit Fc1 finding x" POSITION
        "edit remove-unit edit-unit Fc1 + position-ground path p.hexlog text ="},
    {0,
     "page position-begin path game.hexlog events 2" POSITION "edit set-unit edit-unit c1 field facing value e" POSITION
     "edit set-unit edit-unit c1 field order value unknown + position-prospects path p.hexlog text = unit c1 verb move "
     "most 2" POSITION "edit add-line verb melee edit-unit c1 hex 9,4 + position-explain path p.hexlog text = rule 3"},
    {1, "check --format json --statistics samples/millbrook-breaches.hexlog"},
    {1, "check --format html game.hexlog"},
    {1, "check --format html --select 2,3,4.1 samples/millbrook-breaches.hexlog"},
    {1, "check --output sarif=a.sarif --output junit=a.junit --output csv=a.csv --format github game.hexlog"},
    {1, "check --ruleset samples/club-rules.xml --set line_leash=4 --select 6 --why 6 game.hexlog"},
    {0, "convert game.hexlog --force -o game.xml.gz"},
    {1, "check --format short game.xml.gz"},
    {2, "check damaged.hexlog"},
    {0, "check --write-baseline baseline.txt game.hexlog"},
    {0, "check --baseline baseline.txt game.hexlog"},
    {0, "check --baseline baseline.txt game.xml.gz"},
    {0, "decide be7964c79efe72c9 waived game.hexlog --rulings rulings.txt --by A --why B"},
    {0, "decide --rule 3 --unit c1 --turn 3 dismissed game.hexlog --rulings rulings.txt --by A --why B"},
    {0, "letter be7964 --rule 3 --unit c1 --turn 3 game.hexlog --rulings rulings.txt --force -o letter.html"},
    {0, "letter 3f72b8 --jobs 1 game.hexlog samples/millbrook-breaches.hexlog --force -o letter.txt"},
    {2, "check --side Blue damaged.hexlog"},
    {1, "check --jobs 1 --output html=board.html club"},
    {1, "check --jobs 2 --format short club"},
    {3, "check --jobs 1 --umpire --statistics --output html=sent.html --output junit=sent.xml sent"},
    {0, "check --jobs 1 --umpire --write-baseline sent.txt sent"},
    {3, "check --format json --series sheets"},
    {0, "show --format svg samples/millbrook.hexlog"},
    {0, "show --format json samples/tiled/ashford.hexlog"},
    {1, "check --umpire --series samples/tiller/Scenarios samples/tiller/Saves"},
    {1, "check --side French --ahead samples/tiller/my-turn.bte"},
    {0, "check --side Allied --series samples/tiller/my-turn.bte samples/tiller/Saves"},
    {1, "check --side Allied --series heath"},
    {0, "check --side French --keep kept heath/2.btl"},
    {0, "check --umpire --keep copies samples/tiller/Saves/mail-3.bte"},
    {0, "inspect --umpire samples/tiller/my-turn.bte samples/tiller/Saves/mail-3.bte"},
    {1, "check --series --mapping samples/vassal/mill-mapping.xml --ruleset samples/vassal/forced-marches.xml "
        "samples/vassal"},
    {0, "convert --mapping ford/event-mapping.xml events.vlog --force -o events.hexlog"},
    {0, "new mapping --module samples/vassal/mill.vmod"},
    {0, "new mapping --module samples/vassal-board/aldermoor.vmod --game napoleon-at-waterloo --force -o draft.xml"},
    {1, "check --mapping samples/vassal-board/aldermoor.xml --terrain samples/vassal-board/terrain.hexlog "
        "samples/vassal-board/slips.vlog"},
    {1, "check --dialect german --setup samples/dialects/aufstellung.hexlog samples/dialects/zuege.txt"},
    {1, "check --series --format html samples/delaguerre/sheets-slips"},
    {0, "show samples/delaguerre/mill-stream.hexlog"},
    {0, "new delaguerre --format csv"},
    {1, "check --format html samples/flank/mill-ridge-slips.hexlog"},
    {1, "check --format html samples/trench/sugar-works-slips.hexlog"},
    {0, "solo deal --seed 1 samples/trench/roster.hexlog"},
    {1, "check --format html samples/campaign1812/niemen-slips.hexlog"},
    {0, "show samples/campaign1812/niemen.hexlog"},
    {1, "check --lang de game.hexlog"},
    {1, "check --side Blau --players Blau=Jürgen --fail-on Verstoß --exclude Mühle game.hexlog"},
    {0, "show objects.tmx"},
    {0, "completions zsh"},
    {0, "rules --format html --ruleset samples/club-rules.xml --select C1"},
    {0, "rules --diff beginner samples/club-rules.xml"},
    {0, "explain --full 6"},
    {0, "verify samples/club-rules.xml"},
    {0, "schema"},
    {0, "verify own/orchard.xml"},
    {0, "new own/orchard.xml"},
    {0, "rules --reference own/orchard.xml"},
    {3, "check own/a.hexlog"},
    {1, "check --ruleset ways.xml ways.hexlog"},
};

/* The French start with a stretched leash, and destroy a picket in the wood. */
static void write_lost_picket(struct fixture *fixture)
{
    static const char others[] = FOOT("500", "2 1") FOOT_SKIRMISHERS("100", "7 1") JAEGERS("540", "21 1");
    assert_int_equal(run_shell(fixture, "mkdir heath && cp sent/saves/Heath.* heath").status, 0);
    write_position(fixture, "heath/Heath.scn", FRENCH_TURN_1,
                   format_text(fixture, HUSSARS("280", "13 4") JAEGER_SKIRMISHERS("100", "16 4") "%s", others));
    write_position(fixture, "heath/2.btl", ALLIED_TURN_1, format_text(fixture, HUSSARS("270", "16 4") "%s", others));
}

/* A move that is too dear by some ways and in doubt by others, and a duty that is not met. */
static void write_ways_and_duty(void)
{
    write_file("ways.xml",
               "<ruleset version='1' name='ways'><define name='cost(step)'>step.to.elevation + 1</define>"
               "<define name='stops(hex)'>any other in hex.units where other.men is over 100</define>"
               "<duty name='owes_rest(unit)'><arises on='move' each='unit in movers'/>"
               "<met on='retreat' each='unit in movers'/><due on='phase-end'/></duty>"
               "<rule id='1' name='far' on='move'><each>unit in movers</each>"
               "<violation>way_cost(unit, unit.moved_from, unit.hex, cost, stops) is over 2</violation>"
               "<mark>cheapest_way(unit, unit.moved_from, unit.hex, cost, stops)</mark><message>far</message></rule>"
               "<rule id='2' name='tired' on='owes_rest'><each>unit in all_units</each>"
               "<violation>overdue(unit.owes_rest)</violation><message>tired</message></rule></ruleset>");
    write_file("ways.hexlog", "hexlog 1\nmap 8 8\nside Blue\nunit a Blue infantry at=1,1\n"
                              "unit b Blue infantry at=1,3\nturn 1 10:00\nphase Blue movement\nmove a 1,6\n");
}

/* The fuzzers' seeds have an event of each kind. */
static void write_vassal_events(struct fixture *fixture)
{
    const char *copy =
        format_text(fixture, "cp -R '%s' . && chmod -R u+w ford", source_path(fixture, "fuzz/seeds/ford"));
    assert_int_equal(run_shell(fixture, copy).status, 0);
    zip_up("ford.vmod", "buildFile.xml", read_file(fixture, "ford/ford.vmod/buildFile.xml"));
    zip_up("events.vlog", "savedGame", read_file(fixture, "ford/events.vlog/savedGame"));
}

static void an_allocation_may_fail_on_every_path(void **state)
{
    struct fixture *fixture = *state;
    assert_int_equal(run_shell(fixture, format_text(fixture, "cp -R '%s' . && chmod -R u+w samples",
                                                    source_path(fixture, "samples")))
                         .status,
                     0);
    write_file("game.hexlog", BREACH);
    write_file("rulings.txt",
               "version = 1\n[be7964c79efe72c9]\ngame = game.hexlog\ndecision = dismissed\nby = A\nwhy = B\n");
    write_file("damaged.hexlog", BREACH "move c2 1,1\nmvoe c1 1,1\n");
    write_file("objects.tmx", "<map orientation='hexagonal' width='1' height='1' tilewidth='32' tileheight='28' "
                              "hexsidelength='16' staggeraxis='x' staggerindex='odd'><objectgroup>"
                              "<object template='farm.tx' x='16' y='14'/></objectgroup></map>");
    write_file("farm.tx", "<template><object type='farm'/></template>");
    write_file("club/hexlint.conf", "version = 1\nruleset = advanced\nplayers = Blue=A\n");
    write_file("club/a.hexlog", BREACH);
    zip_up("club/b.zip", "b.hexlog", BREACH);
    write_file("sent/hexlint.conf", "ignore = 5\n");
    write_file("sent/a.hexlog", replaced(fixture, BREACH, "turn 3", "waive 6\nturn 3"));
    write_file("sent/reply.txt", "> hexlog 1\n");
    write_file("sent/old.rar", "");
    write_three_saves(fixture, "sent/saves");
    assert_int_equal(run_shell(fixture, "cp -R samples/delaguerre/sheets . && : >sheets/x.csv").status, 0);
    write_lost_picket(fixture);
    assert_int_equal(
        run_shell(fixture,
                  "mkdir copies && cp samples/tiller/Scenarios/*.scn samples/tiller/Saves/mail-[12].bte copies")
            .status,
        0);
    write_file("own/orchard.xml", read_file(fixture, source_path(fixture, "data/starters/game.xml")));
    write_file("own/a.hexlog", "hexlog 1\ngame orchard\nmap 4 4\nside Blue\nunit a Blue tank at=1,1 movement=2\n"
                               "turn 1\nphase Blue movement\nmove a 1,2\n");
    write_ways_and_duty();
    write_vassal_events(fixture);
    size_t survivors = 0;
    for (size_t i = 0; i < COUNT_OF(calls); i++)
        survivors += survives(fixture, "paths", calls[i].status, calls[i].arguments);
    assert_int_equal(survivors, COUNT_OF(calls));
}

static const struct CMUnitTest tests[] = {
    TEST(every_allocation_of_a_check_may_fail),
    TEST(an_allocation_may_fail_on_every_path),
};

const struct topic memory_topic = {"memory", tests, COUNT_OF(tests), "HEXLINT_FAILS_MALLOC"};
