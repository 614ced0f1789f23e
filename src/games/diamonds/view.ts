import { cellName } from '../kit/grid.ts';
import { type LegendEntry, type Note, rowsOf, sideBySide, type View } from '../kit/view.ts';
import type { Dialogue, State } from './dialogue.ts';
import { distance, type Hunt } from './rules.ts';

export function view(
  dialogue: Dialogue,
  state: State,
  earlier: readonly State[],
  reveal: boolean,
): View {
  const { hunt } = state;
  const showsAll = reveal || state.reveal;
  const met = new Set([...earlier, state].flatMap((each) => (each.met ? cellName(each.met) : [])));
  const guards =
    met.size > 0 ? [{ text: '' }, { text: `Guards met on: ${[...met].join('  ')}` }] : [];
  const room = dialogue.tellDistance({ number: 1, distance: 10 }).length + '  farther'.length;
  return {
    board: rowsOf(dialogue.drawField(hunt, showsAll)),
    panel: reveal
      ? places(hunt)
      : [...distances(dialogue, hunt, earlier.at(-1)?.hunt ?? hunt), ...guards],
    panelWidth: reveal ? 42 : room,
    legend: legendOf(dialogue).slice(0, showsAll ? undefined : 1),
    counters: [`Lives left: ${hunt.lives}`, `Diamonds left: ${hunt.uncollected.length}`],
  };
}

function legendOf({ symbols }: Dialogue): LegendEntry[] {
  return [
    { symbol: symbols.hunter, meaning: 'hunter', tone: 'player' },
    { symbol: symbols.diamond, meaning: 'diamond', tone: 'good' },
    { symbol: symbols.guard, meaning: 'guard', tone: 'bad' },
  ];
}

function distances({ tellDistance }: Dialogue, hunt: Hunt, before: Hunt): Note[] {
  return hunt.uncollected.map(({ number, cell }) => {
    const now = distance(hunt.hunter, cell);
    const change = now - distance(before.hunter, cell);
    const sentence = tellDistance({ number, distance: now }).replaceAll('\n', ' ');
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

export function secrets(dialogue: Dialogue, { hunt }: State): string[] {
  const legend = legendOf(dialogue).map(({ symbol, meaning }) => `${symbol} ${meaning}`);
  const notes = [
    ...places(hunt).map(({ text }) => text),
    `lives left: ${hunt.lives}`,
    '',
    legend.join(', '),
  ];
  return sideBySide(rowsOf(dialogue.drawField(hunt, true)), notes);
}
