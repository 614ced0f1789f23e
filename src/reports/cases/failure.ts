import { join } from 'shlex';
import type { Case } from '../../cases/case.ts';
import { printable } from '../../common/text.ts';
import type { CompileError } from '../../execution/compiler.ts';
import type { CaseResult } from '../../judging/transcript/judge.ts';
import type { Settings } from '../../judging/transcript/settings.ts';
import type { Failure } from '../../judging/transcript/verdict.ts';
import type { Submission } from '../../submissions/submission.ts';
import { counted, indented, messageLine } from '../visible.ts';
import type { Account, WordedResult } from './alike.ts';
import { describeDifference, describeSecrets, gistOf } from './first-difference.ts';
import { describeScript, describeWholeDifference } from './whole-difference.ts';

const STDERR_LINES = 8;
const FILES_LISTED = 20;

const LIKELY_CAUSES: Partial<Record<NodeJS.Signals, string>> = {
  SIGSEGV: 'a bad index or pointer, or a missing & in scanf?',
  SIGBUS: 'a bad index or pointer?',
  SIGFPE: 'a division or % by zero?',
  SIGABRT: 'a failed assert, or a write past the end of an array?',
  SIGXFSZ: 'it wrote a file that is too large',
};

export function worded(
  results: readonly CaseResult[] | CompileError,
  submission: Submission,
  settings: Settings,
): WordedResult[] {
  if ('messages' in results) {
    const account = describeCompileError(results);
    return settings.cases.map(({ name }) => ({ name, verdict: 'compile-error', account }));
  }
  return results.map(({ testCase, verdict, failure }) => ({
    name: testCase.name,
    verdict,
    account: failure && describeFailure(failure, testCase, submission, settings),
  }));
}

function describeFailure(
  failure: Failure,
  testCase: Case,
  submission: Submission,
  settings: Settings,
): Account {
  const { verdict, difference, passesWith, output } = failure;
  const { ignore } = settings;
  const headline = headlineOf(failure, settings.seconds);
  const replay = [...settings.commandWords, '--case', testCase.name, ...submission.words];

  const details = [
    ...(difference
      ? describeDifference(difference, testCase, ignore)
      : [afterRightTranscript(failure, testCase)]),
    ...describeStandardError(failure),
    ...(difference && !passesWith ? describeSecrets(difference, testCase) : []),
    ...(testCase.rule ? [`The case's rule: ${printable(testCase.rule)}`] : []),
    ...(passesWith ? [`It would pass with --ignore ${passesWith.join(',')}`] : []),
    `Replay: ${printable(join(replay))}`,
    ...(settings.showsAll ? describeScript(testCase) : []),
    ...(output !== undefined && difference
      ? describeWholeDifference(testCase, output, ignore)
      : []),
  ];
  const gist = difference
    ? gistOf(difference, ignore)
    : [`right transcript, then ${verdict}: ${headline}`];
  return { headline, details, gist };
}

function headlineOf({ verdict, signal }: Failure, seconds: number): string {
  switch (verdict) {
    case 'wrong-output':
      return '';
    case 'output-limit':
      return 'it kept printing, and was stopped';
    case 'timeout':
      return `it was still running after ${counted(seconds, 'second')}`;
    case 'crash': {
      const cause = signal && LIKELY_CAUSES[signal];
      return `${signal} ended it${cause ? ` (${cause})` : ''}`;
    }
  }
}

function afterRightTranscript({ verdict }: Failure, { endsGame }: Case): string {
  if (verdict === 'crash') return 'The transcript was right, but then the program crashed.';
  const when = endsGame ? 'with the game' : 'when its input ran out';
  return `The transcript was right, but the program did not end ${when}.`;
}

/** An interpreter that meets an error says so there, and exits with no signal. */
function describeStandardError({ verdict, difference, stderr }: Failure): string[] {
  const isTelling = verdict === 'crash' || (difference && difference.actual === undefined);
  const text = stderr.trimEnd();
  if (!isTelling || text === '') return [];
  // A sanitizer sums up its finding, and then prints a long table.
  const lines = text.replace(/^(SUMMARY: \w+Sanitizer.*)[\s\S]*/m, '$1').split('\n');
  return ['The end of standard error:', ...indented(lines.slice(-STDERR_LINES).map(messageLine))];
}

function describeCompileError({ files, messages }: CompileError): Account {
  const listed = files.slice(0, FILES_LISTED).map(printable).join(', ');
  const more = files.length > FILES_LISTED ? ` and ${files.length - FILES_LISTED} more` : '';
  const details = [`Files: ${listed || 'none'}${more}`, ...messages.map(messageLine)];
  return { headline: 'no case could be run', details, gist: ['compile-error'] };
}
