/* What a kernel does for a native run, for a run in WebAssembly. See embedded/wasm-program.ts. */
#include <wasi/api.h>

#define FROM_HOST(name) __attribute__((import_module("hunter"), import_name(#name)))

/* Work is counted in blocks of the student's code, so a limit is the same on every machine. */
enum { BLOCKS_A_SCAN = 100 };
static int work_left;

/* Gives the next share of work, or ends the run. */
FROM_HOST(more_work) int hunter_more_work(void);

static size_t deepest = (size_t)-1;

__asm__(".globaltype __stack_pointer, i32");

void __sanitizer_cov_trace_pc(void) {
    size_t stack;
    __asm__ volatile("global.get __stack_pointer\nlocal.set %0" : "=r"(stack));
    if (stack < deepest) deepest = stack;
    if (--work_left < 0) work_left += hunter_more_work();
}

/* Sends what is left, and says how far down the stack was used. */
__attribute__((export_name("finish"))) size_t hunter_finish(void) {
    tell_place("last", place);
    flush_output();
    return deepest;
}

int __real___wasi_fd_read(int file, const __wasi_iovec_t *parts, size_t count, size_t *got);

static ssize_t read_file(int file, void *bytes, size_t most) {
    __wasi_iovec_t part = {bytes, most};
    size_t got;
    return __real___wasi_fd_read(file, &part, 1, &got) == 0 ? (ssize_t)got : -1;
}

int __wrap___wasi_fd_read(int file, const __wasi_iovec_t *parts, size_t count, size_t *got) {
    if (file != 0 || !is_in_turns) return __real___wasi_fd_read(file, parts, count, got);
    *got = parts->buf_len ? feed_line(NULL, (char *)parts->buf, parts->buf_len) : 0;
    return 0;
}

/* No address is protected here, so a missing & would go unnoticed. The stack's far end lies below this. */
enum { FIRST_ADDRESS = 1 << 16 };

int __real_vfscanf(FILE *from, const char *format, va_list targets);

/* A bad target gets a spare one, since the library would not count a null pointer's value as read. */
int __wrap_vfscanf(FILE *from, const char *format, va_list given) {
    static char spare[256];
    void **targets = (void **)given;
    int count = 0, first_bad = -1;
    for (const char *at = format; (at = strchr(at, '%')) && at[1]; at += 2) {
        if (at[1] == '%' || at[1] == '*') continue;
        if ((size_t)targets[count] < FIRST_ADDRESS && first_bad < 0) {
            first_bad = count;
            targets[count] = spare;
        }
        count++;
    }
    work_left -= BLOCKS_A_SCAN;
    count = __real_vfscanf(from, format, given);
    if (first_bad >= 0 && count > first_bad) __builtin_trap();
    return count;
}

/* Nor would a number that is printed with %s, or a null pointer that is taken for a string. */
#define CHECKED(type, name, parameters, values, ...) \
    type __real_##name parameters;                   \
    type __wrap_##name parameters {                  \
        const char *strings[] = {__VA_ARGS__};       \
        for (size_t i = 0; i < sizeof strings / sizeof *strings; i++) \
            if ((size_t)strings[i] < FIRST_ADDRESS) __builtin_trap(); \
        return __real_##name values;                 \
    }

CHECKED(size_t, strlen, (const char *text), (text), text)
CHECKED(size_t, strnlen, (const char *text, size_t most), (text, most), text)
CHECKED(int, strcmp, (const char *one, const char *other), (one, other), one, other)
CHECKED(char *, strcpy, (char *to, const char *from), (to, from), to, from)

FILE *__real_fopen(const char *path, const char *mode);

FILE *__wrap_fopen(const char *path, const char *mode) {
    if (strcmp(path, "/dev/stdin") == 0) return stdin;
    return strcmp(path, "/dev/stdout") == 0 ? stdout : __real_fopen(path, mode);
}

/* The host tells this end from a bad pointer's. */
FROM_HOST(abort) _Noreturn void hunter_abort(void);
_Noreturn void __wrap_abort(void) { hunter_abort(); }

int __real_vfprintf(FILE *to, const char *format, va_list values);

/* This library drops a whole text for one stray %. The GNU one prints it, unless it comes last. */
int __wrap_vfprintf(FILE *to, const char *format, va_list values) {
    char mended[2 * strlen(format) + 1], *end = mended;
    while (*format) {
        size_t length = *format == '%' ? 1 + strspn(format + 1, "-+ #'0123456789.*hlLzjt") : 0;
        if (!format[length]) break;
        if (length && !strchr("%diouxXeEfFgGaAcspnCSm", format[length])) *end++ = '%';
        else if (length && format[length] == '%') *end++ = '%', format += length, length = 0;
        memcpy(end, format, length + 1);
        end += length + 1, format += length + 1;
    }
    *end = 0;
    return __real_vfprintf(to, mended, values);
}
