import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { build } from 'esbuild';
import { saveParsed } from './bin/bundles.js';
import { UserError } from './src/common/user-error.ts';
import { readCompilerSettings } from './src/execution/compiler-settings.ts';
import { savePrebuilt } from './src/execution/prebuilt.ts';
import { Processes } from './src/execution/processes.ts';
import { prepareToolchain } from './src/execution/toolchain.ts';
import { Workspace } from './src/execution/workspace.ts';

const PARSER_PACKAGES = ['web-tree-sitter', 'tree-sitter-c', 'tree-sitter-cpp'];

rmSync('dist', { recursive: true, force: true });
cpSync('src/execution/c', 'dist/c', { recursive: true });
for (const name of PARSER_PACKAGES)
  cpSync(`node_modules/${name}/${name}.wasm`, `dist/wasm/${name}.wasm`);
const ownC = readdirSync('src/execution/c', { recursive: true, encoding: 'utf8' })
  .map((name) => name.replaceAll(sep, '/'))
  .filter((name) => /^(include|shim|wasi)\/.*\.[ch]$/.test(name))
  .map((name) => [name, readFileSync(`src/execution/c/${name}`, 'utf8')]);
writeFileSync('dist/wasm/own-c.json', JSON.stringify(Object.fromEntries(ownC)));

const workspace = new Workspace();
try {
  const settings = readCompilerSettings(process.env);
  const { launcher, shim, fingerprint } = await prepareToolchain(
    settings,
    workspace,
    new Processes(),
  );
  savePrebuilt([launcher, shim], fingerprint, 'dist/c');
} catch (error) {
  // The games need no compiler, and grading will say what is wrong with it.
  if (!(error instanceof UserError)) throw error;
} finally {
  workspace.remove();
}

// Node starts CommonJS faster than ES modules.
const FOR_NODE = {
  outExtension: { '.js': '.cjs' },
  bundle: true,
  minify: true,
  platform: 'node',
  target: 'node20',
  define: { 'import.meta.dirname': '__dirname', 'import.meta.url': 'undefined' },
  metafile: true,
} as const;

/** Large libraries that few commands need. In the main bundle they would slow every grading. */
const APART: Record<string, string> = {
  'web-tree-sitter': 'parser',
  '@zip.js/zip.js/lib/zip-core-native.js': 'zip',
  '@bjorn3/browser_wasi_shim': 'wasi',
  '@hono/node-server': 'server',
  yaml: 'yaml',
  marked: 'marked',
};

const apart = await build({
  ...FOR_NODE,
  entryPoints: Object.entries(APART).map(([name, out]) => ({ in: name, out })),
  outdir: 'dist/lib',
  // Its ES module needs `import.meta.url`.
  alias: { 'web-tree-sitter': './node_modules/web-tree-sitter/web-tree-sitter.cjs' },
});

const { metafile } = await build({
  ...FOR_NODE,
  entryPoints: ['src/cli/quick.ts', 'src/cli/main.ts'],
  outdir: 'dist',
  // For a bug report's stack.
  sourcemap: true,
  sourcesContent: false,
  plugins: [
    {
      name: 'apart',
      setup: ({ onResolve }) =>
        onResolve({ filter: /^[^.]/ }, ({ path }) =>
          APART[path] ? { path: `../dist/lib/${APART[path]}.cjs`, external: true } : undefined,
        ),
    },
  ],
});

await build({
  entryPoints: { compiler: 'src/execution/embedded/compiler-thread.ts' },
  outdir: 'dist',
  outExtension: { '.js': '.mjs' },
  bundle: true,
  platform: 'node',
  format: 'esm',
});

const pages = await build({
  entryPoints: {
    class: 'src/pages/class-page.tsx',
    review: 'src/review/page/main.tsx',
    site: 'src/site/page/main.tsx',
    check: 'src/site/check/worker.ts',
  },
  outdir: 'dist/pages',
  bundle: true,
  minify: true,
  // The parser names these for Node alone, and wants an address that it never uses.
  external: ['module', 'fs/promises', 'node:*'],
  define: { 'import.meta.url': 'location.href' },
  target: ['chrome111', 'firefox115', 'safari16.4'],
  metafile: true,
});

for (const bundle of ['dist/quick.cjs', 'dist/main.cjs']) saveParsed(bundle);

function noticeOf(folder: string): string {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const files = readdirSync(folder).filter((file) => /^(licen[cs]e|notice|copying)/i.test(file));
  if (files.length === 0) throw new Error(`${name} has no licence file to ship`);
  const texts = files.map((file) => readFileSync(join(folder, file), 'utf8').trim());
  return [`${name} ${version} (${license})`, ...texts].join('\n\n');
}

const libraries = Object.keys({
  ...metafile.inputs,
  ...apart.metafile.inputs,
  ...pages.metafile.inputs,
}).flatMap((path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []);
const notices = [
  'The bundles in this folder hold these libraries.',
  ...[...new Set([...libraries, ...PARSER_PACKAGES.map((name) => `node_modules/${name}`)])]
    .sort()
    .map(noticeOf),
];
writeFileSync('dist/THIRD-PARTY-NOTICES.txt', `${notices.join(`\n\n${'-'.repeat(80)}\n\n`)}\n`);
