import { type Cell, isAmong, isInside } from '../kit/grid.ts';
import type { Rand } from '../kit/random.ts';
import { canReach } from '../kit/route.ts';
import { type Diamond, type Field, neighbours, type Terms } from './rules.ts';

/** Deals a field that can be won. The order of the draws is part of the specification. */
export function deal(terms: Terms, rand: Rand): Field {
  for (;;) {
    const field = dealOnce(terms, rand);
    if (field) return field;
  }
}

/** Gives nothing if the deal must start over. */
export function dealOnce(terms: Terms, rand: Rand): Field | undefined {
  const field = postGuards(terms, hideDiamonds(terms, rand), rand);
  return field && canBeWon(terms, field) ? field : undefined;
}

function hideDiamonds({ size, start, diamonds }: Terms, rand: Rand): Cell[] {
  const cells: Cell[] = [];
  while (cells.length < diamonds) {
    const row = rand() % size.rows;
    const column = rand() % size.columns;
    if (!isAmong([start, ...cells], { row, column })) cells.push({ row, column });
  }
  return cells;
}

/** Gives nothing when a diamond has no free neighbour left for its guard. */
function postGuards({ size, start }: Terms, cells: readonly Cell[], rand: Rand): Field | undefined {
  const taken = [start, ...cells];
  const isFree = (cell: Cell): boolean => isInside(size, cell) && !isAmong(taken, cell);
  const field: Diamond[] = [];
  for (const cell of cells) {
    const around = neighbours(cell);
    if (!around.some(isFree)) return undefined;
    let guard: Cell | undefined;
    while (!guard || !isFree(guard)) guard = around[rand() % around.length];
    taken.push(guard);
    field.push({ number: field.length + 1, cell, guard });
  }
  return field;
}

function canBeWon({ size, start }: Terms, field: Field): boolean {
  return canReach(
    size,
    field.map(({ guard }) => guard),
    start,
    field.map(({ cell }) => cell),
  );
}
