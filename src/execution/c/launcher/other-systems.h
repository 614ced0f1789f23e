/* What linux.h does, on a system that cannot confine. */

#define QUICK_FORK fork

static int prepare_system(int should_confine) { return 0; }
static int confine(const struct request *request, int news) { return 0; }
static int receive_births(const struct request *request, int news) { return -1; }
static void answer_birth(int births, int is_allowed) {}

static int unchangeable_file(const char *bytes, size_t length) {
    char name[] = "input-XXXXXX";
    int writer = mkstemp(name), reader = open(name, O_RDONLY | O_CLOEXEC);
    if (reader < 0 || write(writer, bytes, length) != (ssize_t)length) give_up("write a script");
    close(writer);
    unlink(name);
    return reader;
}
