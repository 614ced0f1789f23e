// The parser takes a while to start, so this is imported only where a source is read.

import { readBuilt } from '../built-files.ts';
import { utf8Bytes } from '../common/bytes.ts';
import { UserError } from '../common/user-error.ts';
import { type Prints, printsOf } from '../inspection/likeness/prints.ts';
import { Reader } from '../inspection/reader.ts';
import { type Openable, UnusableHandIn } from '../submissions/submission.ts';
import { versionsOf } from '../submissions/versions.ts';

export const reader = new Reader(async (file) => readBuilt(`wasm/${file}`));

export async function printsOfHandIn({ open }: Openable): Promise<Prints> {
  try {
    const { sources } = versionsOf(await open(), true);
    return printsOf(
      await Promise.all(
        sources.map(({ files, unitChoices }) => reader.read(files, unitChoices[0] ?? [])),
      ),
    );
  } catch (error) {
    if (error instanceof UserError) throw error;
    const trouble = error instanceof UnusableHandIn ? undefined : (error as Error).message;
    return { ...printsOf([]), trouble };
  }
}

/** As it stands, and as it is in a program that uses only some of its variables. */
export async function hashesOfStarter(code: string): Promise<number[]> {
  const parsed = await reader.read(new Map([['starter.c', utf8Bytes(code)]]), ['starter.c']);
  return [true, false].flatMap((isWhole) => printsOf([parsed], isWhole).hashes);
}
