import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { hunter, ROOT, shell } from '../support/binary.ts';
import { needsCompiler, solutionOf } from '../support/c.ts';
import { folderWith } from '../support/folders.ts';
import { grade } from '../support/grading.ts';
import { expectRefusal } from '../support/refusal.ts';
import { inTerminal } from '../support/terminal.ts';

const TURKISH = /```yaml\n([^`]*)```/.exec(readFileSync(join(ROOT, 'docs/courses.md'), 'utf8'))[1];
const under = (course, args, input = '') =>
  hunter([...args, '--course', 'c.yaml'], { cwd: folderWith({ 'c.yaml': course }), input });

test.for(['diamonds', 'maze', 'detector'])(
  'the printed course of %s changes no byte',
  async (game) => {
    const cwd = folderWith();
    const { exitCode, stdout } = await shell(
      `hunter course ${game} > c.yaml && hunter cases ${game} plain && hunter cases ${game} same --course c.yaml &&
     diff -r -x course.yaml plain same && cmp c.yaml same/course.yaml`,
      { cwd },
    );
    expect(stdout).not.toMatch(/differ|Only in/);
    expect(exitCode).toBe(0);
  },
);

describe("the manual's example", () => {
  const solution = () =>
    [
      [
        /#define SIZE 10\n.*\n.*\n.*\n/,
        '#define ROWS 8\n#define COLS 12\n#define COUNT 4\n#define START_ROW 5\n#define START_COL 3\n',
      ],
      [/(?<=(row|r) (<|= rand\(\) %) |\[)SIZE(?!\]\)|\] =)/g, 'ROWS'],
      [/SIZE/g, 'COLS'],
      ['lives = 3', 'lives = 5'],
      [/Find the 5.*lives\./, 'Muhafızlara yakalanmadan 4 elması bul. 5 canın var.'],
      [`"%c ", r == row && c == col ? 'H' : '-'`, '"%s ", r == row && c == col ? "A" : "·"'],
      ['Distance to diamond', 'elmasa uzaklık'],
      [/Enter a direction.*\\n/, 'Yön seç (w: yukarı, a: sol, s: aşağı, d: sağ): '],
      [/Invalid move.*d\./, 'Geçersiz hamle.'],
      ['You found diamond %d! Diamonds left', '%d. elması buldun! Kalan elmas'],
      [/Congratulations.*!/, 'Tebrikler! Bütün elmasları topladın!'],
      [/You are back[^%]*/, 'Muhafıza yakalandın ve başa döndün. Kalan can: '],
      [/You were caught.*!/, 'Canın kalmadı. Oyun bitti!'],
      ['You cannot move %s', '%s gidemezsin'],
      ...Object.entries({ up: 'Yukarı', down: 'Aşağı', left: 'Sola', right: 'Sağa' }).map(
        ([way, word]) => [`"${way}"`, `"${word}"`],
      ),
    ].reduce((text, [from, to]) => text.replace(from, to), solutionOf('diamonds'));

  test('plays, and the sixth catch loses', async () => {
    const field = '--diamonds 4,1 0,0 0,11 7,11 --guards 5,2 0,1 1,11 7,10'.split(' ');
    const { stdout } = await under(TURKISH, ['diamonds', ...field], 'aaaaaa');
    expect(stdout).toMatch(
      /^Muhafızlara yakalanmadan 4 elması bul\. 5 canın var\.\n((· ){12}\n){5}· · · A /,
    );
    expect(stdout.match(/(?<=sağ\): Muh.*Kalan can: )\d/g)).toEqual(['4', '3', '2', '1', '0']);
    expect(stdout).toMatch(/sağ\): Canın kalmadı\. Oyun bitti!\n$/);
  });

  test('is solved, recorded with its course, and graded under that', async (context) => {
    needsCompiler(context);
    const cwd = folderWith({ 'c.yaml': TURKISH, 'a.c': solution(), 'mine/.keep': '' });
    const { stdout } = await shell(
      `set -- diamonds --seed 3 --course c.yaml
       hunter solve "$@" < /dev/null | hunter "$@" --record mine/one | tail -n 1; cat mine/one.args
       hunter grade diamonds --cases mine a.c`,
      { cwd },
    );
    expect(stdout).toBe('Tebrikler! Bütün elmasları topladın!\n--seed 3\na.c: passed 1 of 1 cases');
  });

  test('is marked by its own points, and a code page is named as the cause', async (context) => {
    needsCompiler(context);
    const files = {
      'c.yaml': TURKISH,
      'a.c': solution(),
      'b.c': solution().replace('lives = 5', 'lives = 3'),
      'c.c': Buffer.from(solution().replaceAll('ı', 'ý'), 'latin1'),
    };
    expect((await grade('diamonds --by rules --course c.yaml a.c b.c', files)).stdout).toMatch(
      /^a\.c +120\/120\nb\.c +113\/120 +broken: fourth-catch\n/,
    );
    expect((await grade('diamonds --course c.yaml --case step-up c.c', files)).stdout).toContain(
      'the output is not UTF-8',
    );
  });

  test('is shown on the live screen', async () => {
    const terminal = inTerminal('diamonds --seed 3 --course c.yaml', {
      cwd: folderWith({ 'c.yaml': TURKISH }),
    });
    await terminal.shows(/Lives left: 5.*1\. elmasa uzaklık.*· · · A ·.*Yön seç/s);
    terminal.type('q');
    await terminal.shows('hunter diamonds --course c.yaml --seed 3');
  });
});

test('an option wins over the file', async () => {
  const course = 'numbers:\n  attempts: 3\n  at: 152.5,210\n';
  expect((await under(course, ['detector', '--attempts', '7'], '20 20 152 210')).stdout).toMatch(
    /remaining: 6\n.*You win/s,
  );
});

test.for([
  ['Notepad', (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`],
  ['PowerShell', (text) => Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`, 'utf16le')],
  [
    'a web page',
    (text) => text.replace(/^ *[\w-]+: ?/gm, (lead) => lead.replaceAll(' ', '\u00a0')),
  ],
])('a file saved by %s reads like a clean one', async ([, save]) => {
  const [clean, saved] = await Promise.all(
    [TURKISH, save(TURKISH)].map((course) => under(course, ['course', 'diamonds'])),
  );
  expect(saved.stdout).toContain('Geçersiz');
  expect(saved.stdout).toBe(clean.stdout);
});

test.for([
  [
    'diamonds',
    'numbers:\n  rows: 9\n  live: 5',
    'line 3: unknown key in numbers "live". Did you mean lives?',
  ],
  ['diamonds', '\nnumber:', 'line 2: unknown key "number". Did you mean numbers?'],
  ['diamonds', '# mine\ngame: maze', 'line 2: this is a course for "maze"'],
  [
    'diamonds',
    'wording:\n  caught: "{life}"',
    'line 2: caught has no placeholder "{life}": it takes {lives}',
  ],
  ['diamonds', 'wording:\n  distance: {number}', 'line 2: distance takes one value'],
  ['diamonds', 'wording:\n  won: "\\e[2J"', 'line 2: won holds a control character'],
  ['diamonds', 'wording:\n\n  hunter: "-"', 'line 3: empty and hunter must have different symbols'],
  [
    'diamonds',
    'numbers:\n  rows: 5\n  columns: 5\n  diamonds: 9',
    'line 4: a field of 5 x 5 has room to deal at most 6',
  ],
  ['diamonds', 'numbers:\n  start: 10,0', 'line 2: start takes a cell'],
  ['diamonds', 'marks:\n  grid: -1', 'line 2: grid takes points'],
  ['maze', 'numbers:\n  rows: 1000', 'line 2: rows takes a whole number from 5 to 40'],
  ['maze', 'numbers:\n  rows: 7\n  rows: 8', 'line 3: '],
  ['maze', 'numbers: 7', 'line 1: numbers takes lines'],
  [
    'detector',
    'numbers:\n  attempts: 2\n  board: 10x10',
    'line 3: region 15x20 does not fit on board 10x10',
  ],
])('a wrong course of %s is refused: %j', async ([game, course, cause]) => {
  expectRefusal(await under(course, [game]), `c.yaml, ${cause}`);
});

test.for([
  ['numbers:\n  lives: 7\n  lives: 8', '(keep one of the two)'],
  ['numbers:\n\tlives: 7', '(indent with spaces)'],
  ['numbers:\n  lives: 7\n rows: 8', '(the keys of a section must line up;'],
  ['numbers:\n  lives:7\n  rows: 8', '(a key needs a colon and then a space)'],
  ['numbers:\n  lives: 7\n  rows:8', '(a key needs a colon and then a space;'],
  ['game: diamonds\n---\ngame: maze', 'line 2: a file holds one course'],
  ['wording:\n  won: Well done: you won', 'holds ": ", needs quotes;'],
  ['wording:\n  won: * won *', 'holds ": ", needs quotes)'],
  ['wording:\n  won: "\\o/"', 'a backslash is written twice'],
])('a slip in the YAML gets the advice that mends it: %j', async ([course, advice]) => {
  expectRefusal(await under(course, ['diamonds']), advice);
});

test("a folder's course is never replaced, nor are its cases given another", async () => {
  const cwd = folderWith({
    'c.yaml': 'numbers:\n  rows: 7',
    'own/course.yaml': 'numbers:\n  rows: 8',
    'plain/a.in': '',
  });
  const run = (line) => hunter(line.split(' '), { cwd });
  expectRefusal(await run('cases maze own --course c.yaml'), 'never replaced');
  expectRefusal(await run('maze --record own/a'), 'never replaced');
  expectRefusal(await run('maze --record plain/b --course c.yaml'), 'made without this course');
  expectRefusal(await run('grade maze --cases own --course c.yaml -- true'), 'another course');
  expect(existsSync(join(cwd, 'own/a.in'))).toBe(false);
});

test('a piped game loads no YAML library', async () => {
  const loadsYaml = (name) =>
    readFileSync(join(ROOT, `dist/${name}.cjs`), 'utf8').includes('lib/yaml');
  expect([loadsYaml('quick'), loadsYaml('main')]).toEqual([false, true]);
  const listsReads =
    "const read = fs.readFileSync; fs.readFileSync = (file, how) => (console.error('' + file), read(file, how))";
  const { stderr } = await shell(
    `"$NODE" -e "process.argv[2] = 'maze'; ${listsReads}; require(process.argv[1])" "$BINARY" < /dev/null`,
  );
  expect(stderr).toContain('quick.cjs');
  expect(stderr).not.toContain('main.cjs');
});
