// What the real game prints, for a handout.
import { type Case, replay } from '../../cases/case.ts';
import { withoutDigits } from '../../common/text.ts';
import type { Game } from '../../games/game.ts';
import { DIRECTIONS } from '../../games/kit/grid.ts';
import { PLACEHOLDER } from '../../games/kit/wording.ts';
import { textOf } from '../../games/match.ts';

const WHOLE_MOVES = 1;

/** The shortest built-in play with the most kinds of news. Turns with nothing new are left out. */
export function samplePlay({ course }: Game, cases: readonly Case[]): string {
  const directions = DIRECTIONS.flatMap(({ name }) => course.wording[name] ?? []);
  const kindOf = (news: string): string =>
    directions.reduce((text, word) => text.replaceAll(word, ''), withoutDigits(news));
  const plays = cases.map(({ setup, lines }) => {
    const steps = [...replay(setup, lines)];
    return { steps, kinds: new Set(steps.map(({ reply }) => kindOf(reply.news))).size };
  });
  plays.sort((one, other) => other.kinds - one.kinds || one.steps.length - other.steps.length);
  const steps = plays[0]?.steps ?? [];

  const told = new Set(['']);
  let [text, moves] = ['', 0];
  let entry = '';
  let isSkipping = false;
  for (const [index, { reply, cause }] of steps.entries()) {
    if (cause?.entryNumber === 1) entry = cause.line;
    const kind = kindOf(reply.news);
    const hasGrid = reply.prompt.split('\n').length > 3;
    const isShown =
      !hasGrid || moves < WHOLE_MOVES || !told.has(kind) || index === steps.length - 1;
    if (reply.move) moves++;
    told.add(kind);
    if (!isShown) isSkipping = true;
    if (!isShown || textOf(reply) === '') continue;
    const notes = [
      ...(isSkipping ? ['[some turns are left out]'] : []),
      ...(entry ? [`[typed: ${entry}]`] : []),
    ];
    text += `${text === '' || text.endsWith('\n') ? '' : '\n'}${notes.map((note) => `${note}\n`).join('')}${textOf(reply)}`;
    [entry, isSkipping] = ['', false];
  }
  return text;
}

/** Each sentence that the judge will see, in quotes, under when it is due. */
export function fixedSentences({ settings, course }: Game, cases: readonly Case[]): string {
  const lines = [...new Set(cases.flatMap(({ transcript }) => transcript.split('\n')))].join('\n');
  const isPrinted = (text: string): boolean =>
    text
      .split(PLACEHOLDER)
      .every(
        (part, index) =>
          index % 2 === 1 || part.split('\n').every((piece) => lines.includes(piece)),
      );
  return Object.entries(settings.wording)
    .filter(
      ([name, { placeholders }]) =>
        name !== 'prompt-ends-line' &&
        (placeholders
          ? isPrinted(course.wording[name] ?? '')
          : /^(between|after|hunter|empty)/.test(name)),
    )
    .map(
      ([name, { help }]) =>
        `${help.startsWith('as ') ? `${name}, ${help}` : help.replace(/;.*/, '')}:\n    ${JSON.stringify(course.wording[name])}`,
    )
    .join('\n');
}
