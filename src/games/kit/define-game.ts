import type { Game, Mechanics } from '../game.ts';
import { type Course, defaultCourse, type Settings } from './course.ts';

/** What a game's folder supplies. Only `open` and `answer` have no default. */
export interface Definition<State> {
  readonly name: string;
  readonly summary: string;
  readonly examples?: readonly string[];
  readonly settings?: Partial<Settings>;
  /** Checks the course's values, and throws a `SettingError` for a bad one. */
  create(course: Course): Pick<Mechanics<State>, 'open' | 'answer'> & Partial<Mechanics<State>>;
}

export function defineGame<State>(definition: Definition<State>, given?: Course): Game<State> {
  const { name, summary, examples = [`hunter ${name}`] } = definition;
  const settings = { numbers: {}, wording: {}, ...definition.settings };
  const course = given ?? defaultCourse(settings);
  return {
    name,
    summary,
    examples,
    settings,
    course,
    under: (other) => defineGame(definition, other),
    options: [],
    scan: (_state, line) => ({ entries: line.match(/\S+/g) ?? [], rest: '' }),
    keys: () => ({ mode: 'line', letters: 'any' }),
    solve: () => ({ kind: 'no-win', reason: 'this game has no solver' }),
    view: () => ({ board: [], panel: [], panelWidth: 0, legend: [], counters: [] }),
    cases: async () => [],
    ...definition.create(course),
  };
}
