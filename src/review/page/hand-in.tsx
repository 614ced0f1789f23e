// What is decided of a hand-in as a whole, before its rules.

import type { JSX } from 'preact';
import { ADJUST, topicOf } from '../../marking/decision.ts';
import type { Summary } from '../../reports/class/view.ts';
import { gistOfDecision } from '../../reports/decided.ts';
import { type Subject, useDraft } from './draft.ts';
import { Key } from './shortcuts.tsx';
import { decide, entriesOn } from './store.ts';

interface HandInProps {
  readonly subject: Subject;
  readonly student: Summary;
}

export function LetStand({ subject, student }: HandInProps): JSX.Element | null {
  const draft = useDraft(subject, 'adjust', true);
  if (!student.tasks.some(({ kind }) => ['hand-in', 'compile-error', 'one-cause'].includes(kind)))
    return null;
  return (
    <div class="controls">
      <button
        type="button"
        aria-keyshortcuts="l"
        onClick={() => draft.save([...draft.saved, { rule: ADJUST, points: 0, comment: '' }])}
      >
        Let {student.mark ?? 0} stand <Key name="l" />
      </button>
      <p class="muted">
        {student.mark === undefined ? 'Or adjust the mark below.' : 'Or mend a copy of the source.'}
      </p>
    </div>
  );
}

export function Versions({ subject, student }: HandInProps): JSX.Element | null {
  const draft = useDraft(subject, 'version');
  const { versions } = subject.detail;
  if (!versions) return null;
  return (
    <section class={student.tasks.some(({ kind }) => kind === 'version') ? 'card doubt' : 'card'}>
      <h2>Which program counts?</h2>
      <div class="controls">
        {versions.map(({ name, mark, counts }, place) => (
          <button
            key={name}
            type="button"
            aria-keyshortcuts={`${place + 1}`}
            aria-pressed={counts && draft.saved.length > 0}
            onClick={() => draft.save([{ rule: name, comment: draft.comment }])}
          >
            {name}: {mark ?? 'does not compile'} {place < 9 && <Key name={`${place + 1}`} />}
          </button>
        ))}
      </div>
    </section>
  );
}

export function SecondLook({ subject: { index, detail } }: HandInProps): JSX.Element | null {
  const outdated = detail.decisions.filter(({ isOutdated }) => isOutdated);
  if (outdated.length === 0) return null;
  // A basis that names no hand-in is about the present one.
  const changes = [...new Set(outdated.map(topicOf))].map((topic) => {
    const was = entriesOn(topic, detail);
    const now = was.map((each) => ({
      ...each,
      basis: each.basis && { ...each.basis, handIn: '' },
    }));
    return { key: detail.key, topic, was, now };
  });
  const confirm = (): unknown => decide(index, changes);
  return (
    <section class="card doubt">
      <h2>The hand-in has changed since these decisions</h2>
      <ul>
        {outdated.map((decision) => (
          <li key={gistOfDecision(decision)}>
            {gistOfDecision({ ...decision, isSetAside: decision.kind === 'mend' })}
          </li>
        ))}
      </ul>
      <button type="button" aria-keyshortcuts="o" onClick={confirm}>
        They are still right <Key name="o" />
      </button>
    </section>
  );
}
