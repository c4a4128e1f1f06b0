/* The index of an archive: a table of its players, and one of its games. */
#include "report/html/html.h"

#include <stdlib.h>
#include <string.h>

struct index_game {
    const char *link, *title, *path, *ruleset;    /* the first and the last may be NULL */
    const struct message *status, *error, *scope; /* all but the first may be NULL */
    const char *game, *about;                     /* may be NULL */
    enum game_status group;                       /* as which the totals count it */
    struct participant *sides;
    size_t side_count;
    struct tally tally;
};

struct index_player {
    const char *name;
    size_t games, last_game;
    struct tally tally;
};

static const char *keep(struct arena *arena, const char *text)
{
    return text ? arena_text(arena, text) : NULL;
}

static struct index_player *find_player(struct html_index *index, const char *name, struct arena *arena)
{
    size_t *place = table_find(&index->player_places, name);
    if (place)
        return &index->players[*place];
    if (!(place = arena_alloc(arena, sizeof *place)) ||
        !ARENA_APPEND(arena, index->players, index->player_count, (struct index_player){name}))
        return NULL;
    *place = index->player_count - 1;
    return table_put(&index->player_places, arena, name, place) ? &index->players[*place] : NULL;
}

static void note_sides(struct html_index *index, struct index_game *game, struct tallies tallies, struct arena *arena)
{
    game->sides = arena_array(arena, tallies.count, sizeof *game->sides);
    for (size_t i = 0; game->sides && i < tallies.count; i++) {
        struct participant who = {keep(arena, tallies.items[i].who.side), keep(arena, tallies.items[i].who.player)};
        struct index_player *player = who.player ? find_player(index, who.player, arena) : NULL;
        if (who.side)
            game->sides[game->side_count++] = who;
        if (!player)
            continue;
        player->games += player->last_game != index->game_count;
        player->last_game = index->game_count;
        tally_add(&player->tally, &tallies.items[i]);
    }
}

void html_index_add(struct html_index *index, const struct outcome *outcome, const char *link, struct arena *arena)
{
    struct tallies tallies = outcome_tallies(outcome, true);
    const struct message *error = errors_count(outcome->errors) > 0 ? errors_at(outcome->errors, 0)->message
                                  : outcome_is_incomplete(outcome)  ? describe_gap(outcome, &outcome->gaps[0])
                                                                    : NULL;
    struct index_game game = {
        .link = keep(arena, link),
        .title = keep(arena, outcome->title ? outcome->title : path_name(outcome->path)),
        .path = keep(arena, outcome->path),
        .ruleset = keep(arena, outcome->ruleset),
        .game = keep(arena, outcome->game),
        .about = keep(arena, outcome->ruleset ? outcome->game_about : NULL),
        .group = outcome_status(outcome),
        .status = message_keep(arena, html_status(outcome)),
        .error = message_keep(arena, error),
        .scope = message_keep(arena, outcome->scope),
        .tally = tallies.total,
    };
    if (ARENA_APPEND(arena, index->games, index->game_count, game))
        note_sides(index, &index->games[index->game_count - 1], tallies, arena);
    index->warning = index->warning ? index->warning : outcome->warning;
    tally_add(&index->total, &tallies.total);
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
    html_write(html,
               "<section><h2>%s</h2>\n<div class=\"scroller\"><table id=\"players\">\n<thead><tr data-label=\"%s\">"
               "<th scope=\"col\">%s</th><th scope=\"col\" class=\"count\">%s</th>",
               MSG("Players"), MSG("Sort by:"), MSG("Player"), MSG("Games"));
    html_add_tally_heads(html, &index->total);
    for (size_t i = 0; i < index->player_count; i++) {
        html_write(html, "<tr><th scope=\"row\">%s</th>", index->players[i].name);
        html_add_count_cell(html, MSG("Games"), index->players[i].games);
        html_add_tally_cells(html, &index->players[i].tally, &index->total);
    }
    buffer_add(html->out, "</tbody>\n</table></div></section>\n");
}

/* What a search finds a game by, besides the text of its row. English is always among it. */
static void add_search_words(const struct html *html, const struct index_game *game)
{
    static const char *const groups[GAME_STATUSES] = {[GAME_CLEAN] = N_("Clean"),
                                                      [GAME_WITH_FINDINGS] = N_("with findings"),
                                                      [GAME_WITH_ERRORS] = N_("with errors"),
                                                      [GAME_INCOMPLETE] = N_("Incomplete")};
    html_write(html, "%s %s %s %s %s", groups[game->group], MSG_MARKED(groups[game->group]), game->game, game->about,
               language_word(html->language, "ruleset", game->ruleset));
    for (size_t i = 0; i < FINDING_STATUSES; i++) {
        const struct html_status_words *words = &html_statuses[i];
        if (game->tally.statuses[i] > 0)
            html_write(html, " %s %s", words->head, MSG_MARKED(words->head));
    }
}

static void add_game(const struct html *html, const struct index_game *game, const struct tally *total)
{
    buffer_add(html->out, "<tr data-words=\"");
    add_search_words(html, game);
    buffer_add(html->out, "\"><th scope=\"row\">");
    html_add_between(html, "<a href=\"", game->link, "\">");
    html_add_between(html, "", game->title, game->link ? "</a>" : "");
    html_write(html, "<br><span class=\"quiet\">%s</span></th><td>", game->path);
    for (size_t i = 0; i < game->side_count; i++) {
        html_add_between(html, i > 0 ? "<br><span>" : "<span>", html_side_name(html, game->sides[i].side), "");
        html_add_between(html, ": ", game->sides[i].player, "");
        buffer_add(html->out, "</span>");
    }
    html_write(html, "</td><td>%s", game->ruleset);
    html_add_between(html, "<br><span class=\"quiet\">", language_text(html->language, game->about), "</span>");
    buffer_add(html->out, "</td>");
    if (game->error)
        html_write(html, "<td class=\"trouble\">%s<br><span class=\"quiet\">%s</span>", game->status, game->error);
    else
        html_write(html, "<td>%s", game->status);
    if (game->scope)
        html_write(html, "<br><span class=\"quiet\">%s</span>", game->scope);
    buffer_add(html->out, "</td>");
    html_add_tally_cells(html, game->ruleset ? &game->tally : NULL, total);
}

void html_write_index(const struct html *html, struct html_index *index, const struct report *report)
{
    const size_t *games = report->games;
    html_begin(html, MSG("Games of the archive"), report->run->warning ? report->run->warning : index->warning);
    html_write(html, "<header>\n<div>\n<h1>%s</h1>\n<p id=\"totals\" class=\"quiet\">%s &#183; %s &#183; %s &#183; %s",
               MSG("Games of the archive"), MSG_COUNTED("%zu game", "%zu games", index->game_count),
               MSG("%zu clean", games[GAME_CLEAN]), MSG("%zu with findings", games[GAME_WITH_FINDINGS]),
               MSG("%zu with errors", games[GAME_WITH_ERRORS]));
    if (games[GAME_INCOMPLETE] > 0)
        html_write(html, " &#183; %s", MSG("%zu incomplete", games[GAME_INCOMPLETE]));
    if (report->run->skipped_files > 0)
        html_write(html, " &#183; %s",
                   MSG_COUNTED("%zu other file skipped", "%zu other files skipped", report->run->skipped_files));
    buffer_add(html->out, "</p>\n</div>\n</header>\n<main class=\"index\">\n");
    html_add_notices(html, report->run);
    html_write(
        html,
        "<p id=\"finder\" hidden><label>%s <input id=\"search\" type=\"search\" autocomplete=\"off\"></label></p>\n"
        "<p id=\"found\" role=\"status\" data-phrase=\"%s\" data-nothing=\"%s\"></p>\n",
        MSG("Search"), MSG("Games that match “%s”: %s", "%s", "%s"), MSG("Nothing matches “%s”.", "%s"));
    add_players(html, index);
    html_write(html,
               "<section><h2>%s</h2>\n<div class=\"scroller\"><table id=\"games\">\n<thead><tr data-label=\"%s\">"
               "<th scope=\"col\">%s</th><th scope=\"col\">%s</th><th scope=\"col\">%s</th><th scope=\"col\">%s</th>",
               MSG("Games"), MSG("Sort by:"), MSG("Game"), MSG("Players"), MSG("Rule set"), MSG("Result"));
    html_add_tally_heads(html, &index->total);
    for (size_t i = 0; i < index->game_count; i++)
        add_game(html, &index->games[i], &index->total);
    buffer_add(html->out, "</tbody>\n</table></div></section>\n</main>\n");
    html_end(html, "index-page");
}
