#include "read/vassal/module/module.h"

#include "base/io/files.h"
#include "base/io/locate.h"
#include "base/io/zip_entry.h"
#include "base/limits.h"
#include "read/vassal/file/sequence.h"

#include <string.h>

const char *module_build_entry(struct files *files, const char *path, struct arena *arena)
{
    static const char *const entries[] = {"buildFile.xml", "buildFile"};
    for (size_t i = 0; i < COUNT_OF(entries); i++) {
        if (zip_entry_exists(files, path, entries[i], arena))
            return entries[i];
    }
    return NULL;
}

static struct xml_element *read_build_file(struct files *files, const char *path, struct errors *errors)
{
    struct position at = {.file = path};
    const char *entry = module_build_entry(files, path, errors->arena);
    if (entry)
        return component_read(files, path, entry, errors->arena, errors);
    struct message problem = {N_("there is no such file")};
    if (files_kind(files, path) != FILE_REGULAR || !files_can_list_zip(files, path, &problem))
        errors_add(errors, at, MSG("cannot read the module's ZIP archive: %s", &problem));
    else
        errors_add(errors, at, MSG("this is no VASSAL module: it holds no buildFile"));
    return NULL;
}

/* A target is a path of "class:name" from the root. A component without a name may be given any. */
static struct xml_element *find_target(struct xml_element *component, char *path)
{
    while (component && path && *path) {
        enum { CLASS, NAME, FIELDS };
        char *fields[FIELDS];
        sequence_split(sequence_cut(&path, '/'), ':', fields, FIELDS);
        struct xml_element *child = component->first_child;
        while (child && (strcmp(child->name, fields[CLASS]) != 0 ||
                         strcmp(component_text(child, "mapName", component_text(child, "name", fields[NAME])),
                                fields[NAME]) != 0))
            child = child->next;
        component = child;
    }
    return component;
}

/* What has lost its target goes to the root, where its maps and prototypes are still found. */
static void apply_extension(struct module *module, const struct xml_element *extension, struct arena *arena)
{
    for (struct xml_element *element = extension->first_child; element; element = element->next) {
        if (!component_is(element, "ExtensionElement") || !element->first_child)
            continue;
        struct xml_element *target =
            find_target(module->root, arena_text(arena, component_text(element, "target", "")));
        xml_adopt(target ? target : module->root, element->first_child);
    }
}

static bool extend(struct module *module, const char *path, const struct xml_element *extension, struct errors *errors)
{
    const char *base = component_text(extension, "module", "");
    if (!component_is(extension, "ModuleExtension"))
        return errors_add(errors, (struct position){.file = path},
                          MSG("this is a second module, and a game has only one"));
    if (!component_flag(extension, "anyModule") && !module_names_agree(base, module->name))
        return errors_add(errors, (struct position){.file = path},
                          MSG("this extension is for the module \"%s\", not for \"%s\"", base, module->name));
    apply_extension(module, extension, errors->arena);
    word_list_add(&module->files, errors->arena, path);
    return true;
}

static bool has_file(const struct module *module, const char *path)
{
    for (size_t i = 0; i < module->files.count; i++) {
        if (files_are_same(module->inputs, module->files.words[i], path))
            return true;
    }
    return false;
}

/* The active extensions of Game.vmod are the files in Game_ext, but for hidden ones. */
static bool extend_from_folder(struct module *module, const char *path, struct errors *errors)
{
    struct arena *arena = errors->arena;
    const char *ending = strrchr(path_name(path), '.');
    const char *folder = arena_format(arena, "%.*s_ext", (int)(ending ? (size_t)(ending - path) : strlen(path)), path);
    const char **names =
        folder && files_kind(module->inputs, folder) == FILE_FOLDER ? files_list(module->inputs, arena, folder) : NULL;
    struct allowed_folders allowed = allowed_folders_around(module->inputs, arena, path, NULL);
    for (size_t i = 0; names && names[i]; i++) {
        const char *name = path_join(arena, path_name(folder), names[i]);
        const char *listed = path_join(arena, folder, names[i]);
        if (*names[i] == '.' || !name || !listed || files_kind(module->inputs, listed) != FILE_REGULAR ||
            has_file(module, listed))
            continue;
        const char *file =
            locate_file(&allowed, (struct wanted_file){name, MSG("extension"), NULL, {.file = path}}, errors);
        if (file && !text_ends_with(file, ".vmdx") && !module_build_entry(module->inputs, file, errors->arena))
            continue;
        const struct xml_element *extension = file ? read_build_file(module->inputs, file, errors) : NULL;
        if (!extension || !extend(module, file, extension, errors))
            return false;
    }
    return true;
}

static void add_global(struct module *module, const struct xml_element *property, struct arena *arena)
{
    const char *zone = NULL;
    const char *map = NULL;
    for (const struct xml_element *part = property->parent; part && !map; part = part->parent) {
        zone = component_is(part, "Zone") ? component_text(part, "name", "") : zone;
        map = map_name(part);
    }
    const char *owner = !map ? module_as_owner : zone ? zone_as_owner(map, zone, arena) : map;
    if (owner)
        globals_put(&module->globals, owner, component_text(property, "name", ""),
                    component_text(property, "initialValue", ""), arena);
}

/* The whole tree is searched, since a module may sort its components into folders. */
static void index_components(struct module *module, struct arena *arena)
{
    for (const struct xml_element *part = module->root; part; part = xml_after(part, module->root)) {
        if (part->parent && component_is(part->parent, "PlayerRoster") && !part->first_child && *part->content.text)
            word_set_add(&module->sides, arena, part->content.text);
        if (map_name(part) && component_child(part, "BoardPicker"))
            ARENA_APPEND(arena, module->maps, module->map_count, part);
        if (component_is(part, "TurnTracker"))
            ARENA_APPEND(arena, module->trackers, module->tracker_count, part);
        if (component_is(part, "Property") && component_text(part, "initialValue", NULL))
            add_global(module, part, arena);
        struct traits *traits = component_is(part, "PrototypeDefinition") ? arena_alloc(arena, sizeof *traits) : NULL;
        if (traits) {
            *traits = traits_of_definition(part->content.text, arena);
            table_put(&module->prototypes, arena, component_text(part, "name", ""), traits);
        }
    }
}

const struct module *module_load(struct files *files, struct word_list paths, struct errors *errors)
{
    struct arena *arena = errors->arena;
    struct module *module = arena_alloc(arena, sizeof *module);
    struct xml_element **roots = arena_array(arena, paths.count, sizeof(struct xml_element *));
    if (!module || !roots)
        return NULL;
    for (size_t i = 0; i < paths.count; i++) {
        if (!(roots[i] = read_build_file(files, paths.words[i], errors)))
            return NULL;
        if (module->root || component_is(roots[i], "ModuleExtension"))
            continue;
        *module = (struct module){component_text(roots[i], "name", ""), component_text(roots[i], "version", ""),
                                  .root = roots[i], .inputs = files};
        word_list_add(&module->files, arena, paths.words[i]);
    }
    if (!module->root || arena->failed) {
        errors_add(errors, (struct position){.file = paths.words[0]},
                   MSG("this is an extension; give its module too, with another --module"));
        errors_lack(errors, LACKS_MODULE, NULL);
        return NULL;
    }
    for (size_t i = 0; i < paths.count; i++) {
        if (!has_file(module, paths.words[i]) && !extend(module, paths.words[i], roots[i], errors))
            return NULL;
    }
    if (!extend_from_folder(module, module->files.words[0], errors))
        return NULL;
    index_components(module, arena);
    return arena->failed ? NULL : module;
}

const char *map_name(const struct xml_element *map)
{
    return component_text(map, "mapName", NULL);
}

const struct xml_element *module_find_map(const struct module *module, const char *name)
{
    for (size_t i = 0; i < module->map_count; i++) {
        if (strcmp(map_name(module->maps[i]), name) == 0)
            return module->maps[i];
    }
    int place = 0;
    bool is_number = text_starts_with(name, "Map") && text_to_int(name + strlen("Map"), 0, LIMIT_NUMBER, &place);
    return is_number && (size_t)place < module->map_count ? module->maps[place] : NULL;
}

const struct xml_element *map_find_board(const struct xml_element *map, const char *name)
{
    const struct xml_element *board = component_child(map, "BoardPicker")->first_child;
    while (board && !(component_is(board, "Board") && strcmp(component_text(board, "name", ""), name) == 0))
        board = board->next;
    return board;
}

bool map_is_closed_to(const struct xml_element *map, const char *side)
{
    if ((!component_is(map, "PrivateMap") && !component_is(map, "PlayerHand")) || component_flag(map, "visible"))
        return false;
    struct arena arena = {0};
    bool is_open = false;
    for (char *sides = arena_text(&arena, component_text(map, "side", "")); side && sides && !is_open;)
        is_open = text_same(sequence_cut(&sides, ','), side);
    arena_free(&arena);
    return !is_open;
}

bool module_find_picture(const struct module *module, const struct xml_element *board, struct module_picture *picture,
                         struct arena *arena)
{
    /* The oldest modules leave the ending out. */
    static const char *const endings[] = {"", ".gif"};
    const char *image = component_text(board, "image", "");
    for (size_t i = 0; *image && i < module->files.count * COUNT_OF(endings); i++) {
        *picture = (struct module_picture){module->files.words[i / COUNT_OF(endings)],
                                           arena_format(arena, "images/%s%s", image, endings[i % COUNT_OF(endings)])};
        if (picture->entry && picture_measure(module->inputs, picture, arena))
            return true;
    }
    return false;
}

bool module_measure_board(const struct module *module, const struct xml_element *board, struct extent *extent,
                          struct arena *arena)
{
    enum { USUAL_SIDE = 500 };
    int fallback = *component_text(board, "image", "") ? 0 : USUAL_SIDE;
    struct module_picture picture;
    *extent = module_find_picture(module, board, &picture, arena)
                  ? picture.extent
                  : (struct extent){component_int(board, "width", fallback), component_int(board, "height", fallback)};
    return extent->width > 0 && extent->height > 0;
}

/* A level's state is four fields, of which the first is its value or its place in its list and the second its
 * active child, and then the state of each child. `state` is NULL before the tracker has any. */
static void list_active_level(const struct xml_element *parent, const char *active, char *states, char delimiter,
                              struct arena *arena, struct properties *out)
{
    enum { OWN_FIELDS = 4 };
    int wanted = 0;
    text_to_int(active, 0, LIMIT_NUMBER, &wanted);
    for (const struct xml_element *level = parent->first_child; level; level = level->next) {
        char *state = component_is(level, "TurnLevel") ? sequence_cut(&states, delimiter) : NULL;
        if (!component_is(level, "TurnLevel") || wanted-- != 0)
            continue;
        const char *fields[OWN_FIELDS];
        for (size_t i = 0; i < OWN_FIELDS; i++)
            fields[i] = state ? sequence_cut(&state, ';') : i == 0 ? component_text(level, "start", "0") : "0";
        const char *value = fields[0];
        char *items =
            component_is(level, "ListTurnLevel") ? arena_text(arena, component_text(level, "list", "")) : NULL;
        int place = 0;
        for (bool is_listed = items && text_to_int(value, 0, LIMIT_NUMBER, &place); is_listed && place >= 0; place--)
            value = sequence_cut(&items, ',');
        properties_add(out, arena, component_text(level, "property", ""), value);
        list_active_level(level, fields[1], state, ';', arena, out);
    }
}

void module_list_turns(const struct module *module, const struct game_state *state, struct arena *arena,
                       struct properties *out)
{
    for (size_t i = 0; i < module->tracker_count; i++) {
        const struct xml_element *tracker = module->trackers[i];
        const char *id = arena_format(arena, "TurnTracker%zu", i);
        const char *saved = id ? table_find(&state->trackers, id) : NULL;
        saved = saved ? saved : table_find(&state->trackers, component_text(tracker, "name", ""));
        char *states = saved ? arena_text(arena, saved) : NULL;
        const char *active = states ? sequence_cut(&states, '|') : "0";
        list_active_level(tracker, active, states, '|', arena, out);
    }
}

static const char *find_global(const struct module *module, const struct game_state *state, const char *owner,
                               const char *name)
{
    const char *value = owner ? globals_find(&state->globals, owner, name) : NULL;
    return value || !owner ? value : globals_find(&module->globals, owner, name);
}

const char *module_find_global(const struct module *module, const struct game_state *state, const char *map,
                               const char *zone, const char *name)
{
    const char *const owners[] = {zone, map, module_as_owner};
    const char *value = NULL;
    for (size_t i = 0; i < COUNT_OF(owners) && !value; i++)
        value = find_global(module, state, owners[i], name);
    for (size_t i = 0; !map && i < module->map_count && !value; i++)
        value = find_global(module, state, map_name(module->maps[i]), name);
    return value;
}

bool module_names_agree(const char *one, const char *other)
{
    return text_starts_with(one, other) || text_starts_with(other, one);
}
