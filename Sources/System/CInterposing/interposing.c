#define _GNU_SOURCE
#include "interposing.h"

#include <dlfcn.h>
#include <poll.h>
#include <stdarg.h>
#include <sys/syscall.h>

static int (*clock_hook)(clockid_t, struct timespec *);
static void (*random_hook)(void *, size_t);

void whirl_set_clock_hook(int (*hook)(clockid_t, struct timespec *)) { clock_hook = hook; }

void whirl_set_random_hook(void (*hook)(void *, size_t)) { random_hook = hook; }

int clock_gettime(clockid_t clock, struct timespec *time) {
    static int (*original)(clockid_t, struct timespec *);
    if (clock_hook && clock_hook(clock, time)) return 0;
    if (!original) original = dlsym(RTLD_NEXT, "clock_gettime");
    return original(clock, time);
}

long syscall(long number, ...) {
    static long (*original)(long, ...);
    // No system call has more than six arguments, and the C library passes all six whatever the call.
    long arguments[6];
    va_list list;
    va_start(list, number);
    for (int index = 0; index < 6; index++) arguments[index] = va_arg(list, long);
    va_end(list);
    if (number == SYS_getrandom && random_hook) {
        random_hook((void *)arguments[0], arguments[1]);
        return arguments[1];
    }
    if (!original) original = dlsym(RTLD_NEXT, "syscall");
    return original(number, arguments[0], arguments[1], arguments[2], arguments[3], arguments[4], arguments[5]);
}

int whirl_poll(int descriptor, long microseconds) {
    struct pollfd request = {.fd = descriptor, .events = POLLIN};
    struct timespec timeout = {.tv_sec = microseconds / 1000000, .tv_nsec = microseconds % 1000000 * 1000};
    return ppoll(&request, 1, &timeout, NULL) > 0;
}
