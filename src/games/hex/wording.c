/* The things and doubts of a hex game in words. */
#include "games/hex/describe.h"
#include "games/hex/state/battle.h"

static const struct message *name_hex(const struct battle *battle, uint32_t cell, struct arena *arena)
{
    return message_keep(arena, MSG_TEXT(board_spell_cell(battle->board, cell, arena)));
}

const struct message *describe_thing(const void *world, int type, uint32_t thing, struct arena *arena)
{
    const struct battle *battle = world;
    if (type == TYPE_UNIT)
        return message_keep(arena, MSG_TEXT(unit_label(battle->tables, thing, arena)));
    if (type == TYPE_HEX)
        return name_hex(battle, thing, arena);
    if (type == TYPE_SIDE)
        return message_keep(arena, MSG_WORD("side", battle->sides[thing].name));
    if (type == TYPE_BRIDGE) {
        const uint32_t *banks = battle->board->bridges[thing].banks;
        return message_keep(arena, MSG("the bridge from %s to %s", name_hex(battle, banks[0], arena),
                                       name_hex(battle, banks[1], arena)));
    }
    uint32_t to = thing / HEX_SIDES;
    uint32_t from = board_neighbour(battle->board, to, (int)(thing % HEX_SIDES));
    return message_keep(arena, MSG_IN("step", "%s to %s", name_hex(battle, from, arena), name_hex(battle, to, arena)));
}

const struct message *describe_doubt(const void *world, doubt what, struct arena *arena)
{
    static const char *const phrases[] = {
        [ASPECT_PLACE] = N_("the position of %s"),
        [ASPECT_PRESENCE] = N_("whether %s is still on the map"),
        [ASPECT_IDENTITY] = N_("the side and arm of %s"),
        [ASPECT_FACING] = N_("the facing of %s"),
        [ASPECT_PARENT] = N_("the parent of %s"),
        [ASPECT_HIDDEN] = N_("whether %s was hidden"),
        [ASPECT_LOST] = N_("the exact losses of %s"),
        [ASPECT_WAY] = N_("the way (path) that %s took"),
        [ASPECT_TERRAIN] = N_("the terrain of %s"),
        [ASPECT_ELEVATION] = N_("the elevation of %s"),
        [ASPECT_ROAD] = N_("the road in %s"),
        [ASPECT_HEXSIDE] = N_("the hexsides of %s"),
        [ASPECT_BRIDGE] = N_("the bridge at %s"),
        [ASPECT_AREA] = N_("the areas that hold %s"),
        [ASPECT_LINE] = N_("whether a line along the edge of %s passes through it"),
        [ASPECT_BURNING] = N_("the fire in %s"),
        [ASPECT_LOSSES] = N_("the exact losses of the side %s"),
        [ASPECT_FIELDED] = N_("the whole strength of the side %s"),
        [ASPECT_EDGE] = N_("the home edge of the side %s"),
        [ASPECT_TIME] = N_("the time of day"),
        [ASPECT_NIGHT] = N_("the hours of night"),
        [ASPECT_EVENT] = N_("the details of this event"),
        [ASPECT_HISTORY] = N_("some earlier events"),
        [ASPECT_FINAL_TURN] = N_("the number of the last turn"),
        [ASPECT_FOG] = N_("what stands out of sight"),
    };
    uint32_t aspect = what >> DOUBT_SUBJECT_BITS;
    uint32_t subject = what & ((UINT32_C(1) << DOUBT_SUBJECT_BITS) - 1);
    if (aspect >= ASPECT_OF_ATTRIBUTE) {
        const struct hex_attribute *attribute =
            &((const struct battle *)world)->form->attributes[aspect - ASPECT_OF_ATTRIBUTE];
        return attribute_doubt(attribute->declared,
                               attribute->owner ? describe_thing(world, attribute->owner, subject, arena) : NULL,
                               arena);
    }
    if (aspect == ASPECT_FIELD)
        return message_keep(
            arena, MSG("the \"%s\" of this event", ((const struct battle *)world)->form->field_columns[subject].name));
    if (aspect > ASPECT_EDGE)
        return message_keep(arena, MSG_MARKED(phrases[aspect]));
    int type = aspect <= ASPECT_WAY ? TYPE_UNIT : aspect <= ASPECT_BURNING ? TYPE_HEX : TYPE_SIDE;
    return message_keep(arena, MSG_FILLED(phrases[aspect], describe_thing(world, type, subject, arena)));
}
