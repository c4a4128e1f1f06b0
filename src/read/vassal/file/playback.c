#include "read/vassal/file/playback.h"

#include "base/limits.h"
#include "read/vassal/file/sequence.h"
#include "record/scanner.h"

#include <string.h>

/* `before` is NULL if the game has not had the value, and the command then says what it was, in `stated`. */
static void note_value(struct game_state *state, const char *subject, const char *before, const char *stated,
                       const char *value)
{
    uint64_t name = hash_on(0, subject);
    game_state_note_effect(state, subject, hash_on(0, before ? before : stated), hash_on(0, value));
    state->values_hash += (*value ? hash_on(name, value) : 0) - (before && *before ? hash_on(name, before) : 0);
}

static void take_chat(struct game_state *state, char *rest)
{
    struct step *step = &state->step;
    struct chat_line line = chat_line_read(rest, &state->scratch);
    if (line.text)
        ARENA_APPEND(&state->scratch, step->chat, step->chat_count, line);
}

static void take_undo(struct game_state *state, char *rest)
{
    state->step.has_undo_command |= sequence_cut(&rest, '\t') != NULL;
}

static void set_global(struct game_state *state, const char *owner, const char *name, const char *old,
                       const char *value)
{
    owner = owner && *owner ? scanner_tidy(&state->scratch, owner) : module_as_owner;
    const char *subject = owner ? arena_format(&state->scratch, "%s\t%s", name, owner) : NULL;
    if (!subject)
        return;
    note_value(state, subject, globals_find(&state->globals, owner, name), old, value);
    globals_put(&state->globals, owner, name, value, &state->arena);
}

/* A zone's property has no owner here, but its zone, board and map after its name. */
static void take_global(struct game_state *state, char *rest)
{
    enum { KEY = 1, VALUE, OWNER, FIELDS };
    enum { NAME, ZONE, BOARD, MAP, PARTS };
    char *fields[FIELDS];
    char *parts[PARTS];
    sequence_split(rest, ';', fields, FIELDS);
    bool is_of_zone = sequence_split(fields[KEY], '\t', parts, PARTS) == PARTS;
    set_global(state, is_of_zone ? zone_as_owner(parts[MAP], parts[ZONE], &state->scratch) : fields[OWNER], parts[NAME],
               "", fields[VALUE]);
}

static void take_changed_global(struct game_state *state, char *rest)
{
    enum { NAME, OLD, NEW, OWNER, FIELDS };
    char *fields[FIELDS];
    sequence_split(rest, '\t', fields, FIELDS);
    set_global(state, fields[OWNER], fields[NAME], fields[OLD], fields[NEW]);
}

static void take_turn(struct game_state *state, char *rest)
{
    enum { ID, STATE, FIELDS };
    char *fields[FIELDS];
    sequence_split(rest, '\t', fields, FIELDS);
    note_value(state, fields[ID], table_find(&state->trackers, fields[ID]), "", fields[STATE]);
    table_put_text(&state->trackers, &state->arena, fields[ID], fields[STATE]);
}

static void take_player(struct game_state *state, char *rest)
{
    enum { PASSWORD, NAME, SIDE, FIELDS };
    char *fields[FIELDS];
    sequence_split(rest, '\t', fields, FIELDS);
    game_state_note_password(state, fields[PASSWORD]);
    const char *side = scanner_tidy(&state->arena, fields[SIDE]);
    if (!side || !*side || *side == '<')
        return;
    table_put_text(&state->sides, &state->arena, fields[PASSWORD], side);
    word_set_add(&state->side_names, &state->arena, side);
}

static void take_extension(struct game_state *state, char *rest)
{
    const char *name = scanner_tidy(&state->arena, sequence_cut(&rest, '\t'));
    if (name)
        word_set_add(&state->extensions, &state->arena, name);
}

static void take_boards(struct game_state *state, char *command)
{
    static const char picker[] = "BoardPicker";
    char *map = sequence_cut(&command, '\t');
    state->has_vasl_boards |= strcmp(map, "bd") == 0;
    if (!text_ends_with(map, picker))
        return;
    map[strlen(map) - strlen(picker)] = '\0';
    struct board_choice choice = {scanner_tidy(&state->arena, map), arena_text(&state->arena, command ? command : "")};
    if (state->arena.failed || !ARENA_APPEND(&state->arena, state->choices, state->choice_count, choice))
        return;
    state->has_content = true;
    for (size_t i = 0; i < state->pieces.count; i++)
        game_state_touch(state, state->pieces.items[i]);
}

static void apply(struct game_state *state, char *command)
{
    static const struct {
        const char *start;
        void (*take)(struct game_state *state, char *rest);
    } kinds[] = {{"CHAT", take_chat},
                 {"UNDO\t", take_undo},
                 {"GlobalProperty\t", take_global},
                 {"MutableProperty\t", take_changed_global},
                 {"TURN", take_turn},
                 {"PLAYER\t", take_player},
                 {"EXT\t", take_extension}};
    if (*command && command[1] == '/' && strchr("+-DM", *command)) {
        state->has_content = true;
        if (!piece_command_apply(state, command))
            errors_add(state->errors, (struct position){state->path, state->step.number, .step = state->step.number},
                       MSG("a command for a piece is damaged, and was left out"));
        return;
    }
    if (strcmp(command, "begin_save") == 0 || strcmp(command, "end_save") == 0) {
        state->is_saving = *command == 'b';
        state->has_content = true;
        return;
    }
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        if (strncmp(command, kinds[i].start, strlen(kinds[i].start)) == 0) {
            kinds[i].take(state, command + strlen(kinds[i].start));
            return;
        }
    }
    take_boards(state, command);
}

static bool play(struct game_state *state, int number)
{
    struct position whole_file = {.file = state->path};
    arena_clear(&state->scratch);
    state->step = (struct step){number};
    if (state->has_next)
        apply(state, state->next.text);
    while (!state->arena.failed && state->by_id.count <= LIMIT_PIECES &&
           (state->has_next = commands_next(state->commands, &state->next)) && !state->next.begins_step)
        apply(state, state->next.text);
    if (state->arena.failed || state->scratch.failed)
        return errors_out_of_memory(state->errors);
    if (state->by_id.count > LIMIT_PIECES || number > LIMIT_NUMBER)
        return errors_add(
            state->errors, whole_file,
            MSG("the game has more than the limit of %d pieces and stacks or %d steps", LIMIT_PIECES, LIMIT_NUMBER));
    if (commands_failed(state->commands))
        return false;
    if (state->is_saving && !state->has_next)
        return errors_add(state->errors, whole_file, MSG("the saved game breaks off in its position; it is truncated"));
    return state->has_content || state->has_next ||
           errors_add(state->errors, whole_file,
                      MSG("the saved game holds no VASSAL commands; its obfuscation header is unknown or missing"));
}

bool playback_open(struct files *files, struct game_state *state, const char *path, struct errors *errors)
{
    *state = (struct game_state){
        .errors = errors, .files = files, .path = path, .commands = commands_open(files, path, errors)};
    state->failed = !state->commands || !play(state, 0);
    return !state->failed;
}

bool playback_advance(struct game_state *state)
{
    if (state->failed || !state->has_next)
        return false;
    state->failed = !play(state, state->step.number + 1);
    return !state->failed;
}

void playback_close(struct game_state *state)
{
    commands_close(state->commands);
    arena_free(&state->arena);
    arena_free(&state->scratch);
    *state = (struct game_state){0};
}
