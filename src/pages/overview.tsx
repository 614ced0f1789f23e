import type { JSX } from 'preact';
import { counted } from '../common/lines.ts';
import type { ClassHead, Summary } from '../reports/class/view.ts';
import { mostBroken } from '../reports/tallies.ts';
import { studentLink } from './route.ts';
import { Name, titleOf } from './words.tsx';

const BANDS = 10;
const MOST_BROKEN = 11;

export interface ClassProps {
  readonly head: ClassHead;
  readonly students: readonly Summary[];
}

export function Overview({ head, students }: ClassProps): JSX.Element {
  const marks = students.flatMap(({ mark }) => mark ?? []).sort((one, other) => one - other);
  const median = ((marks[(marks.length - 1) >> 1] ?? 0) + (marks[marks.length >> 1] ?? 0)) / 2;
  const outOf = students.reduce((most, each) => Math.max(most, each.outOf), 1);
  const perfect = students.filter(({ isPerfect }) => isPerfect).length;
  const unread = students.length - marks.length;
  return (
    <>
      <p class="lead">
        {counted(students.length, 'student')}.{' '}
        {marks.length > 0 &&
          `The median mark is ${Number(median.toFixed(2))} of ${outOf}, and ${perfect} ${perfect === 1 ? 'has' : 'have'} no fault. `}
        {unread > 0 &&
          `${counted(unread, 'hand-in')} ${unread === 1 ? 'has no mark yet, and is' : 'have no mark yet, and are'} left out of the figures.`}
      </p>
      <div class="panels">
        <Bars title="The spread of marks" counts={spreadOf(marks, outOf)} />
        <Bars
          title="Most often broken"
          counts={mostBroken(students, head.columns).slice(0, MOST_BROKEN)}
        />
      </div>
    </>
  );
}

function Bars({ title, counts }: { title: string; counts: [string, number][] }): JSX.Element {
  const most = Math.max(...counts.map(([, count]) => count), 1);
  return (
    <section class="card">
      <h2>{title}</h2>
      {counts.length === 0 && <p>Nothing.</p>}
      <table class="bars">
        {counts.map(([label, count]) => (
          <tr key={label}>
            <th scope="row">{label}</th>
            <td class="number">{count}</td>
            <td>
              <div class="bar" style={{ width: `${(100 * count) / most}%` }} />
            </td>
          </tr>
        ))}
      </table>
    </section>
  );
}

function spreadOf(marks: readonly number[], outOf: number): [string, number][] {
  const width = Math.ceil(outOf / BANDS);
  return Array.from({ length: Math.floor(outOf / width) + 1 }, (_, band): [string, number] => {
    const [low, high] = [band * width, Math.min((band + 1) * width - 1, outOf)];
    return [
      low === high ? `${low}` : `${low} to ${high}`,
      marks.filter((mark) => Math.floor(Math.min(mark, outOf) / width) === band).length,
    ];
  }).reverse();
}

export function NeedingALook({ students }: Pick<ClassProps, 'students'>): JSX.Element {
  const due = [...students.entries()].filter(([, { tasks }]) =>
    tasks.some(({ kind }) => kind !== 'criterion'),
  );
  const unmarked = students.filter(({ tasks }) => tasks.some(({ kind }) => kind === 'criterion'));
  return (
    <section class="card">
      <h2>Look by hand</h2>
      {due.length + unmarked.length === 0 && <p>Nobody.</p>}
      {unmarked.length > 0 && (
        <p>Criteria are still to be marked for {counted(unmarked.length, 'student')}.</p>
      )}
      <ul class="columns">
        {due.map(([index, student]) => (
          <li key={index}>
            <a id={`look-${index}`} href={studentLink(index)}>
              <Name student={student} />
            </a>{' '}
            {student.tasks.length > 2
              ? `${counted(student.tasks.length, 'thing')} to settle`
              : student.tasks.map(titleOf).join('; ')}
          </li>
        ))}
      </ul>
    </section>
  );
}

export function Remarks({ remarks }: Pick<ClassHead, 'remarks'>): JSX.Element | null {
  if (remarks.length === 0) return null;
  return (
    <section class="card">
      <h2>The gradebook</h2>
      {remarks.map((remark) => (
        <p key={remark}>{remark}</p>
      ))}
    </section>
  );
}
