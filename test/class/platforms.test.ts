import { beforeEach, expect, test } from 'vitest';
import { needsCompiler } from '../support/c.ts';
import { zipOf } from '../support/downloads.ts';
import { grade } from '../support/grading.ts';
import { handIn, right, termWith, wrong } from '../support/term.ts';

beforeEach(needsCompiler);

test.for([
  [
    'Brightspace, with folders',
    {
      'd/501-77 - Ann Lee - Mar 2, 2026 915 AM/maze.c': right,
      'd/501-77 - Ann Lee - Mar 2, 2026 105 PM/maze.c': wrong,
      'd/index.html': '',
    },
    ['Ann Lee|501|90'],
  ],
  [
    'Brightspace, without folders',
    {
      'd/501-77 - Ann Lee - Mar 2, 2026 915 AM - maze.c': right,
      'd/502-77 - Bob Roe - Mar 2, 2026 916 AM - my - maze.c': wrong,
    },
    ['Ann Lee|501|100', 'Bob Roe|502|90'],
  ],
  [
    'Blackboard, in Spanish',
    {
      'd/Tarea 1_alee_intento_2026-03-01-10-00-00_maze.c': right,
      'd/Tarea 1_alee_intento_2026-03-02-10-00-00_maze.c': wrong,
      'd/Tarea 1_alee_intento_2026-03-02-10-00-00.txt': 'Nombre: Ann Lee (alee)\n',
    },
    ['Ann Lee|alee|90'],
  ],
  [
    "Canvas's groups",
    { 'd/group_7_101_9001_maze.c': right, 'd/group_8_LATE_102_9002_maze_2.c': wrong },
    ['group_7|101|100', 'group_8|102|90'],
  ],
  [
    'Moodle, with unusual names',
    Object.fromEntries(
      ['. Solo', 'O', '林\u3000岚', 'می\u200cنا'].map((name, id) => [handIn(name, id + 1), right]),
    ),
    ['. Solo|1|100', 'O|2|100', '林\u3000岚|3|100', 'می\u200cنا|4|100'],
  ],
])('%s', async ([_platform, files, expected]) => {
  const term = termWith(files);
  await term.run();
  const rows = term
    .rowsOf('out/marks.csv')
    .map(({ student, id, mark }) => `${student}|${id}|${mark}`);
  expect(rows.sort()).toEqual(expected.toSorted());
});

test('a zip in BZip2 is named for what it is', async () => {
  const zip = await zipOf({ 'maze.c': right }, { level: 0 });
  const BZIP2 = 12;
  zip.writeUInt16LE(BZIP2, 8);
  zip.writeUInt16LE(BZIP2, zip.indexOf('PK\x01\x02') + 10);
  const { stdout, stderr } = await grade('maze --class d.zip', { 'd.zip': zip });
  expect(stdout + stderr).toContain('BZip2');
});
