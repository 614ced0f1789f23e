import { CannotTell } from '../../judging/rules/facts.ts';
import { isMishap, isWaiting, type Play } from '../../judging/rules/play.ts';
import type { Player } from '../../judging/rules/player.ts';
import { numbersIn, range, shapeOf } from '../../judging/rules/reading.ts';
import type { Moment } from '../../judging/rules/ruling.ts';
import { type Point, spelled, zoneFrom } from './geometry.ts';
import { phraseOf } from './hints.ts';

/** What a program answers to one move. */
export interface Reply {
  readonly point: Point;
  readonly text: string;
  /** Replies of one kind mostly have one phrase. */
  readonly phrase: string;
  /** Of all that the move printed, its second prompt included. */
  readonly numbers: readonly number[];
  /** Whether no further move of this game is taken. */
  readonly isOver: boolean;
  readonly mishap: Play['end'] | undefined;
  readonly moment: Moment;
}

/** How one program takes its moves. */
export interface Dialect {
  /** The play that gets as far as the first move. */
  readonly opening: Play;
  readonly form: (x: string, y: string) => string[];
  /** A move that is likely to be valid. */
  readonly inside: Point;
  /** The last lines with which it asks for a move, and for that move's y. */
  readonly movePrompts: readonly string[];
  readonly yPrompts: readonly string[];
  /** Its words, if it refuses a bad x without waiting for the y. */
  readonly xRefusal?: string;
  /** Whether all its replies have the same words. */
  readonly isInSigns?: boolean;
  /** The lines that only a new game prints. */
  readonly banner: readonly string[];
}

/** Beyond any board. */
export const FAR = 30_000;
export const EVERYWHERE = zoneFrom([-FAR, -FAR], [FAR, FAR]);
const LONGEST_PAUSE = 2;

/** Makes moves in one program's own way. */
export class Talk {
  readonly player: Player;
  readonly dialect: Dialect;
  /** The phrase with which it asks for a move. */
  readonly prompt: string;
  private readonly firstReplies = new Map<string, Promise<Reply[]>>();

  constructor(player: Player, dialect: Dialect) {
    this.player = player;
    this.dialect = dialect;
    this.prompt = phraseOf(dialect.movePrompts.join(' '));
  }

  /** The replies up to the one that ends the game. */
  async play(points: readonly Point[]): Promise<Reply[]> {
    // Whether one more move is taken shows whether the game is over.
    const { moves: taken, play } = await this.exchange([...points, this.dialect.inside]);
    const replies: Reply[] = [];
    let turn = this.dialect.opening.entries.length;
    const shown: number[] = [];
    for (const [index, point] of points.entries()) {
      const [turns = [], next = []] = [taken[index], taken[index + 1]];
      const isXRefused = shapeOf(turns[0] ?? '') === this.dialect.xRefusal;
      const own = isXRefused ? turns.slice(0, 1) : turns;
      const text = this.replyIn(own);
      const mishap = next.length === 0 && isMishap(play.end) ? play.end : undefined;
      const isOver = next.length === 0 || (!isXRefused && !this.goesOn(text, next));
      const numbers = mishap ? [] : signedNumbersIn(own.join('\n'));
      // Of a move that is made again and again, only the first and the last time are shown.
      const latest = range(own.length, turn + 1);
      const moment = { play, turn: turn + own.length, shown: [...shown, ...latest] };
      if (`${point}` !== `${points[index - 1]}`) shown.push(...latest);
      const phrase = mishap ? `(${mishap})` : (this.dialect.isInSigns ? shapeOf : phraseOf)(text);
      replies.push({ point, text, phrase, numbers, isOver, mishap, moment });
      turn += turns.length;
      if (isOver) break;
    }
    return replies;
  }

  /** The reply to the last move, or nothing if the game ends before it. */
  async last(points: readonly Point[]): Promise<Reply | undefined> {
    return points.length === 1
      ? this.first(points[0] as Point)
      : (await this.play(points))[points.length - 1];
  }

  async first(point: Point): Promise<Reply> {
    const replies = this.firstReplies.get(`${point}`) ?? this.play([point]);
    this.firstReplies.set(`${point}`, replies);
    return (await replies)[0] as Reply;
  }

  firsts(points: readonly Point[]): Promise<Reply[]> {
    return this.player.each(points, (point) => this.first(point));
  }

  /** The turns of each move, as far as it was taken. */
  async exchange(points: readonly Point[]): Promise<{ moves: string[][]; play: Play }> {
    const { opening, form, xRefusal } = this.dialect;
    const typed = points.map(([x, y]) =>
      xRefusal !== undefined && Math.abs(x) === FAR ? [spelled(x)] : form(spelled(x), spelled(y)),
    );
    const play = await this.player.play([...opening.entries, ...typed.flat()], opening.seed);
    const turns = play.turns.slice(opening.turns.length);
    return { moves: typed.map(({ length }) => turns.splice(0, length)), play };
  }

  /** Leaves out the prompt for y, unless more than that came after the x. */
  private replyIn(turns: readonly string[]): string {
    const isPrompted = turns.length > 1 && this.asksForY(turns[0] ?? '');
    return turns.slice(isPrompted ? 1 : 0).join('');
  }

  private goesOn(text: string, next: readonly string[]): boolean {
    const { movePrompts, yPrompts, banner, xRefusal } = this.dialect;
    if (banner.length > 0 && banner.every((line) => text.includes(line))) return false;
    if (movePrompts.some((prompt) => lastLineOf(text).endsWith(prompt))) return true;
    if (shapeOf(next[0] ?? '') === xRefusal) return true;
    // "Play again?" and a last pause take numbers too, but do not answer as to a move.
    const isAnswered = next.join('').trim() !== '';
    if (yPrompts.length === 0) return movePrompts.length === 0 && isAnswered;
    return isAnswered && next.length > 1 && this.asksForY(next[0] ?? '');
  }

  private asksForY(text: string): boolean {
    return this.dialect.yPrompts.includes(shapeOf(text));
  }
}

/** A program that reads on, for longer than a last pause would, has not been shown to end its game. */
export function refuseFalseEnd({ isOver, moment }: Reply): void {
  const { play, turn } = moment;
  if (isOver && (isWaiting(play) || play.turns.length - 1 > turn + LONGEST_PAUSE))
    throw new CannotTell('after a move it waits for something that the judge cannot give', moment);
}

export const endedEarly = (): Error =>
  new CannotTell('a game ends before a move that the same game took before');

export function lastLineOf(text: string): string {
  return shapeOf(text.trimEnd().split('\n').at(-1) ?? '');
}

export function bannerIn(opening: string, replies: readonly string[]): string[] {
  const lines = opening.split('\n').flatMap((line) => (/\d/.test(line) ? line.trim() : []));
  const isRepeated = replies.some((reply) => lines.every((line) => reply.includes(line)));
  return numbersIn(lines.join(' ')).length >= 4 && !isRepeated ? lines : [];
}

function signedNumbersIn(text: string): number[] {
  return (text.match(/((?<![\w-])-)?\d+(\.\d+)?/g) ?? []).map(Number);
}
