import type { CaseDraft } from '../game.ts';
import { DIRECTIONS } from '../kit/grid.ts';
import { tourCase } from './tour.ts';

/*
 * A deal that draws nothing twice, with each diamond and its guard numbered:
 *
 *   -  -  -  -  -  -  -  -  -  -
 *   -  -  -  -  -  -  E3 M3 -  -
 *   -  -  -  -  H  -  -  -  -  -
 *   -  -  -  M2 -  E1 -  -  -  -
 *   -  -  E2 -  -  M1 -  -  -  -
 *   -  -  -  M5 -  -  -  -  -  -
 *   -  -  -  E5 -  -  -  -  -  -
 *   -  -  -  -  -  -  -  -  -  -
 *   -  E4 M4 -  -  -  -  -  -  -
 *   -  -  -  -  -  -  -  -  -  -
 */
const SEED = 473704;

const EDGES = { up: '0,4', down: '9,4', left: '2,0', right: '2,9' };
const BESIDE_GUARD_2 = { up: '4,3', down: '2,3', left: '3,4', right: '3,2' };
const NUMBERS = [1, 2, 3, 4, 5];
/** From each diamond to each of its free sides, and back. */
const OFF_AND_BACK = ['ws ad da', 'ws sw ad da', 'ws sw ad', 'ws sw ad', 'sw ad da'];
const FOUR_CATCHES = 'M2 M1 M5 M3';
const WHOLE_FIELD = [
  '0,0 0,9 1,9 1,8 2,8 2,9 3,9 3,6 2,6 2,7 2,5 1,5 1,0 2,0 2,4 3,4 4,4 4,3 5,4 5,9 4,9 4,6',
  '6,6 6,9 6,4 7,4 7,9 8,9 9,9 9,0 7,0 7,3 8,3 8,8 6,2 6,0 5,0 5,2 4,1 4,0 3,0 3,2',
].join(' ');

function allDiamondsBut(skipped: number): string {
  return NUMBERS.flatMap((number) => (number === skipped ? [] : `E${number}`)).join(' ');
}

function play(name: string, tour: string, rule: string): CaseDraft {
  return tourCase(name, SEED, tour, rule);
}

// biome-ignore format: a table, one case a line
export const PLAY_CASES: readonly CaseDraft[] = [
  ...DIRECTIONS.map(({ name, key }) =>
    play(`step-${name}`, key, `The key ${key} moves the hunter one cell ${name}.`)),
  play('all-five-win', 'E1 E2 E3 E4 E5', 'Collecting all five diamonds wins, and no grid follows.'),
  ...DIRECTIONS.map(({ name, key }) =>
    play(`edge-blocks-${name}`, `${EDGES[name]} ${key}${key}`, `At the edge, each step ${name} is refused with a message.`)),
  play('corners-block', '0,0 wa 0,9 wd 9,9 sd 9,0 sa', 'In a corner, both ways off the field are refused.'),
  play('blocked-move-costs-nothing', '0,0 wwaa 9,9 ssdd M2', 'A refused move costs no life, in any direction.'),
  play('invalid-key', 'w x', 'Any other key prints the complaint and the next turn, and moves nobody.'),
  play('invalid-keys-cost-nothing', 'qQehur01? M2', 'No other key quits, moves or costs a life.'),
  ...DIRECTIONS.map(({ name, key }) =>
    play(`capital-moves-${name}`, key.toUpperCase(), `A capital ${key.toUpperCase()} moves ${name} too.`)),
  play('capitals-are-blocked-too', '0,0 WA 9,9 SD', 'A capital that would leave the field names its direction.'),
  ...NUMBERS.map((number) =>
    play(`diamond-${number}-found-first`, `E${number}`, `Diamond ${number} leaves the distance line, and the others keep their numbers.`)),
  ...[1, 2, 3, 4].map((last) =>
    play(`diamond-${last}-found-last`, `${allDiamondsBut(last)} E${last}`, 'The diamonds may be collected in any order.')),
  ...NUMBERS.map((number) =>
    play(`diamond-${number}-is-found-once`, `E${number} ${OFF_AND_BACK[number - 1]}`, 'A collected diamond is gone: its cell is empty from then on.')),
  play('find-is-told-once', 'E1 x', 'A find is announced on its own turn only.'),
  play('beside-a-guard-is-safe', '2,3 2,2 3,2 2,4 3,4 4,4 4,3', "Only the guard's own cell catches."),
  play('start-is-an-ordinary-cell', 'wsda', 'Walking back onto 2,4 prints nothing special.'),
  play('first-catch-leaves-2', 'M2', 'A guard sends the hunter back to 2,4, with 2 lives left.'),
  ...DIRECTIONS.map(({ name, key }) =>
    play(`caught-stepping-${name}`, `${BESIDE_GUARD_2[name]} ${key}`, `A step ${name} onto a guard is a catch.`)),
  play('second-catch-leaves-1', 'M2 M1', 'Each catch costs one life.'),
  play('third-catch-leaves-0', 'M2 M1 M5', 'The third catch leaves 0 lives, and the game can still be won.'),
  play('fourth-catch-loses', FOUR_CATCHES, 'The fourth catch ends the game, and no grid follows.'),
  play('catch-is-told-once', 'M2 x', 'A catch is counted on its own turn only.'),
  ...DIRECTIONS.map(({ name, key }) =>
    play(`lost-stepping-${name}`, `M2 M2 M2 ${BESIDE_GUARD_2[name]} ${key}`, `The fourth catch loses on a step ${name} too.`)),
  ...NUMBERS.map((number) =>
    play(`guard-${number}-stays-after-a-catch`, `M${number} `.repeat(4), 'A guard stays where he is after a catch.')),
  ...NUMBERS.map((number) =>
    play(`guard-${number}-stays-after-a-find`, `E${number} M${number}`, 'A guard stays after his diamond is taken.')),
  play('catch-keeps-the-diamonds', 'E1 E2 M2 E1', 'Collected diamonds stay collected after a catch.'),
  play('find-keeps-the-lives', 'M2 E1 M2 E3 M2 E2 E5 M4', 'A diamond gives no life back, and four of them do not prevent a loss.'),
  play('whole-field-is-open', WHOLE_FIELD, 'Every other cell is empty, and the moves are not limited.'),
  play('win-ends-at-once', 'E3 E1 E2 E5 E4 wa', 'After a win, no more input is read.'),
  play('loss-ends-at-once', `${FOUR_CATCHES} wa`, 'After a loss, no more input is read.'),
];
