/* A clock that is the same in every run with the same seed. Sleeping only moves it on, and so does
   each look at it, so that a loop that waits for it ends. */

#define FIRST_SECOND 1700000000LL
#define MILLION 1000000LL

static long long elapsed_microseconds;

static void pass_time(double seconds) { elapsed_microseconds += seconds * MILLION; }

static long long microseconds_running(void) {
    pass_time(0.001);
    return elapsed_microseconds + seed % 9973 * 1001;
}

static long long microseconds_now(void) {
    return (FIRST_SECOND + seed % 40009 * 7919) * MILLION + microseconds_running();
}

STAND_IN time_t time(time_t *copy) {
    time_t now = microseconds_now() / MILLION;
    if (copy) *copy = now;
    return now;
}

STAND_IN int gettimeofday(struct timeval *result, void *zone) {
    long long now = microseconds_now();
    result->tv_sec = now / MILLION;
    result->tv_usec = now % MILLION;
    return 0;
}

STAND_IN int clock_gettime(clockid_t which, struct timespec *result) {
    long long now = microseconds_now();
    result->tv_sec = now / MILLION;
    result->tv_nsec = now % MILLION * 1000;
    return 0;
}

STAND_IN clock_t clock(void) { return microseconds_running() * CLOCKS_PER_SEC / MILLION; }
STAND_IN unsigned GetTickCount(void) { return microseconds_running() / 1000; }
STAND_IN unsigned long long GetTickCount64(void) { return microseconds_running() / 1000; }

STAND_IN unsigned sleep(unsigned seconds) { return pass_time(seconds), 0; }
STAND_IN int usleep(useconds_t microseconds) { return pass_time(microseconds / 1e6), 0; }
STAND_IN void Sleep(unsigned milliseconds) { pass_time(milliseconds / 1e3); }
STAND_IN void _sleep(unsigned milliseconds) { pass_time(milliseconds / 1e3); }
STAND_IN void delay(unsigned milliseconds) { pass_time(milliseconds / 1e3); }

STAND_IN int nanosleep(const struct timespec *span, struct timespec *left) {
    return pass_time(span->tv_sec + span->tv_nsec / 1e9), 0;
}

#ifdef __linux__
STAND_IN int clock_nanosleep(clockid_t which, int flags, const struct timespec *span,
                             struct timespec *left) {
    return 0;
}

STAND_IN int thrd_sleep(const struct timespec *span, struct timespec *left) { return 0; }
#endif
