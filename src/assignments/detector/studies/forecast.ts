// What the judge has fitted must predict fresh random games, move by move.

import type { Rand } from '../../../games/kit/random.ts';
import { seededRand } from '../../../games/kit/random.ts';
import { range } from '../../../judging/rules/reading.ts';
import type { Asker } from '../asker.ts';
import type { Grain } from '../bounds.ts';
import { typable } from '../bounds.ts';
import type { Point, Zone } from '../geometry.ts';
import { contains, scattered, shared } from '../geometry.ts';
import type { Answer } from '../kinds.ts';
import type { Due, State } from '../model.ts';
import { afterHit, dueFor, touchZoneOf, winZoneOf } from '../model.ts';
import type { Board } from './board.ts';
import type { Position } from './positions.ts';

const GAMES = 32;
const MOST_MOVES = 6;
const TRIES = 40;

interface Turn {
  readonly point: Point;
  readonly state: State;
  readonly hits: readonly Point[];
  /** An invalid move is only played, to see what it does to the later ones. */
  readonly due: Due | undefined;
}

/** The shortest game that goes otherwise. `idle` are moves that should change nothing. */
export async function findSurprise(
  asker: Asker,
  board: Board,
  first: State,
  idle: readonly Answer[],
  attempts: number,
): Promise<Position | undefined> {
  const length = Math.min(Math.floor(attempts) - 1, MOST_MOVES);
  const surprises = await asker.player.each(range(length > 0 ? GAMES : 0, 1), async (seed) => {
    const turns = randomGame(seededRand(seed), first, {
      zone: board.zone,
      grain: asker.grain,
      idle,
      length,
    });
    const answers = await asker.game(turns.map(({ point }) => point));
    const place = answers.findIndex(({ kind }, index) => kind !== (turns[index]?.due ?? 'invalid'));
    const [turn, answer] = [turns[place], answers[place]];
    // The edges have a study of their own.
    return turn?.due && answer && answer.kind !== 'invalid'
      ? [{ place, position: { ...turn, trials: [{ due: turn.due, answer }] } }]
      : [];
  });
  return surprises.flat().sort((one, other) => one.place - other.place)[0]?.position;
}

interface Room {
  readonly zone: Zone;
  readonly grain: Grain;
  readonly idle: readonly Answer[];
  readonly length: number;
}

function randomGame(rand: Rand, first: State, { zone, grain, idle, length }: Room): Turn[] {
  const draw = (count: number): number => rand() % count;
  const turns: Turn[] = [];
  let [state, hits]: [State | undefined, Point[]] = [first, []];
  for (let tries = 0; state && turns.length < length && tries < TRIES; tries++) {
    const aside = draw(4) === 0 ? idle[draw(idle.length || 1)] : undefined;
    const aim = shared(
      zone,
      hits.length > 0 && draw(3) === 0 ? winZoneOf(state) : touchZoneOf(state),
    );
    const point = aside?.point ?? typable(scattered(aim, draw(1000)), grain);
    const due = aside?.kind === 'invalid' ? undefined : dueFor(point, state, grain);
    if (!aside && (!due || due === 'miss' || !contains(zone, point))) continue;
    if (aside?.kind === 'miss' && due !== 'miss') continue;
    turns.push({ point, state, hits, due });
    if (due === 'win') break;
    if (due === 'hit') [state, hits] = [afterHit(point, state), [...hits, point]];
  }
  return turns;
}
