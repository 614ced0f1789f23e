import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import {
  configure,
  Reader,
  Uint8ArrayReader,
  Uint8ArrayWriter,
  ZipReader,
  ZipWriter,
} from '@zip.js/zip.js/lib/zip-core-native.js';
import type { Entry } from './entry.ts';
import { UnusableHandIn } from './submission.ts';

configure({ useWebWorkers: false });

/** Stored, Deflate, Deflate64, and AES around one of those. */
const OPENED_METHODS = [0, 8, 9, 99];
const OTHER_METHODS: Readonly<Record<number, string>> = {
  12: 'BZip2',
  14: 'LZMA',
  93: 'Zstandard',
  95: 'XZ',
  98: 'PPMd',
};

/** Reads only what is asked for, since a class's download may hold gigabytes of videos. */
class DiskReader extends Reader<Buffer> {
  private readonly path: Buffer;

  constructor(path: Buffer) {
    super(path);
    this.path = path;
    this.size = this.withFile((file) => fstatSync(file).size);
  }

  override async readUint8Array(offset: number, length: number): Promise<Uint8Array> {
    const bytes = new Uint8Array(Math.max(Math.min(length, this.size - offset), 0));
    this.withFile((file) => readSync(file, bytes, 0, bytes.length, offset));
    return bytes;
  }

  private withFile<Result>(use: (file: number) => Result): Result {
    const file = openSync(this.path, 'r');
    try {
      return use(file);
    } finally {
      closeSync(file);
    }
  }
}

/** Stops soon after `most` entries. Nothing is ever unpacked onto a disk, so any name is listed. */
export async function zipEntries(
  title: string,
  zip: { path: Buffer } | { bytes: Buffer },
  most: number,
): Promise<Entry[]> {
  const damaged = (): UnusableHandIn => new UnusableHandIn(`${title} is damaged, or is no zip.`);
  // A copy, since the library takes `slice` to copy, and a Buffer's does not.
  const reader =
    'path' in zip ? new DiskReader(zip.path) : new Uint8ArrayReader(new Uint8Array(zip.bytes));
  const entries: Entry[] = [];
  try {
    for await (const entry of new ZipReader(reader, {
      filenameValidation: 'tolerant',
    }).getEntriesGenerator()) {
      if (entries.length > most) break;
      // Some Windows archivers write backslashes.
      const name = entry.filename.replaceAll('\\', '/').replace(/^(\.\/)+/, '');
      const method = entry.directory ? 0 : entry.compressionMethod;
      const packedWith = OPENED_METHODS.includes(method)
        ? undefined
        : (OTHER_METHODS[method] ?? `method ${method}`);
      const read = async (): Promise<Buffer> => {
        if (packedWith)
          throw new UnusableHandIn(
            `${title} is compressed with ${packedWith}: unpack it, or zip it again with Deflate.`,
          );
        if (entry.encrypted) throw new UnusableHandIn(`${title} is locked with a password.`);
        const bytes = entry.directory
          ? new Uint8Array()
          : await entry
              .getData(new Uint8ArrayWriter(), { checkSignature: true })
              .catch(() => undefined);
        if (!bytes) throw new UnusableHandIn(`${title} is damaged at ${name}.`);
        return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
      };
      entries.push({ name, size: entry.uncompressedSize, packedWith, read });
    }
  } catch {
    throw damaged();
  }
  return entries;
}

/** The same files give the same bytes, so that an unchanged zip is left alone. */
export async function zipped(
  files: Iterable<readonly [name: string, bytes: Uint8Array]>,
): Promise<Uint8Array> {
  const writer = new ZipWriter(new Uint8ArrayWriter(), {
    level: 0,
    lastModDate: new Date(2000, 0, 1),
    extendedTimestamp: false,
    dataDescriptor: false,
  });
  for (const [name, bytes] of files) {
    await writer.add(name, new Uint8ArrayReader(new Uint8Array(bytes)));
    // A review goes on answering meanwhile.
    await setImmediate();
  }
  return writer.close();
}
