import { execa } from 'execa';
import { beforeEach, expect, test } from 'vitest';
import { BINARY } from '../support/binary.ts';
import { needsCompiler, solutionOf } from '../support/c.ts';
import { folderWith } from '../support/folders.ts';
import { expectAll, grade, mazeAround, solutionWith } from '../support/grading.ts';
import { expectRefusal } from '../support/refusal.ts';

beforeEach(needsCompiler);

test("none of the teacher's variables reach a source", () =>
  expectAll(
    'pass',
    {
      'a.c': `#include <locale.h>\n${mazeAround(
        `if (getenv("SECRET") || getenv("LC_ALL") || strcmp(getenv("TERM"), "dumb")) abort();
         if (!setlocale(LC_ALL, "tr_TR.UTF-8") || *localeconv()->decimal_point != '.') abort()`,
      )}`,
    },
    { SECRET: 'x', TERM: 'xterm', LC_ALL: 'C.UTF-8' },
  ));

test('an uninitialised variable holds 0, and is told only if the output depends on it', async () => {
  const reportOn = async (use) => {
    const junk =
      'void dirty(void) { volatile long n = -1; } long junk(void) { volatile long n; return n; }';
    return (
      await grade('maze --by cases a.c', { 'a.c': `${junk}\n${mazeAround(`dirty(); ${use}`)}` })
    ).stdout;
  };
  expect(await reportOn('if (junk()) puts("oops")')).toMatch(
    /^The output depends on a variable .*\n\n.*passed 61 of 61/,
  );
  expect(await reportOn('junk()')).toBe('a.c: passed 61 of 61 cases\n');
});

test('a source is timed by the processor, and a command by the clock', async () => {
  const waiting = (seconds) => `#include <poll.h>\n${mazeAround(`poll(0, 0, ${seconds * 1000})`)}`;
  await expectAll('pass', { 'a.c': waiting(1.5) }, {}, '--timeout 1');
  await expectAll('timeout', { 'b.c': mazeAround('for (;;);') }, {}, '--timeout 0.2');
  expect((await grade('maze --case step-up --timeout 1 -- sleep 1.5')).stdout).toContain(
    'step-up: timeout',
  );
});

test('a static array counts as memory', async () => {
  const withArray = (mib) => ({
    'a.c': mazeAround(`static volatile char big[${mib} << 20]; big[9] = 1`),
  });
  await expectAll('pass', withArray(400));
  await expectAll('crash', withArray(600));
});

test('a fork does not repeat an unfinished line', () =>
  expectAll('pass', {
    'a.c': `#include <unistd.h>\n${solutionWith('maze', 'printf("Congratulations', 'printf("Congra"); if (!fork()) exit(0); wait(0); printf("tulations')}`,
  }));

test('a time-out does not repeat a line', async () => {
  const source = mazeAround(
    'for (int n = 0; ; n++) { printf("%d\\n", n); for (volatile int i = 0; i < n; i++); }',
  );
  const { stdout } = await grade('maze --case step-up --timeout 0.02 a.c', { 'a.c': source });
  const lines = stdout.match(/(?<=\+ \| )\d+$/gm).map(Number);
  expect(lines).toEqual([...lines.keys()]);
});

test('--ignore gives the same in any order, and may be repeated', async () => {
  const files = { 'a.c': solutionWith('maze', 'right): \\n', 'RIGHT): ') };
  for (const ignore of [
    'white-space,trailing-space,letter-case',
    'letter-case --ignore trailing-space --ignore white-space',
  ]) {
    expect((await grade(`maze --by cases --ignore ${ignore} a.c`, files)).stdout).toBe(
      'a.c: passed 61 of 61 cases\n',
    );
  }
});

test.for([
  ['noexec', 'noexec'],
  ['size=16k', 'no space left on device'],
  ['size=120k', 'no space left on device'],
])(
  'a temporary folder mounted with %s is our trouble, and no mark',
  async ([option, cause], { skip }) => {
    const [cwd, TMPDIR] = [folderWith({ 'a.c': solutionOf('maze') }), folderWith()];
    const onMount = (...command) =>
      execa(
        'unshare',
        [
          '-rm',
          'sh',
          '-c',
          `mount -t tmpfs -o ${option} none "$TMPDIR" && exec "$@"`,
          '-',
          ...command,
        ],
        {
          cwd,
          env: { TMPDIR },
          reject: false,
          stripFinalNewline: false,
        },
      );
    skip((await onMount('true')).failed, 'a test cannot mount a folder of its own here');
    expectRefusal(await onMount(process.execPath, BINARY, 'grade', 'maze', 'a.c'), cause);
  },
);

test('a source cannot pass its own trouble off as ours', () =>
  expectAll('compile-error', { 'a.c': '#error No space left on device' }));

test('a flag that fails only the link is not blamed on the students', async () => {
  expectRefusal(
    await grade('maze a.c', { 'a.c': solutionOf('maze') }, { CFLAGS: '-lno-such' }),
    'check CC and CFLAGS',
  );
});
