#include "read/tiller/order_of_battle.h"

#include "base/limits.h"
#include "read/tiller/lines.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

struct formation {
    const char *path;
    int level;
    const char *paths[FORMATION_LEVELS]; /* its own, and those of the formations around it */
    int children;
    bool has_leader;
};

struct tree {
    struct lines lines;
    struct arena *arena;
    struct table *members;
    const char *nation;
    struct formation open[LIMIT_COMMAND_DEPTH];
    size_t depth;
    struct formation announced; /* the formation whose "Begin" may follow */
};

static void skip_fields(struct lines *lines, int count)
{
    for (int i = 0; i < count; i++) {
        if (!*lines_word(lines))
            lines_fail(lines, MSG("the line has too few fields"));
    }
}

/* A minus before a quality marks a special morale. */
static int read_size(struct lines *lines)
{
    int number = 0;
    return text_to_int(lines_word(lines), -LIMIT_NUMBER, LIMIT_NUMBER, &number) ? abs(number) : 0;
}

static void read_member(struct tree *tree, char letter, const char *path)
{
    static const struct {
        char letter;
        int fields_before_name;
    } shapes[] = {
        [MEMBER_UNIT] = {'U', 6}, [MEMBER_LEADER] = {'L', 3}, [MEMBER_WAGON] = {'S', 2}, [MEMBER_SHIP] = {'G', 5}};
    enum { FIELDS_UP_TO_WEAPON = 4 };
    size_t kind = 0;
    while (kind < COUNT_OF(shapes) && shapes[kind].letter != letter)
        kind++;
    struct member *member = arena_alloc(tree->arena, sizeof *member);
    if (!member || kind == COUNT_OF(shapes)) {
        lines_fail(&tree->lines, MSG("this is no entry of an order of battle"));
        return;
    }
    int fields = shapes[kind].fields_before_name;
    if (kind == MEMBER_UNIT) {
        member->strength = read_size(&tree->lines);
        member->quality = read_size(&tree->lines);
        member->type_letter = *lines_word(&tree->lines);
        member->weapon_letter = *lines_word(&tree->lines);
        fields -= FIELDS_UP_TO_WEAPON;
    }
    skip_fields(&tree->lines, fields);
    member->number = (uint32_t)tree->members->count;
    member->kind = (enum member_kind)kind;
    member->name = arena_text(tree->arena, lines_rest(&tree->lines));
    member->nation = tree->nation;
    struct formation *formation = &tree->open[tree->depth];
    memcpy(member->formations, formation->paths, sizeof member->formations);
    member->level = formation->level;
    member->is_first_leader = kind == MEMBER_LEADER && !formation->has_leader;
    formation->has_leader = formation->has_leader || kind == MEMBER_LEADER;
    member->at = lines_position(&tree->lines);
    table_put(tree->members, tree->arena, path, member);
}

static void read_entry(struct tree *tree, const char *word)
{
    static const char level_letters[FORMATION_LEVELS + 1] = "BDCWA";
    if (tree->depth == 0) {
        tree->nation = arena_text(tree->arena, word);
        word = lines_word(&tree->lines);
    }
    struct formation *parent = &tree->open[tree->depth];
    parent->children++;
    const char *path = tree->depth > 0
                           ? arena_numbered(tree->arena, parent->path, strlen(parent->path), '.', "", parent->children)
                           : arena_format(tree->arena, "%d", parent->children);
    char letter = (char)(strlen(word) == 1 ? toupper((unsigned char)*word) : '?');
    tree->announced = (struct formation){0};
    const char *level = strchr(level_letters, letter);
    if (path && level) {
        tree->announced = (struct formation){path, (int)(level - level_letters)};
        memcpy(tree->announced.paths, parent->paths, sizeof parent->paths);
        tree->announced.paths[tree->announced.level] = path;
    } else if (path) {
        read_member(tree, letter, path);
    }
}

static void read_line(struct tree *tree)
{
    const char *word = lines_word(&tree->lines);
    if (text_same(word, "Begin")) {
        if (!tree->announced.path)
            lines_fail(&tree->lines, MSG("\"Begin\" follows no formation"));
        else if (tree->depth + 1 == LIMIT_COMMAND_DEPTH)
            lines_fail(&tree->lines, MSG("formations are nested more than %d deep", LIMIT_COMMAND_DEPTH));
        else
            tree->open[++tree->depth] = tree->announced;
        tree->announced = (struct formation){0};
    } else if (text_same(word, "End")) {
        if (tree->depth == 0)
            lines_fail(&tree->lines, MSG("\"End\" closes no formation"));
        else
            tree->depth--;
    } else if (*word) {
        read_entry(tree, word);
    }
}

bool order_of_battle_read(struct table *members, struct text_stream *stream, bool is_secret, struct errors *errors)
{
    struct tree tree = {.lines = {stream, errors, MSG("order of battle"), .hides_values = is_secret},
                        .arena = errors->arena,
                        .members = members,
                        .open = {{"", -1}}};
    lines_expect(&tree.lines, MSG("its version"));
    lines_int(&tree.lines, N_IN("number", "version"), 0, LIMIT_NUMBER);
    while (!tree.arena->failed && lines_advance(&tree.lines))
        read_line(&tree);
    if (tree.depth > 0)
        lines_fail(&tree.lines, MSG("the order of battle ends inside a formation; it is truncated"));
    return !tree.lines.failed && !tree.arena->failed;
}
