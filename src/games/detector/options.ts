import Big from 'big.js';
import { type Option, type OptionValues, wholeNumberOption } from '../../common/options.ts';
import { quoted } from '../../common/text.ts';
import { UserError } from '../../common/user-error.ts';
import { type Course, SettingError } from '../kit/course.ts';
import { drawing, type Rand, type Random, seeded } from '../kit/random.ts';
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
import { SETTINGS } from './settings.ts';

const MAX_SIDE = 1_000_000;
const MAX_ATTEMPTS = 1000;

export const OPTIONS: readonly Option[] = Object.entries({
  board: 'WxH',
  region: 'WxH',
  at: 'X,Y|random',
  detector: 'WxH',
  attempts: 'N',
}).map(([name, value]) => ({
  name,
  value,
  help: `${SETTINGS.numbers[name]?.help} (default: ${SETTINGS.numbers[name]?.value})`,
}));

/** A course's numbers are written as the options are, and must make a game by themselves. */
export function checkNumbers(numbers: Course['numbers']): void {
  try {
    chosenChase(numbers, numbers, () => seeded(1));
  } catch (error) {
    const { message } = error as UserError;
    const keys = [...message.matchAll(/--(\w+)/g)].map(([, name]) => `numbers.${name}`);
    throw new SettingError(keys, message.replaceAll('--', ''));
  }
}

export function chosenChase(
  options: OptionValues,
  numbers: Course['numbers'],
  random: () => Random,
): Chase {
  const text = (name: string): string => String(options[name] ?? numbers[name]);
  const shown = (name: string): string =>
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
      ? rectangleFrom(
          drawing(random(), (rand) => drawCorner(boardSize, regionSize, rand))[0],
          regionSize,
        )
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
  throw new UserError(`--at takes X,Y (such as 92.5,110) or random, not ${quoted(text)}`);
}
