import { printable } from '../../common/text.ts';
import { type CaseResult, passesIn } from '../../judging/transcript/judge.ts';
import type { Settings } from '../../judging/transcript/settings.ts';
import { csvOf } from '../csv.ts';
import { describeMaking } from '../making.ts';
import { rowOf } from '../marks.ts';
import type { GradescopeTest, Reporter } from '../reporter.ts';
import { alikeFailures } from './alike.ts';
import { classSummary } from './class-summary.ts';
import { accountsOf } from './failure.ts';
import { failureLines, textReport } from './text.ts';

export function casesReporter(settings: Settings): Reporter<CaseResult[]> {
  const columns = settings.cases.map(({ name }) => name);
  return {
    columns,
    commandWords: settings.commandWords,
    marks: (graded) => {
      const groups = alikeFailures(accountsOf(graded, settings));
      return {
        ...rowOf(graded),
        outOf: columns.length,
        undecided: 0,
        mark: passesIn(graded.result),
        verdicts: graded.result.map(({ verdict }) => verdict),
        gists: groups.map(([{ gist }]) => gist),
        failsAtOnce:
          columns.length > 1 &&
          graded.result.filter(({ failure }) => failure?.difference && !failure.difference.move)
            .length >=
            0.9 * columns.length,
        isPerfect: groups.length === 0,
      };
    },
    text: (graded) => textReport(graded, settings),
    tests: (graded) => {
      const accounts = new Map(
        accountsOf(graded, settings).map((account) => [account.name, account]),
      );
      const making = describeMaking(graded.making, columns.length, accounts.size === 0);
      return columns.map((name, index): GradescopeTest => {
        const account = accounts.get(name);
        return {
          name: printable(name),
          score: account ? 0 : 1,
          max_score: 1,
          status: account ? 'failed' : 'passed',
          output: [...(account ? failureLines(account) : []), ...(index === 0 ? making : [])].join(
            '\n',
          ),
        };
      });
    },
    summary: classSummary,
    csv: (marks) =>
      csvOf([
        ['submission', 'passed', 'total', ...columns],
        ...marks.map(({ name, mark, verdicts }) => [name, mark, verdicts.length, ...verdicts]),
      ]),
  };
}
