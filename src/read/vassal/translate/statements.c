/* What the statements and notes of a VASSAL game have in common. */
#include "read/vassal/translate/translation.h"

struct position step_position(const struct file_translation *file)
{
    return (struct position){file->path, file->state.step.number, 0, file->state.step.number};
}

void begin_statement(struct file_translation *file, int verb)
{
    build_begin(file->out, verb, step_position(file));
}

void begin_common_statement(struct file_translation *file, enum common_verb verb)
{
    build_begin_common(file->out, verb, step_position(file));
}

void begin_terrain(struct file_translation *file, const char *terrain)
{
    begin_statement(file, VERB_TERRAIN);
    build_unit_value(file->out, TERRAIN_FIELD_TERRAIN, marked_word(terrain));
}

void add_cell(struct file_translation *file, int field, int cell)
{
    const struct battlefield *hexes = &file->game->field;
    if (hexes->cells[cell].name)
        build_named_cell(file->out, field, hexes->cells[cell].name);
    else
        build_cell(file->out, field, cell % hexes->columns, cell / hexes->columns);
}

struct unit_value marked_word(const char *word)
{
    bool is_estimate = word && *word == '~';
    return unit_value_text(is_estimate ? word + 1 : word, is_estimate);
}

bool sets_flag(const char *value)
{
    return text_index(WORDS("no", "false", "0"), value) < 0;
}

void end_statement(struct file_translation *file, const char *evidence)
{
    build_mark_inferred(file->out, evidence ? MSG_MARKED(evidence) : NULL);
    build_mark_step(file->out, file->state.step.number);
    build_end(file->out);
}

void declare_side(struct file_translation *file, const char *side)
{
    struct translation *game = file->game;
    if (word_set_find(game->sides, side))
        return;
    word_set_add(&game->sides, game->errors->arena, side);
    const struct mapping_row *home = game->mapping->homes;
    while (home && !text_same(home->condition.is, side))
        home = home->next;
    begin_statement(file, VERB_SIDE);
    build_word(file->out, SIDE_FIELD_NAME, side);
    build_unit_value(file->out, SIDE_FIELD_EDGE, marked_word(home ? home->value : NULL));
    end_statement(file, NULL);
}

void add_note(struct file_translation *file, const struct message *note)
{
    if (!message_list_has(file->game->session->notes, note))
        message_list_add(&file->game->session->notes, file->game->errors->arena, note);
}
