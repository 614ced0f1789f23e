import { type ByteString, quoted } from '../common/text.ts';
import { type Match, textOf } from '../games/match.ts';
import { readLines } from './read-lines.ts';
import type { Recording } from './recording.ts';

export interface Pipes {
  readonly input: Iterable<ByteString>;
  /** Gives false once the reader has gone away. */
  write(text: string): boolean;
  remark(line: string): void;
}

/** Long enough to make few system calls, and short enough to go into a pipe in one. */
const BATCH_LENGTH = 32 * 1024;

/** The readline loop: plays the input until the game, the input or the output's reader ends. */
export function playPiped(
  match: Match,
  pipes: Pipes,
  recording?: Recording,
): 'game-over' | 'input-ended' | 'reader-left' {
  let due = textOf(match.latest);
  let lineNumber = 0;
  let hasRemarked = false;

  const flush = (): boolean => {
    recording?.save();
    const text = due;
    due = '';
    return pipes.write(text);
  };

  try {
    if (!flush()) return 'reader-left';
    for (const lines of readLines(pipes.input)) {
      for (const line of lines) {
        lineNumber++;
        for (const turn of match.play(line)) {
          const { entry, reply } = turn;
          recording?.add(turn);
          due += textOf(reply);
          const complaint = hasRemarked ? undefined : reply.unreadable;
          if ((complaint || due.length >= BATCH_LENGTH) && !flush()) return 'reader-left';
          if (complaint) {
            pipes.remark(`line ${lineNumber}: ${quoted(entry)} ${complaint}`);
            hasRemarked = true;
          }
        }
        if (match.isOver) return 'game-over';
      }
      if (!flush()) return 'reader-left';
    }
    return 'input-ended';
  } finally {
    flush();
  }
}
