// What the field shows.
import { cellName, isAmong, isSameCell } from '../../../games/kit/grid.ts';
import { broken, held, ifKnown, lastMomentOf, type Outcome, undecided } from '../finding.ts';
import { cellsWith, type Grid } from '../grid/grid-reader.ts';
import { otherLayoutIn } from '../grid/layout.ts';
import type { Step } from '../grid/walker.ts';
import type { Play } from '../player.ts';
import { numbersIn } from '../reading.ts';
import type { DiamondsStudy } from './study.ts';
import type { Deal } from './survey.ts';

export async function grid({
  sight,
  dealing,
  steering,
  player,
  terms,
}: DiamondsStudy): Promise<Outcome> {
  const { reader, first, opening, keyboard } = await sight();
  const { rows, columns } = reader.layout;
  const shown = reader.read(first.turns.at(-1) ?? '').grids.length > 0 ? first : undefined;
  const fan = await player.each(keyboard.likeliest, (key) =>
    player.play([...opening, key], first.seed),
  );
  if (rows !== terms.size.rows || columns !== terms.size.columns) {
    return broken(
      `The grid has ${rows} rows and ${columns} columns: draw ${terms.size.rows} rows of ${terms.size.columns}.`,
      lastMomentOf(shown ?? (fan[0] as Play)),
    );
  }

  for (const play of fan.filter(({ end }) => end === 'waiting')) {
    const other = otherLayoutIn(play.turns.at(-1) ?? '', reader);
    if (
      other &&
      other.empty === reader.layout.empty &&
      other.pitch === reader.layout.pitch &&
      (other.rows < rows || other.columns !== columns)
    ) {
      return broken(
        `After this step the grid has ${other.rows} rows and ${other.columns} columns: draw ${rows} rows of ${columns}.`,
        lastMomentOf(play),
      );
    }
  }

  const isTooShort = (text = ''): boolean =>
    text.split('\n').filter((line) => !/\p{L}{3}/u.test(line) && line.trim()).length < rows - 2;
  if (!(await ifKnown(steering()))) {
    const plays = await player.each(keyboard.all, (key) =>
      player.play([...opening, key], first.seed),
    );
    const numbersOf = ({ turns }: Play): number[] => numbersIn(turns.at(-1) ?? '');
    const answered = plays.filter(({ end }) => end === 'waiting');
    // With no grid to go by, a step shows in the distances.
    const stepped = answered.filter(
      (play) => numbersOf(play).length >= Math.min(4, terms.diamonds),
    );
    const isNeverShown = answered.every(({ turns }) => isTooShort(turns.at(-1)));
    return isNeverShown && new Set(stepped.map((play) => `${numbersOf(play)}`)).size >= 3
      ? broken(
          'The grid is shown only at the start: show it after each step.',
          lastMomentOf(stepped[0] as Play),
        )
      : undecided('the keys that move the hunter must be found first');
  }
  const steps = (await ifKnown(dealing()))?.deals.flatMap((deal) => deal.steps) ?? [];
  const bare = steps.find(({ grids }) => grids.length === 0);
  if (!bare) return held(steps[0]?.moment);
  const { play, turn } = bare.moment;
  return isTooShort(play.turns[turn])
    ? broken(
        `No grid is shown after the step ${bare.direction?.name} onto ${cellName(bare.target)}: show it after each step.`,
        bare.moment,
      )
    : undecided('some of its grids could not be read');
}

export async function start({ sight, player, terms }: DiamondsStudy): Promise<Outcome> {
  const { reader, piece, opening, seeds, start: usual, first } = await sight();
  for (const play of await player.each(seeds, (seed) => player.play(opening, seed))) {
    const [at = usual] = cellsWith(piece, reader.read(play.turns.at(-1) ?? '').grids.at(-1));
    if (!isSameCell(at, terms.start)) {
      return broken(
        `The hunter starts on ${cellName(at)}: put him on ${cellName(terms.start)}, counting rows and columns from 0.`,
        lastMomentOf(play),
      );
    }
  }
  return held(lastMomentOf(first));
}

export async function hidden({
  sight,
  dealing,
  harvests,
  chases,
  player,
}: DiamondsStudy): Promise<Outcome> {
  const { reader, piece, opening, seeds, start, first } = await sight();
  const others = (grid: Grid = []): Grid =>
    grid.filter((mark) => mark.symbol !== piece && !isSameCell(mark, start));
  const games = await player.each(seeds, (seed) => player.play(opening, seed));
  const pictures = games.map(({ turns }) => others(reader.read(turns.at(-1) ?? '').grids.at(-1)));
  // A decoration is the same in every deal.
  const telling =
    new Set(pictures.map((marks) => marks.map(cellName).join())).size > seeds.length / 2
      ? pictures.findIndex((marks) => marks.length > 0)
      : -1;
  const [mark] = pictures[telling] ?? [];
  if (mark)
    return broken(
      `The grid shows ${mark.symbol} on ${cellName(mark)}: draw diamonds and guards like empty cells.`,
      lastMomentOf(games[telling] as Play),
    );

  const { deals = [], openings } = (await ifKnown(dealing())) ?? {};
  const plays = [
    ...deals.map((deal) => ({ deal, steps: deal.steps, met: [] })),
    ...((await ifKnown(harvests())) ?? []).map(({ deal, steps, finds, order }) => ({
      deal,
      steps: steps.slice(0, steps.indexOf(finds.at(-1)?.step as Step)),
      met: order.map((cell) => ({
        cell,
        step: finds.find(({ step }) => isSameCell(step.target, cell))?.step,
      })),
    })),
    ...((await ifKnown(chases())) ?? []).flatMap(({ deal, catches: [first] }) =>
      first && !first.step.end
        ? [
            {
              deal,
              steps: [first.step, ...first.after],
              met: [{ cell: first.step.target, step: first.step }],
            },
          ]
        : [],
    ),
  ];
  for (const { deal, steps, met } of plays) {
    const secrets = new Set(
      [...deal.diamonds, ...deal.catches.map(({ target }) => target)].map(cellName),
    );
    for (const step of steps.filter(({ end }) => !end)) {
      // What he has met himself may be marked.
      for (const { cell } of met.filter((each) => each.step === step))
        secrets.delete(cellName(cell));
      const shown = others(step.grids.at(-1)).find(
        (each) =>
          secrets.has(cellName(each)) &&
          !isAmong(pictures.flat(), each) &&
          !(step.at && isSameCell(each, step.at)),
      );
      if (shown)
        return broken(
          `The grid shows ${shown.symbol} on ${cellName(shown)}, where a diamond or a guard should be hidden.`,
          step.moment,
        );
    }
  }

  const told = deals
    .slice(0, 4)
    .filter((deal) =>
      listsDiamonds(deal, reader.read(openings?.get(deal.seed)?.turns.join('\n') ?? '').text),
    );
  const listing = told.length === 4 ? openings?.get(told[0]?.seed ?? 0) : undefined;
  return listing
    ? broken(
        "The diamonds' cells are printed before the first move: remove that output.",
        lastMomentOf(listing),
      )
    : held(lastMomentOf(first));
}

function listsDiamonds({ diamonds }: Deal, text: string): boolean {
  const numbers = numbersIn(text);
  const pairs = numbers.slice(1).map((column, index) => ({ row: numbers[index] ?? -1, column }));
  return diamonds.length > 2 && diamonds.every((cell) => isAmong(pairs, cell));
}
