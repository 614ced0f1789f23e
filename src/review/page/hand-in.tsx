// What is decided of a hand-in as a whole, before its rules.

import type { JSX } from 'preact';
import type { Decision } from '../../marking/decision.ts';
import { ADJUST, disputesIn, topicOf } from '../../marking/decision.ts';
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
        onClick={() =>
          draft.replace([
            ...subject.detail.common,
            ...draft.saved,
            { rule: ADJUST, points: 0, comment: '' },
          ])
        }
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
            onClick={() => draft.replace([{ rule: name, comment: draft.comment }])}
          >
            {name}: {mark ?? 'does not compile'} {place < 9 && <Key name={`${place + 1}`} />}
          </button>
        ))}
      </div>
    </section>
  );
}

export function SecondLook({ subject: { detail } }: HandInProps): JSX.Element | null {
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
  const confirm = (): unknown => decide(changes);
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

/** What a merge left: two sides' decisions on one thing. */
export function Disputes({ subject: { detail } }: Pick<HandInProps, 'subject'>): JSX.Element {
  const cards = disputesIn(detail.decisions).map((rivals) => {
    const topic = topicOf(rivals[0] as Decision);
    const was = entriesOn(topic, detail);
    const keep = (sides: readonly unknown[]): unknown => {
      const now = was
        .filter(({ basis }) => !basis?.side || sides.includes(basis.side))
        .map((each) => ({ ...each, basis: each.basis && { ...each.basis, side: undefined } }));
      return decide([{ key: detail.key, topic, was, now }]);
    };
    const sides = [...new Set(rivals.map(({ side }) => side))];
    return (
      <section key={topic} class="card doubt">
        <h2>Two decisions differ. Which counts?</h2>
        <div class="controls">
          {sides.map((side, place) => (
            <button
              key={side}
              type="button"
              aria-keyshortcuts={'xyz'[place]}
              onClick={() => keep([side])}
            >
              {side}:{' '}
              {rivals
                .filter((each) => each.side === side)
                .map(gistOfDecision)
                .join('; ')}{' '}
              <Key name={'xyz'[place] ?? ''} />
            </button>
          ))}
          {topic === 'adjust' && (
            <button type="button" onClick={() => keep(sides)}>
              Both
            </button>
          )}
        </div>
      </section>
    );
  });
  return <>{cards}</>;
}
