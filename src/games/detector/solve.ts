import Big from 'big.js';
import type { Move, Solution } from '../game.ts';
import { aimToCover, aimToCut, axisOf } from './aim.ts';
import { MAX_NUMBER_LENGTH, spelling } from './decimal.ts';
import type { State } from './dialogue.ts';
import type { Point } from './geometry.ts';
import { type Chase, shoot } from './rules.ts';

/** After one cut the region is too short to be near both edges of the board, so the next succeeds. */
const MOST_CUTS = 2;

export function solve({ chase, x }: State): Solution {
  const plans = (x ? plansFromX(chase, x) : [plan(chase, MOST_CUTS)])
    .filter((centres) => centres !== undefined)
    .sort((one, other) => one.length - other.length);

  const best = plans.find((centres) => wins(chase, centres));
  if (best) {
    return { kind: 'win', moves: best.map((centre, index) => asMove(centre, index === 0 && !!x)) };
  }
  const reason =
    plans.length > 0
      ? 'too few attempts remain to cut the region down to the size of the detector'
      : `the region is too small to aim at with numbers of ${MAX_NUMBER_LENGTH} characters`;
  return { kind: 'no-win', reason };
}

/** Cuts until the detector covers the region, whatever the attempts. */
function plan(chase: Chase, cutsLeft: number): Point[] | undefined {
  const cover = aimed(chase, aimToCover);
  if (cover) return [cover];
  const cut = cutsLeft > 0 ? aimed(chase, aimToCut) : undefined;
  return cut && planAfter(chase, cut, cutsLeft - 1);
}

function planAfter(before: Chase, centre: Point, cutsLeft: number): Point[] | undefined {
  const { kind, chase } = shoot(before, centre);
  if (kind === 'full-hit') return [centre];
  const rest = plan(chase, cutsLeft);
  return rest && [centre, ...rest];
}

/** With x already typed, the best y may be 0: the move is then invalid, and costs no attempt. */
function plansFromX(chase: Chase, x: Big): (Point[] | undefined)[] {
  const axis = axisOf(chase, 'y');
  return [aimToCover(axis), new Big(0), aimToCut(axis)].map(
    (y) => y && planAfter(chase, { x, y }, MOST_CUTS),
  );
}

function aimed(chase: Chase, aim: typeof aimToCut): Point | undefined {
  const x = aim(axisOf(chase, 'x'));
  const y = aim(axisOf(chase, 'y'));
  return x && y && { x, y };
}

function wins(start: Chase, centres: readonly Point[]): boolean {
  const beforeLast = centres
    .slice(0, -1)
    .reduce((chase, centre) => shoot(chase, centre).chase, start);
  return beforeLast.attempts > 0;
}

function asMove(centre: Point, hasX: boolean): Move {
  const [x = '', y = ''] = [centre.x, centre.y].map(spelling);
  return hasX
    ? { entries: [y], advice: `enter y = ${y}` }
    : { entries: [x, y], advice: `enter x = ${x}, then y = ${y}` };
}
