import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { BINARY, ROOT } from '../support/binary.ts';

export const scratch = mkdtempSync(join(tmpdir(), 'hunter-bench-'));
process.on('exit', () => rmSync(scratch, { recursive: true }));

// Loading extra certificates would slow both sides of a start-up, and so flatter the ratio.
const { NODE_EXTRA_CA_CERTS: _certificates, ...inherited } = process.env;
const env = { ...inherited, NODE: process.execPath, BINARY, ROOT };

export const HUNTER = '"$NODE" "$BINARY"';
export const meteredHunter = (name) => `PEAK_FILE=peak-${name} "$NODE" -r ./meter.cjs "$BINARY"`;

writeFileSync(
  join(scratch, 'meter.cjs'),
  "process.on('exit', () => require('fs').writeFileSync(process.env.PEAK_FILE, String(process.resourceUsage().maxRSS)))",
);

/** Runs a line of bash in the scratch folder, and gives its time. Any failure ends the benchmark. */
export function secondsOf(line) {
  const start = performance.now();
  // Node's pipes are sockets, on which bash may read ~/.bashrc first.
  const { status, stderr } = spawnSync('bash', ['--norc', '-e', '-o', 'pipefail', '-c', line], {
    cwd: scratch,
    env,
  });
  if (status !== 0) throw new Error(`${line}\nended with status ${status}: ${stderr}`);
  return (performance.now() - start) / 1000;
}

/** The lines take turns, so that a change in the machine's load falls on all of them. */
export function medianSeconds(rounds, ...lines) {
  const times = Array.from({ length: rounds }, () => lines.map(secondsOf));
  return lines.map((_line, index) => median(times.map((round) => round[index])));
}

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

export async function secondsTaken(action) {
  const start = performance.now();
  await action();
  return (performance.now() - start) / 1000;
}

/** The peak resident memory in the last run of the `meteredHunter` of this name. */
export function peakMegabytes(name) {
  return (Number(readFileSync(join(scratch, `peak-${name}`), 'utf8')) * 1024) / 1e6;
}

export function report(what, figure, { most = Infinity, least = 0 }, detail) {
  const isMet = figure <= most && figure >= least;
  const bound = least > 0 ? `at least ${least}` : `at most ${most}`;
  console.log(`${isMet ? 'ok  ' : 'MISS'} ${what}: ${figure.toFixed(2)} (${bound}; ${detail})`);
  if (!isMet) process.exitCode = 1;
}

export const inSeconds = (ours, theirs) => `${ours.toFixed(3)} s beside ${theirs.toFixed(3)} s`;
