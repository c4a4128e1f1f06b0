#include "archive/rulings/rulings_writer.h"

#include "base/io/key_file.h"
#include "base/io/text_stream.h"

static bool add_present(const struct rulings *rulings, struct buffer *out, struct errors *errors)
{
    const char *present = files_kind(rulings->files, rulings->path) == FILE_MISSING
                              ? "# The board's rulings, for hexlint. Of two on one finding, the later counts.\n"
                              : text_read_file(rulings->files, rulings->path, errors);
    if (!present)
        return false;
    buffer_add(out, present);
    buffer_add(out, *present && !text_ends_with(present, "\n") ? "\n" : "");
    if (!rulings->has_version)
        buffer_format(out, "version = %d\n", KEY_FILE_VERSION);
    return true;
}

static void add_ruling(const struct ruling *added, struct buffer *out)
{
    buffer_format(out, "\n[%s]\n", added->fingerprint);
    key_file_add(out, "game", added->game);
    key_file_add(out, "players", added->players);
    key_file_add(out, "finding", added->finding);
    if (added->complaint.rule) {
        key_file_add(out, "rule", added->complaint.rule);
        key_file_add(out, "unit", added->complaint.unit);
        key_file_add(out, "name", added->complaint.name);
        key_file_add(out, "side", added->complaint.side);
        buffer_format(out, "turn = %d\n", added->complaint.turn);
    }
    key_file_add(out, "decision", decision_names[added->decision]);
    key_file_add(out, "by", added->by);
    key_file_add(out, "date", added->date);
    key_file_add(out, "why", added->why);
}

static bool check_size(const struct rulings *rulings, const struct buffer *out, struct errors *errors)
{
    if (out->failed)
        return errors_out_of_memory(errors);
    return out->length <= LIMIT_WHOLE_FILE_BYTES ||
           errors_add(
               errors, (struct position){.file = rulings->path},
               MSG("with this ruling the file would be larger than the limit of %d MiB, and could not be read again",
                   LIMIT_WHOLE_FILE_BYTES >> 20));
}

bool rulings_write(const struct rulings *rulings, const struct ruling *added, struct buffer *out, struct errors *errors)
{
    if (!add_present(rulings, out, errors))
        return false;
    add_ruling(added, out);
    return check_size(rulings, out, errors);
}

static bool are_alike(const struct ruling *one, const struct ruling *other)
{
    return text_same(one->fingerprint, other->fingerprint) && one->decision == other->decision &&
           text_equal(one->by, other->by) && text_equal(one->why, other->why) && text_equal(one->date, other->date) &&
           text_equal(one->game, other->game);
}

bool rulings_write_joined(const struct rulings *rulings, const struct rulings *others, struct buffer *out,
                          size_t *added_count, struct errors *errors)
{
    /* Each answers for one only, since a board may return to a ruling that it had replaced. */
    bool *is_matched = arena_array(errors->arena, rulings->count, sizeof *is_matched);
    *added_count = 0;
    if (errors->arena->failed || !add_present(rulings, out, errors))
        return false;
    for (size_t i = 0; i < others->count; i++) {
        size_t place = 0;
        while (place < rulings->count &&
               (is_matched[place] || !are_alike(rulings_at(rulings, place), rulings_at(others, i))))
            place++;
        if (place < rulings->count) {
            is_matched[place] = true;
        } else {
            add_ruling(rulings_at(others, i), out);
            ++*added_count;
        }
    }
    return check_size(rulings, out, errors);
}
