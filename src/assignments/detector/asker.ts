import type { Player } from '../../judging/rules/player.ts';
import { type Bound, findBound, type Grain, type Probe, typable } from './bounds.ts';
import { type Point, SIDES, type Zone } from './geometry.ts';
import { type Answer, answerOf, type Phrasebook } from './kinds.ts';
import { endedEarly, type Talk } from './talk.ts';

/** A game after some partial hits, and the answer to each next move that was tried there. */
export interface Position {
  readonly hits: readonly Point[];
  readonly answers: readonly Answer[];
}

type Tried = { hits: readonly Point[]; answers: Map<string, Answer> };

/** Makes moves, once it is known what the replies mean. */
export class Asker {
  readonly talk: Talk;
  readonly player: Player;
  readonly grain: Grain;
  private readonly phrasebook: Phrasebook;
  private readonly tried = new Map<string, Tried>();

  constructor(talk: Talk, phrasebook: Phrasebook, grain: Grain) {
    this.talk = talk;
    this.player = talk.player;
    this.phrasebook = phrasebook;
    this.grain = grain;
  }

  /** All that `each` has asked: the shortest games first, whichever run ended first. */
  get positions(): Position[] {
    return inOrder(this.tried)
      .map(({ hits, answers }) => ({ hits, answers: inOrder(answers) }))
      .sort((one, other) => one.hits.length - other.hits.length);
  }

  async game(moves: readonly Point[]): Promise<Answer[]> {
    return (await this.talk.play(moves)).map((reply) => answerOf(reply, this.phrasebook));
  }

  /** The answer to each move after the same hits, where the game gets that far. */
  async each(hits: readonly Point[], points: readonly Point[]): Promise<Answer[]> {
    const moves = points.map((point) => typable(point, this.grain));
    const { answers } = this.tried.get(`${hits}`) ?? { answers: new Map<string, Answer>() };
    this.tried.set(`${hits}`, { hits, answers });
    await this.player.each(moves, async (move) => {
      const reply = answers.has(`${move}`) ? undefined : await this.talk.last([...hits, move]);
      if (reply) answers.set(`${move}`, answerOf(reply, this.phrasebook));
    });
    return moves.flatMap((move) => answers.get(`${move}`) ?? []);
  }

  /** Searches outward from the outermost of the position's answers, no further than the `limits`. */
  boundsOf(
    { hits, answers }: Position,
    isInside: (answer: Answer) => boolean,
    limits: Zone,
  ): Promise<Bound[]> {
    const probe: Probe = async (point) => {
      const [reply] = await this.each(hits, [point]);
      if (!reply) throw endedEarly();
      return { reply, isInside: isInside(reply) };
    };
    return this.player.each(answers.length > 0 ? SIDES : [], (side) => {
      const { axis, end, outward } = side;
      const [from] = answers.toSorted(
        (one, other) => outward * (other.point[axis] - one.point[axis]),
      );
      return findBound(probe, from as Answer, { side, limit: limits[axis][end] }, this.grain);
    });
  }
}

/** Short numbers come first, since they make the plainest evidence. */
function inOrder<Value>(byMoves: ReadonlyMap<string, Value>): Value[] {
  return [...byMoves]
    .sort(([one], [other]) => one.length - other.length || (one < other ? -1 : 1))
    .map(([, value]) => value);
}
