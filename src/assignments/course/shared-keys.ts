// What a course and a teacher's own assignment both may set.

import { dirname, resolve } from 'node:path';
import { attempt } from '../../common/attempt.ts';
import { inert } from '../../common/text.ts';
import { readText } from '../../common/text-file.ts';
import type { Course } from '../../games/kit/course.ts';
import { restrictionNamed } from '../../inspection/restrictions/names.ts';
import { criterionIn, criterionName, pointsIn } from './points.ts';
import { starterIn } from './starter.ts';
import type { YamlFile } from './yaml-file.ts';
import { textIn } from './yaml-file.ts';

export const SHARED_KEYS = ['title', 'handout', 'criteria', 'restrictions', 'starter'] as const;
const MOST_HANDOUT_MIB = 0.5;

export function withSharedKey(
  course: Course,
  key: (typeof SHARED_KEYS)[number],
  node: unknown,
  file: YamlFile,
  rules: readonly string[],
): Course {
  if (key === 'title') return { ...course, title: inert(textIn(key, node).trim()) || undefined };
  if (key === 'starter') return { ...course, starter: starterIn(node, file.path) };
  if (key === 'handout') {
    const value = textIn(key, node);
    const isText = value === '' || value.includes('\n');
    return {
      ...course,
      handout: (isText ? value : handoutAt(resolve(dirname(file.path), value))) || undefined,
    };
  }
  const [criteria, restrictions] = [{ ...course.criteria }, { ...course.restrictions }];
  file.eachIn(node, key, (name, value) => {
    if (key === 'criteria') criteria[criterionName(name, rules)] = criterionIn(name, value);
    else restrictions[name] = deductionIn(name, value);
  });
  return { ...course, criteria, restrictions };
}

/** It may be typed with its sign. */
export function deductionIn(name: string, value: unknown): number {
  restrictionNamed(name);
  return pointsIn(name, textIn(name, value).replace(/^-/, ''));
}

export function handoutAt(path: string): string {
  return attempt(`read the handout ${path}`, () => `${readText(path, MOST_HANDOUT_MIB).trim()}\n`);
}
