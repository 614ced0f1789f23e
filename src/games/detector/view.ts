import type { LegendEntry, Note, View } from '../kit/view.ts';
import { drawChart, type Mark } from './chart.ts';
import type { Shot, State } from './dialogue.ts';
import { type Rectangle, type Size, sizeOf } from './geometry.ts';

const HIT: LegendEntry = { symbol: 'X', meaning: 'hit', tone: 'good' };
const MISS: LegendEntry = { symbol: 'o', meaning: 'miss', tone: 'bad' };
const REGION: LegendEntry = { symbol: '#', meaning: 'region', tone: 'notice' };
const SHOTS_LISTED = 8;
const TIP: readonly Note[] = [
  '',
  'It hides in the same place',
  'each game. For another, add',
  '--at random',
].map((text) => ({ text, tone: 'notice' }));

export function view(state: State, earlier: readonly State[], reveal: boolean): View {
  const { chase } = state;
  const shots = [...earlier, state]
    .flatMap(({ shot }) => shot ?? [])
    .filter(({ kind }) => kind !== 'invalid');
  const marksOf = (entry: LegendEntry): Mark[] =>
    shots
      .filter((shot) => entryOf(shot) === entry)
      .map(({ area }) => ({ area, symbol: entry.symbol }));
  const marks = [...marksOf(MISS), ...marksOf(HIT)];
  if (reveal) marks.push({ area: chase.region, symbol: REGION.symbol });

  const tip = (earlier[0] ?? state).isFixed && (reveal || shots.length < 4) ? TIP : [];

  return {
    board: drawChart(chase.board, marks),
    panel: [
      ...(reveal ? places(chase.region, earlier[0]?.chase.region) : progress(state, shots)),
      ...tip,
    ],
    panelWidth: 28,
    legend: reveal ? [HIT, MISS, REGION] : [HIT, MISS],
    counters: [`Attempts left: ${chase.attempts}`],
  };
}

function sizeName({ width, height }: Size): string {
  return `[${width.toFixed()} x ${height.toFixed()}]`;
}

function entryOf({ kind }: Shot): LegendEntry {
  return kind === 'miss' ? MISS : HIT;
}

function progress({ chase, x }: State, shots: readonly Shot[]): Note[] {
  return [
    { text: `Region:   ${sizeName(sizeOf(chase.region))}` },
    { text: `Detector: ${sizeName(chase.detector)}` },
    { text: '' },
    ...shots.slice(-SHOTS_LISTED).map((shot) => {
      const { meaning, tone } = entryOf(shot);
      return { text: `${meaning.padEnd(4)} at ${shot.centre.x}, ${shot.centre.y}`, tone };
    }),
    { text: x ? `next at ${x}, ...` : '' },
  ];
}

function places(region: Rectangle, first = region): Note[] {
  const bounds = (title: string, { x, y }: Rectangle): string[] => [
    title,
    `  x ${x.low} to ${x.high}`,
    `  y ${y.low} to ${y.high}`,
  ];
  const atFirst = first === region ? [] : bounds('Before the first hit:', first);
  return [...bounds('The region:', region), ...atFirst].map((text) => ({ text }));
}

export function secrets({ chase: { region, detector } }: State): string[] {
  return [
    `region: x ${region.x.low} to ${region.x.high}, y ${region.y.low} to ${region.y.high}`,
    `detector: ${sizeName(detector)}`,
  ];
}
