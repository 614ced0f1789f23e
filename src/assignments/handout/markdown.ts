// A course's own text stays text in a handout.

export function escaped(text: string): string {
  return text.replace(/[\\`*_[\]<>|&~#!:@.]/g, (sign, at: number) =>
    /[:@.!]/.test(sign) && !/\S/.test(text[at + 1] ?? '') ? sign : `\\${sign}`,
  );
}

function fenceFor(text: string, least: number): string {
  return '`'.repeat(Math.max(least, ...(text.match(/`+/g) ?? []).map(({ length }) => length + 1)));
}

export function code(text: string): string {
  const [fence, pad] = [fenceFor(text, 1), text.includes('`') ? ' ' : ''];
  return fence + pad + text + pad + fence;
}

export function block(text: string): string {
  const fence = fenceFor(text, 3);
  return `${fence}text\n${text.replace(/\n$/, '')}\n${fence}`;
}

export function bullets(lines: readonly string[]): string {
  return lines.map((line) => `- ${line}`).join('\n');
}

export function table(
  header: readonly string[],
  rows: readonly (readonly (string | number)[])[],
): string {
  const lineOf = (cells: readonly (string | number)[]): string =>
    `| ${cells.map((cell) => `${cell}`.replace(/(?<!\\)\|/g, '\\|')).join(' | ')} |`;
  return [header, header.map(() => '---'), ...rows].map(lineOf).join('\n');
}
