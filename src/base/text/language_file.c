/* Reads a file of data/languages. doc/languages.md describes it. */
#include "base/io/shipped.h"
#include "base/text/language.h"

#include <string.h>

const char language_folder[] = "data/languages";

bool language_is_variety(const char *variety, const char *code)
{
    return strcspn(variety, "-_.@") == strlen(code) && text_starts_with(variety, code);
}

const char *language_code(const struct language *language)
{
    return language ? language->code : "en";
}

static void add_groups(struct language *language, char *heading, struct arena *arena)
{
    for (const char *kind; (kind = text_cut_word(&heading, "[] "));) {
        struct phrase_group *groups = arena_grow(arena, language->groups, language->group_count, sizeof *groups);
        if (!groups)
            return;
        groups[language->group_count++] = (struct phrase_group){kind, language->phrase_count};
        language->groups = groups;
    }
}

static void add_phrase(struct language *language, size_t first_group, char *line, struct arena *arena)
{
    static const char joint[] = " => ";
    char *end = strstr(line, joint);
    struct phrase *phrases = end ? arena_grow(arena, language->phrases, language->phrase_count, sizeof *phrases) : NULL;
    if (!phrases)
        return;
    *end = '\0';
    phrases[language->phrase_count++] = (struct phrase){line, end + strlen(joint)};
    language->phrases = phrases;
    for (size_t i = first_group; i < language->group_count; i++)
        language->groups[i].count++;
}

/* A line that starts with a blank goes on with the one before. */
static char *unfold(const char *text, struct arena *arena)
{
    struct buffer lines = {0};
    while (*text) {
        size_t length = strcspn(text, "\r\n");
        buffer_add_part(&lines, text, length);
        text += length + strspn(text + length, "\r\n");
        buffer_add_char(&lines, *text == ' ' ? ' ' : '\n');
        text += strspn(text, " ");
    }
    return buffer_finish(&lines, arena);
}

const struct language *language_load(const char *variety, struct arena *arena)
{
    const struct shipped_file *file = shipped_files;
    while (variety && file->name &&
           !(strcmp(file->folder, language_folder) == 0 && language_is_variety(variety, file->name)))
        file++;
    struct language *language = variety && file->name ? arena_alloc(arena, sizeof *language) : NULL;
    char *rest = language ? unfold((const char *)file->bytes, arena) : NULL;
    if (!rest)
        return NULL;
    language->code = file->name;
    size_t first_group = 0;
    for (char *line; (line = text_cut_word(&rest, "\n"));) {
        if (*line == '[') {
            first_group = language->group_count;
            add_groups(language, line, arena);
        } else if (*line != '#') {
            add_phrase(language, first_group, line, arena);
        }
    }
    return arena->failed ? NULL : language;
}
