// `record/results/` and `record/prints/`. A file that is damaged counts as missing, and is made again.

import { existsSync, readdirSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import * as v from 'valibot';
import { buildId } from '../build-id.ts';
import { digestOf } from '../common/digest.ts';
import { readIfThere, writeWhole } from '../common/whole-file.ts';
import type { Column } from '../judging/judge.ts';
import { VERDICTS } from '../judging/judge.ts';
import type { OwnCase } from '../judging/reference/sitting.ts';
import type { MarkingPlan } from '../marking/plan.ts';
import type { Result, Version } from '../marking/result.ts';
import type { Scheme } from '../marking/scheme.ts';
import { parsedAs } from './stored.ts';

const VERSION = v.looseObject({
  name: v.string(),
  findings: v.array(v.looseObject({ name: v.string(), verdict: v.picklist(VERDICTS) })),
  making: v.looseObject({}),
});

export const RESULT = v.pipe(
  v.looseObject({ versions: v.tupleWithRest([VERSION], VERSION) }),
  v.transform((result) => result as StoredResult),
);

export interface StoredResult extends Result {
  /** A checksum of hunter's build and the compiler. */
  readonly tools?: string;
  readonly isUnconfined?: boolean;
}

/** Files that are named by what they were made from: a hand-in, and the `settings`. */
export class Shelf<Value> {
  private readonly folder: string;
  private readonly settings: string;
  private readonly shape: v.GenericSchema<unknown, Value>;

  constructor(folder: string, settings: string, shape: v.GenericSchema<unknown, Value>) {
    this.folder = folder;
    this.settings = settings;
    this.shape = shape;
  }

  read(handIn: string): Value | undefined {
    return parsedAs(this.shape, readIfThere(this.pathOf(handIn)));
  }

  write(handIn: string, value: Value): void {
    writeWhole(this.pathOf(handIn), `${JSON.stringify(value)}\n`);
  }

  keepOnly(handIns: readonly string[]): void {
    const wanted = new Set(handIns.map((handIn) => this.pathOf(handIn)));
    const names = existsSync(this.folder) ? readdirSync(this.folder) : [];
    for (const path of names.map((name) => join(this.folder, name)))
      if (/\.json(\.new)?$/.test(path) && !wanted.has(path)) rmSync(path);
  }

  private pathOf(handIn: string): string {
    return join(this.folder, `${digestOf(handIn + this.settings)}.json`);
  }
}

export function resultsIn(folder: string, settings: string): Shelf<StoredResult> {
  return new Shelf(join(folder, 'record/results'), settings, RESULT);
}

/** All of a plan that bears on what the judge finds. Points are not among it. */
export function settingsOf(plan: MarkingPlan): string {
  const { game, course, by, cases, only, ignore, seconds } = plan;
  const { numbers, wording, starter } = course;
  const own = plan.own
    ? [
        plan.own.rules.map(({ name, tells, share }) => [name, tells, share]),
        plan.own.cases.map(valuesOf),
        plan.own.ignore,
      ]
    : cases && basename(cases.folder);
  return digestOf(
    JSON.stringify([
      plan.own ? '' : game,
      numbers,
      wording,
      starter,
      by,
      own,
      only,
      ignore,
      seconds,
    ]),
  );
}

export function valuesOf({ rule, name, isHidden, input, args, due }: OwnCase): unknown[] {
  return [rule, name, isHidden, input, args, due];
}

export function toolsOf({
  compiler,
  toolchain,
}: Pick<MarkingPlan, 'compiler' | 'toolchain'>): string {
  return digestOf(JSON.stringify([buildId(), compiler, toolchain]));
}

/** A rule that was worth 0 may not have been judged. */
export function covers({ versions, earlierMark }: Result, { columns }: Scheme): boolean {
  const isJudged = ({ findings, making }: Version): boolean => {
    const names = new Set(findings.map(({ name }) => name));
    const isDue = ({ isByHand, deduction }: Column): boolean =>
      !isByHand && !making.notMarked && (!making.compileError || !!deduction);
    return columns.filter(isDue).every(({ name }) => names.has(name));
  };
  return earlierMark !== undefined || versions.every(isJudged);
}
