#include "support/vassal_files.h"

#include <string.h>
#include <zip.h>

const char ford_build_file[] =
    "<VASSAL.build.GameModule name='Ford' version='1.0'>\n"
    "<VASSAL.build.module.PlayerRoster><entry>Blue</entry><entry>Red</entry></VASSAL.build.module.PlayerRoster>\n"
    "<VASSAL.build.module.Map mapName='Field'><VASSAL.build.module.map.BoardPicker>\n"
    " <VASSAL.build.module.map.boardPicker.Board name='Valley' width='480' height='470'>\n"
    "  <VASSAL.build.module.map.boardPicker.board.HexGrid dx='50' dy='60' x0='20' y0='10'>\n"
    "   <VASSAL.build.module.map.boardPicker.board.mapgrid.HexGridNumbering first='H' hType='A' hOff='0' vType='N'\n"
    "    vOff='1' vLeading='0'/>\n"
    "  </VASSAL.build.module.map.boardPicker.board.HexGrid>\n"
    " </VASSAL.build.module.map.boardPicker.Board>\n"
    "</VASSAL.build.module.map.BoardPicker></VASSAL.build.module.Map>\n"
    "<VASSAL.build.module.Map mapName='Box'><VASSAL.build.module.map.BoardPicker>\n"
    " <VASSAL.build.module.map.boardPicker.Board name='Box' width='100' height='100'/>\n"
    "</VASSAL.build.module.map.BoardPicker></VASSAL.build.module.Map>\n"
    "<VASSAL.build.module.PlayerHand mapName='Hand' side='Blue'><VASSAL.build.module.map.BoardPicker/>\n"
    "</VASSAL.build.module.PlayerHand>\n"
    "<VASSAL.build.module.turn.TurnTracker name='Clock'>\n"
    " <VASSAL.build.module.turn.CounterTurnLevel property='Round' start='1'>\n"
    "  <VASSAL.build.module.turn.ListTurnLevel property='Part' list='Blue moves,Blue fights,Red moves'/>\n"
    " </VASSAL.build.module.turn.CounterTurnLevel>\n"
    "</VASSAL.build.module.turn.TurnTracker>\n"
    "<VASSAL.build.module.PrototypeDefinition name='Foot'>+/null/mark;Type\tpiece;;;;/Infantry\tnull;0;0"
    "</VASSAL.build.module.PrototypeDefinition>\n"
    "<VASSAL.build.widget.PieceSlot>+/null/prototype;Foot\tmark;Side,Strength\\\tpiece;;;;1st Foot/\tBlue,4\\\tnull;0;0"
    "</VASSAL.build.widget.PieceSlot>\n"
    "<VASSAL.build.widget.PieceSlot>+/null/mark;Side,Type,Strength,Note\tpiece;;;;Hussars/Red,Cavalry,3,a--b\tnull;0;0"
    "</VASSAL.build.widget.PieceSlot>\n"
    "</VASSAL.build.GameModule>\n";

const char ford_mapping[] = "<mapping version='1' module='Ford'>\n"
                            "<side property='Side'/>\n"
                            "<arm property='Type'/>\n"
                            "<strength property='Strength'/>\n"
                            "<facing property='Front_Degrees' zero='n'/>\n"
                            "<eliminated property='CurrentMap' is='Box'/>\n"
                            "<turn property='Turn'/>\n"
                            "<acting property='Acting'/>\n"
                            "</mapping>\n";

static const char ford_rules[] = "<ruleset version='1' name='ford' game='hex'>\n"
                                 "<rule id='far' name='moves-far' on='move'><title>Far</title>\n"
                                 "<each>unit in movers</each>\n"
                                 "<violation>distance(unit, at_start(unit.hex)) is over 2</violation>\n"
                                 "<message>{unit} went to {unit.hex}</message><explanation>Far.</explanation>\n"
                                 "</rule></ruleset>\n";

const char *put_in_zip(const char *path, const char *name, const void *bytes, size_t length)
{
    zip_t *archive = zip_open(path, ZIP_CREATE, NULL);
    assert_non_null(archive);
    assert_true(zip_file_add(archive, name, zip_source_buffer(archive, bytes, length, 0), ZIP_FL_OVERWRITE) >= 0);
    assert_int_equal(zip_close(archive), 0);
    return path;
}

const char *put_text_in_zip(const char *path, const char *name, const char *text)
{
    return put_in_zip(path, name, text, strlen(text));
}

void write_ford(void)
{
    put_text_in_zip("ford.vmod", "buildFile.xml", ford_build_file);
    write_file("ford.xml", ford_mapping);
    write_file("rules.xml", ford_rules);
}

const char *write_saved_game(struct fixture *fixture, const char *path, const char *text)
{
    enum { KEY = 0xA7 };
    struct buffer hidden = {0};
    buffer_format(&hidden, "!VCSK%02x", KEY);
    for (; *text; text++) {
        unsigned byte = (unsigned char)*text ^ KEY;
        buffer_add_char(&hidden, "0123456789abcdef"[byte >> 4]);
        buffer_add_char(&hidden, "0123456789abcdef"[byte & 0xF]);
    }
    return put_text_in_zip(path, "savedGame", finish_text(fixture, &hidden));
}

const char *write_vassal_log(struct fixture *fixture, const char *path, const char *pieces, const char *steps)
{
    const char *text =
        format_text(fixture,
                    "begin_save" AND "PLAYER\t" BLUE_PASSWORD "\tAnn\tBlue" AND "PLAYER\t" RED_PASSWORD "\tBo\tRed" AND
                    "FieldBoardPicker\tValley\t0\t0" AND "GlobalProperty\t;Turn;1;Module" AND
                    "GlobalProperty\t;Acting;Blue;Module" AND "%s" AND "end_save%s",
                    pieces, steps);
    return write_saved_game(fixture, path, text);
}

void set_module_version(struct fixture *fixture, const char *path, const char *version)
{
    put_text_in_zip(path, "moduledata",
                    format_text(fixture, "<data><version>%s</version><name>Ford</name></data>", version));
}

void set_save_data(struct fixture *fixture, const char *path, const char *engine, int saved)
{
    put_text_in_zip(
        path, "savedata",
        format_text(fixture, "<data><VassalVersion>%s</VassalVersion><dateSaved>%d</dateSaved></data>", engine, saved));
}

static const char *place_of(struct fixture *fixture, const char *place, char delimiter)
{
    int column = place[0] - 'A';
    if (strlen(place) > 2)
        return format_text(fixture, "%s%c50%c50", place, delimiter, delimiter);
    return format_text(fixture, "Field%c%d%c%d", delimiter, 20 + 50 * column, delimiter,
                       10 + 60 * (place[1] - '1') + 30 * (column % 2));
}

static const char *state_of(struct fixture *fixture, struct made_unit unit)
{
    return format_text(fixture, "%s\t%s;\\\t%s,%s\\\\\t%d\\\\\\\t%d\\\\\\\\\t%s", unit.hider ? unit.hider : "null",
                       unit.masker ? unit.masker : "null", unit.side, unit.type, unit.strength, unit.facing,
                       place_of(fixture, unit.hex, ';'));
}

const char *add_command(struct fixture *fixture, struct made_unit unit)
{
    return format_text(
        fixture,
        "+/%s/hide;\tobs;\\\tmark;Side,Type\\\\\tPROP;Strength\\\\\\\trotate;6;;;;;;;Front\\\\\\\\\tpiece;;;;%s/%s",
        unit.id, unit.name, state_of(fixture, unit));
}

const char *change_command(struct fixture *fixture, struct made_unit before, struct made_unit after)
{
    return format_text(fixture, "D/%s/%s/%s", before.id, state_of(fixture, after), state_of(fixture, before));
}

const char *move_command(struct fixture *fixture, const char *id, const char *from, const char *to)
{
    return format_text(fixture, "M/%s/%s/null/%s/null/" BLUE_PASSWORD, id, place_of(fixture, to, '/'),
                       place_of(fixture, from, '/'));
}

const char *marker_command(struct fixture *fixture, const char *id, const char *name, const char *place)
{
    return format_text(fixture, "+/%s/piece;;;;%s/%s", id, name, place_of(fixture, place, ';'));
}
