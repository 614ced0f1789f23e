import { latin1toString } from '@exodus/bytes/single-byte.js';
import { utf8fromStringLoose } from '@exodus/bytes/utf8.js';
import { describePlace, withPlacesTold } from '../execution/places.ts';
import { NotMarkedHere, READ_MARK } from '../execution/program.ts';
import type { Source } from '../execution/source.ts';
import type { Workshop } from '../execution/workshop.ts';
import type { Finding, PlayExcerpt } from '../judging/judge.ts';
import { isMishap } from '../judging/rules/play.ts';
import { trialOf } from '../judging/rules/player.ts';

const OUTPUT_LIMIT = 32 * 2 ** 20;
/** Enough for the steps that are counted. A loop that takes none is ended by it. */
const SECONDS = 0.5;

/** Adds the student's file and line to each play that ends in a crash or a hang, where they can be found. */
export async function withMishapsLocated(
  findings: readonly Finding[],
  source: Source,
  workshop: Workshop,
  programIndex: number,
): Promise<readonly Finding[]> {
  if (!findings.some(({ play }) => isMishap(play?.end))) return findings;
  const built = await workshop.build(withPlacesTold(source)).catch(unlessHere);
  if (!built || 'messages' in built) return findings;
  const places = new Map<string, string | undefined>();
  const placeOf = async (play: PlayExcerpt): Promise<string | undefined> => {
    const { entries, seed, isOwnSeed, end, script } = play;
    const run = await built.programs[programIndex]?.({
      ...trialOf(entries, seed, SECONDS),
      mode: isOwnSeed ? 'turns-own-seed' : 'turns',
      ...(script && { ...script, input: utf8fromStringLoose(script.input) }),
      outputLimit: OUTPUT_LIMIT,
    }).catch(unlessHere);
    if (!run) return undefined;
    // The copy must get as far as the program did, and no further.
    const turns = latin1toString(run.stdout).split(READ_MARK);
    const isThere = script || turns.length === entries.length + 1;
    const isAlike = end === 'crash' ? !run.stoppedFor : !!run.stoppedFor || !run.signal;
    const hasEnded = !run.signal && !run.stoppedFor && run.stderr.includes('_last ');
    return isThere && isAlike && !hasEnded
      ? describePlace(run.stderr, source, end === 'crash')
      : undefined;
  };
  try {
    const located: Finding[] = [];
    for (const finding of findings) {
      const { play } = finding;
      const key = JSON.stringify([play?.seed, play?.entries]);
      if (play && isMishap(play.end) && !places.has(key)) places.set(key, await placeOf(play));
      located.push(
        play && isMishap(play.end)
          ? { ...finding, play: { ...play, place: places.get(key) } }
          : finding,
      );
    }
    return located;
  } finally {
    built.release();
  }
}

/** The mark stands without the line. */
function unlessHere(error: unknown): undefined {
  if (!(error instanceof NotMarkedHere)) throw error;
}
