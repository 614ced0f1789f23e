import { join } from 'shlex';
import type { Case } from '../../cases/case.ts';
import { printable } from '../../common/text.ts';
import type { CaseResult } from '../../judging/transcript/judge.ts';
import { casesThatFailTheirRule } from '../../judging/transcript/relevance.ts';
import type { Settings } from '../../judging/transcript/settings.ts';
import type { Failure } from '../../judging/transcript/verdict.ts';
import type { Graded } from '../../marking/graded.ts';
import { compileErrorGist, describeCompileError } from '../making.ts';
import { describeCrash, describeStandardError } from '../mishaps.ts';
import { counted } from '../visible.ts';
import type { Account } from './alike.ts';
import { describeDifference, describeSecrets, gistOf } from './first-difference.ts';
import { describeScript, describeWholeDifference } from './whole-difference.ts';

/** One for each case that did not pass. */
export function accountsOf(
  { result, making, submission }: Graded<CaseResult[]>,
  settings: Settings,
): Account[] {
  const { compileError } = making;
  if (compileError) {
    const words = {
      headline: 'no case could be run',
      details: describeCompileError(compileError),
      gist: compileErrorGist(compileError),
    };
    return result.map(({ testCase, verdict }) => ({ name: testCase.name, verdict, ...words }));
  }
  const cited = casesThatFailTheirRule(result);
  return result.flatMap(({ testCase, failure }) =>
    failure
      ? describeFailure(failure, testCase, cited.has(testCase), submission.words, settings)
      : [],
  );
}

function describeFailure(
  failure: Failure,
  testCase: Case,
  citesRule: boolean,
  submissionWords: readonly string[],
  settings: Settings,
): Account {
  const { verdict, difference, passesWith, output } = failure;
  const { name, rule, setup } = testCase;
  const { ignore } = settings;
  const headline = headlineOf(failure, settings);
  const replay = [...settings.commandWords, '--case', name, ...submissionWords];

  const details = [
    ...(difference
      ? describeDifference(difference, testCase, ignore)
      : [afterRightTranscript(failure, testCase)]),
    ...(hasStoppedEarly(failure) ? describeStandardError(failure.stderr) : []),
    ...(difference && !passesWith ? describeSecrets(difference, testCase) : []),
    ...(setup.seed !== undefined && !passesWith ? [`The seed: ${setup.seed}`] : []),
    ...(rule && citesRule ? [`The case's rule: ${printable(rule)}`] : []),
    ...(passesWith ? [`It would pass with --ignore ${passesWith.join(',')}`] : []),
    `Replay: ${printable(join(replay))}`,
    ...(settings.showsAll ? describeScript(testCase) : []),
    ...(output !== undefined && difference
      ? describeWholeDifference(testCase, output, ignore)
      : []),
  ];
  const gist = difference
    ? gistOf(difference, testCase, ignore)
    : [`right transcript, then ${verdict}: ${headline}`];
  return { name, verdict, headline, details, gist };
}

function headlineOf({ verdict, signal }: Failure, { seconds }: Settings): string {
  switch (verdict) {
    case 'wrong-output':
      return '';
    case 'output-limit':
      return 'it kept printing, and was stopped';
    case 'timeout':
      return `it was still running after ${counted(seconds, 'second')}`;
    case 'crash':
      return describeCrash(signal);
  }
}

function afterRightTranscript({ verdict }: Failure, { endsGame }: Case): string {
  if (verdict === 'crash') return 'The transcript was right, but then the program crashed.';
  const when = endsGame ? 'with the game' : 'when its input ran out';
  return `The transcript was right, but the program did not end ${when}.`;
}

/** An interpreter that meets an error says so on standard error, and exits with no signal. */
function hasStoppedEarly({ verdict, difference }: Failure): boolean {
  return verdict === 'crash' || (difference !== undefined && !difference.actual?.endsWith('\n'));
}
