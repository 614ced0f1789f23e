import { type Direction, isInside, isSameCell, shifted } from '../../../games/kit/grid.ts';
import { faultIn, type Push, pushFrom } from '../../../judging/rules/grid/edges.ts';
import { endOf, lapFrom, opposite, tour, wayTo } from '../../../judging/rules/grid/routes.ts';
import { isOn, type Step, Walker } from '../../../judging/rules/grid/walker.ts';
import { isMishap } from '../../../judging/rules/play.ts';
import type { MazeFacts } from './index.ts';
import type { Scene } from './scenes.ts';

export interface MazeStep extends Step {
  readonly scene: Scene;
  readonly aim: 'open' | 'treasure' | 'nothing';
  readonly key: string;
  /** Whether it went as the rules say. A walk stops at the first that does not. */
  readonly isRight: boolean;
}

const OTHER_KEYS = [...'xWASDqQehr01?'];

export const PUSHES = 2;

export async function walkAbout({ walker, scenes, terms }: MazeFacts): Promise<MazeStep[]> {
  const [{ terrain }, { main, around, corners }] = [walker, scenes];
  const everyCell = tour(terrain, main.start, main.isOpen);
  const lap = lapFrom(main.start, terrain);
  const isClear = lap.every((_way, index) =>
    main.isOpen(endOf(main.start, lap.slice(0, index + 1))),
  );
  const toTreasure = ({ start, treasure, isOpen }: Scene): Direction[] =>
    (treasure && wayTo(terrain, start, treasure, isOpen)) ?? [];
  const steps = [...(await walk(walker, main, isClear ? lap : []))];
  steps.push(...(await walk(walker, main, everyCell)));
  for (const scene of [main, ...around, ...corners])
    steps.push(...(await walk(walker, scene, toTreasure(scene))));
  // Barriers all round the treasure may yet stop nobody.
  if (!steps.some(isAtTreasure))
    steps.push(
      ...(await walk(walker, main, toTreasure({ ...main, isOpen: () => true }))).filter(
        isAtTreasure,
      ),
    );
  // A row too many in the drawing is charged to `set-up`, and may rightly be closed.
  return steps.filter((step) => isInside(terms.size, step.target) || !isOn(step, step.from));
}

const isAtTreasure = ({ aim }: MazeStep): boolean => aim === 'treasure';

export async function pushAtBarriers({ walker, scenes }: MazeFacts): Promise<Push[]> {
  const pushes: Push[] = [];
  for (const scene of scenes.around)
    for (const barrier of scene.barriers.slice(0, 4))
      for (const way of walker.terrain.ways) {
        const spot = shifted(barrier, opposite(way).offset);
        const push = scene.isOpen(spot) && (await pushFrom(walker, scene, spot, way, PUSHES));
        if (push) pushes.push(push);
        if (push && faultIn(push)) return pushes;
      }
  return pushes;
}

/** In the corner and off it, where a step any way would show. */
export async function typeOtherKeys({ player, steering, scenes }: MazeFacts): Promise<MazeStep[]> {
  const [walker, scene] = [new Walker(player, steering.controls), scenes.main];
  const inward = wayTo(walker.terrain, scene.start, { row: 1, column: 1 }, scene.isOpen) ?? [];
  const steps: MazeStep[] = [];
  for (const key of OTHER_KEYS) {
    steps.push(...(await walk(walker, scene, [key, ...inward, key])));
    if (isMishap(steps.at(-1)?.end)) break;
  }
  return steps.filter(({ aim }) => aim === 'nothing');
}

async function walk(
  walker: Walker,
  scene: Scene,
  moves: readonly (Direction | string)[],
): Promise<MazeStep[]> {
  const steps: MazeStep[] = [];
  for await (const step of walker.steps(scene, moves)) {
    const [key = ''] = walker.entriesFor(moves.slice(steps.length, steps.length + 1));
    const isTreasure = scene.treasure && isSameCell(scene.treasure, step.target);
    const aim = !step.direction ? 'nothing' : isTreasure ? 'treasure' : 'open';
    const isRight = aim === 'treasure' ? step.end !== undefined : isOn(step, step.target);
    steps.push({ ...step, scene, aim, key, isRight });
    if (!isRight) break;
  }
  return steps;
}
