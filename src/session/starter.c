#include "hexlint.h"

#include "games/starter.h"
#include "record/log_writer.h"

bool hexlint_write_starter(struct run_context *run, struct found_game game, const char *title, const char *output,
                           struct buffer *out)
{
    static const char title_line[] = "\ntitle ";
    struct arena *arena = run->errors->arena;
    const char *name =
        game.path ? path_for_record(run->files, arena, output ? output : "-", game.path, NULL) : game.grammar->game;
    const char *text = game_starter(game.grammar->kind, name, arena);
    if (!text)
        return false;
    const char *old_title = title ? strstr(text, title_line) : NULL;
    if (old_title) {
        buffer_add_part(out, text, (size_t)(old_title - text) + strlen(title_line));
        log_write_quoted(out, title);
        text = old_title + 1 + strcspn(old_title + 1, "\n");
    }
    buffer_add(out, text);
    return true;
}
