import { writeFileSync } from 'node:fs';
import { hunter } from '../support/binary.ts';
import { fixtures } from './fixtures.ts';

for (const { args, input, transcriptFile } of fixtures) {
  const { stdout } = await hunter(args, { input, reject: true });
  writeFileSync(transcriptFile, stdout);
}
console.log(`Wrote ${fixtures.length} transcripts. Read \`git diff fixtures\` against the rules.`);
