#include "hexlint.h"

#include "session/examine.h"

struct writer {
    struct audit audit;
    struct batch batch;
    struct fingerprint_search *searches;
    size_t search_count;
    size_t entry; /* of the game */
    bool has_entry;
    const char *other_path; /* of a further game that has one of the findings */
    struct letter_point *points;
    size_t point_count;
};

static void look_at_game(void *user, const struct check_options *check, const struct config *config,
                         struct outcome *outcome)
{
    (void)check;
    struct writer *writer = user;
    size_t entry = (size_t)(config - writer->batch.configs);
    size_t place = 0;
    audit_apply_own_rulings(&writer->audit, config, outcome);
    for (size_t i = 0; i < writer->search_count; i++) {
        if (!fingerprint_search_in(&writer->searches[i], outcome, &place))
            continue;
        if (writer->has_entry && entry != writer->entry)
            writer->other_path = writer->searches[i].path;
        else
            writer->entry = entry;
        writer->has_entry = true;
    }
}

/* The games of an archive are not kept, and need no pictures yet. */
static bool find_game(struct writer *writer, const struct reporting *progress)
{
    struct errors *errors = writer->audit.run->errors;
    batch_run(&writer->batch, (struct batch_listener){look_at_game, writer, progress ? progress->advance : NULL,
                                                      progress ? progress->user : NULL});
    for (size_t i = 0; i < writer->search_count && errors_count(errors) == 0; i++) {
        fingerprint_search_conclude(&writer->searches[i]);
        writer->searches[i].path = NULL;
    }
    return errors_count(errors) == 0 &&
           (!writer->other_path ||
            request_fail(errors,
                         MSG("a letter goes to the players of one game, but these findings are in \"%s\" and in "
                             "\"%s\"",
                             writer->batch.archive.entries[writer->entry].path, writer->other_path)));
}

static bool add_point(struct writer *writer, struct letter_point point)
{
    for (size_t i = 0; i < writer->point_count; i++) {
        if (text_equal(writer->points[i].standing.fingerprint, point.standing.fingerprint))
            return true;
    }
    return ARENA_APPEND(writer->audit.run->errors->arena, writer->points, writer->point_count, point);
}

static struct letter_point point_of_finding(const struct kept_game *game, size_t place)
{
    const struct outcome *outcome = &game->replay.outcome;
    return (struct letter_point){outcome, game->replay.judge, outcome->judgement.findings[place],
                                 outcome->standings[place]};
}

/* Its findings answer it, if it has any. */
static bool add_complaint(struct writer *writer, struct complaint typed)
{
    struct examination examination;
    if (!examine_complaint(&writer->batch, writer->entry, typed, &examination))
        return false;
    const struct replay *replay = &examination.game->replay;
    bool has_finding = false;
    for (size_t i = 0; i < replay->outcome.judgement.finding_count; i++) {
        if (complaint_has_finding(&examination.complaint, &replay->outcome, i))
            has_finding = add_point(writer, point_of_finding(examination.game, i));
    }
    return has_finding ||
           add_point(writer, (struct letter_point){&replay->outcome, replay->judge, examination.stand_in.finding,
                                                   examination.standing, .is_complaint = true});
}

static bool add_findings(struct writer *writer, struct page *messages)
{
    writer->batch.check.options.wants_frames = true;
    struct kept_game *game = batch_replay_one(&writer->batch, writer->entry, (struct trace_request){0});
    if (!game)
        return false;
    struct outcome *outcome = &game->replay.outcome;
    page_add_errors(messages, outcome->errors);
    audit_apply_own_rulings(&writer->audit, game->config, outcome);
    for (size_t i = 0; i < writer->search_count; i++) {
        size_t place = 0;
        fingerprint_search_in(&writer->searches[i], outcome, &place);
        if (!fingerprint_search_conclude(&writer->searches[i]))
            return false;
        const struct standing *standing = &outcome->standings[place];
        if (standing_is_of_complaint(standing) ? !add_complaint(writer, standing->ruling->complaint)
                                               : !add_point(writer, point_of_finding(game, place)))
            return false;
    }
    return true;
}

static bool begin_searches(struct writer *writer, struct word_list fingerprints, struct errors *errors)
{
    writer->searches = arena_array(errors->arena, fingerprints.count, sizeof *writer->searches);
    for (size_t i = 0; writer->searches && i < fingerprints.count; i++) {
        writer->searches[writer->search_count++] = (struct fingerprint_search){fingerprints.words[i], errors};
        if (!fingerprint_search_begin(&writer->searches[i]))
            return false;
    }
    return !errors->arena->failed;
}

bool hexlint_draft_letter(struct run_context *run, const struct check_request *games, struct letter_request request,
                          const struct reporting *progress, struct page *messages, struct letter *letter)
{
    struct check_request unnarrowed = *games;
    unnarrowed.options.uses_all_rules = true;
    struct writer writer = {0};
    if (!begin_searches(&writer, request.fingerprints, run->errors) ||
        !audit_open(&writer.audit, run, &unnarrowed, AUDIT_FOR_LETTER) || !batch_prepare(&writer.batch, &writer.audit))
        return false;
    writer.batch.check.options.marks_unseen = true;
    writer.entry = writer.batch.only_game;
    if (writer.search_count == 0 ? !examine_needs_one_game(&writer.batch)
                                 : writer.batch.is_archive && !find_game(&writer, progress))
        return false;
    if ((writer.search_count > 0 && !add_findings(&writer, messages)) ||
        (request.complaint.rule && !add_complaint(&writer, request.complaint)))
        return false;
    letter_compose(letter, writer.points, writer.point_count, run->errors->arena);
    return !run->errors->arena->failed;
}
