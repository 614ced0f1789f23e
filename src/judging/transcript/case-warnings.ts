import type { Case } from '../../cases/case.ts';
import { firstDifferingLines, splitLines } from './compare.ts';

const ODD_SPACE = /(?! )[\p{Zs}\u200b\u2060\ufeff]/u;

/** What is wrong with the cases themselves, and would make right solutions fail. */
export function warningsAbout(cases: readonly Case[]): string[] {
  const warnings = cases
    .filter(({ endsGame }) => !endsGame)
    .map(
      ({ name }) =>
        `the script of ${name} does not finish its game, and many right programs never stop at the end of input`,
    );

  const [first, ...more] = cases.filter(isRespaced);
  if (first) {
    const files = `${first.name}.out${more.length > 0 ? ` (and ${more.length} more)` : ''}`;
    warnings.push(
      `${files} differs from the game's own transcript only in trailing space or blank lines: did an editor change it?`,
    );
  }
  const pasted = cases.find(
    ({ expected, transcript }) =>
      expected !== transcript && ODD_SPACE.test(expected) && !ODD_SPACE.test(transcript),
  );
  if (pasted)
    warnings.push(
      `${pasted.name}.out holds a no-break or invisible space, which no solution prints: was it pasted from a web page?`,
    );
  return warnings;
}

function isRespaced({ expected, transcript }: Case): boolean {
  if (expected === transcript) return false;
  return !firstDifferingLines(splitLines(expected), splitLines(transcript), [
    'trailing-space',
    'blank-lines',
  ]);
}
