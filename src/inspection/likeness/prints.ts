import type { Parsed } from '../reader.ts';
import { functionsIn } from '../syntax.ts';
import { liveCodeOf } from './live-code.ts';
import { outlineOf, type Word } from './outline.ts';

/** A number for each run of words in a hand-in's outlines, with where it lies. It is plain JSON. */
export interface Prints {
  readonly files: readonly string[];
  readonly hashes: readonly number[];
  /** Three numbers for each hash: its file, and its first and last line. */
  readonly places: readonly number[];
  /** Why it could not be read. */
  readonly trouble?: string;
}

const RUN = 12;

/** `programs` has the files of each. With `isWhole`, code that nothing calls counts too. */
export function printsOf(programs: readonly (readonly Parsed[])[], isWhole = false): Prints {
  const prints = { files: [] as string[], hashes: [] as number[], places: [] as number[] };
  for (const parsed of programs) {
    const nodes = parsed.flatMap((each) => each.nodes);
    const live = liveCodeOf(nodes, isWhole);
    const own = new Set(functionsIn(nodes).keys());
    for (const words of live.functions.map((each) => outlineOf(each, live, own)))
      for (let first = 0; first + RUN <= words.length; first++) {
        const run = words.slice(first, first + RUN);
        const { file } = (run[0] as Word).token;
        const lines = run.map(({ token }) => token.line);
        if (!prints.files.includes(file)) prints.files.push(file);
        prints.hashes.push(hashOf(run));
        prints.places.push(prints.files.indexOf(file), Math.min(...lines), Math.max(...lines));
      }
  }
  return prints;
}

/** FNV-1a of the words, with each name as the place where it first stands in the run. */
function hashOf(run: readonly Word[]): number {
  const text = run
    .map((word) =>
      word.isName ? run.findIndex((other) => other.isName && other.text === word.text) : word.text,
    )
    .join();
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return hash >>> 0;
}
