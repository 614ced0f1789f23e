import type { JSX } from 'preact';
import { counted } from '../../common/lines.ts';
import type { Task } from '../../marking/tasks.ts';
import type { ClassProps } from '../../pages/overview.tsx';
import { useRemembered } from '../../pages/remembered.ts';
import { studentLink } from '../../pages/route.ts';
import { Name, titleOf, topicOfTask } from '../../pages/words.tsx';
import type { Summary } from '../../reports/class/view.ts';
import { Unsaved } from './notices.tsx';
import { Key } from './shortcuts.tsx';

const ORDERS = ['By student', 'By rule'];
const WHOLE_HAND_IN = [
  '+hand-in',
  '+compile-error',
  '+one-cause',
  '+version',
  '+dispute',
  '+outdated',
];
const AT_FIRST = 60;

interface Place {
  readonly index: number;
  readonly topic: string;
}

interface Queued extends Place {
  readonly task: Task;
}

interface Queue {
  readonly items: readonly Queued[];
  /** The address of the task after or before a place, which need not be in the queue any more. */
  linkFrom(place: Place, step: 1 | -1): string | undefined;
}

export function useQueue({ head, students }: ClassProps): Queue {
  const [order] = useRemembered('queue', ORDERS[0]);
  const topics = [...WHOLE_HAND_IN, ...head.columns.map(({ name }) => name)];
  const rankOf = ({ index, topic }: Place): number =>
    order === ORDERS[0]
      ? index * (topics.length + 1) + topics.indexOf(topic)
      : topics.indexOf(topic) * students.length + index;
  const items = students
    .flatMap(({ tasks }, index) => tasks.map((task) => ({ index, topic: topicOfTask(task), task })))
    .sort((one, other) => rankOf(one) - rankOf(other));
  return {
    items,
    linkFrom(place, step) {
      const others = items.filter((item) => rankOf(item) !== rankOf(place));
      const ahead = step > 0 ? others : others.toReversed();
      const next = ahead.find((item) => step * (rankOf(item) - rankOf(place)) > 0) ?? ahead[0];
      return next && studentLink(students[next.index] as Summary, next.topic);
    },
  };
}

export function QueueView(props: ClassProps): JSX.Element {
  const [order, setOrder] = useRemembered('queue', ORDERS[0]);
  const [most, setMost] = useRemembered('queue length', AT_FIRST);
  const { items } = useQueue(props);
  const [first] = items;
  const isByStudent = order === ORDERS[0];
  const nameOf = ({ index }: Queued): JSX.Element => (
    <Name student={props.students[index] as Summary} />
  );
  const groups = new Map<unknown, Queued[]>();
  for (const item of items.slice(0, most)) {
    const key = isByStudent ? item.index : item.topic;
    groups.set(key, [...(groups.get(key) ?? []), item]);
  }
  return (
    <main class="narrow">
      <h1 tabIndex={-1}>
        {first ? `${counted(items.length, 'thing')} left to settle` : 'Nothing is left to settle'}
      </h1>
      <Unsaved students={props.students} />
      <div class="controls">
        <a
          class="button primary"
          aria-keyshortcuts="n"
          href={
            first ? studentLink(props.students[first.index] as Summary, first.topic) : '#/finish'
          }
        >
          {first ? 'Start' : 'Finish'} <Key name="n" />
        </a>
        {first &&
          ORDERS.map((each) => (
            <button
              key={each}
              type="button"
              aria-pressed={each === order}
              onClick={() => setOrder(each)}
            >
              {each}
            </button>
          ))}
      </div>
      {[...groups].map(([key, group]) => (
        <section key={key} class="card">
          <h2>{isByStudent ? nameOf(group[0] as Queued) : titleOf((group[0] as Queued).task)}</h2>
          <ul class="tasks">
            {group.map((item) => (
              <li key={`${item.index} ${item.topic}`}>
                <a
                  id={`task-${item.index}-${encodeURIComponent(item.topic)}`}
                  href={studentLink(props.students[item.index] as Summary, item.topic)}
                >
                  {isByStudent ? titleOf(item.task) : nameOf(item)}
                </a>
                <span class="muted">{item.task.why}</span>
              </li>
            ))}
          </ul>
        </section>
      ))}
      {items.length > most && (
        <button type="button" onClick={() => setMost(Infinity)}>
          Show the other {items.length - most}
        </button>
      )}
    </main>
  );
}
