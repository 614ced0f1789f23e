import { isInside } from '../../../games/kit/grid.ts';
import type { Terms } from '../../../games/maze/settings.ts';
import type { Studies } from '../../../judging/rules/facts.ts';
import { type Push, pushAtEdges } from '../../../judging/rules/grid/edges.ts';
import type { Walker } from '../../../judging/rules/grid/walker.ts';
import { isOn } from '../../../judging/rules/grid/walker.ts';
import type { Player } from '../../../judging/rules/player.ts';
import { findScenes, findSteering, type Scenes, type Steering, walkerOf } from './scenes.ts';
import { type Entrance, findEntrance, type Shown, showEach } from './set-ups.ts';
import { type MazeStep, pushAtBarriers, typeOtherKeys, walkAbout } from './walks.ts';

export interface MazeFacts {
  terms: Terms;
  entrance: Entrance;
  /** The first maze of each set-up. */
  mazes: readonly Shown[];
  scenes: Scenes;
  steering: Steering;
  walker: Walker;
  /** Over every cell, and onto the treasure from each side. */
  steps: readonly MazeStep[];
  edgePushes: readonly Push[];
  barrierPushes: readonly Push[];
  otherKeySteps: readonly MazeStep[];
}

const PUSHES = 2;

export function mazeStudies(player: Player, terms: Terms): Studies<MazeFacts> {
  return {
    terms: () => terms,
    entrance: () => findEntrance(player, terms),
    mazes: ({ entrance }) => showEach(player, entrance, terms.size),
    scenes: ({ entrance }) => findScenes(player, entrance, terms),
    steering: ({ entrance, scenes }) => findSteering(player, entrance, scenes, terms),
    walker: ({ steering }) => walkerOf(player, steering),
    // A row too many in the drawing is charged to `set-up`, and may rightly be closed.
    steps: async ({ walker, scenes }) =>
      (await walkAbout(walker, scenes)).filter(
        (step) => isInside(terms.size, step.target) || !isOn(step, step.from),
      ),
    edgePushes: ({ walker, scenes }) =>
      pushAtEdges(walker, [scenes.main, ...scenes.corners, ...scenes.around], PUSHES),
    barrierPushes: ({ walker, scenes }) => pushAtBarriers(walker, scenes.around, PUSHES),
    otherKeySteps: ({ steering, scenes }) => typeOtherKeys(player, steering, scenes.main),
  };
}
