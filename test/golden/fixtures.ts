import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { split } from 'shlex';
import { ROOT } from '../support/binary.ts';

const FIXTURES = join(ROOT, 'fixtures');

export const fixtures = readdirSync(FIXTURES).flatMap((game) =>
  readdirSync(join(FIXTURES, game))
    .filter((file) => file.endsWith('.in'))
    .map((file) => {
      const name = `${game}/${file.slice(0, -'.in'.length)}`;
      const stem = join(FIXTURES, name);
      const options = existsSync(`${stem}.args`) ? readFileSync(`${stem}.args`, 'utf8') : '';
      const input = readFileSync(`${stem}.in`);
      return { name, args: [game, ...split(options)], input, transcriptFile: `${stem}.out` };
    }),
);
