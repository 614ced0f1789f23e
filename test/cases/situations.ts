import { expect, test } from 'vitest';
import { plainCases } from '../../src/cases/built-in.ts';
import { replay } from '../../src/cases/case.ts';
import { gameNamed } from '../support/games.ts';

/** The built-in cases, each with its turns: the entry, the states around it, and what it printed. */
export async function playedCases(name) {
  const game = gameNamed(name);
  return (await plainCases(game)).map((testCase) => {
    const [, ...steps] = replay(testCase.setup, testCase.lines);
    const turns = steps.map(({ reply, cause }) => ({
      ...reply,
      ...cause,
      before: cause.stateBefore,
    }));
    return { ...testCase, turns, unread: testCase.lines.length - turns.at(-1).lineNumber };
  });
}

/**
 * `situations` maps patterns to checks. A case's name must match exactly one, and its check gets the
 * case and the pattern's groups.
 */
export function testSituations(cases, situations) {
  test('no two cases share a name', () => {
    expect(new Set(cases.map(({ name }) => name)).size).toBe(cases.length);
  });

  test.for(cases)('$name meets its situation, and ends the game', (testCase) => {
    const matches = Object.entries(situations)
      .map(([pattern, check]) => ({
        check,
        groups: new RegExp(`^${pattern}$`).exec(testCase.name),
      }))
      .filter(({ groups }) => groups);
    expect(matches).toHaveLength(1);
    expect(matches[0].check(testCase, ...matches[0].groups.slice(1))).toBe(true);
    expect(testCase.turns.at(-1).ending).toBeDefined();
    expect(testCase.unread > 0).toBe(testCase.name.endsWith('-ends-at-once'));
  });
}

export const KEYS = { up: 'w', down: 's', left: 'a', right: 'd' };
export const isBlocked = (turn) => turn.news.startsWith('You cannot move');
export const isOn = ({ row, column }, name) => `${row},${column}` === name;

/** Whether the checks hold for some of the items, in this order. */
export function inOrder(items, ...checks) {
  return (
    items.reduce((met, item) => met + Number(checks[met]?.(item) === true), 0) === checks.length
  );
}

export function blockedInEachCorner(turns, cellOf, corners) {
  return corners.every((corner) => {
    const blocked = turns.filter((turn) => isBlocked(turn) && isOn(cellOf(turn), corner));
    return new Set(blocked.map(({ move }) => move)).size === 2;
  });
}

/** The cell that a move aims at, which may be off the grid. */
export function aimedAt({ row, column }, move) {
  const by = (less, more) => Number(move === more) - Number(move === less);
  return { row: row + by('up', 'down'), column: column + by('left', 'right') };
}
