// Marks in any wording: a program is held against the reference, turn by turn.

import { quoted } from '../../common/text.ts';
import { dueAfter } from './figures.ts';
import type { Clash } from './messages.ts';
import { gistOf, judgeMessage } from './messages.ts';
import { judgeResults } from './results.ts';
import type { Flaw, OwnRule, Sitting, Spot } from './sitting.ts';
import { dueAt, mishapOf } from './sitting.ts';

export interface Hearing {
  readonly flaws: readonly Flaw[];
  /** By piece. */
  readonly phrases: ReadonlyMap<string, string>;
}

export function hearingOf(sittings: readonly Sitting[], rules: readonly OwnRule[]): Hearing {
  const spots = sittings.flatMap((sitting) => {
    const { length } = sitting.said;
    // A turn that a crash cut short says nothing about the words.
    return sitting.testCase.due
      .slice(0, mishapOf(sitting) ? length - 1 : length)
      .map((_due, turn) => ({ sitting, turn }));
  });
  const tellsOf = new Map(rules.map(({ name, tells }) => [name, tells]));
  const phrases = new Map<string, string>();
  const pieces = [...new Set(rules.flatMap(({ tells }) => tells))];
  const isMessage = (spot: Spot): boolean =>
    pieces.some((piece) => dueAfter(piece, dueAt(spot))?.length === 0);
  const found = pieces.flatMap((piece): Clash[] => {
    const told = spots.flatMap((spot) => {
      const due = dueAfter(piece, dueAt(spot));
      return due ? { ...spot, due } : [];
    });
    const others = spots.filter((spot) => !dueAt(spot).includes(piece));
    const [results, message] = [
      judgeResults(
        piece,
        told.filter(({ due }) => due.length > 0),
        others,
      ),
      judgeMessage(
        piece,
        told.filter(({ due }) => due.length === 0),
        others,
        (spot) => pieces.flatMap((each) => dueAfter(each, dueAt(spot)) ?? []),
      ),
    ];
    const phrase = results.phrase ?? message.phrase;
    if (phrase) phrases.set(piece, phrase);
    // One "Out of range" may well serve two questions.
    const clashes = message.flaws.filter(
      (each) => !each.beside || !isMessage(each.beside) || !areOtherQuestions(each, each.beside),
    );
    const isAsked = ({ sitting }: Spot): boolean =>
      !!tellsOf.get(sitting.testCase.rule)?.includes(piece);
    const placed = clashes.map((each) =>
      each.isOtherOdd && each.beside && isAsked(each.beside)
        ? turnedRound(each, each.beside, piece)
        : each,
    );
    return [...results.flaws, ...placed].filter(isAsked);
  });

  // One wrong answer is charged once: to its own case, where that fails anyway.
  const endings = sittings.flatMap((sitting) => endingFlawOf(sitting) ?? []);
  const failing = new Set(
    [...found.filter((each) => !each.isOtherOdd), ...endings].map(({ sitting }) => sitting),
  );
  const isChargedElsewhere = ({ isOtherOdd, beside, sitting }: Clash): boolean =>
    !!isOtherOdd && beside?.sitting !== sitting && failing.has((beside as Spot).sitting);
  return { flaws: [...found.filter((each) => !isChargedElsewhere(each)), ...endings], phrases };
}

/** The message is right where it is due, and wrong in the other turn. */
function turnedRound({ sitting, turn }: Clash, other: Spot, piece: string): Clash {
  const reason = `The program gives its answer for ${quoted(piece)} where the reference says something else.`;
  return {
    sitting: other.sitting,
    turn: other.turn,
    beside: { sitting, turn },
    verdict: 'broken',
    reason,
  };
}

/** Whether the reference asks something else at each of the two, and then asks it again. */
function areOtherQuestions(one: Spot, other: Spot): boolean {
  const promptOf = (spot: Spot): string => gistOf(dueAt(spot)).split('\n').at(-1) ?? '';
  const repeated = [one, other].flatMap((spot) =>
    promptOf(spot) === promptOf({ ...spot, turn: spot.turn - 1 }) ? promptOf(spot) : [],
  );
  return new Set(repeated).size === 2;
}

/** How many lines it reads beyond the reference. A pause before the end, on either side, is none. */
export function extraReadsOf(sitting: Sitting): number {
  const { said, testCase } = sitting;
  const extra = said.length - testCase.due.length;
  const isPause =
    Math.abs(extra) === 1 && !/\d/.test((extra > 0 ? said : testCase.due).at(-1) ?? '');
  const isSilent = extra > 0 || testCase.due.at(-1)?.trim() === '';
  return isPause && isSilent && !mishapOf(sitting) ? 0 : extra;
}

function endingFlawOf(sitting: Sitting): Flaw | undefined {
  const extra = extraReadsOf(sitting);
  if (extra === 0 || (extra < 0 && mishapOf(sitting))) return undefined;
  const reason =
    extra > 0
      ? 'It goes on reading where the reference ends.'
      : 'It ends where the reference goes on reading.';
  return {
    sitting,
    turn: Math.min(sitting.said.length, sitting.testCase.due.length) - 1,
    verdict: 'broken',
    reason,
  };
}
