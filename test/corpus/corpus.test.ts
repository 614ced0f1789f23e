import { beforeEach, expect, test } from 'vitest';
import { needsCompiler } from '../support/c.ts';
import { CORPUS, GAMES, isMistaken, judged } from './corpus.ts';

beforeEach(needsCompiler);

const judgedOnce = {};
const bySystem = (game) => (judgedOnce[game] ??= judged(CORPUS, game));

/** A line for each rule that did not hold, or that should not have. */
function linesOf({ name, rules }) {
  const told = rules.filter((rule) => rule.verdict !== 'held' || isMistaken(rule));
  const lineOf = (rule) =>
    `${rule.verdict}${isMistaken(rule) ? ` (MISS: labelled ${rule.label})` : ''}: ${rule.reason ?? ''}`;
  const namesWith = (line) => told.filter((rule) => lineOf(rule) === line).map((rule) => rule.name);
  return [
    name,
    ...[...new Set(told.map(lineOf))].map((line) =>
      `  ${namesWith(line).join(', ')} ${line}`.trimEnd(),
    ),
  ];
}

test.for(GAMES)(
  'the verdicts and sentences on the corpus: %s',
  { timeout: 1_200_000 },
  async (game) => {
    const lines = (await bySystem(game)).flatMap(linesOf);
    await expect(`${lines.join('\n')}\n`).toMatchFileSnapshot(`verdicts/${game}.txt`);
  },
);

test('the embedded compiler gives at least 98% of the same marks', {
  timeout: 2_400_000,
}, async () => {
  const markOf = ({ rules }) =>
    rules.reduce((sum, { verdict, points }) => sum + (verdict === 'held' ? points : 0), 0);
  const [differing, all] = [[], []];
  for (const game of GAMES) {
    const [usual, embedded] = [await bySystem(game), await judged(CORPUS, game, 'embedded')];
    all.push(...usual);
    differing.push(
      ...usual
        .filter((each, index) => markOf(each) !== markOf(embedded[index]))
        .map(({ name }) => name),
    );
  }
  expect(differing.length, differing.join()).toBeLessThanOrEqual(0.02 * all.length);
});
