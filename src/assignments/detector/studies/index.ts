import { ifKnown, type Studies } from '../../../judging/rules/facts.ts';
import type { Player } from '../../../judging/rules/player.ts';
import type { Ruling } from '../../../judging/rules/ruling.ts';
import { Asker } from '../asker.ts';
import { WHOLE_NUMBERS } from '../bounds.ts';
import type { Point } from '../geometry.ts';
import type { Answer } from '../kinds.ts';
import type { Talk } from '../talk.ts';
import {
  type Attempts,
  type Cost,
  costsOfHits,
  type Endings,
  studyAttempts,
  studyEndings,
} from './attempts.ts';
import { type Board, studyBoard } from './board.ts';
import { findDecimalsFault } from './decimals.ts';
import { findTalk } from './dialect.ts';
import { type Fit, fitModel } from './fit.ts';
import { playableHitIn, repeatHit, safestMiss, touchesIn } from './hits.ts';
import { type IdleMove, studyMisses, studyRefusals } from './idle-moves.ts';
import { type Outline, outlineOf } from './outlines.ts';
import { type Scan, studyFirstMoves } from './scan.ts';
import { type Told, toldIn } from './told.ts';

export interface DetectorFacts {
  talk: Talk;
  told: Told;
  board: Board;
  scan: Scan;
  decimalsFault: Ruling | undefined;
  asker: Asker;
  first: Outline;
  /** The first moves that hit or win, of which there are some. */
  touching: readonly Answer[];
  /** A partial hit after which the game goes on. */
  hit: Answer;
  miss: Point;
  attempts: Attempts;
  fit: Fit;
  misses: readonly IdleMove[];
  refusals: readonly IdleMove[];
  hitCosts: readonly Cost[];
  endings: Endings;
  /** One hit after another. */
  repeats: readonly Answer[];
}

// biome-ignore format: a table, one study a line
export function detectorStudies(player: Player, sampleBoard: number[]): Studies<DetectorFacts> {
  return {
    talk: () => findTalk(player),
    told: async (facts) => toldIn(ifKnown(() => facts.talk.dialect.opening) ?? (await player.play([])), sampleBoard),
    board: ({ talk, told }) => studyBoard(talk, told),
    scan: ({ talk, told, board }) => studyFirstMoves(talk, told, board),
    decimalsFault: async ({ talk, board, scan }) => board.jam ? undefined : findDecimalsFault(talk, await outlineOf([], scan.telling, new Asker(talk, scan.phrasebook, board.grain), board)),
    asker: ({ talk, scan, board, decimalsFault }) => new Asker(talk, scan.phrasebook, decimalsFault ? WHOLE_NUMBERS : board.grain),
    first: ({ asker, board, scan }) => outlineOf([], scan.telling, asker, board),
    touching: touchesIn,
    hit: ({ touching }) => playableHitIn(touching),
    miss: ({ first, scan }) => safestMiss(first, scan),
    attempts: studyAttempts,
    fit: fitModel,
    misses: studyMisses,
    refusals: studyRefusals,
    hitCosts: costsOfHits,
    endings: studyEndings,
    repeats: (facts) => facts.hit && repeatHit(facts),
  };
}
