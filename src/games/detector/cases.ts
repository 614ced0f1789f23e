import type { CaseDraft } from '../game.ts';

// The region starts as x 85 to 100, y 100 to 120. Steps of 0.125 are exact in a `float`.

function shots(name: string, moves: string, rule: string): CaseDraft {
  return { name, rule, args: [], lines: moves.match(/[^\s;]+/g) ?? [] };
}

const SIDES = ['left', 'right', 'bottom', 'top'] as const;

/** One case for each side, with its own moves. */
function bySide(name: string, moves: readonly string[], rule: string): CaseDraft[] {
  return SIDES.map((side, index) =>
    shots(name.replace('SIDE', side), moves[index] ?? '', rule.replace('SIDE', side)),
  );
}

/** Leaves the region x 85 to 90, y 100 to 105, and a detector of 10 x 10. */
const SMALL = '80 95;';
/** Leaves x 87.5 to 97.5, y 105.5 to 115.5, and a detector of 5 x 5. */
const HALVES = '92 111; 92.5 110.5;';
/** Each leaves 2.5 x 2.5 in that corner of the region, and a detector of 10 x 10. */
const TOP_RIGHT = '107.5 127.5;';
const BOTTOM_LEFT = '77.5 92.5;';
const NINE_MISSES = '20 20; 40 20; 60 20; 80 20; 100 20; 120 20; 140 20; 160 20; 180 20;';

// biome-ignore format: a table, one case a line
export const CASES: readonly CaseDraft[] = [
  shots('full-hit-wins', '92 110', 'A detector that covers the whole region wins.'),
  shots('miss-uses-an-attempt', '30 40', 'A miss uses an attempt, and changes nothing else.'),
  shots('partial-hit', `${SMALL} 87 102`, 'The region becomes the overlap, the detector is halved, and an attempt is used.'),
  shots('handout-example', '80 100; 85 100; 500 500; 150 100', "The handout's example: two partial hits, an invalid move and a miss."),
  ...bySide('touching-board-SIDE-is-valid', ['10 50', '190 50', '50 10', '50 290'], "A detector may touch the board's SIDE edge."),
  ...bySide('past-board-SIDE-is-invalid', ['9.875 50', '190.125 50', '50 9.875', '50 290.125'], "A detector that sticks out at the board's SIDE is no valid move."),
  shots('board-corners-are-valid', '10 10; 190 10; 10 290; 190 290', 'A detector may touch two edges of the board at once.'),
  shots('zero-and-negative-are-invalid', '0 0; -1 -1; -50 50; 50 -50', 'Zero and negative coordinates are invalid moves like any other.'),
  shots('invalid-moves-cost-nothing', '250 50;'.repeat(11), 'An invalid move uses no attempt, however often it is made.'),
  shots('invalid-move-changes-nothing', '80 100; 50 400; 85 100', 'An invalid move leaves the region and the detector as they were.'),
  shots('halved-detector-touches-board', `${SMALL} 5 50; 195 50; 50 5; 50 295`, 'Whether a move is valid depends on the size that the detector has now.'),
  shots('halved-detector-sticks-out', `${SMALL} 4.875 50; 195.125 50; 50 4.875; 50 295.125`, 'A halved detector must still lie wholly on the board.'),
  shots('odd-detector-at-board-edge', '80 100; 85 100; 2 50; 198 50; 50 2; 50 298; 2.5 2.5; 197.5 297.5', 'A detector of 5 reaches 2.5 from its centre, not 2.'),
  ...bySide('just-past-SIDE-is-a-miss', ['74.875 110', '110.125 110', '92 89.875', '92 130.125'], 'A detector beyond the SIDE of the region misses, though it overlaps along the other axis.'),
  ...bySide('sharing-SIDE-edge-is-a-miss', ['75 110', '110 110', '92 90', '92 130'], "Sharing only the region's SIDE edge is a miss."),
  shots('sharing-a-corner-is-a-miss', '75 90; 110 90; 75 130; 110 130', 'Sharing only a corner is a miss.'),
  ...bySide('sliver-at-SIDE-is-a-hit', ['75.125 110; 85 100; 85 102', '109.875 110; 100 100; 100 102', '92 90.125; 85 100; 87 100', '92 129.875; 85 120; 87 120'], 'However thin the overlap at the SIDE, it is a partial hit.'),
  ...bySide('leaving-SIDE-out-is-no-win', ['95.125 110; 85 100; 87.5 102.5', '89.875 110; 100 100; 97.5 102.5', '92 110.125; 85 100; 87.5 102.5', '92 109.875; 85 120; 87.5 117.5'], "A detector that leaves a strip at the region's SIDE uncovered is only a partial hit."),
  ...bySide('cover-may-touch-SIDE', [`${SMALL} 90 102`, `${SMALL} 85 102`, `${SMALL} 87 105`, `${SMALL} 87 100`], "A cover wins also when its edge lies on the region's SIDE edge."),
  shots('exact-cover-wins', '80 100; 85 100; 87.5 102.5', 'A detector that equals the region wins.'),
  shots('overlap-at-bottom-left', '81 97; 97 103; 88 113; 88 103', 'After a partial hit, what was cut from the right and the top is gone.'),
  shots('overlap-at-bottom-right', '106 97; 90 103; 98 113; 98 103', 'After a partial hit, what was cut from the left and the top is gone.'),
  shots('overlap-at-top-left', '78 126; 94 118; 87 110; 87 118', 'After a partial hit, what was cut from the right and the bottom is gone.'),
  shots('overlap-at-top-right', '107 122; 91 116; 98 106; 98 116', 'After a partial hit, what was cut from the left and the bottom is gone.'),
  shots('halved-detector-reaches-less', `${SMALL} 79 102; 96 102; 87 94; 87 111`, 'Hits are judged with the size that the detector has now.'),
  shots('detector-inside-region', '92 111; 92 111', 'A detector that lies inside the region is a partial hit.'),
  shots('detector-across-tall-region', '77.5 110; 86 110', 'A detector that crosses the region is a partial hit, though its area is larger.'),
  shots('detector-across-wide-region', '92 92.5; 92 101', 'A detector that crosses the region is a partial hit, though no corner of either is inside the other.'),
  shots('miss-between-hits', '80 100; 30 40; 85 100', 'A miss leaves the region and the detector as they were.'),
  shots('tenth-miss-loses', `${NINE_MISSES} 30 40`, 'The miss that uses the last attempt is reported, and then the game is lost.'),
  shots('same-miss-counts-again', '30 40; 30 40', 'Repeating a miss uses another attempt.'),
  shots('last-partial-hit-loses', `${NINE_MISSES} 80 100`, 'A partial hit that uses the last attempt is reported, and then the game is lost.'),
  shots('last-attempt-can-win', `${NINE_MISSES} 92 110`, 'A full hit on the last attempt wins, and no loss is printed.'),
  shots('invalid-move-keeps-last-attempt', `${NINE_MISSES} 500 500`, 'An invalid move does not use the last attempt.'),
  shots('halving-keeps-fractions', `${'92 111;'.repeat(9)} 30 40`, 'Sizes are printed in full and without trailing zeros: 2.5, 1.25, 0.625 and on.'),
  shots('tiny-region-can-be-won', `${'92 111;'.repeat(5)} 91.25 110.25; 91.5 110.5`, 'A region smaller than 1 x 1 still has to be covered.'),
  ...bySide('half-unit-SIDE-edge-is-hit', [`${HALVES} 84.75 110; 85.25 110; 87.5 107; 87.5 108`, `${HALVES} 100.25 110; 99.75 110; 97.5 107; 97.5 108`, `${HALVES} 92 102.75; 92 103.25; 89 105.5; 90 105.5`, `${HALVES} 92 118.25; 92 117.75; 89 115.5; 90 115.5`], "Where the region's SIDE edge is no whole number, a quarter decides between a miss and a hit."),
  ...bySide('half-unit-SIDE-edge-is-uncovered', [`${TOP_RIGHT} 102.75 119`, `${BOTTOM_LEFT} 82.25 101`, `${TOP_RIGHT} 99 122.75`, `${BOTTOM_LEFT} 86 97.25`], "Where the region's SIDE edge is no whole number, falling a quarter short of it is no win."),
  shots('half-unit-left-bottom-is-covered', `${TOP_RIGHT} 102.25 122.25`, 'A quarter beyond the left and bottom edges is enough to cover them.'),
  shots('half-unit-right-top-is-covered', `${BOTTOM_LEFT} 82.75 97.75`, 'A quarter beyond the right and top edges is enough to cover them.'),
  shots('win-ends-at-once', '92 110; 30 40', 'After a win, no more input is read.'),
  shots('loss-ends-at-once', `${NINE_MISSES} 30 40; 92 110`, 'After a loss, no more input is read.'),
];
