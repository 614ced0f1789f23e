import { diffArrays } from 'diff';
import { type Case, replay, type Step } from '../../cases/case.ts';
import { textOf } from '../../games/match.ts';
import { splitLines } from './compare.ts';

const LONGEST_LINE = 1000;

/** The step of the game that printed a character of the expected transcript, and its place in that. */
export function stepAt(testCase: Case, offset: number): { step: Step; charactersIn: number } {
  const { setup, lines, transcript, expected } = testCase;
  const own = expected === transcript ? offset : ownOffset(transcript, expected, offset);
  // What lies beyond the transcript's end is put down to the last entry.
  let found = { step: { reply: setup.opening }, charactersIn: own };
  let printed = 0;
  for (const step of replay(setup, lines)) {
    if (printed > own) break;
    found = { step, charactersIn: own - printed };
    printed += textOf(step.reply).length;
  }
  return found;
}

/** A case's own `.out` may add, drop or join lines, and only the game's lines have a known cause. */
function ownOffset(transcript: string, expected: string, offset: number): number {
  const own = splitLines(transcript);
  const known = new Set(own.map((line) => line.trim()));
  const pieces = splitLines(expected).flatMap((line) => unjoined(line, known));
  let [index, end] = [0, 0];
  for (const piece of pieces) {
    end += piece.length;
    if (end <= offset) index++;
  }
  return own.slice(0, ownIndex(own, pieces, index)).join('').length;
}

/** After a prompt with no newline, the game's next line is at the end of the same one. */
function unjoined(line: string, known: ReadonlySet<string>): string[] {
  if (known.has(line.trim()) || line.length > LONGEST_LINE) return [line];
  for (let at = 1; at < line.trimEnd().length; at++) {
    const tail = line.slice(at);
    if (known.has(tail.trimEnd())) return [...unjoined(line.slice(0, at), known), tail];
  }
  return [line];
}

function ownIndex(own: readonly string[], expected: readonly string[], index: number): number {
  if (own.length === expected.length) return index;
  const trimmed = (all: readonly string[]): string[] => all.map((line) => line.trim());
  const changes = diffArrays(trimmed(own), trimmed(expected), { maxEditLength: 1000 });
  if (!changes) return Math.floor((index * own.length) / expected.length);
  let [ownSeen, expectedSeen] = [0, 0];
  for (const { added, removed, count } of changes) {
    if (!removed && index < expectedSeen + count) {
      return added ? Math.max(ownSeen - 1, 0) : ownSeen + index - expectedSeen;
    }
    if (!added) ownSeen += count;
    if (!removed) expectedSeen += count;
  }
  return ownSeen;
}
