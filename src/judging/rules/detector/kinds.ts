import { CannotTell } from '../finding.ts';
import { numbersIn, range, wordsIn } from '../reading.ts';
import { type Board, likeness } from './board.ts';
import { FAR, type Point, type Reply } from './talk.ts';
import {
  around,
  perAxis,
  SIDES,
  scattered,
  shared,
  typable,
  widthOf,
  withValue,
  type Zone,
} from './zones.ts';

/** `ended` is an end of the game that is no win, as far as can be told. */
export type Kind = 'invalid' | 'miss' | 'hit' | 'win' | 'ended';

const SCANNED = { first: 64, whole: 2000, most: 16_000, nearby: 48 };

/** Learns by play what each of a program's replies means. Its words are never trusted. */
export class Kinds {
  readonly board: Board;
  /** A first move of each kind, once one is found. */
  hit: Reply | undefined;
  win: Reply | undefined;
  private readonly known = new Map<string, Kind>();
  /** Whether a miss changes nothing, so that a change gives a hit away. */
  private isMissInert = true;

  constructor(board: Board) {
    this.board = board;
    this.known.set(board.usual.shape, 'miss');
  }

  /** Scans ever more finely until a move hits. */
  async findHit(): Promise<Reply> {
    const { extent, usual } = this.board;
    this.isMissInert = !(await this.changesSomething(usual, false));
    const odd: Reply[] = [];
    for (
      let [done, count] = [0, SCANNED.first];
      !this.hit && done < SCANNED.most;
      [done, count] = [done + count, done + count]
    ) {
      const found = await this.sortOut(await this.scan(extent, done, count));
      const spacing = perAxis((axis) => (2.5 * widthOf(extent[axis])) / Math.sqrt(done + count));
      // A win, or "very close!", has the hits around it.
      for (const { point } of this.hit ? [] : found.slice(0, 6)) {
        const nearby = perAxis((axis) => shared(extent[axis], around(point[axis], spacing[axis])));
        if (!this.hit)
          found.push(...(await this.sortOut(await this.scan(nearby, 0, SCANNED.nearby))));
      }
      odd.push(...found.filter(({ isOver }) => !isOver));
      // Where a hit changes nothing, it is still the one other thing that a program says.
      if (!this.hit && odd.length === 1 && (this.win || done >= 4 * SCANNED.first))
        this.learn(odd[0] as Reply, 'hit');
    }
    if (!this.hit) throw new CannotTell('no partial hit was found');
    return this.hit;
  }

  /** What the last of these moves does. */
  async try(points: readonly Point[]): Promise<{ kind: Kind; reply: Reply }> {
    const replies = await this.board.talk.play(points);
    const reply = replies.at(-1) as Reply;
    return {
      kind:
        replies.length < points.length ? 'ended' : await this.kindOf(reply, points.length === 1),
      reply,
    };
  }

  async kindOf(reply: Reply, isFirst: boolean): Promise<Kind> {
    const { refusals, usual, talk } = this.board;
    const known = this.known.get(reply.shape);
    if (reply.mishap) return 'ended';
    if (known && (!reply.isOver || known === 'win')) return known;
    if (refusals.has(reply.shape)) return 'invalid';
    if (reply.isOver) return isFirst || this.soundsLikeWin(reply) ? 'win' : 'ended';
    if (isFirst) return talk.player.recall(`kind ${reply.shape}`, () => this.kindOfFirst(reply));
    const examples: [string, Kind][] = [
      ...this.known,
      ...[...refusals].map((shape): [string, Kind] => [shape, 'invalid']),
    ];
    const [closest] = examples.sort(
      ([one], [other]) => likeness(other, reply.shape) - likeness(one, reply.shape),
    );
    return closest && likeness(closest[0], reply.shape) > likeness(usual.shape, reply.shape)
      ? closest[1]
      : 'miss';
  }

  isHitLike({ shape }: Reply): boolean {
    const hit = this.hit?.shape ?? '';
    const { usual } = this.board;
    return (
      this.known.get(shape) === 'hit' || likeness(shape, hit) > likeness(usual.shape, hit) + 0.15
    );
  }

  learn(reply: Reply, kind: Kind): void {
    this.known.set(reply.shape, kind);
    if (kind === 'hit') this.hit ??= reply;
    if (kind === 'win') this.win ??= reply;
  }

  /** By the words that only a win has. A loss may share some, such as "thanks for playing". */
  soundsLikeWin({ text }: Reply, leastShare = 0.6): boolean {
    if (!this.win) return true;
    const others = new Set(
      [this.board.usual, this.hit, this.board.loss].flatMap((reply) => wordsIn(reply?.text ?? '')),
    );
    const own = [...new Set(wordsIn(this.win.text))].filter((word) => !others.has(word));
    const words = new Set(wordsIn(text));
    return own.filter((word) => words.has(word)).length >= own.length * leastShare;
  }

  private async kindOfFirst(reply: Reply): Promise<Kind> {
    if (reply.isOver) return 'win';
    if (await this.board.isRefused(reply)) return 'invalid';
    const { usual } = this.board;
    if (!this.isMissInert) return likeness(usual.shape, reply.shape) < 0.5 ? 'hit' : 'miss';
    if (await this.changesSomething(reply, true)) return 'hit';
    return this.hit &&
      likeness(this.hit.shape, reply.shape) > Math.max(likeness(usual.shape, reply.shape), 0.6)
      ? 'hit'
      : 'miss';
  }

  /** After a hit, the halved detector fits nearer to the edge, and the same move does something else. */
  private async changesSomething(
    { point, shape, text }: Reply,
    triesRepeat: boolean,
  ): Promise<boolean> {
    const { talk, valid, usual, grain, refusals, attempts = Infinity } = this.board;
    if (attempts < 2) return false;
    const side = SIDES.find(
      ({ axis, end }) =>
        end === 'low' && valid[axis].low > 2 * grain.margin && valid[axis].high < FAR,
    );
    if (side) {
      const nearEdge = typable(
        withValue(usual.point, side.axis, valid[side.axis].low * 0.8),
        grain,
      );
      const [before, after] = [await talk.last([nearEdge]), await talk.last([point, nearEdge])];
      if (
        after &&
        before &&
        after.shape !== before.shape &&
        !refusals.has(after.shape) &&
        likeness(after.shape, before.shape) < 0.9 &&
        likeness(after.shape, before.shape) <=
          Math.max(likeness(after.shape, usual.shape), likeness(after.shape, shape))
      )
        return true;
    }
    if (!triesRepeat || attempts < 3) return false;
    const [again, usualAgain] = [
      await talk.last([point, point]),
      await talk.last([usual.point, usual.point]),
    ];
    if (again?.isOver) return true;
    const tellsSizes =
      numbersIn(text).length >= numbersIn(usual.text).length + 2 &&
      again?.text.replace(/\D/g, '') !== text.replace(/\D/g, '');
    return usualAgain?.shape === usual.shape && (again?.shape !== shape || (!side && tellsSizes));
  }

  /** One move for each shape of reply that is new. A game has room for several misses. */
  private async scan(zone: Zone, first: number, count: number): Promise<Point[]> {
    const { talk, grain, attempts = 21, usual } = this.board;
    const each =
      this.isMissInert && !talk.asksAgainAtOnce ? Math.min(Math.max(attempts - 2, 1), 20) : 1;
    const points = range(count, first + 1).map((index) =>
      // Whole numbers first, which even a program that mishandles decimals understands.
      typable(scattered(zone, index), {
        ...grain,
        isWhole: grain.isWhole || (widthOf(this.board.extent[0]) > 40 && first < SCANNED.whole),
      }),
    );
    const games = range(Math.ceil(count / each)).map((game) =>
      points.slice(game * each, (game + 1) * each),
    );
    const replies = (await talk.player.each(games, (moves) => talk.play(moves))).flat();
    const fresh = replies.filter(({ shape }) => shape !== usual.shape && !this.known.has(shape));
    return [
      ...new Map(fresh.toReversed().map(({ shape, point }) => [shape, point])).values(),
    ].slice(-40);
  }

  /** Plays each as a first move, and gives those that brought something new. */
  private async sortOut(points: readonly Point[]): Promise<Reply[]> {
    const found: Reply[] = [];
    for (const point of points) {
      const { kind, reply } = await this.try([point]);
      if (this.known.has(reply.shape) || kind === 'invalid' || kind === 'ended') continue;
      this.learn(reply, kind);
      found.push(reply);
    }
    return found;
  }
}

export const touches = (kind: Kind): boolean => kind === 'hit' || kind === 'win';
