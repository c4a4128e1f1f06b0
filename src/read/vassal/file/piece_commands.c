/* The commands that add, remove, change and move pieces, stacks and decks. One for an unknown id does nothing. */
#include "base/text/text.h"
#include "read/vassal/file/game_state.h"
#include "read/vassal/file/sequence.h"
#include "record/scanner.h"

#include <string.h>

enum { ABSENT = 1, PRESENT };

static struct piece *find(const struct game_state *table, const char *id)
{
    struct piece *piece = table_find(&table->by_id, id);
    return piece && !piece->is_gone ? piece : NULL;
}

static const char *keep_map_name(struct game_state *table, const char *name)
{
    const char *kept = table_find(&table->maps, name);
    if (kept || strcmp(name, "null") == 0)
        return kept;
    const char *key = arena_text(&table->arena, name);
    const char *tidy = scanner_tidy_text(&table->arena, name, strlen(name));
    char *copy = tidy ? arena_text(&table->arena, tidy) : NULL;
    return key && copy && table_put(&table->maps, &table->arena, key, copy) ? copy : NULL;
}

/* Three fields: map, x and y. */
static bool read_place(struct game_state *table, char *const *fields, struct whereabouts_on_table *place)
{
    struct point point;
    if (!text_to_int(fields[1], INT32_MIN, INT32_MAX, &point.x) ||
        !text_to_int(fields[2], INT32_MIN, INT32_MAX, &point.y))
        return false;
    *place = (struct whereabouts_on_table){keep_map_name(table, fields[0]), point};
    return true;
}

static bool cut_place(struct game_state *table, char **cursor, struct whereabouts_on_table *place)
{
    char *fields[3];
    for (size_t i = 0; i < COUNT_OF(fields); i++)
        fields[i] = sequence_cut(cursor, ';');
    return fields[2] && read_place(table, fields, place);
}

static void put(struct game_state *table, struct piece *piece, struct whereabouts_on_table place, struct piece *holder)
{
    if (piece->holder && piece->holder != holder)
        piece->former_holder = piece->holder;
    piece->holder = holder;
    piece->place = place;
    game_state_touch(table, piece);
}

/* The scratch arena owns it. NULL for no place. */
static const char *deck_key(struct game_state *table, struct whereabouts_on_table place)
{
    return place.map ? arena_format(&table->scratch, "%d;%d;%s", place.point.x, place.point.y, place.map) : NULL;
}

static struct piece *deck_at(struct game_state *table, struct whereabouts_on_table place)
{
    const char *key = table->decks.count > 0 ? deck_key(table, place) : NULL;
    struct piece *deck = key ? table_find(&table->decks, key) : NULL;
    return deck && !deck->is_gone && are_same_place(deck->place, place) ? deck : NULL;
}

static void note_deck(struct game_state *table, struct piece *deck)
{
    const char *key = deck_at(table, deck->place) == deck ? NULL : deck_key(table, deck->place);
    const char *kept = key ? arena_text(&table->arena, key) : NULL;
    if (kept)
        table_put(&table->decks, &table->arena, kept, deck);
}

/* A member is where its stack is, whatever its own state says. */
static bool fill(struct game_state *table, struct piece *holder, char *state)
{
    if (!cut_place(table, &state, &holder->place))
        return false;
    if (holder->kind == PIECE_DECK) {
        note_deck(table, holder);
        holder->is_face_down = state && strcmp(sequence_cut(&state, ';'), "true") == 0;
        state = sequence_cut(&state, ';');
    }
    while (state) {
        struct piece *member = find(table, sequence_cut(&state, holder->kind == PIECE_DECK ? ',' : ';'));
        if (member && member->kind == PIECE_SINGLE)
            put(table, member, holder->place, holder);
    }
    return true;
}

static void take_own_place(struct game_state *table, struct piece *piece)
{
    const struct trait *basic = piece->traits.count > 0 ? &piece->traits.items[piece->traits.count - 1] : NULL;
    char *state = basic && basic->state ? arena_text(&table->scratch, basic->state) : NULL;
    struct whereabouts_on_table place;
    if (cut_place(table, &state, &place) && (!piece->holder || (place.map && place.map != piece->place.map)))
        put(table, piece, place, NULL);
}

static bool enlist(struct game_state *table, struct piece *piece)
{
    size_t count = table->pieces.count;
    struct piece **pieces = arena_grow(&table->arena, table->pieces.items, count, sizeof(struct piece *));
    struct piece **touched = arena_grow(&table->arena, table->touched.items, count, sizeof(struct piece *));
    if (!pieces || !touched)
        return false;
    pieces[count] = piece;
    table->pieces = (struct piece_list){pieces, count + 1};
    table->touched.items = touched;
    return true;
}

/* An undo brings a piece back under its id. */
static struct piece *create(struct game_state *table, const char *id, enum piece_kind kind)
{
    struct piece *piece = table_find(&table->by_id, id);
    if (piece && piece->kind == kind) {
        *piece = (struct piece){piece->id, "", kind, .is_touched = piece->is_touched};
        return piece;
    }
    if (piece) {
        piece->is_gone = true;
        game_state_touch(table, piece);
    }
    piece = arena_alloc(&table->arena, sizeof *piece);
    const char *kept = scanner_tidy_text(&table->arena, id, strlen(id));
    if (!piece || !kept || !table_put(&table->by_id, &table->arena, kept, piece))
        return NULL;
    *piece = (struct piece){kept, "", kind};
    return kind != PIECE_SINGLE || enlist(table, piece) ? piece : NULL;
}

static void note_concealers(struct game_state *table, const struct piece *piece)
{
    for (enum trait_kind kind = TRAIT_MASK; kind <= TRAIT_HIDE; kind++) {
        const char *owner = traits_concealer(piece->traits, kind, &table->scratch);
        if (owner)
            game_state_note_password(table, owner);
    }
}

static bool add(struct game_state *table, char *arguments)
{
    enum { ID, TYPE, STATE, FIELDS };
    char *fields[FIELDS];
    if (sequence_split(arguments, '/', fields, FIELDS) < FIELDS)
        return false;
    /* The engine makes up an id for these, so no later command can mean them. */
    const char *id = strcmp(fields[ID], "null") == 0 || !*fields[ID]
                         ? arena_format(&table->scratch, "unnamed-%zu", table->by_id.count)
                         : fields[ID];
    enum piece_kind kind = strcmp(fields[TYPE], "stack") == 0        ? PIECE_STACK
                           : text_starts_with(fields[TYPE], "deck;") ? PIECE_DECK
                                                                     : PIECE_SINGLE;
    struct piece *piece = id ? create(table, id, kind) : NULL;
    if (!piece)
        return true;
    game_state_note_deed(table, id, ABSENT, PRESENT);
    if (kind != PIECE_SINGLE)
        return fill(table, piece, fields[STATE]);
    piece->traits = traits_parse(fields[TYPE], fields[STATE], &table->arena);
    piece->name = traits_name(piece->traits, &table->arena);
    take_own_place(table, piece);
    note_concealers(table, piece);
    game_state_touch(table, piece);
    return true;
}

static void release_members(struct game_state *table, const struct piece *holder)
{
    for (size_t i = 0; holder->kind != PIECE_SINGLE && i < table->pieces.count; i++) {
        struct piece *member = table->pieces.items[i];
        if (member->holder == holder)
            put(table, member, member->place, NULL);
    }
}

static bool take_away(struct game_state *table, const char *id)
{
    struct piece *piece = find(table, id);
    game_state_note_deed(table, id, PRESENT, ABSENT);
    if (piece) {
        release_members(table, piece);
        piece->gone_from = piece->place;
        put(table, piece, (struct whereabouts_on_table){0}, NULL);
        piece->is_gone = true;
    }
    return true;
}

static bool change(struct game_state *table, char *arguments)
{
    enum { ID, NEW, OLD, FIELDS };
    char *fields[FIELDS];
    size_t count = sequence_split(arguments, '/', fields, FIELDS);
    struct piece *piece = find(table, fields[ID]);
    if (count <= NEW || !piece)
        return count > NEW;
    game_state_note_deed(table, fields[ID], hash_on(0, fields[OLD]), hash_on(0, fields[NEW]));
    if (piece->kind != PIECE_SINGLE) {
        release_members(table, piece);
        return fill(table, piece, fields[NEW]);
    }
    if (traits_merge(piece->traits, fields[NEW], count > OLD ? fields[OLD] : NULL, &table->arena))
        take_own_place(table, piece);
    note_concealers(table, piece);
    game_state_touch(table, piece);
    return true;
}

static uint64_t hash_place(char *const *fields)
{
    return hash_on(hash_on(hash_on(0, fields[0]), fields[1]), fields[2]);
}

static bool move(struct game_state *table, char *arguments)
{
    enum { ID, PLACE, BENEATH = PLACE + 3, OLD_PLACE, PLAYER = OLD_PLACE + 4, FIELDS };
    char *fields[FIELDS];
    struct whereabouts_on_table place;
    sequence_split(arguments, '/', fields, FIELDS);
    game_state_note_password(table, fields[PLAYER]);
    if (!read_place(table, &fields[PLACE], &place))
        return false;
    game_state_note_deed(table, fields[ID], hash_place(&fields[OLD_PLACE]), hash_place(&fields[PLACE]));
    struct piece *piece = find(table, fields[ID]);
    if (!piece)
        return true;
    const struct piece *beneath = find(table, fields[BENEATH]);
    /* With nothing beneath it, it becomes the bottom of a stack that it is in or has left there. */
    struct piece *holder = beneath                                                        ? beneath->holder
                           : piece->holder && are_same_place(piece->holder->place, place) ? piece->holder
                                                                                          : piece->former_holder;
    bool joins = piece->kind == PIECE_SINGLE && holder && !holder->is_gone && are_same_place(holder->place, place);
    struct piece *deck = piece->kind == PIECE_SINGLE ? deck_at(table, place) : NULL;
    put(table, piece, place, joins ? holder : deck);
    for (size_t i = 0; piece->kind != PIECE_SINGLE && i < table->pieces.count; i++) {
        if (table->pieces.items[i]->holder == piece)
            put(table, table->pieces.items[i], place, piece);
    }
    return true;
}

bool game_state_apply_to_piece(struct game_state *table, char *command)
{
    char *arguments = command + 2;
    switch (*command) {
    case '+':
        return add(table, arguments);
    case '-':
        return take_away(table, arguments);
    case 'D':
        return change(table, arguments);
    default:
        return move(table, arguments);
    }
}
