// What the keys do.
import {
  cellName,
  DIRECTIONS,
  type Direction,
  isAmong,
  isInside,
  shifted,
} from '../../../games/kit/grid.ts';
import { describePush, edgesRuling, faultIn } from '../../../judging/rules/grid/edges.ts';
import { cellsWith } from '../../../judging/rules/grid/grid-reader.ts';
import type { Effect } from '../../../judging/rules/grid/keys.ts';
import { EDGE_NAMES } from '../../../judging/rules/grid/routes.ts';
import { isOn, resultOf, type Step } from '../../../judging/rules/grid/walker.ts';
import { describeEnd, isMishap, isWaiting } from '../../../judging/rules/play.ts';
import { broken, held, outOfReach, type Ruling, undecided } from '../../../judging/rules/ruling.ts';
import type { MazeFacts } from '../studies/index.ts';
import type { Shown } from '../studies/set-ups.ts';
import type { MazeStep } from '../studies/walks.ts';
import { earlyWin, named } from './set-up.ts';

export function moves({ steps, steering, walker, scenes, terms: { symbols } }: MazeFacts): Ruling {
  const should = (step: Effect & Pick<Step, 'target'>): string =>
    `The key ${step.key} should move ${symbols.player} from ${cellName(step.from)} to ${cellName(step.target)}, but ${resultOf(step)}.`;
  for (const way of DIRECTIONS.filter((each) => steering.controls.keys.get(each) !== each.key)) {
    const aimed = steering.effects.map((each) => ({
      ...each,
      target: shifted(each.from, way.offset),
    }));
    const effect = aimed.find(
      ({ key, target }) => key === way.key && isInside(walker.terrain, target),
    );
    if (effect) return broken(should(effect), effect.moment);
  }

  const open = steps.filter(({ aim }) => aim === 'open');
  const wrong = open.find(
    (step) => !step.isRight && !isShortOfEdge(step, steps) && !isEarlyEnd(step),
  );
  if (wrong) return broken(should(wrong), wrong.moment);
  const trail = open.find(
    ({ grids, from, isRight, scene }) =>
      isRight && scene === scenes.main && isAmong(grids.at(-1) ?? [], from),
  );
  if (trail)
    return broken(
      `The cell ${cellName(trail.from)} that was left behind should be ${symbols.open} again.`,
      trail.moment,
    );
  return held(open[0]?.moment);
}

export function edges({ steps, edgePushes, terms: { symbols, size } }: MazeFacts): Ruling {
  const short = steps.find((step) => isShortOfEdge(step, steps));
  if (!short) return edgesRuling(edgePushes, symbols.player, size);
  const edge = EDGE_NAMES[(short.direction as Direction).name];
  return broken(
    `${symbols.player} cannot step onto ${cellName(short.target)}, which is inside: the check for the ${edge} edge is one off.`,
    short.moment,
  );
}

export function blocked({ barrierPushes, scenes, mazes, terms: { symbols } }: MazeFacts): Ruling {
  if (scenes.around.every(({ barriers }) => barriers.length === 0))
    return outOfReach('There is no barrier to stop anybody.', (mazes[0] as Shown).moment);
  for (const push of barrierPushes) {
    const barrier = shifted(push.spot, push.way.offset);
    const fault = faultIn(push);
    if (fault)
      return broken(
        `With a barrier on ${cellName(barrier)}, ${describePush(push, fault, symbols.player)}`,
        fault.moment,
      );
    const wiped = push.steps.find(({ grids }) => grids.some((grid) => !isAmong(grid, barrier)));
    if (wiped)
      return broken(
        `The barrier on ${cellName(barrier)} should stay after a step against it.`,
        wiped.moment,
      );
  }
  return barrierPushes[0]
    ? held(barrierPushes[0].steps[0]?.moment)
    : undecided('no barrier could be reached');
}

export function otherKeys({ otherKeySteps, terms: { symbols } }: MazeFacts): Ruling {
  // Where nobody can move, the maze that is not shown again tells nothing.
  const wrong = otherKeySteps.find(
    (step) => !step.isRight && (step.at || step.grids.length > 0 || !isWaiting(step.moment.play)),
  );
  if (!wrong) return held(otherKeySteps[0]?.moment);
  return broken(
    `The key ${wrong.key} is no move, and should leave ${symbols.player} on ${cellName(wrong.from)}, but ${resultOf(wrong)}.`,
    wrong.moment,
  );
}

export function win({ mazes, steps, terms }: MazeFacts): Ruling {
  const atOnce = earlyWin(mazes, terms);
  if (atOnce)
    return broken(`For ${named(atOnce)}, the game ends before the first move.`, atOnce.moment);
  const early = steps.find(isEarlyEnd);
  if (early?.end === 'asks')
    return undecided(
      `on ${cellName(early.target)} it may have ended the game, or only drawn what the judge cannot read`,
      early.moment,
    );
  if (early)
    return broken(
      `The game ends on ${cellName(early.target)}, where there is no treasure.`,
      early.moment,
    );

  const wins = steps.filter(({ aim }) => aim === 'treasure');
  for (const { end, grids, news, moment } of wins) {
    if (!end)
      return broken('The game goes on after the step onto the treasure: end it there.', moment);
    if (isMishap(end))
      return broken(`On reaching the treasure, the program ${describeEnd(end)}.`, moment);
    if (grids.length > 0)
      return broken(
        'Another maze is printed after the treasure is reached: print only the message.',
        moment,
      );
    if (news === '') return broken('Reaching the treasure should print a message.', moment);
  }
  if (wins[0]) return held(wins[0].moment);
  const isShown = mazes.some(({ grid }) => cellsWith(terms.symbols.treasure, grid).length > 0);
  const { moment } = steps.at(-1) ?? (mazes[0] as Shown);
  return outOfReach(
    isShown ? 'No way leads to the treasure.' : 'No treasure is ever shown.',
    moment,
  );
}

/** The key works, but not onto the last row or column. */
function isShortOfEdge(step: MazeStep, all: readonly MazeStep[]): boolean {
  const { aim, direction, scene, target, from, grids } = step;
  if (aim !== 'open' || !direction || !isOn(step, from)) return false;
  const beyond = shifted(target, direction.offset);
  const works = all.some(
    (each) => each.aim === aim && each.isRight && each.direction === direction,
  );
  return works && !scene.isOpen(beyond) && !isAmong(grids.at(-1) ?? [], beyond);
}

function isEarlyEnd({ aim, end }: MazeStep): boolean {
  return aim === 'open' && (end === 'exit' || end === 'asks');
}
