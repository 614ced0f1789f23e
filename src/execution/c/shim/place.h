/* A source that is built to find a crash or a hang tells where it is: see src/execution/places.ts. */

/* Steps are counted, so every machine stops at the same one. */
enum { STEPS_BEFORE_LOOKING = 200000, STEPS_LOOKED_AT = 100000, DEEPEST_CALL = 2000 };

static int place, depth, loop_place, loop_depth;
static unsigned steps;

static void tell_place(const char *kind, int where) {
    char text[64];
    struct iovec part = {text, snprintf(text, sizeof text, "\033_%s %d\033\\", kind, where)};
    if (where) writev(2, &part, 1);
}

static void end_at(const char *kind, int where) {
    tell_place(kind, where);
    place = 0;
    _exit(0);
}

void hunter_at(int where) {
    place = where;
    if (++steps < STEPS_BEFORE_LOOKING) return;
    /* The loop that never ends is the outermost one that still runs. */
    if (!loop_place || depth < loop_depth || (depth == loop_depth && where < loop_place))
        loop_place = where, loop_depth = depth;
    if (steps == STEPS_BEFORE_LOOKING + STEPS_LOOKED_AT) end_at("loop", loop_place);
}

int hunter_enter(void) {
    if (++depth > DEEPEST_CALL) end_at("recursion", place);
    return place;
}

void hunter_leave(int *caller) { depth--, place = *caller; }
