import { type Direction, isAmong, isSameCell, shifted } from '../../../games/kit/grid.ts';
import { faultIn, type Push, pushFrom } from '../../../judging/rules/grid/edges.ts';
import { endOf, lapFrom, opposite, routeTo, tour } from '../../../judging/rules/grid/routes.ts';
import { isOn, type Step, Walker } from '../../../judging/rules/grid/walker.ts';
import { isMishap } from '../../../judging/rules/play.ts';
import type { Player } from '../../../judging/rules/player.ts';
import type { Scene, Scenes, Steering } from './scenes.ts';

export interface MazeStep extends Step {
  readonly scene: Scene;
  readonly aim: 'open' | 'treasure' | 'nothing';
  readonly key: string;
  /** Whether it went as the rules say. A walk stops at the first that does not. */
  readonly isRight: boolean;
}

const OTHER_KEYS = [...'xWASDqQehr01?'];

export async function walkAbout(
  walker: Walker,
  { main, around, corners }: Scenes,
): Promise<MazeStep[]> {
  const { terrain } = walker;
  const everyCell = tour(
    terrain,
    main.start,
    main.isOpen,
    main.isOpen,
    2 * terrain.rows * terrain.columns,
  );
  const lap = lapFrom(main.start, terrain);
  const isClear = lap.every((_way, index) =>
    main.isOpen(endOf(main.start, lap.slice(0, index + 1))),
  );
  const steps = [
    ...(await walk(walker, main, isClear ? lap : [])),
    ...(await walk(walker, main, everyCell)),
  ];
  for (const scene of [main, ...around, ...corners]) {
    const { start, treasure, isOpen } = scene;
    const route = treasure && routeTo(terrain, start, (cell) => isSameCell(cell, treasure), isOpen);
    steps.push(...(await walk(walker, scene, route ?? [])));
  }
  if (steps.some(({ aim }) => aim === 'treasure')) return steps;

  // Barriers all round the treasure may yet stop nobody.
  const { start, treasure } = main;
  const through =
    treasure &&
    routeTo(
      terrain,
      start,
      (cell) => isSameCell(cell, treasure),
      () => true,
    );
  const last = through && (await walker.walk(main, through))[through.length - 1];
  const isThere = last && treasure && isSameCell(last.target, treasure);
  return isThere
    ? [...steps, { ...last, scene: main, aim: 'treasure', key: '', isRight: true }]
    : steps;
}

export async function pushAtBarriers(
  walker: Walker,
  scenes: readonly Scene[],
  times: number,
): Promise<Push[]> {
  const pushes: Push[] = [];
  for (const scene of scenes)
    for (const barrier of scene.barriers.slice(0, 4))
      for (const way of walker.terrain.ways) {
        const spot = shifted(barrier, opposite(way).offset);
        const push = scene.isOpen(spot)
          ? await pushFrom(walker, scene, spot, way, times)
          : undefined;
        if (push) pushes.push(push);
        if (push && faultIn(push)) return pushes;
      }
  return pushes;
}

/** In the corner and off it, where a step any way would show. */
export async function typeOtherKeys(
  player: Player,
  { controls }: Steering,
  scene: Scene,
): Promise<MazeStep[]> {
  const walker = new Walker(player, controls);
  const inward = tour(
    walker.terrain,
    scene.start,
    ({ row, column }) => row === 1 && column === 1,
    scene.isOpen,
    4,
  );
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
    const move = moves[steps.length] ?? '';
    const key = typeof move === 'string' ? move : (walker.controls.keys.get(move) ?? '');
    const isAtTreasure = isAmong(scene.treasure ? [scene.treasure] : [], step.target);
    const aim = !step.direction ? 'nothing' : isAtTreasure ? 'treasure' : 'open';
    const isRight = aim === 'treasure' ? step.end !== undefined : isOn(step, step.target);
    steps.push({ ...step, scene, aim, key, isRight });
    if (!isRight) break;
  }
  return steps;
}
