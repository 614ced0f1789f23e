// What a terminal's driver does for a program: it echoes keys, and hands over a line or a key.
import { legible, utf8Bytes } from '../common/bytes.ts';
import { printable } from '../common/text.ts';
import type { Played, PlayRequest, Replay } from '../judging/rules/by-hand.ts';
import { specialKeyName } from '../judging/rules/play.ts';
import { describeEnding } from '../reports/rules/evidence.ts';

export type RunPlay = (request: PlayRequest) => Promise<Played>;

/** What up, down, right and left type. */
export const ARROWS = {
  'w a s d': [...'wsda'],
  '8 4 2 6': [...'8264'],
  "Windows' codes": [...'HPMK'].map((code) => `\xe0${code}`),
  "a terminal's codes": [...'ABCD'].map((code) => `\x1b[${code}`),
};
export type Arrows = keyof typeof ARROWS;

export function arrowsFor(source: string): Arrows {
  if (/\b72\b/.test(source) && /\b80\b/.test(source) && /getch/.test(source))
    return "Windows' codes";
  const readsEscape = /(==|case)\s*(27\b|'\\(033|x1b|e)')|'\['/i.test(source);
  return readsEscape ? "a terminal's codes" : 'w a s d';
}

const ESCAPE = '\x1b';
const KEY = new RegExp(`${ESCAPE}[[O][\\d;]*[A-Z~]|[^]`, 'gu');
/** Colours, clearing and the cursor. A link, a title or a question to the terminal is dropped. */
const CODE = new RegExp(
  `(${ESCAPE}\\[[\\d;]*[mHfJKABCDG])|${ESCAPE}\\[[\\d;?]*.|${ESCAPE}[\\]_P][^\\n]*?(?:\\cG|${ESCAPE}\\\\)|[^\\P{Cc}\\n\\r\\t\\b]`,
  'gu',
);

const typed = (text: string): string => `${ESCAPE}[1;36m${text}${ESCAPE}[0m`;

export class PlaySession {
  arrows: Arrows = 'w a s d';
  private readonly start: Replay;
  private readonly play: RunPlay;
  private readonly write: (text: string) => void;
  private readonly entries: string[];
  private known = 0;
  private line: string[] = [];
  private wants: 'line' | 'key' | 'nothing' = 'nothing';
  private isClosed = false;
  /** Keys that come while the program answers wait their turn. */
  private last: Promise<void>;

  constructor(start: Replay, play: RunPlay, write: (text: string) => void) {
    this.start = start;
    this.play = play;
    this.write = (text) => this.isClosed || write(text);
    this.entries = [...start.entries];
    this.last = this.run();
  }

  type(data: string): void {
    for (const key of data.match(KEY) ?? []) this.last = this.last.then(() => this.press(key));
  }

  close(): void {
    this.isClosed = true;
  }

  private async press(key: string): Promise<void> {
    if (this.wants === 'nothing' || this.isClosed) return;
    const arrow = key.length === 3 ? ARROWS[this.arrows]['ABCD'.indexOf(key[2] ?? '')] : undefined;
    if (arrow) return this.line.length === 0 ? this.enter(arrow, true) : undefined;
    if (key === '\r' || key === '\n')
      return this.enter(utf8Bytes(this.line.splice(0).join('')), false);
    if (key === '\x7f' && this.line.pop()) this.write('\b \b');
    if (/\p{Cc}/u.test(key)) return;
    if (this.wants === 'key') return this.enter(utf8Bytes(key), false);
    this.line.push(key);
    this.write(typed(key));
  }

  private enter(entry: string, isUnshown: boolean): Promise<void> {
    this.echo(isUnshown ? entry : '');
    this.entries.push(entry);
    return this.run();
  }

  private echo(entry: string): void {
    const name = entry && specialKeyName(entry);
    if (this.wants === 'line')
      this.write(`${typed(name ? `(${name})` : printable(legible(entry)))}\n`);
  }

  private async run(): Promise<void> {
    const { entries, known } = this;
    try {
      const { turns, end, signal } = await this.play({ ...this.start, entries, known });
      for (const [index, { text, wantsKey }] of turns.entries()) {
        if (index > 0) this.echo(entries[known + index - 1] ?? '');
        this.write(text.replace(CODE, '$1'));
        this.wants = wantsKey ? 'key' : 'line';
      }
      this.known += turns.length;
      if (end !== 'waiting') this.end(describeEnding(end, signal));
    } catch (error) {
      this.end(`It cannot be played: ${printable((error as Error).message)}`);
    }
  }

  private end(words: string): void {
    this.wants = 'nothing';
    this.write(`\n${ESCAPE}[0;33m${words}${ESCAPE}[0m\n`);
  }
}
