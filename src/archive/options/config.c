#include "archive/options/config.h"

#include "archive/archive.h"
#include "base/io/files.h"
#include "base/io/shipped.h"
#include "base/limits.h"
#include "base/text/utf8.h"
#include "base/text/wildcard.h"

#include <string.h>

struct folder {
    const char *real_path;
    const struct config_file *file; /* or NULL */
    const struct folder *parent;
};

/* Which of a stranger's lines that may excuse a game are followed. */
enum leniency { FOLLOW_ALL, FOLLOW_READING, FOLLOW_NONE };

/* A config in the making. */
struct merger {
    struct config_finder *finder;
    struct config config;
    const char *game; /* its real path */
    size_t lines;     /* that hold for it, followed or not */
    bool is_quiet;
    enum leniency leniency;
    bool needs[FOLLOW_NONE + 1]; /* for each leniency: whether it is the last to follow a line that was met */
};

bool config_begin(struct files *files, struct config_finder *finder, const struct user_options *options,
                  struct notices *notices, struct errors *errors)
{
    *finder = (struct config_finder){files, options, notices, files_real_path(files, notices->arena, ".")};
    if (options->config && options->uses_no_config)
        return request_fail(errors, MSG("give --config or --no-config, not both"));
    if (!finder->current_folder)
        return request_fail(errors, MSG("the current folder is gone"));
    if (options->config && (finder->only = config_file_read(files, notices->arena, options->config, true, NULL)))
        errors_copy(errors, &finder->only->errors);
    return errors_count(errors) == 0;
}

/* The user's own files are those in the current folder and above it. */
static const struct config_file *read_file_in(struct config_finder *finder, const char *folder)
{
    struct arena *arena = finder->notices->arena;
    const char *way_there = path_between(arena, finder->current_folder, folder);
    const char *way_back = path_between(arena, folder, finder->current_folder);
    if (!way_there || !way_back)
        return NULL;
    bool is_own = strcmp(way_back, "..") != 0 && !text_starts_with(way_back, "../") && !platform_is_absolute(way_back);
    const char *shown = is_own || !text_starts_with(way_there, "../") ? way_there : folder;
    struct arena_mark mark = arena_mark(arena);
    const char **names = files_list(finder->files, arena, shown);
    int place = names ? text_index(names, config_file_name) : -1;
    if (place < 0)
        arena_rewind(arena, mark);
    const char *path = path_join(arena, shown, place < 0 ? config_file_name : names[place]);
    if (!path || !files_real_path(finder->files, arena, path))
        return NULL;
    return config_file_read(finder->files, arena, path, is_own && !finder->options->has_no_own_config,
                            finder->options->game_folder);
}

static const struct folder *find_folder(struct config_finder *finder, const char *path)
{
    struct arena *arena = finder->notices->arena;
    const char *key = path ? path_key(arena, path) : NULL;
    const struct folder *known = key ? table_find(&finder->folders, key) : NULL;
    const char *real = key && !known ? files_real_path(finder->files, arena, path) : NULL;
    struct folder *folder = real ? arena_alloc(arena, sizeof *folder) : NULL;
    if (!folder)
        return known;
    const char *above = path_folder(arena, real);
    if (strcmp(real, path) != 0)
        *folder = (struct folder){real, NULL, find_folder(finder, real)};
    else if (!finder->only)
        *folder = (struct folder){real, read_file_in(finder, real),
                                  above && strcmp(above, real) != 0 ? find_folder(finder, above) : NULL};
    else
        *folder = (struct folder){real};
    table_put(&finder->folders, arena, key, folder);
    return folder;
}

const struct config_line *config_line_for(const struct config *config, const char *key)
{
    for (size_t i = config->count; i > 0; i--) {
        if (strcmp(config->lines[i - 1].key->name, key) == 0)
            return &config->lines[i - 1];
    }
    return NULL;
}

static bool has_key(const struct config_line *line, const char *key)
{
    return strcmp(line->key->name, key) == 0;
}

static bool is_view(const struct config_line *line)
{
    return has_key(line, "side") || has_key(line, "umpire");
}

static bool is_list(const struct config_key *key)
{
    return key->traits & (KEY_ADDS_UP | KEY_REPEATS);
}

static bool is_given(const struct user_options *options, const struct config_key *key)
{
    const void *member = (const char *)options + key->member;
    if (key->traits & KEY_IS_NO_OPTION)
        return false;
    if (is_list(key))
        return ((const struct word_list *)member)->count > 0;
    if (key->value == VALUE_SWITCH)
        return *(const bool *)member;
    return key->value == VALUE_NUMBER ? *(const int *)member != 0 : *(const char *const *)member != NULL;
}

/* Settings and players are overruled one by one, by coming first. */
static bool is_overruled(const struct user_options *options, const struct config_line *line)
{
    if (is_view(line))
        return options->side || options->is_for_umpire;
    if (has_key(line, "ignore") && options->select.count > 0)
        return true;
    return line->key->value != VALUE_PAIR && is_given(options, line->key);
}

static bool is_set_further_out(const struct config *config, const char *key, const struct config_file *file)
{
    const struct config_line *line = config_line_for(config, key);
    return line && line->value && line->file != file;
}

/* Why a stranger's line does not count, or NULL. */
static const char *find_objection(const struct merger *merger, const struct config_line *line)
{
    const struct config *config = &merger->config;
    bool has_fog = merger->finder->options->side || is_set_further_out(config, "side", line->file);
    bool is_shipped = line->key->value == VALUE_NAME_OR_FILE && !shipped_name_is_path(line->written);
    if (is_set_further_out(config, "locked", line->file) && !has_key(line, "players"))
        return N_("a file further out is locked, so this one may only name the players");
    if (line->key->traits & KEY_IS_FOR_USER)
        return N_("a file that came with the games cannot vouch for them");
    const struct config_line *earlier = config_line_for(config, line->key->name);
    if ((line->key->traits & KEY_USER_WINS) && earlier && earlier->file->is_own)
        return N_("your own hexlint.conf sets it, and wins over one that came with the games");
    if (has_fog && (line->key->traits & KEY_MAY_REVEAL) && !is_shipped)
        return N_("a file that came with the games may not change what the side can see");
    if (line->file->is_in_zip && ((has_key(line, "umpire") && line->value) || has_key(line, "rulings")))
        return N_("a file in a ZIP archive speaks neither for the umpire nor for the board");
    return NULL;
}

static void add_line(struct merger *merger, const struct config_line *line)
{
    struct config *config = &merger->config;
    size_t kept = 0;
    for (size_t i = 0; i < config->count; i++) {
        const struct config_line *earlier = &config->lines[i];
        bool is_repeated =
            (line->key->traits & KEY_REPEATS) && earlier->file == line->file && earlier->section == line->section;
        if ((line->key->traits & KEY_ADDS_UP) || is_repeated ||
            (earlier->key != line->key && !(is_view(earlier) && is_view(line) && line->value)))
            config->lines[kept++] = *earlier;
    }
    config->count = kept;
    ARENA_APPEND(merger->finder->notices->arena, config->lines, config->count, *line);
}

static void refuse_excess(struct merger *merger, const struct config_line *line)
{
    struct arena *arena = merger->finder->notices->arena;
    struct errors *errors = arena_alloc(arena, sizeof *errors);
    if (!errors)
        return;
    errors->arena = arena;
    errors_add(errors, line->at, MSG("more than the limit of %d lines hold for one game", LIMIT_CONFIG_LINES));
    merger->config.errors = errors;
}

/* The least lenient merger that follows the line. */
static enum leniency leniency_for(const struct config_line *line)
{
    if (line->file->is_own || !(line->key->traits & KEY_MAY_EXCUSE))
        return FOLLOW_NONE;
    return line->key->traits & KEY_IS_FOR_READING ? FOLLOW_READING : FOLLOW_ALL;
}

static void merge_file(struct merger *merger, const struct config_file *file)
{
    struct config_finder *finder = merger->finder;
    if (!merger->config.errors && errors_count(&file->errors) > 0)
        merger->config.errors = &file->errors;
    struct arena *arena = finder->notices->arena;
    const char *game = file->folder && merger->game ? path_between(arena, file->folder, merger->game) : NULL;
    game = game ? utf8_composed(arena, game) : NULL;
    for (size_t i = 0; i < file->count; i++) {
        const struct config_line *line = &file->lines[i];
        if ((line->section && !(game && wildcard_covers(line->section, game))) || is_overruled(finder->options, line) ||
            leniency_for(line) < merger->leniency)
            continue;
        if (++merger->lines > LIMIT_CONFIG_LINES) {
            refuse_excess(merger, line);
            return;
        }
        const char *objection = file->is_own ? NULL : find_objection(merger, line);
        if (!objection) {
            add_line(merger, line);
            merger->needs[leniency_for(line)] = true;
        }
        if (objection && !merger->is_quiet)
            notices_add(finder->notices, line->at,
                        MSG("\"%s = %s\" was not followed: %s", line->key->name, line->written, MSG_MARKED(objection)));
        else if (!merger->is_quiet && !file->is_own && (line->key->traits & KEY_MAY_EXCUSE))
            notices_add(finder->notices, line->at,
                        MSG("this file came with the games, and its \"%s = %s\" changes how they are judged",
                            line->key->name, line->written));
    }
}

static void merge_folder(struct merger *merger, const struct folder *folder)
{
    if (folder->parent)
        merge_folder(merger, folder->parent);
    if (folder->file)
        merge_file(merger, folder->file);
}

static struct merger merge(struct merger merger, const char *path, bool is_folder)
{
    struct config_finder *finder = merger.finder;
    struct arena *arena = finder->notices->arena;
    const struct folder *folder =
        finder->options->uses_no_config ? NULL : find_folder(finder, is_folder ? path : path_folder(arena, path));
    if (folder)
        merger.game = is_folder ? folder->real_path : path_join(arena, folder->real_path, path_name(path));
    if (finder->only)
        merge_file(&merger, finder->only);
    else if (folder)
        merge_folder(&merger, folder);
    return merger;
}

static const struct config *merge_stricter(struct config_finder *finder, enum leniency leniency, const char *path,
                                           bool is_folder)
{
    struct config *config = arena_alloc(finder->notices->arena, sizeof *config);
    if (config)
        *config = merge((struct merger){finder, .is_quiet = true, .leniency = leniency}, path, is_folder).config;
    return config;
}

struct config config_find(struct config_finder *finder, const char *path, bool is_folder)
{
    struct merger merger = merge((struct merger){finder}, path, is_folder);
    if (merger.needs[FOLLOW_ALL] || merger.needs[FOLLOW_READING])
        merger.config.stricter[0] = merge_stricter(finder, FOLLOW_READING, path, is_folder);
    if (merger.needs[FOLLOW_READING])
        merger.config.stricter[1] = merge_stricter(finder, FOLLOW_NONE, path, is_folder);
    return merger.config;
}

bool config_makes_series(struct config_finder *finder, const char *folder)
{
    struct config config = merge((struct merger){finder, .is_quiet = true}, folder, true).config;
    const struct config_line *line = config_line_for(&config, "series");
    return line && line->value;
}

bool config_is_submitted(const struct config *config, const char *key)
{
    const struct config_line *line = config_line_for(config, key);
    return line && !line->file->is_own;
}

/* Whether an argument of the message is the first word of a line's value, alone or before "=". */
static bool quotes(const struct message *message, const char *written)
{
    size_t length = strcspn(written, "=, ");
    for (size_t i = 0; message && length > 0 && i < message->count; i++) {
        const struct message_argument *argument = &message->arguments[i];
        const char *text = argument->text;
        if (text ? strncmp(text, written, length) == 0 && strchr("=", text[length])
                 : quotes(argument->message, written))
            return true;
    }
    return false;
}

struct position config_blame(const struct config *config, const struct message *message)
{
    for (size_t i = config->count; i > 0; i--) {
        if (quotes(message, config->lines[i - 1].written))
            return config->lines[i - 1].at;
    }
    return (struct position){.file = config->lines[config->count - 1].at.file};
}

static void apply_line(struct user_options *options, const struct config_line *line, struct arena *arena)
{
    void *member = (char *)options + line->key->member;
    if (is_list(line->key))
        word_list_add(member, arena, line->value);
    else if (line->key->value == VALUE_SWITCH)
        *(bool *)member = true;
    else if (line->key->value == VALUE_NUMBER)
        text_to_int(line->value, 1, LIMIT_MAP_SIDE, member);
    else
        *(const char **)member = line->value;
}

static void add_all(struct word_list *list, struct word_list more, struct arena *arena)
{
    for (size_t i = 0; i < more.count; i++)
        word_list_add(list, arena, more.words[i]);
}

struct user_options config_apply(const struct config *config, const struct user_options *given, struct arena *arena)
{
    struct user_options options = *given;
    /* Any other list that the user gave has pushed out the config's lines, so nothing is added to it. */
    options.settings = options.players = (struct word_list){0};
    bool has_side = given->side || config_line_for(config, "side");
    for (size_t i = 0; i < config->count; i++) {
        const struct config_line *line = &config->lines[i];
        bool is_unwanted = (has_key(line, "sight") && !has_side) ||
                           (given->uses_all_rules && (has_key(line, "select") || has_key(line, "ignore")));
        if (line->value && !(line->key->traits & KEY_IS_NO_OPTION) && !is_unwanted)
            apply_line(&options, line, arena);
    }
    add_all(&options.settings, given->settings, arena);
    add_all(&options.players, given->players, arena);
    return options;
}
