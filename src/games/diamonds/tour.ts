import { wordsOf } from '../../common/options.ts';
import type { CaseDraft } from '../game.ts';
import { defaultCourse } from '../kit/course.ts';
import {
  type Cell,
  cellIndex,
  directionOfKey,
  isAmong,
  isInside,
  isSameCell,
  shifted,
} from '../kit/grid.ts';
import { seededRand } from '../kit/random.ts';
import { shortestWin } from '../kit/route.ts';
import { deal } from './deal.ts';
import { type Hunt, move, startHunt, type Terms } from './rules.ts';
import { SETTINGS, termsOf } from './settings.ts';

export const DEFAULT_TERMS: Terms = termsOf(defaultCourse(SETTINGS));

export function tourCase(name: string, seed: number, tour: string, rule: string): CaseDraft {
  const lines = keysOfTour(startHunt(DEFAULT_TERMS, deal(DEFAULT_TERMS, seededRand(seed))), tour);
  if (!lines) throw new Error(`the built-in case ${name} has no clear way`);
  return { name, rule, args: ['--seed', `${seed}`], lines };
}

/**
 * A script written as a tour. `E2` walks onto diamond 2, `M1` onto guard 1 and `0,4` to that cell,
 * each by a shortest way that meets nothing else. `E*` collects what is left, and `all` visits every
 * empty cell in reach. Other words are keys. Gives nothing if a way is not clear.
 */
export function keysOfTour(start: Hunt, tour: string): string[] | undefined {
  let hunt = start;
  const keys: string[] = [];
  const visited = [start.hunter];
  const press = (some: Iterable<string>): void => {
    for (const key of some) {
      keys.push(key);
      const direction = directionOfKey(key.toLowerCase());
      if (direction) hunt = move(hunt, direction).hunt;
      visited.push(hunt.hunter);
    }
  };
  const held = start.field.flatMap(({ cell, guard }) => [cell, guard]);
  const sweeps: Record<string, (cell: Cell) => boolean> = {
    'E*': (cell) => hunt.uncollected.some((diamond) => isSameCell(diamond.cell, cell)),
    all: (cell) => !isAmong(held, cell) && !isAmong(visited, cell),
  };

  for (const word of wordsOf(tour)) {
    const [sweep, goal] = [sweeps[word], placeNamed(word, hunt)];
    for (let leg = sweep && keysTo(sweep, hunt); leg; leg = sweep && keysTo(sweep, hunt))
      press(leg);
    if (sweep) continue;
    const isTaken =
      goal && /^\d/.test(word) && (isAmong(held, goal) || !isInside(hunt.terms.size, goal));
    const leg = goal ? keysTo((cell) => isSameCell(cell, goal), hunt) : word;
    if (!leg || isTaken) return undefined;
    press(leg);
  }
  return keys;
}

function placeNamed(word: string, { field }: Hunt): Cell | undefined {
  const [, row, column] = /^(-?\d+),(-?\d+)$/.exec(word) ?? [];
  if (row) return { row: Number(row), column: Number(column) };
  if (!/^[EM]\d+$/.test(word)) return undefined;
  return field[Number(word.slice(1)) - 1]?.[word.startsWith('E') ? 'cell' : 'guard'];
}

function keysTo(isGoal: (cell: Cell) => boolean, hunt: Hunt): string[] | undefined {
  const { size } = hunt.terms;
  const route = shortestWin(
    {
      start: hunt.hunter,
      step: (hunter, direction) => {
        const next = shifted(hunter, direction.offset);
        const isClear = move({ ...hunt, hunter }, direction).kind === 'stepped';
        return isClear || (isInside(size, next) && isGoal(next)) ? next : undefined;
      },
      isGoal,
      idOf: (cell) => cellIndex(size, cell),
    },
    '',
  );
  return route.kind === 'win' ? route.moves.flatMap(({ entries }) => entries) : undefined;
}
