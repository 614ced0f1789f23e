import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { attempt } from '../../common/attempt.ts';
import { digestOf } from '../../common/digest.ts';
import { writeWhole } from '../../common/whole-file.ts';
import type { Result } from '../result.ts';

/** `record/results/`. A file is named by all that it was made from, so one that is there is right. */
export class Results {
  private readonly folder: string;
  private readonly settings: string;

  constructor(folder: string, settings: string) {
    this.folder = join(folder, 'record/results');
    this.settings = settings;
  }

  has(handIn: string): boolean {
    return existsSync(this.pathOf(handIn));
  }

  read(handIn: string): Result {
    const path = this.pathOf(handIn);
    return attempt(`read ${path} (delete it, and it is made again)`, () =>
      JSON.parse(readFileSync(path, 'utf8')),
    );
  }

  write(handIn: string, result: Result): void {
    writeWhole(this.pathOf(handIn), `${JSON.stringify(result)}\n`);
  }

  keepOnly(handIns: readonly string[]): void {
    const wanted = new Set(handIns.map((handIn) => this.pathOf(handIn)));
    const paths = readdirSync(this.folder).map((name) => join(this.folder, name));
    for (const path of paths) if (/\.json(\.new)?$/.test(path) && !wanted.has(path)) rmSync(path);
  }

  private pathOf(handIn: string): string {
    return join(this.folder, `${digestOf(handIn + this.settings)}.json`);
  }
}
