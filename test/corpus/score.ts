// `npm run score [-- [--pin] [--one-compiler] [--corpus DIR] [GAME...]]` lists each verdict that differs from
// its label, and sums up. On our own corpus it fails if a pinned verdict has changed, or the compilers part.
import { parseArgs } from 'node:util';
import { CORPUS, GAMES, isMistaken, judged } from './corpus.ts';
import { changedPins } from './pins.ts';

const TOO_MANY_POINTS = 20;
const MOST_PARTING = 0.02;

const { values, positionals } = parseArgs({
  options: {
    corpus: { type: 'string', default: CORPUS },
    pin: { type: 'boolean' },
    'one-compiler': { type: 'boolean' },
  },
  allowPositionals: true,
});
const markOf = ({ rules }) =>
  rules.reduce((sum, { verdict, points }) => sum + (verdict === 'held' ? points : 0), 0);

const [programs, changed, parting] = [[], [], []];
for (const game of positionals.length > 0 ? positionals : GAMES) {
  const usual = await judged(values.corpus, game);
  programs.push(...usual);
  if (values.corpus === CORPUS) changed.push(...changedPins(game, usual, values.pin));
  const embedded = values['one-compiler'] ? usual : await judged(values.corpus, game, 'embedded');
  parting.push(...usual.filter((each, index) => markOf(each) !== markOf(embedded[index])));
}

for (const { name, rules } of programs) {
  if (rules.some(isMistaken)) console.log(name);
  for (const { name, label, verdict, reason = '' } of rules.filter(isMistaken))
    console.log(`  ${name} is ${label}, but was called ${verdict}. ${reason}`);
}

const labelled = ({ rules }) => rules.filter(({ label }) => label);
const all = programs.flatMap(labelled);
const faults = all.filter(({ label }) => label === 'broken');
const sound = all.filter(({ label }) => label === 'held');
const right = programs.filter(({ rules }) => rules.every(({ label }) => label !== 'broken'));
const isBroken = ({ verdict }) => verdict === 'broken';

/** How many more points than the labels give, where these verdicts earn theirs. */
const surplusOf = (program, earning) =>
  labelled(program).reduce(
    (sum, { label, verdict, points }) =>
      sum + points * (earning.includes(verdict) - (label === 'held')),
    0,
  );

function share(what, some, isCounted) {
  const count = some.filter(isCounted).length;
  console.log(
    `${what}: ${count} of ${some.length} (${((100 * count) / (some.length || 1)).toFixed(1)}%)`,
  );
}

console.log();
share('verdicts right', all, (rule) => !isMistaken(rule));
share('verdicts that are a false broken', all, (rule) => isMistaken(rule) && isBroken(rule));
share('faults named', faults, isBroken);
share('sound rules decided', sound, ({ verdict }) => verdict !== 'undecided');
share('right programs with a rule called broken', right, (each) => labelled(each).some(isBroken));
share(
  `over ${TOO_MANY_POINTS} points too many with --undecided give`,
  programs,
  (each) => surplusOf(each, ['held', 'undecided']) > TOO_MANY_POINTS,
);
share(
  'a wrong mark with nothing undecided',
  programs,
  (each) =>
    surplusOf(each, ['held']) !== 0 && each.rules.every(({ verdict }) => verdict !== 'undecided'),
);
share('verdicts undecided', all, ({ verdict }) => verdict === 'undecided');
const error = programs.reduce((sum, each) => sum + Math.abs(surplusOf(each, ['held'])), 0);
console.log(`mean error of the mark: ${(error / programs.length).toFixed(1)} points`);

if (parting.length > 0)
  console.log(
    `another mark from the embedded compiler: ${parting.map(({ name }) => name).join(', ')}`,
  );
if (changed.length > 0) console.log(`\nPinned verdicts have changed:\n${changed.join('\n')}`);
if (changed.length > 0 || parting.length > MOST_PARTING * programs.length) process.exitCode = 1;
