/* Starts one program at a time for the grader, limits it, and answers with what it did.
   It ends when its standard input does. With the argument "confine", it confines each program. */
#define _GNU_SOURCE
#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <poll.h>
#include <signal.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "protocol.h"
#ifdef __linux__
#include "linux.h"
#else
#include "other-systems.h"
#endif
#include "folder.h"
#include "start.h"

/* How long a program that is out of time gets to send its unfinished line. */
#define LAST_WORDS_MS 250
#define FOLDER_CHECK_MS 20

struct capture {
    int source;
    char *bytes;
    size_t length, most;
};

static int child_ended[2];

static void note_child_ended(int signal_number) {
    int saved = errno;
    if (write(child_ended[1], &signal_number, 1) < 0) errno = saved;
}

static long milliseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * 1000L + now.tv_nsec / 1000000;
}

/* Reads what is waiting, and drops what is past the limit. */
static void drain(struct capture *capture) {
    static char chunk[1 << 20];
    size_t room = capture->most - capture->length;
    ssize_t count = read(capture->source, chunk, sizeof chunk);
    if (count <= 0) return;
    if ((size_t)count < room) room = count;
    memcpy(capture->bytes + capture->length, chunk, room);
    capture->length += room;
}

static int cpu_milliseconds(const struct rusage *usage) {
    return (usage->ru_utime.tv_sec + usage->ru_stime.tv_sec) * 1000 +
           (usage->ru_utime.tv_usec + usage->ru_stime.tv_usec) / 1000;
}

/* Output is collected now and then: waking up for each line would double a run's cost. Most runs
   are over before the first look, and one that is not may print a lot. */
static void watch(struct child *child, const struct request *request, struct capture *output,
                  struct capture *errors, struct answer *answer) {
    enum { GRADER, ENDING, BIRTH, ERRORS, EVENT_COUNT };
    struct pollfd events[EVENT_COUNT] = {
        {0, POLLIN, 0}, {child_ended[0], POLLIN, 0}, {births, POLLIN, 0}, {errors->source, POLLIN, 0}
    };
    long deadline = milliseconds() + request->wall_ms;
    long folder_check = milliseconds() + FOLDER_CHECK_MS;
    /* The compiler has no limit on births, and none on its folder. */
    int status, born = 0, is_late = 0, is_full = 0, has_quota = request->most_births > 0;
    struct rusage usage;
    char notes[64];

    do {
        if (poll(events, EVENT_COUNT, output->length > 0 ? 1 : 10) > 0) {
            if (events[GRADER].revents) kill(-child->id, SIGKILL);
            if (events[ENDING].revents && read(child_ended[0], notes, sizeof notes) < 0) give_up("wait");
            if (events[BIRTH].revents & POLLIN) answer_birth(!request->most_births || ++born <= request->most_births);
            if (events[ERRORS].revents & POLLHUP) events[ERRORS].fd = -1;
        }
        drain(output);
        drain(errors);
        if (output->length == output->most) kill(-child->id, SIGKILL);
        if (has_quota && milliseconds() >= folder_check) {
            if (holds_too_much(request->folder)) is_full = kill(-child->id, SIGKILL) == 0;
            folder_check = milliseconds() + FOLDER_CHECK_MS;
        }
        if (milliseconds() >= deadline) {
            kill(-child->id, is_late ? SIGKILL : SIGPROF);
            is_late = 1;
            deadline += LAST_WORDS_MS;
        }
    } while (wait4(child->id, &status, WNOHANG, &usage) != child->id);

    kill(-child->id, SIGKILL);
    while (waitpid(-child->id, NULL, 0) > 0) continue;
    drain(output);
    drain(errors);

    answer->status = WIFEXITED(status) ? WEXITSTATUS(status) : -1;
    answer->signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
    if (is_full || (has_quota && holds_too_much(request->folder))) answer->signal = SIGXFSZ;
    if (cpu_milliseconds(&usage) > request->cpu_ms) answer->lateness = LATE_BY_CPU;
    else if (is_late) answer->lateness = LATE_BY_CLOCK;
    else if (answer->signal == SIGPROF) answer->lateness = LATE_BY_CPU;
}

static void serve(const struct request *request) {
    struct answer answer = {0};
    struct child child;
    /* One byte past the limit shows that the limit was passed. */
    struct capture output = {-1, NULL, 0, request->output_limit + 1};
    struct capture errors = {-1, NULL, 0, request->error_limit};
    output.bytes = (char *)allocate(output.most);
    errors.bytes = (char *)allocate(errors.most);

    start(request, &child);
    output.source = child.output;
    errors.source = child.errors;
    watch(&child, request, &output, &errors, &answer);
    answer.start_error = finish(&child);
    send_answer(&answer, output.bytes, output.length, errors.bytes, errors.length);
    free(output.bytes);
    free(errors.bytes);
}

int main(int count, char **words) {
    static char answers[1 << 17];
    struct answer greeting = {0};
    struct sigaction action;
    struct request request;

    setvbuf(stdout, answers, _IOFBF, sizeof answers);
    open_pipe(child_ended);
    fcntl(child_ended[1], F_SETFL, O_NONBLOCK);
    memset(&action, 0, sizeof action);
    action.sa_handler = note_child_ended;
    action.sa_flags = SA_RESTART;
    sigaction(SIGCHLD, &action, NULL);
    umask(022);

    greeting.status = prepare_system(count > 1 && strcmp(words[1], "confine") == 0);
    send_answer(&greeting, "", 0, "", 0);
    while (receive_request(&request)) {
        serve(&request);
        free_request(&request);
    }
    return 0;
}
