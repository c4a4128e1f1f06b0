/* What the options of terrain, hexsides, arms and phases mean, and how they are drawn. */
#include "games/hex/form/reader.h"

#include <limits.h>

/* One option, with the <usual> that stands in for what its own element leaves out. Either may be NULL. */
struct option {
    const struct form_reader *reader;
    const char *word;
    const struct xml_element *own, *usual;
};

struct usual {
    const struct xml_element *element;
};

/* The allowed attributes include "name" and "about". */
static struct option option_at(const struct form_reader *reader, int type, int place, const char *const *allowed)
{
    const struct declared_type *choice = game_file_type(reader->file, type);
    struct option option = {reader, choice->type.choices[place], choice->options[place]};
    if (option.own)
        xml_allow_attributes(option.own, allowed, reader->errors);
    const struct usual *usual = type < TYPE_VERB ? table_find(&reader->usuals[type - TYPE_TERRAIN], option.word) : NULL;
    option.usual = usual ? usual->element : NULL;
    return option;
}

/* Its text is NULL if neither element has it. */
static struct xml_text hint(struct option option, const char *name)
{
    const struct xml_element *element = option.own && xml_value(option.own, name) ? option.own : option.usual;
    return element ? xml_attribute(element, name) : (struct xml_text){0};
}

static bool truth_hint(struct option option, const char *name, bool fallback)
{
    int answer = read_option(option.reader, hint(option, name), truth_words);
    return answer == UNSTATED ? fallback : answer == 1;
}

/* 0 if there is none. */
static char letter_hint(struct option option)
{
    struct xml_text letter = hint(option, "letter");
    if (!letter.text || (*letter.text > ' ' && *letter.text <= '~' && !letter.text[1]))
        return (char)(letter.text ? *letter.text : 0);
    xml_error(option.reader->errors, letter, MSG("expected %s, not \"%s\"", MSG("one letter or sign"), letter.text));
    return 0;
}

/* A letter of its word that no other option has, or else any other. */
static char free_letter(const char *word, bool is_upper, bool taken[UCHAR_MAX + 1])
{
    const char *const candidates[] = {word, "abcdefghijklmnopqrstuvwxyz"};
    for (size_t i = 0; i < COUNT_OF(candidates); i++) {
        for (const char *cursor = candidates[i]; *cursor; cursor++) {
            int lower = *cursor | ('a' - 'A');
            unsigned char letter = (unsigned char)(is_upper ? lower - ('a' - 'A') : lower);
            if (text_is_letter(*cursor) && !taken[letter]) {
                taken[letter] = true;
                return (char)letter;
            }
        }
    }
    return '#';
}

static const char *colour_hint(struct option option)
{
    enum { DIGITS = 6 };
    struct xml_text colour = hint(option, "colour");
    if (!colour.text || (*colour.text == '#' && strspn(colour.text + 1, "0123456789abcdefABCDEF") == DIGITS &&
                         !colour.text[1 + DIGITS]))
        return colour.text;
    xml_error(option.reader->errors, colour,
              MSG("expected %s, not \"%s\"", MSG("a colour such as #e8d49a"), colour.text));
    return NULL;
}

/* The look is one of the styles from `first` to `last`. Without a look or a colour, it has the first style and a colour
 * that its neighbours in the list have not. */
static struct ground_form read_look(struct option option, enum drawn_style first, enum drawn_style last,
                                    const char *spare_colour)
{
    const char *names[DRAWN_STYLES + 1] = {0};
    for (size_t style = first; style <= last; style++)
        names[style - first] = drawn_style_names[style];
    int look = read_option(option.reader, hint(option, "look"), names);
    const char *colour = colour_hint(option);
    return (struct ground_form){look == UNSTATED ? first : (enum drawn_style)((int)first + look),
                                colour || look != UNSTATED ? colour : spare_colour};
}

static void read_terrains(const struct form_reader *reader, struct ground_form *terrains)
{
    static const char *const colours[] = {"#e8d49a", "#b7cfa4", "#c9b8a8", "#b8cde0", "#d9b8c8", "#cfcf8f",
                                          "#a9cfc6", "#c4bce0", "#e3b79a", "#c2c2c2", "#9fbf8f", "#f0c9c9"};
    const struct hex_form *form = reader->form;
    bool taken[UCHAR_MAX + 1] = {0};
    size_t coloured = 0;
    for (int i = 0; i < form->terrain_count; i++) {
        struct option option =
            option_at(reader, TYPE_TERRAIN, i,
                      WORDS("name", "about", "look", "colour", "letter", "height", "cover", "also", "off-board"));
        const char *spare = i > 0 ? colours[coloured % COUNT_OF(colours)] : NULL;
        terrains[i] = read_look(option, DRAWN_OPEN, DRAWN_TREES, spare);
        coloured += spare && terrains[i].colour == spare;
        terrains[i].height = read_number(reader, hint(option, "height"), 0, LIMIT_NUMBER, 0);
        terrains[i].is_off_board = truth_hint(option, "off-board", false);
        terrains[i].gives_cover = truth_hint(option, "cover", false);
        char letter = (char)(i > 0 || hint(option, "letter").text ? letter_hint(option) : '.');
        bool is_own = option.own && xml_value(option.own, "letter");
        terrains[i].letter = (char)(is_own || !taken[(unsigned char)letter] ? letter : 0);
        taken[(unsigned char)letter] = true;
    }
    for (int i = 0; i < form->terrain_count; i++)
        terrains[i].letter =
            (char)(terrains[i].letter ? terrains[i].letter : free_letter(form->terrain_words[i], true, taken));
}

static void read_hexsides(const struct form_reader *reader, struct ground_form *hexsides)
{
    static const char *const colours[] = {"#8a4f9e", "#c2571a", "#2f7f6f", "#a3304f", "#55631e", "#3d4f9e"};
    for (int i = 0; i < reader->form->hexside_count; i++) {
        struct option option = option_at(reader, TYPE_HEXSIDE, i, WORDS("name", "about", "look", "colour", "across"));
        hexsides[i] = read_look(option, DRAWN_CONTOUR, DRAWN_BRIDGE, colours[(size_t)i % COUNT_OF(colours)]);
        enum drawn_style style = hint(option, "look").text ? hexsides[i].style : DRAWN_STREAM;
        hexsides[i].style = style;
        hexsides[i].leads_across =
            truth_hint(option, "across", style == DRAWN_ROAD || style == DRAWN_RAILWAY || style == DRAWN_BRIDGE);
    }
}

static const char *detachment_hint(struct option option)
{
    struct xml_text letters = hint(option, "detachment");
    return letters.text && phrase_is_name(letters, option.reader->errors) ? letters.text : NULL;
}

static void read_arms(const struct form_reader *reader, struct arm_form *arms)
{
    const struct hex_form *form = reader->form;
    bool taken[UCHAR_MAX + 1] = {[LETTER_OF_UNKNOWN_ARM] = true};
    int plain = 0;
    for (int i = 0; i < form->arm_count; i++) {
        struct option option = option_at(reader, TYPE_ARM, i,
                                         WORDS("name", "about", "symbol", "letter", "level", "strength", "fights",
                                               "leads", "counts-as", "detachment"));
        int strength = read_attribute_name(reader, hint(option, "strength"), NUMBERS);
        int counts_as = read_option(reader, hint(option, "counts-as"), form->arm_words);
        int symbol = read_option(reader, hint(option, "symbol"), drawn_symbol_names);
        symbol = symbol != UNSTATED ? symbol : DRAWN_TRIANGLE + plain++ % (DRAWN_SYMBOLS - DRAWN_TRIANGLE);
        arms[i] = (struct arm_form){strength == UNSTATED ? form->strength : strength,
                                    counts_as == UNSTATED ? i : counts_as,
                                    truth_hint(option, "fights", true),
                                    truth_hint(option, "leads", false),
                                    detachment_hint(option),
                                    (enum drawn_symbol)symbol,
                                    letter_hint(option),
                                    read_number(reader, hint(option, "level"), 0, LIMIT_NUMBER, 0)};
        taken[(unsigned char)arms[i].letter] = true;
        reader->form->has_detachments |= arms[i].detachment != NULL;
    }
    for (int i = 0; i < form->arm_count; i++)
        arms[i].letter = (char)(arms[i].letter ? arms[i].letter : free_letter(form->arm_words[i], false, taken));
}

/* If no phase is said to have moves, any may. */
static void read_phases(const struct form_reader *reader, struct phase_form *phases, int count)
{
    int moving = UNSTATED;
    for (int i = count; i-- > 0;) {
        struct option option =
            option_at(reader, TYPE_PHASE, i, WORDS("name", "about", "moves", "reaction", "whole-turn"));
        phases[i] = (struct phase_form){truth_hint(option, "moves", false), truth_hint(option, "reaction", false),
                                        truth_hint(option, "whole-turn", false)};
        moving = phases[i].has_moves ? i : moving;
    }
    for (int i = 0; moving == UNSTATED && i < count; i++)
        phases[i].has_moves = true;
    reader->form->moving_phase = moving == UNSTATED ? 0 : moving;
}

static void check_other_choices(const struct form_reader *reader)
{
    for (int type = TYPE_TERRAIN; game_file_type(reader->file, type); type++) {
        const struct declared_type *choice = game_file_type(reader->file, type);
        if (type != TYPE_ARM && xml_is(choice->element, "choice"))
            xml_allow_attributes(choice->element, WORDS("name", "about", "word-kind"), reader->errors);
        for (size_t i = 0; type >= TYPE_FIRST_DECLARED && i < choice->option_count; i++)
            option_at(reader, type, (int)i, WORDS("name", "about", "badge"));
    }
}

/* A later one takes the place of an earlier. */
static void gather_usuals(struct form_reader *reader)
{
    for (const struct xml_element *usual = NULL; (usual = form_next_element(reader, usual, "usual"));) {
        xml_allow(
            usual,
            WORDS("of", "for", "look", "colour", "letter", "across", "symbol", "moves", "whole-turn", "off-board"),
            NULL, reader->errors);
        int choice =
            read_option(reader, xml_required(usual, "of", reader->errors), WORDS("terrain", "hexside", "arm", "phase"));
        struct xml_text rest = xml_required(usual, "for", reader->errors);
        for (struct xml_text word; choice != UNSTATED && phrase_next_word(&rest, &word, reader->errors);) {
            struct usual *entry = table_obtain(&reader->usuals[choice], reader->arena, word.text, sizeof *entry);
            if (entry)
                entry->element = usual;
        }
    }
}

static const char *const *words_of(const struct form_reader *reader, int type, int *count)
{
    *count = (int)game_file_type(reader->file, type)->option_count;
    return game_file_type(reader->file, type)->type.choices;
}

static int read_strength(const struct form_reader *reader)
{
    struct xml_text name = xml_attribute(game_file_type(reader->file, TYPE_ARM)->element, "strength");
    int namesake = form_find_attribute(reader->form, TYPE_UNIT, "strength");
    if (name.text || namesake == UNSTATED)
        return read_attribute_name(reader, name, NUMBERS);
    const struct hex_attribute *attribute = &reader->attributes[namesake];
    return (NUMBERS >> attribute->type & 1) && !attribute->may_be_negative ? namesake : UNSTATED;
}

void read_options(struct form_reader *reader)
{
    struct hex_form *form = reader->form;
    form->terrain_words = words_of(reader, TYPE_TERRAIN, &form->terrain_count);
    form->hexside_words = words_of(reader, TYPE_HEXSIDE, &form->hexside_count);
    form->arm_words = words_of(reader, TYPE_ARM, &form->arm_count);
    form->phase_words = words_of(reader, TYPE_PHASE, &form->phase_count);
    form->strength = read_strength(reader);
    struct ground_form *terrains = arena_array(reader->arena, (size_t)form->terrain_count, sizeof *terrains);
    struct ground_form *hexsides = arena_array(reader->arena, (size_t)form->hexside_count, sizeof *hexsides);
    struct arm_form *arms = arena_array(reader->arena, (size_t)form->arm_count, sizeof *arms);
    struct phase_form *phases = arena_array(reader->arena, (size_t)form->phase_count, sizeof *phases);
    if (!terrains || !hexsides || !arms || !phases)
        return;
    gather_usuals(reader);
    check_other_choices(reader);
    read_terrains(reader, terrains);
    read_hexsides(reader, hexsides);
    read_arms(reader, arms);
    read_phases(reader, phases, form->phase_count);
    form->terrains = terrains;
    form->hexsides = hexsides;
    form->arms = arms;
    form->phases = phases;
}
