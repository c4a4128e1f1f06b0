#include "base/limits.h"
#include "read/tiller/translate.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

/* The counters that share a path. */
struct family {
    struct piece *first_body; /* those that are no skirmishers */
    struct piece *last_body;
    int bodies;
    int skirmishers;
};

static bool has_flag(const struct profile *profile, const struct piece *piece, enum bit_meaning meaning)
{
    return (piece->counter->flags & profile->bits[meaning]) != 0;
}

/* Whether only guessed bits give the counter this meaning. */
static bool is_guessed(const struct profile *profile, const struct piece *piece, enum bit_meaning meaning)
{
    uint32_t bits = piece->counter->flags & profile->bits[meaning];
    return bits && !(bits & ~profile->guessed_bits);
}

static bool identify(const struct tiller_game *game, struct piece *piece)
{
    static const char *const arms[] = {
        [MEMBER_LEADER] = "officer", [MEMBER_WAGON] = "wagon", [MEMBER_SHIP] = "artillery"};
    struct errors *errors = game->context->errors;
    const struct profile *profile = game->context->profile;
    bool is_secret = game->context->audience == FOR_ONE_SIDE; /* errors may not name a counter */
    /* A scenario has no routed units, so there they do not matter. */
    piece->unknown_flags = game->scenario.is_save ? piece->counter->flags & ~profile_known_bits(profile) : 0;
    const struct member *member = piece->member = table_find(&game->members, piece->counter->path);
    const struct companion *file = &game->scenario.order_of_battle;
    if (!member)
        return errors_add(errors, is_secret ? file->named_at : piece->counter->at,
                          MSG("the order of battle \"%s\" lacks %s; it is the wrong one, or of another version",
                              file->name,
                              is_secret ? MSG("a unit of this game") : MSG("the unit %s", piece->counter->path)));
    /* The member's line would say which unit is in the game. */
    struct position at = tiller_position(game, member->at);
    bool has_same_nation = piece > game->pieces && piece[-1].member->nation == member->nation;
    piece->side = has_same_nation ? piece[-1].side : table_find(&profile->nations, member->nation);
    piece->side = piece->side ? piece->side : profile->side_of_other_nations;
    if (!piece->side)
        return errors_add(errors, at,
                          MSG("the profile \"%s\" gives the nation \"%s\" no side", profile->name,
                              is_secret ? "..." : member->nation));
    piece->arm = arms[member->kind];
    if (member->kind != MEMBER_UNIT)
        return true;
    const struct unit_type *type = profile_unit_type(profile, member->type_letter);
    if (!type)
        return errors_add(errors, at, MSG("the profile \"%s\" does not know this unit's type letter", profile->name));
    piece->is_skirmisher = strcmp(type->arm, "skirmisher") == 0 ||
                           (strcmp(type->arm, "infantry") == 0 && has_flag(profile, piece, BIT_SKIRMISHER));
    piece->arm = piece->is_skirmisher ? "skirmisher" : type->arm;
    piece->unit_class = type->unit_class;
    piece->kind = type->kind;
    return true;
}

static bool give_id(struct piece *piece, struct family *families, struct arena *arena)
{
    const char *path = piece->counter->path;
    struct family *family = piece->family = &families[piece->member->number];
    if (piece->is_skirmisher) {
        piece->number = ++family->skirmishers;
        piece->id = arena_numbered(arena, path, strlen(path), '/', "s", piece->number);
    } else {
        piece->number = ++family->bodies;
        piece->id = piece->number == 1 ? path : arena_numbered(arena, path, strlen(path), '/', "", piece->number);
        *(family->last_body ? &family->last_body->next_body : &family->first_body) = piece;
        family->last_body = piece;
    }
    return piece->id != NULL;
}

void find_unit_keys(struct tiller_game *game, const struct grammar *grammar)
{
    static const char *const keys[UNIT_KEYS] = {
        "men",    "guns",     "facing",   "parent", "brigade", "name",     "class",    "order", "formation",
        "fixed",  "expected", "division", "corps",  "wing",    "army",     "nation",   "rank",  "kind",
        "weapon", "calibre",  "quality",  "full",   "fatigue", "extended", "presumed", "spent"};
    for (int i = 0; i < UNIT_KEYS; i++)
        game->fields[i] = verb_find_field(grammar->hex->unit, keys[i]);
}

bool identify_counters(struct tiller_game *game)
{
    const struct read_context *context = game->context;
    struct arena *arena = context->errors->arena;
    struct family *families = arena_array(arena, game->members.count, sizeof *families);
    struct piece *pieces = game->pieces = arena_array(arena, game->scenario.counter_count, sizeof *pieces);
    if (!families || !pieces)
        return false;
    int own = profile_side_meant(context->profile, context->side, arena);
    uint32_t unknown_flags = 0;
    for (size_t i = 0; i < game->scenario.counter_count; i++) {
        pieces[i].counter = &game->scenario.counters[i];
        if (!identify(game, &pieces[i]) || !give_id(&pieces[i], families, arena))
            return false;
        if (!context->side || (own >= 0 && pieces[i].side == context->profile->sides[own]))
            unknown_flags |= pieces[i].unknown_flags;
    }
    if (context->unknown_flags)
        *context->unknown_flags |= unknown_flags;
    return true;
}

static int distance(const struct counter *from, const struct counter *to)
{
    int across = to->x - from->x;
    int down = (to->y - (to->x + 1) / 2) - (from->y - (from->x + 1) / 2);
    return (abs(across) + abs(down) + abs(across + down)) / 2;
}

/* The nearest body of the family, and one that arrives with it before any that does not. */
const struct piece *piece_parent(const struct piece *piece)
{
    const struct piece *parent = NULL;
    int least = 0;
    for (const struct piece *body = piece->is_skirmisher ? piece->family->first_body : NULL; body;
         body = body->next_body) {
        int gap = body->counter->arrival == piece->counter->arrival ? distance(piece->counter, body->counter)
                                                                    : 8 * LIMIT_NUMBER;
        if (!parent || gap < least) {
            parent = body;
            least = gap;
        }
    }
    return parent;
}

static void add_formation(struct builder *out, const int *fields, const struct profile *profile,
                          const struct piece *piece)
{
    bool is_infantry = strcmp(piece->arm, "infantry") == 0;
    bool is_in_square = is_infantry && has_flag(profile, piece, BIT_SQUARE);
    bool is_in_column = has_flag(profile, piece, BIT_COLUMN);
    if (strcmp(piece->arm, "artillery") == 0)
        build_word(out, fields[KEY_FORMATION], is_in_column ? "limbered" : "unlimbered");
    else if (is_infantry)
        build_word(out, fields[KEY_FORMATION], is_in_square ? "square" : is_in_column ? "column" : "line");
    build_estimate(out, fields[KEY_FORMATION], is_guessed(profile, piece, is_in_square ? BIT_SQUARE : BIT_COLUMN));
}

static void add_order(struct builder *out, const int *fields, const struct profile *profile, const struct piece *piece)
{
    bool is_disordered = has_flag(profile, piece, BIT_DISORDERED);
    if (has_flag(profile, piece, BIT_ROUTED)) {
        build_word(out, fields[KEY_ORDER], "routed");
        build_estimate(out, fields[KEY_ORDER], is_guessed(profile, piece, BIT_ROUTED));
    } else if (piece->unknown_flags) { /* one of them may mean routed, but most do not */
        build_word(out, fields[KEY_ORDER], "unknown");
        build_word(out, fields[KEY_PRESUMED], is_disordered ? "disordered" : "good");
    } else if (is_disordered) {
        build_word(out, fields[KEY_ORDER], "disordered");
        build_estimate(out, fields[KEY_ORDER], is_guessed(profile, piece, BIT_DISORDERED));
    }
}

static void add_state(struct builder *out, const int *fields, const struct profile *profile, const struct piece *piece)
{
    static const char *const corners[] = {"ne", "e", "se", "sw", "w", "nw"};
    const struct counter *counter = piece->counter;
    /* The strength of a leader or wagon is no head count. */
    if (strcmp(piece->arm, "artillery") == 0)
        build_number(out, fields[KEY_GUNS], counter->strength);
    else if (piece->member->kind == MEMBER_UNIT)
        build_number(out, fields[KEY_MEN], (int64_t)counter->strength * profile->men_per_point);
    build_estimate(out, fields[KEY_MEN], profile->is_scale_guessed);
    for (size_t i = 0; i < COUNT_OF(corners); i++) {
        if (counter->facing == 1 << i)
            build_word(out, fields[KEY_FACING], corners[i]);
    }
    add_order(out, fields, profile, piece);
    add_formation(out, fields, profile, piece);
    build_flag(out, fields[KEY_FIXED], has_flag(profile, piece, BIT_FIXED));
    build_estimate(out, fields[KEY_FIXED], is_guessed(profile, piece, BIT_FIXED));
    if (counter->movement > 0 && counter->movement <= LIMIT_NUMBER)
        build_number(out, fields[KEY_SPENT], counter->movement);
    build_flag(out, fields[KEY_EXPECTED], counter->arrival > 0);
}

static void add_chain_of_command(struct builder *out, const int *fields, const struct member *member)
{
    static const enum unit_key levels[FORMATION_LEVELS] = {KEY_BRIGADE, KEY_DIVISION, KEY_CORPS, KEY_WING, KEY_ARMY};
    static const char *const ranks[FORMATION_LEVELS] = {"brigade", "division", "corps", "wing", "army"};
    for (size_t level = 0; level < FORMATION_LEVELS; level++)
        build_text(out, fields[levels[level]], member->formations[level]);
    build_text(out, fields[KEY_NATION], member->nation);
    if (member->kind == MEMBER_LEADER && member->level >= 0)
        build_word(out, fields[KEY_RANK], ranks[member->level]);
    /* A formation's further leaders may be aides or replacements. */
    build_estimate(out, fields[KEY_RANK], !member->is_first_leader);
}

static void add_traits(struct builder *out, const int *fields, const struct profile *profile, const struct piece *piece)
{
    const struct member *member = piece->member;
    bool is_battery = strcmp(piece->arm, "artillery") == 0;
    int full = is_battery ? member->strength : member->strength * profile->men_per_point;
    unsigned char weapon = (unsigned char)member->weapon_letter;
    build_word(out, fields[KEY_CLASS], piece->unit_class);
    build_word(out, fields[KEY_KIND], piece->kind);
    if (weapon < 0x80 && isalnum(weapon))
        build_text(out, fields[KEY_WEAPON], (char[]){member->weapon_letter, '\0'});
    if (is_battery && profile->calibres[weapon] > 0)
        build_number(out, fields[KEY_CALIBRE], profile->calibres[weapon]);
    if (member->quality > 0)
        build_number(out, fields[KEY_QUALITY], member->quality);
    if (full > 0 && full <= LIMIT_NUMBER)
        build_number(out, fields[KEY_FULL], full);
    build_estimate(out, fields[KEY_FULL], profile->is_scale_guessed && !is_battery);
    if (piece->counter->fatigue >= 0 && piece->counter->fatigue <= LIMIT_NUMBER)
        build_number(out, fields[KEY_FATIGUE], piece->counter->fatigue);
    build_word(out, fields[KEY_EXTENDED], has_flag(profile, piece, BIT_EXTENDED) ? "yes" : NULL);
    build_estimate(out, fields[KEY_EXTENDED], is_guessed(profile, piece, BIT_EXTENDED));
}

bool translate_counter(struct builder *out, const struct tiller_game *game, size_t index)
{
    const struct profile *profile = game->context->profile;
    const struct piece *piece = &game->pieces[index];
    const struct piece *parent = piece_parent(piece);
    const int *fields = game->fields;
    build_begin(out, VERB_UNIT, tiller_position(game, piece->counter->at));
    build_word(out, UNIT_FIELD_ID, piece->id);
    build_word(out, UNIT_FIELD_SIDE, piece->side);
    build_word(out, UNIT_FIELD_ARM, piece->arm);
    build_estimate(out, UNIT_FIELD_ARM, piece->is_skirmisher && is_guessed(profile, piece, BIT_SKIRMISHER));
    build_cell(out, UNIT_FIELD_AT, piece->counter->x, piece->counter->y);
    build_text(out, fields[KEY_NAME], piece->member->name);
    build_unit(out, fields[KEY_PARENT], parent ? parent->id : NULL);
    add_state(out, fields, profile, piece);
    add_chain_of_command(out, fields, piece->member);
    if (piece->member->kind == MEMBER_UNIT)
        add_traits(out, fields, profile, piece);
    return build_end(out);
}
