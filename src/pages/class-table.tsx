import type { JSX } from 'preact';
import { counted } from '../common/lines.ts';
import type { Column } from '../judging/judge.ts';
import { isFault } from '../judging/judge.ts';
import type { Summary } from '../reports/class/view.ts';
import { Choice } from './choice.tsx';
import type { ClassProps } from './overview.tsx';
import { useRemembered } from './remembered.ts';
import { studentLink } from './route.ts';
import { Name, SIGNS, toComeOf, toneOf } from './words.tsx';

/** More than these do not fit a page's width. */
const MOST_COLUMNS = 20;

/** A mark that is missing sorts last either way. */
const LAST = Number.MAX_SAFE_INTEGER;
const ORDERS: Record<string, (one: Summary, other: Summary) => number> = {
  Name: () => 0,
  'Lowest mark first': (one, other) => (one.mark ?? LAST) - (other.mark ?? LAST),
  'Highest mark first': (one, other) => (other.mark ?? -LAST) - (one.mark ?? -LAST),
};

interface Filter {
  readonly label: string;
  readonly rule?: string;
  fits(student: Summary): boolean;
}

function filtersOf(columns: readonly Column[]): Filter[] {
  return [
    { label: 'Everyone', fits: () => true },
    { label: 'Needs a look', fits: ({ tasks }) => tasks.length > 0 },
    { label: 'Late', fits: ({ notes }) => notes.some((note) => /^late\b/.test(note)) },
    { label: 'Not built', fits: ({ isBuilt }) => !isBuilt },
    ...columns.flatMap(({ name, isByHand }, column): Filter[] =>
      isByHand
        ? []
        : [
            {
              label: `Broke ${name}`,
              rule: name,
              fits: ({ isBuilt, verdicts }) => isBuilt && isFault(verdicts[column]),
            },
          ],
    ),
  ];
}

/** The letters whose stroke is no accent. */
const PLAIN: Readonly<Record<string, string>> = {
  ı: 'i',
  ł: 'l',
  ø: 'o',
  đ: 'd',
  ð: 'd',
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  ',': ' ',
};

/** So that "celik" finds Çelik, and "oneil" O'Neil. */
const plain = (text: string): string =>
  text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^a-z\d\s]/gu, (sign) => PLAIN[sign] ?? (/[\p{M}\p{P}ʼ]/u.test(sign) ? '' : sign));

interface TableProps extends ClassProps {
  /** What stands above the rows that are shown. */
  actionsFor?(students: readonly Summary[]): JSX.Element;
}

export function ClassTable({ head: { columns }, students, actionsFor }: TableProps): JSX.Element {
  const [search, setSearch] = useRemembered('search', '');
  const [order, setOrder] = useRemembered('order', 'Name');
  const [shown, setShown] = useRemembered('filter', 'Everyone');
  const filters = filtersOf(columns);
  const filter = filters.find(({ label }) => label === shown);
  const words = plain(search).split(/\s+/);
  const rows = [...students.entries()]
    .filter(
      ([, each]) =>
        filter?.fits(each) &&
        words.every((word) => plain(`${each.name} ${each.id}`).includes(word)),
    )
    .sort(([, one], [, other]) => ORDERS[order]?.(one, other) ?? 0);
  return (
    <section class="card">
      <h2>Students</h2>
      <div class="controls">
        <label>
          Search
          <input
            id="search"
            type="search"
            placeholder="Name or id"
            aria-keyshortcuts="/"
            value={search}
            onInput={(event) => setSearch(event.currentTarget.value)}
          />
        </label>
        <Choice
          label="Show"
          value={shown}
          choices={filters.map(({ label }) => label)}
          onChange={setShown}
        />
        <Choice label="Sort by" value={order} choices={Object.keys(ORDERS)} onChange={setOrder} />
        <p role="status">
          {counted(rows.length, 'student')}
          {rows.length < students.length && (
            <span class="on-paper">
              {' '}
              of {students.length}: {[shown, search].filter(Boolean).join(', ')}
            </span>
          )}
        </p>
      </div>
      {actionsFor?.(rows.map(([, student]) => student))}
      <div class={columns.length > MOST_COLUMNS ? 'scroll wide' : 'scroll'}>
        <table class="matrix">
          <caption>
            ✓ held or passed, ✗ broken or failed, ? undecided; +10? means that 10 points are still
            open
          </caption>
          <thead>
            <tr>
              <th scope="col">Student</th>
              <th scope="col" class="number">
                Mark
              </th>
              {columns.map(({ name, meaning }) => (
                <th key={name} scope="col" class="turned" title={meaning}>
                  <span>{name}</span>
                </th>
              ))}
              <th scope="col">Notes</th>
            </tr>
          </thead>
          <tbody>
            {rows.map(([index, student]) => (
              <tr key={index}>
                <th scope="row">
                  <a id={`student-${index}`} href={studentLink(student, filter?.rule)}>
                    <Name student={student} />
                  </a>
                </th>
                <td class="number">
                  {student.mark ?? 'none'}
                  {toComeOf(student) && (
                    <span class="id" title={toComeOf(student)}>
                      {' '}
                      +{student.undecided}?
                    </span>
                  )}
                </td>
                {cellsOf(student, columns)}
                <td class="notes">{student.notes.join('; ')}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </section>
  );
}

function cellsOf(
  { isBuilt, notes, verdicts, points }: Summary,
  columns: readonly Column[],
): JSX.Element | JSX.Element[] {
  if (!isBuilt)
    return (
      <td colSpan={columns.length} class="unbuilt">
        {notes.includes('does not compile') ? 'does not compile' : 'could not be marked'}
      </td>
    );
  return columns.map(({ name, isByHand }, column) => {
    const verdict = verdicts[column] ?? '';
    if (verdict === '' || (isByHand && verdict !== 'undecided'))
      return (
        <td key={name} class="sign">
          {verdict && points[column]}
        </td>
      );
    return (
      <td key={name} class={`sign ${toneOf(verdict)}`} title={`${name}: ${verdict}`}>
        {SIGNS[toneOf(verdict)]}
      </td>
    );
  });
}
