import { getRequestListener } from '@hono/node-server';
import { Hono } from 'hono';
import { getMimeType } from 'hono/utils/mime';
import { LOOPBACK, listenOnLoopback } from '../common/loopback.ts';
import type { SiteFiles } from './files.ts';

/** Serves the site's own files, and nothing else that lies in its folder. It gives the address. */
export async function preview(files: SiteFiles, wantedPort: number): Promise<string> {
  const app = new Hono().get('*', (context) => {
    const name = context.req.path.slice(1) || 'index.html';
    const content = files.get(name);
    if (content === undefined) return context.notFound();
    return new Response(content as BodyInit, {
      headers: { 'Content-Type': getMimeType(name) ?? 'application/octet-stream' },
    });
  });
  const { server, port } = await listenOnLoopback(wantedPort);
  server.on('request', getRequestListener(app.fetch));
  return `http://${LOOPBACK}:${port}/`;
}
