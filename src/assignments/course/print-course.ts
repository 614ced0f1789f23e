import { asLines } from '../../common/text.ts';
import type { Game } from '../../games/game.ts';
import type { Setting } from '../../games/kit/course.ts';
import { assignmentOf } from '../index.ts';

/** Every setting with its value and a comment. A JSON string is a YAML string too. */
export function printCourse(game: Game): string {
  const { name, settings, course } = game;
  const { rules, restrictions } = assignmentOf(game);
  const commented = (section: 'numbers' | 'wording', spell: (value: string) => string): string[] =>
    Object.entries(settings[section]).flatMap(([key, setting]) => [
      `  # ${helpOf(setting)}`,
      `  ${key}: ${spell(course[section][key] ?? '')}`,
    ]);
  return asLines(
    `# A course for hunter. Use it with: hunter ${name} --course course.yaml`,
    '# Whatever is left out keeps its default.',
    `game: ${name}`,
    '',
    "# The handout's title, and a Markdown file with your own text for it, in any language.",
    `title: ${JSON.stringify(course.title ?? '')}`,
    `handout: ${JSON.stringify(course.handout ?? '')}`,
    '',
    'numbers:',
    ...commented('numbers', String),
    '',
    '# A name in braces is filled in. Write {{ or }} for a plain brace.',
    'wording:',
    ...commented('wording', (value) =>
      /^(true|false)$/.test(value) ? value : JSON.stringify(value),
    ),
    '',
    "# Each rule's points for `hunter grade`. A rule worth 0 is not judged.",
    'marks:',
    ...rules.map((rule) => `  ${rule.name}: ${rule.points}`),
    '',
    '# What you mark by hand, with its points and any words on it: "style: 10 clear names and layout".',
    'criteria:',
    ...Object.entries(course.criteria).map(
      ([name, { points, meaning }]) =>
        `  ${name}: ${meaning ? JSON.stringify(`${points} ${meaning}`) : points}`,
    ),
    '',
    '# What a source must not have, each with the points that it costs. At 0 it is allowed.',
    '# Forbid a function as "no-qsort(): 10", and a header as "no-<string.h>: 10".',
    'restrictions:',
    ...Object.entries(restrictions).map(([rule, points]) => `  ${rule}: ${points}`),
    '',
    "# Code that you hand out, which is no sign of copying: a file's name, or a list of them.",
    `starter: ${JSON.stringify(course.starter)}`,
  );
}

function helpOf({ help, placeholders = [] }: Setting): string {
  return placeholders.length > 0
    ? `${help}; may hold ${placeholders.map((name) => `{${name}}`).join(' ')}`
    : help;
}
