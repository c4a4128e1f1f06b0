/* The index of an archive: a table of its players, and one of its games. */
#include "report/gap_sentences.h"
#include "report/html/html.h"

#include <stdlib.h>
#include <string.h>

struct index_game {
    const char *link, *title, *path, *ruleset, *status, *error, *scope; /* all but `path` and `status` may be NULL */
    struct participant *sides;
    size_t side_count;
    struct html_tally tally;
};

struct index_player {
    const char *name;
    size_t games, last_game;
    struct html_tally tally;
};

static const char *keep(struct arena *arena, const char *text)
{
    return text ? arena_text(arena, text) : NULL;
}

static void add_up(struct html_tally *sum, const struct html_tally *part)
{
    for (size_t i = 0; i < TALLY_COLUMNS; i++)
        sum->counts[i] += part->counts[i];
}

static struct index_player *find_player(struct html_index *index, const char *name, struct arena *arena)
{
    size_t *place = table_find(&index->player_places, name);
    if (place)
        return &index->players[*place];
    struct index_player *players = arena_grow(arena, index->players, index->player_count, sizeof *players);
    place = arena_alloc(arena, sizeof *place);
    if (!players || !place || !table_put(&index->player_places, arena, name, place))
        return NULL;
    *place = index->player_count++;
    players[*place] = (struct index_player){name};
    index->players = players;
    return &players[*place];
}

static void note_sides(struct html_index *index, struct index_game *game, struct html_parties parties,
                       struct arena *arena)
{
    game->sides = arena_array(arena, parties.count, sizeof *game->sides);
    for (size_t i = 0; game->sides && i < parties.count; i++) {
        struct participant who = {keep(arena, parties.members[i].who.side), keep(arena, parties.members[i].who.player)};
        struct index_player *player = who.player ? find_player(index, who.player, arena) : NULL;
        if (who.side)
            game->sides[game->side_count++] = who;
        if (!player)
            continue;
        player->games += player->last_game != index->game_count;
        player->last_game = index->game_count;
        add_up(&player->tally, &parties.members[i].tally);
    }
}

void html_index_add(struct html_index *index, const struct language *language, const struct outcome *outcome,
                    const char *link, struct arena *arena)
{
    struct index_game *games = arena_grow(arena, index->games, index->game_count, sizeof *games);
    if (!games)
        return;
    struct arena scratch = {0};
    struct html_parties parties = html_parties(outcome, &scratch);
    struct index_game *game = &games[index->game_count++];
    index->games = games;
    *game = (struct index_game){
        .link = keep(arena, link),
        .title = keep(arena, outcome->title ? outcome->title : path_name(outcome->path)),
        .path = keep(arena, outcome->path),
        .ruleset = keep(arena, outcome->ruleset),
        .status = html_status(language, outcome, arena),
        .error = errors_count(outcome->errors) > 0
                     ? sentence_of(arena, language, errors_at(outcome->errors, 0)->message)
                 : outcome_is_incomplete(outcome) ? gap_message(language, outcome, &outcome->gaps[0], arena)
                                                  : NULL,
        .scope = sentence_of(arena, language, outcome->scope),
        .tally = parties.total,
    };
    index->warning = index->warning ? index->warning : outcome->warning;
    note_sides(index, game, parties, arena);
    add_up(&index->total, &parties.total);
    arena->failed = arena->failed || scratch.failed;
    arena_free(&scratch);
}

static int compare_names(const void *one, const void *other)
{
    return strcmp(((const struct index_player *)one)->name, ((const struct index_player *)other)->name);
}

static void add_players(const struct html *html, struct html_index *index)
{
    if (index->player_count == 0)
        return;
    qsort(index->players, index->player_count, sizeof *index->players, compare_names);
    html_add_markup(html, "<h2>{Players}</h2>\n<div class=\"scroller\"><table id=\"players\">\n<thead><tr>"
                          "<th scope=\"col\">{Player}</th><th scope=\"col\" class=\"count\">{Games}</th>");
    html_add_tally_heads(html, html_has_rulings(&index->total));
    buffer_add(html->out, "</tr></thead>\n<tbody>\n");
    for (size_t i = 0; i < index->player_count; i++) {
        html_add_between(html, "<tr><th scope=\"row\">", index->players[i].name, "</th>");
        buffer_format(html->out, "<td class=\"count\">%zu</td>", index->players[i].games);
        html_add_tally_cells(html, &index->players[i].tally, html_has_rulings(&index->total));
        buffer_add(html->out, "</tr>\n");
    }
    buffer_add(html->out, "</tbody>\n</table></div>\n");
}

static void add_game(const struct html *html, const struct index_game *game, bool has_rulings)
{
    buffer_add(html->out, "<tr><th scope=\"row\">");
    html_add_between(html, "<a href=\"", game->link, "\">");
    html_add_between(html, "", game->title, game->link ? "</a>" : "");
    html_add_between(html, "<br><span class=\"quiet\">", game->path, "</span></th><td>");
    for (size_t i = 0; i < game->side_count; i++) {
        html_add_between(html, i > 0 ? "<br>" : "", html_side_name(html, game->sides[i].side), "");
        html_add_between(html, ": ", game->sides[i].player, "");
    }
    html_add_between(html, "</td><td>", game->ruleset ? game->ruleset : "", "</td>");
    html_add_between(html, game->error ? "<td class=\"trouble\">" : "<td>", game->status, "");
    html_add_between(html, "<br><span class=\"quiet\">", game->error, "</span>");
    html_add_between(html, "<br><span class=\"quiet\">", game->scope, "</span>");
    buffer_add(html->out, "</td>");
    if (game->ruleset)
        html_add_tally_cells(html, &game->tally, has_rulings);
    for (int i = 0; !game->ruleset && i < (has_rulings ? TALLY_COLUMNS : VERDICT_COUNT); i++)
        buffer_add(html->out, "<td class=\"count\"></td>");
    buffer_add(html->out, "</tr>\n");
}

static void add_totals(const struct html *html, const struct report *report, size_t games)
{
    static const char *const states[GAME_STATUSES] = {"clean", "with findings", "with errors", "incomplete"};
    html_add_markup(html, "<header>\n<div>\n<h1>{Games of the archive}</h1>\n<p id=\"totals\" class=\"quiet\">");
    html_add_count(html, games, "game", "games");
    for (size_t i = 0; i < GAME_STATUSES; i++) {
        if (i == GAME_INCOMPLETE && report->games[i] == 0)
            continue;
        buffer_add(html->out, " &#183; ");
        html_add_count(html, report->games[i], states[i], states[i]);
    }
    if (report->run->skipped_files > 0) {
        buffer_add(html->out, " &#183; ");
        html_add_count(html, report->run->skipped_files, "other file skipped", "other files skipped");
    }
    buffer_add(html->out, "</p>\n</div>\n</header>\n");
}

void html_write_index(const struct html *html, struct html_index *index, const struct report *report)
{
    html_begin(html, language_text(html->language, "Games of the archive"),
               report->run->warning ? report->run->warning : index->warning);
    add_totals(html, report, index->game_count);
    buffer_add(html->out, "<main class=\"index\">\n");
    html_add_notices(html, report->run);
    html_add_markup(html,
                    "<p id=\"finder\" hidden><label>{Search} <input id=\"search\" type=\"search\"></label></p>\n");
    add_players(html, index);
    html_add_markup(html, "<h2>{Games}</h2>\n<div class=\"scroller\"><table id=\"games\">\n<thead><tr>"
                          "<th scope=\"col\">{Game}</th><th scope=\"col\">{Players}</th>"
                          "<th scope=\"col\">{Rule set}</th><th scope=\"col\">{Result}</th>");
    html_add_tally_heads(html, html_has_rulings(&index->total));
    buffer_add(html->out, "</tr></thead>\n<tbody>\n");
    for (size_t i = 0; i < index->game_count; i++)
        add_game(html, &index->games[i], html_has_rulings(&index->total));
    buffer_add(html->out, "</tbody>\n</table></div>\n</main>\n");
    html_end(html, "index-script");
}
