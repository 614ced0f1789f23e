import { serve } from '@hono/node-server';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';

/** A plain web server, with the site under a sub-path. It lists what was asked for. */
export function serveSite(root) {
  const asked = [];
  const app = new Hono()
    .use((context, next) => {
      asked.push(`${context.req.method} ${context.req.path}`);
      return next();
    })
    .use(serveStatic({ root, rewriteRequestPath: (path) => path.replace(/^\/course\/\d/, '') }));
  return new Promise((resolve) => {
    const server = serve({ fetch: app.fetch, hostname: '127.0.0.1', port: 0 }, ({ port }) =>
      resolve({
        address: `http://127.0.0.1:${port}/course/1/`,
        asked,
        close: () => server.close().closeAllConnections(),
      }),
    );
  });
}

export async function openFile(page, name, source) {
  await page
    .locator('#files')
    .setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(source) });
  await page.getByRole('button', { name: `Save ${name}` }).waitFor();
}

export const outcomeOf = (page) =>
  page.locator('[role="status"] :is(.mark, .failure)').innerText({ timeout: 200_000 });

/** Gives the line with the mark. */
export async function selfCheck(page, source, name = 'a.c') {
  await openFile(page, name, source);
  // The click takes the last outcome off the page before it returns.
  await page.getByRole('button', { name: 'Check' }).click();
  return outcomeOf(page);
}
