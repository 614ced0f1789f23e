import type { Case } from '../../cases/case.ts';
import { counted } from '../../common/lines.ts';
import { printable } from '../../common/text.ts';
import type { Finding } from '../judge.ts';
import { describeCrash, describeStandardError } from '../mishaps.ts';
import { describeDifference, describeSecrets, gistOf } from './first-difference.ts';
import { casesThatFailTheirRule } from './relevance.ts';
import type { Settings } from './settings.ts';
import type { CaseResult, Failure } from './verdict.ts';
import { describeScript, describeWholeDifference } from './whole-difference.ts';

export function findingsOf(results: readonly CaseResult[], settings: Settings): Finding[] {
  const cited = casesThatFailTheirRule(results);
  return results.map(({ testCase, failure }): Finding => {
    if (failure) return describeFailure(failure, testCase, cited.has(testCase), settings);
    const comparison = settings.showsAll
      ? { details: [], gist: [], whole: describeScript(testCase) }
      : undefined;
    return { name: testCase.name, verdict: 'pass', comparison };
  });
}

function describeFailure(
  failure: Failure,
  testCase: Case,
  citesRule: boolean,
  settings: Settings,
): Finding {
  const { verdict, difference, passesWith, output } = failure;
  const { name, rule, setup } = testCase;
  const { ignore } = settings;
  const headline = headlineOf(failure, settings);

  const details = [
    ...(difference
      ? describeDifference(difference, testCase, ignore)
      : [afterRightTranscript(failure, testCase)]),
    ...(hasStoppedEarly(failure) ? describeStandardError(failure.stderr) : []),
    ...(difference && !passesWith ? describeSecrets(difference, testCase) : []),
    ...(setup.seed !== undefined && !passesWith ? [`The seed: ${setup.seed}`] : []),
    ...(rule && citesRule ? [`The case's rule: ${printable(rule)}`] : []),
    ...(passesWith ? [`It would pass with --ignore ${passesWith.join(',')}`] : []),
  ];
  const whole = [
    ...(settings.showsAll ? describeScript(testCase) : []),
    ...(output !== undefined && difference
      ? describeWholeDifference(testCase, output, ignore)
      : []),
  ];
  const gist = difference
    ? gistOf(difference, testCase, ignore)
    : [`right transcript, then ${verdict}: ${headline}`];
  return { name, verdict, reason: headline, comparison: { details, gist, whole } };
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
