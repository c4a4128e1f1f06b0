/* Random changes to a position. However it came about, an engine that is new must say the same of its text. */
#include "support/simulation/dice.h"
#include "web/editor.h"

enum { CHANGES = 32, CHANGES_PER_COMPARISON = 4, MOST_PICKED = 64 };

struct player {
    struct editor editor;
    struct dice dice;
    const char *ground, *judged; /* the last results of these jobs */
};

/* The path of a random item of a list, or NULL. */
static const char *pick(struct player *player, const char *json, const char *list)
{
    struct fixture *fixture = player->editor.fixture;
    for (int most = MOST_PICKED; most > 0; most /= 2) {
        const char *path = format_text(fixture, "%s.%d", list, roll(&player->dice, 0, most - 1));
        if (strcmp(json_at(fixture, json, path), "absent") != 0)
            return path;
    }
    return NULL;
}

static const char *member(struct player *player, const char *json, const char *path, const char *name)
{
    player->editor.result = json;
    return path ? editor_value(&player->editor, format_text(player->editor.fixture, "%s.%s", path, name)) : "";
}

static const char *any(struct player *player, const char *list, const char *name)
{
    return member(player, player->judged, pick(player, player->judged, list), name);
}

static const char *any_hex(struct player *player)
{
    return member(player, player->ground, pick(player, player->ground, "tiles.0.places"), "3");
}

static void set_any_field(struct player *player, const char *unit)
{
    const char *field = pick(player, player->judged, "unitFields");
    const char *value = field ? any(player, format_text(player->editor.fixture, "%s.options", field), "0") : "";
    const char *name = member(player, player->judged, field, "name");
    editor_call(&player->editor, "position", "edit", "set-unit", "edit-unit", unit, "field", name, "value",
                *value || one_in(&player->dice, 4) ? value : "3");
}

static void change_anything(struct player *player)
{
    struct editor *editor = &player->editor;
    const char *unit = any(player, "units", "0");
    const char *hex = any_hex(player);
    player->judged = editor_call(editor, "position", "unit", unit);
    const char *verb = any(player, "actions", "verb");
    const char *side = any(player, "palette.sides", "name");
    const char *arm = any(player, "palette.sides.0.arms", "name");
    const char *terrain = any(player, "palette.brushes", "values.terrain");
    const char *line = any(player, "steps", "line");
    int choice = roll(&player->dice, 0, 11);
    if (choice < 2)
        editor_call(editor, "position", "edit", "add-unit", "hex", hex, "field", "side", "value", side, "field", "arm",
                    "value", arm);
    else if (choice < 6)
        editor_call(editor, "position", "edit", "add-line", "verb", verb, "edit-unit", unit, "hex", hex, "finding", "");
    else if (choice < 8)
        set_any_field(player, unit);
    else if (choice == 8)
        editor_call(editor, "position", "edit", one_in(&player->dice, 3) ? "remove-unit" : "put-unit", "edit-unit",
                    unit, "hex", hex);
    else if (choice == 9)
        editor_call(editor, "position", "edit", "paint", "verb", "terrain", "field", "terrain", "value", terrain, "hex",
                    hex);
    else if (choice == 10)
        editor_call(editor, "position", "edit", "remove-line", "edit-line", line);
    else
        editor_call(editor, "position-prospects", "unit", unit, "verb", verb, "most", "5");
}

static void play_randomly(struct player *player)
{
    struct editor *editor = &player->editor;
    size_t accepted = 0;
    player->judged = editor->result;
    player->ground = editor_call(editor, "position-ground", "lang", "en");
    for (int i = 0; i < CHANGES; i++) {
        const char *before = editor->text;
        change_anything(player);
        accepted += editor->text != before;
        if (one_in(&player->dice, 5))
            editor->text = before; /* an undo */
        player->judged = editor_call(editor, "position", "finding", "");
        editor_require(editor, player->judged);
        if ((i + 1) % CHANGES_PER_COMPARISON == 0)
            assert_string_equal(player->judged, call_job(editor->fixture, "position", "path", "position.hexlog", "text",
                                                         editor->text, "finding", ""));
    }
    assert_true(accepted > CHANGES / 4);
    web_engine_free(&editor->engine);
}

static void on_an_empty_map(void **state)
{
    static const char *const games[] = {"hex", "blue-and-gray", "commands-and-colors"};
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        struct player player = {.dice = {i}};
        editor_open(&player.editor, *state, "game", games[i]);
        play_randomly(&player);
    }
}

static void in_the_middle_of_a_game(void **state)
{
    static const char *const games[] = {"samples/millbrook-breaches.hexlog",
                                        "samples/napoleon-at-waterloo/hazel-cross-slips.hexlog"};
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        struct player player = {.dice = {i}};
        editor_open(&player.editor, *state, "path", source_path(*state, games[i]), "events", "25");
        play_randomly(&player);
    }
}

static const struct CMUnitTest tests[] = {
    TEST(on_an_empty_map),
    TEST(in_the_middle_of_a_game),
};

const struct topic position_random_topic = {"position-random", tests, COUNT_OF(tests)};
