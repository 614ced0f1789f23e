import type { ByteString } from '../../common/text.ts';
import type { Program, Run, Trial } from '../../execution/program.ts';
import { CannotTell } from './finding.ts';
import { turnsOf } from './screen.ts';

/** One run of a program, split where it read. */
export interface Play {
  readonly seed: number;
  readonly entries: readonly ByteString[];
  /** The opening, and then the reply to each entry that it took. */
  readonly turns: readonly string[];
  /** After the last turn, it waited for more, or else this. */
  readonly end: 'waiting' | 'exit' | 'crash' | 'hang' | 'flood';
  readonly signal: Run['signal'];
}

// The budget is in runs and not in seconds, so that a slow machine gives the same verdicts.
const MOST_RUNS = 8000;
const MOST_FLOODS = 60;
const MOST_HANGS = { quick: 10, slow: 3 };
const QUICK_SECONDS = 0.2;
const AT_ONCE = 8;

/** Plays one program, as often as the budget allows. */
export class Player {
  private readonly program: Program;
  private readonly seconds: number;
  private readonly learnt = new Map<string, unknown>();
  private readonly spent = { runs: 0, hangs: 0, floods: 0 };
  private isInBatch = false;
  private slowness: Promise<boolean> | undefined;
  private isSlow = false;

  constructor(program: Program, seconds: number) {
    this.program = program;
    this.seconds = seconds;
  }

  async play(
    entries: readonly ByteString[],
    seed = 1,
    mode: Trial['mode'] = 'turns',
  ): Promise<Play> {
    if (!this.isInBatch) this.checkBudget();
    const input = Buffer.from(entries.map((entry) => `${entry}\n`).join(''), 'latin1');
    const outputLimit = (256 + 16 * entries.length) * 1024;
    const run = await this.run({ input, seed, mode, args: [], outputLimit, seconds: this.seconds });
    const turns = turnsOf(run.stdout);
    const isWaiting = turns.length > entries.length + 1;
    const stop = { timeout: 'hang', 'output-limit': 'flood' } as const;
    const end = isWaiting
      ? 'waiting'
      : run.stoppedFor
        ? stop[run.stoppedFor]
        : run.signal
          ? 'crash'
          : 'exit';
    return { seed, entries, turns: turns.slice(0, entries.length + 1), end, signal: run.signal };
  }

  /** Most hangs are cut short. The first gets the full time, to show whether the program is just slow. */
  async run(trial: Trial): Promise<Run> {
    const isQuick = !this.isSlow && trial.seconds > QUICK_SECONDS;
    let run = await this.program(isQuick ? { ...trial, seconds: QUICK_SECONDS } : trial);
    if (isQuick && run.stoppedFor === 'timeout') {
      this.slowness ??= this.program(trial).then(({ stoppedFor }) => stoppedFor !== 'timeout');
      this.isSlow = await this.slowness;
      if (this.isSlow) run = await this.program(trial);
    }
    this.spent.runs++;
    if (run.stoppedFor) this.spent[run.stoppedFor === 'timeout' ? 'hangs' : 'floods']++;
    return run;
  }

  /**
   * Does several things at once, in batches, until `isEnough`. The budget is checked only between
   * batches, and nothing is learnt within one, so the order in which runs end changes nothing.
   */
  async each<Item, Result>(
    items: readonly Item[],
    task: (item: Item) => Promise<Result>,
    isEnough: (results: readonly Result[]) => boolean = () => false,
  ): Promise<Result[]> {
    if (this.isInBatch) return Promise.all(items.map(task));
    const results: Result[] = [];
    for (let first = 0; first < items.length && !isEnough(results); first += AT_ONCE) {
      this.checkBudget();
      this.isInBatch = true;
      const batch = await Promise.allSettled(items.slice(first, first + AT_ONCE).map(task));
      this.isInBatch = false;
      for (const outcome of batch) {
        if (outcome.status === 'rejected') throw outcome.reason;
        results.push(outcome.value);
      }
    }
    return results;
  }

  /** Something about the program that takes runs to find out. Nothing is not remembered. */
  async recall<Fact>(topic: string, findOut: () => Promise<Fact>): Promise<Fact> {
    if (this.learnt.has(topic)) return this.learnt.get(topic) as Fact;
    const fact = await findOut();
    if (!this.isInBatch && fact !== undefined) this.learnt.set(topic, fact);
    return fact;
  }

  private checkBudget(): void {
    const { runs, hangs, floods } = this.spent;
    if (hangs > MOST_HANGS[this.isSlow ? 'slow' : 'quick'])
      throw new CannotTell('the program hangs too often to be tried further');
    if (floods > MOST_FLOODS)
      throw new CannotTell('the program prints without end too often to be tried further');
    if (runs > MOST_RUNS)
      throw new CannotTell(`${MOST_RUNS} runs did not show how the program plays`);
  }
}

/** Whether it stopped in a way that no game should. */
export function isMishap(end: string | undefined): boolean {
  return end === 'crash' || end === 'hang' || end === 'flood';
}

export function describeEnd(end: string | undefined): string {
  const words = { crash: 'crashes', hang: 'hangs', flood: 'prints without end' };
  return words[end as keyof typeof words] ?? 'ends the game';
}
