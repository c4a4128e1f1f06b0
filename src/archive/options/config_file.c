#include "archive/options/config_file.h"

#include "archive/rulings/game_name.h"
#include "base/io/files.h"
#include "base/io/key_file.h"
#include "base/io/shipped.h"
#include "base/text/typed_word.h"
#include "base/text/utf8.h"

#include <string.h>

#define MEMBER(name) offsetof(struct user_options, name)

static const struct config_key keys[] = {
    {"ruleset", VALUE_NAME_OR_FILE, KEY_MAY_EXCUSE | KEY_USER_WINS, MEMBER(ruleset)},
    {"set", VALUE_PAIR, KEY_ADDS_UP | KEY_MAY_EXCUSE, MEMBER(settings)},
    {"select", VALUE_TEXT, KEY_REPEATS | KEY_MAY_EXCUSE, MEMBER(select)},
    {"ignore", VALUE_TEXT, KEY_ADDS_UP | KEY_MAY_EXCUSE, MEMBER(ignore)},
    {"side", VALUE_TEXT, KEY_MAY_EXCUSE | KEY_MAY_REVEAL | KEY_IS_FOR_READING, MEMBER(side)},
    {"umpire", VALUE_SWITCH, KEY_MAY_REVEAL, MEMBER(is_for_umpire)},
    {"sight", VALUE_NUMBER, KEY_MAY_EXCUSE | KEY_MAY_REVEAL | KEY_IS_FOR_READING, MEMBER(sight)},
    {"profile", VALUE_NAME_OR_FILE, KEY_MAY_EXCUSE | KEY_MAY_REVEAL | KEY_IS_FOR_READING, MEMBER(profile)},
    {"dialect", VALUE_NAME_OR_FILE, KEY_MAY_EXCUSE | KEY_MAY_REVEAL | KEY_IS_FOR_READING, MEMBER(dialect)},
    {"setup", VALUE_FILE, KEY_MAY_EXCUSE | KEY_MAY_REVEAL | KEY_IS_FOR_READING, MEMBER(setup)},
    {"module", VALUE_FILE, KEY_REPEATS | KEY_MAY_EXCUSE | KEY_MAY_REVEAL | KEY_IS_FOR_READING, MEMBER(modules)},
    {"mapping", VALUE_NAME_OR_FILE, KEY_MAY_EXCUSE | KEY_MAY_REVEAL | KEY_IS_FOR_READING, MEMBER(mapping)},
    {"terrain", VALUE_FILE, KEY_REPEATS | KEY_MAY_EXCUSE | KEY_USER_WINS, MEMBER(terrains)},
    {"encoding", VALUE_TEXT, KEY_MAY_EXCUSE | KEY_IS_FOR_READING, MEMBER(encoding)},
    {"players", VALUE_PAIR, KEY_ADDS_UP, MEMBER(players)},
    {"game-dir", VALUE_FOLDER, KEY_MAY_EXCUSE | KEY_IS_FOR_READING, MEMBER(game_folder)},
    {"rulings", VALUE_NEW_FILE, KEY_MAY_EXCUSE | KEY_USER_WINS, MEMBER(rulings)},
    {"trust", VALUE_SWITCH, KEY_IS_FOR_USER, MEMBER(is_trusting)},
    {"series", VALUE_SERIES, KEY_IS_NO_OPTION | KEY_USER_WINS},
    {"locked", VALUE_SWITCH, KEY_IS_NO_OPTION},
};

static const struct config_key *find_key(const struct key_line *line, struct errors *errors)
{
    const char *names[COUNT_OF(keys) + 1] = {0};
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        names[i] = keys[i].name;
    char *name = arena_text(errors->arena, line->key + strspn(line->key, "-"));
    for (char *gap = name; gap && (gap = strpbrk(gap, "_ "));)
        *gap = '-';
    int place = name ? text_index(names, name) : -1;
    if (place < 0)
        errors_add_not_among(errors, line->at, MSG("key"), line->key, names);
    return place < 0 ? NULL : &keys[place];
}

/* The words alternate between on and off. */
static bool read_choice(struct config_line *line, const char *const *words, struct errors *errors)
{
    int choice = typed_word_find(errors->arena, "answer", line->written, words);
    line->value = choice % 2 == 0 ? "" : NULL;
    return choice >= 0 ||
           errors_add(errors, line->at,
                      MSG("\"%s\" takes %s or %s, not \"%.80s\"", line->key->name, words[0], words[1], line->written));
}

static bool read_path(struct config_line *line, const struct allowed_folders *allowed, struct errors *errors)
{
    struct arena *arena = errors->arena;
    enum config_value kind = line->key->value;
    char *name = arena_text(arena, line->written);
    for (char *slash = name; slash && (slash = strchr(slash, '\\'));)
        *slash = '/';
    const char *folder = path_folder(arena, line->file->path);
    const char *path = !name || !folder ? NULL : platform_is_absolute(name) ? name : path_join(arena, folder, name);
    if (!path)
        return false;
    bool may_look = line->file->is_own || !platform_is_absolute(name) || allowed_folders_may_look_for(allowed, name);
    const char *as_on_disk = may_look && files_kind(allowed->files, path) == FILE_MISSING
                                 ? path_follow(allowed->files, arena, folder, name)
                                 : NULL;
    line->value = path = as_on_disk ? as_on_disk : path;
    enum file_kind found = may_look ? files_kind(allowed->files, path) : FILE_MISSING;
    bool is_new = kind == VALUE_NEW_FILE && found == FILE_MISSING;
    const char *existing = is_new ? path_folder(arena, path) : path;
    /* The same answer whether or not it exists, so that a stranger's file learns nothing of other folders. */
    if (!line->file->is_own && !(may_look && existing && allowed_folders_holds(allowed, arena, existing)))
        return errors_add(errors, line->at,
                          MSG("\"%s\" is missing, or lies outside the folders that this file may read; if the file is "
                              "yours, name it with --config, or run hexlint in its folder",
                              line->written));
    if (kind == VALUE_FOLDER)
        return found == FILE_FOLDER || errors_add(errors, line->at, MSG("there is no folder \"%s\"", path));
    return is_new || found == FILE_REGULAR || errors_add(errors, line->at, MSG("there is no file \"%s\"", path));
}

static bool read_value(struct config_line *line, const struct allowed_folders *allowed, struct errors *errors)
{
    static const char *const switches[] = {
        N_IN("answer", "yes"), N_IN("answer", "no"), "true", "false", "on", "off", NULL};
    static const char *const series[] = {"folder", "none", NULL};
    const char *key = line->key->name;
    int number = 0;
    if (!*line->written)
        return errors_add(errors, line->at, MSG("\"%s\" needs a value", key));
    switch (line->key->value) {
    case VALUE_TEXT:
        return true;
    case VALUE_SWITCH:
        return read_choice(line, switches, errors);
    case VALUE_SERIES:
        return read_choice(line, series, errors);
    case VALUE_NUMBER:
        return text_to_int(line->written, 1, LIMIT_MAP_SIDE, &number) ||
               errors_add(errors, line->at, MSG("\"%s\" takes a number from 1 to %d", key, LIMIT_MAP_SIDE));
    case VALUE_PAIR: {
        size_t length = strcspn(line->written, "=");
        const char *value = line->written + length;
        if (!*value++)
            return errors_add(errors, line->at, MSG("\"%s\" takes NAME=VALUE, not \"%.80s\"", key, line->written));
        while (length > 0 && strchr(" \t", line->written[length - 1]))
            length--;
        line->value = arena_format(errors->arena, "%.*s=%s", (int)length, line->written, value + strspn(value, " \t"));
        return line->value != NULL;
    }
    default:
        return (line->key->value == VALUE_NAME_OR_FILE && !shipped_name_is_path(line->written)) ||
               read_path(line, allowed, errors);
    }
}

/* A section or a file gives one answer to each question, and a second is a slip. */
static bool check_repetition(const struct config_file *file, const struct config_line *line, struct errors *errors)
{
    for (size_t i = file->count;
         i > 0 && file->lines[i - 1].section == line->section && !(line->key->traits & (KEY_ADDS_UP | KEY_REPEATS));
         i--) {
        const struct config_line *earlier = &file->lines[i - 1];
        if (earlier->key == line->key)
            return errors_add(errors, line->at,
                              MSG("\"%s\" was set in line %d already", line->key->name, earlier->at.line));
        bool is_view = text_same(line->key->name, "side") || text_same(line->key->name, "umpire");
        if (is_view && line->value && earlier->value &&
            (text_same(earlier->key->name, "side") || text_same(earlier->key->name, "umpire")))
            return errors_add(errors, line->at, MSG("give \"side\" or \"umpire\", not both"));
    }
    return true;
}

const struct config_file *config_file_read(struct files *files, struct arena *arena, const char *path, bool is_own,
                                           const char *game_folder)
{
    struct config_file *file = arena_alloc(arena, sizeof *file);
    if (!file)
        return NULL;
    *file = (struct config_file){path, game_name_base(files, arena, path), is_own,
                                 files_enclosing_zip(files, arena, path) != NULL, .errors.arena = arena};
    struct allowed_folders allowed = allowed_folders_around(files, arena, path, game_folder);
    struct key_file lines = {0};
    if (!is_own && (files_kind(files, path) != FILE_REGULAR || !allowed_folders_holds(&allowed, arena, path)))
        errors_add(&file->errors, (struct position){.file = path},
                   MSG("this is no ordinary file, or a link that leads out of its folder"));
    else if (key_file_read(files, &lines, path, (struct key_file_form){LIMIT_WHOLE_FILE_BYTES, true}, &file->errors))
        file->lines = arena_array(arena, lines.count, sizeof *file->lines);
    const char *section = NULL;
    for (size_t i = 0; file->lines && i < lines.count; i++) {
        const struct key_line *given = &lines.lines[i];
        section = given->key ? section : utf8_composed(arena, given->value);
        struct config_line line = {
            given->key ? find_key(given, &file->errors) : NULL, given->value, given->value, section, given->at, file};
        if (line.key && read_value(&line, &allowed, &file->errors) && check_repetition(file, &line, &file->errors))
            file->lines[file->count++] = line;
    }
    return arena->failed ? NULL : file;
}
