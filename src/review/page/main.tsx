// The script of the review page.

import { ForMany } from './for-many.tsx';
import { loadDrafts, sendDrafts, sendDraftsOnLeaving } from './kept-drafts.ts';
import { Vanished } from './notices.tsx';
import { PhrasebookView } from './phrasebook.tsx';
import { onClick } from './shortcuts.tsx';
import '../../pages/base.css';
import '../../pages/tabs.css';
import '../../pages/marks.css';
import '../../pages/workshop.css';
import './review.css';
import { type JSX, render } from 'preact';
import { ClassTable } from '../../pages/class-table.tsx';
import { type ClassProps, Overview } from '../../pages/overview.tsx';
import { useRoute } from '../../pages/route.ts';
import { AlikeView } from './alike.tsx';
import { FinishView } from './finish.tsx';
import { QueueView } from './queue.tsx';
import { Key, onKeyDown } from './shortcuts.tsx';
import { refresh, undo, useStore } from './store.ts';
import { StudentView } from './student.tsx';

/** For edits in the file, or in another tab. */
const REFRESH_MS = 1500;

function ClassView(props: ClassProps): JSX.Element {
  return (
    <main>
      <h1 tabIndex={-1}>The class</h1>
      <Overview {...props} />
      <ClassTable
        {...props}
        actionsFor={(students) => <ForMany columns={props.head.columns} students={students} />}
      />
    </main>
  );
}

function Review(): JSX.Element {
  const { head, students, comments, trouble, status, done, drafts, vanished } = useStore();
  const [view, which, topic = ''] = useRoute();
  const index = students.findIndex(({ key }) => key === which);
  if (!head) return <main>{trouble}</main>;
  const left = students.reduce((count, { tasks }) => count + tasks.length, 0);
  const tabs = [
    { route: '', key: 'q', label: `Queue (${left})`, View: QueueView },
    { route: 'class', key: 'v', label: 'Class', View: ClassView },
    ...(head.hasPhrasebook
      ? [{ route: 'phrasebook', key: 'i', label: 'Phrasebook', View: PhrasebookView }]
      : []),
    { route: 'alike', key: 'e', label: 'Alike', View: AlikeView },
    {
      route: 'finish',
      key: 'f',
      label: drafts.size > 0 ? `Finish (${drafts.size} not saved)` : 'Finish',
      View: FinishView,
    },
  ];
  const { View = QueueView } =
    tabs.find(({ route }) => route === (view === 'pair' ? 'alike' : view)) ?? {};
  document.title = `Review of ${head.game}`;
  return (
    <>
      <header>
        <b>Review of {head.game}</b>
        <nav aria-label="Pages">
          {tabs.map(({ route, key, label }) => (
            <a
              key={key}
              href={`#/${route}`}
              aria-keyshortcuts={key}
              aria-current={route === view ? 'page' : undefined}
            >
              {label} <Key name={key} />
            </a>
          ))}
        </nav>
      </header>
      {view === 'student' && index >= 0 ? (
        <StudentView head={head} students={students} index={index} topic={topic} />
      ) : (
        <View head={head} students={students} pair={view === 'pair' ? Number(which) : undefined} />
      )}
      <footer class={status || trouble || vanished.length > 0 ? 'shown' : ''}>
        {trouble && (
          <p class="failure" role="alert">
            {trouble}
          </p>
        )}
        <Vanished />
        <p role="status" class={status?.hasFailed ? 'failure' : ''}>
          {status?.text}
        </p>
        {done.length > 0 && (
          <button type="button" aria-keyshortcuts="u" onClick={undo}>
            Undo <Key name="u" />
          </button>
        )}
        <datalist id="comments">
          {comments.map((comment) => (
            <option key={comment} value={comment} />
          ))}
        </datalist>
      </footer>
    </>
  );
}

addEventListener('keydown', onKeyDown, true);
addEventListener('click', onClick, true);
addEventListener('pagehide', sendDraftsOnLeaving);
setInterval(() => Promise.all([refresh(), sendDrafts()]), REFRESH_MS);
void Promise.all([refresh(), loadDrafts()]).then(() => render(<Review />, document.body));
