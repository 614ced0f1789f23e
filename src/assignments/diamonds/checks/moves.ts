// How the hunter moves, and where he stops.
import {
  cellName,
  DIRECTIONS,
  type Direction,
  type GridSize,
  isAmong,
  isInside,
  isSameCell,
} from '../../../games/kit/grid.ts';
import { ifKnown } from '../../../judging/rules/facts.ts';
import { edgesRuling } from '../../../judging/rules/grid/edges.ts';
import { cellsWith } from '../../../judging/rules/grid/grid-reader.ts';
import { directionOf, type Effect } from '../../../judging/rules/grid/keys.ts';
import { otherLayoutIn } from '../../../judging/rules/grid/layout.ts';
import { EDGE_NAMES, isAtEdge } from '../../../judging/rules/grid/routes.ts';
import { resultOf, type Step } from '../../../judging/rules/grid/walker.ts';
import { entryName, lastTurnOf } from '../../../judging/rules/play.ts';
import { broken, held, type Ruling, undecided } from '../../../judging/rules/ruling.ts';
import type { DiamondsFacts } from '../studies/index.ts';
import type { Steering } from '../studies/steering.ts';
import type { Deal } from '../studies/survey.ts';

export function moves(facts: DiamondsFacts): Ruling {
  const { steering } = facts;
  const { keys, piece, reader } = steering.controls;
  if (keys.size < 4) return missingKey(steering, facts.walker.terrain.ways);
  const deals = ifKnown(() => facts.dealing.deals) ?? [];
  const copied = deals[0]?.steps.find(({ grids, from }) =>
    isAmong(cellsWith(piece, grids.at(-1)), from),
  );
  if (copied)
    return broken(
      `The hunter is still drawn on ${cellName(copied.from)} after he has left it: clear that cell.`,
      copied.moment,
    );
  const stray = steadyStrays(deals).find((step) => !isAtLastCell(step, reader.layout));
  if (!stray) return held(deals[0]?.steps[3]?.moment);
  return broken(
    `A step ${stray.direction?.name} from ${cellName(stray.from)} should lead to ${cellName(stray.target)}, but ${resultOf(stray)}.`,
    stray.moment,
  );
}

function missingKey({ effects, controls }: Steering, ways: readonly Direction[]): Ruling {
  const odd = effects.find(
    ({ key }) => !effects.some((other) => other.key === key && directionOf(other)),
  );
  if (odd) {
    const { key, from, moment } = odd;
    if (otherLayoutIn(lastTurnOf(moment.play), controls.reader))
      return undecided(`no grid could be read after the key ${entryName(key)}`, moment);
    return broken(
      `The key ${entryName(key)} should move the hunter one cell from ${cellName(from)}, but ${resultOf(odd)}.`,
      moment,
    );
  }
  const missing = DIRECTIONS.find((way) => !ways.includes(way));
  const twin =
    effects.find((each) => directionOf(each) && ![...controls.keys.values()].includes(each.key)) ??
    (effects[0] as Effect);
  return broken(
    `The key ${entryName(twin.key)} moves the hunter ${directionOf(twin)?.name}, as another does, and none moves him ${missing?.name}.`,
    twin.moment,
  );
}

/** Those that go wrong on the same cell in several deals, and so have nothing to do with a guard. */
export function steadyStrays(deals: readonly Deal[]): Step[] {
  const strays = deals.slice(0, 8).flatMap((deal) => deal.strays);
  return strays.filter(
    (one) => strays.filter((other) => isSameCell(one.target, other.target)).length >= 4,
  );
}

const isAtLastCell = ({ target, direction }: Step, size: GridSize): boolean =>
  isAtEdge(size, target, direction as Direction);

export function edges({ walker, dealing, edgePushes, terms }: DiamondsFacts): Ruling {
  const inside = steadyStrays(dealing.deals).filter(({ target }) => isInside(terms.size, target));
  const short = inside.find((step) => isAtLastCell(step, walker.terrain));
  if (!short) return edgesRuling(edgePushes, 'the hunter', terms.size);
  const edge = EDGE_NAMES[(short.direction as Direction).name];
  return broken(
    `${cellName(short.target)} is on the field, but on a step there ${resultOf(short)}: check the ${edge} edge.`,
    short.moment,
  );
}
