// What comes before the game: a menu, a name or a pause.
import { CannotTell, stopIn } from './facts.ts';
import { isMishap, isWaiting, type Play } from './play.ts';
import type { Player } from './player.ts';
import { lastMomentOf } from './ruling.ts';

/** What gets past those, the shortest first. Each `|` is a further entry, and an empty one is Enter. */
export const OPENINGS: readonly (readonly string[])[] = [
  [],
  ...['', '1', 'y', 'e', 's', 'p', '2', 'yes', 'start'].map((answer) => [answer]),
  ...'| 1| |1 1|1 y| y|y e|e 1|y 1|e || 1|1| 1|1|1 1|| |1| 2|1'
    .split(' ')
    .map((answers) => answers.split('|')),
];

/** More would only use up the budget. */
const MOST_MISHAPS = 12;

const YES_OR_NO = /[([] ?(\p{L}{1,4}) ?\/ ?[nh]\p{L}{0,4} ?[)\]][^\n]*\s*$/iu;
const MOST_CONSENTS = 4;

/** The program's own word for yes, to each such question that it starts with. */
async function consentsIn(player: Player): Promise<string[]> {
  const entries: string[] = [];
  while (entries.length < MOST_CONSENTS) {
    const play = await player.play([...entries]);
    const [, yes] = (isWaiting(play) && YES_OR_NO.exec(play.turns.at(-1)?.slice(-200) ?? '')) || [];
    if (!yes || /\P{ASCII}/u.test(yes)) break;
    entries.push(yes);
  }
  return entries;
}

/** Gives each opening after which the program waits for more. One deal may hang where the next does not. */
export async function* openingsOf(
  player: Player,
  seeds: readonly number[] = [1],
  openings = OPENINGS,
): AsyncGenerator<Play> {
  let mishaps = 0;
  const consents = openings === OPENINGS ? await consentsIn(player) : [];
  const after = consents.length > 0 ? openings.map((each) => [...consents, ...each]) : [];
  for (const entries of [...after, ...openings])
    for (const seed of mishaps < MOST_MISHAPS ? seeds : []) {
      const play = await player.play(entries, seed);
      if (isMishap(play.end)) mishaps++;
      if (!isWaiting(play)) continue;
      yield play;
      break;
    }
}

/**
 * Why none of these plays got into the game. It is the program's fault if they all stop, unless a menu
 * has ended it on a choice that the judge does not know: one that does not ask as the game would.
 */
export function obstacleIn(plays: readonly Play[], firstPrompt: RegExp, doubt: string): Error {
  const [first] = plays;
  const crash = plays.find(({ end }) => end === 'crash');
  if (!first || (plays.some(isWaiting) && first !== crash))
    return new CannotTell(doubt, first && lastMomentOf(first));
  const [intro = '', ...replies] = first.turns;
  const mayBeAMenu =
    first.end === 'exit' && replies.join('').trim() !== '' && !firstPrompt.test(intro);
  return mayBeAMenu && !crash ? new CannotTell(doubt, lastMomentOf(first)) : stopIn(crash ?? first);
}
