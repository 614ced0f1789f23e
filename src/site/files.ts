// Every file of a site, by its path.

import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { html, raw } from 'hono/html';
import { marked } from 'marked';
import { assignmentOf } from '../assignments/index.ts';
import { builtPath, readBuilt } from '../built-files.ts';
import { findEmbeddedCompiler, PACKAGE_VERSION } from '../execution/embedded/in-node.ts';
import type { Game } from '../games/game.ts';
import { plainPlan } from '../marking/plan.ts';
import { PACKED, type SiteData } from './check/protocol.ts';

export type SiteFiles = Map<string, string | Uint8Array>;

const HOW_TO_CHECK =
  'Open the [self-check](#/check) and give it your source. It shows each rule as it will be marked, with a play for each fault. You can [play the game](#/play) here too.';
const POLICY =
  "default-src 'none'; script-src 'self'; worker-src 'self'; style-src 'self' 'unsafe-inline'; img-src data:";

export async function siteFilesOf(game: Game): Promise<SiteFiles> {
  const files: SiteFiles = new Map([
    ['THIRD-PARTY-NOTICES.txt', readBuilt('THIRD-PARTY-NOTICES.txt')],
  ]);
  for (const name of ['site.js', 'site.css', 'check.js'])
    files.set(name, readBuilt(`pages/${name}`));
  for (const name of readdirSync(builtPath('wasm')))
    files.set(`wasm/${name}`, readBuilt(`wasm/${name}`));
  const compiler = await addCompiler(files);
  const course = { ...game.course, starter: '' };
  const data = { plan: { ...plainPlan(game), course, compiler: 'embedded' as const }, compiler };
  return files.set('index.html', pageOf(await assignmentOf(game).handout(HOW_TO_CHECK), data));
}

/** Its folder is named by its version, so that a cached file is never stale. */
async function addCompiler(files: SiteFiles): Promise<SiteData['compiler']> {
  const script = findEmbeddedCompiler();
  const [from, folder] = [dirname(script), `clang-${PACKAGE_VERSION}`];
  files.set(`${folder}/bundle.js`, readFileSync(script));
  files.set(`${folder}/README.md`, readFileSync(join(from, '../README.md')));
  const names = readdirSync(from)
    .filter((name) => /\.(wasm|tar)$/.test(name))
    .sort();
  const packed = await Promise.all(
    names.map(
      async (name) => [name, await promisify(gzip)(readFileSync(join(from, name)))] as const,
    ),
  );
  for (const [name, bytes] of packed) files.set(`${folder}/${name}${PACKED}`, bytes);
  return { folder, sizes: Object.fromEntries(packed.map(([name, { length }]) => [name, length])) };
}

function pageOf(handout: string, data: SiteData): string {
  const title = handout.slice('# '.length, handout.indexOf('\n'));
  return html`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<title>${title}</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="site.css">
<script defer src="site.js"></script>
<header><b>${title}</b><nav aria-label="Pages"><a href="#/">Handout</a><a href="#/play">Play</a><a href="#/check">Self-check</a></nav></header>
<main id="handout">
${raw(marked.parse(handout, { async: false }))}
</main>
<script type="application/json" id="site">${raw(JSON.stringify(data).replaceAll('<', '\\u003c'))}</script>
</html>
`.toString();
}
