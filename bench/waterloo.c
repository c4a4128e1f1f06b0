/* Each side has a unit in every column. At the front some close up, attack and drive the enemy back; in the rear others march to
 * and fro. */
#include "waterloo.h"

enum { COLUMNS = 27, ROWS = 22, TURNS = 10, SIDES = 2, FIGHTER_EVERY = 9, MARCHER_EVERY = 3, MARCH = 4 };

static const struct army {
    const char *side;
    char letter;
    int front_row, rear_row;
    int forward; /* in rows */
} armies[SIDES] = {{"French", 'f', 12, ROWS, -1}, {"Allied", 'a', 10, 1, 1}};

static bool fights(int column)
{
    return column % FIGHTER_EVERY == 5;
}

static bool marches(int column)
{
    return column % MARCHER_EVERY == 1;
}

static void write_setup(FILE *file)
{
    (void)fprintf(file, "hexlog 1\ngame napoleon-at-waterloo\nmap %d %d names=0101\nside French\nside Allied\n",
                  COLUMNS, ROWS);
    for (int column = MARCHER_EVERY; column <= COLUMNS; column += MARCHER_EVERY)
        (void)fprintf(file, "terrain woods %02d03 %02d08 %02d14 %02d20\nterrain town %02d11\n", column, column, column,
                      column, column);
    for (const struct army *army = armies; army < armies + SIDES; army++) {
        for (int column = 1; column <= COLUMNS; column++)
            (void)fprintf(file, "unit %c%d %s infantry at=%02d%02d strength=4 movement=%d\n", army->letter, column,
                          army->side, column, fights(column) ? army->front_row : army->rear_row, MARCH);
    }
}

/* The Allies begin their part of a turn one row back, since they have just been beaten. */
static void write_side(FILE *file, int turn, int side)
{
    const struct army *own = &armies[side];
    const struct army *enemy = &armies[!side];
    int attack_row = own->front_row + (side == 0 ? own->forward : 0);
    (void)fprintf(file, "phase %s movement\n", own->side);
    for (int column = 1; column <= COLUMNS; column++) {
        if (fights(column) || marches(column))
            (void)fprintf(file, "move %c%d %02d%02d\n", own->letter, column, column,
                          fights(column) ? attack_row : own->rear_row + turn % 2 * MARCH * own->forward);
    }
    (void)fprintf(file, "phase %s combat\n", own->side);
    for (int column = 1; column <= COLUMNS; column++) {
        if (fights(column))
            (void)fprintf(file, "attack %c%d %c%d die=1 result=Dr\nretreat %c%d %02d%02d\n", own->letter, column,
                          enemy->letter, column, enemy->letter, column, column, attack_row + 2 * own->forward);
    }
}

bool waterloo_write(FILE *file)
{
    write_setup(file);
    for (int turn = 1; turn <= TURNS; turn++) {
        (void)fprintf(file, "turn %d\n", turn);
        for (int side = 0; side < SIDES; side++)
            write_side(file, turn, side);
    }
    return fputs("outcome draw\n", file) >= 0 && !ferror(file);
}
