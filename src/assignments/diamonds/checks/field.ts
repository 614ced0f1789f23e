// What the field shows.

import { cellName, isAmong, isSameCell } from '../../../games/kit/grid.ts';
import { ifKnown } from '../../../judging/rules/facts.ts';
import { cellsWith, type Grid } from '../../../judging/rules/grid/grid-reader.ts';
import { otherLayoutIn } from '../../../judging/rules/grid/layout.ts';
import { hasPicture, mayHavePicture } from '../../../judging/rules/grid/pictures.ts';
import type { Step } from '../../../judging/rules/grid/walker.ts';
import { isWaiting, lastTurnOf, type Play } from '../../../judging/rules/play.ts';
import { numbersIn } from '../../../judging/rules/reading.ts';
import {
  broken,
  held,
  lastMomentOf,
  type Ruling,
  undecided,
} from '../../../judging/rules/ruling.ts';
import type { DiamondsFacts } from '../studies/index.ts';
import type { Sight } from '../studies/sight.ts';
import type { Deal } from '../studies/survey.ts';

export function grid(facts: DiamondsFacts): Ruling {
  const { sight, terms } = facts;
  const { reader, first, fan } = sight;
  const { rows, columns } = reader.layout;
  const should = `draw ${terms.size.rows} rows of ${terms.size.columns}`;
  const hasGrid = (play: Play): boolean => !!reader.gridIn(lastTurnOf(play));
  const shown = [first, ...fan].find(hasGrid) ?? first;
  if (rows !== terms.size.rows || columns !== terms.size.columns)
    return broken(
      `The grid has ${rows} rows and ${columns} columns: ${should}.`,
      lastMomentOf(shown),
    );

  const answered = fan.filter(isWaiting);
  for (const play of answered) {
    const other = otherLayoutIn(lastTurnOf(play), reader);
    const isSameStyle = other?.empty === reader.layout.empty && other.pitch === reader.layout.pitch;
    if (isSameStyle && (other.rows < rows || other.columns !== columns))
      return broken(
        `After this step the grid has ${other.rows} rows and ${other.columns} columns: ${should}.`,
        lastMomentOf(play),
      );
  }
  // With no grid to go by, a step shows in the distances.
  const plays = [...fan, ...(ifKnown(() => facts.steering.tried) ?? [])];
  const tried = plays.filter(({ seed }) => seed === first.seed);
  const numbersOf = (play: Play): string => `${numbersIn(lastTurnOf(play))}`;
  const moved = tried
    .filter(isWaiting)
    .find((play) => numbersOf(play).includes(',') && numbersOf(play) !== numbersOf(first));
  if (
    moved &&
    new Set(tried.map(numbersOf)).size >= 3 &&
    !tried.map(lastTurnOf).some(mayHavePicture)
  )
    return broken(
      hasPicture(lastTurnOf(first))
        ? 'The grid is shown only at the start: show it after each step.'
        : 'No grid can be seen after a step: draw a symbol for each empty cell.',
      lastMomentOf(moved),
    );

  const isStuck = fan.some(hasGrid) && !ifKnown(() => facts.walker);
  const steps = isStuck ? [] : facts.dealing.deals.flatMap((deal) => deal.steps);
  const bare = steps.find(({ grids }) => grids.length === 0);
  if (!bare) return held(steps[0]?.moment);
  if (hasPicture(bare.moment.play.turns[bare.moment.turn] ?? ''))
    return undecided('some of its grids could not be read', bare.moment);
  return broken(
    `No grid is shown after the step ${bare.direction?.name} onto ${cellName(bare.target)}: show it after each step.`,
    bare.moment,
  );
}

export function start({ sight, terms }: DiamondsFacts): Ruling {
  const { reader, piece, games, first } = sight;
  for (const play of games) {
    const [at = sight.start] = cellsWith(piece, reader.gridIn(lastTurnOf(play)));
    if (!isSameCell(at, terms.start))
      return broken(
        `The hunter starts on ${cellName(at)}: put him on ${cellName(terms.start)}, counting rows and columns from 0.`,
        lastMomentOf(play),
      );
  }
  return held(lastMomentOf(first));
}

export function hidden(facts: DiamondsFacts): Ruling {
  const { sight } = facts;
  const pictures = sight.games.map((play) => marksOn(sight.reader.gridIn(lastTurnOf(play)), sight));
  // A decoration is the same in every deal.
  const varies =
    new Set(pictures.map((marks) => marks.map(cellName).join())).size > pictures.length / 2;
  const telling = pictures.findIndex((marks) => marks.length > 0);
  const [mark] = pictures[telling] ?? [];
  if (mark && varies)
    return broken(
      `The grid shows ${mark.symbol} on ${cellName(mark)}: draw diamonds and guards like empty cells.`,
      lastMomentOf(sight.games[telling] as Play),
    );

  const { deals = [], openings } = ifKnown(() => facts.dealing) ?? {};
  const walks = [
    ...deals.map((deal) => ({ deal, steps: deal.steps })),
    ...(ifKnown(() => facts.harvests) ?? []).map(({ deal, steps, finds }) => ({
      deal,
      steps: steps.slice(0, steps.indexOf(finds.at(-1)?.step as Step)),
    })),
    ...(ifKnown(() => facts.chases) ?? []).flatMap(({ deal, catches: [first] }) =>
      first ? { deal, steps: [first.step, ...first.after] } : [],
    ),
  ];
  for (const { deal, steps } of walks) {
    const secrets = new Set(
      [...deal.diamonds, ...deal.catches.map(({ target }) => target)].map(cellName),
    );
    for (const { target, grids, moment } of steps.filter(({ end }) => !end)) {
      // What the hunter has met himself may be marked.
      secrets.delete(cellName(target));
      const secret = marksOn(grids.at(-1), sight).find((each) => secrets.has(cellName(each)));
      if (secret)
        return broken(
          `The grid shows ${secret.symbol} on ${cellName(secret)}, where a diamond or a guard should be hidden.`,
          moment,
        );
    }
  }

  const listings = deals.slice(0, 4).flatMap((deal) => {
    const opening = openings?.get(deal.seed) as Play;
    return listsDiamonds(deal, sight.reader.read(opening.turns.join('\n')).text) ? opening : [];
  });
  if (listings[3])
    return broken(
      "The diamonds' cells are printed before the first move: remove that output.",
      lastMomentOf(listings[3]),
    );
  return held(lastMomentOf(sight.first));
}

function marksOn(grid: Grid | undefined, { piece, start }: Sight): Grid {
  return (grid ?? []).filter((mark) => mark.symbol !== piece && !isSameCell(mark, start));
}

function listsDiamonds({ diamonds }: Deal, text: string): boolean {
  const numbers = numbersIn(text);
  const pairs = numbers.slice(1).map((column, index) => ({ row: numbers[index] ?? -1, column }));
  return diamonds.length > 2 && diamonds.every((cell) => isAmong(pairs, cell));
}
