import type { CaseDraft, Game } from '../games/game.ts';
import { plainSetup, type Setup } from '../games/match.ts';
import { type Case, type OpenGame, playScript } from './case.ts';

export async function builtInCases(game: Game, open: OpenGame): Promise<Case[]> {
  return (await game.cases()).map((draft) => completedCase(draft, open));
}

/** Without the command line's parser: their only option is `--seed N`. */
export function plainCases(game: Game): Promise<Case[]> {
  return builtInCases(game, ([, seed]) => plainSetup(game, seed ? Number(seed) : undefined));
}

export function completedCase(draft: CaseDraft, open: OpenGame): Case {
  const setup = open(draft.args);
  const lines = [...draft.lines, ...finishingLines(draft, setup)];
  const { transcript } = playScript(setup, lines);
  return {
    ...draft,
    setup,
    lines,
    ownLines: draft.ownLines ?? draft.lines.length,
    transcript,
    expected: transcript,
    endsGame: true,
  };
}

function finishingLines({ name, lines }: CaseDraft, setup: Setup): string[] {
  const { last } = playScript(setup, lines);
  if (last.ending) return [];
  const solution = setup.game.solve(last.state);
  if (solution.kind !== 'win') throw new Error(`the built-in case ${name}: ${solution.reason}`);
  return solution.moves.flatMap(({ entries }) => entries);
}
