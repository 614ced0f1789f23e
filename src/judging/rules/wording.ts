import leven from 'leven';
import { type Case, replay } from '../../cases/case.ts';
import { quoted } from '../../common/text.ts';
import { isOtherEncoding, OTHER_ENCODING, relaxed, splitLines } from '../transcript/compare.ts';
import { type Difference, isGridRow } from '../transcript/difference.ts';
import { trialOf } from '../transcript/judge.ts';
import type { Settings } from '../transcript/settings.ts';
import { failureOf } from '../transcript/verdict.ts';
import type { Player } from './player.ts';
import { countWhere } from './reading.ts';
import type { RuleBook } from './rule-book.ts';
import { broken, held, lastMomentOf, type Ruling, undecided } from './ruling.ts';

const MOST_TYPOS = 3;

interface Sample {
  readonly testCase: Case;
  readonly difference: Difference | undefined;
  /** The whole lines that it printed, if there is a difference. */
  readonly lines: ReadonlySet<string>;
}

/** Compares transcripts, but overlooks a difference that a broken rule explains. */
export async function checkWording(
  player: Player,
  settings: Settings,
  book: RuleBook,
  rulings: ReadonlyMap<string, Ruling>,
): Promise<Ruling> {
  const unreached = [...rulings.values()].filter(({ isOutOfReach }) => isOutOfReach);
  if (2 * unreached.length >= book.rules.length) return unreached[0] as Ruling;
  const formOf = (line: string): string =>
    relaxed(line, settings.ignore).replace(/\d+(\.\d+)?/g, '0');
  const first = settings.cases[0] as Case;
  const prompts = openPromptsOf(first);
  // After a prompt that does not end its line, anything may follow.
  const piecesOf = (text: string): string[] =>
    splitLines(prompts.reduce((all, prompt) => all.replaceAll(prompt, () => `${prompt}\n`), text));
  const sentences = new Set(
    settings.cases.flatMap(({ transcript }) => piecesOf(transcript).map(formOf)),
  );
  const isRow = (line: string): boolean =>
    isGridRow(first, line) ||
    (settings.ignore.length > 0 && isGridRow(first, `${line.trimEnd()} \n`));
  const isOurs = (line: string): boolean =>
    piecesOf(line).every(
      (piece) => formOf(piece) === '' || sentences.has(formOf(piece)) || isRow(piece),
    );
  const isMisspelt = (line: string): boolean =>
    /\p{L}{3}/u.test(line) &&
    [...sentences].some(
      (ours) => leven(ours, formOf(line), { maxDistance: MOST_TYPOS + 1 }) <= MOST_TYPOS,
    );

  const isExplained = (difference: Difference): boolean => {
    const isInOurWords = difference.actual === undefined || isOurs(difference.actual);
    // Where the keys, the deal or the sizes are the student's choice, the play may go another way.
    if (!book.rulesBehind) return isInOurWords;
    return book.rulesBehind(difference).some((rule) => rulings.get(rule)?.verdict === 'broken');
  };
  const isUnexplained = ({ difference }: Sample): boolean =>
    difference !== undefined && !isExplained(difference);
  const samples = await player.each(
    settings.cases,
    (testCase) => sampleOf(testCase, player, settings),
    (some) => some.some(isUnexplained),
  );

  const { testCase, difference } = samples.find(isUnexplained) ?? {};
  if (testCase && difference) {
    const lines = testCase.lines.slice(0, difference.cause?.lineNumber ?? 0);
    const play = await player.play(lines, testCase.setup.seed);
    return broken(describe(difference, prompts), lastMomentOf(play));
  }

  // Past an explained difference, only a slip or a constant habit is clearly a matter of wording.
  for (const sample of samples) {
    const isConstant = (line: string): boolean =>
      2 * countWhere(samples, ({ lines }) => lines.has(line)) > samples.length;
    const foreign = [...sample.lines].find(
      (line) =>
        !isOurs(line) && !/[^\P{C}\n]/u.test(line) && (isMisspelt(line) || isConstant(line)),
    );
    if (foreign === undefined) continue;
    const play = await player.play(sample.testCase.lines, sample.testCase.setup.seed);
    const turn = play.turns.findIndex((text) => text.includes(foreign.trim()));
    return broken(
      `The game has no line ${shown(foreign)}: print its own sentences to the letter.`,
      turn < 0 ? lastMomentOf(play) : { play, turn },
    );
  }
  const printed = samples.flatMap(({ testCase, difference, lines }) =>
    difference ? [...lines] : splitLines(testCase.expected),
  );
  const seen = new Set(printed.filter((line) => !isRow(line)).map(formOf));
  return seen.size > 2 ? held() : (unreached[0] ?? undecided('too little of the game was printed'));
}

function openPromptsOf({ setup, lines }: Case): string[] {
  const prompts = [...replay(setup, lines)].map(({ reply }) => reply.prompt);
  return [...new Set(prompts.flatMap((prompt) => /[^\n]+$/.exec(prompt) ?? []))];
}

async function sampleOf(testCase: Case, player: Player, settings: Settings): Promise<Sample> {
  const run = await player.run(trialOf(testCase, settings.seconds));
  const failure = failureOf(testCase, run, { ...settings, showsAll: true });
  const lines = splitLines(failure?.output ?? '');
  // A run that was cut off may have stopped in the middle of a line.
  if (run.stoppedFor || run.signal) lines.pop();
  return { testCase, difference: failure?.difference, lines: new Set(lines.slice(0, 2000)) };
}

function describe({ expected, actual }: Difference, prompts: readonly string[]): string {
  if (expected === undefined)
    return `The game is over, but the program goes on to print ${shown(actual ?? '')}.`;
  if (actual === undefined) return `The line ${shown(expected)} is missing.`;
  if (isOtherEncoding(expected, actual)) return `In ${shown(expected)}, ${OTHER_ENCODING}.`;
  if (actual.startsWith(expected.slice(0, -1)) && expected.trim() !== '')
    return `End the line right after ${shown(expected)}.`;
  const prompt = actual.slice(0, -1);
  if (prompt.trim() !== '' && expected.startsWith(prompt) && prompts.includes(prompt))
    return `Do not end the line after ${shown(actual)}.`;
  return `Print ${shown(expected)} to the letter, where the program prints ${shown(actual)}.`;
}

function shown(line: string): string {
  return line.endsWith('\n') ? quoted(line.slice(0, -1)) : `${quoted(line)} with no newline`;
}
