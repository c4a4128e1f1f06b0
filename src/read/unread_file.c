#include "read/record_file.h"

#include "base/io/byte_stream.h"
#include "base/io/files.h"
#include "base/io/zip_entry.h"
#include "base/text/buffer.h"

#include <string.h>

/* Past the marks of quotation, such as "> > ", "| " or "AB> ". NULL if the line has none. */
static const char *unquoted(const char *line)
{
    enum { MOST_INITIALS = 4 };
    static const char letters[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
    line += strspn(line, " \t");
    size_t initials = strspn(line, letters);
    if (initials <= MOST_INITIALS && line[initials] == '>')
        line += initials;
    if (*line != '>' && *line != '|')
        return NULL;
    static const char no_break_space[] = "\xC2\xA0";
    while (*line && (strchr(">| \t", *line) || text_starts_with(line, no_break_space)))
        line += *line == *no_break_space ? strlen(no_break_space) : 1;
    return line;
}

bool unread_is_quoted_header(const char *line)
{
    const char *name = common_verbs[COMMON_HEADER].name;
    line = unquoted(line);
    if (!line || !text_starts_with(line, name))
        return false;
    line += strlen(name);
    return text_is_digit(line[strspn(line, " \t")]);
}

static bool holds_quoted_record(const char *path, const struct read_context *context)
{
    struct text_stream *stream = text_stream_open(context->allowed.files, path, context->errors);
    struct buffer quoted = {0};
    for (const char *line = stream ? text_stream_peek(stream) : NULL; line; line = strchr(line, '\n')) {
        line += *line == '\n';
        const char *rest = unquoted(line);
        if (rest) {
            buffer_add_part(&quoted, rest, strcspn(rest, "\n"));
            buffer_add_char(&quoted, '\n');
        }
    }
    text_stream_close(stream);
    const char *text = buffer_finish(&quoted, context->errors->arena);
    if (!text || !*text)
        return false;
    const char *root = arena_format(context->errors->arena, "<%s version", common_verbs[COMMON_HEADER].name);
    if (root && strstr(text, root))
        return true;
    struct reader *reader =
        *text == '<' ? NULL : reader_open(text_stream_of(text, (struct position){"", 1}, context->errors), context);
    bool is_record = reader != NULL;
    reader_close(reader);
    return is_record;
}

static bool is_mail_with_attachment(struct files *files, const char *path, struct errors *errors)
{
    static const char *const mail_endings[] = {".eml", ".mbox", NULL};
    struct text_stream *stream = text_ends_with_any(path, mail_endings) ? text_stream_open(files, path, errors) : NULL;
    text_stream_set_encoding(stream, "ISO-8859-1", ENCODING_FIXED); /* any bytes fit, and a mail may hold any */
    bool has_attachment = false;
    for (const char *line; stream && !has_attachment && (line = text_stream_line(stream));)
        has_attachment = text_starts_with(line, "Content-Disposition: attachment");
    text_stream_close(stream);
    return has_attachment;
}

static bool is_readme(const char *path)
{
    return text_same(path_name(path), "readme") || text_starts_with(path_name(path), "readme.");
}

/* Office documents, Java programs and VASSAL modules are ZIP archives too. */
static bool is_zipped_document(struct files *files, const char *path, struct arena *arena)
{
    static const char *const telling[] = {"[Content_Types].xml", "mimetype", "META-INF/MANIFEST.MF", "buildFile",
                                          "buildFile.xml"};
    for (size_t i = 0; i < COUNT_OF(telling); i++) {
        if (zip_entry_exists(files, path, telling[i], arena))
            return true;
    }
    return false;
}

/* By its first bytes, which are those inside any gzip. */
static enum unread_kind kind_of_archive(struct files *files, const char *path, struct errors *errors)
{
    enum { TAR_MARK_OFFSET = 257, LONGEST_MARK = 8 };
    static const struct {
        size_t offset;
        char bytes[LONGEST_MARK];
    } marks[] = {{0, "7z\xBC\xAF"},
                 {0, "Rar!\x1A"},
                 {0, "\xFD\x37zXZ"},
                 {4, "1AY&SY"},           /* bzip2 */
                 {0, "\x28\xB5\x2F\xFD"}, /* zstd */
                 {0, "\x04\x22\x4D\x18"}, /* lz4 */
                 {0, "LZIP"},
                 {0, "\x1F\x9D"}, /* compress */
                 {0, "\x1F\x8B"}, /* gzip once more */
                 {0, "MSCF"},
                 {2, "-lh5-"},
                 {0, "!<arch>"},
                 {TAR_MARK_OFFSET, "ustar"}};
    char start[TAR_MARK_OFFSET + LONGEST_MARK] = {0};
    struct byte_stream *stream = byte_stream_open(files, path, (struct zip_choice){0}, errors);
    if (stream)
        byte_stream_read(stream, start, sizeof start);
    byte_stream_close(stream);
    for (size_t i = 0; i < COUNT_OF(marks); i++) {
        if (memcmp(start + marks[i].offset, marks[i].bytes, strlen(marks[i].bytes)) == 0)
            return UNREAD_ARCHIVE;
    }
    bool is_zip = memcmp(start, "PK\3\4", strlen("PK\3\4")) == 0;
    return is_zip && !text_ends_with(path, ".zip") && !is_zipped_document(files, path, errors->arena) ? UNREAD_ZIP
                                                                                                      : UNREAD_NOTHING;
}

enum unread_kind unread_kind_of(const char *path, const struct read_context *context)
{
    static const char *const archive_endings[] = {".tar", ".tgz", ".tar.gz", ".7z",   ".rar", ".xz",  ".txz",  ".bz2",
                                                  ".tbz", ".zst", ".lzma",   ".lzh",  ".arj", ".ace", ".zipx", ".sit",
                                                  ".dmg", ".iso", ".br",     ".cpio", ".msg", NULL};
    /* Prose and reports may quote a record. */
    static const char *const prose_endings[] = {".md", ".html", ".htm", ".json", ".sarif", NULL};
    if (files_kind(context->allowed.files, path) != FILE_REGULAR)
        return UNREAD_NOTHING;
    struct arena arena = {0};
    struct errors ignored = {.arena = &arena};
    struct read_context quiet = read_context_for_glance(context, &ignored);
    enum unread_kind kind =
        text_ends_with_any(path, archive_endings) || is_mail_with_attachment(quiet.allowed.files, path, &ignored)
            ? UNREAD_ARCHIVE
            : kind_of_archive(quiet.allowed.files, path, &ignored);
    if (kind == UNREAD_NOTHING && !text_ends_with_any(path, prose_endings) && !is_readme(path) &&
        holds_quoted_record(path, &quiet))
        kind = UNREAD_QUOTED;
    arena_free_scratch(&arena, context->errors->arena);
    return kind;
}
