import { execa } from 'execa';
import { beforeEach, describe, expect, test } from 'vitest';
import { needsCompiler, solutionOf } from '../support/c.ts';
import { folderWith } from '../support/folders.ts';
import { grade, mazeAround, solutionWith } from '../support/grading.ts';

beforeEach(needsCompiler);

const ONE_CASE = 'maze --case step-right --timeout 0.5';

async function verdictOf(source, env) {
  const { stdout, exitCode } = await grade(
    `${ONE_CASE} --format csv main.c`,
    { 'main.c': source },
    env,
  );
  const verdict = stdout.trim().split(',').at(-1);
  expect(exitCode).toBe(verdict === 'pass' ? 0 : 1);
  return verdict;
}

test.for([
  ['pass', 'an exit status of 3', '', 'return 3'],
  [
    'pass',
    'a flood of standard error',
    'for (int i = 0; i < 2000; i++) fprintf(stderr, "%9999d", i)',
    '',
  ],
  ['pass', 'a refused 600 MiB', 'void *volatile p = malloc(600 << 20); if (p) abort()', ''],
  ['pass', 'a granted 400 MiB', 'void *volatile p = malloc(400 << 20); if (!p) abort()', ''],
  ['pass', 'a locked folder', 'mkdir("a", 0700); fopen("a/b", "w"); chmod("a", 0)', ''],
  [
    'pass',
    'very deep folders',
    'for (int i = 0; i < 900; i++) mkdir("deeper", 0700), chdir("deeper")',
    '',
  ],
  ['pass', 'reading /dev/stdin', 'if (!freopen("/dev/stdin", "r", stdin)) abort()', ''],
  ['wrong-output', 'reading no input', 'return 0', ''],
  ['wrong-output', 'bytes that are not text', 'fwrite("\\xff\\0\\x1b", 1, 3, stdout)', ''],
  ['crash', 'a bad pointer', '*(volatile int *)8 = 1', ''],
  ['crash', 'a crash after the right transcript', '', 'abort()'],
  ['crash', 'a huge file', 'FILE *f = fopen("big", "w"); for (;;) fprintf(f, "%9999d", 1)', ''],
  [
    'crash',
    'too many files',
    'for (int i = 0; i < 1100; i++) close(mkstemp((char[]){"XXXXXX"}))',
    '',
  ],
  [
    'timeout',
    'ignoring every signal',
    'for (int s = 1; s < 32; s++) signal(s, SIG_IGN); for (;;);',
    '',
  ],
  ['timeout', 'closing its output', 'close(1); close(2); for (;;);', ''],
  ['output-limit', 'a flood', 'for (;;) puts("again")', ''],
  ['output-limit', 'a flood that ends by itself', 'printf("%100000d", 1); abort()', ''],
  ['compile-error', 'bad syntax', 'int int', ''],
])('%s for %s', async ([verdict, , before, after]) => {
  expect(await verdictOf(mazeAround(before, after))).toBe(verdict);
});

test.for([
  ['a crash', '*(volatile int *)8 = 1'],
  ['a full stack', 'main(argc, argv)'],
  ['a time-out', 'signal(SIGTERM, SIG_IGN); for (;;);'],
])('an unfinished line is not lost in %s', async ([, fault]) => {
  const source = mazeAround(`static int n; if (!n++) printf("last words"); ${fault}`);
  const { stdout } = await grade(`${ONE_CASE} main.c`, { 'main.c': source });
  expect(stdout).toContain('actual:   last words\n');
});

test('a sanitizer may take its memory, and its finding is a crash', async ({ skip }) => {
  const env = { CFLAGS: '-fsanitize=address' };
  const probe = await execa('cc', [env.CFLAGS, 'main.c'], {
    cwd: folderWith({ 'main.c': 'int main(void) {}' }),
    reject: false,
  });
  skip(probe.failed, 'this compiler has no AddressSanitizer');
  expect(await verdictOf(mazeAround('void *volatile leak = malloc(9); leak = 0'), env)).toBe(
    'pass',
  );
  expect(await verdictOf(mazeAround('char *p = malloc(1); p[1] = 0'), env)).toBe('crash');
});

describe('the draws', () => {
  const seeds = [0, 7, 2 ** 31, 2 ** 32 - 1];
  const cases = Object.fromEntries(
    seeds.flatMap((seed) => [
      [`c/${seed}.in`, ''],
      [`c/${seed}.args`, `--seed ${seed}`],
    ]),
  );
  const passes = async (seeding) => {
    const source = solutionOf('diamonds').replace(/if \(argc == 3.*\n.*\n/, seeding);
    expect(source).not.toContain('argv[2]');
    const { stdout } = await grade('diamonds --cases c --format csv main.c', {
      ...cases,
      'main.c': source,
    });
    return stdout.trim().split('\n')[1];
  };

  test("every srand restarts the case's seed", async () => {
    expect(await passes('srand(5); rand(); srand(time(NULL));')).toBe(
      'main.c,4,4,pass,pass,pass,pass',
    );
  });

  test('without srand, they are those of seed 1', async () => {
    expect(await passes('')).toBe('main.c,1,4,pass,wrong-output,wrong-output,wrong-output');
  });
});

test('a folder is one program, without what archivers and CMake add', async () => {
  const stray = 'int main(void) { return 0; }';
  const { stdout } = await grade(`${ONE_CASE} ann`, {
    'ann/src/main.c': '#include "play.h"\nint main(void) { return play(); }',
    'ann/src/deep/-play.c': solutionWith('maze', 'int main(void)', 'int play(void)'),
    'ann/include/play.h': 'int play(void);',
    'ann/._main.c': stray,
    'ann/__MACOSX/main.c': stray,
    'ann/build/CMakeFiles/id.c': stray,
  });
  expect(stdout).toContain('ann: passed 1 of 1');
});
