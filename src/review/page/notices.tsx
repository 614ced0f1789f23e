// Work that does not count, and could be taken for done.

import type { JSX } from 'preact';
import { counted } from '../../common/lines.ts';
import type { ClassProps } from '../../pages/overview.tsx';
import { studentLink } from '../../pages/route.ts';
import { Name } from '../../pages/words.tsx';
import { keepTyped } from './kept-drafts.ts';
import { change, useStore } from './store.ts';

export function Unsaved({ students }: Pick<ClassProps, 'students'>): JSX.Element | null {
  const drafts = [...useStore().drafts.values()];
  if (drafts.length === 0) return null;
  return (
    <section class="card doubt">
      <h2>Typed, and not saved</h2>
      <ul class="saved">
        {drafts.map(({ key, topic, typed }) => {
          const student = students.find((each) => each.key === key);
          const rule = /^rule (.*)/s.exec(topic)?.[1];
          return (
            <li key={key + topic}>
              <span>
                {student && (
                  <a href={studentLink(student, rule ?? `+${topic}`)}>
                    <Name student={student} />
                  </a>
                )}{' '}
                {rule ?? topic}: {typed?.points} {typed?.comment} {typed?.failure}
              </span>
              <button type="button" onClick={() => keepTyped(key, topic, undefined)}>
                Discard
              </button>
            </li>
          );
        })}
      </ul>
    </section>
  );
}

export function Vanished(): JSX.Element | null {
  const { vanished } = useStore();
  if (vanished.length === 0) return null;
  return (
    <div class="failure" role="alert">
      An edit of decisions.csv has taken away {counted(vanished.length, 'decision')}:
      <ul>
        {vanished.map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
      <button type="button" onClick={() => change('vanished/put-back', true)}>
        Put back
      </button>{' '}
      <button type="button" onClick={() => change('vanished/let-go', true)}>
        That was meant
      </button>
    </div>
  );
}
