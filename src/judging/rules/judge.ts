import type { Finding, Judge } from '../judge.ts';
import type { Settings } from '../transcript/settings.ts';
import { excerptOf, shrunk } from './excerpt.ts';
import { factsFrom, ifKnown, Obstacle, rulingOf, unlessObstacle } from './facts.ts';
import { isMishap, type Play } from './play.ts';
import { Player, playOf } from './player.ts';
import { countWhere } from './reading.ts';
import type { RuleBook } from './rule-book.ts';
import { lastMomentOf, type Ruling, undecided } from './ruling.ts';
import { checkWording } from './wording.ts';

export const WORDING = 'wording';
const ANY_ENTRIES = ['1', '1', 'w'];
const SEVERAL_CAUSES = 4;
const BRIEFLY = { seconds: 0.1, isJunk: true };

export const WORDING_RULE = {
  name: WORDING,
  asks: "the sentences and the layout are the game's own, to the byte",
};

/** It judges `wording` only if it is given cases. */
export function rulesJudge(book: RuleBook, settings: Settings): Judge {
  return {
    async judge(program) {
      const player = new Player(program, settings.seconds);
      const findings: Finding[] = [];
      for (const [name, ruling] of await rulingsOn(player, book, settings))
        findings.push(await findingOf(name, ruling, player, settings.showsAll));
      return { findings };
    },
  };
}

async function rulingsOn(
  player: Player,
  book: RuleBook,
  transcripts: Settings,
): Promise<Map<string, Ruling>> {
  const erratic = await erraticPlayOf(player);
  if (erratic) {
    const ruling = undecided(
      'it prints something else each time, even with the same seed and clock',
      lastMomentOf(erratic),
    );
    return new Map([...book.rules, { name: WORDING }].map(({ name }) => [name, ruling]));
  }

  const facts = await factsFrom(book.studies(player));
  const rulings = new Map(book.rules.map(({ name, check }) => [name, rulingOf(check, facts)]));
  const all = [...rulings.values()];
  const isMisread = seemsMisread(all);
  const isMostlyUnread = 2 * countWhere(all, ({ verdict }) => verdict === 'undecided') > all.length;
  for (const { name, isPlainToSee } of book.rules) {
    const { verdict, reason, moment } = rulings.get(name) as Ruling;
    const isAGuess = isMostlyUnread && !isPlainToSee && !isMishap(moment?.play.end);
    if (verdict === 'broken' && (isAGuess || isMisread))
      rulings.set(name, undecided(`the judge may be misreading this program. ${reason}`, moment));
  }
  for (const { find, breaks, hides = [] } of book.faults ?? []) {
    const found = await (async () => find(facts))().catch(unlessObstacle);
    if (!found) continue;
    for (const name of breaks) rulings.set(name, found);
    for (const name of hides)
      rulings.set(name, undecided(`another fault hides it. ${found.reason}`, found.moment));
  }
  const { rules = [], reason = '', moment } = ifKnown(() => book.doubtIn?.(facts)) ?? {};
  if (rules[0] && rules.every((name) => rulings.get(name)?.verdict === 'held'))
    rulings.set(
      rules[0],
      undecided(`one game does not go as the others predict. ${reason.replace(/\.$/, '')}`, moment),
    );
  if (transcripts.cases.length > 0 && !rulings.has(WORDING))
    rulings.set(WORDING, await wordingOf(player, book, transcripts, rulings));

  for (const [name, ruling] of rulings) {
    if (ruling.verdict !== 'undecided' || ruling.moment) continue;
    const moment = ifKnown(() => book.sample(facts));
    rulings.set(name, {
      ...ruling,
      moment: moment ?? lastMomentOf(await player.replay(ANY_ENTRIES, 1)),
    });
  }
  return rulings;
}

/** A real gap is one cause. Most rules broken, for several causes in a program that plays on, is how a lost judge looks. */
function seemsMisread(rulings: readonly Ruling[]): boolean {
  const faults = rulings.filter(({ verdict }) => verdict === 'broken');
  const hasStopped = faults.some(
    ({ moment, isOutOfReach }) => isOutOfReach && moment?.play.end !== 'waiting',
  );
  return (
    3 * faults.length > 2 * rulings.length &&
    faults.some(({ isOutOfReach }) => isOutOfReach) &&
    new Set(faults.map(({ reason }) => reason)).size >= SEVERAL_CAUSES &&
    !hasStopped
  );
}

function wordingOf(
  player: Player,
  book: RuleBook,
  transcripts: Settings,
  rulings: ReadonlyMap<string, Ruling>,
): Promise<Ruling> {
  const unsound = new Map([...rulings].filter(([, { verdict }]) => verdict === 'broken'));
  return checkWording(player, transcripts, book, unsound).catch((error) => {
    if (error instanceof Obstacle) return error.ruling;
    throw error;
  });
}

/** Every study counts on getting the same reply to the same entries. */
async function erraticPlayOf(player: Player): Promise<Play | undefined> {
  const [one, other] = await player.each([1, 1], (seed) =>
    player.runWith(ANY_ENTRIES, seed, BRIEFLY),
  );
  const isWhole = one && other && !one.stoppedFor && !other.stoppedFor;
  return isWhole && `${one.stdout}` !== `${other.stdout}` ? playOf(ANY_ENTRIES, 1, one) : undefined;
}

async function findingOf(
  name: string,
  ruling: Ruling,
  player: Player,
  showsAll: boolean,
): Promise<Finding> {
  const { verdict, reason, moment, isOutOfReach } = ruling;
  const play =
    moment && (verdict !== 'held' || showsAll)
      ? excerptOf(await shrunk(moment, player), showsAll)
      : undefined;
  const isCause = verdict === 'broken' && (isOutOfReach || isMishap(play?.end));
  return { name, verdict, reason, play, ...(isCause ? { isCause } : {}) };
}
