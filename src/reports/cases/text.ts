import { asParagraphs, indented } from '../../common/lines.ts';
import { inert, printable } from '../../common/text.ts';
import type { Finding } from '../../judging/judge.ts';
import type { Marked } from '../../marking/mark.ts';
import { isBuilt } from '../../marking/result.ts';
import type { Scheme } from '../../marking/scheme.ts';
import { describeDecisions } from '../decided.ts';
import { describeMaking, describeUnbuilt } from '../making.ts';
import { replayCommand } from '../replay.ts';
import { alikeFailures } from './alike.ts';

const MOST_NAMES = 3;

/** One submission's full report. The failures come first, so that it opens on a cause. */
export function casesReport(marked: Marked, scheme: Scheme): string {
  const { student, version, outOf } = marked;
  const { findings, making } = version;
  const passed = findings.filter(({ verdict }) => verdict === 'pass');
  return asParagraphs([
    isBuilt(making) ? [] : describeCase({ name: '', verdict: 'compile-error' }, marked, scheme),
    ...alikeFailures(findings).map(([first, ...others]) => [
      ...describeCase(first, marked, scheme),
      ...indented(describeLikes(first, others)),
    ]),
    passed.flatMap(({ comparison }) => comparison?.whole ?? []),
    describeMaking(marked),
    describeDecisions(marked),
    [`${inert(student.name)}: passed ${passed.length} of ${outOf} cases`],
  ]);
}

/** It is empty for a pass. */
export function describeCase(finding: Finding, marked: Marked, scheme: Scheme): string[] {
  const { name, verdict, reason, comparison } = finding;
  if (verdict === 'pass') return [];
  if (!comparison) {
    const cause = describeUnbuilt(marked.version.making);
    return [`FAIL every case: ${verdict}, no case could be run`, ...indented(cause)];
  }
  const replay = `Replay: ${replayCommand(marked, scheme, '--case', name)}`;
  return [
    `FAIL ${printable(name)}: ${verdict}${reason && `, ${reason}`}`,
    ...indented([...comparison.details, replay, ...comparison.whole]),
  ];
}

function describeLikes(first: Finding, others: readonly Finding[]): string[] {
  if (others.length === 0) return [];
  if (others.length > MOST_NAMES) return [`The same in ${others.length} more cases.`];
  const names = others.map(
    ({ name, verdict }) => printable(name) + (verdict === first.verdict ? '' : ` (${verdict})`),
  );
  return [`The same in: ${names.join(', ')}`];
}
