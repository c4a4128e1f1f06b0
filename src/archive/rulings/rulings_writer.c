#include "archive/rulings/rulings_writer.h"

#include "base/io/key_file.h"
#include "base/io/text_stream.h"

bool rulings_write_present(const struct rulings *rulings, struct buffer *out, struct errors *errors)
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

void ruling_write(const struct ruling *added, struct buffer *out)
{
    buffer_format(out, "[%s]\n", added->fingerprint);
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

bool rulings_check_size(const struct rulings *rulings, const struct buffer *out, struct errors *errors)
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
    if (!rulings_write_present(rulings, out, errors))
        return false;
    buffer_add_char(out, '\n');
    ruling_write(added, out);
    return rulings_check_size(rulings, out, errors);
}
