// A corpus is a folder with a subfolder a game. Each program starts with its labels:
// `// BROKEN:` these rules must be broken, `// EITHER:` any verdict will do, and the rest hold.
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { handInOf } from '../../src/classroom/record.ts';
import { resultsIn } from '../../src/classroom/results.ts';
import { hunter, ROOT } from '../support/binary.ts';

export const CORPUS = join(ROOT, 'fixtures/corpus');
export const GAMES = ['diamonds', 'maze', 'detector'];
const UNLABELLED = ['wording', 'no-arrays'];

/** Each of a game's programs, with the judge's finding and the label for each rule. */
export async function judged(corpus, game, compiler = 'system') {
  const folder = join(corpus, game);
  if (!existsSync(folder)) return [];
  const out = mkdtempSync(join(tmpdir(), 'hunter-corpus-'));
  try {
    const { exitCode, stderr } = await hunter([
      'grade',
      game,
      '--compiler',
      compiler,
      '--class',
      folder,
      '--out',
      out,
    ]);
    if (exitCode > 1) throw new Error(stderr);
    const { students, marked } = JSON.parse(readFileSync(join(out, 'record/class.json'), 'utf8'));
    const results = resultsIn(out, marked.settings);
    return students.map((student) => {
      const { name } = student;
      const [{ findings, making }] = results.read(handInOf(student)).versions;
      const labelOf = labelsIn(readFileSync(join(folder, `${name}.c`), 'latin1'));
      const rules = marked.scheme.columns.map(({ name, points }) => ({
        ...{ name, verdict: 'undecided' },
        ...(findings.find((each) => each.name === name) ?? {
          reason: making.notMarked ?? 'it does not compile',
        }),
        points,
        label: labelOf(name),
      }));
      return { name: `${game}/${name}`, rules };
    });
  } finally {
    rmSync(out, { recursive: true });
  }
}

function labelsIn(source) {
  const listed = (title) => new RegExp(`// ${title}:(.*)`).exec(source)[1].split(/[\s,]+/);
  return (rule) => {
    if (listed('BROKEN').includes(rule)) return 'broken';
    return [...listed('EITHER'), ...UNLABELLED].includes(rule) ? undefined : 'held';
  };
}

export const isMistaken = ({ label, verdict }) => label !== undefined && label !== verdict;
