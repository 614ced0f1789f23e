import { clip } from '../../common/text.ts';
import type { Program } from '../../execution/program.ts';
import type { Finding, Judge, PlayExcerpt } from '../judge.ts';
import type { Settings } from '../transcript/settings.ts';
import {
  broken,
  CannotTell,
  lastMomentOf,
  type Moment,
  type Outcome,
  undecided,
} from './finding.ts';
import { describeEnd, Player } from './player.ts';
import { range } from './reading.ts';
import type { RuleBook } from './rule-book.ts';
import { checkWording } from './wording.ts';

export const WORDING = 'wording';
const KEPT = { short: { turns: 2, characters: 3000 }, whole: { turns: 1000, characters: 10_000 } };

export interface RuleSettings {
  readonly book: RuleBook;
  /** The rules to report, in order, with their points. */
  readonly points: ReadonlyMap<string, number>;
  /** For `wording`. Its `showsAll` asks for whole plays. */
  readonly transcripts: Settings;
}

export function rulesJudge(settings: RuleSettings): Judge {
  const meaningOf = (rule: string): string | undefined =>
    rule === WORDING
      ? "the sentences and the layout are the game's own, to the byte"
      : settings.book.rules.find(({ name }) => name === rule)?.holdsWhen;
  return {
    columns: [...settings.points].map(([name, points]) => ({
      name,
      points,
      meaning: meaningOf(name),
    })),
    judge: async (program) => ({ findings: await judgeByRules(program, settings) }),
  };
}

async function judgeByRules(
  program: Program,
  { book, points, transcripts }: RuleSettings,
): Promise<Finding[]> {
  const player = new Player(program, transcripts.seconds);
  const unplayable = await whyUnplayable(player, book);
  const outcomes = new Map<string, Outcome>();
  if (!unplayable) {
    const study = book.study(player);
    for (const { name, check } of book.rules) outcomes.set(name, await orUndecided(check(study)));
    chargeOnce(outcomes, book);
    const unsound = [...outcomes].flatMap(([name, { verdict }]) =>
      verdict === 'broken' ? name : [],
    );
    if (points.has(WORDING))
      outcomes.set(WORDING, await orUndecided(checkWording(player, transcripts, book, unsound)));
  }
  return [...points.keys()].map((rule) => {
    const { verdict, reason, moment } = unplayable?.(rule) ?? (outcomes.get(rule) as Outcome);
    const isShown = moment && (verdict === 'broken' || transcripts.showsAll);
    return {
      name: rule,
      verdict,
      reason,
      play: isShown ? evidenceOf(moment, transcripts.showsAll) : undefined,
    };
  });
}

function orUndecided(outcome: Promise<Outcome>): Promise<Outcome> {
  return outcome.catch((error: unknown) => {
    if (error instanceof CannotTell) return undecided(error.message);
    throw error;
  });
}

function chargeOnce(outcomes: Map<string, Outcome>, { rules }: RuleBook): void {
  const charged = new Set(
    rules.map(({ name }) => name).filter((name) => outcomes.get(name)?.verdict === 'broken'),
  );
  for (const { name, restsOn = [] } of rules) {
    const first = restsOn.find((other) => charged.has(other));
    if (first && outcomes.get(name)?.verdict !== 'held')
      outcomes.set(name, undecided(`the rule ${first} must hold first`));
  }
}

/** The outcome of each rule, if the program takes no input at all, or plays differently each time. */
async function whyUnplayable(
  player: Player,
  { readingRule }: RuleBook,
): Promise<((rule: string) => Outcome) | undefined> {
  const entries = ['1', '1', 'w'];
  const plays = [];
  // One deal may hang where the next does not.
  for (const seed of range(4, 1)) {
    const play = await player.play(entries, seed);
    plays.push(play);
    if (play.turns.length === 1) continue;
    const again = await player.play(entries, seed);
    if (play.end === 'hang' || `${again.turns}` === `${play.turns}`) return undefined;
    return () => undecided('it prints something else each time, even with the same seed and clock');
  }

  const [first = await player.play([])] = plays;
  const how = first.end === 'exit' ? 'ends' : describeEnd(first.end);
  if (plays.every(({ turns }) => turns[0]?.trim() === '')) {
    return () =>
      broken(`The program ${how} before it reads or prints anything.`, lastMomentOf(first));
  }
  if (first.end !== 'hang' && `${(await player.play([])).turns}` !== `${first.turns}`) {
    return () => undecided('it reads its input in a way that the judge cannot follow');
  }
  return (rule) =>
    rule === readingRule
      ? broken(`The program ${how} before it reads any input.`, lastMomentOf(first))
      : undecided('the program must read its input first');
}

function evidenceOf({ play, turn }: Moment, isWhole: boolean): PlayExcerpt {
  const kept = KEPT[isWhole ? 'whole' : 'short'];
  const last = Math.min(turn, play.turns.length - 1);
  // An entry that gets no reply is half of a move, or a pause that the program did not need.
  const spoken = range(last + 1).filter((index) => index === last || play.turns[index]?.trim());
  const first = spoken.at(-kept.turns) ?? 0;
  const hasEnded = last === play.turns.length - 1 && play.end !== 'waiting';
  // A copy, since a slice of a string keeps all of a program's output alive.
  return structuredClone({
    seed: play.seed,
    earlier: play.entries.slice(0, Math.max(first - 1, 0)),
    turns: range(last + 1 - first, first).map((index) => ({
      typed: play.entries[index - 1],
      output: clip(play.turns[index] ?? '', kept.characters),
    })),
    ...(hasEnded ? { end: play.end, signal: play.signal } : {}),
  });
}
