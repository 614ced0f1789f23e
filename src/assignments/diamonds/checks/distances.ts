import { distance } from '../../../games/diamonds/rules.ts';
import { type Cell, cellName, isSameCell } from '../../../games/kit/grid.ts';
import { ifKnown } from '../../../judging/rules/facts.ts';
import { directionOf } from '../../../judging/rules/grid/keys.ts';
import { cellsOf } from '../../../judging/rules/grid/routes.ts';
import { isOn, type Step } from '../../../judging/rules/grid/walker.ts';
import { countWhere, holdsAll, numbersIn, slotsIn } from '../../../judging/rules/reading.ts';
import {
  broken,
  held,
  type Moment,
  type Ruling,
  undecided,
} from '../../../judging/rules/ruling.ts';
import type { Harvest } from '../studies/errands.ts';
import { isOneStepApart } from '../studies/gauges.ts';
import type { DiamondsFacts } from '../studies/index.ts';
import type { Deal } from '../studies/survey.ts';

export function distances(facts: DiamondsFacts): Ruling {
  const onlyStep = ifKnown(() => facts.walker) ? undefined : firstStepWithDistances(facts);
  if (onlyStep) return held(onlyStep);
  const { dealing, usualDeals: usual, terms } = facts;
  const { deals, gauge } = dealing;
  // Without a gauge, the diamonds are known only if just as many cells bring news.
  const known = gauge ? usual : usual.filter(({ diamonds }) => diamonds.length === terms.diamonds);
  if (2 * known.length < deals.length && !gauge) return distancesFitNothing(deals, terms.diamonds);

  const played = ifKnown(() => facts.harvests) ?? [];
  const walks = [
    ...known.flatMap(({ steps, diamonds }) => steps.map((step) => ({ step, left: diamonds }))),
    ...played.flatMap(uncollectedAlong),
  ];
  for (const { step, left } of walks) {
    const missing = missingDistance(step, left);
    if (!missing) continue;
    const texts = [...new Set(walks.slice(0, 9).map((each) => each.step.text))];
    return texts.length > 4 && !/\d/.test(texts.join(''))
      ? undecided('the distances are not printed as numbers', step.moment)
      : broken(missing, step.moment);
  }

  const stale = known.flatMap(({ catches, diamonds }) =>
    catches.filter((step) => tellsOfTheGuardsCell(step, diamonds)),
  );
  if (stale[0]?.at && stale.length >= known.length / 2)
    return broken(
      `After the catch the hunter is on ${cellName(stale[0].at)}, but the distances are those from the guard's cell, ${cellName(stale[0].target)}.`,
      stale[0].moment,
    );
  return held(walks[0]?.step.moment);
}

/** Gives a sentence, if a step that shows the hunter lacks the distance to one of these diamonds. */
export function missingDistance(
  { text, target, grids, at }: Step,
  left: readonly Cell[],
): string | undefined {
  const [printed, due] = [numbersIn(text), left.map((cell) => distance(target, cell))];
  if (grids.length === 0 || !at || holdsAll(printed, due)) return undefined;
  const missing = left.findIndex((_cell, index) => !holdsAll(printed, due.slice(0, index + 1)));
  const isShared = printed.includes(due[missing] as number);
  return `From ${cellName(target)}, the diamond on ${cellName(left[missing] as Cell)} is ${due[missing]} away (rows plus columns)${isShared ? ' like another, but that is not printed for both' : ', but that is not printed'}.`;
}

function tellsOfTheGuardsCell({ text, drawn, at, target }: Step, left: readonly Cell[]): boolean {
  const dueFrom = (cell: Cell): number[] => left.map((diamond) => distance(cell, diamond));
  const areFrom = (cell: Cell): boolean => holdsAll(numbersIn(text), dueFrom(cell));
  return !!at && !!drawn && isSameCell(drawn, at) && !areFrom(at) && areFrom(target);
}

/** Of a program that takes no second step. */
function firstStepWithDistances({ steering, sight, terms }: DiamondsFacts): Moment | undefined {
  const step = steering.effects.find(directionOf);
  const [before, after] = [-2, -1].map((turn) =>
    slotsIn(sight.reader.read(step?.moment.play.turns.at(turn) ?? '').text),
  );
  const changing = [...(after ?? [])].filter(([slot, values]) =>
    isOneStepApart(before?.get(slot) ?? [], values),
  );
  return changing.flatMap(([, values]) => values).length >= terms.diamonds
    ? step?.moment
    : undefined;
}

/** Once the hunter is off the route, as in a game that began anew, the diamonds are no longer known. */
function uncollectedAlong({ steps, order }: Harvest): { step: Step; left: Cell[] }[] {
  const astray = steps.findIndex((step) => !isOn(step, step.target));
  let left = [...order];
  return steps.slice(0, astray < 0 ? undefined : astray).flatMap((step) => {
    left = left.filter((cell) => !isSameCell(cell, step.target));
    return left.length > 0 ? [{ step, left }] : [];
  });
}

/** Whatever else a program prints, each diamond's distance must be somewhere among its numbers. */
function distancesFitNothing(deals: readonly Deal[], count: number): Ruling {
  const walked = deals.filter(({ steps }) => steps.length >= 30);
  const fitting = ({ steps, isOpen }: Deal): number => {
    const fits = (cell: Cell): boolean =>
      steps.every(({ text, target }) => numbersIn(text).includes(distance(target, cell)));
    return countWhere(cellsOf({ rows: 30, columns: 30 }), (cell) => !isOpen(cell) && fits(cell));
  };
  const step = walked[0]?.steps[1] ?? deals[0]?.steps[1];
  if (step && deals.every(({ steps }) => new Set(steps.map(({ text }) => text)).size < 3))
    return broken('No distances are printed: the text is the same from step to step.', step.moment);
  if (!step || walked.length === 0 || walked.slice(0, 4).some((deal) => fitting(deal) >= count - 1))
    return undecided('the diamonds could not be told from the other cells');
  const texts = new Set(walked[0]?.steps.map(({ text }) => text));
  if (texts.size > 8 && numbersIn(step.text).length < count)
    return undecided('the distances are not printed as numbers');
  return broken(
    `The numbers printed on a walk over the field are not the distances (rows plus columns) to any ${count} cells.`,
    step.moment,
  );
}
