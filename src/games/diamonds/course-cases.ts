// The built-in cases for a course's own numbers. Each takes the first seed that suits it.
import type { CaseDraft } from '../game.ts';
import {
  type Cell,
  cellName,
  DIRECTIONS,
  isAmong,
  isInside,
  isSameCell,
  shifted,
} from '../kit/grid.ts';
import { seededRand } from '../kit/random.ts';
import { dealOnce } from './deal.ts';
import { type Field, neighbours, startHunt, type Terms } from './rules.ts';
import { keysOfTour } from './tour.ts';

const SEEDS_SEARCHED = 6000;
const SIDES = ['up-left', 'up', 'up-right', 'left', 'right', 'down-left', 'down', 'down-right'];

interface Deal {
  readonly seed: number;
  readonly field: Field;
  /** Each draw that was thrown away: whose it was, why, and the number of the diamond or guard. */
  readonly redraws: readonly { readonly kind: string; readonly number: number }[];
}

/** `tour` gives nothing for a deal that does not suit. Unless it `ends` the game, a win follows. */
interface Wish {
  readonly name: string;
  readonly rule: string;
  readonly tour: string | ((deal: Deal) => string | undefined | false);
  readonly ends?: boolean;
}

export function courseCases(terms: Terms): CaseDraft[] {
  // A solution need not start a deal over, so no case does. The plainest deals come first.
  const deals = Array.from(
    { length: SEEDS_SEARCHED },
    (_, index) => dealOf(terms, index + 1) ?? [],
  ).flat();
  deals.sort((one, other) => one.redraws.length - other.redraws.length);
  return [...playWishes(terms), ...dealWishes(terms)].flatMap(({ name, rule, tour, ends }) => {
    for (const deal of deals) {
      const words = typeof tour === 'string' ? tour : tour(deal);
      const hunt = startHunt(terms, deal.field);
      const own = words === undefined || words === false ? undefined : keysOfTour(hunt, words);
      const lines = own && (ends ? own : keysOfTour(hunt, `${words} E*`));
      if (own && lines)
        return { name, rule, args: ['--seed', `${deal.seed}`], lines, ownLines: own.length };
    }
    return [];
  });
}

/** Follows the draws once more, to see which were thrown away. */
function dealOf(terms: Terms, seed: number): Deal | undefined {
  const field = dealOnce(terms, seededRand(seed));
  if (!field) return undefined;
  const rand = seededRand(seed);
  const cells = field.map(({ cell }) => cell);
  const redraws: Deal['redraws'][number][] = [];
  const follow = (piece: string, number: number, final: Cell, draw: () => Cell): void => {
    for (let cell = draw(); !isSameCell(cell, final); cell = draw()) {
      const edge = [cell.row < 0, cell.row >= terms.size.rows, cell.column < 0].indexOf(true);
      const holder = cells.findIndex((other) => isSameCell(other, cell)) + 1;
      const which =
        piece === 'guard'
          ? holder > number
            ? 'later'
            : 'earlier'
          : holder === 1
            ? 'first'
            : holder === number - 1
              ? 'last'
              : 'middle';
      const why = !isInside(terms.size, cell)
        ? `off-${['top', 'bottom', 'left'][edge] ?? 'right'}`
        : isSameCell(cell, terms.start)
          ? 'on-start'
          : holder
            ? `on-${which}-diamond`
            : 'on-guard';
      redraws.push({ kind: `${piece}-redrawn-${why}`, number });
    }
  };
  for (const { number, cell } of field)
    follow('diamond', number, cell, () => ({
      row: rand() % terms.size.rows,
      column: rand() % terms.size.columns,
    }));
  for (const { number, cell, guard } of field)
    follow('guard', number, guard, () => neighbours(cell)[rand() % 8] as Cell);
  return { seed, field, redraws };
}

function playWishes({ size, start, diamonds, lives }: Terms): Wish[] {
  const [bottom, right] = [size.rows - 1, size.columns - 1];
  const numbers = Array.from({ length: diamonds }, (_, index) => index + 1);
  const catches = (count: number): string =>
    Array.from({ length: count }, (_, index) => `M${(index % diamonds) + 1}`).join(' ');
  const edges = {
    up: `0,${right >> 1}`,
    down: `${bottom},${right >> 1}`,
    left: `${bottom >> 1},0`,
    right: `${bottom >> 1},${right}`,
  };
  const corners = `0,0 wa 0,${right} wd ${bottom},${right} sd ${bottom},0 sa`;
  const before = (cell: Cell, { row, column }: Cell): string =>
    cellName(shifted(cell, { row: -row, column: -column }));
  const first = ({ field }: Deal): Field[number] => field[0] as Field[number];
  const others = (last: number): string =>
    numbers
      .filter((number) => number !== last)
      .map((number) => `E${number}`)
      .join(' ');
  const offAndBack = ({ field }: Deal, number: number): string => {
    const cell = field[number - 1]?.cell as Cell;
    return `E${number} ${before(cell, { row: 0, column: 1 })} d`;
  };
  // biome-ignore format: a table, one case a line
  return [
    ...DIRECTIONS.map(({ name, key, offset }) => ({ name: `step-${name}`, tour: `${isInside(size, shifted(start, offset)) ? cellName(start) : "2,2"} ${key}`, rule: `The key ${key} moves the hunter one cell ${name}.` })),
    { name: 'all-diamonds-win', tour: 'E*', rule: `Collecting all ${diamonds} diamonds wins, and no grid follows.` },
    ...DIRECTIONS.map(({ name, key }) => ({ name: `edge-blocks-${name}`, tour: `${edges[name]} ${key}${key} M1`, rule: `At the edge, each step ${name} is refused with a message, and costs no life.` })),
    { name: 'corners-block', tour: corners, rule: 'In a corner, both ways off the field are refused.' },
    { name: 'invalid-keys-cost-nothing', tour: 'xqQehur01? M1', rule: 'No other key quits, moves or costs a life.' },
    { name: 'capitals-move', tour: "0,0 WA 2,2 WASD", rule: 'A capital moves too, or is refused at the edge.' },
    ...numbers.map((number) => ({ name: `diamond-${number}-found-first`, tour: `E${number}`, rule: `Diamond ${number} leaves the distance line, and the others keep their numbers.` })),
    ...numbers.map((number) => ({ name: `diamond-${number}-found-last`, tour: `${others(number)} E${number}`, rule: 'The diamonds may be collected in any order.' })),
    ...numbers.slice(0, diamonds > 1 ? diamonds : 0).map((number) => ({ name: `diamond-${number}-is-found-once`, tour: (deal: Deal) => offAndBack(deal, number), rule: 'A collected diamond is gone: its cell is empty from then on.' })),
    ...Array.from({ length: lives }, (_, index) => ({ name: `catch-${index + 1}-leaves-${lives - index - 1}`, tour: catches(index + 1), rule: `A guard sends the hunter back to ${cellName(start)}, and costs one of his ${lives} lives.` })),
    { name: `catch-${lives + 1}-loses`, tour: `${catches(lives + 1)} wa`, ends: true, rule: `Catch ${lives + 1} ends the game: no grid follows, and no more input is read.` },
    ...DIRECTIONS.map(({ name, key, offset }) => ({ name: `caught-stepping-${name}`, tour: (deal: Deal) => isInside(size, shifted(first(deal).guard, { row: -offset.row, column: -offset.column })) && `${before(first(deal).guard, offset)} ${key}`, rule: `A step ${name} onto a guard is a catch.` })),
    ...numbers.map((number) => ({ name: `guard-${number}-stays-after-a-catch`, tour: `M${number} `.repeat(lives + 1), ends: true, rule: 'A guard stays where he is after a catch.' })),
    ...numbers.slice(0, diamonds > 1 ? diamonds : 0).map((number) => ({ name: `guard-${number}-stays-after-a-find`, tour: `E${number} M${number}`, rule: 'A guard stays after his diamond is taken, and a catch takes no diamond back.' })),
    ...(diamonds > 1 ? [{ name: 'find-keeps-the-lives', tour: `M1 E1 ${catches(lives)}`, ends: true, rule: 'A diamond gives no life back.' }] : []),
    { name: 'whole-field-is-open', tour: 'all', rule: 'Every other cell is empty, and the moves are not limited.' },
    { name: 'win-ends-at-once', tour: 'E* wa', ends: true, rule: 'After a win, no more input is read.' },
  ];
}

/** Distances give the diamonds away, but a guard shows only when he is stepped on. */
function dealWishes({ size, start, diamonds, lives }: Terms): Wish[] {
  const visiting = (number: number): string =>
    lives > 1 ? `M${number} M${diamonds}` : `M${number}`;
  const corners = [
    { row: 0, column: 0 },
    { row: size.rows - 1, column: size.columns - 1 },
  ];
  const reasons = {
    diamond: ['on-start', 'on-first-diamond', 'on-middle-diamond', 'on-last-diamond'],
    guard: [
      'off-top',
      'off-bottom',
      'off-left',
      'off-right',
      'on-start',
      'on-earlier-diamond',
      'on-later-diamond',
      'on-guard',
    ],
  };
  const guardWhere =
    (isSo: (cell: Cell, guard: Cell) => boolean) =>
    ({ field }: Deal): string | undefined => {
      const found = field.find(({ cell, guard }) => isSo(cell, guard));
      return found && `M${found.number}`;
    };
  // biome-ignore format: a table, one case a line
  return [
    ...SIDES.map((side, draw) => ({ name: `guard-side-${side}`, tour: guardWhere((cell, guard) => isSameCell(neighbours(cell)[draw] as Cell, guard)), rule: `For a guard, rand() % 8 = ${draw} is the cell ${side} of his diamond.` })),
    ...Object.entries(reasons).flatMap(([piece, whys]) => whys.flatMap((why) => [1, 2].map((times) => ({
      name: `${piece}-redrawn-${why}${times > 1 ? '-and-again' : ''}`,
      rule: `A ${piece} is drawn again, as often as it takes, while the cell is off the field, is ${cellName(start)} or is taken.`,
      tour: ({ redraws }: Deal) => {
        const own = redraws.find(({ kind }) => kind === `${piece}-redrawn-${why}`);
        return own && redraws.filter(({ kind, number }) => kind.startsWith(piece) && number === own.number).length === times && visiting(own.number);
      },
    })))),
    ...corners.flatMap((corner) => [
      { name: `diamond-on-${corner.row}-${corner.column}`, tour: ({ field }: Deal) => isAmong(field.map(({ cell }) => cell), corner) && '', rule: 'A diamond may lie in a corner.' },
      { name: `guard-on-${corner.row}-${corner.column}`, tour: guardWhere((_cell, guard) => isSameCell(guard, corner)), rule: 'A guard may stand in a corner.' },
    ]),
    { name: 'diamond-in-line-with-start', tour: ({ field }: Deal) => field.some(({ cell }) => cell.row === start.row || cell.column === start.column) && '', rule: "A diamond may lie in the start's row or column." },
    { name: 'guard-beside-start', tour: guardWhere((_cell, guard) => isAmong(neighbours(start), guard)), rule: 'A guard may stand next to the start.' },
  ];
}
