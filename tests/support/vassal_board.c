#include "support/vassal_board.h"

#include <stdlib.h>
#include <string.h>

enum { COLUMN_WIDTH = 50, ROW_HEIGHT = 60, MOST_WORDS = 12, NAME_BASE = 100 };

static const char *const boxes[] = {"Reinforcements", "Eliminated", "Exited"};

struct point {
    int x, y;
};

struct line {
    const char *text;
    const char *words[MOST_WORDS]; /* "" beyond the last */
};

static bool next_line(struct fixture *fixture, char **cursor, struct line *line)
{
    if (!(line->text = text_cut_word(cursor, "\n")))
        return false;
    char *rest = arena_text(&fixture->arena, line->text);
    for (size_t i = 0; i < MOST_WORDS; i++) {
        const char *word = text_cut_word(&rest, " ");
        line->words[i] = word ? word : "";
    }
    return true;
}

static bool is(const struct line *line, const char *verb)
{
    return strcmp(line->words[0], verb) == 0;
}

static const char *key_of(const struct line *line, const char *key)
{
    for (size_t i = 0; i < MOST_WORDS; i++) {
        if (text_starts_with(line->words[i], key))
            return line->words[i] + strlen(key);
    }
    return "";
}

static int number_of(const char *text)
{
    int number = 0;
    assert_true(text_to_int(text, 0, INT32_MAX, &number));
    return number;
}

static void add_unit(struct board_module *module, const struct line *line)
{
    struct fixture *fixture = module->fixture;
    const char *strength = key_of(line, "strength=");
    const char *movement = key_of(line, "movement=");
    struct board_unit unit = {
        line->words[1], cut_before(fixture, strchr(line->text, '"') + 1, "\""),
        format_text(fixture, "%s_%.3s_%s-%s.png", line->words[2], line->words[3], strength, movement),
        .start = *key_of(line, "at=") ? key_of(line, "at=") : boxes[0]};
    unit.row = format_text(fixture, "%s,%s,%s,%s,%s,%s,%s\n", unit.name, unit.image, line->words[2], line->words[3],
                           strength, movement, key_of(line, "due="));
    assert_true(ARENA_APPEND(&fixture->arena, module->units, module->unit_count, unit));
}

static struct point middle_of(const struct board_module *module, int hex)
{
    int column = hex / NAME_BASE - 1 + module->first_column;
    return (struct point){20 + COLUMN_WIDTH * column,
                          10 + ROW_HEIGHT * (hex % NAME_BASE) + ROW_HEIGHT / 2 * (column % 2)};
}

static const char *place_of(const struct board_module *module, const char *place, char delimiter)
{
    if (!text_is_digit(*place))
        return format_text(module->fixture, "%s%c50%c50", place, delimiter, delimiter);
    struct point middle = middle_of(module, number_of(place));
    return format_text(module->fixture, "Map%c%d%c%d", delimiter, middle.x, delimiter, middle.y);
}

static const char *add_command_of(const struct board_module *module, const struct board_unit *unit, const char *id,
                                  const char *place)
{
    const char *name = strchr(unit->name, '/') ? replaced(module->fixture, unit->name, "/", "\\/") : unit->name;
    return format_text(module->fixture, "+/%s/piece;;;%s;%s/%s", id, unit->image, name, place);
}

static const char *build_file_of(const struct board_module *module)
{
    struct buffer out = {0};
    const char *const *sides = module->sides;
    buffer_format(
        &out,
        "<VASSAL.build.GameModule name='%s' version='1.0' description='Made up for hexlint'>\n"
        "<VASSAL.build.module.PlayerRoster><entry>%s</entry><entry>%s</entry></VASSAL.build.module.PlayerRoster>\n"
        "<VASSAL.build.module.DiceButton name='1d6' nDice='1' nSides='6'/>\n"
        "<VASSAL.build.module.turn.TurnTracker name='Turn'>\n"
        " <VASSAL.build.module.turn.CounterTurnLevel property='Turn' start='1'>\n"
        "  <VASSAL.build.module.turn.ListTurnLevel property='Phase' list='%s moves,%s attacks,%s moves,%s attacks'/>\n"
        " </VASSAL.build.module.turn.CounterTurnLevel>\n"
        "</VASSAL.build.module.turn.TurnTracker>\n"
        "<VASSAL.build.module.Map mapName='Map'><VASSAL.build.module.map.BoardPicker>\n"
        " <VASSAL.build.module.map.boardPicker.Board name='Field' image='field.svg' width='%d' height='%d'>\n"
        "  <VASSAL.build.module.map.boardPicker.board.HexGrid dx='%d' dy='%d' x0='20' y0='10'>\n"
        "   <VASSAL.build.module.map.boardPicker.board.mapgrid.HexGridNumbering first='H' sep='' hType='N' hOff='%d'\n"
        "    hLeading='1' vType='N' vOff='0' vLeading='1'/>\n"
        "  </VASSAL.build.module.map.boardPicker.board.HexGrid>\n"
        " </VASSAL.build.module.map.boardPicker.Board>\n"
        "</VASSAL.build.module.map.BoardPicker></VASSAL.build.module.Map>\n",
        module->title, sides[0], sides[1], sides[0], sides[0], sides[1], sides[1], COLUMN_WIDTH * (module->columns + 2),
        ROW_HEIGHT * (module->rows + 2), COLUMN_WIDTH, ROW_HEIGHT, 1 - module->first_column);
    for (size_t i = 0; i < COUNT_OF(boxes); i++)
        buffer_format(&out,
                      "<VASSAL.build.module.Map mapName='%s'><VASSAL.build.module.map.BoardPicker>\n"
                      " <VASSAL.build.module.map.boardPicker.Board name='Box' width='100' height='100'/>\n"
                      "</VASSAL.build.module.map.BoardPicker></VASSAL.build.module.Map>\n",
                      boxes[i]);
    buffer_add(&out, "<VASSAL.build.module.PieceWindow name='Units'>\n");
    for (size_t i = 0; i < module->unit_count; i++)
        buffer_format(&out, " <VASSAL.build.widget.PieceSlot>%s</VASSAL.build.widget.PieceSlot>\n",
                      add_command_of(module, &module->units[i], "null", "null;0;0"));
    buffer_add(&out, "</VASSAL.build.module.PieceWindow>\n</VASSAL.build.GameModule>\n");
    return finish_text(module->fixture, &out);
}

static void draw_feature(struct buffer *out, const struct board_module *module, const struct line *line)
{
    for (size_t i = 2; is(line, "terrain") && i < MOST_WORDS && *line->words[i]; i++) {
        struct point at = middle_of(module, number_of(line->words[i]));
        buffer_format(out, "<use href='#%s' x='%d' y='%d'/>\n",
                      strcmp(line->words[1], "town") == 0 ? "houses" : "trees", at.x, at.y);
    }
    for (size_t i = 2; is(line, "area") && i < MOST_WORDS && text_is_digit(*line->words[i]); i++) {
        struct point at = middle_of(module, number_of(line->words[i]));
        buffer_format(out, "<text x='%d' y='%d'>%s</text>\n", at.x, at.y + 3, line->words[1]);
    }
    if (is(line, "hexside")) {
        struct point from = middle_of(module, number_of(line->words[2]));
        struct point to = middle_of(module, number_of(line->words[3]));
        buffer_format(out, "<path d='M%d %d %d %d' stroke='#963' stroke-width='5'/>\n", from.x, from.y, to.x, to.y);
    }
}

const char *board_picture_of(const struct board_module *module, const char *setup)
{
    struct buffer out = {0};
    buffer_format(
        &out,
        "<svg xmlns='http://www.w3.org/2000/svg' width='%d' height='%d' font-family='sans-serif' font-size='9' "
        "text-anchor='middle'>\n<defs>\n"
        "<path id='hex' d='M-33 0l16-30h34l16 30-16 30h-34z' fill='#efe6c4' stroke='#887'/>\n"
        "<path id='trees' d='M-22 8l9-20 9 20zM3 8l9-20 9 20zM-9 24l9-20 9 20z' fill='#473'/>\n"
        "<path id='houses' d='M-17-8h13v10h-13zM3-10h12v15h-12zM-10 9h17v10h-17z' fill='#a43'/>\n"
        "</defs>\n<rect width='100%%' height='100%%' fill='#654'/>\n",
        COLUMN_WIDTH * (module->columns + 2), ROW_HEIGHT * (module->rows + 2));
    for (int i = 0; i < module->columns * module->rows; i++) {
        int hex = (i / module->rows + 1) * NAME_BASE + i % module->rows + 1;
        struct point at = middle_of(module, hex);
        buffer_format(&out, "<use href='#hex' x='%d' y='%d'/><text x='%d' y='%d'>%04d</text>\n", at.x, at.y, at.x,
                      at.y - 19, hex);
    }
    char *cursor = arena_text(&module->fixture->arena, setup);
    for (struct line line; next_line(module->fixture, &cursor, &line);)
        draw_feature(&out, module, &line);
    buffer_add(&out, "</svg>\n");
    return finish_text(module->fixture, &out);
}

struct board_module *write_board_module(struct fixture *fixture, const char *setup)
{
    struct board_module *module = arena_alloc(&fixture->arena, sizeof *module);
    assert_non_null(module);
    module->fixture = fixture;
    struct buffer terrain = {0};
    struct buffer table = {0};
    buffer_add(&table, "piece,image,side,arm,strength,movement,due\n");
    char *cursor = arena_text(&fixture->arena, setup);
    for (struct line line; next_line(fixture, &cursor, &line);) {
        if (is(&line, "unit")) {
            add_unit(module, &line);
            buffer_add(&table, module->units[module->unit_count - 1].row);
        } else if (is(&line, "side")) {
            module->sides[module->sides[0] != NULL] = line.words[1];
        } else if (is(&line, "title")) {
            module->title = line.text + strlen("title ");
        } else {
            buffer_format(&terrain, "%s\n", line.text);
        }
        module->game = is(&line, "game") ? line.words[1] : module->game;
        if (is(&line, "map")) {
            module->columns = number_of(line.words[1]);
            module->rows = number_of(line.words[2]);
            module->first_column = strcmp(key_of(&line, "stagger="), "odd") != 0;
        }
    }
    put_text_in_zip("board.vmod", "buildFile.xml", build_file_of(module));
    write_file("pieces.csv", finish_text(fixture, &table));
    write_file("terrain.hexlog", finish_text(fixture, &terrain));
    return module;
}

const char *write_board_mapping(const struct board_module *module, const char *path, unsigned shows)
{
    struct buffer out = {0};
    buffer_format(&out,
                  "<mapping version='1' game='%s'>\n<pieces file='pieces.csv'/>\n<ground file='terrain.hexlog'/>\n"
                  "<eliminated property='CurrentMap' is='Eliminated'/>\n",
                  module->game);
    if (shows & SHOWS_TURN)
        buffer_add(&out, "<turn property='Turn'/>\n");
    if (shows & SHOWS_SIDE)
        buffer_format(&out, "<acting property='Phase'><when words='%s'>%s</when><otherwise>%s</otherwise></acting>\n",
                      module->sides[0], module->sides[0], module->sides[1]);
    if (shows & SHOWS_PHASE)
        buffer_add(
            &out, "<phase property='Phase'><when words='moves'>movement</when><otherwise>combat</otherwise></phase>\n");
    if (shows & SHOWS_ATTACKS)
        buffer_add(&out,
                   "<event verb='attack' chat=\" - (?'attackers'.+) attacks (?'defenders'[^(]+)(\\((?'odds'.+)\\))?\" "
                   "typed='yes'>\n"
                   "<field name='die' dice='1d6'/><field name='result' chat=\"result (?'result'\\w+)\" typed='yes'/>\n"
                   "</event>\n");
    buffer_add(&out, "</mapping>\n");
    return write_file(path, finish_text(module->fixture, &out));
}

struct table_top {
    struct board_module *module;
    struct board_habits habits;
    struct dice dice;
    const char *name;
    struct buffer log;
    int files, turn, phase;
    struct board_unit *last_unit; /* of the last drag, which took it from `last_place` */
    const char *last_place;
};

static const char *tracker_command(const struct table_top *top)
{
    return format_text(top->module->fixture, "TURNTurnTracker0\t0|%d;0;false;-1;%d\\;0\\;0\\;true", top->turn,
                       top->phase);
}

static void begin_log(struct table_top *top)
{
    const struct board_module *module = top->module;
    buffer_format(&top->log, "begin_save" AND "MapBoardPicker\tField\t0\t0" AND "%s", tracker_command(top));
    for (size_t i = 0; i < module->unit_count; i++) {
        const struct board_unit *unit = &module->units[i];
        if (unit->place)
            buffer_format(&top->log, AND "%s",
                          add_command_of(module, unit, unit->id, place_of(module, unit->place, ';')));
    }
    buffer_add(&top->log, AND "end_save");
}

static void end_log(struct table_top *top, bool is_only)
{
    struct fixture *fixture = top->module->fixture;
    top->files++;
    const char *path = is_only ? format_text(fixture, "%s.vlog", top->name)
                               : format_text(fixture, "%s-%d.vlog", top->name, top->files);
    write_saved_game(fixture, path, finish_text(fixture, &top->log));
    set_save_data(fixture, path, "3.7.20", top->files);
    top->log = (struct buffer){0};
}

static struct board_unit *unit_named(const struct board_module *module, const char *id)
{
    for (size_t i = 0; i < module->unit_count; i++) {
        if (strcmp(module->units[i].id, id) == 0)
            return &module->units[i];
    }
    FAIL("there is no unit %s", id);
}

static const char *drag_command(struct table_top *top, struct board_unit *unit, const char *place)
{
    const struct board_module *module = top->module;
    top->last_unit = unit;
    top->last_place = unit->place;
    unit->place = place;
    return format_text(module->fixture, "M/%s/%s/null/%s/null/" BLUE_PASSWORD, unit->id, place_of(module, place, '/'),
                       place_of(module, top->last_place, '/'));
}

/* In one step if they are `together`. */
static void drag(struct table_top *top, const char *ids, const char *place, bool together)
{
    char *cursor = arena_text(&top->module->fixture->arena, ids);
    const char *before = STEP;
    for (const char *id; (id = text_cut_word(&cursor, "+")); before = together ? ALSO : STEP)
        buffer_format(&top->log, "%s%s", before, drag_command(top, unit_named(top->module, id), place));
}

static void undo(struct table_top *top)
{
    buffer_format(&top->log, UNDO("%s"), drag_command(top, top->last_unit, top->last_place));
}

static const char *hex_near(struct table_top *top, const char *hex, int spread)
{
    int column = number_of(hex) / NAME_BASE + roll(&top->dice, -spread, spread);
    int row = number_of(hex) % NAME_BASE + roll(&top->dice, -spread, spread);
    bool is_inside = column >= 1 && column <= top->module->columns && row >= 1 && row <= top->module->rows;
    return is_inside ? format_text(top->module->fixture, "%02d%02d", column, row) : hex;
}

static void move(struct table_top *top, const char *id, const char *hex)
{
    const char *start = unit_named(top->module, id)->place;
    if (top->habits.is_fussy && text_is_digit(*start) && strcmp(start, hex) != 0) {
        if (one_in(&top->dice, 4)) {
            drag(top, id, hex_near(top, hex, 6), false);
            undo(top);
        }
        for (int touches = roll(&top->dice, 0, 2); touches > 0; touches--)
            drag(top, id, hex_near(top, touches > 1 ? start : hex, 1), false);
    }
    drag(top, id, hex, true);
}

/* A unit with a namesake is named by its hex. */
static void add_names(struct table_top *top, const char *ids)
{
    char *cursor = arena_text(&top->module->fixture->arena, ids);
    const char *before = "";
    for (const char *id; (id = text_cut_word(&cursor, "+")); before = ", ") {
        const struct board_unit *unit = unit_named(top->module, id);
        size_t namesakes = 0;
        for (size_t i = 0; i < top->module->unit_count; i++)
            namesakes += strcmp(top->module->units[i].name, unit->name) == 0;
        buffer_format(&top->log, "%s%s", before, namesakes > 1 ? unit->place : unit->name);
    }
}

static void roll_die(struct table_top *top, const char *die)
{
    buffer_format(&top->log, STEP "CHAT*** 1d6 = %s *** &lt;Ann&gt;", die);
}

static void report_attack(struct table_top *top, const struct line *line)
{
    buffer_add(&top->log, STEP "CHAT&lt;Ann&gt; - ");
    add_names(top, line->words[1]);
    buffer_add(&top->log, " attacks ");
    add_names(top, line->words[2]);
    if (*key_of(line, "odds="))
        buffer_format(&top->log, " (%s)", key_of(line, "odds="));
    roll_die(top, key_of(line, "die="));
    buffer_format(&top->log, STEP "CHAT&lt;Ann&gt; - result %s", key_of(line, "result="));
}

static void mail(struct table_top *top)
{
    end_log(top, false);
    begin_log(top);
}

/* The tracker is stepped on by whoever has finished. */
static void step_tracker(struct table_top *top, int turn, int phase)
{
    if (turn == top->turn && phase == top->phase)
        return;
    top->turn = turn;
    top->phase = phase;
    buffer_format(&top->log, STEP "%s", tracker_command(top));
    if (top->habits.mails_turns && phase % 2 == 0)
        mail(top);
}

static void play_line(struct table_top *top, const struct line *line)
{
    const char *const *words = line->words;
    if (is(line, "turn"))
        step_tracker(top, number_of(words[1]), 0);
    else if (is(line, "phase"))
        step_tracker(top, top->turn, 2 * (strcmp(words[1], top->module->sides[0]) != 0) + (*words[2] == 'c'));
    else if (is(line, "move"))
        move(top, words[1], words[2]);
    else if (is(line, "enter") || is(line, "retreat") || is(line, "advance") || is(line, "drag"))
        drag(top, words[1], words[2], true);
    else if (is(line, "exit") || is(line, "eliminate"))
        drag(top, words[1], boxes[1 + is(line, "exit")], false);
    else if (is(line, "attack") && top->habits.reports_attacks)
        report_attack(top, line);
    else if (is(line, "roll"))
        roll_die(top, "3");
    else if (is(line, "say"))
        buffer_format(&top->log, STEP "CHAT&lt;Ann&gt; - %s", line->text + strlen("say "));
    else if (is(line, "undo"))
        undo(top);
    else if (is(line, "mail"))
        mail(top);
    if (is(line, "delete")) {
        unit_named(top->module, words[1])->place = NULL;
        buffer_format(&top->log, STEP "-/%s", words[1]);
    }
}

int write_board_logs(struct board_module *module, const char *name, const char *play, struct board_habits habits)
{
    struct table_top top = {module, habits, {text_hash(name)}, name, .turn = 1};
    for (size_t i = 0; i < module->unit_count; i++)
        module->units[i].place = module->units[i].start;
    begin_log(&top);
    char *cursor = arena_text(&module->fixture->arena, play);
    for (struct line line; next_line(module->fixture, &cursor, &line);)
        play_line(&top, &line);
    end_log(&top, top.files == 0);
    return top.files;
}
