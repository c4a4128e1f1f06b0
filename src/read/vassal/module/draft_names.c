#include "read/vassal/module/draft_names.h"

#include "base/limits.h"
#include "base/xml/xml_parser.h"
#include "read/vassal/file/component.h"
#include "read/vassal/file/game_state.h"
#include "read/vassal/module/words.h"

/* A name says more than an image, so it is asked first. */
enum { BY_NAME, BY_IMAGE, SOURCES };
static const char *const sources[SOURCES] = {"BasicName", "BasicImage"};

struct piece_name {
    const char *texts[SOURCES];
};

static bool share_word(const char *one, const char *other)
{
    return words_find_shared(one, other).length > 0;
}

const struct xml_element *draft_find_entry(const struct xml_element *words, const char *kind, const char *text)
{
    const struct xml_element *entry = words->first_child;
    while (entry && !(xml_is(entry, kind) && share_word(text, entry->content.text)))
        entry = entry->next;
    return entry;
}

void draft_add_attribute(struct buffer *out, const char *before, const char *value, const char *after)
{
    buffer_format(out, "%s=\"", before);
    xml_add_escaped(out, value);
    buffer_format(out, "\"%s", after);
}

void piece_names_add_texts(struct piece_names *names, const char *name, const char *image, struct arena *arena)
{
    struct piece_name copy = {{arena_text(arena, name ? name : ""), arena_text(arena, image ? image : "")}};
    if (!arena->failed)
        ARENA_APPEND(arena, names->items, names->count, copy);
}

void piece_names_add(struct piece_names *names, struct properties properties, struct arena *arena)
{
    piece_names_add_texts(names, properties_find(properties, sources[BY_NAME]),
                          properties_find(properties, sources[BY_IMAGE]), arena);
}

const char *piece_names_at(struct piece_names names, size_t place)
{
    return names.items[place].texts[BY_NAME];
}

/* A value, and the words that point to it. */
struct guess {
    const char *value;
    const char *words;
    const char *found[SOURCES]; /* those that decide for some piece, or NULL */
};

/* In the order in which they are tried. */
struct guesses {
    struct guess *items;
    size_t count;
    struct arena *arena;
};

static void add_guess(struct guesses *guesses, const char *value, const char *words)
{
    if (words)
        ARENA_APPEND(guesses->arena, guesses->items, guesses->count, (struct guess){value, words});
}

/* `words` may be NULL, and the result is only when memory runs out. */
static const char *with_word(const char *words, struct word word, struct arena *arena)
{
    if (words && words_include(words, word))
        return words;
    return arena_format(arena, "%s%s%.*s", words ? words : "", words && *words ? " " : "", (int)word.length,
                        word.start);
}

static bool try_guess(struct guess *guess, const struct piece_name *piece, size_t source, struct arena *arena)
{
    struct word word = words_find_shared(piece->texts[source], guess->words);
    if (word.length > 0)
        guess->found[source] = with_word(guess->found[source], word, arena);
    return word.length > 0;
}

/* The first guess is that of the pieces that are no units, and is left out here. NULL if no other fits. */
static struct guess *find_guess(struct guesses guesses, const struct piece_name *piece, size_t *source)
{
    for (*source = 0; *source < SOURCES; ++*source) {
        for (size_t i = 1; i < guesses.count; i++) {
            if (share_word(piece->texts[*source], guesses.items[i].words))
                return &guesses.items[i];
        }
    }
    return NULL;
}

/* That first guess counts only where it overrules another. */
static void decide(struct guesses guesses, const struct piece_name *piece)
{
    size_t source = 0;
    struct guess *guess = find_guess(guesses, piece, &source);
    if (guess && !try_guess(guesses.items, piece, BY_NAME, guesses.arena) &&
        !try_guess(guesses.items, piece, BY_IMAGE, guesses.arena))
        try_guess(guess, piece, source, guesses.arena);
}

static const char **guess_each(struct guesses guesses, struct piece_names names)
{
    const char **values = arena_array(guesses.arena, names.count, sizeof *values);
    for (size_t i = 0, source = 0; values && i < names.count; i++) {
        const struct guess *guess = find_guess(guesses, &names.items[i], &source);
        values[i] = guess ? guess->value : NULL;
    }
    return values;
}

static void write_row(struct buffer *out, const struct guess *guess, size_t source, const char *mark)
{
    if (!guess->found[source])
        return;
    buffer_add(out, "    <when");
    if (source != BY_NAME)
        draft_add_attribute(out, " property", sources[source], "");
    draft_add_attribute(out, " words", guess->found[source], ">");
    buffer_add(out, mark);
    xml_add_escaped(out, guess->value);
    buffer_add(out, "</when>\n");
}

static bool write_element(struct buffer *out, const char *element, struct guesses guesses, struct piece_names names)
{
    bool has_any = false;
    for (size_t i = 0; i < names.count; i++)
        decide(guesses, &names.items[i]);
    for (size_t i = 1; i < guesses.count; i++)
        has_any = has_any || guesses.items[i].found[BY_NAME] || guesses.items[i].found[BY_IMAGE];
    if (!has_any)
        return false;
    buffer_format(out, "  <!-- Guessed from the names of the pieces and of their images. -->\n  <%s>\n", element);
    write_row(out, guesses.items, BY_NAME, "");
    write_row(out, guesses.items, BY_IMAGE, "");
    for (size_t source = 0; source < SOURCES; source++) {
        for (size_t i = 1; i < guesses.count; i++)
            write_row(out, &guesses.items[i], source, "~");
    }
    buffer_format(out, "  </%s>\n", element);
    return true;
}

/* `none` is the value for a piece that is no unit. */
static struct guesses begin_guesses(const struct xml_element *words, const char *none, struct arena *arena)
{
    struct guesses guesses = {.arena = arena};
    add_guess(&guesses, none, xml_child(words, "no-unit")->content.text);
    return guesses;
}

static struct guesses guesses_of_arms(const struct xml_element *words, struct arena *arena)
{
    struct guesses guesses = begin_guesses(words, "unknown", arena);
    for (const struct xml_element *entry = words->first_child; entry; entry = entry->next) {
        if (xml_is(entry, "arm"))
            add_guess(&guesses, component_text(entry, "name", ""), entry->content.text);
    }
    return guesses;
}

bool draft_arms_by_name(struct buffer *out, struct piece_names names, const struct xml_element *words,
                        struct arena *arena)
{
    return write_element(out, "arm", guesses_of_arms(words, arena), names);
}

const char **draft_guess_arms(struct piece_names names, const struct xml_element *words, struct arena *arena)
{
    return guess_each(guesses_of_arms(words, arena), names);
}

/* The one side with a word that is this one, or begins so. NULL if there are none or several. */
static const char *find_only_side(struct word_list sides, struct word start)
{
    const char *found = NULL;
    for (size_t i = 0; i < sides.count; i++) {
        const char *rest = sides.words[i];
        struct word word = words_next(&rest);
        while (word.length > 0 && !word_starts_with(word, start))
            word = words_next(&rest);
        if (word.length > 0 && found)
            return NULL;
        found = word.length > 0 ? sides.words[i] : found;
    }
    return found;
}

/* The words of its name that no other side has, and the short forms of them with which images begin. */
static const char *words_of_side(const char *side, struct word_list sides, struct piece_names names,
                                 const struct xml_element *words, struct arena *arena)
{
    const char *filler = xml_child(words, "filler")->content.text;
    const char *own = "";
    const char *rest = side;
    for (struct word word; (word = words_next(&rest)).length > 0;) {
        if (word.length > 1 && find_only_side(sides, word) == side && !words_include(filler, word))
            own = with_word(own, word, arena);
    }
    for (size_t i = 0; i < names.count; i++) {
        rest = names.items[i].texts[BY_IMAGE];
        struct word word = words_next(&rest);
        if (word.length > 1 && find_only_side(sides, word) == side && !words_include(filler, word))
            own = with_word(own, word, arena);
    }
    return own;
}

/* NULL if no side has one of the words. */
static const char *find_side(struct word_list sides, const char *words)
{
    for (size_t i = 0; i < sides.count; i++) {
        if (share_word(sides.words[i], words))
            return sides.words[i];
    }
    return NULL;
}

static struct guesses guesses_of_sides(struct piece_names names, struct word_list roster,
                                       const struct xml_element *words, struct arena *arena)
{
    struct word_list sides = {0};
    for (size_t i = 0; i < roster.count && sides.count < LIMIT_SIDES; i++) {
        if (!draft_find_entry(words, "no-side", roster.words[i]))
            word_list_add(&sides, arena, roster.words[i]);
    }
    struct guesses guesses = begin_guesses(words, "", arena);
    for (size_t i = 0; i < sides.count; i++)
        add_guess(&guesses, sides.words[i], words_of_side(sides.words[i], sides, names, words, arena));
    for (const struct xml_element *entry = words->first_child; entry; entry = entry->next) {
        const char *side = find_side(sides, entry->content.text);
        side = side ? side : find_side(sides, component_text(entry, "joins", ""));
        if (xml_is(entry, "side") || (xml_is(entry, "colour") && sides.count == 0))
            add_guess(&guesses, side ? side : component_text(entry, "name", ""), entry->content.text);
    }
    return guesses;
}

bool draft_sides_by_name(struct buffer *out, struct piece_names names, struct word_list roster,
                         const struct xml_element *words, struct arena *arena)
{
    return write_element(out, "side", guesses_of_sides(names, roster, words, arena), names);
}

const char **draft_guess_sides(struct piece_names names, struct word_list roster, const struct xml_element *words,
                               struct arena *arena)
{
    return guess_each(guesses_of_sides(names, roster, words, arena), names);
}
