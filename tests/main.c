/* Runs every topic, or those named as arguments: make check TOPICS="tiller xml" */
#include "support/fixture.h"

#include <stdio.h>
#include <stdlib.h>

struct score {
    size_t run, failed, skipped;
};

static void run_topic(const struct topic *topic, struct score *score)
{
    const char *needed = topic->needs ? getenv(topic->needs) : NULL;
    if (topic->needs && (!needed || !*needed)) {
        printf("# skipped - %s, for %s is not set\n", topic->name, topic->needs);
        score->skipped += topic->count;
        return;
    }
    int failed = _cmocka_run_group_tests(topic->name, topic->tests, topic->count, NULL, NULL);
    score->run += topic->count;
    score->failed += failed < 0 ? topic->count : (size_t)failed;
}

static const struct topic *find_topic(const char *name)
{
    for (size_t i = 0; all_topics[i]; i++) {
        if (text_same(all_topics[i]->name, name))
            return all_topics[i];
    }
    return NULL;
}

int main(int count, char **arguments)
{
    struct score score = {0};
    cmocka_set_message_output(CM_OUTPUT_TAP); /* one line to a test */
    for (size_t i = 0; count <= 1 && all_topics[i]; i++)
        run_topic(all_topics[i], &score);
    for (int i = 1; i < count; i++) {
        const struct topic *topic = find_topic(arguments[i]);
        if (!topic) {
            (void)fprintf(stderr, "there is no topic \"%s\"\n", arguments[i]);
            return EXIT_FAILURE;
        }
        run_topic(topic, &score);
    }
    printf("%zu passed, %zu failed, %zu skipped\n", score.run - score.failed, score.failed, score.skipped);
    return score.failed > 0 ? EXIT_FAILURE : EXIT_SUCCESS;
}
