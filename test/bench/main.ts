import { availableParallelism, cpus } from 'node:os';
import { choose } from '../../src/common/choose.ts';
import { benchEmbedded, benchSite } from './embedded.ts';
import { benchMemory, benchStartUp, benchThroughput } from './games.ts';
import { benchCases, benchClass } from './grading.ts';
import { benchInspection } from './inspection.ts';
import { secondsOf } from './measure.ts';
import { benchOwnAssignment } from './own.ts';
import { benchReview } from './review.ts';

const PARTS = {
  games: [benchStartUp, benchThroughput, benchMemory],
  solution: [benchCases],
  class: [() => benchClass('cases'), () => benchClass('rules')],
  own: [benchOwnAssignment],
  inspection: [benchInspection],
  embedded: [benchEmbedded],
  site: [benchSite],
  review: [benchReview],
};
const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);

console.log(`Node ${process.version}, ${availableParallelism()} cores of ${cpus()[0].model}`);
secondsOf('cc -O2 "$ROOT/fixtures/maze/solution.c" -o maze');
for (const name of chosen)
  for (const bench of choose('part', name, Object.entries(PARTS), ([key]) => key)[1]) await bench();
