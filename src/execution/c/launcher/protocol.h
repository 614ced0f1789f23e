/* The launcher's side of its talk with launcher.ts. */

/* Sent as its length, its fields as C strings, and the input. A list starts with its count. */
struct request {
    char *bytes;
    long cpu_ms, wall_ms, output_limit, error_limit;
    long memory_mib, file_mib; /* 0 for no limit */
    long most_births;          /* of processes and threads; 0 for no limit */
    char *folder, *file;
    char **arguments, **environment;
    char **readable; /* empty if any file may be used */
    char *input;
    size_t input_length;
};

enum { IN_TIME, LATE_BY_CPU, LATE_BY_CLOCK };

/* Followed by the two outputs. */
struct answer {
    int32_t start_error, status, signal, lateness, output_length, error_length;
};

/* For the launcher's own trouble, which must never pass for the program's. */
static void give_up(const char *what) {
    fprintf(stderr, "cannot %s: %s\n", what, strerror(errno));
    exit(2);
}

static void *allocate(size_t size) {
    void *memory = malloc(size + 1);
    if (!memory) give_up("get memory");
    return memory;
}

static char *next_field(char **at) {
    char *field = *at;
    *at += strlen(field) + 1;
    return field;
}

static char **next_list(char **at) {
    long count = atol(next_field(at)), index;
    char **list = (char **)allocate((count + 1) * sizeof *list);
    for (index = 0; index < count; index++) list[index] = next_field(at);
    list[count] = NULL;
    return list;
}

static int receive_request(struct request *request) {
    uint32_t length;
    char *at;
    if (fread(&length, sizeof length, 1, stdin) != 1) return 0;
    at = request->bytes = (char *)allocate(length);
    if (fread(at, 1, length, stdin) != length) return 0;

    request->cpu_ms = atol(next_field(&at));
    request->wall_ms = atol(next_field(&at));
    request->output_limit = atol(next_field(&at));
    request->error_limit = atol(next_field(&at));
    request->memory_mib = atol(next_field(&at));
    request->file_mib = atol(next_field(&at));
    request->most_births = atol(next_field(&at));
    request->folder = next_field(&at);
    request->file = next_field(&at);
    request->arguments = next_list(&at);
    request->environment = next_list(&at);
    request->readable = next_list(&at);
    request->input = at;
    request->input_length = request->bytes + length - at;
    return 1;
}

static void free_request(struct request *request) {
    free(request->arguments);
    free(request->environment);
    free(request->readable);
    free(request->bytes);
}

static void send_answer(struct answer *answer, const char *output, size_t output_length,
                        const char *errors, size_t error_length) {
    answer->output_length = output_length;
    answer->error_length = error_length;
    fwrite(answer, sizeof *answer, 1, stdout);
    fwrite(output, 1, output_length, stdout);
    fwrite(errors, 1, error_length, stdout);
    fflush(stdout);
}
