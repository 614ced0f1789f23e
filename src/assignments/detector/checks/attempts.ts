// What moves cost, and how the game is lost.
import { counted } from '../../../common/lines.ts';
import { ifKnown } from '../../../judging/rules/facts.ts';
import { describeEnd } from '../../../judging/rules/play.ts';
import { shapeOf } from '../../../judging/rules/reading.ts';
import { broken, held, outOfReach, type Ruling, undecided } from '../../../judging/rules/ruling.ts';
import { moveName } from '../geometry.ts';
import { type Answer, KIND_NAMES } from '../kinds.ts';
import type { Attempts, Cost } from '../studies/attempts.ts';
import type { IdleMove } from '../studies/idle-moves.ts';
import type { DetectorFacts } from '../studies/index.ts';
import { faultOf } from './faults.ts';

export function invalidIsFree(facts: DetectorFacts): Ruling {
  const { refusals } = facts;
  const stop = refusals.find(({ answer }) => answer.isOver)?.answer;
  if (stop)
    return broken(
      `After the invalid move ${moveName(stop.point)}, the program ${describeEnd(stop.mishap)}.`,
      stop.moment,
    );
  const last = ifKnown(() => facts.endings.last.invalid);
  const fault = idleFault('invalid move', refusals, 0);
  if (fault || !last?.isOver || last.kind !== 'invalid')
    return fault ?? held(refusals[0]?.answer.moment);
  return broken('With one attempt left, an invalid move ends the game.', last.moment);
}

export function miss(facts: DetectorFacts): Ruling {
  const { attempts, misses, told } = facts;
  const { count, counter } = attempts;
  const [first, second = first] = attempts.misses as [Answer, Answer?];
  if (!Number.isFinite(count) && !counter)
    return endsByHits(facts)
      ? broken(describeEndless(attempts), second.moment)
      : noAttempts(attempts);
  if (counter && Math.abs(counter.step) !== 1)
    return broken(
      `Each miss moves the count of attempts by ${Math.abs(counter.step)}, not by 1.`,
      second.moment,
    );
  if (!counter && count > 1 && count === Math.ceil((told.attempts ?? 0) / 2) && told.attempts !== 3)
    return broken(`${count} misses use up all ${told.attempts} attempts.`, lastOf(attempts).moment);
  const double = doubleMissIn(facts);
  if (double)
    return broken('A miss uses as many attempts as two partial hits do.', double.proof.moment);
  const unseen = undecided(
    'with so few attempts, what a miss changes cannot be seen',
    first.moment,
  );
  const fault = idleFault('miss', misses, 1) ?? ifKnown(() => faultOf('miss', facts));
  return fault ?? (count > 2 ? held(first.moment) : unseen);
}

export function partialCosts(facts: DetectorFacts): Ruling {
  const { hitCosts, attempts } = facts;
  const wrong = hitCosts.find((cost) => (cost.attempts ?? 1) !== 1);
  if (wrong && !doubleMissIn(facts)) return costFault('partial hit', wrong, 1);
  const known = doubleMissIn(facts) ?? hitCosts.find((cost) => cost.attempts === 1);
  if (known || endsByHits(facts)) return held(known?.proof.moment);
  return Number.isFinite(attempts.count) || attempts.counter
    ? undecided('what a hit costs could not be seen', hitCosts[0]?.proof.moment)
    : noAttempts(attempts);
}

export function attemptsEnd(facts: DetectorFacts): Ruling {
  const { attempts, told, endings } = facts;
  const { count, counter, misses } = attempts;
  const last = lastOf(attempts);
  const [first] = misses as [Answer];
  const leftAt = ({ numbers }: Answer): number | undefined =>
    counter && counter.step < 0 && numbers.length >= first.numbers.length
      ? numbers[counter.place]
      : undefined;
  const overdue = misses.slice(0, -1).find((each) => (leftAt(each) ?? 1) <= 0);
  if (overdue && (told.attempts !== count || !Number.isFinite(count)))
    return broken('No attempt is left here, but another move is taken.', overdue.moment);
  if (!Number.isFinite(count)) {
    if (!counter && endsByHits(facts)) return held(facts.repeats.at(-1)?.moment);
    const ruling = noAttempts(attempts);
    return !counter && ruling.isOutOfReach
      ? ruling
      : broken(describeEndless(attempts), last.moment);
  }
  if (last.mishap)
    return broken(
      `When the attempts run out, the program ${describeEnd(last.mishap)}.`,
      last.moment,
    );

  // A count that goes up from 1 numbers the moves.
  const step = counter?.step ?? 1;
  const isOneOff = Math.abs((told.attempts ?? count) - count) === 1 && Math.abs(step) === 1;
  if (isOneOff && !(told.attempts === 1 && step > 0))
    return broken(
      `It tells of ${told.attempts} attempts, but the game ends after ${count} misses.`,
      last.moment,
    );
  // "Again? 1 = yes" is no count.
  const isCountTold = linesIn(last).some(
    (line) => line.includes('#') && linesIn(first).includes(line),
  );
  if (isCountTold && leftAt(last) === 1 && counter?.step === -1 && told.attempts !== count)
    return undecided(
      'the game ends while 1 is told: either an attempt is lost, or the count is told before it goes down',
      last.moment,
    );

  const { hit, win } = endings.last;
  // After misses that change the game, that move may rightly miss.
  const mayMiss = win?.kind !== 'other' && facts.misses.some(({ change }) => change);
  if (win && !mayMiss && isAnsweredLike(last, win))
    return broken(
      `The move ${moveName(win.point)} wins as a first move, but as the last attempt it is answered like a loss: judge the move before you count the attempts.`,
      win.moment,
    );
  const costs = ifKnown(() => facts.hitCosts)?.flatMap((cost) => cost.attempts ?? []) ?? [];
  if (hit?.kind === 'hit' && !hit.isOver && costs.length > 0 && Math.min(...costs) > 0)
    return broken('This partial hit uses the last attempt, but the game goes on.', hit.moment);
  const refusals = endings.byRefusals;
  const overrun = refusals.at(-1);
  if (overrun && refusals.length < count)
    return broken(
      `Each invalid move uses an attempt here, but the game ends after ${refusals.length} of them, and not after ${count}.`,
      overrun.moment,
    );
  if (overrun && !overrun.isOver)
    return broken(
      `Invalid moves use up all ${count} attempts here, and the game still goes on after several more misses.`,
      overrun.moment,
    );
  return held(last.moment);
}

/** It says nothing that the loss does not. One that reads as a win must say all of that too. */
function isAnsweredLike(loss: Answer, answer: Answer): boolean {
  const [lost, said] = [linesIn(loss), linesIn(answer)];
  const isWhole = answer.kind !== 'win' || said.length === lost.length;
  return said.length > 0 && isWhole && said.every((line) => lost.includes(line));
}

function idleFault(what: string, moves: readonly IdleMove[], due: number): Ruling | undefined {
  const { cost } = moves.find((move) => (move.cost?.attempts ?? due) !== due) ?? {};
  if (cost) return costFault(what, cost, due);
  const { answer, change } = moves.find((move) => move.change) ?? {};
  if (!answer || !change) return undefined;
  const { before, after } = change;
  if (before.isOver && after.isOver)
    return undecided(
      `after the ${what} ${moveName(answer.point)}, the game ends in other words than without it`,
      after.moment,
    );
  return broken(
    `The ${what} ${moveName(answer.point)} changes the game: without it, ${moveName(before.point)} is ${KIND_NAMES[before.kind]}, but after it that move is ${KIND_NAMES[after.kind]}.`,
    after.moment,
  );
}

function costFault(what: string, { answer, attempts = 0, proof }: Cost, due: number): Ruling {
  const used = attempts < 0 ? 'gives attempts back' : `uses ${counted(attempts, 'attempt')}`;
  return broken(
    `The ${what} ${moveName(answer.point)} ${used}, and should use ${due > 0 ? 'one' : 'none'}.`,
    proof.moment,
  );
}

/** With no counter, attempts are counted in misses. Then a second hit seems free, as it would not if all hits were. */
function doubleMissIn(facts: DetectorFacts): Cost | undefined {
  const seconds = ifKnown(() => facts.hitCosts)?.filter(({ earlier }) => earlier === 1) ?? [];
  return !facts.attempts.counter && seconds.every((cost) => cost.attempts === 0)
    ? seconds[0]
    : undefined;
}

function endsByHits(facts: DetectorFacts): boolean {
  const last = facts.attempts.count === Infinity ? ifKnown(() => facts.repeats.at(-1)) : undefined;
  return last?.isOver === true && last.kind !== 'win' && !last.mishap;
}

const linesIn = ({ text }: Answer): string[] => text.split('\n').map(shapeOf).filter(Boolean);
const lastOf = ({ misses }: Attempts): Answer => misses.at(-1) as Answer;
const describeEndless = ({ misses }: Attempts): string =>
  `After ${misses.length} misses, the game still goes on.`;

function noAttempts(attempts: Attempts): Ruling {
  const [one, other] = attempts.misses.map(({ text }) => shapeOf(text));
  const { moment } = lastOf(attempts);
  return one === other
    ? outOfReach(`There are no attempts to use up. ${describeEndless(attempts)}`, moment)
    : undecided('the attempts are not told as a number, and never run out', moment);
}
