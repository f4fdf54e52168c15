// `Date` would follow the scene through `clock_gettime` alone, but rounded to nanoseconds, and so could be later than a
// timeline's date in the same frame. These give it the very same number. A `Date` is passed as the double in it. They are
// in C because Swift's optimiser cannot load two functions of one name.
#include "interposing.h"

static double (*date_hook)(void);

void whirl_set_date_hook(double (*hook)(void)) { date_hook = hook; }

static double now(void) {
    if (date_hook) return date_hook();
    const time_t reference_date = 978307200;
    struct timespec time;
    clock_gettime(CLOCK_REALTIME, &time);
    return (double)(time.tv_sec - reference_date) + time.tv_nsec / 1e9;
}

#define DATE_MEMBER(name) __asm__("$s20FoundationEssentials4DateV" name)

double date_init(void) DATE_MEMBER("ACycfC");
double date_init(void) { return now(); }

double date_now(void) DATE_MEMBER("3nowACvgZ");
double date_now(void) { return now(); }

double date_interval_since_reference_date(void) DATE_MEMBER("026timeIntervalSinceReferenceC0SdvgZ");
double date_interval_since_reference_date(void) { return now(); }

double date_init_since_now(double interval) DATE_MEMBER("20timeIntervalSinceNowACSd_tcfC");
double date_init_since_now(double interval) { return now() + interval; }

double date_interval_since_now(double date) DATE_MEMBER("20timeIntervalSinceNowSdvg");
double date_interval_since_now(double date) { return date - now(); }
