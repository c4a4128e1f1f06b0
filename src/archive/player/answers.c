#include "archive/player/answers.h"

#include "base/io/files.h"
#include "base/io/key_file.h"
#include "base/io/locate.h"
#include "base/io/output_file.h"
#include "base/limits.h"
#include "base/text/calendar.h"
#include "base/text/utf8.h"

#include <string.h>

enum { MOST_FILES = 500 };

enum key { KEY_FILE, KEY_SCENARIO, KEY_TURN, KEY_TO_MOVE, KEY_SIDE, KEY_RULESET, KEY_GAME_DIR, KEY_NIGHT, KEY_COPIES };

static const char *const keys[] = {"file",    "scenario", "turn",  "to-move", "side",
                                   "ruleset", "game-dir", "night", "copies",  NULL};

const char umpire_answer[] = "umpire";
const char no_night[] = "unknown";

bool night_parse(struct arena *arena, const char *text, struct night *night)
{
    static const char *const links[] = {"to", "bis", "Uhr", "–", NULL};
    const char **times[] = {&night->from, &night->to};
    size_t count = 0;
    char *rest = arena_text(arena, text);
    for (const char *word; rest && (word = text_cut_word(&rest, " \t-,;"));) {
        const char *time = word[strspn(word, "0123456789")] ? word : arena_format(arena, "%s:00", word);
        int minutes = 0;
        if (text_index(links, word) >= 0)
            continue;
        if (count == COUNT_OF(times) || !time || !calendar_parse_time(time, &minutes))
            return false;
        struct buffer spelled = {0};
        calendar_print_time(&spelled, minutes % MINUTES_PER_DAY);
        *times[count++] = buffer_finish(&spelled, arena);
    }
    return count == COUNT_OF(times) && !arena->failed;
}

void night_add_settings(struct arena *arena, const char *text, struct word_list *settings)
{
    struct night night;
    if (text && night_parse(arena, text, &night)) {
        word_list_add(settings, arena, arena_format(arena, "night_from=%s", night.from));
        word_list_add(settings, arena, arena_format(arena, "night_to=%s", night.to));
    }
}

static bool read_line(struct opened_file *file, const struct key_line *line, struct errors *errors)
{
    const char **texts[COUNT_OF(keys)] = {[KEY_FILE] = &file->path,
                                          [KEY_SCENARIO] = &file->scenario,
                                          [KEY_SIDE] = &file->answers.side,
                                          [KEY_RULESET] = &file->answers.ruleset,
                                          [KEY_GAME_DIR] = &file->answers.game_folder,
                                          [KEY_NIGHT] = &file->answers.night,
                                          [KEY_COPIES] = &file->answers.copies};
    int key = text_index(keys, line->key);
    if (key < 0)
        return errors_add_not_among(errors, line->at, MSG("key"), line->key, keys);
    if (!*line->value)
        return errors_add(errors, line->at, MSG("\"%s\" needs a value", keys[key]));
    if (key == KEY_NIGHT && !text_same(line->value, no_night) &&
        !night_parse(errors->arena, line->value, &(struct night){0}))
        return errors_add(errors, line->at,
                          MSG("\"%s\" takes two times, such as 20:00 05:00, or \"%s\"", keys[key], no_night));
    if (key == KEY_COPIES && strpbrk(line->value, "/\\:."))
        return errors_add(errors, line->at, MSG("\"%s\" takes the bare name of a folder", keys[key]));
    if (texts[key]) {
        *texts[key] = line->value;
        return true;
    }
    return text_to_int(line->value, 0, LIMIT_NUMBER, key == KEY_TURN ? &file->turn : &file->side_to_move) ||
           errors_add(errors, line->at, MSG("\"%s\" takes a number", keys[key]));
}

static bool read_sections(struct answer_book *book, const struct key_file *text)
{
    if (!text->has_version && text->count > 0)
        return errors_add(book->errors, (struct position){.file = book->path},
                          MSG("the line \"version = %d\" is missing", KEY_FILE_VERSION));
    for (size_t i = 0; i < text->count;) {
        const struct key_line *heading = &text->lines[i];
        struct opened_file file = {0};
        if (heading->key || !text_same(heading->value, "game"))
            return errors_add(book->errors, heading->at, MSG("expected \"[game]\""));
        while (++i < text->count && text->lines[i].key) {
            if (!read_line(&file, &text->lines[i], book->errors))
                return false;
        }
        if (!file.path || !file.answers.side)
            return errors_add(book->errors, heading->at, MSG("a game needs a \"file\" and a \"side\""));
        answer_book_add(book, file);
    }
    return !book->errors->arena->failed;
}

bool answer_book_read(struct files *files, struct answer_book *book, const char *path, struct errors *errors)
{
    *book = (struct answer_book){path, errors, files};
    struct key_file text;
    return files_kind(files, path) == FILE_MISSING ||
           (key_file_read(files, &text, path, (struct key_file_form){LIMIT_WHOLE_FILE_BYTES}, errors) &&
            read_sections(book, &text)) ||
           errors_hint(errors, MSG("correct this file, or delete it to be asked again"));
}

bool answer_book_write(const struct answer_book *book)
{
    struct output_file *output = book->errors->arena->failed
                                     ? NULL
                                     : output_file_create(book->inputs, book->path, REPLACE_TO_UPDATE, book->errors);
    if (!output)
        return false;
    struct buffer text = {0};
    buffer_format(&text, "# What hexlint was told about each file. Delete a game to be asked again.\nversion = %d\n",
                  KEY_FILE_VERSION);
    for (size_t i = book->count > MOST_FILES ? book->count - MOST_FILES : 0; i < book->count; i++) {
        const struct opened_file *file = &book->files[i];
        buffer_add(&text, "\n[game]\n");
        key_file_add(&text, keys[KEY_FILE], file->path);
        key_file_add(&text, keys[KEY_SCENARIO], file->scenario);
        if (file->scenario)
            buffer_format(&text, "%s = %d\n%s = %d\n", keys[KEY_TURN], file->turn, keys[KEY_TO_MOVE],
                          file->side_to_move);
        key_file_add(&text, keys[KEY_SIDE], file->answers.side);
        key_file_add(&text, keys[KEY_RULESET], file->answers.ruleset);
        key_file_add(&text, keys[KEY_GAME_DIR], file->answers.game_folder);
        key_file_add(&text, keys[KEY_NIGHT], file->answers.night);
        key_file_add(&text, keys[KEY_COPIES], file->answers.copies);
    }
    output_file_write(output, &text);
    buffer_free(&text);
    return output_file_close(output, true);
}

bool answers_are_same(const struct answers *left, const struct answers *right)
{
    return text_same(left->side, right->side) && text_equal(left->ruleset, right->ruleset) &&
           text_equal(left->game_folder, right->game_folder) &&
           (!left->copies || !right->copies || strcmp(left->copies, right->copies) == 0);
}

/* Two games of one scenario, with the sides changed, may well have one name, but seldom one side to move. */
static bool is_same_entry(const struct opened_file *left, const struct opened_file *right)
{
    return strcmp(left->path, right->path) == 0 && text_equal(left->scenario, right->scenario) &&
           left->side_to_move == right->side_to_move;
}

const struct answers *answer_book_find(const struct answer_book *book, const struct opened_file *file)
{
    const struct opened_file *found = NULL;
    for (size_t i = 0; file->scenario && i < book->count; i++) {
        if (is_same_entry(&book->files[i], file))
            found = &book->files[i];
    }
    if (!found || found->turn > file->turn)
        return NULL;
    for (size_t i = 0; i < book->count; i++) {
        if (strcmp(book->files[i].path, file->path) == 0 && text_equal(book->files[i].scenario, file->scenario) &&
            !text_same(book->files[i].answers.side, found->answers.side))
            return NULL;
    }
    return &found->answers;
}

bool answer_book_expects(const struct answer_book *book, const struct opened_file *file)
{
    const struct opened_file *latest = NULL;
    for (size_t i = 0; i < book->count; i++) {
        const struct opened_file *other = &book->files[i];
        if (strcmp(other->path, file->path) != 0 || !text_equal(other->scenario, file->scenario))
            continue;
        if (latest && !answers_are_same(&latest->answers, &other->answers))
            return false;
        latest = latest && latest->turn > other->turn ? latest : other;
    }
    return latest && latest->turn <= file->turn && file->turn <= latest->turn + 1;
}

/* Whether the files' names differ in their numbers at most, as "t9.bte" and "t10.bte" do. */
static bool are_alike(const struct opened_file *left, const struct opened_file *right)
{
    const char *names[] = {path_name(left->path), path_name(right->path)};
    for (;;) {
        for (size_t i = 0; i < COUNT_OF(names); i++)
            names[i] += strspn(names[i], "0123456789 ()");
        if (!*names[0] || !*names[1])
            return *names[0] == *names[1];
        if (utf8_fold(utf8_next(&names[0])) != utf8_fold(utf8_next(&names[1])))
            return false;
    }
}

size_t answer_book_related(const struct answer_book *book, const struct opened_file *file,
                           const struct opened_file **related, size_t most)
{
    size_t count = 0;
    for (size_t i = book->count; i > 0 && count < most; i--) {
        const struct opened_file *other = &book->files[i - 1];
        bool is_alike = are_alike(other, file);
        if (!text_equal(other->scenario, file->scenario) || (!file->scenario && !is_alike))
            continue;
        size_t place = 0;
        while (place < count && !answers_are_same(&related[place]->answers, &other->answers))
            place++;
        if (place == count)
            related[count++] = other;
        else if (is_alike && !are_alike(related[place], file))
            related[place] = other;
    }
    return count;
}

bool opened_file_follows(const struct opened_file *file, const struct opened_file *earlier)
{
    return are_alike(earlier, file) && earlier->turn <= file->turn && !text_same(earlier->answers.side, umpire_answer);
}

/* Some shipped sets hold only terms, or the checks that every set has. */
bool opened_file_may_have(const struct opened_file *file, const struct ruleset *ruleset)
{
    return !ruleset->top->blames_record && !text_ends_with(ruleset->top->name, "-terms") &&
           (!file->scenario || text_equal(ruleset->vocabulary->game, DEFAULT_GAME));
}

const char *answer_book_likely_folder(const struct answer_book *book, const struct opened_file *file)
{
    struct arena *arena = book->errors->arena;
    const char *own = game_folder_of(book->inputs, arena, file->path);
    const char *beside = path_folder(arena, file->path);
    if (!own || !beside || strcmp(own, beside) != 0)
        return own;
    for (size_t i = book->count; i > 0; i--) {
        const char *earlier = book->files[i - 1].answers.game_folder;
        if (earlier && files_kind(book->inputs, earlier) == FILE_FOLDER)
            return earlier;
    }
    return own;
}

void answer_book_forget(struct answer_book *book, const struct opened_file *file)
{
    size_t kept = 0;
    for (size_t i = 0; i < book->count; i++) {
        if (!is_same_entry(&book->files[i], file))
            book->files[kept++] = book->files[i];
    }
    book->count = kept;
}

void answer_book_add(struct answer_book *book, struct opened_file file)
{
    ARENA_APPEND(book->errors->arena, book->files, book->count, file);
}
