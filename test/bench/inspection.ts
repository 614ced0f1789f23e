import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { keepHandIn } from '../../src/classroom/hand-ins.ts';
import { likenessIn } from '../../src/classroom/similar.ts';
import { restrictionFindings } from '../../src/inspection/restrictions/index.ts';
import { reader } from '../../src/marking/inspecting.ts';
import { ROOT } from '../support/binary.ts';
import { HUNTER, inSeconds, report, scratch, secondsOf, secondsTaken } from './measure.ts';

const FOLDER = join(ROOT, 'fixtures/corpus/detector');
const SOURCES = readdirSync(FOLDER).map((name) => readFileSync(join(FOLDER, name), 'latin1'));

/** Each hand-in is one of the corpus, made distinct by a comment. */
async function likenessSeconds(size) {
  const folder = join(scratch, 'likeness');
  rmSync(folder, { recursive: true, force: true });
  const students = [];
  for (let key = 0; key < size; key++) {
    const bytes = Buffer.from(`${SOURCES[key % SOURCES.length]}// ${key}\n`, 'latin1');
    const files = [{ name: 'a.c', size: bytes.length, read: () => bytes }];
    students.push({
      key,
      handIns: [await keepHandIn(folder, { open: async () => ({ files, skipped: [] }) })],
    });
  }
  return secondsTaken(() => likenessIn({ path: folder, record: { students } }, ''));
}

export async function benchInspection() {
  const restrictions = await secondsTaken(async () => {
    for (const source of SOURCES)
      await restrictionFindings(['no-arrays'], reader, new Map([['a.c', source]]), ['a.c']);
  });
  const both = restrictions + (await likenessSeconds(SOURCES.length));
  writeFileSync(join(scratch, 'off.yaml'), 'restrictions: { no-arrays: 0 }');
  const without = secondsOf(
    `${HUNTER} grade detector --course off.yaml --class "$ROOT/fixtures/corpus/detector" || [ $? = 1 ]`,
  );
  report(
    'no-arrays and likeness / a class by rules without them',
    both / without,
    { most: 0.1 },
    inSeconds(both, without),
  );

  const [small, large] = [await likenessSeconds(100), await likenessSeconds(1000)];
  report('likeness, 1,000 students / 100', large / small, { most: 15 }, inSeconds(large, small));
}
