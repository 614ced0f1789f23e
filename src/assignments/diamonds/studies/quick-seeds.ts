// A deal by trial and error may take seconds, and each study deals hundreds of times. But some seeds are lucky.

import { latin1toString } from '@exodus/bytes/single-byte.js';
import { DRAW_MARK } from '../../../execution/program.ts';
import { range } from '../../../judging/rules/reading.ts';
import type { DiamondsFacts } from './index.ts';

/** Draws are counted, and not seconds, so that every machine finds the same seeds. */
const DRAWS = { usual: 20_000, lucky: 2_000_000 };
const SEEDS = { usual: 400, tried: 1600, wanted: 10, enough: 4 };
const PAST_ANY_MENU = ['', '1', 'y', 'e'].map((answer) => [answer, answer, answer]);

export interface Seeds {
  readonly all: readonly number[];
  readonly isSlow: boolean;
}

export async function findSeeds({ player }: DiamondsFacts): Promise<Seeds> {
  const usual = { all: range(SEEDS.usual, 1), isSlow: false };
  const dealsWithin = async (mostDraws: number, entries: string[], seed = 1): Promise<boolean> => {
    const { stdout } = await player.runWith(entries, seed, { mostDraws, seconds: 0.2 });
    return !latin1toString(stdout).includes(DRAW_MARK);
  };
  const isQuick = await player.each(PAST_ANY_MENU, (entries) => dealsWithin(DRAWS.usual, entries));
  const entries = PAST_ANY_MENU[isQuick.indexOf(false)];
  if (!entries) return usual;

  const found = await player.each(
    range(SEEDS.tried, 1),
    async (seed) => ((await dealsWithin(DRAWS.lucky, entries, seed)) ? [seed] : []),
    (some) => some.flat().length >= (some.length < SEEDS.tried / 3 ? SEEDS.wanted : SEEDS.enough),
  );
  const lucky = found.flat();
  // If each deal is over at once or else goes on and on, some are stuck, and none is slow.
  const atOnce = await player.each(lucky, (seed) => dealsWithin(DRAWS.usual, entries, seed));
  return atOnce.every(Boolean) ? usual : { all: lucky, isSlow: true };
}
