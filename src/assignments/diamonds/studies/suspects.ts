import { distance } from '../../../games/diamonds/rules.ts';
import type { Cell, GridSize } from '../../../games/kit/grid.ts';
import { holdsAll, range } from '../../../judging/rules/reading.ts';

const MOST_COMBINED = 16;

/** The cells, on the field or just off it, that fit every reading of the distances so far. */
export class Suspects {
  cells: Cell[];
  private readonly count: number;
  private readonly readings: [Cell, readonly number[]][] = [];

  constructor({ rows, columns }: GridSize, count: number) {
    this.cells = range(rows + 2, -1).flatMap((row) =>
      range(columns + 2, -1).map((column) => ({ row, column })),
    );
    this.count = count;
  }

  /** How many distances are printed. */
  get listed(): number {
    return this.readings[0]?.[1].length ?? 0;
  }

  note(at: Cell, values: readonly number[]): void {
    if (values.length === 0) return;
    this.readings.push([at, values]);
    this.cells = this.cells.filter((cell) => values.includes(distance(at, cell)));
  }

  /** A cell may fit each reading by itself, as one diamond here and another there, yet in no whole deal. */
  narrow(): void {
    const size = Math.min(this.listed, this.count);
    if (this.cells.length > Math.max(MOST_COMBINED, size + 4) || this.cells.length <= 1) return;
    if (this.cells.length === size && this.fit(this.cells)) return;
    const possible = new Set<Cell>();
    const extend = (chosen: readonly Cell[], from: number): void => {
      if (chosen.length === size) for (const cell of chosen) possible.add(cell);
      for (let index = from; index < this.cells.length && chosen.length < size; index++) {
        const more = [...chosen, this.cells[index] as Cell];
        if (possible.size < this.cells.length && this.fit(more)) extend(more, index);
      }
    };
    extend([], 0);
    if (possible.size > 0) this.cells = this.cells.filter((cell) => possible.has(cell));
  }

  explainAll(): boolean {
    const isFrom = (at: Cell) => (value: number) =>
      this.cells.some((cell) => distance(at, cell) === value);
    return (
      this.listed > 0 &&
      this.fit(this.cells) &&
      this.readings.every(([at, values]) => values.every(isFrom(at)))
    );
  }

  private fit(cells: readonly Cell[]): boolean {
    const dueAt = (at: Cell): number[] => cells.map((cell) => distance(at, cell));
    return this.readings.every(([at, values]) => holdsAll(values, dueAt(at)));
  }
}
