import { asLines } from '../../common/text.ts';
import type { Reply, Scan } from '../game.ts';
import {
  type Cell,
  cellIndex,
  directionOfKey,
  emptyGrid,
  isInside,
  marked,
  markedAll,
} from '../grid.ts';
import { messages } from './messages.ts';
import { buildMaze, canBeWon, EXITS, MAZE_SIZE, type Maze, move } from './rules.ts';

export type State =
  | { readonly awaits: 'row' }
  | { readonly awaits: 'column'; readonly row: number }
  | { readonly awaits: 'exit'; readonly treasure: Cell }
  | Walk;

interface Walk {
  readonly awaits: 'key';
  readonly maze: Maze;
  readonly promptAt: (player: Cell) => string;
  readonly player: Cell;
}

export function open(): Reply<State> {
  return askTreasure('');
}

/** The set-up is read a word at a time, since keys may follow its last word on the same line. */
export function scan(state: State, line: string): Scan {
  if (state.awaits === 'key') return { entries: keysOf(line), rest: '' };
  const word = /[^\s,;]+/.exec(line);
  if (!word) return { entries: [], rest: '' };
  return { entries: [word[0]], rest: line.slice(word.index + word[0].length) };
}

function keysOf(line: string): string[] {
  // The usual line is one move, and needs no search.
  return directionOfKey(line) ? [line] : (line.match(/\S/gu) ?? []);
}

export function answer(state: State, entry: string): Reply<State> {
  if (state.awaits === 'key') return answerKey(state, entry);
  if (/^[+-]?\d+$/.test(entry)) return answerNumber(state, Number(entry));
  // NaN is in no range, so a word gets the same complaint as a number out of range.
  return { ...answerNumber(state, Number.NaN), unreadable: 'is not a whole number' };
}

function answerNumber(state: Exclude<State, Walk>, number: number): Reply<State> {
  switch (state.awaits) {
    case 'row':
      return { state: { awaits: 'column', row: number }, news: '', prompt: '' };
    case 'column': {
      const treasure = { row: state.row, column: number };
      return isInside(MAZE_SIZE, treasure)
        ? askExit(treasure, '')
        : askTreasure(asLines(messages.badTreasure));
    }
    case 'exit':
      return answerExit(state.treasure, number);
  }
}

function answerExit(treasure: Cell, number: number): Reply<State> {
  const exit = EXITS[number];
  if (!exit) return askExit(treasure, asLines(messages.badExit));
  const maze = buildMaze(treasure, exit);
  if (!canBeWon(maze)) return askExit(treasure, asLines(messages.noPath));

  const state: Walk = { awaits: 'key', maze, promptAt: promptsOf(maze), player: maze.start };
  return { state, news: '', prompt: state.promptAt(maze.start) };
}

function answerKey(before: Walk, key: string): Reply<State> {
  const { awaits, maze, promptAt } = before;
  const direction = directionOfKey(key);
  if (!direction) {
    const unreadable = 'is not a move: use w, a, s or d, in lower case';
    return { state: before, news: '', prompt: promptAt(before.player), unreadable };
  }

  const { kind, player } = move(maze, before.player, direction);
  // Spelled out, because spreading the old state would be the slowest part of a move.
  const state = { awaits, maze, promptAt, player };
  if (kind === 'won') {
    return { state, news: asLines(messages.won), prompt: '', move: direction.name, ending: 'won' };
  }
  const news = kind === 'blocked' ? asLines(messages.blocked(direction.name)) : '';
  return { state, news, prompt: promptAt(player), move: direction.name };
}

function askTreasure(news: string): Reply<State> {
  return { state: { awaits: 'row' }, news, prompt: asLines(messages.askTreasure) };
}

function askExit(treasure: Cell, news: string): Reply<State> {
  return { state: { awaits: 'exit', treasure }, news, prompt: asLines(messages.askExit) };
}

/** Only the player's cell changes from turn to turn, so each cell's prompt is made once. */
function promptsOf(maze: Maze): Walk['promptAt'] {
  const prompts = new Array<string | undefined>(MAZE_SIZE.rows * MAZE_SIZE.columns);
  const scenery = drawScenery(maze);
  return (player) => {
    const index = cellIndex(MAZE_SIZE, player);
    // `join` makes one flat string, which is quicker to copy than the pieces that `+` keeps.
    prompts[index] ??= [withPlayer(scenery, player), asLines(messages.prompt)].join('');
    return prompts[index];
  };
}

export function drawScenery({ barriers, treasure }: Maze): string {
  const walls = markedAll(emptyGrid(MAZE_SIZE), MAZE_SIZE, barriers, 'B');
  return marked(walls, MAZE_SIZE, treasure, 'T');
}

export function withPlayer(scenery: string, player: Cell): string {
  return marked(scenery, MAZE_SIZE, player, 'P');
}
