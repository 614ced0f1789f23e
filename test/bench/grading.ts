import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../support/binary.ts';
import { zipOf } from '../support/downloads.ts';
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

export function benchCases() {
  secondsOf(`
    ${HUNTER} cases maze built-in
    mkdir cases
    scripts=(built-in/*.in)
    for n in {1..500}; do
      stem=\${scripts[n % \${#scripts[@]}]%.in}
      cp "$stem.in" "cases/$n.in"
      cp "$stem.out" "cases/$n.out"
    done`);
  const games = ['diamonds', 'maze', 'detector'];
  const [source, command, loop, ...judged] = medianSeconds(
    7,
    `${HUNTER} grade maze --cases cases "$ROOT/fixtures/maze/solution.c"`,
    `${HUNTER} grade maze --cases cases -- ./maze`,
    `for case in cases/*.in; do timeout 2 ./maze < "$case" | diff - "\${case%.in}.out"; done`,
    ...games.map(
      (game) => `${HUNTER} grade ${game} --by rules "$ROOT/fixtures/${game}/solution.c"`,
    ),
  );
  report(
    '500 cases on a source / a shell loop',
    source / loop,
    { most: 0.6 },
    inSeconds(source, loop),
  );
  report(
    '500 cases on a command / that loop',
    command / loop,
    { most: 1.5 },
    inSeconds(command, loop),
  );
  for (const [index, game] of games.entries()) {
    report(
      `${game} by rules / that loop`,
      judged[index] / loop,
      { most: 2 },
      inSeconds(judged[index], loop),
    );
  }
}

/** Every other student has a mistake, so that reports are written too. */
export async function benchClass(way) {
  const right = readFileSync(join(ROOT, 'fixtures/maze/solution.c'), 'utf8');
  const wrong = right.replace('player_col = COLS - 1', 'player_col = COLS - 2');
  const sizes = [20, 200];
  const lines = [];
  for (const size of sizes) {
    const ids = Array.from({ length: size }, (_, id) => id);
    const entries = ids.map((id) => [
      `Student ${id}_${id}_assignsubmission_file/maze.c`,
      // Equal hand-ins would be judged once.
      `${id % 2 ? wrong : right}// ${id}\n`,
    ]);
    writeFileSync(join(scratch, `${size}.zip`), await zipOf(Object.fromEntries(entries)));
    writeFileSync(
      join(scratch, `${size}.csv`),
      [
        'Identifier,Name,Grade,Maximum',
        ...ids.map((id) => `Participant ${id},Student ${id},,10`),
      ].join('\n'),
    );
    const grade = `${meteredHunter(size)} grade maze --by ${way} --class ${size}.zip --out marked-${size} --gradebook ${size}.csv`;
    lines.push(`(${grade} || [ $? = 1 ]) | grep '^${size / 2} of ${size} submissions'`);
  }
  const firstRuns = lines.map((line, index) => `rm -rf marked-${sizes[index]}; ${line}`);
  const unchanged = lines[1].replace('peak-200', 'peak-unchanged');
  const times = medianSeconds(1, ...firstRuns, unchanged);
  const [small, large] = sizes.map((size, index) => ({
    seconds: times[index],
    megabytes: peakMegabytes(size),
  }));
  const peaks = `${large.megabytes.toFixed(0)} MB beside ${small.megabytes.toFixed(0)} MB`;
  const what = `by ${way}, a class of 200 / of 20`;
  report(
    `${what}, time`,
    large.seconds / small.seconds,
    { most: 11 },
    inSeconds(large.seconds, small.seconds),
  );
  report(`${what}, memory`, large.megabytes / small.megabytes, { most: 1.5 }, peaks);
  report(
    `by ${way}, an unchanged class of 200 / its first run`,
    times[2] / times[1],
    { most: 0.15 },
    inSeconds(times[2], times[1]),
  );
}
