#include "base/io/locate.h"
#include "base/io/shipped.h"
#include "base/text/typed_word.h"
#include "cli/command.h"
#include "games/game_cache.h"
#include "record/scanner.h"
#include "record/sheet_form.h"
#include "record/sheet_writer.h"

#include <string.h>

static const char *const formats[] = {"log", "csv", NULL};

static const struct option option_new_file = {
    "output", {N_("FILE"), WRITTEN_FILE}, N_("write to this new file, and not to standard output"), 'o'};
static const struct option option_spelling = {
    "format", {N_("FORMAT"), .words = formats}, N_("log (the default), or csv for a blank control sheet")};
static const struct option option_title = {"title", {N_("TEXT")}, N_("the title of the record or sheet")};
static const struct option option_sheet_language = {
    "lang", {N_("LANGUAGE")}, N_("of a sheet: en (the default), de or it")};

static const struct option option_mapped_game = {
    "game", {N_("NAME|FILE"), READ_FILE}, N_("the game that a mapping is for, if that is not hex")};

static const char mapping[] = "mapping";
static const char game_file[] = "game";

static bool write_record(struct call *call, struct found_game game, struct buffer *out)
{
    const struct grammar *grammar = game.grammar;
    const char *path = call_value(call, &option_new_file);
    const char *title = call_value(call, &option_title);
    int format = call_choice(call, &option_spelling, path && text_ends_with(path, ".csv"));
    title = title ? scanner_tidy(&call->arena, title) : NULL;
    if (format == 0 && call_value(call, &option_sheet_language))
        return request_fail(&call->errors, MSG("--lang goes with --format csv"));
    if (format <= 0)
        return format == 0 && hexlint_write_starter(&call->run, game, title, path, out);
    if (!grammar->sheet)
        return request_fail(&call->errors, MSG("a game of the kind \"%s\" has no control sheet", grammar->game));
    const char *asked = call_value(call, &option_sheet_language);
    struct word_list codes = {0};
    word_list_add(&codes, &call->arena, "en");
    word_list_add(&codes, &call->arena, grammar->sheet->language);
    for (const struct language *known = languages; known->code; known++)
        word_list_add(&codes, &call->arena, known->code);
    const char **words = word_list_end(codes, &call->arena);
    int place = words ? typed_word_choose(&call->errors, request_position(), MSG_TEXT("--lang"), "choice",
                                          asked ? asked : "en", words)
                      : -1;
    if (place >= 0)
        sheet_write_blank(out, grammar,
                          game.path ? path_for_record(call->run.files, &call->arena, path ? path : "-", game.path, NULL)
                                    : grammar->game,
                          title, words[place]);
    return place >= 0;
}

static bool write_game_file(struct call *call, struct buffer *out)
{
    static const struct option *const others[] = {&option_spelling, &option_title, &option_sheet_language, NULL};
    const struct shipped_file *starter = shipped_find("data/starters", game_file);
    for (const struct option *const *option = others; *option; option++) {
        if (call_has(call, *option))
            return request_fail(&call->errors, MSG("--%s does not go with \"new game\"", (*option)->name));
    }
    buffer_add(out, starter ? (const char *)starter->bytes : "");
    return true;
}

static const char *kind_at(size_t index)
{
    size_t games = 0;
    while (game_name_at(games))
        games++;
    return index == games ? game_file : index == games + 1 ? mapping : game_name_at(index);
}

/* It is put in place later, so that two files can appear together. NULL after an error. */
static struct output_file *prepare(struct call *call, const char *path, struct buffer *text)
{
    struct output_file *output = output_file_create(call->run.files, path, call_replacing(call), &call->errors);
    if (output)
        output_file_write(output, text);
    return output;
}

static bool save_draft(struct call *call, struct mapping_draft *draft, const char *path, const char *table_path)
{
    struct output_file *mapping_file = prepare(call, path, &draft->mapping);
    struct output_file *table = mapping_file && table_path ? prepare(call, table_path, &draft->table) : NULL;
    bool is_whole =
        mapping_file && output_file_finish(mapping_file) && (!table_path || (table && output_file_finish(table)));
    is_whole = (!table || output_file_close(table, is_whole)) && is_whole;
    if (!mapping_file || !output_file_close(mapping_file, is_whole))
        return false;
    page_add_paragraphs(&call->out, 0,
                        table_path ? MSG("Wrote %s and its table of pieces, %s. This is left to do:", path, table_path)
                                   : MSG("Wrote %s. This is left to do:", path));
    for (size_t i = 0; i < draft->tasks.count; i++)
        page_add_entry(&call->out, MSG_TEXT("-"), 3, draft->tasks.items[i].message);
    return true;
}

static bool write_mapping(struct call *call, struct word_list modules)
{
    static const char ending[] = ".xml";
    const char *name = call_value(call, &option_mapped_game);
    const char *path = call_value(call, &option_new_file);
    const char *table_path = name && path && text_ends_with(path, ending)
                                 ? arena_format(&call->arena, "%.*s.csv", (int)(strlen(path) - strlen(ending)), path)
                                 : NULL;
    struct mapping_draft draft = {modules, NULL, name, table_path ? path_name(table_path) : NULL};
    bool is_done = hexlint_draft_mapping(&call->run, &draft) && (!path || save_draft(call, &draft, path, table_path));
    if (is_done && !path)
        buffer_add(&call->out.text, buffer_text(&draft.mapping));
    buffer_free(&draft.mapping);
    buffer_free(&draft.table);
    return is_done;
}

static bool write_kind(struct call *call, const char *kind, struct buffer *out)
{
    if (call_value(call, &option_mapped_game))
        return request_fail(&call->errors, MSG("--game goes with \"new mapping\""));
    if (text_same(kind, game_file))
        return write_game_file(call, out);
    const char *file = arena_format(&call->arena, "%s.xml", kind);
    if (shipped_find(SHIPPED_GAMES, kind) || shipped_name_is_path(kind) ||
        (file && files_kind(call->run.files, file) != FILE_MISSING)) {
        struct found_game game =
            game_find(call->run.games, (struct game_request){kind, request_position()}, &call->errors);
        return game.grammar && write_record(call, game, out);
    }
    const char *const *kinds = placeholder_choices(call->command->operands, &call->arena);
    return errors_add_not_among(&call->errors, request_position(), MSG("kind"), kind, kinds);
}

static bool write_one_file(struct call *call, const char *kind)
{
    const char *path = call_value(call, &option_new_file);
    struct buffer text = {0};
    bool is_written = write_kind(call, kind, path ? &text : &call->out.text);
    struct output_file *output = is_written && path ? prepare(call, path, &text) : NULL;
    buffer_free(&text);
    return is_written && (!path || (output && output_file_close(output, true)));
}

static enum exit_status run(struct call *call)
{
    const char *kind = call->operands.words[0];
    struct word_list modules = call_values(call, &option_module);
    bool is_done = text_same(kind, mapping) != (modules.count > 0)
                       ? request_fail(&call->errors, MSG("\"new mapping\" and --module FILE go together"))
                   : modules.count > 0 ? write_mapping(call, modules)
                                       : write_one_file(call, kind);
    return is_done ? EXIT_CLEAN : EXIT_TROUBLE;
}

const struct command new_command = {
    .name = "new",
    .synopsis = N_("KIND|FILE"),
    .least_operands = 1,
    .most_operands = 1,
    .operands = {{"KIND|FILE", READ_FILE, .word_at = kind_at}},
    .summary = N_("write a starter record, a blank control sheet, a game file or a mapping"),
    .details = N_(
        "Writes a short record with comments, to be filled in, for a game file or a kind of game: hex, delaguerre, "
        "flank, trench or campaign1812. For delaguerre, --format csv gives a blank sheet for an umpire.\n"
        "\"new game\" writes a game file to start from. \"new mapping --module FILE\" drafts the mapping of a VASSAL "
        "module."),
    .options = {&option_new_file, &option_force, &option_spelling, &option_title, &option_sheet_language,
                &option_module, &option_mapped_game},
    .run = run,
};
