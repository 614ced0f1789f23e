// What is shown, and how the hunter moves.
import {
  type Cell,
  cellName,
  DIRECTIONS,
  type Direction,
  isAmong,
  isSameCell,
} from '../../../games/kit/grid.ts';
import { broken, held, ifKnown, lastMomentOf, type Outcome, undecided } from '../finding.ts';
import { cellsWith, type Grid } from '../grid/grid-reader.ts';
import { learnLayout } from '../grid/layout.ts';
import { cellsOf, EDGE_NAMES, endOf, isAtEdge, opposite } from '../grid/routes.ts';
import { isOn, type Step } from '../grid/walker.ts';
import { describeEnd, type Play } from '../player.ts';
import { numbersIn, range } from '../reading.ts';
import { FAMILIES } from './keys.ts';
import type { DiamondsStudy } from './study.ts';
import { type Deal, routeOn } from './survey.ts';

export async function grid({
  sight,
  dealing,
  steering,
  player,
  terms,
}: DiamondsStudy): Promise<Outcome> {
  const { reader, first, opening } = await sight();
  const { rows, columns } = reader.layout;
  const shown = reader.read(first.turns.at(-1) ?? '').grids.length > 0 ? first : undefined;
  const fan = await player.each(FAMILIES[0] ?? [], (key) =>
    player.play([...opening, key], first.seed),
  );
  if (rows !== terms.size.rows || columns !== terms.size.columns) {
    return broken(
      `The grid has ${rows} rows and ${columns} columns: draw ${terms.size.rows} rows of ${terms.size.columns}.`,
      lastMomentOf(shown ?? (fan[0] as Play)),
    );
  }

  for (const play of fan.filter(({ end }) => end === 'waiting')) {
    const text = play.turns.at(-1) ?? '';
    const other = reader.read(text).grids.length === 0 ? learnLayout(text, terms.size) : undefined;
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
    const replies = fan.filter(({ end }) => end === 'waiting').map(({ turns }) => turns.at(-1));
    const answersKeys = new Set(replies).size >= 3 && replies.every(isTooShort);
    return answersKeys
      ? broken(
          'The grid is shown only at the start: show it after each step.',
          lastMomentOf(fan[0] as Play),
        )
      : undecided('no key was found that moves the hunter');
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

export async function moves({ steering, dealing }: DiamondsStudy): Promise<Outcome> {
  const { fault, controls } = await steering();
  if (fault) return fault;
  const deals = (await ifKnown(dealing()))?.deals ?? [];
  const copied = deals[0]?.steps.find(({ grids, from }) =>
    isAmong(cellsWith(controls.piece, grids.at(-1)), from),
  );
  if (copied)
    return broken(
      `The hunter is still drawn on ${cellName(copied.from)} after he has left it: clear that cell.`,
      copied.moment,
    );
  const stray = steadyStrays(deals).find(
    (step) => !isAtEdge(controls.reader.layout, step.target, step.direction as Direction),
  );
  if (stray)
    return broken(
      `A step ${stray.direction?.name} from ${cellName(stray.from)} should lead to ${cellName(stray.target)}, but ${resultOf(stray)}.`,
      stray.moment,
    );
  return held(deals[0]?.steps[3]?.moment);
}

/** Those that go wrong on the same cell in several deals, and so have nothing to do with a guard. */
export function steadyStrays(deals: readonly Deal[]): Step[] {
  const strays = deals.slice(0, 8).flatMap((deal) => deal.strays);
  return strays.filter(
    (one) => strays.filter((other) => isSameCell(one.target, other.target)).length >= 4,
  );
}

export async function edges({ walker, dealing, terms }: DiamondsStudy): Promise<Outcome> {
  const legs = await walker();
  const size = legs.controls.reader.layout;
  const { deals } = await dealing();
  const short = steadyStrays(deals).find((step) =>
    isAtEdge(size, step.target, step.direction as Direction),
  );
  if (short)
    return broken(
      `${cellName(short.target)} is on the field, but on a step there ${resultOf(short)}: check the ${EDGE_NAMES[(short.direction as Direction).name]} edge.`,
      short.moment,
    );

  let last: Step | undefined;
  for (const way of DIRECTIONS) {
    const edge = cellsOf(size).filter((cell) => isAtEdge(size, cell, way));
    const pushes = ([edge[edge.length >> 1], edge[0], edge.at(-1), edge[2]] as Cell[]).flatMap(
      (spot) => {
        const deal = deals.find(
          (each) =>
            each.isOpen(spot) &&
            each.isOpen(endOf(spot, [opposite(way)])) &&
            each.catches.length >= Math.min(terms.diamonds, deals[0]?.catches.length ?? 0),
        );
        const route = deal && routeOn(deal, size, deal.start, spot);
        return deal && route ? [{ deal, route, spot }] : [];
      },
    );
    if (pushes.length === 0)
      return undecided(`the ${EDGE_NAMES[way.name]} edge could not be reached`);
    for (const { deal, route, spot } of pushes) {
      // Often enough to use up his lives, if each cost one.
      const steps = await legs.walk(deal, [
        ...route,
        ...range(terms.lives + 2).map(() => way),
        opposite(way),
      ]);
      const wrong = steps
        .slice(route.length)
        .find((step) => !isOn(step, step.direction === way ? spot : step.target));
      if (wrong) {
        return broken(
          `At the ${EDGE_NAMES[way.name]} edge, a step ${way.name} should leave the hunter on ${cellName(spot)}, but ${wrong.direction === way ? '' : 'after a step back '}${resultOf(wrong)}.`,
          wrong.moment,
        );
      }
      last = steps[route.length];
    }
  }
  return held(last?.moment);
}

function resultOf({ at, end, from }: Step): string {
  if (end) return `the program ${describeEnd(end)}`;
  if (!at) return 'he is gone from the grid';
  return isSameCell(at, from) ? 'he stays where he is' : `he is on ${cellName(at)}`;
}
