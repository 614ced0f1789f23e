import { beforeEach, expect, test } from 'vitest';
import { needsCompiler } from '../support/c.ts';
import { planted, rowsOf, withVerdict } from '../support/grading.ts';

beforeEach(needsCompiler);

const keys = (four) => [...'wsad'].map((key, index) => [`case '${key}'`, `case '${four[index]}'`]);
const COVER = 'x1 <= left && x2 >= right && y1 <= bottom && y2 >= top';
const LARGE_REGION = ['right = 100,', 'right = 115,'];
const NO_COUNT = ['attempts remaining: %d\\n", attempts);\n        }', '\\n");\n        }'];
const FREE_MISS = ['printf("> You missed', 'attempts++; printf("> You missed'];
const blankRows = (before, after) => [
  [
    'for (int c = 0; c < SIZE; c++) printf("%c ",',
    `${before}; for (int c = 0; c < SIZE; c++) printf("%c",`,
  ],
  ["'H' : '-');\n        printf(\"\\n\");", `'H' : ' '); ${after};`],
];
const SHOWN = `
static int shown(int r, int c) { return has_guard(r, c, COUNT) ? 'G' : diamond_at(r, c, COUNT) >= 0 ? 'D' : '-'; }
static int crowd(int c) { int n = 0; for (int r = 0; r < SIZE; r++) n += shown(r, c) != '-'; return n; }
`;
const SPACED_DISTANCES = [
  ['printf(", ")', 'puts("")'],
  ['%d. Distance to diamond: %d', 'D %d   =    %d'],
];

/** Programs that resemble others: each with the one rule that it breaks, if any. */
// biome-ignore format: a table, one program a line
const LOOKALIKES = {
  diamonds: {
    'keys by scanf %d, which spins on a letter': ['', ...keys('1234'), ['if (scanf(" %c", &key) != 1) return 0;', "int n = 0; scanf(\"%d\", &n); key = '0' + n;"]],
    'a diagonal step among keys of its own': ['moves', ...keys('ygop'), ['next_col--;', 'next_col--; next_row--;']],
    'no lives told, with keys that words contain': ['lives', ...keys('oulr'), ['is %d\\n", lives)', 'is less\\n")']],
    'a collected diamond that stays listed, with a pause before arrow keys': ['', ...keys('HPKM'), ['tolower((unsigned char)key)', 'key'], ['if (scanf(" %c", &key) != 1) return 0;', 'key = getch(); if (key == (char)224) key = getch();'], ['deal();\n\n', 'deal(); puts("Press a key"); getch();'], ['if (collected[i]) continue;', '']],
    'only a first grid, after a pause, with digits as keys': ['grid', ...keys('8246'), ['deal();\n\n', 'deal(); puts("Press Enter"); getchar();'], ['for (int r = 0; r < SIZE; r++)', 'static int r; for (; r < SIZE; r++)']],
    // That number is the first draw of seed 1, with which the judge looks for the keys.
    'the keys n, s, e and o, with a guard south of the start': ['', ...keys('nsoe').reverse(), ['srand(time(NULL));\n    deal();', 'srand(time(NULL)); int is_first = rand() == 1804289383; do deal(); while (is_first && !has_guard(3, 4, COUNT));']],
    'a distance to the wrong diamond': ['distances', ['col - diamond_col[i])', 'col - diamond_col[i - (i == 3)])']],
    'all printed twice': ['', ['" %c"', '"%c"'], ['printf("Invalid move. Use the arrow keys, or w, a, s or d.\\n");', '']],
    'blank cells between walls, and distances that look like more rows': ['', ...blankRows('printf("|")', 'puts("|")'), ...SPACED_DISTANCES],
    'blank cells in a frame with no right side, and such distances': ['', ...blankRows('printf(r ? "|" : "+==========\\n|")', 'puts(r < 9 ? "" : "\\n+==========")'), ...SPACED_DISTANCES],
    'a shown deal that fills most of a column': ['hidden', ['srand(time(NULL));\n    deal();', 'srand(time(NULL)); do deal(); while (crowd(5) < 5);'], ["'H' : '-'", "'H' : shown(r, c)"], ['static void print_turn', `${SHOWN}static void print_turn`]],
    'a diamond that stays, if it is entered from the left': ['win', ['collected[found] = 1;', "collected[found] = key != 'd';"]],
    'an early win, and then a new game': ['win', ['left == 0', 'left == 1'], ['diamonds!\\n");\n                return 0;', 'diamonds!\\n"); return main(argc, argv);']],
  },
  detector: {
    'a region larger than the detector': ['', LARGE_REGION],
    'such a region beside the edge': ['', ['left = 85, right = 100', 'left = 7, right = 37']],
    'one prompt a move, then "again?" and a pause': ['', ['printf("> Enter the %c coordinate of the move:\\n", axis);', "if (axis == 'x') puts(\"x y?\");"], ['win!\\n");', 'win! Again?\\n"); scanf("%d", &attempts); getch();']],
    'a square board, with words for each edge': ['', ['BOARD_HEIGHT 300', 'BOARD_HEIGHT 200'], ['%d x %d], marked region = [%g x %g], Detector = [%g x %g]', '%d], detector = [%g]'], ['BOARD_WIDTH, BOARD_HEIGHT, right - left, top - bottom, width, height', 'BOARD_WIDTH, width'], ['printf("> Error, move', 'puts(x1 < 0 ? "left" : x2 > 200 ? "right" : y1 < 0 ? "low" : "high"); printf("> Error, move']],
    'no top edge, and a board that is told in words': ['edges', ['Board = [%d x %d]', 'x is 0 to %d, and y is 0 to %d'], [' || y2 > BOARD_HEIGHT', '']],
    'a win for either width or height': ['win', [COVER, '(x1 <= left && x2 >= right) || (y1 <= bottom && y2 >= top)']],
    'a win for three sides of a large region': ['win', LARGE_REGION, [' && y2 >= top', '']],
    'a win that goes on, beside the edge': ['win', ['left = 85, right = 100, bottom = 100, top = 120', 'left = 6, right = 14, bottom = 100, top = 108'], ['win!\\n");\n            return 0;', 'win!\\n"); continue;']],
    'a free miss above the region': ['miss', ['printf("> You missed', 'attempts += y1 >= top && x1 < right && x2 > left; printf("> You missed']],
    'a miss that costs two attempts, and no count': ['miss', NO_COUNT, ['printf("> You missed', 'attempts--; printf("> You missed']],
    'an invalid move that gives the attempts back': ['invalid-is-free', ['printf("> Error, move', 'attempts = 10; printf("> Error, move']],
    'an invalid move that costs only after a hit': ['invalid-is-free', ['printf("> Error, move', 'attempts -= width < 20; printf("> Error, move']],
    'attempts that are told as a charge of 10 each': ['', ['attempts remaining: %d\\n", attempts);\n        }', 'charge: %d\\n", 10 * attempts);\n        }']],
    'free misses and no count': ['miss', NO_COUNT, FREE_MISS],
    'no end, and the attempts as stars': ['attempts-end', ['attempts > 0', '1'], ['remaining: %d\\n", attempts);\n        }', '%.*s\\n", attempts > 0 ? attempts : 0, "**********");\n        }']],
  },
  maze: {
    'a start on 1,1, where the treasure may be': ['start', ['player_col = 0;', 'player_col = 1;'], ['if (reaches_treasure(player_row, player_col, seen)) return;', 'if (row == 1 && col == 1) exit(0); return;']],
  },
};

test.for(Object.keys(LOOKALIKES))(
  '%s: a mistake is not put down to the rule that it resembles',
  { timeout: 300_000 },
  async (game) => {
    const programs = Object.entries(LOOKALIKES[game]);
    const sources = programs.map(([, [, ...edits]], index) => [`${index}.c`, planted(game, edits)]);
    const rows = Object.values(await rowsOf(game, Object.fromEntries(sources)));
    for (const [index, [name, [rule]]] of programs.entries()) {
      expect([name, withVerdict(rows[index], 'broken').join()]).toEqual([name, rule]);
      if (!rule) expect([name, rows[index].mark]).toEqual([name, '100']);
    }
  },
);

test('a win for the centre alone is not put down to the region', async () => {
  const source = planted('detector', [
    ['marked region = [%g x %g], Detector', 'Detector'],
    ['BOARD_HEIGHT, right - left, top - bottom,', 'BOARD_HEIGHT,'],
    ['bottom = 100, top = 120', 'bottom = 100, top = 110'],
    [COVER, 'x >= left && x <= right && y >= bottom && y <= top'],
  ]);
  const [row] = Object.values(await rowsOf('detector', { 'centre.c': source }));
  expect(row).toMatchObject({ shrink: 'held', win: 'broken' });
});

// biome-ignore format: a table, one program a line
const DOUBTFUL = [
  ['diamonds', 'win', 'a catch takes the finds away', [['            col = START_COL;\n', 'col = START_COL; left = COUNT;\n']]],
  ['detector', 'centre', 'y may be read first, or the height told first', [['BOARD_HEIGHT 300', 'BOARD_HEIGHT 260'], ['BOARD_WIDTH, BOARD_HEIGHT, right - left, top - bottom', 'BOARD_HEIGHT, BOARD_WIDTH, top - bottom, right - left']]],
];

test.for(DOUBTFUL)(
  '%s: %s alone is undecided where %s',
  { timeout: 60_000 },
  async ([game, rule, _where, edits]) => {
    const [row] = Object.values(await rowsOf(game, { 'a.c': planted(game, edits) }));
    expect([withVerdict(row, 'broken'), withVerdict(row, 'undecided')]).toEqual([[], [rule]]);
  },
);
