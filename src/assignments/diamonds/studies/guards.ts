import { neighbours } from '../../../games/diamonds/rules.ts';
import { type Cell, type GridSize, isAmong } from '../../../games/kit/grid.ts';
import { type Test, tour } from '../../../judging/rules/grid/routes.ts';
import type { Step } from '../../../judging/rules/grid/walker.ts';
import type { DiamondsFacts } from './index.ts';
import { type Deal, unknownCells } from './survey.ts';

/** A deal whose guards and diamonds do not pair up, with the step that shows it. */
export interface Mismatch {
  readonly deal: Deal;
  /** A diamond without a guard. Otherwise the step meets a guard without a diamond. */
  readonly diamond?: Cell;
  readonly step: Step;
}

export async function findMismatch(facts: DiamondsFacts): Promise<Mismatch | undefined> {
  const { walker, terms } = facts;
  for (const deal of locatedIn(facts).sort((one, other) => one.seed - other.seed)) {
    const fault = guardFault(deal, terms.size);
    if (!fault) continue;
    if ('moment' in fault) return { deal, step: fault };
    const isBeside: Test = (cell) => deal.isOpen(cell) && isAmong(neighbours(fault), cell);
    const round = await walker.walk(deal, tour(walker.terrain, deal.start, isBeside, deal.isOpen));
    const step = round.at(-1) ?? (deal.steps[0] as Step);
    // The whole walk is the evidence.
    const moment = { ...step.moment, shortcut: undefined };
    return { deal, diamond: fault, step: { ...step, moment } };
  }
  return undefined;
}

/** Without distances, only a deal in which the diamonds were found will do. */
export function locatedIn({ usualDeals, dealing: { gauge }, terms }: DiamondsFacts): Deal[] {
  return usualDeals.filter(({ diamonds }) => gauge || diamonds.length >= terms.diamonds - 1);
}

/** A guard without a diamond, or a diamond without a guard. A cell that was not seen may hold one. */
export function guardFault(deal: Deal, size: GridSize): Step | Cell | undefined {
  const { diamonds, catches } = deal;
  const guardCells = catches.map(({ target }) => target);
  const unseen = unknownCells(deal, size);
  // Without distances, a diamond may lie on any cell that was not seen.
  const lone = unpaired(guardCells, deal.listed > 0 ? diamonds : [...diamonds, ...unseen]);
  const posts = [...guardCells, ...unseen].filter((cell) => !isAmong(diamonds, cell));
  return lone ? catches[guardCells.indexOf(lone)] : unpaired(diamonds, posts);
}

/** The first of `some` that cannot have a neighbour of its own among `others`. */
function unpaired(some: readonly Cell[], others: readonly Cell[]): Cell | undefined {
  const partners = new Map<Cell, Cell>();
  const pair = (cell: Cell, asked: Set<Cell>): boolean =>
    others.some((other) => {
      if (asked.has(other) || !isAmong(neighbours(cell), other)) return false;
      asked.add(other);
      const rival = partners.get(other);
      return (!rival || pair(rival, asked)) && partners.set(other, cell);
    });
  return some.find((cell) => !pair(cell, new Set()));
}
