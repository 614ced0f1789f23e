/* What linux.h does, on a system that cannot confine. */

static const int births = -1;

static int prepare_system(int should_confine) { return 0; }
static int confine(const struct request *request) { return 0; }
static int leave_process_group(void) { return setpgid(0, 0); }
static void answer_birth(int is_allowed) {}

/* Both set the group, since either may come first. */
static pid_t start_child(int (*become)(void *), void *what) {
    pid_t id = fork();
    if (id == 0) become(what);
    if (id > 0) setpgid(id, id);
    return id;
}

static int unchangeable_file(const char *bytes, size_t length) {
    char name[] = "input-XXXXXX";
    int writer = mkstemp(name), reader = open(name, O_RDONLY | O_CLOEXEC);
    if (reader < 0 || write(writer, bytes, length) != (ssize_t)length) give_up("write a script");
    close(writer);
    unlink(name);
    return reader;
}
