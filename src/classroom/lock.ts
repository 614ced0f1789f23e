// A lock that the system holds for us, so that it ends with the process, however that ends.
import { constants, existsSync, openSync, realpathSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { basename, dirname, join, resolve } from 'node:path';
import { causeOf } from '../common/attempt.ts';
import { digestOf } from '../common/digest.ts';
import { UserError } from '../common/user-error.ts';

/** From macOS's `fcntl.h`. */
const O_EXLOCK = 0x20;

/** The folder need not be there yet. */
export async function lockFolder(folder: string): Promise<void> {
  const name = `hunter-${digestOf(realPlaceOf(folder))}`;
  try {
    if (process.platform === 'win32') return await holdSocket(`\\\\.\\pipe\\${name}`);
    return process.platform === 'linux' ? await holdSocket(`\0${name}`) : holdFile(name);
  } catch (error) {
    const isHeld = ['EADDRINUSE', 'EAGAIN'].includes((error as NodeJS.ErrnoException).code ?? '');
    throw new UserError(
      isHeld
        ? `another run, or a review, is using ${folder}: wait until it ends, or stop it`
        : `cannot lock ${folder}: ${causeOf(error)}`,
    );
  }
}

/** The same for every way to name a place, whether or not it exists. */
export function realPlaceOf(path: string): string {
  return existsSync(path)
    ? realpathSync.native(path)
    : join(realPlaceOf(dirname(resolve(path))), basename(resolve(path)));
}

/** Linux's abstract sockets and Windows' pipes have a name, and no file. */
function holdSocket(name: string): Promise<void> {
  const server = createServer((visitor) => visitor.destroy()).unref();
  return new Promise((done, fail) => server.once('error', fail).listen(name, done));
}

function holdFile(name: string): void {
  openSync(join(tmpdir(), name), constants.O_CREAT | constants.O_NONBLOCK | O_EXLOCK);
}
