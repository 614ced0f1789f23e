import type { Finding } from '../../judging/rules/finding.ts';
import { markOf, outOf, pointsWith, type RuleSettings } from '../../judging/rules/judge.ts';
import { countWhere } from '../../judging/rules/reading.ts';
import type { Graded } from '../../marking/graded.ts';
import { commonestGists } from '../gists.ts';
import { compileErrorGist, describeCompileError, describeMaking } from '../making.ts';
import { marksCsv, rowOf } from '../marks.ts';
import type { GradescopeTest, Marks, Reporter } from '../reporter.ts';
import { asParagraphs, counted, indented, nameColumn } from '../visible.ts';
import { describeFinding, textReport } from './text.ts';

const MOST_RULES_LISTED = 5;

/** With `only`, it reports as if there were no other rule. */
export function rulesReporter(all: RuleSettings, only: string | undefined): Reporter<Finding[]> {
  const settings = {
    ...all,
    points: new Map([...all.points].filter(([rule]) => !only || rule === only)),
  };
  const columns = [...settings.points.keys()];
  const narrowed = (graded: Graded<Finding[]>): Graded<Finding[]> => ({
    ...graded,
    result: graded.result.filter(({ rule }) => settings.points.has(rule)),
  });
  return {
    columns,
    commandWords: all.transcripts.commandWords,
    marks: (graded) => {
      const { result, making } = narrowed(graded);
      return {
        ...rowOf(graded),
        mark: markOf(result, settings),
        outOf: outOf(settings),
        undecided: pointsWith('undecided', result, settings.points),
        verdicts: result.map(({ verdict }) => verdict),
        gists: making.compileError ? [compileErrorGist(making.compileError)] : [],
        isPerfect: result.every(({ verdict }) => verdict === 'held'),
      };
    },
    text: (graded) => textReport(narrowed(graded), settings),
    tests: (graded) => testsOf(narrowed(graded), settings),
    summary: (marks) => classSummary(marks, columns),
    csv: (marks) => marksCsv(marks, columns),
  };
}

function testsOf(graded: Graded<Finding[]>, settings: RuleSettings): GradescopeTest[] {
  const { result, making } = graded;
  const notes = describeMaking(
    making,
    outOf(settings),
    result.every(({ verdict }) => verdict === 'held'),
  );
  return result.map((finding, index) => {
    const account = making.compileError
      ? describeCompileError(making.compileError)
      : finding.reason
        ? describeFinding(finding, graded, settings)
        : [];
    const score = markOf([finding], settings);
    return {
      name: finding.rule,
      score,
      max_score: settings.points.get(finding.rule) ?? 0,
      status: score > 0 ? 'passed' : 'failed',
      output: [...account, ...(index === 0 ? notes : [])].join('\n'),
    };
  });
}

function classSummary(marks: readonly Marks[], rules: readonly string[]): string {
  const names = nameColumn(marks.map(({ name }) => name));
  const lineOf = (
    { mark, outOf, undecided, verdicts, isBuilt, notes }: Marks,
    index: number,
  ): string => {
    const broken = !isBuilt ? [] : rules.filter((_rule, column) => verdicts[column] === 'broken');
    const remarks = [
      broken.length > 0 ? `broken: ${broken.join(', ')}` : [],
      undecided > 0 ? `${counted(undecided, 'point')} undecided` : [],
      notes,
    ];
    return `${names[index]}  ${`${mark}`.padStart(`${outOf}`.length)}/${outOf}  ${remarks.flat().join('; ')}`.trimEnd();
  };
  // Who does not compile breaks every rule, which says nothing about any of them.
  const built = marks.filter(({ isBuilt }) => isBuilt);
  const tallies = rules
    .map((rule, column) => ({
      rule,
      count: countWhere(built, ({ verdicts }) => verdicts[column] === 'broken'),
    }))
    .filter(({ count }) => count > 0)
    .sort((one, other) => other.count - one.count)
    .slice(0, MOST_RULES_LISTED)
    .map(({ rule, count }) => `${rule}, in ${counted(count, 'submission')}`);
  return asParagraphs([
    marks.map(lineOf),
    [
      `${countWhere(marks, ({ isPerfect }) => isPerfect)} of ${marks.length} submissions held every rule.`,
    ],
    tallies.length > 0 ? ['The rules most often broken:', ...indented(tallies)] : [],
    commonestGists('The commonest compile errors:', marks),
  ]);
}
