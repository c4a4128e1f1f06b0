/* The lines that a VASSAL game is translated into. */
#include "read/vassal/translate/translation.h"
#include "record/log_writer.h"

void say(struct file_translation *file, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const char *text = arena_vformat(&file->scratch, format, arguments);
    va_end(arguments);
    buffer_add(&file->script, text ? text : "");
}

void say_word(struct file_translation *file, const char *word)
{
    buffer_add_char(&file->script, ' ');
    log_write_word(&file->script, word);
}

void say_cell(struct file_translation *file, const char *key, int cell)
{
    const struct battlefield *field = &file->game->field;
    buffer_format(&file->script, " %s", key);
    log_write_cell(&file->script,
                   &(struct item){field->cells[cell].name, .x = cell % field->columns, .y = cell / field->columns});
}

void say_end(struct file_translation *file, const char *evidence)
{
    if (evidence) {
        buffer_add(&file->script, " inferred=");
        log_write_quoted(&file->script, evidence);
    }
    if (file->state.step.number > 0)
        buffer_format(&file->script, " step=%d", file->state.step.number);
    buffer_add_char(&file->script, '\n');
}

void say_side(struct file_translation *file, const char *side)
{
    struct translation *game = file->game;
    for (size_t i = 0; i < game->sides.count; i++) {
        if (text_same(game->sides.words[i], side))
            return;
    }
    word_set_add(&game->sides, game->errors->arena, side);
    const struct mapping_row *home = game->mapping->homes;
    while (home && !text_same(home->condition.is, side))
        home = home->next;
    say(file, "side");
    say_word(file, side);
    if (home)
        say(file, " edge=%s", home->value);
    say_end(file, NULL);
}

void add_note(struct file_translation *file, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const char *note = arena_vformat(&file->scratch, format, arguments);
    va_end(arguments);
    if (note)
        word_set_add(&file->game->session->notes, file->game->errors->arena, note);
}
