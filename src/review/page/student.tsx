import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import type { Column } from '../../judging/judge.ts';
import type { ClassProps } from '../../pages/overview.tsx';
import { Evidence, Lines, RuleLine, StudentHeading, WhyUnbuilt } from '../../pages/report.tsx';
import { toneOf } from '../../pages/words.tsx';
import type { Summary } from '../../reports/class/view.ts';
import type { Subject } from './draft.ts';
import { RuleForm, WholeMark } from './forms.tsx';
import { Disputes, LetStand, SecondLook, Versions } from './hand-in.tsx';
import { typedOn } from './kept-drafts.ts';
import { useQueue } from './queue.tsx';
import { Key } from './shortcuts.tsx';
import { type Pane, SourcePane } from './source-pane.tsx';
import { load, useStore } from './store.ts';

export const MEND_TOPIC = '+mend';

export function StudentView({
  index,
  topic,
  ...props
}: ClassProps & { index: number; topic: string }): JSX.Element {
  const student = props.students[index] as Summary;
  const detail = useStore().details.get(student.key);
  const isStale = detail?.summary !== student;
  useLayoutEffect(() => {
    if (isStale) void load(student.key);
  }, [student, isStale]);

  const { linkFrom } = useQueue(props);
  const [previous, next] = [linkFrom({ index, topic }, -1), linkFrom({ index, topic }, 1)];
  return (
    <main aria-busy={isStale}>
      <StudentHeading student={student}>
        {previous && (
          <a class="button" aria-keyshortcuts="p" href={previous}>
            Previous <Key name="p" />
          </a>
        )}
        <a class="button primary" aria-keyshortcuts="n" href={next ?? '#/finish'}>
          {next ? 'Next in the queue' : 'Finish'} <Key name="n" />
        </a>
      </StudentHeading>
      {detail && (
        <Work
          key={index}
          subject={{ index, detail }}
          student={student}
          columns={props.head.columns}
          topic={topic}
        />
      )}
    </main>
  );
}

interface WorkProps {
  readonly subject: Subject;
  readonly student: Summary;
  readonly columns: readonly Column[];
  readonly topic: string;
}

function Work({ subject, student, columns, topic }: WorkProps): JSX.Element {
  const { report } = subject.detail;
  const [pane, setPane] = useState<Pane>(topic === MEND_TOPIC ? 'mend' : 'source');
  const [firstFault] = useState(
    report.rules.findIndex(({ verdict }) => toneOf(verdict) !== 'good'),
  );
  const [choice, choose] = useState<{ topic: string; place: number }>();
  const named = topic ? columns.findIndex(({ name }) => name === topic) : firstFault;
  const selected = choice?.topic === topic ? choice.place : named;
  useEffect(() => {
    if (selected >= 0 && (topic || choice))
      document.querySelector('.rules > .selected')?.scrollIntoView({ block: 'nearest' });
  }, [selected]);

  return (
    <div class="beside">
      <div>
        <Disputes subject={subject} />
        <SecondLook subject={subject} student={student} />
        <WhyUnbuilt report={report} />
        <LetStand subject={subject} student={student} />
        <Versions subject={subject} student={student} />
        <ul class="rules card">
          {report.rules.map((rule, place) => {
            const [column, isSelected] = [columns[place] as Column, place === selected];
            const { replay } = rule;
            return (
              <li
                key={column.name}
                class={`${toneOf(rule.verdict)} ${isSelected ? 'selected' : ''}`}
              >
                <button
                  type="button"
                  aria-expanded={isSelected}
                  aria-keyshortcuts={{ [selected + 1]: 'j', [selected - 1]: 'k' }[place]}
                  onClick={() => choose({ topic, place: isSelected ? -1 : place })}
                >
                  <RuleLine column={column} rule={rule} />
                </button>
                {rule.reason && <p class="reason">{rule.reason}</p>}
                {student.tasks
                  .filter((task) => task.kind === 'points' && task.rule === column.name)
                  .map(({ why }) => (
                    <p key={why} class="failure">
                      {why} Decide it again.
                    </p>
                  ))}
                {!isSelected && typedOn(student.key, `rule ${column.name}`) && (
                  <p class="reason unsaved">Typed, and not saved yet.</p>
                )}
                {isSelected && (
                  <div class="details">
                    <RuleForm subject={subject} column={column} />
                    {rule.evidence && <Evidence lines={rule.evidence} />}
                    {replay && (
                      <button
                        type="button"
                        aria-keyshortcuts="r"
                        onClick={() => setPane({ ...replay })}
                      >
                        Play up to here <Key name="r" />
                      </button>
                    )}
                  </div>
                )}
              </li>
            );
          })}
        </ul>
        <p class="muted">
          <kbd>j</kbd> and <kbd>k</kbd> go from rule to rule, and <kbd>Esc</kbd> leaves a field.
        </p>
        <WholeMark subject={subject} />
        <Lines title="As the student will read your decisions" lines={report.decided} />
        <Lines
          title="The earlier report"
          lines={report.earlierReport ? [report.earlierReport] : []}
        />
        <Lines title="How it was built" lines={report.making} />
      </div>
      <SourcePane
        subject={subject}
        pane={pane}
        messages={[
          ...report.whyUnbuilt,
          ...(report.rules[selected]?.replay ? [] : (report.rules[selected]?.evidence ?? [])),
        ]}
        onPane={setPane}
      />
    </div>
  );
}
