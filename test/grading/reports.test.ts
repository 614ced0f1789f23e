import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, describe, expect, test } from 'vitest';
import { shell } from '../support/binary.ts';
import { needsCompiler, solutionOf } from '../support/c.ts';
import { piped } from '../support/games.ts';
import { grade, mazeAround, solutionWith } from '../support/grading.ts';

beforeEach(needsCompiler);

const reportOn = async (line, source, files) =>
  (await grade(`${line} --by cases main.c`, { 'main.c': source, ...files })).stdout;
const opening = (report) => report.split('\n').slice(0, 5).join('\n');
const noTrailingSpace = () => solutionWith('maze', 'right): \\n', 'right):\\n');

describe('the cause is plain in the first five lines', () => {
  test('of a swapped direction', async () => {
    const source = solutionWith('diamonds', "'w': next_row--", "'w': next_row++");
    const report = await reportOn('diamonds', source);
    expect(opening(report)).toBe(`\
FAIL step-up: wrong-output
  First difference after input line 1 ("w", move: up), row 1 of the grid:
    expected: - - - - H - - - - -·
    actual:   - - - - - - - - - -·
                      ^ H should be on 1,4, but is on 3,4`);
    expect(report).toContain('- - - M - E - - - -    diamond 4 on 8,1, guard on 8,2');
    expect(report).toContain("The case's rule: The key w moves the hunter one cell up.");
  });

  test('of a missing trailing space, which is told once', async () => {
    const report = await reportOn('maze', noTrailingSpace());
    expect(opening(report)).toMatch(
      /right\):·\n.*right\):\n +\^ a space \(·\) is missing at the end$/,
    );
    expect(report).toContain('It would pass with --ignore trailing-space\n');
    expect(report.match(/^FAIL/gm)).toHaveLength(1);
    expect(report).toMatch(/The same in 60 more cases\.\n/);
    expect(await reportOn('maze --ignore trailing-space', noTrailingSpace())).toBe(
      'main.c: passed 61 of 61 cases\n',
    );
  });

  test.for(['maze', 'diamonds'])('of a newline read as a key, in %s', async (game) => {
    const report = await reportOn(game, solutionWith(game, '" %c"', '"%c"'));
    expect(opening(report)).toContain('an extra turn, as if the newline were a key');
  });

  test('of a missing srand', async () => {
    const report = await reportOn(
      'diamonds --case step-up',
      `#include <stdlib.h>\n#define srand (void)\n${solutionOf('diamonds')}`,
    );
    expect(opening(report)).toMatch(/before any input.*check srand/s);
  });

  test('of a missing last newline', async () => {
    const report = await reportOn('maze', solutionWith('maze', 'treasure!\\n', 'treasure!'));
    expect(opening(report)).toMatch(
      /actual: +Congratulations.*\n +\^ the newline at the end is missing/,
    );
  });

  test('of a crash', async () => {
    const report = await reportOn(
      'maze',
      mazeAround('fputs("my note\\n", stderr); *(volatile int *)8 = 1'),
    );
    expect(opening(report)).toMatch(
      /crash, SIGSEGV ended it.*\n.*before any input.*the output stops here$/s,
    );
    expect(report).toContain('The start of standard error:\n    my note\n');
  });

  test('of a loop at the end of input', async () => {
    const source = solutionWith(
      'maze',
      'if (scanf(" %c", &key) != 1) return 0;',
      'scanf(" %c", &key);',
    );
    const report = await reportOn('maze --cases c', source, { 'c/short.in': '5 5\n0\nd\n' });
    expect(opening(report)).toMatch(
      /output-limit.*input line 3 \("d", move: right\).*the input has run out/s,
    );
  });

  test('of a hang after the right transcript', async () => {
    const report = await reportOn('maze --case step-up --timeout 0.2', mazeAround('', 'for (;;);'));
    expect(opening(report)).toMatch(
      /timeout.*after 0.2 seconds\n {2}The transcript was right, but the program did not end/,
    );
  });

  test('of a compile error behind warnings', async () => {
    const report = await reportOn(
      'maze',
      `${'#warning noise\n'.repeat(20)}int main(void) { return oops; }`,
    );
    expect(opening(report)).toMatch(/compile-error.*\n {2}main\.c:21:\d+: error: .*oops/);
  });
});

test.for([
  ['no space after the last cell', 'printf("%c ", ', 'printf(c < 19 ? "%c " : "%c", '],
  ['no newline after the prompt', 'right): \\n', 'right): '],
])('%s is told once', async ([, right, wrong]) => {
  expect(
    (await reportOn('maze', solutionWith('maze', right, wrong))).match(/^FAIL/gm),
  ).toHaveLength(1);
});

test('the whole difference leaves out what is ignored', async () => {
  const files = { 'c/a.in': '', 'c/a.out': 'one\ntwo\n', actual: '\none\n\nTwo\n' };
  const { stdout } = await grade(
    'maze --cases c --case a --ignore blank-lines -- cat actual',
    files,
  );
  expect(stdout).toContain('actual):\n      | one\n    - | two\n    + | Two\n\n');
});

test('failures that differ only in digits are told once', async () => {
  const report = await reportOn('detector', solutionWith('detector', 'You missed', 'You mised'));
  expect(report.match(/^FAIL/gm)).toHaveLength(1);
});

test('the replay command runs that case, and shows the script and the whole difference', async () => {
  const files = { "Ann's $(main).c": noTrailingSpace() };
  const { stdout, cwd } = await grade(
    ['maze', '--by', 'cases', '--ignore', 'letter-case', ...Object.keys(files)],
    files,
  );
  const replayed = await shell(/Replay: (.*)/.exec(stdout)[1], { cwd });
  expect(replayed.stdout).toContain('--ignore letter-case,trailing-space');
  expect(replayed.stdout).toContain('The script:\n    1  2 3\n    2  0\n    3  d\n');
  expect(replayed.stdout.match(/^ {4}\+ \| Enter a direction/gm)).toHaveLength(5);
});

test("the input is found also where a case's own transcript has extra lines", async () => {
  const script = '5 5\n0\nd s w\nd\n';
  const expected = `${'Welcome!\n'.repeat(12)}${piped(['maze'], script).stdout}`;
  const actual = expected.replace('- \n- P', '- \n- X');
  const { stdout } = await grade('maze --cases c -- cat actual', {
    'c/a.in': script,
    'c/a.out': expected,
    actual,
  });
  expect(stdout).toContain(
    'after input line 3 ("d s w", entry 2: "s", move: down), row 1 of the grid',
  );
});

test('after a prompt with no newline, the input that follows it is blamed', async () => {
  const expected = piped(['maze'], '5 5 0 w w d').stdout.replaceAll('right): \n', 'right): ');
  const files = {
    'c/a.in': '5 5\n0\nw\nw\nd\n',
    'c/a.out': expected,
    actual: expected.replace('- P', '- X'),
  };
  expect((await grade('maze --cases c -- cat actual', files)).stdout).toContain(
    'after input line 5 ("d"',
  );
});

test.for([
  ['a typo in the first prompt', 'Please enter the row', 'Please entre the row', []],
  ['a typo in the refusal', 'You cannot', 'You can not', []],
  ['a wrong grid everywhere', "= 'T';", "= 'X';", []],
  [
    'no edge at the bottom',
    'row < ROWS &&',
    'row <= ROWS &&',
    ['At the edge, each step down is refused with a message.'],
  ],
])('%s cites only the rules that it bears on', async ([, right, wrong, rules]) => {
  const report = await reportOn('maze', solutionWith('maze', right, wrong));
  expect(report).toContain('FAIL');
  expect(report.match(/(?<=The case's rule: ).*/g)?.slice(0, 1) ?? []).toEqual(rules);
});

test("a failure shows the seed and the compiler's warnings", async () => {
  const report = await reportOn(
    'diamonds --case step-up',
    solutionWith('diamonds', 'if (lives == 0)', 'if (lives = 0)'),
  );
  expect(report).not.toContain('warns');
  const failing = await reportOn(
    'diamonds',
    solutionWith('diamonds', 'if (lives == 0)', 'if (lives = 0)'),
  );
  expect(failing).toContain('The seed: 473704\n');
  expect(failing).toMatch(/The compiler warns:\n {2}main\.c:\d+:\d+: warning: .*assignment/);
});

test('standard error is shown when a program exits in the middle of a line', async () => {
  const { stdout } = await grade([
    'maze',
    '--case',
    'step-up',
    '--',
    'sh',
    '-c',
    'printf Please; echo Traceback >&2',
  ]);
  expect(stdout).toContain('The start of standard error:\n    Traceback\n');
});

test('a difference far to the right is brought into view', async () => {
  const files = {
    'c/a.in': '',
    'c/a.out': `${'x'.repeat(500)}right\n`,
    actual: `${'x'.repeat(500)}wrong\n`,
  };
  expect((await grade('maze --cases c -- cat actual', files)).stdout).toMatch(
    /\.\.\.x{40}right\n.*\.\.\.x{40}wrong\n/,
  );
});

describe('a class', () => {
  const wrongCorner = () => solutionWith('maze', "maze[0][0] != '-'", '0');

  test('gets a line each, the commonest differences, and a report each', async () => {
    const files = {
      'a/x/main.c': wrongCorner(),
      'a/x_main.c': solutionOf('maze'),
      'a/X_MAIN.c': wrongCorner(),
      'a/essay.pdf': '',
    };
    const { stdout, cwd, exitCode } = await grade(
      ['maze', '--by', 'cases', '--reports', 'r', ...Object.keys(files)],
      files,
    );
    expect(stdout).toMatch(
      /^a\/x\/main\.c +59\/61 +2 wrong-output\na\/x_main\.c +61\/61\n.*\na\/essay\.pdf +it has no C source.*\n/,
    );
    expect(stdout).toMatch(
      /commonest first differences:\n {2}in 2 submissions\n {4}expected: T B -/,
    );
    const reports = readdirSync(join(cwd, 'r')).filter((file) => file.endsWith('.txt'));
    const owners = reports.map(
      (file) => /^(.*): (passed|not marked)/m.exec(readFileSync(join(cwd, 'r', file), 'utf8'))[1],
    );
    expect(owners.sort()).toEqual(Object.keys(files).sort());
    expect(exitCode).toBe(1);
    expect(readdirSync(join(cwd, 'r'))).toContain('a_essay.pdf.report.txt');
  });

  test('gets the same report with any number of jobs', async () => {
    const files = { 'slow.c': mazeAround('poll(0, 0, 10)'), 'wrong.c': wrongCorner() };
    const [one, many] = await Promise.all(
      ['1', '8'].map((jobs) => grade(`maze --by cases --jobs ${jobs} slow.c wrong.c`, files)),
    );
    expect(many.stdout).toBe(one.stdout);
  });
});

describe("a submission's name and output stay text", () => {
  const shouting = () =>
    mazeAround('printf("\\b\\"\\\\\\xff\\xc2\\x9b\\n"); fputs("\\x1b]0;x\\a", stderr); abort()');

  test('in a spreadsheet', async () => {
    const names = ['=1+1.c', '@a,"b".c', 'x;=2.c', 'line\nbreak.c'];
    const files = Object.fromEntries(names.map((name) => [name, solutionOf('maze')]));
    const { stdout } = await grade(
      ['maze', '--case', 'step-up', '--format', 'csv', ...names],
      files,
    );
    expect(stdout).toBe(`\
submission,passed,total,step-up
'=1+1.c,1,1,pass
"'@a,""b"".c",1,1,pass
"x;=2.c",1,1,pass
line\\nbreak.c,1,1,pass
`);
  });

  test('on a terminal', async () => {
    const { stdout } = await grade(['maze', '--case', 'step-up', '\x1b[31m.c'], {
      '\x1b[31m.c': shouting(),
    });
    expect(stdout).toContain('actual:   \\x08"\\\ufffd\\x9b\n');
    expect(stdout.replaceAll('\n', '')).not.toMatch(/\p{C}/u);
  });

  test("in Gradescope's results.json", async () => {
    const results = async (source) =>
      JSON.parse(await reportOn('maze --case step-up --format gradescope', source));
    const common = { name: 'step-up', max_score: 1 };
    expect(await results(solutionOf('maze'))).toEqual({
      tests: [{ ...common, score: 1, status: 'passed', output: '' }],
    });
    expect(await results(shouting())).toEqual({
      tests: [{ ...common, score: 0, status: 'failed', output: expect.stringContaining('\\x08"') }],
    });
  });
});
