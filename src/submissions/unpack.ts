import { type Entry, isLitter, OTHER_ARCHIVE, withoutMarkedFolders, ZIP_NAME } from './entry.ts';
import { refuseClass } from './roll.ts';
import { MOST_SOURCE_MIB, SOURCE_NAME } from './source-files.ts';
import { type HandedFile, type HandIn, NotOneStudent, UnusableHandIn } from './submission.ts';
import { zipEntries } from './zip.ts';

/** For one student. */
export const LIMITS = { mebibytes: 256, entries: 10_000, zipDepth: 3 };

/** What an `#include` may name. The rest is listed, but never read. */
const TEXT_NAME = /\.(h|hh|hpp|hxx|inc|inl|def|txt)$|(^|\/)[^./]*$/i;
const OUTSIDE = /^\/|^[a-z]:|(^|\/)\.\.(\/|$)/i;

/** No other part of the hand-in can make up for this. */
class Refusal extends UnusableHandIn {}

/** Opens a student's archives, within the limits, and reads what may be source. */
export async function unpack(
  given: readonly Entry[],
  { opensZips = true, mayBeAClass = false },
): Promise<HandIn> {
  const troubles: string[] = [];
  const all: Entry[] = [];
  let [size, count] = [0, 0];
  const take = async (entries: readonly Entry[], prefix: string, depth: number): Promise<void> => {
    count += entries.length;
    size += entries.reduce((sum, entry) => sum + entry.size, 0);
    if (count > LIMITS.entries)
      throw new Refusal(`It holds more than ${LIMITS.entries} files and folders.`);
    if (opensZips && size > LIMITS.mebibytes * 2 ** 20)
      throw new Refusal(`It is over the limit of ${LIMITS.mebibytes} MiB unpacked.`);
    const outside = entries.find(({ name }) => OUTSIDE.test(name));
    if (outside) throw new Refusal(`Its entry ${outside.name} points outside its folder.`);
    if (mayBeAClass) refuseClass(entries);

    const own = withoutMarkedFolders(entries);
    for (const entry of own.filter(({ name }) => !name.endsWith('/') && !isLitter(name))) {
      const name = prefix + entry.name;
      if (opensZips && OTHER_ARCHIVE.test(name))
        troubles.push(
          `${name} is a ${OTHER_ARCHIVE.exec(name)?.[1]?.toUpperCase()} archive, and only zips are opened.`,
        );
      if (!opensZips || !ZIP_NAME.test(name) || entry.skippedAs) {
        all.push({ ...entry, name });
        continue;
      }
      if (depth === LIMITS.zipDepth)
        throw new Refusal(`It has zips within zips more than ${LIMITS.zipDepth} deep.`);
      await noting(troubles, async () => {
        const bytes = await entry.read();
        if (bytes.subarray(0, 4).toString() === 'Rar!')
          throw new UnusableHandIn(`${name} is a RAR archive, and only zips are opened.`);
        // A hand-in that is one zip is that zip's content.
        await take(
          await zipEntries(name, { bytes }, LIMITS.entries),
          given.length === 1 && depth === 0 ? '' : `${name}/`,
          depth + 1,
        );
      });
    }
  };
  await take(given, '', 0);

  const files = await readTexts(
    all.filter(({ skippedAs }) => !skippedAs),
    troubles,
  );
  if (troubles[0] && !files.some(({ name }) => SOURCE_NAME.test(name)))
    throw new UnusableHandIn(troubles[0]);
  const skipped = all.flatMap(({ name, skippedAs }) => (skippedAs ? `${name} (${skippedAs})` : []));
  return { files, skipped, troubles: [...new Set(troubles)] };
}

async function noting(troubles: string[], action: () => Promise<void>): Promise<void> {
  try {
    await action();
  } catch (error) {
    if (
      error instanceof Refusal ||
      error instanceof NotOneStudent ||
      !(error instanceof UnusableHandIn)
    )
      throw error;
    troubles.push(error.message);
  }
}

/** The sources first, and then headers and the like for as long as there is room. */
async function readTexts(entries: readonly Entry[], troubles: string[]): Promise<HandedFile[]> {
  const rank = ({ name }: Entry): number =>
    SOURCE_NAME.test(name) ? 0 : /\.h\w*$/i.test(name) ? 1 : 2;
  const files: HandedFile[] = [];
  let room = 2 * MOST_SOURCE_MIB * 2 ** 20;
  for (const entry of entries.toSorted(
    (one, other) => rank(one) - rank(other) || one.size - other.size,
  )) {
    const { name, size } = entry;
    await noting(troubles, async () => {
      const isWanted = (SOURCE_NAME.test(name) || TEXT_NAME.test(name)) && size <= room;
      const bytes = isWanted ? await entry.read() : undefined;
      room -= bytes?.length ?? 0;
      const read = (): Buffer => {
        if (bytes) return bytes;
        throw new UnusableHandIn(
          `It includes ${name}, which is too large, or is not named as a header is.`,
        );
      };
      files.push({ name, size, read });
    });
  }
  return files;
}
