import type { JSX } from 'preact';
import { counted } from '../../common/lines.ts';
import type { Column } from '../../judging/judge.ts';
import { ADJUST } from '../../marking/decision.ts';
import { Choice } from '../../pages/choice.tsx';
import { useRemembered } from '../../pages/remembered.ts';
import type { Summary } from '../../reports/class/view.ts';
import { pointsIn } from './draft.ts';
import { NUMBER } from './forms.tsx';
import { change } from './store.ts';

const [ADJUSTING, WRITING] = ['Adjust the mark', 'Only a comment'];

/** One decision for all the students that the table shows. */
export function ForMany({
  columns,
  students,
}: {
  columns: readonly Column[];
  students: readonly Summary[];
}): JSX.Element {
  const [form, setForm] = useRemembered('for many', { what: ADJUSTING, points: '', comment: '' });
  const { what, points, comment } = form;
  const give = (event: Event): void => {
    event.preventDefault();
    const rule = { [ADJUSTING]: ADJUST, [WRITING]: '' }[what] ?? what;
    const entry = { rule, comment, points: what === WRITING ? undefined : pointsIn(form) };
    void change('decide-many', { keys: students.map(({ key }) => key), entry });
  };
  return (
    <form class="controls" aria-label="Decide for all who are shown" onSubmit={give}>
      <Choice
        label="For all who are shown"
        value={what}
        choices={[ADJUSTING, WRITING, ...columns.map(({ name }) => name)]}
        onChange={(each) => setForm({ ...form, what: each })}
      />
      {what !== WRITING && (
        <label>
          Points
          <input
            class="short"
            required
            pattern={`${NUMBER}%?`}
            title="A number, such as 6.5 or -20%"
            value={points}
            onInput={(event) => setForm({ ...form, points: event.currentTarget.value })}
          />
        </label>
      )}
      <label class="grow">
        Comment
        <input
          list="comments"
          value={comment}
          onInput={(event) => setForm({ ...form, comment: event.currentTarget.value })}
        />
      </label>
      <button type="submit" disabled={students.length === 0}>
        Give to {counted(students.length, 'student')}
      </button>
    </form>
  );
}
