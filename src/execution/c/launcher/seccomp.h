/* Filters for system calls. As in landlock.h, the kernel's interface is spelled out. */

#if defined __x86_64__
#define ARCHITECTURE 0xc000003e
#elif defined __aarch64__ && !defined __AARCH64EB__
#define ARCHITECTURE 0xc00000b7
#else
#define ARCHITECTURE 0
#endif

#define COUNT_OF(list) (sizeof list / sizeof *list)
#define ALLOW 0x7fff0000
#define ASK_LAUNCHER 0x7fc00000
#define FAIL_WITH(error) (0x00050000 | (error))
#define REFUSE FAIL_WITH(EPERM)

/* The second flag changes nothing here, but a kernel that knows it can also let a birth go on. */
enum { WITH_LISTENER = 8, SINCE_LINUX_5_7 = 16 };

struct question { uint64_t id, rest[9]; };
struct reply { uint64_t id, value; int32_t error; uint32_t goes_on; };
#define TAKE_QUESTION _IOWR('!', 0, struct question)
#define GIVE_REPLY _IOWR('!', 1, struct reply)

/* The offsets of what a filter may look at. */
enum { CALL = 0, CALLERS_ARCHITECTURE = 4, FIRST_ARGUMENT = 16, SECOND_ARGUMENT = 24, THIRD_ARGUMENT = 32 };

/* A filter takes long to install, so the launcher shares its own with all runs. It tells its calls
   from theirs by this random number, in an argument that those calls do not use. */
static uint64_t badge;

/* Where the kernel asks whether a run may start a process or a thread, or -1. */
static int births = -1;

static struct step { uint16_t code; uint8_t if_equal, if_not; uint32_t value; } steps[512];
static unsigned short step_count;

static void add_step(int code, int if_equal, int if_not, uint32_t value) {
    struct step step = {(uint16_t)code, (uint8_t)if_equal, (uint8_t)if_not, value};
    steps[step_count++] = step;
}

static void look_at(int offset) { add_step(0x20, 0, 0, offset); }
static void skip_unless(uint32_t value, int count) { add_step(0x15, 0, count, value); }
static void decide(uint32_t verdict) { add_step(0x06, 0, 0, verdict); }

static void decide_if(uint32_t value, uint32_t verdict) {
    skip_unless(value, 1);
    decide(verdict);
}

/* Decides on a call by whether an argument has one of two values. */
static void decide_by(int call, int argument, int one, int other, uint32_t if_so, uint32_t if_not) {
    skip_unless(call, 6);
    look_at(argument);
    decide_if(one, if_so);
    decide_if(other, if_so);
    decide(if_not);
}

static int install(int flags) {
    struct { unsigned short count; struct step *steps; } filter = {step_count, steps};
    step_count = 0;
    return syscall(SYS_seccomp, 1, flags, &filter);
}

/* Missing from this list: the network, shared memory, tracing, and changes to a file's mode, owner
   or times, which Landlock does not guard. */
static int allow_only_ordinary_calls(void) {
    static const int calls[] = {
        SYS_read, SYS_write, SYS_readv, SYS_writev, SYS_pread64, SYS_pwrite64, SYS_lseek, SYS_close,
        SYS_openat, SYS_fcntl, SYS_ioctl, SYS_dup, SYS_dup3, SYS_pipe2, SYS_ppoll, SYS_pselect6,
        SYS_readlinkat, SYS_faccessat, SYS_getdents64, SYS_getcwd, SYS_chdir, SYS_fchdir, SYS_umask,
        SYS_mkdirat, SYS_unlinkat, SYS_symlinkat, SYS_linkat, SYS_renameat2, SYS_ftruncate,
        SYS_fsync, SYS_fdatasync, SYS_statfs, SYS_fstatfs,
        SYS_brk, SYS_mmap, SYS_munmap, SYS_mremap, SYS_mprotect, SYS_madvise, SYS_msync,
        SYS_rt_sigaction, SYS_rt_sigprocmask, SYS_rt_sigreturn, SYS_rt_sigsuspend, SYS_sigaltstack,
        SYS_rt_sigtimedwait, SYS_restart_syscall, SYS_kill, SYS_tkill, SYS_tgkill,
        SYS_clone, SYS_execve, SYS_wait4, SYS_waitid, SYS_exit, SYS_exit_group, SYS_futex,
        SYS_set_tid_address, SYS_set_robust_list, SYS_sched_yield, SYS_sched_getaffinity,
        SYS_getpid, SYS_gettid, SYS_getppid, SYS_getpgid, SYS_getuid, SYS_geteuid, SYS_getgid,
        SYS_getegid, SYS_getgroups, SYS_uname, SYS_sysinfo, SYS_getrandom, SYS_getrusage, SYS_times,
        SYS_prlimit64, SYS_clock_gettime, SYS_clock_getres, SYS_gettimeofday, SYS_nanosleep,
        SYS_clock_nanosleep, SYS_setitimer, SYS_getitimer,
#if ARCHITECTURE
        SYS_fstat, SYS_newfstatat, SYS_statx, SYS_renameat, SYS_getrlimit, SYS_setrlimit,
#endif
#ifdef __x86_64__
        SYS_open, SYS_creat, SYS_stat, SYS_lstat, SYS_access, SYS_readlink, SYS_pipe, SYS_dup2,
        SYS_poll, SYS_select, SYS_mkdir, SYS_rmdir, SYS_unlink, SYS_rename, SYS_symlink, SYS_link,
        SYS_fork, SYS_vfork, SYS_getpgrp, SYS_pause, SYS_alarm, SYS_time, SYS_arch_prctl,
#endif
        /* For the launcher, which reserves those that could do harm. */
        SYS_memfd_create, SYS_setpgid, SYS_prctl, SYS_capset, SYS_seccomp,
        CREATE_RULESET, ADD_RULE, RESTRICT_SELF
    };
    unsigned index;
    if (!ARCHITECTURE) return 0;
    look_at(CALLERS_ARCHITECTURE);
    add_step(0x15, 1, 0, ARCHITECTURE);
    decide(FAIL_WITH(ENOSYS));
    look_at(CALL);
    for (index = 0; index < COUNT_OF(calls); index++) decide_if(calls[index], ALLOW);
    decide(FAIL_WITH(ENOSYS));
    return install(0) == 0;
}

static void decide_on_births(uint32_t verdict) {
    decide_if(SYS_clone, verdict);
#ifdef __x86_64__
    decide_if(SYS_fork, verdict);
    decide_if(SYS_vfork, verdict);
#endif
}

/* Refuses a call unless it shows the badge. */
static void reserve(int call, uint32_t refusal) {
    skip_unless(call, 6);
    look_at(THIRD_ARGUMENT);
    skip_unless((uint32_t)badge, 3);
    look_at(THIRD_ARGUMENT + 4);
    decide_if(badge >> 32, ALLOW);
    decide(refusal);
}

/* With no setsid and no setpgid, killing a run's process group leaves nothing behind. */
static int install_reservations(uint32_t on_birth, int flags) {
    look_at(CALL);
    reserve(SYS_clone, on_birth);
    decide_on_births(on_birth);
    reserve(SYS_setpgid, REFUSE);
    reserve(SYS_memfd_create, REFUSE);
    reserve(SYS_prctl, REFUSE);
    decide_by(SYS_prlimit64, FIRST_ARGUMENT, 0, 0, ALLOW, REFUSE);
    skip_unless(SYS_ioctl, 10);
    look_at(SECOND_ARGUMENT);
    decide_if(FIONREAD, ALLOW);
    decide_if(FIOCLEX, ALLOW);
    decide_if(TAKE_QUESTION, ALLOW);
    decide_if(GIVE_REPLY, ALLOW);
    decide(FAIL_WITH(ENOTTY));
    decide(ALLOW);
    return install(flags);
}

/* RLIMIT_NPROC would count all of a user's processes, and none of root's. So, where it can, the
   kernel asks us about each birth. */
static int keep_own_calls_from_runs(void) {
    if (syscall(SYS_getrandom, &badge, sizeof badge, 0) != sizeof badge) return 0;
    births = install_reservations(ASK_LAUNCHER, WITH_LISTENER | SINCE_LINUX_5_7);
    return births >= 0 || install_reservations(ALLOW, 0) == 0;
}

static void answer_birth(int is_allowed) {
    struct question question = {0, {0}};
    struct reply reply = {0, 0, 0, 0};
    if (ioctl(births, TAKE_QUESTION, &question) < 0) return;
    reply.id = question.id;
    reply.error = is_allowed ? 0 : -EAGAIN;
    reply.goes_on = is_allowed;
    ioctl(births, GIVE_REPLY, &reply);
}

/* An older kernel needs one more filter in each run: no births at all, or signals only to itself. */
static int guard_the_rest(int are_signals_guarded, int are_births_guarded) {
    int self = getpid();
    look_at(CALL);
    if (!are_births_guarded) decide_on_births(FAIL_WITH(EAGAIN));
    if (!are_signals_guarded) {
        decide_by(SYS_kill, FIRST_ARGUMENT, 0, self, ALLOW, REFUSE);
        decide_by(SYS_tkill, FIRST_ARGUMENT, self, self, ALLOW, REFUSE);
        decide_by(SYS_tgkill, FIRST_ARGUMENT, self, self, ALLOW, REFUSE);
        decide_by(SYS_fcntl, SECOND_ARGUMENT, F_SETOWN, F_SETOWN_EX, REFUSE, ALLOW);
    }
    decide(ALLOW);
    return install(0);
}
