#include "base/limits.h"
#include "read/tiller/order_of_battle.h"
#include "read/tiller/translate.h"
#include "record/log_writer.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

/* A counter with what the order of battle and the profile say of it. */
struct piece {
    const struct counter *counter;
    const struct member *member;
    const char *side;
    const char *arm;
    const char *unit_class;
    const char *kind;
    const char *id;
    bool is_skirmisher;
    struct family *family;
    struct piece *next_body;
};

/* The counters that share a path. */
struct family {
    struct piece *first_body; /* those that are no skirmishers */
    struct piece *last_body;
    int bodies;
    int skirmishers;
};

struct translation {
    struct script *script;
    const struct scenario *scenario;
    const struct table *members;
    const struct profile *profile;
    bool is_secret; /* errors may not name a counter */
    struct table families;
};

static bool has_flag(const struct translation *translation, const struct piece *piece, enum bit_meaning meaning)
{
    return (piece->counter->flags & translation->profile->bits[meaning]) != 0;
}

/* "~" if only guessed bits give the counter this meaning. */
static const char *doubt_mark(const struct translation *translation, const struct piece *piece,
                              enum bit_meaning meaning)
{
    uint32_t bits = piece->counter->flags & translation->profile->bits[meaning];
    return bits && !(bits & ~translation->profile->guessed_bits) ? "~" : "";
}

/* A scenario has no routed units, so there they do not matter. */
static uint32_t unknown_flags(const struct translation *translation, const struct piece *piece)
{
    return translation->scenario->is_save ? piece->counter->flags & ~profile_known_bits(translation->profile) : 0;
}

static bool identify(const struct translation *translation, struct piece *piece)
{
    static const char *const arms[] = {
        [MEMBER_LEADER] = "officer", [MEMBER_WAGON] = "wagon", [MEMBER_SHIP] = "artillery"};
    struct errors *errors = translation->script->errors;
    const struct profile *profile = translation->profile;
    const struct member *member = piece->member = table_find(translation->members, piece->counter->path);
    if (!member)
        return errors_add(
            errors, translation->is_secret ? translation->scenario->order_of_battle.named_at : piece->counter->at,
            "the order of battle \"%s\" lacks %s%s; it is the wrong one, or of another version",
            translation->scenario->order_of_battle.name, translation->is_secret ? "a unit of this game" : "the unit ",
            translation->is_secret ? "" : piece->counter->path);
    /* The member's line would say which unit is in the game. */
    struct position at = translation->is_secret ? (struct position){.file = member->at.file} : member->at;
    piece->side = table_find(&profile->nations, member->nation);
    piece->side = piece->side ? piece->side : profile->side_of_other_nations;
    if (!piece->side)
        return errors_add(errors, at, "the profile \"%s\" gives the nation \"%s\" no side", profile->name,
                          translation->is_secret ? "..." : member->nation);
    piece->arm = arms[member->kind];
    if (member->kind != MEMBER_UNIT)
        return true;
    const struct unit_type *type = profile_unit_type(profile, member->type_letter);
    if (!type)
        return errors_add(errors, at, "the profile \"%s\" does not know this unit's type letter", profile->name);
    piece->is_skirmisher = strcmp(type->arm, "skirmisher") == 0 ||
                           (strcmp(type->arm, "infantry") == 0 && has_flag(translation, piece, BIT_SKIRMISHER));
    piece->arm = piece->is_skirmisher ? "skirmisher" : type->arm;
    piece->unit_class = type->unit_class;
    piece->kind = type->kind;
    return true;
}

static bool give_id(struct translation *translation, struct piece *piece)
{
    struct arena *arena = translation->script->errors->arena;
    const char *path = piece->counter->path;
    struct family *family = table_find(&translation->families, path);
    if (!family &&
        (!(family = arena_alloc(arena, sizeof *family)) || !table_put(&translation->families, arena, path, family)))
        return false;
    piece->family = family;
    if (piece->is_skirmisher) {
        piece->id = arena_format(arena, "%s/s%d", path, ++family->skirmishers);
    } else {
        piece->id = ++family->bodies == 1 ? path : arena_format(arena, "%s/%d", path, family->bodies);
        *(family->last_body ? &family->last_body->next_body : &family->first_body) = piece;
        family->last_body = piece;
    }
    return piece->id != NULL;
}

static int distance(const struct counter *from, const struct counter *to)
{
    int across = to->x - from->x;
    int down = (to->y - (to->x + 1) / 2) - (from->y - (from->x + 1) / 2);
    return (abs(across) + abs(down) + abs(across + down)) / 2;
}

/* The nearest body of the family, and one that arrives with it before any that does not. */
static const struct piece *find_parent(const struct piece *skirmisher)
{
    const struct piece *parent = NULL;
    int least = 0;
    for (const struct piece *body = skirmisher->family->first_body; body; body = body->next_body) {
        int gap = body->counter->arrival == skirmisher->counter->arrival ? distance(skirmisher->counter, body->counter)
                                                                         : 8 * LIMIT_NUMBER;
        if (!parent || gap < least) {
            parent = body;
            least = gap;
        }
    }
    return parent;
}

static void add_formation(const struct translation *translation, const struct piece *piece, struct buffer *line)
{
    bool is_in_column = has_flag(translation, piece, BIT_COLUMN);
    const char *mark = doubt_mark(translation, piece, BIT_COLUMN);
    if (strcmp(piece->arm, "artillery") == 0)
        buffer_format(line, " formation=%s%s", mark, is_in_column ? "limbered" : "unlimbered");
    else if (strcmp(piece->arm, "infantry") == 0 && has_flag(translation, piece, BIT_SQUARE))
        buffer_format(line, " formation=%ssquare", doubt_mark(translation, piece, BIT_SQUARE));
    else if (strcmp(piece->arm, "infantry") == 0)
        buffer_format(line, " formation=%s%s", mark, is_in_column ? "column" : "line");
}

static void add_state(const struct translation *translation, const struct piece *piece, struct buffer *line)
{
    static const char *const corners[] = {"ne", "e", "se", "sw", "w", "nw"};
    const struct counter *counter = piece->counter;
    /* The strength of a leader or wagon is no head count. */
    if (strcmp(piece->arm, "artillery") == 0)
        buffer_format(line, " guns=%d", counter->strength);
    else if (piece->member->kind == MEMBER_UNIT)
        buffer_format(line, " men=%s%d", translation->profile->is_scale_guessed ? "~" : "",
                      counter->strength * translation->profile->men_per_point);
    for (size_t i = 0; i < COUNT_OF(corners); i++) {
        if (counter->facing == 1 << i)
            buffer_format(line, " facing=%s", corners[i]);
    }
    if (has_flag(translation, piece, BIT_ROUTED))
        buffer_format(line, " order=%srouted", doubt_mark(translation, piece, BIT_ROUTED));
    else if (unknown_flags(translation, piece)) /* one of them may mean routed, but most do not */
        buffer_format(line, " order=unknown presumed=%s",
                      has_flag(translation, piece, BIT_DISORDERED) ? "disordered" : "good");
    else if (has_flag(translation, piece, BIT_DISORDERED))
        buffer_format(line, " order=%sdisordered", doubt_mark(translation, piece, BIT_DISORDERED));
    add_formation(translation, piece, line);
    if (has_flag(translation, piece, BIT_FIXED))
        buffer_format(line, " %sfixed", doubt_mark(translation, piece, BIT_FIXED));
}

static void add_chain_of_command(const struct member *member, struct buffer *line)
{
    static const char *const levels[FORMATION_LEVELS] = {"brigade", "division", "corps", "wing", "army"};
    for (size_t level = 1; level < FORMATION_LEVELS; level++) {
        if (member->formations[level])
            buffer_format(line, " %s=%s", levels[level], member->formations[level]);
    }
    buffer_add(line, " nation=");
    log_write_word(line, member->nation);
    /* A formation's further leaders may be aides or replacements. */
    if (member->kind == MEMBER_LEADER && member->level >= 0)
        buffer_format(line, " rank=%s%s", member->is_first_leader ? "" : "~", levels[member->level]);
}

static void add_traits(const struct translation *translation, const struct piece *piece, struct buffer *line)
{
    const struct profile *profile = translation->profile;
    const struct member *member = piece->member;
    bool is_battery = strcmp(piece->arm, "artillery") == 0;
    int full = is_battery ? member->strength : member->strength * profile->men_per_point;
    unsigned char weapon = (unsigned char)member->weapon_letter;
    if (piece->kind)
        buffer_format(line, " kind=%s", piece->kind);
    if (weapon < 0x80 && isalnum(weapon))
        buffer_format(line, " weapon=%c", weapon);
    if (is_battery && profile->calibres[weapon] > 0)
        buffer_format(line, " calibre=%d", profile->calibres[weapon]);
    if (member->quality > 0)
        buffer_format(line, " quality=%d", member->quality);
    if (full > 0 && full <= LIMIT_NUMBER)
        buffer_format(line, " full=%s%d", profile->is_scale_guessed && !is_battery ? "~" : "", full);
    if (piece->counter->fatigue >= 0 && piece->counter->fatigue <= LIMIT_NUMBER)
        buffer_format(line, " fatigue=%d", piece->counter->fatigue);
    if (has_flag(translation, piece, BIT_EXTENDED))
        buffer_format(line, " extended=%syes", doubt_mark(translation, piece, BIT_EXTENDED));
}

static void translate_piece(const struct translation *translation, const struct piece *piece)
{
    struct buffer *line = &translation->script->line;
    buffer_format(line, "unit %s ", piece->id);
    log_write_word(line, piece->side);
    buffer_format(line,
                  " %s%s at=%d,%d name=", piece->is_skirmisher ? doubt_mark(translation, piece, BIT_SKIRMISHER) : "",
                  piece->arm, piece->counter->x, piece->counter->y);
    log_write_quoted(line, piece->member->name);
    const struct piece *parent = piece->is_skirmisher ? find_parent(piece) : NULL;
    if (parent)
        buffer_format(line, " parent=%s", parent->id);
    if (piece->member->formations[0])
        buffer_format(line, " brigade=%s", piece->member->formations[0]);
    if (piece->unit_class)
        buffer_format(line, " class=%s", piece->unit_class);
    add_state(translation, piece, line);
    if (piece->counter->movement > 0 && piece->counter->movement <= LIMIT_NUMBER)
        buffer_format(line, " spent=%d", piece->counter->movement);
    add_chain_of_command(piece->member, line);
    if (piece->member->kind == MEMBER_UNIT)
        add_traits(translation, piece, line);
    buffer_add(line, piece->counter->arrival > 0 ? " expected" : "");
    script_end_line(translation->script, piece->counter->at);
}

bool translate_counters(struct script *script, const struct scenario *scenario, const struct table *members,
                        const struct read_context *context)
{
    struct translation translation = {script, scenario, members, context->profile, context->audience == FOR_ONE_SIDE};
    struct piece *pieces = arena_array(script->errors->arena, scenario->counter_count, sizeof *pieces);
    if (!pieces)
        return false;
    for (size_t i = 0; i < scenario->counter_count; i++) {
        pieces[i].counter = &scenario->counters[i];
        if (!identify(&translation, &pieces[i]) || !give_id(&translation, &pieces[i]))
            return false;
    }
    int own = profile_side_meant(context->profile, context->side, script->errors->arena);
    for (size_t i = 0; i < scenario->counter_count; i++) {
        translate_piece(&translation, &pieces[i]);
        if (context->unknown_flags && (!context->side || (own >= 0 && pieces[i].side == context->profile->sides[own])))
            *context->unknown_flags |= unknown_flags(&translation, &pieces[i]);
    }
    return true;
}
