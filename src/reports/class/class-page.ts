import { html, raw } from 'hono/html';
import { counted } from '../../common/lines.ts';
import { inert } from '../../common/text.ts';
import { type Column, earnsPoints } from '../../judging/judge.ts';
import { labeller, type Row } from '../row.ts';
import { mostBroken } from '../tallies.ts';
import { PAGE_STYLE } from './page-style.ts';

/** The `html` tag escapes every value that is not itself such markup. */
type Markup = ReturnType<typeof html>;

export interface ClassPage {
  readonly title: string;
  readonly columns: readonly Column[];
  readonly rows: readonly Row[];
  /** One for each student. */
  readonly reports: readonly string[];
  readonly remarks: readonly string[];
}

const BANDS = 10;
const MOST_BROKEN = 10;

export function classPage({ title, columns, rows: given, reports, remarks }: ClassPage): string {
  const label = labeller(given);
  const rows = given.map((row) => ({ ...row, name: inert(label(row)) }));
  const sorted = rows
    .filter(({ waitsFor }) => waitsFor !== 'hand-in')
    .map(({ mark }) => mark)
    .sort((one, other) => one - other);
  const perfect = rows.filter(({ isPerfect }) => isPerfect).length;
  const median = ((sorted[(sorted.length - 1) >> 1] ?? 0) + (sorted[sorted.length >> 1] ?? 0)) / 2;
  const outOf = rows.reduce((most, row) => Math.max(most, row.outOf), 1);
  return html`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${title}</title>
<style>${raw(PAGE_STYLE)}</style>
<main>
<h1>${title}</h1>
<p>${counted(rows.length, 'student')}. The median mark is ${Number(median.toFixed(2))} of ${outOf}, and ${perfect} ${perfect === 1 ? 'has' : 'have'} no fault.</p>
<div class="panels">
<section><h2>The spread of marks</h2>${bars(spreadOf(sorted, outOf))}</section>
<section><h2>Most often broken</h2>${bars(mostBroken(rows, columns).slice(0, MOST_BROKEN))}</section>
<section><h2>Look by hand</h2>${needingALook(rows)}</section>
</div>
${remarks.length > 0 && html`<h2>The gradebook</h2>${remarks.map((remark) => html`<p>${remark}</p>`)}`}
<h2>Students</h2>
<p>✓ held or passed, ✗ broken or failed, ? undecided. A name opens its report.</p>
<div class="scroll"><table class="matrix">
<thead><tr><th scope="col">Student</th><th scope="col" class="number">Mark</th>${columns.map(({ name }) => html`<th scope="col" class="rule"><span>${name}</span></th>`)}<th scope="col">Notes</th></tr></thead>
<tbody>${rows.map((each, index) => rowOf(each, index, columns))}</tbody>
</table></div>
</main>
${rows.map(({ name }, index) => html`<article class="report" id="report-${index}" tabindex="-1"><p><a href="#student-${index}">Back to the class</a></p><h1><bdi>${name}</bdi></h1><pre>${reports[index]}</pre></article>\n`)}
</html>
`.toString();
}

function rowOf(
  { name, mark, verdicts, notes }: Row,
  index: number,
  columns: readonly Column[],
): Markup {
  const cells = verdicts.map((verdict, column) => {
    if (verdict === '') return html`<td></td>`;
    const [tone, sign] = earnsPoints(verdict)
      ? ['good', '✓']
      : verdict === 'undecided'
        ? ['doubt', '?']
        : ['bad', '✗'];
    return html`<td class="${tone}" title="${columns[column]?.name}: ${verdict}">${sign}</td>`;
  });
  return html`<tr><th scope="row"><a id="student-${index}" href="#report-${index}"><bdi>${name}</bdi></a></th><td class="number">${mark}</td>${cells}<td class="notes">${notes.join('; ')}</td></tr>\n`;
}

function bars(counts: readonly [label: string, count: number][]): Markup {
  const most = Math.max(...counts.map(([, count]) => count), 1);
  const rows = counts.map(
    ([label, count]) =>
      html`<tr><th scope="row">${label}</th><td class="number">${count}</td><td><div class="bar" style="width: ${Math.round((100 * count) / most)}%"></div></td></tr>`,
  );
  return counts.length > 0 ? html`<table class="bars">${rows}</table>` : html`<p>Nothing.</p>`;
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

function whyToLook({ undecided, isBuilt, notes, outdated, waitsFor }: Row): string | undefined {
  if (outdated.length > 0) return 'the hand-in has changed since a decision';
  if (waitsFor === 'version') return 'several programs whose marks differ';
  if (undecided > 0) return `${counted(undecided, 'point')} undecided`;
  return isBuilt ? undefined : notes.join('; ');
}

function needingALook(rows: readonly Row[]): Markup {
  const items = rows.flatMap((row, index) => {
    const [name, reason] = [row.name, whyToLook(row)];
    return reason
      ? [html`<li><a href="#report-${index}"><bdi>${name}</bdi></a>: ${reason}</li>`]
      : [];
  });
  return items.length > 0 ? html`<ul>${items}</ul>` : html`<p>Nobody.</p>`;
}
