// The forms that write a line of `decisions.csv`.

import type { ComponentChildren, JSX } from 'preact';
import type { Column } from '../../judging/judge.ts';
import type { Entry } from '../../marking/decision.ts';
import { ADJUST } from '../../marking/decision.ts';
import { signed } from '../../reports/decided.ts';
import { type Draft, pointsIn, type Subject, useDraft } from './draft.ts';
import { Key } from './shortcuts.tsx';

/** A browser's own number field drops a decimal comma, and so makes 25 of 2,5. */
export const NUMBER = String.raw`\s*[+\-−]?(\d+|\d*[.,]\d+)\s*`;

interface FormProps {
  readonly name: string;
  readonly draft: Draft;
  readonly points?: {
    readonly label: string;
    readonly key?: string;
    readonly takesPercentage?: boolean;
  };
  readonly commentKey?: string;
  readonly children: ComponentChildren;
  onSave(): Promise<unknown>;
}

export function Form({
  name,
  draft,
  points,
  commentKey,
  children,
  onSave,
}: FormProps): JSX.Element {
  const submit = async (event: JSX.TargetedSubmitEvent<HTMLFormElement>): Promise<void> => {
    event.preventDefault();
    // The focus leaves the field, so that the next key is a shortcut again.
    event.currentTarget.querySelector<HTMLElement>('[type="submit"]')?.focus();
    await onSave();
  };
  return (
    <form aria-label={name} onSubmit={submit}>
      <div class="controls">
        {points && (
          <label>
            <span>
              {points.label} {points.key && <Key name={points.key} />}
            </span>
            <input
              class="short"
              pattern={points.takesPercentage ? `${NUMBER}%?\\s*` : NUMBER}
              title={`A number, such as 6.5 or ${points.takesPercentage ? '-20%' : '-10'}`}
              autocomplete="off"
              aria-keyshortcuts={points.key}
              value={draft.points}
              onInput={(event) => draft.type({ points: event.currentTarget.value })}
            />
          </label>
        )}
        <label class="grow">
          <span>Comment {commentKey && <Key name={commentKey} />}</span>
          <input
            list="comments"
            autocomplete="off"
            aria-keyshortcuts={commentKey}
            value={draft.comment}
            onInput={(event) => draft.type({ comment: event.currentTarget.value })}
          />
        </label>
        {children}
      </div>
      {draft.failure && (
        <p class="failure" role="alert">
          {draft.failure}
        </p>
      )}
      {draft.isOvertaken && (
        <p class="failure">
          Saved elsewhere meanwhile: {draft.saved.map(gistOfEntry).join('; ') || 'nothing'}{' '}
          <button type="button" onClick={draft.insist}>
            Let mine replace it
          </button>
        </p>
      )}
      {draft.isUnsaved && (
        <p class="unsaved">
          Typed, and not saved yet.{' '}
          <button type="button" onClick={draft.discard}>
            Discard
          </button>
        </p>
      )}
    </form>
  );
}

function gistOfEntry({ points, comment }: Entry): string {
  return `${points ?? ''} ${comment}`.trim() || 'another copy';
}

export function RuleForm({ subject, column }: { subject: Subject; column: Column }): JSX.Element {
  const draft = useDraft(subject, `rule ${column.name}`);
  const give = (points: Entry['points']): Promise<void> =>
    draft.save(
      points === undefined && draft.comment.trim() === ''
        ? []
        : [{ rule: column.name, points, comment: draft.comment }],
    );
  const given = draft.saved.find(({ points }) => points !== undefined)?.points;
  return (
    <>
      <div class="controls">
        <button
          type="button"
          aria-keyshortcuts="h"
          aria-pressed={given === 'held'}
          onClick={() => give('held')}
        >
          {column.isByHand ? 'All points' : 'Hold'} <Key name="h" />
        </button>
        <button
          type="button"
          aria-keyshortcuts="b"
          aria-pressed={given === 'broken'}
          onClick={() => give('broken')}
        >
          {column.isByHand ? 'No points' : 'Break'} <Key name="b" />
        </button>
        {draft.saved.length > 0 && (
          <button type="button" onClick={() => draft.replace([])}>
            Take back
          </button>
        )}
      </div>
      <Form
        name={`Decide ${column.name}`}
        draft={draft}
        points={{ label: 'Points', key: 'g' }}
        commentKey="c"
        onSave={() => give(pointsIn(draft) ?? (typeof given === 'string' ? given : undefined))}
      >
        <button type="submit">Save</button>
      </Form>
    </>
  );
}

/** Adjustments and comments add up, so each has a line of its own. */
export function WholeMark({ subject }: { subject: Subject }): JSX.Element {
  const [adjustments, comments] = [
    useDraft(subject, 'adjust', true),
    useDraft(subject, 'comment', true),
  ];
  const add = async (draft: Draft, entry: Entry): Promise<void> => {
    if (draft.isUnsaved) await draft.save([...draft.saved, entry]);
  };
  const { common } = subject.detail;
  return (
    <section class="card">
      <h2>Adjust the mark</h2>
      {common.length > 0 && (
        <p class="muted">
          Everyone gets {common.map(({ points }) => signed(points)).join(' and ')}. An adjustment
          here takes the place of that.
        </p>
      )}
      <Saved draft={adjustments} />
      <Form
        name="Adjust the mark"
        draft={adjustments}
        points={{ label: 'Add points', key: 'a', takesPercentage: true }}
        onSave={() =>
          add(adjustments, {
            rule: ADJUST,
            points: pointsIn(adjustments),
            comment: adjustments.comment,
          })
        }
      >
        <button type="submit">Add</button>
      </Form>
      <h2>Write to the student</h2>
      <Saved draft={comments} />
      <Form
        name="Write to the student"
        draft={comments}
        commentKey="w"
        onSave={() => add(comments, { rule: '', comment: comments.comment })}
      >
        <button type="submit">Add</button>
      </Form>
    </section>
  );
}

function Saved({ draft }: { draft: Draft }): JSX.Element {
  return (
    <ul class="saved">
      {draft.saved.map(({ points, comment }, place) => (
        <li key={`${points} ${comment}`}>
          <span>
            {points !== undefined && <b>{signed(points)} </b>}
            {comment}
          </span>
          <button type="button" onClick={() => draft.replace(draft.saved.toSpliced(place, 1))}>
            Take back
          </button>
        </li>
      ))}
    </ul>
  );
}
