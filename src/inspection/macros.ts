import { refuseHuge, type Token, Unreadable } from './tokens.ts';

interface Macro {
  readonly parameters?: readonly string[];
  readonly body: readonly Token[];
}

const MOST_NESTED = 100;
const LONGEST_NAME = 1000;

/** A macro's tokens get the place where it is used. */
export class Macros {
  private readonly known = new Map<string, Macro>();
  private work = 0;

  has(name: string): boolean {
    return this.known.has(name);
  }

  define([name, ...rest]: readonly Token[]): void {
    if (!name) return;
    const end =
      rest[0]?.text === '(' && !rest[0].isApart ? rest.findIndex(({ text }) => text === ')') : -1;
    const parameters = rest
      .slice(1, end)
      .flatMap(({ text }) => (text === ',' ? [] : text === '...' ? '__VA_ARGS__' : text));
    this.known.set(name.text, {
      parameters: end < 0 ? undefined : parameters,
      body: rest.slice(end + 1),
    });
  }

  forget(name: string): void {
    this.known.delete(name);
  }

  expanded(tokens: readonly Token[], within: readonly string[] = []): Token[] {
    if (within.length > MOST_NESTED)
      throw new Unreadable('its macros are nested too deeply to read');
    const result: Token[] = [];
    for (let at = 0; at < tokens.length; at++) {
      const token = tokens[at] as Token;
      const macro = within.includes(token.text) ? undefined : this.known.get(token.text);
      const call = macro?.parameters
        ? callAt(tokens, at + 1, macro.parameters.length)
        : { values: [], end: at };
      if (!macro || !call) {
        result.push(token);
        continue;
      }
      this.work += macro.body.length + call.end - at + 1;
      refuseHuge(this.work);
      const body = this.filledIn(macro, call.values, token, within);
      for (const each of this.expanded(body, [...within, token.text])) result.push(each);
      at = call.end;
    }
    return result;
  }

  private filledIn(
    { parameters = [], body }: Macro,
    values: readonly Token[][],
    use: Token,
    within: readonly string[],
  ): Token[] {
    const filled: Token[] = [];
    for (const [index, { text }] of body.entries()) {
      if (text === '#' || text === '##') continue;
      const [before, after] = [body[index - 1]?.text, body[index + 1]?.text];
      const value = values[parameters.indexOf(text)];
      const isPasted = before === '##' || after === '##';
      const tokens =
        before === '#'
          ? [{ ...use, text: '""' }]
          : !parameters.includes(text)
            ? [{ ...use, text }]
            : isPasted
              ? [...(value ?? [])]
              : this.expanded(value ?? [], [...within, '']);
      if (before === '##') {
        const [left, right] = [filled.pop(), tokens.shift()];
        const pasted = `${left?.text ?? ''}${right?.text ?? ''}`;
        if (pasted.length > LONGEST_NAME) throw new Unreadable('its macros make too long a name');
        if (left?.text !== ',' || right) filled.push({ ...use, text: pasted });
      }
      for (const token of tokens) filled.push(token);
      refuseHuge(filled.length);
    }
    return filled;
  }
}

/** The values in the brackets that open at `start`. The last takes any commas that are left over. */
function callAt(
  tokens: readonly Token[],
  start: number,
  count: number,
): { values: Token[][]; end: number } | undefined {
  if (tokens[start]?.text !== '(') return undefined;
  const values: Token[][] = [[]];
  for (let [end, depth] = [start + 1, 0]; end < tokens.length; end++) {
    const token = tokens[end] as Token;
    if (token.text === ')' && depth-- === 0) return { values, end };
    if (token.text === '(') depth++;
    if (token.text === ',' && depth === 0 && values.length < count) values.push([]);
    else values.at(-1)?.push(token);
  }
  throw new Unreadable("a macro's bracket is never closed");
}
