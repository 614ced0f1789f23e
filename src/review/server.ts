// Only this machine's browser, with the printed address, gets an answer.
import { randomBytes } from 'node:crypto';
import { getRequestListener } from '@hono/node-server';
import { Hono } from 'hono';
import { secureHeaders } from 'hono/secure-headers';
import { digestOf } from '../common/digest.ts';
import { LOOPBACK, listenOnLoopback } from '../common/loopback.ts';

const POLICY = {
  defaultSrc: ["'none'"],
  scriptSrc: ["'self'"],
  // The editor and the terminal write styles of their own.
  styleSrc: ["'self'", "'unsafe-inline'"],
  connectSrc: ["'self'"],
  imgSrc: ['data:'],
  baseUri: ["'none'"],
  formAction: ["'none'"],
  frameAncestors: ["'none'"],
};

export interface Listening {
  readonly address: string;
  close(): void;
}

export async function listen(routes: Hono, wantedPort: number): Promise<Listening> {
  const { server, port, close } = await listenOnLoopback(wantedPort);
  const hosts = [LOOPBACK, 'localhost'].map((name) => new URL(`http://${name}:${port}`).host);
  const token = randomBytes(16).toString('hex');

  const app = new Hono({ strict: false })
    .use(secureHeaders({ contentSecurityPolicy: POLICY, strictTransportSecurity: false }))
    .use(async (context, next) => {
      const { host = '', origin = `http://${host}` } = context.req.header();
      // Checksums are compared, so that the time taken tells nothing of the token.
      const hasToken = digestOf(context.req.path.split('/')[1] ?? '') === digestOf(token);
      if (!hasToken || !hosts.includes(host) || origin !== `http://${host}`)
        return context.text('Open the whole address that "hunter review" printed.', 403);
      if (context.req.url.endsWith(token)) return context.redirect(`/${token}/`);
      context.header('Cache-Control', 'no-store');
      return next();
    })
    .route(`/${token}`, routes);
  server.on('request', getRequestListener(app.fetch));
  return { address: `http://${LOOPBACK}:${port}/${token}/`, close };
}
