/* Makes a script behave like a keyboard. */

#define READ_MARK "\033_read\033\\"
#define KEY_MARK "\033_key\033\\"

static int is_peeking, is_raw, wants_key, has_just_read_key = 1;

#ifdef __wasi__
static ssize_t read_file(int file, void *bytes, size_t most);
#else
static ssize_t read_file(int file, void *bytes, size_t most) {
    struct iovec part = {bytes, most};
    return readv(file, &part, 1);
}
#endif

/* Gives a line a read, as a terminal does, and marks in the output where the program would wait for
   it. Unless it `has_end`, the run ends with the script, so a program that would spin there does no harm. */
static ssize_t feed_line(void *unused, char *bytes, size_t most) {
    static char script[4096];
    static ssize_t at, length;
    static int is_in_line;
    size_t count = 0;

    if (!is_in_line) {
        if (is_peeking) return 0;
        if (marks_keys && (wants_key || is_raw)) tell_judge(KEY_MARK);
        tell_judge(READ_MARK);
        pass_time(1);
    }
    do {
        if (at == length) {
            at = 0;
            length = read_file(0, script, sizeof script);
            if (length <= 0 && !has_end) _exit(0);
            if (length <= 0) return length = 0, is_in_line = 1, count;
        }
        bytes[count++] = script[at];
        is_in_line = script[at++] != '\n';
    } while (is_in_line && count < most);
    return count;
}

#if defined __GLIBC__
static void feed_in_turns(void) { stdin = fopencookie(NULL, "r", (cookie_io_functions_t){feed_line}); }
#elif defined __APPLE__
static int feed_bsd_line(void *unused, char *bytes, int most) { return feed_line(unused, bytes, most); }
static void feed_in_turns(void) { stdin = fropen(NULL, feed_bsd_line); }
#else
/* This library's stdin cannot be replaced. See wasi.h; elsewhere the grader refuses to judge by rules. */
static void feed_in_turns(void) {}
#endif

/* What follows a key on a line is its Enter, which a program that clears its input wants gone.
   Anything else is the script's next entry. */
static int drop_blank_rest(void) {
    int next, blanks = 0;
    if (is_input_plain) return 0;
    is_peeking = 1;
    while ((next = getc(stdin)) == ' ' || next == '\t') blanks++;
    is_peeking = 0;
    if (next == EOF) clearerr(stdin);
    else if (next != '\n') ungetc(next, stdin);
    if (next != EOF && next != '\n' && blanks > 0) ungetc(' ', stdin);
    return 0;
}

/* With no key left, a real program would wait for ever, and print nothing more. */
static int next_key(int enter) {
    int key;
    drop_blank_rest();
    wants_key = 1;
    do key = getc(stdin);
    while (!is_in_turns && isspace(key));
    wants_key = 0;
    if (key == EOF) exit(0);
    if (key != '\n') drop_blank_rest();
    has_just_read_key = 1;
    return key == '\n' ? enter : key;
}

/* The first look after a key finds none, so `while (kbhit()) getch();` eats nothing. */
static int is_key_waiting(void) {
    int answer = !has_just_read_key;
    has_just_read_key = 0;
    return answer;
}

STAND_IN int getch(void) { return next_key('\r'); }
STAND_IN int getche(void) { return next_key('\r'); }
STAND_IN int _getch(void) { return next_key('\r'); }
STAND_IN int _getche(void) { return next_key('\r'); }
STAND_IN int kbhit(void) { return is_key_waiting(); }
STAND_IN int _kbhit(void) { return is_key_waiting(); }
STAND_IN int ungetch(int key) { return ungetc(key, stdin); }

/* The POSIX way to read a key without Enter. */
static void set_raw(int is_wanted) {
    if (is_raw || is_wanted) drop_blank_rest();
    is_raw = is_wanted && !is_input_plain;
}

STAND_IN int tcgetattr(int file, struct termios *modes) {
    memset(modes, 0, sizeof *modes);
    modes->c_lflag = is_raw ? 0 : ICANON | ECHO;
    return 0;
}

STAND_IN int tcsetattr(int file, int when, const struct termios *modes) {
    set_raw(!(modes->c_lflag & ICANON));
    return 0;
}

STAND_IN int getchar(void) { return is_raw ? next_key('\n') : getc(stdin); }

/* In turns, fileno(stdin) is -1. */
#ifdef __wasi__
#define read hunter_read
#endif
STAND_IN ssize_t read(int file, void *bytes, size_t most) {
    int is_keyboard = file == 0 || (is_in_turns && file == -1);
    if (!is_keyboard || most == 0 || !(is_raw || is_in_turns)) return read_file(file, bytes, most);
    if (!is_raw) return feed_line(NULL, bytes, most);
    *(char *)bytes = next_key('\n');
    return 1;
}

/* The ways to clear the input. prelude.h sends the student's calls here. */
static int is_cleared(FILE *stream) { return stream == stdin && !is_input_plain && !drop_blank_rest(); }

STAND_IN int hunter_fflush(FILE *stream) { return stream == stdin ? drop_blank_rest() : flush_stream(stream); }
STAND_IN void hunter_rewind(FILE *stream) { if (!is_cleared(stream)) rewind(stream); }
STAND_IN void hunter_setbuf(FILE *stream, char *buffer) { if (!is_cleared(stream)) setbuf(stream, buffer); }
STAND_IN int hunter_fseek(FILE *stream, long offset, int from) { return is_cleared(stream) ? 0 : fseek(stream, offset, from); }
STAND_IN int fpurge(FILE *stream) { return !is_cleared(stream); }
STAND_IN int hunter_fpurge(FILE *stream) { return !is_cleared(stream); }
STAND_IN int flushall(void) { return drop_blank_rest(); }
STAND_IN int _flushall(void) { return drop_blank_rest(); }
STAND_IN int tcflush(int file, int queue) { return drop_blank_rest(); }

STAND_IN FILE *hunter_freopen(const char *path, const char *mode, FILE *stream) {
    return is_in_turns && stream == stdin ? stdin : freopen(path, mode, stream);
}
