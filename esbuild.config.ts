import { cpSync, rmSync } from 'node:fs';
import { relative, resolve } from 'node:path';
import { build, type Plugin } from 'esbuild';

// Node starts CommonJS faster than ES modules, but esbuild splits only the latter. So each
// `import()` is made a bundle of its own here, and a piped game parses none of the grader.
const entries = new Map([['hunter.cjs', 'src/cli/main.ts']]);

const bundleEachImport: Plugin = {
  name: 'bundle-each-import',
  setup({ onResolve }) {
    onResolve({ filter: /\.ts$/ }, ({ kind, path, resolveDir }) => {
      if (kind !== 'dynamic-import') return undefined;
      const source = resolve(resolveDir, path);
      const file = relative('src', source).replace(/[\\/]/g, '-').replace(/ts$/, 'cjs');
      entries.set(file, source);
      return { path: `./${file}`, external: true };
    });
  },
};

rmSync('dist', { recursive: true, force: true });
cpSync('src/execution/c', 'dist/c', { recursive: true });
for (const [file, source] of entries) {
  await build({
    entryPoints: [source],
    outfile: `dist/${file}`,
    bundle: true,
    minify: true,
    platform: 'node',
    target: 'node20',
    define: { 'import.meta.dirname': '__dirname' },
    supported: { 'dynamic-import': false },
    plugins: [bundleEachImport],
  });
}
