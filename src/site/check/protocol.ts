// What the self-check's page and its worker say to each other.

import type { Column } from '../../judging/judge.ts';
import type { Played, PlayRequest } from '../../judging/rules/by-hand.ts';
import type { MarkingPlan } from '../../marking/plan.ts';
import type { ReportView } from '../../reports/class/view.ts';

/** What `index.html` holds for its script. */
export interface SiteData {
  readonly plan: MarkingPlan;
  /** The compiler's folder, and the packed size of each file in it. */
  readonly compiler: { readonly folder: string; readonly sizes: Readonly<Record<string, number>> };
}

export interface OwnFile {
  readonly name: string;
  readonly text: string;
  readonly isCodePage?: boolean;
}

export interface Job {
  readonly site: SiteData;
  readonly files: readonly OwnFile[];
  /** Without it, the files are checked. */
  readonly play?: PlayRequest;
}

export interface Checked {
  readonly headline: string;
  readonly columns: readonly Column[];
  readonly report: ReportView;
}

export type WorkerMessage =
  /** From 0 to 1, of the compiler's download. */
  | { readonly progress: number }
  | { readonly answer: Checked | Played }
  /** The page ends a compiler that takes too long. */
  | { readonly isCompiling: boolean }
  /** After one that `spoils` it, the worker must be started anew. */
  | { readonly failure: string; readonly spoils: boolean };

/** A server might unpack a `.gz` on the way, and IIS serves no ending that it does not know. */
export const PACKED = '.bin';
