/* Linked into every submission, so that its source needs no change. */
#undef _XOPEN_SOURCE
#define _XOPEN_SOURCE 700
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>

static unsigned words[31];
static unsigned at;

static int draw(void) {
    unsigned sum = words[(at + 3) % 31] += words[at];
    at = (at + 1) % 31;
    return (int)(sum >> 1);
}

/* The GNU C library's srand. The long division keeps the product within 32 bits. */
static void restart(unsigned seed) {
    int word = seed == 0 ? 1 : (int)seed;
    int i;
    for (i = 0; i < 31; i++) {
        words[i] = (unsigned)word;
        word = 16807 * (word % 127773) - 2836 * (word / 127773);
        if (word < 0) word += 2147483647;
    }
    at = 0;
    for (i = 0; i < 310; i++) draw();
}

static unsigned case_seed;

/* Weak, so that a submission's own functions of these names still link. */
__attribute__((weak)) int rand(void) { return draw(); }
__attribute__((weak)) void srand(unsigned ignored) { (void)ignored; restart(case_seed); }

static void limit(int resource, rlim_t bytes) {
    struct rlimit both;
    both.rlim_cur = both.rlim_max = bytes;
    setrlimit(resource, &both);
}

#ifdef HUNTER_SANITIZED
/* A sanitizer's finding is a crash. Memory that is not freed breaks no rule of a game. */
#ifdef __cplusplus
extern "C"
#endif
__attribute__((weak)) const char *__asan_default_options(void) {
    return "abort_on_error=1:detect_leaks=0";
}

/* It also wants the signals for itself, and terabytes of address space. */
static void contain(void) { setvbuf(stdout, NULL, _IONBF, 0); }
#else
static void flush_and_end(int signal_number) {
    fflush(stdout);
    raise(signal_number);
}

/* Whole lines go out at once, and a signal sends the rest. With no buffer at all, a right
   solution would run eight times slower, and time out on a long case. */
static void contain(void) {
    static const int ends[] = {
        SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGTRAP, SIGXFSZ, SIGTERM, SIGINT, SIGALRM,
        SIGXCPU
    };
    static stack_t spare; /* for when the program has used up its own */
    static struct sigaction action;
    unsigned i;
    spare.ss_size = 1 << 17;
    spare.ss_sp = malloc(spare.ss_size);
    sigaltstack(&spare, NULL);
    action.sa_handler = flush_and_end;
    action.sa_flags = SA_ONSTACK | SA_RESETHAND | SA_NODEFER;
    for (i = 0; i < sizeof ends / sizeof *ends; i++) sigaction(ends[i], &action, NULL);
    setvbuf(stdout, NULL, _IOLBF, BUFSIZ);
    limit(RLIMIT_AS, 512 << 20);
}
#endif

__attribute__((constructor)) static void prepare(void) {
    const char *seed = getenv("HUNTER_SEED");
    case_seed = seed ? (unsigned)strtoul(seed, NULL, 10) : 1;
    restart(1);
    limit(RLIMIT_CORE, 0);
    limit(RLIMIT_FSIZE, 16 << 20);
    contain();
}
