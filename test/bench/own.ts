import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { REFERENCE } from '../support/own.ts';
import { HUNTER, inSeconds, medianSeconds, report, scratch, secondsOf } from './measure.ts';

/** Every other student has a mistake. */
export function benchOwnAssignment() {
  mkdirSync(join(scratch, 'own-class'));
  for (let id = 0; id < 100; id++) {
    const source = id % 2 ? REFERENCE.replace('sweets % children', 'sweets % 7') : REFERENCE;
    writeFileSync(join(scratch, `own-class/${id}.c`), `${source}// ${id}\n`);
  }
  secondsOf(`
    mkdir -p own/cases/all
    echo 'rules: { all: 10 }' > own/assignment.yaml
    cp own-class/0.c own/solution.c
    cc own/solution.c -o reference
    for n in {1..20}; do
      echo $((n * 13)) $n > own/cases/all/$n.in
      ./reference < own/cases/all/$n.in > own/cases/all/$n.out
    done`);
  const [ours, loop] = medianSeconds(
    3,
    `(${HUNTER} grade own --class own-class || [ $? = 1 ]) | grep '^50 of 100'`,
    `for source in own-class/*.c; do
      cc "$source" -o student
      for case in own/cases/all/*.in; do timeout 2 ./student < "$case" | diff - "\${case%.in}.out" || true; done
    done > /dev/null`,
  );
  report(
    'own assignment, a class of 100 with 20 cases / a shell loop',
    ours / loop,
    { most: 1 },
    inSeconds(ours, loop),
  );
}
