import Big from 'big.js';
import { type Option, type OptionValues, wholeNumberOption } from '../../common/options.ts';
import { quoted } from '../../common/text.ts';
import { UserError } from '../../common/user-error.ts';
import type { Rand } from '../random.ts';
import { parseDecimal } from './decimal.ts';
import {
  covers,
  fitsIn,
  ORIGIN,
  type Point,
  rectangleAround,
  rectangleFrom,
  type Size,
} from './geometry.ts';
import type { Chase } from './rules.ts';

const DEFAULTS = {
  board: '200x300',
  region: '15x20',
  at: '92.5,110',
  detector: '20x20',
  attempts: '10',
};
const MAX_SIDE = 1_000_000;
const MAX_ATTEMPTS = 1000;

type Name = keyof typeof DEFAULTS;

export const OPTIONS: readonly Option[] = [
  { name: 'board', value: 'WxH', help: `the board's size (default: ${DEFAULTS.board})` },
  { name: 'region', value: 'WxH', help: `the hidden region's size (default: ${DEFAULTS.region})` },
  { name: 'at', value: 'X,Y|random', help: `the region's centre (default: ${DEFAULTS.at})` },
  { name: 'detector', value: 'WxH', help: `the detector's size (default: ${DEFAULTS.detector})` },
  { name: 'attempts', value: 'N', help: `1 to ${MAX_ATTEMPTS} (default: ${DEFAULTS.attempts})` },
];

export function chosenChase(options: OptionValues, rand: Rand): Chase {
  const text = (name: Name): string => String(options[name] ?? DEFAULTS[name]);
  const shown = (name: Name): string =>
    `${options[name] === undefined ? 'the default ' : ''}--${name} ${text(name)}`;

  const boardSize = parseSize('--board', text('board'));
  const regionSize = parseSize('--region', text('region'));
  const detector = parseSize('--detector', text('detector'));
  const attempts = wholeNumberOption('--attempts', text('attempts'), 1, MAX_ATTEMPTS);

  for (const [name, size] of [
    ['region', regionSize],
    ['detector', detector],
  ] as const) {
    if (fitsIn(size, boardSize)) continue;
    throw new UserError(
      `${shown(name)} does not fit on ${shown('board')}: give a smaller --${name} or a larger --board`,
    );
  }
  if (!fitsIn(regionSize, detector) || fitsIn(detector, regionSize)) {
    throw new UserError(
      `${shown('detector')} must be at least as wide and as high as ${shown('region')}, ` +
        'and larger in area: give a larger --detector or a smaller --region',
    );
  }

  const board = rectangleFrom(ORIGIN, boardSize);
  const region =
    text('at') === 'random'
      ? rectangleFrom(drawCorner(boardSize, regionSize, rand), regionSize)
      : rectangleAround(parseCentre(text('at')), regionSize);
  if (!covers(board, region)) {
    throw new UserError(
      `${shown('at')} leaves ${shown('region')} sticking out of ${shown('board')}: ` +
        'give another --at X,Y, or --at random',
    );
  }
  return { board, region, detector, attempts };
}

function drawCorner(board: Size, region: Size, rand: Rand): Point {
  const draw = (room: Big): Big => new Big(rand() % (room.round(0, Big.roundDown).toNumber() + 1));
  const x = draw(board.width.minus(region.width));
  const y = draw(board.height.minus(region.height));
  return { x, y };
}

function parseSize(flag: string, text: string): Size {
  const [width, height, ...extra] = text.split(/x/i).map(parseDecimal);
  if (isSide(width) && isSide(height) && extra.length === 0) return { width, height };
  throw new UserError(
    `${flag} takes WIDTHxHEIGHT, each above 0 and at most ${MAX_SIDE}, not ${quoted(text)}`,
  );
}

function isSide(side: Big | undefined): side is Big {
  return side?.gt(0) === true && side.lte(MAX_SIDE);
}

function parseCentre(text: string): Point {
  const [x, y, ...extra] = text.split(',').map(parseDecimal);
  if (x && y && extra.length === 0) return { x, y };
  throw new UserError(`--at takes X,Y (such as ${DEFAULTS.at}) or random, not ${quoted(text)}`);
}
