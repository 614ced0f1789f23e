import { knownEndOf, type Layout } from './layout.ts';

/** Stands for the `.txt` that tells of an attempt. */
export const RECEIPT = '(receipt)';

/** `Title_user_attempt_YYYY-MM-DD-hh-mm-ss_name`, with `attempt` in any language. */
const NAME = /^([^/]+?_[^/]+?)_[^_/\d]+_(\d{4}(?:-\d\d){5})(?:_(.+)|\.txt)$/s;

export const BLACKBOARD: Layout = {
  platform: 'Blackboard',
  readingOf(tops, ids) {
    // A title and a user's name may both hold underscores, but only the title is everybody's.
    const fronts = tops.flatMap((top) => NAME.exec(top)?.[1] ?? []);
    let title = fronts[0]?.replace(/[^_]*$/, '') ?? '';
    while (fronts.some((front) => !front.startsWith(title))) title = title.replace(/[^_]*_$/, '');

    return (path) => {
      const [, front, attempt, name = RECEIPT] = NAME.exec(path) ?? [];
      if (front === undefined) return undefined;
      const rest = front.slice(title.length);
      const known = knownEndOf(front, /(?<=_)/g, ids);
      const id = known && known.length > rest.length ? known : rest;
      return { student: id, id, name, attempt };
    };
  },
};

/** A receipt starts `Name: Ann Lee (a_lee)`. */
export function personIn(receipt: string): { name?: string; user?: string } {
  const [, name, user] = /^[^:：\n]+[:：] *(.+?) *\(([^)\n]*)\)\s*\n/.exec(`${receipt}\n`) ?? [];
  return { name, user };
}
