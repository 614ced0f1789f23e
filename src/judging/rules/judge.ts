import type { Finding, Judge } from '../judge.ts';
import type { Settings } from '../transcript/settings.ts';
import { excerptOf, shrunk } from './excerpt.ts';
import { factsFrom, ifKnown, rulingFrom, rulingOf, unlessObstacle } from './facts.ts';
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
      for (const [name, ruling] of await rulingsOn(player, book, settings)) {
        const { verdict, reason, moment, isOutOfReach } = ruling;
        const isShown = moment && (verdict !== 'held' || settings.showsAll);
        const play = isShown
          ? excerptOf(await shrunk(moment, player), settings.showsAll)
          : undefined;
        const isCause = verdict === 'broken' && (isOutOfReach || isMishap(play?.end));
        findings.push({ name, verdict, reason, play, ...(isCause ? { isCause } : {}) });
      }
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
  doubtIfLost(rulings, book);
  for (const { find, breaks, hides = [] } of book.faults ?? []) {
    const found = await (async () => find(facts))().catch(unlessObstacle);
    if (!found) continue;
    for (const name of breaks) rulings.set(name, found);
    for (const name of hides)
      rulings.set(name, undecided(`another fault hides it. ${found.reason}`, found.moment));
  }
  const { rules = [], reason = '', moment } = ifKnown(() => book.doubtIn?.(facts)) ?? {};
  const doubt = undecided(`one game does not go as the others predict. ${reason}`, moment);
  if (rules[0] && rules.every((name) => rulings.get(name)?.verdict === 'held'))
    rulings.set(rules[0], doubt);
  if (transcripts.cases.length > 0 && !rulings.has(WORDING))
    rulings.set(WORDING, await checkWording(player, transcripts, book, rulings).catch(rulingFrom));

  for (const [name, ruling] of rulings) {
    if (ruling.verdict !== 'undecided' || ruling.moment) continue;
    const sample = ifKnown(() => book.sample(facts));
    const moment = sample ?? lastMomentOf(await player.replay(ANY_ENTRIES, 1));
    rulings.set(name, { ...ruling, moment });
  }
  return rulings;
}

/** A lost judge leaves most rules undecided, or finds most of them broken, for several causes in a program that plays on. */
function doubtIfLost(rulings: Map<string, Ruling>, book: RuleBook): void {
  const all = [...rulings.values()];
  const faults = all.filter(({ verdict }) => verdict === 'broken');
  const gaps = faults.filter(({ isOutOfReach }) => isOutOfReach);
  const isMisread =
    3 * faults.length > 2 * all.length &&
    new Set(faults.map(({ reason }) => reason)).size >= SEVERAL_CAUSES &&
    gaps.length > 0 &&
    gaps.every(({ moment }) => moment?.play.end === 'waiting');
  const isMostlyUnread = 2 * countWhere(all, ({ verdict }) => verdict === 'undecided') > all.length;
  for (const { name, isPlainToSee } of book.rules) {
    const { verdict, reason, moment } = rulings.get(name) as Ruling;
    const isAGuess = isMostlyUnread && !isPlainToSee && !isMishap(moment?.play.end);
    if (verdict === 'broken' && (isAGuess || isMisread))
      rulings.set(name, undecided(`the judge may be misreading this program. ${reason}`, moment));
  }
}

/** Every study counts on getting the same reply to the same entries. */
async function erraticPlayOf(player: Player): Promise<Play | undefined> {
  const [one, other] = await player.each([1, 1], (seed) =>
    player.runWith(ANY_ENTRIES, seed, BRIEFLY),
  );
  const isWhole = one && other && !one.stoppedFor && !other.stoppedFor;
  return isWhole && `${one.stdout}` !== `${other.stdout}` ? playOf(ANY_ENTRIES, 1, one) : undefined;
}
