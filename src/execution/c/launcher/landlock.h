/* Keeps a process to its own folder and a list of things to read. The kernel's interface is spelled
   out, since the headers of a compiler are often older than the kernel, or missing. */

enum { CREATE_RULESET = 444, ADD_RULE = 445, RESTRICT_SELF = 446, PATH_BENEATH = 1 };
enum { LANDLOCK_WITH_SIGNALS = 6, SCOPE_SIGNALS = 2 };
enum {
    MAY_EXECUTE = 1 << 0, MAY_WRITE = 1 << 1, MAY_READ = 1 << 2, MAY_LIST = 1 << 3,
    MAY_REFER = 1 << 13, MAY_TRUNCATE = 1 << 14,
    RIGHTS_OF_VERSION_1 = MAY_REFER - 1
};

static int ask_landlock_version(void) { return syscall(CREATE_RULESET, NULL, 0, 1); }

/* A path that is not there needs no rule. */
static int allow(int ruleset, const char *path, uint64_t rights) {
    struct __attribute__((packed)) { uint64_t rights; int32_t file; } rule;
    struct stat facts;
    int result;
    rule.file = open(path, O_PATH | O_CLOEXEC);
    if (rule.file < 0) return 0;
    fstat(rule.file, &facts);
    rule.rights = S_ISDIR(facts.st_mode) ? rights : rights & ~MAY_LIST;
    result = syscall(ADD_RULE, ruleset, PATH_BENEATH, &rule, 0);
    close(rule.file);
    return result;
}

static int keep_to_files(int version, char **readable) {
    uint64_t all = RIGHTS_OF_VERSION_1 | (version >= 2 ? MAY_REFER : 0) | (version >= 3 ? MAY_TRUNCATE : 0);
    struct { uint64_t files, network, scopes; } handled = {all, 0, SCOPE_SIGNALS};
    size_t size = version >= LANDLOCK_WITH_SIGNALS ? sizeof handled : sizeof handled.files;
    int ruleset = syscall(CREATE_RULESET, &handled, size, 0);

    if (ruleset < 0 || allow(ruleset, ".", all) < 0) return -1;
    if (allow(ruleset, "/dev/null", MAY_READ | MAY_WRITE) < 0) return -1;
    for (; *readable; readable++)
        if (allow(ruleset, *readable, MAY_EXECUTE | MAY_READ | MAY_LIST) < 0) return -1;
    return syscall(RESTRICT_SELF, ruleset, 0);
}
