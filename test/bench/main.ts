import { availableParallelism, cpus } from 'node:os';
import { benchMemory, benchStartUp, benchThroughput } from './games.ts';
import { benchCases, benchClass } from './grading.ts';
import { secondsOf } from './measure.ts';

console.log(`Node ${process.version}, ${availableParallelism()} cores of ${cpus()[0].model}`);
secondsOf('cc -O2 "$ROOT/fixtures/maze/solution.c" -o maze');
benchStartUp();
benchThroughput();
benchMemory();
benchCases();
await benchClass('cases');
await benchClass('rules');
