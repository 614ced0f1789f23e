import type { Player } from '../../judging/rules/player.ts';
import { type Bound, findBound, type Grain, type Probe } from './bounds.ts';
import { type Point, SIDES, type Zone } from './geometry.ts';
import { type Answer, answerOf, type Phrasebook } from './kinds.ts';
import type { Reply, Talk } from './talk.ts';

/** Makes moves, once it is known what the replies mean. */
export class Asker {
  readonly talk: Talk;
  readonly player: Player;
  readonly grain: Grain;
  private readonly phrasebook: Phrasebook;

  constructor(talk: Talk, phrasebook: Phrasebook, grain: Grain) {
    this.talk = talk;
    this.player = talk.player;
    this.phrasebook = phrasebook;
    this.grain = grain;
  }

  answerOf(reply: Reply): Answer {
    return answerOf(reply, this.phrasebook);
  }

  async game(moves: readonly Point[]): Promise<Answer[]> {
    return (await this.talk.play(moves)).map((reply) => this.answerOf(reply));
  }

  /** The answer to each of `moves` after the same earlier ones, where the game gets that far. */
  async each(earlier: readonly Point[], moves: readonly Point[]): Promise<Answer[]> {
    const replies = await this.player.each(moves, (move) => this.talk.last([...earlier, move]));
    return replies.flatMap((reply) => (reply ? this.answerOf(reply) : []));
  }

  /** Searches outward from the outermost of `found`, no further than the `limits`. */
  boundsOf(
    earlier: readonly Point[],
    found: readonly Answer[],
    isInside: (answer: Answer) => boolean,
    { limits, guess }: { limits: Zone; guess?: Zone },
  ): Promise<Bound[]> {
    const probe: Probe = async (point) => {
      const [reply] = await this.each(earlier, [point]);
      if (!reply) throw new Error('a game ended before a move that it took before');
      return { reply, isInside: isInside(reply) };
    };
    return this.player.each(found.length > 0 ? SIDES : [], (side) => {
      const { axis, end, outward } = side;
      const [from] = found.toSorted(
        (one, other) => outward * (other.point[axis] - one.point[axis]),
      );
      const search = { side, limit: limits[axis][end], guess: guess?.[axis][end] };
      return findBound(probe, from as Answer, search, this.grain);
    });
  }
}
