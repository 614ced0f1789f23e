import type { Terms } from '../../../games/diamonds/rules.ts';
import { distance } from '../../../games/diamonds/rules.ts';
import {
  type Cell,
  cellIndex,
  type Direction,
  type GridSize,
  isAmong,
  isInside,
  isSameCell,
} from '../../../games/kit/grid.ts';
import { cellsOf, opposite, type Test, tour } from '../../../judging/rules/grid/routes.ts';
import { isOn, type Outset, type Step, type Walker } from '../../../judging/rules/grid/walker.ts';
import { isMishap } from '../../../judging/rules/play.ts';
import { numbersIn, times } from '../../../judging/rules/reading.ts';
import { type Gauge, isOneStepApart } from './gauges.ts';
import { Suspects } from './suspects.ts';

/** One deal, as far as walking all over it shows. */
export interface Deal extends Outset {
  readonly diamonds: readonly Cell[];
  /** The steps onto guards, each the first event of its game. */
  readonly catches: readonly Step[];
  /** Steps that went wrong though no guard was there. */
  readonly strays: readonly Step[];
  /** The steps onto empty cells, all before any event. */
  readonly steps: readonly Step[];
  readonly isOpen: Test;
  /** Whether a cell might hold a guard that was not met. */
  readonly isUnknown: Test;
  /** Whether the diamonds account for every distance. */
  readonly isExplained: boolean;
  /** How many distances are printed. */
  readonly listed: number;
}

export interface Surveyor {
  readonly walker: Walker;
  readonly terms: Terms;
  /** Without one, whatever brings news and is no guard is taken for a diamond. */
  readonly gauge: Gauge | undefined;
}

type Ground = 'open' | 'guard' | 'diamond' | 'stray';

/** Starts the same deal again and again, each time until something happens, and so maps it. */
export async function survey(surveyor: Surveyor, outset: Outset, opening: string): Promise<Deal> {
  const { walker, terms, gauge } = surveyor;
  const size = walker.terrain;
  const { start } = outset;
  const ground = new Map<number, Ground>();
  const groundOf = (cell: Cell): Ground | undefined => ground.get(cellIndex(size, cell));
  const suspects = new Suspects(terms.size, terms.diamonds);
  if (gauge) suspects.note(start, gauge(opening));
  const touched: Cell[] = [];
  const [steps, catches, strays, finds]: [Step[], Step[], Step[], Cell[]] = [[], [], [], []];

  let usualNumbers = 0;
  const mostWalks = 4 * terms.diamonds + (size.rows * size.columns) / 20;
  // Enough to reach any cell. All that follows a walk's first event is wasted.
  const longestWalk = 2 * (size.rows + size.columns);
  for (let walks = 0; walks < mostWalks; walks++) {
    // A diamond is left alone, since its guard may leave with it. Something may be dealt on the start.
    const isNarrow = gauge && suspects.cells.length <= 3 * terms.diamonds;
    const shunned = [start, ...suspects.cells.filter((cell) => isNarrow || isAmong(touched, cell))];
    const isDue: Test = (cell) => !groundOf(cell) && !isAmong(shunned, cell);
    const isPassable: Test = (cell) => groundOf(cell) === 'open' || isDue(cell);
    const route = tour(size, start, isDue, isPassable, longestWalk);
    if (route.length === 0) break;

    const walked: Direction[] = [];
    let before = gauge?.(opening) ?? [];
    for await (const step of walker.steps(outset, route)) {
      const { target } = step;
      const values = gauge?.(step.text) ?? [];
      walked.push(step.direction as Direction);
      const isFirstReading = suspects.listed === 0 && values.length > 0;
      const isQuiet =
        !values.includes(0) &&
        (before.length > 0 ? isOneStepApart(before, values) : step.news === '');
      const isThere = step.end || (isOn(step, target) && !isDrawnElsewhere(step));
      if (gauge && !isQuiet && isThere && isAmong(suspects.cells, target)) {
        touched.push(target);
        break;
      }
      // With no gauge, a silent find shows as one number fewer.
      const numbers = numbersIn(step.text).length;
      const isSilentFind =
        !gauge && isOn(step, target) && step.news === '' && numbers < usualNumbers;
      const kind = isSilentFind ? 'diamond' : await groundUnder(step, walked, outset, surveyor);
      ground.set(cellIndex(size, target), kind);
      if (kind === 'diamond') finds.push(target);
      else ({ open: steps, guard: catches, stray: strays })[kind].push(step);
      if (kind !== 'open') break;
      usualNumbers = numbers;
      suspects.note(target, values);
      before = values;
      // With no reading before it, the first step may have been a silent find.
      if (isFirstReading) break;
    }
    suspects.narrow();
  }

  const isOpen: Test = (cell) => isInside(size, cell) && groundOf(cell) === 'open';
  const diamonds = gauge ? suspects.cells.filter((cell) => !isOpen(cell)) : finds;
  const isUnknown: Test = (cell) =>
    isInside(terms.size, cell) &&
    !isAmong(diamonds, cell) &&
    (!isInside(size, cell) || (groundOf(cell) ?? 'stray') === 'stray');
  const [{ listed }, isExplained] = [suspects, !gauge || suspects.explainAll()];
  return { ...outset, diamonds, catches, strays, steps, isOpen, isUnknown, listed, isExplained };
}

async function groundUnder(
  step: Step,
  walked: Direction[],
  outset: Outset,
  { walker, terms, gauge }: Surveyor,
): Promise<Ground> {
  const isNewsAFind = !gauge;
  const { at, from, target, news, end } = step;
  if (!at) return end && !isMishap(end) ? 'guard' : 'stray';
  if (isDrawnElsewhere(step)) return 'guard';
  const stays = isSameCell(at, target);
  if (stays && news === '') return 'open';
  if (!stays && isSameCell(at, outset.start)) return 'guard';
  if (!stays && !isSameCell(at, from)) return distance(at, from) > 2 || news ? 'guard' : 'stray';

  // A guard who sends nobody back is known by this: meeting him often enough ends the game.
  const last = walked.at(-1) as Direction;
  const again = stays ? [opposite(last), last] : [last];
  const canRepeat = again.every((way) => walker.terrain.ways.includes(way));
  const isDeadly =
    canRepeat &&
    (await walker.player.recall(`deadly ${stays} ${isNewsAFind} ${news}`, async () => {
      const repeats = await walker.walk(outset, walked.concat(...times(terms.lives + 2, again)));
      // So does a diamond that is never taken away, but only as the last diamond would.
      const meetings = 1 + (repeats.length - walked.length) / again.length;
      const isAWin =
        stays && isNewsAFind && meetings === terms.diamonds && meetings > terms.lives + 1;
      return repeats.at(-1)?.end !== undefined && !isAWin;
    }));
  if (isDeadly) return 'guard';
  return !stays ? 'stray' : isNewsAFind ? 'diamond' : 'open';
}

function isDrawnElsewhere({ drawn, at, target }: Step): boolean {
  return !!drawn && !!at && isSameCell(at, target) && !isSameCell(drawn, at);
}

export const catchOn = (cell: Cell, { catches }: Deal): Step | undefined =>
  catches.find(({ target }) => isSameCell(target, cell));

export function unknownCells(deal: Deal, size: GridSize): Cell[] {
  return cellsOf(size).filter(deal.isUnknown);
}

export function isCaught(step: Step): boolean {
  return !isOn(step, step.target) || step.news !== '';
}
