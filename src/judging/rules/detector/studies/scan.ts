// Tries first moves all over the board, and learns what each phrase means.
import { commonest, countWhere, range } from '../../reading.ts';
import { typable, WHOLE_NUMBERS } from '../bounds.ts';
import {
  boxAround,
  centreOf,
  contains,
  grown,
  type Point,
  perAxis,
  scattered,
  shared,
  widthOf,
  type Zone,
} from '../geometry.ts';
import { likeness, phraseOf, suggests, withoutWordsOf } from '../hints.ts';
import type { Kind, Phrasebook } from '../kinds.ts';
import type { Reply, Talk } from '../talk.ts';
import type { Board } from './board.ts';
import type { Told } from './told.ts';

export interface Scan {
  readonly phrasebook: Phrasebook;
  readonly miss: Reply;
  /** The first moves that were played by themselves. */
  readonly replies: readonly Reply[];
  /** Whether the moves lay so close that the detector has been on every spot. */
  readonly isComplete: boolean;
  readonly count: number;
}

const MOVES = { first: 48, nearby: 64, least: 1500, most: 30_000, inAGame: 20 };
/** How often, on average, a complete scan covers each spot. */
const COVERINGS = 5;
/** A phrase with a larger share of the board is a miss, whatever it says. */
const OVERWHELMING = 0.85;
const WIDE_ENOUGH_FOR_WHOLE_NUMBERS = 24;
const MOST_PHRASES = 40;

export async function studyFirstMoves(talk: Talk, told: Told, board: Board): Promise<Scan> {
  const scanner = new Scanner(talk, board);
  await scanner.playEach(spread(board.zone, range(MOVES.first), board));
  const miss = await scanner.findMiss();

  const area = widthOf(board.zone[0]) * widthOf(board.zone[1]);
  const [width = 0, height = width] = told.detector ?? [Math.min(...told.numbers, 10)];
  const needed = Math.max((COVERINGS * area) / (width * height), MOVES.least);
  let count = MOVES.first;
  for (
    ;
    !(await scanner.hasFoundHit(miss, count)) && count < Math.min(needed, MOVES.most);
    count *= 2
  )
    await scanner.playPacked(spread(board.zone, range(count, count), board), miss);

  const phrasebook = await scanner.phrasebook(miss, true);
  return { phrasebook, miss, replies: scanner.replies, isComplete: count >= needed, count };
}

/** Whole numbers where there is room, since even a program that mishandles decimals reads those. */
export function spread(zone: Zone, indexes: readonly number[], { grain }: Board): Point[] {
  const isWide = zone.every((span) => widthOf(span) >= WIDE_ENOUGH_FOR_WHOLE_NUMBERS);
  return indexes.map((index) => typable(scattered(zone, index), isWide ? WHOLE_NUMBERS : grain));
}

class Scanner {
  readonly replies: Reply[] = [];
  private readonly examples = new Map<string, Reply>();
  private readonly explored = new Set<string>();
  private readonly talk: Talk;
  private readonly board: Board;
  private readonly prompt: string;

  constructor(talk: Talk, board: Board) {
    this.talk = talk;
    this.board = board;
    this.prompt = phraseOf(talk.dialect.movePrompts.join(' '));
  }

  async playEach(points: readonly Point[]): Promise<void> {
    for (const reply of await this.talk.player.each(points, (point) => this.talk.first(point))) {
      if (this.board.refusals.includes(reply.phrase)) continue;
      this.replies.push(reply);
      if (!this.examples.has(reply.phrase) && this.examples.size < MOST_PHRASES)
        this.examples.set(reply.phrase, reply);
    }
  }

  /** A game has room for several misses. What looks new in it is played again as a first move. */
  async playPacked(points: readonly Point[], miss: Reply): Promise<void> {
    const misses = await this.talk.play(range(MOVES.inAGame).map(() => miss.point));
    const size = Math.max(misses.length - 1, 1);
    const games = range(Math.ceil(points.length / size)).map((game) =>
      points.slice(game * size, (game + 1) * size),
    );
    const played = await this.talk.player.each(games, async (moves) =>
      (await this.talk.play(moves))
        .filter(({ phrase }, turn) => phrase !== misses[turn]?.phrase && !this.examples.has(phrase))
        .map(({ point }) => point),
    );
    await this.playEach(played.flat().slice(0, MOVES.nearby));
  }

  /** The commonest phrase, unless the board is so small that hits are commoner. */
  async findMiss(): Promise<Reply> {
    const phrases = this.replies.map(({ phrase }) => phrase);
    const usual = this.examples.get(commonest(phrases) ?? '') ?? this.board.core;
    const saysMiss = ({ text }: Reply): boolean => suggests('miss', text) && !suggests('hit', text);
    const share = countWhere(phrases, (phrase) => phrase === usual.phrase) / phrases.length;
    const examples = [...this.examples.values()];
    const hinted = [usual, ...examples].find(saysMiss);
    if (hinted || share > OVERWHELMING || !(await this.changesSomething(usual)))
      return hinted ?? usual;
    for (const reply of examples)
      if (!reply.isOver && !(await this.changesSomething(reply))) return reply;
    return usual;
  }

  /** A win, or "very close!", has the hits around it. */
  async hasFoundHit(miss: Reply, scanned: number): Promise<boolean> {
    const { zone } = this.board;
    const gaps = perAxis((axis) => (2 * widthOf(zone[axis])) / Math.sqrt(scanned));
    for (const { phrase, point } of this.examples.values()) {
      if (phrase === miss.phrase || this.explored.has(phrase) || this.explored.size > 8) continue;
      this.explored.add(phrase);
      await this.playEach(
        spread(shared(zone, grown(boxAround([point]), gaps)), range(MOVES.nearby / 2), this.board),
      );
    }
    const touching = this.replies.filter(({ phrase }) => phrase !== miss.phrase);
    // The cover is in the middle of the hits.
    if (touching.length > 0)
      await this.playEach([
        typable(centreOf(boxAround(touching.map(({ point }) => point))), this.board.grain),
      ]);
    return [...(await this.phrasebook(miss, false)).values()].some(
      (kind) => kind === 'hit' || kind === 'mishap',
    );
  }

  async phrasebook(miss: Reply, isLastWord: boolean): Promise<Phrasebook> {
    const kinds = new Map<string, Kind>(this.board.refusals.map((phrase) => [phrase, 'invalid']));
    const unclear: string[] = [];
    for (const [phrase, reply] of new Map([[miss.phrase, miss], ...this.examples])) {
      const kind = phrase === miss.phrase ? 'miss' : await this.kindOf(reply, miss);
      if (kind) kinds.set(phrase, kind);
      else unclear.push(phrase);
    }

    // A hit may end the game too, but the wins lie within the hits.
    const wins = [...kinds.keys()].filter((phrase) => kinds.get(phrase) === 'win');
    for (const outer of [...kinds.values()].includes('hit') ? [] : wins)
      if (wins.some((inner) => this.liesWithin(inner, outer))) kinds.set(outer, 'hit');

    const hit = [...kinds].find(([, kind]) => kind === 'hit')?.[0];
    for (const phrase of unclear) {
      const likeMiss = likeness(phrase, miss.phrase, this.prompt);
      // Where no hit changes anything, it is still the one other thing that a program says.
      const isHit = hit
        ? likeness(phrase, hit, this.prompt) > Math.max(likeMiss, 0.5)
        : isLastWord && this.isRare(phrase);
      kinds.set(phrase, isHit ? 'hit' : 'miss');
    }
    return kinds;
  }

  private async kindOf(reply: Reply, miss: Reply): Promise<Kind | undefined> {
    const says = (kind: 'hit' | 'win' | 'miss' | 'invalid'): boolean =>
      suggests(kind, reply.text) && (kind === 'miss' || !suggests(kind, miss.text));
    if (reply.mishap) return 'mishap';
    if (withoutWordsOf(this.prompt, reply.phrase).length === 0 && !reply.isOver) return 'other';
    if (reply.isOver && !miss.isOver) return says('hit') && !says('win') ? 'hit' : 'win';
    if (says('hit')) return 'hit';
    if (says('win')) return 'win';
    if ((await this.changesSomething(reply)) && !(await this.changesSomething(miss))) return 'hit';
    if (says('invalid') && !says('miss')) return 'invalid';
    return says('miss') ? 'miss' : undefined;
  }

  private liesWithin(inner: string, outer: string): boolean {
    const pointsOf = (phrase: string): Point[] =>
      this.replies.flatMap((each) => (each.phrase === phrase ? [each.point] : []));
    return (
      inner !== outer &&
      pointsOf(inner).every((point) => contains(boxAround(pointsOf(outer)), point))
    );
  }

  /** Hints at the direction each fill a good part of the board. */
  private isRare(phrase: string): boolean {
    return (
      countWhere(this.replies.slice(0, MOVES.first), (each) => each.phrase === phrase) <
      MOVES.first / 8
    );
  }

  /** After a hit, the halved detector fits nearer to the edge, and the same move tells other sizes. */
  private changesSomething({ point, phrase, numbers, isOver }: Reply): Promise<boolean> {
    const { talk, board } = this;
    return talk.player.recall(`changes ${phrase}`, async () => {
      if (isOver) return false;
      for (const { outside } of board.bounds) {
        const after = outside && (await talk.last([point, outside.point]));
        if (after && this.examples.has(after.phrase)) return true;
      }
      const again = (await talk.last([point, point]))?.numbers ?? [];
      return numbers.some(
        (size) => size > 4 && again.includes(size / 2) && !numbers.includes(size / 2),
      );
    });
  }
}
