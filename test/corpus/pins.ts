// The corpus's verdicts and sentences, as they were last read and accepted.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { diffLines } from 'diff';
import { isMistaken } from './corpus.ts';

/** A line for each rule that did not hold, or that should not have. */
function linesOf({ name, rules }) {
  const told = rules.filter((rule) => rule.verdict !== 'held' || isMistaken(rule));
  const lineOf = (rule) =>
    `${rule.verdict}${isMistaken(rule) ? ` (MISS: labelled ${rule.label})` : ''}: ${rule.reason ?? ''}`;
  const namesWith = (line) => told.filter((rule) => lineOf(rule) === line).map((rule) => rule.name);
  return [
    name,
    ...[...new Set(told.map(lineOf))].map((line) =>
      `  ${namesWith(line).join(', ')} ${line}`.trimEnd(),
    ),
  ];
}

/** The lines that differ from the game's pins. With `renews`, the new ones are pinned. */
export function changedPins(game, programs, renews) {
  const path = join(import.meta.dirname, `verdicts/${game}.txt`);
  const text = `${programs.flatMap(linesOf).join('\n')}\n`;
  if (renews) writeFileSync(path, text);
  return diffLines(readFileSync(path, 'utf8'), text)
    .filter(({ added, removed }) => added || removed)
    .map(({ added, value }) => value.trimEnd().replace(/^/gm, added ? '+ ' : '- '));
}
