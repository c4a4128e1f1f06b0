#include "read/dialect/parts.h"

#include <string.h>

static void add_word(struct term *table, const struct language *language, const char *word, char *meaning,
                     struct arena *arena)
{
    const char *key = language_spelt_out(language, word, arena);
    if (table_find(&table->meanings, key) || word_list_add(&table->words, arena, word))
        table_put(&table->meanings, arena, key, meaning);
}

void word_table_add_words(struct term *table, const struct language *language, const struct xml_element *entry,
                          struct errors *errors)
{
    struct arena *arena = errors->arena;
    struct xml_text means = xml_attribute(entry, "means");
    char *meaning = means.text ? arena_text(arena, means.text) : NULL;
    char *rest = arena_text(arena, entry->content.text);
    if (!means.text)
        xml_required(entry, "means", errors);
    for (const char *word; meaning && rest && (word = text_cut_word(&rest, ",\n"));) {
        word = plain_line(arena, word, false);
        if (word && *word)
            add_word(table, language, word, meaning, arena);
    }
}

/* Of one English word, or of all for NULL. False if there are none. */
static bool add_translations_of(struct term *table, const struct language *language, const struct xml_element *entry,
                                const char *english, struct arena *arena)
{
    const char *before = xml_value(entry, "before");
    const struct phrase *phrase = NULL;
    bool has_any = false;
    for (size_t i = 0; (phrase = language_phrase_at(language, xml_value(entry, "kind"), i)); i++) {
        if (strchr(phrase->english, '%') || (english && !text_same(phrase->english, english)))
            continue;
        char *meaning = arena_format(arena, "%s%s", before ? before : "", phrase->english);
        if (meaning)
            add_word(table, language, phrase->translation, meaning, arena);
        has_any = true;
    }
    return has_any;
}

void word_table_add_translations(struct term *table, const struct language *language, const struct xml_element *entry,
                                 struct errors *errors)
{
    struct xml_text kind = xml_required(entry, "kind", errors);
    struct xml_text only = xml_attribute(entry, "only");
    if (!language)
        xml_error(errors, entry->tag, MSG("<translations> needs a \"language\" on the <dialect>"));
    if (!language || !kind.text)
        return;
    if (!only.text && !add_translations_of(table, language, entry, NULL, errors->arena))
        xml_error(errors, kind, MSG("the language has no words of the kind \"%s\"", kind.text));
    char *rest = only.text ? arena_text(errors->arena, only.text) : NULL;
    for (const char *english; rest && (english = text_cut_word(&rest, " "));) {
        if (!add_translations_of(table, language, entry, english, errors->arena))
            xml_error(errors, only, MSG("the language has no word of the kind \"%s\" for \"%s\"", kind.text, english));
    }
}
