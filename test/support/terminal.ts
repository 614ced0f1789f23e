import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { spawn } from '@lydell/node-pty';
import headless from '@xterm/headless';
import { expect, onTestFinished, vi } from 'vitest';
import { BINARY } from './binary.ts';
import { folderWith } from './folders.ts';

/**
 * Runs `hunter ARGS` under a shell with job control in a pseudo-terminal, and renders what it
 * prints. The shell is `sh`, since `bash` would mend the terminal's mode for a stopped job.
 */
export function inTerminal(args, { env = {}, cwd = folderWith() } = {}) {
  const script = `
    set -m
    before=$(stty -g)
    tell() { status=$?; [ "$(stty -g)" = "$before" ] && echo "status $status, mode restored"; }
    echo 'earlier text'
    sh -c 'echo $$ > pid; exec "$@"' - "$NODE" "$BINARY" ${args}; tell
    while read -r command; do eval "$command"; tell; done`;
  const shell = spawn('sh', ['-c', `trap : INT; ${script}`], {
    cwd,
    cols: 80,
    rows: 24,
    name: env.TERM ?? 'xterm-256color',
    env: { PATH: process.env.PATH, NODE: process.execPath, BINARY, ...env },
  });
  onTestFinished(() => shell.kill());

  const screen = new headless.Terminal({ cols: 80, rows: 24, allowProposedApi: true });
  let raw = '';
  shell.onData((data) => {
    raw += data;
    screen.write(data);
  });

  const text = () => {
    const buffer = screen.buffer.active;
    const rows = Array.from({ length: buffer.length }, (_, row) => buffer.getLine(row));
    return rows.map((row) => (row.isWrapped ? '' : '\n') + row.translateToString(true)).join('');
  };
  const shows = (wanted) => vi.waitFor(() => expect(text()).toMatch(wanted), 15_000);

  return {
    cwd,
    screen,
    text,
    shows,
    raw: () => raw,
    type: (keys) => shell.write(keys),
    signal: (name) => process.kill(Number(readFileSync(join(cwd, 'pid'), 'utf8')), name),
    resize: (columns, rows) => {
      screen.resize(columns, rows);
      shell.resize(columns, rows);
    },
    async isGivenBack(status) {
      await shows(new RegExp(`earlier text.*status ${status}, mode restored`, 's'));
      expect(screen.buffer.active.type).toBe('normal');
      expect(raw.lastIndexOf('\x1b[?25h')).toBeGreaterThanOrEqual(raw.lastIndexOf('\x1b[?25l'));
    },
  };
}
