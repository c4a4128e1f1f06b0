#include "read/vassal/file/playback.h"

#include "base/text/text.h"
#include "read/vassal/file/sequence.h"
#include "record/scanner.h"

#include <string.h>

enum { ABSENT = 1, PRESENT };

static struct piece *find(const struct game_state *state, const char *id)
{
    struct piece *piece = table_find(&state->by_id, id);
    return piece && !piece->is_gone ? piece : NULL;
}

static const char *keep_map_name(struct game_state *state, const char *name)
{
    const char *kept = table_find(&state->maps, name);
    if (kept || strcmp(name, "null") == 0)
        return kept;
    const char *tidy = scanner_tidy(&state->arena, name);
    if (tidy)
        table_put_text(&state->maps, &state->arena, name, tidy);
    return table_find(&state->maps, name);
}

/* Three fields: map, x and y. */
static bool read_place(struct game_state *state, char *const *fields, struct piece_place *place)
{
    struct point point;
    if (!text_to_int(fields[1], INT32_MIN, INT32_MAX, &point.x) ||
        !text_to_int(fields[2], INT32_MIN, INT32_MAX, &point.y))
        return false;
    *place = (struct piece_place){keep_map_name(state, fields[0]), point};
    return true;
}

static bool cut_place(struct game_state *state, char **cursor, struct piece_place *place)
{
    char *fields[3];
    for (size_t i = 0; i < COUNT_OF(fields); i++)
        fields[i] = sequence_cut(cursor, ';');
    return fields[2] && read_place(state, fields, place);
}

static void put(struct game_state *state, struct piece *piece, struct piece_place place, struct piece *holder)
{
    if (piece->holder && piece->holder != holder)
        piece->former_holder = piece->holder;
    piece->holder = holder;
    piece->place = place;
    game_state_touch(state, piece);
}

/* The scratch arena owns it. NULL for no place. */
static const char *deck_key(struct game_state *state, struct piece_place place)
{
    return place.map ? arena_format(&state->scratch, "%d;%d;%s", place.point.x, place.point.y, place.map) : NULL;
}

static struct piece *deck_at(struct game_state *state, struct piece_place place)
{
    const char *key = state->decks.count > 0 ? deck_key(state, place) : NULL;
    struct piece *deck = key ? table_find(&state->decks, key) : NULL;
    return deck && !deck->is_gone && are_same_place(deck->place, place) ? deck : NULL;
}

static void note_deck(struct game_state *state, struct piece *deck)
{
    const char *key = deck_at(state, deck->place) == deck ? NULL : deck_key(state, deck->place);
    const char *kept = key ? arena_text(&state->arena, key) : NULL;
    if (kept)
        table_put(&state->decks, &state->arena, kept, deck);
}

/* A member is where its stack is, whatever its own state says. */
static bool fill(struct game_state *state, struct piece *holder, char *fields)
{
    if (!cut_place(state, &fields, &holder->place))
        return false;
    if (holder->kind == PIECE_DECK) {
        note_deck(state, holder);
        holder->is_face_down = fields && strcmp(sequence_cut(&fields, ';'), "true") == 0;
        fields = sequence_cut(&fields, ';');
    }
    while (fields) {
        struct piece *member = find(state, sequence_cut(&fields, holder->kind == PIECE_DECK ? ',' : ';'));
        if (member && member->kind == PIECE_SINGLE)
            put(state, member, holder->place, holder);
    }
    return true;
}

static void take_own_place(struct game_state *state, struct piece *piece)
{
    const struct trait *basic = piece->traits.count > 0 ? &piece->traits.items[piece->traits.count - 1] : NULL;
    char *fields = basic && basic->state ? arena_text(&state->scratch, basic->state) : NULL;
    struct piece_place place;
    if (cut_place(state, &fields, &place) && (!piece->holder || (place.map && place.map != piece->place.map)))
        put(state, piece, place, NULL);
}

/* An undo brings a piece back under its id. */
static struct piece *create(struct game_state *state, const char *id, enum piece_kind kind)
{
    struct piece *piece = table_find(&state->by_id, id);
    if (piece && piece->kind == kind) {
        *piece = (struct piece){piece->id, "", kind, .is_touched = piece->is_touched};
        return piece;
    }
    if (piece) {
        piece->is_gone = true;
        game_state_touch(state, piece);
    }
    piece = arena_alloc(&state->arena, sizeof *piece);
    const char *kept = scanner_tidy(&state->arena, id);
    if (!piece || !kept || !table_put(&state->by_id, &state->arena, kept, piece))
        return NULL;
    *piece = (struct piece){kept, "", kind};
    bool is_kept =
        kind != PIECE_SINGLE ||
        (arena_make_room(&state->arena, (void *)&state->touched.items, state->pieces.count, sizeof(struct piece *)) &&
         ARENA_APPEND(&state->arena, state->pieces.items, state->pieces.count, piece));
    return is_kept ? piece : NULL;
}

static void note_concealers(struct game_state *state, const struct piece *piece)
{
    for (enum trait_kind kind = TRAIT_MASK; kind <= TRAIT_HIDE; kind++) {
        const char *owner = traits_concealer(piece->traits, kind, &state->scratch);
        if (owner)
            game_state_note_password(state, owner);
    }
}

static bool add(struct game_state *state, char *arguments)
{
    enum { ID, TYPE, STATE, FIELDS };
    char *fields[FIELDS];
    if (sequence_split(arguments, '/', fields, FIELDS) < FIELDS)
        return false;
    /* The engine makes up an id for these, so no later command can mean them. */
    const char *id = strcmp(fields[ID], "null") == 0 || !*fields[ID]
                         ? arena_format(&state->scratch, "unnamed-%zu", state->by_id.count)
                         : fields[ID];
    enum piece_kind kind = strcmp(fields[TYPE], "stack") == 0        ? PIECE_STACK
                           : text_starts_with(fields[TYPE], "deck;") ? PIECE_DECK
                                                                     : PIECE_SINGLE;
    struct piece *piece = id ? create(state, id, kind) : NULL;
    if (!piece)
        return true;
    game_state_note_effect(state, id, ABSENT, PRESENT);
    if (kind != PIECE_SINGLE)
        return fill(state, piece, fields[STATE]);
    piece->traits = traits_parse(fields[TYPE], fields[STATE], &state->arena);
    piece->name = traits_name(piece->traits, &state->arena);
    take_own_place(state, piece);
    note_concealers(state, piece);
    game_state_touch(state, piece);
    return true;
}

static void release_members(struct game_state *state, const struct piece *holder)
{
    for (size_t i = 0; holder->kind != PIECE_SINGLE && i < state->pieces.count; i++) {
        struct piece *member = state->pieces.items[i];
        if (member->holder == holder)
            put(state, member, member->place, NULL);
    }
}

static bool take_away(struct game_state *state, const char *id)
{
    struct piece *piece = find(state, id);
    game_state_note_effect(state, id, PRESENT, ABSENT);
    if (piece) {
        release_members(state, piece);
        piece->gone_from = piece->place;
        put(state, piece, (struct piece_place){0}, NULL);
        piece->is_gone = true;
    }
    return true;
}

static bool change(struct game_state *state, char *arguments)
{
    enum { ID, NEW, OLD, FIELDS };
    char *fields[FIELDS];
    size_t count = sequence_split(arguments, '/', fields, FIELDS);
    struct piece *piece = find(state, fields[ID]);
    if (count <= NEW || !piece)
        return count > NEW;
    game_state_note_effect(state, fields[ID], hash_on(0, fields[OLD]), hash_on(0, fields[NEW]));
    if (piece->kind != PIECE_SINGLE) {
        release_members(state, piece);
        return fill(state, piece, fields[NEW]);
    }
    if (traits_merge(piece->traits, fields[NEW], count > OLD ? fields[OLD] : NULL, &state->arena))
        take_own_place(state, piece);
    note_concealers(state, piece);
    game_state_touch(state, piece);
    return true;
}

static uint64_t hash_place(char *const *fields)
{
    return hash_on(hash_on(hash_on(0, fields[0]), fields[1]), fields[2]);
}

static bool move(struct game_state *state, char *arguments)
{
    enum { ID, PLACE, BENEATH = PLACE + 3, OLD_PLACE, PLAYER = OLD_PLACE + 4, FIELDS };
    char *fields[FIELDS];
    struct piece_place place;
    sequence_split(arguments, '/', fields, FIELDS);
    game_state_note_password(state, fields[PLAYER]);
    if (!read_place(state, &fields[PLACE], &place))
        return false;
    game_state_note_effect(state, fields[ID], hash_place(&fields[OLD_PLACE]), hash_place(&fields[PLACE]));
    struct piece *piece = find(state, fields[ID]);
    if (!piece)
        return true;
    const struct piece *beneath = find(state, fields[BENEATH]);
    /* With nothing beneath it, it becomes the bottom of a stack that it is in or has left there. */
    struct piece *holder = beneath                                                        ? beneath->holder
                           : piece->holder && are_same_place(piece->holder->place, place) ? piece->holder
                                                                                          : piece->former_holder;
    bool joins = piece->kind == PIECE_SINGLE && holder && !holder->is_gone && are_same_place(holder->place, place);
    struct piece *deck = piece->kind == PIECE_SINGLE ? deck_at(state, place) : NULL;
    put(state, piece, place, joins ? holder : deck);
    for (size_t i = 0; piece->kind != PIECE_SINGLE && i < state->pieces.count; i++) {
        if (state->pieces.items[i]->holder == piece)
            put(state, state->pieces.items[i], place, piece);
    }
    return true;
}

bool piece_command_apply(struct game_state *state, char *command)
{
    char *arguments = command + 2;
    switch (*command) {
    case '+':
        return add(state, arguments);
    case '-':
        return take_away(state, arguments);
    case 'D':
        return change(state, arguments);
    default:
        return move(state, arguments);
    }
}
