import { asParagraphs, counted, indented, messageLine } from '../../common/lines.ts';
import { inert, printable } from '../../common/text.ts';
import type { Finding } from '../../judging/judge.ts';
import { totalOf } from '../../judging/judge.ts';
import type { Marked } from '../../marking/mark.ts';
import { type BuildNotes, isBuilt } from '../../marking/result.ts';
import type { Scheme } from '../../marking/scheme.ts';
import type { Score } from '../../marking/scores.ts';
import { isInDoubt } from '../../marking/scores.ts';
import { describeDecisions } from '../decided.ts';
import { describeMaking, describeUnbuilt } from '../making.ts';
import { replayCommand } from '../replay.ts';
import { evidenceOf } from './evidence.ts';

/** A longer play would push the marks off the screen. */
const MOST_LINES_ON_TOP = 14;

/** The mark, any crash or gap, a line a rule, and then a play for each other rule that is broken. */
export function rulesReport(marked: Marked, scheme: Scheme): string {
  const { student, scores, version } = marked;
  const standing = scores.filter(({ isDecided, verdict }) => !isDecided || verdict !== 'held');
  const groups = byReason(standing.flatMap(({ finding }) => finding ?? []));
  const describe = (group: readonly Finding[]): string[] => describeRules(group, marked, scheme);
  const isCause = (group: readonly Finding[]): boolean => group.some((each) => each.isCause);
  const isShort = (group: readonly Finding[]): boolean =>
    describe(group).length <= MOST_LINES_ON_TOP;
  const onTop = (group: readonly Finding[]): string[] =>
    isShort(group) ? describe(group) : describe(group).slice(0, Math.min(group.length, 2));
  return asParagraphs([
    [`${inert(student.name)}: ${describeMark(marked)}`],
    describeWhyUnbuilt(version.making),
    ...groups.filter(isCause).map(onTop),
    indented(ruleLines(scores)),
    describeDecisions(marked),
    ...groups.filter((group) => !isCause(group) || !isShort(group)).map(describe),
    describeMaking(marked),
  ]);
}

export function describeWhyUnbuilt(making: BuildNotes): string[] {
  if (isBuilt(making)) return [];
  const headline = making.notMarked
    ? 'It could not be marked.'
    : 'It does not compile, so every rule is broken.';
  return [headline, ...indented(describeUnbuilt(making))];
}

/** One crash or gap breaks several rules, and is told once. */
function byReason(findings: readonly Finding[]): Finding[][] {
  const shown = findings.filter(({ play, comparison }) => play ?? comparison);
  const played = [...new Set(shown.map(({ reason }) => reason))].map((reason) =>
    shown.filter((each) => each.reason === reason),
  );
  return [...played, ...findings.filter(({ places }) => places).map((each) => [each])];
}

export function describeMark({ mark, outOf, undecided: open, scores }: Marked): string {
  if (mark === undefined) return 'no mark yet';
  const unset = scores.filter(({ column, isDecided }) => column.isByHand && !isDecided);
  const byHand = Math.min(
    totalOf(unset, ({ column }) => column.points),
    open,
  );
  const undecided = open - byHand;
  // A restriction that is in doubt takes nothing.
  const areGiven = scores.filter(isInDoubt).every(({ column, points }) => points === column.points);
  if (outOf === 0) return `${counted(-totalOf(scores, ({ points }) => points), 'point')} off`;
  const later = byHand > 0 ? `; ${counted(byHand, 'point')} still to be marked by hand` : '';
  const fate = areGiven ? 'given' : 'withheld';
  const doubt = `; ${counted(undecided, 'undecided point')} (${fate}) for the teacher's eye`;
  return `${mark} of ${outOf}${undecided > 0 ? doubt : ''}${later}`;
}

const labelOf = (verdict: Score['verdict']): string =>
  verdict === 'held' ? verdict : verdict.toUpperCase();

function ruleLines(scores: readonly Score[]): string[] {
  const width = Math.max(...scores.map(({ column }) => column.name.length));
  return scores.map(({ column, finding, verdict, points, isDecided }) => {
    const label = isDecided ? 'teacher' : column.isByHand ? 'by hand' : labelOf(verdict);
    const score = column.deduction ? `${points}` : `${points}/${column.points}`;
    const words = printable(
      (verdict === 'undecided' && !column.isByHand ? finding?.reason : column.meaning) ?? '',
    );
    return `${label.padEnd(9)}  ${column.name.padEnd(width)}  ${score.padStart(5)}  ${words}`;
  });
}

/** It is empty where there is nothing to tell. */
export function describeRule(finding: Finding, marked: Marked, scheme: Scheme): string[] {
  return describeRules([finding], marked, scheme);
}

function describeRules(findings: readonly Finding[], marked: Marked, scheme: Scheme): string[] {
  const { name, verdict, reason, play, places } = findings[0] as Finding;
  if (!reason && !play) return describeUnbuilt(marked.version.making);
  const names = findings.map((each) => each.name).join(', ');
  const words = printable(reason ?? '');
  const replay = `Replay: ${replayCommand(marked, scheme, '--rule', name)}`;
  return [
    ...(findings.length > 1
      ? [
          verdict === 'undecided' ? `The judge cannot tell: ${words.replace(/\.?$/, '.')}` : words,
          `  So these rules are ${verdict}: ${names}.`,
        ]
      : [`${labelOf(verdict)} ${name}${words && `: ${words}`}`]),
    ...indented(
      places?.map(messageLine) ?? evidenceOf(findings[0] as Finding, scheme.showsAll) ?? [],
    ),
    ...indented(verdict === 'broken' ? [replay] : []),
  ];
}
