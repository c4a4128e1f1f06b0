#include "read/tiller/companions.h"

#include "read/tiller/lines.h"
#include "read/tiller/order_of_battle.h"

/* NULL when memory runs out. */
static const char *spell_question(const struct allowed_folders *allowed, struct companion companion,
                                  struct arena *arena)
{
    const char *file = companion.named_at.file;
    const char *parts[ALLOWED_ROOTS + 3] = {companion.name, path_folder(arena, file), allowed->game_folder};
    memcpy((void *)(parts + 3), (const void *)allowed->roots, sizeof allowed->roots);
    struct buffer question = {0};
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        buffer_format(&question, "%zu:%s", parts[i] ? strlen(parts[i]) + 1 : 0, parts[i] ? parts[i] : "");
    return buffer_finish(&question, arena);
}

/* A search lists the folder of the save, which may have hundreds more. They all get its answer. */
const char *companions_find(const struct read_context *context, enum companion_kind kind, struct companion companion)
{
    static const char *const subfolders[COMPANION_KINDS] = {"Maps", "OOBs", "Data"};
    const struct message *whats[COMPANION_KINDS] = {MSG("map"), MSG("order of battle"), MSG("parameter file")};
    struct wanted_file wanted = {companion.name, whats[kind], subfolders[kind], companion.named_at,
                                 kind == COMPANION_PARAMETERS};
    struct companions *kept = context->companions;
    struct errors *errors = context->errors;
    const char *question = kept ? spell_question(&context->allowed, companion, errors->arena) : NULL;
    if (question && text_equal(question, kept->last_searches[kind].question))
        return kept->last_searches[kind].path;
    size_t known_errors = errors_count(errors);
    const char *path = locate_file(&context->allowed, wanted, errors);
    const char *kept_path = question && path ? arena_text(kept->arena, path) : NULL;
    if (question && errors_count(errors) == known_errors && !errors->arena->failed && !path == !kept_path)
        kept->last_searches[kind] = (struct companion_search){arena_text(kept->arena, question), kept_path};
    return path;
}

static bool read_map(const struct read_context *context, const char *path, struct map *map, struct errors *errors)
{
    return path && map_read(context->allowed.files, map, path, context->profile->encoding, &context->allowed, errors);
}

static bool read_members(const struct read_context *context, const char *path, struct table *members,
                         struct errors *errors)
{
    struct text_stream *stream =
        path ? lines_open(context->allowed.files, path, context->profile->encoding, errors) : NULL;
    bool is_read = stream && order_of_battle_read(members, stream, context->audience == FOR_ONE_SIDE, errors);
    text_stream_close(stream);
    return is_read;
}

/* Each save has its own right to read the full map behind a sub-map. */
static bool is_kept_map(const struct read_context *context, const char *path)
{
    const struct map *kept = &context->companions->map;
    return kept->path && files_are_same(context->allowed.files, kept->path, path) &&
           (!kept->full_path || allowed_folders_holds(&context->allowed, context->errors->arena, kept->full_path));
}

bool companions_read_map(const struct read_context *context, const char *path, struct map *map)
{
    struct companions *kept = context->companions;
    if (!kept || (kept->has_tried_map && !is_kept_map(context, path)))
        return read_map(context, path, map, context->errors);
    if (!kept->has_tried_map) {
        struct errors errors = {kept->arena};
        kept->has_tried_map = true;
        if (read_map(context, arena_text(kept->arena, path), map, &errors))
            kept->map = *map;
        errors_copy(context->errors, &errors);
    }
    *map = kept->map;
    map->path = path;
    return kept->map.path != NULL;
}

bool companions_read_members(const struct read_context *context, const char *path, struct table *members)
{
    struct companions *kept = context->companions;
    if (!kept || (kept->has_tried_members &&
                  !(kept->members_path && files_are_same(context->allowed.files, kept->members_path, path))))
        return read_members(context, path, members, context->errors);
    if (!kept->has_tried_members) {
        struct errors errors = {kept->arena};
        const char *kept_path = arena_text(kept->arena, path);
        kept->has_tried_members = true;
        kept->members_path = read_members(context, kept_path, &kept->members, &errors) ? kept_path : NULL;
        errors_copy(context->errors, &errors);
    }
    *members = kept->members;
    return kept->members_path != NULL;
}

bool companions_hold_map(const struct read_context *context, const struct map *map)
{
    return context->companions && context->companions->map.path && context->companions->map.hexes == map->hexes;
}

bool companions_hold_members(const struct read_context *context, const struct table *members)
{
    return context->companions && context->companions->members_path &&
           context->companions->members.entries == members->entries;
}
