import { symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, expect, test } from 'vitest';
import { hunter, shell } from '../support/binary.ts';
import { needsCompiler, solutionOf } from '../support/c.ts';
import { folderWith } from '../support/folders.ts';
import { expectAll, grade, solutionWith, verdictsOf } from '../support/grading.ts';

beforeEach(needsCompiler);

const READ_KEY = 'if (scanf(" %c", &key) != 1) return 0;';
const right = solutionOf('maze');
const wrong = right.replace('You found', 'You lost');
const reading = (code, top = '') => `${top}\n${solutionWith('maze', READ_KEY, code)}`;
const eachTurn = (code, top) => reading(`${code}; ${READ_KEY}`, top);
const headers = (...names) => names.map((name) => `#include <${name}>\n`).join('');

const RAW_MODE = `${headers('stdio.h', 'termios.h', 'unistd.h')}
  static void raw(int on) {
    struct termios modes;
    tcgetattr(0, &modes);
    modes.c_lflag = on ? modes.c_lflag & ~ICANON : modes.c_lflag | ICANON;
    tcsetattr(0, TCSANOW, &modes);
  }`;

function allPass(title, submissions) {
  test.for(['system', 'embedded'])(`${title}: %s`, { timeout: 300_000 }, (compiler) =>
    expectAll('pass', submissions, {}, `--compiler ${compiler}`),
  );
}

allPass('a key read without Enter takes the next key', {
  'getch.c': reading('key = getch();', headers('conio.h')),
  'getche.c': reading('key = _getche();', '#include "CONIO.H"'),
  'no-header.c': reading('key = getch();'),
  'waits.c': reading('while (!kbhit()); key = getch();', headers('conio.h')),
  'drains.c': reading('while (_kbhit()) _getch(); key = _getch();', headers('conio.h')),
  'last-pause.c': solutionWith('maze', 'treasure!\\n");', 'treasure!\\n"); while (getch() != 13);'),
  'termios.c': reading('raw(1); key = getchar(); raw(0);', RAW_MODE),
  'always-raw.c': reading('raw(1); read(0, &key, 1);', RAW_MODE),
  'stty.c': reading('system("/bin/stty raw"); key = getchar(); system("stty cooked");'),
});

allPass('clearing the input drops a blank rest of the line, unless that does harm', {
  'fflush.c': reading('fflush(stdin); scanf("%c", &key);'),
  'twice.c': reading('fflush(stdin); fflush(stdin); key = getchar();'),
  'rewind.c': reading('rewind(stdin); key = getchar();'),
  'fseek.c': reading('fseek(stdin, 0, SEEK_END); key = getchar();'),
  'setbuf.c': reading('setbuf(stdin, NULL); key = getchar();'),
  'fgets.c': reading('char line[9]; fflush(stdin); fgets(line, 9, stdin); key = *line;'),
  'in-vain.c': reading('fflush(stdin); getchar(); scanf("%c", &key);'),
  'in-vain-loop.c': reading(`fflush(stdin); while (getchar() != '\\n'); key = getchar();`),
  'between-numbers.c': solutionWith('maze', 'return number;', 'fflush(stdin); return number;'),
});

allPass('screen, colours, cursor, pauses, beeps and sleep print nothing and take no time', {
  'windows.c': eachTurn(
    `HANDLE out = GetStdHandle(STD_OUTPUT_HANDLE); COORD home = {0, 0}; CONSOLE_SCREEN_BUFFER_INFO info;
       GetConsoleScreenBufferInfo(out, &info); SetConsoleCursorPosition(out, home); Beep(440, 9000);
       SetConsoleTextAttribute(out, FOREGROUND_RED); SetConsoleOutputCP(CP_UTF8); Sleep(9000)`,
    headers('Windows.h'),
  ),
  'borland.c': eachTurn(
    'clrscr(); gotoxy(1, 1); textcolor(RED); sound(9); delay(9000)',
    headers('conio.h', 'dos.h'),
  ),
  'commands.c': eachTurn(
    'system("CLS"); system("pause > nul"); system("color 0a"); system("timeout /t 9")',
  ),
  'posix.c': eachTurn(
    'system("clear || cls"); system("tput clear"); system("sleep 9"); system("read -p Go x")',
  ),
  'sleeps.c': eachTurn(
    'struct timespec span = {9}; nanosleep(&span, 0); sleep(9); usleep(900000)',
    headers('time.h', 'unistd.h'),
  ),
  'spins.c': eachTurn(
    'clock_t end = clock() + 9 * CLOCKS_PER_SEC; while (clock() < end); for (int i = 0; i < 2000000000; i++);',
    headers('time.h'),
  ),
  'codes.c': eachTurn('printf("\\033[2J\\033[H\\033[1;31m\\a")'),
  'own-gotoxy.c': eachTurn(
    'gotoxy(0, 0)',
    `${headers('conio.h')}enum { RED }; void gotoxy(short x, short y) {}`,
  ),
  'scanf_s.c': reading('char word[9]; scanf_s("%s%*[ ]", word, 9); key = *word;').replace(
    'scanf("%d"',
    'scanf_s("%d"',
  ),
  'scanf_s.cpp': reading(
    'int n; scanf_s(" %c%n", &key, 1, &n); if (n != 2) abort();',
    '#include "stdafx.h"',
  ),
});

allPass('every compiler takes one dialect', {
  'no-include.c': solutionWith(
    'maze',
    '#include <stdlib.h>',
    'int f() { return toupper(strlen("")); }',
  ),
  'bare-main.c': solutionWith('maze', 'int main(void)', 'main()'),
  'void-main.c': solutionWith('maze', 'int main(void)', 'void main()').replaceAll(
    /(!= 1\)|!\\n"\);)\s+return 0/g,
    '$1 exit(0)',
  ),
  'void-main.cpp': `#include <iostream>\n${solutionWith('maze', 'int main(void)', 'void main()')}`,
  'gets.c': reading('char line[9]; do gets(line); while (!*line); key = *line;'),
  'own-names.c': eachTurn(
    'bool b = random(3) + getline("") + index + y1 + M_PI; usleep(b)',
    `${headers('stdio.h', 'stdlib.h', 'string.h', 'math.h', 'unistd.h')}
       typedef int bool; int index, y1; int random(int n) { return n; } int getline(char *s) { return *s; }`,
  ),
  'own-names.cpp': eachTurn(
    'index = random()',
    `${headers('iostream', 'cstring')}int index; int random() { return 4; }`,
  ),
  'own-stand-ins.c': eachTurn(
    'delay++; write(); read(1)',
    'int delay, time; void write() {} void read(int n) {}',
  ),
  'new-bool.c': eachTurn('bool yes = true; time_t never = yes'),
  'bare-return.c': eachTurn('f()', 'int f() { return; }'),
  'called-early.c': `${eachTurn('later(1)')}\nvoid later(int n) {}`,
  'dev-stdout.c': solutionWith('maze', 'printf("Cong', 'fprintf(fopen("/dev/stdout", "w"), "Cong'),
  global: { 'a.h': 'int shared;', 'main.c': `#include "a.h"\n${right}`, 'b.c': '#include "a.h"' },
});

test("the teacher's flags win, and their paths work", async () => {
  const sources = { 'no-include.c': eachTurn('toupper(1)'), 'right.c': right };
  for (const CFLAGS of ['-Wall -Werror', '-Werror=implicit-function-declaration']) {
    expect(await verdictsOf(sources, { CFLAGS })).toEqual({
      'no-include.c': 'compile-error',
      'right.c': 'pass',
    });
  }
  await expectAll('compile-error', { 'right.c': right }, { CFLAGS: '-std=c89 -pedantic-errors' });

  const files = { 'course/kit.h': 'int kit(void);', 'course/kit.c': 'int kit(void) { return 0; }' };
  const source = eachTurn('kit()', headers('kit.h'));
  const { stdout } = await grade(
    'maze --by cases a.c',
    { ...files, 'a.c': source },
    { CFLAGS: '-I course course/kit.c' },
  );
  expect(stdout).toBe('a.c: passed 61 of 61 cases\n');
});

allPass('files are taken as they are handed in', {
  'plain-c.cpp': eachTurn('int new = 0, *class = malloc(new)'),
  'real.cpp': reading(
    'std::ios::sync_with_stdio(false); std::string word; std::cin >> word; key = word[0]; f();',
    `${headers('iostream', 'string')}int f() {}`,
  ),
  'MAZE.C': right,
  'maze.c.txt': right,
  'utf-16.c': Buffer.from(`\ufeff/* ş */\r\n${right.replaceAll('\n', '\r\n')}`, 'utf16le'),
  'code-page.c': Buffer.from(`${eachTurn("int say\xfd = '\xe7'; /* \xf0 */")}\x1a`, 'latin1'),
  'letter-case': {
    'Lib/Maze.H': '',
    'main.c': `#include "lib\\maze.h"\n#include <Stdio.h>\n${right}`,
  },
  'own-disk': { 'maze.h': '', 'main.c': `#include "C:\\Users\\ann\\maze.h"\n${right}` },
  includes: {
    'main.c': '#include "game.c"',
    'game.c': `#include "b.c"\n${right}`,
    'b.c': 'int b = 1;',
  },
  scratch: {
    'main.c': right,
    'tempCodeRunnerFile.c': 'for (',
    'main.c~': wrong,
    '#main.c#': wrong,
  },
  notes: { 'main.c': right, 'notes.c': 'to do' },
  'self-test': {
    'main.c': eachTurn('f()'),
    'f.c': 'int f() { return 0; }\n#ifdef TEST\nint main() {}\n#endif',
  },
  dashes: { '-o.c': right, '@x"y.c': 'int x;' },
});

test('a name need not be UTF-8', async () => {
  const cwd = folderWith({ 'ann/x': '' });
  for (const name of ['ann/\xf6dev.c', 'b\xf6b.c'])
    writeFileSync(Buffer.from(join(cwd, name), 'latin1'), right);
  const { stdout } = await shell('hunter grade maze --case step-up *', { cwd });
  expect(stdout).toContain('2 of 2 submissions passed');
});

test('copies count once, and versions that differ get no mark', async () => {
  const files = {
    'ann/a.c': wrong,
    'ann/b/main.c': `#include <conio.h>\n${eachTurn('system("cls"); f()')}`,
    'ann/b/f.c': 'int f() { return 0; }',
    'ann/c/main.c': 'int main() { oops }',
    'ann/c/f.c': 'int f() { return 1; }',
    'ann/copy of a.c': `// again\n${wrong}`,
    'ann/essay.pdf': '',
  };
  expect((await grade('maze --by cases ann', files)).stdout).toBe(`\
ann: not marked here

It holds several programs whose marks differ. Hand in only the one that is to count:
  b/main.c: 61 of 61
  a.c: 0 of 61
  c/main.c: does not compile
`);
  const alike = { ...files, 'ann/a.c': right, 'ann/copy of a.c': right, 'ann/c/main.c': right };
  expect((await grade('maze --by cases ann', alike)).stdout).toMatch(
    /^There are \d versions, and the best counts:\n.*Skipped: .*essay\.pdf\n\nann: passed 61 of 61/s,
  );
});

test('a link is followed only within its submission', async () => {
  const cwd = folderWith({ 'ann/maze.txt': right, 'bob/x': '' });
  symlinkSync('maze.txt', join(cwd, 'ann/main.c'));
  symlinkSync('../ann/maze.txt', join(cwd, 'bob/main.c'));
  symlinkSync('loop.c', join(cwd, 'ann/loop.c'));
  expect((await hunter(['grade', 'maze', '--by', 'cases', 'ann', 'bob'], { cwd })).stdout).toMatch(
    /^ann +61\/61\nbob +it has no C source/,
  );
});

test('the class summary groups like compile errors', async () => {
  const files = {
    'a.c': '#include <graphics.h>',
    'b.c': '\n\n#include <graphics.h>',
    'c.c': 'int main() { x; }',
  };
  expect((await grade('maze a.c b.c c.c', files)).stdout).toMatch(
    /in 2 submissions\n +compile-error: .*graphics\.h.*\n +in 1 submission\n +compile-error: .*'x'/,
  );
});
