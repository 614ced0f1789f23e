import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  HUNTER,
  inSeconds,
  medianSeconds,
  meteredHunter,
  peakMegabytes,
  report,
  scratch,
  secondsOf,
} from './measure.ts';

export function benchStartUp() {
  writeFileSync(join(scratch, 'empty.mjs'), '');
  const script = '"$ROOT/fixtures/diamonds/win-with-seed-7.in"';
  const [ours, node] = medianSeconds(
    101,
    `exec ${HUNTER} diamonds --seed 7 < ${script}`,
    `exec "$NODE" empty.mjs < ${script}`,
  );
  report('a short game / an empty ES module', ours / node, { most: 1.4 }, inSeconds(ours, node));
}

/** A lap round four cells, and a bump into the edge. */
function mazeScript(moves) {
  const file = `moves-${moves}.in`;
  writeFileSync(join(scratch, file), `5 5\n0\n${'d\ns\na\nw\nw\n'.repeat(moves / 5)}`);
  return file;
}

export function benchThroughput() {
  const script = mazeScript(500_000);
  secondsOf(`cmp <(${HUNTER} maze < ${script}) <(./maze < ${script})`);
  const [ours, c] = medianSeconds(
    5,
    `${HUNTER} maze < ${script} | cat > /dev/null`,
    `./maze < ${script} | cat > /dev/null`,
  );
  report('500,000 maze moves, speed / plain C', c / ours, { least: 4 }, inSeconds(ours, c));
}

export function benchMemory() {
  const [short, long] = [500_000, 5_000_000].map((moves) => {
    secondsOf(`${meteredHunter(moves)} maze < ${mazeScript(moves)} | (sleep 2; cat > /dev/null)`);
    return peakMegabytes(moves);
  });
  report('peak MB at 5,000,000 moves', long, { most: 150 }, 'the reader starts 2 s late');
  report('that peak / the peak at 500,000', long / short, { most: 1.5 }, `${short.toFixed(0)} MB`);
}
