// Where the diamonds and guards lie.

import { counted } from '../../../common/lines.ts';
import { neighbours } from '../../../games/diamonds/rules.ts';
import { cellName, type GridSize, isAmong, isInside } from '../../../games/kit/grid.ts';
import { ifKnown } from '../../../judging/rules/facts.ts';
import { describeEnd, isMishap, lastTurnOf, type Play } from '../../../judging/rules/play.ts';
import { commonest, countWhere, wordsIn } from '../../../judging/rules/reading.ts';
import {
  broken,
  held,
  lastMomentOf,
  type Ruling,
  undecided,
} from '../../../judging/rules/ruling.ts';
import { whyNone } from '../studies/errands.ts';
import { guardFault, locatedIn } from '../studies/guards.ts';
import type { DiamondsFacts } from '../studies/index.ts';
import { type Deal, unknownCells } from '../studies/survey.ts';

export function fiveDiamonds({ dealing, usualDeals, terms }: DiamondsFacts): Ruling {
  const { deals, failures, gauge, openings } = dealing;
  const [failure] = failures;
  if (failure)
    return broken(
      `With this seed the program ${describeEnd(failure.end)} while it deals: make sure that each retry draws new numbers, and can succeed.`,
      lastMomentOf(failure),
    );
  if (!gauge) return countByFinds(deals, terms.diamonds, terms.size);

  const wordsAtStart = ({ seed }: Deal): string[] =>
    wordsIn(lastTurnOf(openings.get(seed) as Play));
  const usualWords = new Set(usualDeals.flatMap(wordsAtStart));
  const hasOwnWords = (deal: Deal): boolean =>
    wordsAtStart(deal).some((word) => !usualWords.has(word));
  const explained = deals.filter(({ isExplained }) => isExplained);
  for (const deal of explained) {
    const { diamonds, listed, start } = deal;
    const moment = deal.steps[0]?.moment ?? lastMomentOf(openings.get(deal.seed) as Play);
    const outside = diamonds.find((cell) => !isInside(terms.size, cell));
    // Cells that were never reached may fit by chance.
    if (deal.steps.length < 30 || (diamonds.length === terms.diamonds && !outside)) continue;
    if (outside && diamonds.length > terms.diamonds) continue;
    if (outside)
      return broken(
        `In this deal, one distance leads to ${cellName(outside)}, which is off the field.`,
        moment,
      );
    const mayBeOnStart =
      listed === diamonds.length &&
      listed === terms.diamonds - 1 &&
      (hasOwnWords(deal) || !guardFault({ ...deal, diamonds: [...diamonds, start] }, terms.size));
    if (mayBeOnStart && usualDeals[0]?.diamonds.length === terms.diamonds) continue;
    const cause =
      listed > diamonds.length
        ? ': two share a cell, so draw again while a cell is taken'
        : `, not ${terms.diamonds}`;
    return broken(
      `In this deal the diamonds lie on ${counted(diamonds.length, 'cell')} (${diamonds.map(cellName).join(' ')})${cause}.`,
      moment,
    );
  }
  // Where he cannot get everywhere, the distances cannot be followed to their ends.
  const isCutOff = deals.every((deal) => unknownCells(deal, terms.size).length >= terms.size.rows);
  return explained.length >= (isCutOff ? 1 : 0.9 * deals.length)
    ? held(deals[0]?.steps[0]?.moment)
    : undecided('in some deals the distances lead to no diamond');
}

/** Without distances, a diamond shows only where the hunter gets to it, and the start may hide one. */
function countByFinds(deals: readonly Deal[], count: number, size: GridSize): Ruling {
  if (deals.every(({ diamonds }) => diamonds.length === 0)) throw whyNone('diamond', deals);
  const usual = commonest(deals.map(({ diamonds }) => diamonds.length)) ?? 0;
  const whole = deals.filter((deal) => unknownCells(deal, size).length <= 1);
  // A catch in other words than usual may be a find too.
  const usualNews = commonest(deals.flatMap(({ catches }) => catches.map(({ news }) => news)));
  const isWrong = ({ diamonds, catches }: Deal): boolean =>
    diamonds.length + countWhere(catches, ({ news }) => news !== usualNews) < count - 1;
  const short =
    usual < count && whole.length > 0 && whole.every(({ diamonds }) => diamonds.length < count)
      ? whole[0]
      : whole.find(isWrong);
  const moment = short?.steps.at(-1)?.moment;
  if (short && moment)
    return broken(
      `Walks all over this deal find ${short.diamonds.length} diamonds (${short.diamonds.map(cellName).join(' ')}), not ${count}.`,
      moment,
    );
  return Math.max(...deals.map(({ diamonds }) => diamonds.length)) === count
    ? held(deals[0]?.steps[0]?.moment)
    : undecided('the diamonds could not be located');
}

export function randomDeal(facts: DiamondsFacts): Ruling {
  const { sight, reruns } = facts;
  const gauge = ifKnown(() => facts.dealing.gauge);
  const kindsAmong = (plays: readonly Play[]): number => {
    const { length } = sight.opening;
    const begun = plays.filter(({ turns, end }) => turns.length > length + 1 || !isMishap(end));
    const readingOf = (turn: string): unknown => gauge?.(sight.reader.read(turn).text) ?? turn;
    return new Set(begun.map(({ turns }) => `${turns.slice(length).map(readingOf)}`)).size;
  };
  const moment = { play: reruns.ownSeed[0] as Play, turn: sight.opening.length };
  if (kindsAmong(reruns.ownSeed) > 1) return held(moment);
  if (kindsAmong(reruns.ourSeeds) > 1)
    return broken(
      'Every run has the same deal: call srand(time(NULL)) once, before the first rand().',
      moment,
    );
  const { deals } = facts.dealing;
  if (deals.every(({ diamonds }) => diamonds.length === 0)) throw whyNone('diamond', deals);
  return broken('Every run has the same deal: draw the cells with rand().', moment);
}

export function guards(facts: DiamondsFacts): Ruling {
  const [all, deals] = [facts.dealing.deals, locatedIn(facts)];
  if (all.every(({ catches, strays }) => catches.length + strays.length === 0))
    throw whyNone('guard', all);
  if (all.every(({ diamonds }) => diamonds.length === 0)) throw whyNone('diamond', all);
  if (4 * deals.length < all.length) return undecided('the diamonds could not be located');
  if (!facts.mismatch) return held(deals[0]?.catches[0]?.moment);

  const { deal, diamond, step } = facts.mismatch;
  if (!diamond)
    return broken(
      `The guard on ${cellName(step.target)} has no diamond of his own next to him; the diamonds are on ${deal.diamonds.map(cellName).join(' ')}.`,
      step.moment,
    );
  const beside = deal.catches.filter(({ target }) => isAmong(neighbours(diamond), target));
  const others =
    beside.length > 0
      ? `, but for ${beside.map(({ target }) => cellName(target)).join(' and ')}, whose guard another diamond needs`
      : '';
  return broken(
    `The diamond on ${cellName(diamond)} has no guard on a free cell of his own: this walk meets none on the empty cells around it${others}. Draw again while a guard's cell is taken or off the field.`,
    step.moment,
  );
}
