/* What the C libraries of Windows and DOS have, and ours may lack. */

#define MOST_TARGETS 12
#define EACH(of) of[0], of[1], of[2], of[3], of[4], of[5], of[6], of[7], of[8], of[9], of[10], of[11]

/* scanf_s takes a size after the target of each %c, %s and %[, which scanf does not. */
static void take_targets(const char *format, va_list given, void **targets) {
    int count = 0;
    while ((format = strchr(format, '%')) && count < MOST_TARGETS) {
        int is_stored = format[1] != '*' && format[1] != '%';
        format += 1 + strspn(format + 1, "*0123456789hlLjzt");
        if (*format == '\0') return;
        if (is_stored) targets[count++] = va_arg(given, void *);
        if (is_stored && strchr("cs[", *format)) va_arg(given, unsigned);
        format++;
    }
}

#define WITH_TARGETS(call) {                \
        void *targets[MOST_TARGETS] = {0};  \
        va_list given;                      \
        va_start(given, format);            \
        take_targets(format, given, targets); \
        va_end(given);                      \
        return call;                        \
    }

STAND_IN int scanf_s(const char *format, ...) WITH_TARGETS(scanf(format, EACH(targets)))
STAND_IN int fscanf_s(FILE *from, const char *format, ...) WITH_TARGETS(fscanf(from, format, EACH(targets)))
STAND_IN int sscanf_s(const char *from, const char *format, ...) WITH_TARGETS(sscanf(from, format, EACH(targets)))

static char *read_line(char *line, size_t size) {
    size_t length = 0;
    int next;
    while ((next = getc(stdin)) != EOF && next != '\n')
        if (length + 1 < size) line[length++] = next;
    if (next == EOF && length == 0) return NULL;
    line[length] = '\0';
    return line;
}

STAND_IN char *gets(char *line) { return read_line(line, (size_t)-1); }
STAND_IN char *gets_s(char *line, size_t size) { return read_line(line, size); }

static char *with_each_letter(char *text, int (*change)(int)) {
    for (char *at = text; *at; at++) *at = change((unsigned char)*at);
    return text;
}

STAND_IN char *strlwr(char *text) { return with_each_letter(text, tolower); }
STAND_IN char *strupr(char *text) { return with_each_letter(text, toupper); }
STAND_IN int stricmp(const char *one, const char *other) { return strcasecmp(one, other); }
STAND_IN int strcmpi(const char *one, const char *other) { return strcasecmp(one, other); }
STAND_IN int strcpy_s(char *to, size_t size, const char *from) { return snprintf(to, size, "%s", from) < 0; }
STAND_IN int strcat_s(char *to, size_t size, const char *from) { return !strncat(to, from, size - strlen(to) - 1); }
STAND_IN int fopen_s(FILE **file, const char *path, const char *mode) { return !(*file = fopen(path, mode)); }

STAND_IN char *itoa(int number, char *text, int base) {
    sprintf(text, base == 16 ? "%x" : base == 8 ? "%o" : "%d", number);
    return text;
}
