// Marks a student's files as `hunter grade` does, with nothing of Node.

import { counted } from '../../common/lines.ts';
import type { Workshop } from '../../execution/workshop.ts';
import type { Reader } from '../../inspection/reader.ts';
import { totalOf } from '../../judging/judge.ts';
import type { Played, PlayRequest } from '../../judging/rules/by-hand.ts';
import { gradeSources } from '../../marking/grade-sources.ts';
import type { Marked } from '../../marking/mark.ts';
import { markOf } from '../../marking/mark.ts';
import type { Marking } from '../../marking/marking.ts';
import { markingOf } from '../../marking/marking.ts';
import type { MarkingPlan } from '../../marking/plan.ts';
import type { Version } from '../../marking/result.ts';
import type { Score } from '../../marking/scores.ts';
import { isInDoubt } from '../../marking/scores.ts';
import { Stage } from '../../marking/stage.ts';
import { reportViewOf } from '../../reports/class/view.ts';
import { editedBytes } from '../../submissions/editable.ts';
import type { HandIn } from '../../submissions/submission.ts';
import type { Checked, OwnFile } from './protocol.ts';

export class Checker {
  private readonly plan: MarkingPlan;
  private readonly marking: Promise<Marking>;
  private readonly workshop: Workshop;
  private readonly stage = new Stage();
  private checked: { key: string; version: Version } | undefined;

  constructor(plan: MarkingPlan, workshop: Workshop, reader: Reader) {
    this.plan = plan;
    this.marking = markingOf(plan, { readCases: async () => [], readyReader: async () => reader });
    this.workshop = workshop;
  }

  async check(files: readonly OwnFile[]): Promise<Checked> {
    const { judge, scheme } = await this.marking;
    const result = await gradeSources(
      { open: async () => handInOf(files), isOneStudent: true },
      { workshop: this.workshop, starter: '', readyJudge: async () => judge },
    );
    const marked = markOf({ name: '', words: [] }, result, [], scheme);
    this.checked = { key: JSON.stringify(files), version: marked.version };
    return {
      headline: headlineOf(marked),
      columns: scheme.columns,
      report: reportViewOf(marked),
    };
  }

  play(files: readonly OwnFile[], request: PlayRequest): Promise<Played> {
    const key = JSON.stringify(files);
    const version = this.checked?.key === key ? this.checked.version : undefined;
    const playable = {
      key,
      version,
      open: async () => handInOf(files),
      seconds: this.plan.seconds,
    };
    return this.stage.play(playable, this.workshop, request);
  }
}

function headlineOf({ mark, outOf, scores }: Marked): string {
  if (mark === undefined) return 'Not marked here';
  const pointsOf = (fits: (score: Score) => unknown): number =>
    totalOf(scores.filter(fits), ({ column }) => column.points);
  const [unsure, byHand] = [pointsOf(isInDoubt), pointsOf(({ column }) => column.isByHand)];
  return [
    `${mark} of ${outOf}`,
    ...(unsure > 0
      ? [`The check cannot tell about ${counted(unsure, 'more point')}, so your teacher will look`]
      : []),
    ...(byHand > 0 ? [`Your teacher gives up to ${byHand} more by hand`] : []),
  ].join('. ');
}

function handInOf(files: readonly OwnFile[]): HandIn {
  const handed = files.map(({ name, text, isCodePage = false }) => {
    const bytes = editedBytes(text, isCodePage);
    return { name, size: bytes.length, read: () => bytes };
  });
  return { files: handed, skipped: [] };
}
