// `assignment.yaml`.

import { isMap } from 'yaml';
import { choose } from '../../common/choose.ts';
import { quoted } from '../../common/text.ts';
import { UserError } from '../../common/user-error.ts';
import type { Course } from '../../games/kit/course.ts';
import { defaultCourse } from '../../games/kit/course.ts';
import type { OwnRule } from '../../judging/reference/sitting.ts';
import { LENIENCY_NAMES } from '../../judging/transcript/compare.ts';
import { DEFAULT_SECONDS, secondsIn } from '../../judging/transcript/settings.ts';
import { criterionIn, criterionName, isTaken, pointsIn } from '../course/points.ts';
import { SHARED_KEYS, withSharedKey } from '../course/shared-keys.ts';
import { textIn, textsIn, YamlFile } from '../course/yaml-file.ts';
import type { Own } from './own.ts';
import { detailsOf } from './own.ts';

const KEYS = ['rules', 'ignore', 'timeout', ...SHARED_KEYS] as const;

export function readSettings(
  path: string,
): Pick<Own, 'rules' | 'ignore' | 'seconds'> & { course: Course } {
  const file: YamlFile = new YamlFile(path, 'assignment');
  const rules: OwnRule[] = [];
  const names = (): string[] => rules.map(({ name }) => name);
  let course = defaultCourse({ numbers: {}, wording: {} });
  let [ignore, seconds]: [Own['ignore'], number] = [[], DEFAULT_SECONDS];
  file.eachIn(file.contents, 'an assignment', (typed, node) => {
    const key = choose('key', typed, KEYS, String);
    if (key === 'rules')
      file.eachIn(node, key, (name, value) => {
        const taken = [...names(), ...Object.keys(course.criteria)];
        rules.push(ruleIn(ruleName(name, taken), value, file));
      });
    else if (key === 'timeout') seconds = secondsIn(key, textIn(key, node));
    else if (key === 'ignore')
      ignore = textsIn(key, node)
        .flatMap((text) => text.split(/[\s,]+/).filter(Boolean))
        .map((name) => choose('value of ignore', name, LENIENCY_NAMES, String));
    else course = withSharedKey(course, key, node, file, names());
  });
  if (!rules.some(({ points }) => points > 0))
    file.fail(
      file.lines.get('an assignment.rules') ?? 1,
      'under "rules:", at least one rule must be worth points',
    );
  return { rules, ignore, seconds, course };
}

/** A name may start with a digit or have underscores, as its folder's does. */
function ruleName(typed: string, taken: readonly string[]): string {
  const name = typed.normalize().toLowerCase();
  if (/^[\p{L}\d][\p{L}\p{M}\d _-]{0,39}$/u.test(name) && !isTaken(name, taken)) return name;
  return criterionName(name, taken, 'rule');
}

function ruleIn(name: string, node: unknown, file: YamlFile): OwnRule {
  const rule = { points: Number.NaN, asks: '', tells: [] as string[], share: false };
  if (isMap(node))
    file.eachIn(node, name, (typed, value) => {
      const key = choose(
        `key in ${name}`,
        typed,
        ['points', 'asks', 'tells', 'share'] as const,
        String,
      );
      if (key === 'tells') rule.tells = textsIn(key, value).map(pieceIn);
      else if (key === 'points') rule.points = pointsIn(name, textIn(key, value));
      else if (key === 'asks') rule.asks = textIn(key, value).replace(/\s+/g, ' ').trim();
      else
        rule.share =
          choose('value of share', textIn(key, value).toLowerCase(), ['true', 'false'], String) ===
          'true';
    });
  else {
    const { points, meaning = '' } = criterionIn(name, node);
    Object.assign(rule, { points, asks: meaning });
  }
  if (Number.isNaN(rule.points)) throw new UserError(`${name} needs a line "points: N"`);
  return { name, ...rule, details: detailsOf(rule) };
}

function pieceIn(text: string): string {
  if (text.trim() !== '' && !text.includes('\n')) return text;
  throw new UserError(
    `tells takes pieces of single lines, such as ["Average:"], not ${quoted(text)}`,
  );
}
