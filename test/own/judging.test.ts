import { beforeEach, expect, test } from 'vitest';
import { needsCompiler } from '../support/c.ts';
import { folderWith } from '../support/folders.ts';
import { grade, rowsOf } from '../support/grading.ts';
import { labWith, program, REFERENCE, sharing } from '../support/own.ts';

beforeEach(needsCompiler);

const RIGHT = 'printf("Artan %d, pay %.2f\\n", s % c, (double)(s / c));';
const rowsUnder = (files, sources, more = '') =>
  rowsOf(`${folderWith(files)}/lab ${more}`.trim(), sources);
const gistOf = ({ mark, each, left, nobody }) => `${mark} ${each} ${left} ${nobody}`;

test.for(['', '--compiler embedded'])(
  'with tells, any words will do and each fault is named %s',
  { timeout: 200_000 },
  async (more) => {
    // biome-ignore format: a table, one program a line
    const table = [
    ['100 held held held', sharing(RIGHT)],
    ['100 held held held', sharing(`${RIGHT} puts("Press Enter"); getchar(); getchar();`)],
    ['60 broken held held', sharing('printf("%d each, %d left", s / c + 1, s % c);')],
    ['80 held broken held', sharing('printf("%d each, %d left", s / c, s % c ? 99 : 0);')],
    ['80 held held broken', sharing(RIGHT, '')],
    ['80 held held broken', sharing(RIGHT, 'printf("Artan 0, pay 0\\n");')],
    ['0 undecided undecided undecided', sharing(RIGHT).replace('int s, c;', 'int s, c; char name[99]; scanf("%s", name);')],
    ['0 broken broken broken', program('')],
  ];
    const rows = await rowsUnder(
      labWith(),
      Object.fromEntries(table.map(([, source], index) => [`${index}.c`, source])),
      more,
    );
    expect(Object.values(rows).map(gistOf)).toEqual(table.map(([gist]) => gist));
  },
);

test('a number that only an echo has is not taken for the result', async () => {
  const files = labWith({ 'cases/left/all.in': '2\n9\n' });
  const source = sharing(
    'printf("%d sweets\\n%d each\\n%d left\\n", s, s / c, s < c ? 77 : s % c);',
  );
  expect((await grade('lab a.c', { ...files, 'a.c': source })).stdout).toContain(
    'For "Left over:", 2 is due, but the program prints 77.',
  );
});

test('a starting value is no code for a message', async () => {
  const files = labWith({ 'cases/each/many.in': '100\n4\n' });
  const both = 'printf("Each %d\\nLeft %d\\n", c ? s / c : 1, c ? s % c : 0);';
  const rows = await rowsUnder(files, { 'a.c': sharing(both, both) });
  expect(rows['a.c'].nobody).toBe('broken');
});

test('a wrong answer costs only its own case, in any sentence and with a sign before the currency', async () => {
  const bank = (refuses, tell) =>
    program(
      `int sum = 0, n; while (scanf("%d", &n) == 1 && n) if (${refuses}) puts("Too low"); else { sum += n; ${tell}; }`,
    );
  const plain = 'printf("Balance: %d\\n", sum)';
  const files = {
    'lab/assignment.yaml':
      'rules:\n  sum: { points: 30, tells: Balance, share: true }\n  low: { points: 60, tells: Too low, share: true }',
    'lab/solution.c': bank('sum + n < -50', plain),
    'lab/cases/sum/a.in': '100\n-30\n0\n',
    'lab/cases/sum/b.in': '11\n12\n13\n0\n',
    'lab/cases/sum/c.in': '5\n-9\n0\n',
    'lab/cases/low/a.in': '20\n-90\n7\n0\n',
    'lab/cases/low/b.in': '8\n-300\n0\n',
    'lab/cases/low/c.in': '6\n-56\n-1\n0\n',
  };
  const rows = await rowsUnder(files, {
    'never.c': bank('0', 'printf("%s. Balance: %d\\n", n > 0 ? "In" : "Out", sum)'),
    'early.c': bank('sum + n <= -50', plain),
    'money.c': bank(
      'sum + n < -50',
      'printf(sum < 0 ? "-$%d\\n" : "$%d\\n", sum < 0 ? -sum : sum)',
    ),
  });
  expect(Object.values(rows).map(({ mark }) => mark)).toEqual(['30', '70', '90']);
});

test('a program may read to the end of its input, round further, and must keep the order of a list', async () => {
  const reading = (ending) =>
    program(
      `int all[9], n = 0, sum = 0; while (scanf("%d", all + n) == 1) sum += all[n++];\n${ending}`,
    );
  const backwards = 'while (n--) printf(" %d", all[n]);';
  const files = {
    'lab/assignment.yaml':
      'rules:\n  mean: { points: 1, tells: Mean }\n  back: { points: 1, tells: Back }',
    'lab/solution.c': reading(`printf("Mean %.1f\\nBack", 1.0 * sum / n); ${backwards}`),
    'lab/cases/mean/a.in': '10\n20\n50',
    'lab/cases/back/a.in': '7\n8\n',
    'lab/cases/back/b.in': '4\n5\n9\n',
  };
  const rows = await rowsUnder(files, {
    'more.c': reading(`printf("%f;", 1.0 * sum / n); ${backwards}`),
    'less.c': reading('printf("%d;", sum / n); for (int i = 0; i < n; i++) printf(" %d", all[i]);'),
  });
  expect(Object.values(rows).map(({ mean, back }) => `${mean} ${back}`)).toEqual([
    'held held',
    'broken undecided',
  ]);
});

test('without tells the output is exact, and the input gets nothing added', async () => {
  const count = (format) =>
    program(`int n = 0; while (getchar() != EOF) n++; printf("${format}", n);`);
  const files = {
    'lab/assignment.yaml': '\ufeffrules:\r\n  count: 10 it counts\r\n',
    'lab/solution.c': count('Count: %d\\n'),
    'lab/cases/count/a.in': '\ufeffab\r\nc',
    'lab/cases/count/a.out': 'Count: 4\r\n',
    'a.c': count('count: %d\\n'),
  };
  expect((await grade('lab a.c', files)).stdout).toMatch(
    /0 of 10.*only in capital and small letters.*typed: ab\n +typed: c\n.*due: {2}Count: 4\n +came: count: 4/s,
  );
  expect((await grade('lab a.c --ignore letter-case', files)).exitCode).toBe(0);
});

test('a crash names its line, and Gradescope gets nothing of a hidden case', async () => {
  const files = labWith({ 'hidden/each/too-few.in': '4321\n9876\n' });
  const source = REFERENCE.replace('== 0', '< 0').replace(
    'sweets / children',
    'sweets < children ? 5 : sweets / children',
  );
  const text = (await grade('lab a.c', { ...files, 'a.c': source })).stdout;
  expect(text).toContain('a.c:15: it crashes');
  expect(text).toContain('typed: 4321');
  const { stdout } = await grade('lab a.c --format gradescope', { ...files, 'a.c': source });
  expect(stdout).toContain('A hidden case does not pass');
  expect(stdout).not.toMatch(/4321|too-few/);
});
