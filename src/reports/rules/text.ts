import { asParagraphs, counted, indented } from '../../common/lines.ts';
import { inert, printable } from '../../common/text.ts';
import type { Finding, Verdict } from '../../judging/judge.ts';
import type { Marked, Score } from '../../marking/mark.ts';
import { isBuilt, type Making } from '../../marking/result.ts';
import type { Scheme } from '../../marking/scheme.ts';
import { describeDecisions } from '../decided.ts';
import { describeMaking, describeUnbuilt } from '../making.ts';
import { replayCommand } from '../replay.ts';
import { describeEvidence } from './evidence.ts';

/** The mark and a line a rule, and then a play for each that is broken. */
export function rulesReport(marked: Marked, scheme: Scheme): string {
  const { student, scores, version } = marked;
  const standing = scores.filter(({ isDecided, verdict }) => !isDecided || verdict !== 'held');
  return asParagraphs([
    [`${inert(student.name)}: ${describeMark(marked, scheme)}`],
    describeWhyUnbuilt(version.making),
    indented(ruleLines(scores)),
    describeDecisions(marked),
    ...distinct(standing.map(({ finding }) => finding)).map((finding) =>
      describeRule(finding, marked, scheme),
    ),
    describeMaking(marked),
  ]);
}

function describeWhyUnbuilt(making: Making): string[] {
  if (isBuilt(making)) return [];
  const headline = making.notMarked
    ? 'It could not be marked.'
    : 'It does not compile, so every rule is broken.';
  return [headline, ...indented(describeUnbuilt(making))];
}

/** A program that never starts breaks every rule in the same way, which is told once. */
function distinct(findings: readonly Finding[]): Finding[] {
  return findings.filter(
    ({ play, reason }, index) =>
      play && findings.findIndex((other) => other.reason === reason) === index,
  );
}

function describeMark({ mark, outOf, undecided }: Marked, scheme: Scheme): string {
  const fate = scheme.undecided === 'give' ? 'given' : 'withheld';
  const doubt = `; ${counted(undecided, 'undecided point')} (${fate}) for the teacher's eye`;
  return `${mark} of ${outOf}${undecided > 0 ? doubt : ''}`;
}

const labelOf = (verdict: Verdict): string =>
  verdict === 'held' ? verdict : verdict.toUpperCase();

function ruleLines(scores: readonly Score[]): string[] {
  const width = Math.max(...scores.map(({ column }) => column.name.length));
  return scores.map(({ column, finding, verdict, points, isDecided }) => {
    const label = isDecided ? 'teacher' : labelOf(verdict);
    const score = `${points}/${column.points}`;
    const words = printable((verdict === 'undecided' ? finding.reason : column.meaning) ?? '');
    return `${label.padEnd(9)}  ${column.name.padEnd(width)}  ${score.padStart(5)}  ${words}`;
  });
}

/** It is empty where there is nothing to tell. */
export function describeRule(finding: Finding, marked: Marked, scheme: Scheme): string[] {
  const { name, verdict, reason, play } = finding;
  if (!reason && !play) return describeUnbuilt(marked.version.making);
  const replay = `Replay: ${replayCommand(marked, scheme, '--rule', name)}`;
  return [
    `${labelOf(verdict)} ${name}${reason ? `: ${printable(reason)}` : ''}`,
    ...indented(play ? describeEvidence(play, scheme.showsAll) : []),
    ...indented(verdict === 'broken' ? [replay] : []),
  ];
}
