import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { counted } from '../../common/lines.ts';
import { type ClassProps, NeedingALook, Remarks } from '../../pages/overview.tsx';
import type { Finish } from '../protocol.ts';
import { loadDrafts } from './kept-drafts.ts';
import { Unsaved } from './notices.tsx';
import { ask, useStore } from './store.ts';

const STEPS: Record<string, readonly string[]> = {
  Moodle: [
    'Open the assignment\'s submissions, choose "Upload grading worksheet", and give it gradebook.csv.',
    'Then choose "Upload multiple feedback files in a zip", and give it feedback.zip. Keep this order: Moodle skips the rows that changed after the sheet was made.',
  ],
  Canvas: [
    'Open Grades, choose "Import", give it gradebook.csv, and save the changes that it lists.',
    "feedback.zip holds each student's report, to attach as a comment in SpeedGrader.",
  ],
};
const OTHER_STEPS = [
  'Enter the marks of marks.csv in your gradebook.',
  'Give each student their report from feedback.zip.',
];

export function FinishView({ students }: ClassProps): JSX.Element {
  const { revision, trouble, drafts, vanished } = useStore();
  const [finish, setFinish] = useState<Finish | Error>();
  useEffect(() => {
    ask<Finish>('finish').then(setFinish, setFinish);
  }, [revision, trouble]);
  useEffect(() => void loadDrafts(), []);

  const open = students.filter(({ tasks }) => tasks.length > 0).length;
  return (
    <main class="narrow">
      <h1 tabIndex={-1}>
        {drafts.size > 0
          ? `${counted(drafts.size, 'form')} ${drafts.size === 1 ? 'is' : 'are'} not saved`
          : open > 0
            ? `${counted(open, 'student')} still ${open === 1 ? 'needs' : 'need'} a look`
            : trouble || vanished.length > 0
              ? 'See to the warning below'
              : 'Every mark is settled'}
      </h1>
      <Unsaved students={students} />
      {!finish && <p>The outputs are being written…</p>}
      {finish instanceof Error ? (
        <p class="failure">The outputs cannot be written: {finish.message}</p>
      ) : (
        finish && (finish.isShare ? <HandBack /> : <Publish {...finish} />)
      )}
      {open > 0 && <NeedingALook students={students} />}
    </main>
  );
}

function HandBack(): JSX.Element {
  return (
    <section class="card">
      <h2>Hand it back</h2>
      <p>
        This is one marker's share, so publish nothing from it. End the review with Ctrl-C, and send
        the whole folder back for <code>hunter merge</code>.
      </p>
    </section>
  );
}

function Publish({ platform = '', downloads, remarks }: Finish): JSX.Element {
  const hasSheet = downloads.includes('gradebook.csv');
  return (
    <>
      <section class="card">
        <h2>Publish</h2>
        <div class="controls">
          {downloads.map((name) => (
            <a key={name} class="button primary" href={`downloads/${name}`} download>
              Download {name}
            </a>
          ))}
        </div>
        <ol>
          {((hasSheet && STEPS[platform]) || OTHER_STEPS).map((step) => (
            <li key={step}>{step}</li>
          ))}
        </ol>
        {!hasSheet && STEPS[platform] && (
          <p class="muted">
            To have {platform}'s sheet filled in, end the review, and run <code>hunter grade</code>{' '}
            again with <code>--gradebook</code>.
          </p>
        )}
      </section>
      <Remarks remarks={remarks} />
    </>
  );
}
