import { CannotTell, type Moment } from '../finding.ts';
import { isMishap, type Play, type Player } from '../player.ts';
import { numbersIn, OPENINGS, range, shapeOf, wordsIn } from '../reading.ts';

export type Point = readonly [x: number, y: number];

/** What a program answers to one move. */
export interface Reply {
  readonly point: Point;
  readonly text: string;
  readonly shape: string;
  /** Whether no further move of this game is taken. */
  readonly isOver: boolean;
  readonly mishap: Play['end'] | undefined;
  readonly moment: Moment;
}

type Form = (x: string, y: string) => string[];

const FORMS: readonly Form[] = [
  (x, y) => [x, y],
  // The empty line gets past a pause.
  (x, y) => [x, y, ''],
  (x, y) => [`${x} ${y}`],
  (x, y) => [`${x},${y}`],
];
export const FAR = 30_000;
export const MOST_ATTEMPTS = 150;

/** Makes moves in one program's own way. */
export class Talk {
  readonly player: Player;
  readonly opening: Play;
  /** A move that is likely to be valid. */
  readonly inside: Point;
  private readonly form: Form;
  /** How it asks for y, or for a move that is one line. Anything else is no longer this game. */
  private readonly prompts = new Set<string>();
  /** Some programs refuse a bad x at once, and some a bad y, and then ask only for that again. */
  private refusal: string | undefined;
  private readonly played = new Map<string, Promise<Reply[]>>();
  /** How it asks for each move, if it does. */
  private movePrompt: string | undefined;
  private promptLines = 1;
  private showsRestart = false;

  constructor(player: Player, opening: Play, form: Form, inside: Point) {
    this.player = player;
    this.opening = opening;
    this.form = form;
    this.inside = inside;
  }

  get introduction(): string {
    return this.opening.turns.join('\n');
  }

  get asksAgainAtOnce(): boolean {
    return this.refusal !== undefined;
  }

  /** The replies up to the one that ends the game. */
  play(points: readonly Point[]): Promise<Reply[]> {
    const replies = this.played.get(`${points}`) ?? this.playAnew(points);
    if (points.length <= 3) this.played.set(`${points}`, replies);
    return replies;
  }

  private async playAnew(points: readonly Point[]): Promise<Reply[]> {
    const { turns: moves, play } = await this.exchange([...points, this.inside]);
    const replies: Reply[] = [];
    for (const [index, point] of points.entries()) {
      const [turns = [], next = []] = [moves[index], moves[index + 1]];
      const isRefused = shapeOf(turns[0] ?? '') === this.refusal;
      const text = isRefused ? (turns[0] ?? '') : turns.slice(this.isOneLine ? 0 : 1).join('');
      const goesOn =
        next.length >= (this.isOneLine ? 1 : 2) &&
        this.isPrompt(this.isOneLine ? text : (next[0] ?? '')) &&
        !this.swallows(text, next);
      const isLast = next.length === 0;
      const turn = this.opening.entries.length + index * this.size + (isRefused ? 1 : turns.length);
      const mishap = isLast && isMishap(play.end) ? play.end : undefined;
      // With each number asked for by itself, a refusal leaves the next move out of step.
      const isOver =
        (this.asksAgainAtOnce
          ? isLast || (index === points.length - 1 ? this.hasEnded(text, next) : !goesOn)
          : !goesOn) || this.restarts(text);
      replies.push({
        point,
        text,
        shape: shapeOf(text),
        isOver: isOver && !isRefused,
        mishap,
        moment: { play, turn },
      });
      if (isOver) break;
    }
    return replies;
  }

  /** The reply to the last move, or nothing if the game ends before it. */
  async last(points: readonly Point[]): Promise<Reply | undefined> {
    return (await this.play(points))[points.length - 1];
  }

  /** Whether its replies depend on both numbers, and a second move is taken like the first. */
  async tuneIn(): Promise<'sure' | 'plausible' | undefined> {
    const [x, y] = this.inside;
    const tries: Point[][] = [
      [
        [x, y],
        [x, y],
      ],
      [
        [FAR, y],
        [x, y],
      ],
      [
        [x, FAR],
        [x, y],
      ],
      [[-FAR, y]],
      [[x, -FAR]],
    ];
    const [inside = [], ...outside] = await this.player.each(
      tries,
      async (points) => (await this.exchange(points)).turns,
    );
    const [first = [], second = []] = inside;
    const [farX = [], farY = [], belowX = [], belowY = []] = outside.map(([move]) => move);
    const asked = (move: readonly string[]): string => lastLineOf(move[0] ?? '');
    if (first.length < this.size) return undefined;
    this.prompts.add(asked(first));
    this.promptLines = lineCountOf(first[0] ?? '');
    if (lastLineOf(first.join('')) === lastLineOf(this.introduction))
      this.movePrompt = lastLineOf(this.introduction);
    const isRegular =
      second.length > 0 &&
      (this.isOneLine ? wordsIn(second.join('')).length > 0 : asked(second) === asked(first));
    if (!isRegular) return undefined;

    if (!this.isOneLine && shapeOf(farX[0] ?? '') !== shapeOf(first[0] ?? ''))
      this.refusal = shapeOf(farX[0] ?? '');
    else
      for (const [, again] of outside.slice(0, 2))
        if (again && !this.isOneLine) this.prompts.add(asked(again));
    if (this.isOneLine) for (const move of [farX, farY]) this.prompts.add(asked(move));
    this.showsRestart = !this.repeatsSizes(first.join('')) && !this.repeatsSizes(farX.join(''));

    const differs = (move: readonly string[]): boolean =>
      move.length > 0 && shapeOf(move.join('')) !== shapeOf(first.join(''));
    if ((differs(farX) || differs(belowX)) && (differs(farY) || differs(belowY))) return 'sure';
    return this.isOneLine || shapeOf(first[0] ?? '') === shapeOf(first[1] ?? '')
      ? undefined
      : 'plausible';
  }

  /** Where each edge has its own words, a guess off the board differs from most far moves too. */
  async isInsideRefused(): Promise<boolean> {
    const [x, y] = this.inside;
    const moves = [-FAR, FAR].flatMap((far): Point[] => [
      [far, y],
      [x, far],
    ]);
    const [first, ...far] = await this.player.each([this.inside, ...moves], (move) =>
      this.last([move]),
    );
    if (!far.some((reply) => reply?.shape === first?.shape)) return false;
    const game = await this.play(range(MOST_ATTEMPTS).map(() => this.inside));
    return game.every(({ isOver }) => !isOver);
  }

  /** Whether an empty line after a move is simply skipped, so that one can always be sent. */
  async skipsEmptyLines(): Promise<boolean> {
    const { turns } = await this.player.play([
      ...this.opening.entries,
      ...this.form(...spelled(this.inside)),
      '',
    ]);
    return (
      this.size === 2 && turns.at(-1) === '' && turns.length === this.opening.entries.length + 4
    );
  }

  private get size(): number {
    return this.form('', '').length;
  }

  private get isOneLine(): boolean {
    return this.size === 1;
  }

  /** The turns of each move that was taken. */
  private async exchange(points: readonly Point[]): Promise<{ turns: string[][]; play: Play }> {
    const { entries, seed } = this.opening;
    const play = await this.player.play(
      [...entries, ...points.flatMap((point) => this.form(...spelled(point)))],
      seed,
    );
    const turns = points.map((_point, index) => {
      const first = entries.length + 1 + index * this.size;
      return play.turns.slice(first, first + this.size);
    });
    return { turns, play };
  }

  private isPrompt(text: string): boolean {
    const line = lastLineOf(text);
    // "Play again?" may take half of a number, and the rest then passes for the x of a new game.
    if (!this.isOneLine && !this.asksAgainAtOnce && lineCountOf(text) > this.promptLines)
      return false;
    return [...this.prompts].some((prompt) =>
      prompt === ''
        ? text.trim() === ''
        : line.endsWith(prompt) || (line !== '' && prompt.endsWith(line)),
    );
  }

  /** "Play again?" and a last pause may take a move's two numbers without a word. */
  private swallows(text: string, next: readonly string[]): boolean {
    const isSilent = next.join('').trim() === '';
    return isSilent && this.movePrompt !== undefined && lastLineOf(text) !== this.movePrompt;
  }

  private hasEnded(text: string, next: readonly string[]): boolean {
    return next.length < 2 || (!this.isPrompt(text) && !this.isPrompt(next[0] ?? ''));
  }

  private restarts(text: string): boolean {
    return this.showsRestart && this.repeatsSizes(text);
  }

  private repeatsSizes(text: string): boolean {
    const lines = (this.opening.turns.at(-1) ?? '').split('\n').filter((line) => /\d/.test(line));
    return (
      numbersIn(lines.join(' ')).length >= 4 && lines.every((line) => text.includes(line.trim()))
    );
  }
}

/** Finds what gets past any menu, and how a move is typed. */
export async function findTalk(player: Player): Promise<Talk> {
  let plausible: Talk | undefined;
  // A pause that reads one character would eat the first digit of a move, so Enter is tried first.
  for (const entries of [[''], ...OPENINGS]) {
    const opening = await player.play(entries);
    const isIdle = entries.at(-1) === '' && opening.turns.at(-1)?.trim() === '';
    if (opening.end !== 'waiting' || isIdle) continue;
    for (const form of FORMS) {
      let doubtful: Talk | undefined;
      for (const inside of guessesAtInside(opening.turns.join('\n'))) {
        const talk = new Talk(player, opening, form, inside);
        const fit = await talk.tuneIn();
        if (fit === 'sure' && !(await talk.isInsideRefused())) return withEmptyLines(talk);
        if (fit === 'sure') doubtful ??= talk;
        if (fit) plausible ??= talk;
      }
      if (doubtful) return withEmptyLines(doubtful);
    }
  }
  if (plausible) return plausible;
  throw new CannotTell('no way was found to enter a move');
}

async function withEmptyLines(talk: Talk): Promise<Talk> {
  if (talk.asksAgainAtOnce || !(await talk.skipsEmptyLines())) return talk;
  const padded = new Talk(talk.player, talk.opening, FORMS[1] as Form, talk.inside);
  return (await padded.tuneIn()) === 'sure' ? padded : talk;
}

/** Somewhat off the middle, where students like to put the region. */
function guessesAtInside(introduction: string): Point[] {
  const told = numbersIn(introduction).filter((number) => number > 0 && number < FAR);
  const sides = [
    ...new Set([
      ...told
        .toSorted((one, other) => other - one)
        .slice(0, 3)
        .reverse()
        .slice(-2),
      100,
      20,
    ]),
  ];
  return sides.flatMap((side, index): Point[] => {
    const [x, y] = [0.69, 0.31].map((share) =>
      side > 4 ? Math.round(side * share) : side * share,
    ) as [number, number];
    return index === 0
      ? [
          [x, y],
          [y, x],
        ]
      : [[y, y]];
  });
}

function spelled(point: Point): [string, string] {
  return point.map((value) => `${Number(value.toFixed(4))}`) as [string, string];
}

function lineCountOf(text: string): number {
  return text.trim().split('\n').length;
}

function lastLineOf(text: string): string {
  return shapeOf(text.trimEnd().split('\n').at(-1) ?? '');
}
