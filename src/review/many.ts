// Changes for many students, which the page can undo as one.

import type { Based, Change, Markbook } from '../classroom/markbook.ts';
import { isAlike } from '../games/kit/course.ts';
import { ADJUST, entryOf, topicOf } from '../marking/decision.ts';

const ADDING_UP = ['adjust', 'comment'];

export function givingToAll(markbook: Markbook, keys: readonly string[], entry: Based): Change[] {
  const topic = entry.rule === ADJUST ? 'adjust' : entry.rule ? `rule ${entry.rule}` : 'comment';
  return keys.map((key) => {
    const was = markbook.entriesOn(key, topic);
    const comment = entry.comment || (ADDING_UP.includes(topic) ? '' : (was[0]?.comment ?? ''));
    return { key, topic, was, now: joined(topic, was, { ...entry, comment }) };
  });
}

export function puttingBack(markbook: Markbook): Change[] {
  const changes = new Map<string, Change>();
  for (const memo of markbook.vanished) {
    const [{ key, basis }, topic] = [memo, topicOf(memo)];
    const was = markbook.entriesOn(key, topic);
    const now = joined(topic, changes.get(key + topic)?.now ?? was, { ...entryOf(memo), basis });
    changes.set(key + topic, { key, topic, was, now });
  }
  return [...changes.values()];
}

/** Giving the same adjustment again does not take its points twice. */
function joined(topic: string, was: readonly Based[], entry: Based): Based[] {
  if (!ADDING_UP.includes(topic)) return [entry];
  return was.some((each) => isAlike(entryOf(each), entryOf(entry))) ? [...was] : [...was, entry];
}
