// The detector's judge, on programs that play by a model in the test's own process.
import { expect, test } from 'vitest';
import { findBound, WHOLE_NUMBERS } from '../../src/assignments/detector/bounds.ts';
import { FAULTS } from '../../src/assignments/detector/faults.ts';
import { boardOf, RIGHT, withFault } from '../../src/assignments/detector/model.ts';
import { assignmentOf } from '../../src/assignments/index.ts';
import { READ_MARK } from '../../src/execution/program.ts';
import { gameNamed } from '../../src/games/index.ts';

const SOUND = {
  board: [220, 160],
  detector: [30, 22],
  region: [
    { low: 121, high: 145 },
    { low: 64, high: 82 },
  ],
  faults: [],
  steps: RIGHT,
};

function* turnsOf(model, moves) {
  const { place, overlap, cover, cut, halve } = model.steps;
  let [region, size, hits, reply] = [
    model.region,
    model.detector,
    0,
    'Board 220 x 160, detector 30 x 22',
  ];
  for (let left = 9; left > 0; ) {
    yield* [`${reply}\n${left} attempts\nx: `, 'y: '];
    const detector = place(moves.splice(0, 2), size);
    reply = 'Invalid';
    if (model.steps.fit(detector, boardOf(model), model) < 0) continue;
    if (cover(detector, region) >= 0) return yield 'You win';
    left--;
    reply = overlap(detector, region, hits) > 0 ? 'Partial hit' : 'Miss';
    if (reply === 'Miss') continue;
    [region, size, hits] = [cut(region, detector, model), halve(size, model), hits + 1];
  }
  yield `${reply}\nYou lose`;
}

async function findingsOn(model) {
  const settings = { ignore: [], seconds: 1, showsAll: false };
  const judge = await assignmentOf(gameNamed('detector')).judge(settings);
  const { findings } = await judge.judge(async ({ input }) => {
    const lines = Buffer.from(input).toString().split('\n').slice(0, -1);
    const turns = turnsOf(model, lines.filter(Boolean).map(Number));
    let output = '';
    // Like scanf, it skips empty lines, and after the last line it waits.
    for (const line of ['start', ...lines]) {
      output += line === '' ? '' : turns.next().value;
      if (/You (win|lose)$/.test(output)) break;
      output += READ_MARK;
    }
    return { stdout: Buffer.from(output), stderr: '', status: 0, signal: null };
  });
  return findings.filter(({ verdict }) => verdict !== 'held');
}

test('a sound model holds every rule', async () => {
  expect(await findingsOn(SOUND)).toEqual([]);
});

test.for(FAULTS)('$rule alone is charged, in these words: $says', async (fault) => {
  expect(await findingsOn(withFault(SOUND, fault))).toMatchObject([
    { name: fault.rule, verdict: 'broken', reason: expect.stringContaining(fault.says) },
  ]);
});

test('a fault with no name is charged too, and its sentence tells the moves of its play', async () => {
  const keepsTheTop = (region, detector) => {
    const [x, y] = RIGHT.cut(region, detector);
    return [x, detector[0].low > region[0].low ? { ...y, high: region[1].high } : y];
  };
  const [{ name, reason, play }, ...others] = await findingsOn({
    ...SOUND,
    steps: { ...RIGHT, cut: keepsTheTop },
  });
  expect([name, others]).toEqual(['shrink', []]);
  const [, hit, move] = /^After ([\d. ]+), .* So the move ([\d. ]+) covers/.exec(reason);
  expect(play.entries.filter(Boolean).join(' ')).toBe(`${hit} ${move}`);
});

test('two faults in one hit are both named', async () => {
  const both = FAULTS.filter(({ says }) => says.endsWith('as it was.'));
  const findings = await findingsOn(both.reduce(withFault, SOUND));
  expect(findings.map(({ name }) => name)).toEqual(['shrink', 'halve']);
});

test('a search among whole numbers ends, also from a move that is none', async () => {
  const probe = async (point) => ({ reply: { point }, isInside: point[0] < 2 });
  const search = { side: { axis: 0, end: 'high', outward: 1 }, limit: 3 };
  const { inside, outside } = await findBound(probe, { point: [1.5, 1] }, search, WHOLE_NUMBERS);
  expect([inside.point[0], outside.point[0]]).toEqual([1.5, 3]);
});
