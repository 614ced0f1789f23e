import type { CaseDraft } from '../game.ts';
import { tourCase } from './tour.ts';

// Each seed meets the named situation and no other clash. Distances give away where the diamonds
// are, but a guard shows only when he is stepped on, so the tours go to the guards.

const DIAMOND_AGAIN = 'Both row and column are drawn again, as often as it takes,';
const GUARD_AGAIN = "A guard's side is drawn again, as often as it takes,";

function side(name: string, draw: number, seed: number): CaseDraft {
  const rule = `For a guard, rand() % 8 = ${draw} is the cell ${name} of his diamond.`;
  return tourCase(`guard-side-${name}`, seed, `M${(draw % 5) + 1}`, rule);
}

// biome-ignore format: a table, one case a line
export const DEAL_CASES: readonly CaseDraft[] = [
  side('up-left', 0, 87),
  side('up', 1, 203),
  side('up-right', 2, 1),
  side('left', 3, 3),
  side('right', 4, 123),
  side('down-left', 5, 63),
  side('down', 6, 27),
  side('down-right', 7, 110),

  tourCase('diamond-1-redrawn-on-start', 23, '', `${DIAMOND_AGAIN} while the cell is 2,4.`),
  tourCase('diamond-3-redrawn-on-start', 196, '', `${DIAMOND_AGAIN} while the cell is 2,4.`),
  tourCase('diamond-2-redrawn-on-diamond-1', 301, '', `${DIAMOND_AGAIN} while the cell holds a diamond.`),
  tourCase('diamond-4-redrawn-on-diamond-2', 530, '', `${DIAMOND_AGAIN} while the cell holds any earlier diamond.`),
  tourCase('diamond-5-redrawn-on-diamond-1', 438, '', `${DIAMOND_AGAIN} while the cell holds any earlier diamond.`),
  tourCase('diamond-5-redrawn-on-diamond-4', 652, '', `${DIAMOND_AGAIN} while the cell holds any earlier diamond.`),
  tourCase('diamond-redrawn-on-start-twice', 11873, '', `${DIAMOND_AGAIN} also when 2,4 comes twice.`),
  tourCase('diamond-redrawn-on-start-then-diamond', 2000, '', `${DIAMOND_AGAIN} and each new cell is checked against the diamonds too.`),
  tourCase('diamond-redrawn-on-diamond-then-start', 263, '', `${DIAMOND_AGAIN} and each new cell is checked against 2,4 too.`),
  tourCase('diamond-redrawn-on-two-diamonds', 862, '', `${DIAMOND_AGAIN} and each new cell is checked against all earlier diamonds.`),

  tourCase('guard-1-redrawn-off-top', 442, 'M1 M5', `${GUARD_AGAIN} while his cell is above the field.`),
  tourCase('guard-2-redrawn-off-bottom', 369, 'M2 M5', `${GUARD_AGAIN} while his cell is below the field.`),
  tourCase('guard-3-redrawn-off-left', 754, 'M3 M5', `${GUARD_AGAIN} while his cell is left of the field.`),
  tourCase('guard-4-redrawn-off-right', 931, 'M4 M5', `${GUARD_AGAIN} while his cell is right of the field.`),
  tourCase('guard-2-redrawn-on-start', 6, 'M2 M5', `${GUARD_AGAIN} while his cell is 2,4.`),
  tourCase('guard-1-redrawn-on-diamond-2', 255, 'M1 M5', `${GUARD_AGAIN} while his cell holds a diamond, a later one too.`),
  tourCase('guard-3-redrawn-on-diamond-5', 69, 'M3 M5', `${GUARD_AGAIN} while his cell holds a diamond, a later one too.`),
  tourCase('guard-3-redrawn-on-diamond-1', 309, 'M3 M5', `${GUARD_AGAIN} while his cell holds any diamond.`),
  tourCase('guard-5-redrawn-on-diamond-4', 250, 'M5', `${GUARD_AGAIN} while his cell holds any diamond.`),
  tourCase('guard-2-redrawn-on-guard-1', 795, 'M2 M5', `${GUARD_AGAIN} while his cell holds a guard.`),
  tourCase('guard-3-redrawn-on-guard-1', 618, 'M3 M5', `${GUARD_AGAIN} while his cell holds any earlier guard.`),
  tourCase('guard-5-redrawn-on-guard-4', 648, 'M5', `${GUARD_AGAIN} while his cell holds any earlier guard.`),
  tourCase('guard-redrawn-twelve-times', 1545, 'M3 M5', `${GUARD_AGAIN} with no limit on the tries.`),
  tourCase('guard-redrawn-on-edge-diamond-edge', 1745, 'M2 M5', `${GUARD_AGAIN} and each new cell gets every check.`),
  tourCase('guard-redrawn-on-guard-diamond-guard', 4188, 'M5', `${GUARD_AGAIN} and each new cell gets every check.`),
  tourCase('guard-redrawn-on-start-diamond-start', 21571, 'M5', `${GUARD_AGAIN} and each new cell gets every check.`),

  tourCase('diamonds-beside-start', 4504, '', 'A diamond may lie next to 2,4, in its row or its column.'),
  tourCase('diamond-on-4-2', 118, '', 'The start is row 2, column 4. Row 4, column 2 may hold a diamond.'),
  tourCase('diamonds-side-by-side', 2387, '', 'Diamonds may share a row or a column, and may touch.'),
  tourCase('diamonds-on-0-0-and-9-9', 11647, '', 'A diamond may lie in a corner, 0,0 included.'),
  tourCase('diamonds-on-0-9-and-9-0', 1176, '', 'A diamond may lie in a corner, and a distance may be as much as 18.'),
  tourCase('guards-beside-start', 2132, 'M5 M4', 'A guard may stand next to 2,4, in its row or its column.'),
  tourCase('guard-on-4-2', 35, 'M1', 'The start is row 2, column 4. Row 4, column 2 may hold a guard.'),
  tourCase('guards-side-by-side', 2500, 'M2 M3 M4', 'Guards may share a row or a column, and may touch.'),
  tourCase('guard-on-0-0', 128, 'M1', 'A guard may stand in the first row and the first column.'),
  tourCase('guard-on-9-9', 178, 'M3', 'A guard may stand in the last row and the last column.'),
];
