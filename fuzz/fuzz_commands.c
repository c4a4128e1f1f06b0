#include "fuzz_commands.h"

#include "base/text/wildcard.h"

#define TILLER_SERIES "--series samples/tiller/Scenarios samples/tiller/Saves"
#define MILL "--mapping samples/vassal/mill-mapping.xml"
#define FORD "--mapping seeds/ford/mapping.xml seeds/ford/ford.vlog"
#define GERMAN "--setup samples/dialects/aufstellung.hexlog samples/dialects/zuege.txt"
#define CLUB "seeds/club/round1/duel.hexlog"

/* What hexlint writes, it must be able to read. */
#define TO_LOG " --force -o out/game.hexlog; convert --umpire out/game.hexlog --force -o out/again.xml"
#define TO_XML " --force -o out/game.xml; convert --umpire out/game.xml --force -o out/again.hexlog"

/* clang-format off */
#define ANY_RECORD \
    "check @", "check --format json @", "check --format html @", "check --lang de @", "show @", \
    "show --format svg @", ("convert @" TO_XML), ("convert @" TO_LOG)
#define ANY_FORD \
    "check --umpire " FORD, "check --side Blue --format json " FORD, "inspect --umpire " FORD, \
    "convert --umpire " FORD TO_LOG

const struct fuzz_commands fuzz_commands[] = {
    {"settings", "seeds/club/hexlint.conf", {"check -j 1 seeds/club", "check -j 1 --statistics --output html=out/index.html seeds/club"}},
    {"settings", "seeds/club/rulings.txt", {
        "check -j 1 --format sarif seeds/club", "check --format csv " CLUB, "check --format github " CLUB,
        "decide a4fe85 waived " CLUB " --rulings seeds/club/rulings.txt --by board --why agreed"}},
    /* Without the exclusions, a list that names a folder over and over takes up the fuzzer's time. */
    {"settings", "seeds/club/list.txt", {
        "check -j 1 --exclude seeds --exclude samples --exclude data --exclude *.zip --exclude *.xml --files-from @"},
        .is_trusted = true},
    {"settings", "made/baseline.txt", {
        "check -j 1 --baseline @ --format junit seeds/club", "check --baseline @ " CLUB}},

    {"packed", "made/*.zip", {"check -j 1 --umpire @", "check --umpire --series --format short @"}},
    {"packed", "made/*.gz", {"check @"}},
    {"packed", "samples/vassal/*.v*", {"check --series " MILL " %", "inspect @"}},

    {"module", "mill.vmod/*", {"check --series " MILL " samples/vassal", "inspect %"}},
    {"module", "ford.vmod/**", {ANY_FORD, "new mapping --module seeds/ford/ford.vmod", "inspect seeds/ford/ford.vmod"}},
    {"module", "mill-mapping.xml", {"check --series " MILL " samples/vassal"}},
    {"module", "ford/mapping.xml", {ANY_FORD}},
    {"module", "ford/marker-mapping.xml", {"check --umpire --mapping @ seeds/ford/ford.vlog"}},

    {"vassal", "samples/vassal/*.vlog/*", {
        "check --series " MILL " samples/vassal", "check --format html " MILL " %",
        "check --ruleset samples/vassal/forced-marches.xml " MILL " %", "inspect --umpire " MILL " %"}},
    {"vassal", "ford.vlog/*", {ANY_FORD, "check --umpire --mapping seeds/ford/marker-mapping.xml %"}},
    {"vassal", "ford/ground.hexlog", {"check --umpire --mapping seeds/ford/marker-mapping.xml seeds/ford/ford.vlog"}},

    {"tiller", "samples/tiller/Saves/*", {
        "check --umpire " TILLER_SERIES, "check --side French --format html " TILLER_SERIES,
        "convert --umpire " TILLER_SERIES TO_LOG, "check --side Allied " TILLER_SERIES " samples/tiller/my-turn.bte"}},
    {"tiller", "samples/tiller/**", {
        "check --side French --ahead samples/tiller/my-turn.bte", "check --umpire " TILLER_SERIES,
        "inspect --umpire samples/tiller/Scenarios/Orchard.scn samples/tiller/my-turn.bte",
        "convert samples/tiller/Scenarios/Orchard.scn" TO_XML,
        "show --profile battleground --format json samples/tiller/Scenarios/Orchard.scn"}},
    {"tiller", "ellmau/Ford.*", {
        "check seeds/ellmau/Ford.scn", "check --side French --format html seeds/ellmau/over.hexlog",
        "convert seeds/ellmau/Ford.scn" TO_LOG, "inspect --format json seeds/ellmau/Ford.scn"}},
    {"tiller", "ellmau/over.hexlog", {"check --umpire @", "check --side French --ahead @", "convert --umpire @" TO_XML}},
    {"tiller", "profiles/*", {"check --umpire --profile @ " TILLER_SERIES}},

    {"tiled", "*.tmx", {"inspect @", "convert @" TO_LOG, "show --format svg @"}},
    {"tiled", "*.tsx", {"check samples/tiled/ashford.hexlog"}},

    {"dialect", "samples/dialects/chat.txt", {"check --unmatched samples/dialects/chat.hexlog"}},
    {"dialect", "samples/dialects/zuege.txt", {"check --dialect german " GERMAN, "convert --dialect german " GERMAN TO_LOG}},
    {"dialect", "dialects/*.xml", {"check --dialect @ " GERMAN, "verify @"}},

    {"sheet", "samples/**.csv", {
        "check --series %", "check --series --format html %", ("convert --series %" TO_LOG), "check @",
        "check --format json @", "check --lang de @", "show @", ("convert @" TO_LOG)}},

    {"xml", "made/*.xml", {ANY_RECORD}},

    {"rules", "rulesets/*", {"rules --ruleset @"}},
    {"rules", "*.xml", {
        "verify @", "verify --why @", "check --ruleset @ seeds/every-verb.hexlog", "rules --format markdown --ruleset @",
        "rules --diff beginner @", "rules --lang de --format json --ruleset @", "check --no-config --why 1 --ruleset @ " CLUB,
        "explain --full --ruleset @ 1", "check --no-config --format html --ruleset @ " CLUB}},

    {"hexlog", "seeds/*.hexlog", {
        ANY_RECORD, "check --side Blue --ahead @", "check --ruleset nhwc @", "check --ruleset nwc-1814 @",
        "check --ruleset acwgc @", "check --why 4.1 @"}},
    {"hexlog", "samples/*.hexlog", {ANY_RECORD}},
    {"hexlog", "samples/dialects/*.hexlog", {ANY_RECORD}},
    {"hexlog", "samples/tiled/*.hexlog", {ANY_RECORD}},
    {"hexlog", "starters/hex.hexlog", {ANY_RECORD}},

    {"games", "**trench**.hexlog", {
        ANY_RECORD, "check --umpire --format html @", "solo deal --seed 1 @", "solo react @", "solo react --close @",
        "solo react --end @"}},
    {"games", "**delaguerre**.hexlog", {ANY_RECORD, "convert @ --force -o out/game.csv"}},
    {"games", "*.hexlog", {ANY_RECORD}},
    {0},
};
/* clang-format on */

const struct fuzz_commands *fuzz_commands_for(const char *path)
{
    const struct fuzz_commands *entry = fuzz_commands;
    while (entry->target && !wildcard_fits(entry->pattern, path))
        entry++;
    return entry->target ? entry : NULL;
}

size_t fuzz_commands_count(const struct fuzz_commands *entry)
{
    size_t count = 0;
    while (count < MOST_COMMANDS && entry->commands[count])
        count++;
    return count;
}
