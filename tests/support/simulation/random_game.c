#include "support/simulation/random_game.h"

#include "games/hex/board/geometry.h"
#include "support/simulation/dice.h"

#include <string.h>

enum { MARGIN = 4, FIELD_SIDE = 8, UNITS_AT_START = 26, MOST_UNITS = 48, LAST_OTHER_ID = 999, TURNS = 4 };

enum { ARM_INFANTRY, ARM_SKIRMISHER, ARM_CAVALRY, ARM_ARTILLERY, ARM_OFFICER, ARM_WAGON };
enum { PHASE_MOVEMENT, PHASE_DEFENSIVE, PHASE_OFFENSIVE, PHASE_CHARGE, PHASE_MELEE };

static const char *const side_names[] = {"Blue", "Red"};
static const char *const arm_words[] = {"infantry", "skirmisher", "cavalry", "artillery", "officer", "wagon"};
static const char *const phase_words[] = {"movement", "defensive", "offensive", "charge", "melee", "turn"};
static const char *const order_words[] = {"good", "disordered", "routed"};
static const char *const class_words[] = {"line", "militia", "light", "guard", "pioneer"};

struct piece {
    struct hex hex;
    int side;
    int arm;
    int men;
    bool is_gone;
    bool holds_ground;
};

struct author {
    struct dice dice;
    struct dice blur_dice; /* apart, so that blurring leaves the game as it is */
    struct telling telling;
    struct buffer log;
    struct piece pieces[MOST_UNITS];
    int count;
    struct hex pond;
};

static void add_id(struct author *author, const char *before, int unit)
{
    if (author->telling.has_other_ids)
        buffer_format(&author->log, "%sÉ.%d", before, LAST_OTHER_ID - unit);
    else
        buffer_format(&author->log, "%su%d", before, unit);
}

int random_game_unit(const char *id)
{
    int number = 0;
    assert_true(text_to_int(id + strcspn(id, "0123456789"), 0, LAST_OTHER_ID, &number));
    return *id == 'u' ? number : LAST_OTHER_ID - number;
}

static void add_hex(struct author *author, const char *before, struct hex hex)
{
    struct offset offset = grid_offset((struct grid){0}, hex);
    buffer_format(&author->log, "%s%d,%d", before, offset.column + author->telling.column_shift, offset.row);
}

static bool blurs(struct author *author, enum blur blur)
{
    return author->telling.blur == blur && one_in(&author->blur_dice, 2);
}

static void add_men(struct author *author, int men)
{
    if (!blurs(author, BLUR_WIDEN_MEN)) {
        if (!blurs(author, BLUR_OMIT_MEN))
            buffer_format(&author->log, " men=%s%d", blurs(author, BLUR_ESTIMATE) ? "~" : "", men);
    } else if (men < 100) {
        buffer_add(&author->log, " men=??");
    } else {
        buffer_format(&author->log, " men=%d??", men / 100);
    }
}

/* For a new unit only: left out of a move, the facing is not unknown but stays as it was. */
static void add_facing(struct author *author, bool may_omit)
{
    static const char *const corners[] = {"ne", "e", "se", "sw", "w", "nw"};
    const char *corner = corners[roll(&author->dice, 0, HEX_SIDES - 1)];
    if (!may_omit || !blurs(author, BLUR_OMIT_FACING))
        buffer_format(&author->log, " facing=%s%s", blurs(author, BLUR_ESTIMATE) ? "~" : "", corner);
}

static void end_line(struct author *author)
{
    static const char *const remarks[] = {"  # <sic> & \"so\" -- he wrote\n", "\n# Überfall, 5,4 #2\n", "\n\n"};
    int remark = roll(&author->dice, 0, 30);
    buffer_add(&author->log, remark < (int)COUNT_OF(remarks) ? remarks[remark] : "\n");
}

static struct hex random_hex(struct author *author)
{
    int column = MARGIN + roll(&author->dice, 0, FIELD_SIDE - 1);
    int row = MARGIN + roll(&author->dice, 0, FIELD_SIDE - 1);
    return grid_hex((struct grid){0}, (struct offset){column, row});
}

static bool may_enter(const struct author *author, int side, struct hex hex)
{
    struct offset offset = grid_offset((struct grid){0}, hex);
    for (int i = 0; i < author->count; i++) {
        const struct piece *piece = &author->pieces[i];
        if (!piece->is_gone && piece->side != side && hex_distance(piece->hex, hex) == 0)
            return false;
    }
    return hex_distance(hex, author->pond) > 0 && offset.column >= MARGIN && offset.column < MARGIN + FIELD_SIDE &&
           offset.row >= MARGIN && offset.row < MARGIN + FIELD_SIDE;
}

static void add_ground(struct author *author)
{
    static const char *const kinds[] = {"forest", "orchard", "village", "chateau", "building", "marsh"};
    buffer_format(&author->log, "map %d %d\n", FIELD_SIDE + 2 * MARGIN + RANDOM_GAME_MOST_SHIFT,
                  FIELD_SIDE + 2 * MARGIN);
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        buffer_format(&author->log, "terrain %s", kinds[i]);
        for (int left = roll(&author->dice, 1, 4); left > 0; left--)
            add_hex(author, " ", random_hex(author));
        end_line(author);
    }
    author->pond = random_hex(author);
    add_hex(author, "terrain water ", author->pond);
    add_hex(author, "\nelevation 1 ", random_hex(author));
    add_hex(author, "\nroad ", random_hex(author));
    end_line(author);
}

static void add_unit(struct author *author, int side, struct hex hex, bool holds_ground)
{
    static const int arms[] = {ARM_INFANTRY, ARM_INFANTRY, ARM_INFANTRY,  ARM_SKIRMISHER, ARM_SKIRMISHER,
                               ARM_CAVALRY,  ARM_CAVALRY,  ARM_ARTILLERY, ARM_OFFICER,    ARM_WAGON};
    struct dice *dice = &author->dice;
    struct piece piece = {hex, side, arms[roll(dice, 0, COUNT_OF(arms) - 1)], .holds_ground = holds_ground};
    add_id(author, "unit ", author->count);
    buffer_format(&author->log, " %s %s", side_names[piece.side], arm_words[piece.arm]);
    add_hex(author, " at=", piece.hex);
    if (piece.arm == ARM_INFANTRY || piece.arm == ARM_SKIRMISHER || piece.arm == ARM_CAVALRY) {
        piece.men = roll(dice, 25, piece.arm == ARM_SKIRMISHER || one_in(dice, 3) ? 150 : 700);
        add_men(author, piece.men);
    }
    add_facing(author, true);
    if (piece.arm == ARM_INFANTRY)
        buffer_format(&author->log, " class=%s", class_words[roll(dice, 0, 4)]);
    if (piece.men > 0 && one_in(dice, 3))
        buffer_format(&author->log, " order=%s", one_in(dice, 4) ? "routed" : "disordered");
    buffer_add(&author->log, one_in(dice, 20) ? " hidden" : "");
    buffer_add(&author->log, one_in(dice, 20) ? " fixed" : "");
    end_line(author);
    author->pieces[author->count++] = piece;
}

static void add_armies(struct author *author)
{
    /* Chance alone hardly ever cuts off a retreat, so one Red unit starts in a ring of Blue ones. */
    struct hex pocket = random_hex(author);
    if (may_enter(author, 1, pocket))
        add_unit(author, 1, pocket, true);
    for (int side = 0; side < HEX_SIDES; side++) {
        if (may_enter(author, 0, hex_neighbour(pocket, side)))
            add_unit(author, 0, hex_neighbour(pocket, side), true);
    }
    while (author->count < UNITS_AT_START) {
        struct hex hex = random_hex(author);
        if (may_enter(author, author->count % 2, hex))
            add_unit(author, author->count % 2, hex, false);
    }
}

static void add_move(struct author *author, const char *verb, int unit, int most_steps)
{
    struct piece *piece = &author->pieces[unit];
    bool has_begun = false;
    for (int left = roll(&author->dice, 1, most_steps); left > 0; left--) {
        struct hex next = hex_neighbour(piece->hex, roll(&author->dice, 0, HEX_SIDES - 1));
        if (!may_enter(author, piece->side, next))
            continue;
        if (!has_begun)
            add_id(author, verb, unit);
        has_begun = true;
        piece->hex = next;
        add_hex(author, " ", next);
    }
    if (!has_begun)
        return;
    if (one_in(&author->dice, 3))
        add_facing(author, false);
    end_line(author);
}

static void add_detachment(struct author *author, int unit)
{
    struct piece *parent = &author->pieces[unit];
    int men = parent->men <= 100 ? parent->men : roll(&author->dice, 25, 100);
    add_id(author, "detach ", unit);
    add_id(author, " ", author->count);
    add_men(author, men);
    end_line(author);
    author->pieces[author->count++] = (struct piece){parent->hex, parent->side, ARM_SKIRMISHER, men};
    parent->men -= men;
    parent->is_gone = parent->men == 0;
}

/* -1 if there is none. */
static int enemy_beside(const struct author *author, const struct piece *piece)
{
    for (int i = 0; i < author->count; i++) {
        const struct piece *other = &author->pieces[i];
        if (!other->is_gone && other->side != piece->side && hex_distance(other->hex, piece->hex) == 1)
            return i;
    }
    return -1;
}

static void add_aftermath(struct author *author, int attacker, int defender)
{
    struct piece *piece = &author->pieces[defender];
    int fate = roll(&author->dice, 1, 8);
    if (fate == 1) {
        add_move(author, "retreat ", defender, 1);
    } else if (fate == 2) {
        add_id(author, "eliminate ", defender);
        end_line(author);
        piece->is_gone = true;
    } else if (fate <= 4 && piece->men > 20) {
        add_id(author, "loss ", defender);
        buffer_add(&author->log, " 20\n");
        piece->men -= 20;
    } else if (fate <= 7 && piece->men > 0) {
        add_id(author, "set ", defender);
        buffer_format(&author->log, " order=%s\n", order_words[roll(&author->dice, 0, 2)]);
    } else if (piece->arm == ARM_WAGON) {
        add_id(author, "capture ", defender);
        add_id(author, " by=", attacker);
        buffer_add(&author->log, " behind=yes\n");
        piece->side = !piece->side;
    }
}

static void add_attack(struct author *author, const char *verb, int unit)
{
    int enemy = enemy_beside(author, &author->pieces[unit]);
    if (enemy < 0)
        return;
    add_id(author, verb, unit);
    add_hex(author, " ", author->pieces[enemy].hex);
    end_line(author);
    add_aftermath(author, unit, enemy);
}

static void add_order(struct author *author, int phase, int unit)
{
    const struct piece *piece = &author->pieces[unit];
    if (piece->holds_ground && (phase == PHASE_MOVEMENT || phase == PHASE_CHARGE))
        return;
    if (phase == PHASE_MOVEMENT && piece->arm == ARM_INFANTRY && author->count < MOST_UNITS && one_in(&author->dice, 4))
        add_detachment(author, unit);
    else if (phase == PHASE_MOVEMENT)
        add_move(author, "move ", unit, 4);
    else if (phase == PHASE_CHARGE && piece->arm == ARM_CAVALRY)
        add_move(author, "charge ", unit, 3);
    else if (phase != PHASE_CHARGE && piece->men > 0)
        add_attack(author, phase == PHASE_MELEE ? "melee " : "fire ", unit);
}

static void add_half_turn(struct author *author, int side)
{
    for (int phase = PHASE_MOVEMENT; phase <= PHASE_MELEE; phase++) {
        int acting = phase == PHASE_DEFENSIVE ? !side : side;
        buffer_format(&author->log, "phase %s %s\n", side_names[acting], phase_words[phase]);
        for (int unit = 0; unit < author->count; unit++) {
            if (!author->pieces[unit].is_gone && author->pieces[unit].side == acting && one_in(&author->dice, 2))
                add_order(author, phase, unit);
        }
    }
}

const char *random_game(struct fixture *fixture, int seed, struct telling telling)
{
    struct author author = {{(uint64_t)seed}, {~(uint64_t)seed}, telling};
    buffer_format(&author.log, "hexlog 1\nruleset \"%s\"\n", seed % 4 == 0 ? "advanced" : "historical");
    add_ground(&author);
    buffer_add(&author.log, "side Blue edge=west\nside Red edge=east\nnight 20:00 05:00\n");
    add_armies(&author);
    for (int turn = 1; turn <= TURNS; turn++) {
        /* The last turn is the first of the night. */
        buffer_format(&author.log, "turn %d %d:00\n", turn, 20 - TURNS + turn);
        add_half_turn(&author, 0);
        add_half_turn(&author, 1);
    }
    return finish_text(fixture, &author.log);
}
