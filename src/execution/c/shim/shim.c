/* Linked into every submission, so that its source needs no change. The parts are built as one file.

   A STAND_IN is weak, so a student's own function of that name wins. For the same reason no part
   calls a stand-in, or a function with a name as tempting as `write`. */
#undef _FORTIFY_SOURCE
#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif
#include <ctype.h>
#include <locale.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/time.h>
#include <sys/uio.h>
#include <termios.h>
#include <time.h>
#include <unistd.h>
#ifndef __wasi__
#include <pthread.h>
#include <signal.h>
#include <spawn.h>
#include <sys/wait.h>
#endif

#define STAND_IN __attribute__((weak))

/* From the environment: see run-settings.ts. */
static unsigned seed, most_draws;
static int is_in_turns, marks_keys, has_end, has_own_seed, is_input_plain;

#include "place.h"
#include "output.h"
#include "clock.h"
#include "draws.h"
#include "keyboard.h"
#include "console.h"
#include "files.h"
#include "microsoft.h"
#ifdef __wasi__
#include "wasi.h"
#endif

static unsigned setting(const char *name) {
    const char *value = getenv(name);
    return value ? strtoul(value, NULL, 10) : 0;
}

/* Runs before a C++ program's own global objects are made. */
__attribute__((constructor(101))) static void prepare(void) {
    seed = setting("HUNTER_SEED");
    most_draws = setting("HUNTER_MOST_DRAWS");
    is_in_turns = setting("HUNTER_TURNS") > 0;
    marks_keys = setting("HUNTER_TURNS") == 2;
    has_end = setting("HUNTER_TURNS") == 3;
    has_own_seed = setting("HUNTER_OWN_SEED");
    is_input_plain = setting("HUNTER_PLAIN_INPUT");
    prepare_output();
    prepare_draws();
    if (is_in_turns) feed_in_turns();
}
