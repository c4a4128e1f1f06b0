/* With --side, nothing may be told of an enemy that the side cannot see. */
#include "support/json_path.h"
#include "support/program.h"
#include "support/reported.h"
#include "support/save_files.h"
#include "support/simulation/dice.h"
#include "support/vassal_files.h"

#include <string.h>

/* The heath's wood hides all that lies east of it from the French. */
enum { FIRST_UNSEEN_COLUMN = 18, LAST_COLUMN = 23, LAST_ROW = 9 };

/* Some share their path with a unit that is seen, so that its numbering or its parent could give them away. */
static const char *unseen_counter(struct fixture *fixture, struct dice *dice)
{
    static const char *const paths[] = {"3.1.1", "3.1.2", "3.1.3", "3.1.4", "2.1", "2.2"};
    static const int flags[] = {0, 1 << 3, 1 << 9, 1 << 12, 1 << 18, 1 << 23, 1 << 25};
    const char *path = paths[roll(dice, 0, COUNT_OF(paths) - 1)];
    int facing = 1 << roll(dice, 0, 5);
    int strength = roll(dice, 1, 900);
    int flag = flags[roll(dice, 0, COUNT_OF(flags) - 1)];
    int column = roll(dice, FIRST_UNSEEN_COLUMN, LAST_COLUMN);
    int row = roll(dice, 0, LAST_ROW);
    return format_text(fixture, "1 %s %d 1 %d 0 0 %d %d %d\n", path, facing, strength, flag, column, row);
}

/* `seen` decides what the French can know, and `unseen` the rest. In the second save they have closed in. */
static const char *random_counters(struct fixture *fixture, struct dice *seen, struct dice *unseen, bool is_second)
{
    const char *lines[7] = {is_second ? HUSSARS("280", "7 5") : HUSSARS("280", "5 5"),
                            is_second ? CAISSONS("9 5") : CAISSONS("6 2"), is_second ? BATTERY("4 8") : BATTERY("3 8")};
    lines[3] = format_text(fixture, FOOT("500", "6 6") FOOT_SKIRMISHERS("100", "%d 7"), roll(seen, 7, 11));
    lines[4] = format_text(fixture, JAEGER_SKIRMISHERS("%d", "8 5"), roll(unseen, 100, 199));
    int row = roll(seen, 1, 8);
    lines[5] = format_text(fixture, JAEGERS("%d", "14 %d"), roll(unseen, 400, 499), row);
    row = roll(seen, 1, 8);
    lines[6] = format_text(fixture, DRAGOONS("%d", "12 %d"), roll(unseen, 200, 299), row);
    struct buffer counters = {0};
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        while (one_in(unseen, 2))
            buffer_add(&counters, unseen_counter(fixture, unseen));
        buffer_add(&counters, lines[i]);
    }
    return finish_text(fixture, &counters);
}

static void assert_nothing_unseen(struct fixture *fixture, const char *text)
{
    assert_lacks(text, "Ghost");
    assert_lacks(text, "3.1.");
    for (int column = FIRST_UNSEEN_COLUMN; column <= LAST_COLUMN; column++) {
        assert_lacks(text, format_text(fixture, "\"x\": %d", column));
        for (int row = 0; row <= LAST_ROW; row++)
            assert_lacks(text, format_text(fixture, "%d,%d", column, row));
    }
}

/* All that every command tells the French of two saves. */
static const char *all_that_is_told(struct fixture *fixture, struct dice seen, struct dice unseen)
{
    static const char *const calls[] = {"check new.bte",
                                        "check --format short --ahead moved.bte",
                                        "check --format json --ahead moved.bte",
                                        "check --ahead moved.bte",
                                        "check --series old.bte new.bte",
                                        "check --format json --series old.bte new.bte",
                                        "show new.bte",
                                        "show --format json new.bte",
                                        "inspect new.bte",
                                        "inspect --format json new.bte",
                                        "inspect old.bte new.bte",
                                        "convert new.bte --force -o one.xml",
                                        "convert --series old.bte new.bte --force -o both.hexlog"};
    write_file("old.bte", as_mailed(fixture, heath_position(fixture, FRENCH_TURN_2,
                                                            random_counters(fixture, &seen, &unseen, false))));
    write_file("new.bte", as_mailed(fixture, heath_position(fixture, ALLIED_TURN_2,
                                                            random_counters(fixture, &seen, &unseen, true))));
    write_file("moved.bte", replaced(fixture, read_file(fixture, "new.bte"), ALLIED_TURN_2, FRENCH_TURN_2));
    const char *told = "";
    for (size_t i = 0; i < COUNT_OF(calls); i++) {
        struct run run = run_hexlint(fixture, "%s --side French", calls[i]);
        if (run.status == 2)
            FAIL("\"hexlint %s\" met an error:\n%s%s", calls[i], run.out, run.err);
        told = format_text(fixture, "%s$ %s\n%s%s%d\n", told, calls[i], run.out, run.err, run.status);
    }
    return format_text(fixture, "%s%s%s", told, read_file(fixture, "one.xml"), read_file(fixture, "both.hexlog"));
}

static void assert_same_text(const char *one, const char *other, uint64_t seed)
{
    size_t line = 0;
    for (size_t i = 0; one[i] || other[i]; i++) {
        if (one[i] != other[i])
            FAIL("seed %d: the unseen shows:\n%.300s\n-- against --\n%.300s", (int)seed, one + line, other + line);
        line = one[i] == '\n' ? i + 1 : line;
    }
}

static void saves_that_differ_only_in_the_unseen_give_the_same_output(void **state)
{
    write_heath(*state);
    for (uint64_t seed = 1; seed <= 8; seed++) {
        const char *one = all_that_is_told(*state, (struct dice){seed}, (struct dice){100 + seed});
        const char *first_save = read_file(*state, "new.bte");
        const char *other = all_that_is_told(*state, (struct dice){seed}, (struct dice){200 + seed});
        assert_string_not_equal(read_file(*state, "new.bte"), first_save);
        assert_same_text(one, other, seed);
        assert_nothing_unseen(*state, one);
        assert_contains(one, "Dragoons");
        assert_contains(one, "would break 2");
    }
}

/* A slip in one of the lines that hold `mark`: a lost, changed or added sign or word, a lost or doubled
 * line, or a lost end of the line or of the file. */
static const char *damaged(struct fixture *fixture, struct dice *dice, const char *text, const char *mark)
{
    static const char *const junk[] = {"", "x", " ", "\"", "9", "=", "<", "&", "-", " 99,99 "};
    const char *start = strstr(text, mark);
    for (int skipped = roll(dice, 1, (int)count_parts(text, mark)); skipped > 1; skipped--)
        start = strstr(start + 1, mark);
    while (start > text && start[-1] != '\n')
        start--;
    int length = (int)strcspn(start, "\n");
    const char *place = start + roll(dice, 0, length - 1);
    const char *added = junk[roll(dice, 0, COUNT_OF(junk) - 1)];
    switch (roll(dice, 0, 6)) {
    case 0:
        return format_text(fixture, "%.*s%s", (int)(start - text) + length + 1, text, start);
    case 1:
        return format_text(fixture, "%.*s", (int)(place - text), text);
    case 2:
        return format_text(fixture, "%.*s %s", (int)(start - text) - 1, text, start);
    case 3:
        return format_text(fixture, "%.*s%s", (int)(place - text), text, place + strcspn(place, " \n"));
    default:
        return format_text(fixture, "%.*s%s%s", (int)(place - text), text, added, place + 1);
    }
}

/* Damage may as well leave a sound record of another game, in which the unit is seen. So only refusals count. */
static bool tells_a_secret(struct fixture *fixture, const char *call, size_t *refusals)
{
    static const char *const secrets[] = {"host", "pook", "21,7", "22,7", "21 7", "4371", "\"cav", "3.1."};
    struct run run = run_hexlint(fixture, "%s", call);
    *refusals += run.status == 2;
    const char *all = format_text(fixture, "%s%s", run.out, run.err);
    for (size_t i = 0; run.status == 2 && i < COUNT_OF(secrets); i++) {
        if (strstr(all, secrets[i]))
            return true;
    }
    return false;
}

/* The umpire is told what the side is not, which shows that the damage reaches errors that could tell. */
static void assert_damage_tells_nothing(struct fixture *fixture, const char *path, const char *mark, const char *game)
{
    static const char *const commands[] = {"check",
                                           "check --format json",
                                           "check --format sarif",
                                           "check --format junit",
                                           "check --format github",
                                           "check --format csv",
                                           "check --why 6",
                                           "show",
                                           "show --format json",
                                           "rules",
                                           "convert --force -o out.xml"};
    const char *sound = read_file(fixture, path);
    size_t refusals = 0;
    size_t told_to_umpire = 0;
    for (uint64_t seed = 0; seed < 4 * COUNT_OF(commands); seed++) {
        const char *text = damaged(fixture, &(struct dice){seed}, sound, mark);
        write_file(path, text);
        const char *call = format_text(fixture, "%s --side French %s", commands[seed % COUNT_OF(commands)], game);
        if (tells_a_secret(fixture, call, &refusals))
            FAIL("\"hexlint %s\" tells of the unseen in:\n%s", call, text);
        if (told_to_umpire == 0)
            told_to_umpire += tells_a_secret(fixture, format_text(fixture, "check --umpire %s", game), &(size_t){0});
    }
    write_file(path, sound);
    assert_true(refusals > 0 && told_to_umpire > 0);
}

#define HAUNTED_SETUP                                                                                                  \
    "hexlog 1\nmap 24 10\nterrain forest 21,7 22,7\nside French\nside Allied\n"                                        \
    "unit b1 French infantry at=4,5 men=300\nunit spook Allied cavalry at=21,7 men=4371 name=\"Ghost riders\"\n"
#define HAUNTED HAUNTED_SETUP "turn 1 10:00\nphase Allied movement\nmove spook 22,7\nloss spook 4371\n"

static void a_damaged_record_tells_nothing_of_the_unseen(void **state)
{
    /* The wood itself is no secret, so it must not be where the search for secrets would find it. */
    const char *log = replaced(*state, HAUNTED, "terrain forest 21,7 22,7", "terrain forest 6,4 6,5 6,6 5,4 5,5 5,6");
    assert_damage_tells_nothing(*state, write_file("a.hexlog", log), "spook", "a.hexlog");
    output_of(*state, 0, "convert a.hexlog -o a.xml");
    assert_damage_tells_nothing(*state, "a.xml", "spook", "a.xml");
    write_file("moves.txt", "<Red> - turn 1 10:00\n<Red> - phase Allied movement\n<Red> - move spook 22,7\n"
                            "* Ghost riders moves 22,7 &rarr; 21,7 *\n<Red> - loss \"Ghost riders\" 4371\n");
    write_file("b.hexlog", format_text(*state, "%stranscript vassal moves.txt\n", cut_before(*state, log, "turn 1")));
    assert_damage_tells_nothing(*state, "moves.txt", ",7", "b.hexlog");
}

#define GHOSTS COUNTER("3.1.1", "16", "4371", "0", "21 7") COUNTER("3.1.2", "16", "4371", "0", "22 7")

static void nor_does_a_damaged_save(void **state)
{
    write_heath(*state);
    write_position(*state, "Heath.scn", FRENCH_TURN_1, FOOT("500", "2 1") GHOSTS);
    write_position(*state, "a.btl", ALLIED_TURN_1, FOOT("500", "3 1") GHOSTS);
    write_file("over.hexlog", "hexlog 1\nscenario Heath.scn\nsave a.btl\nsave a.btl\n");
    assert_damage_tells_nothing(*state, "a.btl", "4371", "a.btl");
    assert_damage_tells_nothing(*state, "a.btl", "4371", "over.hexlog");
    assert_damage_tells_nothing(*state, "Heath.scn", "4371", "over.hexlog");
    assert_damage_tells_nothing(*state, "Heath.oob", "Ghost", "a.btl");
}

static void nor_a_counter_off_the_map_or_in_the_header(void **state)
{
    static const char *const calls[] = {"check", "show", "inspect", "check --format html", "check --series"};
    write_heath(*state);
    const char *save = heath_position(*state, ALLIED_TURN_1, GHOSTS FOOT("500", "3 1"));
    write_file("off.btl", replaced(*state, save, " 7\n", " 77\n"));
    write_file("cut.btl", format_text(*state, "%s%s", cut_before(*state, save, "Heath.oob"), strstr(save, "1 3.1.1")));
    for (size_t i = 0; i < COUNT_OF(calls); i++) {
        struct run run = run_hexlint(*state, "%s --side French off.btl", calls[i]);
        const char *all = format_text(*state, "%s%s", run.out, run.err);
        assert_contains(all, "a hex is off the map");
        assert_lacks(all, "21,77");
        assert_false(tells_a_secret(*state, format_text(*state, "%s --side French cut.btl", calls[i]), &(size_t){0}));
    }
    assert_int_equal(count_parts(refusal_of(*state, "check --side French off.btl"), "error:"), 1);
    assert_contains(refusal_of(*state, "check --side French cut.btl"), "names no .oob file");
}

static void nor_a_line_that_has_run_into_another(void **state)
{
    static const char *const starts[] = {"scenario Heath.scn ", "ruleset historical", "agree line_leash 3 ", "waive 6 ",
                                         "unit b2 French infantry at=1,1 "};
    for (size_t i = 0; i < COUNT_OF(starts); i++) {
        write_file("a.hexlog", replaced(*state, HAUNTED, "unit spook", format_text(*state, "%sunit spook", starts[i])));
        size_t refusals = 0;
        assert_false(tells_a_secret(*state, "check --side French a.hexlog", &refusals));
        assert_int_equal(refusals, 1);
    }
    write_file("Sunset Ridge.hexlog", HAUNTED);
    output_of(
        *state, 0, "show --side French %s",
        write_file("a.hexlog", "hexlog 1\nruleset historical\nscenario Sunset Ridge.hexlog\nlacks rejoin fire\n"));
    write_file("a.hexlog", replaced(*state, HAUNTED, "men=300\n", "men=300 Guards\n"));
    assert_lacks(refusal_of(*state, "check --side French a.hexlog"), "Guards");
}

static void a_lost_line_does_not_lift_the_fog(void **state)
{
    write_file("a.hexlog", HAUNTED);
    assert_lacks(output_of(*state, 0, "show --side French a.hexlog"), "Ghost");
    write_file("a.hexlog", replaced(*state, HAUNTED, "forest", "forrest"));
    assert_lacks(output_of(*state, 2, "show --side French a.hexlog"), "Ghost");

    write_ford();
    struct made_unit open = {"7", "Ghost", "Red", "cavalry", "H2", 4};
    struct made_unit hidden = open;
    hidden.hider = RED_PASSWORD;
    const char *hiding = change_command(*state, open, hidden);
    write_vassal_log(*state, "a.vlog", add_command(*state, open), format_text(*state, STEP "%s", hiding));
    assert_lacks(output_of(*state, 0, "show --mapping ford.xml --side Blue a.vlog"), "H2");
    write_vassal_log(*state, "a.vlog", add_command(*state, open), format_text(*state, STEP "%.3s", hiding));
    assert_lacks(output_of(*state, 2, "show --mapping ford.xml --side Blue a.vlog"), "Ghost");
}

static void a_withheld_error_still_gives_line_cause_and_advice(void **state)
{
    write_file("a.hexlog", replaced(*state, replaced(*state, HAUNTED, "cavalry", "cavalery"), "infantry", "infantri"));
    const char *errors = refusal_of(*state, "check --side French a.hexlog");
    assert_contains(errors, "a.hexlog:6:16: error: unknown arm \"infantri\"; did you mean \"infantry\"?\n");
    assert_contains(errors, "a.hexlog:7:1: error: unknown arm \"...\"; expected ");
    assert_contains(errors, "have the sender or an umpire check");
    assert_contains(refusal_of(*state, "check --side Frnech %s", write_file("a.hexlog", HAUNTED)),
                    "did you mean \"French\"?");
}

static const char *french_view(struct fixture *fixture, const char *clock, const char *counters, const char *options)
{
    write_heath(fixture);
    return output_of(fixture, 0, "show --side French %s %s", options,
                     write_position(fixture, "a.btl", clock, counters));
}

static void an_enemy_in_a_wood_is_seen_only_from_next_door(void **state)
{
    assert_contains(french_view(*state, FRENCH_TURN_2, FOOT("600", "15 4") JAEGERS("640", "16 4"), ""), "Jaegers");
    assert_lacks(french_view(*state, FRENCH_TURN_2, FOOT("600", "14 4") JAEGERS("640", "16 4"), ""), "Jaegers");
}

static void an_enemy_behind_a_wood_is_unseen(void **state)
{
    assert_contains(french_view(*state, FRENCH_TURN_2, FOOT("600", "13 1") JAEGERS("640", "15 1"), ""), "Jaegers");
    assert_lacks(french_view(*state, FRENCH_TURN_2, FOOT("600", "15 1") JAEGERS("640", "17 1"), ""), "Jaegers");
}

static void sight_ends_at_its_range_and_at_night(void **state)
{
    static const char ten_apart[] = FOOT("600", "2 1") JAEGERS("640", "12 1");
    assert_contains(french_view(*state, FRENCH_TURN_2, ten_apart, "--sight 10"), "Jaegers");
    assert_lacks(french_view(*state, FRENCH_TURN_2, ten_apart, "--sight 9"), "Jaegers");
    assert_lacks(french_view(*state, "22 0 0 0 20", ten_apart, ""), "Jaegers");
}

static void an_enemy_shows_its_strength_by_the_hundred(void **state)
{
    const char *view = french_view(*state, FRENCH_TURN_2, FOOT("587", "2 1") JAEGERS("643", "5 1"), "");
    assert_contains(view, "587");
    assert_contains(view, "6??");
    assert_lacks(view, "643");
}

static const char stretched_leash[] = FOOT("500", "2 1") FOOT_SKIRMISHERS("100", "7 1") JAEGERS("640", "20 1");

static void a_line_number_would_count_the_unseen_so_there_is_none(void **state)
{
    write_heath(*state);
    write_position(*state, "a.btl", FRENCH_TURN_2, stretched_leash);
    assert_contains(output_of(*state, 0, "check --format short a.btl"), "a.btl:15:1: review: 4.1");
    assert_contains(output_of(*state, 1, "check --format short --side French a.btl"), "a.btl: review: 4.1");
    assert_lacks(output_of(*state, 0, "inspect --side French a.btl"), "line");
}

static void with_a_side_a_review_fails_the_check(void **state)
{
    write_heath(*state);
    write_position(*state, "a.btl", FRENCH_TURN_2, stretched_leash);
    assert_int_equal(run_hexlint(*state, "check --umpire a.btl").status, 0);
    assert_int_equal(run_hexlint(*state, "check --side French a.btl").status, 1);
    assert_int_equal(run_hexlint(*state, "check --side French --fail-on violation a.btl").status, 0);
}

static void the_enemy_is_accused_only_where_nothing_unseen_could_excuse_it(void **state)
{
    write_heath(*state);
    /* For all that the French know, their parent stands in the wood right behind them. */
    write_position(*state, "a.btl", FRENCH_TURN_2,
                   FOOT("600", "12 1") JAEGER_SKIRMISHERS("100", "15 1") JAEGERS("540", "22 1"));
    assert_contains(CHECKED(*state, "--umpire a.btl"), "review 4.2 ");
    assert_string_equal(CHECKED(*state, "--side French a.btl"), "clean");
    write_position(*state, "a.btl", FRENCH_TURN_2,
                   HUSSARS("280", "3 2") JAEGER_SKIRMISHERS("100", "4 2") JAEGERS("540", "6 2"));
    assert_contains(CHECKED(*state, "--side French a.btl"), "review 4.5 ");
}

static void a_typed_log_goes_through_the_fog_too(void **state)
{
    write_file("game.hexlog", "hexlog 1\nmap 24 10\nterrain forest 5,5 20,5\nside Blue\nside Red\n"
                              "unit b1 Blue cavalry at=4,5 men=300\n"
                              "unit b2 Blue infantry at=1,1 men=300\n"
                              "unit r1 Red infantry at=5,5 men=437\n"
                              "unit r2 Red cavalry at=20,5 men=200 name=Ghost\n"
                              "turn 1 10:00\nphase Blue melee\nmelee b1 5,5 result=lost\n"
                              "phase Red movement\nface r2 w\n");
    assert_string_equal(CHECKED(*state, "--side Blue game.hexlog"), "violation 6 stated turn 1 b1; ");
    output_of(*state, 0, "convert --side Blue game.hexlog -o seen.hexlog");
    const char *seen = read_file(*state, "seen.hexlog");
    assert_contains(seen, "men=4??");
    assert_lacks(seen, "437");
    assert_lacks(seen, "Ghost");
    assert_lacks(seen, "r2");
}

static void an_attack_shows_an_unseen_hex_until_the_next_look_and_renumbers_its_kin(void **state)
{
    write_file("game.hexlog", "hexlog 1\nmap 24 10\nterrain forest 5,2\nside Blue\nside Red\n"
                              "unit b1 Blue artillery at=1,2 guns=8\n"
                              "unit b2 Blue artillery at=1,6 guns=8\n"
                              "unit 2.1/s1 Red skirmisher at=5,2 men=150\n"
                              "unit 2.1/s2 Red skirmisher at=5,6 men=250\n"
                              "turn 1 10:00\nphase Blue offensive\nfire b1 5,2\nfire b2 5,6\n");
    output_of(*state, 0, "convert --side Blue game.hexlog -o seen.hexlog");
    const char *play = strstr(read_file(*state, "seen.hexlog"), "phase Blue");
    assert_non_null(play);
    const char *first_shot = strstr(play, "fire b1");
    const char *arrival = strstr(play, "unit 2.1/s2");
    assert_true(first_shot && arrival && arrival < first_shot);
    assert_contains(play, "place 2.1/s1 5,2");
    assert_contains(first_shot, "exit 2.1/s2");
    assert_contains(first_shot, "place 2.1/s1 5,6");
}

static void an_unseen_half_of_the_battalion_may_be_the_parent(void **state)
{
    write_heath(*state);
    write_position(*state, "a.btl", FRENCH_TURN_2,
                   FOOT("600", "12 1") JAEGER_SKIRMISHERS("100", "15 1") JAEGERS("270", "9 1") JAEGERS("270", "16 1"));
    assert_string_equal(CHECKED(*state, "--select 4.2 --umpire a.btl"), "clean");
    assert_string_equal(CHECKED(*state, "--select 4.2 --side French a.btl"), "clean");
    write_position(*state, "a.btl", FRENCH_TURN_2,
                   FOOT("600", "6 1") JAEGER_SKIRMISHERS("100", "3 1") JAEGERS("540", "7 1"));
    assert_contains(CHECKED(*state, "--select 4.2 --side French a.btl"), "review 4.2 ");
}

static void the_retreat_of_a_defender_still_excuses_a_blocker(void **state)
{
    write_file("game.hexlog", "hexlog 1\nmap 12 12\nside Blue\nside Red\n"
                              "unit r1 Red infantry at=11,0 men=450\n"
                              "unit b1 Blue infantry at=10,0 men=700 facing=ne\n"
                              "unit train Blue wagon at=11,1\n"
                              "turn 1 10:00\nphase Blue melee\nmelee b1 11,0\nretreat r1 11,1 11,2\n");
    assert_string_equal(CHECKED(*state, "--side Blue game.hexlog"), "review 2 stated turn 1 train; ");
}

static void an_enemy_that_comes_into_sight_disordered_need_not_have_attacked_so(void **state)
{
    write_heath(*state);
    write_position(*state, "Heath.scn", ALLIED_TURN_1, FOOT("500", "15 1") DRAGOONS("300", "18 1"));
    write_position(*state, "1.btl", "15 0 0 0 1", FOOT("470", "14 1") COUNTER("2.2", "16", "290", "266240", "15 1"));
    output_of(*state, 0, "convert --side French --series Heath.scn 1.btl -o game.hexlog");
    assert_contains(read_file(*state, "game.hexlog"), "melee 2.2 15,1");
    assert_string_equal(CHECKED(*state, "--side French --series Heath.scn 1.btl"), "clean");
}

static void a_parent_may_have_advanced_against_an_enemy_that_was_not_in_sight(void **state)
{
    write_heath(*state);
    write_position(*state, "Heath.scn", FRENCH_TURN_1,
                   FOOT("500", "13 1") FOOT_SKIRMISHERS("100", "13 1") JAEGERS("640", "16 1"));
    write_position(*state, "1.btl", ALLIED_TURN_1,
                   FOOT("490", "16 1") FOOT_SKIRMISHERS("100", "13 1") JAEGERS("600", "17 1"));
    assert_lacks(CHECKED(*state, "--umpire --series ."), "violation");
    assert_string_equal(CHECKED(*state, "--side French --series ."), "clean");
    write_position(*state, "1.btl", ALLIED_TURN_1, FOOT("490", "16 1") FOOT_SKIRMISHERS("100", "13 1"));
    assert_string_equal(CHECKED(*state, "--side French --series ."), "review 4.1 inferred turn 1 1.2/s1; ");
}

static void a_mailed_save_opens_only_for_a_side_or_an_umpire(void **state)
{
    static const char *const calls[] = {
        "check a.bte",   "check --series Heath.scn a.bte", "check over.hexlog", "check step.hexlog", "show a.bte",
        "inspect a.bte", "inspect Heath.scn a.bte"};
    write_heath(*state);
    write_position(*state, "Heath.scn", FRENCH_TURN_1, stretched_leash);
    write_file("a.bte", as_mailed(*state, heath_position(*state, ALLIED_TURN_1, stretched_leash)));
    write_file("over.hexlog", "hexlog 1\nscenario a.bte\n");
    write_file("step.hexlog", "hexlog 1\nscenario Heath.scn\nsave a.bte\n");
    for (size_t i = 0; i < COUNT_OF(calls); i++) {
        assert_contains(refusal_of(*state, "%s", calls[i]), "Give --side with your own side; or --umpire");
        assert_in_range(run_hexlint(*state, "%s --side Allied", calls[i]).status, 0, 1);
        struct run run = run_hexlint(*state, "%s --umpire", calls[i]);
        assert_contains(cut_before(*state, run.out, "\n"), "shows both armies");
    }
    assert_contains(refusal_of(*state, "convert a.bte -o a.hexlog"), "--umpire");
    assert_false(file_exists("a.hexlog"));
    output_of(*state, 0, "convert --umpire a.bte -o a.hexlog");
    assert_contains(read_file(*state, "a.hexlog"), "shows both armies");
    assert_contains(json_at(*state, report_of(*state, "--umpire a.bte"), "warning"), "shows both armies");
}

static const struct CMUnitTest tests[] = {
    TEST(saves_that_differ_only_in_the_unseen_give_the_same_output),
    TEST(a_damaged_record_tells_nothing_of_the_unseen),
    TEST(nor_does_a_damaged_save),
    TEST(nor_a_counter_off_the_map_or_in_the_header),
    TEST(nor_a_line_that_has_run_into_another),
    TEST(a_lost_line_does_not_lift_the_fog),
    TEST(a_withheld_error_still_gives_line_cause_and_advice),
    TEST(an_enemy_in_a_wood_is_seen_only_from_next_door),
    TEST(an_enemy_behind_a_wood_is_unseen),
    TEST(sight_ends_at_its_range_and_at_night),
    TEST(an_enemy_shows_its_strength_by_the_hundred),
    TEST(a_line_number_would_count_the_unseen_so_there_is_none),
    TEST(with_a_side_a_review_fails_the_check),
    TEST(the_enemy_is_accused_only_where_nothing_unseen_could_excuse_it),
    TEST(a_typed_log_goes_through_the_fog_too),
    TEST(an_attack_shows_an_unseen_hex_until_the_next_look_and_renumbers_its_kin),
    TEST(an_unseen_half_of_the_battalion_may_be_the_parent),
    TEST(the_retreat_of_a_defender_still_excuses_a_blocker),
    TEST(a_parent_may_have_advanced_against_an_enemy_that_was_not_in_sight),
    TEST(an_enemy_that_comes_into_sight_disordered_need_not_have_attacked_so),
    TEST(a_mailed_save_opens_only_for_a_side_or_an_umpire),
};

const struct topic fog_topic = {"fog", tests, COUNT_OF(tests)};
