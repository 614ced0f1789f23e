// What a restriction's name means. It needs no parser, so a course is read without one.

import { choose } from '../../common/choose.ts';
import { UserError } from '../../common/user-error.ts';
import type { Scoring } from '../../games/kit/course.ts';
import type { Column } from '../../judging/judge.ts';

export interface Restriction {
  readonly kind: 'arrays' | 'goto' | 'globals' | 'function' | 'header';
  /** The function's or the header's name. */
  readonly subject: string;
  readonly meaning: string;
}

const PLAIN = [
  { kind: 'arrays', subject: '', meaning: 'the source has no array, linked list or container' },
  { kind: 'goto', subject: '', meaning: 'the source has no goto' },
  { kind: 'globals', subject: '', meaning: 'the source has no global variable' },
] as const;

export function restrictionNamed(name: string): Restriction {
  const [, called, included] = /^no-(?:(\w+)\(\)|<([\w./+-]+)>)$/.exec(name) ?? [];
  if (called)
    return { kind: 'function', subject: called, meaning: `the source does not use ${called}` };
  if (included)
    return {
      kind: 'header',
      subject: included,
      meaning: `the source does not include ${included}`,
    };
  try {
    return choose('restriction', name, PLAIN, ({ kind }) => `no-${kind}`);
  } catch (error) {
    throw new UserError(
      `${(error as Error).message} A function is forbidden as no-qsort(), and a header as no-<string.h>.`,
    );
  }
}

/** With `no-arrays` last. */
export function restrictionColumns(restrictions: Scoring['restrictions']): Column[] {
  return Object.entries(restrictions)
    .sort(([one], [other]) => Number(one === 'no-arrays') - Number(other === 'no-arrays'))
    .map(([name, deduction]) => ({
      name,
      points: 0,
      deduction,
      meaning: restrictionNamed(name).meaning,
    }));
}
