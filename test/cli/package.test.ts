import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { ROOT } from '../support/binary.ts';
import { folderWith } from '../support/folders.ts';
import { expectRefusal } from '../support/refusal.ts';

function runCopyOf(parts, args) {
  const cwd = folderWith();
  for (const part of parts) cpSync(join(ROOT, part), join(cwd, part), { recursive: true });
  const options = { cwd, input: '95 110', reject: false, stripFinalNewline: false };
  return execa(process.execPath, [manifest.bin.hunter, ...args], options);
}

test('without the bundle, the launcher says what to run', async () => {
  expectRefusal(await runCopyOf(['package.json', 'bin'], []), 'npm ci');
});

test('the packaged files play with no sources and no node_modules', async () => {
  const { stdout } = await runCopyOf(['package.json', ...manifest.files], ['detector']);
  expect(stdout).toContain('You win!');
});

test('the packaged files grade too', async () => {
  const args = [
    'grade',
    'detector',
    '--case',
    'partial-hit',
    '--timeout',
    '20',
    '--',
    process.execPath,
    manifest.bin.hunter,
    'detector',
  ];
  const { stdout } = await runCopyOf(['package.json', ...manifest.files], args);
  expect(stdout).toContain('passed 1 of 1 cases');
});
