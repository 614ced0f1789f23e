/* Confinement on Linux: Landlock guards the files, and seccomp all the rest. */
#include <sched.h>
#include <sys/ioctl.h>
#include <sys/personality.h>
#include <sys/prctl.h>
#include <sys/syscall.h>

#include "landlock.h"
#include "seccomp.h"

/* What is enforced, as bits for launcher.ts. */
enum { GUARDS_FILES = 1, GUARDS_FILE_SIZES = 2, GUARDS_CALLS = 4 };

/* SECBIT_NOROOT, whose header may not be installed. */
#define ROOT_IS_NOT_SPECIAL 1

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
    /* If root's exec asked for its capabilities back, the addresses would be random again. */
    prctl(PR_SET_SECUREBITS, ROOT_IS_NOT_SPECIAL);

    landlock_version = ask_landlock_version();
    has_seccomp = allow_only_ordinary_calls() && keep_own_calls_from_runs();
    return (landlock_version >= 1 ? GUARDS_FILES : 0) |
           (landlock_version >= 3 ? GUARDS_FILE_SIZES : 0) | (has_seccomp ? GUARDS_CALLS : 0);
}

/* The child only makes system calls, so it needs no copy of our memory. We wait until it has become
   the program. */
static pid_t start_child(int (*become)(void *), void *what) {
    static char stack[1 << 16] __attribute__((aligned(16)));
    return clone(become, stack + sizeof stack, CLONE_VM | CLONE_VFORK | SIGCHLD, what, badge);
}

static int leave_process_group(void) { return syscall(SYS_setpgid, 0, 0, badge); }

static int confine(const struct request *request) {
    int has_landlock = landlock_version > 0 && request->readable[0];
    int are_signals_guarded = has_landlock && landlock_version >= LANDLOCK_WITH_SIGNALS;
    int are_births_guarded = births >= 0 || !request->most_births;
    syscall(SYS_prctl, PR_SET_PDEATHSIG, SIGKILL, badge);
    if (has_landlock && keep_to_files(landlock_version, request->readable) < 0) return -1;
    if (request->readable[0]) drop_capabilities();
    if (!has_seccomp || (are_signals_guarded && are_births_guarded)) return 0;
    return guard_the_rest(are_signals_guarded, are_births_guarded);
}

/* A real file, so that /dev/stdin opens, but sealed against every change. */
static int unchangeable_file(const char *bytes, size_t length) {
    int file = syscall(SYS_memfd_create, "script", MFD_CLOEXEC | MFD_ALLOW_SEALING, badge);
    if (file < 0 || pwrite(file, bytes, length, 0) != (ssize_t)length) give_up("write a script");
    fcntl(file, F_ADD_SEALS, F_SEAL_WRITE | F_SEAL_GROW | F_SEAL_SHRINK | F_SEAL_SEAL);
    return file;
}
