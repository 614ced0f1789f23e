import { isMap, isScalar, isSeq, LineCounter, type Node, parseDocument, type Scalar } from 'yaml';
import { attempt } from '../../common/attempt.ts';
import { readText } from '../../common/text-file.ts';
import { UserError } from '../../common/user-error.ts';
import { describeSlip } from './yaml-slips.ts';

const MOST_MIB = 1;
/** A line's indentation, and its key up to the value. */
const LINE_LEAD = /^[ \u00a0]*(?:[\w-]+:[ \u00a0]*)?/gm;

/** A teacher's settings. Every complaint about them names its line. */
export class YamlFile {
  readonly path: string;
  readonly contents: unknown;
  /** By `map.key`, for those that have been visited. */
  readonly lines = new Map<string, number>();
  private readonly source: string;
  private readonly lineCounter = new LineCounter();

  constructor(path: string, what: string) {
    this.path = path;
    const saved = attempt(`read the ${what} ${path}`, () => readText(path, MOST_MIB));
    // A web page lays lines out with no-break spaces, which YAML would take for letters.
    this.source = saved.replace(LINE_LEAD, (lead) => lead.replaceAll('\u00a0', ' '));
    const { lineCounter } = this;
    // In this schema every value is text, so `no` and `1.50` stay as they were typed.
    const { contents, errors } = parseDocument(this.source, {
      schema: 'failsafe',
      lineCounter,
      prettyErrors: false,
    });
    this.contents = contents;
    const [slip] = errors;
    if (slip) this.fail(lineCounter.linePos(slip.pos[0]).line, describeSlip(slip));
  }

  lineOf(node: unknown): number {
    return this.lineCounter.linePos((node as Node | null)?.range?.[0] ?? 0).line;
  }

  fail(line: number, message: string): never {
    throw new UserError(`${this.path}, line ${line}: ${message}`);
  }

  /** Gives each key and value of a map to `take`. */
  eachIn(node: unknown, name: string, take: (key: string, value: unknown) => void): void {
    if (node === null || (isScalar(node) && node.value === '')) return;
    if (!isMap(node)) this.fail(this.lineOf(node), `${name} takes lines of the form "key: value"`);
    for (const { key, value } of node.items) {
      this.lines.set(`${name}.${key}`, this.lineOf(key));
      try {
        take(String(key), value);
      } catch (error) {
        if (!(error instanceof UserError) || error.message.startsWith(`${this.path}, line `))
          throw error;
        this.fail(this.lineOf(key), error.message);
      }
    }
  }

  /** A comment has a space after its `#`, and some text before it. */
  isCutAtHash({ type, value, range }: Scalar): boolean {
    const [, gap] = /^[ \t]*#(.?)/.exec(this.source.slice(range?.[1])) ?? [];
    return type === 'PLAIN' && gap !== undefined && (gap !== ' ' || value === '');
  }
}

export function textIn(name: string, value: unknown): string {
  if (isScalar(value)) return String(value.value);
  throw new UserError(`${name} takes one value: put text that starts with { or [ in quotes`);
}

export function textsIn(name: string, value: unknown): string[] {
  return (isSeq(value) ? value.items : [value]).map((item) => {
    if (isScalar(item)) return String(item.value);
    throw new UserError(
      `${name} takes a text or a list of them: put one that has a colon in quotes`,
    );
  });
}
