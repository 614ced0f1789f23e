import { type Cell, isAmong, isInside } from '../grid.ts';
import type { Rand } from '../random.ts';
import { canReach } from '../route.ts';
import { DIAMOND_COUNT, type Diamond, FIELD_SIZE, type Field, neighbours, START } from './rules.ts';

/** Deals a field that can be won. The order of the draws is part of the specification. */
export function deal(rand: Rand): Field {
  for (;;) {
    const field = postGuards(hideDiamonds(rand), rand);
    if (field && canBeWon(field)) return field;
  }
}

function hideDiamonds(rand: Rand): Cell[] {
  const cells: Cell[] = [];
  while (cells.length < DIAMOND_COUNT) {
    const row = rand() % FIELD_SIZE.rows;
    const column = rand() % FIELD_SIZE.columns;
    if (!isAmong([START, ...cells], { row, column })) cells.push({ row, column });
  }
  return cells;
}

/** Gives nothing when a diamond has no free neighbour left for its guard. */
function postGuards(cells: readonly Cell[], rand: Rand): Field | undefined {
  const taken = [START, ...cells];
  const isFree = (cell: Cell): boolean => isInside(FIELD_SIZE, cell) && !isAmong(taken, cell);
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

function canBeWon(field: Field): boolean {
  const guards = field.map(({ guard }) => guard);
  return canReach(
    FIELD_SIZE,
    guards,
    START,
    field.map(({ cell }) => cell),
  );
}
