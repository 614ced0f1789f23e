// Takes back what changed in each share since it was handed out or last merged. Nothing of either side is lost.

import { counted, rosters } from '../../common/lines.ts';
import { inert } from '../../common/text.ts';
import { UserError } from '../../common/user-error.ts';
import { isAlike } from '../../games/kit/course.ts';
import { contradict, EVERYONE, entryOf, topicOf } from '../../marking/decision.ts';
import { gistOfDecision } from '../../reports/decided.ts';
import { memoOf } from '../decisions/memory.ts';
import type { Change, Markbook } from '../markbook.ts';
import { mendFile } from '../mends.ts';
import type { Memo } from '../teacher.ts';
import { copyParts } from './share.ts';

const MAIN_SIDE = 'this folder';

/** Gives a line on each share. The outputs are behind afterwards. */
export function merge(markbook: Markbook, shares: readonly Markbook[]): string[] {
  const { folder } = markbook;
  const keys = new Set(folder.record.students.map(({ key }) => key));
  const before = byTopic([...markbook.decided.values()].flat().map(memoOf));
  const after = new Map(before);
  const known = { ...folder.teacher.shares };
  const dismissed = new Set(folder.teacher.dismissed);

  const news = shares.flatMap(({ folder: share }) => {
    const { id = '', marker = '' } = share.record.share ?? {};
    const { edits = 0, decisions } = share.teacher;
    const base = known[id];
    if (!base)
      throw new UserError(
        `${share.path} is no share of ${folder.path}: "hunter share" makes those`,
      );
    if (edits < base.edits)
      throw new UserError(`${share.path} is an older copy than the one that was merged last`);
    const theirs = decisions.filter(({ key }) => keys.has(key));
    const [old, now] = [
      byTopic(base.decisions.filter(({ key }) => keys.has(key))),
      byTopic(theirs),
    ];
    // A marker sees only some of the students that `*` would reach.
    const [given, sweeping] = [forEveryone(base.decisions), forEveryone(decisions)];
    const untaken = without(without(sweeping, given), forEveryone(folder.teacher.decisions));
    let count = 0;
    for (const topic of new Set([...old.keys(), ...now.keys()])) {
      const ours = after.get(topic) ?? [];
      const joined = merged(old.get(topic) ?? [], ours, now.get(topic) ?? [], marker);
      if (!isAlike(joined, ours)) count++;
      after.set(topic, joined);
    }
    known[id] = { edits, decisions: [...given, ...theirs] };
    for (const pair of share.teacher.dismissed) dismissed.add(pair);
    copyParts(
      share,
      folder,
      theirs.flatMap(({ kind, rule }) => (kind === 'mend' ? mendFile(rule) : [])),
    );
    const strangers = share.record.students
      .filter(({ key }) => !keys.has(key))
      .map(({ name }) => name);
    return [
      inert(`${share.path}: ${count > 0 ? counted(count, 'new decision') : 'nothing new'}.`),
      ...rosters({
        '  Not in this class, so give their download and merge again': strangers,
        '  Not taken, since * is the whole class here': untaken.map(gistOfDecision),
      }),
    ];
  });

  const changes = [...after].flatMap(([name, now]): Change[] => {
    const was = before.get(name) ?? [];
    const [first] = [...now, ...was];
    return first && !isAlike(was, now) ? [{ key: first.key, topic: topicOf(first), was, now }] : [];
  });
  markbook.enter(changes, { shares: known, dismissed: [...dismissed] });
  return news;
}

const forEveryone = (memos: readonly Memo[]): Memo[] => memos.filter(({ key }) => key === EVERYONE);

function byTopic(memos: readonly Memo[]): Map<string, Memo[]> {
  const topics = new Map<string, Memo[]>();
  for (const memo of memos) {
    const name = JSON.stringify([memo.key, topicOf(memo)]);
    topics.set(name, [...(topics.get(name) ?? []), memo]);
  }
  return topics;
}

/** One student's lines on one topic. */
function merged(base: Memo[], ours: Memo[], theirs: Memo[], marker: string): Memo[] {
  const kept = without(ours, without(base, theirs));
  const added = without(without(theirs, base), without(kept, base));
  const isRival = (own: Memo): boolean =>
    added.some(
      (each) =>
        contradict(own, each) ||
        (own.kind === 'adjust' && without([own], [...base, ...theirs]).length > 0),
    );
  if (!kept.some(isRival)) return [...kept, ...added];
  const sided = (memo: Memo, side: string): Memo => ({ ...memo, basis: { ...memo.basis, side } });
  const sideOf = ({ basis }: Memo): string =>
    (basis.marker !== marker && basis.marker) || MAIN_SIDE;
  return [
    ...kept.map((own) => (isRival(own) ? sided(own, sideOf(own)) : own)),
    ...added.map((each) => sided(each, marker)),
  ];
}

/** Each of `others` takes one equal line away. A second look makes a line another one. */
function without(memos: readonly Memo[], others: readonly Memo[]): Memo[] {
  const gistOf = (memo: Memo): string => JSON.stringify([entryOf(memo), memo.basis.handIn]);
  const left = others.map(gistOf);
  return memos.filter((memo) => {
    const place = left.indexOf(gistOf(memo));
    if (place >= 0) left.splice(place, 1);
    return place < 0;
  });
}
