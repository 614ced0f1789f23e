import { isMap, isScalar, LineCounter, type Node, parseDocument, type Scalar } from 'yaml';
import { assignmentOf } from '../assignments/index.ts';
import { attempt } from '../common/attempt.ts';
import { choose } from '../common/choose.ts';
import { quoted } from '../common/text.ts';
import { readText } from '../common/text-file.ts';
import { UserError } from '../common/user-error.ts';
import type { Game } from '../games/game.ts';
import { type Setting, SettingError } from '../games/kit/course.ts';
import { PLACEHOLDER } from '../games/kit/wording.ts';
import { restrictionNamed } from '../inspection/restrictions/names.ts';
import { criterionIn, criterionName, pointsIn } from './points.ts';
import { starterIn } from './starter.ts';
import { describeSlip } from './yaml-slips.ts';

const MOST_MIB = 1;
const MOST_LETTERS = 1000;
/** A line's indentation, and its key up to the value. */
const LINE_LEAD = /^[ \u00a0]*(?:[\w-]+:[ \u00a0]*)?/gm;
const SECTIONS = ['numbers', 'wording', 'marks', 'criteria', 'restrictions'] as const;

/** The game under the course in a file. */
export function readCourse(game: Game, path: string): Game {
  const saved = attempt(`read the course ${path}`, () => readText(path, MOST_MIB));
  // A web page lays lines out with no-break spaces, which YAML would take for letters.
  const source = saved.replace(LINE_LEAD, (lead) => lead.replaceAll('\u00a0', ' '));
  const lineCounter = new LineCounter();
  // In this schema every value is text, so `no` and `1.50` stay as they were typed.
  const document = parseDocument(source, { schema: 'failsafe', lineCounter, prettyErrors: false });
  const lineAt = (offset = 0): number => lineCounter.linePos(offset).line;
  const fail = (line: number, message: string): never => {
    throw new UserError(`${path}, line ${line}: ${message}`);
  };
  const [slip] = document.errors;
  if (slip) fail(lineAt(slip.pos[0]), describeSlip(slip));

  if (!isMap(document.contents) && !String(document.contents ?? '').trim())
    throw new UserError(`${path} sets nothing: start from "hunter course ${game.name}"`);

  const lines = new Map<string, number>();
  /** Gives each key and value of a map to `take`, and puts its line before any complaint. */
  const eachIn = (
    node: unknown,
    name: string,
    take: (key: string, value: unknown) => void,
  ): void => {
    if (node === null || (isScalar(node) && node.value === '')) return;
    if (!isMap(node))
      fail(lineAt((node as Node).range?.[0]), `${name} takes lines of the form "key: value"`);
    for (const { key, value } of isMap(node) ? node.items : []) {
      const line = lineAt((key as Node | null)?.range?.[0]);
      lines.set(`${name}.${key}`, line);
      try {
        take(String(key), value);
      } catch (error) {
        if (!(error instanceof UserError) || error.message.startsWith(`${path}, line `))
          throw error;
        fail(line, error.message);
      }
    }
  };

  const named = isMap(document.contents) ? document.get('game', true) : undefined;
  if (isScalar(named) && named.value !== game.name)
    fail(
      lineAt(named.range?.[0]),
      `this is a course for ${quoted(String(named.value))}, not for ${game.name}`,
    );
  const { rules, restrictions } = assignmentOf(game);
  const marks = Object.fromEntries(rules.map(({ name, points }) => [name, points]));
  const course = {
    numbers: { ...game.course.numbers },
    wording: { ...game.course.wording },
    marks,
    criteria: { ...game.course.criteria },
    restrictions: { ...restrictions },
    starter: game.course.starter,
  };
  eachIn(document.contents, 'a course', (typed, node) => {
    const section = choose('key', typed, ['game', ...SECTIONS, 'starter'] as const, String);
    if (section === 'starter') course.starter = starterIn(node, path);
    if (section === 'game' || section === 'starter') return;
    eachIn(node, section, (typedName, value) => {
      if (section === 'criteria') {
        course.criteria[criterionName(typedName, Object.keys(marks))] = criterionIn(
          typedName,
          value,
        );
        return;
      }
      // A deduction may be typed with its sign, or among the marks.
      if (section === 'restrictions' || (section === 'marks' && typedName.startsWith('no-'))) {
        restrictionNamed(typedName);
        const text = isScalar(value) ? String(value.value) : '';
        course.restrictions[typedName] = pointsIn(typedName, text.replace(/^-/, ''));
        return;
      }
      const name = choose(`key in ${section}`, typedName, Object.keys(course[section]), String);
      if (!isScalar(value))
        throw new UserError(`${name} takes one value: put text that starts with { or [ in quotes`);
      if (section === 'wording' && isCutAtHash(value, source))
        throw new UserError(
          `a # starts a comment, and so cuts ${name} short: put its text in quotes`,
        );
      const text = String(value.value);
      if (section === 'marks') course.marks[name] = pointsIn(name, text);
      else
        course[section][name] =
          section === 'wording'
            ? checkedText(name, text, game.settings.wording[name] as Setting)
            : text.replace(/\s+/g, '');
    });
  });
  if (Object.keys(marks).length > 0 && !Object.values(course.marks).some(Boolean))
    fail(lines.get('a course.marks') ?? 1, 'at least one rule must be worth points');

  try {
    return game.under(course);
  } catch (error) {
    if (!(error instanceof SettingError)) throw error;
    return fail(error.keys.map((key) => lines.get(key)).find(Boolean) ?? 1, error.message);
  }
}

/** A comment has a space after its `#`, and some text before it. */
function isCutAtHash({ type, value, range }: Scalar, source: string): boolean {
  const [, gap] = /^[ \t]*#(.?)/.exec(source.slice(range?.[1])) ?? [];
  return type === 'PLAIN' && gap !== undefined && (gap !== ' ' || value === '');
}

function checkedText(name: string, typed: string, { placeholders }: Setting): string {
  // A block of text, after `|`, ends in a newline that the sentence gets anyway.
  const text = placeholders ? typed.replace(/\n$/, '') : typed;
  if (/[^\P{Cc}\n\t]/u.test(text)) throw new UserError(`${name} holds a control character`);
  if (text.length > MOST_LETTERS)
    throw new UserError(`${name} is over the limit of ${MOST_LETTERS} characters`);
  if (!placeholders) return text;
  if (text.trim() === '') throw new UserError(`${name} takes a sentence, and this one is empty`);
  const known = placeholders.map((each) => `{${each}}`);
  const wrong = text
    .split(PLACEHOLDER)
    .find((part, index) => index % 2 === 1 && !['{{', '}}', ...known].includes(part));
  if (wrong)
    throw new UserError(
      `${name} has no placeholder ${quoted(wrong)}: it takes ${known.join(', ') || 'none'}, and {{ or }} for a plain brace`,
    );
  return text;
}
