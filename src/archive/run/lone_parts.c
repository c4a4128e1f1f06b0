#include "archive/run/lone_parts.h"

#include "archive/archive.h"
#include "base/io/files.h"
#include "read/vassal/file/stamp.h"
#include "replay/saves.h"
#include "replay/sheets/sheets.h"

#include <inttypes.h>

struct member {
    const char *path;
    const char *folder;
    struct lone_part part;
    const struct group *groups[PART_TRAITS];
};

struct group {
    const struct member *first;
    const struct member *other; /* one that belongs with the first, or NULL */
};

struct lone_part lone_part_read(const char *path, struct input_options input, struct arena *arena)
{
    if (!archive_is_part(path, input))
        return (struct lone_part){0};
    struct errors ignored = {.arena = arena}; /* the replay will meet them again */
    if (vassal_is_game(input.files, path, arena)) {
        struct vassal_stamp stamp;
        if (!vassal_read_stamp(input.files, path, &stamp, &ignored))
            return (struct lone_part){0};
        uint64_t start = stamp.steps[0].places;
        return (struct lone_part){
            {start, stamp.steps[stamp.step_count].places, stamp.start.first_id, stamp.end.first_id},
            PART_TRAITS,
            start,
            true};
    }
    /* Each game may have its own audience, and a stamp shows no unit. */
    input.side = NULL;
    input.is_for_umpire = true;
    struct read_context context = read_context_for(path, input, &ignored);
    struct stamp stamp;
    if (read_stamp(path, &context, &stamp))
        return (struct lone_part){{text_hash(stamp.game)}, stamp.is_save, .title = stamp.title};
    /* Sheets do not say of which game they are. */
    return (struct lone_part){{text_hash("sheet")}, sheets_would_take(path, input)};
}

static bool belong_together(struct files *files, const struct member *one, const struct member *other)
{
    return !(one->part.has_start && one->part.start == other->part.start) &&
           !files_are_same(files, one->path, other->path);
}

static const struct group *join_group(struct lone_parts *parts, const struct member *member, uint64_t trait)
{
    struct arena *arena = parts->notices->arena;
    const char *key = arena_format(arena, "%" PRIx64 " %s", trait, member->folder);
    struct group *group = key ? table_obtain(&parts->groups, arena, key, sizeof *group) : NULL;
    if (group && !group->first)
        group->first = member;
    else if (group && !group->other && belong_together(parts->files, group->first, member))
        group->other = member;
    return group;
}

static void warn_across_folders(struct lone_parts *parts, struct member *member, const char *title)
{
    const struct member *first = table_find_number(&parts->scenarios, member->part.traits[0]);
    if (!first)
        table_put_number(&parts->scenarios, parts->notices->arena, member->part.traits[0], member);
    else if (!text_same(first->folder, member->folder))
        notices_add(parts->notices, (struct position){.file = first->path},
                    MSG("saves of \"%s\" in several folders were judged alone, so what happened between them was not "
                        "checked; if they are one game, give --series",
                        title));
}

void lone_parts_add(struct lone_parts *parts, const char *path, const struct lone_part *part)
{
    struct arena *arena = parts->notices->arena;
    if (part->trait_count == 0)
        return;
    struct member *member = arena_alloc(arena, sizeof *member);
    const char *folder = path_folder(arena, path);
    const char *real = folder ? files_real_path(parts->files, arena, folder) : NULL;
    const char *folder_key = folder ? path_key(arena, real ? real : folder) : NULL;
    const char *key = path_key(arena, path);
    if (!member || !folder_key || !key || !table_put(&parts->members, arena, key, member))
        return;
    *member = (struct member){path, folder_key, *part};
    member->part.title = NULL;
    /* An empty table has the hash 0, which tells nothing of the game. */
    for (size_t i = 0; i < part->trait_count; i++)
        member->groups[i] = part->traits[i] ? join_group(parts, member, part->traits[i]) : NULL;
    if (part->title)
        warn_across_folders(parts, member, part->title);
}

const char *lone_parts_companion(const struct lone_parts *parts, const char *path, struct arena *scratch)
{
    const char *key = parts->members.count > 0 ? path_key(scratch, path) : NULL;
    const struct member *member = key ? table_find(&parts->members, key) : NULL;
    for (size_t i = 0; member && i < member->part.trait_count; i++) {
        const struct group *group = member->groups[i];
        if (group && group->other)
            return belong_together(parts->files, group->first, member) ? group->first->path : group->other->path;
    }
    return NULL;
}
