import { latin1fromString } from '@exodus/bytes/single-byte.js';
import type { ByteString } from '../../common/text.ts';
import type { Program, Run, RunRequest } from '../../execution/program.ts';
import { CannotTell } from './facts.ts';
import type { Play } from './play.ts';
import { turnsOf } from './screen.ts';

// The budget is in runs and not in seconds, so that a slow machine gives the same verdicts.
const MOST_RUNS = 12_000;
const MOST_FLOODS = 1500;
const MOST_HANGS = { quick: 400, slow: 3 };
const MANY_HANGS = 60;
const QUICK_SECONDS = { first: 0.2, onceItHasHung: 0.05 };
const OUTPUT_KIB = { first: 64, eachEntry: 8 };
const AT_ONCE = 8;

const STOPS = { timeout: 'hang', 'output-limit': 'flood' } as const;

/** Plays one program, as often as the budget allows. */
export class Player {
  /** The limit for one run. */
  readonly seconds: number;
  private readonly program: Program;
  private readonly learnt = new Map<string, unknown>();
  private readonly spent = { runs: 0, hangs: 0, floods: 0 };
  private isInBatch = false;
  private slowness: Promise<boolean> | undefined;
  private isSlow = false;

  constructor(program: Program, seconds: number) {
    this.program = program;
    this.seconds = seconds;
  }

  async play(entries: readonly ByteString[], seed = 1): Promise<Play> {
    if (!this.isInBatch) this.checkBudget();
    return this.replay(entries, seed);
  }

  /** For evidence, which the budget must not stand in the way of. */
  async replay(entries: readonly ByteString[], seed: number): Promise<Play> {
    return playOf(entries, seed, await this.run(trialOf(entries, seed, this.seconds)));
  }

  /** A study that could go on and on should stop at this, and leave the budget to the others. */
  get hasHungOften(): boolean {
    return this.spent.hangs > MANY_HANGS;
  }

  /** A run under other limits than the usual ones. */
  runWith(entries: readonly ByteString[], seed: number, limits: Partial<RunRequest>): Promise<Run> {
    this.spent.runs++;
    return this.program({ ...trialOf(entries, seed, this.seconds), ...limits });
  }

  /** Most hangs are cut short. The first gets the full time, to show whether the program is just slow. */
  async run(trial: RunRequest): Promise<Run> {
    const seconds = QUICK_SECONDS[this.spent.hangs > 0 ? 'onceItHasHung' : 'first'];
    const isQuick = !this.isSlow && trial.seconds > seconds;
    let run = await this.program(isQuick ? { ...trial, seconds } : trial);
    if (isQuick && run.stoppedFor === 'timeout') {
      this.slowness ??= this.program(trial).then(({ stoppedFor }) => !stoppedFor);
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
      for (const task of batch) {
        if (task.status === 'rejected') throw task.reason;
        results.push(task.value);
      }
    }
    return results;
  }

  /** Finds something out once. If that fails, it is tried again when it is next asked for. */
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

export function trialOf(entries: readonly ByteString[], seed: number, seconds: number): RunRequest {
  return {
    input: latin1fromString(entries.map((entry) => `${entry}\n`).join('')),
    ...{ seed, mode: 'turns', args: [], seconds },
    outputLimit: (OUTPUT_KIB.first + OUTPUT_KIB.eachEntry * entries.length) * 1024,
  };
}

export function playOf(entries: readonly ByteString[], seed: number, run: Run): Play {
  const turns = turnsOf(run.stdout);
  const stop = run.stoppedFor ? STOPS[run.stoppedFor] : run.signal ? 'crash' : 'exit';
  const end = turns.length > entries.length + 1 ? 'waiting' : stop;
  return { seed, entries, turns: turns.slice(0, entries.length + 1), end, signal: run.signal };
}
