import { type Cell, cellIndex, DIRECTIONS, type GridSize, isInside, shifted } from './grid.ts';

export function reachableCells(size: GridSize, obstacles: readonly Cell[], start: Cell): Cell[] {
  const closed = new Set([start, ...obstacles].map((cell) => cellIndex(size, cell)));
  const reached = [start];
  for (const cell of reached) {
    for (const { offset } of DIRECTIONS) {
      const next = shifted(cell, offset);
      if (!isInside(size, next) || closed.has(cellIndex(size, next))) continue;
      closed.add(cellIndex(size, next));
      reached.push(next);
    }
  }
  return reached;
}
