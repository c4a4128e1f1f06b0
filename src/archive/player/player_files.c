#include "archive/player/player_files.h"

#include "base/io/files.h"
#include "base/io/key_file.h"
#include "base/io/output_file.h"
#include "read/record_file.h"
#include "replay/saves.h"
#include "replay/series/save_copies.h"
#include "replay/series/series.h"

bool file_has_fog_of_war(const char *path, const struct read_context *context)
{
    struct reader *reader = open_reader(path, context);
    struct statement statement = {0};
    while (reader && reader_next(reader, &statement) == READ_STATEMENT && statement.verb->role == ROLE_COMMON)
        continue;
    bool has_fog = !reader || !reader_game(reader).grammar || reader_grammar(reader)->kind->saves;
    reader_close(reader);
    return has_fog;
}

static bool take_position(struct player_files *player, const char *path, struct stamp stamp, struct opened_file *file)
{
    struct arena *arena = player->run->errors->arena;
    if (!file->scenario || stamp.turn >= file->turn)
        *file = (struct opened_file){file->path, key_file_as_stored(arena, stamp.game), stamp.turn, stamp.side};
    return word_list_add(&player->positions, arena, path) && file->scenario;
}

/* A ZIP archive of several saves goes by its latest. The check reports what cannot be read. */
static bool identify_series(struct player_files *player, struct word_list members, const struct read_context *context,
                            struct opened_file *file)
{
    player->is_series = true;
    for (size_t i = 0; i < members.count; i++) {
        struct stamp stamp;
        if (read_stamp(members.words[i], context, &stamp) && !take_position(player, members.words[i], stamp, file))
            return false;
    }
    return true;
}

static bool identify(struct player_files *player, const char *path, struct opened_file *file, bool *has_fog)
{
    struct errors *errors = player->run->errors;
    *file = (struct opened_file){files_real_path(player->run->files, errors->arena, path)};
    if (!file->path)
        return errors_add(errors, (struct position){.file = path}, MSG("there is no such file"));
    struct input_options input;
    if (files_kind(player->run->files, path) != FILE_REGULAR ||
        !user_input_options(player->run->files, player->run->games,
                            &(struct user_options){.encoding = player->encoding}, false, &input, errors))
        return errors_count(errors) == 0;
    struct errors problems = {.arena = errors->arena};
    struct read_context context = read_context_for(path, input, &problems);
    /* The side is not known yet, and an error must not quote the enemy's records. */
    context.audience = FOR_ONE_SIDE;
    struct word_list members = series_in_zip(errors->arena, path, input);
    if (members.count > 0)
        return identify_series(player, members, &context, file);
    struct stamp stamp;
    if (!read_stamp(path, &context, &stamp)) {
        if (text_ends_with_any(path, save_endings))
            errors_copy(errors, &problems);
        else if (!text_ends_with(path, ".zip") && !file_is_game(path, &context))
            errors_add(errors, (struct position){.file = path}, MSG("this is no save, scenario or log of a game"));
        else
            *has_fog = file_has_fog_of_war(path, &context);
        return errors_count(errors) == 0;
    }
    return take_position(player, path, stamp, file);
}

bool player_files_identify(struct player_files *player, struct run_context *run, struct word_list paths,
                           const char *encoding)
{
    *player =
        (struct player_files){run, paths, encoding, arena_array(run->errors->arena, paths.count, sizeof *player->files),
                              .is_series = paths.count > 1};
    for (size_t i = 0; i < paths.count; i++) {
        bool has_fog = true;
        if (!player->files || !identify(player, paths.words[i], &player->files[i], &has_fog))
            return false;
        /* Without a fog of war there is no side to ask for, and "umpire" would open the deal of a solo game. */
        player->needs_answers = player->needs_answers || has_fog;
    }
    return true;
}

bool player_files_read_answers(struct player_files *player, const char *own_folder)
{
    const char *path = path_join(player->run->errors->arena, own_folder, "games.txt");
    player->own_folder = own_folder;
    return path && answer_book_read(player->run->files, &player->book, path, player->run->errors);
}

const struct opened_file *player_files_recall(struct player_files *player, bool is_anew)
{
    const struct opened_file *leading = player->files;
    const struct answers *known = is_anew ? NULL : answer_book_find(&player->book, leading);
    for (size_t i = 1; i < player->paths.count; i++) {
        const struct opened_file *file = &player->files[i];
        const struct answers *other = answer_book_find(&player->book, file);
        known = known && other && answers_are_same(known, other) ? known : NULL;
        leading = file->scenario && file->turn >= leading->turn ? file : leading;
    }
    if (known)
        player->answers = *known;
    return known ? NULL : leading;
}

void player_files_answer(struct player_files *player, const struct opened_file *file, struct answers given,
                         bool is_anew)
{
    /* Other answers for the same side do not make it another game. */
    const struct answers *earlier = is_anew ? answer_book_find(&player->book, file) : NULL;
    if (earlier && text_same(earlier->side, given.side))
        given.copies = earlier->copies;
    player->answers = given;
}

static struct user_options options_by_answers(const struct player_files *player)
{
    const struct answers *answers = &player->answers;
    bool is_umpire = answers->side && text_same(answers->side, umpire_answer);
    return (struct user_options){.side = is_umpire ? NULL : answers->side,
                                 .is_for_umpire = is_umpire,
                                 .game_folder = answers->game_folder,
                                 .encoding = player->encoding,
                                 .ruleset = answers->ruleset};
}

static bool input_by_answers(const struct player_files *player, struct input_options *input)
{
    struct user_options options = options_by_answers(player);
    /* A remembered folder may be gone. The check says so, and the answers are then forgotten. */
    options.game_folder = NULL;
    bool is_ready =
        user_input_options(player->run->files, player->run->games, &options, false, input, player->run->errors);
    input->game_folder = player->answers.game_folder;
    return is_ready;
}

bool player_files_lack_night(const struct player_files *player)
{
    struct input_options input;
    return player->positions.count > 0 && input_by_answers(player, &input) &&
           position_lacks_night(player->positions.words[0], input, player->run->errors->arena);
}

/* The check keeps a single save itself, for it judges that against the others. */
static bool keep_positions(struct player_files *player)
{
    struct errors *errors = player->run->errors;
    const char *saves = output_make_subfolder(player->own_folder, "saves", errors);
    for (int number = 1; saves && !player->answers.copies && !errors->arena->failed; number++) {
        const char *name = arena_format(errors->arena, "game-%d", number);
        const char *path = name ? path_join(errors->arena, saves, name) : NULL;
        player->answers.copies = path && files_kind(player->run->files, path) == FILE_MISSING ? name : NULL;
    }
    player->copies = player->answers.copies ? output_make_subfolder(saves, player->answers.copies, errors) : NULL;
    struct input_options input;
    return player->copies && input_by_answers(player, &input) &&
           (!player->is_series || save_copies_add_all(player->positions, player->copies, input, errors));
}

bool player_files_request(struct player_files *player, bool lacks_night, struct check_request *request)
{
    struct arena *arena = player->run->errors->arena;
    if (player->positions.count > 0 && !keep_positions(player))
        return false;
    *request = (struct check_request){options_by_answers(player), player->paths, .is_series = player->is_series,
                                      .copies = player->is_series ? NULL : player->copies};
    struct user_options *options = &request->options;
    options->looks_ahead = !options->is_for_umpire && player->files->scenario;
    night_add_settings(arena, lacks_night ? player->answers.night : NULL, &options->settings);
    return errors_count(player->run->errors) == 0;
}

void player_files_remember(struct player_files *player, bool have_worked)
{
    struct answer_book *book = &player->book;
    struct file_claim *claim = output_file_claim(book->path, book->errors);
    if (!claim)
        return;
    /* Again, for another window may have added its answers meanwhile. */
    if (answer_book_read(player->run->files, book, book->path, book->errors)) {
        for (size_t i = 0; i < player->paths.count; i++) {
            player->files[i].answers = player->answers;
            answer_book_forget(book, &player->files[i]);
            if (have_worked)
                answer_book_add(book, player->files[i]);
        }
        answer_book_write(book);
    }
    platform_release_file(claim);
}
