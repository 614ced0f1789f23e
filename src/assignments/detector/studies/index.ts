import { CannotTell, ifKnown, type Studies } from '../../../judging/rules/facts.ts';
import type { Player } from '../../../judging/rules/player.ts';
import { range } from '../../../judging/rules/reading.ts';
import { Asker } from '../asker.ts';
import { WHOLE_NUMBERS } from '../bounds.ts';
import type { Answer } from '../kinds.ts';
import type { State } from '../model.ts';
import type { Reply, Talk } from '../talk.ts';
import {
  type Attempts,
  type Cost,
  costOf,
  type LastAttempts,
  studyAttempts,
  studyLastAttempts,
} from './attempts.ts';
import { type Board, studyBoard } from './board.ts';
import { type Decimals, findSpoiltHit, studyDecimals } from './decimals.ts';
import { findTalk } from './dialect.ts';
import { type Fit, fitOf } from './fit.ts';
import { findSurprise } from './forecast.ts';
import { type Halving, playableHitIn, studyHalving } from './halving.ts';
import {
  type IdleMove,
  type Setting,
  safestMiss,
  studyMisses,
  studyRefusals,
} from './idle-moves.ts';
import { type Position, remeasure, studyPositions } from './positions.ts';
import { cornerMoveOf, findLaterMisfit, type Misfit } from './repeats.ts';
import { type Scan, studyFirstMoves } from './scan.ts';
import { type Sides, sidesOf } from './sides.ts';
import { studyTarget, type Target } from './target.ts';
import { type Anchor, anchorOf, firstStateOf, withDoubt } from './terms.ts';
import { type Told, toldIn } from './told.ts';

export interface DetectorFacts {
  talk: Talk;
  told: Told;
  board: Board;
  scan: Scan;
  /** A move that would hit, but for its decimals. */
  spoilt: Reply | undefined;
  target: Target;
  decimals: Decimals;
  asker: Asker;
  attempts: Attempts;
  fit: Fit;
  halving: Halving;
  anchor: Anchor;
  sides: Sides;
  first: State;
  positions: readonly Position[];
  laterMisfit: Misfit | undefined;
  /** After each wrong cut, in the region that the program itself has made. */
  ownPositions: readonly Position[];
  misses: readonly IdleMove[];
  refusals: readonly IdleMove[];
  hitCosts: readonly Cost[];
  /** One hit after another, where misses do not end the game. */
  hitsAlone: readonly Answer[];
  /** Invalid moves and then some misses, where those use attempts. */
  refusalsAlone: readonly Answer[];
  lastAttempts: LastAttempts;
  /** Where a random game does not go as all the other facts predict. */
  surprise: Position | undefined;
}

const HITS_FOR_A_LOSS = 30;
const HITS_COSTED = 8;

// biome-ignore format: a table, one study a line
export function detectorStudies(player: Player): Studies<DetectorFacts> {
  return {
    talk: () => findTalk(player),
    told: async (facts) => toldIn(ifKnown(() => facts.talk.dialect.opening) ?? (await player.play([]))),
    board: ({ talk, told }) => studyBoard(talk, told),
    scan: ({ talk, told, board }) => studyFirstMoves(talk, told, board),
    spoilt: ({ talk, scan }) => findSpoiltHit(talk, scan),
    target: (facts) => studyTarget(facts.talk, boardForHits(facts), facts.scan),
    decimals: (facts) => studyDecimals(facts.talk, boardForHits(facts), targetOf(facts)),
    asker: ({ talk, scan, decimals }) => new Asker(talk, scan.phrasebook, decimals.grain),
    attempts: (facts) => studyAttempts(facts.asker, safestMiss(facts.scan, targetOf(facts)), facts.told),
    fit: (facts) => fitOf(facts.told, facts.board, targetOf(facts), facts.decimals.grain),
    halving: ({ asker, board, target, fit }) => studyHalving(asker, board, target, fit),
    anchor: (facts) => anchorOf(facts.told, facts.board, facts.fit, halvingOf(facts), facts.asker.grain),
    sides: ({ told, board, fit, anchor, asker }) => sidesOf(told, board, fit, anchor, asker.grain),
    first: firstState,
    positions: (facts) => studyPositions(facts.asker, facts.board, facts.target, facts.first, countOf(facts)),
    laterMisfit: (facts) => findLaterMisfit(facts.asker, facts.board, facts.first, countOf(facts)),
    ownPositions: ({ asker, board, positions }) => remeasure(asker, board, positions),
    misses: (facts) => studyMisses(settingOf(facts), safestMiss(facts.scan, targetOf(facts))),
    refusals: (facts) => studyRefusals(settingOf(facts)),
    hitCosts,
    hitsAlone,
    refusalsAlone,
    lastAttempts,
    surprise,
  };
}

const targetOf = (facts: DetectorFacts): Target | undefined => ifKnown(() => facts.target);
const halvingOf = (facts: DetectorFacts): Halving | undefined => ifKnown(() => facts.halving);
const countOf = (facts: DetectorFacts): number => ifKnown(() => facts.attempts.count) ?? 1;

function boardForHits(facts: DetectorFacts): Board {
  const jam = ifKnown(() => facts.spoilt);
  return jam ? { ...facts.board, jam, grain: WHOLE_NUMBERS } : facts.board;
}

function settingOf(facts: DetectorFacts): Setting {
  const { asker, board } = facts;
  return {
    asker,
    board,
    target: targetOf(facts),
    halving: halvingOf(facts),
    attempts: ifKnown(() => facts.attempts),
  };
}

function firstState(facts: DetectorFacts): State {
  const { target: _hits, fit, anchor, asker } = facts;
  if (!fit.region) throw new CannotTell('the region could not be made out');
  const state = firstStateOf(fit.detector, fit.region, anchor, halvingOf(facts), asker.grain);
  return withDoubt(state, fit.unseen, facts.board.zone);
}

/** Copied branches may each forget the attempt, so hits on every side are tried. */
function hitCosts(facts: DetectorFacts): Promise<Cost[]> {
  const { target, asker } = facts;
  const hit = playableHitIn(target);
  const cuts =
    ifKnown(() => facts.positions)?.flatMap(({ hits }) => (hits.length === 1 ? hits : [])) ?? [];
  const { attempts } = facts;
  return asker.player.each([hit.point, ...cuts.slice(0, HITS_COSTED)], (move) =>
    costOf(move, asker, attempts),
  );
}

async function hitsAlone({ attempts, asker, first, board }: DetectorFacts): Promise<Answer[]> {
  if (Number.isFinite(attempts.count)) return [];
  return asker.game(range(HITS_FOR_A_LOSS).map(() => cornerMoveOf(first, board, asker)));
}

async function refusalsAlone({ attempts, refusals, asker }: DetectorFacts): Promise<Answer[]> {
  const { answer, cost } = refusals.at(-1) as IdleMove;
  const isCounted = cost?.attempts === 1 && Number.isFinite(attempts.count);
  if (!isCounted) return [];
  const misses = attempts.misses.slice(0, 3).map(({ point }) => point);
  return asker.game([...range(attempts.count + 1).map(() => answer.point), ...misses]);
}

/** A fault that is known already would only show again, so its kind of move is left out. */
async function surprise(facts: DetectorFacts): Promise<Position | undefined> {
  const { asker, board, first, positions } = facts;
  const isWrong = positions.some(({ trials }) =>
    trials.some(({ due, answer }) => due !== answer.kind),
  );
  if (isWrong || facts.laterMisfit) return undefined;
  const harmless = (read: () => readonly IdleMove[]): Answer[] => {
    const moves = ifKnown(read) ?? [];
    return moves.some(({ change, answer }) => change || answer.isOver)
      ? []
      : moves.map(({ answer }) => answer);
  };
  const idle = [...harmless(() => facts.misses), ...harmless(() => facts.refusals).slice(-1)];
  const costs = [...facts.hitCosts, ...facts.misses.map(({ cost }) => cost)].map(
    (cost) => cost?.attempts ?? 1,
  );
  return findSurprise(asker, board, first, idle, countOf(facts) / Math.max(...costs, 1));
}

function lastAttempts(facts: DetectorFacts): Promise<LastAttempts> {
  const [hit, win] = ['hit', 'win'].map(
    (wanted) => targetOf(facts)?.answers.find(({ kind }) => kind === wanted)?.point,
  );
  const invalid = ifKnown(() => facts.refusals)?.at(-1)?.answer.point;
  return studyLastAttempts(facts.asker, facts.attempts, { hit, win, invalid });
}
