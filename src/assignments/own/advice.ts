// What `hunter check` tells besides the faults: where the cases are weak.

import { latin1toString } from '@exodus/bytes/single-byte.js';
import { listed } from '../../common/lines.ts';
import { quoted } from '../../common/text.ts';
import { linesNotRun, withLinesLogged } from '../../execution/places.ts';
import type { Program } from '../../execution/program.ts';
import type { Source } from '../../execution/source.ts';
import type { Workshop } from '../../execution/workshop.ts';
import { dueAfter } from '../../judging/reference/figures.ts';
import { referenceJudge } from '../../judging/reference/judge.ts';
import { requestOf } from '../../judging/reference/sitting.ts';
import type { Own } from './own.ts';

/** The copy that logs its lines is slower. */
const SLOWDOWN = 10;
const EMPTY: Program = async () => ({
  stdout: new Uint8Array(),
  stderr: '',
  status: 0,
  signal: null,
});

export async function adviceOn(own: Own, source: Source, workshop: Workshop): Promise<string[]> {
  return [
    ...(await unrunLines(own, source, workshop)),
    ...(await freePoints(own)),
    ...steadyNumbers(own),
    ...numbersBefore(own),
  ];
}

async function unrunLines(
  { cases, seconds }: Own,
  source: Source,
  workshop: Workshop,
): Promise<string[]> {
  const built = await workshop.build(withLinesLogged(source));
  if ('messages' in built)
    return ['It could not be found out which lines of the reference the cases run.'];
  const [program] = built.programs as [Program];
  const runs = await Promise.all(
    cases.map((each) => program({ ...requestOf(each, SLOWDOWN * seconds), outputLimit: 2 ** 24 })),
  ).finally(built.release);
  const lines = linesNotRun(
    source,
    runs.map(({ stdout }) => latin1toString(stdout)),
  );
  return lines.length > 0
    ? [`No case runs these lines of the reference: ${listed(lines, 100)}`]
    : [];
}

async function freePoints(own: Own): Promise<string[]> {
  const { findings = [] } = (await referenceJudge(own.rules, own.cases, own).judge?.(EMPTY)) ?? {};
  return findings
    .filter(({ verdict, share }) => verdict === 'held' || share)
    .map(({ name }) => `An empty program would earn points for ${name}.`);
}

/** As in "Give a mark from 1 to 10", where the numbers are no result. */
function steadyNumbers({ rules, cases }: Own): string[] {
  return [...new Set(rules.flatMap(({ tells }) => tells))].flatMap((piece) => {
    const all = cases.flatMap(({ due }) =>
      due.flatMap((turn) => dueAfter(piece, turn)?.join(', ') ?? []),
    );
    return all[0] && new Set(all).size === 1
      ? `Every case has ${all[0]} after ${quoted(piece)}, so every program must print that. If it is no result, take it into the piece.`
      : [];
  });
}

/** As in "7 is the median", which any answer would pass. */
function numbersBefore({ rules, cases }: Own): string[] {
  const lines = cases.flatMap(({ due }) => due.flatMap((turn) => turn.split('\n')));
  return [...new Set(rules.flatMap(({ tells }) => tells))]
    .filter((piece) =>
      lines.some(
        (line) =>
          dueAfter(piece, line)?.length === 0 && /\d/.test(line.slice(0, line.indexOf(piece))),
      ),
    )
    .map(
      (piece) =>
        `The numbers before ${quoted(piece)} are not checked. If they are the result, let the reference print them after it.`,
    );
}
