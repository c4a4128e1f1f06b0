#include "support/simulation/random_rules.h"

#include "support/simulation/dice.h"

enum { MOST_WORDINGS = 48, LINES = 300, DEEPEST = 4 };

/* In a wording, "$" and a symbol stand for one of that symbol's wordings, "$#" for a number that has not been used,
 * and "$." for the last of those. */
struct production {
    char symbol;
    int simple_count; /* these come first, and end the nesting; 0 if it ends by itself */
    const char *wordings[MOST_WORDINGS];
};

/* clang-format off */
static const struct production game_productions[] = {
    {'G', 0, {"hexlog 1\nmap 7 7\nside Blue edge=west\nside Red edge=east\nnight 20:00 05:00\ncampaign $A\n$T\n$T\n$T\n$T\n"
              "unit u0 Blue infantry at=$H men=$M facing=$F formation=line\n"
              "unit u1 Red infantry at=$H men=$M facing=$F formation=column class=light\n"
              "unit u2 Blue cavalry at=$H men=$M facing=$F fixed\nunit u3 Red cavalry at=$H men=$M facing=$F hidden\n"
              "unit u4 Blue artillery at=$H guns=6 facing=$F\nunit u5 Red officer at=$H facing=$F\n"
              "unit u6 Red infantry at=$H men=$M facing=$F formation=square fixed brigade=First name=Sixth\n"
              "unit s0 Blue skirmisher at=$H men=60 facing=$F parent=u0\n"
              "unit s1 Red skirmisher at=$H men=90 facing=$F parent=u1\n"
              "unit w0 Blue wagon at=$H facing=$F\nturn 1 10:00\nphase Blue movement"}},
    {'L', 0, {"$E$~", "$E$~", "$E$~", "$E$~", "$E$~", "$E$~", "$E$~", "$O$~", "phase $S $P", "phase $S $P$~"}},
    {'E', 0, {"move $U $H", "move $U $H $H", "move $U $H\nmove $U $H facing=$F\nmove $U $H", "move $U+$U $H",
              "charge $U $H $H", "retreat $U $H", "advance $U $H", "face $U $F", "fire $U $H", "fire $U $H\nfire $U $H auto",
              "fire $U $H auto\nfire $U $H", "melee $U $H", "melee $U+$U $H result=won", "overrun $U $H", "loss $U 1",
              "loss $U 20\nloss $U 2", "set $U order=$R", "set $U order=$R", "set $U men=$M", "set $U behind=$A",
              "set u$B formation=column", "set u$B formation=line", "set $U fatigue=$X tags=fort",
              "set $U tags=none extended=$A", "hide $U", "reveal $U", "release $U"}},
    {'O', 0, {"detach u$B n$# men=30\nmove n$. $H", "split u$B n$# men=20\nmove n$. $H\nrejoin n$.",
              "detach u$B n$# men=30\nphase $S $P\nmove n$. $H\nphase $S $P\nrejoin n$.", "capture w0 by=$U behind=$A",
              "unit n$# $S infantry at=$H men=$M facing=$F formation=line\nmove n$. $H\neliminate n$.",
              "unit n$# $S cavalry at=$H men=$M facing=$F\nphase $S $P\nexit n$.", "place $U $H", "set s1 parent=u1", "set s1 parent=u6",
              "$T", "$T", "burning $H", "turn $# $C", "turn $# $C\nphase $S movement"}},
    {'T', 0, {"terrain forest $H $H $H", "terrain village $H $H", "terrain chateau $H", "terrain water $H",
              "terrain building $H $H", "elevation 2 $H $H", "road $H $H",
              "area fort $H value=$X", "hexside creek 3,$D 4,3", "bridge 3,$D 4,3"}},
    {'U', 0, {"u0", "u1", "u2", "u3", "u4", "u5", "u6", "s0", "s1", "w0"}},
    {'H', 0, {"$X,$X"}},
    {'X', 0, {"1", "2", "3", "3", "4", "5"}},
    {'D', 0, {"3", "4"}},
    {'B', 0, {"0", "1"}},
    {'M', 0, {"90", "250", "420", "700"}},
    {'F', 0, {"ne", "e", "se", "sw", "w", "nw"}},
    {'R', 0, {"good", "good", "disordered", "routed"}},
    {'A', 0, {"yes", "no"}},
    {'S', 0, {"Blue", "Red"}},
    {'P', 0, {"movement", "movement", "defensive", "offensive", "charge", "melee", "turn"}},
    {'C', 0, {"09:00", "15:00", "21:00", "02:00"}},
    {'~', 0, {""}},
    {0},
};

static const struct production doubtful_productions[] = {
    {'~', 0, {"", "", "", "", "", "", "", "", "", " estimated"}},
    {'M', 0, {"90", "250", "420", "700", "~300", "2??"}},
    {'R', 0, {"good", "good", "disordered", "routed", "~routed", "unknown"}},
    {0},
};

/* C is a condition, N a number, U a unit, H a hex and L a list of units. */
static const struct production condition_productions[] = {
    {'C', 8, {"$U.routed", "$U.moved", "$U.marked", "$U.hidden", "$U.arm is one of (infantry, cavalry)", "night",
              "phase is movement", "$U.side is acting_side",
              "(not $C)", "($C and $C)", "($C and $C and $C)", "($C or $C)", "(if $C then $C else $C)", "surely($C)",
              "at_start($C)", "estimate($C, 'a guess')", "($N is under $N)", "($N is at most $N)", "($N is $N)",
              "($N is none)", "($U is $U)", "($U is not $U)", "($H is $H)", "($U is in $L)", "($U.name is 'sixth')",
              "$H.in_cover", "in_view($H, $H)", "(any u$# in $L where u$..hex is $H)",
              "(any u$# in all_units where u$..enemy_of(unit) and $C)",
              "(no u$# in units_within(unit, 2) where u$..marked or $C)",
              "(all u$# in all_units where u$..cavalry satisfy $C)",
              "(any u$# in all_units where u$..parent is unit and u$..men is under unit.men)",
              "(any h$# in unit.front where any other in all_units where other.hex is h$. and not h$..road)"}},
    {'N', 6, {"1", "3", "250", "$U.men", "$U.tally", "turn",
              "distance($H, $H)", "($N + $N)", "($N - $N)", "($N * $N)", "($N / $N)", "floor($N / 2)", "$L.men", "$L.size",
              "(if $C then $N else $N)", "at_start($N)", "(min u$#.men + $N for u$. in $L)",
              "(max distance(u$#, unit) for u$. in $L)", "$U.times_this_turn(move)"}},
    {'U', 2, {"unit", "unit", "unit.parent", "first($L)", "(if $C then $U else $U)"}},
    {'H', 1, {"$U.hex", "at_start($H)", "first($H.neighbours)"}},
    {'L', 3, {"all_units", "unit.hex.units", "acting_side.units", "units_within($H, 2)", "[$U, $U]", "[$L, $U]",
              "(each u$# in all_units where u$..battalion or $C)", "(nearest u$# in all_units to unit where u$..routed)",
              "(if $C then $L else $L)", "at_start($L)"}},
    {0},
};
/* clang-format on */

struct author {
    const struct production *grammars[2]; /* the first that has a symbol counts */
    struct dice dice;
    struct buffer text;
    int numbers;
};

static const struct production *find_production(const struct author *author, char symbol)
{
    for (size_t i = 0; i < COUNT_OF(author->grammars); i++) {
        for (const struct production *production = author->grammars[i]; production->symbol; production++) {
            if (production->symbol == symbol)
                return production;
        }
    }
    FAIL("no wording for $%c", symbol);
}

static void expand(struct author *author, char symbol, int depth)
{
    const struct production *production = find_production(author, symbol);
    int count = 1;
    while (production->wordings[count] && !(depth >= DEEPEST && count == production->simple_count))
        count++;
    int number = 0;
    for (const char *next = production->wordings[roll(&author->dice, 0, count - 1)]; *next; next++) {
        if (*next != '$')
            buffer_add_char(&author->text, *next);
        else if (*++next == '#' || *next == '.')
            buffer_format(&author->text, "%d", *next == '#' ? number = ++author->numbers : number);
        else
            expand(author, *next, depth + 1);
    }
}

const char *senseless_game(struct fixture *fixture, int seed)
{
    struct author author = {{seed % 2 ? doubtful_productions : game_productions, game_productions}, {(uint64_t)seed}};
    for (int i = 0; i <= LINES; i++) {
        expand(&author, i == 0 ? 'G' : 'L', 0);
        buffer_add_char(&author.text, '\n');
    }
    return finish_text(fixture, &author.text);
}

const char *senseless_condition(struct fixture *fixture, int seed)
{
    struct author author = {{condition_productions, condition_productions}, {(uint64_t)seed}};
    expand(&author, 'C', 0);
    return finish_text(fixture, &author.text);
}
