import type { Run } from '../execution/program.ts';

const BRIEF_SECONDS = 0.2;
const HANGS_BELIEVED = 4;

/** Each case first gets a part of its time. Those that need more get it all, until several have hung. */
export async function triedPatiently<Case, Result extends Pick<Run, 'stoppedFor'>>(
  cases: readonly Case[],
  seconds: number,
  resultOf: (testCase: Case, seconds: number) => Promise<Result>,
): Promise<Result[]> {
  const brief = cases.length > HANGS_BELIEVED ? Math.min(seconds, BRIEF_SECONDS) : seconds;
  const results: Result[] = await Promise.all(cases.map((testCase) => resultOf(testCase, brief)));
  const isLate = ({ stoppedFor }: Result): boolean => stoppedFor === 'timeout';
  const due =
    brief < seconds ? results.flatMap((result, index) => (isLate(result) ? index : [])) : [];

  // One that turns out to be merely slow gets its time in every case.
  for (let [hangs, isSlow] = [0, false]; due.length > 0 && (isSlow || hangs < HANGS_BELIEVED); ) {
    await Promise.all(
      due.splice(0, isSlow ? due.length : HANGS_BELIEVED).map(async (index) => {
        const result = await resultOf(cases[index] as Case, seconds);
        results[index] = result;
        if (isLate(result)) hangs++;
        else isSlow = true;
      }),
    );
  }
  return results;
}
