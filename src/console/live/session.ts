import type { Key } from 'node:readline';
import { printable, quoted } from '../../common/text.ts';
import type { Keys, Move, Solution } from '../../games/game.ts';
import type { View } from '../../games/kit/view.ts';
import { Match, type Setup, type Turn } from '../../games/match.ts';
import type { Recording } from '../recording.ts';

/** As on a terminal's own input line. */
const MAX_TYPED = 4095;

/** A live game: what the keys have done so far. It draws nothing. */
export class Session {
  readonly setup: Setup;
  readonly match: Match;
  /** What just happened. */
  news: string;
  hint = '';
  typed = '';
  moves = 0;
  hints = 0;
  hasQuit = false;
  private lastPrompt: string;
  private hinted: Move | undefined;
  private readonly earlier: unknown[] = [];
  private readonly recording: Recording | undefined;

  constructor(setup: Setup, recording: Recording | undefined) {
    this.setup = setup;
    this.match = new Match(setup);
    this.news = setup.opening.news;
    this.lastPrompt = setup.opening.prompt;
    this.recording = recording;
  }

  get isOver(): boolean {
    return this.hasQuit || this.match.isOver;
  }

  get keys(): Keys {
    return this.match.game.keys(this.match.latest.state);
  }

  /** The last line that the transcript has printed, which asks for what is due. */
  get prompt(): string {
    return this.lastPrompt.replace(/\n$/, '').split('\n').at(-1) ?? '';
  }

  /** Whether the game leaves this letter to the live screen. */
  isSpare(letter: string): boolean {
    return this.keys.letters !== 'any' && !this.keys.letters.includes(letter);
  }

  view(reveal: boolean): View {
    return this.match.game.view(this.match.latest.state, this.earlier, reveal);
  }

  /** The best win from the start of play, which follows any set-up. */
  bestWin(): Solution | undefined {
    for (const state of [...this.earlier, this.match.latest.state]) {
      const solution = this.match.game.solve(state);
      if (solution.kind !== 'not-set-up') return solution;
    }
    return undefined;
  }

  press(key: Key): void {
    const character = /^\P{C}$/u.test(key.sequence ?? '') ? (key.sequence ?? '') : '';
    const asks = (letter: string, withCtrl: string): boolean =>
      (character.toLowerCase() === letter && this.isSpare(letter)) ||
      (key.ctrl === true && key.name === withCtrl);
    if (asks('q', 'd')) this.hasQuit = true;
    else if (asks('h', 'g')) this.giveHint();
    else if (this.keys.mode === 'line') this.edit(key, character);
    else this.play(this.keys.named?.[key.name ?? ''] ?? character);
  }

  private edit({ name, ctrl }: Key, character: string): void {
    if (name === 'return' || name === 'enter') {
      this.play(this.typed);
      this.typed = '';
    } else if (name === 'backspace') {
      this.typed = this.typed.replace(/.$/u, '');
    } else if (ctrl && name === 'u') {
      this.typed = '';
    } else if (this.typed.length < MAX_TYPED) {
      this.typed += name === 'tab' ? ' ' : character;
    }
  }

  private play(line: string): void {
    let news = '';
    for (const turn of this.match.play(line)) {
      this.earlier.push(turn.stateBefore);
      this.recording?.add(turn);
      this.lastPrompt = turn.reply.prompt || this.lastPrompt;
      news = newsOf(turn) || news;
      this.news = news || `You entered ${printable(line.trim())}.`;
      if (turn.reply.move) this.moves++;
      // A hint of two numbers stays until the second is typed.
      if (turn.reply.move || turn.entry !== this.hinted?.entries[0]) this.hint = '';
    }
    this.recording?.save();
  }

  private giveHint(): void {
    const solution = this.match.game.solve(this.match.latest.state);
    if (solution.kind === 'win') {
      this.hinted = solution.moves[0];
      this.hint = `Hint: ${this.hinted?.advice}`;
      this.hints++;
    } else {
      this.hint = `No hint: ${solution.reason}`;
    }
  }
}

/** Where the transcript says nothing, a live player still wants an answer. */
function newsOf({ entry, reply }: Turn): string {
  if (reply.news) return reply.news;
  if (reply.unreadable) return `${quoted(entry)} ${reply.unreadable}.`;
  return reply.move ? `You moved ${reply.move}.` : '';
}
