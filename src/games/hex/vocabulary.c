/* The types and triggers of a hex game, and how its things and doubts are put in words. */
#include "games/hex/facts/facts.h"

static void print_unit(const void *world, uint32_t unit, struct buffer *out)
{
    const struct battle *battle = world;
    unit_print(&battle->roster.units[unit], out);
}

static void print_hex(const void *world, uint32_t cell, struct buffer *out)
{
    const struct battle *battle = world;
    board_print_cell(&battle->board, cell, out);
}

static void print_side(const void *world, uint32_t side, struct buffer *out)
{
    const struct battle *battle = world;
    buffer_add(out, battle->sides[side].name);
}

static void print_span(const void *world, uint32_t from, uint32_t to, struct buffer *out)
{
    print_hex(world, from, out);
    buffer_add(out, " to ");
    print_hex(world, to, out);
}

static void print_bridge(const void *world, uint32_t bridge, struct buffer *out)
{
    const struct battle *battle = world;
    buffer_add(out, "the bridge from ");
    print_span(world, battle->board.bridges[bridge].banks[0], battle->board.bridges[bridge].banks[1], out);
}

static void print_step(const void *world, uint32_t step, struct buffer *out)
{
    const struct battle *battle = world;
    print_span(world, board_neighbour(&battle->board, step / HEX_SIDES, (int)(step % HEX_SIDES)), step / HEX_SIDES,
               out);
}

static void print_doubt(const void *world, doubt what, struct buffer *out)
{
    static const char *const phrases[][2] = {
        [ASPECT_PLACE] = {"the position of "},
        [ASPECT_PRESENCE] = {"whether ", " is still on the map"},
        [ASPECT_IDENTITY] = {"the side and arm of "},
        [ASPECT_MEN] = {"the exact strength (men) of "},
        [ASPECT_GUNS] = {"the number of guns of "},
        [ASPECT_FACING] = {"the facing of "},
        [ASPECT_ORDER] = {"the order of "},
        [ASPECT_FORMATION] = {"the formation of "},
        [ASPECT_CLASS] = {"the class of "},
        [ASPECT_PARENT] = {"the parent of "},
        [ASPECT_HIDDEN] = {"whether ", " was hidden"},
        [ASPECT_FIXED] = {"whether ", " is fixed"},
        [ASPECT_BEHIND] = {"whether ", " is behind the lines"},
        [ASPECT_COMMAND] = {"the brigade or higher command of "},
        [ASPECT_NATION] = {"the nation of "},
        [ASPECT_RANK] = {"the rank of "},
        [ASPECT_KIND] = {"the kind of "},
        [ASPECT_WEAPON] = {"the weapon of "},
        [ASPECT_CALIBRE] = {"the calibre of "},
        [ASPECT_QUALITY] = {"the quality of "},
        [ASPECT_FULL] = {"the full strength of "},
        [ASPECT_FATIGUE] = {"the fatigue of "},
        [ASPECT_EXTENDED] = {"whether ", " is in extended line"},
        [ASPECT_TAGS] = {"the tags of "},
        [ASPECT_LOST] = {"the exact losses of "},
        [ASPECT_WAY] = {"the way (path) that ", " took"},
        [ASPECT_TERRAIN] = {"the terrain of "},
        [ASPECT_ELEVATION] = {"the elevation of "},
        [ASPECT_ROAD] = {"the road in "},
        [ASPECT_HEXSIDE] = {"the hexsides of "},
        [ASPECT_BRIDGE] = {"the bridge at "},
        [ASPECT_AREA] = {"the areas that hold "},
        [ASPECT_LINE] = {"whether a line along the edge of ", " passes through it"},
        [ASPECT_BURNING] = {"the fire in "},
        [ASPECT_LOSSES] = {"the exact losses of the side "},
        [ASPECT_FIELDED] = {"the whole strength of the side "},
        [ASPECT_EDGE] = {"the home edge of the side "},
        [ASPECT_TIME] = {"the time of day"},
        [ASPECT_NIGHT] = {"the hours of night"},
        [ASPECT_CAMPAIGN] = {"whether the game is a campaign"},
        [ASPECT_EVENT] = {"the details of this event"},
        [ASPECT_HISTORY] = {"some earlier events"},
        [ASPECT_FINAL_TURN] = {"the number of the last turn"},
        [ASPECT_FOG] = {"what stands out of sight"},
    };
    uint32_t aspect = what >> DOUBT_SUBJECT_BITS;
    uint32_t subject = what & ((UINT32_C(1) << DOUBT_SUBJECT_BITS) - 1);
    buffer_add(out, phrases[aspect][0]);
    if (aspect <= ASPECT_EDGE)
        (aspect <= ASPECT_WAY ? print_unit : aspect <= ASPECT_BURNING ? print_hex : print_side)(world, subject, out);
    buffer_add(out, phrases[aspect][1] ? phrases[aspect][1] : "");
}

static bool is_judged(const void *world, uint32_t unit)
{
    const struct battle *battle = world;
    return !battle->is_excerpt || battle->roster.units[unit].is_judged;
}

/* In the order of enum hex_type. */
static const struct game_type types[] = {
    {"unit", NULL, "units", print_unit, "hex"},
    {"hex", NULL, "hexes", print_hex},
    {"side", NULL, "sides", print_side},
    {"bridge", NULL, "bridges", print_bridge},
    {"step", NULL, "steps", print_step},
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
    [TRIGGER_MOVE] = "After a move.",
    [TRIGGER_CHARGE] = "After the move of a charge; its attack is a melee or overrun of its own.",
    [TRIGGER_RETREAT] = "After the game program has driven units back.",
    [TRIGGER_ADVANCE] = "After the game program has advanced units into a hex that they attacked.",
    [TRIGGER_FACE] = "After units have turned where they stand.",
    [TRIGGER_DETACH] = "After a skirmisher has been detached.",
    [TRIGGER_SPLIT] = "After a unit has been split.",
    [TRIGGER_REJOIN] = "After a unit has rejoined its parent.",
    [TRIGGER_FIRE] = "At the player's fire on a hex that holds an enemy.",
    [TRIGGER_MELEE] = "At a melee against a hex that holds an enemy, before its outcome.",
    [TRIGGER_OVERRUN] = "At an overrun of a hex that holds an enemy, before its outcome.",
    [TRIGGER_LOSS] = "After a unit has lost men or guns.",
    [TRIGGER_CAPTURE] = "After a wagon has changed side.",
    [TRIGGER_ELIMINATE] = "After units have been eliminated.",
    [TRIGGER_EXIT] = "After units have left the map.",
    [TRIGGER_AUTO_FIRE] = "At fire that is marked auto.",
    [TRIGGER_EVENT] = "Before any event on units is applied, even an impossible one.",
    [TRIGGER_CHANGE] = ("After any event on units but an attack, after unit and place during play, and once for all "
                        "units when the set-up ends."),
    [TRIGGER_MISMATCH] = "For each difference between the start of a log and the end of the one before.",
    [TRIGGER_TURN] = "When a turn begins.",
    [TRIGGER_NIGHTFALL] = "Just before turn, in the first turn of a night.",
    [TRIGGER_DAYBREAK] = "Just before turn, in the first turn after a night.",
    [TRIGGER_PHASE] = "When a phase begins.",
    [TRIGGER_POSITION] = "When a movement or turn phase ends.",
    [TRIGGER_PHASE_END] = "When any phase ends, after position.",
    [TRIGGER_MOVES_END] = ("Before an attack, and before the end of a phase, if units have moved since the last such "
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
    .print_doubt = print_doubt,
    .describe = describe_finding,
    .is_judged = is_judged,
    .can_be_screened = true,
};
