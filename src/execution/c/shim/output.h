/* Whole lines go out at once, as on a terminal, and a signal sends the rest. With no buffer at all,
   a right solution would run eight times slower. */

#if defined __linux__ || defined __wasi__
#include <stdio_ext.h>
#define UNSENT_BYTES __fpending(stdout)
#else
#define UNSENT_BYTES (size_t)(stdout->_p - stdout->_bf._base)
#endif

static char output_buffer[BUFSIZ];
static volatile int is_flushing;

static int flush_stream(FILE *stream) {
    int result;
    is_flushing = 1;
    result = fflush(stream);
    is_flushing = 0;
    return result;
}

static void flush_output(void) { flush_stream(stdout); }

/* Tells the judge by rules of something that prints nothing: see screen.ts. */
static void tell_judge(const char *code) {
    struct iovec part = {(void *)code, strlen(code)};
    if (!is_in_turns) return;
    flush_output();
    writev(1, &part, 1);
}

#ifdef __wasi__
/* The host asks for the rest, however the run ends. */
static void prepare_output(void) { setvbuf(stdout, output_buffer, _IOFBF, sizeof output_buffer); }
#else
/* A timer may strike just after a write, while the buffer still holds what was written. */
static int may_be_sent_already(void) {
    size_t count = UNSENT_BYTES;
    return is_flushing || count >= sizeof output_buffer || memchr(output_buffer, '\n', count);
}

static void flush_and_end(int signal_number) {
    int is_timer = signal_number == SIGPROF || signal_number == SIGALRM;
    if (!is_timer || !may_be_sent_already()) fflush(stdout);
    tell_place("last", place);
    raise(signal_number);
}

#ifdef HUNTER_SANITIZED
/* A sanitizer's finding is a crash. Memory that is not freed breaks no rule of a game. */
STAND_IN const char *__asan_default_options(void) { return "abort_on_error=1:detect_leaks=0"; }

/* It wants the signals for itself. */
static void prepare_output(void) { setvbuf(stdout, NULL, _IONBF, 0); }
#else
static void prepare_output(void) {
    static const int ends[] = {
        SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGTRAP, SIGXFSZ, SIGTERM, SIGINT, SIGALRM, SIGPROF
    };
    static char spare_stack[1 << 17]; /* for when the program has used up its own */
    stack_t spare = {.ss_sp = spare_stack, .ss_size = sizeof spare_stack};
    struct sigaction action = {.sa_flags = SA_ONSTACK | SA_RESETHAND | SA_NODEFER};
    action.sa_handler = flush_and_end;
    sigaltstack(&spare, NULL);
    for (unsigned i = 0; i < sizeof ends / sizeof *ends; i++) sigaction(ends[i], &action, NULL);
    setvbuf(stdout, output_buffer, _IOLBF, sizeof output_buffer);
    /* Otherwise parent and child would both send the unfinished line. */
    pthread_atfork(flush_output, NULL, NULL);
}
#endif
#endif
