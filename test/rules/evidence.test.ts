import { beforeEach, expect, test } from 'vitest';
import { needsCompiler } from '../support/c.ts';
import { grade, planted, rowsOf } from '../support/grading.ts';

beforeEach(needsCompiler);

const reportOn = async (line, source) => (await grade(`${line} a.c`, { 'a.c': source })).stdout;

/** A detector on a board of 200 x 120, with some of its parts replaced. */
const detector = ({
  setUp = '',
  miss = 'puts("Miss")',
  hit = 'puts("Part")',
  invalid = 'puts("Off")',
  cost = '',
  check = '',
}) => `
#include <stdio.h>
int main(void) {
  double width = 200, height = 120, w = 24, h = 20, left = 70, right = 82, low = 40, high = 50, x, y;
  int tries = 8;
  ${setUp}
  printf("Board %g x %g, detector %g x %g\\n", width, height, w, h);
  while (tries > 0) {
    printf("x: "); scanf("%lf", &x); printf("y: "); scanf("%lf", &y);
    double a = x - w / 2, b = x + w / 2, c = y - h / 2, d = y + h / 2;
    if (a < 0 || c < 0 || b > width || d > height) { ${cost} ${invalid}; continue; }
    tries--;
    ${check}
    if (a <= left && b >= right && c <= low && d >= high) return puts("Won"), 0;
    if (a >= right || b <= left || c >= high || d <= low) { ${miss}; continue; }
    left = a > left ? a : left, right = b < right ? b : right, low = c > low ? c : low, high = d < high ? d : high;
    w /= 2, h /= 2;
    ${hit};
  }
  puts("Over");
}`;

test('a detector that asks more than moves, or answers in codes, is not blamed for it', async () => {
  const rows = await rowsOf('detector', {
    'asks.c': detector({
      setUp:
        'do { printf("Board width (150 or more): "); scanf("%lf", &width); printf("Board height (90 or more): "); scanf("%lf", &height); } while (width < 150 || height < 90);',
    }),
    'codes.c': detector({ miss: 'puts("0")', hit: 'puts("1")', invalid: 'puts("9")' }),
    'lamps.c': detector({
      miss: 'puts("(*) miss ( ) hit")',
      hit: 'puts("( ) miss (*) hit")',
      invalid: 'puts("( ) miss ( ) hit")',
    }),
    'tiny.c': detector({
      setUp: 'width = height = 1, w = h = 0.25, left = low = 0.4, right = high = 0.5;',
    }),
    'oath.c': detector({
      setUp: `char key; do { printf("Swear by typing k: "); scanf(" %c", &key); } while (key != 'k');`,
    }),
    'offer.c': detector({ miss: `char key; printf("Miss. Some tea? "); scanf(" %c", &key)` }),
  });
  expect([rows['asks.c'].mark, rows['lamps.c'].mark]).toEqual(['100', '100']);
  for (const name of ['codes.c', 'tiny.c', 'oath.c', 'offer.c'])
    expect(Object.values(rows[name])).not.toContain('broken');
  expect(
    await reportOn(
      'detector',
      detector({ miss: 'puts("0")', hit: 'puts("1")', invalid: 'puts("9")' }),
    ),
  ).toMatch(/cannot tell: it answers in numbers.*A play with seed 1/s);
});

test.for([
  ['invalid-is-free', { cost: 'tries--;' }, /The invalid move (\S+) (\S+) uses 1 attempt/],
  [
    'attempts-end',
    { check: 'if (tries == 0) break;' },
    /The move (\S+) (\S+) wins as a first move/,
  ],
  [
    'decimals',
    { check: 'if (x != (int) x) { puts("Miss"); continue; }' },
    /The move (\S+) (\S+) lies between two that hit/,
  ],
])("only %s is charged, and its play has the sentence's move", async ([rule, parts, sentence]) => {
  const report = await reportOn('detector', detector(parts));
  expect(report.match(/(?<=^ {2}BROKEN +)\S+/gm)).toEqual([rule]);
  const [, x, y] = sentence.exec(report);
  expect(report).toMatch(new RegExp(`typed: ${x}\\n.*\\n +typed: ${y}\\n`));
});

test("a maze's play goes the shortest way to the cell that its sentence names", async () => {
  const report = await reportOn('maze', planted('maze', [[" || maze[row][col] == 'B') {", ') {']]));
  const [, row, column, way] = /With a barrier on (\d+),(\d+), a step (\w+)/.exec(report);
  const keys = [...report.matchAll(/(?:after typing|typed:) (.*)/g)].flatMap(
    ([, typed]) => typed.match(/[wasd]/g) ?? [],
  );
  const count = (wanted) => keys.filter((each) => each === wanted).length;
  expect([count('s') - count('w'), count('d') - count('a'), keys.at(-1)]).toEqual([
    Number(row),
    Number(column),
    { up: 'w', left: 'a', down: 's', right: 'd' }[way],
  ]);
  expect(keys.length).toBeLessThanOrEqual(Number(row) + Number(column) + 4);
});
