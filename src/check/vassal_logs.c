#include "check/vassal_logs.h"

#include "read/vassal/stamp.h"

#include <string.h>

struct member {
    const char *path;
    struct vassal_stamp stamp;
};

static bool stands_still(const struct member *member)
{
    return member->stamp.start == member->stamp.end;
}

static bool is_led_to(const struct member *members, size_t count, size_t place)
{
    for (size_t i = 0; i < count; i++) {
        if (i != place && members[i].stamp.end == members[place].stamp.start &&
            !(stands_still(&members[i]) && stands_still(&members[place])))
            return true;
    }
    return false;
}

/* Among those that are left. `last` is NULL at the start. */
static size_t find_next(const struct member *members, size_t count, const struct member *last)
{
    size_t next = count;
    for (size_t i = 0; last && i < count; i++) {
        if (members[i].stamp.start == last->stamp.end &&
            (next == count || (stands_still(&members[i]) && !stands_still(&members[next]))))
            next = i;
    }
    for (size_t i = 0; next == count && i < count; i++)
        next = is_led_to(members, count, i) ? count : i;
    return next == count ? 0 : next;
}

static void bring_forward(struct member *members, size_t place)
{
    struct member chosen = members[place];
    memmove(members + 1, members, place * sizeof *members);
    members[0] = chosen;
}

void vassal_logs_arrange(struct word_list *paths, struct errors *errors)
{
    struct member *members = arena_array(errors->arena, paths->count, sizeof *members);
    size_t count = 0;
    bool are_dated = true;
    for (size_t i = 0; members && i < paths->count; i++) {
        members[count].path = paths->words[i];
        /* The replay meets the errors in a file that it plays, and must know what they have cost. */
        struct errors own = {errors->arena};
        if (vassal_read_stamp(paths->words[i], &members[count].stamp, &own))
            are_dated = members[count++].stamp.saved > 0 && are_dated;
        else
            errors_copy(errors, &own);
    }
    for (size_t i = 1; are_dated && i < count; i++) {
        size_t place = i;
        while (place > 0 && members[place - 1].stamp.saved > members[i].stamp.saved)
            place--;
        bring_forward(members + place, i - place);
    }
    for (size_t i = 0; i < count; i++) {
        bring_forward(members + i, find_next(members + i, count - i, i > 0 ? &members[i - 1] : NULL));
        paths->words[i] = members[i].path;
    }
    paths->count = count;
}

void vassal_logs_follow(struct replay *replay, const char *path)
{
    const char *outer = replay->open_files[0];
    replay_feed(replay, reader_open_stream(path, replay->context.errors));
    replay->open_files[0] = outer;
}

void vassal_logs_finish(struct replay *replay)
{
    const struct vassal_session *session = replay->context.vassal;
    if (!session || replay->is_broken)
        return;
    if (session->unplayed_log && !replay->is_started && !replay->is_over && !replay->has_stopped)
        vassal_logs_follow(replay, session->unplayed_log);
    else if (session->unplayed_log && replay->is_started)
        replay_note(replay,
                    arena_format(replay->context.errors->arena,
                                 "Of %s only the starting position is taken; a \"save\" statement plays its steps.",
                                 path_name(session->unplayed_log)));
    for (size_t i = 0; i < session->notes.count; i++)
        replay_note(replay, session->notes.items[i]);
}
