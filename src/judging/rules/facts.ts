// Studies play a program and return facts. Checks only read them.
import { describeStop, type Play } from './play.ts';
import { lastMomentOf, type Moment, outOfReach, type Ruling, undecided } from './ruling.ts';

/** Why a study has no fact to give. Its ruling goes to each rule that needs the fact. */
class Obstacle extends Error {
  readonly ruling: Ruling;

  constructor(ruling: Ruling) {
    super(ruling.reason);
    this.ruling = ruling;
  }
}

/** The judge falls short, so those rules are undecided. */
export class CannotTell extends Obstacle {
  constructor(reason: string, moment?: Moment) {
    super(undecided(reason, moment));
  }
}

/** The program falls short, so those rules are broken. */
export class OutOfReach extends Obstacle {
  constructor(reason: string, moment: Moment) {
    super(outOfReach(reason, moment));
  }
}

export const stopIn = (play: Play): Error => new OutOfReach(describeStop(play), lastMomentOf(play));

/** One study for each fact. Each may use the facts that are listed before it. */
export type Studies<Facts> = {
  readonly [Name in keyof Facts]: (earlier: Facts) => Facts[Name] | Promise<Facts[Name]>;
};

/** Makes the studies in order. To read a fact whose study met an obstacle throws that obstacle. */
export async function factsFrom<Facts>(studies: Studies<Facts>): Promise<Facts> {
  const facts = {} as Facts;
  for (const name of Object.keys(studies) as (keyof Facts)[]) {
    try {
      facts[name] = await studies[name](facts);
    } catch (error) {
      if (!(error instanceof Obstacle)) throw error;
      Object.defineProperty(facts, name, {
        get() {
          throw error;
        },
      });
    }
  }
  return facts;
}

export function unlessObstacle(error: unknown): undefined {
  if (!(error instanceof Obstacle)) throw error;
}

/** For a fact that a study or a check can do without. */
export function ifKnown<Fact>(read: () => Fact): Fact | undefined {
  try {
    return read();
  } catch (error) {
    return unlessObstacle(error);
  }
}

/** For a fact that a check can do without only if the program is to blame. */
export function ifInReach<Fact>(read: () => Fact): Fact | undefined {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof OutOfReach)) throw error;
  }
}

export function rulingFrom(error: unknown): Ruling {
  if (error instanceof Obstacle) return error.ruling;
  throw error;
}

export function rulingOf<Facts>(check: (facts: Facts) => Ruling, facts: Facts): Ruling {
  try {
    return check(facts);
  } catch (error) {
    return rulingFrom(error);
  }
}
