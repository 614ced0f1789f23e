/* The GNU C library's rand, on any system, and seeded by the grader. */

static unsigned words[31];
static unsigned word_at;

static int draw(void) {
    unsigned sum = words[word_at < 28 ? word_at + 3 : word_at - 28] += words[word_at];
    word_at = word_at < 30 ? word_at + 1 : 0;
    return sum >> 1;
}

/* The long division keeps the product within 32 bits. */
static void restart_draws(unsigned first) {
    int word = first == 0 ? 1 : (int)first;
    for (int i = 0; i < 31; i++) {
        words[i] = word;
        word = 16807 * (word % 127773) - 2836 * (word / 127773);
        if (word < 0) word += 2147483647;
    }
    word_at = 0;
    for (int i = 0; i < 310; i++) draw();
}

/* The first draws of related seeds are related too, and some deals would hardly ever come. */
static unsigned scrambled(unsigned number) {
    number = (number ^ number >> 16) * 2246822507u;
    number = (number ^ number >> 13) * 3266489909u;
    return number ^ number >> 16;
}

/* A case fixes the draws. The judge by rules wants another deal for each seed, and the same one
   each time, whatever the program first gives srand; except when it checks for just that. */
static void seed_draws(unsigned wanted) {
    static unsigned first, count;
    if (count++ == 0) first = wanted;
    restart_draws(!is_in_turns ? seed : has_own_seed ? wanted : scrambled(seed) + wanted - first);
}

static void prepare_draws(void) { restart_draws(is_in_turns && !has_own_seed ? scrambled(seed) : 1); }

/* The judge counts draws to find the seeds that deal quickly: see quick-seeds.ts. */
static int counted_draw(void) {
    static unsigned count;
    if (most_draws && ++count > most_draws) {
        tell_judge("\033_draws\033\\");
        _exit(0);
    }
    return draw();
}

STAND_IN int rand(void) { return counted_draw(); }
STAND_IN long random(void) { return counted_draw(); }
STAND_IN void srand(unsigned wanted) { seed_draws(wanted); }
STAND_IN void srandom(unsigned wanted) { seed_draws(wanted); }
STAND_IN void randomize(void) { seed_draws(seed); }
STAND_IN int hunter_random(int count) { return count > 0 ? rand() % count : 0; }

/* Programs mix these into their seeds. The last is std::random_device of GCC's C++ library. */
#ifdef __wasi__
#define getpid() 4000000
#endif
STAND_IN pid_t hunter_getpid(void) { return is_in_turns ? 4000000 + seed % 9973 : getpid(); }
STAND_IN unsigned GetCurrentProcessId(void) { return 1000 + seed % 9973; }
STAND_IN unsigned _ZNSt13random_device9_M_getvalEv(void *device) {
    static unsigned count;
    return scrambled(seed + (++count << 20));
}
