/* A VASSAL game in the files that people mail: repeated, copied, saved in mid-turn, and in any order. */
#include "support/json_path.h"
#include "support/program.h"
#include "support/reported.h"
#include "support/vassal_play.h"

#include <string.h>

enum { SEEDS = 60, TURNS = 6, MOST_FILES = 3 * MODEL_STEPS };

struct habits {
    bool forgets_marker;
    bool breaks_rule;
};

/* Within two hexes of where the unit began the turn. */
static void move_lawfully(struct model *model, const struct model_position *start, int side)
{
    struct model_position next = model_now(model);
    int unit = side + 2 * roll(&model->dice, 0, MODEL_UNITS / 2 - 1);
    for (const char *hex = next.units[unit].hex; strcmp(next.units[unit].hex, hex) == 0;)
        next.units[unit].hex = model_hex_near(model, start->units[unit].hex, 0, 2);
    model_play(model, next);
}

static void move_too_far(struct model *model, const struct model_position *start, int side)
{
    struct model_position next = model_now(model);
    next.units[side].hex = model_hex_near(model, start->units[side].hex, 3, 4);
    model_play(model, next);
}

static void play_turn(struct model *model, int side, struct habits habits)
{
    struct model_position start = model_now(model);
    model->first_undo = model->last + 1;
    for (int count = roll(&model->dice, 0, 3); count > 0; count--) {
        struct model_position next = model_now(model);
        int kind = roll(&model->dice, 0, 5);
        if (kind == 0) {
            model_talk(model, format_text(model->fixture, "<Ann> - remark %d", model->last));
        } else if (kind == 1) {
            next.units[roll(&model->dice, 0, MODEL_UNITS - 1)].strength = roll(&model->dice, 1, 9);
            model_play(model, next);
        } else if (kind == 2) {
            move_too_far(model, &start, side);
            model_undo(model);
            model->first_undo = model->last + 1;
        } else {
            move_lawfully(model, &start, side);
            for (int undos = roll(&model->dice, -3, 3); undos > 0; undos--)
                model_undo(model);
        }
    }
    move_lawfully(model, &start, side);
    if (habits.breaks_rule)
        move_too_far(model, &start, side);
    struct model_position next = model_now(model);
    next.turn += side;
    next.is_red_acting = !side;
    if (!habits.forgets_marker || one_in(&model->dice, 3))
        model_play(model, next);
}

static void refresh(struct model *model)
{
    struct model_position next = model_now(model);
    for (int i = 0; i < MODEL_UNITS; i++)
        next.units[i].id = model_new_id(model);
    model_play(model, next);
}

/* Steps from `first` on, and up to `last`. */
struct cut {
    int first, last;
};

struct mail {
    struct cut cuts[MOST_FILES];
    int count;
};

static void add_cut(struct mail *mail, int first, int last)
{
    assert_true(mail->count < MOST_FILES);
    mail->cuts[mail->count++] = (struct cut){first, last};
}

/* A log does not begin with an undo, nor have one that reaches past its start. */
static bool can_begin_log(const struct model *model, int first, int last)
{
    for (int i = first + 1; i <= last; i++) {
        if (model->steps[i].is_undo && model->steps[i].standing < first)
            return false;
    }
    return true;
}

/* Files that have all the steps after `origin`. */
static void cut_up(struct model *model, struct mail *mail, int origin)
{
    struct dice *dice = &model->dice;
    for (int done = origin, previous = origin; done < model->last;) {
        int last = done + roll(dice, 1, 6);
        last = last < model->last ? last : model->last;
        int kind = roll(dice, 0, 7);
        int first = kind == 0 ? origin : kind == 1 ? previous : kind == 2 ? roll(dice, previous, done) : done;
        while (!can_begin_log(model, first, last))
            first--;
        for (int copies = one_in(dice, 6) ? 2 : 1; copies > 0; copies--)
            add_cut(mail, first, last);
        if (one_in(dice, 3)) {
            int moment = roll(dice, first, last);
            add_cut(mail, moment, moment);
        }
        previous = first;
        done = last;
    }
}

static struct model *play_by_mail(struct fixture *fixture, int seed, struct habits habits, struct mail *mail)
{
    struct model *model = model_begin(fixture, (uint64_t)seed, (enum model_engine)(seed % ENGINE_BARE));
    int breach = roll(&model->dice, 0, TURNS - 1);
    int origin = 0;
    for (int turn = 0; turn < TURNS; turn++) {
        int kind = roll(&model->dice, 0, 11);
        if (kind == 0)
            cut_up(model, mail, origin);
        if (kind <= 1)
            refresh(model);
        origin = kind == 0 ? model->last : origin; /* so no log has that step */
        play_turn(model, turn % 2, (struct habits){habits.forgets_marker, habits.breaks_rule && turn == breach});
    }
    cut_up(model, mail, origin);
    return model;
}

/* Gives the arguments, in any order. The names tell nothing, but each ends with the place of its file in the mail. */
static const char *write_mail(struct model *model, const struct mail *mail, const char *folder)
{
    bool is_dated = one_in(&model->dice, 2);
    const char *paths[MOST_FILES] = {0};
    write_file(format_text(model->fixture, "%s/README", folder), "");
    for (int i = 0; i < mail->count; i++) {
        struct cut cut = mail->cuts[i];
        int number = roll(&model->dice, 0, 999);
        const char *path =
            format_text(model->fixture, "%s/%d-%d.%s", folder, number, i, cut.first == cut.last ? "vsav" : "vlog");
        model_write(model, path, cut.first, cut.last, is_dated ? 1 + cut.last : 0);
        int place = roll(&model->dice, 0, i);
        paths[i] = paths[place];
        paths[place] = path;
    }
    struct buffer arguments = {0};
    for (int i = 0; i < mail->count && mail->count < 20; i++)
        buffer_format(&arguments, " %s", paths[i]);
    buffer_add(&arguments, arguments.length == 0 ? folder : "");
    return finish_text(model->fixture, &arguments);
}

static const char *report_on(struct model *model, const struct mail *mail, int seed)
{
    const char *files = write_mail(model, mail, format_text(model->fixture, "mail%d", seed));
    return report_of(model->fixture, FORD "--module ford.vmod --series %s", files);
}

static const char *findings_by_mail(struct fixture *fixture, int seed, struct habits habits)
{
    struct mail mail = {0};
    struct model *model = play_by_mail(fixture, seed, habits, &mail);
    return summary_of(fixture, report_on(model, &mail, seed));
}

static void a_lawful_game_is_clean_however_it_is_cut(void **state)
{
    write_ford();
    for (int seed = 0; seed < model_seed_count(SEEDS); seed++) {
        const char *findings = findings_by_mail(*state, seed, (struct habits){0});
        if (strcmp(findings, "clean") != 0)
            FAIL("seed %d: %s", seed, findings);
    }
}

static void a_planted_breach_is_found_once_however_the_game_is_cut(void **state)
{
    write_ford();
    int violations = 0;
    for (int seed = 0; seed < model_seed_count(SEEDS); seed++) {
        const char *findings = findings_by_mail(*state, seed, (struct habits){.breaks_rule = true});
        if (count_parts(findings, "; ") != 1 || !strstr(findings, " far "))
            FAIL("seed %d: %s", seed, findings);
        violations += text_starts_with(findings, "violation");
    }
    /* After a log in which nobody moves, it may be for review. */
    assert_true(violations >= model_seed_count(SEEDS) * 9 / 10);
}

static void a_forgotten_marker_accuses_nobody_however_the_game_is_cut(void **state)
{
    write_ford();
    for (int seed = 0; seed < model_seed_count(SEEDS); seed++) {
        const char *findings = findings_by_mail(*state, seed, (struct habits){.forgets_marker = true});
        if (strstr(findings, "violation") || strstr(findings, "mismatch"))
            FAIL("seed %d: %s", seed, findings);
    }
}

static void a_wrong_last_log_takes_the_blame(void **state)
{
    write_ford();
    for (int seed = 0; seed < model_seed_count(SEEDS); seed++) {
        struct mail mail = {0};
        struct model *model = play_by_mail(*state, seed, (struct habits){0}, &mail);
        /* Its player has changed a piece before the log began, or has opened an old file. */
        struct model_position wrong = model_now(model);
        if (seed % 2)
            wrong = model->steps[model->steps[roll(&model->dice, 0, model->last / 2)].standing].position;
        wrong.units[0].strength += seed % 4 == 1 ? 0 : 10;
        model_play(model, wrong);
        int first = model->last;
        wrong.units[1].strength += 20;
        model_play(model, wrong);
        add_cut(&mail, first, model->last);
        const char *report = report_on(model, &mail, seed);
        size_t count = count_parts(summary_of(*state, report), "mismatch");
        for (size_t i = 0; i == 0 || i < count; i++) {
            const char *file = json_at(*state, report, format_text(*state, "games.0.findings.%zu.file", i));
            if (!text_ends_with(file, format_text(*state, "-%d.vlog'", mail.count - 1)))
                FAIL("seed %d: %s is blamed", seed, file);
        }
    }
}

/* Each letter is a step, and a bar begins the next of 1.vlog, 2.vlog and so on. "b" and "r" take a unit of Blue or
 * Red two hexes on, "<" takes Blue's back, "F" takes it four hexes on, "t" is talk and "a" an attack. */
static struct model *write_script(struct fixture *fixture, const char *script)
{
    write_ford();
    struct model *model = model_begin(fixture, 1, ENGINE_MARKING);
    model->steps[0].position.units[0].hex = "A1";
    model->steps[0].position.units[1] = (struct made_unit){"2", "Hussars", "Red", "Cavalry", "J1", 3};
    for (int file = 1, first = 0;; script++) {
        struct model_position next = model_now(model);
        struct made_unit *unit = &next.units[*script == 'r'];
        unit->hex = format_text(fixture, "%c%c", unit->hex[0],
                                unit->hex[1] + (*script == 'F'   ? 4
                                                : *script == '<' ? -2
                                                                 : 2));
        if (*script == '|' || !*script) {
            model_write(model, format_text(fixture, "%d.vlog", file++), first, model->last, 0);
            first = model->last;
        } else if (*script == 't' || *script == 'a') {
            model_talk(model, *script == 't' ? "<Bo> - I pass" : "* Guard attacks J1");
        } else {
            model_play(model, next);
        }
        if (!*script)
            return model;
    }
}

static void moves_add_up_only_while_no_turn_can_have_passed(void **state)
{
    static const char *const cases[][2] = {
        {"b||b", "violation far stated turn 1 1; "},  {"b|r|b", "clean"},
        {"b|r|F", "violation far stated turn 1 1; "}, {"b|rb|", "review far inferred turn 1 1; "},
        {"brb||", "review far inferred turn 1 1; "},  {"b|t|b", "review far inferred turn 1 1; "},
        {"rbb||", "violation far stated turn 1 1; "},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        write_script(*state, cases[i][0]);
        assert_string_equal(CHECKED(*state, FORD "--series 1.vlog 2.vlog 3.vlog"), cases[i][1]);
    }
    write_script(*state, "b|r|b");
    assert_contains(report_of(*state, FORD "--series ."), "In 3.vlog, a new turn of the side Blue is taken to begin");
}

static void the_moves_of_a_side_do_not_add_up_either(void **state)
{
    struct model *model = write_script(*state, "br");
    struct model_position next = model_now(model);
    next.units[2].hex = "A8";
    model_play(model, next);
    write_file("rules.xml",
               replaced(*state, read_file(*state, "rules.xml"), "distance(unit, at_start(unit.hex)) is over 2",
                        "any other in units(unit.side) where other is not unit and other.moved"));
    model_write(model, "1.vlog", 0, model->last, 0);
    assert_string_equal(CHECKED(*state, FORD "1.vlog"), "review far inferred turn 1 3; ");
}

static void two_turns_do_not_add_up_if_only_the_acting_side_is_marked(void **state)
{
    static const char *const conditions[][2] = {
        {"unit.times_this_turn(move) is over 0", "review far stated turn 1 1; "},
        {"unit.has_marched", "review far stated turn 1 1; "},
        {"unit.hex.row is over 2", "violation far stated turn 1 1; "}};
    for (size_t i = 0; i < COUNT_OF(conditions); i++) {
        struct model *model = write_script(*state, "b");
        for (int step = 0; step < 3; step++) {
            struct model_position next = model_now(model);
            next.is_red_acting = step == 0;
            next.units[0].hex = step == 2 ? "A5" : next.units[0].hex;
            model_play(model, next);
        }
        const char *rules = replaced(*state, read_file(*state, "rules.xml"),
                                     "distance(unit, at_start(unit.hex)) is over 2", conditions[i][0]);
        write_file("rules.xml",
                   replaced(*state, rules, "</ruleset>",
                            "<remember name='has_marched(unit)' forget='turn'><update on='phase-end' "
                            "each='unit in all_units'>unit.has_marched or unit.moved</update></remember></ruleset>"));
        model_write(model, "1.vlog", 0, model->last, 0);
        assert_string_equal(CHECKED(*state, FORD "1.vlog"), conditions[i][1]);
    }
}

static void a_game_may_come_back_to_a_position(void **state)
{
    struct model *model = write_script(*state, "r|b|<|b|r");
    assert_string_equal(CHECKED(*state, FORD "--series 5.vlog 4.vlog 3.vlog 2.vlog 1.vlog"), "clean");
    model_write(model, "copy.vlog", 0, 1, 0);
    output_of(*state, 0, "convert --mapping ford.xml --series . -o out.hexlog");
    assert_int_equal(count_parts(read_file(*state, "out.hexlog"), "\nmove "), 5);
}

static void a_repeated_attack_counts_once(void **state)
{
    struct model *model = write_script(*state, "ba|");
    model_write(model, "2.vlog", 1, 2, 0);
    model->steps[3] = model->steps[2];
    model->steps[2].report = "<Bo> - a remark while stepping through";
    model_write(model, "3.vlog", 0, 3, 0);
    write_file("more.xml", "<mapping version='1' extends='ford.xml'>"
                           "<attack chat=\"^\\* (?'unit'\\w+) attacks (?'at'\\w+)\"/></mapping>");
    output_of(*state, 0, "convert --mapping more.xml --series . -o out.hexlog");
    assert_int_equal(count_parts(read_file(*state, "out.hexlog"), "\nfire "), 1);
}

static void an_event_log_may_name_files_that_repeat_each_other(void **state)
{
    struct model *model = write_script(*state, "F|r");
    model_write(model, "both.vlog", 0, 2, 0);
    model_write(model, "start.vsav", 0, 0, 0);
    write_file("game.hexlog", "hexlog 1\nscenario 1.vlog\nsave 1.vlog\nsave start.vsav\nsave both.vlog\nsave 2.vlog\n");
    const char *report = report_of(*state, FORD "game.hexlog");
    assert_string_equal(summary_of(*state, report), "violation far stated turn 1 1; ");
    assert_contains(report, "In both.vlog, 1 step repeats another file");
}

static const struct CMUnitTest tests[] = {
    TEST(a_lawful_game_is_clean_however_it_is_cut),
    TEST(a_planted_breach_is_found_once_however_the_game_is_cut),
    TEST(a_forgotten_marker_accuses_nobody_however_the_game_is_cut),
    TEST(a_wrong_last_log_takes_the_blame),
    TEST(moves_add_up_only_while_no_turn_can_have_passed),
    TEST(the_moves_of_a_side_do_not_add_up_either),
    TEST(two_turns_do_not_add_up_if_only_the_acting_side_is_marked),
    TEST(a_game_may_come_back_to_a_position),
    TEST(a_repeated_attack_counts_once),
    TEST(an_event_log_may_name_files_that_repeat_each_other),
};

const struct topic vassal_series_topic = {"vassal_series", tests, COUNT_OF(tests)};
