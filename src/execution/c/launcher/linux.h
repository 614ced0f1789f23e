/* Confinement on Linux: Landlock guards the files, and seccomp all the rest. */
#include <stddef.h>
#include <sys/ioctl.h>
#include <sys/personality.h>
#include <sys/prctl.h>
#include <sys/syscall.h>

#include "landlock.h"
#include "seccomp.h"

/* The child only makes system calls, so it needs no copy of our memory. */
#define QUICK_FORK vfork

/* What is enforced, as bits for launcher.ts. */
enum { GUARDS_FILES = 1, GUARDS_FILE_SIZES = 2, GUARDS_CALLS = 4 };

static int landlock_version, has_seccomp;

/* Root would still read any process, raise its limits and make devices. */
static void drop_capabilities(void) {
    struct { uint32_t version; int process; } header = {0x20080522, 0};
    uint32_t none[6] = {0};
    syscall(SYS_capset, &header, none);
}

static int prepare_system(int should_confine) {
    /* Orphans come to us, so that we can wait until the last has gone. */
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    /* With fixed addresses, stray memory holds the same in each run. */
    personality(personality(0xffffffff) | ADDR_NO_RANDOMIZE);
    if (!should_confine || prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) < 0) return 0;

    landlock_version = ask_landlock_version();
    has_seccomp = allow_only_ordinary_calls();
    return (landlock_version >= 1 ? GUARDS_FILES : 0) |
           (landlock_version >= 3 ? GUARDS_FILE_SIZES : 0) | (has_seccomp ? GUARDS_CALLS : 0);
}

/* A message of one byte, with room for one descriptor. */
struct parcel {
    struct msghdr message;
    struct iovec part;
    char byte;
    size_t control[CMSG_SPACE(sizeof(int)) / sizeof(size_t)];
};

static struct cmsghdr *prepare_parcel(struct parcel *parcel) {
    memset(parcel, 0, sizeof *parcel);
    parcel->part.iov_base = &parcel->byte;
    parcel->part.iov_len = parcel->message.msg_iovlen = 1;
    parcel->message.msg_iov = &parcel->part;
    parcel->message.msg_control = parcel->control;
    parcel->message.msg_controllen = sizeof parcel->control;
    return CMSG_FIRSTHDR(&parcel->message);
}

static int send_births(int births, int news) {
    struct parcel parcel;
    struct cmsghdr *header = prepare_parcel(&parcel);
    header->cmsg_level = SOL_SOCKET;
    header->cmsg_type = SCM_RIGHTS;
    header->cmsg_len = CMSG_LEN(sizeof births);
    memcpy(CMSG_DATA(header), &births, sizeof births);
    if (births < 0) parcel.message.msg_controllen = 0;
    return sendmsg(news, &parcel.message, 0);
}

static int receive_births(const struct request *request, int news) {
    struct parcel parcel;
    struct cmsghdr *header = prepare_parcel(&parcel);
    int births = -1;
    if (!has_seccomp || !request->most_births) return -1;
    if (recvmsg(news, &parcel.message, MSG_CMSG_CLOEXEC) != 1 || parcel.byte != 0) {
        errno = EPERM;
        give_up("confine a run");
    }
    if (parcel.message.msg_controllen > 0) memcpy(&births, CMSG_DATA(header), sizeof births);
    return births;
}

static int confine(const struct request *request, int news) {
    int births, has_landlock = landlock_version > 0 && request->readable[0];
    int are_signals_guarded = has_landlock && landlock_version >= LANDLOCK_WITH_SIGNALS;
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    if (has_landlock && keep_to_files(landlock_version, request->readable) < 0) return -1;
    if (request->readable[0]) drop_capabilities();
    if (!has_seccomp) return 0;
    if (!request->most_births) return keep_to_itself(are_signals_guarded, ALLOW);

    /* RLIMIT_NPROC would count all of a user's processes, and none of root's. So the kernel asks us
       about each birth or, where it cannot, allows none. */
    births = keep_to_itself(are_signals_guarded, ASK_LAUNCHER);
    if (births < 0 && keep_to_itself(are_signals_guarded, FAIL_WITH(EAGAIN)) < 0) return -1;
    return send_births(births, news);
}

/* A real file, so that /dev/stdin opens, but sealed against every change. */
static int unchangeable_file(const char *bytes, size_t length) {
    int file = memfd_create("script", MFD_CLOEXEC | MFD_ALLOW_SEALING);
    if (file < 0 || pwrite(file, bytes, length, 0) != (ssize_t)length) give_up("write a script");
    fcntl(file, F_ADD_SEALS, F_SEAL_WRITE | F_SEAL_GROW | F_SEAL_SHRINK | F_SEAL_SEAL);
    return file;
}
