/* The lines that a VASSAL game is translated into. */
#include "read/vassal/translate/translation.h"
#include "record/log_writer.h"

void say(struct sitting *sitting, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const char *text = arena_vformat(&sitting->scratch, format, arguments);
    va_end(arguments);
    buffer_add(&sitting->script, text ? text : "");
}

void say_word(struct sitting *sitting, const char *word)
{
    buffer_add_char(&sitting->script, ' ');
    log_write_word(&sitting->script, word);
}

void say_cell(struct sitting *sitting, const char *key, int cell)
{
    const struct battlefield *field = &sitting->game->field;
    buffer_format(&sitting->script, " %s", key);
    log_write_cell(&sitting->script,
                   &(struct item){field->cells[cell].name, .x = cell % field->columns, .y = cell / field->columns});
}

void say_end(struct sitting *sitting, const char *evidence)
{
    if (evidence) {
        buffer_add(&sitting->script, " inferred=");
        log_write_quoted(&sitting->script, evidence);
    }
    if (sitting->table.step.number > 0)
        buffer_format(&sitting->script, " step=%d", sitting->table.step.number);
    buffer_add_char(&sitting->script, '\n');
}

void say_side(struct sitting *sitting, const char *side)
{
    struct translation *game = sitting->game;
    for (size_t i = 0; i < game->sides.count; i++) {
        if (text_same(game->sides.items[i], side))
            return;
    }
    text_list_add_once(&game->sides, game->errors->arena, side);
    const struct mapping_row *home = game->mapping->homes;
    while (home && !text_same(home->condition.is, side))
        home = home->next;
    say(sitting, "side");
    say_word(sitting, side);
    if (home)
        say(sitting, " edge=%s", home->value);
    say_end(sitting, NULL);
}

void sitting_note(struct sitting *sitting, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const char *note = arena_vformat(&sitting->scratch, format, arguments);
    va_end(arguments);
    if (note)
        text_list_add_once(&sitting->game->session->notes, sitting->game->errors->arena, note);
}
