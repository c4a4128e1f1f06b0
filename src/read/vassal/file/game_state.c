#include "read/vassal/file/game_state.h"

#include "base/limits.h"
#include "read/vassal/file/sequence.h"
#include "record/scanner.h"

#include <string.h>

uint64_t hash_whereabouts(struct whereabouts_on_table place)
{
    return place.map ? hash_on(hash_mix((uint32_t)place.point.x, (uint32_t)place.point.y), place.map) : 0;
}

bool are_same_place(struct whereabouts_on_table one, struct whereabouts_on_table other)
{
    if (!one.map || !other.map)
        return one.map == other.map;
    return one.point.x == other.point.x && one.point.y == other.point.y && strcmp(one.map, other.map) == 0;
}

void text_list_add(struct text_list *list, struct arena *arena, const char *text)
{
    const char **items = text ? arena_grow(arena, list->items, list->count, sizeof *items) : NULL;
    if (items) {
        items[list->count++] = text;
        list->items = items;
    }
}

void text_list_add_once(struct text_list *list, struct arena *arena, const char *text)
{
    for (size_t i = 0; i < list->count; i++) {
        if (strcmp(list->items[i], text) == 0)
            return;
    }
    text_list_add(list, arena, arena_text(arena, text));
}

void game_state_note_deed(struct game_state *table, const char *subject, uint64_t before, uint64_t after)
{
    struct step *step = &table->step;
    if (step->number == 0 || before == after)
        return;
    struct deed *deeds = arena_grow(&table->scratch, step->deeds, step->deed_count, sizeof *deeds);
    if (deeds) {
        deeds[step->deed_count++] = (struct deed){hash_on(0, subject), before, after};
        step->deeds = deeds;
    }
}

void game_state_note_password(struct game_state *table, const char *password)
{
    if (*password && strcmp(password, "null") != 0 && table->passwords.count < LIMIT_UNITS)
        text_list_add_once(&table->passwords, &table->arena, password);
}

void game_state_touch(struct game_state *table, struct piece *piece)
{
    if (piece->kind != PIECE_SINGLE || piece->is_touched)
        return;
    /* The list has the room of `pieces`, and so need not grow again after each step. */
    piece->is_touched = true;
    table->touched.items[table->touched.count++] = piece;
}

void game_state_settle(struct game_state *table)
{
    while (table->touched.count > 0)
        table->touched.items[--table->touched.count]->is_touched = false;
}

const char *game_state_boards(const struct game_state *table, const char *map)
{
    for (size_t i = table->choice_count; i-- > 0;) {
        if (strcmp(table->choices[i].map, map) == 0)
            return table->choices[i].boards;
    }
    return NULL;
}

static const char *keep(struct game_state *table, const char *text)
{
    return scanner_tidy_text(&table->arena, text, strlen(text));
}

static void store(struct game_state *table, struct table *values, const char *name, const char *value)
{
    const char *before = table_find(values, name);
    if (before && strcmp(before, value) == 0)
        return;
    const char *key = arena_text(&table->arena, name);
    char *kept = arena_text(&table->arena, value);
    if (key && kept)
        table_put(values, &table->arena, key, kept);
}

/* `before` is NULL if the game has not had the value, and the command then says what it was, in `stated`. */
static void note_value(struct game_state *table, const char *subject, const char *before, const char *stated,
                       const char *value)
{
    uint64_t name = hash_on(0, subject);
    game_state_note_deed(table, subject, hash_on(0, before ? before : stated), hash_on(0, value));
    table->values_hash += (*value ? hash_on(name, value) : 0) - (before && *before ? hash_on(name, before) : 0);
}

static void take_chat(struct game_state *table, char *rest)
{
    struct step *step = &table->step;
    struct chat_line line = chat_line_read(rest, &table->scratch);
    struct chat_line *lines = arena_grow(&table->scratch, step->chat, step->chat_count, sizeof line);
    if (lines && line.text) {
        lines[step->chat_count++] = line;
        step->chat = lines;
    }
}

static void take_undo(struct game_state *table, char *rest)
{
    table->step.has_undo_command |= sequence_cut(&rest, '\t') != NULL;
}

static void set_global(struct game_state *table, const char *owner, const char *name, const char *old,
                       const char *value)
{
    owner = owner && *owner ? scanner_tidy_text(&table->scratch, owner, strlen(owner)) : module_as_owner;
    const char *subject = owner ? arena_format(&table->scratch, "%s\t%s", name, owner) : NULL;
    if (!subject)
        return;
    note_value(table, subject, globals_find(&table->globals, owner, name), old, value);
    globals_put(&table->globals, owner, name, value, &table->arena);
}

/* A zone's property has no owner here, but its zone, board and map after its name. */
static void take_global(struct game_state *table, char *rest)
{
    enum { KEY = 1, VALUE, OWNER, FIELDS };
    enum { NAME, ZONE, BOARD, MAP, PARTS };
    char *fields[FIELDS];
    char *parts[PARTS];
    sequence_split(rest, ';', fields, FIELDS);
    bool is_of_zone = sequence_split(fields[KEY], '\t', parts, PARTS) == PARTS;
    set_global(table, is_of_zone ? zone_as_owner(parts[MAP], parts[ZONE], &table->scratch) : fields[OWNER], parts[NAME],
               "", fields[VALUE]);
}

static void take_changed_global(struct game_state *table, char *rest)
{
    enum { NAME, OLD, NEW, OWNER, FIELDS };
    char *fields[FIELDS];
    sequence_split(rest, '\t', fields, FIELDS);
    set_global(table, fields[OWNER], fields[NAME], fields[OLD], fields[NEW]);
}

static void take_turn(struct game_state *table, char *rest)
{
    enum { ID, STATE, FIELDS };
    char *fields[FIELDS];
    sequence_split(rest, '\t', fields, FIELDS);
    note_value(table, fields[ID], table_find(&table->trackers, fields[ID]), "", fields[STATE]);
    store(table, &table->trackers, fields[ID], fields[STATE]);
}

static void take_player(struct game_state *table, char *rest)
{
    enum { PASSWORD, NAME, SIDE, FIELDS };
    char *fields[FIELDS];
    sequence_split(rest, '\t', fields, FIELDS);
    game_state_note_password(table, fields[PASSWORD]);
    const char *side = keep(table, fields[SIDE]);
    if (!side || !*side || *side == '<')
        return;
    store(table, &table->sides, fields[PASSWORD], side);
    text_list_add_once(&table->side_names, &table->arena, side);
}

static void take_extension(struct game_state *table, char *rest)
{
    const char *name = keep(table, sequence_cut(&rest, '\t'));
    if (name)
        text_list_add_once(&table->extensions, &table->arena, name);
}

static void take_boards(struct game_state *table, char *command)
{
    static const char picker[] = "BoardPicker";
    char *map = sequence_cut(&command, '\t');
    table->has_vasl_boards |= strcmp(map, "bd") == 0;
    if (!text_ends_with(map, picker))
        return;
    map[strlen(map) - strlen(picker)] = '\0';
    struct board_choice choice = {keep(table, map), arena_text(&table->arena, command ? command : "")};
    struct board_choice *choices = arena_grow(&table->arena, table->choices, table->choice_count, sizeof choice);
    if (table->arena.failed)
        return;
    choices[table->choice_count++] = choice;
    table->choices = choices;
    table->has_content = true;
    for (size_t i = 0; i < table->pieces.count; i++)
        game_state_touch(table, table->pieces.items[i]);
}

static void apply(struct game_state *table, char *command)
{
    static const struct {
        const char *start;
        void (*take)(struct game_state *table, char *rest);
    } kinds[] = {{"CHAT", take_chat},
                 {"UNDO\t", take_undo},
                 {"GlobalProperty\t", take_global},
                 {"MutableProperty\t", take_changed_global},
                 {"TURN", take_turn},
                 {"PLAYER\t", take_player},
                 {"EXT\t", take_extension}};
    if (*command && command[1] == '/' && strchr("+-DM", *command)) {
        table->has_content = true;
        if (!game_state_apply_to_piece(table, command))
            errors_add(table->errors, (struct position){table->path, table->step.number, .step = table->step.number},
                       "a command for a piece is damaged, and was left out");
        return;
    }
    if (strcmp(command, "begin_save") == 0 || strcmp(command, "end_save") == 0) {
        table->is_saving = *command == 'b';
        table->has_content = true;
        return;
    }
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        if (strncmp(command, kinds[i].start, strlen(kinds[i].start)) == 0) {
            kinds[i].take(table, command + strlen(kinds[i].start));
            return;
        }
    }
    take_boards(table, command);
}

static bool play(struct game_state *table, int number)
{
    struct position whole_file = {.file = table->path};
    arena_clear(&table->scratch);
    table->step = (struct step){number};
    if (table->has_next)
        apply(table, table->next.text);
    while (!table->arena.failed && table->by_id.count <= LIMIT_PIECES &&
           (table->has_next = commands_next(table->commands, &table->next)) && !table->next.begins_step)
        apply(table, table->next.text);
    if (table->arena.failed || table->scratch.failed)
        return errors_out_of_memory(table->errors);
    if (table->by_id.count > LIMIT_PIECES || number > LIMIT_NUMBER)
        return errors_add(table->errors, whole_file,
                          "the game has more than the limit of %d pieces and stacks or %d steps", LIMIT_PIECES,
                          LIMIT_NUMBER);
    if (commands_failed(table->commands))
        return false;
    if (table->is_saving && !table->has_next)
        return errors_add(table->errors, whole_file, "the saved game breaks off in its position; it is truncated");
    return table->has_content || table->has_next ||
           errors_add(table->errors, whole_file,
                      "the saved game holds no VASSAL commands; its obfuscation header is unknown or missing");
}

bool game_state_open(struct game_state *table, const char *path, struct errors *errors)
{
    *table = (struct game_state){.errors = errors, .path = path, .commands = commands_open(path, errors)};
    table->failed = !table->commands || !play(table, 0);
    return !table->failed;
}

bool game_state_advance(struct game_state *table)
{
    if (table->failed || !table->has_next)
        return false;
    table->failed = !play(table, table->step.number + 1);
    return !table->failed;
}

void game_state_close(struct game_state *table)
{
    commands_close(table->commands);
    arena_free(&table->arena);
    arena_free(&table->scratch);
    *table = (struct game_state){0};
}
