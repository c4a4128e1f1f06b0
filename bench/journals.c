#include "journals.h"

#include "support/simulation/dice.h"

/* Each battery shoots at a battalion that marches to and fro before it. */
void journal_write_flank(FILE *out, struct journal_plan plan)
{
    enum { TURNS = 24, FILES = 50, WIDTH = 8, DEPTH = 24, BASES = 8 };
    struct dice dice = {0};
    (void)fprintf(out, "hexlog 1\ngame flank\ntitle \"A made-up battle\"\ntable %d %d\nside French\nside Allied\n",
                  FILES * WIDTH, (plan.pairs / FILES + 1) * DEPTH);
    for (int i = 0; i < plan.pairs; i++) {
        int x = i % FILES * WIDTH + WIDTH / 2;
        int y = i / FILES * DEPTH;
        (void)fprintf(out, "unit f%d French artillery at=%d,%d facing=180 width=1 depth=1\n", i, x, y + 2);
        (void)fprintf(out, "unit a%d Allied infantry at=%d,%d facing=0 width=3 depth=1 formation=line bases=%d\n", i, x,
                      y + 12, BASES);
    }
    for (int turn = 1; turn <= TURNS; turn++) {
        (void)fprintf(out, "turn %d\nphase Allied movement\n", turn);
        for (int i = 0; i < plan.acting_pairs; i++)
            (void)fprintf(out, "move a%d %d,%d\n", i, i % FILES * WIDTH + WIDTH / 2,
                          i / FILES * DEPTH + roll(&dice, 0, 3) + (turn % 2 ? 8 : 12));
        (void)fputs("phase French fire\n", out);
        for (int i = 0; i < plan.acting_pairs; i++) {
            (void)fprintf(out, "fire f%d a%d\n", i, i);
            if ((turn + i) % 8 == 0)
                (void)fprintf(out, "set a%d bases=%d\n", i, BASES - 1 - (turn - 1) / 8);
        }
    }
}

/* Every third sector is attacked, so the machine gun that stands in it has one target. */
void journal_write_trench(FILE *out, struct journal_plan plan)
{
    enum { PERIODS = 30, LANES = 33 };
    struct dice dice = {0};
    int lanes = plan.acting_pairs < LANES ? plan.acting_pairs : LANES;
    (void)fprintf(out,
                  "hexlog 1\ngame trench\ntitle \"A made-up assault\"\nside Entente\nside Central\nfront %d Central\n",
                  3 * lanes);
    for (int i = 0; i < plan.pairs; i++)
        (void)fprintf(out, "unit a%d Entente infantry\nunit d%d Central %s sector=%d line=first strength=2\n", i, i,
                      i < lanes ? "machine_gun" : "infantry", i < lanes ? 3 * i + 2 : i % (3 * lanes) + 1);
    for (int period = 1; period <= PERIODS; period++) {
        (void)fprintf(out, "period %d\n", period);
        for (int i = 0; i < plan.acting_pairs; i++)
            (void)fprintf(out, "attack a%d %d cm=%d\n", i, 3 * (i % lanes) + 2, 200 - 5 * period + roll(&dice, 0, 4));
        (void)fputs(period == 1 ? "solo\n" : "", out);
        for (int i = 0; i < lanes; i++)
            (void)fprintf(out, "fire d%d %d\nhit a%d\n", i, 3 * i + 2, i);
    }
    for (int i = 0; i < lanes; i++)
        (void)fprintf(out, "eliminate a%d\n", i);
    (void)fputs("end\n", out);
}

/* Each squad shoots at a platoon that advances on it. Six shots cost one man. */
void journal_write_delaguerre(FILE *out, struct journal_plan plan)
{
    enum { ROUNDS = 20 };
    (void)fputs("hexlog 1\ngame delaguerre\ntitle \"A made-up skirmish\"\nside French\nside Austrian\n"
                "objective mill\nobjective farm near=Austrian\n",
                out);
    for (int i = 0; i < plan.pairs; i++)
        (void)fprintf(out,
                      "unit f%d French platoon men=20 umpire=\"Umpire f%d\"\n"
                      "unit a%d Austrian squad men=10 umpire=\"Umpire a%d\"\n",
                      i, i, i, i);
    for (int round = 0; round < ROUNDS; round++) {
        int hour = 10 + round / 6;
        int minute = round % 6 * 10;
        for (int i = 0; i < plan.acting_pairs; i++) {
            (void)fprintf(out, "order %d:%02d f%d advance place=%s contact=attack\n", hour, minute, i,
                          round % 2 ? "mill" : "farm");
            if (round == 0)
                (void)fprintf(out, "order %d:%02d a%d attack target=f%d\n", hour, minute, i, i);
        }
        for (int i = 0; i < plan.acting_pairs; i++) {
            (void)fprintf(out, "shots %d:%02d a%d f%d 1\n", hour, minute + 5, i, i);
            if (round % 6 == 5)
                (void)fprintf(out, "loss %d:%02d f%d 1 drawn=%d\n", hour, minute + 5, i, 1 + round / 6);
        }
    }
}

enum { TOWN_ROWS = 5, TOWN_COLUMNS = 10, TOWNS = TOWN_ROWS * TOWN_COLUMNS, ROAD_KM = 30 };

/* A net of roads between two operating bases. */
static void write_roads(FILE *out)
{
    for (int i = 0; i < TOWNS; i++)
        (void)fprintf(out, "town t%d at=%d,%d\n", i, (1 + i % TOWN_COLUMNS) * ROAD_KM, i / TOWN_COLUMNS * ROAD_KM);
    (void)fprintf(out, "town Warsaw at=0,0\ntown Moscow at=%d,%d\nroad Warsaw t0 %d\nroad t%d Moscow %d\n",
                  (TOWN_COLUMNS + 1) * ROAD_KM, (TOWN_ROWS - 1) * ROAD_KM, ROAD_KM, TOWNS - 1, ROAD_KM);
    for (int i = 0; i < TOWNS; i++) {
        if (i % TOWN_COLUMNS > 0)
            (void)fprintf(out, "road t%d t%d %d\n", i - 1, i, ROAD_KM);
        if (i >= TOWN_COLUMNS)
            (void)fprintf(out, "road t%d t%d %d\n", i - TOWN_COLUMNS, i, ROAD_KM);
    }
}

/* Each day some pairs march to another town, and one of them fights there. */
void journal_write_campaign(FILE *out, struct journal_plan plan)
{
    enum { DAYS = 168, DAYS_OF_MONTH = 28, SHARE = 10, CORPS = 10 };
    struct dice dice = {0};
    (void)fputs("hexlog 1\ngame campaign1812\ntitle \"A made-up campaign\"\nside French\nside Russian\n", out);
    write_roads(out);
    for (int i = 0; i < CORPS; i++)
        (void)fprintf(out, "corps F%d French\ncorps R%d Russian\n", i, i);
    for (int i = 0; i < plan.pairs; i++) {
        const char *kind = i % SHARE == SHARE - 1 ? "train" : "infantry men=8000";
        (void)fprintf(out, "unit f%d French %s at=t%d corps=F%d rations=3\nunit r%d Russian %s at=t%d corps=R%d\n", i,
                      kind, i % TOWNS, i / SHARE % CORPS, i, kind, TOWNS - 1 - i % TOWNS, i / SHARE % CORPS);
    }
    for (int day = 0; day < DAYS; day++) {
        (void)fprintf(out, "day 1812-%02d-%02d\n", 6 + day / DAYS_OF_MONTH, 1 + day % DAYS_OF_MONTH);
        for (int i = day % SHARE; i < plan.acting_pairs; i += SHARE) {
            int town = roll(&dice, 1, TOWNS - 2);
            (void)fprintf(out, "move f%d t%d\nmove r%d t%d\n", i, town, i, town);
            if (i >= SHARE - 1)
                continue;
            (void)fprintf(out, "battle b%d f%d against=r%d\nresult b%d French won\n", day, i, i, day);
            (void)fprintf(out, "losses f%d b%d men=%d\n", i, day, 3 * roll(&dice, 10, 40));
            (void)fprintf(out, "losses r%d b%d men=%d\n", i, day, 3 * roll(&dice, 10, 40));
        }
    }
}
