/* Starts a request's program, with its limits, in a process group of its own. */

struct child {
    pid_t id;
    int output, errors;
    int news; /* tells why the program could not be started */
};

/* The child's own ends of those. */
struct outfit {
    const struct request *request;
    int streams[3], news;
};

/* Reading does not block, and no program inherits either end. */
static void open_pipe(int ends[2]) {
    if (pipe(ends) < 0) give_up("open a pipe");
    fcntl(ends[0], F_SETFL, O_NONBLOCK);
    fcntl(ends[0], F_SETFD, FD_CLOEXEC);
    fcntl(ends[1], F_SETFD, FD_CLOEXEC);
}

/* Goes on if it is refused, as macOS does with a limit on memory. */
static void limit(int resource, rlim_t most) {
    struct rlimit both;
    both.rlim_cur = both.rlim_max = most;
    setrlimit(resource, &both);
}

static void set_limits(const struct request *request) {
    struct itimerval timer = {{0, 0}, {0, 0}};
    limit(RLIMIT_CORE, 0);
    limit(RLIMIT_STACK, 8 << 20);
    limit(RLIMIT_NOFILE, 1024);
    if (request->memory_mib) limit(RLIMIT_AS, (rlim_t)request->memory_mib << 20);
    if (request->file_mib) limit(RLIMIT_FSIZE, (rlim_t)request->file_mib << 20);
    /* The timer is exact, but a program can ignore it. The limit counts whole seconds, and kills. */
    timer.it_value.tv_sec = request->cpu_ms / 1000;
    timer.it_value.tv_usec = request->cpu_ms % 1000 * 1000;
    setitimer(ITIMER_PROF, &timer, NULL);
    limit(RLIMIT_CPU, request->cpu_ms / 1000 + 1);
}

/* Sends errno, negated if the fault is ours and not that of the program's file. */
static int become_program(void *given) {
    const struct outfit *outfit = (const struct outfit *)given;
    const struct request *request = outfit->request;
    int error, stream;
    for (stream = 0; stream < 3; stream++) dup2(outfit->streams[stream], stream);
    if (leave_process_group() < 0 || chdir(request->folder) < 0 || confine(request) < 0) {
        error = -errno;
    } else {
        set_limits(request);
        execve(request->file, request->arguments, request->environment);
        error = errno;
    }
    _exit(write(outfit->news, &error, sizeof error) < 0);
}

static void start(const struct request *request, struct child *child) {
    int output[2], errors[2], news[2], stream;
    struct outfit outfit;
    open_pipe(output);
    open_pipe(errors);
    open_pipe(news);
    outfit.request = request;
    outfit.streams[0] = unchangeable_file(request->input, request->input_length);
    outfit.streams[1] = output[1];
    outfit.streams[2] = errors[1];
    outfit.news = news[1];

    child->id = start_child(become_program, &outfit);
    if (child->id < 0) give_up("start a process");

    for (stream = 0; stream < 3; stream++) close(outfit.streams[stream]);
    close(outfit.news);
    child->output = output[0];
    child->errors = errors[0];
    child->news = news[0];
}

/* Gives the error that kept the program from starting, or 0. */
static int finish(struct child *child) {
    int error = 0;
    if (read(child->news, &error, sizeof error) > 0 && error < 0) {
        errno = -error;
        give_up("prepare a run");
    }
    close(child->output);
    close(child->errors);
    close(child->news);
    return error;
}
