// A piece with numbers after it: the student's turn must have them.

import { listed } from '../../common/lines.ts';
import { quoted } from '../../common/text.ts';
import { commonest } from '../rules/reading.ts';
import type { Figure } from './figures.ts';
import { figuresIn, isFigure, phraseOf } from './figures.ts';
import { gistOf } from './messages.ts';
import type { Flaw, Spot } from './sitting.ts';
import { saidAt } from './sitting.ts';

const LONG_LIST = 12;

export interface Told extends Spot {
  readonly due: readonly string[];
}

/** One number that is due in one turn. */
interface Sought {
  readonly spot: Spot;
  readonly due: string;
  readonly figures: readonly Figure[];
  readonly holders: readonly Figure[];
}

/** `others` are the turns where the reference does not have the piece. */
export function judgeResults(
  piece: string,
  told: readonly Told[],
  others: readonly Spot[],
): { flaws: Flaw[]; phrase?: string } {
  const name = quoted(piece);
  const rows = told.map((spot) => {
    const figures = figuresIn(saidAt(spot));
    const byValue = new Map(figures.map((figure) => [Number(figure.text), [figure]]));
    // Only a short list is searched whole, which keeps a long one linear.
    const pool = (due: string): readonly Figure[] =>
      (spot.due.length > LONG_LIST && byValue.get(Number(due))) || figures;
    return spot.due.map((due): Sought => {
      return { spot, due, figures, holders: pool(due).filter((each) => isFigure(each, due)) };
    });
  });
  const missing = rows.flatMap((row): Flaw[] => {
    const lost = row.filter(({ holders }) => holders.length === 0);
    if (!lost[0]) return [];
    const reason = `For ${name}, ${listed(
      lost.map(({ due }) => due),
      5,
    )} is due, but the program does not print that.`;
    return [{ ...lost[0].spot, verdict: 'broken', reason }];
  });
  const isList = rows.some(({ length }) => length !== rows[0]?.length || length > LONG_LIST);
  const astray = isList
    ? rows.flatMap((row) => outOfOrder(name, row))
    : (rows[0] ?? []).flatMap((_first, rank) =>
        misplaced(
          name,
          rows.flatMap((row) => row[rank] ?? []),
          others,
        ),
      );
  const lines = rows.flatMap(([first]) => first?.holders.map(({ line }) => phraseOf(line)) ?? []);
  return { flaws: [...missing, ...astray], phrase: commonest(lines) };
}

/** The layout is the student's own, but the order of a list may be the whole point. */
function outOfOrder(name: string, row: readonly Sought[]): Flaw[] {
  const [first] = row;
  if (!first) return [];
  const found = first.figures.reduce(
    (count, figure) => count + Number(!!row[count] && isFigure(figure, row[count].due)),
    0,
  );
  const reason = `the numbers for ${name} are there, but not in the reference's order, or not as often`;
  return found < row.length ? [{ ...first.spot, verdict: 'undecided', reason }] : [];
}

/** A menu or an echo may have the number by chance, while the place that holds the result elsewhere has another. */
function misplaced(name: string, all: readonly Sought[], others: readonly Spot[]): Flaw[] {
  const [held, failed] = [new Map<string, string[]>(), new Set<string>()];
  for (const { due, figures, holders } of all) {
    const places = new Set(holders.map(({ place }) => place));
    for (const place of places) held.set(place, [...(held.get(place) ?? []), due]);
    for (const { place } of figures) if (!places.has(place)) failed.add(place);
  }
  const [[home, values] = ['', []]] = [...held].sort(
    ([, one], [, other]) => other.length - one.length,
  );
  if (2 * values.length <= all.length || new Set(values).size < 2) return [];
  const homeLabel = all
    .flatMap(({ holders }) => holders)
    .find(({ place }) => place === home)?.label;

  return all.flatMap(({ spot, due, figures, holders }): Flaw[] => {
    if (holders.length === 0 || holders.some(({ place }) => place === home || !failed.has(place)))
      return [];
    const instead = figures.find(({ place }) => place === home);
    if (instead)
      return [
        {
          ...spot,
          verdict: 'broken',
          reason: `For ${name}, ${due} is due, but the program prints ${instead.text}.`,
        },
      ];
    // Another sentence may carry the result too, as "Deposit" and "Withdrawal" both tell a balance.
    const isAResult = ({ place, label }: Figure): boolean =>
      (label !== '' && label === homeLabel) || new Set(held.get(place)).size > 1;
    if (holders.some(isAResult)) return [];
    const gist = gistOf(saidAt(spot));
    const beside = others.find((other) => gistOf(saidAt(other)) === gist);
    return beside
      ? [
          {
            ...spot,
            beside,
            verdict: 'broken',
            reason: `For ${name}, ${due} is due, but the program answers as it does where the reference says something else.`,
          },
        ]
      : [
          {
            ...spot,
            verdict: 'undecided',
            reason: `${due} is due for ${name}, and is printed, but not in the program's usual sentence`,
          },
        ];
  });
}
