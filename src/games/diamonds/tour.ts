import { wordsOf } from '../../common/options.ts';
import type { CaseDraft } from '../game.ts';
import { type Cell, cellIndex, cellName, directionOfKey, isSameCell, shifted } from '../grid.ts';
import { seededRand } from '../random.ts';
import { shortestWin } from '../route.ts';
import { deal } from './deal.ts';
import { FIELD_SIZE, type Hunt, move, startHunt } from './rules.ts';

/**
 * A case written as a tour of the seed's field. `E2` walks onto diamond 2, `M1` onto guard 1 and
 * `0,4` to that cell, each by a shortest way that meets nothing else. Other words are keys.
 */
export function tourCase(name: string, seed: number, tour: string, rule: string): CaseDraft {
  let hunt = startHunt(deal(seededRand(seed)));
  const lines: string[] = [];
  for (const word of wordsOf(tour)) {
    const goal = placeNamed(word, hunt);
    for (const key of goal ? keysTo(goal, hunt) : word) {
      lines.push(key);
      const direction = directionOfKey(key.toLowerCase());
      if (direction) hunt = move(hunt, direction).hunt;
    }
  }
  return { name, rule, args: ['--seed', `${seed}`], lines };
}

function placeNamed(word: string, { field }: Hunt): Cell | undefined {
  if (/^\d,\d$/.test(word)) return { row: Number(word[0]), column: Number(word[2]) };
  if (!/^[EM]\d$/.test(word)) return undefined;
  return field[Number(word[1]) - 1]?.[word.startsWith('E') ? 'cell' : 'guard'];
}

function keysTo(goal: Cell, hunt: Hunt): string[] {
  const route = shortestWin(
    {
      start: hunt.hunter,
      step: (hunter, direction) => {
        const next = shifted(hunter, direction.offset);
        const isClear = move({ ...hunt, hunter }, direction).kind === 'stepped';
        return isClear || isSameCell(next, goal) ? next : undefined;
      },
      isGoal: (cell) => isSameCell(cell, goal),
      idOf: (cell) => cellIndex(FIELD_SIZE, cell),
    },
    `a built-in case has no clear way to ${cellName(goal)}`,
  );
  if (route.kind !== 'win') throw new Error(route.reason);
  return route.moves.flatMap(({ entries }) => entries);
}
