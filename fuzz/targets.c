#include "targets.h"

/* clang-format off */
#define UMPIRE {.is_for_umpire = true}
#define FORD(mapping_file, ...) \
    {.mapping = (mapping_file), .modules = {(const char *[]){"ford.vmod"}, 1}, __VA_ARGS__}
#define FORD_UMPIRE FORD("mapping.xml", .is_for_umpire = true)
#define FORD_EVENTS FORD("event-mapping.xml", .is_for_umpire = true)
#define FORD_BOARD FORD("board-mapping.xml", .is_for_umpire = true)
#define FORD_MARKERS FORD("marker-mapping.xml", .is_for_umpire = true)
#define ANY_RECORD {read_into_game}, {read_and_rewrite_as_log}, {read_into_game}, {read_and_rewrite_as_xml}

const struct seed_group seed_groups[] = {
    {"hexlog", "fuzz/seeds/hex", "*.hexlog", {
        ANY_RECORD, {read_into_game, NULL, {.side = "Blue"}}, {read_into_game, NULL, {.encoding = "windows-1252"}}}},
    {"hexlog", "samples", "./*.hexlog"},

    {"games", "fuzz/seeds/games", "*.hexlog", {ANY_RECORD}},
    {"games", "samples", "*-slips.hexlog"},

    {"xml", "fuzz/seeds/xml", "*.xml", {ANY_RECORD}},

    {"rules", "fuzz/seeds/rules", "*.xml", {{read_ruleset}, {read_ruleset_and_examples}}},
    {"rules", "rulesets", "*terms.xml"},

    {"gamefile", "fuzz/seeds/gamefiles", "*.xml", {{read_game_file}}},
    {"gamefile", "games", "*.xml"},

    {"tiller", "fuzz/seeds/ellmau", "Ford.bte", {
        {read_into_game, NULL, UMPIRE}, {read_as_listing, NULL, UMPIRE}, {read_into_game, "over.hexlog", UMPIRE},
        {read_into_game, NULL, {.side = "French"}}}},
    {"tiller", "fuzz/seeds/ellmau", "Ford.[mops]*", {
        {read_into_game, "Ford.scn"}, {read_and_rewrite_as_log, "Ford.scn"},
        {read_into_game, "Ford.scn", {.profile = "battleground"}}}},
    {"tiller", "profiles", "*.xml", {{read_profile}}},
    {"tiller", "samples/tiller", "*"},

    {"vassal", "fuzz/seeds/ford", "savedGame", {
        {read_vassal_commands}, {read_into_game, NULL, FORD_UMPIRE},
        {read_vassal_commands}, {read_into_game, NULL, FORD("marker-mapping.xml", .side = "Blue")},
        {read_vassal_commands}, {read_as_listing, NULL, FORD_UMPIRE},
        {read_vassal_commands}, {read_and_rewrite_as_log, NULL, FORD_UMPIRE}}},
    {"vassal", "fuzz/seeds/ford", "events.vlog/savedGame", {{read_and_rewrite_as_log, NULL, FORD_EVENTS}}},
    {"vassal", "fuzz/seeds/ford", "board.vlog/savedGame", {{read_and_rewrite_as_log, NULL, FORD_BOARD}}},
    {"vassal", "fuzz/seeds/ford", "*.vlog/*data", {
        {read_vassal_metadata}, {read_vassal_metadata}, {read_vassal_metadata},
        {read_into_game, NULL, {.mapping = "mapping.xml", .is_for_umpire = true}}}},
    {"vassal", "fuzz/seeds/ford", "ground.hexlog", {{read_into_game, "steps.vlog", FORD_MARKERS}}},
    {"vassal", "samples/vassal", "savedGame"},

    {"module", "fuzz/seeds/ford", "buildFile.xml", {
        {read_module}, {read_as_listing}, {read_module}, {read_module_for_draft},
        {read_module}, {read_into_game, "steps.vlog", FORD_UMPIRE}, {read_into_game, "events.vlog", FORD_EVENTS}}},
    {"module", "fuzz/seeds/ford", "box.png", {{read_picture}}},
    {"module", "fuzz/seeds/ford", "*mapping.xml", {
        {read_mapping, NULL, FORD_UMPIRE}, {read_mapping, NULL, FORD_UMPIRE}, {read_mapping, NULL, FORD_UMPIRE},
        {read_into_game, "steps.vlog", FORD_MARKERS}}},
    {"module", "fuzz/seeds/ford", "event-mapping.xml", {{read_into_game, "events.vlog", FORD_EVENTS}}},
    {"module", "fuzz/seeds/ford", "board-mapping.xml", {{read_into_game, "board.vlog", FORD_BOARD}}},
    {"module", "fuzz/seeds/ford", "pieces.csv", {{read_into_game, "board.vlog", FORD_BOARD}}},
    {"module", "samples/vassal", "buildFile.xml"},
    {"module", "data/mappings", "./*.xml"},

    {"tiled", "fuzz/seeds/maps", "*.tmx", {{read_into_game}, {read_as_listing}, {read_and_rewrite_as_log}}},
    {"tiled", "samples/tiled", "*.t?x", {{read_into_game, "ashford.tmx"}}},

    {"dialect", "fuzz/seeds/dialects", "*.xml", {{read_dialect}, {read_dialect_and_examples}}},
    {"dialect", "fuzz/seeds/dialects", "chat.txt", {{read_and_rewrite_as_log, NULL, {.dialect = "vassal"}}}},
    {"dialect", "fuzz/seeds/dialects", "german.txt", {
        {read_into_game, NULL, {.dialect = "german", .setup = "setup.hexlog"}}}},
    {"dialect", "samples/dialects", "*"},
    {"dialect", "data/dialects", "*.xml"},

    {"sheet", "fuzz/seeds/sheets", "*.csv", {
        {read_into_game}, {read_and_rewrite_as_log}, {read_into_game}, {read_and_rewrite_as_log},
        {read_into_game}, {read_sheets}}},
    {"sheet", "samples/delaguerre", "*.csv"},

    {"settings", "fuzz/seeds/club", "hexlint.conf", {{read_config, "round1/duel.hexlog"}}},
    {"settings", "fuzz/seeds/club", "rulings.txt", {{read_rulings}}},
    {"settings", "fuzz/seeds/club", "baseline.txt", {{read_baseline}}},
    {"settings", "fuzz/seeds/club", "list.txt", {{read_list_of_paths}}},

    {"packed", "fuzz/seeds/packed", "*.zip", {{read_packed_game}, {read_packed_folder}}},
    {"packed", "fuzz/seeds/packed", "*.gz", {{read_packed_game}}},
    {"packed", "samples/vassal", "*.vlog", {{read_as_listing, NULL, UMPIRE}}},
    {0},
};
/* clang-format on */

size_t count_readings(const struct seed_group *group)
{
    size_t count = 0;
    while (count < MOST_READINGS && group->readings[count].read)
        count++;
    return count;
}
