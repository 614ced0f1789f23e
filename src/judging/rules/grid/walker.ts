import {
  type Cell,
  cellName,
  type Direction,
  isAmong,
  isInside,
  isSameCell,
  shifted,
} from '../../../games/kit/grid.ts';
import { describeEnd, type Play } from '../play.ts';
import type { Player } from '../player.ts';
import { countWhere, wordsIn } from '../reading.ts';
import type { Moment } from '../ruling.ts';
import { cellsWith, type Grid, type GridReader, type Page } from './grid-reader.ts';
import { isAtEdge, type Terrain, type Test, wayTo } from './routes.ts';

/** How to see one program's piece. */
export interface View {
  readonly reader: GridReader;
  readonly piece: string;
  /** What follows each key, for a program that answers a key only after the next. */
  readonly padding: readonly string[];
}

/** How to steer it. */
export interface Controls extends View {
  /** Only those that work. */
  readonly keys: ReadonlyMap<Direction, string>;
  /** Answers to "go on?". They would also answer "play again?", so only a game's first event gets them. */
  readonly consents: readonly (readonly string[])[];
  /** The words of a turn in which nothing happens. */
  readonly usualWords: ReadonlySet<string>;
}

/** A game that is ready for its first move. */
export interface Outset {
  readonly seed: number;
  readonly opening: readonly string[];
  readonly start: Cell;
}

export interface Step extends Page {
  readonly from: Cell;
  /** Nothing for a key that is no move. */
  readonly direction: Direction | undefined;
  readonly target: Cell;
  /** Where the piece is afterwards, unless the game has ended or the piece is gone. */
  readonly at: Cell | undefined;
  /** Where the last grid shows it, which may be another cell. */
  readonly drawn: Cell | undefined;
  /** The unusual words of this turn. */
  readonly news: string;
  /** `asks` is a wait for something that is no move, such as "play again?". */
  readonly end: Exclude<Play['end'], 'waiting'> | 'asks' | undefined;
  readonly moment: Moment;
}

export type Outcome = Pick<Step, 'from' | 'at' | 'end' | 'moment'>;

/** What a program does after one kind of turn. */
interface Habit {
  /** What it must be given before it takes moves again. */
  readonly pause: readonly string[];
  readonly place: 'target' | 'from' | Cell;
}

const PAUSES = [[], [''], ['x'], ['', '']];

/** Walks a piece about, gets past pauses, and says where it really is after each step. */
export class Walker {
  readonly player: Player;
  readonly controls: Controls;
  readonly terrain: Terrain;

  constructor(player: Player, controls: Controls) {
    this.player = player;
    this.controls = controls;
    const { rows, columns } = controls.reader.layout;
    this.terrain = { rows, columns, ways: [...controls.keys.keys()] };
  }

  /** The steps that lead from a cell onto an open one, the `first` first. */
  waysFrom(cell: Cell, isOpen: Test, first?: Direction): Direction[] {
    const ways = this.terrain.ways.toSorted((one, other) => +(other === first) - +(one === first));
    return ways.filter(
      (way) => !isAtEdge(this.terrain, cell, way) && isOpen(shifted(cell, way.offset)),
    );
  }

  entriesFor(moves: readonly (Direction | string)[]): string[] {
    const { keys, padding } = this.controls;
    return moves.flatMap((move) => [
      typeof move === 'string' ? move : (keys.get(move) ?? ''),
      ...padding,
    ]);
  }

  async walk(outset: Outset, moves: readonly (Direction | string)[]): Promise<Step[]> {
    const steps: Step[] = [];
    for await (const step of this.steps(outset, moves)) steps.push(step);
    return steps;
  }

  /** Ends with the first step after which the piece is nowhere. */
  async *steps(outset: Outset, moves: readonly (Direction | string)[]): AsyncGenerator<Step> {
    const { padding, reader, consents } = this.controls;
    const entries = [...outset.opening, ...this.entriesFor(moves)];
    let play = await this.player.play(entries, outset.seed);
    let [from, taken, isFirstEvent] = [outset.start, outset.opening.length, true];
    let before = reader.read(play.turns[taken] ?? '').grids.at(-1);

    // The cells that were passed while nothing happened, each with its step's number.
    const passed = new Map([[cellName(from), 0]]);
    let isQuiet = true;

    for (const [count, move] of moves.entries()) {
      const direction = typeof move === 'string' ? undefined : move;
      const target = direction ? shifted(from, direction.offset) : from;
      taken += 1 + padding.length;
      const first = taken;
      const pageOf = (): Page => reader.read(play.turns.slice(first, taken + 1).join('\n'));
      const endOf = (): Step['end'] =>
        play.end !== 'waiting' && play.turns.length <= taken + 1 ? play.end : undefined;

      let page = pageOf();
      const news = this.newsIn(page);
      const isOrdinary = news === '' && page.grids.length > 0;
      const pieceIn = ({ grids }: Page): Cell | undefined =>
        pieceOn(grids.at(-1), this.controls, [target, from], before);
      const isDrawnOnTarget = isSameCell(pieceIn(page) ?? from, target);
      const topic = `after ${[page.grids.length > 0, direction && isInside(reader.layout, target), news && isDrawnOnTarget, news]}`;
      const pauses = isFirstEvent && !isOrdinary ? [...PAUSES, ...consents] : PAUSES;
      const spot = { from, target, before: page.grids.at(-1) };
      const learn = (): Promise<Habit | undefined> =>
        this.habitAfter(entries.slice(0, taken), outset, spot, pauses);
      const habit = endOf() ? undefined : await this.player.recall(topic, learn);
      if (habit && habit.pause.length > 0) {
        entries.splice(taken, 0, ...habit.pause);
        taken += habit.pause.length;
        play = await this.player.play([...entries], outset.seed);
        page = pageOf();
      }

      const end = endOf() ?? (habit || isOrdinary ? undefined : 'asks');
      const shown = pieceIn(page);
      // A grid may be drawn before a catch is noticed, or show a return that never happened.
      const isMisleading =
        shown &&
        (isSameCell(shown, target) || (habit?.place === 'target' && !isSameCell(shown, from)));
      const trustsGrid = page.grids.length > 0 && (isOrdinary || !isMisleading);
      const learnt =
        habit?.place === 'target' ? target : habit?.place === 'from' ? from : habit?.place;
      const at = end ? undefined : trustsGrid ? shown : learnt;
      const last = entries.slice(first - 1 - padding.length, taken);
      const shortcut = (): string[] | undefined => {
        const isPassed: Test = (cell) => (passed.get(cellName(cell)) ?? Infinity) <= count;
        const route = wayTo(this.terrain, outset.start, spot.from, isPassed);
        return route && [...outset.opening, ...this.entriesFor(route), ...last];
      };
      const moment = { play, turn: taken, shortcut: isQuiet ? shortcut : undefined };
      const told = habit?.pause.length ? this.newsIn(page) : news;
      yield { ...page, from, direction, target, at, drawn: shown, news: told, end, moment };
      if (!at) return;
      isQuiet &&= isOrdinary && !habit?.pause.length && isSameCell(at, target);
      if (isQuiet && !passed.has(cellName(at))) passed.set(cellName(at), count + 1);
      [from, before] = [at, page.grids.at(-1) ?? before];
      isFirstEvent &&= isOrdinary;
    }
  }

  private newsIn({ text }: Page): string {
    const unusual = wordsIn(text).filter((word) => !this.controls.usualWords.has(word));
    return [...new Set(unusual)].join(' ');
  }

  /** Tries each key next. While they all do the same, the program is not taking moves. */
  private async habitAfter(
    entries: readonly string[],
    { seed, start }: Outset,
    { from, target, before }: { from: Cell; target: Cell; before: Grid | undefined },
    pauses: readonly (readonly string[])[],
  ): Promise<Habit | undefined> {
    const { keys, padding, reader } = this.controls;
    for (const pause of pauses) {
      const tries = await this.player.each([...keys], async ([direction, key]) => {
        const play = await this.player.play([...entries, ...pause, key, ...padding], seed);
        const output = play.turns.slice(entries.length + pause.length + 1).join('\n');
        const grid = play.end === 'waiting' ? reader.read(output).grids.at(-1) : undefined;
        const at = pieceOn(grid, this.controls, [shifted(target, direction.offset)], before);
        return { direction, output, at };
      });
      const places = new Set(tries.flatMap(({ at }) => (at ? cellName(at) : [])));
      if (places.size < 2 && new Set(tries.map(({ output }) => output)).size < 3) continue;

      const support = (base: Cell): number => countWhere(implied, (cell) => isSameCell(cell, base));
      const implied = tries.flatMap(({ at, direction: { offset } }) =>
        at ? { row: at.row - offset.row, column: at.column - offset.column } : [],
      );
      const likely = [target, start, from].filter(
        (base) => support(base) > 0 && isInside(reader.layout, base),
      );
      const [base] = [...likely, ...implied.filter((base) => support(base) > 1)].sort(
        (one, other) => support(other) - support(one),
      );
      // A return to the start from the start must not be taken for a refusal.
      const place = base === target ? 'target' : base === from && from !== start ? 'from' : base;
      if (place) return { pause, place };
    }
    return undefined;
  }
}

/**
 * A piece may change its symbol, to face its way or to show a find. Where it leaves copies behind, it is
 * the one that was not there `before`, or else on a `likely` cell.
 */
export function pieceOn(
  grid: Grid | undefined,
  { piece }: Pick<View, 'piece'>,
  likely: readonly Cell[],
  before?: Grid,
): Cell | undefined {
  const cells = cellsWith(piece, grid);
  const fresh =
    before && cells.length > 1
      ? cells.filter((cell) => !isAmong(cellsWith(piece, before), cell))
      : [];
  const among = fresh.length > 0 ? fresh : cells;
  const found =
    likely.find((cell) => isAmong(among, cell)) ??
    among.at(-1) ??
    (grid?.length === 1 ? grid[0] : undefined);
  return found && { row: found.row, column: found.column };
}

export function isOn(step: Step, cell: Cell): boolean {
  return step.at !== undefined && isSameCell(step.at, cell);
}

/** What became of the piece, for a sentence that begins with what should have. */
export function resultOf({ at, end, from }: Outcome): string {
  if (end === 'asks') return 'no further move is taken';
  if (end) return `the program ${describeEnd(end)}`;
  if (!at) return 'he is not shown';
  return isSameCell(at, from) ? 'he stays where he is' : `he is on ${cellName(at)}`;
}
