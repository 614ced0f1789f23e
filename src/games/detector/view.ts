import type { LegendEntry, Note, View } from '../view.ts';
import { drawChart, type Mark } from './chart.ts';
import type { Shot, State } from './dialogue.ts';
import { type Rectangle, sizeOf } from './geometry.ts';
import { messages, sizeName } from './messages.ts';

const HIT: LegendEntry = { symbol: 'X', meaning: 'hit', tone: 'good' };
const MISS: LegendEntry = { symbol: 'o', meaning: 'miss', tone: 'bad' };
const REGION: LegendEntry = { symbol: '#', meaning: 'region', tone: 'notice' };
const SHOTS_LISTED = 8;

export function view(state: State, earlier: readonly State[], reveal: boolean): View {
  const { chase, x } = state;
  const shots = [...earlier, state]
    .flatMap(({ shot }) => shot ?? [])
    .filter(({ kind }) => kind !== 'invalid');
  const marksOf = (entry: LegendEntry): Mark[] =>
    shots
      .filter((shot) => entryOf(shot) === entry)
      .map(({ area }) => ({ area, symbol: entry.symbol }));
  const marks = [...marksOf(MISS), ...marksOf(HIT)];
  if (reveal) marks.push({ area: chase.region, symbol: REGION.symbol });

  return {
    board: drawChart(chase.board, marks),
    panel: reveal ? places(chase.region, earlier[0]?.chase.region) : progress(state, shots),
    panelWidth: 28,
    legend: reveal ? [HIT, MISS, REGION] : [HIT, MISS],
    counters: [`Attempts left: ${chase.attempts}`],
    prompt: messages.ask(x ? 'y' : 'x'),
  };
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
