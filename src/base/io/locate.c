#include "base/io/locate.h"

#include "base/io/files.h"
#include "base/text/buffer.h"
#include "base/text/utf8.h"

#include <string.h>

const char *path_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

const char *path_folder(struct arena *arena, const char *path)
{
    size_t length = (size_t)(path_name(path) - path);
    size_t root = platform_root_length(path);
    if (length == 0)
        return ".";
    return arena_text_part(arena, path, length > root ? length - 1 : root);
}

const char *path_join(struct arena *arena, const char *folder, const char *name)
{
    if (strcmp(folder, ".") == 0)
        return arena_text(arena, files_is_standard_input(name) ? "./-" : name);
    return arena_format(arena, "%s%s%s", folder, text_ends_with(folder, "/") ? "" : "/", name);
}

const char *path_between(struct arena *arena, const char *folder, const char *path)
{
    if (strncmp(folder, path, platform_root_length(folder)) != 0)
        return arena_text(arena, path);
    size_t shared = 0;
    for (size_t i = 0; i == 0 || (folder[i - 1] && folder[i - 1] == path[i - 1]); i++) {
        if ((!folder[i] || folder[i] == '/') && (!path[i] || path[i] == '/'))
            shared = i;
    }
    struct buffer way = {0};
    for (const char *rest = folder + shared; *rest; rest++)
        buffer_add(&way, *rest == '/' && rest[1] ? "../" : "");
    buffer_add(&way, path + shared + (path[shared] == '/'));
    if (text_ends_with(buffer_text(&way), "/"))
        buffer_truncate(&way, way.length - 1);
    buffer_add(&way, way.length == 0 ? "." : "");
    return buffer_finish(&way, arena);
}

const char *path_for_record(struct files *files, struct arena *arena, const char *output, const char *path,
                            bool *is_reached)
{
    const char *folder = path_folder(arena, output);
    const char *real_folder = folder ? files_real_path(files, arena, folder) : NULL;
    const char *real_path = real_folder ? files_real_path(files, arena, path) : NULL;
    const char *way = real_path ? path_between(arena, real_folder, real_path) : NULL;
    bool is_below = way && !text_starts_with(way, "../") && !platform_is_absolute(way);
    if (is_reached)
        *is_reached = is_below;
    way = is_below ? way : path_name(path);
    const char *name = strpbrk(way, "./") ? way : arena_format(arena, "./%s", way);
    return name ? name : way;
}

const char *path_key(struct arena *arena, const char *path)
{
    struct buffer key = {0};
    for (; *path; path++) {
        if (*path > '%' && *path <= 'z' && (*path < 'A' || *path > 'Z'))
            buffer_add_char(&key, *path);
        else
            buffer_format(&key, "%%%02x", (unsigned char)*path);
    }
    return buffer_finish(&key, arena);
}

/* The game's folder, if `folder` is one of those in which a game keeps its battles; else NULL. */
static const char *enclosing_game_folder(struct files *files, struct arena *arena, const char *folder)
{
    static const char *const battle_folders[] = {"Scenarios", "Saves", NULL};
    if (text_index(battle_folders, path_name(folder)) >= 0)
        return path_folder(arena, folder);
    const char *real = files_real_path(files, arena, folder);
    return real && text_index(battle_folders, path_name(real)) >= 0 ? path_folder(arena, real) : NULL;
}

const char *game_folder_of(struct files *files, struct arena *arena, const char *path)
{
    const char *folder = path_folder(arena, path);
    const char *game = folder ? enclosing_game_folder(files, arena, folder) : NULL;
    return game ? game : folder;
}

struct allowed_folders allowed_folders_around(struct files *files, struct arena *arena, const char *path,
                                              const char *game_folder)
{
    const char *folder = path_folder(arena, path);
    const char *folders[ALLOWED_ROOTS] = {folder, folder ? enclosing_game_folder(files, arena, folder) : NULL,
                                          game_folder};
    struct allowed_folders allowed = {files, .game_folder = game_folder};
    /* A ZIP archive is one sender's, and may use what a file in its place could. */
    const char *zip = files_enclosing_zip(files, arena, path);
    if (zip) {
        folders[0] = zip;
        folders[1] = game_folder_of(files, arena, zip);
        allowed.game_folder = game_folder ? game_folder : folders[1];
    }
    for (size_t i = 0; i < ALLOWED_ROOTS; i++)
        allowed.roots[i] = folders[i] ? files_real_path(files, arena, folders[i]) : NULL;
    return allowed;
}

bool allowed_folders_may_look_for(const struct allowed_folders *allowed, const char *path)
{
    for (size_t i = 0; i < ALLOWED_ROOTS; i++) {
        const char *root = allowed->roots[i];
        if (root && platform_is_remote(root) && strncmp(path, root, platform_root_length(root)) == 0)
            return true;
    }
    return !platform_is_remote(path);
}

bool allowed_folders_holds(const struct allowed_folders *allowed, struct arena *arena, const char *path)
{
    const char *real = files_real_path(allowed->files, arena, path);
    for (size_t i = 0; real && i < ALLOWED_ROOTS; i++) {
        const char *root = allowed->roots[i];
        size_t length = root ? strlen(root) : 0;
        if (root && strncmp(real, root, length) == 0 && (real[length] == '/' || root[length - 1] == '/'))
            return true;
    }
    return false;
}

/* Of two that fit, one in the same letter case wins. */
static const char *find_entry(struct files *files, struct arena *arena, const char *folder, const char *name)
{
    const char *wanted = utf8_composed(arena, name);
    const char *found = NULL;
    for (const char **entry = files_list(files, arena, folder); entry && *entry; entry++) {
        const char *composed = utf8_composed(arena, *entry);
        if (found ? strcmp(composed, wanted) == 0 : text_same(composed, wanted))
            found = *entry;
    }
    return found ? path_join(arena, folder, found) : NULL;
}

const char *path_follow(struct files *files, struct arena *arena, const char *folder, const char *name)
{
    size_t root = platform_root_length(name);
    const char *path = root > 0 ? arena_text_part(arena, name, root) : folder;
    char *rest = arena_text(arena, name + root);
    for (const char *part; rest && path && (part = text_cut_word(&rest, "/\\"));) {
        const char *exact = path_join(arena, path, part);
        path = exact && files_kind(files, exact) != FILE_MISSING ? exact : find_entry(files, arena, path, part);
    }
    return rest ? path : NULL;
}

static void add_game_places(struct files *files, struct word_list *places, struct arena *arena, const char *game,
                            const char *subfolder)
{
    const char *found = game && subfolder ? path_follow(files, arena, game, subfolder) : NULL;
    if (found || (game && subfolder && (found = path_join(arena, game, subfolder))))
        word_set_add(places, arena, found);
    if (game)
        word_set_add(places, arena, game);
}

static void report_missing(struct word_list places, struct wanted_file wanted, struct errors *errors)
{
    struct message_list list = {0};
    for (size_t i = 0; i < places.count; i++)
        message_list_add(&list, errors->arena, MSG("\"%s\"", places.words[i]));
    errors_add(errors, wanted.named_at,
               MSG("cannot find the %s \"%s\"; searched %s%s", wanted.what, wanted.name, MSG_ALL_OF(list),
                   wanted.subfolder ? MSG(" (--game-dir names the game's folder)") : NULL));
    errors_lack(errors, wanted.subfolder ? LACKS_GAME_FOLDER : LACKS_FILE, wanted.name);
}

const char *locate_file(const struct allowed_folders *allowed, struct wanted_file wanted, struct errors *errors)
{
    struct arena *arena = errors->arena;
    const char *beside = path_folder(arena, wanted.named_at.file);
    const char *name = platform_tidy_path(arena, wanted.name);
    if (!beside || !name)
        return NULL;
    struct word_list places = {0};
    const char *below = wanted.subfolder ? path_follow(allowed->files, arena, beside, wanted.subfolder) : NULL;
    word_set_add(&places, arena, beside);
    if (below)
        word_set_add(&places, arena, below);
    add_game_places(allowed->files, &places, arena, enclosing_game_folder(allowed->files, arena, beside),
                    wanted.subfolder);
    add_game_places(allowed->files, &places, arena, files_enclosing_zip(allowed->files, arena, wanted.named_at.file),
                    wanted.subfolder);
    add_game_places(allowed->files, &places, arena, allowed->game_folder, wanted.subfolder);

    /* The same answer whether or not it exists, so that a stranger's record learns nothing of other folders. */
    const struct message *outside =
        MSG("the %s \"%s\" is missing, or lies outside the folders that this file may read (--game-dir adds one)",
            wanted.what, wanted.name);
    const struct message *special = MSG("the %s \"%s\" is not an ordinary file", wanted.what, wanted.name);
    const struct message *refusal = platform_is_absolute(name) || strstr(name, "..") ? outside : NULL;
    for (size_t i = 0; i < places.count && allowed_folders_may_look_for(allowed, name); i++) {
        const char *path = path_follow(allowed->files, arena, places.words[i], name);
        if (path && !allowed_folders_holds(allowed, arena, path))
            refusal = outside;
        else if (path && files_kind(allowed->files, path) != FILE_REGULAR)
            refusal = special;
        else if (path)
            return path;
    }
    if (refusal)
        errors_add(errors, wanted.named_at, refusal);
    else if (!wanted.is_optional)
        report_missing(places, wanted, errors);
    return NULL;
}
