import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { causeOf } from './attempt.ts';
import { type OptionValues, textOption, wholeNumberOption } from './options.ts';
import { UserError } from './user-error.ts';

export const LOOPBACK = '127.0.0.1';

/** 0 asks for a free one. */
export function portOf(options: OptionValues): number {
  return wholeNumberOption('--port', textOption(options, 'port') ?? '0', 0, 65_535);
}

export async function listenOnLoopback(
  wanted: number,
): Promise<{ server: Server; port: number; close(): void }> {
  const server = createServer().listen(wanted, LOOPBACK);
  await once(server, 'listening').catch((error) => {
    throw new UserError(
      `cannot listen on port ${wanted}, so give another --port: ${causeOf(error)}`,
    );
  });
  const close = (): void => server.close().closeAllConnections();
  return { server, port: (server.address() as AddressInfo).port, close };
}
