import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../support/binary.ts';
import {
  HUNTER,
  inSeconds,
  lastPeakMegabytes,
  METERED_HUNTER,
  medianSeconds,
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
export function benchClass() {
  const right = readFileSync(join(ROOT, 'fixtures/maze/solution.c'), 'utf8');
  const wrong = right.replace('player_col = COLS - 1', 'player_col = COLS - 2');
  const [small, large] = [20, 200].map((size) => {
    mkdirSync(join(scratch, `class-${size}`));
    for (let student = 0; student < size; student++) {
      writeFileSync(join(scratch, `class-${size}/${student}.c`), student % 2 ? wrong : right);
    }
    const grade = `${METERED_HUNTER} grade maze --reports reports class-${size}/*`;
    const seconds = secondsOf(
      `(${grade} || [ $? = 1 ]) | grep '^${size / 2} of ${size} submissions'`,
    );
    return { seconds, megabytes: lastPeakMegabytes() };
  });
  const peaks = `${large.megabytes.toFixed(0)} MB beside ${small.megabytes.toFixed(0)} MB`;
  report(
    'a class of 200 / of 20, time',
    large.seconds / small.seconds,
    { most: 11 },
    inSeconds(large.seconds, small.seconds),
  );
  report('a class of 200 / of 20, memory', large.megabytes / small.megabytes, { most: 1.5 }, peaks);
}
