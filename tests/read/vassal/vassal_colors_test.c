/* The shipped mapping and rules of Commands & Colors, on made-up logs of the module "Ford". */
#include "support/program.h"
#include "support/reported.h"
#include "support/vassal_files.h"

#include <string.h>

/* What the module "Ford" keeps elsewhere than the real one. Names and tiles are read by the shipped mapping. */
static const char mapping[] = "<mapping version='1' extends='commands-and-colors' map='Field'>"
                              "<units property='Side'/><arm property='Type'/>"
                              "<home side='Blue' edge='north'/><home side='Red' edge='south'/>"
                              "<turn property='Turn'/><acting property='Acting'/>"
                              "<attack chat=\"^\\* (?'from'\\w+) attacks (?'at'\\w+)\"/></mapping>";

/* Blue's unit 1 starts in E3. */
struct trial {
    const char *name, *arm;
    const char *other, *other_hex; /* a tile, or "Blue" or "Red" for line infantry; may be NULL */
    const char *drags;             /* hexes, with blanks between */
    const char *target;            /* where a Red unit stands and is then attacked; may be NULL */
    const char *found;
};

static const char *piece_of(struct fixture *fixture, const char *id, const char *kind, const char *hex)
{
    bool is_unit = text_same(kind, "Blue") || text_same(kind, "Red");
    return is_unit ? add_command(fixture, (struct made_unit){id, "Line Infantry", kind, "Infantry", hex, 4})
                   : marker_command(fixture, id, kind, hex);
}

static void write_trial(struct fixture *fixture, struct trial trial)
{
    struct buffer pieces = {0};
    buffer_add(&pieces, add_command(fixture, (struct made_unit){"1", trial.name, "Blue", trial.arm, "E3", 3}));
    if (trial.other)
        buffer_format(&pieces, AND "%s", piece_of(fixture, "2", trial.other, trial.other_hex));
    if (trial.target)
        buffer_format(&pieces, AND "%s", piece_of(fixture, "3", "Red", trial.target));
    struct buffer steps = {0};
    const char *from = "E3";
    char *drags = arena_text(&fixture->arena, trial.drags);
    assert_non_null(drags);
    for (const char *to; (to = text_cut_word(&drags, " ")); from = to)
        buffer_format(&steps, STEP "%s", move_command(fixture, "1", from, to));
    if (trial.target)
        buffer_format(&steps, STEP "CHAT* %s attacks %s", from, trial.target);
    write_vassal_log(fixture, "a.vlog", finish_text(fixture, &pieces), finish_text(fixture, &steps));
}

/* In the log, and in its conversion. */
static void try_all(struct fixture *fixture, const struct trial *trials, size_t count)
{
    write_ford();
    write_file("colors.xml", mapping);
    for (size_t i = 0; i < count; i++) {
        write_trial(fixture, trials[i]);
        const char *wanted = trials[i].found ? format_text(fixture, "%s stated turn 1 1; ", trials[i].found) : "clean";
        output_of(fixture, 0, "convert --mapping colors.xml a.vlog -o %zu.hexlog", i);
        const char *in_log = CHECKED(fixture, "--mapping colors.xml a.vlog");
        const char *in_conversion = CHECKED(fixture, "%zu.hexlog", i);
        if (strcmp(in_log, wanted) != 0 || strcmp(in_conversion, wanted) != 0)
            FAIL("case %zu, %s: \"%s\", and converted \"%s\"", i, trials[i].name, in_log, in_conversion);
    }
}

static void each_kind_of_unit_has_its_allowance(void **state)
{
    static const struct trial trials[] = {
        {"Line Infantry", "Infantry", .drags = "E4"},
        {"Line Infantry", "Infantry", .drags = "E4 E5", .found = "review move"},
        {"Old Guard", "Infantry", .drags = "E5", .found = "review move"},
        {"Young Guard", "Infantry", .drags = "E5"},
        {"Light Guard Infantry", "Infantry", .drags = "E5"},
        {"Grenzer Light Infantry", "Infantry", .drags = "E6", .found = "review move"},
        {"Militia Lancer Cavalry", "Cavalry", .drags = "E6"},
        {"Light Cossack Cavalry", "Cavalry", .drags = "E4 E5 E6 E7 E8", .found = "review move"},
        {"Cuirassier Cavalry", "Cavalry", .drags = "E6", .found = "review move"},
        {"Nameless Cavalry", "Cavalry", .drags = "E6", .found = "unknown move"},
        {"Foot Artillery", "Artillery", .drags = "E5", .found = "review move"},
        {"Guard Horse Artillery", "Artillery", .drags = "E5"},
        {"Horse Artillery", "Artillery", .drags = "E8", .found = "violation move"},
        {"Horse Artillery", "Artillery", .drags = "E8 E4"},
        {"Leader", "Officer", .drags = "E6"},
        {"Leader", "Officer", .drags = "E4 E5 E6 E7 E8", .found = "violation move"},
        {"Leader", "Officer", .drags = "J1", .found = "review move"},
    };
    try_all(*state, trials, COUNT_OF(trials));
}

static void tiles_and_pieces_stop_or_bar_a_move(void **state)
{
    static const struct trial trials[] = {
        {"Heavy Cavalry", "Cavalry", "Forest", "E4", "E4"},
        {"Heavy Cavalry", "Cavalry", "Forest", "E4", "E5", .found = "review terrain"},
        {"Heavy Cavalry", "Cavalry", "Windmill", "E4", "E4 E5", .found = "review terrain"},
        {"Heavy Cavalry", "Cavalry", "Forest", "E4", "D3 D4 E5", .found = "review move"},
        {"Light Cavalry", "Cavalry", "Forest", "E4", "E4 E5"},
        {"Heavy Cavalry", "Cavalry", "Orchard", "E4", "E5"},
        {"Heavy Cavalry", "Cavalry", "Hill", "E4", "E5"},
        {"Heavy Cavalry", "Cavalry", "Bridge bend", "E4", "E5"},
        {"Heavy Cavalry", "Cavalry", "River Ford Bend", "E4", "E4"},
        {"Heavy Cavalry", "Cavalry", "Frozen Lake", "E4", "E5", .found = "review terrain"},
        {"Heavy Cavalry", "Cavalry", "River bend", "E4", "E4", .found = "review terrain"},
        {"Heavy Cavalry", "Cavalry", "Rugged Hill", "E4", "E4", .found = "review terrain"},
        {"Heavy Cavalry", "Cavalry", "Marsh", "E4", "E4"},
        {"Foot Artillery", "Artillery", "Sand Quarry", "E4", "E4", .found = "review terrain"},
        {"Heavy Cavalry", "Cavalry", "Blue", "E4", "E4 E5", .found = "review through"},
        {"Heavy Cavalry", "Cavalry", "Red", "E4", "E5", .found = "review through"},
        {"Heavy Cavalry", "Cavalry", "Blue", "E4", "E4", .found = "violation stack"},
        {"Leader", "Officer", "Blue", "E4", "E6"},
        {"Leader", "Officer", "Blue", "E4", "E4"},
        {"Leader", "Officer", "Red", "E4", "E4", .found = "violation stack"},
    };
    try_all(*state, trials, COUNT_OF(trials));
}

static void an_attack_needs_range_and_room(void **state)
{
    static const struct trial trials[] = {
        {"Light Infantry", "Infantry", .drags = "", "E5"},
        {"Light Infantry", "Infantry", .drags = "", "E6", "violation range"},
        {"Rifle Light Infantry", "Infantry", .drags = "", "E6"},
        {"Foot Artillery", "Artillery", .drags = "", "E8"},
        {"Horse Artillery", "Artillery", .drags = "", "E7"},
        {"Horse Artillery", "Artillery", .drags = "E4", "E8", "violation range"},
        {"Line Infantry", "Infantry", "Red", "E2", "", "E5", "violation engaged"},
        {"Line Infantry", "Infantry", "Red", "E2", "", "E4"},
        {"Light Cavalry", "Cavalry", .drags = "E4", "E5"},
        {"Light Cavalry", "Cavalry", .drags = "", "E5", "violation cavalry-fire"},
        {"Leader", "Officer", .drags = "", "E4", "violation cavalry-fire"},
    };
    try_all(*state, trials, COUNT_OF(trials));
}

static const struct CMUnitTest tests[] = {
    TEST(each_kind_of_unit_has_its_allowance),
    TEST(tiles_and_pieces_stop_or_bar_a_move),
    TEST(an_attack_needs_range_and_room),
};

const struct topic vassal_colors_topic = {"vassal_colors", tests, COUNT_OF(tests)};
