/* Clearing the screen, colours, the cursor, pauses and beeps, none of which prints anything. */

static void clear_screen(void) { tell_judge("\033[2J\033[H"); }

static void move_cursor(int column, int row) {
    char code[32];
    snprintf(code, sizeof code, "\033[%d;%dH", row + 1, column + 1);
    tell_judge(code);
}

static int is_among(const char *word, size_t length, const char *list) {
    for (; *list; list += strcspn(list, " ") + 1)
        if (strncasecmp(list, word, length) == 0 && list[length] == ' ') return 1;
    return 0;
}

/* Acts out one command, and says whether it is one that only concerns the console. */
static int act_out(const char *command) {
    size_t length;
    command += strspn(command, " \t@");
    if (strncmp(command, "/usr/", 5) == 0) command += 4;
    if (strncmp(command, "/bin/", 5) == 0) command += 5;
    length = strcspn(command, " \t\n>&|;/.");
    if (is_among(command, length, "cls clear reset ")) {
        clear_screen();
    } else if (is_among(command, length, "sleep timeout ping ")) {
        pass_time(1);
    } else if (is_among(command, length, "stty ")) {
        int is_undone = strstr(command, "-raw") || strstr(command, "-cbreak");
        set_raw(!is_undone && (strstr(command, "raw") || strstr(command, "cbreak") || strstr(command, "-icanon")));
    } else if (length > 0) {
        return is_among(command, length, "pause read color title mode chcp tput setterm beep ");
    }
    return 1;
}

/* A line that starts with such a command is taken to hold nothing else: `cls || clear`. */
STAND_IN int system(const char *command) {
#ifdef __wasi__
    return !command || act_out(command) ? !command : 127 << 8;
#else
    char *words[] = {"sh", "-c", (char *)command, NULL};
    extern char **environ;
    pid_t shell;
    int status = -1;
    if (!command || act_out(command)) return !command;
    if (posix_spawn(&shell, "/bin/sh", NULL, NULL, words, environ) == 0) waitpid(shell, &status, 0);
    return status;
#endif
}

/* The teacher's machine may or may not have the locale, and with it a decimal comma. */
STAND_IN char *hunter_setlocale(int category, const char *name) {
    int is_plain = !name || strcmp(name, "C") == 0;
    char *chosen = setlocale(category, is_plain ? name : "C.UTF-8");
    return chosen ? chosen : setlocale(category, "C");
}

struct coordinates { short column, row; };

STAND_IN void clrscr(void) { clear_screen(); }
STAND_IN void gotoxy(int column, int row) { move_cursor(column - 1, row - 1); }
STAND_IN int SetConsoleCursorPosition(void *console, struct coordinates to) {
    return move_cursor(to.column, to.row), 1;
}

STAND_IN int GetConsoleScreenBufferInfo(void *console, short facts[11]) {
    static const short plain_window[11] = {80, 25, 0, 0, 7, 0, 0, 79, 24, 80, 25};
    return memcpy(facts, plain_window, sizeof plain_window), 1;
}

STAND_IN int GetConsoleMode(void *console, unsigned *mode) { return *mode = 7, 1; }
STAND_IN int GetConsoleCursorInfo(void *console, unsigned cursor[2]) { return cursor[0] = cursor[1] = 1; }
STAND_IN int FlushConsoleInputBuffer(void *console) { return !drop_blank_rest(); }

/* These succeed and do nothing, whatever they are given. */
#ifdef __wasi__
/* There a call must fit its function exactly, unless that is the host's. */
#define IDLE(name)
#else
#define IDLE(name) STAND_IN long name(void) { return 1; }
#endif
IDLE(textcolor) IDLE(textbackground) IDLE(textattr) IDLE(highvideo) IDLE(lowvideo) IDLE(normvideo)
IDLE(clreol) IDLE(wherex) IDLE(wherey) IDLE(_setcursortype) IDLE(sound) IDLE(nosound)
IDLE(Beep) IDLE(_beep) IDLE(MessageBeep) IDLE(MessageBox) IDLE(PlaySound) IDLE(GetLastError)
IDLE(GetStdHandle) IDLE(CloseHandle) IDLE(GetConsoleWindow) IDLE(ShowWindow) IDLE(MoveWindow)
IDLE(SetConsoleTextAttribute) IDLE(SetConsoleCursorInfo) IDLE(SetConsoleMode) IDLE(SetConsoleTitle)
IDLE(SetConsoleCP) IDLE(SetConsoleOutputCP) IDLE(GetConsoleCP) IDLE(GetConsoleOutputCP)
IDLE(SetConsoleWindowInfo) IDLE(SetConsoleScreenBufferSize) IDLE(_setmode)
IDLE(FillConsoleOutputCharacter) IDLE(FillConsoleOutputAttribute)
