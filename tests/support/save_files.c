#include "support/save_files.h"

static const char parameters[] = "5\nAutumn\n0\n5 0 19 0 1 4\n15 60\n";

static const char heath_armies[] = "2\n"
                                   "French B Vanguard\nBegin\n"
                                   "L 3 3 0 Colonel Marot\n"
                                   "U 600 4 I M 0 0 Ligne\n"
                                   "U 280 5 L S 0 0 Hussards\n"
                                   "U 6 4 B A 0 0 Battery\n"
                                   "S 300 0 Caissons\n"
                                   "End\n"
                                   "Prussian B Rearguard\nBegin\n"
                                   "U 640 4 V M 0 0 Jaegers\n"
                                   "U 350 4 D S 0 0 Dragoons\n"
                                   "End\n"
                                   "Prussian D Reserve\nBegin\nB Ghost Brigade\nBegin\n"
                                   "U 700 4 I M 0 0 Ghost Musketeers\n"
                                   "U 400 4 H S 0 0 Ghost Cuirassiers\n"
                                   "U 8 4 A A 0 0 Ghost Battery\n"
                                   "L 3 3 0 General Ghost\n"
                                   "End\nEnd\n";

/* A level map with no hexsides. */
static void write_map(struct fixture *fixture, const char *path, int width, int height, char (*terrain)(int, int))
{
    struct buffer map = {0};
    buffer_format(&map, "2\n%d %d\n0 10 0 0 1\n", width, height);
    for (int row = 0; row < 2 * height; row++) {
        for (int column = 0; column < width; column++)
            buffer_format(&map, "%c", row < height ? terrain(column, row) : '0');
        buffer_add_char(&map, '\n');
    }
    buffer_add(&map, "0\n0\n0\n0\n0\n0\n0\n0\n0\n0\n0\n0\n");
    write_file(path, finish_text(fixture, &map));
}

static const char *position_of(struct fixture *fixture, const char *name, const char *clock, const char *counters)
{
    return format_text(fixture,
                       "11\nThe %s\n1813 9 14 %s 40\n1 1 1 1\n1 1 1 1\n-10 10 20 30\n%s.map\n%s.oob\n%s.pdt\n"
                       "0 0 0 0 0 0 0 0\n90 90\n0 0 0 0 0 0 0 0\n1 1 1 1\n%s0\n",
                       name, clock, name, name, name, counters);
}

static char heath_terrain(int column, int row)
{
    if (column == 16)
        return 'f';
    if (column == 8 && row == 5)
        return 'o';
    if (column == 4 && row == 8)
        return 'c';
    if ((column == 8 && row == 4) || ((column == 8 || column == 9) && row == 6))
        return 'w';
    return ' ';
}

void write_heath(struct fixture *fixture)
{
    write_map(fixture, "Heath.map", 24, 10, heath_terrain);
    write_file("Heath.oob", heath_armies);
    write_file("Heath.pdt", parameters);
}

const char *heath_position(struct fixture *fixture, const char *clock, const char *counters)
{
    return position_of(fixture, "Heath", clock, counters);
}

const char *as_mailed(struct fixture *fixture, const char *position)
{
    return format_text(fixture, "PEM Header\n0\n%sPEM Middle\n", position);
}

const char *write_position(struct fixture *fixture, const char *path, const char *clock, const char *counters)
{
    return write_file(path, heath_position(fixture, clock, counters));
}

enum { BRIGADES = 9, FIELD_ROWS = 20 };

/* Cover is strewn over the battlefield. Further south it stands in lone hexes, far enough apart for stages. */
static char plain_terrain(int column, int row)
{
    static const char strewn[] = "ff  o   v    c     w    b    ";
    static const char lone[] = "oocfv";
    if (row < FIELD_ROWS && column > 8)
        return strewn[(column * 7 + row * row) % (int)(sizeof strewn - 1)];
    if (row == 30 && column % 12 == 2)
        return lone[column / 12];
    return ' ';
}

static void add_brigade(struct buffer *armies, struct buffer *counters, int side, int number)
{
    static const struct {
        const char *entry;
        int strength;
    } members[] = {{"L 3 3 0 Colonel", 2},
                   {"U 620 4 I M 0 0 First Foot", 620},
                   {"U 540 4 I M 0 0 Second Foot", 540},
                   {"U 480 4 I M 0 0 Third Foot", 480},
                   {"U 560 4 V M 0 0 Light Foot", 560},
                   {"U 320 4 L S 0 0 Horse", 320},
                   {"U 6 4 B A 0 0 Guns", 6},
                   {"S 300 0 Train", 300}};
    int path = side * BRIGADES + number + 1;
    int column = side == 0 ? 4 : 22;
    bool is_late = number == BRIGADES - 1;
    buffer_format(armies, "%s B Brigade %d\nBegin\n", side == 0 ? "French" : "Austrian", path);
    if (is_late)
        buffer_format(counters, "2 1813 9 14 17 30 100 0 %d 9 %zu\n", side == 0 ? 0 : 27, COUNT_OF(members));
    for (int i = 0; i < (int)COUNT_OF(members); i++) {
        buffer_format(armies, "%s\n", members[i].entry);
        buffer_format(counters, "%s %d.%d %d 1 %d 0 0 %d", is_late ? " " : "1", path, i + 1, side == 0 ? 2 : 16,
                      members[i].strength, number == BRIGADES - 2 ? 262656 : 262144);
        if (!is_late)
            buffer_format(counters, " %d %d", column + i % 3, 2 * number + i % 2);
        buffer_add_char(counters, '\n');
    }
    buffer_add(armies, "End\n");
}

void write_plain(struct fixture *fixture)
{
    struct buffer armies = {0};
    struct buffer counters = {0};
    buffer_add(&armies, "2\n");
    for (int i = 0; i < 2 * BRIGADES; i++)
        add_brigade(&armies, &counters, i / BRIGADES, i % BRIGADES);
    write_file("Plain.oob", finish_text(fixture, &armies));
    write_file("Plain.scn", position_of(fixture, "Plain", "17 0 0 0 1", finish_text(fixture, &counters)));
    write_map(fixture, "Plain.map", 60, 60, plain_terrain);
    write_file("Plain.pdt", parameters);
}
