// Every file of a site, by its path.

import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { html, raw } from 'hono/html';
import { Marked } from 'marked';
import { assignmentIn } from '../assignments/index.ts';
import { forStudents } from '../assignments/own/own.ts';
import { builtPath, readBuilt } from '../built-files.ts';
import { findEmbeddedCompiler, PACKAGE_VERSION } from '../execution/embedded/in-node.ts';
import type { MarkingPlan } from '../marking/plan.ts';
import { titleOf } from '../marking/plan.ts';
import { PACKED, type SiteData } from './check/protocol.ts';

export type SiteFiles = Map<string, string | Uint8Array>;

const HOW_TO_CHECK = {
  game: 'Open the [self-check](#/check) and give it your source. It shows each rule as it will be marked, with a play for each fault. You can [play the game](#/play) here too.',
  own: 'Open the [self-check](#/check) and give it your source. It tries each rule, and shows a case for each fault.',
};
/** A teacher's `<stdio.h>` is no tag. */
const MARKDOWN = new Marked({ renderer: { html: ({ text }) => `${html`${text}`}` } });
const POLICY =
  "default-src 'none'; script-src 'self'; worker-src 'self'; style-src 'self' 'unsafe-inline'; img-src data:";

export async function siteFilesOf(plan: MarkingPlan): Promise<SiteFiles> {
  const files: SiteFiles = new Map([
    ['THIRD-PARTY-NOTICES.txt', readBuilt('THIRD-PARTY-NOTICES.txt')],
  ]);
  for (const name of ['site.js', 'site.css', 'check.js'])
    files.set(name, readBuilt(`pages/${name}`));
  for (const name of readdirSync(builtPath('wasm')))
    files.set(`wasm/${name}`, readBuilt(`wasm/${name}`));
  const compiler = await addCompiler(files);
  const { game, own, course, by, ignore, seconds } = plan;
  const handout = await assignmentIn(plan).handoutWith(HOW_TO_CHECK[own ? 'own' : 'game']);
  const shown: MarkingPlan = {
    ...{ by, ignore, seconds, compiler: 'embedded', own: own && forStudents(own) },
    game: own ? titleOf(plan) : game,
    course: { ...course, starter: '', handout: undefined },
  };
  return files.set('index.html', pageOf(handout, { plan: shown, compiler }));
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
  const page = MARKDOWN.parse(handout, { async: false });
  const title = raw(/<h1>(.*)<\/h1>/.exec(page)?.[1]?.replace(/<.*?>/g, ''));
  return html`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<title>${title}</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="site.css">
<script defer src="site.js"></script>
<header><b>${title}</b><nav aria-label="Pages"><a href="#/">Handout</a>${data.plan.own ? '' : raw('<a href="#/play">Play</a>')}<a href="#/check">Self-check</a></nav></header>
<main id="handout">
${raw(page)}
</main>
<script type="application/json" id="site">${raw(JSON.stringify(data).replaceAll('<', '\\u003c'))}</script>
</html>
`.toString();
}
