#include "base/os/platform_system.h"

#ifndef _WIN32

#include <limits.h>
#include <pthread.h>
#include <sched.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <unistd.h>

struct thread {
    pthread_t handle;
    void (*run)(void *user);
    void *user;
};

struct lock {
    pthread_mutex_t mutex;
    pthread_cond_t change;
};

struct guard {
    void (*clean_up)(void *user);
    void *user;
    struct thread *watcher;
    sigset_t watched, previous_mask;
    struct sigaction previous_pipe, previous_size;
    atomic_bool is_over;
};

int platform_cores(void)
{
#ifdef CPU_COUNT
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        return CPU_COUNT(&allowed);
#endif
    long count = sysconf(_SC_NPROCESSORS_ONLN);
    return count > 0 && count < INT_MAX ? (int)count : 1;
}

static void *enter(void *user)
{
    const struct thread *thread = user;
    thread->run(thread->user);
    return NULL;
}

struct thread *platform_start_thread(void (*run)(void *user), void *user)
{
    pthread_attr_t attributes;
    struct thread *thread = malloc(sizeof *thread);
    if (!thread || pthread_attr_init(&attributes) != 0) {
        free(thread);
        return NULL;
    }
    *thread = (struct thread){.run = run, .user = user};
    if (pthread_attr_setstacksize(&attributes, STACK_BYTES) != 0 ||
        pthread_create(&thread->handle, &attributes, enter, thread) != 0) {
        free(thread);
        thread = NULL;
    }
    pthread_attr_destroy(&attributes);
    return thread;
}

void platform_join_thread(struct thread *thread)
{
    pthread_join(thread->handle, NULL);
    free(thread);
}

struct lock *platform_create_lock(void)
{
    struct lock *lock = malloc(sizeof *lock);
    if (lock && pthread_mutex_init(&lock->mutex, NULL) == 0) {
        if (pthread_cond_init(&lock->change, NULL) == 0)
            return lock;
        pthread_mutex_destroy(&lock->mutex);
    }
    free(lock);
    return NULL;
}

void platform_free_lock(struct lock *lock)
{
    if (!lock)
        return;
    pthread_cond_destroy(&lock->change);
    pthread_mutex_destroy(&lock->mutex);
    free(lock);
}

void platform_lock(struct lock *lock)
{
    if (lock)
        pthread_mutex_lock(&lock->mutex);
}

void platform_unlock(struct lock *lock)
{
    if (lock)
        pthread_mutex_unlock(&lock->mutex);
}

void platform_wait(struct lock *lock)
{
    pthread_cond_wait(&lock->change, &lock->mutex);
}

void platform_wake_all(struct lock *lock)
{
    pthread_cond_broadcast(&lock->change);
}

/* A thread and not a handler, so that the cleaning may take locks. SIGUSR1 tells it to go. */
static void watch_signals(void *user)
{
    struct guard *guard = user;
    int number = 0;
    if (sigwait(&guard->watched, &number) != 0 || (number == SIGUSR1 && guard->is_over))
        return;
    guard->clean_up(guard->user);
    /* The program dies of the signal itself, which is how a shell learns to stop a loop. */
    pthread_sigmask(SIG_UNBLOCK, &guard->watched, NULL);
    (void)raise(number);
    _Exit(EXIT_FAILURE);
}

struct guard *platform_begin_guard(void (*clean_up)(void *user), void *user)
{
    static const int stops[] = {SIGINT, SIGTERM, SIGHUP};
    struct guard *guard = malloc(sizeof *guard);
    if (!guard)
        return NULL;
    *guard = (struct guard){clean_up, user};
    sigemptyset(&guard->watched);
    sigaddset(&guard->watched, SIGUSR1);
    for (size_t i = 0; i < COUNT_OF(stops); i++) {
        struct sigaction present;
        if (sigaction(stops[i], NULL, &present) == 0 && present.sa_handler != SIG_IGN)
            sigaddset(&guard->watched, stops[i]);
    }
    struct sigaction ignore = {.sa_handler = SIG_IGN};
    sigaction(SIGPIPE, &ignore, &guard->previous_pipe);
    sigaction(SIGXFSZ, &ignore, &guard->previous_size);
    pthread_sigmask(SIG_BLOCK, &guard->watched, &guard->previous_mask);
    guard->watcher = platform_start_thread(watch_signals, guard);
    if (guard->watcher)
        return guard;
    platform_end_guard(guard);
    return NULL;
}

void platform_end_guard(struct guard *guard)
{
    if (!guard)
        return;
    if (guard->watcher) {
        guard->is_over = true;
        pthread_kill(guard->watcher->handle, SIGUSR1);
        platform_join_thread(guard->watcher);
    }
    sigaction(SIGPIPE, &guard->previous_pipe, NULL);
    sigaction(SIGXFSZ, &guard->previous_size, NULL);
    pthread_sigmask(SIG_SETMASK, &guard->previous_mask, NULL);
    free(guard);
}

#endif
