// `record/drafts.json`. A review's address changes with each start, so no browser could keep them.

import type { MarkedFolder } from '../classroom/folder.ts';
import { readStored } from '../classroom/stored.ts';
import { writeWhole } from '../common/whole-file.ts';
import { DRAFTS, type KeptDraft } from './protocol.ts';

const FILE = 'record/drafts.json';

export function draftsIn(folder: MarkedFolder): KeptDraft[] {
  return (
    readStored(
      folder.at(FILE),
      DRAFTS,
      'delete it, which loses only what was typed and not saved',
    ) ?? []
  );
}

export class Drafts {
  private readonly folder: MarkedFolder;
  private readonly latest = new Map<string, KeptDraft>();

  constructor(folder: MarkedFolder) {
    this.folder = folder;
    // Another machine's clock may have been ahead.
    for (const draft of draftsIn(folder)) this.takeIn({ ...draft, time: 0 });
  }

  get all(): KeptDraft[] {
    return [...this.latest.values()].filter(({ typed }) => typed);
  }

  keep(drafts: readonly KeptDraft[]): void {
    for (const draft of drafts) this.takeIn(draft);
    writeWhole(this.folder.at(FILE), JSON.stringify(this.all));
  }

  private takeIn(draft: KeptDraft): void {
    const name = JSON.stringify([draft.key, draft.topic]);
    if (draft.time >= (this.latest.get(name)?.time ?? 0)) this.latest.set(name, draft);
  }
}
