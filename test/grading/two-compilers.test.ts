import { chmodSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, expect, test } from 'vitest';
import { hunter } from '../support/binary.ts';
import { needsCompiler } from '../support/c.ts';
import { folderWith } from '../support/folders.ts';
import { grade, rowsOf } from '../support/grading.ts';

beforeEach(needsCompiler);

const SLOW = { timeout: 400_000 };
const LAB = {
  'lab/assignment.yaml': 'rules: { says: 1 }',
  'lab/solution.c': 'main() { puts("3 5%!"); }',
  'lab/cases/says/a.in': '',
};
const SAY = 'puts("3 5%!");';
const main = (body, top = '') => `#include <stdio.h>\n${top}\nint main(void) { ${body} }\n`;

// biome-ignore format: a table, one source a line
const MARKS = {
  'size.c': [0, main(SAY, 'const int N = 3; char grid[N];')],
  'filled.c': [0, main(`const int N = 3; int row[N] = {0}; ${SAY}`)],
  'label.c': [0, main(`const int N = 3; switch (3) { case N: ${SAY} }`)],
  'later.c': [1, `${main("say('3');")}void say(char digit) { printf("%c 5%%!\\n", digit); }`],
  'letter.c': [1, main(`switch (0xc59f) { case 'ş': printf("\\x2533 5%%!\\n"); }`)],
  'one.c': [1, `int main(int count) { if (count == 1) ${SAY} }`],
  'flat.c': [1, `int main(int count, char *words) { ${SAY} }`],
  'three.c': [1, `int main(int count, char **words, char **more) { ${SAY} }`],
  'percent.c': [1, main('printf("%d 5%!\\n", 3);')],
  'wide.c': [1, main('long long three = 3; printf("%d %d%%!\\n", three, 5);')],
  'long.c': [1, main('long big = 3000000000L * 4; printf("%ld %lu%%!\\n", big / 4000000000, sizeof(char[5]));')],
  common: [1, { 'a.h': 'int lives;', 'a.c': main(`if (lives == 3) ${SAY}`, '#include "a.h"'), 'b.c': '#include "a.h"\nint lives = 3;' }],
  twice: [0, { 'a.c': main(`other(); ${SAY}`, 'int lives = 2;'), 'b.c': 'int lives = 3; int other(void) { return 0; }' }],
  'turbo.c': [1, main(`randomize(); if (random(1) == 0) ${SAY}`, '#include <stdlib.h>')],
  'turbo.cpp': [1, '#include <iostream.h>\nvoid main() { cout << "3 5%!" << endl; }'],
  studio: [1, { 'stdafx.h': '#include <SDKDDKVer.h>\n#include <tchar.h>', 'a.cpp': `#include "stdafx.h"\nint _tmain(int n, _TCHAR *words[]) { ${SAY} }` }],
  'all.cpp': [1, main(`std::list<int> a; std::vector<int> b(2); std::random_shuffle(b.begin(), b.end()); ${SAY}`, '#include <bits/stdc++.h>')],
};

test.for(['system', 'embedded'])("beginners' odd C gets one mark: %s", SLOW, async (compiler) => {
  const sources = Object.fromEntries(
    Object.entries(MARKS).map(([name, [, source]]) => [name, source]),
  );
  const rows = await rowsOf(`${folderWith(LAB)}/lab --compiler ${compiler}`, sources);
  expect(Object.entries(rows).map(([name, { mark }]) => `${name} ${mark}`)).toEqual(
    Object.entries(MARKS).map(([name, [mark]]) => `${name} ${mark}`),
  );
});

test.for(['system', 'embedded'])(
  'a misspelt name, a crash, a loop and recursion get their line: %s',
  SLOW,
  async (compiler) => {
    const sources = {
      'a.c': 'int other;\nint mian(void) { return 0; }',
      'b.c': main('\nprinft("3");'),
      'c.c': main('int *nowhere = 0;\nif (!nowhere)\n*nowhere = 1;'),
      'd.c': main('int n = 0;\nwhile (n < 9) {\nn = 1;\n}'),
      'e.c': main('down(1);', 'int down(int n) {\nreturn 1 + down(n + 1);\n}'),
    };
    const { cwd } = await grade(
      `lab --compiler ${compiler} --timeout 0.3 --reports r ${Object.keys(sources).join(' ')}`,
      { ...LAB, ...sources },
    );
    const reports = readdirSync(join(cwd, 'r'))
      .flatMap((name) => (name.endsWith('.txt') ? readFileSync(join(cwd, 'r', name), 'utf8') : []))
      .join();
    for (const line of [
      'a.c:2: error: there is no function main, where a program starts. Should mian be main?',
      'b.c:4: error: there is no function prinft. Did you mean printf?',
      'c.c:5: it crashes',
      'd.c:4: this loop never ends',
      'e.c:3: this call goes ever deeper, which is endless recursion',
    ])
      expect(reports).toContain(line);
  },
);

test(
  'where cc cannot build, the embedded compiler is chosen, and refuses a huge array',
  SLOW,
  async () => {
    const cwd = folderWith({
      ...LAB,
      'a.c': main(SAY, 'char all[1500000000];'),
      'bin/cc': '#!/bin/sh\nexit 1',
    });
    chmodSync(join(cwd, 'bin/cc'), 0o755);
    symlinkSync(process.execPath, join(cwd, 'bin/node'));
    const { stdout } = await hunter(['grade', 'lab', 'a.c'], {
      cwd,
      env: { PATH: join(cwd, 'bin'), CC: '' },
    });
    expect(stdout).toContain('not marked here, since it needs more memory');
  },
);
