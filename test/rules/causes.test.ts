import { beforeEach, expect, test } from 'vitest';
import { needsCompiler } from '../support/c.ts';
import { grade, mazeAround, planted, rowsOf, solutionWith } from '../support/grading.ts';

beforeEach(needsCompiler);

const reportOn = async (line, source, name = 'a.c') =>
  (await grade(`${line} ${name}`, { [name]: source })).stdout;

test.for(['diamonds', 'maze', 'detector'])(
  '%s: a program that is not begun earns nothing, even with give',
  async (game) => {
    const report = await reportOn(`${game} --undecided give`, 'main() { printf("TODO"); }');
    expect(report).toMatch(/^a\.c: 0 of 100\n\nThe program ends before it reads any input\.\n/);
  },
);

test('a crash is told once, above the rules, with its input and the likely slip', async () => {
  const report = await reportOn('maze', solutionWith('maze', '"%d", &number', '"%d", number'));
  expect(report).toMatch(
    /^a\.c: 0 of 100\n\nThe program crashes as soon as it reads .* Is an & missing in scanf\?\n {2}So these rules are broken: set-up, .*\n {2}A play/,
  );
  expect(report.match(/SIGSEGV ended it/g)).toHaveLength(1);
});

test('a newline that is read as a key breaks the wording, and is named', async () => {
  expect(await reportOn('maze', solutionWith('maze', '" %c"', '"%c"'))).toMatch(
    /^a\.c: 95 of 100\n.*BROKEN wording: .*with a space before the %/s,
  );
});

test('a prompt that must not end its line is told so', async () => {
  const files = { 'a.c': mazeAround(''), 'c.yaml': 'wording: { prompt-ends-line: false }' };
  expect((await grade('maze --course c.yaml a.c', files)).stdout).toContain(
    'Do not end the line after "Please enter the row',
  );
});

test('a play names arrow keys, and a stray byte garbles nothing else', async () => {
  const source = planted('diamonds', [
    ...[...'wsad'].map((key, index) => [`case '${key}'`, `case '${'HPKM'[index]}'`]),
    ['tolower((unsigned char)key)', 'key'],
    ['if (scanf(" %c", &key) != 1) return 0;', 'if (getch() != 224) continue; key = getch();'],
    ['Enter a direction', 'Yön \\xfd seç'],
  ]);
  const report = await reportOn('diamonds --rule moves', source);
  expect(report).toMatch(/typed: \((up|down|left|right)\)/);
  expect(report).toMatch(/Yön . seç/);
});

test("a compile error starts with the student's own, and shows none of our flags", async () => {
  const report = await reportOn('maze', 'int main() {\n  printf("a")\n  return 0;\n}');
  expect(report).toMatch(/every rule is broken\.\n {2}a\.c:2:\d+: error: expected/);
  expect(report).not.toMatch(/\[-[Wf]|hunter-/);
});

test.for(['maze.py', 'maze.c'])('Python in %s is told that it is not C', async (name) => {
  const report = await reportOn('maze', 'def main():\n    print("hello")\n', name);
  expect(report).toMatch(/not C.*Python/);
  expect(report).not.toContain('compile');
});

test('no-break spaces and tmpfile() cost nothing', async () => {
  const rows = await rowsOf('maze', {
    'pasted.c': mazeAround('').replaceAll('    ', '\u00a0\u00a0'),
    'tmpfile.c': mazeAround('FILE *f = tmpfile(); if (!f || fputc(1, f) != 1) abort()'),
  });
  expect(Object.values(rows).map(({ mark }) => mark)).toEqual(['100', '100']);
});

test('freed memory holds the same in every run', async () => {
  const source = mazeAround(
    'volatile long *p = malloc(32); free((void *)p); printf("%lx %lx\\n", p[0], p[1])',
  );
  expect((await rowsOf('maze', { 'a.c': source }))['a.c']).toMatchObject({
    mark: '95',
    undecided: '0',
  });
});

test('a deal by trial and error is not taken for a hang', async () => {
  const slow = solutionWith(
    'diamonds',
    '    deal();',
    '    while (rand() % 30000000);\n    deal();',
  );
  expect((await rowsOf('diamonds', { 'a.c': slow }))['a.c'].mark).toBe('100');
});
