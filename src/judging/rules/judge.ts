import type { Program } from '../../execution/program.ts';
import type { Finding, Judge, Rule } from '../judge.ts';
import type { Settings } from '../transcript/settings.ts';
import { excerptOf } from './excerpt.ts';
import { factsFrom, ifKnown, Obstacle, rulingOf } from './facts.ts';
import { isMishap } from './play.ts';
import { Player } from './player.ts';
import type { RuleBook } from './rule-book.ts';
import { type Ruling, undecided } from './ruling.ts';
import { checkWording } from './wording.ts';

export const WORDING = 'wording';
const BRIEFLY = { seconds: 0.1 };

export function wordingRule(points: number): Rule {
  const asks = "the sentences and the layout are the game's own, to the byte";
  return { name: WORDING, points, asks };
}

/** It judges `wording` only if it is given cases. */
export function rulesJudge(book: RuleBook, settings: Settings): Judge {
  return {
    async judge(program) {
      const rulings = [...(await rulingsOn(program, book, settings))];
      return { findings: rulings.map(([name, each]) => findingOf(name, each, settings.showsAll)) };
    },
  };
}

async function rulingsOn(
  program: Program,
  book: RuleBook,
  transcripts: Settings,
): Promise<Map<string, Ruling>> {
  const player = new Player(program, transcripts.seconds);
  if (await isErratic(player)) {
    const ruling = undecided(
      'it prints something else each time, even with the same seed and clock',
    );
    return new Map([...book.rules, { name: WORDING }].map(({ name }) => [name, ruling]));
  }

  const facts = await factsFrom(book.studies(player));
  const rulings = new Map(book.rules.map(({ name, check }) => [name, rulingOf(check, facts)]));
  if (transcripts.cases.length === 0) return rulings;
  const slip = ifKnown(() => book.wordingSlip?.(facts));
  if (slip) return rulings.set(WORDING, slip);
  const unsound = new Map([...rulings].filter(([, { verdict }]) => verdict === 'broken'));
  const wording = await checkWording(player, transcripts, book, unsound).catch((error) => {
    if (error instanceof Obstacle) return error.ruling;
    throw error;
  });
  return rulings.set(WORDING, wording);
}

/** Every study counts on getting the same reply to the same entries. */
async function isErratic(player: Player): Promise<boolean> {
  const [one, other] = await player.each([1, 1], (seed) =>
    player.runWith(['1', '1', 'w'], seed, BRIEFLY),
  );
  const isWhole = !one?.stoppedFor && !other?.stoppedFor;
  return isWhole && `${one?.stdout}` !== `${other?.stdout}`;
}

function findingOf(name: string, ruling: Ruling, showsAll: boolean): Finding {
  const { verdict, reason, moment, isOutOfReach } = ruling;
  const play =
    moment && (verdict === 'broken' || showsAll) ? excerptOf(moment, showsAll) : undefined;
  const isCause = verdict === 'broken' && (isOutOfReach || isMishap(play?.end));
  return { name, verdict, reason, play, ...(isCause ? { isCause } : {}) };
}
