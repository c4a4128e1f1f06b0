#include "support/vassal_play.h"

#include <stdlib.h>
#include <string.h>

enum { COLUMNS = 10, ROWS = 8, MOST_COMMANDS = 4 * MODEL_UNITS };

struct model *model_begin(struct fixture *fixture, uint64_t seed, enum model_engine engine)
{
    struct model *model = arena_alloc(&fixture->arena, sizeof *model);
    assert_non_null(model);
    model->fixture = fixture;
    model->dice.state = seed;
    model->engine = engine;
    model->first_undo = 1;
    model->steps[0].position.turn = 1;
    for (int i = 0; i < MODEL_UNITS; i++) {
        const char *id = model_new_id(model);
        const char *hex = model_hex_near(model, i % 2 ? "G4" : "D4", 0, 2);
        model->steps[0].position.units[i] =
            (struct made_unit){id, i < 2 ? "Guard" : "Line", i % 2 ? "Red" : "Blue", "Infantry", hex, 9};
    }
    return model;
}

struct model_position model_now(const struct model *model)
{
    return model->steps[model->last].position;
}

const char *model_new_id(struct model *model)
{
    return format_text(model->fixture, "%d", ++model->last_id);
}

const char *model_hex_near(struct model *model, const char *centre, int least, int most)
{
    for (;;) {
        int column = roll(&model->dice, 0, COLUMNS - 1);
        int row = roll(&model->dice, 0, ROWS - 1);
        int across = column - (centre[0] - 'A');
        int along = row - column / 2 - (centre[1] - '1' - (centre[0] - 'A') / 2);
        int distance = (abs(across) + abs(along) + abs(across + along)) / 2;
        if (distance >= least && distance <= most)
            return format_text(model->fixture, "%c%d", 'A' + column, row + 1);
    }
}

/* The commands of a step, each with its inverse. */
struct commands {
    const char *own[MOST_COMMANDS], *inverse[MOST_COMMANDS];
    int count;
};

static void add(struct commands *commands, const char *own, const char *inverse)
{
    assert_true(commands->count < MOST_COMMANDS);
    commands->own[commands->count] = own;
    commands->inverse[commands->count++] = inverse;
}

static void change_unit(struct fixture *fixture, struct commands *commands, struct made_unit was, struct made_unit is)
{
    if (!was.hex || !is.hex || strcmp(was.id, is.id) != 0) {
        if (is.hex)
            add(commands, add_command(fixture, is), format_text(fixture, "-/%s", is.id));
        if (was.hex)
            add(commands, format_text(fixture, "-/%s", was.id), add_command(fixture, was));
        return;
    }
    if (strcmp(was.hex, is.hex) != 0)
        add(commands, move_command(fixture, is.id, was.hex, is.hex), move_command(fixture, is.id, is.hex, was.hex));
    was.hex = is.hex;
    if (was.strength != is.strength)
        add(commands, change_command(fixture, was, is), change_command(fixture, is, was));
}

static void change_global(struct fixture *fixture, struct commands *commands, const char *name, const char *was,
                          const char *is)
{
    if (strcmp(was, is) != 0)
        add(commands, format_text(fixture, "MutableProperty\t%s\t%s\t%s\tModule", name, was, is),
            format_text(fixture, "MutableProperty\t%s\t%s\t%s\tModule", name, is, was));
}

static const char *acting_in(const struct model_position *position)
{
    return position->is_red_acting ? "Red" : "Blue";
}

static void append(struct model *model, struct model_step step)
{
    assert_true(model->last + 1 < MODEL_STEPS);
    model->steps[++model->last] = step;
}

static void log_play(struct model *model, struct model_position next, const struct commands *commands,
                     const char *report)
{
    struct buffer text = {0};
    struct buffer inverse = {0};
    for (int i = 0; i < commands->count; i++) {
        buffer_format(&text, ALSO "%s", commands->own[i]);
        buffer_format(&inverse, ALSO "%s", commands->inverse[commands->count - 1 - i]);
    }
    append(model, (struct model_step){next, finish_text(model->fixture, &text), finish_text(model->fixture, &inverse),
                                      report, model->last + 1});
    model->next_undo = model->last;
}

void model_play(struct model *model, struct model_position next)
{
    struct fixture *fixture = model->fixture;
    struct model_position now = model_now(model);
    struct commands commands = {0};
    for (int i = 0; i < MODEL_UNITS; i++)
        change_unit(fixture, &commands, now.units[i], next.units[i]);
    change_global(fixture, &commands, "Turn", format_text(fixture, "%d", now.turn),
                  format_text(fixture, "%d", next.turn));
    change_global(fixture, &commands, "Acting", acting_in(&now), acting_in(&next));
    if (commands.count == 0)
        return;
    if (model->engine == ENGINE_STACKING || model->engine == ENGINE_REPORTING) {
        const char *id = model_new_id(model);
        add(&commands, format_text(fixture, "+/%s/stack/Box;1;1", id), format_text(fixture, "-/%s", id));
    }
    bool is_reported =
        model->engine == ENGINE_REPORTING || (model->engine == ENGINE_MARKING && one_in(&model->dice, 2));
    log_play(model, next, &commands, is_reported ? "* something moves" : NULL);
}

void model_talk(struct model *model, const char *line)
{
    log_play(model, model_now(model), &(struct commands){0}, line);
}

/* The undo joins the list, but the place in the list goes on backwards until something is played. */
bool model_undo(struct model *model)
{
    if (model->next_undo < model->first_undo)
        return false;
    const struct model_step *undone = &model->steps[model->next_undo--];
    const char *report = undone->report ? format_text(model->fixture, "* UNDO: %s", undone->report) : NULL;
    append(model,
           (struct model_step){undone[-1].position, undone->inverse, undone->text, report, undone[-1].standing, true});
    return true;
}

static void add_step(struct buffer *out, const struct model *model, const struct model_step *step)
{
    bool is_marked = step->is_undo && model->engine == ENGINE_MARKING;
    buffer_format(out, STEP "%s%s", is_marked ? "UNDO\ttrue" : "null", step->text);
    if (step->report)
        buffer_format(out, ALSO "CHAT%s", step->report);
    buffer_add(out, is_marked ? ALSO "UNDO\tfalse" : "");
}

static void write_from(const struct model *model, const char *path, int first, struct buffer *steps)
{
    const struct model_position *start = &model->steps[first].position;
    struct buffer pieces = {0};
    buffer_format(&pieces, "GlobalProperty\t;Turn;%d;Module" AND "GlobalProperty\t;Acting;%s;Module", start->turn,
                  acting_in(start));
    /* A save has its own order of the pieces. */
    for (int i = 0; i < MODEL_UNITS; i++) {
        struct made_unit unit = start->units[(first + i) % MODEL_UNITS];
        if (unit.hex)
            buffer_format(&pieces, AND "%s", add_command(model->fixture, unit));
    }
    write_vassal_log(model->fixture, path, finish_text(model->fixture, &pieces), finish_text(model->fixture, steps));
}

void model_write(const struct model *model, const char *path, int first, int last, int saved)
{
    struct buffer steps = {0};
    for (int i = first + 1; i <= last; i++)
        add_step(&steps, model, &model->steps[i]);
    write_from(model, path, first, &steps);
    set_save_data(model->fixture, path, model->engine == ENGINE_MARKING ? "3.7.20" : "3.2.17", saved);
}

void model_write_standing(const struct model *model, const char *path)
{
    bool stands[MODEL_STEPS] = {0};
    struct buffer steps = {0};
    buffer_add(&steps, STEP "null"); /* or it might be a save */
    for (int i = model->steps[model->last].standing; i > 0; i = model->steps[i - 1].standing)
        stands[i] = true;
    for (int i = 1; i <= model->last; i++) {
        if (stands[i])
            add_step(&steps, model, &model->steps[i]);
    }
    write_from(model, path, 0, &steps);
    set_save_data(model->fixture, path, "3.7.20", 0);
}

int model_seed_count(int usual)
{
    const char *wanted = getenv("HEXLINT_SEEDS");
    int count = usual;
    assert_true(!wanted || text_to_int(wanted, 1, INT32_MAX, &count));
    return count;
}
