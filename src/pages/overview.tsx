import type { JSX } from 'preact';
import { counted, listed } from '../common/lines.ts';
import { clip } from '../common/text.ts';
import { totalOf } from '../judging/judge.ts';
import type { ClassHead, Summary } from '../reports/class/view.ts';
import { mostBroken } from '../reports/tallies.ts';
import { studentLink } from './route.ts';
import { Name, titleOf, toComeOf } from './words.tsx';

const MOST_WHY = 140;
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
  const open = students.filter(toComeOf).length;
  const unread = students.length - marks.length;
  return (
    <>
      <p class="lead">
        {counted(students.length, 'student')}.{' '}
        {marks.length > 0 &&
          `The median mark is ${Number(median.toFixed(2))} of ${outOf}, and ${perfect} ${perfect === 1 ? 'has' : 'have'} no fault. `}
        {open > 0 && `Points are still open for ${counted(open, 'student')}. `}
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
      <Markers head={head} students={students} />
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
            <a id={`look-${index}`} href={studentLink(student)}>
              <Name student={student} />
            </a>{' '}
            {reasonsOf(student)}
          </li>
        ))}
      </ul>
    </section>
  );
}

function reasonsOf({ tasks }: Summary): string {
  const doubts = tasks.flatMap(({ kind, rule }) => (kind === 'undecided' ? (rule ?? []) : []));
  const others = tasks.filter(({ kind }) => kind !== 'undecided' && kind !== 'criterion');
  const why = tasks.find(({ kind }) => kind === 'undecided')?.why ?? '';
  return [
    ...others.map((task) => `${titleOf(task)} (${clip(task.why, MOST_WHY)})`),
    ...(doubts.length > 0 ? [`${listed(doubts, 3)}: undecided (${clip(why, MOST_WHY)})`] : []),
  ].join('; ');
}

/** A strict marker shows here. */
function Markers({ head: { columns }, students }: ClassProps): JSX.Element | null {
  const criteria = [...columns.entries()].filter(([, { isByHand }]) => isByHand);
  const markers = [
    ...new Set(
      students.flatMap((each) => criteria.flatMap(([, { name }]) => each.markers[name] ?? [])),
    ),
  ].sort();
  if (!markers.some(Boolean)) return null;
  const meanOf = (marker: string, name: string, column: number): string => {
    const own = students.filter((each) => each.markers[name] === marker);
    const mean = totalOf(own, ({ points }) => points[column] ?? 0) / own.length;
    return own.length > 0 ? `${mean.toFixed(1)} (${counted(own.length, 'student')})` : '';
  };
  return (
    <section class="card">
      <h2>Each marker's mean</h2>
      <table>
        <tr>
          <th scope="col">Marker</th>
          {criteria.map(([, { name, points }]) => (
            <th key={name} scope="col">
              {name}, of {points}
            </th>
          ))}
        </tr>
        {markers.map((marker) => (
          <tr key={marker}>
            <th scope="row">{marker || 'this folder'}</th>
            {criteria.map(([column, { name }]) => (
              <td key={name}>{meanOf(marker, name, column)}</td>
            ))}
          </tr>
        ))}
      </table>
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
