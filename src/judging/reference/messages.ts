// A piece with no numbers after it: the student's turn must differ from those where the reference says something else.

import { quoted } from '../../common/text.ts';
import { commonest } from '../rules/reading.ts';
import { figuresIn, isFigure, patternOf, phraseOf } from './figures.ts';
import type { Flaw, Spot } from './sitting.ts';
import { dueAt, saidAt } from './sitting.ts';

const MOST_CLASHES = 20;

/** Two turns get the same answer. If `isOtherOdd`, that one looks like the mistake. */
export interface Clash extends Flaw {
  readonly isOtherOdd?: boolean;
}

export function gistOf(turn: string): string {
  return turn.split('\n').map(patternOf).filter(Boolean).join('\n');
}

/** `resultsAt` gives the numbers that are due in a turn. */
export function judgeMessage(
  piece: string,
  told: readonly Spot[],
  others: readonly Spot[],
  resultsAt: (spot: Spot) => readonly string[],
): { flaws: Clash[]; phrase?: string } {
  const name = quoted(piece);
  const byGist = new Map<string, Spot[]>();
  const answersTo = new Map<string, Set<string>>();
  for (const other of others) {
    const [said, due] = [saidAt(other), gistOf(dueAt(other))];
    // Merely ending, with no prompt for more, says nothing new.
    for (const gist of new Set([said, said.replace(/\n[^\n]*$/, '')].map(gistOf)))
      byGist.get(gist)?.push(other) ?? byGist.set(gist, [other]);
    answersTo.set(due, (answersTo.get(due) ?? new Set<string>()).add(gistOf(said)));
  }
  const isSteady = new Set(told.map((spot) => gistOf(saidAt(spot)))).size === 1;
  const isOdd = (other: Spot): boolean => {
    const [results, figures] = [resultsAt(other), figuresIn(saidAt(other))];
    const lacksOne = results.some((due) => !figures.some((figure) => isFigure(figure, due)));
    return (
      (results.length > 0 ? lacksOne : isSteady) &&
      (answersTo.get(gistOf(dueAt(other)))?.size ?? 0) > 1
    );
  };

  const flaws = (hasCodeFor(told, others) ? [] : told).flatMap((spot): Clash[] => {
    const gist = gistOf(saidAt(spot));
    if (gist === '')
      return [
        {
          ...spot,
          verdict: 'broken',
          reason: `Where the reference says ${name}, the program says nothing.`,
        },
      ];
    const reason = `Where the reference says ${name}, the program says the same as where it does not.`;
    return (byGist.get(gist) ?? [])
      .slice(0, MOST_CLASHES)
      .map((beside) => ({ ...spot, beside, verdict: 'broken', reason, isOtherOdd: isOdd(beside) }));
  });

  const usual = new Set(others.flatMap((other) => gistOf(saidAt(other)).split('\n')));
  const phrases = told.map((spot) => {
    const lines = saidAt(spot)
      .split('\n')
      .filter((line) => line.trim());
    const own = lines.filter((line) => !usual.has(patternOf(line)));
    return (own.length > 0 ? own : lines.slice(0, 1)).map(phraseOf).join(' / ');
  });
  return { flaws, phrase: commonest(phrases) };
}

/** Such as `Prime: 1` against `Prime: 0`. A line that has longer numbers elsewhere holds a result. */
function hasCodeFor(told: readonly Spot[], others: readonly Spot[]): boolean {
  const linesAt = (spot: Spot): string[] => saidAt(spot).split('\n');
  const isDigit = (line: string): boolean => /^\D*\d\D*$/.test(line);
  const isCode = (line: string): boolean =>
    told.every((spot) => linesAt(spot).includes(line)) &&
    others
      .flatMap(linesAt)
      .every((other) => other !== line && (isDigit(other) || patternOf(other) !== patternOf(line)));
  return (told[0] ? linesAt(told[0]) : []).filter(isDigit).some(isCode);
}
