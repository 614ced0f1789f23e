import { seededRand } from '../../src/games/kit/random.ts';

export const SIDES = [
  'up-left',
  'up',
  'up-right',
  'left',
  'right',
  'down-left',
  'down',
  'down-right',
];

/**
 * Steps 1 and 2 of the deal, read afresh from the rules, with the reason for each draw that was
 * thrown away: "guard 2 off top", "diamond 5 on diamond 1". Gives nothing if a guard has no room.
 */
export function dealLog(seed) {
  const rand = seededRand(seed);
  const holders = new Map([['2,4', 'start']]);
  const log = { diamonds: [], guards: [], redraws: [] };

  function place(name, draw) {
    for (let tries = 0; tries < 1000; tries++) {
      const spot = draw();
      const { row, column } = spot;
      const edge = [row < 0, row > 9, column < 0, column > 9].indexOf(true);
      const holder = holders.get(`${row},${column}`);
      if (edge >= 0) log.redraws.push(`${name} off ${['top', 'bottom', 'left', 'right'][edge]}`);
      else if (holder) log.redraws.push(`${name} on ${holder}`);
      else return holders.set(`${row},${column}`, name) && spot;
    }
  }

  for (let number = 1; number <= 5; number++) {
    log.diamonds.push(
      place(`diamond ${number}`, () => ({ row: rand() % 10, column: rand() % 10 })),
    );
  }
  for (const [index, { row, column }] of log.diamonds.entries()) {
    const guard = place(`guard ${index + 1}`, () => {
      const side = SIDES[rand() % 8];
      const step = (less, more) => Number(side.includes(more)) - Number(side.includes(less));
      return { row: row + step('up', 'down'), column: column + step('left', 'right'), side };
    });
    if (!guard) return undefined;
    log.guards.push(guard);
  }
  return log;
}
