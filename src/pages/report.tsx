// One student's report, whole or in its parts.

import type { ComponentChildren, JSX } from 'preact';
import type { Column } from '../judging/judge.ts';
import type { ReportView, RuleView, Summary } from '../reports/class/view.ts';
import { markOf, Name, pointsOf, SIGNS, toComeOf, toneOf } from './words.tsx';

export function StudentHeading({
  student,
  children,
}: {
  student: Summary;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <div class="heading">
      <h1 tabIndex={-1}>
        <Name student={student} />
      </h1>
      <p class="mark">{markOf(student)}</p>
      {toComeOf(student) && <p class="muted">{toComeOf(student)}</p>}
      <nav aria-label="Students">{children}</nav>
      {student.notes.length > 0 && <p class="lead">{student.notes.join('; ')}</p>}
    </div>
  );
}

export function RuleLine({ column, rule }: { column: Column; rule: RuleView }): JSX.Element {
  const tone = toneOf(rule.verdict);
  const label = rule.isDecided
    ? 'teacher'
    : column.isByHand
      ? 'by hand'
      : rule.verdict || 'not judged';
  return (
    <span class="rule-line">
      <span class={`badge ${tone}`}>
        {SIGNS[tone]} {label}
      </span>
      <span>
        <b>{column.name}</b> <span class="muted">{column.meaning}</span>
      </span>
      <span class="number">{pointsOf(column, rule.points)}</span>
    </span>
  );
}

/** A play keeps its columns, and so may scroll sideways. */
export function Evidence({ lines }: { lines: readonly string[] }): JSX.Element {
  const [title, ...rest] = lines;
  return (
    <figure>
      <figcaption>{title}</figcaption>
      {rest.length > 0 && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
        <pre tabIndex={0}>{rest.map((line) => line.replace(/^ {2}/, '')).join('\n')}</pre>
      )}
    </figure>
  );
}

export function Lines({
  title,
  lines,
  tone = '',
}: {
  title: string;
  lines: readonly string[];
  tone?: string;
}): JSX.Element | null {
  if (lines.length === 0) return null;
  return (
    <section class={`card ${tone}`}>
      <h2>{title}</h2>
      <pre class="wrapped">{lines.map((line) => line.replace(/^ {2}/, '')).join('\n')}</pre>
    </section>
  );
}

export function WhyUnbuilt({ report: { whyUnbuilt } }: { report: ReportView }): JSX.Element {
  return <Lines title={whyUnbuilt[0] ?? ''} lines={whyUnbuilt.slice(1)} tone="bad" />;
}

interface ReportProps {
  readonly columns: readonly Column[];
  readonly report: ReportView;
  /** What stands below a rule's evidence. */
  actionsFor?(rule: RuleView): ComponentChildren;
}

export function Report({ columns, report, actionsFor }: ReportProps): JSX.Element {
  const { rules, earlierReport } = report;
  // One crash breaks several rules, and its play is shown once.
  const firstWith = ({ evidence }: RuleView): number =>
    rules.findIndex((other) => `${other.evidence}` === `${evidence}`);
  return (
    <>
      <WhyUnbuilt report={report} />
      <Lines title="From the teacher" lines={report.decided} />
      {earlierReport ? (
        <Lines title="The earlier report" lines={[earlierReport]} />
      ) : (
        <ul class="rules card">
          {rules.map((rule, index) => {
            const column = columns[index] as Column;
            return (
              <li key={column.name} class={toneOf(rule.verdict)}>
                <RuleLine column={column} rule={rule} />
                {rule.reason && <p class="reason">{rule.reason}</p>}
                {rule.evidence && firstWith(rule) === index && (
                  <div class="details">
                    <Evidence lines={rule.evidence} />
                    {actionsFor?.(rule)}
                  </div>
                )}
              </li>
            );
          })}
        </ul>
      )}
      <Lines title="How it was built" lines={report.making} />
    </>
  );
}
