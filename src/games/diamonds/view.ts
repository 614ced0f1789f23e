import { cellName } from '../grid.ts';
import { type LegendEntry, type Note, rowsOf, sideBySide, type View } from '../view.ts';
import { drawField, type State } from './dialogue.ts';
import { messages } from './messages.ts';
import { distance, type Hunt } from './rules.ts';

const HUNTER: LegendEntry = { symbol: 'H', meaning: 'hunter', tone: 'player' };
const HIDDEN: readonly LegendEntry[] = [
  { symbol: 'E', meaning: 'diamond', tone: 'good' },
  { symbol: 'M', meaning: 'guard', tone: 'bad' },
];

export function view(state: State, earlier: readonly State[], reveal: boolean): View {
  const { hunt } = state;
  const showsAll = reveal || state.reveal;
  return {
    board: rowsOf(drawField(hunt, showsAll)),
    panel: reveal ? places(hunt) : distances(hunt, earlier.at(-1)?.hunt ?? hunt),
    panelWidth: reveal ? 42 : 35,
    legend: showsAll ? [HUNTER, ...HIDDEN] : [HUNTER],
    counters: [`Lives left: ${hunt.lives}`, `Diamonds left: ${hunt.uncollected.length}`],
    prompt: messages.prompt,
  };
}

function distances(hunt: Hunt, before: Hunt): Note[] {
  return hunt.uncollected.map(({ number, cell }) => {
    const now = distance(hunt.hunter, cell);
    const change = now - distance(before.hunter, cell);
    const sentence = messages.distance(number, now);
    if (change === 0) return { text: sentence };
    const text = `${sentence}${now < 10 ? ' ' : ''}  ${change < 0 ? 'closer' : 'farther'}`;
    return { text, tone: change < 0 ? 'good' : 'bad' };
  });
}

function places({ field, uncollected }: Hunt): Note[] {
  return field.map((diamond) => {
    const { number, cell, guard } = diamond;
    const mark = uncollected.includes(diamond) ? '' : ' (collected)';
    return { text: `diamond ${number} on ${cellName(cell)}, guard on ${cellName(guard)}${mark}` };
  });
}

export function secrets({ hunt }: State): string[] {
  const legend = [HUNTER, ...HIDDEN].map(({ symbol, meaning }) => `${symbol} ${meaning}`);
  const notes = [
    ...places(hunt).map(({ text }) => text),
    `lives left: ${hunt.lives}`,
    '',
    legend.join(', '),
  ];
  return sideBySide(rowsOf(drawField(hunt, true)), notes);
}
