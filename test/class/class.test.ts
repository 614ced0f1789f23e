import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { beforeEach, expect, test } from 'vitest';
import { hunter, shell } from '../support/binary.ts';
import { needsCompiler, solutionOf } from '../support/c.ts';
import { namesIn, zipOf } from '../support/downloads.ts';
import { folderWith } from '../support/folders.ts';
import { erraticMaze, grade, mazeAround } from '../support/grading.ts';
import { expectRefusal } from '../support/refusal.ts';
import { handIn, termWith } from '../support/term.ts';

beforeEach(needsCompiler);

const right = solutionOf('maze');
const wrong = right.replace("maze[0][0] != '-'", '0');
const withHeader = `#include "maze.h"\n${right}`;
const read = (cwd, name) => readFileSync(join(cwd, 'out', name), 'utf8');
const rowsIn = (cwd) => parse(read(cwd, 'marks.csv'), { bom: true, columns: true });
const brief = (cwd) =>
  rowsIn(cwd).map(({ student, id, mark, notes }) => [student, id, mark, notes].join('|'));

const WORKSHEET = `\ufeffKennung;"Vollständiger Name";Status;Bewertung;Bestwertung;Feedback\r
Teilnehmer/in11;"Ayşe Çelik";"Zur Bewertung abgegeben";;20,00;"gut; ""sehr"" gut"\r
Teilnehmer/in12;"Bob O'Neil";abgegeben;;20,00;\r
Teilnehmer/in13;Cem Ak;abgegeben;;20,00;\r
Teilnehmer/in14;Dora Absent;-;7,50;20,00;\r\n`;
const moodle = (glue) => ({
  [`Ayşe Çelik_11_assignsubmission_file${glue}main.c`]: withHeader,
  [`Ayşe Çelik_11_assignsubmission_file${glue}maze.h`]: '',
  [`Bob O'Neil_12_assignsubmission_file${glue}maze.c`]: wrong,
  [`Cem Ak_13_assignsubmission_onlinetext${glue}onlinetext.html`]: '<p>sorry</p>',
  [`Eve New_15_assignsubmission_file${glue}maze.c`]: right,
});

test.for(['/', '_/', '_'])(
  "Moodle's layout with %s goes to a filled-in worksheet",
  async (glue) => {
    const files = { 'd.zip': await zipOf(moodle(glue)), 'sheet.csv': WORKSHEET };
    const { stdout, cwd } = await grade(
      'maze --class d.zip --out out --gradebook sheet.csv',
      files,
    );
    expect(brief(cwd)).toEqual([
      'Ayşe Çelik|11|100|',
      "Bob O'Neil|12|90|",
      'Cem Ak|13||it has no C source: no name ends in ".c" or ".cpp"',
      'Eve New|15|100|',
    ]);
    expect(read(cwd, 'gradebook.csv')).toBe(
      WORKSHEET.replace('";;', '";20;').replace('abgegeben;;', 'abgegeben;18;'),
    );
    expect(stdout).toMatch(
      /could not be marked: Cem Ak\n.*not in the download: Dora Absent\n.*not on the sheet: Eve New\n/,
    );
    expect(await namesIn(readFileSync(join(cwd, 'out/feedback.zip')))).toContain(
      "Bob O'Neil_12_assignsubmission_file_report.txt",
    );
  },
);

const EXPORT = `Student,ID,SIS User ID,Section,Maze (77),Essay (78),Current Score
    Points Possible,,,,10.00,5.00,(read only)
"Lee, Ann",101,a1,CS1,,4.00,80.00
"Öz, Bob",102,b2,CS1,,,\n`;
const CANVAS = {
  'leeann_101_9001_main-1.c': withHeader,
  'leeann_101_9002_maze-1.h': '',
  'öz_bob_LATE_102_9003_my_maze.c': wrong,
};

test("Canvas's download gets its names back, and goes to a filled-in export by cases", async () => {
  const files = { 'd.zip': await zipOf(CANVAS), 'sheet.csv': EXPORT };
  const { cwd } = await grade(
    'maze --by cases --class d.zip --out out --gradebook sheet.csv --column maze',
    files,
  );
  expect(brief(cwd)).toEqual(['leeann|101|61|', 'öz_bob|102|59|late']);
  expect(read(cwd, 'gradebook.csv')).toBe(
    `Student,ID,SIS User ID,Section,Maze (77)
    Points Possible,,,,10.00
"Lee, Ann",101,a1,CS1,10
"Öz, Bob",102,b2,CS1,9.67\n`,
  );

  const report = read(cwd, 'reports/öz_bob_102.report.txt');
  expect(report).toMatch(
    /Marked by: hunter \d.*\nSHA-256 of the sources: [\da-f]{64}\n.*Passed: step-right/s,
  );
  const replay = await shell(/where your files are: (.*)/.exec(report)[1], {
    cwd: folderWith({ 'my_maze.c': wrong }),
  });
  expect(replay.stdout).toContain('passed 59 of 61');
});

test("Blackboard's last attempt counts, from an unpacked folder too", async () => {
  const [first, last] = ['01', '02'].map(
    (day) => `d/wrap/Hw_1_a_lee_attempt_2025-03-${day}-10-00-00`,
  );
  const { cwd } = await grade('maze --by cases --class d --out out', {
    [`${first}_maze.c`]: right,
    [`${last}_maze.c`]: wrong,
    [`${last}.txt`]: 'Name: Ann Lee (a_lee)\r\nAssignment: Hw_1\r\n',
    'd/wrap/Hw_1_bob_attempt_2025-03-01-10-00-00_hw.zip': await zipOf({ 'hw/maze.c': right }),
  });
  expect(brief(cwd)).toEqual(['Ann Lee|a_lee|59|last of 2 attempts', 'bob|bob|61|']);
});

test('a hand-in that cannot be opened gets a note, and costs nobody else', async () => {
  const plain = await zipOf({ 'maze.c': right }, { level: 0 });
  const bomb = await zipOf({ 'big.bin': 'x' }, { zip64: false });
  bomb.writeUInt32LE(300 * 2 ** 20, bomb.indexOf('PK\x01\x02') + 24);
  const outside = Buffer.from(
    (await zipOf({ 'AA/maze.c': right })).toString('latin1').replaceAll('AA/', '../'),
    'latin1',
  );
  const { cwd, stderr } = await grade('maze --case step-up --class d.zip --out out', {
    'd.zip': await zipOf({
      'bomb.zip': bomb,
      'cut.zip': plain.subarray(0, 300),
      'deep.zip': await zipOf({
        'in.zip': await zipOf({ 'in.zip': await zipOf({ 'in.zip': plain }) }),
      }),
      'fine/in.zip': await zipOf({ 'in.zip': plain }),
      'flipped.zip': Buffer.from(plain.toString('latin1').replace('ROWS 10', 'ROWS 11'), 'latin1'),
      'locked.zip': await zipOf({ 'maze.c': right }, { password: 'x', zipCrypto: true }),
      'outside.zip': outside,
      'packed.rar': 'Rar!',
      'syllabus.pdf': '',
      '__MACOSX/._x.c': '',
    }),
  });
  expect(brief(cwd)).toEqual([
    'bomb|||it is over the limit of 256 MiB unpacked',
    'cut|||cut.zip is damaged, or is no zip',
    'deep|||it has zips within zips more than 3 deep',
    'fine||1|',
    'flipped|||flipped.zip is damaged at maze.c',
    'locked|||locked.zip is locked with a password',
    'outside|||its entry ../maze.c points outside its folder',
    'packed|||packed.rar is a RAR archive, and only zips are opened',
  ]);
  expect(stderr).toContain('not marked: syllabus.pdf');
});

test('a PATH may be a zip, but a class is never marked as one student', async () => {
  const five = Object.fromEntries(
    [1, 2, 3, 4, 5].map((n) => [`five/${n}.c`, `int n = ${n};\n${right}`]),
  );
  const files = {
    'ann.zip': await zipOf({ 'maze.c': right }),
    'all.zip': await zipOf(CANVAS),
    ...five,
  };
  expectRefusal(await grade('maze all.zip', files), '--class');
  expectRefusal(await grade('maze five', files), '--class');
  expect((await grade('maze --by cases ann.zip all.zip', files)).stdout).toMatch(
    /^ann\.zip +61\/61\nall\.zip +it holds the files of 2 students.*--class/,
  );
});

test.for([
  [EXPORT, CANVAS, 'give --column with one of "Maze (77)", "Essay (78)"'],
  [WORKSHEET, CANVAS, "it is Moodle's, but the download is Canvas's"],
  [WORKSHEET, { 'Ann_91_assignsubmission_file/a.c': '' }, 'none of its ids'],
  [WORKSHEET, { 'Team Red_11_assignsubmission_file/a.c': '' }, 'are these teams'],
  ['a,b\n1,2\n', CANVAS, 'neither'],
])(
  'a sheet that does not fit is refused before any grading: %#',
  async ([sheet, entries, cause]) => {
    const result = await grade('maze --class d.zip --out out --gradebook s.csv', {
      'd.zip': await zipOf(entries),
      's.csv': sheet,
    });
    expectRefusal(result, cause);
    expect(existsSync(join(result.cwd, 'out'))).toBe(false);
  },
);

test('a mark that is mostly undecided waits, whatever the flag, until enough is decided', async () => {
  const term = termWith({ [handIn('Ayşe Çelik', 11)]: erraticMaze(), 's.csv': WORKSHEET });
  for (const flag of ['', '--undecided withhold', '--undecided give']) {
    const { stdout } = await term.run(`--gradebook s.csv ${flag}`);
    expect(stdout).toContain('with undecided points: Ayşe Çelik');
    expect(term.read('out/gradebook.csv')).toBe(WORKSHEET);
    expect(term.marks()).toEqual({ 'Ayşe Çelik': 0 });
  }
  term.decide(
    ...['barriers', 'moves', 'edges', 'blocked', 'win'].map((rule) => `11,${rule},held,`),
  );
  await term.again();
  expect(term.read('out/gradebook.csv')).toContain('abgegeben";20;');
  await term.again('--forget undecided');
  expect(term.read('out/gradebook.csv')).toBe(WORKSHEET);
});

test("students' names and output stay text", async () => {
  const files = { 'd/=1+1<img src=x>.c': mazeAround('puts("</pre><script>")') };
  const { cwd } = await grade('maze --case step-up --class d --out out', files);
  expect(read(cwd, 'marks.csv')).toMatch(
    /^\ufeffstudent,id,mark,out_of,undecided,notes,step-up\n'=1\+1/,
  );
  expect(read(cwd, 'index.html')).toContain('\\u003c/pre>\\u003cscript>');
  expect(read(cwd, 'index.html')).not.toContain('<img');
});

test('two PATHs never share a report, across runs either', async () => {
  const paths = [`ann/${'x'.repeat(70)}.c`, `bob/${'x'.repeat(70)}.c`, 'a/b.c', 'a_b.c'];
  const cwd = folderWith(Object.fromEntries(paths.map((path) => [path, right])));
  for (const path of [...paths, './a_b.c', paths[0]])
    await hunter(['grade', 'maze', '--case', 'step-up', '--reports', 'r', path], { cwd });
  expect(readdirSync(join(cwd, 'r')).filter((name) => name.endsWith('.txt'))).toHaveLength(4);
  expect(readFileSync(join(cwd, 'r/a_b.report.txt'), 'utf8')).toContain('a/b.c: passed');
});
