// The script of `index.html`.
import './base.css';
import './marks.css';
import { type JSX, render } from 'preact';
import type { ReportView } from '../reports/class/view.ts';
import { ClassTable } from './class-table.tsx';
import { type ClassProps, NeedingALook, Overview, Remarks } from './overview.tsx';
import { Report, StudentHeading } from './report.tsx';
import { useRoute } from './route.ts';

function ClassPage({
  head,
  students,
  reports,
}: ClassProps & { reports: ReportView[] }): JSX.Element {
  const [view, key] = useRoute();
  const index = students.findIndex((each) => each.key === key);
  const [student, report] = [students[index], reports[index]];
  if (view === 'student' && student && report)
    return (
      <main class="narrow">
        <StudentHeading student={student}>
          <a class="button" href="#/">
            Back to the class
          </a>
        </StudentHeading>
        <Report columns={head.columns} report={report} />
      </main>
    );
  return (
    <main>
      <h1 tabIndex={-1}>Marks for {head.game}</h1>
      <Overview head={head} students={students} />
      <NeedingALook students={students} />
      <Remarks remarks={head.remarks} />
      <ClassTable head={head} students={students} />
    </main>
  );
}

const data = JSON.parse(document.getElementById('class')?.textContent ?? '');
render(<ClassPage {...data} />, document.body.appendChild(document.createElement('div')));
