import { join } from 'shlex';
import { printable } from '../../common/text.ts';
import type { Finding } from '../../judging/rules/finding.ts';
import {
  markOf,
  outOf,
  pointsWith,
  type RuleSettings,
  WORDING,
} from '../../judging/rules/judge.ts';
import type { Graded } from '../../marking/graded.ts';
import { describeCompileError, describeMaking } from '../making.ts';
import { asParagraphs, counted, indented } from '../visible.ts';
import { describeEvidence } from './evidence.ts';

/** The mark and a line a rule, and then a play for each that is broken. */
export function textReport(graded: Graded<Finding[]>, settings: RuleSettings): string {
  const { result, making, submission } = graded;
  const isPerfect = result.every(({ verdict }) => verdict === 'held');
  const { compileError } = making;
  return asParagraphs([
    [`${printable(submission.name)}: ${describeMark(result, settings)}`],
    indented(ruleLines(result, settings)),
    ...(compileError
      ? [
          [
            'It does not compile, so every rule is broken.',
            ...indented(describeCompileError(compileError)),
          ],
        ]
      : distinct(result).map((finding) => describeFinding(finding, graded, settings))),
    describeMaking(making, outOf(settings), isPerfect),
  ]);
}

/** A program that never starts breaks every rule in the same way, which is told once. */
function distinct(findings: readonly Finding[]): Finding[] {
  return findings.filter(
    ({ evidence, reason }, index) =>
      evidence && findings.findIndex((other) => other.reason === reason) === index,
  );
}

export function describeMark(findings: readonly Finding[], settings: RuleSettings): string {
  const waiting = pointsWith('undecided', findings, settings.points);
  const fate = settings.givesUndecided ? 'given' : 'withheld';
  const doubt =
    waiting > 0 ? `; ${counted(waiting, 'undecided point')} (${fate}) for the teacher's eye` : '';
  return `${markOf(findings, settings)} of ${outOf(settings)}${doubt}`;
}

function ruleLines(findings: readonly Finding[], settings: RuleSettings): string[] {
  const width = Math.max(...findings.map(({ rule }) => rule.length));
  return findings.map((finding) => {
    const { rule, verdict, reason } = finding;
    const score = `${markOf([finding], settings)}/${settings.points.get(rule)}`;
    const words = verdict === 'undecided' ? printable(reason ?? '') : holdsWhen(rule, settings);
    return `${(verdict === 'held' ? verdict : verdict.toUpperCase()).padEnd(9)}  ${rule.padEnd(width)}  ${score.padStart(5)}  ${words}`;
  });
}

export function holdsWhen(rule: string, { book }: RuleSettings): string {
  if (rule === WORDING) return "the sentences and the layout are the game's own, to the byte";
  return printable(book.rules.find(({ name }) => name === rule)?.holdsWhen ?? '');
}

export function describeFinding(
  { rule, verdict, reason, evidence }: Finding,
  { submission }: Graded<unknown>,
  { transcripts }: RuleSettings,
): string[] {
  const replay = [...transcripts.commandWords, '--rule', rule, ...submission.words];
  return [
    `${verdict === 'held' ? verdict : verdict.toUpperCase()} ${rule}${reason ? `: ${printable(reason)}` : ''}`,
    ...indented(evidence ? describeEvidence(evidence, transcripts.showsAll) : []),
    ...indented(verdict === 'broken' ? [`Replay: ${printable(join(replay))}`] : []),
  ];
}
