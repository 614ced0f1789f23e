import { isMap, isScalar, type Scalar } from 'yaml';
import { choose } from '../../common/choose.ts';
import { quoted } from '../../common/text.ts';
import { UserError } from '../../common/user-error.ts';
import type { Game } from '../../games/game.ts';
import { type Course, type Setting, SettingError } from '../../games/kit/course.ts';
import { PLACEHOLDER } from '../../games/kit/wording.ts';
import { assignmentOf } from '../index.ts';
import { pointsIn } from './points.ts';
import { deductionIn, SHARED_KEYS, withSharedKey } from './shared-keys.ts';
import { textIn, YamlFile } from './yaml-file.ts';

const MOST_LETTERS = 1000;
const KEYS = ['game', 'numbers', 'wording', 'marks', ...SHARED_KEYS] as const;

/** The game under the course in a file. */
export function readCourse(game: Game, path: string): Game {
  const file: YamlFile = new YamlFile(path, 'course');
  const { contents, lines } = file;
  if (!isMap(contents) && !String(contents ?? '').trim())
    throw new UserError(`${path} sets nothing: start from "hunter course ${game.name}"`);
  const named = isMap(contents) ? contents.get('game', true) : undefined;
  if (isScalar(named) && named.value !== game.name)
    file.fail(
      file.lineOf(named),
      `this is a course for ${quoted(String(named.value))}, not for ${game.name}`,
    );

  const { rules, restrictions } = assignmentOf(game);
  const marks = Object.fromEntries(rules.map(({ name, points }) => [name, points]));
  const own = { numbers: { ...game.course.numbers }, wording: { ...game.course.wording }, marks };
  let course: Course = { ...game.course, ...own, restrictions };
  file.eachIn(contents, 'a course', (typed, node) => {
    const section = choose('key', typed, KEYS, String);
    if (section === 'game') return;
    if (section !== 'numbers' && section !== 'wording' && section !== 'marks') {
      course = withSharedKey(course, section, node, file, Object.keys(marks));
      return;
    }
    file.eachIn(node, section, (typedName, value) => {
      if (section === 'marks' && typedName.startsWith('no-')) {
        const deduction = { [typedName]: deductionIn(typedName, value) };
        course = { ...course, restrictions: { ...course.restrictions, ...deduction } };
        return;
      }
      const name = choose(`key in ${section}`, typedName, Object.keys(own[section]), String);
      const text = textIn(name, value);
      if (section === 'wording' && file.isCutAtHash(value as Scalar))
        throw new UserError(
          `a # starts a comment, and so cuts ${name} short: put its text in quotes`,
        );
      if (section === 'marks') marks[name] = pointsIn(name, text);
      else
        own[section][name] =
          section === 'wording'
            ? checkedText(name, text, game.settings.wording[name] as Setting)
            : text.replace(/\s+/g, '');
    });
  });
  if (rules.length > 0 && !Object.values(marks).some(Boolean))
    file.fail(lines.get('a course.marks') ?? 1, 'at least one rule must be worth points');

  try {
    return game.under(course);
  } catch (error) {
    if (!(error instanceof SettingError)) throw error;
    return file.fail(error.keys.map((key) => lines.get(key)).find(Boolean) ?? 1, error.message);
  }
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
