import type { Course } from '../kit/course.ts';
import { type Cell, cellIndex } from '../kit/grid.ts';
import { GridStyle, type Mark } from '../kit/grid-style.ts';
import type { Maze } from './rules.ts';
import type { Terms } from './settings.ts';

/** Draws mazes in a course's symbols. */
export class Picture {
  readonly style: GridStyle;
  private readonly terms: Terms;
  /** Only the player moves, and drawing is most of a move's time, so the latest maze's pictures are kept. */
  private latest: { maze: Maze; pictures: Map<number, string> } | undefined;

  constructor(course: Course, terms: Terms) {
    this.style = new GridStyle(course, terms.size, ['player', 'treasure', 'barrier']);
    this.terms = terms;
  }

  of(maze: Maze, player: Cell): string {
    const { size, symbols } = this.terms;
    if (this.latest?.maze !== maze) this.latest = { maze, pictures: new Map() };
    const index = cellIndex(size, player);
    const kept = this.latest.pictures.get(index);
    if (kept) return kept;
    const picture = this.style.draw([
      ...maze.barriers.map((cell): Mark => [cell, symbols.barrier]),
      [maze.treasure, symbols.treasure],
      [player, symbols.player],
    ]);
    this.latest.pictures.set(index, picture);
    return picture;
  }
}
