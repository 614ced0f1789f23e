import { mapYielding } from '../common/map-yielding.ts';
import type { CaseDraft, Game } from '../games/game.ts';
import { plainSetup, type Setup } from '../games/match.ts';
import { type Case, playScript } from './case.ts';

/** They need no parser of options: their only one is `--seed N`. */
export async function plainCases(
  game: Game,
  chosen = (all: readonly CaseDraft[]): readonly CaseDraft[] => all,
): Promise<Case[]> {
  return mapYielding(chosen(await game.cases()), (draft) => completedCase(draft, game));
}

function completedCase(draft: CaseDraft, game: Game): Case {
  const [, seed] = draft.args;
  const setup = plainSetup(game, seed ? Number(seed) : undefined);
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
