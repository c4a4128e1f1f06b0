/* The types and triggers of a hex game, and how its things and doubts are put in words. */
#include "games/hex/facts/facts.h"

static const struct message *name_unit(const void *world, int type, uint32_t unit, struct arena *arena)
{
    (void)type;
    const struct battle *battle = world;
    return message_keep(arena, MSG_TEXT(unit_label(&battle->roster.units[unit], arena)));
}

static const struct message *name_hex(const void *world, int type, uint32_t cell, struct arena *arena)
{
    (void)type;
    const struct battle *battle = world;
    return message_keep(arena, MSG_TEXT(board_spell_cell(&battle->board, cell, arena)));
}

static const struct message *name_side(const void *world, int type, uint32_t side, struct arena *arena)
{
    (void)type;
    const struct battle *battle = world;
    return message_keep(arena, MSG_WORD("side", battle->sides[side].name));
}

static const struct message *name_bridge(const void *world, int type, uint32_t bridge, struct arena *arena)
{
    (void)type;
    const uint32_t *banks = ((const struct battle *)world)->board.bridges[bridge].banks;
    return message_keep(arena, MSG("the bridge from %s to %s", name_hex(world, TYPE_HEX, banks[0], arena),
                                   name_hex(world, TYPE_HEX, banks[1], arena)));
}

static const struct message *name_step(const void *world, int type, uint32_t step, struct arena *arena)
{
    (void)type;
    const struct battle *battle = world;
    uint32_t to = step / HEX_SIDES;
    uint32_t from = board_neighbour(&battle->board, to, (int)(step % HEX_SIDES));
    return message_keep(arena, MSG_IN("step", "%s to %s", name_hex(world, TYPE_HEX, from, arena),
                                      name_hex(world, TYPE_HEX, to, arena)));
}

static const struct message *name_doubt(const void *world, doubt what, struct arena *arena)
{
    static const char *const phrases[] = {
        [ASPECT_PLACE] = N_("the position of %s"),
        [ASPECT_PRESENCE] = N_("whether %s is still on the map"),
        [ASPECT_IDENTITY] = N_("the side and arm of %s"),
        [ASPECT_MEN] = N_("the exact strength (men) of %s"),
        [ASPECT_GUNS] = N_("the number of guns of %s"),
        [ASPECT_FACING] = N_("the facing of %s"),
        [ASPECT_ORDER] = N_("the order of %s"),
        [ASPECT_FORMATION] = N_("the formation of %s"),
        [ASPECT_CLASS] = N_("the class of %s"),
        [ASPECT_PARENT] = N_("the parent of %s"),
        [ASPECT_HIDDEN] = N_("whether %s was hidden"),
        [ASPECT_FIXED] = N_("whether %s is fixed"),
        [ASPECT_BEHIND] = N_("whether %s is behind the lines"),
        [ASPECT_COMMAND] = N_("the brigade or higher command of %s"),
        [ASPECT_NATION] = N_("the nation of %s"),
        [ASPECT_RANK] = N_("the rank of %s"),
        [ASPECT_KIND] = N_("the kind of %s"),
        [ASPECT_WEAPON] = N_("the weapon of %s"),
        [ASPECT_CALIBRE] = N_("the calibre of %s"),
        [ASPECT_QUALITY] = N_("the quality of %s"),
        [ASPECT_FULL] = N_("the full strength of %s"),
        [ASPECT_FATIGUE] = N_("the fatigue of %s"),
        [ASPECT_EXTENDED] = N_("whether %s is in extended line"),
        [ASPECT_TAGS] = N_("the tags of %s"),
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
        [ASPECT_CAMPAIGN] = N_("whether the game is a campaign"),
        [ASPECT_EVENT] = N_("the details of this event"),
        [ASPECT_HISTORY] = N_("some earlier events"),
        [ASPECT_FINAL_TURN] = N_("the number of the last turn"),
        [ASPECT_FOG] = N_("what stands out of sight"),
    };
    uint32_t aspect = what >> DOUBT_SUBJECT_BITS;
    uint32_t subject = what & ((UINT32_C(1) << DOUBT_SUBJECT_BITS) - 1);
    if (aspect > ASPECT_EDGE)
        return message_keep(arena, MSG_MARKED(phrases[aspect]));
    const struct message *name = aspect <= ASPECT_WAY       ? name_unit(world, TYPE_UNIT, subject, arena)
                                 : aspect <= ASPECT_BURNING ? name_hex(world, TYPE_HEX, subject, arena)
                                                            : name_side(world, TYPE_SIDE, subject, arena);
    return message_keep(arena, MSG_FILLED(phrases[aspect], name));
}

static bool is_judged(const void *world, uint32_t unit)
{
    const struct battle *battle = world;
    return !battle->is_excerpt || battle->roster.units[unit].is_judged;
}

static struct store *store_of(void *world)
{
    return &((struct battle *)world)->store;
}

/* In the order of enum hex_type. */
static const struct game_type types[] = {
    {"unit", NULL, "units", name_unit, "hex"},
    {"hex", NULL, "hexes", name_hex},
    {"side", NULL, "sides", name_side},
    {"bridge", NULL, "bridges", name_bridge},
    {"step", NULL, "steps", name_step},
    {"terrain", terrain_words},
    {"hexside", hexside_words},
    {"arm", arm_words},
    {"class", class_words},
    {"order", order_words},
    {"formation", formation_words},
    {"phase", phase_words},
    {"verb", event_words},
    {"result", result_words},
    {"rank", rank_words},
    {"kind", kind_words},
    {"direction", direction_words},
    {"arc", arc_words},
    {0},
};

/* In the order of enum trigger. */
static const char *const triggers[] = {
    "move",     "charge",  "retreat",   "advance",  "face",      "detach",   "split",     "rejoin",    "fire",
    "melee",    "overrun", "loss",      "capture",  "eliminate", "exit",     "auto-fire", "event",     "change",
    "mismatch", "turn",    "nightfall", "daybreak", "phase",     "position", "phase-end", "moves-end", NULL};

static const char *const about_triggers[] = {
    [TRIGGER_MOVE] = N_("After a move."),
    [TRIGGER_CHARGE] = N_("After the move of a charge; its attack is a melee or overrun of its own."),
    [TRIGGER_RETREAT] = N_("After the game program has driven units back."),
    [TRIGGER_ADVANCE] = N_("After the game program has advanced units into a hex that they attacked."),
    [TRIGGER_FACE] = N_("After units have turned where they stand."),
    [TRIGGER_DETACH] = N_("After a skirmisher has been detached."),
    [TRIGGER_SPLIT] = N_("After a unit has been split."),
    [TRIGGER_REJOIN] = N_("After a unit has rejoined its parent."),
    [TRIGGER_FIRE] = N_("At the player's fire on a hex that holds an enemy."),
    [TRIGGER_MELEE] = N_("At a melee against a hex that holds an enemy, before its outcome."),
    [TRIGGER_OVERRUN] = N_("At an overrun of a hex that holds an enemy, before its outcome."),
    [TRIGGER_LOSS] = N_("After a unit has lost men or guns."),
    [TRIGGER_CAPTURE] = N_("After a wagon has changed side."),
    [TRIGGER_ELIMINATE] = N_("After units have been eliminated."),
    [TRIGGER_EXIT] = N_("After units have left the map."),
    [TRIGGER_AUTO_FIRE] = N_("At fire that is marked auto."),
    [TRIGGER_EVENT] = N_("Before any event on units is applied, even an impossible one."),
    /* NOLINTNEXTLINE(bugprone-suspicious-missing-comma) */
    [TRIGGER_CHANGE] = N_("After any event on units but an attack, after unit and place during play, and once for all "
                          "units when the set-up ends."),
    [TRIGGER_MISMATCH] = N_("For each difference between the start of a log and the end of the one before."),
    [TRIGGER_TURN] = N_("When a turn begins."),
    [TRIGGER_NIGHTFALL] = N_("Just before turn, in the first turn of a night."),
    [TRIGGER_DAYBREAK] = N_("Just before turn, in the first turn after a night."),
    [TRIGGER_PHASE] = N_("When a phase begins."),
    [TRIGGER_POSITION] = N_("When a movement or turn phase ends."),
    [TRIGGER_PHASE_END] = N_("When any phase ends, after position."),
    [TRIGGER_MOVES_END] = N_("Before an attack, and before the end of a phase, if units have moved since the last such "
                             "moment. A move that is made in several parts is then whole."),
    NULL,
};

static const uint32_t needs_of_forgetting[COUNT_OF(triggers)] = {[TRIGGER_TURN] = NEED_TURN_STARTS};
static const char *const asked_names[] = {"night_from", "night_to", NULL};
static const char *const base_rulesets[] = {"hex-terms", "replay", NULL};
static const struct fact *const fact_groups[] = {unit_facts,   place_facts, event_facts,   game_facts, trait_facts,
                                                 layout_facts, route_facts, history_facts, NULL};

const struct vocabulary hex_vocabulary = {
    .game = "hex",
    .base_rulesets = base_rulesets,
    .types = types,
    .fact_groups = fact_groups,
    .triggers = triggers,
    .about_triggers = about_triggers,
    .asked_names = asked_names,
    .needs_of_forgetting = needs_of_forgetting,
    .culprit_type = TYPE_UNIT,
    .place_type = TYPE_HEX,
    .name_doubt = name_doubt,
    .describe = describe_finding,
    .is_judged = is_judged,
    .store_of = store_of,
};
