import { EXAMPLE } from '../../src/assignments/own/example.ts';

/** The example assignment under `lab/`, with some files changed. */
export const labWith = (changes = {}) =>
  Object.fromEntries(
    Object.entries({ ...EXAMPLE, ...changes }).map(([name, text]) => [`lab/${name}`, text]),
  );

export const REFERENCE = EXAMPLE['solution.c'];
export const SETTINGS = EXAMPLE['assignment.yaml'];

export const program = (body) => `#include <stdio.h>\nint main(void) {\n${body}\nreturn 0;\n}\n`;

/** A student's program for the example. `s` and `c` are read, and `none` is said where `c` is 0. */
export const sharing = (result, none = 'puts("Kimse yok");') =>
  program(`int s, c; scanf("%d %d", &s, &c);\nif (c == 0) { ${none} return 0; }\n${result}`);
