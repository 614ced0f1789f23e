import { neighbours } from '../../../games/diamonds/rules.ts';
import { type Cell, DOWN, isAmong, isInside, LEFT, RIGHT, UP } from '../../../games/kit/grid.ts';
import { endOf } from '../../../judging/rules/grid/routes.ts';
import { isOn } from '../../../judging/rules/grid/walker.ts';
import { isMishap } from '../../../judging/rules/play.ts';
import { isOneStepApart } from './gauges.ts';
import type { Sight } from './sight.ts';
import type { Surveyor } from './survey.ts';
import { Suspects } from './suspects.ts';

const RINGS = [
  [UP, RIGHT, DOWN, DOWN, LEFT, LEFT, UP, UP],
  [DOWN, LEFT, UP, UP, RIGHT, RIGHT, DOWN, DOWN],
  [LEFT, DOWN, RIGHT, RIGHT, UP, UP, LEFT, LEFT],
];

/** A run or two round the start, for a fault too rare to show in the deals that are mapped whole. */
export async function looksOdd(surveyor: Surveyor, sight: Sight, seed: number): Promise<boolean> {
  const [{ walker, terms, gauge }, { opening, start }] = [surveyor, sight];
  const { reader } = walker.controls;
  const suspects = new Suspects(terms.size, terms.diamonds);
  const guards: Cell[] = [];
  for (const ring of RINGS) {
    const off = ring.findIndex(
      (_way, at) => !isInside(reader.layout, endOf(start, ring.slice(0, at + 1))),
    );
    const onField = off < 0 ? ring : ring.slice(0, off);
    let before: number[] = [];
    for await (const step of walker.steps({ seed, opening, start }, onField)) {
      if (isMishap(step.end)) return true;
      if (before.length === 0) {
        before = gauge?.(reader.read(step.moment.play.turns[opening.length] ?? '').text) ?? [];
        suspects.note(start, before);
      }
      if (suspects.listed > 0 && suspects.listed < terms.diamonds) return true;
      const values = gauge?.(step.text) ?? [];
      if (!isOn(step, step.target)) guards.push(step.target);
      if (!isOn(step, step.target) || values.includes(0) || !isOneStepApart(before, values)) break;
      suspects.note(step.target, values);
      before = values;
    }
    const isLone = (guard: Cell): boolean =>
      !neighbours(guard).some((cell) => isAmong(suspects.cells, cell));
    if (guards.length === 0 || guards.some(isLone)) return guards.length > 0;
  }
  return false;
}
