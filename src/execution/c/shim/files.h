/* The library's temporary files would go to /tmp, which a confined run cannot use. */

STAND_IN FILE *tmpfile(void) {
#ifdef __wasi__
    return fopen(tmpnam(NULL), "w+");
#else
    char name[] = "tmpXXXXXX";
    int file = mkstemp(name);
    if (file < 0) return NULL;
    unlink(name);
    return fdopen(file, "w+");
#endif
}

STAND_IN char *tmpnam(char name[L_tmpnam]) {
    static char own[L_tmpnam];
    static unsigned count;
    if (!name) name = own;
    snprintf(name, L_tmpnam, "tmp%u", ++count);
    return name;
}
