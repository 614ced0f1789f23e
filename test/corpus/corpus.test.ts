import { beforeEach, expect, test } from 'vitest';
import { needsCompiler } from '../support/c.ts';
import { CORPUS, GAMES, isMistaken, judged } from './corpus.ts';

beforeEach(needsCompiler);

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
    const lines = (await judged(CORPUS, game)).flatMap(linesOf);
    await expect(`${lines.join('\n')}\n`).toMatchFileSnapshot(`verdicts/${game}.txt`);
  },
);
