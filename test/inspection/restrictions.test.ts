import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { restrictionFindings } from '../../src/inspection/restrictions/index.ts';
import { reader } from '../../src/marking/inspecting.ts';
import { ROOT } from '../support/binary.ts';
import { needsCompiler, solutionOf } from '../support/c.ts';
import { grade, rowsOf } from '../support/grading.ts';
import { expectRefusal } from '../support/refusal.ts';
import { handIn, termWith } from '../support/term.ts';

async function findingOf(name, source, others = {}, unit = 'a.c') {
  const files = new Map(Object.entries({ [unit]: source, ...others }));
  return (await restrictionFindings([name], reader, files, [unit]))[0];
}

// biome-ignore format: a table, one source a line
test.for([
  ['the array a', 'int a[3][4];'],
  ['the array word', 'main() { static char word[] = "x"; }'],
  ['the array at', 'struct box { double at[4]; };'],
  ['the array names', 'const char *names[2];'],
  ['the array type pair', 'typedef int pair[2]; pair p;'],
  ['the array x_all', '#define MANY(name, n) int name##_all[n]\nvoid f(void) { MANY(x, 3); }'],
  ['the array a', '#define ON 2\n#if ON > 1 && !defined(OFF)\nint a[2];\n#endif'],
  ['the array a', '#if 0\n#if 1\nint b[1];\n#endif\n#elif 0\n#else\nint a[2];\n#endif'],
  ['an array without a name', 'void f() { int *p = (int[]){1, 2}; }'],
  ['memory from malloc, used as an array', 'void f(int n) { int *p = (int *)malloc(n * sizeof *p); p[n - 1] = 0; }'],
  ['memory from calloc, used as an array', 'void g(int *q) { *(q + 1) = 0; } int *h() { return calloc(4, sizeof(int)); } void f() { int *p; p = h(); g(p); }'],
  ['memory from malloc, used as an array', 'void f() { char *s = malloc(20); scanf("%19s", s); }'],
  ['memory from new, used as an array', 'using namespace std; void f() { int *p = new int[4]; p[2] = 1; }'],
  ['the struct node, whose next points to its own kind', 'struct node { int x; struct node *next; };'],
  ['the struct n, whose next points to its own kind', 'typedef struct n *Link; struct n { Link next; };'],
  ['the struct Node, whose next points to its own kind', 'class Node { public: Node *next; };'],
  ['the container std::vector', 'std::vector<int> v;'],
  ['the container std::vector', 'using namespace std; void f() { [[maybe_unused]] vector v = {1, 2}; }'],
  ['the array a', '#include <limits.h>\n#if INT_MAX > 40000\nint a[2];\n#endif'],
  ['the container std::map', 'using namespace std; void f() { map<int, int> m; }'],
])('no-arrays finds %s in %j', async ([what, source]) => {
  const { verdict, places } = await findingOf('no-arrays', source);
  expect([verdict, places?.map((place) => place.replace(/^a\.c:\d+: /, ''))]).toEqual(['broken', [what]]);
});

// biome-ignore format: a table, one source a line
test.for([
  'struct p { int x, y; }; struct box { struct p *corner; };',
  'int main(int argc, char *argv[]) { const char *s = "a[1]"; return s[1] + argv[0][0] + "ab"[1]; }',
  'main(argc, argv) int argc; char *argv[]; { }',
  'void say(const char text[]); /* int a[2]; */ void f() { scanf("%*[^\\n]"); } // int b[2]; \\\nint c[2];',
  "#if 0\nint a[2]; it's gone\n#endif\n#ifdef DEBUG\nint b[2];\n#endif\n#define UNUSED int c[2]",
  'void f() { struct p *p = malloc(sizeof(struct p)); double *d = calloc(1, sizeof *d), *e = malloc(8); d[0] = *e + 1; *e += 1; }',
  'class Game { static Game *only; static const Game FIRST; };',
  'void f() { float *x = malloc(4); *x = 1; } float g(float w) { float x = 2; return x + w; }',
  'typedef struct { int x; } map; enum set { ON }; map m; enum set s;',
  'void f() { int list = 1, map = 2, new = list < map; }',
  'struct Box { Box *self(); Box joined(const Box &other); }; void f() { int *p = new int(3); std::cout << *p; }',
  'typedef int unused[2]; int say\xfd = \'\xe7\';',
])('no-arrays holds for %j', async (source) => {
  expect(await findingOf('no-arrays', source)).toEqual({ name: 'no-arrays', verdict: 'held' });
});

test("the student's own headers are read, each line under its own file", async () => {
  const headers = {
    'lib/a.h': '#pragma once\n#include "../b.h"\nchar s[N];',
    'b.h': '#define N 9\n#define ROW(x) int x[N]',
  };
  const { places } = await findingOf(
    'no-arrays',
    '#include "lib/a.h"\n#include "lib/a.h"\n/*\n*/ ROW(r);',
    headers,
  );
  expect(places).toEqual(['a.c:4: the array r', 'lib/a.h:3: the array s']);
});

test.for([
  ['cannot be parsed near a.c:2', 'int a[2];\nint f() { return 1 }'],
  ['nested too deeply', `int x = ${'('.repeat(20_000)}1${')'.repeat(20_000)};`],
  ['too many to read', 'int x;'.repeat(50_000)],
  [
    'too many to read',
    `${[...Array(40).keys()].map((n) => `#define M${n} M${n + 1} M${n + 1}\n`).join('')}M0`,
  ],
  ['include each other', '#include "a.c"'],
])('a source is undecided with "%s"', async ([reason, source]) => {
  expect(await findingOf('no-arrays', source)).toMatchObject({
    verdict: 'undecided',
    reason: expect.stringContaining(reason),
  });
});

test.for([
  ['no-goto', 'void f() { goto end; end: puts("goto"); }', ['a goto']],
  [
    'no-globals',
    'const int N = 1; extern int e; int f(void), g, (*h)(int); void k() { static int s; }',
    ['the global variable g', 'the global variable h'],
  ],
  [
    'no-globals',
    'typedef const int fixed; typedef void act(void); typedef int plain; fixed N = 1; act go; plain p;',
    ['the global variable p'],
  ],
  ['no-qsort()', '#define SORT qsort\nvoid f() { SORT(0); }', ['a use of qsort']],
  ['no-abs()', 'int abs(int n) { return n; } void f() { abs(1); }', undefined],
  ['no-time()', 'void f() { int time = 1; time++; }', undefined],
  ['no-<string.h>', '#include <stdio.h>\n#include <cstring>', ['#include <cstring>']],
])('%s on %j', async ([name, source, found]) => {
  expect(
    (await findingOf(name, source)).places?.map((place) => place.replace(/^.*?: /, '')),
  ).toEqual(found);
});

test('the detectors that are called right keep the restriction', async () => {
  const [styles, corpus] = ['styles', 'corpus'].map((set) => {
    const folder = join(ROOT, 'fixtures', set, 'detector');
    return readdirSync(folder).map((name) => readFileSync(join(folder, name), 'latin1'));
  });
  for (const source of [
    solutionOf('detector'),
    ...styles,
    ...corpus.filter((text) => /BROKEN: *\n/.test(text)),
  ])
    expect(await findingOf('no-arrays', source)).toEqual({ name: 'no-arrays', verdict: 'held' });
});

const withArray = () => `${solutionOf('detector')}\nint spare[4];\n`;

test('an array costs 20 of the 100, until a decision or the course says otherwise', async (context) => {
  needsCompiler(context);
  const term = termWith({
    [handIn('Ann', 1)]: withArray(),
    'off.yaml': 'restrictions: { no-arrays: 0 }',
  });
  await term.run('', 'detector');
  expect(Object.entries(term.rowsOf('out/marks.csv')[0]).at(-1)).toEqual(['no-arrays', 'broken']);
  expect(term.read('out/reports/Ann_1.report.txt')).toMatch(
    /80 of 100.*\n {2}maze\.c:\d+: the array spare\n/s,
  );
  term.decide('1,no-arrays,-5,');
  await term.run('', 'detector');
  expect(term.marks()).toEqual({ Ann: 95 });
  term.decide('1,no-arrays,20,');
  expectRefusal(await term.run('', 'detector'), 'give -20 to 0');
  term.decide();
  await term.run('--course off.yaml', 'detector');
  expect(term.marks()).toEqual({ Ann: 100 });
});

test('a restriction alone needs no whole game, and a course can add one to any game', async (context) => {
  needsCompiler(context);
  const files = { 'a.c': 'int f(void) { return 1; }', 'b.c': 'int b[2];' };
  expect(
    Object.values(await rowsOf('detector --rule no-arrays', files)).map((row) => row['no-arrays']),
  ).toEqual(['held', 'broken']);
  const course = {
    'c.yaml': 'restrictions:\n  no-globals: 5\n  no-exit(): 2.5',
    'a.c': solutionOf('maze'),
  };
  expect((await grade('maze --course c.yaml a.c', course)).stdout).toMatch(/^a\.c: 92\.5 of 100\n/);
  expectRefusal(
    await grade('maze --course c.yaml a.c', {
      ...course,
      'c.yaml': 'restrictions: { no-array: 0 }',
    }),
    'Did you mean no-arrays?',
  );
});
