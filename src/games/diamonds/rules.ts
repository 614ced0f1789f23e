import {
  type Cell,
  type Direction,
  type GridSize,
  isInside,
  isSameCell,
  shifted,
} from '../kit/grid.ts';

/** What a course sets. */
export interface Terms {
  readonly size: GridSize;
  readonly start: Cell;
  readonly diamonds: number;
  readonly lives: number;
}

export interface Diamond {
  readonly number: number;
  readonly cell: Cell;
  readonly guard: Cell;
}

export type Field = readonly Diamond[];

export interface Hunt {
  readonly terms: Terms;
  readonly field: Field;
  readonly uncollected: readonly Diamond[];
  readonly hunter: Cell;
  readonly lives: number;
}

export type Outcome =
  | { readonly kind: 'stepped' | 'blocked' | 'caught' | 'lost'; readonly hunt: Hunt }
  | { readonly kind: 'found' | 'won'; readonly hunt: Hunt; readonly diamond: Diamond };

export function startHunt(terms: Terms, field: Field): Hunt {
  return { terms, field, uncollected: field, hunter: terms.start, lives: terms.lives };
}

export function move(hunt: Hunt, direction: Direction): Outcome {
  const hunter = shifted(hunt.hunter, direction.offset);
  if (!isInside(hunt.terms.size, hunter)) return { kind: 'blocked', hunt };

  if (hunt.field.some(({ guard }) => isSameCell(guard, hunter))) {
    return hunt.lives === 0
      ? { kind: 'lost', hunt: { ...hunt, hunter } }
      : { kind: 'caught', hunt: { ...hunt, hunter: hunt.terms.start, lives: hunt.lives - 1 } };
  }

  const diamond = hunt.uncollected.find(({ cell }) => isSameCell(cell, hunter));
  if (!diamond) return { kind: 'stepped', hunt: { ...hunt, hunter } };

  const uncollected = hunt.uncollected.filter((other) => other !== diamond);
  const kind = uncollected.length === 0 ? 'won' : 'found';
  return { kind, diamond, hunt: { ...hunt, hunter, uncollected } };
}

export function distance(from: Cell, to: Cell): number {
  return Math.abs(from.row - to.row) + Math.abs(from.column - to.column);
}

/** The eight cells around one, in reading order. Some may be off the field. */
export function neighbours(cell: Cell): Cell[] {
  return [-1, 0, 1]
    .flatMap((row) => [-1, 0, 1].map((column) => shifted(cell, { row, column })))
    .filter((other) => !isSameCell(other, cell));
}
