// `index.html`: one file with the class's data, and the script and the styles of `src/pages/`.

import { createHash } from 'node:crypto';
import { html, raw } from 'hono/html';
import { readBuilt } from '../../built-files.ts';
import type { ClassHead, Summary } from './view.ts';

export function classPage(
  head: ClassHead,
  students: readonly { summary: Summary; view: string }[],
): string {
  const script = readBuilt('pages/class.js').toString();
  const hash = createHash('sha256').update(script).digest('base64');
  const summaries = JSON.stringify(students.map(({ summary }) => summary));
  const reports = students.map(({ view }) => view).join(',\n');
  const data = `{"head":${JSON.stringify(head)},"students":${summaries},"reports":[${reports}]}`;
  return html`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-${hash}'">
<title>Marks for ${head.game}</title>
<style>${raw(readBuilt('pages/class.css').toString())}</style>
<body>
<noscript>This page needs JavaScript. The same marks are in marks.csv, and the reports in reports/.</noscript>
<script type="application/json" id="class">${raw(data.replaceAll('<', '\\u003c'))}</script>
<script>${raw(script)}</script>
</body>
</html>
`.toString();
}
