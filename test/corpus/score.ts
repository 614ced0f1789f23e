// `npm run score [-- CORPUS [GAME...]]` lists each verdict that differs from its label, and sums up.
import { CORPUS, GAMES, isMistaken, judged } from './corpus.ts';

const TOO_MANY_POINTS = 20;

const [corpus = CORPUS, ...games] = process.argv.slice(2);
const programs = [];
for (const game of games.length > 0 ? games : GAMES) programs.push(...(await judged(corpus, game)));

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
const error = programs.reduce((sum, each) => sum + Math.abs(surplusOf(each, ['held'])), 0);
console.log(`mean error of the mark: ${(error / programs.length).toFixed(1)} points`);
