#include "base/os/platform_windows.h"

#ifdef _WIN32

#include <process.h>
#include <stdlib.h>

struct thread {
    HANDLE handle;
    void (*run)(void *user);
    void *user;
};

struct lock {
    SRWLOCK mutex;
    CONDITION_VARIABLE change;
};

struct guard {
    SRWLOCK mutex;
    void (*clean_up)(void *user); /* NULL while no guard stands */
    void *user;
};

/* Windows passes a handler of Ctrl-C nothing of ours. */
static struct guard the_guard = {SRWLOCK_INIT};

int platform_cores(void)
{
    DWORD_PTR allowed = 0;
    DWORD_PTR present = 0;
    int count = 0;
    if (GetProcessAffinityMask(GetCurrentProcess(), &allowed, &present)) {
        for (; allowed; allowed &= allowed - 1)
            count++;
    }
    return count > 0 ? count : 1;
}

static unsigned WINAPI enter(void *started)
{
    const struct thread *thread = started;
    thread->run(thread->user);
    return 0;
}

struct thread *platform_start_thread(void (*run)(void *user), void *user)
{
    struct thread *thread = malloc(sizeof *thread);
    if (!thread)
        return NULL;
    *thread = (struct thread){NULL, run, user};
    uintptr_t handle = _beginthreadex(NULL, STACK_BYTES, enter, thread, STACK_SIZE_PARAM_IS_A_RESERVATION, NULL);
    thread->handle = (HANDLE)handle; /* NOLINT(performance-no-int-to-ptr) */
    if (thread->handle)
        return thread;
    free(thread);
    return NULL;
}

void platform_join_thread(struct thread *thread)
{
    WaitForSingleObject(thread->handle, INFINITE);
    CloseHandle(thread->handle);
    free(thread);
}

struct lock *platform_create_lock(void)
{
    struct lock *lock = malloc(sizeof *lock);
    if (lock)
        *lock = (struct lock){SRWLOCK_INIT, CONDITION_VARIABLE_INIT};
    return lock;
}

void platform_free_lock(struct lock *lock)
{
    free(lock);
}

void platform_lock(struct lock *lock)
{
    if (lock)
        AcquireSRWLockExclusive(&lock->mutex);
}

void platform_unlock(struct lock *lock)
{
    if (lock)
        ReleaseSRWLockExclusive(&lock->mutex);
}

void platform_wait(struct lock *lock)
{
    SleepConditionVariableSRW(&lock->change, &lock->mutex, INFINITE, 0);
}

void platform_wake_all(struct lock *lock)
{
    WakeAllConditionVariable(&lock->change);
}

/* Runs on a thread of its own, also when the window is closed. It keeps the mutex, so that the guard cannot end
 * before Windows' own handler has ended the program. */
static BOOL WINAPI on_stop(DWORD event)
{
    (void)event;
    AcquireSRWLockExclusive(&the_guard.mutex);
    if (the_guard.clean_up)
        the_guard.clean_up(the_guard.user);
    return FALSE;
}

struct guard *platform_begin_guard(void (*clean_up)(void *user), void *user)
{
    the_guard.clean_up = clean_up;
    the_guard.user = user;
    return SetConsoleCtrlHandler(on_stop, TRUE) ? &the_guard : NULL;
}

void platform_end_guard(struct guard *guard)
{
    if (!guard)
        return;
    AcquireSRWLockExclusive(&guard->mutex);
    guard->clean_up = NULL;
    ReleaseSRWLockExclusive(&guard->mutex);
    SetConsoleCtrlHandler(on_stop, FALSE);
}

#endif
