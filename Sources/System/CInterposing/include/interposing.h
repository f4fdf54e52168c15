#include <stddef.h>
#include <sys/eventfd.h>
#include <time.h>

// The C library's functions that must be replaced in C: one is variadic, and both are called before Swift's runtime is
// ready. While its hook is null, each is the C library's own.

// Answers `clock_gettime`, or returns 0 for a clock that stays real.
void whirl_set_clock_hook(int (*_Nonnull hook)(clockid_t clock, struct timespec *_Nonnull time));
// Answers the system call `getrandom`, which is behind Swift's `SystemRandomNumberGenerator`.
void whirl_set_random_hook(void (*_Nonnull hook)(void *_Nullable bytes, size_t count));

// Linux's own, which Glibc leaves out.
int gettid(void);

// Whether a descriptor becomes readable within the time. `poll` itself counts only whole milliseconds.
int whirl_poll(int descriptor, long microseconds);
