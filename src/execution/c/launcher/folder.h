/* What a run has left in its folder. */

#define MOST_FILES 1000
#define MOST_BYTES (64L << 20)

static long files_seen, bytes_seen;

/* A folder that cannot be read could hold anything. */
static int count_file(const char *path, const struct stat *file, int kind, struct FTW *place) {
    if (kind == FTW_DNR || kind == FTW_NS) return errno != ENOENT;
    if (kind == FTW_F) bytes_seen += file->st_size;
    return ++files_seen > MOST_FILES + 1 || bytes_seen > MOST_BYTES;
}

static int holds_too_much(const char *folder) {
    files_seen = bytes_seen = 0;
    return nftw(folder, count_file, 16, FTW_PHYS) > 0;
}
